#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <string.h>

#include "tests/gameworld/harness/gesture.h"
#include "tests/gameworld/harness/players.h"

static bool is_walkable(uint8_t cell)
{
    return cell == OPEN || cell == FALSE_WALL;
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
            else if ((cell >= KEY_CHEST && cell <= OGRE) || (cell == DOOR && state.level.has_key) ||
                     cell == LEVER)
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
    const uint8_t cell = cell_at(beyond(state.level.place, way));
    if (cell == CHEST || cell == MIMIC)
        return state.hero.health >= FIRST_HEALTH || chest_holds_gear() ? BUTTON_RIGHT : BUTTON_LEFT;
    return is_walkable(cell) ? BUTTON_UP : BUTTON_FIRE;
}

static uint8_t fence(void)
{
    const struct Level *level = &state.level;
    if (held(BUTTON_STICK | BUTTON_FIRE))
        return 0;
    if (level->foe_reels)
        return level->striking ? 0 : BUTTON_FIRE;
    return level->guard == level->threat || level->foe_wait > parry_ticks() / 2 + 1 ? 0
                                                                                    : level->threat;
}

static uint8_t explore(void)
{
    if (in_duel())
        return fence();
    return state.level.arriving || long_ticks() % (state.hero.floor ? 10 : 20) ? 0 : next_move();
}

static bool climbed_the_stairs(void)
{
    return state.hero.floor;
}

static bool reached_the_fountain(void)
{
    return game_was_won();
}

static bool fighting_the_demon(void)
{
    return cell_at(state.level.foe) == DEMON && state.level.threat && state.level.foe_wait < 16;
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
        assert_true(moves < 10000);
        tap(in_duel() ? fence() : next_move());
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

static void await_threat(void)
{
    for (int tick = 0; !state.level.threat; tick++) {
        assert_true(tick < 2 * TICKS_PER_SECOND);
        hold(0, 1);
    }
}

TEST(each_dungeon_can_be_finished_unhurt_by_a_perfect_fencer)
{
    for (uint32_t seed = 0; seed < 150; seed++) {
        begin_play(seed);
        while (in_play())
            play_floor();
        assert_true(game_was_won());
        assert_int_equal(state.hero.health, FIRST_HEALTH);
    }
}

TEST(only_pressing_fire_at_monsters_loses)
{
    for (uint32_t seed = 0; seed < 40; seed++) {
        begin_play(seed);
        while (in_play()) {
            wait_for_floor();
            tap(in_duel() ? BUTTON_FIRE : next_move());
        }
        assert_false(game_was_won());
    }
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

TEST(the_lever_moves_bars_and_a_wall)
{
    face(LEVER);
    set_cell(5, BARS);
    set_cell(7, SLAB);
    assert_int_equal(cell_at(5), BARS);
    tap(BUTTON_FIRE);
    assert_int_equal(cell_at(5), OPEN);
    assert_int_equal(cell_at(7), OPEN);
}

TEST(a_false_wall_can_be_walked_through_and_the_amulet_removes_it)
{
    const uint8_t place = face(FALSE_WALL);
    assert_true(looks_solid(place));
    tap(BUTTON_UP);
    assert_int_equal(state.level.place, place);
    assert_true(bit_test(state.level.visited, place));
    state.hero.gear = AMULET + 1;
    assert_false(looks_solid(place));
}

TEST(the_map_shows_a_turning_that_was_passed_but_nothing_behind_a_false_wall)
{
    const uint8_t place = face(OPEN), turning = beyond(place, SOUTH), secret = beyond(place, NORTH);
    set_cell(turning, OPEN);
    set_cell(secret, FALSE_WALL);
    set_cell(beyond(secret, NORTH), OPEN);
    tap(BUTTON_UP);
    assert_true(bit_test(state.level.visited, ENTRANCE));
    assert_true(bit_test(state.level.visited, turning));
    assert_false(bit_test(state.level.visited, secret));
    assert_false(bit_test(state.level.visited, beyond(secret, NORTH)));
}

TEST(a_wall_ahead_points_to_the_open_sides)
{
    for (int open = 0; open < 4; open++) {
        face(WALL);
        set_cell(beyond(ENTRANCE, NORTH), open & 1 ? OPEN : FALSE_WALL);
        set_cell(beyond(ENTRANCE, SOUTH), open & 2 ? OPEN : WALL);
        memset(page_columns, 0, SCREEN_WIDTH);
        pen = (Pen){7, INK_LIGHT};
        draw_advice(false);
        assert_int_equal(page_columns[MIDDLE - 14] != 0, (open & 1) != 0);
        assert_int_equal(page_columns[MIDDLE + 12] != 0, (open & 2) != 0);
    }
}

TEST(a_monster_in_sight_comes_and_kills_a_hero_who_does_not_guard)
{
    static const uint8_t HELD[] = {0, BUTTON_FIRE, BUTTON_UP, BUTTON_LEFT};
    for (size_t i = 0; i < sizeof HELD; i++) {
        face(OPEN);
        set_cell(3, SKELETON);
        hold(0, 2 * PROWL_TICKS);
        assert_int_equal(cell_at(1), SKELETON);
        hold(HELD[i], 30 * TICKS_PER_SECOND);
        assert_false(in_play());
    }
}

TEST(a_parry_makes_a_monster_reel_and_the_wrong_guard_hurts)
{
    face(RAT);
    await_threat();
    tap(BUTTON_FIRE);
    assert_int_equal(state.level.foe_health, 12 - JAB);
    tap(state.level.threat ^ (BUTTON_LEFT | BUTTON_RIGHT));
    hold(0, state.level.foe_wait);
    assert_int_equal(state.hero.health, FIRST_HEALTH - 2);
    await_threat();
    tap(state.level.threat);
    hold(0, state.level.foe_wait);
    assert_int_equal(state.hero.health, FIRST_HEALTH - 2);
    tap(BUTTON_FIRE);
    assert_int_equal(state.level.foe_health, 12 - JAB - BLOW);
}

TEST(a_mimic_waits_until_it_is_touched)
{
    face(MIMIC);
    hold(0, 300);
    assert_int_equal(state.hero.health, FIRST_HEALTH);
    tap(BUTTON_LEFT);
    await_threat();
}

static void guard_at(uint8_t ticks_left)
{
    await_threat();
    while (state.level.foe_wait > ticks_left)
        hold(0, 1);
    tap(state.level.threat);
    hold(0, state.level.foe_wait);
}

TEST(a_late_guard_ends_a_flurry_and_doubles_the_blows)
{
    face(SKELETON);
    guard_at(30);
    assert_false(state.level.foe_reels);
    face(SKELETON);
    guard_at(8);
    tap(BUTTON_FIRE);
    assert_int_equal(state.level.foe_health, 24 - 2 * BLOW);
}

TEST(only_a_late_guard_stops_an_ogre)
{
    face(OGRE);
    guard_at(8);
    take_picture("ogre");
    assert_int_equal(state.hero.health, FIRST_HEALTH);
    guard_at(30);
    assert_int_equal(state.hero.health, FIRST_HEALTH - 6);
}

TEST(a_chest_gives_its_potion_or_its_treasure_which_is_gold_after_the_floors_gear)
{
    const uint8_t place = face(CHEST);
    take_picture("chest");
    tap(BUTTON_LEFT);
    assert_int_equal(cell_at(place), OPEN);
    assert_int_equal(state.hero.gear, 0);
    for (int chest = 0; chest < 3; chest++) {
        set_cell(place, CHEST);
        tap(BUTTON_RIGHT);
    }
    assert_int_equal(state.hero.health, FIRST_HEALTH + POTION_HEALTH);
    assert_int_equal(state.hero.gear, SHIELD + 1);
    assert_int_equal(score(), GOLD_POINTS);
}

TEST(the_push_that_begins_a_pause_neither_climbs_nor_heals_a_foe)
{
    for (uint32_t i = 0; i < 4 * LONGEST_LEAD; i++) {
        const uint8_t first = i & 1 ? BUTTON_UP : BUTTON_DOWN;
        face(STAIRS);
        set_cell(beyond(ENTRANCE, WEST), STAIRS);
        pause_clumsily(first, 1 + i / 4, i & 2);
        assert_int_equal(state.hero.floor, 0);

        face(DEMON);
        set_cell(beyond(ENTRANCE, WEST), OPEN);
        tap(BUTTON_FIRE);
        pause_clumsily(first, 1 + i / 4, i & 2);
        tap(BUTTON_UP);
        assert_true(in_duel());
        assert_int_equal(state.level.foe_health, 90 - JAB);
    }
}

TEST(a_floor_resumes_as_it_was_and_a_death_there_costs_half_the_score)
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
    hold(0, 200);
    assert_false(in_play());
    power_cycle();
    press_start(1);
    assert_int_equal(state.hero.floor, 1);
    assert_int_equal(state.hero.health, before.hero.health);
    assert_int_equal(score(), points / 2);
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

TEST(fire_climbs_the_stairs_and_restores_health)
{
    face(STAIRS);
    state.hero.health = 3;
    tap(BUTTON_FIRE);
    assert_int_equal(state.hero.floor, 1);
    assert_int_equal(state.hero.health, 12);
}

/* Exploring has no clock, so a blind player may stand in an empty corridor for ever. Instead, none
 * gets anywhere, and the test of a monster in sight shows that none outlasts a fight. */
TEST(no_blind_player_leaves_the_first_floor)
{
    for (size_t player = 0; player < BLIND_PLAYERS; player++) {
        for (uint32_t seed = 0; seed < 10; seed++) {
            Outcome outcome = {0};
            begin_play(seed);
            blind_play(player, 180 * TICKS_PER_SECOND, &outcome);
            assert_int_equal(state.hero.floor, 0);
        }
    }
}

TEST(a_quick_floor_pays_more)
{
    for (uint32_t seconds = 0; seconds <= 200; seconds += 200) {
        face(STAIRS);
        hold(0, seconds * TICKS_PER_SECOND);
        tap(BUTTON_FIRE);
        /* The clock may pass a point on the tick of the press. */
        assert_in_range(score(), seconds ? 100 : 354, seconds ? 100 : 355);
    }
}

static const Bot BOT = {.play = explore,
                        .finished = reached_the_fountain,
                        .showcase = fighting_the_demon,
                        .first_goal = climbed_the_stairs,
                        .excused = BLIND_LASTS};

GAME_TESTS(
    BOT, cmocka_unit_test(each_dungeon_can_be_finished_unhurt_by_a_perfect_fencer),
    cmocka_unit_test(only_pressing_fire_at_monsters_loses),
    cmocka_unit_test(the_door_needs_the_key), cmocka_unit_test(the_lever_moves_bars_and_a_wall),
    cmocka_unit_test(a_false_wall_can_be_walked_through_and_the_amulet_removes_it),
    cmocka_unit_test(the_map_shows_a_turning_that_was_passed_but_nothing_behind_a_false_wall),
    cmocka_unit_test(a_wall_ahead_points_to_the_open_sides),
    cmocka_unit_test(a_monster_in_sight_comes_and_kills_a_hero_who_does_not_guard),
    cmocka_unit_test(a_parry_makes_a_monster_reel_and_the_wrong_guard_hurts),
    cmocka_unit_test(a_mimic_waits_until_it_is_touched),
    cmocka_unit_test(a_late_guard_ends_a_flurry_and_doubles_the_blows),
    cmocka_unit_test(only_a_late_guard_stops_an_ogre),
    cmocka_unit_test(a_chest_gives_its_potion_or_its_treasure_which_is_gold_after_the_floors_gear),
    cmocka_unit_test(the_push_that_begins_a_pause_neither_climbs_nor_heals_a_foe),
    cmocka_unit_test(a_floor_resumes_as_it_was_and_a_death_there_costs_half_the_score),
    cmocka_unit_test(the_title_can_abandon_a_saved_game_and_keeps_it_until_then),
    cmocka_unit_test(fire_climbs_the_stairs_and_restores_health),
    cmocka_unit_test(no_blind_player_leaves_the_first_floor),
    cmocka_unit_test(a_quick_floor_pays_more))
