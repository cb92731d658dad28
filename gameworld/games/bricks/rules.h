/* The balls, the bat, the capsules and the laser. */
#ifndef GAMEWORLD_GAMES_BRICKS_RULES_H
#define GAMEWORLD_GAMES_BRICKS_RULES_H

#include "wall.h"

/* The cell of the brick at a pixel, or CELLS. */
static uint8_t brick_at(uint8_t x, uint8_t y)
{
    const uint8_t down = y - WALL_Y;
    if (down >= WALLS_HEIGHT * CELL_HEIGHT)
        return CELLS;
    const uint8_t cell =
        (uint8_t)(down / CELL_HEIGHT * WALLS_WIDTH + (uint8_t)(x - LEFT) / CELL_WIDTH);
    return state.wall[cell] ? cell : CELLS;
}

/* Whether the ball has run into something, which it strikes. A ball is no larger than a cell, so
 * its corners tell. */
static bool collides(Ball *ball)
{
    const uint8_t x = pixel_of(ball->x), y = pixel_of(ball->y);
    if (x < LEFT || x > RIGHT - BALL_SIZE || y < TOP) {
        if (!sound_is_playing())
            sound_note(NOTE_C5 + 7, 1);
        return true;
    }
    for (uint8_t corner = 0; corner < 4; corner++) {
        const uint8_t cell = brick_at((uint8_t)(corner & 1 ? x + BALL_SIZE - 1 : x),
                                      (uint8_t)(corner & 2 ? y + BALL_SIZE - 1 : y));
        if (cell != CELLS) {
            if (state.wall[cell] != STEEL)
                ball->idle = 0;
            if (state.wall[cell] == DYNAMITE)
                ball->idle = IDLE_BOUNCES - 1;
            strike(cell);
            return true;
        }
    }
    return false;
}

/* A ball that has long broken nothing takes a new slant, so that no path can repeat for ever.
 * So does one that sets off dynamite or hits the foreman. */
static void rebound(Ball *ball, uint8_t angle)
{
    if (++ball->idle == IDLE_BOUNCES) {
        ball->idle = 0;
        const uint8_t slant = WIDEST / 2 + random_below(WIDEST / 2);
        angle = (uint8_t)((angle & 0xc0) + (angle & 0x40 ? 0x40 - slant : slant));
    }
    ball->angle = angle;
}

static void redraw_bat(void)
{
    redraw_rows(BAT_Y, 1);
}

static void meet_bat(Ball *ball)
{
    const int8_t offset = (int8_t)(pixel_of(ball->x) + BALL_SIZE / 2 - state.bat_x);
    const uint8_t away = distance(offset, 0);
    if (away > bat_reach() + 2)
        return;
    const uint8_t slant =
        (uint8_t)clamp(STEEPEST + away * (state.power == WIDE ? 2 : 3), 0, WIDEST);
    ball->angle = offset < 0 ? (uint8_t)-slant : slant;
    if (state.rally > STARTLING_RALLY)
        redraw_score_and_face();
    state.rally = 0;
    state.recoil = RECOIL_TICKS;
    nudge(&state.haste, 1, 0, MOST_HASTE);
    /* Hunting the last bricks with the ball alone is slow. */
    if (timer_every(&state.fruitless, FRUITLESS_RETURNS) && state.power != LASER)
        drop_from(state.hit_cell, LASER);
    redraw_bat();
    sound_note(NOTE_C6 + 2, 3);
    if (state.power == CATCH && ball == state.balls) {
        ball->y = FINE(BAT_Y - BALL_SIZE);
        state.stuck = true;
        state.grip = CATCH_TICKS;
    }
}

/* Each axis moves alone, and goes back if that ran into something. */
static void step(Ball *ball)
{
    const uint8_t speed = ball_speed();
    const Fine x = ball->x, y = ball->y;
    glide(&ball->x, scale(sine(ball->angle), speed));
    if (pixel_of(ball->x) != pixel_of(x) && collides(ball)) {
        ball->x = x;
        rebound(ball, -ball->angle);
    }
    glide(&ball->y, -scale(cosine(ball->angle), speed));
    if (pixel_of(ball->y) != pixel_of(y) && collides(ball)) {
        ball->y = y;
        rebound(ball, 128 - ball->angle);
    } else if (pixel_of(ball->y) >= SCREEN_HEIGHT) {
        ball->y = 0;
    } else if (ball->y > y && (uint8_t)(pixel_of(ball->y) - (BAT_Y - BALL_SIZE)) <= BALL_SIZE) {
        meet_bat(ball);
    }
}

static OUT_OF_LINE void redraw_ball(uint8_t y, int8_t tail_y)
{
    redraw_rows(y - 1, BALL_HEIGHT);
    redraw_rows(y + 1 + tail_y, 2);
}

/* It is drawn again only if it has reached another pixel. */
static OUT_OF_LINE void move_ball(Ball *ball)
{
    const uint8_t x = pixel_of(ball->x), y = pixel_of(ball->y);
    for (uint8_t steps = ball_steps(); steps && ball->y && !(state.stuck && ball == state.balls);
         steps--)
        step(ball);
    if (ball->y && hits_boss(pixel_of(ball->x) + BALL_SIZE / 2, pixel_of(ball->y))) {
        ball->idle = IDLE_BOUNCES - 1;
        rebound(ball, 128 - ball->angle);
    }
    if (!state.stuck && pixel_of(ball->x) == x && pixel_of(ball->y) == y)
        return;
    redraw_ball(y, ball->tail_y);
    ball->tail_x = (int8_t)-scale(sine(ball->angle), TAIL_LENGTH);
    ball->tail_y = scale(cosine(ball->angle), TAIL_LENGTH);
    redraw_ball(pixel_of(ball->y), ball->tail_y);
}

static bool any_ball_moves(void)
{
    bool any = false;
    FOR_EACH(Ball, ball, state.balls) {
        if (!ball->y)
            continue;
        move_ball(ball);
        any |= ball->y != 0;
        /* The first ball is the one that can be caught or split. */
        if (!state.balls[0].y) {
            state.balls[0] = *ball;
            ball->y = 0;
        }
    }
    return any;
}

static void split_ball(void)
{
    Ball *balls = state.balls;
    balls[1] = balls[2] = balls[0];
    balls[1].angle = WIDEST - 8;
    balls[2].angle = (uint8_t)(8 - WIDEST);
}

static void move_capsule(void)
{
    if (!state.capsule || ticks() % 2)
        return;
    redraw_rows(state.capsule_y++, CAPSULE_HEIGHT + 1);
    if (state.capsule_y >= BAT_Y - CAPSULE_HEIGHT + 2 && state.capsule_y <= BAT_Y &&
        distance(state.capsule_x, state.bat_x) <= bat_reach() + CAPSULE_WIDTH / 2) {
        if (state.capsule == SPLIT)
            split_ball();
        else if (state.capsule != LIFE)
            state.power = state.capsule;
        else if (state.lives < MOST_LIVES)
            state.lives++;
        if (state.capsule != SKULL)
            score_add(CAPSULE_POINTS);
        sound_play(state.capsule == SKULL ? OUCH : POWER);
        state.capsule = NO_POWER;
        redraw_all();
    } else if (state.capsule_y == SCREEN_HEIGHT) {
        state.capsule = NO_POWER;
    }
}

static void move_bat(void)
{
    const uint8_t before = state.bat_x, reach = bat_reach();
    /* The first tick of a press moves half as far, for fine aim. */
    const int8_t push =
        (int8_t)(stick_x(held(BUTTON_STICK)) * BAT_SPEED - stick_x(pressed(BUTTON_STICK)));
    nudge(&state.bat_x, push, LEFT + reach, RIGHT - reach);
    if (state.bat_x != before || state.recoil)
        redraw_bat();
    timer_expires(&state.recoil);
    if (!state.stuck)
        return;
    const uint8_t x = (uint8_t)(pixel_of(state.balls[0].x) + state.bat_x - before);
    state.balls[0].x = FINE(clamp(x, LEFT, RIGHT - BALL_SIZE));
    if (pressed(BUTTON_FIRE) || timer_expires(&state.grip)) {
        state.stuck = false;
        sound_note(NOTE_C7, 3);
        redraw_all();
    }
}

static void move_bolt(void)
{
    if (!state.bolt_y) {
        if (state.power != LASER || !held(BUTTON_FIRE))
            return;
        state.bolt_x = state.bat_x;
        state.bolt_y = BAT_Y - BOLT_HEIGHT - 1;
        sound_play(ZAP);
    }
    state.bolt_y -= BOLT_SPEED;
    redraw_rows(state.bolt_y, BOLT_HEIGHT + BOLT_SPEED);
    const uint8_t cell = brick_at(state.bolt_x, state.bolt_y);
    if (cell != CELLS) {
        /* Only the ball builds a rally. */
        state.rally = 0;
        strike(cell);
        if (state.wall[cell] == STEEL)
            state.wall[cell] = GAP;
    }
    if (cell != CELLS || state.bolt_y < WALL_Y || hits_boss(state.bolt_x, state.bolt_y))
        state.bolt_y = 0;
}

#endif
