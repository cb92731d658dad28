#include "emulator/passage.h"

#include "base/memory.h"
#include "emulator/wiring.h"

/* Stands for the time of an edge before the series. No interval from it is the least. */
#define EARLIER (UINT64_C(1) << 62)

static void note_feed(Passage *passage, Feed feed)
{
    passage->overflowed |= passage->feed_count == PASSAGE_FEEDS;
    if (!passage->overflowed)
        passage->feeds[passage->feed_count++] = feed;
}

/* The monitor forgets everything when SCL moves, and makes nothing of a single edge. */
static void note_sight(Passage *passage, Sight sight)
{
    const Sight *sights = passage->sights;
    const uint32_t count = passage->sight_count;
    if (!sight.clocked && count && sights[count - 1].low == sight.low)
        return;
    if (sight.clocked && count && sights[count - 1].clocked)
        passage->sight_count--;
    else if (sight.clocked && count > 1 && sights[count - 2].clocked)
        passage->sight_count -= 2;
    passage->overflowed |= passage->sight_count == PASSAGE_SIGHTS;
    if (!passage->overflowed)
        passage->sights[passage->sight_count++] = sight;
}

static void note_clock(Passage *passage, const Bus *before, bool rose, uint32_t delay)
{
    if (before->rose == EARLIER)
        *(rose ? &passage->ends_period : &passage->ends_high) = delay;
    if (rose && before->fell == EARLIER)
        passage->ends_low = delay;
    if (rose && passage->shifts < BUS_BYTE_BITS)
        passage->shifts++;
}

/* Makes the series on a copy of the board. */
__attribute__((noinline)) static void rehearse(const Machine *machine, const DriveSeries *series,
                                               Passage *passage)
{
    BoardState board = machine->board;
    Bus *bus = &board.bus;
    bus->rose = bus->fell = EARLIER;
    bus->least_high = bus->least_low = bus->least_period = UINT32_MAX;
    bus->listens_from = bus->listens_from == NEVER ? NEVER : 0;
    bus->answered = false;
    bus->unanswered = 0;
    *passage = (Passage){.id = series->id};
    for (uint32_t index = 0; index < series->count; index++) {
        const TimedDrive change = series->changes[index];
        const uint32_t delay = (uint32_t)change.cycles << series->shift;
        const Bus before = *bus;
        const uint8_t levels = board.levels;
        const BusEvent event = wiring_move_wires(&board, delay, change.drive);
        const uint8_t changed = levels ^ board.levels;
        if (event != BUS_NOTHING)
            note_feed(passage, (Feed){delay, (uint8_t)event, bus->byte});
        if (before.phase != BUS_IDLE && before.scl != bus->scl)
            note_clock(passage, &before, bus->scl, delay);
        if (wiring_serial_listens(&board))
            note_sight(passage,
                       (Sight){delay, wiring_serial_low(machine, &board), changed & board.scl});
        passage->moved |= changed;
        passage->driven |= change.drive.outputs;
    }
    passage->bus = *bus;
    passage->drive = board.drive;
    passage->levels = board.levels;
}

/* At 16.5 MHz an interval's length depends on when it starts; this is the shortest. */
static bool may_shorten(const BoardState *board, uint64_t interval, uint64_t least)
{
    return interval != UINT32_MAX && wiring_board_time(board, interval) < least;
}

static uint64_t edge_time(const BoardState *board, uint64_t start, uint64_t delay, uint64_t earlier)
{
    return delay <= UINT32_MAX ? wiring_board_time(board, start + delay)
           : delay == EARLIER  ? earlier
                               : delay;
}

static void move_bus(BoardState *board, const Passage *passage, uint64_t start)
{
    Bus *bus = &board->bus;
    const Bus *after = &passage->bus;
    if (passage->ends_high)
        bus_keep_least(&bus->least_high,
                       wiring_board_time(board, start + passage->ends_high) - bus->rose);
    if (passage->ends_low)
        bus_keep_least(&bus->least_low,
                       wiring_board_time(board, start + passage->ends_low) - bus->fell);
    if (passage->ends_period)
        bus_keep_least(&bus->least_period,
                       wiring_board_time(board, start + passage->ends_period) - bus->rose);
    bus->rose = edge_time(board, start, after->rose, bus->rose);
    bus->fell = edge_time(board, start, after->fell, bus->fell);
    bus->phase = after->phase;
    bus->unanswered = after->unanswered ? after->unanswered : bus->unanswered;
    bus->byte =
        (uint8_t)(bus->byte << passage->shifts | (after->byte & ((1 << passage->shifts) - 1)));
    bus->bits = after->bits;
    bus->scl = after->scl;
    bus->sda = after->sda;
    bus->acknowledging = after->acknowledging;
    bus->answered |= after->answered;
}

bool passage_make(Machine *machine, const DriveSeries *series, uint64_t start)
{
    BoardState *board = &machine->board;
    Passage *passage = &machine->passages[series->id % COUNT_OF(machine->passages)];
    if (machine->pin_watcher)
        return false;
    if (passage->id != series->id)
        rehearse(machine, series, passage);
    if (passage->overflowed || ((passage->moved & board->piezo) && machine->config.sound) ||
        may_shorten(board, passage->bus.least_high, board->bus.least_high) ||
        may_shorten(board, passage->bus.least_low, board->bus.least_low) ||
        may_shorten(board, passage->bus.least_period, board->bus.least_period))
        return false;
    move_bus(board, passage, start);
    for (const Feed *feed = passage->feeds; feed < passage->feeds + passage->feed_count; feed++)
        wiring_feed_panel(machine, (BusEvent)feed->event, feed->byte,
                          wiring_board_time(board, start + feed->delay));
    for (const Sight *sight = passage->sights; sight < passage->sights + passage->sight_count;
         sight++)
        serial_watch(&machine->serial, wiring_board_time(board, start + sight->delay), sight->low,
                     sight->clocked);
    board->drive = passage->drive;
    board->levels = passage->levels;
    machine->traces.driven |= passage->driven;
    return true;
}
