#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "tests/gameworld/harness/harness.h"

static bool is_off_by(int columns)
{
    return !state.pause && !state.party && !state.mishap && state.steps == ARMING_STEPS &&
           state.moving.left == roof->left + columns;
}

/* Spills on the higher ape once he is near, unless the flag will be up first, and gives a block
 * for a banana when it can spare one. */
static uint8_t build(void)
{
    int off = 0, highest = APE_GOAL / 2;
    if (state.banana != NO_BANANA && roof->width > 2)
        off = state.banana < roof->left ? -1 : 1;
    for (int side = LEFT; side < SIDES; side++) {
        const Ape *ape = &state.apes[side];
        if (ape->is_there && !ape->dazed && ape->climb > highest && roof->width > 1 &&
            state.height < STOREYS - 1) {
            highest = ape->climb;
            off = side == LEFT ? -1 : 1;
        }
    }
    return is_off_by(off) ? BUTTON_FIRE : 0;
}

static bool has_won(void)
{
    return game_was_won();
}

static bool topped_out(void)
{
    return state.level > 1;
}

static bool between_twins(void)
{
    return state.level == 9 && state.height > 1 && state.steps == 2 && !state.apes[RIGHT].dazed &&
           !state.apes[LEFT].dazed && state.apes[LEFT].climb > 8;
}

static void place(int columns_off)
{
    while (!is_off_by(columns_off)) {
        hold(0, 1);
        assert_true(in_play());
    }
    tap(BUTTON_FIRE);
}

/* One ape, on the left, who climbs no further for four seconds. */
static Ape *begin_with_ape(uint8_t climb)
{
    begin_play(1);
    state.tower.climb_ticks = state.climb = UINT8_MAX;
    state.apes[RIGHT].is_there = false;
    state.apes[LEFT] = (Ape){.is_there = true, .climb = climb};
    return &state.apes[LEFT];
}

TEST(only_supported_blocks_survive_on_either_side)
{
    begin_with_ape(0);
    place(2);
    assert_memory_equal(roof, (&(Row){7, 4}), sizeof(Row));
    place(-1);
    assert_memory_equal(roof, (&(Row){7, 3}), sizeof(Row));
    assert_int_equal(state.moving.width, 3);
}

TEST(a_miss_costs_a_life_and_the_row_comes_again_a_block_wider)
{
    begin_with_ape(0);
    place(4);
    for (int lives = LIVES - 1; lives >= 0; lives--) {
        assert_true(in_play());
        assert_int_equal(state.moving.width, 4 - lives);
        place(-4);
        hold(0, MISHAP_TICKS);
        assert_int_equal(state.lives, lives);
    }
    assert_false(in_play());
}

TEST(a_double_tap_does_no_harm)
{
    begin_play(1);
    for (int taps = 0; taps < 12; taps++)
        tap(BUTTON_FIRE);
    assert_int_equal(state.height, 0);
    place(0);
    for (int taps = 0; taps < 12; taps++)
        tap(BUTTON_FIRE);
    assert_int_equal(state.height, 1);
    assert_int_equal(state.lives, LIVES);
}

TEST(only_a_spill_on_his_side_fells_the_ape_and_it_pays_by_his_height)
{
    const Ape *ape = begin_with_ape(20);
    place(1);
    assert_false(ape->dazed);
    assert_int_equal(ape->climb, 20 - SETBACK);
    place(-1);
    assert_true(ape->dazed);
    assert_int_equal(score(), 2 * ROW_POINTS + 46);
    hold(0, 10);
    take_picture("felled");
    hold(0, DAZED_TICKS);
    assert_int_equal(state.apes[LEFT].is_there + state.apes[RIGHT].is_there, 1);
}

TEST(a_helmet_stops_one_block_but_not_two)
{
    for (int blocks = 1; blocks <= 2; blocks++) {
        Ape *ape = begin_with_ape(10);
        ape->has_helmet = true;
        place(-blocks);
        assert_false(ape->has_helmet);
        assert_int_equal(ape->dazed != 0, blocks == 2);
    }
}

TEST(an_ape_at_the_roof_takes_one_life_even_with_his_twin)
{
    begin_play(1);
    state.apes[LEFT] = state.apes[RIGHT] = (Ape){.is_there = true, .climb = APE_GOAL - 1};
    hold(0, state.tower.climb_ticks + MISHAP_TICKS + 1);
    assert_int_equal(state.lives, LIVES - 1);
    assert_in_range(state.apes[LEFT].climb, 0, 1);
}

TEST(a_banana_hangs_away_from_the_ape_and_gives_a_life_for_a_block)
{
    begin_with_ape(0);
    state.level = 3;
    state.height = BANANA_STOREY - 1;
    place(0);
    place(1);
    assert_int_equal(state.lives, LIVES + 1);
    assert_int_equal(roof->width, 5);
    assert_int_equal(score(), PERFECT_POINTS + ROW_POINTS + BANANA_POINTS);
}

TEST(three_perfect_placements_regain_a_block_up_to_the_full_width)
{
    static const int WIDTHS[] = {5, 5, 5, 6, 6, 6, 6};
    begin_with_ape(0);
    for (int storey = 0; storey < LENGTH_OF(WIDTHS); storey++) {
        place(storey == 0);
        assert_int_equal(roof->width, WIDTHS[storey]);
    }
}

static uint8_t never_spill(void)
{
    return is_off_by(0) ? BUTTON_FIRE : 0;
}

TEST(perfect_stacking_alone_does_not_outrun_the_ape)
{
    begin_play(1);
    autoplay(never_spill, 120 * TICKS_PER_SECOND);
    assert_int_equal(state.lives, 0);
}

TEST(the_last_towers_can_be_built_whatever_the_luck)
{
    for (uint32_t seed = 0; seed < 20; seed++) {
        begin_play(seed);
        autoplay(build, 300 * TICKS_PER_SECOND);
        assert_true(game_was_won());
    }
}

static const Bot BOT = {
    .play = build, .finished = has_won, .showcase = between_twins, .first_goal = topped_out};

GAME_TESTS(BOT, cmocka_unit_test(only_supported_blocks_survive_on_either_side),
           cmocka_unit_test(a_miss_costs_a_life_and_the_row_comes_again_a_block_wider),
           cmocka_unit_test(a_double_tap_does_no_harm),
           cmocka_unit_test(only_a_spill_on_his_side_fells_the_ape_and_it_pays_by_his_height),
           cmocka_unit_test(a_helmet_stops_one_block_but_not_two),
           cmocka_unit_test(an_ape_at_the_roof_takes_one_life_even_with_his_twin),
           cmocka_unit_test(a_banana_hangs_away_from_the_ape_and_gives_a_life_for_a_block),
           cmocka_unit_test(three_perfect_placements_regain_a_block_up_to_the_full_width),
           cmocka_unit_test(perfect_stacking_alone_does_not_outrun_the_ape),
           cmocka_unit_test(the_last_towers_can_be_built_whatever_the_luck))
