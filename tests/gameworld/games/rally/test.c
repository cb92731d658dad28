#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "tests/gameworld/harness/harness.h"

enum { REACTION_TICKS = 15, LONGEST_MATCH = 60000 };

/* Meets the ball `offset` from the bat's middle, starting only when a person could. */
static uint8_t meet(int offset)
{
    int goal = MIDDLE_Y;
    if (state.match.ball.across < 0 &&
        state.match.ball.x <
            PLACE(BAT_FACE) + REACTION_TICKS * SPEED_SCALE * state.match.ball.across)
        goal = state.match.landing_y + (state.match.landing_y < MIDDLE_Y ? offset : -offset);
    /* Nobody is sure of the ball until it has zigzagged. */
    if (state.match.ball.zigzags)
        goal = MIDDLE_Y;
    const int y = pixel_of(state.match.bats[LEFT].y);
    if (state.saved.mode == MODE_BUTTON)
        return y > goal ? BUTTON_FIRE : 0;
    return y > goal + 1 ? BUTTON_UP : y < goal - 1 ? BUTTON_DOWN : 0;
}

enum { EXPERT_EYE = 30, AVERAGE_EYE = 11 };
static int eye = EXPERT_EYE;

/* A person misjudges by a few pixels, and by more for a faster ball. */
static int misjudgement(void)
{
    const int most = 1 + (state.match.speed + state.match.smashed * SMASH_SPEED) / eye;
    return noise(state.match.hits + 31 * state.match.bats[LEFT].points + state.match.landing_y) %
               (2 * most + 1) -
           most;
}

static uint8_t play_safe(void)
{
    return meet(misjudgement());
}

/* Angles the ball off a tip, or smashes it when it is already well placed. */
static uint8_t play_angles(void)
{
    const Ball *ball = &state.match.ball;
    const bool attacks = state.match.hits >= 2;
    const uint8_t stick = meet((attacks ? 2 : 5) + misjudgement());
    const bool due =
        ball->across < 0 && ball->x + 6 * SPEED_SCALE * ball->across < PLACE(-BAT_FACE);
    const bool placed = distance(pixel_of(bat_of(LEFT)->y), state.match.landing_y) <
                        SHORT_REACH + bat_of(LEFT)->growth;
    if (!attacks || !due || !placed)
        return stick;
    return stick | (state.saved.mode == MODE_STICK ? BUTTON_FIRE : BUTTON_RIGHT);
}

static bool won_a_match(void)
{
    return state.match.rival > 0;
}

static bool has_won(void)
{
    return game_was_won();
}

static bool in_a_long_rally(void)
{
    return state.match.rival >= 1 && state.match.prize_y && state.match.smashed &&
           !state.match.cheer && distance(ball_x(), 85) < 3;
}

static void open_match(uint8_t level, uint8_t mode, uint32_t seed)
{
    power_on();
    state.saved.rival = level;
    state.saved.mode = mode;
    press_start(seed);
}

static void send_ball(int x, int y, int across, int along)
{
    state.match.serve = 0;
    state.match.ball.x = (int16_t)x;
    state.match.ball.y = (int16_t)y;
    state.match.ball.across = (int8_t)across;
    state.match.ball.along = (int8_t)along;
}

TEST(seven_zones_angle_the_return_and_each_hit_quickens_it)
{
    int zones = 0, previous = -1000;
    for (int offset = -BAT_REACH; offset <= BAT_REACH; offset++) {
        begin_play(1);
        state.match.speed = 64;
        send_ball(PLACE(-BAT_FACE), PLACE(MIDDLE_Y + offset), -30, 0);
        hold(0, 1);
        assert_int_equal(state.match.speed, 64 + SPEED_PER_HIT);
        assert_true(state.match.ball.along >= previous - 2);
        zones += state.match.ball.along > previous + 8;
        previous = state.match.ball.along;
        if (!offset)
            assert_true(state.match.ball.along == 0 && state.match.ball.across > 64);
    }
    assert_int_equal(zones, 7);
    assert_in_range(100 * state.match.ball.along / state.match.ball.across, 160,
                    190); /* about tan 60 */
}

TEST(the_fastest_ball_never_passes_through_a_bat)
{
    for (int trial = 0; trial < 2000; trial++) {
        const int side = trial % 2 ? 1 : -1;
        open_match(0, MODE_STICK, 0);
        send_ball(side * (PLACE(BAT_FACE) - 1 - (int)test_random(2000)),
                  PLACE(MIDDLE_Y - 5 + (int)test_random(11)), side * FASTEST_BALL,
                  (int)test_random(81) - 40);
        hold(0, 4);
        assert_true(state.match.ball.across * side < 0);
    }
}

TEST(no_rally_between_still_bats_lasts_for_ever)
{
    for (uint32_t seed = 0; seed < 300; seed++) {
        open_match(seed % RIVAL_COUNT, MODE_STICK, seed);
        const Fine left = FINE(18 + (int)test_random(37));
        const Fine right = seed % 2 ? left : FINE(18 + (int)test_random(37));
        send_ball(0, left, -40, 0);
        for (int tick = 0; !state.match.cheer; tick++) {
            state.match.bats[LEFT].y = left;
            state.match.bats[RIGHT].y = right;
            hold(0, 1);
            assert_in_range(tick, 0, 3000);
        }
    }
}

/* Of twenty matches. */
static int wins_against(uint8_t level, uint8_t mode, uint8_t (*play)(void))
{
    int wins = 0;
    for (uint32_t seed = 0; seed < 20; seed++) {
        open_match(level, mode, seed);
        for (int tick = 0; in_play() && state.match.rival == level; tick++) {
            assert_true(tick < LONGEST_MATCH);
            hold(play(), 1);
        }
        power_cycle();
        wins += state.saved.beaten[level] != 0;
    }
    return wins;
}

TEST(attack_beats_every_opponent_and_only_returning_the_ball_does_not)
{
    eye = AVERAGE_EYE;
    for (uint8_t level = 0; level != RIVAL_COUNT; level++) {
        const int stick = wins_against(level, MODE_STICK, play_angles),
                  button = wins_against(level, MODE_BUTTON, play_angles),
                  safe = wins_against(level, MODE_STICK, play_safe);
        print_message("%s: %d wins in 20 by attack, %d with one button, %d by returning\n",
                      NAMES[level], stick, button, safe);
        assert_true(stick >= 7 && button >= 7);
        if (level == 0)
            assert_in_range(safe, 18, 20);
        if (level >= 2)
            assert_in_range(safe, 0, 6);
    }
}

/* The ball's speed after it meets the bat `offset` from its middle, this long after fire. */
static int return_after_swing(int ticks, int offset)
{
    begin_play(1);
    state.match.serve = UINT8_MAX;
    hold(BUTTON_FIRE, ticks);
    send_ball(PLACE(-BAT_FACE), PLACE(MIDDLE_Y + offset), -30, 0);
    hold(0, 1);
    return state.match.ball.across;
}

TEST(a_timed_swing_smashes_but_shortens_the_bat)
{
    const int plain = return_after_swing(0, 0);
    assert_true(return_after_swing(5, 0) > plain + SMASH_SPEED);
    assert_int_equal(return_after_swing(SWING_TICKS - 5, 0), plain);
    assert_true(return_after_swing(0, BAT_REACH) > 0);
    assert_true(return_after_swing(5, BAT_REACH) < 0);
}

TEST(a_shot_through_the_star_shrinks_the_other_bat_until_the_point_ends)
{
    for (int way = -1; way <= 1; way += 2) {
        begin_play(1);
        state.match.prize_y = 20;
        state.match.prize = STAR;
        send_ball(PLACE(-way * 10), PLACE(20), way * FASTEST_BALL, 0);
        hold(0, 6);
        assert_true(reach_of(bat_of(way > 0)) == SHORT_REACH &&
                    reach_of(bat_of(way < 0)) == BAT_REACH);
        hold(0, 20 + CHEER_TICKS);
        assert_false(bat_of(way > 0)->growth);
    }
}

TEST(the_third_opponent_goes_to_where_the_ball_will_bounce)
{
    for (uint8_t level = 1; level <= 2; level++) {
        open_match(level, MODE_STICK, 1);
        send_ball(0, PLACE(28), 0, 0);
        strike(LEFT, -6);
        state.match.aim = 0;
        assert_true(state.match.landing_y > MIDDLE_Y);
        hold(0, 15);
        assert_int_equal(pixel_of(bat_of(RIGHT)->y) > MIDDLE_Y, level == 2);
    }
}

TEST(a_word_tells_a_smash_from_an_early_swing)
{
    return_after_swing(0, 0);
    assert_false(state.match.shouting);
    return_after_swing(5, 0);
    assert_true(state.match.shouting && state.match.shout == SHOUT_SMASH);
    return_after_swing(SWING_TICKS - 5, 0);
    assert_true(state.match.shouting && state.match.shout == SHOUT_EARLY);
    hold(0, 8);
    take_picture("early");
}

TEST(the_last_two_opponents_dig_in_when_two_points_behind)
{
    for (int level = 0; level != RIVAL_COUNT; level++) {
        open_match(level, MODE_STICK, 1);
        bat_of(RIGHT)->y = FINE(20);
        bat_of(LEFT)->points = 1;
        const int speed = right_speed();
        bat_of(LEFT)->points = 2;
        assert_int_equal(right_speed() > speed, level >= 2);
    }
}

TEST(a_win_to_nil_earns_a_star_that_a_narrower_win_does_not_take_away)
{
    power_on();
    for (int match = 0; match < 3; match++) {
        press_start(1);
        bat_of(LEFT)->points = WINNING_POINTS - 1;
        bat_of(RIGHT)->points = match != 1;
        send_ball(PLACE(OUT - 1), PLACE(20), 60, 0);
        hold(0, 1 + CHEER_TICKS);
        power_cycle();
        assert_int_equal(state.saved.beaten[0], match ? BEATEN | WHITEWASHED : BEATEN);
    }
    take_picture("star");
}

TEST(the_next_point_starts_within_a_second_and_a_quarter)
{
    begin_play(1);
    send_ball(PLACE(OUT - 1), PLACE(20), 60, 0);
    hold(0, TICKS_PER_SECOND * 5 / 4);
    assert_true(state.match.ball.across < 0);
}

TEST(whoever_concedes_serves_and_the_lead_sets_the_pace)
{
    begin_play(1);
    const uint8_t level_speed = state.match.speed;
    send_ball(PLACE(OUT - 1), PLACE(20), 60, 0);
    hold(0, 1 + CHEER_TICKS);
    assert_int_equal(state.match.bats[LEFT].points, 1);
    assert_true(state.match.speed > level_speed);
    hold(0, SERVE_TICKS - 1);
    assert_int_equal(state.match.ball.x, PLACE(BAT_FACE));
    hold(0, 1);
    assert_true(state.match.ball.across < 0);
    for (int lost = 1; lost <= WINNING_POINTS; lost++) {
        assert_true(lost < 3 || state.match.speed < level_speed);
        send_ball(PLACE(1 - OUT), PLACE(20), -60, 0);
        hold(0, 1 + CHEER_TICKS);
    }
    assert_false(in_play() || game_was_won());
}

TEST(settings_are_saved_and_two_players_share_the_controls)
{
    power_on();
    tap(BUTTON_RIGHT);
    tap(BUTTON_UP);
    tap(BUTTON_UP);
    power_cycle();
    assert_int_equal(state.saved.rival, 1);

    press_start(1);
    hold(BUTTON_LEFT, 30);
    assert_true(pixel_of(state.match.bats[LEFT].y) == 18 &&
                pixel_of(state.match.bats[RIGHT].y) == 54);
    hold(BUTTON_FIRE, 40);
    assert_true(pixel_of(state.match.bats[LEFT].y) == 54 &&
                pixel_of(state.match.bats[RIGHT].y) == 18);
    hold(0, 8000);
    assert_true(game_was_won());
    assert_int_equal(best_score(), 0);
}

static void win_prize(uint8_t prize)
{
    begin_play(1);
    state.match.prize = prize;
    state.match.prize_y = 20;
    send_ball(PLACE(-10), PLACE(20), FASTEST_BALL, 0);
    hold(0, 6);
}

static bool returns_from(int offset)
{
    send_ball(PLACE(-BAT_FACE), PLACE(MIDDLE_Y + offset), -30, 0);
    hold(0, 1);
    return state.match.ball.across > 0;
}

TEST(a_mushroom_lasts_six_returns_and_a_shield_saves_one_miss)
{
    win_prize(MUSHROOM);
    assert_true(returns_from(BAT_REACH + 2 * SIZE_STEP));
    for (int hit = 1; hit < 2 * SIZE_STEP; hit++)
        assert_true(returns_from(0));
    assert_false(returns_from(BAT_REACH + 1));
    win_prize(SHIELD);
    take_picture("shield");
    assert_true(returns_from(0));
    assert_true(returns_from(20));
    assert_false(returns_from(20));
}

TEST(only_octo_blows_a_bubble_and_only_volt_zigzags)
{
    for (uint8_t level = 0; level != RIVAL_COUNT; level++) {
        open_match(level, MODE_STICK, 1);
        send_ball(0, PLACE(20), 0, 0);
        strike(RIGHT, 3);
        state.match.ball.curve = 0;
        assert_int_equal(has_bubble(), level == 2);
        while (ball_x() > NET_X + 8)
            hold(0, 1);
        assert_int_equal(state.match.ball.along < 0, level == 3);
    }
}

TEST(a_long_rally_wears_the_bat_down)
{
    begin_play(1);
    for (int hit = 0; hit < WEAR_AFTER_HITS; hit++)
        assert_true(returns_from(BAT_REACH));
    for (int hit = 0; hit < 2 * MOST_WEAR; hit++)
        assert_true(returns_from(0));
    assert_true(state.match.shouting && state.match.shout == SHOUT_TIRING);
    assert_int_equal(reach_of(bat_of(LEFT)), BAT_REACH - MOST_WEAR);
}

TEST(a_smash_breaks_through_a_shield)
{
    for (int smashed = 0; smashed < 2; smashed++) {
        begin_play(1);
        bat_of(RIGHT)->shielded = true;
        state.match.smashed = smashed;
        send_ball(PLACE(BAT_FACE - 1), PLACE(15), 60, 0);
        hold(0, 15);
        assert_int_equal(bat_of(LEFT)->points, smashed);
        assert_false(bat_of(RIGHT)->shielded);
    }
}

static const Bot BOT = {.play = play_angles,
                        .finished = has_won,
                        .first_goal = won_a_match,
                        .showcase = in_a_long_rally};

GAME_TESTS(BOT, cmocka_unit_test(seven_zones_angle_the_return_and_each_hit_quickens_it),
           cmocka_unit_test(the_fastest_ball_never_passes_through_a_bat),
           cmocka_unit_test(no_rally_between_still_bats_lasts_for_ever),
           cmocka_unit_test(attack_beats_every_opponent_and_only_returning_the_ball_does_not),
           cmocka_unit_test(a_timed_swing_smashes_but_shortens_the_bat),
           cmocka_unit_test(a_shot_through_the_star_shrinks_the_other_bat_until_the_point_ends),
           cmocka_unit_test(the_third_opponent_goes_to_where_the_ball_will_bounce),
           cmocka_unit_test(a_word_tells_a_smash_from_an_early_swing),
           cmocka_unit_test(the_last_two_opponents_dig_in_when_two_points_behind),
           cmocka_unit_test(a_win_to_nil_earns_a_star_that_a_narrower_win_does_not_take_away),
           cmocka_unit_test(the_next_point_starts_within_a_second_and_a_quarter),
           cmocka_unit_test(whoever_concedes_serves_and_the_lead_sets_the_pace),
           cmocka_unit_test(settings_are_saved_and_two_players_share_the_controls),
           cmocka_unit_test(a_mushroom_lasts_six_returns_and_a_shield_saves_one_miss),
           cmocka_unit_test(only_octo_blows_a_bubble_and_only_volt_zigzags),
           cmocka_unit_test(a_long_rally_wears_the_bat_down),
           cmocka_unit_test(a_smash_breaks_through_a_shield))
