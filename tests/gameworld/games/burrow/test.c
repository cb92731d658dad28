#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "tests/gameworld/harness/planner.h"

enum { TRIALS = 60 };

static void push(Plan *plan, uint8_t buttons, uint32_t count)
{
    for (; count && !state.scene.kind; count--)
        plan_push(plan, buttons);
}

static bool anyone_pumped(void)
{
    bool swollen = false;
    FOR_EACH(Actor, monster, state.monsters)
        swollen |= is_alive(monster) && monster->air;
    return swollen;
}

/* Plays a random sortie in the real game: dig a little, then try the pump. Returns its worth. */
static int try_sortie(Plan *plan)
{
    const int before = (int)score();
    for (uint32_t legs = test_random(3); legs; legs--) {
        const uint8_t way = (uint8_t)(1 << test_random(4));
        push(plan, way, 1 + test_random(40));
    }
    if (!plan->length || test_random(2)) {
        push(plan, BUTTON_FIRE, 14);
        if (anyone_pumped())
            push(plan, BUTTON_FIRE, BURSTING_AIR);
    }
    if (!state.scene.kind)
        hold(BUTTON_FIRE, state.queens_lives ? 48 : 24);
    int nearest = 150, alive = 0;
    FOR_EACH(Actor, monster, state.monsters) {
        alive += is_alive(monster);
        if (is_alive(monster) && gap(monster->at, state.miner.at) < nearest)
            nearest = gap(monster->at, state.miner.at);
    }
    if (state.scene.kind == SCENE_DYING)
        return FATAL + plan->length;
    return ((int)score() - before) / 10 + 100 * state.lives - nearest -
           200 * (state.queens_lives ? MOST_MONSTERS + state.queens_lives : alive);
}

static uint8_t hunt(void)
{
    static Plan plan;
    if (!state.scene.kind)
        return plan_follow(&plan, try_sortie, TRIALS);
    plan.length = 0;
    return 0;
}

static bool won(void)
{
    return game_was_won();
}

static bool on_level_two(void)
{
    return state.level > 1;
}

static bool pumping_at_arms_length(void)
{
    bool swollen = false;
    FOR_EACH(Actor, monster, state.monsters)
        swollen |= is_alive(monster) && monster->air > AIR_PER_STAGE &&
                   gap(monster->at, state.miner.at) > 9;
    return swollen && state.hose && state.level > 2 && !state.queens_lives && state.left > 2 &&
           state.miner.at.y > SURFACE_Y;
}

static Spot spot(int column, int row)
{
    return (Spot){(uint8_t)(column * CELL), (uint8_t)(EARTH_Y + row * CELL)};
}

static void begin_level(uint8_t level)
{
    begin_play(1);
    state.level = level - 1;
    next_level();
    hold(0, state.scene.left);
    state.gem.y = 0;
}

/* In a tunnel of the first level, the miner faces a monster two cells to its left. */
static Actor *begin_duel(uint8_t breed)
{
    begin_level(1);
    state.miner = (Actor){.at = spot(4, 3), .way = BUTTON_LEFT};
    for (int column = 1; column < 4; column++)
        join(spot(column, 3), BUTTON_RIGHT);
    state.monsters[0] =
        (Actor){.at = spot(2, 3), .way = BUTTON_RIGHT, .form = WALKING, .breed = breed};
    return state.monsters;
}

TEST(fresh_earth_scores_once_and_is_slower_than_a_tunnel)
{
    begin_level(1);
    hold(0, 1);
    hold(BUTTON_DOWN, 1);
    assert_int_equal(state.miner.at.y, SURFACE_Y + 1);
    hold(BUTTON_DOWN, 40);
    assert_int_equal(state.miner.at.y, SURFACE_Y + 2 * CELL);
    hold(BUTTON_UP, 32);
    assert_int_equal(state.miner.at.y, SURFACE_Y);
    assert_int_equal(score(), 2 * CELL_POINTS);
}

TEST(sustained_pumping_bursts_a_monster_and_the_miner_stands_still)
{
    const Actor *monster = begin_duel(GRUB);
    hold(BUTTON_FIRE | BUTTON_UP, 62);
    assert_int_equal(monster->form, BURSTING);
    assert_int_equal(score(), 5 * PRIZE_POINTS);
    assert_int_equal(gap(state.miner.at, spot(4, 3)), 0);
}

TEST(a_swollen_monster_is_frozen_and_harmless_until_it_deflates)
{
    const Actor *monster = begin_duel(GRUB);
    hold(BUTTON_FIRE, 30);
    const Spot held_at = state.miner.at = monster->at;
    hold(0, 60);
    assert_int_equal(gap(monster->at, held_at), 0);
    assert_int_equal(state.lives, LIVES);
    hold(0, 60);
    assert_int_equal(state.lives, LIVES - 1);
}

TEST(pumping_drives_a_monster_back_but_not_into_the_earth)
{
    Actor *monster = begin_duel(GRUB);
    monster->at = spot(3, 3);
    hold(BUTTON_FIRE, 20);
    assert_int_equal(gap(monster->at, state.miner.at), ARMS_LENGTH);
    state.miner.at = spot(2, 3);
    monster->at = spot(1, 3);
    state.hose = 0;
    hold(BUTTON_FIRE, 20);
    assert_int_equal(gap(monster->at, spot(1, 3)), 0);
}

TEST(the_hose_pierces_a_thin_wall_but_not_the_earth)
{
    for (int row = 1; row <= 2; row++) {
        const Actor *monster = begin_duel(GRUB);
        state.miner = (Actor){.at = spot(2, row), .way = BUTTON_DOWN};
        *cell_at(state.miner.at) = BUTTON_UP;
        hold(BUTTON_FIRE, 20);
        assert_int_equal(monster->air > 0, row == 2);
    }
}

TEST(a_newt_warns_before_its_fire_kills)
{
    const Actor *newt = begin_duel(NEWT);
    hold(0, WARNING_TICKS);
    assert_int_equal(newt->form, BREATHING);
    assert_int_equal(state.lives, LIVES);
    hold(0, 8);
    assert_int_equal(state.lives, LIVES - 1);
}

TEST(an_undermined_rock_waits_for_the_miner_then_crushes_a_monster)
{
    Actor *monster = begin_duel(GRUB);
    Rock *rock = state.rocks;
    rock->at = spot(3, 1);
    *cell_at(rock->at) = BOULDER;
    state.miner.at = spot(3, 3);
    *monster = (Actor){.at = spot(3, 3), .way = BUTTON_LEFT, .form = WALKING, .air = BURSTING_AIR};
    hold(BUTTON_UP, 60);
    assert_int_equal(gap(state.miner.at, spot(3, 2)), 0);
    assert_int_equal(rock->phase, RESTING);
    hold(BUTTON_RIGHT, 23);
    assert_int_equal(rock->phase, WOBBLING);
    hold(0, WOBBLE_TICKS + 2 * CELL);
    assert_int_equal(monster->form, BURSTING);
    assert_int_equal(score(), 2 * CELL_POINTS + CRUSH_PRIZE * PRIZE_POINTS);
    assert_int_equal(state.lives, LIVES);
}

TEST(ghosts_come_through_the_earth_and_a_death_keeps_tunnels_and_kills)
{
    begin_level(2);
    hold(BUTTON_DOWN, 23);
    burst(state.monsters, 1);
    for (int tick = 0; tick < 60 * TICKS_PER_SECOND && !state.scene.kind; tick++)
        hold(0, 1);
    assert_int_equal(state.scene.kind, SCENE_DYING);
    assert_int_equal(state.left, 2);
    hold(0, DYING_TICKS);
    assert_int_equal(state.left, 2);
    assert_true(*cell_at((Spot){START_X, EARTH_Y}) & TUNNELS);
}

TEST(the_last_monster_flees_and_its_escape_clears_the_level)
{
    begin_level(1);
    state.miner.at = spot(5, 1);
    burst(&state.monsters[1], 1);
    burst(&state.monsters[2], 1);
    hold(0, 14 * TICKS_PER_SECOND);
    assert_int_equal(state.level, 2);
    assert_int_equal(score(), 2 * PRIZE_POINTS);
    power_cycle();
    tap(BUTTON_RIGHT);
    press_start(1);
    assert_int_equal(state.level, 2);
    power_cycle();
    tap(BUTTON_LEFT);
    press_start(1);
    assert_int_equal(state.level, 1);
}

TEST(every_level_starts_safely_and_can_be_finished)
{
    for (int level = 1; level <= LAST_LEVEL; level++) {
        begin_level((uint8_t)level);

        assert_in_range(state.left, 2, MOST_MONSTERS);
        hold(0, 1);
        FOR_EACH(const Rock, rock, state.rocks)
            assert_true(rock->phase <= RESTING);
        hold(0, 2 * TICKS_PER_SECOND);
        assert_int_equal(state.lives, LIVES);
        for (int tick = 0; tick < 20000 && in_play() && state.level == level; tick++)
            hold(hunt(), 1);
        assert_true(level == LAST_LEVEL ? game_was_won() : state.level == level + 1);
    }
}

TEST(a_wall_shows_between_two_tunnels_until_it_is_dug_through)
{
    begin_level(1);
    const Spot upper = spot(4, 2);
    *cell_at(upper) = BUTTON_LEFT;
    Frame frame;
    take_frame(&frame);
    const Spot floor = {on_screen(upper).x + 5, on_screen(upper).y + BORE};
    assert_true(frame.pages[floor.y / 8][floor.x] >> floor.y % 8 & 1);
    join(upper, BUTTON_DOWN);
    take_frame(&frame);
    assert_false(frame.pages[floor.y / 8][floor.x] >> floor.y % 8 & 1);
}

TEST(digging_up_to_a_tunnel_redraws_the_wall_between)
{
    begin_level(1);
    state.miner = (Actor){.at = spot(5, 1), .way = BUTTON_UP};
    *cell_at(state.miner.at) = BUTTON_DOWN;
    while (!*cell_at(spot(5, 0)))
        hold(BUTTON_UP, 1);
    assert_true(runtime.changed_pages & 1 << SURFACE_Y / CELL);
}

TEST(a_monster_wails_as_it_turns_into_a_ghost)
{
    begin_level(1);
    hold(0, 30);
    state.haunting = UINT8_MAX;
    while (state.haunting > 1)
        hold(0, 1);
    assert_int_not_equal(tone(), 0);
}

TEST(a_beetle_turns_the_hose_aside_but_only_with_its_shield)
{
    Actor *beetle = begin_duel(BEETLE);
    hold(BUTTON_FIRE, 40);
    assert_int_equal(beetle->air, 0);
    beetle->way = BUTTON_LEFT;
    hold(BUTTON_FIRE, 70);
    assert_int_equal(beetle->form, BURSTING);
}

TEST(a_burst_takes_its_neighbours_with_it_for_more_points)
{
    begin_duel(GRUB);
    state.monsters[1] =
        (Actor){.at = spot(1, 3), .way = BUTTON_RIGHT, .form = WALKING, .breed = BEETLE, .air = 30};
    hold(BUTTON_FIRE, 62 + CHAIN_TICKS);
    assert_int_equal(state.monsters[1].form, BURSTING);
    assert_int_equal(score(), (5 + 5 + CHAIN_PRIZE) * PRIZE_POINTS);
}

TEST(three_gems_give_a_life)
{
    begin_level(1);
    for (int row = 0; row < GEMS; row++) {
        assert_int_equal(state.lives, LIVES);
        state.gem = spot(START_X / CELL, row);
        hold(BUTTON_DOWN, 23);
        assert_int_equal(state.gem.y != 0, row < GEMS - 1);
    }
    assert_int_equal(state.lives, LIVES + 1);
}

TEST(a_queen_hatches_worthless_grubs_and_is_hurt_by_their_bursts)
{
    begin_level(LEVELS_PER_QUEEN);
    Actor *queen = state.monsters;
    assert_int_equal(queen->breed, QUEEN);
    for (Actor *other = queen + 1; other != queen + MOST_MONSTERS; other++)
        other->form = GONE;
    state.left = 1;
    hold(0, 2 * TICKS_PER_SECOND);
    assert_true(state.left > 1);
    state.monsters[1].at = queen->at;
    burst(&state.monsters[1], 1);
    assert_int_equal(score(), 0);
    hold(0, CHAIN_TICKS);
    assert_int_equal(state.queens_lives, 1);
    assert_true(is_alive(queen) && score() > 0);
}

TEST(a_pumped_queen_loses_a_life_and_then_rages_out_of_the_hoses_reach)
{
    Actor *queen = begin_duel(QUEEN);
    queen->timer = UINT8_MAX;
    state.queens_lives = 3;
    hold(BUTTON_FIRE, 62);
    assert_int_equal(state.queens_lives, 2);
    hold(BUTTON_FIRE, 110);
    assert_int_equal(state.queens_lives, 2);
    assert_int_equal(state.lives, LIVES - 1);
}

TEST(each_gem_lengthens_the_hose)
{
    for (uint8_t gems = 0; gems <= GEMS; gems++) {
        begin_level(1);
        state.gems = gems;
        uint8_t longest = 0;
        for (int tick = 0; tick < 30; tick++) {
            hold(BUTTON_FIRE, 1);
            longest = state.hose > longest ? state.hose : longest;
        }
        assert_int_equal(longest, 12 + 4 * gems);
    }
}

TEST(a_worm_digs_its_own_way_to_the_miner)
{
    Actor *worm = begin_duel(WORM);
    worm->at = spot(6, 3);
    state.miner.at = spot(6, -1);
    FOR_EACH(Rock, rock, state.rocks)
        rock->phase = NO_ROCK;
    state.monsters[1].air = state.monsters[2].air = UINT8_MAX;
    for (int tick = 0; tick < 20 * TICKS_PER_SECOND && worm->at.y > SURFACE_Y + CELL; tick++) {
        hold(0, 1);
        assert_int_equal(worm->form, WALKING);
        assert_true(*cell_at(worm->at) & TUNNELS);
    }
    assert_int_equal(worm->at.y, EARTH_Y);
}

static const Bot BOT = {.play = hunt,
                        .finished = won,
                        .first_goal = on_level_two,
                        .showcase = pumping_at_arms_length,
                        .whole_runs = 5};

GAME_TESTS(BOT, cmocka_unit_test(fresh_earth_scores_once_and_is_slower_than_a_tunnel),
           cmocka_unit_test(sustained_pumping_bursts_a_monster_and_the_miner_stands_still),
           cmocka_unit_test(a_swollen_monster_is_frozen_and_harmless_until_it_deflates),
           cmocka_unit_test(pumping_drives_a_monster_back_but_not_into_the_earth),
           cmocka_unit_test(the_hose_pierces_a_thin_wall_but_not_the_earth),
           cmocka_unit_test(a_newt_warns_before_its_fire_kills),
           cmocka_unit_test(an_undermined_rock_waits_for_the_miner_then_crushes_a_monster),
           cmocka_unit_test(ghosts_come_through_the_earth_and_a_death_keeps_tunnels_and_kills),
           cmocka_unit_test(the_last_monster_flees_and_its_escape_clears_the_level),
           cmocka_unit_test(every_level_starts_safely_and_can_be_finished),
           cmocka_unit_test(a_wall_shows_between_two_tunnels_until_it_is_dug_through),
           cmocka_unit_test(digging_up_to_a_tunnel_redraws_the_wall_between),
           cmocka_unit_test(a_monster_wails_as_it_turns_into_a_ghost),
           cmocka_unit_test(a_beetle_turns_the_hose_aside_but_only_with_its_shield),
           cmocka_unit_test(a_burst_takes_its_neighbours_with_it_for_more_points),
           cmocka_unit_test(three_gems_give_a_life),
           cmocka_unit_test(a_queen_hatches_worthless_grubs_and_is_hurt_by_their_bursts),
           cmocka_unit_test(a_pumped_queen_loses_a_life_and_then_rages_out_of_the_hoses_reach),
           cmocka_unit_test(each_gem_lengthens_the_hose),
           cmocka_unit_test(a_worm_digs_its_own_way_to_the_miner))
