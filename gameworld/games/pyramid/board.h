/* The state, the tiles, and how anything hops among them. */
#ifndef PYRAMID_BOARD_H
#define PYRAMID_BOARD_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { ROWS = 5, TILES = ROWS * (ROWS + 1) / 2, DISC_ROW = ROWS - 2, MOST_ENEMIES = 4 };
enum { SUMMIT_X = 64, SUMMIT_Y = 16, PITCH = 10 };
enum { HOP_TICKS = 16, HOP_HEIGHT = 6, ARRIVAL_TICKS = 44, HOVER_HEIGHT = 4, FALL_TICKS = 44 };
enum { DISC_X = (DISC_ROW + 2) * PITCH, DISC_Y = SUMMIT_Y + DISC_ROW * PITCH - 1 };
enum { FOOTING = 3 }; /* the rows of a figure that hang below its spot */
enum { UNLIT, HALF_LIT, LIT, GAP };
enum { LEFT_DISC = 1, RIGHT_DISC = 2 };
enum { LAST_LEVEL = 16, MOST_STREAK = 5 };

/* A level is a shape plus a rule: a tile takes one hop or two, or each hop switches it. */
enum { WHOLE, RING, HOURGLASS, GATE, SHAPE = 3, TWO_HOPS = 4, SWITCHING = 8 };
static ROM const uint8_t LEVELS[LAST_LEVEL] = {WHOLE,
                                               RING,
                                               WHOLE | TWO_HOPS,
                                               HOURGLASS,
                                               GATE,
                                               WHOLE | SWITCHING,
                                               RING | TWO_HOPS,
                                               HOURGLASS,
                                               RING | SWITCHING,
                                               GATE | TWO_HOPS,
                                               WHOLE,
                                               HOURGLASS | TWO_HOPS,
                                               WHOLE | SWITCHING,
                                               GATE,
                                               RING | SWITCHING,
                                               WHOLE | TWO_HOPS};

/* In the order of their pictures. From the ball onwards they hurt. */
typedef enum Kind { NOBODY, FROG, GEM, RAINDROP, BALL, SNAKE } Kind;
typedef enum Motion { RESTING, HOPPING, ARRIVING, FALLING, RIDING } Motion;

/* A hop changes both by one: `across` counts half tiles from the middle. */
typedef struct Spot {
    int8_t across, row;
} Spot;

typedef struct Hopper {
    Kind kind;
    Motion motion;
    Timer left;
    Spot spot, step; /* in a hop, the spot is where it will land */
    uint8_t x, y, height;
} Hopper;

static struct State {
    /* What a death clears away. */
    struct Stage {
        Hopper frog, enemies[MOST_ENEMIES];
        uint8_t wanted_hop, edge_push, streak, newcomers;
        bool hop_in_doubt;
        Timer frozen, stunned, cheering, next_enemy, sparkle, teetering, until_hints;
    } stage;
    uint8_t tiles[TILES], discs, level, rule, spares, gems;
    Timer doubt;
    uint16_t towards_life;
    uint8_t first_level; /* from 0 */
    uint8_t levels_done; /* saved */
} state;

static uint8_t tile_index(Spot spot)
{
    return (uint8_t)(multiply(spot.row + 2, spot.row) + spot.across) / 2;
}

static bool is_tile(Spot spot)
{
    return (uint8_t)spot.row < ROWS && distance(spot.across, 0) <= (uint8_t)spot.row &&
           state.tiles[tile_index(spot)] != GAP;
}

/* The bit of the disc that waits here, or 0. */
static uint8_t disc_at(Spot spot)
{
    if (distance(spot.across, 0) != ROWS || spot.row != DISC_ROW)
        return 0;
    return state.discs & (spot.across < 0 ? LEFT_DISC : RIGHT_DISC);
}

static bool has_footing(Spot spot)
{
    return is_tile(spot) || disc_at(spot);
}

static uint8_t pixels(int8_t steps)
{
    return (uint8_t)multiply(steps, PITCH);
}

/* What a tile becomes when the frog lands on it. */
static uint8_t after_landing(uint8_t tile)
{
    if (state.rule & SWITCHING)
        return tile ^ LIT;
    return state.rule & TWO_HOPS && tile == UNLIT ? HALF_LIT : LIT;
}

/* Left, right, up and down, turned an eighth of a turn clockwise. */
static Spot step_for(uint8_t button)
{
    return (Spot){button & (BUTTON_RIGHT | BUTTON_UP) ? 1 : -1,
                  button & (BUTTON_RIGHT | BUTTON_DOWN) ? 1 : -1};
}

static Spot beyond(Spot spot, Spot step)
{
    return (Spot){spot.across + step.across, spot.row + step.row};
}

static void redraw_hopper(const Hopper *hopper)
{
    redraw_rows(hopper->y - hopper->height - FIGURES_HEIGHT + FOOTING,
                hopper->motion == RIDING ? FIGURES_HEIGHT + DISC_HEIGHT : FIGURES_HEIGHT);
}

static void set_motion(Hopper *hopper, Motion motion, uint8_t duration)
{
    hopper->motion = motion;
    redraw_hopper(hopper);
    hopper->left = duration;
}

static void hop(Hopper *hopper, Spot step)
{
    hopper->step = step;
    hopper->spot = beyond(hopper->spot, step);
    set_motion(hopper, HOPPING, HOP_TICKS);
}

/* Works out where a hopper is on the screen, from its spot and its motion. */
static void place(Hopper *hopper)
{
    uint8_t x = SUMMIT_X + pixels(hopper->spot.across), y = SUMMIT_Y + pixels(hopper->spot.row);
    uint8_t height = 0, back = 0;
    const uint8_t left = hopper->left;
    switch (hopper->motion) {
    case HOPPING:
        back = (uint8_t)(pixels((int8_t)left) + HOP_TICKS / 2) / HOP_TICKS;
        height = (uint8_t)scale(HOP_HEIGHT, sine(left * (128 / HOP_TICKS)));
        break;
    case ARRIVING:
        height = left < HOVER_HEIGHT ? left : HOVER_HEIGHT;
        break;
    case FALLING: {
        const uint8_t time = FALL_TICKS - left;
        x = hopper->step.across < 0 ? x - time / 2 : x + time / 2;
        y = (uint8_t)(y + time + multiply(time, time) / 32);
        break;
    }
    case RIDING: /* up the side of the pyramid, to a spot beside the summit */
        x = (uint8_t)(hopper->spot.across < 0 ? x + (DISC_ROW + 1) * PITCH - left / 2
                                              : x - (DISC_ROW + 1) * PITCH + left / 2);
        y = (uint8_t)(SUMMIT_Y - 2 + left / 2 - left / 8 + left / 32);
        break;
    default:
        break;
    }
    x = hopper->step.across < 0 ? x + back : x - back;
    y = hopper->step.row < 0 ? y + back : hopper->step.row ? y - back : y;
    /* Whatever falls also tumbles, and a disc spins. */
    const bool moved = x != hopper->x ||
                       (uint8_t)(y - height) != (uint8_t)(hopper->y - hopper->height) ||
                       hopper->motion >= FALLING;
    if (moved)
        redraw_hopper(hopper);
    hopper->x = x;
    hopper->y = y;
    hopper->height = height;
    if (moved)
        redraw_hopper(hopper);
}

#endif
