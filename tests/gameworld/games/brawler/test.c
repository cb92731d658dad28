#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <string.h>

#include "tests/gameworld/harness/harness.h"

static uint8_t fresh(uint8_t button)
{
    return held(button) ? 0 : button;
}

static uint8_t towards(const Fighter *foe)
{
    return foe->x < state.cat.x ? BUTTON_LEFT : BUTTON_RIGHT;
}

static int away(const Fighter *foe)
{
    return distance(foe->x, state.cat.x);
}

/* Tea when it is hurt, and otherwise whatever it knows least. */
static uint8_t study(void)
{
    uint8_t wanted = IRON;
    for (uint8_t skill = IRON; skill < TEA; skill++) {
        if (state.skills[skill] < state.skills[wanted])
            wanted = skill;
    }
    if (state.cat.health + 2 < hearts() || state.skills[wanted] == TOP_SKILL)
        wanted = TEA;
    if (ticks() % 16)
        return 0;
    return wanted == state.choice  ? BUTTON_FIRE
           : wanted < state.choice ? BUTTON_LEFT
                                   : BUTTON_RIGHT;
}

/* What must be done now about a blow that is coming, if anything. */
static uint8_t defence(void)
{
    const Star *star = &state.star;
    if (star->speed && !star->damage && (star->speed < 0) == (star->x > state.cat.x) &&
        distance(star->x, state.cat.x) < 30)
        return BUTTON_DOWN;
    FOR_EACH(const Fighter, foe, state.foes) {
        const int ahead = lead(foe, &state.cat);
        if (foe->act == CHARGE && ahead < 34)
            return BUTTON_UP;
        if (foe->act != REAR || ahead > REACH + 6 || foe->timer > 7)
            continue;
        if (foe->style == JUMP || foe->style == LIFT) {
            if (foe->timer < 4)
                return BUTTON_UP;
        } else {
            return BUTTON_DOWN;
        }
    }
    return 0;
}

static uint8_t answer(const Fighter *foe)
{
    const uint8_t way = towards(foe);
    if (away(foe) > REACH - 1)
        return way;
    if (foe->act == DAZED || foe->style == PUNCH)
        return ticks() % 12 < 2 ? way | fresh(BUTTON_FIRE) : 0;
    switch (foe->style) {
    case SWEEP:
        return way | BUTTON_DOWN | fresh(BUTTON_FIRE);
    case LIFT:
        return way;
    case KICK:
        return way | fresh(BUTTON_UP);
    default:
        return 0;
    }
}

static uint8_t fight(void)
{
    if (state.owed)
        return study();
    const Fighter *target = NULL;
    int least = INT32_MAX;
    FOR_EACH(const Fighter, foe, state.foes) {
        const bool waits = foe->act != DAZED && (foe->style == PARRY || foe->style == JUMP);
        const int cost = away(foe) + (waits ? 6 : 0) - (foe->act == REAR && !waits ? 8 : 0);
        if (is_standing(foe) && cost < least)
            least = cost, target = foe;
    }
    if (state.cat.act == LIFT)
        return (target ? towards(target) : 0) | (state.cat.timer < 66 ? fresh(BUTTON_FIRE) : 0);
    if (state.cat.act == JUMP)
        return target && target->style == KICK && away(target) < REACH
                   ? towards(target) | fresh(BUTTON_FIRE)
                   : 0;
    if (state.cat.act == KICK)
        return 0;
    const uint8_t guard = defence();
    if (guard)
        return fresh(guard);
    return target ? answer(target) : 0;
}

static bool won(void)
{
    return game_was_won();
}

static bool past_the_wolf(void)
{
    return state.stage >= 4;
}

static bool facing_a_master(void)
{
    int standing = 0;
    bool master = false;
    FOR_EACH(const Fighter, foe, state.foes) {
        standing += is_standing(foe) && away(foe) > 19 && foe->x > 14 && foe->x < 112;
        FOR_EACH(const Fighter, other, state.foes)
            standing -= other != foe && other->act != GONE && distance(other->x, foe->x) < 22;
        master |= foe->face >= WOLF;
    }
    return master && standing == FOES && state.cat.act != STAND && state.stage > 3 && !state.freeze;
}

/* The cat alone in the street, with foes still to beat so that the stage goes on. */
static void begin_alone(uint32_t seed)
{
    begin_play(seed);
    state.to_come = 0;
    state.to_beat = 9;
}

static Fighter *place(int slot, uint8_t style, uint8_t x, uint8_t act)
{
    Fighter *foe = &state.foes[slot];
    *foe = (Fighter){.x = x, .face = RAT + style, .style = style, .health = 9};
    foe->way = x < state.cat.x ? 1 : -1;
    begin(foe, act);
    return foe;
}

/* One move, made at its best moment, and nothing else. */
static uint8_t only(uint8_t style, const Fighter *foe)
{
    const bool near = away(foe) < REACH;
    switch (style) {
    case PUNCH:
        return near ? fresh(BUTTON_FIRE) : 0;
    case PARRY:
        return foe->act == REAR && foe->timer < 6 && near ? fresh(BUTTON_DOWN) : 0;
    case SWEEP:
        return near ? BUTTON_DOWN | fresh(BUTTON_FIRE) : 0;
    case LIFT:
        return towards(foe);
    case JUMP:
        return foe->act == REAR && foe->timer < 3 && near ? fresh(BUTTON_UP) : 0;
    default:
        return near && foe->act == WAIT ? fresh(state.cat.act == JUMP ? BUTTON_FIRE : BUTTON_UP)
                                        : 0;
    }
}

TEST(each_guard_is_broken_by_its_own_answer_and_by_no_other)
{
    for (int style = PARRY; style <= KICK; style++) {
        for (int tried = PUNCH; tried <= KICK; tried++) {
            begin_alone(1);
            const Fighter *foe = place(0, style, 85, WAIT);
            for (int tick = 0; tick < 900 && foe->health == 9; tick++) {
                state.cat.health = HEARTS;
                state.cat.way = foe->x < state.cat.x ? -1 : 1;
                hold(only(tried, foe), 1);
            }
            /* A kick is a jump too, and a monkey's star can be sent back. */
            const bool may_work =
                (style == JUMP && tried == KICK) || (style == KICK && tried == PARRY);
            if (!may_work && (foe->health < 9) != (tried == style))
                fail_msg("move %d against style %d", tried, style);
        }
    }
}

static uint8_t mash(void)
{
    static uint8_t buttons;
    if (!test_random(6))
        buttons = test_random(2) * BUTTON_FIRE | 1 << test_random(4);
    return buttons;
}

static uint8_t hammer(void)
{
    return towards(&state.foes[0]) | fresh(BUTTON_FIRE);
}

/* On how many of ten seeds this player beats six of a kind, one after another. */
static int gangs_beaten(uint8_t style, uint8_t (*player)(void))
{
    int beaten = 0;
    for (int seed = 0; seed < 10; seed++) {
        begin_alone(seed);
        for (int tick = 0; tick < 20000 && in_play() && state.to_beat > 3; tick++) {
            if (state.foes[0].act == GONE)
                place(0, style, state.cat.x < 64 ? RIGHT_X : LEFT_X, WAIT);
            hold(player(), 1);
        }
        beaten += state.to_beat == 3;
    }
    return beaten;
}

TEST(answers_beat_each_gang_and_mashing_does_not)
{
    for (int style = PARRY; style <= KICK; style++) {
        assert_int_equal(gangs_beaten(style, fight), 10);
        assert_int_equal(gangs_beaten(style, mash), 0);
        assert_int_equal(gangs_beaten(style, hammer), 0);
    }
}

TEST(every_blow_is_announced_for_longer_than_a_reaction)
{
    for (int stage = 0; stage < BELTS * STAGES; stage++) {
        begin_alone(0);
        state.stage = stage;
        const Fighter *foe = place(0, PARRY, 84, WAIT);
        while (foe->act != REAR)
            hold(0, 1);
        hold(0, 19);
        assert_int_equal(state.cat.health, HEARTS);
        hold(0, 26);
        assert_int_equal(state.cat.health, HEARTS - 1);
    }
}

TEST(a_foe_who_misses_is_open_to_a_punch_but_one_who_hits_is_not)
{
    for (int style = PARRY; style <= LIFT; style++) {
        for (int dodged = 0; dodged < 2; dodged++) {
            begin_alone(0);
            const Fighter *foe = place(0, style, dodged ? 94 : 84, REAR);
            while (foe->act != STRIKE)
                hold(0, 1);
            while (state.cat.act != STAND || away(foe) > REACH)
                hold(BUTTON_RIGHT, 1);
            assert_int_equal(foe->act, STRIKE);
            hold(BUTTON_RIGHT | BUTTON_FIRE, 1);
            assert_int_equal(foe->health, 9 - dodged);
        }
    }
}

TEST(a_parry_that_is_held_runs_out)
{
    begin_alone(0);
    place(0, PARRY, 84, REAR);
    hold(BUTTON_DOWN, 46);
    assert_int_equal(state.cat.health, HEARTS - 1);
}

TEST(the_third_punch_floors_and_a_blocked_one_ends_the_combo)
{
    begin_alone(0);
    const Fighter *foe = place(0, PUNCH, 84, WAIT);
    for (int punch = 0; punch < JABS; punch++) {
        hold(0, 18);
        hold(BUTTON_FIRE, 1);
    }
    assert_int_equal(foe->act, FLY);
    assert_int_equal(foe->health, 5);
    assert_int_equal(state.combo, 3);
    hold(0, 30);
    foe = place(0, SWEEP, 84, WAIT);
    hold(BUTTON_FIRE, 3);
    assert_int_equal(state.combo, 0);
    assert_int_equal(foe->health, 9);
    assert_int_equal(foe->act, REAR);
}

TEST(a_thrown_foe_bowls_over_any_guard_but_a_masters)
{
    begin_alone(0);
    state.combo = 16;
    state.turn = UINT8_MAX;
    const Fighter *thrown = place(0, LIFT, 76, DAZED), *fox = place(1, PARRY, 40, STRIKE);
    Fighter *master = place(2, PARRY, 30, STRIKE);
    master->face = WOLF;
    hold(BUTTON_RIGHT, 2);
    assert_int_equal(thrown->act, HELD);
    hold(0, 2);
    hold(BUTTON_LEFT | BUTTON_FIRE, 1);
    hold(0, 40);
    assert_int_equal(thrown->health, 6);
    assert_int_equal(fox->health, 8);
    assert_int_equal(master->health, 9);
    assert_int_equal(score(), 4 * 3);
}

TEST(a_master_changes_style_each_time_that_he_recovers)
{
    begin_alone(0);
    state.stage = 3;
    Fighter *master = place(0, PARRY, 110, DAZED);
    master->face = WOLF;
    hold(0, 90);
    assert_int_equal(master->style, SWEEP);
}

TEST(the_dragon_changes_style_after_his_own_blow_which_also_throws_a_star)
{
    begin_alone(0);
    state.stage = STAGES - 1;
    Fighter *master = place(0, PARRY, 119, REAR);
    master->face = DRAGON;
    hold(0, 48);
    assert_int_equal(state.star.speed, -3);
    while (master->act == STRIKE)
        hold(0, 1);
    assert_int_equal(master->style, SWEEP);
}

TEST(whirl_sweeps_behind_and_chi_reaches_across_the_street)
{
    for (int level = 0; level < 2; level++) {
        begin_alone(0);
        state.skills[WHIRL] = state.skills[CHI] = level;
        state.turn = UINT8_MAX;
        const Fighter *behind = place(0, SWEEP, 44, WAIT);
        hold(BUTTON_DOWN | BUTTON_FIRE, 1);
        assert_int_equal(behind->health, 9 - 2 * level);
        hold(0, 40);
        state.jabs = JABS - 1;
        const Fighter *near = place(0, PUNCH, 84, WAIT);
        hold(BUTTON_FIRE, 1);
        assert_int_equal(near->act, FLY);
        assert_int_equal(state.star.speed, 3 * level);
    }
}

TEST(a_cleared_stage_gives_back_one_heart)
{
    for (int health = HEARTS - 2; health <= HEARTS; health += 2) {
        begin_alone(0);
        state.cat.health = health;
        end_stage();
        assert_int_equal(state.cat.health, health == HEARTS ? HEARTS : HEARTS - 1);
    }
}

TEST(fire_that_is_held_from_the_fight_leaves_time_to_choose_a_skill)
{
    begin_play(0);
    while (state.to_beat)
        hold(fight(), 1);
    while (!state.owed)
        hold(BUTTON_FIRE, 1);
    hold(BUTTON_FIRE, 180);
    assert_int_equal(state.owed, 1);
    hold(0, 1);
    hold(BUTTON_FIRE, 1);
    assert_int_equal(state.owed, 0);
}

TEST(a_retry_keeps_the_skills_and_a_new_day_chooses_them_afresh)
{
    begin_play(0);
    while (state.stage < 2 || state.owed)
        hold(fight(), 1);
    uint8_t skills[SKILLS];
    memcpy(skills, state.skills, SKILLS);
    hold(0, 2400);
    assert_false(in_play());
    hold(BUTTON_FIRE, 1);
    hold(0, 70);
    assert_true(in_play());
    assert_int_equal(state.stage, 2);
    assert_int_equal(state.owed, 0);
    assert_memory_equal(state.skills, skills, SKILLS);
    power_cycle();
    press_start(0);
    assert_int_equal(state.stage, 2);
    assert_int_equal(state.owed, 2);
}

TEST(the_bot_clears_every_stage_of_every_belt)
{
    for (int stage = 0; stage < BELTS * STAGES; stage++) {
        bool cleared = false;
        for (int seed = 0; seed < 8 && !cleared; seed++) {
            power_on();
            state.saved.reached = state.picked = stage;
            press_start(seed);
            for (int tick = 0; tick < 20000 && in_play() && state.to_beat; tick++)
                hold(fight(), 1);
            cleared = !state.to_beat;
        }
        if (!cleared)
            fail_msg("stage %d", stage + 1);
    }
}

TEST(held_fire_goes_on_punching)
{
    begin_alone(0);
    const Fighter *foe = place(0, PUNCH, 82, WAIT);
    hold(BUTTON_FIRE, TICKS_PER_SECOND);
    assert_true(foe->health <= 7);
}

static const Bot BOT = {
    .play = fight, .finished = won, .showcase = facing_a_master, .first_goal = past_the_wolf};

GAME_TESTS(BOT, cmocka_unit_test(each_guard_is_broken_by_its_own_answer_and_by_no_other),
           cmocka_unit_test(answers_beat_each_gang_and_mashing_does_not),
           cmocka_unit_test(every_blow_is_announced_for_longer_than_a_reaction),
           cmocka_unit_test(a_foe_who_misses_is_open_to_a_punch_but_one_who_hits_is_not),
           cmocka_unit_test(a_parry_that_is_held_runs_out),
           cmocka_unit_test(the_third_punch_floors_and_a_blocked_one_ends_the_combo),
           cmocka_unit_test(a_thrown_foe_bowls_over_any_guard_but_a_masters),
           cmocka_unit_test(a_master_changes_style_each_time_that_he_recovers),
           cmocka_unit_test(the_dragon_changes_style_after_his_own_blow_which_also_throws_a_star),
           cmocka_unit_test(whirl_sweeps_behind_and_chi_reaches_across_the_street),
           cmocka_unit_test(a_cleared_stage_gives_back_one_heart),
           cmocka_unit_test(fire_that_is_held_from_the_fight_leaves_time_to_choose_a_skill),
           cmocka_unit_test(a_retry_keeps_the_skills_and_a_new_day_chooses_them_afresh),
           cmocka_unit_test(the_bot_clears_every_stage_of_every_belt),
           cmocka_unit_test(held_fire_goes_on_punching))
