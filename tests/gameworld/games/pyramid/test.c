#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <string.h>

#include "tests/gameworld/harness/gesture.h"

enum { ALL_LIT = (1 << TILES) - 1, LOOK_AHEAD_MOVES = 3, WAIT_TICKS = 6, FAR = 255 };

static Hopper *const frog = &state.stage.frog, *const snake = &state.stage.enemies[0];

static Spot spot_of(int tile)
{
    int row = 0;
    for (; tile > row; row++)
        tile -= row + 1;
    return (Spot){2 * tile - row, row};
}

/* Hops still needed where landings toggle, by the frog's tile and the set of lit tiles. */
static uint8_t hops_needed(int tile, int lit)
{
    static uint8_t tables[SHAPE + 1][TILES << TILES];
    static int queue[TILES << TILES];
    uint8_t *hops = tables[state.rule & SHAPE];
    if (hops[0])
        return hops[tile << TILES | lit];
    int count = 0, neighbours[TILES][4];
    memset(hops, FAR, sizeof *tables);
    for (int last = 0; last < TILES; last++) {
        if (state.tiles[last] != GAP)
            hops[queue[count++] = last << TILES | ALL_LIT] = 0;
        for (int way = 0; way < 4; way++) {
            const Spot spot = beyond(spot_of(last), step_for(1 << way));
            neighbours[last][way] = is_tile(spot) ? tile_index(spot) : -1;
        }
    }
    for (int next = 0; next < count; next++) {
        const int here = queue[next] >> TILES, before = (queue[next] & ALL_LIT) ^ 1 << here;
        for (int way = 0; way < 4; way++) {
            const int from = neighbours[here][way];
            if (from >= 0 && hops[from << TILES | before] == FAR)
                hops[queue[count++] = from << TILES | before] = hops[queue[next]] + 1;
        }
    }
    return hops[tile << TILES | lit];
}

static int hops_to_nearest_dark_tile(void)
{
    Spot queue[TILES] = {frog->spot};
    int hops[TILES] = {0}, seen = 1 << tile_index(frog->spot);
    for (int next = 0, count = 1; next < count; next++) {
        if (next && state.tiles[tile_index(queue[next])] < LIT)
            return hops[next];
        for (int way = 0; way < 4; way++) {
            const Spot spot = beyond(queue[next], step_for(1 << way));
            if (!is_tile(spot) || seen >> tile_index(spot) & 1)
                continue;
            seen |= 1 << tile_index(spot);
            hops[count] = hops[next] + 1;
            queue[count++] = spot;
        }
    }
    return 2;
}

static int work_left(void)
{
    int lit = 0, landings = 0;
    for (int tile = 0; tile < TILES; tile++) {
        lit |= (state.tiles[tile] >= LIT) << tile;
        landings += state.tiles[tile] < LIT ? LIT - state.tiles[tile] : 0;
    }
    return state.rule & SWITCHING ? hops_needed(tile_index(frog->spot), lit)
                                  : 10 * landings + hops_to_nearest_dark_tile();
}

static bool is_safe_to_try(uint8_t button)
{
    return !button || has_footing(beyond(frog->spot, step_for(button)));
}

/* Tries every run of hops and waits in the real game, and returns the least work left. */
static int search(int moves, uint8_t *choice)
{
    if (state.stage.stunned)
        return 10000 * (moves + 1);
    if (state.stage.cheering)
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
                 !state.stage.stunned && (frog->motion != RESTING || tick < WAIT_TICKS); tick++) {
                update();
                runtime.pressed = 0;
            }
            uint8_t unused;
            const int work =
                (state.stage.stunned ? 0 : work_left() / 4) + search(moves - 1, &unused);
            if (work < best)
                best = work, *choice = button;
            state = before;
            runtime = runtime_before;
        }
        if (!button)
            return best;
    }
}

static bool snake_is_at_heel(void)
{
    return snake->kind && snake->motion <= HOPPING &&
           distance(snake->x, frog->x) + distance(snake->y, frog->y) <= 2 * PITCH;
}

static uint8_t hop_wisely(void)
{
    uint8_t choice = 0;
    if (frog->motion != RESTING || state.stage.stunned || state.stage.cheering)
        return 0;
    if (state.gems && !state.stage.frozen && snake_is_at_heel() && !held(BUTTON_FIRE))
        return BUTTON_FIRE;
    search(LOOK_AHEAD_MOVES, &choice);
    return choice;
}

static bool crowned(void)
{
    return game_was_won();
}

static bool past_two_levels(void)
{
    return state.level > 2;
}

static bool chased(void)
{
    return snake->kind == SNAKE && state.level > 4 && !state.stage.frozen && frog->spot.row > 1 &&
           frog->height > 3 && distance(snake->x, frog->x) > 15 && state.stage.enemies[1].kind;
}

static void begin_at(uint8_t level, uint32_t seed)
{
    power_on();
    state.first_level = level - 1;
    press_start(seed);
}

static void hop_alone(uint8_t button)
{
    state.stage.next_enemy = 0;
    hold(button, 1);
    hold(0, HOP_TICKS);
}

static void put(Hopper *hopper, Kind kind, int across, int row)
{
    *hopper = (Hopper){.kind = kind, .left = 10, .spot = {across, row}};
    place(hopper);
}

TEST(each_direction_is_one_diagonal_hop_that_lights_a_tile)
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
        assert_int_equal(state.tiles[tile_index(frog->spot)], LIT);
        assert_int_equal(score(), 5 * (i + 1) * (i + 2) / 2);
    }
}

TEST(a_second_landing_keeps_completes_or_undoes_a_tile_by_level)
{
    static const uint8_t CASES[][3] = {{2, LIT, LIT}, {3, HALF_LIT, LIT}, {6, LIT, UNLIT}};
    for (int i = 0; i < 3; i++) {
        begin_at(CASES[i][0], 1);
        hop_alone(BUTTON_DOWN);
        assert_int_equal(state.tiles[1], CASES[i][1]);
        hop_alone(BUTTON_UP);
        hop_alone(BUTTON_DOWN);
        assert_int_equal(state.tiles[1], CASES[i][2]);
    }
}

TEST(a_fall_or_a_ball_costs_a_life_and_a_thousand_points_restore_one)
{
    begin_at(1, 1);
    tap(BUTTON_UP);
    hop_alone(BUTTON_UP);
    hold(0, FALL_TICKS);
    assert_int_equal(state.spares, 2);
    put(&state.stage.enemies[1], BALL, 0, 0);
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
        snake->left = HOP_TICKS + 2;
        hop_alone(outwards);
        hold(0, RIDE_TICKS + HOP_TICKS);
        assert_int_equal(state.tiles[0], LIT);
        assert_int_equal(score(), LURE_POINTS + TILE_POINTS);
        put(frog, FROG, 4 * side, 4);
        hop_alone(outwards);
        assert_true(state.stage.teetering);
    }
}

TEST(a_teetering_frog_falls_only_for_the_same_push_again)
{
    begin_at(1, 1);
    put(frog, FROG, 0, ROWS - 1);
    static const uint8_t PUSHES[] = {BUTTON_DOWN, BUTTON_RIGHT, BUTTON_RIGHT};
    for (int push = 0; push < 3; push++) {
        assert_int_equal(frog->motion, RESTING);
        hold(PUSHES[push], 2);
        hold(0, 4);
    }
    assert_false(is_tile(frog->spot));
}

TEST(the_snake_catches_a_frog_that_stands_still_anywhere)
{
    static const uint8_t LEVEL_OF_EACH_SHAPE[] = {11, 15, 12, 14};
    for (int pair = 0; pair < 4 * TILES * TILES; pair++) {
        const Spot from = spot_of(pair % TILES), to = spot_of(pair / TILES % TILES);
        begin_at(LEVEL_OF_EACH_SHAPE[pair / TILES / TILES], 1);
        if (!is_tile(from) || !is_tile(to))
            continue;
        state.stage.next_enemy = 0;
        put(snake, SNAKE, from.across, from.row);
        put(frog, FROG, to.across, to.row);
        for (int tick = 0; !state.stage.stunned; tick++) {
            hold(0, 1);
            assert_true(is_tile(snake->spot) && tick < 60 * TICKS_PER_SECOND);
        }
    }
}

TEST(a_gem_is_kept_until_fire_freezes_the_enemies_for_kicking)
{
    begin_at(6, 1);
    put(&state.stage.enemies[1], GEM, 0, 0);
    hold(0, 1);
    assert_int_equal(state.gems, 2);
    put(snake, SNAKE, 1, 1);
    tap(BUTTON_FIRE);
    tap(BUTTON_FIRE);
    assert_int_equal(state.gems, 1);
    hold(0, 100);
    take_picture("frozen");
    hop_alone(BUTTON_RIGHT);
    assert_int_equal(snake->motion, FALLING);
    assert_int_equal(state.stage.stunned, 0);
    assert_int_equal(score(), CATCH_POINTS + KICK_POINTS + TILE_POINTS);
}

TEST(a_raindrop_puts_out_tiles_until_it_is_caught)
{
    begin_at(11, 1);
    memset(state.tiles, LIT, TILES - 1);
    Hopper *drop = &state.stage.enemies[1];
    put(drop, RAINDROP, 1, 1);
    hold(0, 10 + HOP_TICKS);
    assert_int_equal(state.tiles[tile_index(drop->spot)], UNLIT);
    put(frog, FROG, drop->spot.across, drop->spot.row);
    hold(0, 1);
    assert_true(!drop->kind && !state.stage.stunned);
}

TEST(a_wasted_hop_ends_the_streak)
{
    begin_at(1, 1);
    hop_alone(BUTTON_RIGHT);
    hop_alone(BUTTON_RIGHT);
    hop_alone(BUTTON_LEFT);
    hop_alone(BUTTON_DOWN);
    assert_int_equal(score(), 5 + 10 + 0 + 5);
}

TEST(one_push_or_a_held_stick_never_takes_the_frog_over_the_edge)
{
    for (uint8_t button = BUTTON_LEFT; button != BUTTON_FIRE; button += button) {
        begin_at(1, 1);
        state.stage.next_enemy = 0;
        hold(button, 600);
        assert_int_equal(state.spares, MOST_SPARES);
    }
}

TEST(idling_on_the_summit_loses)
{
    begin_at(1, 1);
    hold(0, 120 * TICKS_PER_SECOND);
    assert_false(in_play());
}

TEST(the_push_that_begins_a_pause_is_taken_back)
{
    for (uint32_t i = 0; i < 4 * LONGEST_LEAD; i++) {
        begin_at(6, 1);
        put(frog, FROG, 0, 2);
        put(&state.stage.enemies[1], BALL, 1, 1);
        state.stage.enemies[1].left = UINT8_MAX;
        pause_clumsily(i & 1 ? BUTTON_UP : BUTTON_DOWN, 1 + i / 4, i & 2);
        hold(0, 2 * HOP_TICKS);
        assert_true(frog->spot.across == 0 && frog->spot.row == 2);
        assert_true(!state.stage.stunned && !score() && state.gems == 1);
    }
}

TEST(a_released_save_past_the_last_level_offers_the_last)
{
    begin_at(1, 1);
    state.levels_done = 40;
    save_changed();
    power_cycle();
    press_start(1);
    assert_int_equal(state.level, LAST_LEVEL);
}

TEST(no_tangle_of_lit_tiles_is_a_dead_end)
{
    for (uint8_t level = 1; level <= (uint8_t)LAST_LEVEL; level++) {
        begin_at(level, 1);
        int gaps = 0;
        for (int tile = 0; tile < TILES; tile++)
            gaps |= (state.tiles[tile] == GAP) << tile;
        for (int tile = 0; tile < TILES && state.rule & SWITCHING; tile++) {
            for (int lit = 0; lit < ALL_LIT && !(gaps >> tile & 1); lit++)
                assert_true(hops_needed(tile, lit | gaps) < FAR);
        }
    }
}

TEST(every_level_can_be_finished_and_is_then_saved)
{
    for (uint8_t level = 1; level < (uint8_t)LAST_LEVEL; level++) {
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
                        .finished = crowned,
                        .showcase = chased,
                        .first_goal = past_two_levels,
                        .whole_runs = 10};

GAME_TESTS(BOT, cmocka_unit_test(each_direction_is_one_diagonal_hop_that_lights_a_tile),
           cmocka_unit_test(a_second_landing_keeps_completes_or_undoes_a_tile_by_level),
           cmocka_unit_test(a_fall_or_a_ball_costs_a_life_and_a_thousand_points_restore_one),
           cmocka_unit_test(a_disc_carries_the_frog_to_the_summit_once_and_lures_a_close_snake_off),
           cmocka_unit_test(a_teetering_frog_falls_only_for_the_same_push_again),
           cmocka_unit_test(the_snake_catches_a_frog_that_stands_still_anywhere),
           cmocka_unit_test(a_gem_is_kept_until_fire_freezes_the_enemies_for_kicking),
           cmocka_unit_test(a_raindrop_puts_out_tiles_until_it_is_caught),
           cmocka_unit_test(a_wasted_hop_ends_the_streak),
           cmocka_unit_test(one_push_or_a_held_stick_never_takes_the_frog_over_the_edge),
           cmocka_unit_test(idling_on_the_summit_loses),
           cmocka_unit_test(the_push_that_begins_a_pause_is_taken_back),
           cmocka_unit_test(a_released_save_past_the_last_level_offers_the_last),
           cmocka_unit_test(no_tangle_of_lit_tiles_is_a_dead_end),
           cmocka_unit_test(every_level_can_be_finished_and_is_then_saved))
