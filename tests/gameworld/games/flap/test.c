#include "game.c" // NOLINT(bugprone-suspicious-include)

#include <stdlib.h>
#include <string.h>

#include "tests/gameworld/harness/harness.h"

enum { HORIZON = 64, SHORTEST_TAP = 8 };

/* The coming ticks, as the gates on the screen foretell them. */
static struct Moment {
    int8_t wind;
    Gate next;
} future[HORIZON];

static void foresee(void)
{
    const struct State now = state;
    for (int tick = 0; tick < HORIZON; tick++) {
        struct Moment *moment = &future[tick];
        *moment = (struct Moment){.wind = gust(), .next = {.x = ENTRY_X + 2, .y = MIDDLE_Y}};
        if ((ticks() + tick) % 2)
            roll_gates();
        FOR_EACH(const Gate, gate, state.gates) {
            if (gate->kind && to_go(gate) > -BEAST_REACH && to_go(gate) < to_go(&moment->next))
                moment->next = *gate;
        }
    }
    state = now;
}

/* It flaps whenever it sinks past a line, which is `offset` rows from the next way through. */
static bool is_due(const Bird *bird, const Gate *next, int offset)
{
    const int down = is_under_water(bird) ? -1 : 1;
    const int line = next->y + offset +
                     (next->kind != BEAST_GATE ? 0
                      : next->y < MIDDLE_Y     ? 17
                                               : -17);
    return (pixel_of(bird->y) - line) * down > 3;
}

static int worth_of(int offset, int since_flap)
{
    Bird bird = state.bird;
    int least = 5, star = 0;
    for (int tick = 0; tick < HORIZON; tick++) {
        const Gate *next = &future[tick].next;
        const bool flaps = ++since_flap > SHORTEST_TAP && is_due(&bird, next, offset);
        since_flap = flaps ? 0 : since_flap;
        const int room =
            fly(&bird, flaps, future[tick].wind) ? -1 : room_at(next, pixel_of(bird.y));
        if (room < 0)
            return tick - 1000;
        least = room < least ? room : least;
        star |= next->star && distance(next->x, BIRD_X) < STAR_REACH &&
                distance(pixel_of(bird.y), star_y(next)) < STAR_REACH;
    }
    return 20 * least + (state.bubble ? 25 : 15) * star - abs(offset);
}

static uint8_t fly_home(void)
{
    if (state.hover)
        return state.hover < HOVER_TICKS / 2 && !held(BUTTON_FIRE) ? BUTTON_FIRE : 0;
    const int since_flap = 2 * (WING_BEATS - state.wing);
    if (since_flap < SHORTEST_TAP)
        return 0;
    foresee();
    int best = 0, most = INT32_MIN;
    for (int offset = -10; offset <= 10; offset += 2) {
        const int worth = worth_of(offset, since_flap);
        if (worth > most)
            most = worth, best = offset;
    }
    return is_due(&state.bird, &future[0].next, best) ? BUTTON_FIRE : 0;
}

static bool won(void)
{
    return game_was_won();
}

static bool past_the_harbour(void)
{
    return state.zone > 0;
}

static bool meeting_a_shark(void)
{
    FOR_EACH(const Gate, gate, state.gates) {
        if (gate->kind == BEAST_GATE && gate->x == 52 && state.traits & WATER)
            return state.to_pass < 12;
    }
    return false;
}

static void begin_in(int zone_index, uint32_t seed)
{
    power_on();
    state.picked = zone_index;
    press_start(seed);
    state.hover = 0;
}

/* No gate comes but the one that a test places. */
static Gate *place_gate(int8_t star)
{
    state.to_come = 0;
    state.bird = (Bird){FINE(MIDDLE_Y), 0};
    state.gates[0] = (Gate){.kind = PILLARS, .x = BIRD_X + 14, .y = MIDDLE_Y, .star = star};
    return state.gates;
}

static void pass_at(uint8_t y)
{
    for (int tick = 0; tick < 30 && !state.falling; tick++) {
        state.bird = (Bird){FINE(y) + 128, 0};
        hold(0, 1);
    }
}

/* Follows every way of flying at once, with no bubble and at most 7.5 flaps a second. Flights that
 * are much alike count as one, so those that are left are real. */
static bool can_be_flown(void)
{
    enum { MOST = 64 * 32 };
    static Bird birds[MOST], next[MOST];
    int count = 1;
    birds[0] = state.bird;
    for (int tick = 0; count; tick++) {
        bool seen[MOST] = {false};
        const int8_t wind = gust();
        if (tick % 2) {
            roll_gates();
            bring_gates();
        }
        bool clear[SCREEN_HEIGHT], over = !state.to_come;
        memset(clear, true, sizeof clear);
        FOR_EACH(const Gate, gate, state.gates) {
            over &= !gate->kind;
            for (int y = 0; y < SCREEN_HEIGHT; y++)
                clear[y] &= room_at(gate, y) >= 1;
        }
        if (over)
            return true;
        int kept = 0;
        for (int i = 0; i < count * (tick % SHORTEST_TAP ? 1 : 2); i++) {
            Bird bird = birds[i % count];
            if (fly(&bird, i >= count, wind) || !clear[pixel_of(bird.y)])
                continue;
            const int like = pixel_of(bird.y) * 32 + (bird.speed + 512) / 32;
            if (!seen[like])
                next[kept++] = bird;
            seen[like] = true;
        }
        memcpy(birds, next, kept * sizeof *birds);
        count = kept;
    }
    return false;
}

TEST(every_gap_can_be_reached_with_a_row_to_spare)
{
    for (int index = 0; index < ZONES; index++) {
        for (int seed = 0; seed < 15; seed++) {
            begin_in(index, seed);
            if (!can_be_flown())
                fail_msg("zone %d, seed %d", index + 1, seed);
        }
    }
}

static int rows_moved(int zone_index, uint8_t button, int8_t wind)
{
    begin_in(zone_index, 0);
    Gate *gate = place_gate(0);
    gate->x = BIRD_X + GUST_FAR - 2;
    gate->gust = wind;
    hold(button, 16);
    return pixel_of(state.bird.y) - MIDDLE_Y;
}

TEST(a_flap_lifts_eight_rows_and_water_turns_it_over)
{
    assert_int_equal(rows_moved(0, BUTTON_FIRE, 0), -8);
    assert_int_equal(rows_moved(0, 0, 0), 9);
    assert_int_equal(rows_moved(2, BUTTON_FIRE, 0), 7);
    assert_int_equal(rows_moved(2, 0, 0), -10);
}

TEST(gusts_and_thin_air_change_the_fall)
{
    assert_int_equal(rows_moved(1, 0, -1), 2);
    assert_int_equal(rows_moved(1, 0, 1), 15);
    assert_int_equal(rows_moved(6, 0, 0), 3);
}

TEST(a_star_raises_the_multiplier_and_a_missed_one_halves_it)
{
    begin_in(0, 0);
    state.multiplier = 5;
    place_gate(12);
    pass_at(MIDDLE_Y + 10);
    assert_int_equal(score(), 10 + 6);
    place_gate(12);
    pass_at(MIDDLE_Y);
    assert_int_equal(state.multiplier, 3);
    assert_int_equal(score(), 16 + 3);
}

TEST(five_stars_make_a_bubble_which_takes_one_hit)
{
    begin_in(0, 0);
    state.bubble = false;
    for (int stars = 0; stars < BUBBLE_STARS; stars++) {
        assert_false(state.bubble);
        place_gate(12);
        pass_at(MIDDLE_Y + 10);
    }
    assert_true(state.bubble);
    place_gate(0);
    pass_at(MIDDLE_Y + 15);
    assert_false(state.bubble || state.falling);
    pass_at(MIDDLE_Y);
    pass_at(MIDDLE_Y);
    place_gate(0);
    pass_at(MIDDLE_Y + 15);
    hold(0, FALL_TICKS + 2);
    assert_false(in_play());
}

TEST(a_zone_once_reached_can_be_chosen_after_a_power_cycle)
{
    begin_play(0);
    while (in_play() && !state.zone)
        hold(fly_home(), 1);
    power_cycle();
    tap(BUTTON_RIGHT);
    tap(BUTTON_RIGHT);
    press_start(0);
    assert_int_equal(state.zone, 1);
}

static const Bot BOT = {.play = fly_home,
                        .finished = won,
                        .showcase = meeting_a_shark,
                        .first_goal = past_the_harbour,
                        .whole_runs = 5};

GAME_TESTS(BOT, cmocka_unit_test(every_gap_can_be_reached_with_a_row_to_spare),
           cmocka_unit_test(a_flap_lifts_eight_rows_and_water_turns_it_over),
           cmocka_unit_test(gusts_and_thin_air_change_the_fall),
           cmocka_unit_test(a_star_raises_the_multiplier_and_a_missed_one_halves_it),
           cmocka_unit_test(five_stars_make_a_bubble_which_takes_one_hit),
           cmocka_unit_test(a_zone_once_reached_can_be_chosen_after_a_power_cycle))
