#include "emulator/chip/chip_fields.h"

enum { LARGEST_SHIFT = 9, LARGEST_COUNT = 1023, BOTH_CHANNELS = (1 << CHANNEL_COUNT) - 1 };

/* 203 days of play. Up to there no product of a time overflows. */
#define LATEST (UINT64_C(1) << 48)
#define LATEST_PLAN (2 * LATEST)

static const char *const TIMER_NAMES[TIMER_COUNT] = {"timer0", "timer1"};
static const Event TIMER_EVENTS[TIMER_COUNT] = {EVENT_TIMER0, EVENT_TIMER1};

static void cpu_fields(Fields *fields, CoreState *core, ChipState *state)
{
    fields_group(fields, "cpu");
    fields_u64(fields, "cycle", &core->cycle, LATEST);
    fields_u32(fields, "pc", &core->pc, BOARD_FLASH_BYTES - 2);
    fields_require(fields, "pc", core->pc % 2 == 0);
    fields_bytes(fields, "data", core->data, sizeof core->data);
    fields_u32(fields, "stray_accesses", &state->stray_accesses, UINT32_MAX);
    fields_bool(fields, "interrupts_held", &state->interrupts_held);
    fields_bool(fields, "crashed", &state->crashed);
}

static void clock_fields(Fields *fields, Clock *clock, uint64_t cycle)
{
    fields_group(fields, "clock");
    fields_u8(fields, "fused_mhz", &clock->fused_mhz, 16);
    fields_require(fields, "fused_mhz", clock_mhz_exists(clock->fused_mhz));
    uint64_t time = clock_time(clock, cycle);
    fields_u64(fields, "time", &time, LATEST);
    fields_require(fields, "time", time >= cycle);
    fields_u8(fields, "shift", &clock->shift, LARGEST_SHIFT);
    clock->offset = time - (cycle << clock->shift);
    fields_u64(fields, "locks_at", &clock->locks_at, LATEST_PLAN);
    fields_u64(fields, "pll_ready_time", &clock->pll_ready_time, LATEST_PLAN);
}

static void port_fields(Fields *fields, Port *port, uint64_t cycle)
{
    fields_group(fields, "port");
    fields_u64(fields, "changed_at", &port->changed_at, cycle);
    fields_u8(fields, "outputs", &port->drive.outputs, ALL_PINS);
    fields_u8(fields, "high", &port->drive.high, UINT8_MAX);
    fields_u8(fields, "override_pins", &port->override.pins, ALL_PINS);
    fields_u8(fields, "override_high", &port->override.high, ALL_PINS);
    fields_u8(fields, "open_drain", &port->override.open_drain, ALL_PINS);
    fields_u8(fields, "levels", &port->levels, ALL_PINS);
    fields_u8(fields, "earlier_levels", &port->earlier_levels, ALL_PINS);
    fields_u8(fields, "no_pull_up", &port->no_pull_up, ALL_PINS);
    fields_u8(fields, "watched", &port->watched, UINT8_MAX);
}

/* An event that is overdue would be run again and again, until it had caught up. */
static void due_field(Fields *fields, uint64_t *due, uint64_t cycle)
{
    fields_u64(fields, "due", due, NEVER);
    fields_require(fields, "due", *due > cycle);
}

static void timer_fields(Fields *fields, ChipState *state, TimerUnit unit, uint64_t cycle)
{
    Timer *timer = &state->timers[unit];
    fields_group(fields, TIMER_NAMES[unit]);
    due_field(fields, &state->due[TIMER_EVENTS[unit]], cycle);
    fields_u64(fields, "synced", &timer->synced, UINT64_MAX);
    fields_u64(fields, "origin", &timer->origin, timer->synced);
    fields_u8(fields, "count", &timer->count, UINT8_MAX);
    fields_bytes(fields, "compare", timer->compare, sizeof timer->compare);
    fields_u8(fields, "outputs", &timer->outputs, BOTH_CHANNELS);
    fields_bool(fields, "down", &timer->down);
    fields_bool(fields, "match_blocked", &timer->match_blocked);
    fields_require(fields, "match_blocked", unit == TIMER0 || !timer->match_blocked);
}

static void adc_fields(Fields *fields, Adc *adc, uint64_t *due, uint64_t cycle)
{
    fields_group(fields, "adc");
    due_field(fields, due, cycle);
    fields_u64(fields, "enabled_at", &adc->enabled_at, LATEST_PLAN);
    fields_u64(fields, "begins_at", &adc->begins_at, LATEST_PLAN);
    fields_u64(fields, "ends_at", &adc->ends_at, LATEST_PLAN);
    fields_require(fields, "ends_at", *due == NEVER || adc->ends_at >= *due);
    fields_u16(fields, "sample", &adc->sample, LARGEST_COUNT);
    fields_u16(fields, "result", &adc->result, LARGEST_COUNT);
    fields_u8(fields, "selection", &adc->selection, UINT8_MAX);
    fields_bool(fields, "warm", &adc->warm);
    fields_bool(fields, "sampled", &adc->sampled);
    fields_bool(fields, "result_locked", &adc->result_locked);
}

void chip_fields(Fields *fields, CoreState *core, ChipState *state)
{
    cpu_fields(fields, core, state);
    clock_fields(fields, &state->clock, core->cycle);
    port_fields(fields, &state->port, core->cycle);
    timer_fields(fields, state, TIMER0, core->cycle);
    timer_fields(fields, state, TIMER1, core->cycle);
    adc_fields(fields, &state->adc, &state->due[EVENT_ADC], core->cycle);

    fields_group(fields, "eeprom");
    fields_u64(fields, "locks_at", &state->eeprom.locks_at, LATEST_PLAN);
    fields_u64(fields, "ready_time", &state->eeprom.ready_time, LATEST_PLAN);
    fields_bytes(fields, "bytes", state->eeprom.bytes, sizeof state->eeprom.bytes);

    fields_group(fields, "usi");
    fields_bool(fields, "latch", &state->usi.latch);
    fields_bool(fields, "start_hold", &state->usi.start_hold);

    fields_group(fields, "watchdog");
    fields_u64(fields, "start_time", &state->watchdog.start_time, LATEST_PLAN);
    fields_u64(fields, "locks_at", &state->watchdog.locks_at, LATEST_PLAN);

    fields_group(fields, "sleep");
    due_field(fields, &state->due[EVENT_CLOCK_STARTED], core->cycle);
    fields_u64(fields, "time_asleep", &state->sleep.time_asleep,
               clock_time(&state->clock, core->cycle));
    state->sleep.mode = fields_choice(fields, "mode", state->sleep.mode, CLOCK_STARTING);
}

void chip_resume(Chip *chip, Fields *reader)
{
    for (TimerUnit unit = 0; unit < TIMER_COUNT; unit++) {
        fields_group(reader, TIMER_NAMES[unit]);
        fields_require(reader, "down",
                       !chip->state.timers[unit].down || (unit == TIMER0 && timer0_turns(chip)));
        fields_require(reader, "synced", !reader->failed && timer_resume(chip, unit));
    }
    eeprom_schedule(chip);
    fields_group(reader, "eeprom");
    fields_require(reader, "ready_time", chip->state.due[EVENT_EEPROM] > chip_cycle(chip));
    watchdog_schedule(chip);
    fields_group(reader, "watchdog");
    fields_require(reader, "start_time", chip->state.due[EVENT_WATCHDOG] > chip_cycle(chip));
}
