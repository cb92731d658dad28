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
typedef enum Form { GONE, WALKING, GHOSTLY, BREATHING, BURSTING } Form;

enum { GRUB, NEWT, BEETLE, BREEDS, QUEEN = BREEDS };
enum { FIRST_BEETLE_LEVEL = 3, LEVELS_PER_QUEEN = 4 };

typedef struct Actor {
    Spot at;
    uint8_t way, air, breed;
    Form form;
    bool pumped;
    Timer timer;
} Actor;

typedef enum RockPhase { NO_ROCK, RESTING, WOBBLING, FALLING, CRUMBLING } RockPhase;

typedef struct Rock {
    Spot at;
    RockPhase phase;
    Timer timer;
} Rock;

static struct State {
    Actor mole, monsters[MOST_MONSTERS];
    Rock rocks[ROCKS];
    uint8_t level, layout, lives, left, clock, stride, pace, hose, pumping, gems, impatience,
        queens_lives;
    bool odd_step;
    Scene scene;
    Timer haunting, queens_daze;
    uint8_t first_level, furthest;         /* levels skipped, and how many may be */
    uint8_t cells[COLUMNS * SCREEN_PAGES]; /* the last row is below the screen, and never dug */
} state;

/* The cell that holds most of an actor at this spot. */
static uint8_t *cell_at(Spot spot)
{
    const uint8_t row = (uint8_t)(spot.y + CELL / 2 - SURFACE_Y) & (uint8_t)-CELL;
    return &state.cells[(uint8_t)(2 * row + (uint8_t)(spot.x + CELL / 2) / CELL)];
}

static bool on_cell(Spot spot)
{
    return (spot.x | spot.y) % CELL == 0;
}

static bool in_bounds(Spot spot)
{
    return spot.x <= RIGHT_X && spot.y >= SURFACE_Y && spot.y <= BOTTOM_Y;
}

/* Opens the wall between a cell and its neighbour. */
static void join(Spot from, uint8_t way)
{
    *cell_at(from) |= way;
    *cell_at(ahead(from, way, CELL)) |= opposite(way);
    redraw_all();
}

/* A layout that comes round again is mirrored. */
static uint8_t planned(Spot spot)
{
    if (!in_bounds(spot) || spot.y < EARTH_Y)
        return SOLID_EARTH;
    return map_cell(LAYOUTS, (state.level > LAYOUTS_LEVELS ? RIGHT_X - spot.x : spot.x) / CELL,
                    state.layout * LAYOUTS_HEIGHT + (uint8_t)(spot.y - EARTH_Y) / CELL);
}

static bool is_alive(const Actor *monster)
{
    return monster->form != GONE && monster->form != BURSTING;
}

/* Opens the layout's tunnels and puts each living monster at the start of its own. On fresh earth
 * all are alive, and it also sets the rocks. */
static void populate(bool fresh)
{
    Actor *monster = state.monsters;
    Rock *rock = state.rocks;
    uint8_t breed = GRUB;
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
                if (fresh || is_alive(monster)) {
                    *monster =
                        (Actor){.at = spot, .way = opposite(back), .form = WALKING, .breed = breed};
                    state.left++;
                } else {
                    monster->form = GONE;
                }
                monster++;
                timer_every(&breed, state.level < FIRST_BEETLE_LEVEL ? BEETLE : BREEDS);
            }
        }
    }
    for (; monster != state.monsters + MOST_MONSTERS; monster++)
        monster->form = GONE;
}

/* One each to the left, in the middle and to the right, in the lower four rows. */
static void bury_gems(void)
{
    state.gems = 0;
    for (uint8_t *corner = &state.cells[3 * COLUMNS]; corner < &state.cells[4 * COLUMNS];) {
        uint8_t *cell = corner + (random_word() & (3 * COLUMNS + 3));
        if (!*cell) {
            *cell = GEM;
            corner += 6;
        }
    }
}

#endif
