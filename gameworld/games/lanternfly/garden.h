/* What is in the garden, and on which night. Positions are centres, in pixels. */
#ifndef GAMEWORLD_GAMES_LANTERNFLY_GARDEN_H
#define GAMEWORLD_GAMES_LANTERNFLY_GARDEN_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { GARDEN_Y = 8, LEFT_X = 6, RIGHT_X = 121, TOP_Y = 14, GROUND_Y = 56, BOTTOM_Y = 57 };
enum { LANTERNS = 5, FIRST_LANTERN_X = 12, LANTERN_GAP = 26, LANTERN_Y = 18, LOWEST_DROP = 13 };
/* The load is the sparks that the fly carries. Each widens its light. */
enum { FULL_LOAD = LANTERNS, LEAST_RADIUS = 9, RADIUS_PER_SPARK = 2, FLASH_REACH = 10 };
enum { WIDEST_RADIUS = LEAST_RADIUS + RADIUS_PER_SPARK * FULL_LOAD + FLASH_REACH };
enum { REEDS_Y = 50, REEDS_REACH = 9, HIDING_BEATS = 60 };
enum { NIGHTS = 16, SPARKS = 2, PARTS = 5 };

/* The creatures are in the order of the sprite's frames. */
enum { NOBODY, ZAPPED, SPARK, RAIN, WASP, SPIDER, BAT, FROG, MOTH, OWL_KIND };

static ROM const uint8_t CAST[NIGHTS][PARTS] = {
    {WASP},
    {WASP, SPIDER},
    {WASP, WASP, MOTH},
    {WASP, BAT, SPIDER},
    {OWL_KIND},
    {WASP, WASP, RAIN, RAIN, RAIN},
    {WASP, FROG, WASP},
    {SPIDER, SPIDER, WASP, SPIDER},
    {BAT, BAT, WASP, MOTH},
    {OWL_KIND, SPIDER, WASP},
    {WASP, WASP, WASP, WASP, SPIDER},
    {FROG, BAT, FROG, WASP},
    {BAT, BAT, WASP, SPIDER, WASP},
    {WASP, WASP, RAIN, RAIN, BAT},
    {WASP, WASP, MOTH, FROG, BAT},
    {OWL_KIND, WASP, WASP, FROG, BAT},
};

typedef struct Point {
    uint8_t x, y;
} Point;

/* When one has gone, its place rests for `wait` beats and then brings on its `part` again. */
typedef struct Thing {
    Point at, goal;
    uint8_t kind, part, stride, facing;
    Timer wait;
    bool warning;
} Thing;

typedef struct Lantern {
    Point at;
    bool lit;
} Lantern;

static struct State {
    Thing things[SPARKS + PARTS];
    Lantern lanterns[LANTERNS];
    Point fly, light, prize_at, reeds;
    Scene scene;
    uint8_t lives, night, load, radius, unlit, run, owl_health, prize, bonus, facing;
    Timer flash, prize_shown, clock, hidden;
    bool in_reeds;
    uint8_t half_heights[WIDEST_RADIUS + 1]; /* of the light, by distance from its centre */
} state;

static bool near_fly(Point point, uint8_t reach)
{
    return distance(point.x, state.fly.x) < reach && distance(point.y, state.fly.y) < reach;
}

/* Makes the light this wide. */
static void shine(uint8_t radius)
{
    state.radius = radius;
    int8_t slack = (int8_t)radius; /* radius * (radius + 1), less the squares of both sides */
    uint8_t height = radius;
    for (uint8_t across = 0; across <= radius; across++) {
        for (; slack < 0; height--)
            slack = (int8_t)(slack + 2 * height - 1);
        state.half_heights[across] = height;
        slack = (int8_t)(slack - 2 * across - 1);
    }
}

/* A column well away from the fly, so that nothing appears on top of it. */
static uint8_t far_column(void)
{
    const uint8_t away = 30 + random_below(28);
    return state.fly.x < SCREEN_WIDTH / 2 ? state.fly.x + away : state.fly.x - away;
}

#endif
