#include <string.h>

#include "base/memory.h"
#include "host/script_file.h"
#include "hw/board.h"
#include "player/console/script.h"
#include "tests/support/check.h"
#include "tests/support/random.h"
#include "tests/support/scratch.h"

static Script script;
static Error error;

static bool parse(const char *text)
{
    return script_parse(&script, "keys", text, strlen(text), &error);
}

TEST(a_set_is_held_until_the_next_line)
{
    assert_true(parse("\xef\xbb\xbf# start\r\n\r\n 60\tFIRE# go\r\n062 -\r\n200 left  fire"));
    assert_int_equal(script_buttons(&script, 59), 0);
    assert_int_equal(script_buttons(&script, 60), BOARD_SWITCH_FIRE);
    assert_int_equal(script_buttons(&script, 61), BOARD_SWITCH_FIRE);
    assert_int_equal(script_buttons(&script, 62), 0);
    assert_int_equal(script_buttons(&script, UINT32_MAX), BOARD_SWITCH_LEFT | BOARD_SWITCH_FIRE);
    assert_int_equal(script_length(&script), 200);
    script_free(&script);
}

TEST(commas_and_plus_signs_join_buttons)
{
    assert_true(parse("0 left,fire\n1 left+fire\n2 Left + Fire\n3 left, fire, # both"));
    for (uint32_t tick = 0; tick < 4; tick++)
        assert_int_equal(script_buttons(&script, tick), BOARD_SWITCH_LEFT | BOARD_SWITCH_FIRE);
    script_free(&script);
}

TEST(mistakes_are_refused_with_their_line)
{
    static const char *const CASES[][2] = {
        {"1 up\n2 jump", "keys:2: 'jump' is not a button"},
        {"fire 60", "keys:1: 'fire' is not a tick"},
        {"-1 up", "keys:1: '-1' is not a tick"},
        {"1.5 up", "keys:1: '1.5' is not a tick"},
        {"4294967296 up", "keys:1: '4294967296' is not a tick"},
        {"5 up\n\n4 -", "keys:3: tick 4 follows tick 5"},
        {"5 up\n5 fire", "keys:2: tick 5 follows tick 5"},
        {"5 # fire", "keys:1: no buttons"},
        {"5 ,", "keys:1: no buttons"},
        {"5 +fire", "keys:1: '+fire' is not a button"},
        {"1,000 fire", "keys:1: '1,000' is not a tick"},
        {"5 %s%n", "keys:1: '%s%n' is not a button"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_false(parse(CASES[i][0]));
        assert_memory_equal(error.text, CASES[i][1], strlen(CASES[i][1]));
        assert_null(script.steps);
    }
}

TEST(a_random_recording_with_rewinds_replays_from_its_file)
{
    enum { TICKS = 2000 };
    for (uint64_t seed = 1, round = 0; round < 20; round++) {
        uint8_t held[TICKS];
        for (uint32_t tick = 0; tick < TICKS; tick++) {
            if (tick > 10 && random_below(&seed, 50) == 0)
                tick -= random_below(&seed, 10);
            held[tick] =
                tick && random_below(&seed, 3) ? held[tick - 1] : (uint8_t)random_below(&seed, 32);
            script_record(&script, tick, held[tick]);
        }
        script_end(&script, TICKS);
        assert_true(script_save(&script, "keys.txt", &error));
        script_free(&script);
        assert_true(script_load(&script, "keys.txt", &error));
        assert_int_equal(script_length(&script), TICKS);
        for (uint32_t tick = 0; tick < TICKS; tick++)
            assert_int_equal(script_buttons(&script, tick), held[tick]);
        script_free(&script);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_set_is_held_until_the_next_line),
        cmocka_unit_test(commas_and_plus_signs_join_buttons),
        cmocka_unit_test(mistakes_are_refused_with_their_line),
        cmocka_unit_test(a_random_recording_with_rewinds_replays_from_its_file),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
