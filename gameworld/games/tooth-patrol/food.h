/* How food comes into the mouth, and what each kind does there. It moves on beats, of two ticks. */
#ifndef TOOTH_PATROL_FOOD_H
#define TOOTH_PATROL_FOOD_H

#include "mouth.h"

/* A pace is in 256ths of a pixel a tick. */
enum { FIRST_PACE = 80, PACE_PER_WAVE = 6, FULL_PACE = 255 };
enum {
    FILE_GAP = 13,
    OUTSIDE = 7,
    LONGEST_WAIT = 130,
    PINCER_WAIT = 8,
    WAIT_PER_WAVE = 3,
    FOAM_BEATS = 10
};
enum { FIRST_APPLE_WAVE = 3, FIRST_GERM_WAVE = 7, FIRST_FOURS_WAVE = 3 };
enum { STUN_BEATS = 30, APPLE_POINTS = 50 };

static void foam(Food *food)
{
    food->kind = FOAMING;
    food->age = food->link = 0;
}

/* The first waves each bring a kind of their own, and later ones mix them all. */
static uint8_t kind_to_serve(void)
{
    static ROM const uint8_t NEWEST[] = {BURGER,   ICE_CREAM, CHIPS,    SWEET,
                                         DOUGHNUT, SWEET,     CHOCOLATE};
    if (state.number >= LENGTH_OF(NEWEST))
        return BURGER + random_below(CHOCOLATE);
    const uint8_t newest = NEWEST[state.number];
    return state.wave.files_left % 2 ? newest : BURGER + random_below(newest);
}

static OUT_OF_LINE uint8_t any_row(void)
{
    return UPPER_Y + 5 + random_below(LOWER_Y - UPPER_Y - 9);
}

/* Food comes in file from either side, or from the cake. An apple or a germ may lead the file. */
static void admit_file(struct Wave *wave)
{
    const uint8_t number = state.number, kind = kind_to_serve(), turn = --wave->files_left % 4;
    uint8_t left = kind >= DOUGHNUT ? 2 : number < FIRST_FOURS_WAVE ? 3 : 4;
    Food next = {.y = any_row(), .kind = kind};
    next.x = (turn + 1) & 2 ? SCREEN_WIDTH + OUTSIDE : (uint8_t)-OUTSIDE;
    const int8_t gap = next.x == (uint8_t)-OUTSIDE ? -FILE_GAP : FILE_GAP;
    if (wave->cake_health) {
        wave->files_left |= 4;
        next.x = wave->cake_x;
        next.y = wave->cake_y;
        left = 2;
    } else if (turn == 1 && number >= FIRST_APPLE_WAVE) {
        next.kind = APPLE;
    }
    if (turn == 3 && number >= FIRST_GERM_WAVE)
        next.kind = GERM;
    FOR_EACH(Food, food, wave->food) {
        if (food->kind || !left)
            continue;
        left--;
        next.target = random_below(TEETH);
        *food = next;
        next.kind = kind;
        if (!wave->cake_health) {
            next.x = (uint8_t)(next.x + gap);
            next.y = any_row();
        }
    }
    wave->arrival = (uint8_t)(LONGEST_WAIT - WAIT_PER_WAVE * number);
    /* After the first wave, files come two at a time, one from each side. */
    if (turn % 2 && number)
        wave->arrival = PINCER_WAIT;
}

/* Places up to 64 pixels off either side keep their order. */
static void step_towards(uint8_t *place, uint8_t goal)
{
    if (*place != goal)
        *place = (uint8_t)(*place + ((uint8_t)(*place + 64) < goal + 64 ? 1 : -1));
}

/* An apple cleans every tooth. A doughnut bounces on, and so does anything that finds a gap. */
static void land(Food *food)
{
    uint8_t *dirt = &state.dirt[food->target];
    redraw_all();
    if (food->kind == APPLE) {
        FOR_EACH(uint8_t, other, state.dirt) {
            if (*other != LOST)
                *other = CLEAN;
        }
        score_add(APPLE_POINTS);
        sound_play(SPARKLE);
        foam(food);
    } else if (*dirt != LOST) {
        if (state.number || *dirt == CLEAN) /* In the first wave, stains do not add up. */
            nudge(dirt, STAIN, 0, LOST - 1);
        sound_play(SPLAT);
        if (food->kind != DOUGHNUT)
            foam(food);
    }
    food->target = (uint8_t)(random_below(SOCKETS) + (food->target < SOCKETS ? SOCKETS : 0));
}

static OUT_OF_LINE void step_food(Food *food)
{
    const uint8_t x = tooth_x(food->target), y = bite_y(food->target);
    /* Most keep their level until they can slant in. Chips dive at once, and skim the teeth. */
    if (distance(food->x, x) <= distance(food->y, y) ||
        (food->kind == CHIPS && food->x < SCREEN_WIDTH))
        step_towards(&food->y, y);
    else if (food->kind == SWEET)
        step_towards(&food->y, food->age & 16 ? UPPER_Y + 2 : LOWER_Y - 2);
    step_towards(&food->x, x);
    if (food->x == x && food->y == y)
        land(food);
}

/* A germ hunts the brush, to stun it. */
static void step_germ(Food *germ)
{
    step_towards(&germ->x, state.x);
    if (germ->age % 2)
        step_towards(&germ->y, state.y);
    if (!near_brush(germ->x, germ->y, 6))
        return;
    state.wave.stunned = STUN_BEATS;
    sound_play(ROTTEN);
    foam(germ);
}

static void move_food(Food *food)
{
    uint8_t pace = (uint8_t)(FIRST_PACE + PACE_PER_WAVE * state.number);
    if (food->kind == ICE_CREAM)
        pace = food->age & 16 ? FULL_PACE : pace / 4;
    if (++food->age == FOAM_BEATS && food->kind == FOAMING)
        food->kind = NOTHING;
    for (uint8_t steps = 2; steps && food->kind && food->kind != FOAMING; steps--) {
        if (pace_is_due(&food->stride, pace))
            food->kind == GERM ? step_germ(food) : step_food(food);
    }
}

#endif
