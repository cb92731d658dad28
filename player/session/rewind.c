#include "player/session/rewind.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* A moment is its tick count and then the copy, each aligned for any type. */
enum { ALIGNMENT = _Alignof(max_align_t), MOST_TICKS = 60 * 60 };

static size_t moment_size(const Console *console)
{
    return (console_copy_size(console) / ALIGNMENT + 2) * ALIGNMENT;
}

void rewind_note(Rewind *past, Console *console, uint32_t ticks)
{
    if (ticks % REWIND_STRIDE_TICKS)
        return;
    const size_t size = moment_size(console);
    if (!past->ring) {
        const size_t wanted = MOST_TICKS / REWIND_STRIDE_TICKS, room = REWIND_MOST_BYTES / size;
        past->capacity = wanted < room ? wanted : room;
        past->ring = memory_zeroed(past->capacity * size);
    }
    uint8_t *moment = past->ring + past->next * size;
    memcpy(moment, &ticks, sizeof ticks);
    console_save_copy(console, moment + ALIGNMENT);
    past->next = (past->next + 1) % past->capacity;
    past->count += past->count < past->capacity;
}

bool rewind_step(Rewind *past, Console *console, uint32_t *ticks)
{
    if (!past->count)
        return false;
    past->count--;
    past->next = (past->next + past->capacity - 1) % past->capacity;
    const uint8_t *moment = past->ring + past->next * moment_size(console);
    memcpy(ticks, moment, sizeof *ticks);
    console_load_copy(console, moment + ALIGNMENT);
    return true;
}

void rewind_free(Rewind *past)
{
    free(past->ring);
    *past = (Rewind){0};
}
