/* Sewer's rules. A body's place is the middle of its feet, and the screen wraps sideways. */
#ifndef SEWER_RULES_H
#define SEWER_RULES_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum {
    TOP_Y = 17,
    TIER = 15,
    FLOOR_Y = TOP_Y + 3 * TIER,
    BODY = 8,
    SLAB = 3,
    PIPE_X = 8,
    MIDDLE = 64
};
enum { QUAKE_Y = 43, QUAKES = 3, BUMP_REACH = 9, TOUCH_REACH = 7 };
/* Speeds are in 64ths of a pixel a tick sideways, and 16ths vertically. */
enum { RUN = 64, PUSH = 4, FRICTION = 3, SLOWEST_PEST = 15, RAGE_SPEED = 8, COIN_SPEED = 32 };
enum { GRAVITY = 2, JUMP = -38, TOSS = -16, FROG_HOP = -16, FALL = 30 };
enum {
    LIVES = 3,
    MOST_PESTS = 4,
    TOP_LEVEL = 20,
    LAST_LEVEL = 98,
    LAST_EXTRA_LIFE = 18,
    CRAB_LEVEL = 1,
    FROG_LEVEL = 3
};
enum { BUMP_TICKS = 8, QUAKE_TICKS = 16, BANNER_TICKS = 80, CHAIN_TICKS = 150, LABEL_TICKS = 40 };
enum { LONGEST_ARRIVAL = 200, TURNING_CHANCE = 100 }; /* in 65,536, on each tick */
/* Stun is counted in fours of ticks. */
enum { LONGEST_STUN = 120, STIRRING = 16, FROG_REST_TICKS = 30 };
enum { FLIP_POINTS = 1, KICK_POINTS = 10, COIN_POINTS = 15, LEVEL_POINTS = 50, LONGEST_CHAIN = 3 };

enum { TURTLE, CRAB, FROG, COIN };
enum { ABSENT, WALKING, STUNNED, KICKED };

typedef struct Gap {
    uint8_t y, x, width;
} Gap;
static ROM const Gap GAPS[] = {
    {TOP_Y, 52, 24}, {TOP_Y + TIER, 14, 20}, {TOP_Y + TIER, 94, 20}, {TOP_Y + 2 * TIER, 42, 44}};

typedef struct Body {
    uint8_t x, y, fraction_x, fraction_y;
    int8_t speed_x, speed_y;
    bool grounded;
    uint8_t mode, kind, rage, wait;
} Body;

static struct State {
    Body hero, pests[MOST_PESTS + 1]; /* the last is the coin */
    uint8_t level, lives, to_kick, to_come, quakes, chain, facing;
    uint8_t bump_x, bump_y, label_x, label_y, label_points;
    bool waiting, skidding;
    Timer arrival, bump, quake, banner, chain_time, label;
    uint8_t first_level, furthest;
} state;

static OUT_OF_LINE uint8_t apart(uint8_t a, uint8_t b)
{
    return distance(a * 2, b * 2) / 2;
}

/* Whether a ledge's top row is here. Feet may overhang its end a little. */
static OUT_OF_LINE bool ledge_at(uint8_t x, uint8_t y)
{
    if (y != TOP_Y && y != TOP_Y + TIER && y != TOP_Y + 2 * TIER)
        return y == FLOOR_Y;
    FOR_EACH(ROM const Gap, gap, GAPS) {
        if (gap->y == y && (uint8_t)(x - gap->x - 2) < (uint8_t)(gap->width - 4))
            return false;
    }
    return true;
}

static OUT_OF_LINE void redraw_body(const Body *body)
{
    redraw_rows(body->y - BODY, BODY);
}

static uint8_t difficulty(void)
{
    return state.level < TOP_LEVEL ? state.level : TOP_LEVEL;
}

static OUT_OF_LINE void respawn(void)
{
    state.hero = (Body){0};
    state.hero.x = MIDDLE;
    state.hero.y = TOP_Y;
    state.hero.mode = WALKING;
    state.waiting = true;
}

static void begin_level(void)
{
    state.to_kick = state.to_come = (uint8_t)(8 + difficulty() * 8U / 5);
    state.quakes = QUAKES;
    state.banner = BANNER_TICKS;
    state.arrival = BANNER_TICKS;
}

static void start(void)
{
    const uint8_t level = state.first_level, furthest = state.furthest;
    state = (struct State){0};
    state.level = state.first_level = level;
    state.furthest = furthest;
    state.lives = LIVES;
    respawn();
    begin_level();
    state.banner = 0;
}

static OUT_OF_LINE void set_walking(Body *pest, bool leftwards)
{
    const int8_t speed = (int8_t)(pest->kind == COIN ? COIN_SPEED
                                                     : SLOWEST_PEST + difficulty() * 3 / 2 +
                                                           pest->rage * RAGE_SPEED);
    pest->speed_x = leftwards ? (int8_t)-speed : speed;
    pest->mode = WALKING;
}

/* From the top pipe that is farther from the hero, so that nothing kills as it appears. */
static OUT_OF_LINE void leave_pipe(Body *pest)
{
    bool right = random_below(2);
    if (state.hero.y <= TOP_Y)
        right = state.hero.x < MIDDLE;
    pest->x = right ? SCREEN_WIDTH - PIPE_X : PIPE_X;
    pest->y = TOP_Y;
    pest->speed_y = 0;
    set_walking(pest, right);
    redraw_all();
}

static void admit_pest(void)
{
    for (Body *pest = state.pests; pest != state.pests + MOST_PESTS; pest++) {
        if (pest->mode != ABSENT)
            continue;
        pest->kind = random_below(1 + (state.level >= CRAB_LEVEL) + (state.level >= FROG_LEVEL));
        pest->rage = 0;
        state.to_come--;
        leave_pipe(pest);
        sound_note(NOTE_C3, 3);
        return;
    }
}

static OUT_OF_LINE void award(const Body *body, uint8_t points)
{
    state.label_x = (uint8_t)clamp(body->x, 8, SCREEN_WIDTH - 8);
    state.label_y = body->y - BODY - 2;
    state.label_points = points;
    state.label = LABEL_TICKS;
    score_add(points);
    redraw_all();
}

static void take_coin(Body *coin)
{
    coin->mode = ABSENT;
    award(coin, COIN_POINTS);
    sound_play(CHINK);
}

static OUT_OF_LINE void jolt(Body *pest)
{
    if (!pest->grounded || pest->mode == ABSENT || pest->mode == KICKED)
        return;
    if (pest->kind == COIN) {
        take_coin(pest);
        return;
    }
    pest->speed_y = TOSS;
    sound_play(FLIP);
    if (pest->mode == STUNNED || (pest->kind == CRAB && !pest->rage++)) {
        set_walking(pest, pest->speed_x < 0);
        return;
    }
    if (pest->kind == CRAB)
        pest->rage = 1;
    pest->mode = STUNNED;
    pest->wait = (uint8_t)(LONGEST_STUN - difficulty() * 9 / 2);
    score_add(FLIP_POINTS);
    redraw_all();
}

/* Whether the hero's head, about to rise a row, strikes something. */
static bool head_butts(const Body *hero)
{
    const uint8_t above = hero->y - BODY - SLAB;
    const bool quake =
        state.quakes && above == QUAKE_Y + QUAKE_BLOCK_HEIGHT - SLAB && apart(hero->x, MIDDLE) < 6;
    if (quake) {
        state.quakes--;
        state.quake = QUAKE_TICKS;
    } else if (ledge_at(hero->x, above)) {
        state.bump = BUMP_TICKS;
        state.bump_x = hero->x;
        state.bump_y = above;
    } else {
        return false;
    }
    sound_play(THUD);
    FOR_EACH(Body, pest, state.pests) {
        if (quake || (pest->y == above && apart(pest->x, hero->x) <= BUMP_REACH))
            jolt(pest);
    }
    if (quake)
        sound_play(RUMBLE);
    redraw_all();
    return true;
}

static OUT_OF_LINE void move(Body *body)
{
    const uint8_t old_x = body->x, old_y = body->y;
    if (body->mode != STUNNED && (body->kind != FROG || !body->grounded)) {
        /* Two whole pixels are added, and taken off again, to keep the sum positive. */
        const uint8_t travel = (uint8_t)(body->fraction_x + body->speed_x + 128);
        body->x = (uint8_t)(old_x + travel / 64 - 2) % SCREEN_WIDTH;
        body->fraction_x = travel % 64;
    }
    int8_t speed = body->speed_y;
    if (speed < FALL)
        speed += GRAVITY;
    int8_t travel = (int8_t)(body->fraction_y + speed);
    for (; travel < 0; travel += 16) {
        if (speed && body == &state.hero && body->mode == WALKING && head_butts(body))
            speed = 0;
        if (speed)
            body->y--;
    }
    body->grounded = false;
    for (; speed >= 0; travel -= 16, body->y++) {
        if (body->mode != KICKED && ledge_at(body->x, body->y)) {
            speed = travel = 0;
            body->grounded = true;
        }
        if (travel < 16)
            break;
    }
    body->fraction_y = (uint8_t)travel;
    body->speed_y = speed;
    if (body->x != old_x || body->y != old_y) {
        redraw_rows(old_y - BODY, BODY);
        redraw_body(body);
    }
    if (body->y > SCREEN_HEIGHT + BODY && body->y < 2 * SCREEN_HEIGHT)
        body->mode = ABSENT;
}

static void run(Body *hero)
{
    const int8_t heading = stick_x(held(BUTTON_STICK));
    int8_t speed = hero->speed_x;
    if (heading) {
        state.facing = (uint8_t)heading & FLIPPED;
        speed = clamp(speed + heading * (speed ? PUSH : 4 * PUSH), -RUN, RUN - 1);
    } else if (hero->grounded) {
        speed = (int8_t)(speed - clamp(speed, -FRICTION, FRICTION));
    }
    hero->speed_x = speed;
    state.skidding = speed && (!heading || (heading ^ speed) < 0);
    if (pressed(BUTTON_FIRE) && (hero->grounded || state.waiting)) {
        hero->speed_y = hero->y == TOP_Y ? JUMP + 6 : JUMP;
        sound_play(HOP);
    }
}

static void play_hero(Body *hero)
{
    if (hero->mode == ABSENT) {
        if (state.lives)
            respawn();
        else
            game_over();
        redraw_all();
        return;
    }
    if (hero->speed_x || held(BUTTON_STICK | BUTTON_FIRE) || !(hero->grounded || state.waiting))
        redraw_body(hero);
    if (hero->mode == WALKING)
        run(hero);
    if (state.waiting) {
        if (!held(BUTTON_LEFT | BUTTON_RIGHT) && !pressed(BUTTON_FIRE))
            return;
        state.waiting = false;
        redraw_all();
    }
    move(hero);
}

static void kick(Body *pest)
{
    pest->mode = KICKED;
    pest->speed_x = state.facing ? -RUN : RUN - 1;
    pest->speed_y = TOSS;
    if (!state.chain_time)
        state.chain = 0;
    else if (state.chain < LONGEST_CHAIN)
        state.chain++;
    state.chain_time = CHAIN_TICKS;
    award(pest, (uint8_t)(KICK_POINTS << state.chain));
    sound_note(NOTE_C6 + 4 * state.chain, 6);
    Body *coin = &state.pests[MOST_PESTS];
    if (coin->mode == ABSENT) {
        coin->kind = COIN;
        leave_pipe(coin);
    }
    if (--state.to_kick)
        return;
    score_add(LEVEL_POINTS);
    sound_play(CLEARED);
    if (state.level < LAST_LEVEL)
        state.level++;
    if (state.level % 3U == 2 && state.level < LAST_EXTRA_LIFE)
        state.lives++;
    if (difficulty() > state.furthest) {
        state.furthest = state.level;
        save_changed();
    }
    begin_level();
}

static void meet_hero(Body *pest)
{
    Body *hero = &state.hero;
    if (state.waiting || hero->mode != WALKING || apart(pest->x, hero->x) >= TOUCH_REACH ||
        distance(pest->y, hero->y) >= TOUCH_REACH)
        return;
    if (pest->kind == COIN) {
        take_coin(pest);
    } else if (pest->mode == STUNNED) {
        kick(pest);
    } else {
        hero->mode = KICKED;
        hero->speed_x = 0;
        hero->speed_y = JUMP + 8;
        state.lives--;
        state.quake = QUAKE_TICKS;
        sound_play(OUCH);
        redraw_all();
    }
}

static void wander(Body *pest)
{
    if (!pest->grounded)
        return;
    if (pest->y == FLOOR_Y && apart(pest->x, 0) < PIPE_X - 2) {
        leave_pipe(pest);
        if (pest->kind == COIN)
            pest->mode = ABSENT;
    } else if (pest->kind == FROG) {
        if (++pest->wait >= FROG_REST_TICKS) {
            pest->wait = 0;
            pest->speed_y = FROG_HOP;
        }
    } else if (random_word() < TURNING_CHANCE) {
        pest->speed_x = (int8_t)-pest->speed_x;
        redraw_body(pest);
    }
}

static void play_pest(Body *pest)
{
    if (pest->mode == WALKING) {
        wander(pest);
    } else if (ticks() % 4 == 0) {
        redraw_body(pest);
        if (pest->mode == STUNNED && !--pest->wait) {
            pest->rage = 1;
            set_walking(pest, pest->speed_x < 0);
        }
    }
    const bool was_grounded = pest->grounded;
    move(pest);
    if (pest->grounded != was_grounded)
        redraw_body(pest);
    if (pest->mode == WALKING || pest->mode == STUNNED)
        meet_hero(pest);
}

static void update(void)
{
    if (!state.quake)
        redraw_none();
    timer_expires(&state.quake);
    timer_expires(&state.chain_time);
    if (timer_expires(&state.bump) | timer_expires(&state.banner) | timer_expires(&state.label))
        redraw_all();
    if (timer_expires(&state.arrival)) {
        state.arrival = (uint8_t)(LONGEST_ARRIVAL - 6 * difficulty());
        if (state.to_come)
            admit_pest();
    }
    play_hero(&state.hero);
    FOR_EACH(Body, pest, state.pests) {
        if (pest->mode != ABSENT)
            play_pest(pest);
    }
}

#endif
