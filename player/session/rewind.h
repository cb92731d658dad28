/* A console's past: a ring of recent states to rewind through, and slots that the player fills. */
#ifndef PLAYER_SESSION_REWIND_H
#define PLAYER_SESSION_REWIND_H

#include "player/console/console.h"

enum { HISTORY_SLOTS = 4, HISTORY_STRIDE_TICKS = 2, HISTORY_MOST_BYTES = 32 << 20 };

/* All zeros is empty. It serves consoles of one program and configuration. */
typedef struct History {
    uint8_t *ring;
    size_t capacity, count, next;
    uint8_t *slots[HISTORY_SLOTS];
} History;

/* Call before each tick, with the number of ticks run so far. */
void history_note(History *history, Console *console, uint32_t ticks);
/* Each restores the console and `*ticks`, or returns false if there is nothing to restore. */
bool history_rewind(History *history, Console *console, uint32_t *ticks);
bool history_load(History *history, size_t slot, Console *console, uint32_t *ticks);
void history_save(History *history, size_t slot, Console *console, uint32_t ticks);
/* Empties the ring and keeps the slots. */
void history_forget(History *history);
void history_free(History *history);

#endif
