#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <string.h>

#include "tests/gameworld/harness/harness.h"

static bool is_walkable(uint8_t cell)
{
    return cell == OPEN || cell == SPINNER || cell == FALSE_WALL;
}

/* The way to the nearest thing worth using. The demon and the stairs wait until last. */
static uint8_t way_to_next_job(void)
{
    uint8_t queue[PLACES] = {state.level.place}, first_way[PLACES], last_resort = 0;
    bool seen[PLACES] = {0};
    seen[queue[0]] = true;
    for (int done = 0, count = 1; done < count; done++) {
        for (uint8_t way = 0; way < 4; way++) {
            const uint8_t place = beyond(queue[done], way);
            if (seen[place])
                continue;
            seen[place] = true;
            const uint8_t cell = cell_at(place);
            first_way[place] = done ? first_way[queue[done]] : way;
            if (is_walkable(cell))
                queue[count++] = place;
            else if (cell == DEMON || cell == STAIRS)
                last_resort = first_way[place];
            else if ((cell >= KEY_CHEST && cell <= SKELETON) ||
                     (cell == DOOR && state.level.has_key) ||
                     (cell == LEVER && !state.level.lever_pulled))
                return first_way[place];
        }
    }
    return last_resort;
}

static uint8_t next_move(void)
{
    const uint8_t way = way_to_next_job(), turn = (way - state.level.way) & WAY;
    if (turn)
        return turn == WEST ? BUTTON_LEFT : BUTTON_RIGHT;
    return is_walkable(cell_at(beyond(state.level.place, way))) ? BUTTON_UP : BUTTON_FIRE;
}

static uint8_t explore(void)
{
    return state.level.arriving || long_ticks() % (state.hero.floor ? 8 : 20) ? 0 : next_move();
}

static bool reached_the_fountain(void)
{
    return game_was_won();
}

static bool fighting_the_demon(void)
{
    return cell_at(state.level.foe) == DEMON && !state.level.hurting;
}

static void wait_for_floor(void)
{
    for (int tick = 0; state.level.arriving; tick++) {
        assert_true(tick < 3 * TICKS_PER_SECOND);
        hold(0, 1);
    }
}

static void play_floor(void)
{
    const uint8_t floor = state.hero.floor;
    wait_for_floor();
    for (int moves = 0; in_play() && state.hero.floor == floor; moves++) {
        assert_true(moves < 3000);
        tap(next_move());
    }
}

/* The hero faces `cell`, at the start of an open corridor. */
static uint8_t face(uint8_t cell)
{
    begin_play(1);
    wait_for_floor();
    state.level.way = EAST;
    set_cell(1, cell);
    set_cell(2, OPEN);
    return 1;
}

/* A death is tried again from the head of that floor, with other dice and no other help. */
TEST(a_thousand_dungeons_can_each_be_finished)
{
    int deaths = 0, early_deaths = 0;
    for (uint32_t seed = 0; seed < 1000; seed++) {
        begin_play(seed);
        while (!game_was_won()) {
            static Snapshot head_of_floor;
            wait_for_floor();
            snapshot_take(&head_of_floor);
            play_floor();
            for (uint32_t tries = 1; !state.hero.health; tries++, deaths++) {
                assert_true(tries < 20);
                early_deaths += !state.hero.floor;
                snapshot_restore(&head_of_floor);
                hold(0, tries);
                play_floor();
            }
        }
    }
    print_message("%d deaths in 1000 dungeons, %d on the first floor\n", deaths, early_deaths);
    assert_in_range(early_deaths, 0, 20);
    assert_in_range(deaths, 20, 250);
}

TEST(the_door_needs_the_key)
{
    const uint8_t place = face(DOOR);
    tap(BUTTON_FIRE);
    tap(BUTTON_UP);
    assert_int_equal(state.level.place, ENTRANCE);

    set_cell(place, KEY_CHEST);
    tap(BUTTON_FIRE);
    set_cell(place, DOOR);
    tap(BUTTON_FIRE);
    tap(BUTTON_UP);
    assert_int_equal(state.level.place, place);
}

TEST(the_lever_moves_bars_and_a_wall_and_moves_them_back)
{
    face(LEVER);
    set_cell(5, BARS);
    set_cell(7, SLAB);
    tap(BUTTON_FIRE);
    assert_int_equal(cell_at(5), OPEN);
    assert_int_equal(cell_at(7), OPEN);
    tap(BUTTON_FIRE);
    assert_int_equal(cell_at(5), BARS);
}

TEST(a_false_wall_can_be_walked_through_and_the_amulet_removes_it)
{
    const uint8_t place = face(FALSE_WALL);
    assert_true(looks_solid(place));
    tap(BUTTON_UP);
    assert_int_equal(state.level.place, place);
    assert_true(bit_test(state.level.visited, place));
    assert_false(bit_test(state.level.visited, 2));
    state.hero.gear = AMULET + 1;
    assert_false(looks_solid(place));
}

TEST(spinners_and_teleporters_are_silent_without_the_ring)
{
    face(SPINNER);
    tap(BUTTON_UP);
    assert_int_equal(state.level.way & WAY, SOUTH);
    assert_int_equal(state.level.showing, 0);
    face(OPEN);
    set_cell(2, TELEPORTER);
    state.hero.gear = RING + 1;
    tap(BUTTON_UP);
    tap(BUTTON_UP);
    assert_int_equal(state.level.place, ENTRANCE);
    assert_true(state.level.showing && state.level.found == RING);
}

TEST(monsters_wait_until_struck_and_only_some_strike_first)
{
    face(DEMON);
    hold(BUTTON_UP, 300);
    assert_int_equal(state.hero.health, 12);
    for (uint8_t kind = MIMIC; kind != OPEN; kind++) {
        bool hurt = false;
        for (uint32_t wait = 0; wait < 30; wait++) {
            state.level.foe = face(kind);
            state.level.foe_health = state.hero.gear = 1;
            hold(0, wait);
            tap(BUTTON_FIRE);
            assert_int_equal(cell_at(1), OPEN);
            hurt |= state.level.hurting > 0;
        }
        assert_int_equal(hurt, kind == MIMIC || kind == DEMON);
    }
}

TEST(a_floor_resumes_as_it_was_but_death_starts_afresh)
{
    begin_play(2);
    play_floor();
    wait_for_floor();
    const struct State before = state;
    const uint16_t points = score();
    power_cycle();

    press_start(77);
    wait_for_floor();
    assert_int_equal(state.hero.floor, 1);
    assert_int_equal(score(), points);
    assert_memory_equal(&state.hero, &before.hero, sizeof before.hero);
    assert_memory_equal(state.level.cells, before.level.cells, sizeof before.level.cells);
    set_cell(beyond(ENTRANCE, state.level.way), DEMON);
    state.hero.health = 1;
    state.hero.gear = 0;
    while (in_play())
        tap(BUTTON_FIRE);
    power_cycle();
    press_start(1);
    assert_int_equal(state.hero.floor, 0);
    assert_int_equal(state.hero.health, 12);
}

TEST(the_title_can_abandon_a_saved_game_and_keeps_it_until_then)
{
    begin_play(2);
    play_floor();
    power_cycle();
    take_picture("resume");
    tap(BUTTON_RIGHT);
    take_picture("new-game");
    power_cycle();
    assert_int_equal(state.saved.floor, 1);
    tap(BUTTON_LEFT);
    press_start(1);
    assert_int_equal(state.hero.floor, 0);
    assert_int_equal(score(), 0);
    power_cycle();
    assert_int_equal(state.saved.floor, 0);
}

TEST(a_step_onto_the_stairs_climbs_them_and_restores_health)
{
    face(STAIRS);
    state.hero.health = 3;
    tap(BUTTON_UP);
    assert_int_equal(state.hero.floor, 1);
    assert_int_equal(state.hero.health, 12);
}

static const Bot BOT = {.play = explore,
                        .finished = reached_the_fountain,
                        .showcase = fighting_the_demon,
                        .takes_turns = true};

GAME_TESTS(BOT, cmocka_unit_test(a_step_onto_the_stairs_climbs_them_and_restores_health),
           cmocka_unit_test(a_thousand_dungeons_can_each_be_finished),
           cmocka_unit_test(the_title_can_abandon_a_saved_game_and_keeps_it_until_then),
           cmocka_unit_test(the_door_needs_the_key),
           cmocka_unit_test(the_lever_moves_bars_and_a_wall_and_moves_them_back),
           cmocka_unit_test(a_false_wall_can_be_walked_through_and_the_amulet_removes_it),
           cmocka_unit_test(spinners_and_teleporters_are_silent_without_the_ring),
           cmocka_unit_test(monsters_wait_until_struck_and_only_some_strike_first),
           cmocka_unit_test(a_floor_resumes_as_it_was_but_death_starts_afresh))
