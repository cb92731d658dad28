/* The state of a game, and the earth with its tunnels. */
#ifndef BURROW_EARTH_H
#define BURROW_EARTH_H

#include "gameworld/runtime/kit.h"
#include "gameworld/runtime/walk.h"

#include "assets.h"

/* The surface lane lies over four rows of earth, ten cells wide. The rules count in eighths of a
 * cell. */
enum { CELL = 8, COLUMNS = 16, SURFACE_Y = 8, EARTH_Y = 16, BOTTOM_Y = 40, RIGHT_X = 72 };
/* A cell's low bits are the ways in which a tunnel leaves it; with any of them, it is dug. */
enum { TUNNELS = BUTTON_STICK, BOULDER = 0x20 };
enum { SOLID_EARTH, ACROSS_TUNNEL, SHAFT, ROCK_PLACE };
enum { FIELD_Y = 6, FIGURE_HEIGHT = 13 }; /* in pixels */
enum { MOST_MONSTERS = 4, ROCKS = 2, GEMS = 3 };

enum { SCENE_READY = SCENE_OWN };
typedef enum Form { GONE, WALKING, GHOSTLY, BREATHING, BURSTING } Form;

enum { GRUB, NEWT, BEETLE, WORM, BREEDS, QUEEN = BREEDS };
enum { FIRST_WORM_LEVEL = 5, LEVELS_PER_QUEEN = 4 };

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
    Actor miner, monsters[MOST_MONSTERS];
    Rock rocks[ROCKS];
    Spot gem; /* y is 0 if there is none */
    uint8_t level, lives, left, clock, stride, pace, hose, gems, impatience, queens_lives;
    bool odd_step;
    Scene scene;
    Timer haunting, queens_rage;
    uint8_t first_level, furthest;                  /* levels skipped, and how many may be */
    uint8_t cells[COLUMNS * (BOTTOM_Y / CELL + 1)]; /* with margins that are never dug */
} state;

/* On the screen a cell is half as large again. */
static OUT_OF_LINE Spot on_screen(Spot spot)
{
    return (Spot){(uint8_t)(spot.x + spot.x / 2 + 4), (uint8_t)(spot.y + spot.y / 2 - 8)};
}

/* The rows of a figure at this spot. On the surface it stands a little in the earth, to be clear of
 * the status line. */
static uint8_t figure_top(Spot spot)
{
    const uint8_t y = on_screen(spot).y - 1;
    return y < FIELD_Y ? FIELD_Y : y;
}

static void redraw_spot(Spot spot)
{
    redraw_rows(figure_top(spot), FIGURE_HEIGHT);
}

/* The cell that holds most of an actor at this spot. */
static uint8_t *cell_at(Spot spot)
{
    const uint8_t row = (uint8_t)(spot.y + CELL / 2 - SURFACE_Y) & (uint8_t)-CELL;
    return &state.cells[(uint8_t)(2 * row + 1 + (uint8_t)(spot.x + CELL / 2) / CELL)];
}

static bool on_cell(Spot spot)
{
    return (spot.x | spot.y) % CELL == 0;
}

static OUT_OF_LINE bool in_bounds(Spot spot)
{
    return spot.x <= RIGHT_X && spot.y >= SURFACE_Y && spot.y <= BOTTOM_Y;
}

static bool is_dug(Spot spot)
{
    return in_bounds(spot) && *cell_at(spot) & TUNNELS;
}

/* Opens the wall between a cell and its neighbour. */
static void join(Spot from, uint8_t way)
{
    *cell_at(from) |= way;
    const Spot to = ahead(from, way, CELL);
    *cell_at(to) |= opposite(way);
    redraw_spot(from);
    redraw_spot(to);
}

static uint8_t planned(Spot spot)
{
    if (!in_bounds(spot) || spot.y < EARTH_Y)
        return SOLID_EARTH;
    return map_cell(LAYOUTS, spot.x / CELL,
                    (state.level - 1) * LAYOUTS_HEIGHT + (uint8_t)(spot.y - EARTH_Y) / CELL);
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
    /* The newest breed comes first. */
    const uint8_t newest =
        state.level >= FIRST_WORM_LEVEL ? WORM : (uint8_t)clamp(state.level - 1, GRUB, BEETLE);
    uint8_t breed = newest;
    state.left = 0;
    for (Spot spot = {0, SURFACE_Y}; spot.y <= BOTTOM_Y; spot.y += CELL) {
        for (spot.x = 0; spot.x <= RIGHT_X; spot.x += CELL) {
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
                breed = breed ? breed - 1 : newest / 2;
            }
        }
    }
    for (; monster != state.monsters + MOST_MONSTERS; monster++)
        monster->form = GONE;
}

/* One shows at a time, about two cells from the miner. */
static void bury_gem(void)
{
    do {
        state.gem.x = (uint8_t)(random_below(RIGHT_X / CELL + 1) * CELL);
        state.gem.y = (uint8_t)(EARTH_Y + (random_word() & 3 * CELL));
    } while (*cell_at(state.gem) & BOULDER ||
             (uint8_t)(gap(state.gem, state.miner.at) - 3 * CELL / 2) > CELL);
}

#endif
