/* A run's last minute, as a ring of quick copies. */
#ifndef PLAYER_SESSION_REWIND_H
#define PLAYER_SESSION_REWIND_H

#include "player/session/run.h"

enum { REWIND_STRIDE_TICKS = 2, REWIND_MOST_BYTES = 32 << 20 };

/* All zeros is empty. It serves one run. */
typedef struct Rewind {
    uint8_t *ring;
    size_t capacity, count, next;
} Rewind;

/* Call before each tick. */
void rewind_note(Rewind *past, const Run *run);
/* False if there is nothing earlier. */
bool rewind_step(Rewind *past, Run *run);
void rewind_free(Rewind *past);

#endif
