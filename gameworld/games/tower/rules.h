/* The sliding row, and what is left of it when it stops. */
#ifndef TOWER_RULES_H
#define TOWER_RULES_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { COLUMNS = 16, STOREYS = 7, CELL = 8, GROUND_Y = 56 };
enum { LIVES = 3, MOST_LIVES = 4, BANANA_POINTS = 50, SUMMIT_POINTS = 3000, NO_BANANA = 0x80 };
enum { FLAWLESS_POINTS = 100, PERFECTS_TO_REGAIN = 3, IDLE_BOUNCES = 8, WARNING_BOUNCES = 6 };
/* A row cannot be dropped until it has moved this far, so a double tap does no harm. */
enum { ARMING_STEPS = 2 };
enum {
    PAUSE_TICKS = 14,
    PARTY_TICKS = 120,
    CHEER_TICKS = 80,
    FALL_TICKS = 40,
    STOREYS_IN_VIEW = 3
};
enum {
    SKY_HEIGHT = 32,
    CLOUD_TICKS = 16,
    HOVER = 2,
    CABLE = 3,
    HOIST = CABLE + CHOPPER_HEIGHT + 1,
    ROTOR_TICKS = 4
};

/* Wind hurries a row to the right and holds it back to the left; gusts change its pace at each
 * turn. */
enum { CALM, WIND, GUSTS };

typedef struct Tower {
    uint8_t width, step_ticks, weather;
} Tower;

static ROM const Tower TOWERS[] = {{6, 9, CALM},  {6, 7, CALM},  {6, 7, WIND}, {5, 6, CALM},
                                   {5, 7, GUSTS}, {5, 6, WIND},  {4, 6, CALM}, {4, 6, GUSTS},
                                   {5, 4, CALM},  {4, 5, WIND},  {3, 5, CALM}, {4, 4, GUSTS},
                                   {3, 5, WIND},  {3, 4, GUSTS}, {3, 3, CALM}, {2, 4, WIND}};

typedef struct Row {
    uint8_t left, width;
} Row;

static struct State {
    Row rows[1 + STOREYS]; /* from the foundation up */
    Row moving, debris;
    Tower tower;
    uint8_t height, level, lives, perfects, step_ticks, steps, bounces;
    uint8_t banana_storey, banana, debris_y, camera;
    int8_t heading;
    bool trimmed, was_perfect;
    Timer step, pause, falling, party;
} state;

static uint8_t storey_y(uint8_t storey)
{
    return (uint8_t)(GROUND_Y - storey * CELL);
}

static void set_pace(void)
{
    uint8_t delay = 2;
    if (state.tower.weather == WIND)
        delay = state.heading > 0 ? 0 : 3;
    else if (state.tower.weather == GUSTS)
        delay = random_below(4);
    state.step_ticks = (uint8_t)(state.tower.step_ticks + delay - 2);
}

/* It comes from either side, unless the tower is close to one. A banana hangs just beyond the roof,
 * so that taking it costs a block. */
static void send_row(void)
{
    const Row roof = state.rows[state.height];
    const uint8_t last = COLUMNS - roof.width;
    const bool from_right =
        roof.left <= ARMING_STEPS || (roof.left < last - ARMING_STEPS && random_below(2));
    state.moving = (Row){from_right ? last : 0, roof.width};
    state.heading = from_right ? -1 : 1;
    state.bounces = state.steps = state.step = 0;
    state.pause = PAUSE_TICKS;
    state.banana = NO_BANANA;
    if (state.height + 1 == state.banana_storey && roof.width > 1)
        state.banana = from_right ? roof.left + roof.width : roof.left - 1;
    set_pace();
    redraw_all();
}

static void begin_tower(void)
{
    state.tower = TOWERS[state.level++];
    state.banana_storey = state.level > 1 ? 2 + random_below(3) : 0;
    const uint8_t width = state.tower.width;
    state.rows[0] = (Row){(uint8_t)(COLUMNS - width) / 2, width};
    state.height = state.perfects = state.camera = 0;
    state.trimmed = state.was_perfect = false;
    send_row();
}

static void start(void)
{
    state = (struct State){.lives = LIVES};
    begin_tower();
}

static void drop(Row debris)
{
    state.debris = debris;
    state.debris_y = storey_y(state.height + 1);
    state.falling = FALL_TICKS;
    sound_play(CRUMBLE);
}

static void miss(void)
{
    drop(state.moving);
    state.lives--;
    state.trimmed = true;
    state.was_perfect = false;
    state.perfects = 0;
    state.moving.width = 0;
    redraw_all();
}

static bool has_missed(void)
{
    return !state.moving.width;
}

/* The regained block goes on the side nearer the middle. */
static void widen(Row *row)
{
    if (row->width == state.tower.width)
        return;
    if (row->left > COLUMNS - row->left - row->width)
        row->left--;
    row->width++;
    sound_play(REGAIN);
}

/* A life buys back a block, or a thin tower would take all the lives at once. */
static void try_again(void)
{
    widen(&state.rows[state.height]);
    send_row();
}

static void reward_perfect(Row *row)
{
    sound_note(NOTE_C7 + 2 * state.height, 6);
    if (++state.perfects < PERFECTS_TO_REGAIN)
        return;
    state.perfects = 0;
    widen(row);
}

static void stop_row(void)
{
    const Row below = state.rows[state.height];
    Row row = state.moving;
    const uint8_t overhang = distance(row.left, below.left);
    if (overhang >= row.width) {
        miss();
        return;
    }
    if ((uint8_t)(state.banana - row.left) < row.width) {
        nudge(&state.lives, 1, 0, MOST_LIVES);
        score_add(BANANA_POINTS);
        music_play(REGAIN);
    }
    if (overhang) {
        row.width -= overhang;
        drop((Row){row.left < below.left ? row.left : (uint8_t)(row.left + row.width), overhang});
        if (row.left < below.left)
            row.left = below.left;
        state.trimmed = true;
        state.perfects = 0;
    } else {
        reward_perfect(&row);
    }
    state.was_perfect = !overhang;
    state.rows[++state.height] = row;
    /* Double on the first pass. */
    score_add((uint8_t)((state.height + 1) << !state.bounces));
    if (state.height < STOREYS) {
        send_row();
        return;
    }
    state.party = PARTY_TICKS;
    music_play(state.trimmed ? TOPPED_OUT : FLAWLESS);
    if (!state.trimmed)
        score_add(FLAWLESS_POINTS);
}

/* On the screen. */
static uint8_t chopper_y(void)
{
    return (uint8_t)(storey_y(state.height + 1) - HOVER - HOIST + state.camera);
}

static void slide(void)
{
    Row *row = &state.moving;
    const bool at_edge = nudge(&row->left, state.heading, 0, COLUMNS - row->width);
    state.steps++;
    sound_note(state.bounces < WARNING_BOUNCES ? NOTE_C6 + state.height : NOTE_C7 + 7, 1);
    redraw_rows(chopper_y(), HOIST + CELL);
    if (!at_edge)
        return;
    state.heading = (int8_t)-state.heading;
    set_pace();
    redraw_rows(0, CELL);
    if (++state.bounces == IDLE_BOUNCES)
        miss();
}

static uint8_t debris_y(void)
{
    const uint8_t time = FALL_TICKS - state.falling;
    return (uint8_t)(state.debris_y + multiply(time, time) / 24);
}

static void animate(void)
{
    if (state.falling) {
        redraw_rows(debris_y() + state.camera, CELL + 4);
        if (timer_expires(&state.falling) && has_missed())
            state.lives ? try_again() : game_over();
    }
    if (ticks() % ROTOR_TICKS == 0)
        redraw_rows(chopper_y(), 1);
    if (ticks() % CLOUD_TICKS == 0)
        redraw_rows(0, SKY_HEIGHT + state.camera);
    if (state.camera < (state.height - STOREYS_IN_VIEW) * CELL) {
        state.camera++;
        redraw_all();
    }
}

static void celebrate(void)
{
    if (ticks() % 4 == 0 || state.party >= CHEER_TICKS)
        redraw_all();
    if (state.party == 1 && state.level == LENGTH_OF(TOWERS)) {
        score_add(SUMMIT_POINTS);
        game_won();
        redraw_all();
    } else if (timer_expires(&state.party)) {
        begin_tower();
    }
}

static void update(void)
{
    redraw_none();
    animate();
    if (state.party) {
        celebrate();
    } else if (state.pause) {
        timer_expires(&state.pause);
        redraw_rows(chopper_y(), 5 * CELL);
    } else if (has_missed()) {
        return;
    } else if (pressed(BUTTON_FIRE) && state.steps >= ARMING_STEPS) {
        stop_row();
        redraw_all();
    } else if (timer_every(&state.step, state.step_ticks)) {
        slide();
    }
}

#endif
