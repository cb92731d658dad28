#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "tests/gameworld/harness/harness.h"

static bool threatens(const Missile *missile)
{
    const uint8_t x = pixel_of(trail_at(missile, IMPACT_Y));
    const bool threat = missile->kind == SPLITTER || missile->kind == SWERVER || dome_at(x) ||
                        distance(x, LAUNCHER_X) <= LAUNCHER_REACH;
    return threat || state.clip + state.reserve > state.to_come + MISSILES;
}

/* Marks the missiles that will still be falling when the shots now in the air have burst. */
static void find_survivors(bool *survives)
{
    Snapshot before;
    snapshot_take(&before);
    state.to_come = 0;
    hold(0, 28);
    for (size_t i = 0; i < MISSILES; i++)
        survives[i] = state.missiles[i].y;
    snapshot_restore(&before);
}

static uint8_t intercept(void)
{
    bool survives[MISSILES];
    if (state.phase != RAID)
        return 0;
    find_survivors(survives);
    /* The first wave is the demo, so the bot lets its trails grow. */
    const uint8_t patience = state.wave ? 13 : 27;
    const Missile *lowest = NULL;
    for (size_t i = 0; i < MISSILES; i++) {
        const Missile *missile = &state.missiles[i];
        if (survives[i] && pixel_of(missile->y) > patience && threatens(missile) &&
            (!lowest || missile->y > lowest->y))
            lowest = missile;
    }
    if (!lowest)
        return 0;
    const uint8_t y = (uint8_t)clamp(pixel_of(lowest->y) + missile_speed() / 12 + 1, 0, LOWEST_AIM);
    const uint8_t x = (uint8_t)clamp(pixel_of(trail_at(lowest, y)), EDGE, SCREEN_WIDTH - 1 - EDGE);
    uint8_t buttons = 0;
    if (distance(x, state.aim_x) > 1)
        buttons |= x < state.aim_x ? BUTTON_LEFT : BUTTON_RIGHT;
    if (distance(y, state.aim_y) > 1)
        buttons |= y < state.aim_y ? BUTTON_UP : BUTTON_DOWN;
    return buttons || held(BUTTON_FIRE) ? buttons : BUTTON_FIRE;
}

static uint8_t watch(void)
{
    return 0;
}

static uint8_t choose_furthest(void)
{
    if (state.choice.first_wave == state.choice.furthest)
        return BUTTON_FIRE;
    return ticks() % 2 ? BUTTON_RIGHT : 0;
}

static bool won(void)
{
    return game_was_won();
}

static bool on_the_third_wave(void)
{
    return state.wave >= 2;
}

static int falling(void)
{
    int count = 0;
    FOR_EACH(const Missile, missile, state.missiles)
        count += missile->y != 0;
    return count;
}

static bool busy_sky(void)
{
    return state.wave >= 8 && falling() >= 5 && state.blasts[0].life == 24 && state.blasts[1].life;
}

/* A raid in which nothing more is launched until the test says so. */
static void begin_quiet_raid(void)
{
    begin_play(1);
    state.phase = RAID;
    state.wait = 0;
}

static void drop(size_t slot, uint8_t x, uint8_t y)
{
    state.missiles[slot] = (Missile){(uint16_t)(y << 8), x, SKY_Y, 0, PLAIN};
}

TEST(a_shot_bursts_where_it_was_aimed_and_only_three_fly)
{
    begin_quiet_raid();
    hold(BUTTON_LEFT | BUTTON_UP, 60);
    for (int taps = 0; taps < 5; taps++)
        tap(BUTTON_FIRE);
    assert_int_equal(state.clip, CLIP_ROUNDS - 3);
    hold(BUTTON_RIGHT, 25);
    assert_true(blast_at(EDGE, SKY_Y + 5));
    assert_false(blast_at(state.aim_x, state.aim_y));
}

TEST(a_blast_lingers_and_its_kills_chain)
{
    begin_quiet_raid();
    explode(30, 30, 0);
    hold(0, 30);
    for (uint8_t link = 0; link < 4; link++)
        drop(link, (uint8_t)(36 + 7 * link), 29);
    drop(4, 100, 29);
    hold(0, 60);
    assert_int_equal(score(), (1 + 2 + 3 + 4) * KILL_POINTS);
    assert_int_equal(falling(), 1);
}

TEST(a_big_warhead_splits_into_three)
{
    begin_quiet_raid();
    drop(0, 60, SPLIT_Y - 1);
    state.missiles[0].kind = SPLITTER;
    hold(0, 20);
    assert_int_equal(falling(), 3);
    assert_int_equal(state.to_come, FIRST_MISSILES - 2);
}

TEST(a_hit_ruins_a_dome_or_wastes_the_clip)
{
    begin_quiet_raid();
    drop(0, DOME_COLUMNS[1], IMPACT_Y - 1);
    drop(1, LAUNCHER_X, IMPACT_Y - 1);
    hold(0, 12);
    assert_int_equal(state.domes, ALL_DOMES - 2);
    assert_int_equal(state.clip, 0);
    assert_int_equal(score(), 0);
    hold(0, RELOAD_TICKS);
    assert_int_equal(state.clip, CLIP_ROUNDS);
    assert_int_equal(state.reserve, 20);
}

TEST(a_dart_falls_faster_and_a_swerver_changes_course)
{
    begin_quiet_raid();
    for (uint8_t kind = PLAIN; kind < KINDS; kind++) {
        drop(kind, (uint8_t)(20 + 30 * kind), SPLIT_Y - 1);
        state.missiles[kind].kind = kind == SPLITTER ? PLAIN : kind;
    }
    hold(0, 100);
    assert_true(pixel_of(state.missiles[DART].y) > pixel_of(state.missiles[PLAIN].y) + 3);
    assert_int_equal(state.missiles[SWERVER].from_y, SPLIT_Y);
    assert_int_equal(falling(), KINDS);
    assert_int_equal(state.to_come, FIRST_MISSILES);
}

TEST(an_empty_launcher_is_loaded_by_hand)
{
    begin_quiet_raid();
    state.clip = state.reserve = 0;
    hold(0, 3 * HAND_LOAD_TICKS);
    assert_int_equal(state.clip, 1);
}

TEST(the_raider_carries_a_clip)
{
    begin_quiet_raid();
    state.raider_x = 48;
    explode(40, RAIDER_Y, 0);
    hold(0, 20);
    assert_int_equal(state.reserve, 40);
    assert_int_equal(score(), RAIDER_POINTS);
}

TEST(the_mothership_drops_bombs_and_takes_four_blasts)
{
    begin_play(1);
    state.wave = MOTHERSHIP_EVERY - 1;
    begin_wave();
    state.phase = RAID;
    state.wait = 0;
    state.raider_x = 20;
    hold(0, 60);
    assert_int_equal(falling(), 1);
    take_picture("mothership");
    state.missiles[0].y = 0;
    for (int blast = 0; blast <= MOTHERSHIP_ARMOUR; blast++) {
        assert_int_not_equal(state.raider_x, 0);
        explode(state.raider_x - MOTHERSHIP_WIDTH, RAIDER_Y, 0);
        hold(0, BLAST_TICKS);
    }
    assert_int_equal(state.raider_x, 0);
    assert_true(score() >= MOTHERSHIP_POINTS);
}

TEST(the_tally_pays_for_rounds_and_domes_and_enough_points_rebuild_one)
{
    begin_quiet_raid();
    state.to_come = 0;
    state.domes = 9;
    score_add(1450);
    while (!state.wave)
        hold(0, 1);
    assert_int_equal(score(), 1450 + 40 + 2 * DOME_POINTS);
    assert_int_equal(state.domes, 11);
    power_cycle();
    assert_int_equal(state.choice.furthest, 1);
}

TEST(waves_triple_in_size_and_speed_and_every_missile_stays_on_the_screen)
{
    begin_play(1);
    state.wave = 10;
    begin_wave();
    assert_int_equal(state.to_come, 3 * FIRST_MISSILES);
    assert_int_equal(missile_speed(), 3 * FIRST_SPEED);
    assert_int_equal(state.clip + state.reserve, 50);
    for (int trial = 0; trial < 20000; trial++) {
        state.to_come = 1;
        state.missiles[0].y = 0;
        launch_missile((uint8_t)test_random(SCREEN_WIDTH), trial % 2 ? SKY_Y : SPLIT_Y);
        assert_in_range(pixel_of(trail_at(state.missiles, IMPACT_Y)), 0, SCREEN_WIDTH - 1);
    }
}

TEST(losing_every_dome_ends_the_game)
{
    begin_play(1);
    autoplay(watch, 20000);
    assert_false(in_play());
    assert_int_equal(state.domes, 0);
}

TEST(the_first_ten_seconds_bring_few_missiles)
{
    for (uint32_t seed = 0; seed < 50; seed++) {
        begin_play(seed);
        hold(0, 10 * TICKS_PER_SECOND);
        assert_in_range(FIRST_MISSILES - state.to_come, 3, 6);
    }
}

static const Bot BOT = {.play = intercept,
                        .finished = won,
                        .first_goal = on_the_third_wave,
                        .title = choose_furthest,

                        .showcase = busy_sky};

GAME_TESTS(BOT, cmocka_unit_test(a_shot_bursts_where_it_was_aimed_and_only_three_fly),
           cmocka_unit_test(a_blast_lingers_and_its_kills_chain),
           cmocka_unit_test(a_big_warhead_splits_into_three),
           cmocka_unit_test(a_hit_ruins_a_dome_or_wastes_the_clip),
           cmocka_unit_test(a_dart_falls_faster_and_a_swerver_changes_course),
           cmocka_unit_test(an_empty_launcher_is_loaded_by_hand),
           cmocka_unit_test(the_raider_carries_a_clip),
           cmocka_unit_test(the_mothership_drops_bombs_and_takes_four_blasts),
           cmocka_unit_test(the_tally_pays_for_rounds_and_domes_and_enough_points_rebuild_one),
           cmocka_unit_test(waves_triple_in_size_and_speed_and_every_missile_stays_on_the_screen),
           cmocka_unit_test(losing_every_dome_ends_the_game),
           cmocka_unit_test(the_first_ten_seconds_bring_few_missiles))
