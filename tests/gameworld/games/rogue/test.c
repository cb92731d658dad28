#include <string.h>

#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "tests/gameworld/harness/harness.h"

#include "bot.h"

static uint8_t cell(int column, int row)
{
    return (uint8_t)(row * STRIDE + column + 1);
}

/* A hero with no relic at column 3 of row 3, and a keeper asleep in a far corner. */
static void begin_bare(void)
{
    begin_play(0);
    for (int row = 1; row <= ROWS; row++)
        memset(&state.cells[cell(1, row)], BARE, COLUMNS);
    memset(KEEPER, 0, sizeof *KEEPER * (ACTORS - 1));
    spawn(cell(COLUMNS, ROWS), SLIME)->rest = 200;
    HERO->at = cell(3, 3);
    state.run.relics[0] = 0;
    state.shielded = false;
    state.reserves = 0;
}

static void begin_with(uint8_t relic)
{
    begin_bare();
    bit_flip(state.run.relics, relic);
}

static Actor *sleeper(int column, int row, uint8_t kind)
{
    Actor *foe = spawn(cell(column, row), kind);
    foe->rest = 100;
    return foe;
}

static void press(uint8_t button)
{
    tap(button);
    while (state.phase == FOES_STRIKE || state.phase == FOES_MOVE)
        hold(0, 1);
}

static void pass(void)
{
    press(BUTTON_FIRE);
    if (state.phase == AIMING)
        press(BUTTON_FIRE);
}

static void bolt(uint8_t button)
{
    press(BUTTON_FIRE);
    press(button);
}

static void begin_floor_of(int floor, int seed)
{
    state.run.floor = (uint8_t)floor;
    word_set(state.run.seed, seed);
    begin_floor();
}

TEST(every_floor_is_all_one_room_with_a_keeper_and_no_blow_on_the_way)
{
    begin_play(0);
    for (int seed = 1; seed <= UINT16_MAX; seed++) {
        begin_floor_of(1 + seed % FLOORS, seed);
        uint8_t steps[CELLS];
        flood(HERO->at, steps);
        int shut_off = 0;
        for (int at = 0; at < CELLS; at++)
            shut_off += (terrain(at) < SPIKES && !steps[at]) || state.cells[at] & THREATENED;
        assert_int_equal(shut_off, 0);
        assert_true(steps[KEEPER->at] > 6);
    }
}

TEST(only_a_marked_tile_ever_hurts_a_hero_who_waits)
{
    int wounds = 0;
    begin_bare();
    for (int seed = 1; seed <= 450; seed++) {
        begin_floor_of(1 + seed % FLOORS, seed);
        for (int turn = 0; turn < 30; turn++) {
            HERO->health = 100;
            const bool warned = state.cells[HERO->at] & THREATENED;
            const int move = (int)test_random(FIRST_BOLT);
            const uint8_t to = move == WAIT ? HERO->at : beside(HERO->at, 2 * move);
            if (move != WAIT && (!is_free(to) || terrain(to)))
                continue;
            const bool marked = move == WAIT ? warned : state.cells[to] & THREATENED;
            play_turn(move);
            assert_true(marked || HERO->health == 100);
            wounds += HERO->health < 100;
        }
    }
    assert_true(wounds > 700);
}

TEST(a_blow_is_shown_a_turn_early_and_can_be_dodged)
{
    for (int dodges = 0; dodges < 2; dodges++) {
        begin_bare();
        spawn(cell(7, 3), ARCHER);
        pass();
        assert_true(state.cells[cell(1, 3)] & THREATENED);
        assert_int_equal(HERO->health, FIRST_HEARTS);
        dodges ? press(BUTTON_UP) : pass();
        assert_int_equal(HERO->health, FIRST_HEARTS - !dodges);
    }
}

TEST(a_foe_slain_by_a_foe_pays_double_and_a_bolt)
{
    begin_bare();
    spawn(cell(7, 3), ARCHER);
    const Actor *slime = sleeper(5, 3, SLIME);
    state.bolts = 0;
    pass();
    press(BUTTON_UP);
    assert_int_equal(slime->at, 0);
    assert_int_equal(score(), 2 * FOE_POINTS);
    assert_int_equal(state.bolts, 1);
}

TEST(a_shove_moves_the_blow_and_a_wall_or_spikes_hurt_more)
{
    static const uint8_t BEYOND[] = {BARE, WALL, SPIKES}, DAMAGE[] = {1, 2, 4};
    for (int i = 0; i < 3; i++) {
        begin_bare();
        state.cells[cell(5, 3)] = BEYOND[i];
        Actor *goblin = spawn(cell(4, 3), GOBLIN);
        goblin->health = 9;
        pass();
        press(BUTTON_RIGHT);
        assert_int_equal(goblin->health, 9 - DAMAGE[i]);
        assert_int_equal(HERO->health, FIRST_HEARTS);
    }
}

TEST(a_boar_ends_its_charge_at_the_wall_and_dazed)
{
    begin_bare();
    const Actor *boar = spawn(cell(8, 3), BOAR);
    pass();
    press(BUTTON_UP);
    assert_int_equal(boar->at, cell(1, 3));
    assert_int_equal(boar->rest, 2);
}

TEST(an_imp_throws_a_bomb_and_a_kicked_bomb_blasts_foes)
{
    begin_bare();
    spawn(cell(6, 3), IMP);
    pass();
    assert_int_equal(state.actors[3].kind, BOMB);
    assert_true(state.cells[HERO->at] & THREATENED);

    begin_bare();
    spawn(cell(4, 3), BOMB);
    const Actor *goblin = sleeper(6, 2, GOBLIN);
    press(BUTTON_RIGHT);
    assert_int_equal(goblin->at, 0);
    assert_int_equal(HERO->health, FIRST_HEARTS);
}

TEST(relics_change_the_blade)
{
    begin_with(DAGGER);
    const Actor *foe = sleeper(5, 3, SLIME);
    press(BUTTON_RIGHT);
    assert_int_equal(foe->at, 0);

    begin_with(AXE);
    sleeper(4, 3, OGRE);
    foe = sleeper(2, 2, SLIME);
    press(BUTTON_RIGHT);
    assert_int_equal(foe->at, 0);

    begin_with(MAUL);
    foe = sleeper(4, 3, BOAR);
    press(BUTTON_RIGHT);
    assert_int_equal(foe->at, cell(8, 3));

    begin_with(SWORD);
    foe = sleeper(4, 3, OGRE);
    press(BUTTON_RIGHT);
    assert_int_equal(foe->health, 2);
}

TEST(relics_change_the_bolt)
{
    for (int pierces = 0; pierces < 2; pierces++) {
        begin_with(pierces ? PRISM : FROST);
        const Actor *near = sleeper(5, 3, OGRE), *far = sleeper(7, 3, OGRE);
        bolt(BUTTON_RIGHT);
        assert_int_equal(near->health, 3);
        assert_int_equal(far->health, 4 - pierces);
        assert_int_equal(near->rest, pierces ? 99 : FROZEN_TURNS - 1);
        assert_int_equal(state.bolts, BOLTS - 1);
    }
}

TEST(powder_leaves_a_lit_bomb_where_a_foe_fell)
{
    begin_with(POWDER);
    const Actor *foe = sleeper(4, 3, SLIME);
    press(BUTTON_RIGHT);
    assert_int_equal(foe->kind, BOMB);
    assert_int_equal(foe->at, cell(5, 3));
    assert_int_equal(foe->aim, AIMED);
}

TEST(the_keepers_death_opens_the_door_and_the_last_foe_leaves_a_heart)
{
    begin_bare();
    KEEPER->at = cell(4, 3);
    state.door = cell(2, 3);
    state.cells[state.door] = DOOR;
    press(BUTTON_LEFT);
    assert_true(state.run.floor == 1 && terrain(state.door) == DOOR);
    press(BUTTON_RIGHT);
    press(BUTTON_RIGHT);
    assert_int_equal(terrain(state.door), STAIRS);
    assert_non_null(memchr(state.cells, HEART, CELLS));
    press(BUTTON_LEFT);
    assert_int_equal(state.run.floor, 2);
}

TEST(a_reserve_takes_a_slain_guards_place_only_while_the_keeper_lives)
{
    begin_bare();
    state.reserves = 2;
    Actor *guard = sleeper(4, 3, SLIME);
    hurt(guard, 9, false);
    assert_int_equal(state.reserves, 1);
    assert_true(guard->at && steps_from_hero(guard->at) >= 4);
    hurt(KEEPER, 9, false);
    hurt(guard, 9, false);
    assert_false(foes_remain());
}

TEST(relics_guard_the_hero)
{
    begin_play(0);
    hurt(HERO, 2, true);
    assert_int_equal(HERO->health, FIRST_HEARTS);
    hurt(HERO, 2, true);
    assert_int_equal(HERO->health, FIRST_HEARTS - 2);

    begin_with(FANG);
    HERO->health = 1;
    hurt(sleeper(7, 1, SLIME), 1, true);
    assert_int_equal(HERO->health, 2);

    for (int shod = 0; shod < 2; shod++) {
        begin_with(shod ? BOOTS : ORB);
        state.cells[cell(4, 3)] = SPIKES;
        press(BUTTON_RIGHT);
        assert_int_equal(HERO->at, cell(3 + shod, 3));
    }
}

static bool on_floor(int floor)
{
    return state.run.floor >= floor;
}

TEST(a_run_survives_a_power_cycle_at_the_stairs)
{
    begin_play(3);
    for (int floor = 2; floor <= 4; floor++) {
        while (!on_floor(floor)) {
            assert_true(in_play());
            hold(delve(), 1);
        }
        const struct State before = state;
        const uint16_t points = score();
        power_cycle();
        press_start(11);
        assert_memory_equal(&state.run, &before.run, sizeof state.run);
        assert_memory_equal(state.cells, before.cells, CELLS);
        assert_int_equal(state.phase, floor == FIRST_RELIC_FLOOR ? CHOOSING : HERO_TO_MOVE);
        assert_int_equal(KEEPER->at, before.actors[1].at);
        assert_int_equal(HERO->health, before.actors[0].health);
        assert_int_equal(score(), points);
    }
}

TEST(death_ends_the_saved_run)
{
    begin_bare();
    state.run.floor = 5;
    HERO->health = 1;
    spawn(cell(4, 3), SLIME);
    pass();
    pass();
    hold(0, 2 * FALL_TICKS);
    assert_false(in_play());
    power_cycle();
    press_start(0);
    assert_int_equal(state.run.floor, 1);
}

TEST(runs_begun_a_tick_apart_differ)
{
    uint8_t last[CELLS] = {0};
    for (int seed = 0; seed < 100; seed++) {
        begin_play(seed);
        assert_memory_not_equal(state.cells, last, CELLS);
        memcpy(last, state.cells, CELLS);
    }
}

TEST(each_hero_can_win)
{
    for (int hero = KNIGHT; hero <= WITCH; hero++) {
        bool wins = false;
        for (int seed = 0; seed < 5 && !wins; seed++) {
            power_on();
            for (int push = 0; push < hero; push++)
                tap(BUTTON_RIGHT);
            press_start(seed);
            assert_int_equal(HERO->kind, hero);
            autoplay(delve, 60 * 60 * TICKS_PER_SECOND);
            assert_false(in_play());
            wins = game_was_won();
        }
        assert_true(wins);
    }
}

static bool won(void)
{
    return game_was_won();
}

static bool past_first_relic(void)
{
    return on_floor(FIRST_RELIC_FLOOR + 1);
}

static bool facing_the_dragon(void)
{
    FOR_EACH(const Actor, actor, state.actors) {
        if (actor->flash ||
            (actor->at && (actor->x != x_of(actor->at) || actor->y != y_of(actor->at))))
            return false;
    }
    return state.run.floor == FLOORS_PER_DEPTH && state.phase == HERO_TO_MOVE && KEEPER->aim;
}

static const Bot BOT = {.play = delve,
                        .finished = won,
                        .showcase = facing_the_dragon,
                        .first_goal = past_first_relic,
                        .takes_turns = true};

GAME_TESTS(BOT, cmocka_unit_test(every_floor_is_all_one_room_with_a_keeper_and_no_blow_on_the_way),
           cmocka_unit_test(only_a_marked_tile_ever_hurts_a_hero_who_waits),
           cmocka_unit_test(a_blow_is_shown_a_turn_early_and_can_be_dodged),
           cmocka_unit_test(a_foe_slain_by_a_foe_pays_double_and_a_bolt),
           cmocka_unit_test(a_shove_moves_the_blow_and_a_wall_or_spikes_hurt_more),
           cmocka_unit_test(a_boar_ends_its_charge_at_the_wall_and_dazed),
           cmocka_unit_test(an_imp_throws_a_bomb_and_a_kicked_bomb_blasts_foes),
           cmocka_unit_test(relics_change_the_blade), cmocka_unit_test(relics_change_the_bolt),
           cmocka_unit_test(powder_leaves_a_lit_bomb_where_a_foe_fell),
           cmocka_unit_test(the_keepers_death_opens_the_door_and_the_last_foe_leaves_a_heart),
           cmocka_unit_test(a_reserve_takes_a_slain_guards_place_only_while_the_keeper_lives),
           cmocka_unit_test(relics_guard_the_hero),
           cmocka_unit_test(a_run_survives_a_power_cycle_at_the_stairs),
           cmocka_unit_test(death_ends_the_saved_run),
           cmocka_unit_test(runs_begun_a_tick_apart_differ), cmocka_unit_test(each_hero_can_win))
