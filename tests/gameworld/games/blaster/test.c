#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "tests/gameworld/harness/gesture.h"
#include "tests/gameworld/harness/planner.h"

enum { TRIALS = 50, FUSE_TICKS = FUSE_PULSES * PULSE_TICKS };

static void push(Plan *plan, uint8_t buttons)
{
    if (!state.scene.kind)
        plan_push(plan, buttons);
}

static void step(Plan *plan, uint8_t way)
{
    for (int tick = 0; tick < 20 && (tick < 3 || !on_cell(&state.hero)); tick++)
        push(plan, way);
}

/* A random walk that does not double back unless it must. */
static void stroll(Plan *plan, uint32_t cells)
{
    for (uint8_t back = 0; cells--;) {
        uint8_t way = 0;
        for (int tries = 0;
             tries < 20 && (!way || !hero_can_go(way) || (way == back && tries < 12)); tries++)
            way = (uint8_t)(1 << test_random(4));
        back = opposite(way);
        step(plan, way);
    }
}

/* Plays a random sortie in the real game: walk, plant or kick a bomb or two, hide. Returns its
 * worth. */
static int try_sortie(Plan *plan)
{
    const int before = (int)score();
    stroll(plan, test_random(7));
    for (uint32_t bombs = test_random(state.bombs > 1 ? 4 : 2);
         bombs && state.planted < state.bombs; bombs--) {
        push(plan, BUTTON_FIRE);
        if (!test_random(state.kings_lives ? 1 : 2)) {
            push(plan, 0);
            push(plan, BUTTON_FIRE);
        }
        stroll(plan, 2 + test_random(3));
    }
    for (int after = 0; after < 12 && plan->length < PLAN_TICKS && !state.scene.kind;
         after += !state.planted)
        push(plan, 0);
    if (!state.scene.kind)
        hold(0, 40);
    int nearest = UINT8_MAX;
    FOR_EACH(Actor, monster, state.monsters) {
        if (monster->breed && monster->breed < POPPING && gap(monster->at, state.hero.at) < nearest)
            nearest = gap(monster->at, state.hero.at);
    }
    if (state.scene.kind == SCENE_DYING)
        return FATAL + plan->length;
    return 2 * ((int)score() - before) - nearest / 2 - plan->length / 16;
}

/* A scene leaves nothing of a plan worth following. */
static uint8_t raid(void)
{
    static Plan plan;
    if (state.scene.kind)
        plan.length = 0;
    return state.scene.kind ? 0 : plan_follow(&plan, try_sortie, TRIALS);
}

static bool on_level_two(void)
{
    return state.level > 1;
}

static bool chain_reaction(void)
{
    int flames = 0;
    FOR_EACH(uint8_t, cell, state.cells)
        flames += *cell >= FLAME && (*cell & AGE) > 1;
    return state.level >= 5 && state.left >= 3 && flames >= 4 && !state.shake;
}

static uint8_t *cell(int column, int row)
{
    return &state.cells[(row + 1) * STRIDE + column];
}

static Spot spot(int column, int row)
{
    return (Spot){(uint8_t)(column * CELL), (uint8_t)((row + 1) * CELL)};
}

/* Only pillars, and one slime shut in the far corner. */
static void begin_bare(void)
{
    begin_play(1);
    hold(0, state.scene.left);
    FOR_EACH(uint8_t, value, state.cells)
        *value = *value == PILLAR ? PILLAR : FLOOR;
    FOR_EACH(Actor, monster, state.monsters)
        monster->breed = GONE;
    state.monsters[0] = (Actor){.at = spot(10, 4), .way = BUTTON_UP, .breed = SLIME};
    *cell(9, 4) = *cell(10, 3) = BLOCK;
    state.left = 1;
}

static void plant_at(int column, int row)
{
    state.hero.at = spot(column, row);
    tap(BUTTON_FIRE);
    place_hero();
}

TEST(a_step_starts_on_the_press_and_finishes_its_cell)
{
    begin_bare();
    hold(BUTTON_RIGHT, 1);
    assert_int_equal(state.hero.at.x, 1);
    hold(0, 60);
    assert_int_equal(state.hero.at.x, CELL);
    hold(BUTTON_DOWN, 30);
    assert_int_equal(gap(state.hero.at, spot(1, 0)), 0);
}

TEST(one_bomb_blasts_one_cell_each_way_after_two_seconds)
{
    begin_bare();
    *cell(5, 2) = *cell(4, 1) = *cell(2, 2) = BLOCK;
    plant_at(4, 2);
    plant_at(8, 2);
    assert_int_equal(*cell(8, 2), FLOOR);
    hold(0, FUSE_TICKS - 16);
    assert_int_equal(*cell(4, 2) & KIND, BOMB);
    hold(0, 14);
    assert_true(burns(spot(3, 2)) && burns(spot(4, 3)) && !burns(spot(4, 4)));
    hold(0, 40);
    assert_int_equal(*cell(5, 2) | *cell(4, 1), FLOOR);
    assert_int_equal(*cell(2, 2), BLOCK);
    assert_int_equal(score(), 2 * BLOCK_POINTS);
}

TEST(hidden_prizes_add_range_and_bombs_and_bombs_chain)
{
    begin_bare();
    *cell(3, 2) = BLOCK + RANGE_PRIZE;
    *cell(5, 2) = BLOCK + BOMB_PRIZE;
    plant_at(4, 2);
    hold(0, FUSE_TICKS + 40);
    state.hero.at = spot(2, 2);
    hold(BUTTON_RIGHT, 50);
    hold(0, 20);
    assert_int_equal(state.range, 2);
    assert_int_equal(state.bombs, 2);
    plant_at(4, 2);
    hold(0, FUSE_TICKS - 20);
    plant_at(6, 2);
    hold(0, 28);
    assert_true(burns(spot(8, 2)));
    assert_int_equal(state.planted, 0);
}

TEST(a_bomb_that_cannot_roll_stops_a_monster_but_not_the_hero)
{
    begin_bare();
    *cell(10, 3) = *cell(1, 0) = BOMB + FUSE_PULSES;
    *cell(2, 0) = BLOCK;
    hold(BUTTON_RIGHT, 60);
    assert_int_equal(state.hero.at.x, CELL);
    assert_int_equal(gap(state.monsters[0].at, spot(10, 4)), 0);
}

TEST(a_death_leaves_the_field_as_it_was_and_the_last_kill_clears_it)
{
    begin_bare();
    *cell(1, 0) = BLOCK;
    tap(BUTTON_FIRE);
    hold(0, FUSE_TICKS + DYING_TICKS + 60);
    assert_int_equal(state.lives, LIVES - 1);
    assert_int_equal(*cell(1, 0), FLOOR);
    *cell(10, 4) = FLAME + AGE;
    state.time = FULL_TIME;
    hold(0, POP_TICKS + CLEAR_TICKS + 2);
    assert_int_equal(state.level, 2);
    for (int level = 2; level; level--) {
        power_cycle();
        tap(level == 2 ? BUTTON_RIGHT : BUTTON_LEFT);
        press_start(1);
        assert_int_equal(state.level, level);
    }
}

TEST(the_imp_hunts_the_hero_down_by_a_short_way)
{
    begin_bare();
    state.monsters[0] = (Actor){.at = spot(8, 4), .way = BUTTON_UP, .breed = IMP};
    hold(0, 12 * CELL * 256 / (MONSTER_PACE + PACE_PER_LEVEL));
    assert_int_equal(state.lives, LIVES - 1);
}

TEST(every_generated_start_is_safe_and_can_be_bombed_open)
{
    for (uint32_t seed = 0; seed < 300; seed++) {
        begin_play(seed);
        state.level = (uint8_t)(seed % LAST_LEVEL);
        next_level();
        assert_true(state.left >= 3);
        hold(0, READY_TICKS);
        hold(BUTTON_RIGHT, 30);
        tap(BUTTON_FIRE);
        hold(BUTTON_LEFT, 30);
        hold(BUTTON_DOWN, 8);
        hold(0, FUSE_TICKS - 38);
        assert_int_equal(state.lives, LIVES);
        assert_int_equal(*cell(3, 0) & KIND, RUBBLE);
    }
}

static void kick_a_bomb_along_the_top(void)
{
    place_hero();
    *cell(1, 0) = BOMB + FUSE_PULSES;
    tap(BUTTON_RIGHT);
    hold(0, 10 * CELL / ROLL_STEPS);
}

TEST(a_kicked_bomb_bowls_over_a_row_of_monsters_for_rising_points)
{
    begin_bare();
    state.monsters[1] = (Actor){.at = spot(7, 0), .way = BUTTON_LEFT, .breed = SLIME};
    state.monsters[2] = (Actor){.at = spot(9, 0), .way = BUTTON_LEFT, .breed = SLIME};
    state.left = 3;
    kick_a_bomb_along_the_top();
    assert_int_equal(score(), (1 + 2) * MONSTER_POINTS);
    assert_int_equal(*cell(10, 0) & KIND, BOMB);
}

TEST(only_kicked_bombs_hurt_a_king_and_the_last_king_ends_the_game)
{
    begin_bare();
    state.level = LAST_LEVEL;
    state.kings_lives = 2;
    state.monsters[0] = (Actor){.at = spot(8, 0), .way = BUTTON_LEFT, .breed = KING};
    *cell(8, 0) = FLAME + AGE;
    hold(0, 2);
    assert_int_equal(state.kings_lives, 2);
    kick_a_bomb_along_the_top();
    assert_int_equal(state.kings_lives, 1);
    state.kings_daze = state.kicked.way = 0;
    FOR_EACH(uint8_t, value, state.cells)
        *value = (*value & KIND) == BOMB ? FLOOR : *value;
    kick_a_bomb_along_the_top();
    hold(0, POP_TICKS + CLEAR_TICKS);
    assert_true(game_was_won());
    assert_int_equal(state.lives, LIVES + 1);
    assert_true(score() > VICTORY_POINTS + LIVES * LIFE_POINTS);
}

TEST(a_second_press_bowls_the_bomb_the_way_the_hero_faces)
{
    begin_bare();
    state.hero.way = BUTTON_RIGHT;
    tap(BUTTON_FIRE);
    tap(BUTTON_FIRE);
    hold(0, 45);
    assert_int_equal(*cell(10, 0) & KIND, BOMB);
    assert_int_equal(*cell(0, 0), FLOOR);
}

TEST(a_bomb_rebounds_from_a_beetle_and_stops_short_of_the_hero)
{
    begin_bare();
    state.monsters[1] = (Actor){.at = spot(7, 0), .way = BUTTON_RIGHT, .breed = BEETLE};
    state.left = 2;
    kick_a_bomb_along_the_top();
    hold(0, 20);
    assert_int_equal(state.monsters[1].breed, BEETLE);
    assert_int_equal(*cell(2, 0) & KIND, BOMB);
    *cell_at(state.monsters[1].at) = FLAME + AGE;
    hold(0, 1);
    assert_int_equal(state.monsters[1].breed, POPPING);
}

TEST(a_bomb_rolls_through_a_ghost)
{
    begin_bare();
    state.monsters[1] = (Actor){.at = spot(7, 0), .way = BUTTON_LEFT, .breed = GHOST};
    kick_a_bomb_along_the_top();
    assert_int_equal(state.monsters[1].breed, GHOST);
    assert_int_equal(*cell(10, 0) & KIND, BOMB);
}

TEST(a_keg_waits_for_a_flame_or_a_kick)
{
    begin_bare();
    *cell(5, 2) = *cell(1, 0) = KEG;
    hold(0, 3 * FUSE_TICKS);
    assert_int_equal(*cell(5, 2), KEG);
    plant_at(4, 2);
    hold(0, FUSE_TICKS + PULSE_TICKS);
    assert_true(burns(spot(6, 2)));
    tap(BUTTON_RIGHT);
    hold(0, FUSE_TICKS);
    assert_true(burns(spot(10, 0)));
}

TEST(when_time_runs_out_ghosts_come_through_the_blocks)
{
    begin_play(1);
    hold(0, (FULL_TIME - 1) * TICKS_PER_TIME);
    assert_int_equal(state.lives, LIVES);
    hold(0, 15 * TICKS_PER_SECOND);
    assert_int_equal(state.monsters[0].breed, GHOST);
    assert_true(state.lives < LIVES);
}

TEST(a_bomb_shows_under_the_hero_and_marks_what_it_will_burn)
{
    begin_bare();
    Frame bare, planted;
    take_frame(&bare);
    tap(BUTTON_FIRE);
    take_frame(&planted);
    int changed = 0;
    for (int x = 0; x < 2 * CELL; x++)
        changed += __builtin_popcount(bare.pages[1][x] ^ planted.pages[1][x]);
    assert_true(changed >= 15);
    take_picture("on-a-bomb");
    hold(0, FUSE_TICKS - 30);
    assert_int_equal(*cell(1, 0), DOOMED);
    assert_int_equal(*cell(2, 0), FLOOR);
}

TEST(a_new_bomb_is_no_shelter_from_a_blast)
{
    begin_bare();
    *cell(0, 0) = FLAME + AGE;
    tap(BUTTON_FIRE);
    assert_int_equal(state.lives, LIVES - 1);
}

TEST(a_clumsy_pause_leaves_the_hero_where_he_stood)
{
    for (uint32_t lead = 1; lead <= LONGEST_LEAD; lead++) {
        begin_bare();
        pause_clumsily(BUTTON_DOWN, lead, false);
        hold(0, 30);
        assert_int_equal(gap(state.hero.at, spot(0, 0)), 0);
    }
}

static bool won(void)
{
    return game_was_won();
}

static const Bot BOT = {.play = raid,
                        .finished = won,
                        .first_goal = on_level_two,
                        .showcase = chain_reaction,
                        .whole_runs = 5};

GAME_TESTS(BOT, cmocka_unit_test(a_step_starts_on_the_press_and_finishes_its_cell),
           cmocka_unit_test(one_bomb_blasts_one_cell_each_way_after_two_seconds),
           cmocka_unit_test(hidden_prizes_add_range_and_bombs_and_bombs_chain),
           cmocka_unit_test(a_bomb_that_cannot_roll_stops_a_monster_but_not_the_hero),
           cmocka_unit_test(a_death_leaves_the_field_as_it_was_and_the_last_kill_clears_it),
           cmocka_unit_test(the_imp_hunts_the_hero_down_by_a_short_way),
           cmocka_unit_test(every_generated_start_is_safe_and_can_be_bombed_open),
           cmocka_unit_test(a_kicked_bomb_bowls_over_a_row_of_monsters_for_rising_points),
           cmocka_unit_test(only_kicked_bombs_hurt_a_king_and_the_last_king_ends_the_game),
           cmocka_unit_test(a_second_press_bowls_the_bomb_the_way_the_hero_faces),
           cmocka_unit_test(a_bomb_rebounds_from_a_beetle_and_stops_short_of_the_hero),
           cmocka_unit_test(a_bomb_rolls_through_a_ghost),
           cmocka_unit_test(a_keg_waits_for_a_flame_or_a_kick),
           cmocka_unit_test(when_time_runs_out_ghosts_come_through_the_blocks),
           cmocka_unit_test(a_bomb_shows_under_the_hero_and_marks_what_it_will_burn),
           cmocka_unit_test(a_new_bomb_is_no_shelter_from_a_blast),
           cmocka_unit_test(a_clumsy_pause_leaves_the_hero_where_he_stood))
