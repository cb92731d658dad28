/* The bytes of a save state, apart from what is done with them. */
#ifndef PLAYER_SESSION_STATE_FILE_H
#define PLAYER_SESSION_STATE_FILE_H

#include "emulator/image/image.h"
#include "player/console/console.h"
#include "player/console/script.h"

/* The second limits native games, which are kept as their presses. It is 48 hours. */
enum { STATE_MAX_BYTES = 64 << 20, STATE_MAX_TICKS = 48 * 60 * 3606 };

/* What a state says of its occasion. Each is 0 if it is not known. */
typedef struct StateLabel {
    uint64_t time;  /* in seconds since 1970, UTC */
    uint64_t save;  /* a hash of the game's save at that time */
    uint64_t setup; /* a hash of the board, clock and panel, if the player chose any */
} StateLabel;

typedef struct StateFile {
    StateLabel label;
    ConsoleKind kind;
    uint16_t tag;
    bool has_image;
    Image image;
    bool recorded;
    uint32_t ticks;
    Frame picture;

    /* Of a native game. */
    uint8_t first_eeprom[BOARD_EEPROM_BYTES];
    Script presses;
    uint64_t outcome; /* a hash of what the presses made it show, play and save */

    /* Of firmware. */
    const void *machine; /* a record of fields */
    size_t machine_size;
} StateFile;

void state_file_write(StateFile *file, Buffer *out);
/* On success the caller frees `presses`, and `machine` points into `bytes`. */
bool state_file_read(StateFile *file, const char *name, const void *bytes, size_t size,
                     Error *error);

#endif
