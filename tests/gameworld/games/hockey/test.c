#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "tests/gameworld/harness/harness.h"

static Side *const home = &state.play.sides[HOME], *const away = &state.play.sides[AWAY];
static Body *const puck = &state.play.puck;

/* Carries the puck down a wing, winding up, and cuts in to shoot at the far post. */
static uint8_t wing_play(void)
{
    const int x = pixel(home->skater.x), y = pixel(home->skater.y);
    if (state.carrier != HOME)
        return steer(&home->skater, pixel(puck->x), pixel(puck->y));
    const int wing = y < MIDDLE_Y ? -1 : 1, to_goal = SCREEN_WIDTH - GOAL_LINE - x;
    if (to_goal > wing * (y - MIDDLE_Y) + 9)
        return steer(&home->skater, x + 8, MIDDLE_Y + wing * 18) | BUTTON_FIRE;
    const uint8_t inwards = BUTTON_RIGHT | (wing < 0 ? BUTTON_DOWN : BUTTON_UP);
    return home->facing == heading_of(inwards) && home->charge ? inwards : inwards | BUTTON_FIRE;
}

/* Makes for the side of the goal that the keeper has left open, and shoots from close in. */
static uint8_t plain_play(void)
{
    if (state.carrier != HOME)
        return steer(&home->skater, pixel(puck->x) + puck->x.speed / 32,
                     pixel(puck->y) + puck->y.speed / 32);
    const int x = pixel(home->skater.x), open = pixel(away->keeper) < MIDDLE_Y ? 7 : -7;
    if (x > 85 && home->charge)
        return BUTTON_RIGHT;
    return steer(&home->skater, x + 14, MIDDLE_Y + open) | BUTTON_FIRE;
}

/* Someone who looks up only every 10 to 20 ticks. */
static uint8_t slow_play(void)
{
    static uint8_t buttons, wait;
    if (!wait--) {
        wait = 9 + test_random(11);
        buttons = plain_play();
    }
    return buttons;
}

static bool won_the_cup(void)
{
    return game_was_won();
}

static bool shooting_at_the_yetis(void)
{
    return state.team == TEAMS - 1 && state.goals[HOME] > 3 && home->charge > 20;
}

static void face_off(uint8_t team)
{
    begin_play(1);
    state.team = team;
    hold(0, FACE_OFF_TICKS);
    assert_int_equal(state.phase, PLAYING);
    puck->y.speed = 0;
}

static void place(Body *body, int x, int y, int speed_x)
{
    *body = (Body){{x << 8, speed_x}, {y << 8, 0}};
}

static void score_against(uint8_t side)
{
    place(puck, side == HOME ? 9 : 118, MIDDLE_Y + 8, side == HOME ? -700 : 700);
    hold(0, 1 + CELEBRATION_TICKS + FACE_OFF_TICKS);
}

static int shot_speed(uint32_t wind_up)
{
    face_off(0);
    place(&home->skater, 20, 20, 0);
    place(puck, 26, 20, 0);
    hold(BUTTON_FIRE, wind_up);
    assert_int_equal(state.carrier, HOME);
    hold(0, 1);
    assert_int_equal(state.carrier, NOBODY);
    assert_int_equal(puck->y.speed, 0);
    return puck->x.speed;
}

TEST(a_longer_wind_up_makes_a_faster_shot_up_to_a_limit)
{
    assert_true(shot_speed(1) > 400);
    assert_true(shot_speed(FULL_CHARGE) > shot_speed(1) * 3 / 2);
    assert_int_equal(shot_speed(FULL_CHARGE + 10), shot_speed(FULL_CHARGE));
}

TEST(a_skater_glides_to_a_stop_and_the_keeper_follows_the_stick)
{
    face_off(0);
    hold(BUTTON_UP, 10);
    const uint8_t released_at = pixel(home->skater.y);
    assert_true(pixel(home->keeper) < MIDDLE_Y - 4);
    hold(0, 55);
    assert_true(pixel(home->skater.y) < released_at - 4);
    assert_int_equal(home->skater.y.speed, 0);
}

TEST(a_touch_takes_the_puck_from_the_opponent)
{
    face_off(0);
    place(&away->skater, 70, MIDDLE_Y, 0);
    hold(0, GUARD_TICKS + 1);
    assert_int_equal(state.carrier, AWAY);
    place(&home->skater, pixel(puck->x) - STICK_LENGTH, pixel(puck->y), 0);
    hold(0, 1);
    assert_int_equal(state.carrier, HOME);
}

TEST(the_keeper_stops_the_hardest_shot_and_a_carried_puck_does_not_score)
{
    for (int x = 100; x < 105; x++) {
        const int speed = shot_speed(FULL_CHARGE);
        face_off(0);
        place(puck, x, MIDDLE_Y, speed);
        hold(0, 10);
        assert_int_equal(state.goals[HOME], 0);
        assert_true(puck->x.speed <= 0);
    }
    face_off(0);
    state.carrier = HOME;
    place(puck, 121, MIDDLE_Y + 8, 0);
    assert_false(slide_puck());
}

TEST(a_puck_at_rest_can_be_fetched_from_anywhere_along_the_boards)
{
    for (int y = MIDDLE_Y - PUCK_REACH_Y; y < MIDDLE_Y + PUCK_REACH_Y; y++) {
        face_off(0);
        place(puck, SCREEN_WIDTH - GOAL_LINE - 1, y, 0);
        for (int tick = 0; state.carrier != HOME; tick++) {
            place(&away->skater, 20, 20, 0);
            hold(wing_play(), 1);
            assert_true(tick < 600);
        }
    }
}

TEST(ten_goals_climb_the_ladder_which_is_saved)
{
    face_off(0);
    score_against(HOME);
    for (int goal = 0; goal < GOALS_TO_WIN; goal++) {
        assert_int_equal(state.team, 0);
        score_against(AWAY);
    }
    assert_int_equal(score(), 19 * GOAL_POINTS);
    power_cycle();
    assert_int_equal(state.team, 1);
    tap(BUTTON_RIGHT);
    assert_int_equal(state.team, 1);
    tap(BUTTON_LEFT);
    assert_int_equal(state.team, 0);
}

TEST(ten_goals_against_end_the_game)
{
    face_off(0);
    for (int goal = 0; goal < GOALS_TO_WIN; goal++)
        score_against(HOME);
    assert_false(in_play());
    assert_false(game_was_won());
}

/* Goals for less goals against, over ten matches. */
static int slow_players_margin(uint8_t team)
{
    int margin = 0;
    for (int match = 0; match < 10; match++) {
        face_off(team);
        for (int tick = 0; state.goals[HOME] < GOALS_TO_WIN && state.goals[AWAY] < GOALS_TO_WIN;
             tick++) {
            hold(slow_play(), 1);
            assert_true(tick < 60000);
        }
        margin += state.goals[HOME] - state.goals[AWAY];
    }
    return margin;
}

TEST(a_slow_player_beats_the_first_team_and_loses_to_the_last)
{
    assert_true(slow_players_margin(0) > 40);
    assert_true(slow_players_margin(TEAMS - 1) < -20);
}

TEST(skaters_bounce_apart_before_their_bodies_overlap)
{
    face_off(TEAMS - 1);
    for (int tick = 0; tick < 3000; tick++) {
        hold(steer(&home->skater, pixel(away->skater.x), pixel(away->skater.y)), 1);
        assert_false(
            is_near(&home->skater, pixel(away->skater.x), pixel(away->skater.y), BODY_WIDTH / 2));
    }
}

TEST(a_keeper_left_alone_drifts_towards_the_puck)
{
    face_off(0);
    place(puck, MIDDLE_X, MIDDLE_Y + 20, 0);
    hold(0, 20);
    assert_in_range(pixel(home->keeper), MIDDLE_Y + 2, MIDDLE_Y + 4);
}

static const Bot BOT = {
    .play = wing_play, .finished = won_the_cup, .showcase = shooting_at_the_yetis, .whole_runs = 5};

GAME_TESTS(BOT, cmocka_unit_test(a_longer_wind_up_makes_a_faster_shot_up_to_a_limit),
           cmocka_unit_test(a_skater_glides_to_a_stop_and_the_keeper_follows_the_stick),
           cmocka_unit_test(a_touch_takes_the_puck_from_the_opponent),
           cmocka_unit_test(the_keeper_stops_the_hardest_shot_and_a_carried_puck_does_not_score),
           cmocka_unit_test(a_puck_at_rest_can_be_fetched_from_anywhere_along_the_boards),
           cmocka_unit_test(ten_goals_climb_the_ladder_which_is_saved),
           cmocka_unit_test(ten_goals_against_end_the_game),
           cmocka_unit_test(a_slow_player_beats_the_first_team_and_loses_to_the_last),
           cmocka_unit_test(skaters_bounce_apart_before_their_bodies_overlap),
           cmocka_unit_test(a_keeper_left_alone_drifts_towards_the_puck))
