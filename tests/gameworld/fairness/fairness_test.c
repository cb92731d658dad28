/* The fairness check, on a small game that can be made unfair in each of the ways that it knows.
 * An arrow shows, and the stick must point its way when the time is up. */
#include <unistd.h>

#include "tests/gameworld/harness/fairness.h"

#define GAME_SYMBOL arrows
#define GAME_TAG 0x1234

typedef struct Rules {
    uint8_t first_wait, least_wait, lives;
    uint8_t to_win; /* 0 for an endless game */
    uint16_t consolation;
    bool fire_shields, fire_scores, waits_for_player;
} Rules;

static const Rules FAIR = {.first_wait = 70, .least_wait = 5, .lives = 3};
static Rules rules;

static struct State {
    uint8_t arrow, left, hits, misses;
} state;

static void next_arrow(void)
{
    const int wait = rules.first_wait - state.hits;
    state.arrow = (uint8_t)(1 << random_below(4));
    state.left = (uint8_t)(wait > rules.least_wait ? wait : rules.least_wait);
}

static void start(void)
{
    state = (struct State){0};
    next_arrow();
}

static void update(void)
{
    if (rules.fire_scores && held(BUTTON_FIRE))
        score_add(1);
    if (rules.waits_for_player ? !pressed(BUTTON_STICK) : --state.left)
        return;
    if (held(BUTTON_STICK) == state.arrow) {
        score_add(1);
        if (++state.hits == rules.to_win)
            game_won();
    } else if (!(rules.fire_shields && held(BUTTON_FIRE)) && ++state.misses == rules.lives) {
        score_add(rules.consolation);
        game_over();
    }
    next_arrow();
}

static void draw(void)
{
}

GAME(state, .play = {.enter = start, .update = update, .draw = draw});

static uint8_t point(void)
{
    return rules.waits_for_player && runtime.held ? 0 : state.arrow;
}

static bool hit_ten(void)
{
    return state.hits >= 10;
}

static bool hit_a_hundred(void)
{
    return state.hits >= 100;
}

static Bot bot;
static Trial trial;

static int make_fair(void **fixture)
{
    (void)fixture;
    rules = FAIR;
    bot = (Bot){.play = point, .first_goal = hit_ten, .endless = true};
    return 0;
}

static uint32_t verdict(void)
{
    fairness_try(&trial);
    return fairness_judge(&trial);
}

/* The check as a game's test runs it, apart and in silence. */
static bool check_passes(void)
{
    bool passed;
    if (process_split(&passed)) {
        close(STDOUT_FILENO);
        close(STDERR_FILENO);
        cmocka_set_test_filter("*");
        _exit(harness_run_fairness_check());
    }
    return passed;
}

TEST(a_fair_game_passes_the_same_way_twice)
{
    assert_int_equal(verdict(), 0);
    assert_true(check_passes());
    const Trial first = trial;
    verdict();
    for (size_t seed = 0; seed < FAIRNESS_SEEDS; seed++)
        assert_int_equal(trial.stand_in[seed].ticks, first.stand_in[seed].ticks);
}

TEST(the_stand_in_cannot_answer_within_its_lag_though_its_bot_can)
{
    rules.first_wait = rules.least_wait = 12;
    assert_true(verdict() & HARSH_START);
    for (size_t seed = 0; seed < FAIRNESS_SEEDS; seed++)
        assert_in_range(trial.stand_in[seed].score, 0, 9);
    Outcome unhindered = {0};
    begin_play(1);
    bot_play(1200, &unhindered);
    assert_int_equal(unhindered.score, 100);
}

TEST(a_shield_that_lasts_for_ever_is_found)
{
    rules.fire_shields = true;
    assert_true(verdict() & BLIND_LASTS);
}

TEST(points_for_holding_fire_are_found)
{
    rules.fire_scores = true;
    assert_int_equal(verdict(), BLIND_SCORES);
    assert_false(check_passes());
    bot.excused = BLIND_SCORES;
    assert_true(check_passes());
    bot = (Bot){.play = point};
    assert_true(check_passes());
}

TEST(a_goal_out_of_reach_is_found)
{
    bot.first_goal = hit_a_hundred;
    assert_int_equal(verdict(), GOAL_MISSED);
}

TEST(an_endless_game_that_never_gets_hard_is_found)
{
    rules.first_wait = rules.least_wait = 255;
    rules.lives = 10;
    bot.whole_runs = 3;
    assert_true(verdict() & NEVER_LOST);
    assert_int_equal(trial.stand_in[2].ticks, 10 * 60 * TICKS_PER_SECOND);
    assert_true(trial.stand_in[3].reached_goal && trial.stand_in[3].score == 10);
}

TEST(a_loss_that_outscores_a_win_is_found)
{
    bot.endless = false;
    rules.to_win = 45;
    assert_int_equal(verdict(), 0);
    rules.consolation = 45;
    assert_true(verdict() & LOSS_OUTSCORES_WIN);
}

TEST(a_game_of_turns_may_wait_for_ever_and_is_played_slowly_with_slips)
{
    rules.waits_for_player = true;
    rules.to_win = 200;
    rules.lives = 10;
    bot.endless = false;
    bot.takes_turns = true;
    assert_int_equal(verdict(), 0);
    assert_false(trial.blind[0][0].ended);
    uint32_t slips = 0;
    for (size_t seed = 0; seed < FAIRNESS_SEEDS; seed++) {
        assert_true(trial.stand_in[seed].won);
        assert_true(trial.stand_in[seed].ticks >= 200 * 15);
        slips += trial.stand_in[seed].ticks > 201 * 15;
    }
    assert_true(slips > 0);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_stand_in_cannot_answer_within_its_lag_though_its_bot_can,
                               make_fair),
        cmocka_unit_test_setup(a_fair_game_passes_the_same_way_twice, make_fair),
        cmocka_unit_test_setup(a_shield_that_lasts_for_ever_is_found, make_fair),
        cmocka_unit_test_setup(points_for_holding_fire_are_found, make_fair),
        cmocka_unit_test_setup(a_goal_out_of_reach_is_found, make_fair),
        cmocka_unit_test_setup(an_endless_game_that_never_gets_hard_is_found, make_fair),
        cmocka_unit_test_setup(a_loss_that_outscores_a_win_is_found, make_fair),
        cmocka_unit_test_setup(a_game_of_turns_may_wait_for_ever_and_is_played_slowly_with_slips,
                               make_fair),
    };
    harness_set_up(&GAME_SYMBOL, &bot, "/arrows", NULL, argc, argv);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
