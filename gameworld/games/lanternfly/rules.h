/* The fly, its light, the lanterns and the wasps. Positions are centres, in pixels. */
#ifndef GAMEWORLD_GAMES_LANTERNFLY_RULES_H
#define GAMEWORLD_GAMES_LANTERNFLY_RULES_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { GARDEN_Y = 8, CELL = 8, LEFT_X = 4, RIGHT_X = 123, TOP_Y = 12, BOTTOM_Y = 59 };
enum { LIVES = 3, STING_REACH = 6, STUNG_TICKS = 50, LANTERN_POINTS = 10, LANTERN_CLEARANCE = 24 };
enum { WIDEST_LIGHT = 26, NARROWEST_LIGHT = 8, FADE_TICKS = 12, LIGHT_STEP_TICKS = 4 };
/* A wasp's pace is in 256ths of a pixel a tick. */
enum { FIRST_PACE = 32, PACE_PER_LANTERN = 3, TOP_PACE = 255, LOOK_TICKS = 16 };
enum { LONGEST_DAZZLE = 56, HARDEST_LANTERNS = 80, SECOND_WASP_LANTERNS = 40, GUARD_REACH = 32 };
enum { COVER_TICKS = 96, REED_REACH_X = 7, REED_REACH_Y = 10, FLARE_TICKS = 10 };
enum { GATHER_REACH = 6, WASP_TOP = 14, WASP_ROWS = 20, FLARE_REACH = 16 };

typedef struct Point {
    uint8_t x, y;
} Point;

typedef struct Wasp {
    Point at, goal;
    uint8_t facing;
} Wasp;

static ROM const Point REED_BEDS[] = {{24, 31}, {102, 35}};

static struct State {
    Point fly, lantern, light, flare_at;
    Wasp wasps[2];
    uint8_t wasp_count, lives, lanterns, pace, stride, cover, facing, radius, hidden;
    Timer fade, dazzle, stung, flare;
    uint8_t half_heights[WIDEST_LIGHT + 1]; /* of the light, by distance from its centre */
} state;

static bool within(const Point *a, const Point *b, uint8_t reach)
{
    return distance(a->x, b->x) < reach && distance(a->y, b->y) < reach;
}

static bool in_reeds(const Point *point)
{
    FOR_EACH(ROM const Point, bed, REED_BEDS) {
        if (distance(point->x, bed->x) <= REED_REACH_X &&
            distance(point->y, bed->y) <= REED_REACH_Y)
            return true;
    }
    return false;
}

static void set_light(uint8_t radius)
{
    state.radius = radius;
    int8_t slack = (int8_t)radius; /* radius * (radius + 1), less the squares of both sides */
    uint8_t height = radius;
    for (uint8_t across = 0; across <= radius; across++) {
        for (; slack < 0; height--)
            slack = (int8_t)(slack + 2 * height - 1);
        state.half_heights[across] = height;
        slack = (int8_t)(slack - 2 * across - 1);
    }
}

static void place_lantern(void)
{
    Point *lantern = &state.lantern;
    do {
        lantern->x = (uint8_t)(CELL + CELL / 2 + CELL * random_below(14));
        lantern->y = (uint8_t)(2 * CELL + CELL / 2 + CELL * random_below(5));
    } while (within(lantern, &state.fly, LANTERN_CLEARANCE) ||
             within(lantern, &state.wasps[0].at, 2 * CELL) || in_reeds(lantern));
}

/* The top or bottom corner on the side away from the fly. */
static Point far_corner(const Wasp *wasp)
{
    return (Point){state.fly.x < SCREEN_WIDTH / 2 ? RIGHT_X : LEFT_X,
                   wasp == state.wasps ? TOP_Y + 2 : BOTTOM_Y - 2};
}

static void send_home(Wasp *wasp)
{
    wasp->at = wasp->goal = far_corner(wasp);
}

static void renew_light(void)
{
    set_light(WIDEST_LIGHT);
    state.cover = COVER_TICKS;
    state.dazzle = LONGEST_DAZZLE - state.lanterns / 2;
    place_lantern();
    redraw_all();
}

static void begin_life(void)
{
    FOR_EACH(Wasp, wasp, state.wasps)
        send_home(wasp);
    renew_light();
}

static void start(void)
{
    state = (struct State){.lives = LIVES, .wasp_count = 1, .pace = FIRST_PACE};
    state.fly = state.light = (Point){SCREEN_WIDTH / 2 - CELL, 32};
    begin_life();
}

static void gather_lantern(void)
{
    score_add(LANTERN_POINTS + state.radius - NARROWEST_LIGHT);
    sound_play(CHIME);
    state.flare = FLARE_TICKS;
    state.flare_at = state.lantern;
    state.pace =
        state.pace < TOP_PACE - PACE_PER_LANTERN ? state.pace + PACE_PER_LANTERN : TOP_PACE;
    if (state.lanterns < HARDEST_LANTERNS && ++state.lanterns == SECOND_WASP_LANTERNS) {
        send_home(&state.wasps[state.wasp_count++]);
        sound_play(SWARM);
    }
    renew_light();
}

static void redraw_fly(void)
{
    redraw_rows(state.fly.y - FLY_HEIGHT / 2 - 1, FLY_HEIGHT + 2);
}

static void move_fly(void)
{
    const int8_t across = stick_x(held(BUTTON_STICK));
    if (across)
        state.facing = (uint8_t)across & FLIPPED;
    state.fly.x = (uint8_t)clamp(state.fly.x + across, LEFT_X, RIGHT_X);
    state.fly.y = (uint8_t)clamp(state.fly.y + stick_y(held(BUTTON_STICK)), TOP_Y, BOTTOM_Y);
    if (held(BUTTON_STICK) || !(ticks() % 4))
        redraw_fly();
}

static void use_cover(void)
{
    const uint8_t hidden = state.cover && in_reeds(&state.fly);
    if (hidden != state.hidden) {
        sound_play(state.cover ? RUSTLE : FOUND);
        redraw_all();
    }
    state.hidden = hidden;
    if (hidden && --state.cover % 4 == 3)
        redraw_rows(0, GARDEN_Y);
}

static void redraw_light(void)
{
    redraw_rows(state.light.y - state.radius, 2 * state.radius + 1);
}

/* The light covers most pages, so it follows the fly only every few ticks. */
static void move_light(void)
{
    if (ticks() % LIGHT_STEP_TICKS)
        return;
    if (!within(&state.light, &state.fly, 1)) {
        redraw_light();
        state.light = state.fly;
        redraw_light();
    }
    if (timer_every(&state.fade, FADE_TICKS / LIGHT_STEP_TICKS) && state.radius > NARROWEST_LIGHT) {
        redraw_light();
        redraw_rows(0, GARDEN_Y);
        set_light(state.radius - 1);
    }
}

/* A wasp makes for where it last saw the fly, so a swerve beats it. From afar, the
 * second heads it off halfway to the lantern. */
static void aim_wasp(Wasp *wasp)
{
    wasp->goal = state.fly;
    if (wasp != state.wasps && !within(&state.lantern, &state.fly, GUARD_REACH) &&
        !within(&wasp->at, &state.fly, GUARD_REACH))
        wasp->goal =
            (Point){state.fly.x / 2 + state.lantern.x / 2, state.fly.y / 2 + state.lantern.y / 2};
    if (state.hidden)
        wasp->goal = far_corner(wasp);
}

/* One axis at a time: even at full speed it loses ground to a fly that goes diagonally. */
static void step_wasp(Wasp *wasp)
{
    const uint8_t across = distance(wasp->goal.x, wasp->at.x);
    if (across > distance(wasp->goal.y, wasp->at.y)) {
        wasp->facing = (uint8_t)(wasp->goal.x - wasp->at.x) & FLIPPED;
        wasp->at.x = (uint8_t)(wasp->at.x + (wasp->facing ? -1 : 1));
    } else {
        wasp->at.y += (uint8_t)clamp(wasp->goal.y - wasp->at.y, -1, 1);
    }
}

static void sting(void)
{
    state.lives--;
    state.stung = STUNG_TICKS;
    state.pace -= (uint8_t)(state.pace - FIRST_PACE) / 4;
    sound_play(STING);
    redraw_all();
}

static void move_wasps(void)
{
    timer_expires(&state.dazzle);
    state.stride += state.pace;
    const bool steps = state.stride < state.pace && !state.dazzle;
    for (Wasp *wasp = state.wasps; wasp != state.wasps + state.wasp_count; wasp++) {
        if (!(ticks() % LOOK_TICKS))
            aim_wasp(wasp);
        if (steps)
            step_wasp(wasp);
        if (!(ticks() % 4) || (steps && state.hidden))
            redraw_rows(wasp->at.y - WASP_TOP, WASP_ROWS + 1);
        else if (steps)
            redraw_rows(wasp->at.y - WASP_HEIGHT / 2 - 1, WASP_HEIGHT + 2);
        if (state.hidden || state.stung)
            continue;
        if (within(&wasp->at, &state.fly, STING_REACH))
            sting();
        else if (!sound_is_playing() && steps && within(&wasp->at, &state.fly, WIDEST_LIGHT))
            sound_note(NOTE_C3 + (ticks() & 2), 1);
    }
}

static void update(void)
{
    if (state.stung) {
        if (timer_expires(&state.stung))
            state.lives ? begin_life() : game_over();
        return;
    }
    if (ticks() % 32)
        redraw_none();
    if (!(ticks() % 2) && state.flare) {
        state.flare -= 2;
        redraw_rows(state.flare_at.y - FLARE_REACH, 2 * FLARE_REACH + 1);
    }
    if (!(ticks() % 16))
        redraw_rows(state.lantern.y - CELL, 2 * CELL + 1);
    move_fly();
    use_cover();
    if (within(&state.fly, &state.lantern, GATHER_REACH))
        gather_lantern();
    move_light();
    move_wasps();
}

#endif
