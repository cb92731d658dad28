/* The ready moment, the pause, the result and the retry. */
#include <string.h>

#include "gameworld/runtime/game.h"
#include "player/native/native.h"
#include "tests/support/check.h"

#define GAME_SYMBOL taught_game
#define GAME_TAG 0x1234
#undef GAME_LESSON
#define GAME_LESSON .lesson = {.first_line = "<>:MOVE", .letters = 7},

enum { SECOND = TICKS_PER_SECOND };

static const uint8_t HUM[] = {TUNE_END + 4, NOTE_C5, TUNE_LOOP, 3};
static const uint8_t DIRGE[] = {TUNE_END + 4, NOTE_C4, TUNE_END};
static const uint8_t FANFARE[] = {TUNE_END + 4, NOTE_C6, TUNE_END};

static struct State {
    uint16_t updates;
    uint8_t presses;
} state;

static void start(void)
{
    state = (struct State){0};
}

static void update(void)
{
    state.updates++;
    state.presses |= runtime.pressed;
}

static void draw(void)
{
    draw_pattern(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, PATTERN_HALF);
}

GAME(state, .play = {start, update, draw, HUM}, .over = {.tune = DIRGE}, .won_tune = FANFARE);

static Native native;

/* Returns the pages that were sent. */
static uint8_t run(uint8_t buttons, uint32_t count)
{
    uint8_t pages = 0;
    while (count--)
        pages |= native_tick(&native, buttons);
    return pages;
}

static void tap(uint8_t buttons)
{
    run(buttons, 1);
    run(0, 1);
}

static void get_ready(void)
{
    native_start(&native, &taught_game, NULL);
    run(0, 1);
    tap(BUTTON_FIRE);
}

static void play(void)
{
    get_ready();
    tap(BUTTON_FIRE);
}

static bool game_runs(void)
{
    const uint16_t before = state.updates;
    run(0, 1);
    return state.updates != before;
}

static Frame shown(void)
{
    Frame frame;
    native_frame(&native, &frame);
    return frame;
}

TEST(play_waits_for_a_press_and_sees_it_unless_it_is_fire)
{
    for (uint8_t button = BUTTON_LEFT; button <= BUTTON_FIRE; button += button) {
        get_ready();
        assert_int_equal(run(0, 60 * SECOND), 0);
        assert_int_equal(state.updates, 1);
        assert_int_equal(run(button, 2), 0xff);
        assert_int_equal(state.updates, 2);
        assert_int_equal(state.presses, button & BUTTON_STICK);
    }
}

TEST(a_pause_is_silent_sends_nothing_and_ends_on_fire)
{
    play();
    const uint32_t hum = native.state.tone_half_period;
    assert_int_not_equal(hum, 0);
    assert_int_equal(run(BUTTON_PAUSE, 1), 0xff);
    assert_int_equal(run(BUTTON_PAUSE, SECOND) | run(0, 200 * SECOND), 0);
    tap(BUTTON_PAUSE);
    tap(BUTTON_UP | BUTTON_RIGHT);
    assert_false(game_runs());
    assert_int_equal(native.state.tone_half_period, 0);
    tap(BUTTON_FIRE);
    assert_true(game_runs());
    assert_int_equal(state.presses, 0);
    assert_int_equal(native.state.tone_half_period, hum);
}

TEST(down_switches_the_sound_in_a_pause_but_not_as_the_gesture_ends)
{
    play();
    run(BUTTON_PAUSE, 3);
    run(BUTTON_UP, 3);
    run(BUTTON_DOWN, 3);
    run(0, 1);
    assert_false(runtime.save.muted);
    assert_int_equal(run(BUTTON_DOWN, 1), 0x80);
    assert_true(runtime.save.muted);
}

TEST(only_a_second_of_left_leaves_a_pause_for_the_title)
{
    play();
    tap(BUTTON_PAUSE);
    for (int32_t push = 0; push < 3; push++) {
        run(BUTTON_LEFT, SECOND - 1);
        run(0, 1);
    }
    assert_int_equal(runtime.card, CARD_PLAY);
    run(BUTTON_LEFT, SECOND + 1);
    assert_int_equal(runtime.card, CARD_TITLE);
    run(0, 4);
    assert_int_equal(native.state.tone_half_period, 0);
}

TEST(two_idle_minutes_pause_and_save_before_the_platform_may_rest)
{
    play();
    run(BUTTON_UP, 1);
    run(0, IDLE_PAUSE_TICKS - 2);
    assert_true(game_runs());
    score_add(5);
    assert_false(game_runs());
    for (uint32_t left = 5 * SECOND; !runtime_is_idle(); run(0, 1))
        assert_true(left--);
    uint8_t eeprom[BOARD_EEPROM_BYTES];
    memcpy(eeprom, native.state.eeprom, sizeof eeprom);
    native_start(&native, &taught_game, eeprom);
    assert_int_equal(best_score(), 5);
}

static void lose_with(uint16_t points)
{
    score_add(points);
    game_over();
    run(0, SECOND - 10);
}

TEST(fire_retries_within_a_second_and_left_goes_to_the_title)
{
    play();
    game_over();
    for (int32_t mash = 0; mash < 20; mash++)
        tap(BUTTON_FIRE | BUTTON_LEFT);
    run(0, 10);
    assert_int_equal(runtime.card, CARD_OVER);
    tap(BUTTON_FIRE);
    assert_int_equal(state.updates, 1);
    run(0, SECOND);
    assert_true(game_runs());
    lose_with(0);
    tap(BUTTON_DOWN);
    assert_true(runtime.card == CARD_OVER && !runtime.save.muted);
    tap(BUTTON_LEFT);
    assert_int_equal(runtime.card, CARD_TITLE);
}

/* Whether the footer starts with these words; with none, whether that place is blank. */
static bool footer_starts(const char *words)
{
    const Frame frame = shown();
    draw_begin(SCREEN_PAGES - 1);
    draw_text(1, 58, words);
    const bool same = !memcmp(frame.pages[SCREEN_PAGES - 1], page_columns, 48);
    memset(page_columns, 0, SCREEN_WIDTH);
    return same;
}

TEST(the_result_keeps_the_scene_and_cheers_only_a_beaten_record)
{
    static const struct {
        uint16_t score;
        const char *footer;
    } PLAYS[] = {{0, ""}, {7, ""}, {7, ""}, {3, "BEST 00007"}, {8, "NEW BEST!"}};
    play();
    const Frame scene = shown();
    for (uint8_t i = 0; i < LENGTH_OF(PLAYS); i++) {
        lose_with(PLAYS[i].score);
        assert_true(footer_starts(PLAYS[i].footer));
        const Frame result = shown();
        assert_memory_equal(result.pages[1], scene.pages[1], 6 * sizeof scene.pages[1]);
        tap(BUTTON_FIRE);
    }
}

TEST(a_win_has_its_own_tune)
{
    play();
    game_over();
    run(0, 1);
    const uint32_t dirge = native.state.tone_half_period;
    play();
    game_won();
    run(0, 1);
    assert_true(dirge > 0 && native.state.tone_half_period == dirge / 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_waits_for_a_press_and_sees_it_unless_it_is_fire),
        cmocka_unit_test(a_pause_is_silent_sends_nothing_and_ends_on_fire),
        cmocka_unit_test(down_switches_the_sound_in_a_pause_but_not_as_the_gesture_ends),
        cmocka_unit_test(only_a_second_of_left_leaves_a_pause_for_the_title),
        cmocka_unit_test(two_idle_minutes_pause_and_save_before_the_platform_may_rest),
        cmocka_unit_test(fire_retries_within_a_second_and_left_goes_to_the_title),
        cmocka_unit_test(the_result_keeps_the_scene_and_cheers_only_a_beaten_record),
        cmocka_unit_test(a_win_has_its_own_tune),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
