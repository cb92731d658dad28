/* Runs fixtures and records what they do. */
#ifndef TESTS_EMULATOR_CHIP_BENCH_H
#define TESTS_EMULATOR_CHIP_BENCH_H

#include "emulator/debug.h"
#include "tests/emulator/chip/protocol.h"
#include "tests/support/check.h"

enum { MS = BOARD_CLOCK_HZ / 1000, MAX_RECORDS = 256, PIN_COUNT = 6 };

typedef struct Trial {
    const char *fixture, *name;
    uint64_t duration; /* 0 means 10 ms */
    MachineConfig config;
    TimerSettings settings;
    uint8_t switches, later_switches;
    uint64_t change_time; /* of the switches; 0 for never */
} Trial;

/* The first MAX_RECORDS of a series. */
typedef struct Series {
    uint32_t count;
    uint64_t times[MAX_RECORDS];
    uint8_t values[MAX_RECORDS];
} Series;

typedef struct Trace {
    Machine *machine;
    Series reports;
    Series pins[PIN_COUNT];
    uint64_t pin_hash; /* of every change and its time */
    uint64_t last_change;
    uint8_t levels;
} Trace;

/* Two machines that take turns, each going on from a record of the other. */
typedef struct Relay {
    Machine *running, *resting;
} Relay;

void relay_run(Relay *relay, uint64_t until, uint32_t handovers);
void relay_end(Relay *relay);

/* The trace owns the machine. Starting again ends the earlier one. */
void trace_start(Trace *trace, Machine *machine);
void trace_end(Trace *trace);
void step_until(Machine *machine, uint64_t until);
void assert_same_state(const Machine *one, const Machine *other);
/* Of the cycles so far, if it has not slept. */
uint32_t percent_saved(const Machine *machine);
void assert_mostly_saved(const Trace *trace, const char *name);
Machine *trial_machine(const Trial *trial);
/* Runs the trial at full speed, by single steps and as a relay, and asserts that they agree. The
 * trace and its machine are valid until the next trial. */
const Trace *trial_run(const Trial *trial);
uint32_t next_random(uint32_t *seed);

#define RUN(...) trial_run(&(Trial){.fixture = FIXTURE, .name = __VA_ARGS__})

/* The time from a record to the next. */
uint64_t gap(const Series *series, uint32_t index);
uint16_t reported_word(const Trace *trace, uint32_t index);

#define assert_reports(trace, ...)                                                                 \
    do {                                                                                           \
        const Series *seen = &(trace)->reports;                                                    \
        const uint8_t wanted[] = {__VA_ARGS__};                                                    \
        assert_int_equal(seen->count, sizeof wanted);                                              \
        assert_memory_equal(seen->values, wanted, sizeof wanted);                                  \
    } while (0)

#endif
