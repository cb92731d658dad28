/* The state of play, the wall and the foreman behind it. */
#ifndef GAMEWORLD_GAMES_BRICKS_WALL_H
#define GAMEWORLD_GAMES_BRICKS_WALL_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { LEFT = 4, RIGHT = 104, TOP = 2, WALL_Y = 8, BAT_Y = 60, BAT_SPEED = 2 };
enum { FIRST_REACH = 9, WALLS_PER_WEAR = 4, WIDE_GAIN = 5, SKULL_LOSS = 2 };
enum { SCORE_Y = 8, FOREMAN_Y = 16 };
enum { CELL_WIDTH = 10, CELL_HEIGHT = 4, CELLS = WALLS_WIDTH * WALLS_HEIGHT };
enum { BALL_SIZE = 4, BALLS = 3, LIVES = 4, MOST_LIVES = 6, TOP_LEVEL = WALLS_LEVELS - 1 };
/* Overtime is the same walls again, with a ball up to three times as fast. */
enum { LAST_LEVEL = 2 * WALLS_LEVELS - 1 };
/* A ball takes several steps a tick, each under a pixel, so it cannot skip anything. Speeds are in
 * 256ths of a pixel a step, and angles in 256ths of a turn from straight up. */
enum {
    STEPS = 3,
    FIRST_SPEED = 58,
    SPEED_PER_LEVEL = 5,
    TOP_SPEED = 97,
    MOST_HASTE = 16,
    STEEPEST = 5,
    WIDEST = 32
};
enum { IDLE_BOUNCES = 10, CAPSULE_ODDS = 3, CATCH_TICKS = 180, PAUSE_TICKS = 70, HIT_TICKS = 12 };
enum {
    BRICK_POINTS = 5,
    CAPSULE_POINTS = 25,
    WALL_POINTS = 100,
    BALL_POINTS = 500,
    STARTLING_RALLY = 2,
    LONGEST_RALLY = 12
};
enum { BOLT_SPEED = 2, FRUITLESS_RETURNS = 3, RECOIL_TICKS = 4, SHAKE_TICKS = 20, TAIL_LENGTH = 4 };
enum {
    BOSS_LEVEL = 4,
    BOSS_Y = 4,
    BOSS_RANGE = 40,
    BOSS_POINTS = 50,
    THROW_TICKS = 150,
    HURT_TICKS = 24
};
/* Hunting the last bricks is dull, so a wall falls when this many are left. */
enum { LAST_BRICKS = 3 };
enum { FIRST_SKULL_LEVEL = 2, BLAST_RADIUS = 16 };

typedef enum __attribute__((packed)) Brick {
    GAP,
    PLAIN,
    WOVEN,
    TOUGH,
    CRACKED,
    STEEL,
    DYNAMITE
} Brick;
typedef enum __attribute__((packed)) Power {
    NO_POWER,
    WIDE,
    SLOW,
    CATCH,
    LASER,
    SPLIT,
    LIFE,
    SKULL
} Power;

/* The top left corner, and the way to its tail. A ball with no `y` is out of play. */
typedef struct Ball {
    Fine x, y;
    uint8_t angle, idle;
    int8_t tail_x, tail_y;
} Ball;

static struct State {
    uint8_t furthest, first_level;
    uint8_t level, lives, rally, bat_x;
    uint8_t standing; /* bricks to break or, if the foreman is out, hits to land on him */
    uint8_t haste;    /* each return adds to the ball's speed */
    uint8_t boss_x;   /* his middle; 0 while he only watches */
    Timer hurt, throwing;
    Timer fruitless; /* returns since a brick last broke */
    Power power, capsule;
    uint8_t capsule_x, capsule_y;
    uint8_t bolt_x, bolt_y; /* its tip; a y of 0 is no bolt */
    /* While `stuck`, the first ball rides the bat. It leaves when `grip` expires. */
    bool stuck;
    Timer grip, pause, hit, recoil;
    uint8_t hit_cell;
    bool blast; /* the last hit was on dynamite */
    Ball balls[BALLS];
    Brick wall[CELLS];
} state;

static bool in_overtime(void)
{
    return state.level > TOP_LEVEL;
}

static uint8_t layout(void)
{
    return in_overtime() ? state.level - WALLS_LEVELS : state.level;
}

/* The bat wears down as the walls go by. */
static OUT_OF_LINE uint8_t bat_reach(void)
{
    const uint8_t reach = FIRST_REACH - state.level / WALLS_PER_WEAR;
    return state.power == WIDE    ? reach + WIDE_GAIN
           : state.power == SKULL ? reach - SKULL_LOSS
                                  : reach;
}

static uint8_t ball_speed(void)
{
    uint8_t speed = (uint8_t)(FIRST_SPEED + layout() * SPEED_PER_LEVEL + state.haste);
    if (speed > TOP_SPEED)
        speed = TOP_SPEED;
    return (uint8_t)(state.power == SLOW ? speed - speed / 4 - speed / 8 : speed);
}

static uint8_t ball_steps(void)
{
    return in_overtime() ? state.level / 2 : STEPS;
}

static uint8_t cell_x(uint8_t cell)
{
    return (uint8_t)(LEFT + cell % WALLS_WIDTH * CELL_WIDTH);
}

static uint8_t cell_y(uint8_t cell)
{
    return (uint8_t)(WALL_Y + cell / WALLS_WIDTH * CELL_HEIGHT);
}

static OUT_OF_LINE void redraw_hit(void)
{
    const uint8_t radius = state.blast ? BLAST_RADIUS : BLAST_RADIUS / 2;
    redraw_rows(cell_y(state.hit_cell) + 1 - radius, 2 * radius + 1);
}

/* The foreman's face is in these rows whether he watches or paces. */
static void redraw_score_and_face(void)
{
    redraw_rows(SCORE_Y, FOREMAN_Y + FOREMAN_HEIGHT - SCORE_Y);
}

static void next_ball(void)
{
    FOR_EACH(Ball, ball, state.balls)
        ball->y = 0;
    state.balls[0] = (Ball){FINE(state.bat_x), FINE(BAT_Y - BALL_SIZE), WIDEST / 2, 0, 0, 0};
    state.power = NO_POWER;
    state.stuck = true;
    state.grip = CATCH_TICKS;
    state.rally = state.fruitless = state.haste = 0;
    redraw_all();
}

static void build_wall(void)
{
    const uint8_t plan = layout();
    Brick *brick = state.wall;
    state.standing = (uint8_t)-LAST_BRICKS;
    for (uint8_t row = 0; row < (uint8_t)WALLS_HEIGHT; row++) {
        for (uint8_t column = 0; column < (uint8_t)WALLS_WIDTH; column++, brick++) {
            *brick = (Brick)map_cell(WALLS, column, plan * WALLS_HEIGHT + row);
            if (*brick != GAP && *brick != STEEL)
                state.standing++;
        }
    }
    state.boss_x = state.hurt = state.throwing = 0;
    if (plan == BOSS_LEVEL || plan == TOP_LEVEL) {
        state.boss_x = (LEFT + RIGHT) / 2;
        state.standing = plan + 2;
    }
    if (plan > state.furthest) {
        state.furthest = plan;
        save_changed();
    }
    next_ball();
}

static void start(void)
{
    state.level = state.first_level;
    state.lives = LIVES;
    state.capsule = NO_POWER;
    state.bat_x = (LEFT + RIGHT) / 2;
    state.pause = state.bolt_y = state.hit = state.recoil = 0;
    build_wall();
}

static void drop_capsule(uint8_t x, uint8_t y, Power power)
{
    if (state.capsule)
        return;
    state.capsule = power;
    state.capsule_x = x;
    state.capsule_y = y;
    redraw_rows(y, CAPSULE_HEIGHT);
}

static void drop_from(uint8_t cell, Power power)
{
    drop_capsule(cell_x(cell) + CELL_WIDTH / 2, cell_y(cell), power);
}

/* A life is half as likely as each of the other gifts, and overtime has none. Skulls grow common.
 */
static Power any_capsule(void)
{
    const uint8_t luck =
        random_below(state.level < FIRST_SKULL_LEVEL ? 2 * LIFE - 1 : 2 * LIFE + state.level);
    return luck < 2 * LIFE - 1 - in_overtime() ? (Power)(WIDE + luck / 2) : SKULL;
}

static void damage(uint8_t cell)
{
    Brick *brick = &state.wall[cell];
    if (state.hit)
        redraw_hit();
    state.hit_cell = cell;
    state.hit = HIT_TICKS;
    state.blast = false;
    redraw_hit();
    redraw_score_and_face();
    if (*brick == STEEL) {
        sound_play(CLANG);
        return;
    }
    if (*brick == TOUGH) {
        *brick = CRACKED;
        sound_note(NOTE_C6, 3);
        return;
    }
    *brick = GAP;
    if (!state.boss_x && state.standing)
        state.standing--;
    state.fruitless = 0;
    if (state.rally < LONGEST_RALLY)
        state.rally++;
    score_add((uint8_t)(BRICK_POINTS * state.rally));
    sound_note(NOTE_C6 + 4 + 2 * state.rally, 3);
    if (!random_below(CAPSULE_ODDS))
        drop_from(cell, any_capsule());
}

/* Dynamite damages the eight cells round it. It never lies at the side. */
static void strike(uint8_t cell)
{
    static ROM const int8_t AROUND[] = {-WALLS_WIDTH - 1, -WALLS_WIDTH, -WALLS_WIDTH + 1, -1, 1,
                                        WALLS_WIDTH - 1,  WALLS_WIDTH,  WALLS_WIDTH + 1};
    const bool explodes = state.wall[cell] == DYNAMITE;
    if (explodes) {
        FOR_EACH(ROM const int8_t, step, AROUND) {
            const uint8_t neighbour = (uint8_t)(cell + *step);
            if (neighbour < CELLS && state.wall[neighbour])
                damage(neighbour);
        }
    }
    damage(cell);
    if (explodes) {
        state.blast = true;
        redraw_hit();
        sound_play(BOOM);
    }
}

/* Whether something at this pixel hits the foreman, which hurts him. */
static bool hits_boss(uint8_t x, uint8_t y)
{
    if (!state.boss_x || state.hurt || y > BOSS_Y + FOREMAN_HEIGHT ||
        distance(x, state.boss_x) > FOREMAN_WIDTH / 2 + 1)
        return false;
    state.standing--;
    state.hurt = HURT_TICKS;
    state.fruitless = 0;
    score_add(BOSS_POINTS);
    sound_play(OUCH);
    redraw_all();
    return true;
}

/* He paces behind his wall, and throws skulls. */
static void move_boss(void)
{
    if (!state.boss_x)
        return;
    const uint8_t before = state.boss_x, hurt = state.hurt;
    timer_expires(&state.hurt);
    state.boss_x =
        (uint8_t)((LEFT + RIGHT) / 2 + scale(BOSS_RANGE, sine((uint8_t)(long_ticks() / 2))));
    if (hurt || state.boss_x != before)
        redraw_rows(BOSS_Y, FOREMAN_HEIGHT + 2);
    if (timer_every(&state.throwing, THROW_TICKS))
        drop_capsule(state.boss_x, BOSS_Y + FOREMAN_HEIGHT, SKULL);
}

#endif
