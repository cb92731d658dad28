#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "tests/gameworld/harness/harness.h"

static Bike *const player = &state.race.player;

/* The rival's way of riding, and a swerve to pass it. */
static uint8_t race_well(void)
{
    uint8_t buttons = racing_line(player);
    const Bike *rival = &state.race.rival;
    const uint8_t next = piece_at(piece_number(player->x + 32));
    if (buttons == BUTTON_FIRE && !COVERED_LANES[next] && (uint16_t)(rival->x - player->x) < 20 &&
        rival->lane_y == player->lane_y)
        buttons |= player->lane_y ? BUTTON_UP : BUTTON_DOWN;
    return buttons | racing_lean(player);
}

static uint8_t never_lean(void)
{
    return racing_line(player);
}

static void line_up(uint8_t track)
{
    power_on();
    state.first_track = state.saved.furthest = track;
    press_start(1);
    hold(0, LIGHTS_TICKS);
}

static void approach(uint8_t track, uint8_t piece, uint8_t lane, uint8_t speed)
{
    line_up(track);
    uint8_t number = 0;
    while (piece_at(number) != piece)
        number++;
    player->x = (uint16_t)(number * PIECE - 2);
    player->lane_y = lane * LANE;
    player->speed = speed;
}

static void finish(uint8_t (*rider)(void))
{
    while (in_play() && !state.race.podium)
        hold(rider(), 1);
}

static int jump_length(uint8_t speed, int8_t tilt, uint8_t in_flight)
{
    approach(1, KICKER, 0, speed);
    player->tilt = tilt;
    const int from = player->x;
    while (!player->flying)
        hold(BUTTON_FIRE, 1);
    while (player->flying)
        hold(in_flight, 1);
    return player->x - from;
}

TEST(speed_a_wheelie_and_a_low_nose_each_lengthen_a_jump)
{
    const int best = jump_length(TOP_SPEED, 20, 0);
    assert_int_equal(state.lives, LIVES);
    assert_true(best > jump_length(JOLT_SPEED, 20, 0) + 20);
    assert_true(best > jump_length(TOP_SPEED, 0, 0) + 20);
    assert_true(best > jump_length(TOP_SPEED, 50, 0) + 10);
}

TEST(steep_landings_and_long_wheelies_crash)
{
    jump_length(TOP_SPEED, 20, BUTTON_LEFT);
    assert_int_equal(state.lives, LIVES - 1);
    jump_length(TOP_SPEED, 20, BUTTON_RIGHT);
    assert_int_equal(state.lives, LIVES - 1);
    line_up(0);
    hold(BUTTON_FIRE | BUTTON_LEFT, 30);
    assert_int_equal(state.lives, LIVES);
    hold(BUTTON_FIRE | BUTTON_LEFT, 60);
    assert_int_equal(state.lives, LIVES - 1);
    assert_int_equal(player->speed, 0);
}

TEST(a_hole_costs_one_life_oil_slows_and_a_heart_restores)
{
    approach(1, FIRST_HOLE, 0, TOP_SPEED);
    hold(BUTTON_FIRE, CRASH_TICKS + 30);
    assert_int_equal(state.lives, LIVES - 1);
    approach(1, FIRST_HOLE, 2, TOP_SPEED);
    hold(BUTTON_FIRE, 30);
    assert_int_equal(state.lives, LIVES);
    approach(0, FIRST_OIL, 0, TOP_SPEED);
    hold(BUTTON_FIRE, 15);
    assert_int_equal(player->speed, OIL_SPEED);
    approach(3, SPARE_LIFE, 1, TOP_SPEED);
    hold(BUTTON_FIRE, 20);
    assert_int_equal(state.lives, LIVES + 1);
}

TEST(running_out_of_time_ends_the_game)
{
    line_up(0);
    hold(0, state.race.time_left * TENTH_TICKS - TENTH_TICKS);
    assert_true(in_play());
    hold(0, TENTH_TICKS);
    assert_false(in_play());
}

TEST(only_a_better_time_replaces_the_saved_one)
{
    line_up(0);
    finish(race_well);
    const uint16_t best = state.race.time;
    power_cycle();
    assert_int_equal(state.track, 1);
    tap(BUTTON_LEFT);
    press_start(1);
    finish(never_lean);
    assert_true(state.race.time > best);
    assert_int_equal(word_get(state.saved.times[0]), best);
}

TEST(every_track_can_be_won_without_a_crash_in_the_shortest_limit)
{
    for (int track = 0; track < TRACKS_LEVELS; track++) {
        line_up((uint8_t)track);
        state.piece_tenths = LEAST_PIECE_TENTHS;
        begin_race();
        while (!state.race.podium) {
            hold(race_well(), 1);
            assert_true(in_play());
            if (player->crash)
                fail_msg("crashed on track %d in piece %d", track + 1, piece_number(player->x));
        }
        assert_true(state.race.won);
    }
}

static bool on_the_tightest_lap(void)
{
    return state.piece_tenths == LEAST_PIECE_TENTHS && state.track == 1;
}

static bool over_a_ditch(void)
{
    return state.track == 5 && player->height > 22 * UNIT;
}

TEST(a_wreck_never_comes_to_rest_in_a_hole)
{
    for (int before = 0; before < PIECE / 2; before++) {
        approach(1, FIRST_HOLE, 0, TOP_SPEED);
        player->x = (uint16_t)(player->x + HAZARD_X - before);
        crash(player);
        hold(0, 3 * CRASH_TICKS);
        assert_int_equal(state.lives, LIVES - 1);
    }
}

static const Bot BOT = {
    .play = race_well, .finished = on_the_tightest_lap, .showcase = over_a_ditch};

GAME_TESTS(BOT, cmocka_unit_test(speed_a_wheelie_and_a_low_nose_each_lengthen_a_jump),
           cmocka_unit_test(steep_landings_and_long_wheelies_crash),
           cmocka_unit_test(a_hole_costs_one_life_oil_slows_and_a_heart_restores),
           cmocka_unit_test(running_out_of_time_ends_the_game),
           cmocka_unit_test(only_a_better_time_replaces_the_saved_one),
           cmocka_unit_test(every_track_can_be_won_without_a_crash_in_the_shortest_limit),
           cmocka_unit_test(a_wreck_never_comes_to_rest_in_a_hole))
