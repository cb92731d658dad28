/* Each trial already asserts that running and stepping agree. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "emulator/chip/shortcuts/effects.h"
#include "emulator/wiring.h"
#include "tests/emulator/chip/bench.h"

#define FIXTURE "loops"

static const char *const cases[] = {"delays",        "waits",      "timeouts",
                                    "bare_timeouts", "arithmetic", "bus_traffic"};

TEST(each_kind_of_loop_is_cut_short_exactly)
{
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        const Trace *trace = RUN(cases[index], 100 * MS, .change_time = 70 * MS + 1,
                                 .later_switches = BOARD_SWITCH_FIRE);
        if (trace->machine->chip.shortcuts.instructions_saved <= 30 * MS)
            fail_msg("too little was saved in %s", cases[index]);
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

enum { PLACE_COUNT = FIRST_FLAG + 8, AT = 0x1000 };

/* Runs the instruction at AT on the places, and returns the next address. */
static uint32_t execute(Core *core, uint8_t places[PLACE_COUNT])
{
    memcpy(core->data, places, FIRST_FLAG);
    memcpy(core->flags, places + FIRST_FLAG, 8);
    core_jump(core, AT);
    core_run(core, 0);
    memcpy(places, core->data, FIRST_FLAG);
    memcpy(places + FIRST_FLAG, core->flags, 8);
    return core_pc(core);
}

static void check_effects(Core *core, Effects effects, uint32_t *seed)
{
    uint8_t before[PLACE_COUNT], one[PLACE_COUNT], other[PLACE_COUNT];
    for (uint32_t place = 0; place < PLACE_COUNT; place++) {
        uint32_t mask = place < FIRST_FLAG ? 0xff : 1, random = next_random(seed);
        before[place] = one[place] = (uint8_t)(random & mask);
        other[place] = (uint8_t)((effects.reads >> place & 1 ? random : ~random) & mask);
    }
    uint32_t next = execute(core, one);
    assert_int_equal(next, execute(core, other));
    assert_true((effects.falls_through && next == AT + 2) ||
                (effects.jumps && next == (uint32_t)(AT + 2 * effects.jump) % BOARD_FLASH_BYTES));
    for (uint32_t place = 0; place < PLACE_COUNT; place++)
        if (one[place] != (effects.writes >> place & 1 ? other[place] : before[place]))
            fail_msg("opcode %04x, place %u", core_word(core, AT), place);
}

TEST(simavr_reads_and_writes_only_what_the_table_of_effects_says)
{
    Core *core = memory_zeroed(sizeof *core);
    uint8_t flash[BOARD_FLASH_BYTES];
    uint32_t seed = 1, pure = 0;
    for (size_t index = 0; index < sizeof flash; index++)
        flash[index] = (uint8_t)next_random(&seed);
    core_init(core, flash);
    core_reset(core);
    core_set_word(core, AT + 2, 0);
    core_untrap(core, AT + 2);
    for (uint32_t opcode = 0; opcode <= UINT16_MAX; opcode++) {
        Effects effects = effects_of((uint16_t)opcode, 0);
        core_set_word(core, AT, (uint16_t)opcode);
        core_untrap(core, AT);
        for (uint32_t round = 0; round < 3 && effects.pure; round++)
            check_effects(core, effects, &seed);
        pure += effects.pure;
    }
    assert_true(pure > 40000);
    free(core);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_loop_is_cut_short_exactly),
        cmocka_unit_test(a_restored_machine_runs_on_identically),
        cmocka_unit_test(simavr_reads_and_writes_only_what_the_table_of_effects_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
