#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "tests/gameworld/harness/harness.h"

static Side *const home = &state.play.sides[HOME], *const away = &state.play.sides[AWAY];
static Body *const puck = &state.play.puck;

/* Barges a carrier who is close ahead, and otherwise goes for the puck. */
static uint8_t defend(void)
{
    const int x = pixel(home->skater.x), y = pixel(home->skater.y);
    if (state.carrier == AWAY && is_near(&away->skater, x, y, 23) && state.team != HARE &&
        !home->barge) {
        const uint8_t at_rival = steer(&home->skater, pixel(away->skater.x), pixel(away->skater.y));
        const bool lined_up = distance(home->facing, heading_of(at_rival)) <= TURN_STEP;
        return lined_up && !held(BUTTON_FIRE) ? at_rival | BUTTON_FIRE : at_rival;
    }
    return steer(&home->skater, clamp(pixel(puck->x) + puck->x.speed / 96, 20, 108),
                 pixel(puck->y) + puck->y.speed / 96);
}

/* Winds up while skating round the rival, and shoots at the corner that the keeper has left. */
static uint8_t wing_play(void)
{
    const int x = pixel(home->skater.x), y = pixel(home->skater.y);
    if (state.play.fish_x && !home->charge &&
        is_near(&home->skater, MIDDLE_X, state.play.fish_y, 22))
        return steer(&home->skater, MIDDLE_X, state.play.fish_y);
    if (state.carrier != HOME)
        return defend();
    const bool hunted = is_lunging(away);
    if (home->charge > 8 &&
        (x > 82 || (home->fed && home->charge > 20) || hunted || away->sprawl || state.overtime))
        return BUTTON_RIGHT | (pixel_of(away->keeper) < MIDDLE_Y ? BUTTON_DOWN : BUTTON_UP);
    const bool marked = pixel(away->skater.x) > x && !away->dizzy;
    const bool high = state.team >= FOX && x > 56 ? hole_row(AWAY) > MIDDLE_Y
                      : marked                    ? pixel(away->skater.y) >= MIDDLE_Y
                                                  : y < MIDDLE_Y;
    return steer(&home->skater, x + 12, MIDDLE_Y + (high ? -1 : 1) * (marked ? 16 : 5)) |
           BUTTON_FIRE;
}

/* Someone who looks up only every 10 to 20 ticks. */
static uint8_t slow_play(void)
{
    static uint8_t buttons, wait;
    if (!wait--) {
        wait = 9 + test_random(11);
        buttons = wing_play();
    }
    return buttons;
}

static bool won_the_cup(void)
{
    return game_was_won();
}

static bool won_a_match(void)
{
    return state.team > 0;
}

static bool winding_up_among_the_holes(void)
{
    return state.team >= FOX && home->charge > 8 &&
           !is_near(&home->skater, pixel(away->skater.x), pixel(away->skater.y), 18);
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
    state.carrier = NOBODY;
    place(puck, side == HOME ? 9 : 119, MIDDLE_Y + 10, side == HOME ? -700 : 700);
    hold(0, 1 + CELEBRATION_TICKS + FACE_OFF_TICKS);
}

static int shot_speed(uint32_t wind_up)
{
    face_off(0);
    place(&home->skater, 26, 21, 0);
    place(puck, 38, 21, 0);
    hold(BUTTON_FIRE, wind_up);
    assert_int_equal(state.carrier, HOME);
    hold(0, 1);
    assert_int_equal(state.carrier, NOBODY);
    return puck->x.speed;
}

TEST(a_longer_wind_up_makes_a_faster_shot_up_to_a_limit)
{
    assert_true(shot_speed(1) > 300);
    assert_true(shot_speed(FULL_CHARGE) > shot_speed(1) * 3 / 2);
    assert_true(shot_speed(FULL_CHARGE + 10) < shot_speed(FULL_CHARGE) + 50);
}

TEST(a_skater_glides_to_a_stop)
{
    face_off(0);
    hold(BUTTON_UP, 10);
    const uint8_t released_at = pixel(home->skater.y);
    hold(0, 55);
    assert_true(pixel(home->skater.y) < released_at - 4);
    assert_int_equal(home->skater.y.speed, 0);
}

TEST(a_shot_goes_to_the_chosen_corner_from_anywhere_in_range)
{
    for (int trial = 0; trial < 200; trial++) {
        face_off(0);
        state.overtime = true;
        place(&home->skater, 40 + test_random(56), SKATER_TOP + test_random(38), 0);
        state.carrier = HOME;
        home->charge = FULL_CHARGE;
        away->fumble = UINT8_MAX;
        hold(trial % 2 ? BUTTON_UP : BUTTON_DOWN, 1);
        hold(0, 40);
        assert_int_equal(state.goals[HOME], 1);
        assert_in_range(distance(pixel(puck->y), MIDDLE_Y + (trial % 2 ? -CORNER : CORNER)), 0, 3);
    }
}

TEST(a_barge_spins_the_carrier_off_the_puck_and_a_miss_costs_speed)
{
    face_off(0);
    place(&away->skater, 55, MIDDLE_Y, 0);
    away->facing = EAST;
    state.carrier = AWAY;
    state.play.thinking = 0;
    hold(BUTTON_FIRE, 12);
    assert_true(away->dizzy && state.carrier != AWAY);

    face_off(0);
    hold(BUTTON_FIRE, 1);
    hold(BUTTON_UP, BARGE_TICKS - RECOVERY_TICKS + 10);
    const int recovering = home->skater.y.speed;
    face_off(0);
    hold(BUTTON_UP, 10);
    assert_true(home->skater.y.speed < recovering * 3 / 2);
}

TEST(a_hard_shot_floors_the_keeper_and_a_soft_one_does_not)
{
    for (int hard = 0; hard < 2; hard++) {
        face_off(0);
        place(puck, 106, MIDDLE_Y, hard ? 950 : 500);
        hold(0, SAVE_TICKS + 10);
        assert_int_equal(away->sprawl > 0, hard);
    }
}

TEST(a_touch_takes_the_puck_from_the_opponent)
{
    face_off(0);
    place(&away->skater, 77, MIDDLE_Y, 0);
    hold(0, GUARD_TICKS + 1);
    assert_int_equal(state.carrier, AWAY);
    state.play.carried = GUARD_TICKS;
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
    for (int y = PUCK_TOP; y <= PUCK_BOTTOM; y++) {
        face_off(0);
        place(puck, SCREEN_WIDTH - GOAL_LINE, y, 0);
        for (int tick = 0; state.carrier != HOME; tick++) {
            place(&away->skater, 20, 20, 0);
            hold(wing_play(), 1);
            assert_true(tick < 600);
        }
    }
}

TEST(five_goals_climb_the_ladder_which_is_saved)
{
    face_off(0);
    score_against(HOME);
    for (int goal = 0; goal < GOALS_TO_WIN; goal++) {
        assert_int_equal(state.team, 0);
        score_against(AWAY);
    }
    assert_int_equal(score(), GOALS_TO_WIN * GOAL_POINTS + MATCH_POINTS + MATCH_SECONDS);
    power_cycle();
    assert_int_equal(state.team, 1);
    tap(BUTTON_RIGHT);
    assert_int_equal(state.team, 1);
    tap(BUTTON_LEFT);
    assert_int_equal(state.team, 0);
}

TEST(the_side_that_conceded_is_first_to_the_puck)
{
    face_off(SNAIL);
    score_against(AWAY);
    for (int tick = 0; tick < TICKS_PER_SECOND && state.carrier == NOBODY; tick++)
        hold(wing_play(), 1);
    assert_int_equal(state.carrier, AWAY);
}

TEST(five_goals_against_end_the_game)
{
    face_off(0);
    for (int goal = 0; goal < GOALS_TO_WIN; goal++)
        score_against(HOME);
    assert_false(in_play());
    assert_false(game_was_won());
}

static void run_out_the_clock(void)
{
    state.clock = 1;
    state.second = TICKS_PER_SECOND - 1;
    hold(0, 1 + CELEBRATION_TICKS);
}

TEST(the_leader_wins_on_time_and_a_level_match_goes_to_the_next_goal)
{
    face_off(0);
    score_against(AWAY);
    run_out_the_clock();
    assert_int_equal(state.team, 1);

    face_off(0);
    run_out_the_clock();
    hold(0, FACE_OFF_TICKS);
    assert_true(state.phase == PLAYING && state.overtime);
    score_against(AWAY);
    assert_int_equal(state.team, 1);

    face_off(0);
    run_out_the_clock();
    hold(0, FACE_OFF_TICKS);
    run_out_the_clock();
    assert_false(in_play() || game_was_won());
}

TEST(an_idle_player_concedes_and_loses)
{
    for (uint32_t seed = 0; seed < 40; seed++) {
        begin_play(seed);
        hold(0, 90 * TICKS_PER_SECOND);
        assert_true(state.goals[AWAY] && !in_play());
    }
}

TEST(the_narrowest_cup_outscores_the_best_lost_final)
{
    int narrowest = CUP_POINTS, best_loss = (GOALS_TO_WIN - 1) * GOAL_POINTS * TEAMS;
    for (int rank = 1; rank <= TEAMS; rank++) {
        narrowest += rank * (GOAL_POINTS + MATCH_POINTS);
        best_loss += rank % TEAMS * (GOALS_TO_WIN * GOAL_POINTS + MATCH_POINTS + MATCH_SECONDS);
    }
    assert_true(narrowest > best_loss);
}

/* Of twenty matches. */
static int slow_players_wins(uint8_t team)
{
    int wins = 0;
    for (int match = 0; match < 20; match++) {
        face_off(team);
        for (int tick = 0; in_play() && state.team == team; tick++) {
            hold(slow_play(), 1);
            assert_true(tick < 90 * TICKS_PER_SECOND);
        }
        wins += in_play() || game_was_won();
    }
    print_message("a slow player beat the %s %d times in 20\n", LADDER[team].name, wins);
    return wins;
}

TEST(a_slow_player_beats_the_first_team_and_loses_to_the_last)
{
    int wins[TEAMS];
    for (uint8_t team = 0; team < TEAMS; team++)
        wins[team] = slow_players_wins(team);
    assert_in_range(wins[0], 17, 20);
    assert_in_range(wins[TEAMS - 1], 0, 7);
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

TEST(a_keeper_gets_across_for_a_long_shot_but_not_for_a_close_one)
{
    for (int close = 0; close < 2; close++) {
        face_off(SNAIL);
        away->dizzy = away->fumble = UINT8_MAX;
        place(&home->skater, close ? 84 : 30, MIDDLE_Y + 6, 0);
        away->keeper = FINE(MIDDLE_Y + 6);
        state.carrier = HOME;
        home->charge = FULL_CHARGE;
        hold(BUTTON_UP, 1);
        hold(0, 30);
        assert_int_equal(state.goals[HOME], close);
    }
}

TEST(a_fish_makes_one_shot_go_through_the_keeper)
{
    for (int fed = 0; fed < 2; fed++) {
        face_off(SNAIL);
        away->dizzy = away->fumble = UINT8_MAX;
        place(&home->skater, MIDDLE_X, MIDDLE_Y, 0);
        state.play.fish_x = fed ? MIDDLE_X : 0;
        state.play.fish_y = MIDDLE_Y;
        hold(0, 1);
        hold(BUTTON_FIRE, FULL_CHARGE);
        hold(0, 30);
        assert_int_equal(state.goals[HOME], fed);
        assert_false(home->fed);
    }
}

TEST(holes_open_with_the_fox_and_sink_all_but_the_owl)
{
    for (int team = SNAIL; team <= YETI; team++) {
        face_off(team);
        place(&home->skater, HOLE_X, hole_row(HOME), 0);
        place(&away->skater, SCREEN_WIDTH - HOLE_X, hole_row(AWAY), 0);
        state.carrier = HOME;
        hold(0, 1);
        assert_int_equal(is_sunk(home), team >= FOX);
        assert_int_equal(state.carrier != HOME, team >= FOX);
        assert_int_equal(is_sunk(away), team == FOX || team == YETI);
        away->dizzy = UINT8_MAX;
        hold(BUTTON_LEFT, WET_TICKS + 5);
        assert_false(home->wet);
    }
}

TEST(the_hare_hops_over_a_barge)
{
    for (int team = SNAIL; team <= HARE; team++) {
        face_off(team);
        place(&away->skater, 52, MIDDLE_Y, 0);
        hold(BUTTON_FIRE, 12);
        assert_int_equal(away->dizzy > 0, team == SNAIL);
    }
}

TEST(a_rival_takes_the_puck_only_by_a_barge_that_it_has_warned_of)
{
    for (int team = SNAIL; team <= YETI; team++) {
        face_off(team);
        state.carrier = HOME;
        int warned = 0;
        for (int tick = 0; state.carrier == HOME; tick++) {
            warned += away->barge > BARGE_TICKS;
            hold(0, 1);
            assert_true(tick < 10 * TICKS_PER_SECOND);
        }
        assert_true(home->dizzy && warned >= WARNING_TICKS - 1);
    }
}

static const Bot BOT = {.play = wing_play,
                        .finished = won_the_cup,
                        .showcase = winding_up_among_the_holes,
                        .first_goal = won_a_match};

GAME_TESTS(BOT, cmocka_unit_test(a_longer_wind_up_makes_a_faster_shot_up_to_a_limit),
           cmocka_unit_test(a_skater_glides_to_a_stop),
           cmocka_unit_test(a_shot_goes_to_the_chosen_corner_from_anywhere_in_range),
           cmocka_unit_test(a_barge_spins_the_carrier_off_the_puck_and_a_miss_costs_speed),
           cmocka_unit_test(a_hard_shot_floors_the_keeper_and_a_soft_one_does_not),
           cmocka_unit_test(a_touch_takes_the_puck_from_the_opponent),
           cmocka_unit_test(the_keeper_stops_the_hardest_shot_and_a_carried_puck_does_not_score),
           cmocka_unit_test(a_puck_at_rest_can_be_fetched_from_anywhere_along_the_boards),
           cmocka_unit_test(five_goals_climb_the_ladder_which_is_saved),
           cmocka_unit_test(the_side_that_conceded_is_first_to_the_puck),
           cmocka_unit_test(five_goals_against_end_the_game),
           cmocka_unit_test(the_leader_wins_on_time_and_a_level_match_goes_to_the_next_goal),
           cmocka_unit_test(an_idle_player_concedes_and_loses),
           cmocka_unit_test(the_narrowest_cup_outscores_the_best_lost_final),
           cmocka_unit_test(a_slow_player_beats_the_first_team_and_loses_to_the_last),
           cmocka_unit_test(skaters_bounce_apart_before_their_bodies_overlap),
           cmocka_unit_test(a_keeper_gets_across_for_a_long_shot_but_not_for_a_close_one),
           cmocka_unit_test(a_fish_makes_one_shot_go_through_the_keeper),
           cmocka_unit_test(holes_open_with_the_fox_and_sink_all_but_the_owl),
           cmocka_unit_test(the_hare_hops_over_a_barge),
           cmocka_unit_test(a_rival_takes_the_puck_only_by_a_barge_that_it_has_warned_of))
