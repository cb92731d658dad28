#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <string.h>

#include "tests/gameworld/harness/harness.h"

enum { ALL_LIT = (1 << CUBES) - 1, LOOK_AHEAD_MOVES = 3, WAIT_TICKS = 6, FAR = 255 };

static Hopper *const frog = &state.scene.frog, *const snake = &state.scene.enemies[0];

static Spot spot_of(int cube)
{
    int row = 0;
    for (; cube > row; row++)
        cube -= row + 1;
    return (Spot){2 * cube - row, row};
}

/* Hops still needed where landings toggle, by the frog's cube and the set of lit cubes. */
static uint8_t hops_needed(int cube, int lit)
{
    static uint8_t hops[CUBES << CUBES];
    static int queue[CUBES << CUBES], count;
    if (!count) {
        memset(hops, FAR, sizeof hops);
        for (int last = 0; last < CUBES; last++)
            hops[queue[count++] = last << CUBES | ALL_LIT] = 0;
        for (int next = 0; next < count; next++) {
            const int here = queue[next] >> CUBES, before = (queue[next] & ALL_LIT) ^ 1 << here;
            for (int button = BUTTON_LEFT; button <= BUTTON_DOWN; button *= 2) {
                const Spot from = beyond(spot_of(here), step_for(button));
                if (is_cube(from) && hops[cube_index(from) << CUBES | before] == FAR)
                    hops[queue[count++] = cube_index(from) << CUBES | before] =
                        hops[queue[next]] + 1;
            }
        }
    }
    return hops[cube << CUBES | lit];
}

static int work_left(void)
{
    int lit = 0, landings = 0, nearest = ROWS * 2;
    for (int cube = 0; cube < CUBES; cube++) {
        const Spot spot = spot_of(cube);
        const int across = distance(spot.across, frog->spot.across),
                  down = distance(spot.row, frog->spot.row);
        const int hops = across > down ? across : down;
        lit |= (state.cubes[cube] == LIT) << cube;
        landings += LIT - state.cubes[cube];
        if (state.cubes[cube] != LIT && hops && hops < nearest)
            nearest = hops;
    }
    return state.level >= TOGGLE_LEVEL ? hops_needed(cube_index(frog->spot), lit)
                                       : 10 * landings + nearest;
}

static bool is_safe_to_try(uint8_t button)
{
    const Spot spot = beyond(frog->spot, step_for(button));
    return !button || is_cube(spot) || state.discs & disc_at(spot);
}

/* Tries every run of hops and waits in the real game, and returns the least work left. */
static int search(int moves, uint8_t *choice)
{
    if (state.scene.stunned)
        return 10000 * (moves + 1);
    if (state.scene.cheering)
        return -moves;
    if (!moves)
        return work_left();
    const struct State before = state;
    const Runtime runtime_before = runtime;
    int best = INT32_MAX;
    for (uint8_t button = BUTTON_DOWN;; button /= 2) {
        if (is_safe_to_try(button)) {
            runtime.held = 0;
            runtime.pressed = button;
            for (int tick = 0;
                 !state.scene.stunned && (frog->motion != RESTING || tick < WAIT_TICKS); tick++) {
                update();
                runtime.pressed = 0;
            }
            uint8_t unused;
            const int work =
                (state.scene.stunned ? 0 : work_left() / 4) + search(moves - 1, &unused);
            if (work < best)
                best = work, *choice = button;
            state = before;
            runtime = runtime_before;
        }
        if (!button)
            return best;
    }
}

static uint8_t hop_wisely(void)
{
    uint8_t choice = 0;
    if (frog->motion == RESTING && !state.scene.stunned && !state.scene.cheering)
        search(LOOK_AHEAD_MOVES, &choice);
    return choice;
}

static uint8_t leap_off(void)
{
    return ticks() % 2 ? BUTTON_LEFT : 0;
}

static bool past_the_top_level(void)
{
    return state.level > TOP_LEVEL;
}

static bool chased(void)
{
    return snake->kind == SNAKE && state.level > 6 && frog->spot.row > 1 && frog->height > 3 &&
           distance(snake->x, frog->x) > 15 && state.scene.enemies[1].kind;
}

static void begin_at(uint8_t level, uint32_t seed)
{
    power_on();
    state.first_level = level - 1;
    press_start(seed);
}

static void hop_alone(uint8_t button)
{
    state.scene.next_enemy = 0;
    hold(button, 1);
    hold(0, HOP_TICKS);
}

static void put(Hopper *hopper, Kind kind, int across, int row)
{
    *hopper = (Hopper){.kind = kind, .left = 10, .spot = {across, row}};
    place(hopper);
}

TEST(each_direction_is_one_diagonal_hop_that_lights_a_cube)
{
    static const struct {
        uint8_t button;
        Spot spot;
    } HOPS[] = {
        {BUTTON_RIGHT, {1, 1}}, {BUTTON_DOWN, {0, 2}}, {BUTTON_LEFT, {-1, 1}}, {BUTTON_UP, {0, 0}}};
    begin_at(1, 1);
    for (int i = 0; i < 4; i++) {
        hop_alone(HOPS[i].button);
        assert_memory_equal(&frog->spot, &HOPS[i].spot, sizeof(Spot));
        assert_int_equal(state.cubes[cube_index(frog->spot)], LIT);
        assert_int_equal(score(), 13 * (i + 1));
    }
}

TEST(a_second_landing_keeps_completes_or_undoes_a_cube_by_level)
{
    static const uint8_t CASES[][3] = {{2, LIT, LIT}, {3, HALF_LIT, LIT}, {5, LIT, UNLIT}};
    for (int i = 0; i < 3; i++) {
        begin_at(CASES[i][0], 1);
        hop_alone(BUTTON_DOWN);
        assert_int_equal(state.cubes[1], CASES[i][1]);
        hop_alone(BUTTON_UP);
        hop_alone(BUTTON_DOWN);
        assert_int_equal(state.cubes[1], CASES[i][2]);
    }
}

TEST(a_fall_or_a_ball_costs_a_life_and_a_thousand_points_restore_one)
{
    begin_at(1, 1);
    hop_alone(BUTTON_UP);
    hold(0, FALL_TICKS);
    assert_int_equal(state.spares, 2);
    put(&state.scene.enemies[1], BALL, 0, 0);
    hold(0, 1 + STUN_TICKS);
    assert_int_equal(state.spares, 1);
    for (int thousands = 1; thousands <= 3; thousands++) {
        for (int part = 0; part < 4; part++)
            award(250);
        assert_int_equal(state.spares, thousands < 2 ? 2 : 3);
    }
}

TEST(a_disc_carries_the_frog_to_the_summit_once_and_lures_a_close_snake_off)
{
    for (int side = -1; side <= 1; side += 2) {
        const uint8_t outwards = side < 0 ? BUTTON_LEFT : BUTTON_UP;
        begin_at(6, 1);
        put(frog, FROG, 4 * side, 4);
        put(snake, SNAKE, 2 * side, 2);
        hop_alone(outwards);
        hold(0, RIDE_TICKS + HOP_TICKS);
        assert_int_equal(state.cubes[0], LIT);
        assert_int_equal(score(), LURE_POINTS + CUBE_POINTS);
        put(frog, FROG, 4 * side, 4);
        hop_alone(outwards);
        assert_int_equal(frog->motion, FALLING);
    }
}

TEST(the_snake_catches_a_frog_that_stands_still_anywhere)
{
    for (int from = 0; from < CUBES; from++) {
        for (int to = 0; to < CUBES; to++) {
            begin_at(TOP_LEVEL, 1);
            state.scene.next_enemy = 0;
            put(snake, SNAKE, spot_of(from).across, spot_of(from).row);
            put(frog, FROG, spot_of(to).across, spot_of(to).row);
            for (int tick = 0; !state.scene.stunned; tick++) {
                hold(0, 1);
                assert_true(is_cube(snake->spot) && tick < 300);
            }
        }
    }
}

TEST(a_gem_freezes_the_enemies_and_makes_them_harmless)
{
    begin_at(6, 1);
    put(&state.scene.enemies[1], GEM, 0, 0);
    put(snake, SNAKE, 1, 1);
    hold(0, 100);
    hop_alone(BUTTON_RIGHT);
    assert_memory_equal(&snake->spot, &frog->spot, sizeof(Spot));
    assert_int_equal(state.scene.stunned, 0);
}

TEST(no_tangle_of_lit_cubes_is_a_dead_end)
{
    for (int cube = 0; cube < CUBES; cube++) {
        for (int lit = 0; lit < ALL_LIT; lit++)
            assert_true(hops_needed(cube, lit) < FAR);
    }
}

TEST(every_level_can_be_finished_and_is_then_saved)
{
    for (uint8_t level = 1; level <= (uint8_t)TOP_LEVEL; level++) {
        begin_at(level, level);
        for (int tick = 0; state.level == level; tick++) {
            hold(hop_wisely(), 1);
            assert_true(in_play() && tick < 10000);
        }
        power_cycle();
        assert_int_equal(state.first_level, level);
    }
}

static const Bot BOT = {.play = hop_wisely,
                        .finished = past_the_top_level,
                        .give_up = leap_off,
                        .showcase = chased,
                        .whole_runs = 5};

GAME_TESTS(BOT, cmocka_unit_test(each_direction_is_one_diagonal_hop_that_lights_a_cube),
           cmocka_unit_test(a_second_landing_keeps_completes_or_undoes_a_cube_by_level),
           cmocka_unit_test(a_fall_or_a_ball_costs_a_life_and_a_thousand_points_restore_one),
           cmocka_unit_test(a_disc_carries_the_frog_to_the_summit_once_and_lures_a_close_snake_off),
           cmocka_unit_test(the_snake_catches_a_frog_that_stands_still_anywhere),
           cmocka_unit_test(a_gem_freezes_the_enemies_and_makes_them_harmless),
           cmocka_unit_test(no_tangle_of_lit_cubes_is_a_dead_end),
           cmocka_unit_test(every_level_can_be_finished_and_is_then_saved))
