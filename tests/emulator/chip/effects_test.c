/* The shortcuts' tables of what each instruction touches, against what simavr does. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "emulator/chip/shortcuts/footprint.h"
#include "tests/emulator/chip/bench.h"

enum { PLACE_COUNT = FIRST_FLAG + FLAG_COUNT, AT = 0x1000, ROUNDS = 3 };
enum { VARIABLE = 0x123, STACK = 0x200, FIRST_POINTER = 26 };

static Core *core_with_noise(uint32_t *seed)
{
    Core *core = memory_zeroed(sizeof *core);
    uint8_t flash[BOARD_FLASH_BYTES];
    for (size_t index = 0; index < sizeof flash; index++)
        flash[index] = (uint8_t)next_random(seed);
    core_init(core, flash);
    core_reset(core);
    core_set_word(core, AT + 2, VARIABLE);
    core_untrap(core, AT + 2);
    return core;
}

static void put_opcode(Core *core, uint32_t opcode)
{
    core_set_word(core, AT, (uint16_t)opcode);
    core_untrap(core, AT);
}

/* Runs the instruction at AT on the places, and returns the next address. */
static uint32_t execute(Core *core, uint8_t places[PLACE_COUNT])
{
    memcpy(core->data, places, FIRST_FLAG);
    memcpy(core->flags, places + FIRST_FLAG, FLAG_COUNT);
    core->data[SPL] = STACK & 0xff;
    core->data[SPL + 1] = STACK >> 8;
    core_jump(core, AT);
    core_run(core, 0);
    memcpy(places, core->data, FIRST_FLAG);
    memcpy(places + FIRST_FLAG, core->flags, FLAG_COUNT);
    return core_pc(core);
}

/* Two runs that agree only on what is read must agree on what is written, and change no more.
 * The pointers stay in SRAM. Returns the next address. */
static uint32_t check_places(Core *core, Places reads, Places writes, uint32_t *seed)
{
    uint8_t before[PLACE_COUNT], one[PLACE_COUNT], other[PLACE_COUNT];
    for (uint32_t place = 0; place < PLACE_COUNT; place++) {
        const uint32_t mask = place < FIRST_FLAG ? 0xff : 1, random = next_random(seed);
        before[place] = one[place] = (uint8_t)(random & mask);
        other[place] = (uint8_t)((reads >> place & 1 ? random : ~random) & mask);
    }
    const Action action = action_of(core_word(core, AT), VARIABLE);
    if (action.pointer) {
        const uint32_t high = action.pointer + 1U;
        before[high] = one[high] = 1;
        other[high] = reads >> high & 1;
    }
    const uint32_t next = execute(core, one);
    assert_int_equal(next, execute(core, other));
    for (uint32_t place = 0; place < PLACE_COUNT; place++)
        if (one[place] != (writes >> place & 1 ? other[place] : before[place]))
            fail_msg("opcode %04x, place %u", core_word(core, AT), place);
    return next;
}

TEST(simavr_reads_and_writes_only_what_the_table_of_effects_says)
{
    uint32_t seed = 1, pure = 0;
    Core *core = core_with_noise(&seed);
    for (uint32_t opcode = 0; opcode <= UINT16_MAX; opcode++) {
        const Effects effects = effects_of((uint16_t)opcode, VARIABLE);
        put_opcode(core, opcode);
        for (uint32_t round = 0; round < ROUNDS && effects.pure; round++) {
            const uint32_t next = check_places(core, effects.reads, effects.writes, &seed);
            assert_true(
                (effects.falls_through && next == AT + 2) ||
                (effects.jumps && next == (uint32_t)(AT + 2 * effects.jump) % BOARD_FLASH_BYTES));
        }
        pure += effects.pure;
    }
    assert_true(pure > 40000);
    free(core);
}

/* Only the byte at the action's address can be what a load gives or a store changes. */
static void check_address(Core *core, const Action *action)
{
    enum { MARK = 0xee };
    const uint32_t d = core_word(core, AT) >> 4 & 31;
    uint8_t places[PLACE_COUNT] = {0};
    memset(&core->data[RAM_START], 0, BOARD_RAM_BYTES);
    places[d] = action->deed == DEED_STORES ? MARK : 0;
    for (uint32_t high = FIRST_POINTER + 1; high < FIRST_FLAG; high += 2)
        places[high] = 1;
    memcpy(core->data, places, FIRST_FLAG);
    const uint32_t address = footprint_address(core, action);
    if (address < RAM_START || d >= FIRST_POINTER)
        return;
    core->data[address] = action->deed == DEED_LOADS ? MARK : 0;
    execute(core, places);
    assert_int_equal(action->deed == DEED_LOADS ? places[d] : core->data[address], MARK);
}

TEST(simavr_reads_and_writes_only_what_the_table_of_actions_says)
{
    uint32_t seed = 1, known = 0;
    Core *core = core_with_noise(&seed);
    for (uint32_t opcode = 0; opcode <= UINT16_MAX; opcode++) {
        const Action action = action_of((uint16_t)opcode, VARIABLE);
        const bool transfers = action.deed == DEED_LOADS || action.deed == DEED_STORES;
        if (action.deed == DEED_OTHER || (transfers && !action.pointer && action.offset == SREG))
            continue;
        put_opcode(core, opcode);
        for (uint32_t round = 0; round < ROUNDS; round++)
            check_places(core, action.reads, action.writes, &seed);
        if (transfers)
            check_address(core, &action);
        known++;
    }
    assert_true(known > 60000);
    free(core);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(simavr_reads_and_writes_only_what_the_table_of_effects_says),
        cmocka_unit_test(simavr_reads_and_writes_only_what_the_table_of_actions_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
