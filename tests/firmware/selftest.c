/* The self-test image, read from its screen. */
#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "gameworld/runtime/game.h"
#include "tests/firmware/rig.h"
#include "tests/support/check.h"

enum { VALUE_X = 37, X_ROW = 13, Y_ROW = 21, CLOCK_ROW = 29, EEPROM_ROW = 37, WARNING_ROW = 54 };

static Frame frame;

static void look_after(Machine *machine, uint8_t switches, uint64_t ms)
{
    machine_set_switches(machine, switches);
    machine_run(machine, machine_time(machine) + ms * RIG_MILLISECOND, false);
    assert_int_equal(machine_run(machine, machine_time(machine) + BOARD_CLOCK_HZ, true),
                     MACHINE_FRAME_SENT);
    machine_frame(machine, &frame);
}

/* Draws the text with the runtime's font, and compares. */
static bool says(uint8_t x, uint8_t y, const char *text)
{
    memset(page_columns, 0, sizeof page_columns);
    draw_begin(0);
    draw_text(0, 0, text);
    for (int32_t column = 0; column < (int32_t)strlen(text) * TEXT_ADVANCE; column++) {
        for (int32_t row = 0; row < TEXT_HEIGHT; row++) {
            if (frame_pixel(&frame, x + column, y + row) != (page_columns[column] >> row & 1))
                return false;
        }
    }
    return true;
}

static bool warns(void)
{
    return frame_pixel(&frame, 3, WARNING_ROW);
}

TEST(it_shows_raw_counts_and_decoded_directions)
{
    /* A pixel inside each key, in the order of the switches' bits. */
    static const uint8_t KEYS[][2] = {{72, 25}, {92, 25}, {82, 15}, {82, 35}, {112, 25}};
    static const char *const COUNTS[][2] = {
        {"0850", "1023"}, {"0685", "1023"}, {"1023", "0614"}, {"1023", "0819"}, {"1023", "1023"}};
    Machine *machine = rig_machine("plain", "selftest.hex", &(MachineConfig){0});
    for (size_t held = 0; held < COUNT_OF(KEYS); held++) {
        look_after(machine, (uint8_t)(1 << held), 200);
        assert_true(says(VALUE_X, X_ROW, COUNTS[held][0]) && says(VALUE_X, Y_ROW, COUNTS[held][1]));
        for (size_t key = 0; key < COUNT_OF(KEYS); key++)
            assert_int_equal(frame_pixel(&frame, KEYS[key][0], KEYS[key][1]), key == held);
    }
    machine_destroy(machine);
}

TEST(it_draws_a_border_and_then_the_patterns)
{
    static const uint8_t PATTERNS[][2] = {{0xff, 0xff}, {0xaa, 0x55}, {0x55, 0x55}, {0xff, 0x00}};
    Machine *machine = rig_machine("plain", "selftest.hex", &(MachineConfig){0});
    look_after(machine, 0, 200);
    for (int32_t i = 0; i < FRAME_WIDTH; i++) {
        assert_true(frame_pixel(&frame, i, 0) && frame_pixel(&frame, i, FRAME_HEIGHT - 1));
        assert_true(frame_pixel(&frame, 0, i / 2) && frame_pixel(&frame, FRAME_WIDTH - 1, i / 2));
    }
    for (size_t screen = 0; screen <= COUNT_OF(PATTERNS); screen++) {
        look_after(machine, BOARD_SWITCH_FIRE, 60);
        look_after(machine, 0, 60);
        for (size_t i = 0; screen < COUNT_OF(PATTERNS) && i < sizeof frame; i++)
            assert_int_equal(frame.pages[i / FRAME_WIDTH][i % FRAME_WIDTH],
                             PATTERNS[screen][i % 2]);
    }
    assert_true(says(VALUE_X, X_ROW, "1023") && machine_tone_half_period(machine));
    machine_destroy(machine);
}

TEST(it_plays_a_major_scale_even_without_a_panel)
{
    static const double HERTZ[] = {523.3, 587.3, 659.3, 698.5, 784.0, 880.0, 987.8, 1046.5};
    Machine *machine = rig_machine("plain", "selftest.hex", &(MachineConfig){.no_panel = true});
    size_t notes = 0;
    uint32_t last = 0;
    for (uint64_t ms = 50; ms < 3000; ms += 50) {
        machine_run(machine, ms * RIG_MILLISECOND, false);
        const uint32_t half_period = machine_tone_half_period(machine);
        if (half_period && half_period != last) {
            assert_true(notes < COUNT_OF(HERTZ) &&
                        fabs(BOARD_CLOCK_HZ / 2.0 / half_period / HERTZ[notes] - 1) < 0.01);
            notes++;
        }
        last = half_period;
    }
    assert_true(notes == COUNT_OF(HERTZ) && !last);
    machine_destroy(machine);
}

/* A stuck cell is made by putting its value back before the firmware can read it. */
static void check_eeprom(bool stuck, const char *verdict)
{
    uint8_t found[BOARD_EEPROM_BYTES];
    Machine *machine = rig_machine("plain", "selftest.hex", &(MachineConfig){0});
    uint8_t *eeprom = machine_eeprom(machine);
    for (size_t i = 0; i < sizeof found; i++)
        eeprom[i] = found[i] = (uint8_t)(i * 7 + i / 32);
    for (uint64_t ms = 1; ms < 200; ms++) {
        machine_run(machine, ms * RIG_MILLISECOND, false);
        if (stuck)
            eeprom[sizeof found - 1] = found[sizeof found - 1];
    }
    look_after(machine, 0, 0);
    assert_true(says(VALUE_X, EEPROM_ROW, verdict));
    assert_memory_equal(eeprom, found, sizeof found);
    machine_destroy(machine);
}

TEST(it_checks_the_eeprom_and_restores_it)
{
    check_eeprom(false, "OK");
    check_eeprom(true, "FAILED!");
}

TEST(it_warns_of_the_wrong_clock)
{
    static const struct {
        const char *build, *text;
        uint8_t mhz;
        bool wrong;
    } CASES[] = {
        {"plain", "16 MHZ", 16, false},      {"plain", " 8 MHZ", 8, true},
        {"plain", " 1 MHZ", 1, true},        {"CLOCK_8_MHZ", " 8 MHZ", 8, false},
        {"CLOCK_8_MHZ", "16 MHZ", 16, true},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Machine *machine =
            rig_machine(CASES[i].build, "selftest.hex", &(MachineConfig){.clock = CASES[i].mhz});
        look_after(machine, 0, 200);
        assert_true(says(VALUE_X, CLOCK_ROW, CASES[i].text));
        assert_int_equal(warns(), CASES[i].wrong);
        machine_destroy(machine);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_shows_raw_counts_and_decoded_directions),
        cmocka_unit_test(it_draws_a_border_and_then_the_patterns),
        cmocka_unit_test(it_plays_a_major_scale_even_without_a_panel),
        cmocka_unit_test(it_checks_the_eeprom_and_restores_it),
        cmocka_unit_test(it_warns_of_the_wrong_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
