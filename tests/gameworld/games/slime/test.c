#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "route.h"

enum { RETHINK_NODES = 1500 };

static World *const world = &state.world;
static Route route;
static int played;

/* Every try at a stage starts alike, so its route is found once. */
static Route opening_route(void)
{
    static Route known[STAGES];
    if (!known[state.saved.stage].strides)
        known[state.saved.stage] = find_route(true, MOST_NODES);
    return known[state.saved.stage];
}

static bool route_still_clears(void)
{
    Snapshot now;
    snapshot_take(&now);
    for (int tick = played; tick < route.strides * STRIDE; tick++)
        try_ticks(route.buttons[tick / STRIDE], 1);
    const bool clears = world->scene.kind == SCENE_CLEAR;
    snapshot_restore(&now);
    return clears;
}

static uint8_t follow_route(void)
{
    if (world->scene.kind) {
        route.strides = played = 0;
        return 0;
    }
    if (!world->seconds && world->clock <= 1 && !route.strides) {
        if (!world->clock)
            return 0;
        route = opening_route();
        played = 0;
    } else if (played >= route.strides * STRIDE || (bot_was_surprised() && !route_still_clears())) {
        route = find_route(false, RETHINK_NODES);
        route.strides += !route.strides;
        played = 0;
    }
    return stride_tick(route.buttons[played++ / STRIDE], runtime.held);
}

static bool has_won(void)
{
    return game_was_won();
}

static bool on_fourth_stage(void)
{
    return state.saved.stage >= 3;
}

static bool leaping_among_saws(void)
{
    return state.saved.stage == 5 && world->x.at > 48 && world->pose == STANDING && !world->floor;
}

static void begin_at(uint8_t stage)
{
    begin_play(1);
    state.saved.stage = state.saved.reached = stage;
    begin_stage();
    hold(0, 1);
    route.strides = 0;
}

/* A floor of one kind, with the slime at rest in the middle and nothing else. */
static void begin_on(uint8_t floor)
{
    begin_at(0);
    memset(world->things, 0, sizeof world->things);
    memset(world->cells, AIR, CELLS);
    memset(world->cells + CELLS - COLUMNS, floor, COLUMNS);
    world->x.at = 60;
    hold(0, 1);
}

static int height_reached(uint8_t buttons, int ticks)
{
    const int from = world->y.at;
    int top = from;
    while (ticks--) {
        hold(buttons, 1);
        top = world->y.at < top ? world->y.at : top;
    }
    return from - top;
}

static void build_wall(uint8_t kind)
{
    for (int row = 0; row < ROWS - 1; row++)
        world->cells[row * COLUMNS + 8] = kind;
}

static void drop_on(uint8_t kind)
{
    world->things[1] = (Thing){.kind = kind, .x = world->x.at, .y = 52};
    world->y = (Axis){.at = 24};
    for (int tick = 0; tick < 40 && world->y.speed >= 0 && !world->scene.kind; tick++)
        hold(0, 1);
}

TEST(every_stage_by_day_and_night_can_be_cleared_with_its_coin_within_par)
{
    for (int stage = 0; stage < STAGES; stage++) {
        begin_at((uint8_t)stage);
        while (!world->scene.kind)
            hold(follow_route(), 1);
        if (state.saved.medals[stage] != (COIN_MEDAL | PAR_MEDAL | CROWN_MEDAL))
            fail_msg("stage %d earned medals %d", stage + 1, state.saved.medals[stage]);
    }
}

TEST(every_stage_redraws_all_that_changes)
{
    for (int stage = 0; stage < DAYS; stage++) {
        Frame before, after;
        begin_at((uint8_t)stage);
        for (take_frame(&before); !world->scene.kind; before = after) {
            hold(follow_route(), 1);
            const uint8_t announced = runtime.changed_pages;
            take_frame(&after);
            for (int page = 0; page < FRAME_PAGES; page++) {
                if (!(announced >> page & 1) &&
                    memcmp(before.pages[page], after.pages[page], FRAME_WIDTH) != 0)
                    fail_msg("stage %d leaves page %d stale", stage + 1, page);
            }
        }
    }
}

TEST(no_stage_kills_a_slime_that_looks_around_first)
{
    for (int stage = 0; stage < STAGES; stage++) {
        begin_at((uint8_t)stage);
        hold(0, (stage < DAYS ? 15 : 3) * TICKS_PER_SECOND);
        if (state.lives != LIVES)
            fail_msg("stage %d is not safe at its start", stage + 1);
    }
}

TEST(a_tap_a_held_jump_a_charge_and_a_spring_each_go_a_block_higher)
{
    begin_on(ROCK);
    hold(BUTTON_FIRE, 1);
    assert_in_range(height_reached(0, 50), 7, 12);
    assert_in_range(height_reached(BUTTON_FIRE, 50), 16, 23);
    hold(BUTTON_DOWN, FULL_CHARGE);
    hold(BUTTON_LEFT, 20);
    assert_in_range(height_reached(BUTTON_FIRE, 60), 28, 35);
    assert_int_equal(world->charge, 0);
    begin_on(SPRING);
    assert_in_range(height_reached(0, 40), 36, 43);
}

TEST(rock_can_be_clung_to_and_leapt_from_but_ice_cannot)
{
    begin_on(ROCK);
    build_wall(ROCK);
    hold(BUTTON_FIRE, 20);
    hold(0, 30);
    assert_int_equal(world->pose, CLINGING);
    assert_true(height_reached(BUTTON_FIRE, 15) >= 16);
    assert_true(world->x.at < 56);
    begin_on(ROCK);
    build_wall(ICE);
    hold(BUTTON_FIRE, 20);
    hold(0, 30);
    assert_true(world->floor);
}

TEST(bricks_fall_and_grow_back)
{
    begin_on(ROCK);
    uint8_t *brick = cell_at(60, 32);
    *brick = CRUMBLE;
    world->y.at = 28;
    hold(0, 2 * BEAT - 4);
    assert_int_equal(world->y.at, 28);
    hold(0, 4 * BEAT);
    assert_int_equal(world->y.at, 52);
    hold(0, 8 * BEAT);
    assert_int_equal(*brick, CRUMBLE);
}

TEST(a_jump_swaps_blocks_and_a_key_opens_locks)
{
    begin_on(ROCK);
    memcpy(world->cells, (uint8_t[]){ON, OFF, LOCK}, 3);
    tap(BUTTON_FIRE);
    drop_on(KEY);
    assert_memory_equal(world->cells, ((uint8_t[]){OFF, ON, UNLOCKED}), 3);
}

TEST(a_bubble_gives_one_jump_in_the_air)
{
    begin_on(AIR);
    world->things[1] = (Thing){.kind = BUBBLE, .x = 60, .y = 44};
    world->y.at = 44;
    hold(0, GRACE_TICKS + 1);
    assert_true(height_reached(BUTTON_FIRE, 20) >= 16);
    hold(0, 1);
    assert_int_equal(height_reached(BUTTON_FIRE, 10), 0);
}

TEST(a_bee_bounces_the_slime_and_a_saw_does_not)
{
    begin_on(ROCK);
    drop_on(BEE);
    assert_true(world->y.speed < 0);
    assert_int_equal(state.lives, LIVES);
    drop_on(SAW);
    assert_int_equal(state.lives, LIVES - 1);
}

TEST(the_king_is_spiked_for_a_while_after_a_stomp)
{
    begin_on(ROCK);
    world->king_pace = 0;
    drop_on(KING);
    assert_int_equal(world->king_health, 2);
    world->king_rage = DAZED_FROM;
    drop_on(KING);
    assert_int_equal(world->king_health, 2);
    assert_int_equal(state.lives, LIVES - 1);
}

TEST(medals_add_up_over_tries_and_are_saved_but_a_crown_takes_both_at_once)
{
    begin_on(ROCK);
    state.lives = 1;
    world->seconds = world->par;
    drop_on(COIN);
    drop_on(FLAG);
    assert_int_equal(state.lives, 2);
    begin_stage();
    drop_on(FLAG);
    hold(0, CLEAR_TICKS);
    power_cycle();
    assert_int_equal(state.saved.medals[0], COIN_MEDAL | PAR_MEDAL);
    assert_int_equal(state.saved.stage, 1);
    tap(BUTTON_RIGHT);
    assert_int_equal(state.saved.stage, 0);
}

static const Bot BOT = {.play = follow_route,
                        .finished = has_won,
                        .showcase = leaping_among_saws,
                        .first_goal = on_fourth_stage,
                        .whole_runs = 5};

GAME_TESTS(BOT,
           cmocka_unit_test(every_stage_by_day_and_night_can_be_cleared_with_its_coin_within_par),
           cmocka_unit_test(every_stage_redraws_all_that_changes),
           cmocka_unit_test(no_stage_kills_a_slime_that_looks_around_first),
           cmocka_unit_test(a_tap_a_held_jump_a_charge_and_a_spring_each_go_a_block_higher),
           cmocka_unit_test(rock_can_be_clung_to_and_leapt_from_but_ice_cannot),
           cmocka_unit_test(bricks_fall_and_grow_back),
           cmocka_unit_test(a_jump_swaps_blocks_and_a_key_opens_locks),
           cmocka_unit_test(a_bubble_gives_one_jump_in_the_air),
           cmocka_unit_test(a_bee_bounces_the_slime_and_a_saw_does_not),
           cmocka_unit_test(the_king_is_spiked_for_a_while_after_a_stomp),
           cmocka_unit_test(medals_add_up_over_tries_and_are_saved_but_a_crown_takes_both_at_once))
