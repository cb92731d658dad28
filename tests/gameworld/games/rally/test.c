#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "tests/gameworld/harness/harness.h"

enum { REACTION_TICKS = 15, LONGEST_MATCH = 60000 };

static int landing_row(void)
{
    const int top = PLACE(COURT_Y + BALL_RADIUS);
    const int span = PLACE(COURT_END_Y - BALL_RADIUS) - top;
    const int travel = (state.match.x + PLACE(BAT_FACE)) * state.match.along / -state.match.across;
    const int y = (state.match.y - top + travel + 20 * span) % (2 * span);
    return (top + (y > span ? 2 * span - y : y)) / 256;
}

/* Meets the ball `offset` from the bat's middle, starting only when a person could. */
static uint8_t meet(int offset)
{
    int goal = MIDDLE_Y;
    if (state.match.across < 0 &&
        state.match.x < PLACE(BAT_FACE) + REACTION_TICKS * SPEED_SCALE * state.match.across)
        goal = landing_row() + (landing_row() < MIDDLE_Y ? offset : -offset);
    const int y = pixel(state.match.bats[LEFT].y);
    if (state.saved.mode == MODE_BUTTON)
        return y > goal ? BUTTON_FIRE : 0;
    return y > goal + 1 ? BUTTON_UP : y < goal - 1 ? BUTTON_DOWN : 0;
}

static uint8_t play_angles(void)
{
    /* A person misjudges by a few pixels. */
    const int error = noise(state.match.hits + 31 * state.match.bats[LEFT].points +
                            7 * state.match.bats[RIGHT].points) %
                          7 -
                      3;
    return meet((state.match.hits / 2 % 3 ? 6 : -6) + error);
}

static uint8_t choose_hardest(void)
{
    return state.saved.rival == RIVAL_COUNT - 1 ? BUTTON_FIRE : BUTTON_LEFT;
}

static bool has_won(void)
{
    return game_was_won();
}

static bool in_a_long_rally(void)
{
    return state.match.hits >= 8 && state.match.along && !state.match.cheer &&
           distance(ball_x(), 85) < 3;
}

static void begin_match(uint8_t level, uint8_t mode, uint32_t seed)
{
    power_on();
    state.saved.rival = level;
    state.saved.mode = mode;
    press_start(seed);
}

static void send_ball(int x, int y, int across, int along)
{
    state.match.serve = 0;
    state.match.x = (int16_t)x;
    state.match.y = (int16_t)y;
    state.match.across = (int8_t)across;
    state.match.along = (int8_t)along;
}

TEST(seven_zones_angle_the_return_and_each_hit_quickens_it)
{
    int zones = 0, previous = -1000;
    for (int offset = -BAT_REACH; offset <= BAT_REACH; offset++) {
        begin_play(1);
        state.match.speed = 100;
        send_ball(PLACE(-BAT_FACE), PLACE(MIDDLE_Y + offset), -30, 0);
        hold(0, 1);
        assert_int_equal(state.match.speed, 100 + SPEED_PER_HIT);
        assert_true(state.match.along >= previous - 2);
        zones += state.match.along > previous + 10;
        previous = state.match.along;
        if (!offset)
            assert_true(state.match.along == 0 && state.match.across > 100);
    }
    assert_int_equal(zones, 7);
    assert_in_range(100 * state.match.along / state.match.across, 160, 190); /* about tan 60 */
}

TEST(the_fastest_ball_never_passes_through_a_bat)
{
    for (int trial = 0; trial < 2000; trial++) {
        const int side = trial % 2 ? 1 : -1;
        begin_match(0, MODE_STICK, 0);
        send_ball(side * (PLACE(BAT_FACE) - 1 - (int)test_random(2000)),
                  PLACE(MIDDLE_Y - 5 + (int)test_random(11)), side * FASTEST_BALL,
                  (int)test_random(81) - 40);
        hold(0, 4);
        assert_true(state.match.across * side < 0);
    }
}

TEST(no_rally_between_still_bats_lasts_for_ever)
{
    for (uint32_t seed = 0; seed < 300; seed++) {
        begin_match(seed % RIVAL_COUNT, MODE_STICK, seed);
        const int16_t left = PLACE(18 + (int)test_random(37));
        const int16_t right = seed % 2 ? left : PLACE(18 + (int)test_random(37));
        send_ball(0, left, -40, 0);
        for (int tick = 0; !state.match.cheer; tick++) {
            state.match.bats[LEFT].y = left;
            state.match.bats[RIGHT].y = right;
            hold(0, 1);
            assert_in_range(tick, 0, 3000);
        }
    }
}

TEST(angled_shots_beat_every_opponent_with_stick_or_button)
{
    for (uint8_t level = 0; level != RIVAL_COUNT; level++) {
        for (uint32_t seed = 0; seed < 10; seed++) {
            begin_match(level, seed % 2 ? MODE_BUTTON : MODE_STICK, seed);
            autoplay(play_angles, LONGEST_MATCH);

            assert_true(game_was_won());
            assert_int_equal(state.match.bats[LEFT].points, WINNING_POINTS);
        }
        power_cycle();
        assert_true(state.saved.beaten[level]);
    }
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
    assert_int_equal(state.match.x, PLACE(BAT_FACE));
    hold(0, 1);
    assert_true(state.match.across < 0);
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
    assert_true(pixel(state.match.bats[LEFT].y) == 18 && pixel(state.match.bats[RIGHT].y) == 54);
    hold(BUTTON_FIRE, 40);
    assert_true(pixel(state.match.bats[LEFT].y) == 54 && pixel(state.match.bats[RIGHT].y) == 18);
    hold(0, 8000);
    assert_true(game_was_won());
    assert_int_equal(best_score(), 0);
}

static const Bot BOT = {
    .play = play_angles, .finished = has_won, .title = choose_hardest, .showcase = in_a_long_rally};

GAME_TESTS(BOT, cmocka_unit_test(seven_zones_angle_the_return_and_each_hit_quickens_it),
           cmocka_unit_test(the_fastest_ball_never_passes_through_a_bat),
           cmocka_unit_test(no_rally_between_still_bats_lasts_for_ever),
           cmocka_unit_test(angled_shots_beat_every_opponent_with_stick_or_button),
           cmocka_unit_test(whoever_concedes_serves_and_the_lead_sets_the_pace),
           cmocka_unit_test(settings_are_saved_and_two_players_share_the_controls))
