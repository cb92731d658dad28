#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "tests/gameworld/harness/gesture.h"

static Bike *const player = &state.race.player;

/* The rival's way of riding, a swerve to pass it, and turbo in bursts with some kept for a leap. */
static uint8_t race_well(void)
{
    uint8_t buttons = racing_line(player);
    const Bike *rival = &state.race.rival;
    const uint8_t number = piece_number(player->x);
    if (!buttons && !COVERED_LANES[piece_at(piece_number(player->x + 32))] &&
        !COVERED_LANES[piece_at(number + 2)] && (uint16_t)(rival->x - player->x) < 24 &&
        rival->lane_y == player->lane_y)
        buttons = player->lane_y ? BUTTON_UP : BUTTON_DOWN;
    const bool leap_is_near =
        piece_at(number + 3) == ALL_SPIKES || piece_at(number + 4) == ALL_SPIKES;
    const int limit = needs_turbo(player) ? BOILING - 6
                      : leap_is_near      ? HOT - 30
                      : held(BUTTON_FIRE) ? HOT
                                          : HOT - 30;
    const bool in_slalom = COVERED_LANES[piece_at(number + 1)] &&
                           (COVERED_LANES[piece_at(number)] || COVERED_LANES[piece_at(number + 2)]);
    if (!player->flying && !player->crash && !in_slalom && state.race.heat < limit)
        buttons |= BUTTON_FIRE;
    return buttons | racing_lean(player);
}

static uint8_t never_lean(void)
{
    return race_well() & (BUTTON_FIRE | BUTTON_UP | BUTTON_DOWN);
}

static uint8_t hold_fire(void)
{
    return BUTTON_FIRE;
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
    player->speed = player->top_speed = speed;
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
        hold(speed == TURBO_SPEED ? BUTTON_FIRE : 0, 1);
    while (player->flying)
        hold(in_flight, 1);
    return player->x - from;
}

TEST(speed_a_wheelie_and_a_low_nose_each_lengthen_a_jump)
{
    const int best = jump_length(TURBO_SPEED, 16, 0);
    assert_false(player->crash);
    assert_true(best > jump_length(CRUISE_SPEED, 16, 0) + 20);
    assert_true(best > jump_length(TURBO_SPEED, 0, 0) + 20);
    assert_true(best > jump_length(TURBO_SPEED, 40, 0) + 10);
}

TEST(steep_landings_and_long_wheelies_crash)
{
    jump_length(TURBO_SPEED, 20, BUTTON_LEFT);
    assert_true(player->crash);
    jump_length(TURBO_SPEED, 20, BUTTON_RIGHT);
    assert_true(player->crash);
    line_up(0);
    hold(BUTTON_LEFT, 30);
    assert_false(player->crash);
    hold(BUTTON_LEFT, 20);
    assert_true(player->crash);
}

TEST(only_a_level_landing_scores_and_cools_the_engine)
{
    jump_length(TURBO_SPEED, 16, 0);
    assert_int_equal(score(), 0);
    state.race.heat = HOT;
    player->tilt = LEVEL - 1;
    land(player);
    assert_int_equal(score(), LANDING_POINTS);
    assert_int_equal(state.race.heat, HOT - LANDING_COOLS);
}

TEST(spikes_crash_oil_slows_and_a_heart_gives_a_life)
{
    approach(1, FIRST_SPIKES, 0, TURBO_SPEED);
    hold(BUTTON_FIRE, 15);
    assert_true(player->crash);
    approach(1, FIRST_SPIKES, 2, TURBO_SPEED);
    hold(BUTTON_FIRE, 15);
    assert_false(player->crash);
    approach(0, FIRST_OIL, 0, TURBO_SPEED);
    hold(BUTTON_FIRE, 15);
    assert_int_equal(player->speed, OIL_SPEED);
    approach(3, SPARE_LIFE, 1, TURBO_SPEED);
    hold(BUTTON_FIRE, 20);
    assert_int_equal(state.lives, LIVES + 1);
}

TEST(holding_fire_boils_the_engine_and_loses_track_one_three_times)
{
    line_up(0);
    hold(BUTTON_FIRE, BOILING);
    assert_true(state.race.stalled);
    autoplay(hold_fire, 9000);
    assert_false(in_play());
    assert_int_equal(state.track, 0);
    assert_int_equal(state.lives, 0);
}

TEST(the_sky_behind_a_jump_is_black)
{
    approach(1, FIRST_OIL, 0, TURBO_SPEED);
    state.race.rival.x = 0;
    Frame ground;
    player->lane_y = LAST_LANE_Y;
    take_frame(&ground);
    for (int x = PLAYER_X - 4; x < SCREEN_WIDTH / 2; x++)
        assert_int_equal(ground.pages[1][x], 0);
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
    state.race.time = 100;
    finish(race_well);
    assert_true(state.race.won && state.race.time > best);
    assert_int_equal(word_get(state.saved.times[0]), best);
}

TEST(every_track_can_be_won_without_a_crash)
{
    for (uint8_t track = 0; track < TRACKS_LEVELS; track++) {
        line_up(track);
        while (!state.race.podium) {
            hold(race_well(), 1);
            assert_false(player->crash);
        }
        assert_true(state.race.won);
    }
}

TEST(the_first_track_can_be_won_without_leaning_but_not_the_last)
{
    line_up(0);
    finish(never_lean);
    assert_true(state.race.won);
    line_up(TRACKS_LEVELS - 1);
    finish(never_lean);
    assert_false(state.race.won);
}

TEST(pausing_does_not_change_the_lane)
{
    line_up(0);
    pause_clumsily(BUTTON_UP, LONGEST_LEAD, true);
    hold(0, 20);
    assert_int_equal(player->lane_y, 2 * LANE);
}

static bool is_champion(void)
{
    return game_was_won();
}

static bool won_a_race(void)
{
    return state.track > 0;
}

static bool leaps_the_spikes(void)
{
    return state.track == 5 && player->height > 22 * UNIT;
}

TEST(a_wreck_never_comes_to_rest_on_spikes)
{
    for (int before = 0; before < PIECE / 2; before++) {
        approach(1, FIRST_SPIKES, 0, TURBO_SPEED);
        player->x = (uint16_t)(player->x + HAZARD_X - before);
        crash(player);
        while (player->crash > SLIDING_UNTIL - 1)
            hold(0, 1);
        assert_false((uint8_t)(player->x % PIECE - HAZARD_X) < HAZARD_WIDTH);
    }
}

TEST(running_into_the_rival_says_to_go_round)
{
    line_up(0);
    state.race.rival.lane_y = player->lane_y;
    state.race.rival.x = player->x + 10;
    player->speed = TURBO_SPEED;
    hold(BUTTON_FIRE, 1);
    assert_true(state.race.blocked);
    hold(BUTTON_DOWN, CHEER_TICKS + LANE);
    assert_false(state.race.blocked);
}

static const Bot BOT = {.play = race_well,
                        .finished = is_champion,
                        .showcase = leaps_the_spikes,
                        .first_goal = won_a_race};

GAME_TESTS(BOT, cmocka_unit_test(running_into_the_rival_says_to_go_round),
           cmocka_unit_test(speed_a_wheelie_and_a_low_nose_each_lengthen_a_jump),
           cmocka_unit_test(steep_landings_and_long_wheelies_crash),
           cmocka_unit_test(only_a_level_landing_scores_and_cools_the_engine),
           cmocka_unit_test(spikes_crash_oil_slows_and_a_heart_gives_a_life),
           cmocka_unit_test(holding_fire_boils_the_engine_and_loses_track_one_three_times),
           cmocka_unit_test(the_sky_behind_a_jump_is_black),
           cmocka_unit_test(only_a_better_time_replaces_the_saved_one),
           cmocka_unit_test(every_track_can_be_won_without_a_crash),
           cmocka_unit_test(the_first_track_can_be_won_without_leaning_but_not_the_last),
           cmocka_unit_test(pausing_does_not_change_the_lane),
           cmocka_unit_test(a_wreck_never_comes_to_rest_on_spikes))
