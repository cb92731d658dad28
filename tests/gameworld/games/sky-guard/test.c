#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <string.h>

#include "tests/gameworld/harness/harness.h"

static bool threatens(const Missile *missile)
{
    const uint8_t x = pixel_of(trail_at(missile, IMPACT_Y));
    const bool threat = missile->kind == SPLITTER || missile->kind == SWERVER || dome_at(x) ||
                        distance(x, LAUNCHER_X) <= LAUNCHER_REACH;
    return threat || state.rounds > ROUNDS / 2;
}

/* Marks the missiles that will still be falling when the shots now in the air have burst. */
static void find_survivors(bool *survives)
{
    Snapshot before;
    snapshot_take(&before);
    state.to_come = state.raider_x = 0;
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
    const uint8_t patience = state.wave ? 17 : 27;
    const Missile *lowest = NULL;
    for (size_t i = 0; i < MISSILES; i++) {
        const Missile *missile = &state.missiles[i];
        if (survives[i] && missile->daze < 12 && pixel_of(missile->y) < LOWEST_AIM - 3 &&
            pixel_of(missile->y) > patience && threatens(missile) &&
            (!lowest || missile->y > lowest->y))
            lowest = missile;
    }
    uint8_t y = RAIDER_Y + 4,
            x = (uint8_t)(state.raider_x - MOTHERSHIP_WIDTH + (state.raider_returns ? -8 : 8));
    if (lowest) {
        const int flight =
            (distance(head_x(lowest), LAUNCHER_X) + MUZZLE_Y - pixel_of(lowest->y)) / SHOT_SPEED;
        const int lead =
            lowest->daze ? 0 : 4 + flight * missile_speed() * (lowest->kind == DART ? 3 : 2) / 512;
        y = (uint8_t)clamp(pixel_of(lowest->y) + lead, 0, LOWEST_AIM);
        x = pixel_of(trail_at(lowest, y));
    } else if (!state.raider_x || x >= SCREEN_WIDTH || state.rounds < 2 || state.flinch ||
               state.shots[0].flight) {
        return 0;
    }
    x = (uint8_t)clamp(x, EDGE, SCREEN_WIDTH - 1 - EDGE);
    uint8_t buttons = 0;
    if (distance(x, state.aim_x) > 2)
        buttons |= x < state.aim_x ? BUTTON_LEFT : BUTTON_RIGHT;
    if (distance(y, state.aim_y) > 2)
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
    return state.armour && state.raider_x > 50 && !state.flinch && falling() >= 2 &&
           state.screaming && state.aim_y > 28;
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
    state.missiles[slot] = (Missile){(uint16_t)(y << 8), x, SKY_Y, 0, PLAIN, site_at(x), 0};
}

TEST(a_shot_bursts_where_it_was_aimed_and_only_three_fly)
{
    begin_quiet_raid();
    hold(BUTTON_LEFT | BUTTON_UP, 60);
    for (int taps = 0; taps < 5; taps++)
        tap(BUTTON_FIRE);
    assert_int_equal(state.rounds, ROUNDS - 3);
    hold(BUTTON_RIGHT, 25);
    assert_true(blast_at(EDGE, SKY_Y + 5));
    assert_false(blast_at(state.aim_x, state.aim_y));
}

TEST(a_blast_lingers_and_its_kills_chain_and_win_rounds_back)
{
    begin_quiet_raid();
    explode(30, 30, 0);
    hold(0, 20);
    state.rounds = 0;
    for (uint8_t link = 0; link < 4; link++)
        drop(link, (uint8_t)(36 + SALVO_PITCH * link), 29);
    drop(4, 100, 29);
    hold(0, RELOAD_TICKS - 1);
    assert_int_equal(state.rounds, 3);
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
}

TEST(a_hit_ruins_a_dome_or_empties_the_launcher)
{
    begin_quiet_raid();
    drop(0, DOME_COLUMNS[1], IMPACT_Y - 1);
    drop(1, LAUNCHER_X, IMPACT_Y - 1);
    hold(0, 12);
    assert_int_equal(state.domes, ALL_DOMES - 2);
    assert_int_equal(state.rounds, 0);
    assert_int_equal(score(), 0);
    hold(0, RELOAD_TICKS);
    assert_int_equal(state.rounds, 1);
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

TEST(only_a_dome_in_a_missiles_path_screams)
{
    begin_quiet_raid();
    drop(0, DOME_COLUMNS[4], 20);
    hold(0, 1);
    assert_int_equal(state.screaming, 1 << 4);
    explode(DOME_COLUMNS[4], 20, 0);
    hold(0, 2);
    assert_int_equal(state.screaming, 0);
}

TEST(a_parachute_rebuilds_a_dome_unless_it_is_shot)
{
    for (int shot = 0; shot < 2; shot++) {
        begin_quiet_raid();
        state.domes = ALL_DOMES - 4;
        drop_parachute();
        hold(0, 80);
        if (shot)
            explode(DOME_COLUMNS[2], 24, 0);
        hold(0, 200);
        assert_int_equal(state.domes, shot ? ALL_DOMES - 4 : ALL_DOMES);
    }
}

TEST(the_raider_fills_the_launcher)
{
    begin_quiet_raid();
    state.raider_x = 54;
    state.rounds = 0;
    explode(40, RAIDER_Y, 0);
    hold(0, 20);
    assert_int_equal(state.rounds, ROUNDS);
    assert_int_equal(score(), RAIDER_POINTS);
}

TEST(armour_takes_a_second_blast)
{
    begin_quiet_raid();
    drop(0, 60, 20);
    state.missiles[0].kind = ARMOURED;
    for (int left = 1; left >= 0; left--) {
        explode(60, 22, 0);
        hold(0, BLAST_TICKS + 2);
        assert_int_equal(falling(), left);
    }
}

static void wait_without_bombs(int count)
{
    while (count--) {
        memset(state.missiles, 0, sizeof state.missiles);
        hold(0, 1);
    }
}

TEST(the_mothership_stays_and_bombs_until_its_sixth_blast)
{
    begin_play(1);
    state.wave = MOTHERSHIP_EVERY - 1;
    begin_wave();
    state.phase = RAID;
    state.wait = 0;
    state.raider_x = 20;
    hold(0, 60);
    assert_int_equal(falling(), 1);
    wait_without_bombs(1000);
    for (int blast = 0; blast < 6; blast++) {
        assert_int_not_equal(state.raider_x, 0);
        explode(state.raider_x - MOTHERSHIP_WIDTH, RAIDER_Y, 0);
        wait_without_bombs(BLAST_TICKS + FLINCH_STEPS);
    }
    assert_int_equal(state.raider_x, 0);
    assert_true(score() >= MOTHERSHIP_POINTS);
}

TEST(the_tally_pays_for_domes_and_the_next_wave_is_saved)
{
    begin_quiet_raid();
    state.to_come = 0;
    state.domes = 9;

    while (!state.wave)
        hold(0, 1);
    assert_int_equal(score(), 2 * DOME_POINTS);

    power_cycle();
    assert_int_equal(state.choice.furthest, 1);
}

TEST(waves_grow_and_quicken_and_every_missile_stays_on_the_screen)
{
    begin_play(1);
    state.wave = 10;
    begin_wave();
    assert_true(state.to_come > 3 * FIRST_MISSILES);
    assert_true(missile_speed() > 2 * FIRST_SPEED);
    for (int trial = 0; trial < 20000; trial++) {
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
           cmocka_unit_test(a_blast_lingers_and_its_kills_chain_and_win_rounds_back),
           cmocka_unit_test(a_big_warhead_splits_into_three),
           cmocka_unit_test(a_hit_ruins_a_dome_or_empties_the_launcher),
           cmocka_unit_test(a_dart_falls_faster_and_a_swerver_changes_course),
           cmocka_unit_test(only_a_dome_in_a_missiles_path_screams),
           cmocka_unit_test(a_parachute_rebuilds_a_dome_unless_it_is_shot),
           cmocka_unit_test(the_raider_fills_the_launcher),
           cmocka_unit_test(armour_takes_a_second_blast),
           cmocka_unit_test(the_mothership_stays_and_bombs_until_its_sixth_blast),
           cmocka_unit_test(the_tally_pays_for_domes_and_the_next_wave_is_saved),
           cmocka_unit_test(waves_grow_and_quicken_and_every_missile_stays_on_the_screen),
           cmocka_unit_test(losing_every_dome_ends_the_game),
           cmocka_unit_test(the_first_ten_seconds_bring_few_missiles))
