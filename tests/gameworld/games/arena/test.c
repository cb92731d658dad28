#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <math.h>
#include <stdlib.h>

#include "tests/gameworld/harness/harness.h"

static const double TURN = 6.283185307179586;

static uint8_t steps_to(const Thing *thing)
{
    return state.cells[cell_of(&thing->place)];
}

static bool is_more_urgent(const Thing *thing, const Thing *than)
{
    return !than ||
           2 * steps_to(thing) - (thing->height > 0) < 2 * steps_to(than) - (than->height > 0);
}

/* Turns towards a place, and walks once it is roughly ahead. */
static uint8_t walk_to(Place place)
{
    const double bearing = atan2(place.y - state.player.y, place.x - state.player.x) * 256 / TURN;
    const int8_t error = (int8_t)((int)bearing - state.angle);
    const uint8_t turn = abs(error) < 5 ? 0 : error < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    return abs(error) < 24 ? turn | BUTTON_UP : turn;
}

static uint8_t seek(const Thing *thing)
{
    uint8_t cell = cell_of(&thing->place);
    for (int left = CELLS; left && state.cells[cell] > 1; left--)
        cell = downhill(cell);
    return walk_to(centre_of(cell));
}

/* Faces the nearest threat and fires, backs from a near one, seeks a watcher that lurks behind a
 * wall, and fetches loot when there is time. */
static uint8_t fight(void)
{
    const Thing *target = NULL, *loot = NULL;
    FOR_EACH(const Thing, thing, state.things) {
        if (is_hostile(thing) && is_more_urgent(thing, target))
            target = thing;
        if (thing->kind == SHELLS)
            loot = thing;
    }
    if (loot && (!target || steps_to(target) > steps_to(loot)))
        return seek(loot);
    if (!target)
        return 0;
    if (target->kind == WATCHER && !in_sights(target) && steps_to(target) <= SPITTING_STEPS &&
        (!target->height ||
         wall_at((uint8_t)(MIDDLE_X + target->offset) % SCREEN_WIDTH) > target->height))
        return seek(target);
    bool worth_a_shell =
        is_near(target) || state.bullets > 6 || target->kind == FIREBALL || target->kind == WATCHER;
    if (target->kind == BOMB)
        worth_a_shell = !is_near(target) || target->height > 90;
    uint8_t buttons = in_sights(target) && state.bullets && worth_a_shell ? BUTTON_FIRE : 0;
    if (distance(target->offset, 0) > 6)
        buttons |= target->offset < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    return target->height > (target->kind == BOMB ? 30 : 50) ? buttons | BUTTON_DOWN : buttons;
}

static bool won(void)
{
    return game_was_won();
}

static bool slew_a_king(void)
{
    return state.round > 1;
}

static bool face_to_face(void)
{
    int shown = 0, last = INT8_MIN;
    FOR_EACH(const Thing, thing, state.things) {
        const bool is_clear = abs(thing->offset) < 46 && abs(thing->offset - last) > 28 &&
                              wall_at(MIDDLE_X + thing->offset) < thing->height;
        if (is_hostile(thing) && thing->kind != FIREBALL && !thing->stun && thing->size > 22 &&
            is_clear) {
            shown |= 1 << thing->kind;
            last = (int)thing->offset;
        }
    }
    return shown & (shown - 1) && !state.hurt;
}

static void begin_in_maze(uint8_t maze)
{
    begin_play(1);
    state.round = maze;
    enter_maze();
    hold(0, 2 * OPENING_BEATS - 10);
    state.next_monster = UINT8_MAX;
}

static Thing *first_of(Kind kind)
{
    FOR_EACH(Thing, thing, state.things) {
        if (thing->kind == kind)
            return thing;
    }
    return NULL;
}

static Thing *place(Kind kind, uint8_t cell)
{
    add_thing(centre_of(cell), kind);
    first_of(kind)->stun = 0;
    state.moved = true;
    for (int pass = 0; pass < MOST_THINGS; pass++)
        look_around();
    return first_of(kind);
}

/* The depth of the wall along one ray, found by creeping forward in floating point. */
static double true_depth(double ray)
{
    const double angle = state.angle * TURN / 256, aside = (ray - RAYS / 2.0) / FOCUS;
    const double x = cos(angle) - aside * sin(angle), y = sin(angle) + aside * cos(angle);
    int depth = 1;
    while (state.cells[cell_at((uint16_t)(state.player.x + x * depth),
                               (uint16_t)(state.player.y + y * depth))] < SOLID)
        depth += 2;
    return depth;
}

TEST(slices_agree_with_rays_traced_in_floating_point)
{
    int rays = 0, wrong = 0;
    for (uint8_t maze = 0; maze < (uint8_t)MAZES_LEVELS; maze++) {
        begin_in_maze(maze);
        for (int view = 0; view < 50; view++) {
            do {
                state.player.x = CELL + test_random(7 * CELL);
                state.player.y = CELL + test_random(7 * CELL);
            } while (player_is_in_a_wall());
            state.angle = test_random(256);
            cast_rays();
            for (int ray = 0; ray < RAYS; ray++, rays++) {
                const double height = fmin(HEIGHT_BY_DEPTH / true_depth(ray), UINT8_MAX);
                wrong += fabs(state.slices[ray].height - height) > 1 + height / 25;
            }
        }
    }
    /* A ray that grazes a corner may fall on either side of it. */
    assert_in_range(wrong, 0, rays / 100);
}

TEST(the_player_slides_along_walls_and_never_enters_one)
{
    begin_in_maze(0);
    state.player = centre_of(7 * ROW + 4);
    state.angle = 32;
    hold(BUTTON_UP, 150);
    assert_in_range(state.player.x, 8 * CELL - BODY_RADIUS - WALK_SPEED, 8 * CELL - BODY_RADIUS);
    assert_in_range(state.player.y, 8 * CELL - BODY_RADIUS - WALK_SPEED, 8 * CELL - BODY_RADIUS);
}

TEST(two_far_shots_slay_a_demon)
{
    begin_in_maze(0);
    place(DEMON, ROW + 4);
    hold(BUTTON_FIRE, 2 * RECOIL_BEATS - 2);
    assert_int_equal(first_of(DEMON)->health, 1);
    hold(BUTTON_FIRE, 4);
    assert_null(first_of(DEMON));
    assert_int_equal(score(), KILL_POINTS);
}

TEST(a_shot_hits_a_picture_that_covers_the_middle_of_the_view)
{
    for (int turn = -24; turn <= 24; turn++) {
        begin_in_maze(0);
        state.angle += turn;
        const Thing *demon = place(DEMON, START_CELL - ROW);
        assert_int_equal(in_sights(demon), 2 * abs(demon->offset) <= demon->size);
    }
}

TEST(the_first_monster_comes_into_view)
{
    for (uint32_t seed = 0; seed < 20; seed++) {
        begin_play(seed);
        hold(0, 2 * OPENING_BEATS + 4);
        assert_true(in_sights(first_of(DEMON)));
    }
}

TEST(one_near_shot_slays_a_demon_for_points_times_the_multiplier)
{
    begin_in_maze(0);
    state.multiplier = 3;
    place(DEMON, START_CELL - ROW);
    tap(BUTTON_FIRE);
    assert_null(first_of(DEMON));
    assert_int_equal(score(), 3 * KILL_POINTS);
}

TEST(a_bomb_blasts_what_is_ahead_and_hurts_only_a_player_who_is_near)
{
    for (uint8_t cells = 1; cells <= 3; cells += 2) {
        begin_in_maze(0);
        place(WATCHER, ROW + 2);
        place(DEMON, START_CELL + 2 * ROW);
        place(BOMB, START_CELL - cells * ROW);
        tap(BUTTON_FIRE);
        assert_null(first_of(BOMB));
        assert_null(first_of(WATCHER));
        assert_non_null(first_of(DEMON));
        assert_int_equal(state.health, HEALTH - (cells == 1));
    }
}

TEST(the_gun_runs_dry_and_then_finds_only_one_shell)
{
    begin_in_maze(0);
    hold(BUTTON_FIRE, 2 * RECOIL_BEATS * MAGAZINE);
    assert_int_equal(state.bullets, 0);
    hold(0, 4 * RELOAD_BEATS);
    assert_int_equal(state.bullets, 1);
}

static void drop_a_box(void)
{
    begin_in_maze(0);
    state.to_slay = KILLS_PER_BOX + 2;
    state.to_admit = 0;
    place(DEMON, START_CELL - ROW);
    tap(BUTTON_FIRE);
    hold(0, 2 * BLAST_BEATS);
    assert_non_null(first_of(SHELLS));
}

TEST(a_box_fills_the_gun_and_raises_the_multiplier_until_a_bite)
{
    drop_a_box();
    take_picture("box");
    hold(BUTTON_UP, 20);
    assert_int_equal(state.bullets, MAGAZINE);
    assert_int_equal(state.multiplier, 2);
    place(DEMON, cell_of(&state.player));
    hold(0, 2);
    assert_int_equal(state.multiplier, 1);
}

TEST(a_kill_with_the_last_shell_always_drops_a_box)
{
    for (uint8_t shells = 1; shells <= 2; shells++) {
        begin_in_maze(0);
        state.to_slay = KILLS_PER_BOX;
        state.to_admit = 0;
        state.bullets = shells;
        place(DEMON, START_CELL - ROW);
        tap(BUTTON_FIRE);
        hold(0, 2 * BLAST_BEATS);
        assert_int_equal(first_of(SHELLS) != NULL, shells == 1);
    }
}

TEST(a_box_that_is_left_vanishes)
{
    drop_a_box();
    hold(0, 2 * BOX_BEATS);
    assert_null(first_of(SHELLS));
    assert_int_equal(state.bullets, MAGAZINE - 1);
}

TEST(holding_fire_loses_within_a_minute)
{
    for (uint32_t seed = 0; seed < 10; seed++) {
        begin_play(seed);
        for (int tick = 0; in_play(); tick++) {
            assert_in_range(tick, 0, 60 * TICKS_PER_SECOND);
            hold(BUTTON_FIRE, 1);
        }
    }
}

static void await_fireball(void)
{
    for (int tick = 0; !first_of(FIREBALL); tick++) {
        assert_in_range(tick, 0, SPITTING_TICKS);
        hold(0, 1);
        state.next_monster = UINT8_MAX;
    }
}

TEST(a_watcher_stands_off_and_spits_fireballs_that_can_be_shot_down)
{
    begin_in_maze(0);
    state.round = 2;
    place(WATCHER, ROW + 4);
    await_fireball();
    hold(0, 40);
    take_picture("fireball");
    tap(BUTTON_FIRE);
    assert_null(first_of(FIREBALL));
    assert_int_equal(score(), 0);
    await_fireball();
    hold(0, SPITTING_TICKS + 10);
    assert_int_equal(state.health, HEALTH - 1);
    assert_in_range(steps_to(first_of(WATCHER)), 2, SPITTING_STEPS);
}

TEST(shots_stop_at_walls)
{
    begin_in_maze(3);
    place(DEMON, ROW + 4);
    hold(BUTTON_FIRE, 2);
    assert_int_equal(first_of(DEMON)->health, HITS_TO_SLAY[DEMON]);
}

TEST(a_bite_costs_one_heart_then_grants_immunity_and_a_won_round_heals)
{
    begin_in_maze(0);
    place(DEMON, START_CELL);
    hold(0, 2 * HURT_BEATS);
    assert_int_equal(state.health, 2);
    hold(0, 2);
    assert_int_equal(state.health, 1);
    state.to_slay = state.next_monster = 0;
    hold(0, 2);
    assert_int_equal(state.health, 2);
}

TEST(monsters_reach_the_player_from_every_cell_without_crossing_walls)
{
    for (uint8_t maze = 0; maze < (uint8_t)MAZES_LEVELS; maze++) {
        for (uint8_t cell = 0; cell < (uint8_t)CELLS; cell++) {
            begin_in_maze(maze);
            if (state.cells[cell] & SOLID)
                continue;
            state.round = ROUNDS;
            place(DEMON, cell);
            for (int tick = 0; !state.hurt; tick++) {
                state.next_monster = UINT8_MAX;
                hold(0, 1);
                assert_true(steps_to(first_of(DEMON)) < SOLID);
                assert_true(tick < 600);
            }
        }
    }
}

TEST(no_monster_arrives_within_two_cells_wherever_the_player_stands)
{
    for (uint8_t maze = 0; maze < (uint8_t)MAZES_LEVELS; maze++) {
        for (uint8_t cell = 0; cell < (uint8_t)CELLS; cell++) {
            begin_in_maze(maze);
            if (state.cells[cell] & SOLID)
                continue;
            state.player = centre_of(cell);
            hold(0, 60);
            state.next_monster = 0;
            for (int tick = 0; !first_of(DEMON); tick++) {
                hold(0, 1);
                assert_true(tick < 100);
            }
            const Place at = first_of(DEMON)->place;
            assert_true(hypot(at.x - state.player.x, at.y - state.player.y) >= 2 * CELL);
        }
    }
}

TEST(a_crowd_in_the_face_is_all_drawn_but_within_the_area_that_a_tick_allows)
{
    begin_in_maze(0);
    FOR_EACH(Thing, thing, state.things)
        *thing = (Thing){.place = {state.player.x, state.player.y - CELL / 2}, .kind = DEMON};
    look_around();
    int area = 0;
    FOR_EACH(const Thing, thing, state.things) {
        assert_true(thing->size > 0);
        area += thing->size * thing->size;
    }
    assert_in_range(area, LARGEST_THING * LARGEST_THING, LARGEST_THING * LARGEST_THING * 4 / 3);
}

TEST(a_monster_at_any_bearing_shows_itself_or_an_arrow)
{
    begin_in_maze(0);
    place(DEMON, START_CELL - 2 * ROW);
    for (int angle = 0; angle < 256; angle++) {
        state.angle = (uint8_t)angle;
        look_around();
        FOR_EACH(Slice, slice, state.slices)
            slice->height = 0;
        int lit = 0;
        for (uint8_t page = 0; page < SCREEN_HEIGHT / 8; page++) {
            draw_begin(page);
            draw_thing(first_of(DEMON));
            FOR_EACH(uint8_t, column, page_columns) {
                lit += *column != 0;
                *column = 0;
            }
        }
        assert_true(lit > 0);
    }
}

TEST(a_bite_from_any_side_brings_the_biter_into_view)
{
    for (int angle = 0; angle < 256; angle += 16) {
        begin_in_maze(0);
        state.angle = angle;
        place(DEMON, START_CELL + 1);
        while (state.health == HEALTH)
            hold(0, 1);
        hold(0, HURT_BEATS);
        assert_false(is_out_of_view(first_of(DEMON)));
        assert_true(first_of(DEMON)->size > 0);
    }
}

static const Bot BOT = {.play = fight,
                        .finished = won,
                        .showcase = face_to_face,
                        .first_goal = slew_a_king,
                        .whole_runs = 5};

GAME_TESTS(
    BOT, cmocka_unit_test(slices_agree_with_rays_traced_in_floating_point),
    cmocka_unit_test(the_player_slides_along_walls_and_never_enters_one),
    cmocka_unit_test(two_far_shots_slay_a_demon),
    cmocka_unit_test(a_shot_hits_a_picture_that_covers_the_middle_of_the_view),
    cmocka_unit_test(the_first_monster_comes_into_view),
    cmocka_unit_test(one_near_shot_slays_a_demon_for_points_times_the_multiplier),
    cmocka_unit_test(a_bomb_blasts_what_is_ahead_and_hurts_only_a_player_who_is_near),
    cmocka_unit_test(the_gun_runs_dry_and_then_finds_only_one_shell),
    cmocka_unit_test(a_box_fills_the_gun_and_raises_the_multiplier_until_a_bite),
    cmocka_unit_test(a_kill_with_the_last_shell_always_drops_a_box),
    cmocka_unit_test(a_box_that_is_left_vanishes),
    cmocka_unit_test(holding_fire_loses_within_a_minute),
    cmocka_unit_test(a_watcher_stands_off_and_spits_fireballs_that_can_be_shot_down),
    cmocka_unit_test(shots_stop_at_walls),
    cmocka_unit_test(a_bite_costs_one_heart_then_grants_immunity_and_a_won_round_heals),
    cmocka_unit_test(monsters_reach_the_player_from_every_cell_without_crossing_walls),
    cmocka_unit_test(no_monster_arrives_within_two_cells_wherever_the_player_stands),
    cmocka_unit_test(a_crowd_in_the_face_is_all_drawn_but_within_the_area_that_a_tick_allows),
    cmocka_unit_test(a_monster_at_any_bearing_shows_itself_or_an_arrow),
    cmocka_unit_test(a_bite_from_any_side_brings_the_biter_into_view))
