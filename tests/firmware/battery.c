/* Sleep, power-down and the sound switch. */
#include <string.h>

#include "tests/firmware/rig.h"
#include "tests/support/check.h"

enum { IDLE_TICKS = 120 * BOARD_CLOCK_HZ / BOARD_TICK_CYCLES, SAVED_WITHIN_TICKS = 220 };

static void wait_ms(Rig *rig, uint8_t switches, uint64_t ms)
{
    machine_set_switches(rig->machine, switches);
    const uint64_t until = machine_time(rig->machine) + ms * RIG_MILLISECOND;
    MachineStop stop = machine_run(rig->machine, until, true);
    if (stop == MACHINE_FRAME_SENT)
        stop = machine_run(rig->machine, until, true);
    /* No tick may pass. */
    assert_int_equal(stop, MACHINE_REACHED_TIME);
}

static void assert_everything_off(const Machine *machine)
{
    assert_true(machine_powered_down(machine));
    assert_false(machine_panel_on(machine));
    assert_false(machine_adc_enabled(machine));
    assert_int_equal(machine_tone_half_period(machine), 0);
    assert_false(machine_piezo_driven_high(machine));
}

TEST(two_idle_minutes_pause_and_power_down_and_the_button_wakes_into_the_pause)
{
    Rig rig;
    rig_start(&rig, "plain", &(MachineConfig){0}, NULL);
    rig_begin_play(&rig);
    rig_hold(&rig, 0, 100);
    for (int32_t nap = 0; nap < 2; nap++) {
        rig_hold(&rig, BOARD_SWITCH_UP, 1);
        rig_hold(&rig, 0, IDLE_TICKS - 1);
        assert_true(machine_panel_on(rig.machine) && machine_tone_half_period(rig.machine));
        rig_hold(&rig, 0, IDLE_REST_TICKS - IDLE_TICKS);
        wait_ms(&rig, 0, 150);
        assert_everything_off(rig.machine);
        const uint64_t awake = machine_stats(rig.machine).time_awake;
        wait_ms(&rig, BOARD_SWITCH_RIGHT | BOARD_SWITCH_UP, 600000);
        assert_everything_off(rig.machine);
        assert_int_equal(machine_stats(rig.machine).time_awake, awake);

        /* The game never sees the press that wakes it: the frames still match the native ones. */
        /* The first tap is over long before the clock has started, which takes 65 ms. */
        wait_ms(&rig, BOARD_SWITCH_FIRE, nap ? 200 : 5);
        rig_hold(&rig, 0, 5);
        assert_true(machine_panel_on(rig.machine) && !machine_tone_half_period(rig.machine));
        rig_hold(&rig, BOARD_SWITCH_FIRE, 5);
        assert_int_not_equal(machine_tone_half_period(rig.machine), 0);
    }
    rig_stop(&rig);
}

static uint64_t awake_per_mille(Rig *rig, uint8_t switches)
{
    const MachineStats before = machine_stats(rig->machine);
    rig_hold(rig, switches, 600);
    const MachineStats after = machine_stats(rig->machine);
    return (after.time_awake - before.time_awake) * 1000 / (after.time - before.time);
}

TEST(a_still_screen_is_awake_at_most_three_percent)
{
    Rig rig;
    rig_start(&rig, "plain", &(MachineConfig){0}, NULL);
    rig_hold(&rig, 0, 2);
    /* The title card, whose prompt blinks, and then play, with a note sounding. */
    assert_in_range(awake_per_mille(&rig, 0), 1, 29);
    rig_begin_play(&rig);
    assert_in_range(awake_per_mille(&rig, 0), 1, 29);
    rig_hold(&rig, BOARD_GESTURE_PAUSE, 2);
    const uint64_t sent = machine_stats(rig.machine).panel_data_bytes;
    assert_in_range(awake_per_mille(&rig, 0), 1, 29);
    assert_int_equal(machine_stats(rig.machine).panel_data_bytes, sent);
    /* Fire resumes, and moves the whole picture. */
    assert_in_range(awake_per_mille(&rig, BOARD_SWITCH_FIRE), 450, 1000);
    rig_stop(&rig);
}

/* Starts from `eeprom`, perhaps flips the switch, plays, and leaves what was saved in `eeprom`. */
static bool sounds(uint8_t *eeprom, bool flip)
{
    Rig rig;
    rig_start(&rig, "plain", &(MachineConfig){0}, eeprom);
    rig_hold(&rig, flip ? BOARD_SWITCH_DOWN : 0, 2);
    rig_hold(&rig, 0, SAVED_WITHIN_TICKS);
    memcpy(eeprom, machine_eeprom(rig.machine), BOARD_EEPROM_BYTES);
    rig_begin_play(&rig);
    const bool sounding = machine_tone_half_period(rig.machine);
    rig_stop(&rig);
    return sounding;
}

TEST(down_on_the_title_card_switches_the_sound_and_that_is_saved)
{
    uint8_t eeprom[BOARD_EEPROM_BYTES];
    memset(eeprom, 0xff, sizeof eeprom);
    assert_true(sounds(eeprom, false));
    assert_false(sounds(eeprom, true));
    assert_false(sounds(eeprom, false));
    assert_true(sounds(eeprom, true));
    assert_true(sounds(eeprom, false));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_idle_minutes_pause_and_power_down_and_the_button_wakes_into_the_pause),
        cmocka_unit_test(a_still_screen_is_awake_at_most_three_percent),
        cmocka_unit_test(down_on_the_title_card_switches_the_sound_and_that_is_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
