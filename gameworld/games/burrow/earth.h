/* The state of a game, and the earth with its tunnels. */
#ifndef BURROW_EARTH_H
#define BURROW_EARTH_H

#include "gameworld/runtime/kit.h"
#include "gameworld/runtime/walk.h"

#include "assets.h"

/* Rows of cells are pages: the status, the surface lane, and six of earth. */
enum { CELL = 8, COLUMNS = 16, SURFACE_Y = 8, EARTH_Y = 16, BOTTOM_Y = 56, RIGHT_X = 120 };
/* A cell's low bits are the ways in which a tunnel leaves it; with any of them, it is dug. */
enum { TUNNELS = BUTTON_STICK, GEM = 0x10, BOULDER = 0x20 };
enum { SOLID_EARTH, ACROSS_TUNNEL, SHAFT, ROCK_PLACE };
enum { MOST_MONSTERS = 6, ROCKS = 3, GEMS = 3 };

enum { SCENE_READY = SCENE_OWN };
typedef enum __attribute__((packed)) Form { GONE, WALKING, GHOSTLY, BREATHING, BURSTING } Form;

typedef struct Actor {
    Spot at;
    uint8_t way, air;
    Form form;
    bool newt, pumped;
    Timer timer;
} Actor;

typedef enum __attribute__((packed)) RockPhase {
    NO_ROCK,
    RESTING,
    WOBBLING,
    FALLING,
    CRUMBLING
} RockPhase;

typedef struct Rock {
    Spot at;
    RockPhase phase;
    Timer timer;
} Rock;

static struct State {
    Actor mole, monsters[MOST_MONSTERS];
    Rock rocks[ROCKS];
    uint8_t level, layout, lives, left, clock, stride, pace, hose, pumping;
    Scene scene;
    Timer haunting;
    uint8_t first_level, furthest;         /* levels skipped, and how many may be */
    uint8_t cells[COLUMNS * SCREEN_PAGES]; /* the last row is below the screen, and never dug */
} state;

/* The cell that holds most of an actor at this spot. */
static OUT_OF_LINE uint8_t *cell_at(Spot spot)
{
    const uint8_t row = (uint8_t)(spot.y + CELL / 2 - SURFACE_Y) & (uint8_t)-CELL;
    return &state.cells[(uint8_t)(2 * row + (uint8_t)(spot.x + CELL / 2) / CELL)];
}

static OUT_OF_LINE bool on_cell(Spot spot)
{
    return (spot.x | spot.y) % CELL == 0;
}

static OUT_OF_LINE bool in_bounds(Spot spot)
{
    return spot.x <= RIGHT_X && spot.y >= SURFACE_Y && spot.y <= BOTTOM_Y;
}

/* Opens the wall between a cell and its neighbour. */
static OUT_OF_LINE void join(Spot from, uint8_t way)
{
    *cell_at(from) |= way;
    *cell_at(ahead(from, way, CELL)) |= opposite(way);
    redraw_all();
}

static OUT_OF_LINE uint8_t planned(Spot spot)
{
    if (!in_bounds(spot) || spot.y < EARTH_Y)
        return SOLID_EARTH;
    return map_cell(LAYOUTS, spot.x / CELL,
                    state.layout * LAYOUTS_HEIGHT + (uint8_t)(spot.y - EARTH_Y) / CELL);
}

/* Opens the layout's tunnels and puts a monster at the start of each. On fresh earth it also sets
 * the rocks. */
static void populate(bool fresh)
{
    Actor *monster = state.monsters;
    Rock *rock = state.rocks;
    state.left = 0;
    for (Spot spot = {0, SURFACE_Y}; spot.y <= BOTTOM_Y; spot.y += CELL) {
        for (spot.x = 0; spot.x != SCREEN_WIDTH; spot.x += CELL) {
            const uint8_t plan = planned(spot);
            const uint8_t back = plan == SHAFT ? BUTTON_UP : BUTTON_LEFT;
            if (plan == SOLID_EARTH) {
                if (spot.y == SURFACE_Y && spot.x)
                    join(spot, back);
            } else if (plan == ROCK_PLACE) {
                if (fresh) {
                    *rock++ = (Rock){spot, RESTING, 0};
                    *cell_at(spot) = BOULDER;
                }
            } else if (planned(ahead(spot, back, CELL)) == plan) {
                join(spot, back);
            } else {
                *monster++ = (Actor){
                    .at = spot, .way = opposite(back), .form = WALKING, .newt = state.left++ % 2};
            }
        }
    }
    for (; monster != state.monsters + MOST_MONSTERS; monster++)
        monster->form = GONE;
}

static void bury_gems(void)
{
    for (uint8_t left = GEMS; left;) {
        uint8_t *cell = &state.cells[3 * COLUMNS + random_word() % (4 * COLUMNS)];
        if (!*cell) {
            *cell = GEM;
            left--;
        }
    }
}

#endif
