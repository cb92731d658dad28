#include "player/session/rewind.h"

#include <stdlib.h>

#include "base/memory.h"

enum { MOST_TICKS = 60 * 60 };

typedef struct Moment {
    uint32_t ticks;
    uint64_t trail;
    max_align_t copy[];
} Moment;

static size_t moment_size(const Run *run)
{
    return sizeof(Moment) +
           (console_copy_size(run->console) / sizeof(max_align_t) + 1) * sizeof(max_align_t);
}

static Moment *next_moment(const Rewind *past, const Run *run)
{
    return (void *)(past->ring + past->next * moment_size(run));
}

void rewind_note(Rewind *past, const Run *run)
{
    if (run->ticks % REWIND_STRIDE_TICKS)
        return;
    if (!past->ring) {
        const size_t size = moment_size(run);
        const size_t wanted = MOST_TICKS / REWIND_STRIDE_TICKS, room = REWIND_MOST_BYTES / size;
        past->capacity = wanted < room ? wanted : room;
        past->ring = memory_zeroed(past->capacity * size);
    }
    Moment *moment = next_moment(past, run);
    moment->ticks = run->ticks;
    moment->trail = run->trail;
    console_save_copy(run->console, moment->copy);
    past->next = (past->next + 1) % past->capacity;
    past->count += past->count < past->capacity;
}

bool rewind_step(Rewind *past, Run *run)
{
    if (!past->count)
        return false;
    past->count--;
    past->next = (past->next + past->capacity - 1) % past->capacity;
    const Moment *moment = next_moment(past, run);
    run->ticks = moment->ticks;
    run->trail = moment->trail;
    console_load_copy(run->console, moment->copy);
    return true;
}

void rewind_free(Rewind *past)
{
    free(past->ring);
    *past = (Rewind){0};
}
