#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "tests/gameworld/harness/gesture.h"

/* The way to the nearest chest while the torch is good, then to the key, and last to the door. */
static uint8_t way_to_next_job(void)
{
    const struct Level *level = &state.level;
    uint8_t queue[PLACES] = {level->place}, first_way[PLACES], to_key = 0, to_door = 0;
    bool seen[PLACES] = {0};
    seen[queue[0]] = true;
    for (int done = 0, count = 1; done < count; done++) {
        for (uint8_t way = 0; way < 4; way++) {
            const uint8_t place = beyond(queue[done], way), cell = cell_at(place);
            if (seen[place] || cell == WALL)
                continue;
            seen[place] = true;
            first_way[place] = done ? first_way[queue[done]] : way;
            if ((cell == CHEST || cell == MIMIC) && level->torch > 80)
                return first_way[place];
            if (place == level->key_place)
                to_key = first_way[place];
            if (cell == DOOR)
                to_door = first_way[place];
            else
                queue[count++] = place;
        }
    }
    return level->has_key ? to_door : to_key;
}

static uint8_t next_move(void)
{
    static const uint8_t TO_TURN[] = {BUTTON_UP, BUTTON_RIGHT, BUTTON_DOWN, BUTTON_LEFT};
    if (is_room(state.level.place))
        return TO_TURN[(way_to_next_job() - state.level.way) & WAY];
    const uint8_t cell = cell_ahead();
    if (cell == CHEST || cell == MIMIC)
        return state.hero.health >= FIRST_HEALTH ? BUTTON_RIGHT : BUTTON_LEFT;
    return cell != DOOR ? 0 : state.level.has_key ? BUTTON_FIRE : BUTTON_DOWN;
}

static uint8_t fence(void)
{
    const struct Level *level = &state.level;
    if (held(BUTTON_STICK | BUTTON_FIRE))
        return 0;
    if (level->foe_reels)
        return level->striking ? 0 : BUTTON_FIRE;
    return level->guard == level->threat || level->foe_wait > PARRY_TICKS / 2 + 1 ? 0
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

/* The hero stands in the passage before `cell`, on a floor with nothing else alive. */
static uint8_t face(uint8_t cell)
{
    begin_play(1);
    wait_for_floor();
    FOR_EACH(uint8_t, other, state.level.cells)
        *other = *other ? OPEN : WALL;
    state.level.place = beyond(ENTRANCE, NORTH);
    set_cell(place_ahead(), cell);
    state.has_fought = true;
    return place_ahead();
}

static void await_threat(void)
{
    for (int tick = 0; !state.level.threat; tick++) {
        assert_true(tick < 2 * TICKS_PER_SECOND);
        hold(0, 1);
    }
}

TEST(each_dungeon_can_be_finished_by_a_perfect_fencer)
{
    for (uint32_t seed = 0; seed < 150; seed++) {
        begin_play(seed);
        while (in_play())
            play_floor();
        assert_true(game_was_won());
        assert_true(state.hero.health >= FIRST_HEALTH);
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

TEST(the_door_needs_the_key_which_its_keeper_drops)
{
    face(DOOR);
    tap(BUTTON_FIRE);
    assert_int_equal(state.hero.floor, 0);
    tap(BUTTON_LEFT);
    assert_int_equal(state.level.place, ENTRANCE);

    state.level.key_place = face(SKELETON);
    while (in_duel())
        hold(fence(), 1);
    hold(0, CHEER_TICKS + 2);
    take_picture("key");
    hold(0, 2 * TICKS_PER_SECOND);
    assert_true(state.level.has_key);
    assert_int_equal(state.level.place, state.level.key_place);
}

TEST(holding_up_follows_a_bend_and_stops_at_a_fork)
{
    for (int fork = 0; fork < 2; fork++) {
        const uint8_t room = face(OPEN);
        set_cell(beyond(room, NORTH), WALL);
        set_cell(beyond(room, EAST), OPEN);
        set_cell(beyond(room, WEST), fork ? OPEN : WALL);
        hold(0, 1);
        hold(BUTTON_UP, STRIDE_TICKS + 1);
        assert_int_equal(state.level.place, fork ? room : beyond(room, EAST));
    }
}

TEST(a_turn_that_comes_in_mid_stride_is_made_in_the_next_room)
{
    const uint8_t room = face(OPEN);
    state.level.place = ENTRANCE;
    tap(BUTTON_UP);
    tap(BUTTON_LEFT);
    assert_int_equal(state.level.place, room);
    assert_int_equal(state.level.way & WAY, WEST);
}

TEST(a_roaming_monster_falls_on_a_hero_who_waits_and_kills_one_who_does_not_guard)
{
    const uint8_t room = face(SKELETON);
    for (uint8_t way = NORTH; way <= WEST; way++)
        set_cell(beyond(room, way), way == SOUTH ? OPEN : WALL);
    state.level.place = ENTRANCE;
    state.level.way = SOUTH;
    hold(0, 30 * TICKS_PER_SECOND);
    assert_int_equal(place_ahead(), room);
    assert_false(in_play());
}

TEST(the_dark_takes_a_health_every_two_seconds)
{
    face(OPEN);
    while (state.level.torch)
        hold(0, 1);
    take_picture("dark");
    assert_int_equal(state.hero.health, FIRST_HEALTH);
    hold(0, 3 * DARK_TICKS);
    assert_int_equal(state.hero.health, FIRST_HEALTH - 3);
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

TEST(the_first_claw_hangs_until_a_guard_is_tried)
{
    face(RAT);
    state.has_fought = false;
    tap(BUTTON_UP);
    hold(0, 10 * TICKS_PER_SECOND);
    assert_int_equal(state.hero.health, FIRST_HEALTH);
    tap(state.level.threat ^ (BUTTON_LEFT | BUTTON_RIGHT));
    hold(0, TICKS_PER_SECOND);
    assert_int_equal(state.hero.health, FIRST_HEALTH - 2);
}

TEST(a_guard_that_is_held_stays_up_for_the_next_swing)
{
    face(SKELETON);
    hold(BUTTON_LEFT, CALM_TICKS + 2);
    assert_true(state.level.threat);
    assert_int_equal(state.level.guard, BUTTON_LEFT);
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

TEST(an_ogre_also_swings_from_overhead)
{
    uint8_t sides = 0;
    face(OGRE);
    for (int swing = 0; swing < 20; swing++) {
        await_threat();
        sides |= state.level.threat;
        if (state.level.threat == BUTTON_UP)
            take_picture("ogre");
        guard_at(30);
    }
    assert_int_equal(sides, BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP);
    assert_int_equal(state.hero.health, FIRST_HEALTH);
}

TEST(a_kill_after_a_parry_pays_double)
{
    for (int parry = 0; parry < 2; parry++) {
        face(RAT);
        guard_at(parry ? 8 : 30);
        while (in_duel())
            tap(BUTTON_FIRE);
        assert_int_equal(score(), parry ? 24 : 12);
    }
}

TEST(a_chest_gives_health_or_a_longer_sword)
{
    for (int sword = 0; sword < 2; sword++) {
        const uint8_t place = face(CHEST);
        take_picture("chest");
        tap(sword ? BUTTON_RIGHT : BUTTON_LEFT);
        assert_int_equal(cell_at(place), OPEN);
        assert_int_equal(state.hero.gear, sword);
        assert_int_equal(state.hero.health, FIRST_HEALTH + (sword ? 0 : POTION_HEALTH));
        assert_int_equal(score(), CHEST_POINTS);
    }
}

TEST(the_push_that_begins_a_pause_neither_climbs_nor_heals_a_foe)
{
    for (uint32_t i = 0; i < 4 * LONGEST_LEAD; i++) {
        const uint8_t first = i & 1 ? BUTTON_UP : BUTTON_DOWN;
        face(DOOR);
        state.level.has_key = true;
        pause_clumsily(first, 1 + i / 4, i & 2);
        assert_int_equal(state.hero.floor, 0);

        face(DEMON);
        tap(BUTTON_FIRE);
        pause_clumsily(first, 1 + i / 4, i & 2);
        tap(BUTTON_UP);
        assert_true(in_duel());
        assert_int_equal(state.level.foe_health, 72 - JAB);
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
    tap(BUTTON_UP);
    set_cell(place_ahead(), DEMON);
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
    face(DOOR);
    state.level.has_key = true;
    state.hero.health = 3;
    tap(BUTTON_FIRE);
    assert_int_equal(state.hero.floor, 1);
    assert_int_equal(state.hero.health, 12);
}

TEST(a_quick_floor_pays_more)
{
    for (uint32_t seconds = 0; seconds <= 32; seconds += 32) {
        face(DOOR);
        state.level.has_key = true;
        hold(0, seconds * TICKS_PER_SECOND);
        tap(BUTTON_FIRE);
        /* The clock may pass a point on the tick of the press. */
        const uint32_t most = FLOOR_POINTS + FULL_TORCH - (seconds ? 60 : 0);
        assert_in_range(score(), most - 1, most);
    }
}

static const Bot BOT = {.play = explore,
                        .finished = reached_the_fountain,
                        .showcase = fighting_the_demon,
                        .first_goal = climbed_the_stairs};

GAME_TESTS(
    BOT, cmocka_unit_test(each_dungeon_can_be_finished_by_a_perfect_fencer),
    cmocka_unit_test(only_pressing_fire_at_monsters_loses),
    cmocka_unit_test(the_door_needs_the_key_which_its_keeper_drops),
    cmocka_unit_test(holding_up_follows_a_bend_and_stops_at_a_fork),
    cmocka_unit_test(a_turn_that_comes_in_mid_stride_is_made_in_the_next_room),
    cmocka_unit_test(a_roaming_monster_falls_on_a_hero_who_waits_and_kills_one_who_does_not_guard),
    cmocka_unit_test(the_dark_takes_a_health_every_two_seconds),
    cmocka_unit_test(a_parry_makes_a_monster_reel_and_the_wrong_guard_hurts),
    cmocka_unit_test(the_first_claw_hangs_until_a_guard_is_tried),
    cmocka_unit_test(a_guard_that_is_held_stays_up_for_the_next_swing),
    cmocka_unit_test(a_mimic_waits_until_it_is_touched),
    cmocka_unit_test(a_late_guard_ends_a_flurry_and_doubles_the_blows),
    cmocka_unit_test(an_ogre_also_swings_from_overhead),
    cmocka_unit_test(a_kill_after_a_parry_pays_double),
    cmocka_unit_test(a_chest_gives_health_or_a_longer_sword),
    cmocka_unit_test(the_push_that_begins_a_pause_neither_climbs_nor_heals_a_foe),
    cmocka_unit_test(a_floor_resumes_as_it_was_and_a_death_there_costs_half_the_score),
    cmocka_unit_test(the_title_can_abandon_a_saved_game_and_keeps_it_until_then),
    cmocka_unit_test(fire_climbs_the_stairs_and_restores_health),
    cmocka_unit_test(a_quick_floor_pays_more))
