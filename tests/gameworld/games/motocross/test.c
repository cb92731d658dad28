#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "tests/gameworld/harness/gesture.h"

static Bike *const player = PLAYER;

static bool rival_is_in_the_way(int lane_y)
{
    for (const Bike *rival = player + 1; rival <= player + RIVALS; rival++) {
        if ((uint16_t)(rival->x - player->x) < 36 && distance(rival->lane_y, lane_y) < 6)
            return true;
    }
    return false;
}

/* Lower is better: nearer pieces count for more. */
static int cost_of_lane(int lane_y)
{
    int cost = distance(lane_y, player->goal_y) / LANE + 4 * rival_is_in_the_way(lane_y);
    const uint8_t number = piece_number(player->x);
    for (int ahead = 0; ahead < 2; ahead++) {
        const uint8_t piece = piece_at(number + ahead);
        const int left =
            ahead * PIECE + (is_ramp(piece) ? LIP_X : THING_X + THING_LENGTH) - player->x % PIECE;
        if (left > 0 && has_can(number + ahead, lane_y))
            cost -= 3;
        if (left < 0 || left > 90 || piece == POND || !covers(piece, lane_y))
            continue;
        cost += (is_ramp(piece) ? -20 : 30) * (ahead ? 1 : 3);
    }
    return cost;
}

static uint8_t pick_a_lane(void)
{
    int best = player->goal_y;
    for (int lane_y = 0; lane_y <= LAST_LANE_Y; lane_y += LANE) {
        if (cost_of_lane(lane_y) < cost_of_lane(best))
            best = lane_y;
    }
    const int next = player->goal_y + (best < player->goal_y ? -LANE : LANE);
    if (best == player->goal_y || player->lane_y != player->goal_y ||
        held(BUTTON_UP | BUTTON_DOWN) || cost_of_lane(next) > cost_of_lane(player->goal_y) + 60)
        return 0;
    return best < player->goal_y ? BUTTON_UP : BUTTON_DOWN;
}

/* As many flips as there is time for. */
static uint8_t pick_a_lean(void)
{
    if (!player->flying)
        return 0;
    int ticks_left = 0;
    for (int height = player->height, climb = player->climb; height > 0; ticks_left++)
        height += climb -= GRAVITY;
    const int goal = (player->tilt + SPIN * ticks_left + 8) / 256 * 256;
    return player->tilt < goal - 16 ? BUTTON_LEFT : 0;
}

static uint8_t race_well(void)
{
    const bool ramp_is_near = is_ramp(piece_at(piece_number(player->x + 24)));
    const uint8_t steering = pick_a_lane();
    return steering | pick_a_lean() | (ramp_is_near || state.race.fuel > 30 ? BUTTON_FIRE : 0);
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

/* Alone, at the start of the first such piece. */
static void come_to(uint8_t track, uint8_t piece, uint8_t lane, uint8_t speed)
{
    line_up(track);
    uint8_t number = 0;
    while (piece_at(number) != piece)
        number++;
    FOR_EACH(Bike, bike, state.race.bikes)
        *bike = (Bike){.crash = UINT8_MAX};
    state.race.unmet = 0;
    *player = (Bike){.x = (uint16_t)(number * PIECE - 2), .speed = speed, .top_speed = speed};
    player->lane_y = player->goal_y = lane * LANE;
}

static void finish(uint8_t (*rider)(void))
{
    while (in_play() && !state.race.podium)
        hold(rider(), 1);
}

/* Leaves the tank empty as the bike takes off. */
static void jump(uint8_t speed, uint8_t spin, uint32_t spin_ticks)
{
    come_to(0, FIRST_RAMP + 1, 1, speed);
    while (!player->flying)
        hold(speed == TURBO_SPEED ? BUTTON_FIRE : 0, 1);
    state.race.fuel = 0;
    for (uint32_t tick = 0; player->flying; tick++)
        hold(tick < spin_ticks ? spin : 0, 1);
}

TEST(flips_either_way_refill_the_turbo_and_two_need_a_fast_take_off)
{
    jump(CRUISE_SPEED, 0, 0);
    assert_int_equal(state.race.fuel, LANDING_FUEL);
    for (uint32_t ticks = 17; ticks <= 36; ticks++) {
        jump(CRUISE_SPEED, BUTTON_LEFT, ticks);
        assert_int_equal(state.race.fuel, FLIP_FUEL);
        assert_int_equal(score(), FLIP_POINTS);
    }
    jump(CRUISE_SPEED, BUTTON_RIGHT, 34);
    assert_int_equal(state.race.fuel, FLIP_FUEL);
    jump(TURBO_SPEED, BUTTON_LEFT, 61);
    assert_int_equal(state.race.fuel, 2 * FLIP_FUEL);
    jump(CRUISE_SPEED, BUTTON_LEFT, 61);
    assert_true(player->crash);
    assert_int_equal(score(), 0);
}

TEST(a_can_fills_the_tank_once_and_only_from_its_lane)
{
    for (uint8_t lane = 0; lane < LANES; lane++) {
        come_to(0, CAN, lane, CRUISE_SPEED);
        hold(0, 35);
        assert_int_equal(state.race.fuel, FIRST_TANK + (lane == 2 ? CAN_FUEL : 0));
    }
}

TEST(all_eight_rivals_must_be_passed_to_lead)
{
    line_up(0);
    for (int place = FIELD; place; place--) {
        assert_int_equal(state.race.place, place);
        player->x += GRID_GAP + 1;
        ride_rivals(&state.race);
        FOR_EACH(Bike, bike, state.race.bikes)
            bike->speed = 0;
    }
    assert_int_equal(state.race.place, 0);
}

TEST(barrels_sheep_and_ponds_cost_one_crash_each)
{
    static const uint8_t PIECES[] = {FIRST_BARRELS, SHEEP, POND};
    for (size_t i = 0; i < sizeof PIECES; i++) {
        come_to(i ? 4 : 0, PIECES[i], 0, CRUISE_SPEED);
        state.race.sheep_y = state.race.sheep_goal = 0;
        hold(0, 16);
        assert_true(player->crash);
        while (player->crash > 1)
            hold(0, 1);
        hold(0, 5);
        assert_false(player->crash);
    }
    come_to(0, FIRST_BARRELS, 1, CRUISE_SPEED);
    hold(0, 30);
    assert_false(player->crash);
}

TEST(a_rival_blocks_the_way_unless_it_is_landed_on)
{
    for (int flying = 0; flying < 2; flying++) {
        line_up(0);
        Bike *rival = player + 1;
        rival->lane_y = rival->goal_y = player->lane_y;
        rival->x = player->x + 16;
        player->speed = TURBO_SPEED;
        player->flying = flying;
        player->height = (int16_t)(flying * LIP_HEIGHT);
        player->climb = -80;
        hold(0, 1);
        assert_int_equal(state.race.news, flying ? STOMPED : BLOCKED);
        assert_int_equal(rival->crash > 0, flying);
    }
}

TEST(holding_fire_empties_the_tank_and_loses_track_one_three_times)
{
    line_up(0);
    hold(BUTTON_FIRE, FIRST_TANK);
    assert_int_equal(state.race.fuel, 0);
    autoplay(hold_fire, 9000);
    assert_false(in_play());
    assert_int_equal(state.track, 0);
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
    assert_true(state.race.place <= LAST_PODIUM_PLACE && state.race.time > best);
    assert_int_equal(word_get(state.saved.times[0]), best);
}

TEST(the_podium_needs_no_flip_on_the_first_track_but_does_on_the_last)
{
    line_up(0);
    finish(never_lean);
    assert_in_range(state.race.place, 0, LAST_PODIUM_PLACE);
    line_up(TRACKS_LEVELS - 1);
    finish(never_lean);
    assert_in_range(state.race.place, LAST_PODIUM_PLACE + 1, FIELD);
}

TEST(pausing_does_not_change_the_lane)
{
    line_up(0);
    pause_clumsily(BUTTON_UP, LONGEST_LEAD, true);
    hold(0, 20);
    assert_int_equal(player->lane_y, LANE);
}

static bool is_champion(void)
{
    return game_was_won();
}

static bool won_a_race(void)
{
    return state.track > 0;
}

static bool flips_over_the_crocodile(void)
{
    int near = 0;
    for (const Bike *rival = player + 1; rival <= player + RIVALS; rival++)
        near += (uint16_t)(rival->x - player->x + 24) < 48 ? -RIVALS
                                                           : (uint16_t)(rival->x - player->x) < 84;
    return piece_at(piece_number(player->x + 8)) == POND && player->tilt > 30 && near > 0;
}

static const Bot BOT = {.play = race_well,
                        .finished = is_champion,
                        .showcase = flips_over_the_crocodile,
                        .first_goal = won_a_race};

GAME_TESTS(BOT, cmocka_unit_test(flips_either_way_refill_the_turbo_and_two_need_a_fast_take_off),
           cmocka_unit_test(a_can_fills_the_tank_once_and_only_from_its_lane),
           cmocka_unit_test(all_eight_rivals_must_be_passed_to_lead),
           cmocka_unit_test(barrels_sheep_and_ponds_cost_one_crash_each),
           cmocka_unit_test(a_rival_blocks_the_way_unless_it_is_landed_on),
           cmocka_unit_test(holding_fire_empties_the_tank_and_loses_track_one_three_times),
           cmocka_unit_test(only_a_better_time_replaces_the_saved_one),
           cmocka_unit_test(the_podium_needs_no_flip_on_the_first_track_but_does_on_the_last),
           cmocka_unit_test(pausing_does_not_change_the_lane))
