/* A console's last minute, as a ring of quick copies. */
#ifndef PLAYER_SESSION_REWIND_H
#define PLAYER_SESSION_REWIND_H

#include "player/console/console.h"

enum { REWIND_STRIDE_TICKS = 2, REWIND_MOST_BYTES = 32 << 20 };

/* All zeros is empty. It serves one console. */
typedef struct Rewind {
    uint8_t *ring;
    size_t capacity, count, next;
} Rewind;

/* Call before each tick, with the number of ticks run so far. */
void rewind_note(Rewind *past, Console *console, uint32_t ticks);
/* Restores the console and `*ticks`, or returns false if there is nothing earlier. */
bool rewind_step(Rewind *past, Console *console, uint32_t *ticks);
void rewind_free(Rewind *past);

#endif
