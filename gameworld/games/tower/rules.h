/* The sliding row, and what is left of it when it stops. */
#ifndef TOWER_RULES_H
#define TOWER_RULES_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { COLUMNS = 16, STOREYS = 7, CELL = 8, GROUND_Y = 56 };
enum { WIDEST = 6, NARROWEST = 2, LAST_WIDE_LEVEL = 6, FASTEST_LEVEL = 9, SLOWEST_STEP_TICKS = 15 };
enum { FLAWLESS_POINTS = 100, PERFECTS_TO_REGAIN = 3, IDLE_BOUNCES = 40, WARNING_BOUNCES = 34 };
enum { PAUSE_TICKS = 14, PARTY_TICKS = 140, FALL_TICKS = 40, ROOF_VIEW = 24 };
enum {
    SKY_HEIGHT = 32,
    CLOUD_TICKS = 16,
    CABLE = 3,
    HOIST = CABLE + CHOPPER_HEIGHT + 1,
    ROTOR_TICKS = 4
};

typedef struct Row {
    uint8_t left, width;
} Row;

static struct State {
    Row rows[1 + STOREYS]; /* from the foundation up */
    Row moving, debris;
    uint8_t height, level, perfects, bounces, debris_y, climber_y, camera;
    int8_t heading;
    bool trimmed;
    Timer step, pause, falling, party;
} state;

static uint8_t storey_y(uint8_t storey)
{
    return (uint8_t)(GROUND_Y - storey * CELL);
}

static uint8_t full_width(void)
{
    uint8_t width = WIDEST;
    for (uint8_t level = LAST_WIDE_LEVEL; level < state.level && width > NARROWEST; level += 3)
        width--;
    return width;
}

static uint8_t step_ticks(void)
{
    const uint8_t rises = (state.level < FASTEST_LEVEL ? state.level : FASTEST_LEVEL) - 1;
    return (uint8_t)(SLOWEST_STEP_TICKS - rises - rises / 4);
}

static void send_row(void)
{
    const uint8_t width = state.rows[state.height].width;
    const bool from_right = random_below(2);
    state.moving = (Row){from_right ? COLUMNS - width : 0, width};
    state.heading = from_right ? -1 : 1;
    state.bounces = state.step = 0;
}

static void begin_tower(void)
{
    if (state.level < UINT8_MAX)
        state.level++;
    const uint8_t width = full_width();
    state.rows[0] = (Row){(uint8_t)(COLUMNS - width) / 2, width};
    state.height = state.perfects = state.camera = 0;
    state.climber_y = GROUND_Y;
    state.trimmed = false;
    state.pause = PAUSE_TICKS;
    send_row();
}

static void start(void)
{
    state = (struct State){0};
    begin_tower();
}

static void drop(Row debris)
{
    state.debris = debris;
    state.debris_y = storey_y(state.height + 1);
    state.falling = FALL_TICKS;
    sound_play(CRUMBLE);
}

static void lose(void)
{
    drop(state.moving);
    state.moving.width = 0;
    redraw_all();
}

static bool has_lost(void)
{
    return !state.moving.width;
}

/* The regained block goes on the side nearer the middle. */
static void reward_perfect(Row *row)
{
    sound_note(NOTE_C5 + 2 * state.height + 5, 6);
    if (row->width == full_width() || ++state.perfects < PERFECTS_TO_REGAIN)
        return;
    state.perfects = 0;
    if (row->left > COLUMNS - row->left - row->width)
        row->left--;
    row->width++;
    sound_play(REGAIN);
}

static void stop_row(void)
{
    const Row below = state.rows[state.height];
    Row row = state.moving;
    const uint8_t overhang = distance(row.left, below.left);
    if (overhang >= row.width) {
        lose();
        return;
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
    state.rows[++state.height] = row;
    score_add(state.height + 1U);
    state.pause = PAUSE_TICKS;
    if (state.height < STOREYS) {
        send_row();
        return;
    }
    state.party = PARTY_TICKS;
    music_play(state.trimmed ? TOPPED_OUT : FLAWLESS);
    if (!state.trimmed)
        score_add(FLAWLESS_POINTS);
}

static void slide(void)
{
    Row *row = &state.moving;
    row->left = (uint8_t)(row->left + state.heading);
    sound_note(state.bounces < WARNING_BOUNCES ? NOTE_C3 + 2 * state.height : NOTE_C6, 1);
    redraw_rows(storey_y(state.height + 1) - HOIST, HOIST + CELL);
    if (row->left && row->left + row->width != COLUMNS)
        return;
    state.heading = (int8_t)-state.heading;
    if (++state.bounces == IDLE_BOUNCES)
        lose();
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
        if (timer_expires(&state.falling) && has_lost())
            game_over();
    }
    if (state.climber_y > storey_y(state.height) && ticks() % 2) {
        state.climber_y--;
        redraw_rows(state.climber_y - 1, CLIMBER_HEIGHT + 1);
    }
    if (ticks() % ROTOR_TICKS == 0)
        redraw_rows(storey_y(state.height + 1) - HOIST, 1);
    if (ticks() % CLOUD_TICKS == 0)
        redraw_rows(0, SKY_HEIGHT);
}

static void update(void)
{
    redraw_none();
    animate();
    if (state.party) {
        if (state.camera < ROOF_VIEW || ticks() % 4 == 0)
            redraw_all();
        if (state.camera < ROOF_VIEW)
            state.camera++;
        if (timer_expires(&state.party)) {
            begin_tower();
            redraw_all();
        }
    } else if (state.pause) {
        timer_expires(&state.pause);
        redraw_rows(storey_y(state.height + 1) - CELL, 4 * CELL);
    } else if (has_lost()) {
        return;
    } else if (pressed(BUTTON_FIRE | BUTTON_UP | BUTTON_DOWN)) {
        stop_row();
        redraw_all();
    } else if (timer_every(&state.step, step_ticks())) {
        slide();
    }
}

#endif
