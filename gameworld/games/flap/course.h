/* The zones and their gates. A gate's shape follows from where it is, never from the bird. */
#ifndef GAMEWORLD_GAMES_FLAP_COURSE_H
#define GAMEWORLD_GAMES_FLAP_COURSE_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { TOP_Y = 8, MIDDLE_Y = 34, FLOOR_Y = 60, BIRD_X = 28, ENTRY_X = 140, EXIT_X = 244 };
enum { ZONES = 10, ZONE_GATES = 20, SCROLL = 2, SHORTEST_PILLAR = 3, SWING = 7, BITE = 4 };

/* What a zone does. */
enum { GUSTS = 1, WATER = 2, TIDE = 4, SLIDES = 8, JAWS = 16, BEASTS = 32, THIN_AIR = 64 };
enum { PIPE, WALL, CORAL, PISTON };
enum { TOWN, HILLS, WEED, CLOUDS };

/* `spacing` is in beats of two ticks, and `leap` is the most by which two gaps differ in height. */
typedef struct Zone {
    uint8_t traits, gap, spacing, leap, pillar, backdrop;
    char name[12], hint[21];
} Zone;

static ROM const Zone COURSE[ZONES] = {
    {0, 32, 42, 12, PIPE, TOWN, "THE HARBOUR", "FLY THROUGH THE GAPS"},
    {GUSTS, 29, 42, 14, WALL, HILLS, "THE CLIFFS", "GUSTS LIFT OR DROP"},
    {WATER, 27, 38, 16, CORAL, WEED, "THE DEEP", "FIRE NOW DIVES"},
    {SLIDES, 26, 38, 16, PISTON, TOWN, "THE WORKS", "THE GAPS SLIDE"},
    {BEASTS, 24, 34, 18, WALL, HILLS, "SKUA ROCK", "GO OVER OR UNDER"},
    {TIDE, 24, 44, 22, PIPE, WEED, "THE TIDE", "FLAP HIGH, DIVE LOW"},
    {THIN_AIR, 21, 34, 16, WALL, CLOUDS, "THIN AIR", "YOU FALL SLOWLY"},
    {JAWS, 25, 34, 18, PISTON, TOWN, "THE JAWS", "THEY OPEN IN TIME"},
    {WATER | BEASTS | SLIDES, 21, 32, 18, CORAL, WEED, "SHARK REEF", "DIVE PAST SHARKS"},
    {GUSTS | SLIDES | BEASTS, 22, 38, 14, PIPE, CLOUDS, "THE STORM", "HOME IS JUST BEYOND"},
};

enum { NO_GATE, PILLARS, BEAST_GATE };

/* `x` is its middle, and `y` that of its gap or its beast as it passes the bird. Its star is
 * `star` rows below that; 0 is none. */
typedef struct Gate {
    uint8_t kind, x, y, phase;
    int8_t gust, star;
    uint8_t middle, gap; /* as they are now */
} Gate;

typedef struct Bird {
    Fine y;
    int16_t speed;
} Bird;

static struct State {
    Gate gates[3];
    Bird bird;
    uint8_t shown_y;
    uint8_t zone, picked, traits, to_come, to_pass, last_y;
    uint8_t scroll, drift; /* of the gates, and of what is far away */
    uint8_t multiplier, stars, prize, prize_y;
    bool bubble;
    Timer next_gate, hover, wing, mercy, falling, prize_shown;
    struct {
        uint8_t reached;
    } saved;
} state;

static ROM const Zone *zone(void)
{
    return &COURSE[state.zone];
}

/* How far the gate has yet to come; negative once it has passed. */
static int8_t to_go(const Gate *gate)
{
    return (int8_t)(gate->x - BIRD_X);
}

static uint8_t middle_of(const Gate *gate)
{
    if (!(state.traits & SLIDES) && gate->kind == PILLARS)
        return gate->y;
    const uint8_t angle = (uint8_t)(2 * to_go(gate) + gate->phase);
    return (uint8_t)(gate->y + scale(SWING + 1, sine(angle)));
}

static uint8_t gap_of(const Gate *gate)
{
    if (!(state.traits & JAWS))
        return zone()->gap;
    /* Jaws chew, and are at their widest as the bird passes. */
    return (uint8_t)(zone()->gap - 2 * BITE + scale(2 * BITE + 1, cosine(4 * to_go(gate))));
}

static void shape(Gate *gate)
{
    gate->middle = middle_of(gate);
    gate->gap = gap_of(gate);
}

static void add_gate(Gate *gate)
{
    const uint8_t traits = state.traits, leap = zone()->leap;
    const uint8_t margin = (uint8_t)(zone()->gap / 2 + SHORTEST_PILLAR);
    const uint8_t highest = TOP_Y + margin, lowest = FLOOR_Y - margin;
    uint8_t y;
    do
        y = highest + random_below(lowest - highest + 1);
    while (distance(y, state.last_y) > leap || distance(y, state.last_y) < 3);
    *gate = (Gate){.kind = PILLARS, .x = ENTRY_X, .y = state.last_y = y};
    gate->phase = random_below(2) ? 128 : 0;
    int8_t star = (int8_t)(zone()->gap / 2 - 4);
    if (traits & BEASTS && state.to_come % 2) {
        gate->kind = BEAST_GATE;
        gate->star = y < MIDDLE_Y ? 14 : -14;
        state.last_y = (uint8_t)(y + gate->star);
    } else {
        gate->star = (int8_t)(random_below(2) ? star : -star);
        if (traits & GUSTS)
            gate->gust = (int8_t)(random_below(3) - 1);
    }
    shape(gate);
    state.to_come--;
}

static void roll_gates(void)
{
    state.scroll += SCROLL;
    if (state.scroll % 4 == 0)
        state.drift++;
    FOR_EACH(Gate, gate, state.gates) {
        gate->x -= SCROLL;
        if (gate->x == EXIT_X)
            gate->kind = NO_GATE;
        shape(gate);
    }
}

static void bring_gates(void)
{
    if (!state.to_come || !timer_expires(&state.next_gate))
        return;
    state.next_gate = zone()->spacing;
    FOR_EACH(Gate, gate, state.gates) {
        if (!gate->kind) {
            add_gate(gate);
            return;
        }
    }
}

#endif
