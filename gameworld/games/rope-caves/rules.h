/* Walking, swinging and leaping, against the lamp. */
#ifndef GAMEWORLD_GAMES_ROPE_CAVES_RULES_H
#define GAMEWORLD_GAMES_ROPE_CAVES_RULES_H

#include "cave.h"

enum { LIVES = 3, MOST_LIVES = 4, TALL = 14, HERO_SCREEN_X = 40 };
enum { WALK = 58, STEER = 4, GRAVITY = 20, JUMP = 340, HOP = 230, BOUNCE = 520 };
/* A press just before a landing still counts, and so does one just after a ledge ends. */
enum { EAGER_TICKS = 5, GRACE_TICKS = 10 };
enum { PUMP = 5, TOP_SPIN = 560, SHORTEST_GRIP = 10, ROPE_LENGTH = 30, CATCH = 6 };
enum { SLAB_TICKS = 60, VINE_TICKS = 170, RUSH_TICKS = 110, LONGEST_CHAIN = 5 };
enum { FULL_LAMP = 100, SPARE_LAMP = 40, LAMP_BEAT = 32, DYING_TICKS = 50, CLEAR_TICKS = 90 };
enum { HOLD_POINTS = 10, GEM_POINTS = 50, KEY_POINTS = 100, CHEST_POINTS = 300 };
enum { LAMP_POINTS = 4, ESCAPE_POINTS = 8000 };

static OUT_OF_LINE Hold *last_held(void)
{
    return &state.holds[state.at];
}

static bool has_given_way(const Hold *hold)
{
    return hold->wear >= (hangs(hold) ? VINE_TICKS : SLAB_TICKS);
}

static uint8_t tilt(const Hold *rope)
{
    return (uint8_t)((uint16_t)rope->angle >> 8);
}

static OUT_OF_LINE void redraw_status(void)
{
    redraw_rows(0, 1);
}

static OUT_OF_LINE void award(uint8_t points)
{
    state.cheer_points = points;
    state.cheer = 32;
    score_add(points);
    redraw_status();
}

/* The camera rests while the hero swings. */
static void aim_camera(void)
{
    const Hold *held_now = last_held();
    const uint16_t along = state.along >> 6;
    const uint16_t focus = state.holding && hangs(held_now) ? 4 * held_now->place : along;
    const int16_t lag = (int16_t)(focus - HERO_SCREEN_X - state.camera);
    state.camera += (uint16_t)(lag >> 3);
    state.hero = (Spot){(uint8_t)(along - state.camera), pixel_of(state.height)};
    FOR_EACH(Hold, hold, state.holds) {
        const uint16_t x = (uint16_t)(4 * hold->place - state.camera);
        hold->x = hold->place && (uint16_t)(x + 32) < 200 ? (uint8_t)x : OFF_SCREEN;
    }
}

static void revive(void)
{
    FOR_EACH(Hold, hold, state.holds)
        hold->wear = 0;
    state.at = state.camp;
    const Hold *camp = last_held();
    state.along = WORD(0, camp->place - 2);
    state.camera = (uint16_t)(4 * camp->place - 8 - HERO_SCREEN_X);
    state.height = FINE(SHAPES[camp->kind].top - TALL);
    state.holding = true;
    state.steps_owed = state.facing = state.chain = state.rush = state.cheer = state.eager = 0;
    state.bat.x = (uint8_t)-24;
    if (state.lamp < SPARE_LAMP)
        state.lamp = SPARE_LAMP;
    aim_camera();
}

static void begin_cave(void)
{
    dig_cave();
    state.camp = state.furthest = 0;
    state.has_key = false;
    state.lamp = (uint8_t)(FULL_LAMP - state.cave);
    revive();
}

static void start(void)
{
    state.scene.kind = SCENE_NONE;
    state.lives = LIVES;
    state.cave = state.first_cave;
    begin_cave();
}

static void next_cave(void)
{
    if (state.cave == CAVES - 1) {
        score_add(ESCAPE_POINTS);
        game_won();
        return;
    }
    if (++state.cave > state.deepest) {
        state.deepest = state.cave;
        save_changed();
    }
    begin_cave();
}

static OUT_OF_LINE void die(void)
{
    if (state.scene.kind)
        return;
    state.lives--;
    scene_show(&state.scene, SCENE_DYING, DYING_TICKS, OUCH);
}

static void leave_cave(void)
{
    score_add(LAMP_POINTS * state.lamp);
    if (state.has_key) {
        score_add(CHEST_POINTS);
        nudge(&state.lives, 1, 0, MOST_LIVES);
    }
    scene_show(&state.scene, SCENE_CLEAR, CLEAR_TICKS, FANFARE);
}

/* New holds that are reached without dawdling make a chain. */
static OUT_OF_LINE void arrive(uint8_t index)
{
    state.at = index;
    state.holding = true;
    if (index > state.furthest) {
        state.furthest = index;
        nudge(&state.chain, 1, 0, LONGEST_CHAIN);
        state.rush = RUSH_TICKS;
        award(HOLD_POINTS * state.chain);
    }
    sound_play(GRAB);
}

static OUT_OF_LINE void take_off(int16_t lift)
{
    state.holding = false;
    state.fall = (int16_t)-lift;
    state.slipping = 24;
    state.eager = state.grace = 0;
    sound_play(LEAP);
}

/* A push either way builds the swing. `run` and `fall` hold the leap that fire would make. */
static void swing(Hold *rope, int8_t push)
{
    if (push)
        rope->spin = (int16_t)(rope->spin + (rope->spin < 0 ? -PUMP : PUMP));
    if (state.clock % 2)
        nudge(&state.grip, held(BUTTON_UP) ? -1 : 1, SHORTEST_GRIP, ROPE_LENGTH);
    const uint8_t angle = tilt(rope);
    state.along = (uint16_t)(WORD(0, rope->place) + times_sine(64 * state.grip, angle));
    state.height = FINE(ROOF_Y + scale(state.grip, cosine(angle)));
    const int16_t speed = (int16_t)(rope->spin - (rope->spin >> 2));
    state.run = (int8_t)(times_cosine(speed, angle) >> 2);
    state.fall = (int16_t)(-times_sine(speed, angle) - HOP);
    if (state.eager || has_given_way(rope))
        take_off((int16_t)(state.eager ? -state.fall : -state.fall - HOP));
}

static void walk(const Hold *ground, int8_t push)
{
    state.run = (int8_t)(WALK * push);
    state.along += (uint16_t)state.run;
    if (ground->kind <= CLIFF)
        state.camp = state.at;
    if (state.at == state.door && (int8_t)(state.hero.x - ground->x) > 3) {
        leave_cave();
    } else if (ground->kind == MUSHROOM) {
        take_off(BOUNCE);
        sound_play(BOING);
    } else if (state.eager) {
        take_off(JUMP);
    } else if (has_given_way(ground) ||
               distance(state.hero.x, ground->x) > SHAPES[ground->kind].half_width + 2) {
        state.holding = false;
        state.fall = 0;
        state.grace = GRACE_TICKS;
    }
}

static void try_to_hold(Hold *hold, uint8_t index)
{
    const uint8_t y = state.hero.y;
    if (hangs(hold)) {
        const uint8_t grip = (uint8_t)clamp(y - ROOF_Y, SHORTEST_GRIP, ROPE_LENGTH);
        if (y > ROOF_Y + ROPE_LENGTH + 8 || (state.slipping && index == state.at) ||
            distance(state.hero.x, hold->x + scale(grip, sine(tilt(hold)))) > CATCH)
            return;
        state.grip = grip;
        state.eager = 0; /* or an early press would drop the rope as it is caught */
        hold->spin = (int16_t)(6 * state.run);
        arrive(index);
        return;
    }
    ROM const struct Shape *shape = &SHAPES[hold->kind];
    const int8_t sunk = (int8_t)(y + TALL - shape->top);
    if (sunk < 0 || distance(state.hero.x, hold->x) > shape->half_width)
        return;
    if (sunk > 6) {
        state.run = 0;
    } else if (state.fall > 0) {
        state.height = FINE(y - sunk);
        arrive(index);
    }
}

/* The stick can brake a leap, but cannot speed it beyond a walk. The door's wall stops it. */
static void fly(int8_t push)
{
    if (state.eager && state.grace)
        take_off(JUMP);
    if (push > 0 ? state.run < WALK : state.run > -WALK)
        state.run += (int8_t)(STEER * push);
    if (state.along < WORD(0, state.holds[state.door].place + 2) || state.run < 0)
        state.along += (uint16_t)state.run;
    state.fall += GRAVITY;
    glide(&state.height, state.fall);
    if (pixel_of(state.height) < ROOF_Y)
        state.height = FINE(ROOF_Y);
    if (state.hero.y > ACID_Y - 9)
        die();
}

static OUT_OF_LINE bool touches(Spot spot, uint8_t reach)
{
    return distance(spot.x, state.hero.x) < reach &&
           distance(spot.y, state.hero.y + TALL / 2) < (uint8_t)(reach + 3);
}

static void sway(Hold *rope, bool ridden)
{
    int16_t spin = (int16_t)(rope->spin - (int8_t)tilt(rope));
    if (!ridden || (uint16_t)(spin + TOP_SPIN) > 2 * TOP_SPIN || held(UPRIGHT))
        spin = (int16_t)(spin - (spin >> 3));
    rope->spin = spin;
    rope->angle += spin;
}

static void meet(Hold *hold, uint8_t index)
{
    const bool ridden = state.holding && index == state.at;
    if (hangs(hold))
        sway(hold, ridden);
    if (!has_given_way(hold)) {
        if (ridden && (hold->kind == SLAB || hold->kind == VINE) && ++hold->wear % 32 == 8)
            sound_play(CRACK);
        if (!state.holding)
            try_to_hold(hold, index);
    }
    if (hold->foe && touches(foe_spot(hold), 6))
        die();
    if (hold->prize && touches(prize_spot(hold), 9)) {
        state.has_key |= hold->prize == KEY;
        award(hold->prize == KEY ? KEY_POINTS : GEM_POINTS);
        hold->prize = NO_PRIZE;
        sound_play(CHIME);
    }
}

/* In the dark a bat comes, from behind. */
static void burn_lamp(void)
{
    if (state.lamp) {
        if (state.clock % LAMP_BEAT)
            return;
        redraw_status();
        if (!--state.lamp)
            sound_play(SHRIEK);
        return;
    }
    if (state.clock % 4 == 0)
        state.bat.x++;
    state.bat.y = state.hero.y + TALL / 2;
    if (touches(state.bat, 7))
        die();
}

static void step(void)
{
    state.clock++;
    timer_expires(&state.slipping);
    timer_expires(&state.cheer);
    timer_expires(&state.eager);
    timer_expires(&state.grace);
    if (timer_expires(&state.rush))
        state.chain = 0;

    const int8_t push = stick_x(held(SIDEWAYS));
    if (push)
        state.facing = (uint8_t)push & FLIPPED;
    Hold *hold = last_held();
    if (!state.holding)
        fly(push);
    else if (hangs(hold))
        swing(hold, push);
    else
        walk(hold, push);
    aim_camera();
    hold = state.holds;
    for (uint8_t index = 0; index < MOST_HOLDS; index++, hold++) {
        if (hold->x != OFF_SCREEN)
            meet(hold, index);
    }
    burn_lamp();
}

/* The whole cave scrolls, so it is sent two steps at a time, or at once on a press. */
static void update(void)
{
    redraw_none();
    if (state.scene.kind) {
        scene_step(&state.scene, 4, state.lives, revive, next_cave);
        return;
    }
    state.steps_owed++;
    if (pressed(BUTTON_FIRE))
        state.eager = EAGER_TICKS;
    else if (state.steps_owed == 1)
        return;
    redraw_rows(ROOF_Y, SCREEN_HEIGHT - ROOF_Y);
    do
        step();
    while (--state.steps_owed && !state.scene.kind);
}

#endif
