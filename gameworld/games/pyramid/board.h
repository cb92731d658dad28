/* The state, the cubes, and how anything hops among them. */
#ifndef PYRAMID_BOARD_H
#define PYRAMID_BOARD_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { ROWS = 5, CUBES = ROWS * (ROWS + 1) / 2, DISC_ROW = ROWS - 2, MOST_ENEMIES = 4 };
enum { SUMMIT_X = 64, SUMMIT_Y = 13, PITCH = 10 };
enum { HOP_TICKS = 16, HOP_HEIGHT = 6, ARRIVAL_TICKS = 44, HOVER_HEIGHT = 7, FALL_TICKS = 44 };
enum { FOOTING = 3 }; /* the rows of a figure that hang below its spot */
enum { UNLIT, HALF_LIT, LIT };
enum { LEFT_DISC = 1, RIGHT_DISC = 2 };
enum { TWO_HOP_LEVEL = 3, TOGGLE_LEVEL = 5, TOP_LEVEL = 20, LAST_LEVEL = 99 };

/* In the order of their pictures. */
typedef enum __attribute__((packed)) Kind { NOBODY, FROG, BALL, EGG, SNAKE, GEM } Kind;
typedef enum __attribute__((packed)) Motion { RESTING, HOPPING, ARRIVING, FALLING, RIDING } Motion;

/* A hop changes both by one: `across` counts half cubes from the middle. */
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
    struct Stage {
        Hopper frog, enemies[MOST_ENEMIES];
        uint8_t wanted_hop;
        Timer frozen, stunned, cheering, next_enemy, sparkle;
    } scene;
    uint8_t cubes[CUBES], discs, level, spares;
    uint16_t towards_life;
    uint8_t first_level; /* from 0 */
    uint8_t levels_done; /* saved */
} state;

static OUT_OF_LINE bool is_cube(Spot spot)
{
    return (uint8_t)spot.row < ROWS && distance(spot.across, 0) <= (uint8_t)spot.row;
}

static OUT_OF_LINE uint8_t cube_index(Spot spot)
{
    return (uint8_t)(multiply(spot.row + 2, spot.row) + spot.across) / 2;
}

static uint8_t disc_at(Spot spot)
{
    return spot.row != DISC_ROW ? 0 : spot.across < 0 ? LEFT_DISC : RIGHT_DISC;
}

static OUT_OF_LINE uint8_t pixels(int8_t steps)
{
    return (uint8_t)multiply(steps, PITCH);
}

/* What a cube becomes when the frog lands on it. */
static uint8_t after_landing(uint8_t cube)
{
    if (state.level >= TOGGLE_LEVEL)
        return cube ^ LIT;
    return state.level >= TWO_HOP_LEVEL && cube == UNLIT ? HALF_LIT : LIT;
}

/* Left, right, up and down, turned an eighth of a turn clockwise. */
static OUT_OF_LINE Spot step_for(uint8_t button)
{
    return (Spot){button & (BUTTON_RIGHT | BUTTON_UP) ? 1 : -1,
                  button & (BUTTON_RIGHT | BUTTON_DOWN) ? 1 : -1};
}

static OUT_OF_LINE Spot beyond(Spot spot, Spot step)
{
    return (Spot){(int8_t)(spot.across + step.across), (int8_t)(spot.row + step.row)};
}

static OUT_OF_LINE void set_motion(Hopper *hopper, Motion motion, uint8_t duration)
{
    hopper->motion = motion;
    hopper->left = duration;
}

static OUT_OF_LINE void hop(Hopper *hopper, Spot step)
{
    hopper->step = step;
    hopper->spot = beyond(hopper->spot, step);
    set_motion(hopper, HOPPING, HOP_TICKS);
}

static OUT_OF_LINE void redraw_hopper(const Hopper *hopper)
{
    redraw_rows(hopper->y - hopper->height - FIGURES_HEIGHT + FOOTING,
                hopper->motion == RIDING ? FIGURES_HEIGHT + DISC_HEIGHT : FIGURES_HEIGHT);
}

/* Works out where a hopper is on the screen, from its spot and its motion. */
static OUT_OF_LINE void place(Hopper *hopper)
{
    redraw_hopper(hopper);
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
        x = (uint8_t)(hopper->step.across < 0 ? x - time / 2 : x + time / 2);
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
    hopper->x = hopper->step.across < 0 ? x + back : x - back;
    hopper->y = hopper->step.row < 0 ? y + back : hopper->step.row ? y - back : y;
    hopper->height = height;
    redraw_hopper(hopper);
}

#endif
