/* A level and what lives in it. Places are in pixels from its top left corner. */
#ifndef KEY_QUEST_LEVEL_H
#define KEY_QUEST_LEVEL_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

/* In the order of the map's legend. */
enum {
    AIR,
    WALL,
    PLANK,
    SPIKES,
    SPRING,
    KEY,
    FISH,
    EXIT,
    START,
    RAT,
    BAT,
    HEDGEHOG,
    DOG,
    BULLDOG,
    GHOST
};
enum { TILE = 8, CELL_WIDTH = 16, FIELD_Y = 8, FIELD_HEIGHT = LEVELS_HEIGHT * TILE };
enum { LAST_CAMERA = LEVELS_WIDTH * CELL_WIDTH - SCREEN_WIDTH, CAMERA_NEAR = 52, CAMERA_FAR = 68 };
/* Vertical speeds are in sixteenths of a pixel a tick. */
enum { GRAVITY = 2, JUMP = -36, SHORT_JUMP = -14, BOUNCE = -30, SPRING_JUMP = -50, FALL = 28 };
enum {
    LIVES = 5,
    MOST_LIVES = 7,
    FISH_PER_LIFE = 5,
    MOST_FOES = 7,
    JUMPS = 2,
    LEDGE_GRACE_TICKS = 6,
    BAT_RANGE = 64
};
enum { IMMUNE_TICKS = 90, CURTAIN_TICKS = 32, SPARKLE_TICKS = 12 };
enum {
    KEY_POINTS = 50,
    FISH_POINTS = 100,
    STOMP_POINTS = 30,
    LEVEL_POINTS = 200,
    LIFE_POINTS = 100
};
enum { WIN_POINTS = 2000 };
enum { BULLDOG_KEYS = 3, BULLDOG_HEIGHT = 10, EARSHOT = 52, DAZED_TICKS = 60 };
/* The ghost comes after 20 seconds without a key, and sooner again once it has struck. */
enum { PATIENCE_TICKS = 8, PATIENCE = 150 };

typedef struct Foe {
    uint16_t x;
    uint8_t y, kind;
    int8_t heading;
    uint8_t count; /* how far a bat has flown, a dog's anger, or the keys that a bulldog has lost */
    Timer dazed;
} Foe;

typedef struct Cat {
    uint16_t x;
    uint8_t y, fraction, jumps_left, air_ticks;
    int8_t speed_y;
    uint8_t facing;
    bool walking, may_cut_jump;
} Cat;

/* All that a fresh try at a level resets. */
typedef struct Stage {
    Cat cat;
    uint16_t camera, door_x;
    uint8_t door_y, keys_left;
    bool turn_back;
    Timer immune, sparkle, opening, closing, patience;
    Foe foes[MOST_FOES + 1]; /* the last is the ghost */
    uint8_t cells[LEVELS_HEIGHT][LEVELS_WIDTH];
} Stage;

static struct State {
    Stage stage;
    uint8_t level, lives, fish, furthest, first_level;
} state;

static OUT_OF_LINE uint8_t *cell_in(uint8_t column, uint8_t row)
{
    /* Three eights, for the chip is slow to multiply. */
    _Static_assert(LEVELS_WIDTH == 3 * 8, "the width of a row");
    const uint8_t eights = (uint8_t)(row << 3);
    return &state.stage.cells[0][0] + (uint8_t)(2 * eights + (uint8_t)(eights + column));
}

static OUT_OF_LINE uint8_t cell_of(uint8_t column, uint8_t row)
{
    return column < LEVELS_WIDTH && row < LEVELS_HEIGHT ? *cell_in(column, row) : WALL;
}

static uint8_t cell_at(uint16_t x, Arg8 y)
{
    return cell_of((uint8_t)(x / CELL_WIDTH), (uint8_t)y / TILE);
}

static void follow_cat(void)
{
    Stage *stage = &state.stage;
    const int16_t ahead = (int16_t)(stage->cat.x - stage->camera);
    if (ahead > CAMERA_FAR && stage->camera < LAST_CAMERA)
        stage->camera++;
    else if (ahead < CAMERA_NEAR && stage->camera)
        stage->camera--;
    else
        return;
    redraw_rows(FIELD_Y, FIELD_HEIGHT);
}

static void begin_level(void)
{
    Stage *stage = &state.stage;
    *stage = (Stage){0};
    stage->opening = CURTAIN_TICKS;
    stage->patience = PATIENCE;
    const uint8_t first_row = (uint8_t)multiply(state.level, LEVELS_HEIGHT);
    Foe *foe = stage->foes;
    for (uint16_t x = TILE / 2; x < LEVELS_WIDTH * CELL_WIDTH; x += CELL_WIDTH) {
        for (uint8_t y = 0; y < (uint8_t)FIELD_HEIGHT; y += TILE) {
            const uint8_t column = (uint8_t)(x / CELL_WIDTH), row = y / TILE;
            const uint8_t cell = *cell_in(column, row) = map_cell(LEVELS, column, first_row + row);
            if (cell == KEY) {
                stage->keys_left++;
            } else if (cell == START) {
                stage->cat.x = x;
                stage->cat.y = y;
            } else if (cell == EXIT) {
                stage->door_x = x;
                stage->door_y = y;
            } else if (cell >= RAT) {
                foe->x = x;
                foe->y = y;
                foe->kind = cell;
                foe++->heading = -1;
                if (cell == BULLDOG)
                    stage->keys_left += BULLDOG_KEYS;
            }
        }
    }
}

#endif
