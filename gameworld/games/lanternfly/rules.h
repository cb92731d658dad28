/* The fly, its light, the lanterns and all that hunts it. Positions are centres, in pixels. */
#ifndef GAMEWORLD_GAMES_LANTERNFLY_RULES_H
#define GAMEWORLD_GAMES_LANTERNFLY_RULES_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { GARDEN_Y = 8, CELL = 8, LEFT_X = 4, RIGHT_X = 123, TOP_Y = 12, BOTTOM_Y = 59 };
enum {
    LIVES = 3,
    MOST_LIVES = 4,
    NIGHTS = 8,
    NIGHT_LANTERNS = 15,
    STUNG_TICKS = 50,
    CLEAR_TICKS = 110
};
enum {
    LANTERN_POINTS = 10,
    SNARE_POINTS = 15,
    HEART_POINTS = 50,
    DAWN_POINTS = 1000,
    LIFE_POINTS = 200
};
/* Light is counted as the radius that it reaches. */
enum { WIDEST_LIGHT = 26, LOW_LIGHT = 13, NO_LIGHT = 8, LANTERN_LIGHT = 5, FLASH_COST = 6 };
/* All but the fly moves on beats, of two ticks each. */
enum { FADE_BEATS = 15, FLASH_BEATS = 22, DAZZLE_BEATS = 45, FLARE_BEATS = 5, LOOK_TICKS = 16 };
enum { STUCK_BEATS = 24, SNARED_BEATS = 90, BAT_REST_BEATS = 150, BAT_WARNING_BEATS = 28 };
/* A wasp's pace is in 256ths of a pixel a tick. */
enum { FIRST_PACE = 72, PACE_PER_NIGHT = 16, PACE_PER_LANTERN = 1, BAT_SPEED = 4 };
/* Nights count from 0. */
enum { BAT_NIGHT = 2, SECOND_WASP_NIGHT = 4, MOST_WEBS = 5 };
enum { LANTERN_X = 12, WEB_X = LANTERN_X + CELL, LAST_X = 108, FIRST_Y = 20 };
/* Keeps the whole fly on the screen. */
enum { WING_ROOM = FLY_WIDTH / 2 - LEFT_X };
enum { COLUMNS = 7, ROWS = 5, PLACING_TRIES = 4 };
enum { TOUCH = 6, GATHER_REACH = 7, GUARD_REACH = 32, CLEARANCE = 28, REED_REACH = 9 };

typedef struct Point {
    uint8_t x, y;
} Point;

typedef struct Wasp {
    Point at, goal;
    uint8_t facing, stride;
    Timer dazed;
} Wasp;

static ROM const Point REED_BEDS[] = {{24, 31}, {102, 35}};

static struct State {
    Point fly, lantern, light, flare_at, bat;
    Point heart;           /* x is 0 once it is found */
    Point webs[MOST_WEBS]; /* x is 0 in a torn one */
    Wasp wasps[2];
    Scene scene;
    uint8_t lives, night, lanterns, radius;
    int8_t bat_speed;
    bool hidden;
    Timer fade, flash, flare, stuck, bat_rest;
    uint8_t half_heights[WIDEST_LIGHT + 1]; /* of the light, by distance from its centre */
} state;

static bool is_awake(const Wasp *wasp)
{
    return wasp == state.wasps || state.night >= SECOND_WASP_NIGHT;
}

static bool within(Point a, Point b, uint8_t reach)
{
    return distance(a.x, b.x) < reach && distance(a.y, b.y) < reach;
}

static bool near_fly(Point point, uint8_t reach)
{
    return within(point, state.fly, reach);
}

static bool near_reeds(Point point, uint8_t reach)
{
    return within(point, REED_BEDS[point.x >= SCREEN_WIDTH / 2], reach);
}

static Point *web_near(Point point, uint8_t reach)
{
    FOR_EACH(Point, web, state.webs) {
        if (web->x && within(*web, point, reach))
            return web;
    }
    return 0;
}

static void change_light(Arg8 change)
{
    nudge(&state.radius, change, NO_LIGHT, WIDEST_LIGHT);
    const uint8_t radius = state.radius;
    int8_t slack = (int8_t)radius; /* radius * (radius + 1), less the squares of both sides */
    uint8_t height = radius;
    for (uint8_t across = 0; across <= radius; across++) {
        for (; slack < 0; height--)
            slack = (int8_t)(slack + 2 * height - 1);
        state.half_heights[across] = height;
        slack = (int8_t)(slack - 2 * across - 1);
    }
    redraw_all();
}

/* Away from the fly and the reeds and, if a few tries can find such a place, from the webs and the
 * lantern. Webs lie between the lanterns' columns, so none ever covers one. It strides through the
 * places from a random one, since more random numbers could take longer than a tick. */
static Point free_place(uint8_t first_x)
{
    uint8_t column = random_below(COLUMNS), row = random_below(ROWS);
    for (uint8_t tries = PLACING_TRIES;;) {
        if ((column += 3) >= COLUMNS)
            column -= COLUMNS;
        if (++row == ROWS)
            row = 0;
        const Point place = {(uint8_t)(first_x + 2 * CELL * column),
                             (uint8_t)(FIRST_Y + CELL * row)};
        if (place.x > LAST_X || near_fly(place, CLEARANCE) || near_reeds(place, 13))
            continue;
        if (!tries-- || !(web_near(place, 12) || within(place, state.lantern, 12)))
            return place;
    }
}

/* Each night has one more web, and one that is torn is spun again elsewhere. */
static void place_lantern(void)
{
    for (uint8_t web = 0; web < MOST_WEBS && web <= state.night; web++) {
        if (!state.webs[web].x) {
            state.webs[web] = free_place(WEB_X);
            break;
        }
    }
    state.lantern = free_place(LANTERN_X);
}

/* The top or bottom corner on the side away from the fly. */
static Point far_corner(const Wasp *wasp)
{
    return (Point){state.fly.x < SCREEN_WIDTH / 2 ? RIGHT_X - 4 : LEFT_X + 4,
                   wasp == state.wasps ? BOTTOM_Y - 2 : TOP_Y + 2};
}

static void begin_life(void)
{
    FOR_EACH(Wasp, wasp, state.wasps)
        wasp->at = wasp->goal = far_corner(wasp);
    state.bat_speed = 0;
    state.stuck = 0;
    state.bat_rest = BAT_REST_BEATS;
    change_light(WIDEST_LIGHT);
}

static void start(void)
{
    state = (struct State){0};
    state.lives = LIVES;
    state.fly = state.light = (Point){SCREEN_WIDTH / 2 - CELL, 40};
    begin_life();
    place_lantern();
}

static void next_night(void)
{
    state.lanterns = 0;
    state.night++;
    if (state.night % 2)
        state.heart = free_place(LANTERN_X);
    begin_life();
}

static void gather_lantern(void)
{
    score_add(LANTERN_POINTS + state.radius - NO_LIGHT);
    sound_play(CHIME);
    state.flare = FLARE_BEATS;
    state.flare_at = state.lantern;
    change_light(LANTERN_LIGHT);
    place_lantern();
    if (++state.lanterns < NIGHT_LANTERNS)
        return;
    if (state.night == NIGHTS - 1) {
        score_add(DAWN_POINTS + multiply(LIFE_POINTS, state.lives));
        game_won();
    } else {
        scene_show(&state.scene, SCENE_CLEAR, CLEAR_TICKS, NIGHT_ENDS);
    }
}

static void lose_life(void)
{
    if (state.scene.kind || game_was_won())
        return;
    state.lives--;
    state.flash = 0;
    scene_show(&state.scene, SCENE_DYING, STUNG_TICKS, STING);
    redraw_all();
}

/* It dazes the wasps, burns the fly free of a web and shows the whole garden. */
static void flash(void)
{
    if (state.radius <= NO_LIGHT + FLASH_COST) {
        sound_note(NOTE_C6, 4);
        return;
    }
    change_light(-FLASH_COST);
    state.flash = FLASH_BEATS;
    if (state.stuck)
        state.stuck = 1;
    FOR_EACH(Wasp, wasp, state.wasps)
        wasp->dazed = DAZZLE_BEATS;
    sound_play(FLASH);
}

static void move_fly(void)
{
    if (state.stuck || !held(BUTTON_STICK))
        return;
    nudge(&state.fly.x, stick_x(held(BUTTON_STICK)), LEFT_X + WING_ROOM, RIGHT_X - WING_ROOM);
    nudge(&state.fly.y, stick_y(held(BUTTON_STICK)), TOP_Y, BOTTOM_Y);
    redraw_rows(state.fly.y - FLY_HEIGHT / 2 - 1, FLY_HEIGHT + 2);
}

static void meet_scenery(void)
{
    const bool hidden = near_reeds(state.fly, REED_REACH);
    if (hidden && !state.hidden)
        sound_play(RUSTLE);
    state.hidden = hidden;
    Point *web = web_near(state.fly, TOUCH);
    if (timer_expires(&state.stuck)) {
        if (web)
            web->x = 0;
    } else if (web && !state.stuck) {
        state.stuck = STUCK_BEATS;
        sound_play(SNARED);
    }
    if (state.heart.x && near_fly(state.heart, TOUCH)) {
        state.heart.x = 0;
        nudge(&state.lives, 1, 0, MOST_LIVES);
        score_add(HEART_POINTS);
        sound_play(NIGHT_ENDS);
        redraw_all();
    }
    if (near_fly(state.lantern, GATHER_REACH))
        gather_lantern();
}

static void burn_light(void)
{
    state.light = state.fly;
    if (!timer_every(&state.fade, FADE_BEATS - state.night))
        return;
    change_light(-1);
    if (state.radius == NO_LIGHT)
        lose_life();
    else if (state.radius <= LOW_LIGHT)
        sound_note(NOTE_C7, 3);
}

/* A wasp makes for where it last saw the fly, so a swerve beats it. From afar, the
 * second heads it off halfway to the lantern. */
static void aim_wasp(Wasp *wasp)
{
    wasp->goal = state.fly;
    if (wasp != state.wasps && !near_fly(wasp->at, GUARD_REACH))
        wasp->goal =
            (Point){state.fly.x / 2 + state.lantern.x / 2, state.fly.y / 2 + state.lantern.y / 2};
    if (state.hidden)
        wasp->goal = far_corner(wasp);
}

/* One axis at a time, so it loses ground to a fly that goes diagonally. */
static void step_wasp(Wasp *wasp)
{
    const uint8_t pace =
        (uint8_t)(FIRST_PACE + PACE_PER_NIGHT * state.night + PACE_PER_LANTERN * state.lanterns);
    if (!pace_is_due(&wasp->stride, pace))
        return;
    if (distance(wasp->goal.x, wasp->at.x) > distance(wasp->goal.y, wasp->at.y)) {
        wasp->facing = (uint8_t)(wasp->goal.x - wasp->at.x) & FLIPPED;
        wasp->at.x = (uint8_t)(wasp->at.x + (wasp->facing ? -1 : 1));
    } else {
        wasp->at.y += (uint8_t)clamp(wasp->goal.y - wasp->at.y, -1, 1);
    }
}

static void move_wasp(Wasp *wasp)
{
    timer_expires(&wasp->dazed);
    if (wasp->dazed)
        return;
    if (ticks() % LOOK_TICKS == 0)
        aim_wasp(wasp);
    step_wasp(wasp);
    step_wasp(wasp);
    Point *web = web_near(wasp->at, TOUCH);
    /* Only a lit web catches it, so that the player sees why it stopped. */
    if (web && near_fly(*web, state.radius) && !near_fly(*web, TOUCH)) {
        web->x = 0;
        wasp->dazed = SNARED_BEATS;
        score_add(SNARE_POINTS);
        sound_play(CHIME);
        redraw_all();
    } else if (!state.hidden && near_fly(wasp->at, TOUCH)) {
        lose_life();
    }
}

/* The bat hunts by ear, so no flash stops it. It waits at the far end of the fly's row, and then
 * crosses the garden. */
static void move_bat(void)
{
    if (!state.bat_speed) {
        if (timer_expires(&state.bat_rest)) {
            const bool from_right = state.fly.x < SCREEN_WIDTH / 2;
            state.bat = (Point){from_right ? RIGHT_X - 3 : LEFT_X + 3, state.fly.y};
            state.bat_speed = from_right ? -BAT_SPEED : BAT_SPEED;
            state.bat_rest = BAT_WARNING_BEATS;
            sound_play(SQUEAK);
        }
    } else if (state.bat_rest) {
        state.bat_rest--;
    } else if ((state.bat.x = (uint8_t)(state.bat.x + state.bat_speed)) >= SCREEN_WIDTH) {
        state.bat_speed = 0;
        state.bat_rest = BAT_REST_BEATS;
    } else if (!state.hidden && near_fly(state.bat, TOUCH)) {
        lose_life();
    }
}

static void update(void)
{
    redraw_none();
    if (state.scene.kind) {
        scene_step(&state.scene, 4, state.lives, begin_life, next_night);
        if (ticks() % 4 == 0)
            redraw_all();
        return;
    }
    move_fly();
    if (pressed(BUTTON_FIRE))
        flash();
    if (ticks() % 2)
        return;
    redraw_rows(GARDEN_Y, SCREEN_HEIGHT - GARDEN_Y);
    timer_expires(&state.flash);
    timer_expires(&state.flare);
    meet_scenery();
    burn_light();
    FOR_EACH(Wasp, wasp, state.wasps) {
        if (is_awake(wasp))
            move_wasp(wasp);
    }
    if (state.night >= BAT_NIGHT)
        move_bat();
}

#endif
