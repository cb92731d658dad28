/* Puts an image on a real chip with avrdude, keeping the save of each game that it replaces.
 * A job never blocks for longer than its caller asks, so a window can poll it once a frame. */
#ifndef HOST_FLASH_FLASH_H
#define HOST_FLASH_FLASH_H

#include <stdint.h>
#include <stdio.h>

#include "emulator/image/eeprom_format.h"
#include "player/flash/plan.h"

typedef struct FlashJob FlashJob;

typedef struct FlashRequest {
    const char *folder; /* the user folder, ending in a separator */
    FlashOrder order;
    const char *programmer; /* NULL: the one that last worked, or else usbasp */
    const char *port;       /* NULL: the one that last worked with that programmer */
} FlashRequest;

/* Copies the request. Returns NULL if it is unusable; nothing has then touched the chip. */
FlashJob *flash_start(const FlashRequest *request, Error *error);
/* Waits at most `wait_ms` for news. */
FlashProgress flash_poll(FlashJob *job, int32_t wait_ms);
/* The job runs on for a second or so, until the programmer has let go of the chip, then fails as
 * "Stopped". No save is lost, but the chip may need flashing again. */
void flash_cancel(FlashJob *job);
/* Whether it failed because of the request: avrdude does not know the programmer. */
bool flash_was_refused(const FlashJob *job);
/* Cancels a job that is still running, and waits for that. */
void flash_close(FlashJob *job);

/* Prints the avrdude commands for a shell, naming these files; `eeprom_path` may be NULL. */
bool flash_describe(const FlashRequest *request, const char *image_path, const char *eeprom_path,
                    EepromFormat format, FILE *out, Error *error);

#endif
