#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <stdlib.h>
#include <string.h>

#include "tests/gameworld/harness/harness.h"

/* Leads the boss, or else the lowest alien that is near. */
static uint8_t attack(void)
{
    int aim = cannon_x(), least = 1000;
    if (state.boss_health)
        aim = BOSS_WIDTH + distance(state.boss_angle + 16, 64) * 176 / 256;
    for (uint8_t slot = 0; slot != SLOTS; slot++) {
        const Spot spot = slot_spot(slot);
        const int x = spot.x + state.heading * (CANNON_Y - ALIEN_HEIGHT / 2 - spot.y) *
                                   marching_pace() / (256 * SHOT_SPEED);
        const int cost = abs(x - cannon_x()) - 3 * spot.y - 50 * (state.aliens[slot] == POPPER);
        if (is_in_formation(state.aliens[slot]) && cost < least) {
            least = cost;
            aim = x;
        }
    }
    if (state.star.y > 30)
        aim = state.star.x;
    if (state.beam)
        aim = state.boss.x +
              (state.boss.x > 90 || (state.boss.x > 38 && cannon_x() < state.boss.x) ? -18 : 18);
    const int error = aim - cannon_x();
    const uint8_t fire = abs(error) < 6 ? BUTTON_FIRE : 0;
    if (abs(error) < 3)
        return fire;
    return fire | (error < 0 ? BUTTON_LEFT : BUTTON_RIGHT);
}

static bool survives(uint8_t buttons, uint32_t count)
{
    Snapshot before;
    snapshot_take(&before);
    hold(buttons, count);
    const bool alive = !state.wreck;
    snapshot_restore(&before);
    return alive;
}

static uint8_t defend(void)
{
    bool threatened = state.diving && state.diver.y > 30;
    FOR_EACH(Bomb, bomb, state.bombs)
        threatened |= bomb->at.y > 40;
    const uint8_t choices[] = {attack(), 0, BUTTON_LEFT, BUTTON_RIGHT};
    for (size_t i = 0; threatened && i < sizeof choices; i++) {
        if (survives(choices[i], 20))
            return choices[i];
    }
    return choices[0];
}

static uint8_t idle(void)
{
    return 0;
}

static bool won(void)
{
    return game_was_won();
}

static bool past_the_first_boss(void)
{
    return state.wave > BOSS_EVERY;
}

static bool in_the_thick_of_it(void)
{
    return state.wave > 3 && state.left > 8 && state.bombs[0].at.y == 44 && !state.diving &&
           !state.blasting && state.bombs[0].seeks && state.shot.y < 40 && !state.saucer_x &&
           distance(state.bombs[0].at.x, cannon_x()) > 4;
}

static void begin_wave(uint8_t wave)
{
    begin_play(1);
    while (state.wave < wave)
        next_wave();
    hold(0, state.banner);
}

static void shoot_at(Spot spot)
{
    state.shot = (Spot){spot.x, (uint8_t)(spot.y + 2 + SHOT_SPEED)};
    hold(0, 1);
}

static void keep_only(uint8_t slot, uint8_t kind)
{
    memset(state.aliens, NOBODY, sizeof state.aliens);
    state.aliens[slot] = kind;
    state.left = 1;
}

static int shield_pixels(void)
{
    int pixels = 0;
    FOR_EACH(uint8_t, column, state.shields)
        pixels += __builtin_popcount(*column);
    return pixels;
}

TEST(plain_kinds_score_10_20_and_30_and_armour_takes_two_hits)
{
    begin_wave(1);
    state.aliens[2] = ARMOURED;
    shoot_at(slot_spot(13));
    assert_int_equal(score(), 10);
    shoot_at(slot_spot(7));
    assert_int_equal(score(), 30);
    shoot_at(slot_spot(1));
    assert_int_equal(score(), 60);
    shoot_at(slot_spot(2));
    assert_int_equal(state.aliens[2], CRACKED);
    shoot_at(slot_spot(2));
    assert_int_equal(state.aliens[2], SMOKE);
    assert_int_equal(score(), 100);
}

TEST(a_shot_that_touches_an_aliens_edge_hits_it)
{
    for (int side = -1; side <= 1; side += 2) {
        begin_wave(1);
        keep_only(2, GRUB);
        state.march = 0;
        const Spot alien = slot_spot(2);
        shoot_at((Spot){(uint8_t)(alien.x + side * (ALIEN_WIDTH / 2 + 1)), alien.y});
        assert_int_equal(state.left, 0);
    }
}

TEST(a_held_button_repeats_but_one_shot_flies_at_once)
{
    begin_wave(1);
    state.cannon = 2 * CANNON_EDGE;
    hold(0, RELOAD_TICKS);
    hold(BUTTON_FIRE, 10);
    assert_int_equal(state.shot.y, CANNON_Y - 10 * SHOT_SPEED);
    hold(BUTTON_FIRE, 9 + RELOAD_TICKS);
    assert_int_equal(state.shot.y, 0);
    hold(BUTTON_FIRE, 1);
    assert_int_equal(state.shot.y, CANNON_Y - SHOT_SPEED);
}

TEST(the_fleet_quickens_as_it_thins_and_its_landing_ends_the_game)
{
    begin_wave(2);
    state.steps = 0;
    hold(0, 30);
    const uint8_t full_steps = state.steps;
    keep_only(0, GRUB);
    hold(0, 30);
    assert_true(state.steps - full_steps > 4 * full_steps);
    for (int tick = 0; tick < 5000 && in_play(); tick++) {
        state.reload = 2;
        hold(0, 1);
        assert_in_range(slot_spot(0).x, ALIEN_REACH, SCREEN_WIDTH - ALIEN_REACH);
    }
    assert_false(in_play());
    assert_int_equal(shield_pixels(), 0);
}

TEST(both_sides_erode_the_shields_and_a_new_wave_renews_them)
{
    begin_wave(1);
    const int whole = shield_pixels();
    state.cannon = SCREEN_WIDTH;
    state.charge = RELOAD_TICKS;
    hold(BUTTON_FIRE, 1);
    hold(0, 3);
    const int shot = shield_pixels();
    assert_true(shot < whole);
    state.bombs[0].at = (Spot){SHIELD_X + 8, SHIELD_Y - 1};
    hold(0, 5);
    assert_true(shield_pixels() < shot);
    assert_int_equal(state.bombs[0].at.y, 0);
    next_wave();
    assert_int_equal(shield_pixels(), whole);
}

TEST(the_saucer_gives_back_a_life_or_else_150)
{
    begin_wave(1);
    state.saucer_x = 60;
    shoot_at((Spot){60, 0});
    assert_int_equal(score(), 150);
    state.bombs[0].at = (Spot){cannon_x(), CANNON_Y};
    hold(0, 10 + WRECK_TICKS);
    assert_int_equal(state.lives, LIVES - 1);
    state.saucer_x = 60;
    shoot_at((Spot){60, 0});
    assert_int_equal(score(), 200);
    assert_int_equal(state.lives, LIVES);
}

TEST(a_diver_rams_a_still_cannon_and_returns_to_its_slot)
{
    begin_wave(3);
    keep_only(0, DIVER);
    state.left = SLOTS;
    state.fleet.x = cannon_x();

    for (int tick = 0; tick < 2000 && (state.lives == LIVES || state.diving); tick++) {
        state.reload = 2;
        hold(0, 1);
    }
    assert_int_equal(state.lives, LIVES - 1);
    assert_int_equal(state.aliens[0], DIVER);
}

TEST(a_boss_guards_the_end_of_every_fifth_wave)
{
    for (uint8_t wave = 1; wave <= LAST_WAVE; wave++) {
        begin_wave(wave);
        keep_only(0, GRUB);
        shoot_at(slot_spot(0));
        hold(0, BLAST_TICKS + BANNER_TICKS);
        assert_int_equal(state.boss_health > 0, wave % 5 == 0);
        while (state.boss_health)
            shoot_at(state.boss);
        hold(0, state.boss_wreck);
        assert_int_equal(state.wave, wave < LAST_WAVE ? wave + 1 : wave);
        assert_int_equal(game_was_won(), wave == LAST_WAVE);
    }
}

TEST(a_rested_gun_fires_a_lance_through_shield_armour_and_a_whole_column)
{
    begin_wave(1);
    hold(0, CHARGE_TICKS);
    state.aliens[1] = ARMOURED;
    state.cannon = (uint8_t)(2 * (slot_spot(1).x + 2));
    hold(BUTTON_FIRE, 1);
    hold(0, 19);
    assert_int_equal(state.left, 9);
    assert_int_equal(score(), 10 + 20 + 50 + 3 * LANCE_POINTS);
    hold(BUTTON_FIRE, RELOAD_TICKS + 1);
    assert_false(state.lance);
}

TEST(a_still_cannon_that_holds_fire_dies_early)
{
    for (uint32_t seed = 0; seed < 10; seed++) {
        begin_play(seed);
        for (int tick = 0; tick < 4000 && in_play(); tick++)
            hold(BUTTON_FIRE, 1);
        assert_false(in_play());
        assert_in_range(state.wave, 1, 3);
    }
}

TEST(the_boss_reaches_both_corners)
{
    for (int right = 0; right < 2; right++) {
        begin_wave(BOSS_EVERY);
        keep_only(0, NOBODY);
        state.left = 0;
        hold(right ? BUTTON_RIGHT : BUTTON_LEFT, 20 * TICKS_PER_SECOND);
        assert_true(state.lives < LIVES);
    }
}

TEST(the_saucer_keeps_clear_of_the_score_and_the_lives)
{
    begin_wave(1);
    Frame before, frame;
    take_frame(&before);
    for (state.saucer_x = SAUCER_FIRST_X; state.saucer_x; hold(0, 1)) {
        state.reload = 2;
        take_frame(&frame);
        assert_memory_equal(frame.pages[0], before.pages[0], 21);
        assert_memory_equal(frame.pages[0] + 102, before.pages[0] + 102, 26);
    }
}

TEST(initials_are_saved_with_a_new_best_only)
{
    begin_wave(1);
    score_add(100);
    for (int game = 0; game < 2; game++) {
        autoplay(idle, 20000);
        hold(0, TICKS_PER_SECOND);
        tap(BUTTON_UP);
        tap(BUTTON_RIGHT);
        tap(BUTTON_DOWN);
        power_cycle();
        assert_memory_equal(state.initials, ((uint8_t[]){'Z' - 'A', 1, 0}), INITIALS);
        press_start(1);
    }
}

TEST(in_the_first_wave_a_new_cannon_has_three_seconds_without_bombs)
{
    begin_wave(1);
    wreck_cannon();
    hold(0, WRECK_TICKS);
    for (int tick = 1; tick < 3 * TICKS_PER_SECOND; tick++) {
        hold(0, 1);
        assert_int_equal(state.bombs[0].at.y, 0);
    }
    hold(0, 20);
    assert_int_not_equal(state.bombs[0].at.y, 0);
}

TEST(a_popper_takes_its_neighbours_and_sets_off_the_next)
{
    begin_wave(2);
    const uint8_t before = state.left;
    shoot_at(slot_spot(7));
    assert_int_equal(before - state.left, 5);
    begin_wave(2);
    state.aliens[8] = state.aliens[9] = POPPER;
    shoot_at(slot_spot(7));
    assert_int_equal(state.left, before - 14);
}

TEST(a_caught_star_mends_the_shields_and_loads_lances)
{
    for (int caught = 0; caught < 2; caught++) {
        begin_wave(1);
        state.aliens[13] = STAR;
        fill_shields(0);
        shoot_at(slot_spot(13));
        state.cannon = (uint8_t)(2 * (state.star.x + (caught ? 0 : 30)));
        while (state.star.y) {
            state.reload = 2;
            hold(0, 1);
        }
        assert_int_equal(shield_pixels() > 0, caught);
        hold(BUTTON_FIRE, 45);
        assert_int_equal(state.lance > 0, caught);
    }
}

TEST(the_second_boss_warns_of_its_beam_in_time_to_step_aside)
{
    for (int flees = 0; flees < 2; flees++) {
        begin_wave(2 * BOSS_EVERY);
        keep_only(0, NOBODY);
        state.left = 0;
        while (!state.beam) {
            memset(state.bombs, 0, sizeof state.bombs);
            state.cannon = 2 * state.boss.x;
            hold(0, 1);
        }
        hold(0, 25);
        take_picture("beam");
        hold(flees ? cannon_x() < 64 ? BUTTON_RIGHT : BUTTON_LEFT : 0, BEAM_TICKS - 25);
        assert_int_equal(state.lives, LIVES - !flees);
    }
}

static const Bot BOT = {.play = defend,
                        .finished = won,
                        .first_goal = past_the_first_boss,

                        .showcase = in_the_thick_of_it};

GAME_TESTS(BOT, cmocka_unit_test(plain_kinds_score_10_20_and_30_and_armour_takes_two_hits),
           cmocka_unit_test(a_shot_that_touches_an_aliens_edge_hits_it),
           cmocka_unit_test(a_held_button_repeats_but_one_shot_flies_at_once),
           cmocka_unit_test(the_fleet_quickens_as_it_thins_and_its_landing_ends_the_game),
           cmocka_unit_test(both_sides_erode_the_shields_and_a_new_wave_renews_them),
           cmocka_unit_test(the_saucer_gives_back_a_life_or_else_150),
           cmocka_unit_test(a_diver_rams_a_still_cannon_and_returns_to_its_slot),
           cmocka_unit_test(a_boss_guards_the_end_of_every_fifth_wave),
           cmocka_unit_test(a_rested_gun_fires_a_lance_through_shield_armour_and_a_whole_column),
           cmocka_unit_test(a_still_cannon_that_holds_fire_dies_early),
           cmocka_unit_test(the_boss_reaches_both_corners),
           cmocka_unit_test(the_saucer_keeps_clear_of_the_score_and_the_lives),
           cmocka_unit_test(initials_are_saved_with_a_new_best_only),
           cmocka_unit_test(in_the_first_wave_a_new_cannon_has_three_seconds_without_bombs),
           cmocka_unit_test(a_popper_takes_its_neighbours_and_sets_off_the_next),
           cmocka_unit_test(a_caught_star_mends_the_shields_and_loads_lances),
           cmocka_unit_test(the_second_boss_warns_of_its_beam_in_time_to_step_aside))
