/* What a puzzle uses: no best, a way back to the title, and the large font. */
#include <string.h>

#include "gameworld/runtime/game.h"
#include "gameworld/runtime/large_text.h"
#include "player/native/native.h"
#include "tests/support/check.h"

#define GAME_SYMBOL puzzle_game
#define GAME_TAG 0x1234

static const uint8_t HUM[] = {TUNE_END + 4, NOTE_C5, TUNE_LOOP, 3};

static struct State {
    uint8_t titles;
} state;
static char text[24];
static uint16_t number;

static void enter_title(void)
{
    state.titles++;
}

static void update(void)
{
    if (pressed(BUTTON_LEFT))
        return_to_title();
    if (pressed(BUTTON_RIGHT))
        game_won();
    score_add(pressed(BUTTON_UP));
}

static void draw(void)
{
    if (*text)
        draw_large_text(10, 13, text);
    else
        draw_large_number(16, 13, number, 2);
}

GAME(state, .title = {enter_title, 0, draw}, .play = {0, update, draw, HUM}, .hides_best = true);

static Native native;

static Frame after(uint8_t buttons)
{
    Frame frame;
    native_tick(&native, buttons);
    native_tick(&native, 0);
    native_frame(&native, &frame);
    return frame;
}

static Frame power_on(void)
{
    native_start(&native, &puzzle_game, NULL);
    return after(0);
}

static bool all_are(const uint8_t *columns, size_t count, uint8_t bits)
{
    return columns[0] == bits && memcmp(columns, columns + 1, count - 1) == 0;
}

TEST(play_returns_to_the_title_in_silence_and_with_no_result)
{
    power_on();
    after(BUTTON_FIRE);
    assert_int_not_equal(native.state.tone_half_period, 0);
    after(BUTTON_LEFT);
    assert_int_equal(runtime.card, CARD_TITLE);
    assert_int_equal(state.titles, 2);
    after(0); /* the last note ends */
    assert_int_equal(native.state.tone_half_period, 0);
}

TEST(no_footer_shows_a_best_and_the_result_shows_only_a_real_score)
{
    Frame frame = power_on();
    assert_true(all_are(frame.pages[7], 44, 0));
    for (uint8_t scores = 0; scores < 2; scores++) {
        after(BUTTON_FIRE);
        after(scores ? BUTTON_UP : 0);
        frame = after(BUTTON_RIGHT);
        assert_int_equal(runtime.card, CARD_OVER);
        assert_int_equal(all_are(frame.pages[0] + 100, 28, 0x7f), !scores);
        assert_true(all_are(frame.pages[7], 44, 0));
        runtime.next_card = CARD_TITLE;
        after(0);
    }
}

TEST(each_printable_character_has_a_shape_of_its_own)
{
    static Frame frames['~' + 1];
    for (uint8_t character = ' '; character <= '~'; character++) {
        memcpy(text, (char[]){(char)character, 0}, 2);
        frames[character] = power_on();
        for (uint8_t other = ' '; other < character; other++)
            assert_memory_not_equal(&frames[character], &frames[other], sizeof(Frame));
    }
}

TEST(large_numbers_read_as_their_text)
{
    static const struct {
        uint16_t number;
        char text[4];
    } CASES[] = {{0, " 00"}, {7, " 07"}, {305, "305"}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        memcpy(text, CASES[i].text, sizeof CASES[i].text);
        const Frame written = power_on();
        *text = '\0';
        number = CASES[i].number;
        const Frame counted = power_on();
        assert_memory_equal(&written, &counted, sizeof written);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_returns_to_the_title_in_silence_and_with_no_result),
        cmocka_unit_test(no_footer_shows_a_best_and_the_result_shows_only_a_real_score),
        cmocka_unit_test(each_printable_character_has_a_shape_of_its_own),
        cmocka_unit_test(large_numbers_read_as_their_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
