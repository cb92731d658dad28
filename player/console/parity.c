#include "player/console/parity.h"

#include <string.h>

#include "player/console/buttons.h"
#include "player/native/native.h"

enum { LEAST_SPARE_RAM = 16, LEAST_SCL_HIGH = 5, LEAST_SCL_LOW = 6, LEAST_SCL_PERIOD = 13 };
/* Longer than the firmware's wait for a panel. */
static const uint64_t MARKER_PATIENCE = BOARD_CLOCK_HZ;

static bool compare_pictures(ParityRun *run, Native *native, Machine *machine, Error *error)
{
    native_frame(native, &run->native_frame);
    machine_frame(machine, &run->firmware_frame);
    for (uint32_t page = 0; page < FRAME_PAGES; page++) {
        run->pictures_differ =
            memcmp(run->native_frame.pages[page], run->firmware_frame.pages[page], FRAME_WIDTH);
        if (run->pictures_differ)
            return FAIL(error, "tick %u: the pictures differ, first on page %u", run->ticks - 1,
                        page);
    }
    return true;
}

static bool compare_outputs(uint32_t tick, const Native *native, Machine *machine, Error *error)
{
    const uint32_t half_period = machine_tone_half_period(machine);
    if (native->state.tone_half_period != half_period)
        return FAIL(error,
                    "tick %u: the notes differ: a half period of %u natively, %u on the chip", tick,
                    native->state.tone_half_period, half_period);
    return memcmp(native->state.eeprom, machine_eeprom(machine), BOARD_EEPROM_BYTES) == 0 ||
           FAIL(error, "tick %u: the saved bytes differ", tick);
}

static void time_frame(ParityRun *run, const Machine *machine)
{
    const MachineStats stats = machine_stats(machine);
    const uint32_t awake = run->frames++ ? (uint32_t)(stats.time_awake - run->stats.time_awake) : 0;
    run->time_awake += awake;
    run->missed_ticks += awake > BOARD_TICK_CYCLES;
    if (awake > run->worst_tick_time) {
        run->worst_tick_time = awake;
        run->worst_tick = run->ticks - 1;
    }
    run->stats = stats;
}

static bool follow_markers(ParityRun *run, Native *native, Machine *machine, const Script *script,
                           Error *error)
{
    const uint32_t length = script_length(script) + 1;
    uint8_t buttons = buttons_resolve(script_buttons(script, 0));
    for (bool awaiting_frame = false; run->ticks < length || awaiting_frame;) {
        machine_set_switches(machine, buttons);
        const MachineStop stop =
            machine_run(machine, machine_time(machine) + MARKER_PATIENCE, true);
        if (stop == MACHINE_CRASHED)
            return FAIL(error, "tick %u: %s", run->ticks, machine_fault(machine));
        if (stop == MACHINE_REACHED_TIME)
            return machine_powered_down(machine) ||
                   FAIL(error, "tick %u: the firmware stopped ticking", run->ticks);
        if (awaiting_frame && !compare_outputs(run->ticks - 1, native, machine, error))
            return false;
        if (stop == MACHINE_FRAME_SENT) {
            time_frame(run, machine);
            if (!compare_pictures(run, native, machine, error))
                return false;
        } else {
            run->missed_ticks += awaiting_frame;
            if (run->ticks == length)
                break;
            native_tick(native, buttons);
            buttons = buttons_resolve(script_buttons(script, ++run->ticks));
        }
        awaiting_frame = stop == MACHINE_INPUT_LATCHED;
    }
    return true;
}

bool parity_run(ParityRun *run, const GameEntry *game, const Script *script, const uint8_t *eeprom,
                Error *error)
{
    *run = (ParityRun){0};
    Native native;
    native_start(&native, game->native, eeprom);
    Machine *machine = machine_create(game->firmware, &(MachineConfig){0});
    memcpy(machine_eeprom(machine), native.state.eeprom, BOARD_EEPROM_BYTES);
    bool same = follow_markers(run, &native, machine, script, error);
    if (same && machine_powered_down(machine))
        same = FAIL(error,
                    "tick %u: two minutes without a press powered the chip down, which a native "
                    "game never does; shorten that gap in the script",
                    run->ticks);
    machine_destroy(machine);
    native_stop(&native);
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
