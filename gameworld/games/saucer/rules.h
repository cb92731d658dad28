/* The saucer, its beam, the walls and what lies between them. */
#ifndef GAMEWORLD_GAMES_SAUCER_RULES_H
#define GAMEWORLD_GAMES_SAUCER_RULES_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { FIELD_Y = 8, SHIP_X = 18, HULL_HALF_WIDTH = 4, HULL_HALF_HEIGHT = 2 };
/* Speeds are in 256ths of a pixel a tick. */
enum { SINK = 128, CLIMB = 300, HIGHEST = 12, LOWEST = 52, START_Y = 30 };
enum { FIRST_PACE = 176, PACE_PER_NIGHT = 7 };
enum { BEAM_X = SHIP_X + 7, BEAM_TICKS = 8, BARRIER_POINTS = 5, LONGEST_STREAK = 5 };
enum { WALL_WIDTH = 4, WALL_MARGIN = 8, RIM = 3 };
enum { NARROWEST_GAP = 18, WIDEST_GAP = 31, SWAY = 4, FIRST_SWAY_NIGHT = 2 };
/* Nights count from 0. */
enum { NIGHTS = 12, WALLS_PER_NIGHT = 14, FIRST_JET_NIGHT = 1, FIRST_ROCKET_NIGHT = 4 };
enum { RAREST_BARRIERS = 6, LULL = 150, NOTICE_TICKS = 120 };
enum { LIVES = 3, COWS_PER_LIFE = 8, COW_POINTS = 10, WIN_POINTS = 1000 };
enum { GROUND_Y = 59, TRACTOR_Y = 42, TRACTOR_REACH = 8, LAUNCH_X = 90 };
enum { CRASH_TICKS = 70, SHATTER_TICKS = 16 };

/* Pixels from one wall to the next. */
static ROM const uint8_t SPACINGS[NIGHTS] = {88, 76, 68, 62, 58, 54, 50, 46, 43, 40, 37, 34};

/* In the order of the sprite's frames. */
enum { NOTHING, CATTLE, JET, ROCKET, ABDUCTED };

typedef struct Thing {
    uint8_t kind, x, y; /* its middle */
} Thing;

typedef struct Wall {
    uint8_t x; /* the left edge plus WALL_MARGIN; 0 is a free slot */
    uint8_t middle, size;
    bool sways, barred;
} Wall;

static struct State {
    Wall walls[6];
    Thing things[5];
    Fine height, height_before_push;
    uint16_t travelled;
    uint8_t night, walls_built, next_slot, next_thing, last_middle, carry;
    uint8_t lives, cows, streak, shatter_y, shatter_x;
    bool flying, climbing, beam_hit;
    Timer next_wall, beam, crash, shatter, notice, doubt;
} state;

static uint8_t ship_y(void)
{
    return pixel_of(state.height);
}

static uint8_t gap_top(const Wall *wall)
{
    uint8_t top = wall->middle - wall->size / 2;
    if (wall->sways)
        top = (uint8_t)(top + distance(4 * (wall->x + wall->middle), 0) / (64 / SWAY) - SWAY);
    return top;
}

static bool fits_gap(const Wall *wall, uint8_t half_height)
{
    return (uint8_t)(ship_y() - half_height - gap_top(wall)) < wall->size - 2 * half_height;
}

static void start(void)
{
    state = (struct State){0};
    state.height = FINE(START_Y);
    state.last_middle = START_Y;
    state.lives = LIVES;
    state.next_wall = 1;
}

static void add_wall(void)
{
    Wall *wall = &state.walls[state.next_slot];
    timer_every(&state.next_slot, LENGTH_OF(state.walls));
    const uint8_t night = state.night, spacing = SPACINGS[night];
    wall->x = SCREEN_WIDTH + WALL_MARGIN + 2;
    wall->barred = state.walls_built > 1 && !random_below(RAREST_BARRIERS - night / 3);
    wall->sways = night >= FIRST_SWAY_NIGHT && !random_below(3);
    /* The first walls have only the wider gaps. */
    const uint8_t least = (uint8_t)(NARROWEST_GAP + (night < 4 ? 8 - 2 * night : 0));
    wall->size = least + random_below(WIDEST_GAP - night - least);
    if (wall->sways)
        wall->size = NARROWEST_GAP + SWAY;

    /* Each gap is near enough to the last to reach, and the very first is straight ahead. */
    const uint8_t room = (uint8_t)(RIM + wall->size / 2 + (wall->sways ? SWAY : 0));
    const uint8_t reach = state.walls_built | night ? spacing / 2 - 4 : 0;
    const uint8_t middle =
        (uint8_t)(FIELD_Y + room + random_below(SCREEN_HEIGHT - FIELD_Y - 2 * room));
    nudge(&state.last_middle, clamp(middle - state.last_middle, -reach, reach), 0, SCREEN_HEIGHT);
    wall->middle = state.last_middle;
    state.next_wall = ++state.walls_built == WALLS_PER_NIGHT ? LULL : spacing;
}

static void add_thing(void)
{
    Thing *thing = &state.things[state.next_thing];
    timer_every(&state.next_thing, LENGTH_OF(state.things));
    thing->kind = NOTHING;
    thing->x = SCREEN_WIDTH + WALL_MARGIN;
    thing->y = GROUND_Y;
    const uint8_t chance = random_below(8);
    if (chance < 3) {
        thing->kind = CATTLE;
    } else if (chance < 5 && state.night >= FIRST_JET_NIGHT) {
        thing->kind = JET;
        thing->y = state.last_middle;
    } else if (chance < 7 && state.night >= FIRST_ROCKET_NIGHT) {
        thing->kind = ROCKET;
    }
}

static void earn(uint8_t points)
{
    score_add(points);
    redraw_all();
}

static void end_night(void)
{
    if (state.night == NIGHTS - 1) {
        score_add(WIN_POINTS);
        redraw_all();
        game_won();
        return;
    }
    state.night++;
    state.walls_built = 0;
    state.notice = NOTICE_TICKS;
    sound_play(DUSK);
    redraw_all();
    add_wall();
}

/* A jet outruns the walls. A rocket climbs to the saucer's height, where it can be zapped. */
static void move_thing(Thing *thing)
{
    const bool odd = state.travelled % 2;
    if (thing->kind == ABDUCTED) {
        thing->x = SHIP_X;
        if (--thing->y > ship_y() + 2)
            return;
        thing->kind = NOTHING;
        if (++state.cows % COWS_PER_LIFE == 0 && state.lives < LIVES) {
            state.lives++;
            sound_play(DUSK);
        }
        earn(COW_POINTS);
        return;
    }
    thing->x = (uint8_t)(thing->x - 1 - (thing->kind == JET && odd));
    if (thing->kind == ROCKET && thing->x < LAUNCH_X && thing->y > ship_y())
        thing->y--;
    if (thing->x > (uint8_t)-SHIP_X && thing->x < (uint8_t)-WALL_MARGIN)
        thing->kind = NOTHING;
}

static void scroll(void)
{
    state.travelled++;
    state.shatter_x--;
    timer_expires(&state.shatter);
    redraw_rows(FIELD_Y, SCREEN_HEIGHT - FIELD_Y);
    FOR_EACH(Wall, wall, state.walls) {
        if (wall->x && --wall->x == WALL_MARGIN + SHIP_X - HULL_HALF_WIDTH - WALL_WIDTH) {
            earn(1);
            if (!sound_is_playing())
                sound_note(NOTE_C7 + state.night, 2);
        }
    }
    FOR_EACH(Thing, thing, state.things) {
        if (thing->kind)
            move_thing(thing);
    }
    if (state.next_wall == SPACINGS[state.night] / 2 && state.walls_built < WALLS_PER_NIGHT)
        add_thing();
    if (timer_expires(&state.next_wall))
        state.walls_built == WALLS_PER_NIGHT ? end_night() : add_wall();
}

static void fire(void)
{
    if (timer_expires(&state.beam) && !state.beam_hit) {
        state.streak = 0;
        redraw_all();
    }
    if (!pressed(BUTTON_FIRE) || state.beam)
        return;
    state.beam = BEAM_TICKS;
    state.beam_hit = false;
    const uint16_t points = score();
    if (points)
        score_set(points - 1);
    sound_play(ZAP);
    redraw_all();
}

/* It hovers until the stick is first used, and while it fires. */
static void fly(void)
{
    const int8_t push = stick_y(held(BUTTON_STICK));
    state.climbing = push < 0;
    if (push)
        state.flying = true;
    const int16_t drift = state.flying && !state.beam ? SINK : 0;
    glide_within(&state.height, state.climbing ? -CLIMB : push ? CLIMB : drift, HIGHEST, LOWEST);
    redraw_rows(ship_y() - 7, 18);
}

static void explode(uint8_t x, Tune effect)
{
    state.shatter = SHATTER_TICKS;
    state.shatter_x = x;
    state.shatter_y = ship_y();
    sound_play(effect);
    redraw_all();
}

static void zap(uint8_t x)
{
    state.beam_hit = true;
    earn(BARRIER_POINTS + state.streak);
    nudge(&state.streak, 1, 0, LONGEST_STREAK);
    explode(x, SHATTER);
}

/* The saucer ploughs on, and nothing more can hurt it for a moment. */
static void crash(void)
{
    if (state.crash)
        return;
    state.crash = CRASH_TICKS;
    state.lives--;
    state.streak = 0;
    explode(SHIP_X, CRASH);
}

static bool beam_reaches(uint8_t x)
{
    return state.beam && (uint8_t)(x - SHIP_X) < BEAM_X - SHIP_X + BEAM_WIDTH + WALL_WIDTH - 1;
}

static void meet_wall(Wall *wall)
{
    const uint8_t right = wall->x - WALL_MARGIN + WALL_WIDTH - 1;
    if (wall->barred && beam_reaches(right) && fits_gap(wall, 0)) {
        wall->barred = false;
        zap(right);
    }
    if ((uint8_t)(right - (SHIP_X - HULL_HALF_WIDTH)) < 2 * HULL_HALF_WIDTH + WALL_WIDTH &&
        (wall->barred || !fits_gap(wall, HULL_HALF_HEIGHT))) {
        wall->x = 0;
        redraw_all();
        crash();
    }
}

static void meet_thing(Thing *thing)
{
    const uint8_t across = distance(thing->x, SHIP_X), down = distance(thing->y, ship_y());
    if (thing->kind == CATTLE) {
        if (across <= TRACTOR_REACH && ship_y() >= TRACTOR_Y) {
            thing->kind = ABDUCTED;
            sound_play(MOO);
            redraw_all();
        }
    } else if (thing->kind == JET || thing->kind == ROCKET) {
        if (down <= 6 && beam_reaches(thing->x)) {
            thing->kind = NOTHING;
            zap(thing->x);
        } else if (down <= 4 && across <= 7) {
            thing->kind = NOTHING;
            redraw_all();
            crash();
        }
    }
}

/* The push that begins a pause must not leave the saucer out of line. */
static void forgive_pause(void)
{
    const uint8_t news = push_watch(&state.doubt);
    if (news == PUSH_BEGINS) {
        state.height_before_push = state.height;
    } else if (news == PUSH_WAS_PAUSE) {
        state.height = state.height_before_push;
        redraw_all();
    }
}

static void update(void)
{
    const bool recovered = timer_expires(&state.crash);
    if (!state.lives) {
        if (recovered)
            game_over();
        return;
    }
    if (!timer_expires(&state.notice))
        redraw_none();
    forgive_pause();
    fire();
    fly();
    if (pace_is_due(&state.carry, FIRST_PACE + PACE_PER_NIGHT * state.night))
        scroll();
    FOR_EACH(Wall, wall, state.walls)
        meet_wall(wall);
    FOR_EACH(Thing, thing, state.things)
        meet_thing(thing);
}

#endif
