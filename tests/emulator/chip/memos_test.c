/* Each trial already asserts that running and stepping agree. */
#include "base/memory.h"
#include "emulator/chip/opcodes.h"
#include "emulator/wiring.h"
#include "tests/emulator/chip/bench.h"

#define FIXTURE "memos"

enum { DURATION = 200 * MS };

TEST(code_that_uses_variables_the_stack_or_the_pins_is_remembered)
{
    static const char *const cases[] = {"functions", "tables", "shared_head", "open_drain",
                                        "usi_bytes"};
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        const Trace *trace = RUN(cases[index], DURATION, .change_time = 70 * MS + 1,
                                 .later_switches = BOARD_SWITCH_FIRE);
        assert_mostly_saved(trace, cases[index]);
    }
}

TEST(a_remembered_byte_gets_the_panels_answer)
{
    static const char *const cases[] = {"open_drain", "usi_bytes"};
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        const Series *refusals = &RUN(cases[index], DURATION)->reports;
        assert_true(refusals->count > 40);
        for (uint32_t turn = 0; turn < refusals->count; turn++)
            assert_int_equal(refusals->values[turn], turn % 4 == 3);
    }
}

static void collect(void *context, uint8_t byte)
{
    buffer_add(context, &byte, 1);
}

static Machine *listened_to(const Trial *trial, Buffer *text)
{
    Machine *machine = trial_machine(trial);
    machine->serial.put = collect;
    machine->serial.context = text;
    return machine;
}

/* With nobody watching the pins, a series of drives reaches the board as a passage. */
static void check_passages(const char *name, BoardClock clock, size_t least_text)
{
    static Light lights[2];
    const Trial trial = {FIXTURE, name, .config = {.clock = clock, .glass = true}};
    Buffer texts[2] = {0};
    Machine *fast = listened_to(&trial, &texts[0]), *stepped = listened_to(&trial, &texts[1]);
    for (uint64_t until = 7 * MS; until < DURATION; until += 7 * MS) {
        machine_run(fast, until, false);
        step_until(stepped, until);
        assert_same_state(fast, stepped);
        machine_light(fast, &lights[0]);
        machine_light(stepped, &lights[1]);
        assert_memory_equal(&lights[0], &lights[1], sizeof *lights);
    }
    uint32_t feeding = 0;
    for (size_t index = 0; index < COUNT_OF(fast->passages); index++)
        feeding += fast->passages[index].feed_count && !fast->passages[index].overflowed;
    assert_true(feeding >= 4);
    assert_true(texts[0].size >= least_text);
    assert_int_equal(texts[0].size, texts[1].size);
    assert_memory_equal(texts[0].bytes, texts[1].bytes, texts[0].size);
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
    machine_destroy(fast);
    machine_destroy(stepped);
}

TEST(a_passage_leaves_the_same_bus_light_and_serial_text_as_its_edges)
{
    static const BoardClock clocks[] = {CLOCK_8_MHZ, CLOCK_16_MHZ, CLOCK_16_5_MHZ};
    for (size_t index = 0; index < COUNT_OF(clocks); index++) {
        check_passages("chatty_bus", clocks[index], 40);
        check_passages("usi_bytes", clocks[index], 0);
    }
}

typedef struct Calls {
    Machine *machine;
    CoreGuard guard;
    int32_t made, open;
} Calls;

static void count_call(void *context)
{
    Calls *calls = context;
    const Core *core = &calls->machine->chip.core;
    const uint16_t opcode = core_word(core, core_pc(core));
    calls->made += opcode_calls(opcode);
    calls->open += opcode_calls(opcode) - (opcode == OPCODE_RET);
}

static bool carry_on(void *context)
{
    return context != NULL;
}

static void guard_calls(Calls *calls, bool and_stores)
{
    *calls = (Calls){trial_machine(&(Trial){.fixture = FIXTURE, .name = "functions"}),
                     .guard = {count_call, carry_on, calls}};
    Core *core = &calls->machine->chip.core;
    core->guard = &calls->guard;
    for (uint32_t pc = 0; pc < BOARD_FLASH_BYTES; pc += 2) {
        const uint16_t opcode = core_word(core, pc);
        if (opcode_calls(opcode) || opcode == OPCODE_RET ||
            (and_stores && opcode_has_address(opcode)))
            core_guard(core, pc);
    }
}

TEST(a_guard_misses_only_whole_calls_and_none_if_it_watches_a_store)
{
    for (uint32_t stores = 0; stores < 2; stores++) {
        Calls fast, stepped;
        guard_calls(&fast, stores);
        guard_calls(&stepped, stores);
        for (uint64_t until = 777; until < DURATION / 4; until += 7777) {
            machine_run(fast.machine, until, false);
            step_until(stepped.machine, until);
            assert_int_equal(fast.open, stepped.open);
        }
        assert_same_state(fast.machine, stepped.machine);
        assert_true(stores ? fast.made == stepped.made : fast.made < stepped.made);
        machine_destroy(fast.machine);
        machine_destroy(stepped.machine);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(code_that_uses_variables_the_stack_or_the_pins_is_remembered),
        cmocka_unit_test(a_remembered_byte_gets_the_panels_answer),
        cmocka_unit_test(a_passage_leaves_the_same_bus_light_and_serial_text_as_its_edges),
        cmocka_unit_test(a_guard_misses_only_whole_calls_and_none_if_it_watches_a_store),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
