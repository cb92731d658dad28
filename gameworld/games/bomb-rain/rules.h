/* The rain, the runner, his coins and his umbrella. */
#ifndef BOMB_RAIN_RULES_H
#define BOMB_RAIN_RULES_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum {
    STREET_Y = 59,
    LEFT_X = 4,
    RIGHT_X = 123,
    DUDE_Y = STREET_Y - DUDE_HEIGHT,
    UMBRELLA_Y = DUDE_Y - UMBRELLA_HEIGHT + 1
};
/* A bomb's y is that of its nose. Below the street, it counts the age of the blast. */
enum { FIRST_NOSE_Y = 3, FALL = STREET_Y - FIRST_NOSE_Y, HARMFUL_FROM = DUDE_Y + 5 };
enum { HARMFUL_BLAST = 4, BLAST_LENGTH = 12, BOMB_REACH = 5, HEAVY_REACH = 7, HEAVY_BLAST = 13 };
/* A dart is aimed at the runner. It creeps out of the clouds, and then falls at twice the speed. */
enum { DART_FALLS_FROM = 16, DART_PERIOD = 110, HEAVY_CHANCE = 7 };
/* In 16ths of a pixel: for the runner each tick, and for the bombs every other tick. */
enum { SPEED_UNIT = 16, FIRST_SPEED = 20 };
enum { HANDFUL = 5, LEVELS_PER_BOMB = 4, BOMBS_PER_LEVEL = 45, LEVELS_PER_RAID = 5, RAIDS = 6 };
enum {
    LIVES = 3,
    MOST_UMBRELLAS = 3,
    UMBRELLA_TICKS = 100,
    POP_POINTS = 5,
    ALL_CLEAR_POINTS = 2000
};
/* From this level a second dart falls where the runner is heading. */
enum { AMBUSH_LEVEL = 4 * LEVELS_PER_RAID, AMBUSH_LEAD = 22 };
enum { STATUS_HEIGHT = 8 };
enum { LULL_TICKS = 75, LIFE_POINTS = 250 };
enum { GAP_ROOM = 10, GAP_DRIFT = 2 };
enum { COIN_PERIOD = 200, COIN_LIFE = 170, COIN_WARNING = 50, COIN_REACH = 6 };
enum { COIN_NEAREST = 28, COIN_SPREAD = 30, COIN_POINTS = 5, MOST_COIN_POINTS = 25 };
enum { DYING_TICKS = 60, POP_TICKS = 10, PRIZE_LIFE = 24, BLOWN_UP_FRAME = 4 };

/* Twins part in the middle of the sky. */
enum {
    TWINS_LEVEL = 3 * LEVELS_PER_RAID,
    TWINS_PART_Y = 28,
    TWINS_SPREAD = HEAVY_BLAST - BOMB_REACH
};

enum { PLAIN, AIMED, WIDE, PAIRED };

typedef struct Bomb {
    uint8_t x, y, kind; /* a y of 0 is a free slot */
} Bomb;

static struct State {
    Bomb bombs[24];
    uint8_t x, run_fraction, stride, facing;
    uint8_t fall_fraction, drop_credit, next_slot, first_bombs, level_bombs, level;
    uint8_t gap_x, gap_goal;
    uint8_t coin_x, coin_points, lives, umbrellas, pop_x;
    Timer pop, dart_wait, umbrella, coin_wait, coin_life, prize, dying, lull;
} state;

static uint8_t bombs_in_the_air(void)
{
    return (uint8_t)(1 + state.first_bombs / 2 + state.level / LEVELS_PER_BOMB);
}

/* The whole pixels of one step at the level's speed. */
static uint8_t step_of(uint8_t *fraction)
{
    const uint8_t sum = (uint8_t)(*fraction + FIRST_SPEED + state.level / 2);
    *fraction = sum % SPEED_UNIT;
    return sum / SPEED_UNIT;
}

static bool hurts(const Bomb *bomb, uint8_t x)
{
    uint8_t reach = BOMB_REACH;
    if (bomb->kind == WIDE)
        reach = bomb->y < STREET_Y ? HEAVY_REACH : HEAVY_BLAST;
    return bomb->y >= HARMFUL_FROM && bomb->y < STREET_Y + HARMFUL_BLAST &&
           distance(bomb->x, x) < reach;
}

static void start(void)
{
    state = (struct State){
        .x = SCREEN_WIDTH / 2, .drop_credit = FALL / 2, .lives = LIVES, .umbrellas = 1};
    state.gap_x = state.gap_goal = state.x;
    sound_play(SIREN);
}

static uint8_t random_place(void)
{
    return LEFT_X + random_below(RIGHT_X + 1 - LEFT_X);
}

static void release(uint8_t x, uint8_t y, uint8_t kind)
{
    state.bombs[state.next_slot] = (Bomb){x, y, kind};
    timer_every(&state.next_slot, LENGTH_OF(state.bombs));
}

/* Only darts fall near the gap, which drifts more slowly than the runner: there is always a way. */
static void drop_bomb(void)
{
    if (distance(state.gap_x, state.gap_goal) < GAP_DRIFT)
        state.gap_goal = random_place();
    else
        state.gap_x += (uint8_t)clamp(state.gap_goal - state.gap_x, -GAP_DRIFT, GAP_DRIFT);
    const uint8_t luck = random_below(HEAVY_CHANCE);
    uint8_t kind = PLAIN;
    if (luck == 0 && state.level >= LEVELS_PER_RAID)
        kind = WIDE;
    else if (luck == 1 && state.level >= TWINS_LEVEL)
        kind = PAIRED;
    uint8_t x;
    do {
        x = random_place();
    } while (distance(x, state.gap_x) < GAP_ROOM + (kind == PLAIN ? BOMB_REACH : HEAVY_BLAST));
    release(x, FIRST_NOSE_Y, kind);
}

static void land_bomb(void)
{
    score_add(1);
    redraw_rows(0, 8);
    if (!sound_is_playing())
        sound_play(THUD);
    if (state.first_bombs < 2 * (HANDFUL - 1))
        state.first_bombs++;
    if (!timer_every(&state.level_bombs, BOMBS_PER_LEVEL) || ++state.level % LEVELS_PER_RAID)
        return;
    sound_play(SIREN);
    redraw_all();
    if (state.level == RAIDS * LEVELS_PER_RAID) {
        state.level--;
        score_add(ALL_CLEAR_POINTS + multiply(LIFE_POINTS, state.lives));
        game_won();
    } else {
        nudge(&state.lives, 1, 0, LIVES);
        state.lull = LULL_TICKS;
    }
}

static void throw_darts(void)
{
    release(state.x, FIRST_NOSE_Y, AIMED);
    const uint8_t ahead = state.facing ? state.x - AMBUSH_LEAD : state.x + AMBUSH_LEAD;
    if (state.level >= AMBUSH_LEVEL && ahead >= LEFT_X && ahead <= RIGHT_X)
        release(ahead, FIRST_NOSE_Y, AIMED);
    sound_play(WHISTLE);
}

static void rain(uint8_t step)
{
    /* Drops are evenly spaced: by the time that one lands, its replacement is due. */
    for (uint8_t row = 0; row < step; row++) {
        state.drop_credit += bombs_in_the_air();
        if (state.drop_credit >= FALL) {
            state.drop_credit -= FALL;
            drop_bomb();
        }
    }
    if (state.level && timer_every(&state.dart_wait, DART_PERIOD - 2 * state.level))
        throw_darts();
}

/* The clouds hide whatever is in the top page. */
static void redraw_bomb(const Bomb *bomb, uint8_t drop)
{
    const uint8_t height = bomb->kind ? DART_HEIGHT : BOMB_HEIGHT;
    const uint8_t end = (uint8_t)(bomb->y + drop + 1);
    const uint8_t top =
        bomb->y < STATUS_HEIGHT + height ? STATUS_HEIGHT : (uint8_t)(bomb->y + 1 - height);
    if (end > top)
        redraw_rows(top, end - top);
}

static void move_bombs(void)
{
    const uint8_t step = step_of(&state.fall_fraction);
    if (!state.lull) {
        rain(step);
    } else if (timer_expires(&state.lull)) {
        state.gap_x = state.x;
        redraw_all();
    }
    FOR_EACH(Bomb, bomb, state.bombs) {
        const uint8_t y = bomb->y;
        if (!y)
            continue;
        if (bomb->kind == PAIRED && y >= TWINS_PART_Y) {
            release(bomb->x + TWINS_SPREAD, y, PLAIN);
            *bomb = (Bomb){bomb->x - TWINS_SPREAD, y, PLAIN};
        }
        uint8_t drop = step;
        if (bomb->kind == AIMED && y < STREET_Y)
            drop = y < DART_FALLS_FROM ? 1 : 2 * step;
        redraw_bomb(bomb, drop);
        bomb->y = y < STREET_Y + BLAST_LENGTH - drop ? y + drop : 0;
        if (y < STREET_Y && bomb->y >= STREET_Y && !hurts(bomb, state.x))
            land_bomb();
    }
}

static void move_dude(void)
{
    const int8_t heading = stick_x(held(BUTTON_STICK));
    const uint8_t step = step_of(&state.run_fraction);
    if (heading || state.stride)
        redraw_rows(DUDE_Y, DUDE_HEIGHT);
    if (!heading) {
        state.stride = 0;
        return;
    }
    state.facing = (uint8_t)heading & FLIPPED;
    state.stride = 1 + ticks() / 4 % 3;
    nudge(&state.x, heading < 0 ? -step : step, LEFT_X, RIGHT_X);
}

static void place_coin(void)
{
    const uint8_t away = COIN_NEAREST + random_below(COIN_SPREAD);
    state.coin_x = (uint8_t)(state.x < SCREEN_WIDTH / 2 ? state.x + away : state.x - away);
    state.coin_life = COIN_LIFE;
}

/* Runs in step with the bombs, so its timers count pairs of ticks. */
static void update_coin(void)
{
    redraw_rows(DUDE_Y, DUDE_HEIGHT);
    if (state.prize)
        redraw_rows(DUDE_Y - PRIZE_LIFE / 2, PRIZE_LIFE);
    timer_expires(&state.prize);
    if (timer_every(&state.coin_wait, COIN_PERIOD))
        place_coin();
    if (timer_expires(&state.coin_life)) {
        state.coin_points = 0;
        sound_play(FADED);
    }
    if (state.coin_life && distance(state.coin_x, state.x) <= COIN_REACH) {
        if (state.coin_points < MOST_COIN_POINTS)
            state.coin_points += COIN_POINTS;
        score_add(state.coin_points);
        nudge(&state.umbrellas, 1, 0, MOST_UMBRELLAS);
        sound_play(CLINK);
        state.coin_life = 0;
        state.prize = PRIZE_LIFE;
        redraw_all();
    }
}

static void work_umbrella(void)
{
    if (pressed(BUTTON_FIRE) && state.umbrellas && !state.umbrella) {
        state.umbrellas--;
        state.umbrella = UMBRELLA_TICKS;
        sound_note(NOTE_C7, 4);
        redraw_all();
    }
    if (state.umbrella)
        redraw_rows(UMBRELLA_Y, UMBRELLA_HEIGHT);
    timer_expires(&state.umbrella);
}

/* An open umbrella pops what falls on it, and keeps off every blast. */
static void meet(Bomb *bomb)
{
    if (state.umbrella) {
        if (bomb->y < UMBRELLA_Y || bomb->y >= STREET_Y ||
            distance(bomb->x, state.x) > UMBRELLA_WIDTH / 2)
            return;
        state.pop_x = bomb->x;
        state.pop = POP_TICKS;
        bomb->y = 0;
        score_add(POP_POINTS);
        sound_note(NOTE_C7 + 7, 4);
    } else if (hurts(bomb, state.x) && !state.dying) {
        state.lives--;
        state.coin_points = 0;
        state.dying = DYING_TICKS;
        sound_play(BLOWN_UP);
    } else {
        return;
    }
    redraw_all();
}

/* The rain begins afresh, with its gap over the runner. */
static void revive(void)
{
    FOR_EACH(Bomb, bomb, state.bombs)
        bomb->y = 0;
    state.gap_x = state.x;
    state.dart_wait = 0;
}

static void update(void)
{
    if (state.dying) {
        if (timer_expires(&state.dying))
            state.lives ? revive() : game_over();
        return;
    }
    redraw_none();
    if (ticks() % 16 == 0)
        redraw_rows(0, CLOUDS_HEIGHT);
    if (state.pop)
        redraw_rows(UMBRELLA_Y - POP_TICKS, 2 * POP_TICKS + 1);
    timer_expires(&state.pop);
    move_dude();
    work_umbrella();
    if (ticks() % 2 == 0) {
        move_bombs();
        update_coin();
    }
    FOR_EACH(Bomb, bomb, state.bombs)
        meet(bomb);
}

#endif
