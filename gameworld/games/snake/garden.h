/* The lawn, what lies on it, and where each of its cells is on the screen. */
#ifndef SNAKE_GARDEN_H
#define SNAKE_GARDEN_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { COLUMNS = 16, ROWS = 7, CELL = 8, LAWN_Y = 8 };
enum { FIRST_LENGTH = 4, GROWTH = 2, LIVES = 3, MOST_STREAK = 5 };
/* After the meals that open the door, a few richer ones tempt the snake to stay. */
enum {
    MEALS_TO_LEAVE = 8,
    MOST_MEALS = 12,
    MEALS_PER_CHILLI = 4,
    GARDENS_PER_FOX = 4,
    FOX_LIVES = 3
};
/* All but the last are multiplied by the streak. */
enum { RICH_POINTS = 2, PREY_POINTS = 3, GARDEN_POINTS = 5, VICTORY_POINTS = 1000 };
/* Speeds are in 256ths of a cell a tick. */
enum { SLOWEST = 14, HURRY = 9 };
enum { WELL_FED = 44, HUNGRY = 14, HUNGER_TICKS = 32, HOT_TICKS = 250, COOLING_TICKS = 60 };
enum {
    GRACE_TICKS = 8,
    SCENE_TICKS = 63,
    NEWS_TICKS = 40,
    BURST_TICKS = 12,
    SCENE_READY = SCENE_OWN
};
enum { SLOWEST_HOP_TICKS = 44, HOP_TICKS_PER_GARDEN = 2, ELBOW_ROOM = 7 };
enum { TONGUE_REACH = 10, FLAME_REACH = 14 };
enum { RIGHT, DOWN, LEFT, UP, WAYS, WAY = WAYS - 1, REVERSE = 2 };
/* A cell is 0, WALL, or BODY plus the way in plus WAYS times the way out, and perhaps a MEAL. */
enum { BEND = WAYS * WAYS - 1, MEAL = 0x10, BODY = 0x20, SOLID = 0x40, WALL = SOLID + REVERSE };

/* From APPLE on, in the order of the sprite's frames. */
typedef enum Kind { ABSENT, APPLE, CHILLI, DOOR, MOUSE, CROW, HEDGEHOG, FOX, FLAME } Kind;

typedef struct Place {
    uint8_t x, y;
} Place;

typedef struct Thing {
    uint8_t kind;
    Place at;
    uint8_t way, lag; /* a hop is drawn this many pixels short of its end */
} Thing;

static struct State {
    Place head, tail, news_at;
    union {
        struct {
            Thing door, apple, chilli, creatures[CASTS_WIDTH];
        };
        Thing things[3 + CASTS_WIDTH];
    };
    uint8_t meals, streak, way, progress, turns[2], turn_count, way_before_push;

    uint8_t garden, lives, fox_lives, first_garden, furthest;
    uint8_t points; /* that the news is of */
    bool growing;
    Scene scene;
    Timer to_grow, fed, hot, hop, grace, news, doubt;
    uint8_t cells[ROWS][COLUMNS];
} state;

static Place neighbour(Place place, uint8_t way)
{
    if (way & DOWN) {
        if (way & REVERSE)
            place.y = (place.y ? place.y : ROWS) - 1;
        else if (++place.y == ROWS)
            place.y = 0;
    } else if (way & REVERSE) {
        place.x = (place.x ? place.x : COLUMNS) - 1;
    } else if (++place.x == COLUMNS) {
        place.x = 0;
    }
    return place;
}

static uint8_t gap(Place a, Place b)
{
    return (uint8_t)(distance(a.x, b.x) + distance(a.y, b.y));
}

static bool same(Place a, Place b)
{
    return !gap(a, b);
}

static OUT_OF_LINE uint8_t *cell_at(Place place)
{
    return &state.cells[place.y][place.x];
}

static uint8_t way_out(Place place)
{
    return *cell_at(place) / WAYS & WAY;
}

static Thing *thing_at(Place place)
{
    FOR_EACH(Thing, thing, state.things) {
        if (thing->kind && same(place, thing->at))
            return thing;
    }
    return 0;
}

static uint8_t row_y(Place place)
{
    return (uint8_t)(LAWN_Y + place.y * CELL);
}

/* The top left of a cell, in pixels. */
static Place corner(Place place)
{
    return (Place){(uint8_t)(place.x * CELL), row_y(place)};
}

static Place moved(Place point, uint8_t way, uint8_t pixels)
{
    if (way & REVERSE)
        pixels = (uint8_t)-pixels;
    if (way & DOWN)
        point.y += pixels;
    else
        point.x += pixels;
    return point;
}

/* A figure overlaps the rows beside its own, and one more if it has just come up or down. */
static void redraw_near(Place place, uint8_t way)
{
    redraw_rows(row_y(place) - (way == DOWN ? 2 * CELL : CELL), way & DOWN ? 4 * CELL : 3 * CELL);
}

/* Where a figure would be cut off by the screen. */
static OUT_OF_LINE bool is_at_edge(Place place)
{
    return (uint8_t)(place.x - 1) >= COLUMNS - 2 || (uint8_t)(place.y - 1) >= ROWS - 2;
}

#endif
