#include "player/console/parity.h"

#include <stdio.h>
#include <string.h>

#include "gameworld/runtime/state.h"
#include "player/console/bundle.h"

enum { LEAST_SPARE_RAM = 16, LEAST_SCL_HIGH = 5, LEAST_SCL_LOW = 6, LEAST_SCL_PERIOD = 13 };

typedef struct Pair {
    Console *native, *firmware;
} Pair;

static bool compare_pictures(ParityRun *run, Pair pair, uint32_t tick, Error *error)
{
    console_frame(pair.native, &run->native_frame);
    console_frame(pair.firmware, &run->firmware_frame);
    for (uint32_t page = 0; page < FRAME_PAGES; page++) {
        run->pictures_differ =
            memcmp(run->native_frame.pages[page], run->firmware_frame.pages[page], FRAME_WIDTH);
        if (run->pictures_differ)
            return FAIL(error, "tick %u: the pictures differ, first on page %u", tick, page);
    }
    return true;
}

static bool compare_saves(const uint8_t *native, const uint8_t *chip, uint32_t tick, Error *error)
{
    if (memcmp(native, chip, BOARD_EEPROM_BYTES) == 0)
        return true;
    uint32_t offset = 0;
    while (native[offset] == chip[offset])
        offset++;
    char place[48] = "the record's header";
    const size_t in_record = offset % (BOARD_EEPROM_BYTES / 2);
    if (in_record >= sizeof(SaveHeader))
        snprintf(place, sizeof place, "byte %zu of the progress", in_record - sizeof(SaveHeader));
    return FAIL(error,
                "tick %u: the saved bytes differ at offset %u, %s: 0x%02x natively, 0x%02x on the "
                "chip",
                tick, offset, place, native[offset], chip[offset]);
}

static bool compare_outputs(Pair pair, uint32_t tick, Error *error)
{
    if (console_tone(pair.native) != console_tone(pair.firmware))
        return FAIL(error,
                    "tick %u: the notes differ: a half period of %u natively, %u on the chip", tick,
                    console_tone(pair.native), console_tone(pair.firmware));
    return compare_saves(console_eeprom(pair.native), console_eeprom(pair.firmware), tick, error);
}

static void time_frame(ParityRun *run, Console *firmware, uint32_t tick)
{
    const MachineStats stats = console_readings(firmware).stats;
    const uint32_t awake = run->frames++ ? (uint32_t)(stats.time_awake - run->stats.time_awake) : 0;
    run->time_awake += awake;
    run->missed_ticks += awake > BOARD_TICK_CYCLES;
    if (awake > run->worst_tick_time) {
        run->worst_tick_time = awake;
        run->worst_tick = tick;
    }
    run->stats = stats;
}

static bool compare_tick(ParityRun *run, Pair pair, uint8_t buttons, Error *error)
{
    const uint32_t tick = run->ticks++;
    Error fault;
    if (!console_tick(pair.firmware, buttons, &fault))
        return FAIL(error, "tick %u: %s", tick, fault.text);
    console_tick(pair.native, buttons, &fault);
    switch (console_tick_end(pair.firmware)) {
    case TICK_MARKERS_LOST:
        return FAIL(error, "tick %u: the firmware stopped ticking", tick);
    case TICK_POWERED_DOWN:
        return FAIL(error,
                    "tick %u: two minutes without a press powered the chip down, which a native "
                    "game never does; shorten that gap in the script",
                    tick);
    case TICK_FRAME_DROPPED:
        run->missed_ticks++;
        return true;
    default:
        time_frame(run, pair.firmware, tick);
        return compare_outputs(pair, tick, error) && compare_pictures(run, pair, tick, error);
    }
}

bool parity_run(ParityRun *run, const GameEntry *game, const Script *script, const uint8_t *eeprom,
                Error *error)
{
    *run = (ParityRun){0};
    const Image *image = bundle_require_image(game, error);
    if (!image)
        return false;
    const ConsoleOptions options = {.eeprom = eeprom};
    const Pair pair = {console_open_native(game, &options), console_open_firmware(image, &options)};
    bool same = true;
    while (same && run->ticks <= script_length(script))
        same = compare_tick(run, pair, script_buttons(script, run->ticks), error);
    console_close(pair.native);
    console_close(pair.firmware);
    return same;
}

double parity_percent_awake(const ParityRun *run)
{
    return run->ticks > 1 ? 100.0 * (double)run->time_awake / BOARD_TICK_CYCLES / (run->ticks - 1)
                          : 0;
}

bool parity_check_budgets(const ParityRun *run, Error *error)
{
    const MachineStats *stats = &run->stats;
    if (run->missed_ticks)
        return FAIL(error, "%u ticks missed; the worst, tick %u, took %u of its %lu cycles",
                    run->missed_ticks, run->worst_tick, run->worst_tick_time, BOARD_TICK_CYCLES);
    if (stats->spare_ram < LEAST_SPARE_RAM)
        return FAIL(error, "only %u bytes of RAM were never touched; the budget is %d",
                    stats->spare_ram, LEAST_SPARE_RAM);
    if (stats->scl_high < LEAST_SCL_HIGH || stats->scl_low < LEAST_SCL_LOW ||
        stats->scl_period < LEAST_SCL_PERIOD)
        return FAIL(error, "the bus is too fast: SCL high %u, low %u, period %u cycles",
                    stats->scl_high, stats->scl_low, stats->scl_period);
    return true;
}
