/* Puts an image on a real chip with avrdude, keeping the save of each game that it replaces.
 * A job never blocks for longer than its caller asks, so a window can poll it once a frame. */
#ifndef HOST_FLASH_FLASH_H
#define HOST_FLASH_FLASH_H

#include <stdint.h>
#include <stdio.h>

#include "emulator/image/image.h"
#include "player/flash/progress.h"

typedef struct FlashJob FlashJob;

typedef struct FlashRequest {
    const char *folder; /* the user folder, ending in a separator */
    const Image *image;
    const char *programmer; /* NULL: the one that last worked, or else usbasp */
    const char *port;       /* NULL: the one that last worked with that programmer */
    const uint8_t *eeprom;  /* NULL: the save kept for this game */
} FlashRequest;

/* Copies the request. Returns NULL if it is unusable; nothing has then touched the chip. */
FlashJob *flash_start(const FlashRequest *request, Error *error);
/* Waits at most `wait_ms` for news. */
FlashProgress flash_poll(FlashJob *job, int32_t wait_ms);
/* Stops the job if it is still running. No save is lost, but the chip may need flashing again. */
void flash_close(FlashJob *job);

/* Prints the avrdude commands for a shell, naming these files; `eeprom_path` may be NULL. */
bool flash_describe(const FlashRequest *request, const char *image_path, const char *eeprom_path,
                    FILE *out, Error *error);

#endif
