#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <math.h>

#include "tests/gameworld/harness/harness.h"

static const double TURN = 6.283185307179586;

static uint8_t steps_to(const Thing *thing)
{
    return state.cells[cell_of(&thing->place)];
}

/* Faces the nearest monster and fires, advancing on a far one and backing from a near one. */
static uint8_t fight(void)
{
    const Thing *target = NULL;
    FOR_EACH(const Thing, thing, state.things) {
        if (is_monster(thing) && (!target || steps_to(thing) < steps_to(target)))
            target = thing;
    }
    if (!target)
        return score() < 8 ? BUTTON_UP : 0;
    uint8_t buttons = in_sights(target) ? BUTTON_FIRE : 0;
    if (distance(target->offset, 0) > 6)
        buttons |= target->offset < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    if (target->height > 60)
        buttons |= BUTTON_DOWN;
    else if (target->height && steps_to(target) > 3 && score() < 20)
        buttons |= BUTTON_UP;
    return buttons;
}

/* Letting them crowd in makes the heaviest scene. */
static uint8_t stare(void)
{
    return fight() & (BUTTON_LEFT | BUTTON_RIGHT);
}

static bool long_at_top_pace(void)
{
    return score() >= 42;
}

static bool face_to_face(void)
{
    const Thing *nearest = &state.things[MOST_THINGS - 1];
    return score() > 20 && in_sights(nearest) && nearest->height > 40 && !nearest->stun;
}

static void begin_in_maze(uint8_t maze)
{
    begin_play(1);
    state.round = maze;
    enter_maze();
    hold(0, BANNER_TICKS - 10);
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

static void place_demon(uint8_t cell)
{
    *first_of(NOTHING) = (Thing){.place = centre_of(cell), .kind = DEMON, .health = DEMON_HEALTH};
    for (int pass = 0; pass < MOST_THINGS; pass++)
        look_around();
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
    state.angle = 32;
    hold(BUTTON_UP, 150);
    assert_in_range(state.player.x, 8 * CELL - BODY_RADIUS - WALK_SPEED, 8 * CELL - BODY_RADIUS);
    assert_in_range(state.player.y, 8 * CELL - BODY_RADIUS - WALK_SPEED, 8 * CELL - BODY_RADIUS);
}

TEST(five_hits_slay_a_demon_and_quicken_the_rest)
{
    begin_in_maze(0);
    place_demon(4 * ROW + 4);
    hold(BUTTON_FIRE, 4 * RELOAD_TICKS);
    assert_int_equal(first_of(DEMON)->health, 1);
    hold(BUTTON_FIRE, 1);
    assert_null(first_of(DEMON));
    assert_int_equal(score(), 1);
    assert_int_equal(state.pace, SLOWEST_PACE + 1);
}

TEST(shots_stop_at_walls_and_after_five_cells)
{
    begin_in_maze(2);
    place_demon(3 * ROW + 4);
    hold(BUTTON_FIRE, 1);
    assert_int_equal(first_of(DEMON)->health, DEMON_HEALTH);
    begin_in_maze(0);
    place_demon(ROW + 4);
    hold(BUTTON_FIRE, 1);
    assert_int_equal(first_of(DEMON)->health, DEMON_HEALTH);
}

TEST(a_bite_costs_one_heart_then_grants_immunity_and_medicine_heals)
{
    begin_in_maze(0);
    place_demon(START_CELL);
    hold(0, HURT_TICKS);
    assert_int_equal(state.health, 2);
    hold(0, 1);
    assert_int_equal(state.health, 1);
    first_of(DEMON)->kind = MEDICINE;
    hold(0, 1);
    assert_int_equal(state.health, 2);
    assert_null(first_of(MEDICINE));
}

TEST(monsters_reach_the_player_from_every_cell_without_crossing_walls)
{
    for (uint8_t maze = 0; maze < (uint8_t)MAZES_LEVELS; maze++) {
        for (uint8_t cell = 0; cell < (uint8_t)CELLS; cell++) {
            begin_in_maze(maze);
            if (state.cells[cell] & SOLID)
                continue;
            state.pace = FASTEST_PACE;
            place_demon(cell);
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
            hold(0, ARRIVAL_TICKS);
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

static const Bot BOT = {.play = fight,
                        .finished = long_at_top_pace,
                        .give_up = stare,
                        .showcase = face_to_face,
                        .whole_runs = 3};

GAME_TESTS(
    BOT, cmocka_unit_test(slices_agree_with_rays_traced_in_floating_point),
    cmocka_unit_test(the_player_slides_along_walls_and_never_enters_one),
    cmocka_unit_test(five_hits_slay_a_demon_and_quicken_the_rest),
    cmocka_unit_test(shots_stop_at_walls_and_after_five_cells),
    cmocka_unit_test(a_bite_costs_one_heart_then_grants_immunity_and_medicine_heals),
    cmocka_unit_test(monsters_reach_the_player_from_every_cell_without_crossing_walls),
    cmocka_unit_test(no_monster_arrives_within_two_cells_wherever_the_player_stands),
    cmocka_unit_test(a_crowd_in_the_face_is_all_drawn_but_within_the_area_that_a_tick_allows))
