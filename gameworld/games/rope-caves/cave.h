/* A cave is a row of holds over acid. This lays one out, and says where its foes and prizes are. */
#ifndef GAMEWORLD_GAMES_ROPE_CAVES_CAVE_H
#define GAMEWORLD_GAMES_ROPE_CAVES_CAVE_H

#include "gameworld/runtime/kit.h"
#include "gameworld/runtime/walk.h"

#include "assets.h"

enum { CAVES = 12, MOST_HOLDS = 18, ROOF_Y = 8, ACID_Y = 58, ACID_PAGE_Y = 56, RIPPLE_TICKS = 8 };
enum { LEDGE, CLIFF, SLAB, MUSHROOM, ROPE, VINE };
enum { NO_FOE, DRIP, FISH, SPIDER, SKULL, BAT };
enum { NO_PRIZE, GEM, KEY };
/* Places along the cave are in steps of four pixels. A foe's gap is too wide to swing into it. */
enum { FIRST_PLACE = 18, LAST_PLACE = 217, FOE_GAP = 17, FOE_LEAD = 34, OFF_SCREEN = 200 };

typedef struct Hold {
    uint8_t kind, place, foe, prize;
    uint8_t wear;        /* of a slab or a vine */
    uint8_t x;           /* on the screen */
    int16_t angle, spin; /* of a rope, in 65,536ths of a turn */
} Hold;

static struct State {
    uint16_t along; /* the hero, in 64ths of a pixel */
    Fine height;    /* of the hero's hands */
    int8_t run;     /* in 64ths of a pixel a tick */
    int16_t fall;   /* in 256ths */
    uint16_t camera;
    Spot hero, bat;
    bool holding;
    uint8_t at, furthest, camp, door; /* which holds */
    uint8_t grip, facing, clock, lamp, chain, steps_owed;
    Timer slipping, rush, eager, grace, cheer;
    uint8_t cheer_points;
    bool has_key;
    uint8_t cave, first_cave, lives;
    Scene scene;
    uint8_t deepest;
    Hold holds[MOST_HOLDS];
} state;

/* The gap between two holds is the first's `out` and the second's `in`. */
static ROM const struct Shape {
    uint8_t top, half_width, out, in;
} SHAPES[] = {{50, 19, 9, 3}, {43, 19, 9, 2}, {49, 13, 7, 2},
              {51, 13, 9, 1}, {0, 0, 11, 0},  {0, 0, 12, 0}};

/* Each cave draws from two kinds of hold besides ropes and ledges, and from two kinds of foe. */
static ROM const struct Recipe {
    uint8_t holds[2], foes[2];
} RECIPES[CAVES] = {
    {{ROPE, LEDGE}, {NO_FOE, NO_FOE}},      {{ROPE, CLIFF}, {DRIP, DRIP}},
    {{MUSHROOM, MUSHROOM}, {DRIP, NO_FOE}}, {{ROPE, CLIFF}, {FISH, FISH}},
    {{SLAB, SLAB}, {FISH, DRIP}},           {{ROPE, MUSHROOM}, {SPIDER, SPIDER}},
    {{LEDGE, CLIFF}, {SKULL, FISH}},        {{VINE, VINE}, {DRIP, SKULL}},
    {{MUSHROOM, SLAB}, {SPIDER, FISH}},     {{VINE, CLIFF}, {SKULL, SPIDER}},
    {{VINE, SLAB}, {FISH, DRIP}},           {{VINE, MUSHROOM}, {SPIDER, FISH}},
};

static bool hangs(const Hold *hold)
{
    return hold->kind >= ROPE;
}

static void dig_cave(void)
{
    ROM const struct Recipe *recipe = &RECIPES[state.cave];
    Hold *hold = state.holds;
    FOR_EACH(Hold, unused, state.holds)
        *unused = (Hold){0};
    hold->place = FIRST_PLACE;
    uint8_t count = 0, place = FIRST_PLACE, before = LEDGE;
    bool last;
    do {
        count++;
        last = count == MOST_HOLDS - 1 || place >= LAST_PLACE;
        uint8_t kind = recipe->holds[random_below(2)];
        uint8_t foe = recipe->foes[random_below(2)];
        /* Whatever will not wait is followed by a rope or a ledge, on which to bide one's time. */
        if (count % 2 || (kind == CLIFF && before < ROPE))
            kind = ROPE;
        if (count % 6 == 0 || last)
            kind = LEDGE;
        uint8_t gap = SHAPES[before].out + SHAPES[kind].in;
        if (last || random_below(16) > state.cave + 7 ||
            (foe == SKULL ? kind > CLIFF : before != ROPE))
            foe = NO_FOE;
        if (before == ROPE)
            gap = foe && foe != SKULL ? FOE_GAP : gap + random_below(state.cave / 2 + 2);
        place += gap;
        if (foe && hold->prize == GEM)
            hold->prize = NO_PRIZE;
        hold++;
        hold->kind = kind;
        hold->place = place;
        hold->foe = foe;
        if (count == 9)
            hold->prize = KEY;
        else if (random_below(4))
            hold->prize = GEM;
        before = kind;
    } while (!last);
    state.door = count;
}

static uint8_t foe_phase(const Hold *hold)
{
    return (uint8_t)(2 * state.clock + 8 * hold->place);
}

static OUT_OF_LINE Spot foe_spot(const Hold *hold)
{
    const uint8_t phase = foe_phase(hold);
    Spot spot = {hold->x - FOE_LEAD, ROOF_Y + 6};
    if (hold->foe == DRIP) {
        if (phase > 150)
            spot.y += (uint8_t)(multiply(phase - 150, phase - 150) >> 7);
    } else if (hold->foe == FISH) {
        spot.y = (uint8_t)(ACID_Y + 3 - (phase < 128 ? sine(phase) >> 2 : 0));
    } else if (hold->foe == SPIDER) {
        spot.y = (uint8_t)(34 + (sine(state.clock + 8 * hold->place) >> 3));
    } else {
        spot.x = hold->x + 5;
        spot.y = (uint8_t)(SHAPES[hold->kind].top - 6 - (sine(phase / 2) >> 2));
    }
    return spot;
}

/* The key takes a climb, and a gem a high swing or a jump. */
static OUT_OF_LINE Spot prize_spot(const Hold *hold)
{
    if (hold->prize == KEY)
        return (Spot){hold->x + 7, 19};
    return (Spot){(uint8_t)(hold->x + (hangs(hold) ? 26 : -4)), 22};
}

#endif
