/* The ball against the table, in steps so short that it cannot pass through anything. */
#ifndef PINBALL_PHYSICS_H
#define PINBALL_PHYSICS_H

#include "scoring.h"

enum { BALL_RADIUS = 5 * PIXEL / 2, TOP_SPEED = 1800, BUMPER_KICK = 650, MONSTER_KICK = 150 };
enum { MAGNET_REACH = 20, MAGNET_PULL = 5 };
enum { BOUNCINESS = 16 }; /* the angle whose sine, 0.38, is the share of speed that is kept */
enum { LOUD_KNOCK = 500, FLIPPER_KICK = 700, STRAIGHT_SHOT_AT = 8, TIPPING = 8 };

static int16_t pixels(uint8_t count)
{
    return count * PIXEL;
}

/* How far a vector reaches in one direction. */
static int16_t along(const Vector *vector, uint8_t angle)
{
    return times_sine(vector->x, angle + 64) + times_sine(vector->y, angle);
}

static void push(Vector *vector, int16_t amount, uint8_t angle)
{
    vector->x += times_sine(amount, angle + 64);
    vector->y += times_sine(amount, angle);
}

/* CORDIC: turns the vector onto the x axis by ever smaller angles, which need only shifts. */
static uint8_t angle_of(int16_t x, int16_t y)
{
    static ROM const uint8_t TURNS[] = {32, 19, 10, 5, 3, 1, 1};
    uint8_t angle = 0;
    if (x < 0)
        x = -x, y = -y, angle = 128;
    for (uint8_t shift = 0; shift < LENGTH_OF(TURNS); shift++) {
        int16_t x_part = x >> shift, y_part = y >> shift;
        uint8_t turn = TURNS[shift];
        if (y < 0)
            x_part = -x_part, y_part = -y_part, turn = -turn;
        x += y_part;
        y -= x_part;
        angle += turn;
    }
    return angle;
}

/* Works on the right half: for the left, the ball has been mirrored. True if it scored. */
static bool collide(ROM const Part *part, const Flipper *flipper)
{
    const Kind kind = part->kind;
    uint8_t angle = part->angle;
    if (kind == KIND_FLIPPER)
        angle += flipper->lift;
    Vector offset = {state.ball.x - pixels(part->x), state.ball.y - pixels(part->y)};
    /* Measured from the nearest point of the rod's spine. */
    int16_t reach = along(&offset, angle);
    if (reach < 0)
        reach = 0;
    const int16_t length = pixels(part->length);
    if (reach > length)
        reach = length;
    push(&offset, -reach, angle);
    int16_t depth = pixels(part->radius) + BALL_RADIUS;
    uint8_t normal = angle_of(offset.x, offset.y);
    depth -= along(&offset, normal);
    if (kind == KIND_DOME) {
        depth = 2 * BALL_RADIUS - depth;
        normal += 128;
    }
    if (depth < 0)
        return false;
    push(&state.ball, depth, normal);

    /* Nothing balances on top of a post. */
    if (distance(normal, UPWARDS) < TIPPING)
        state.speed.x = (int16_t)(state.speed.x + (offset.x < 0 ? -TIPPING : TIPPING));
    int16_t impact = -along(&state.speed, normal);
    if (kind == KIND_FLIPPER && flipper->rising && normal & 128) {
        /* The farther along, the harder the shot, and the more across the table. */
        normal = (uint8_t)(normal + 2 * (uint8_t)(STRAIGHT_SHOT_AT - (reach >> 7)));
        impact = (int16_t)(FLIPPER_KICK + (reach >> 2) - along(&state.speed, normal));
    }
    if (impact <= 0)
        return false;
    int16_t rebound = impact + times_sine(impact, BOUNCINESS);
    const bool kicks = kind >= KIND_BUMPER;
    if (kicks) {
        rebound = (int16_t)(rebound + (kind == KIND_BUMPER ? BUMPER_KICK : MONSTER_KICK));
        /* Never quite true, or the ball could repeat one path for ever. */
        normal = (uint8_t)(normal + (uint8_t)random_word() % 8 - 4);
    } else if (impact > LOUD_KNOCK && !sound_is_playing()) {
        sound_note(NOTE_C5, 1);
    }
    push(&state.speed, rebound, normal);
    return kicks;
}

static void mirror(uint8_t side)
{
    struct State *self = &state;
    if (side == LEFT) {
        self->ball.x = -self->ball.x;
        self->speed.x = -self->speed.x;
    }
}

static bool is_too_fast(int16_t speed)
{
    return (uint16_t)(speed + TOP_SPEED) > 2 * TOP_SPEED;
}

static void roll(void)
{
    struct State *self = &state;
    self->speed.y += monster()->gravity;
    while (is_too_fast(self->speed.x) || is_too_fast(self->speed.y)) {
        self->speed.x -= self->speed.x >> 4;
        self->speed.y -= self->speed.y >> 4;
    }
    self->ball.x = (int16_t)(self->ball.x + ((self->speed.x + 8) >> 4));
    self->ball.y = (int16_t)(self->ball.y + ((self->speed.y + 8) >> 4));
}

static bool meets_monster(void)
{
    if (state.faded || state.gone ||
        distance(ball_row(), MONSTER_Y + state.monster_drop) > MAGNET_REACH ||
        distance(ball_column(), state.monster_x) > MAGNET_REACH)
        return false;
    if (monster()->tricks & PULLS)
        state.speed.x = (int16_t)(state.speed.x +
                                  (ball_column() < state.monster_x ? MAGNET_PULL : -MAGNET_PULL));
    if (distance(ball_row(), MONSTER_Y + state.monster_drop) > MONSTER_RADIUS + 3)
        return false;
    const int16_t x = state.monster_x * PIXEL, y = pixels(state.monster_drop);
    state.ball.x -= x;
    state.ball.y -= y;
    const bool struck = collide(&MONSTER_PART, state.flippers);
    state.ball.x += x;
    state.ball.y += y;
    return struck;
}

/* Most parts are too far from the ball to need the arithmetic. */
static bool is_near(ROM const Part *part, uint8_t column, uint8_t row)
{
    if ((uint8_t)(row - part->top) >= part->rows)
        return false;
    if (part->kind == KIND_DOME)
        return row < 5 || column > (uint8_t)(row + DOME_Y);
    const uint8_t reach = part->radius + 3;
    return (uint8_t)(part->x + reach - column) <=
           (uint8_t)(2 * reach + (part->angle == DOWNWARDS ? 0 : part->length));
}

static void move_ball(void)
{
    roll();
    const uint8_t side = state.ball.x < 0 ? LEFT : RIGHT;
    mirror(side);
    const uint8_t column = (uint8_t)ball_column(), row = ball_row();
    bool bumped = false;
    for (ROM const Part *part = PARTS; part != PARTS + LENGTH_OF(PARTS); part++) {
        if (is_near(part, column, row) && collide(part, &state.flippers[side]))
            bumped = true;
    }
    mirror(side);
    if (meets_monster()) {
        wound_monster();
    } else if (bumped) {
        pay(BUMPER_POINTS);
        sound_play(BUMP);
        gain_power(BUMPER_POWER);
    } else if (distance(row, GEM_Y) < 6 && (uint8_t)(column - GEM_X + 5) < 2 * GEM_STEP_X) {
        take_gem((uint8_t)((column < GEM_X + 6 ? 1 : 4) << side));
    }
}

#endif
