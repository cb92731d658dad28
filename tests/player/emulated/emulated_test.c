#include <stdlib.h>

#include "base/memory.h"
#include "host/image/image_file.h"
#include "hw/piezo.h"
#include "player/console/emulated_console.h"
#include "tests/player/emulated/markers.h"
#include "tests/support/check.h"

static const ConsoleOptions WITH_SOUND = {.machine.sound = true};
static Image image;
static Console *console;
static uint64_t samples_heard;

static void open_markers(bool as_ours)
{
    Error error;
    assert_true(image_load(&image, BUILD_FOLDER "/fixtures/markers.elf", &error));
    console = as_ours ? console_open_firmware(&image, &WITH_SOUND)
                      : console_open_image(&image, &WITH_SOUND);
    samples_heard = 0;
}

/* Returns the emulated time that it took. */
static uint64_t tick(bool fire)
{
    Error error;
    const int16_t *samples = NULL;
    const uint64_t before = machine_time(emulated_machine(console));
    assert_true(console_tick(console, fire ? BOARD_SWITCH_FIRE : 0, &error));
    samples_heard += console_sound(console, &samples);
    return machine_time(emulated_machine(console)) - before;
}

static void tick_until(uint8_t count)
{
    for (int32_t left = 1000;
         left == 1000 || machine_peek(emulated_machine(console), COUNT_ADDRESS) < count; left--) {
        assert_true(left > 0);
        tick(false);
    }
}

static void assert_no_sound_lost(void)
{
    assert_int_equal(samples_heard,
                     machine_time(emulated_machine(console)) * PIEZO_SAMPLE_RATE / BOARD_CLOCK_HZ);
}

TEST(each_latch_is_one_tick_with_that_ticks_buttons)
{
    open_markers(true);
    for (int32_t i = 0; i < POWERS_DOWN_AFTER; i++) {
        tick(i % 2 == 0);
        assert_int_equal(machine_peek(emulated_machine(console), COUNT_ADDRESS), i + 1);
        assert_int_equal(machine_peek(emulated_machine(console), (uint16_t)(LOG_ADDRESS + i)),
                         i % 2 == 0);
        assert_no_sound_lost();
    }
    console_close(console);
}

TEST(ticks_keep_their_length_while_powered_down_until_fire_wakes_it)
{
    open_markers(true);
    tick_until(POWERS_DOWN_AFTER);
    for (int32_t i = 0; i < 5; i++)
        assert_in_range(tick(false), BOARD_TICK_CYCLES, BOARD_TICK_CYCLES + 8);
    assert_true(machine_powered_down(emulated_machine(console)));
    for (int32_t i = 0; i < 8; i++)
        tick(true);
    assert_true(machine_peek(emulated_machine(console), COUNT_ADDRESS) > POWERS_DOWN_AFTER);
    assert_no_sound_lost();
    console_close(console);
}

TEST(firmware_that_hangs_is_waited_for_only_once)
{
    open_markers(true);
    tick_until(POWERS_DOWN_AFTER);
    for (int32_t i = 0; i < 20; i++)
        tick(i > 0);
    assert_int_equal(machine_peek(emulated_machine(console), COUNT_ADDRESS), HANGS_AFTER);
    assert_in_range(tick(false), BOARD_TICK_CYCLES, BOARD_TICK_CYCLES + 8);
    console_close(console);
}

TEST(only_our_firmware_is_asked_to_finish_its_save)
{
    for (int32_t ours = 0; ours <= 1; ours++) {
        open_markers(ours);
        tick_until(5);
        uint8_t eeprom[BOARD_EEPROM_BYTES];
        console_finished_eeprom(console, eeprom);
        assert_int_equal(eeprom[0], ours ? 5 : 0xff);
        assert_int_equal(console_eeprom(console)[0], 0xff);
        console_close(console);
    }
}

TEST(anybodys_ticks_follow_the_clock_without_drift)
{
    open_markers(false);
    for (uint64_t i = 1; i <= 25; i++) {
        tick(false);
        assert_in_range(machine_time(emulated_machine(console)), i * BOARD_TICK_CYCLES,
                        i * BOARD_TICK_CYCLES + 8);
    }
    assert_no_sound_lost();
    console_close(console);
}

TEST(a_restored_console_repeats_its_ticks)
{
    open_markers(true);
    tick_until(4);
    void *state = memory_zeroed(console_copy_size(console));
    console_save_copy(console, state);
    tick_until(9);
    const uint64_t time = machine_time(emulated_machine(console));
    console_load_copy(console, state);
    for (int32_t i = 4; i < 9; i++)
        tick(false);
    assert_int_equal(machine_time(emulated_machine(console)), time);
    free(state);
    console_close(console);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_latch_is_one_tick_with_that_ticks_buttons),
        cmocka_unit_test(ticks_keep_their_length_while_powered_down_until_fire_wakes_it),
        cmocka_unit_test(firmware_that_hangs_is_waited_for_only_once),
        cmocka_unit_test(only_our_firmware_is_asked_to_finish_its_save),
        cmocka_unit_test(anybodys_ticks_follow_the_clock_without_drift),
        cmocka_unit_test(a_restored_console_repeats_its_ticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
