#include "host/inspect/waits.h"

#include "base/hash.h"
#include "emulator/wiring.h"

#define PATIENCE (3 * BOARD_TICK_CYCLES)
/* Each report costs the profiler a pass over its tables. */
enum { REPORT_CYCLES = 2000 };

/* 0 within an interrupt, whose reads say nothing of what the program is doing. */
static uint64_t key_of(const CallChain *chain, uint16_t pc)
{
    uint64_t key = hash_add(HASH_START, &pc, sizeof pc);
    for (const Call *call = chain->calls; call < chain->calls + chain->depth; call++) {
        if (call->interrupt)
            return 0;
        key = hash_add(key, &call->pc, sizeof call->pc);
    }
    return key;
}

static WaitNews read_again(Reader *reader, uint64_t time, uint8_t switches)
{
    const bool moved = switches != reader->switches;
    reader->switches = switches;
    reader->reads++;
    reader->waiting |= moved || (reader->reads > 2 && time - reader->first_time >= PATIENCE);
    if (!reader->waiting || (!moved && time - reader->reported_time < REPORT_CYCLES))
        return WAIT_NO_NEWS;
    reader->reported_time = time;
    return WAIT_GOES_ON;
}

WaitNews waits_follow(Waits *waits, const Tracer *tracer, uint16_t pc, size_t *place)
{
    const BoardState *board = &tracer->machine->board;
    const uint64_t key = key_of(&tracer->chain, pc), time = machine_time(tracer->machine);
    if (waits->data_bytes != board->panel.data_bytes) {
        waits->data_bytes = board->panel.data_bytes;
        waits->count = 0;
    }
    for (*place = 0; *place < waits->count; ++*place) {
        if (waits->readers[*place].key == key)
            return read_again(&waits->readers[*place], time, board->switches.held);
    }
    if (!key)
        return WAIT_NO_NEWS;
    /* When there are too many, the last place goes to the newest. */
    *place = waits->count < WAITS_PLACES ? waits->count++ : WAITS_PLACES - 1;
    waits->readers[*place] =
        (Reader){.key = key, .first_time = time, .reads = 1, .switches = board->switches.held};
    return WAIT_MAY_BEGIN;
}
