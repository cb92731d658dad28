#include "player/session/rewind.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* A moment is its tick count and then the state, each aligned for any type. */
enum { ALIGNMENT = _Alignof(max_align_t), MOST_TICKS = 60 * 60 };

static size_t moment_size(const Console *console)
{
    return (console->state_size / ALIGNMENT + 2) * ALIGNMENT;
}

static void store(uint8_t *moment, Console *console, uint32_t ticks)
{
    memcpy(moment, &ticks, sizeof ticks);
    console_save_state(console, moment + ALIGNMENT);
}

static void restore(const uint8_t *moment, Console *console, uint32_t *ticks)
{
    memcpy(ticks, moment, sizeof *ticks);
    console_load_state(console, moment + ALIGNMENT);
}

void history_note(History *history, Console *console, uint32_t ticks)
{
    if (ticks % HISTORY_STRIDE_TICKS)
        return;
    const size_t size = moment_size(console);
    if (!history->ring) {
        const size_t wanted = MOST_TICKS / HISTORY_STRIDE_TICKS, room = HISTORY_MOST_BYTES / size;
        history->capacity = wanted < room ? wanted : room;
        history->ring = memory_zeroed(history->capacity * size);
    }
    store(history->ring + history->next * size, console, ticks);
    history->next = (history->next + 1) % history->capacity;
    history->count += history->count < history->capacity;
}

bool history_rewind(History *history, Console *console, uint32_t *ticks)
{
    if (!history->count)
        return false;
    history->count--;
    history->next = (history->next + history->capacity - 1) % history->capacity;
    restore(history->ring + history->next * moment_size(console), console, ticks);
    return true;
}

void history_save(History *history, size_t slot, Console *console, uint32_t ticks)
{
    if (!history->slots[slot])
        history->slots[slot] = memory_zeroed(moment_size(console));
    store(history->slots[slot], console, ticks);
}

bool history_load(History *history, size_t slot, Console *console, uint32_t *ticks)
{
    if (history->slots[slot])
        restore(history->slots[slot], console, ticks);
    return history->slots[slot] != NULL;
}

void history_forget(History *history)
{
    history->count = 0;
}

void history_free(History *history)
{
    free(history->ring);
    for (size_t slot = 0; slot < HISTORY_SLOTS; slot++)
        free(history->slots[slot]);
    *history = (History){0};
}
