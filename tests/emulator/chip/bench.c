#include "tests/emulator/chip/bench.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "emulator/wiring.h"
#include "host/image/image_file.h"

enum { HANDOVERS = 23 };

static void append(Series *series, uint64_t time, uint8_t value)
{
    if (series->count < MAX_RECORDS) {
        series->times[series->count] = time;
        series->values[series->count++] = value;
    }
}

static void on_report(void *context, uint8_t byte)
{
    Trace *trace = context;
    append(&trace->reports, machine_time(trace->machine), byte);
}

static void on_pins(void *context, uint64_t time, uint8_t levels)
{
    Trace *trace = context;
    assert_true(time >= trace->last_change);
    for (uint32_t pin = 0; pin < PIN_COUNT && time; pin++)
        if ((levels ^ trace->levels) >> pin & 1)
            append(&trace->pins[pin], time, levels >> pin & 1);
    trace->pin_hash = trace->pin_hash * 1000003 + (time << 8 | levels);
    trace->levels = levels;
    trace->last_change = time;
}

void trace_end(Trace *trace)
{
    machine_destroy(trace->machine);
    memset(trace, 0, sizeof *trace);
}

void trace_start(Trace *trace, Machine *machine)
{
    trace_end(trace);
    trace->machine = machine;
    debug_set_printer(machine, on_report, trace);
    machine_watch_pins(machine, on_pins, trace);
}

void step_until(Machine *machine, uint64_t until)
{
    while (machine_time(machine) < until && debug_step(machine, until, NULL) != DEBUG_CRASHED) {
    }
}

void assert_same_state(const Machine *one, const Machine *other)
{
    size_t size = machine_state_size();
    static uint8_t states[2][8192];
    assert_true(size <= sizeof states[0]);
    machine_save_state(one, states[0]);
    machine_save_state(other, states[1]);
    assert_int_equal(machine_time(one), machine_time(other));
    assert_memory_equal(states[0], states[1], size);
}

uint32_t percent_saved(const Machine *machine)
{
    return (uint32_t)(100 - 100 * machine->chip.shortcuts.busy_cycles / chip_cycle(&machine->chip));
}

void assert_mostly_saved(const Trace *trace, const char *name)
{
    if (percent_saved(trace->machine) <= 50)
        fail_msg("shortcuts saved only %u%% of %s", percent_saved(trace->machine), name);
}

void relay_run(Relay *relay, uint64_t until, uint32_t handovers)
{
    for (; handovers; handovers--) {
        const uint64_t now = machine_time(relay->running);
        machine_run(relay->running, now < until ? now + (until - now) / handovers : now, false);
        Buffer record = {0};
        Error error;
        machine_write_fields(relay->running, &record);
        if (!machine_read_fields(relay->resting, record.bytes, record.size, &error))
            fail_msg("%s", error.text);
        buffer_free(&record);
        assert_same_state(relay->running, relay->resting);
        *relay = (Relay){relay->resting, relay->running};
    }
}

void relay_end(Relay *relay)
{
    machine_destroy(relay->running);
    machine_destroy(relay->resting);
}

static void leave_in_ram(Machine *machine, uint16_t address, const void *bytes, size_t size)
{
    for (size_t index = 0; index < size; index++)
        debug_write_data(machine, (uint16_t)(address + index), ((const uint8_t *)bytes)[index]);
}

Machine *trial_machine(const Trial *trial)
{
    Image image;
    Error error;
    char *path = memory_format("%s/fixtures/chip_%s.elf", BUILD_FOLDER, trial->fixture);
    bool loaded = image_load(&image, path, &error);
    free(path);
    if (!loaded)
        fail_msg("%s", error.text);
    Machine *machine = machine_create(&image, &trial->config);
    leave_in_ram(machine, CASE_NAME_ADDRESS, trial->name, strlen(trial->name) + 1);
    leave_in_ram(machine, SETTINGS_ADDRESS, &trial->settings, sizeof trial->settings);
    machine_set_switches(machine, trial->switches);
    return machine;
}

const Trace *trial_run(const Trial *trial)
{
    static Trace fast, stepped;
    uint64_t duration = trial->duration ? trial->duration : 10 * MS;
    trace_start(&fast, trial_machine(trial));
    trace_start(&stepped, trial_machine(trial));
    Relay relay = {trial_machine(trial), trial_machine(trial)};
    if (trial->change_time) {
        relay_run(&relay, trial->change_time, HANDOVERS);
        machine_set_switches(relay.running, trial->later_switches);
        machine_run(fast.machine, trial->change_time, false);
        step_until(stepped.machine, trial->change_time);
        machine_set_switches(fast.machine, trial->later_switches);
        machine_set_switches(stepped.machine, trial->later_switches);
    }
    machine_run(fast.machine, duration, false);
    step_until(stepped.machine, duration);
    relay_run(&relay, duration, HANDOVERS);
    assert_same_state(fast.machine, stepped.machine);
    assert_same_state(fast.machine, relay.running);
    relay_end(&relay);
    assert_int_equal(fast.pin_hash, stepped.pin_hash);
    assert_memory_equal(fast.reports.times, stepped.reports.times, sizeof fast.reports.times);
    return &fast;
}

uint32_t next_random(uint32_t *seed)
{
    *seed = *seed * 1664525 + 1013904223;
    uint32_t mixed = (*seed ^ *seed >> 15) * 0x85ebca6b;
    return mixed ^ mixed >> 16;
}

uint64_t gap(const Series *series, uint32_t index)
{
    assert_true(index + 1 < series->count);
    return series->times[index + 1] - series->times[index];
}

uint16_t reported_word(const Trace *trace, uint32_t index)
{
    assert_true(2 * index + 1 < trace->reports.count);
    return (uint16_t)(trace->reports.values[2 * index] | trace->reports.values[2 * index + 1] << 8);
}
