/* The sliding row, what is left of it when it stops, and the apes that climb after it. */
#ifndef TOWER_RULES_H
#define TOWER_RULES_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { COLUMNS = 16, STOREYS = 12, BASE_STOREYS = 5, CELL = 8, ROOF_Y = 31 };
enum { LIVES = 3, MOST_LIVES = 4, BANANA_STOREY = 6, NO_BANANA = 0x80 };
enum { ROW_POINTS = 2, PERFECT_POINTS = 5, BANANA_POINTS = 50, TOWER_POINTS = 50 };
enum { SUMMIT_POINTS = 3000, PERFECTS_TO_REGAIN = 3 };
/* A row cannot be dropped until it has moved this far, so a double tap does no harm. */
enum { ARMING_STEPS = 2 };
enum { PAUSE_TICKS = 16, PARTY_TICKS = 110, FALL_TICKS = 24, MISHAP_TICKS = 60, DAZED_TICKS = 60 };
enum { HOVER = 2, CABLE = 2, HOIST = CABLE + CHOPPER_HEIGHT + 1, ROTOR_TICKS = 4 };
enum { ROW_Y = ROOF_Y - CELL - HOVER, CHOPPER_Y = ROW_Y - HOIST + 1, PRAISE_Y = 9 };
/* An ape's climb is in pixels. Each new storey sets him back a little. */
enum { APE_START_Y = 48, APE_GOAL = 24, APE_NEAR = 16, SETBACK = 2 };
enum { APE_POINTED_AT = APE_GOAL / 3, REELING_TICKS = 24, STAR_RISE = 4 };
enum { LEFT, RIGHT, SIDES };

/* Wind hurries a row to the right and holds it back to the left; gusts change its pace at each
 * turn. A helmet stops one block, and twins climb both sides. */
enum { WIND = 1, GUSTS = 2, HELMETS = 4, TWINS = 8 };

typedef struct Tower {
    uint8_t width, step_ticks, climb_ticks, twists;
} Tower;

static ROM const Tower TOWERS[] = {{6, 9, 16, 0},
                                   {6, 8, 11, 0},
                                   {6, 7, 11, WIND},
                                   {6, 7, 11, HELMETS},
                                   {5, 7, 10, GUSTS},
                                   {6, 6, 11, TWINS},
                                   {4, 5, 7, 0},
                                   {5, 5, 8, WIND | HELMETS},
                                   {5, 4, 7, GUSTS | TWINS},
                                   {4, 4, 5, HELMETS},
                                   {3, 3, 5, GUSTS},
                                   {4, 3, 6, GUSTS | TWINS | HELMETS}};

typedef struct Row {
    uint8_t left, width;
} Row;

typedef struct Ape {
    bool is_there, has_helmet;
    uint8_t climb;
    Timer dazed;
} Ape;

static struct State {
    Row rows[BASE_STOREYS]; /* from the roof down */
    Row moving, debris;
    Tower tower;
    Ape apes[SIDES];
    uint8_t height, level, lives, perfects, step_ticks, steps, banana, prize;
    bool knows_how; /* an ape has been felled, so the words of advice can go */
    int8_t heading;
    Timer step, climb, pause, falling, mishap, party;
    uint8_t rise; /* how far the camera has still to follow a new storey */
} state;

static Row *const roof = state.rows;

static void set_pace(void)
{
    uint8_t delay = 1;
    if (state.tower.twists & WIND)
        delay = state.heading > 0 ? 0 : 3;
    else if (state.tower.twists & GUSTS)
        delay = random_below(3);
    state.step_ticks = (uint8_t)(state.tower.step_ticks + delay - 1);
}

/* It comes from either side, unless the tower is close to one. A banana hangs just beyond the roof
 * and away from the ape, so that taking it costs a block. */
static void send_row(void)
{
    const uint8_t last = COLUMNS - roof->width;
    const bool from_right =
        roof->left <= ARMING_STEPS || (roof->left < last - ARMING_STEPS && random_below(2));
    state.moving = (Row){from_right ? last : 0, roof->width};
    state.heading = from_right ? -1 : 1;
    state.steps = state.step = 0;
    state.pause = PAUSE_TICKS;
    state.banana = NO_BANANA;
    if (state.height == BANANA_STOREY && state.level % 3 == 0 && roof->width > 1)
        state.banana = state.apes[LEFT].is_there ? roof->left + roof->width : roof->left - 1;
    set_pace();
}

OUT_OF_LINE static void send_ape(Ape *ape)
{
    *ape = (Ape){.is_there = true, .has_helmet = state.tower.twists & HELMETS};
}

/* A twin keeps to his side. An ape alone may come back on either. */
static void replace_ape(Ape *ape)
{
    send_ape(state.tower.twists & TWINS ? ape : &state.apes[random_below(SIDES)]);
}

static void begin_tower(void)
{
    state.tower = TOWERS[state.level++];
    const uint8_t width = state.tower.width;
    FOR_EACH(Row, row, state.rows)
        *row = (Row){(uint8_t)(COLUMNS - width) / 2, width};
    state.height = state.perfects = 0;
    replace_ape(&state.apes[RIGHT]);
    if (state.tower.twists & TWINS) {
        send_ape(&state.apes[LEFT]);
        state.apes[LEFT].climb = APE_GOAL / 3;
    }
    send_row();
}

static void start(void)
{
    state = (struct State){.lives = LIVES};
    begin_tower();
}

/* The nearer the roof he was, the more it pays. */
static void hit_ape(Ape *ape, uint8_t blocks)
{
    if (!ape->is_there || ape->dazed)
        return;
    sound_play(BONK);
    blocks -= ape->has_helmet;
    ape->has_helmet = false;
    if (!blocks) {
        ape->climb /= 2;
        return;
    }
    ape->dazed = DAZED_TICKS;
    state.knows_how = true;
    state.prize = (uint8_t)(2 * ape->climb + 10);
    score_add(state.prize);
}

static void drop(Row debris)
{
    state.debris = debris;
    state.falling = FALL_TICKS;
    state.perfects = 0;
    sound_play(CRUMBLE);
}

static void lose_life(void)
{
    drop(state.moving);
    state.lives--;
    state.mishap = MISHAP_TICKS;
    sound_play(ROAR);
    redraw_all();
}

/* The regained block goes on the side nearer the middle. */
static void widen(void)
{
    if (roof->width == state.tower.width)
        return;
    if (roof->left > COLUMNS - roof->left - roof->width)
        roof->left--;
    roof->width++;
    sound_play(REGAIN);
}

/* A life buys back a block and a fresh start, or one slip would take all the lives at once. */
static void try_again(void)
{
    FOR_EACH(Ape, ape, state.apes)
        ape->climb = 0;
    widen();
    send_row();
}

static void stop_row(void)
{
    Row row = state.moving;
    const uint8_t overhang = distance(row.left, roof->left);
    if (overhang >= row.width) {
        lose_life();
        return;
    }
    if ((uint8_t)(state.banana - row.left) < row.width) {
        nudge(&state.lives, 1, 0, MOST_LIVES);
        score_add(BANANA_POINTS);
        music_play(REGAIN);
    }
    for (Row *below = &state.rows[BASE_STOREYS - 1]; below != roof; below--)
        *below = below[-1];
    roof->width -= overhang;
    if (!overhang) {
        sound_note(NOTE_C7 + state.height, 6);
        if (++state.perfects % PERFECTS_TO_REGAIN == 0)
            widen();
    } else if (row.left < roof->left) {
        drop((Row){row.left, overhang});
        hit_ape(&state.apes[LEFT], overhang);
    } else {
        roof->left = row.left;
        drop((Row){(uint8_t)(row.left + roof->width), overhang});
        hit_ape(&state.apes[RIGHT], overhang);
    }
    score_add(overhang ? ROW_POINTS : PERFECT_POINTS);
    FOR_EACH(Ape, ape, state.apes)
        nudge(&ape->climb, -SETBACK, 0, APE_GOAL);
    state.rise = CELL;
    if (++state.height < STOREYS) {
        send_row();
        return;
    }
    state.party = PARTY_TICKS;
    state.apes[LEFT].dazed = state.apes[RIGHT].dazed = DAZED_TICKS;
    state.prize = 0;
    score_add(TOWER_POINTS);
    music_play(TOPPED_OUT);
}

static void slide(void)
{
    Row *row = &state.moving;
    nudge(&state.steps, 1, 0, ARMING_STEPS);
    if (!sound_is_playing())
        sound_note(NOTE_C6 + state.height, 1);
    redraw_rows(CHOPPER_Y, HOIST + CELL);
    if (nudge(&row->left, state.heading, 0, COLUMNS - row->width)) {
        state.heading = (int8_t)-state.heading;
        set_pace();
    }
}

static void redraw_ape(const Ape *ape)
{
    const uint8_t top = APE_START_Y - STAR_RISE - ape->climb;
    redraw_rows(top, SCREEN_HEIGHT - top);
}

static void move_apes(void)
{
    const bool climbs = timer_every(&state.climb, state.tower.climb_ticks);
    FOR_EACH(Ape, ape, state.apes) {
        if (!ape->is_there)
            continue;
        if (ape->dazed) {
            if (ape->dazed % (ape->dazed > REELING_TICKS ? 4 : 2) == 1)
                redraw_ape(ape);
            if (--ape->dazed)
                continue;
            redraw_all();
            ape->is_there = false;
            if (!state.party)
                replace_ape(ape);
        } else if (climbs && !state.mishap) {
            if (++ape->climb >= APE_GOAL)
                lose_life();
            else if (ape->climb >= APE_NEAR)
                sound_note(NOTE_C7 + ape->climb - APE_NEAR, 2);
            redraw_ape(ape);
            if (ape->climb == APE_POINTED_AT)
                redraw_all();
        }
    }
}

static void end_party(void)
{
    if (state.level < LENGTH_OF(TOWERS)) {
        begin_tower();
        return;
    }
    score_add(SUMMIT_POINTS);
    game_won();
}

static uint8_t debris_y(void)
{
    const uint8_t time = FALL_TICKS - state.falling;
    return (uint8_t)(ROW_Y + time + multiply(time, time) / 16);
}

static void redraw_debris(void)
{
    if (state.falling)
        redraw_rows(debris_y(), CELL + 2); /* the picture may be shaking */
}

static void update(void)
{
    redraw_none();
    redraw_debris();
    timer_expires(&state.falling);
    redraw_debris();
    if (state.rise)
        redraw_rows(CELL, SCREEN_HEIGHT - CELL);
    timer_expires(&state.rise);
    if (ticks() % ROTOR_TICKS == 0)
        redraw_rows(CHOPPER_Y, 1);
    if (state.mishap >= MISHAP_TICKS / 2 && state.mishap % 2 == 0)
        redraw_all();
    if (state.party % 2)
        redraw_rows(CELL, ROOF_Y);
    move_apes();
    if (state.party) {
        if (--state.party)
            return;
        end_party();
    } else if (state.mishap) {
        if (--state.mishap)
            return;
        state.lives ? try_again() : game_over();
    } else if (state.pause) {
        if (!--state.pause)
            redraw_rows(PRAISE_Y, TEXT_HEIGHT);
        return;
    } else if (pressed(BUTTON_FIRE) && state.steps == ARMING_STEPS) {
        stop_row();
    } else {
        if (timer_every(&state.step, state.step_ticks))
            slide();
        return;
    }
    redraw_all();
}

#endif
