#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "hw/board.h"
#include "hw/piezo.h"
#include "tests/support/check.h"
#include "tests/support/random.h"

enum { SECOND = PIEZO_SAMPLE_RATE };

static Piezo piezo;
static int16_t sound[2 * SECOND + PIEZO_MAX_SAMPLES];

/* Two seconds of a square wave, taken every `interval`. */
static void play(double hertz, uint64_t interval)
{
    piezo = (Piezo){0};
    size_t count = 0;
    uint64_t edges = 1;
    for (uint64_t until = 0; until < 2 * BOARD_CLOCK_HZ;) {
        until += interval;
        for (uint64_t at; (at = (uint64_t)((double)edges * BOARD_CLOCK_HZ / 2 / hertz)) < until;
             edges++)
            piezo_edge(&piezo, at, edges % 2);
        count += piezo_take(&piezo, until, sound + count);
        assert_int_equal(count, until * SECOND / BOARD_CLOCK_HZ);
    }
}

/* Over the later second. */
static double amplitude_at(double hertz)
{
    double real = 0, imaginary = 0;
    for (int32_t i = 0; i < SECOND; i++) {
        real += sound[SECOND + i] * cos(2 * M_PI * hertz * i / SECOND);
        imaginary += sound[SECOND + i] * sin(2 * M_PI * hertz * i / SECOND);
    }
    return 2 * hypot(real, imaginary) / SECOND;
}

TEST(a_square_wave_has_its_odd_harmonics_and_no_dc)
{
    play(1000, BOARD_TICK_CYCLES);
    assert_in_range(amplitude_at(1000), 7400, 7800); /* 4 / pi of 6000 */
    assert_in_range(amplitude_at(3000), 2450, 2650);
    assert_true(amplitude_at(2000) < 5 && amplitude_at(0) < 2);
}

TEST(harmonics_above_half_the_sample_rate_do_not_fold_back)
{
    play(5000, BOARD_TICK_CYCLES);
    const double tone = amplitude_at(5000);
    assert_true(amplitude_at(SECOND - 7 * 5000) < tone / 1000);
    assert_true(amplitude_at(SECOND - 9 * 5000) < tone / 1000);
}

TEST(ultrasound_is_silent)
{
    play(62500, BOARD_TICK_CYCLES);
    for (int32_t i = SECOND; i < 2 * SECOND; i++)
        assert_in_range(abs(sound[i]), 0, 100);
}

TEST(a_pin_left_high_clicks_and_is_silent_within_a_tick)
{
    static const int16_t SILENCE[PIEZO_MAX_SAMPLES];
    piezo = (Piezo){0};
    piezo_edge(&piezo, 0, true);
    piezo_take(&piezo, BOARD_TICK_CYCLES, sound);
    assert_true(sound[PIEZO_TAPS] > 9000 && sound[SECOND / 200] < 500);
    const size_t count = piezo_take(&piezo, 2 * BOARD_TICK_CYCLES, sound);
    assert_memory_equal(sound, SILENCE, count * sizeof *sound);
}

TEST(samples_do_not_depend_on_when_they_are_taken)
{
    static int16_t first[2 * SECOND];
    play(37, 4 * BOARD_TICK_CYCLES);
    memcpy(first, sound, sizeof first);
    play(37, 777);
    assert_memory_equal(first, sound, sizeof first);
}

TEST(samples_taken_late_are_the_newest_ones)
{
    static int16_t late[PIEZO_MAX_SAMPLES];
    play(1000, BOARD_CLOCK_HZ / 100);
    piezo = (Piezo){0};
    for (uint64_t edge = 1; edge < 4000; edge++)
        piezo_edge(&piezo, edge * 8000, edge % 2);
    const size_t count = piezo_take(&piezo, 2 * BOARD_CLOCK_HZ, late);
    assert_in_range(count, PIEZO_MAX_SAMPLES / 2, PIEZO_MAX_SAMPLES);
    assert_memory_equal(late, sound + 2 * SECOND - count, count * sizeof *late);
}

TEST(random_edges_never_clip)
{
    piezo = (Piezo){0};
    for (uint64_t seed = 1, time = 0, i = 0; i < 50000; i++) {
        time += random_below(&seed, 1U << random_below(&seed, 24));
        piezo_edge(&piezo, time, random_below(&seed, 2));
        const size_t count = random_below(&seed, 50) ? 0 : piezo_take(&piezo, time, sound);
        for (size_t sample = 0; sample < count; sample++)
            assert_true(abs(sound[sample]) < 20000);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_square_wave_has_its_odd_harmonics_and_no_dc),
        cmocka_unit_test(harmonics_above_half_the_sample_rate_do_not_fold_back),
        cmocka_unit_test(ultrasound_is_silent),
        cmocka_unit_test(a_pin_left_high_clicks_and_is_silent_within_a_tick),
        cmocka_unit_test(samples_do_not_depend_on_when_they_are_taken),
        cmocka_unit_test(samples_taken_late_are_the_newest_ones),
        cmocka_unit_test(random_edges_never_clip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
