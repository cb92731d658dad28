#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <string.h>

#include "tests/gameworld/harness/harness.h"

static uint8_t towards(Point goal)
{
    uint8_t buttons = 0;
    if (goal.x != state.fly.x)
        buttons |= goal.x < state.fly.x ? BUTTON_LEFT : BUTTON_RIGHT;
    if (goal.y != state.fly.y)
        buttons |= goal.y < state.fly.y ? BUTTON_UP : BUTTON_DOWN;
    return buttons;
}

static int flight_to(Point place)
{
    const int across = distance(place.x, state.fly.x), along = distance(place.y, state.fly.y);
    return across > along ? across + along / 4 : along + across / 4;
}

/* The nearest spark or dark lantern that is worth the trip. */
static Point errand(void)
{
    Point best = {SCREEN_WIDTH / 2, 42};
    int least = INT32_MAX;
    FOR_EACH(const Thing, thing, state.things) {
        const int cost = flight_to(thing->at) +
                         (state.load < state.unlit + state.owl_health ? 20 * state.load - 50 : 500);
        if (thing->kind == SPARK && thing->at.x <= RIGHT_X + 6 && cost < least)
            least = cost, best = thing->at;
    }
    FOR_EACH(const Lantern, lantern, state.lanterns) {
        if (!lantern->lit && state.load && flight_to(lantern->at) < least)
            least = flight_to(lantern->at), best = lantern->at;
    }
    return best;
}

static int danger(void)
{
    int total = 0;
    FOR_EACH(const Thing, thing, state.things) {
        if (thing->kind > SPARK)
            total += near_fly(thing->at, thing->kind == OWL_KIND ? OWL_TOUCH + 4 : TOUCH + 4);
    }
    return total;
}

/* How good it is to swerve for a while and then make for `goal`. */
static int worth_of_swerve(Point goal, uint8_t buttons, int length)
{
    enum { HORIZON = 32 };
    Snapshot now;
    snapshot_take(&now);
    int tick = 0, worth = 0;
    for (; tick < HORIZON && !state.scene.kind; tick += 2) {
        hold(tick < length ? buttons : towards(goal), 2);

        worth -= 40 * danger();
    }
    worth = state.scene.kind == SCENE_DYING ? 20 * tick - 3000 : worth - flight_to(goal) / 4;
    snapshot_restore(&now);
    return worth;
}

static bool should_flash(void)
{
    if (!state.load || held(BUTTON_FIRE))
        return false;
    FOR_EACH(const Thing, thing, state.things) {
        if (thing->kind >= WASP &&
            flight_to(thing->at) < (thing->kind == OWL_KIND ? state.radius + 16 : 19))
            return true;
    }
    return false;
}

static uint8_t tend(void)
{
    static const uint8_t ACROSS[] = {0, BUTTON_LEFT, BUTTON_RIGHT};
    static const uint8_t ALONG[] = {0, BUTTON_UP, BUTTON_DOWN};
    if (state.scene.kind)
        return 0;
    if (should_flash())
        return held(BUTTON_STICK) | BUTTON_FIRE;
    if (ticks() % 4)
        return held(BUTTON_STICK);
    const Point goal = errand();
    uint8_t choice = towards(goal);
    int best = worth_of_swerve(goal, 0, 0);
    if (best > -40)
        return choice;
    for (int way = 0; way < 9; way++) {
        const uint8_t buttons = ACROSS[way % 3] | ALONG[way / 3];
        for (int length = 8; length <= 24; length *= 3) {
            const int worth = worth_of_swerve(goal, buttons, length);
            if (worth > best)
                best = worth, choice = buttons;
        }
    }
    return choice;
}

static bool won(void)
{
    return game_was_won();
}

static bool in_third_night(void)
{
    return state.night > 1;
}

static bool facing_the_owl(void)
{
    return state.things[SPARKS].kind == OWL_KIND && !near_fly(state.things[SPARKS].at, 36) &&
           distance(state.things[SPARKS].at.x, 64) < 48 && distance(state.fly.y, 38) < 6 &&
           !state.flash && !state.prize_shown && state.unlit < LANTERNS;
}

/* Nothing comes until the test says so. */
static void begin_alone(void)
{
    begin_play(1);
    memset(state.things, 0, sizeof state.things);
}

static Thing *place(size_t slot, uint8_t kind, uint8_t x, uint8_t y)
{
    state.things[slot] = (Thing){.at = {x, y}, .goal = {x, y}, .kind = kind, .wait = PROWL_BEATS};
    return &state.things[slot];
}

static Thing *call_for(uint8_t part)
{
    state.things[0].part = part;
    bring_on(state.things);
    return state.things;
}

static void set_alight(size_t lantern)
{
    state.lanterns[lantern].lit = true;
    state.unlit--;
}

static void visit(size_t lantern)
{
    state.fly = state.lanterns[lantern].at;
    hold(0, 2);
}

TEST(a_lantern_takes_one_spark_and_the_fly_carries_five_at_most)
{
    begin_alone();
    state.load = 0;
    visit(0);
    assert_false(state.lanterns[0].lit);
    place(0, SPARK, state.fly.x, state.fly.y);
    hold(0, 4);
    assert_true(state.lanterns[0].lit);
    assert_int_equal(state.load, 0);
    for (int sparks = 0; sparks <= FULL_LOAD; sparks++) {
        place(0, SPARK, state.fly.x, state.fly.y);
        hold(0, 2);
    }
    assert_int_equal(state.load, FULL_LOAD);
}

TEST(lanterns_on_one_load_double_and_the_last_ends_the_night)
{
    begin_alone();
    state.load = FULL_LOAD;
    set_alight(1);
    visit(0), visit(2), visit(4);
    assert_int_equal(score(), 10 + 20 + 40);
    place(0, SPARK, state.fly.x, state.fly.y);
    hold(0, 2);
    visit(3);
    assert_int_equal(score(), 10 + 20 + 40 + 10 + FULL_BONUS);
    assert_int_equal(state.lives, LIVES);
    take_picture("night-ends");
    hold(0, CLEAR_TICKS);
    assert_int_equal(state.night, 1);
    assert_int_equal(state.unlit, LANTERNS);
}

TEST(all_five_lanterns_on_one_load_earn_a_life)
{
    begin_alone();
    state.load = FULL_LOAD;
    for (size_t lantern = 0; lantern < LANTERNS; lantern++)
        visit(lantern);
    assert_int_equal(state.lives, LIVES + 1);
}

TEST(a_flash_costs_a_spark_and_each_creature_in_its_reach_pays_double)
{
    begin_alone();
    const uint8_t x = state.fly.x, y = state.fly.y;
    const Thing *near = place(0, WASP, x + 20, y), *far = place(1, WASP, x + 40, y);
    place(2, SPIDER, x - 16, y - 12);
    tap(BUTTON_FIRE);
    take_picture("flash");
    assert_int_equal(near->kind, ZAPPED);
    assert_int_equal(far->kind, WASP);
    assert_int_equal(score(), 10 + 20);
    assert_int_equal(state.load, 0);
    near = place(0, WASP, x + 12, y);
    tap(BUTTON_FIRE);
    assert_int_equal(near->kind, WASP);
}

TEST(a_brighter_fly_is_chased_faster)
{
    int flown[2];
    for (int bright = 0; bright < 2; bright++) {
        begin_alone();
        state.load = bright ? FULL_LOAD : 0;
        const Thing *wasp = place(0, WASP, 0, 42);
        hold(0, 70);
        flown[bright] = wasp->at.x;
    }
    assert_true(flown[1] > flown[0] * 3 / 2);
}

TEST(the_reeds_hide_the_fly_from_a_wasp_for_a_moment)
{
    begin_alone();
    state.fly = state.reeds;
    const Thing *wasp = place(0, WASP, state.fly.x - 24, state.fly.y);
    hold(0, 2 * HIDING_BEATS - 4);
    take_picture("hidden");
    assert_true(state.hidden);
    assert_false(near_fly(wasp->at, 30));
    for (int tick = 0; tick < 300 && state.lives == LIVES; tick++)
        hold(0, 1);
    assert_int_equal(state.lives, LIVES - 1);
}

TEST(a_flash_or_leaving_or_dawdling_ends_the_hiding)
{
    for (int trial = 0; trial < 3; trial++) {
        begin_alone();
        state.fly = state.reeds;
        hold(0, 2);
        assert_true(state.hidden);
        if (trial == 0)
            tap(BUTTON_FIRE);
        else if (trial == 1)
            hold(BUTTON_LEFT, REEDS_REACH);
        else
            state.bonus = 0;
        hold(0, 2);
        assert_false(state.hidden);
    }
}

TEST(a_moth_snuffs_a_lantern_and_rain_only_takes_a_spark)
{
    begin_alone();
    set_alight(1);
    place(0, MOTH, state.lanterns[1].at.x, state.lanterns[1].at.y);
    place(1, RAIN, state.fly.x, state.fly.y);
    hold(0, 2);
    assert_int_equal(state.load, 0);
    hold(0, 2 * SNUFF_BEATS);
    assert_false(state.lanterns[1].lit);
    assert_int_equal(state.unlit, LANTERNS);
    assert_int_equal(state.lives, LIVES);
}

TEST(the_bat_and_the_frog_warn_and_then_take_a_fly_that_stays)
{
    for (int trial = 0; trial < 4; trial++) {
        const bool dodges = trial & 1, frog = trial & 2;
        begin_alone();
        const Thing *hunter = frog ? place(0, FROG, state.fly.x, BOTTOM_Y) : call_for(BAT);
        while (!hunter->warning)
            hold(0, 1);
        hold(0, 30);
        hold(dodges ? BUTTON_UP | BUTTON_LEFT : 0, TOUCH + 2);
        hold(0, 55);
        assert_int_equal(state.lives, LIVES - 1 + dodges);
    }
}

TEST(nothing_comes_on_near_the_fly)
{
    begin_alone();
    for (int trial = 0; trial < 5000; trial++) {
        state.fly.x = LEFT_X + test_random(RIGHT_X - LEFT_X + 1);
        const Thing *thing = call_for(SPARK + test_random(OWL_KIND + 1 - SPARK));
        assert_true(distance(thing->at.x, state.fly.x) >= 30);
        if (thing->kind == SPARK)
            assert_in_range(thing->at.x, LEFT_X, RIGHT_X);
    }
}

TEST(the_last_night_lasts_until_the_owl_is_beaten)
{
    begin_alone();
    state.night = NIGHTS - 1;
    begin_night();
    state.unlit = 0;
    for (int hits = 0; hits < 5; hits++) {
        assert_int_equal(state.scene.kind, SCENE_NONE);
        memset(state.things, 0, sizeof state.things);
        place(0, OWL_KIND, 77, 42);
        state.load = FULL_LOAD;
        tap(BUTTON_FIRE);
    }
    hold(0, CLEAR_TICKS + 2);
    assert_true(game_was_won());
    assert_true(score() > DAWN_POINTS + LIVES * LIFE_POINTS);
}

static const Bot BOT = {.play = tend,
                        .finished = won,
                        .showcase = facing_the_owl,
                        .first_goal = in_third_night,
                        .whole_runs = 5};

GAME_TESTS(BOT, cmocka_unit_test(a_lantern_takes_one_spark_and_the_fly_carries_five_at_most),
           cmocka_unit_test(lanterns_on_one_load_double_and_the_last_ends_the_night),
           cmocka_unit_test(all_five_lanterns_on_one_load_earn_a_life),
           cmocka_unit_test(a_flash_costs_a_spark_and_each_creature_in_its_reach_pays_double),
           cmocka_unit_test(a_brighter_fly_is_chased_faster),
           cmocka_unit_test(the_reeds_hide_the_fly_from_a_wasp_for_a_moment),
           cmocka_unit_test(a_flash_or_leaving_or_dawdling_ends_the_hiding),
           cmocka_unit_test(a_moth_snuffs_a_lantern_and_rain_only_takes_a_spark),
           cmocka_unit_test(the_bat_and_the_frog_warn_and_then_take_a_fly_that_stays),
           cmocka_unit_test(nothing_comes_on_near_the_fly),
           cmocka_unit_test(the_last_night_lasts_until_the_owl_is_beaten))
