/* Each trial already asserts that running and stepping agree. */
#include <stdlib.h>

#include "base/memory.h"
#include "tests/emulator/chip/bench.h"

#define FIXTURE "loops"

static const char *const cases[] = {"delays",        "waits",      "timeouts",
                                    "bare_timeouts", "arithmetic", "bus_traffic"};

TEST(each_kind_of_loop_is_cut_short_exactly)
{
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        const Trace *trace = RUN(cases[index], 100 * MS, .change_time = 70 * MS + 1,
                                 .later_switches = BOARD_SWITCH_FIRE);
        assert_mostly_saved(trace, cases[index]);
    }
}

TEST(a_restored_machine_runs_on_identically)
{
    void *state = memory_zeroed(machine_state_size());
    uint32_t seed = 1;
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        Trial trial = {FIXTURE, cases[index], .config = {.sound = true, .adc_noise = 4}};
        Machine *original = trial_machine(&trial), *copy = trial_machine(&trial);
        machine_run(copy, 200 * MS, false);
        for (uint32_t round = 0; round < 20; round++) {
            machine_set_switches(original, next_random(&seed) & 0x1f);
            machine_save_state(original, state);
            machine_load_state(copy, state);
            uint64_t until = machine_time(original) + next_random(&seed) % (5 * MS);
            machine_run(original, until, false);
            while (machine_time(copy) + 777 < until)
                machine_run(copy, machine_time(copy) + 777, false);
            machine_run(copy, until, false);
            assert_same_state(original, copy);
        }
        machine_destroy(original);
        machine_destroy(copy);
    }
    free(state);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_loop_is_cut_short_exactly),
        cmocka_unit_test(a_restored_machine_runs_on_identically),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
