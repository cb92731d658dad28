/* Input, timers, sound and arithmetic. */
#include <math.h>

#include "tests/gameworld/runtime/bare_game.h"

static uint32_t hertz(void)
{
    const uint32_t half_period = native.state.tone_half_period;
    return half_period ? (BOARD_CLOCK_HZ / 2 + half_period / 2) / half_period : 0;
}

TEST(a_held_button_is_pressed_once_and_then_repeats)
{
    native_start(&native, &bare_game, NULL);
    for (uint32_t tick = 0; tick < 300; tick++) {
        run(BUTTON_LEFT, 1);
        assert_true(held(BUTTON_LEFT));
        assert_int_equal(pressed(BUTTON_LEFT), tick == 0);
        assert_int_equal(repeated(BUTTON_LEFT), tick == 0 || (tick >= 14 && tick % 5 == 4));
    }
}

TEST(a_release_through_the_opposite_level_is_not_a_press)
{
    native_start(&native, &bare_game, NULL);
    run(BUTTON_RIGHT | BUTTON_UP, 3);
    run(BUTTON_LEFT | BUTTON_DOWN, 1);
    assert_false(held(BUTTON_STICK));
    run(BUTTON_LEFT | BUTTON_DOWN, 1);
    assert_int_equal(pressed(BUTTON_STICK), BUTTON_LEFT | BUTTON_DOWN);
}

TEST(a_card_changes_between_ticks_and_the_wait_seeds_chance)
{
    uint16_t seeds[2];
    for (uint32_t wait = 0; wait < 2; wait++) {
        native_start(&native, &bare_game, NULL);
        run(0, 5 + wait);
        run(BUTTON_FIRE, 1);
        assert_int_equal(runtime.card, CARD_TITLE);
        assert_int_equal(native_tick(&native, BUTTON_FIRE), 0xff);
        assert_int_equal(runtime.card, CARD_PLAY);
        assert_false(pressed(BUTTON_FIRE));
        seeds[wait] = random_word();
    }
    assert_int_not_equal(seeds[0], seeds[1]);
}

TEST(timers_and_the_score_keep_count)
{
    Timer periodic = 0, once = 3;
    for (uint32_t tick = 1; tick < 20; tick++) {
        assert_int_equal(timer_every(&periodic, 4), tick % 4 == 0);
        assert_int_equal(timer_expires(&once), tick == 3);
    }
    native_start(&native, &bare_game, NULL);
    score_add(60000);
    score_add(60000);
    assert_int_equal(score(), 65535);
    assert_int_equal(best_score(), 65535);
}

TEST(every_note_is_within_seven_cents)
{
    native_start(&native, &bare_game, NULL);
    for (int32_t note = NOTE_C2; note <= NOTE_HIGHEST; note++) {
        sound_note(note, 1);
        run(0, 1);
        const double wanted = 440 * pow(2, (note - NOTE_C4 - 9) / 12.0);
        assert_true(fabs(1200 * log2(8e6 / native.state.tone_half_period / wanted)) < 7);
    }
    run(0, 1);
    assert_int_equal(hertz(), 0);
}

TEST(an_effect_hides_the_music_which_keeps_time_and_loops)
{
    static const uint8_t MUSIC[] = {TUNE_END + 2, NOTE_C4, NOTE_C5, TUNE_LOOP, 4};
    static const uint8_t EFFECT[] = {TUNE_END + 3, NOTE_C6, TUNE_END};
    static const uint32_t HEARD[] = {1046, 1046, 1046, 523, 262, 262, 523, 523, 262};
    native_start(&native, &bare_game, NULL);
    music_play(MUSIC);
    sound_play(EFFECT);
    for (uint8_t tick = 0; tick < LENGTH_OF(HEARD); tick++) {
        run(0, 1);
        assert_int_equal(hertz(), HEARD[tick]);
    }
    run(BUTTON_DOWN, 1);
    assert_int_equal(hertz(), 0);
}

TEST(arithmetic_agrees_with_the_wide_kind)
{
    for (int32_t a = -127; a < 128; a++) {
        assert_true(fabs(sine(a) - 127 * sin(a * M_PI / 128)) < 0.75);
        for (int32_t b = -127; b < 128; b++) {
            assert_int_equal(multiply(a, b), (a & 255) * (b & 255));
            assert_int_equal(scale(a, b), a * b / 128);
            assert_int_equal(distance(a, b), abs((int8_t)(a - b)));
        }
    }
    uint32_t period = 1;
    for (uint16_t value = scramble(1); value != 1; value = scramble(value))
        period++;
    assert_int_equal(period, 65535);
}

TEST(packed_cells_and_bits_read_back)
{
    uint8_t map[MAP_CELLS + 200 * 30] = {200};
    for (size_t i = MAP_CELLS; i < sizeof map; i++)
        map[i] = (uint8_t)below(256);
    for (uint32_t bits = 1; bits <= 8; bits *= 2) {
        map[MAP_CELL_BITS] = (uint8_t)bits;
        map[MAP_CELL_MASK] = (uint8_t)((1 << bits) - 1);
        for (uint32_t i = 0; i < 200 * 30; i++) {
            const uint32_t row = i / 200, at = i % 200 * bits;
            assert_int_equal(map_cell(map, i % 200, row),
                             map[MAP_CELLS + row * 200 + at / 8] >> at % 8 & ((1 << bits) - 1));
        }
    }
    for (int32_t index = 0; index < 256; index++) {
        uint8_t flags[32] = {0};
        bit_flip(flags, index);
        for (int32_t other = 0; other < 256; other++)
            assert_int_equal(bit_test(flags, other), other == index);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_button_is_pressed_once_and_then_repeats),
        cmocka_unit_test(a_release_through_the_opposite_level_is_not_a_press),
        cmocka_unit_test(a_card_changes_between_ticks_and_the_wait_seeds_chance),
        cmocka_unit_test(timers_and_the_score_keep_count),
        cmocka_unit_test(every_note_is_within_seven_cents),
        cmocka_unit_test(an_effect_hides_the_music_which_keeps_time_and_loops),
        cmocka_unit_test(arithmetic_agrees_with_the_wide_kind),
        cmocka_unit_test(packed_cells_and_bits_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
