/* The tests see the game's `state`. After a change to the game, run this program with --record to
 * rewrite the demo and the golden frames. */
#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "tests/gameworld/harness/harness.h"

static uint8_t chase_gem(void)
{
    uint8_t buttons = 0;
    if (state.gem.x != state.hero.x)
        buttons |= state.gem.x < state.hero.x ? BUTTON_LEFT : BUTTON_RIGHT;
    if (state.gem.y != state.hero.y)
        buttons |= state.gem.y < state.hero.y ? BUTTON_UP : BUTTON_DOWN;
    return buttons;
}

static bool has_won(void)
{
    return game_was_won();
}

TEST(a_gem_scores_and_adds_time)
{
    begin_play(1);
    state.time = 10;
    state.gem = state.hero;
    hold(0, 1);
    assert_int_equal(score(), GEM_POINTS + 10);
    assert_int_equal(state.time, 10 + GEM_TIME);
}

TEST(standing_still_loses)
{
    begin_play(1);
    hold(0, 2 * FULL_TIME * TICKS_PER_TIME);
    assert_false(in_play());
    assert_false(game_was_won());
}

/* The bot plays the whole game, and its first twenty seconds are the menu's demo. */
static const Bot BOT = {.play = chase_gem, .finished = has_won};

GAME_TESTS(BOT, cmocka_unit_test(a_gem_scores_and_adds_time),
           cmocka_unit_test(standing_still_loses))
