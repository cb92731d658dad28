/* The state, and the course: the walls, what lies between them, and the helicopter. */
#ifndef GAMEWORLD_GAMES_SAUCER_COURSE_H
#define GAMEWORLD_GAMES_SAUCER_COURSE_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { LAND_Y = 56, STAR_PIXELS = 16 }; /* the stars drift a pixel in so many */
enum { FIELD_Y = 8, SHIP_X = 18, HULL_HALF_WIDTH = 7, HULL_HALF_HEIGHT = 3 };
/* Speeds are in 256ths of a pixel a tick. */
enum { SINK = 96, CLIMB = 280, HIGHEST = 14, LOWEST = 50, START_Y = 30 };
enum { FIRST_PACE = 176, PACE_PER_NIGHT = 7 };
enum { BEAM_X = SHIP_X + 11, BEAM_TICKS = 10, BARRIER_POINTS = 5, MOST_MULTIPLIER = 5 };
enum { WALL_WIDTH = 10, WALL_MARGIN = 12, RIM = 4 };
enum { NARROWEST_GAP = 18, WIDEST_GAP = 32 };
/* A moving gap slides by up to SWAY, either way, once its wall has come to SWAY_X. */
enum { SWAY = 9, SWAY_X = WALL_MARGIN + 64, FIRST_SWAY_NIGHT = 3 };
/* Nights count from 0. */
enum { NIGHTS = 12, WALLS_PER_NIGHT = 8, NIGHTS_PER_BOSS = 3 };
enum { RAREST_BARRIERS = 5, LULL = 150, NOTICE_TICKS = 120 };
enum { LIVES = 3, COW_POINTS = 10, BOSS_POINTS = 100, WIN_POINTS = 6000 };
/* A drop of milk flies the saucer MILK_PIXELS. Each night a cow gives two drops fewer. */
enum { FULL_MILK = 124, LOW_MILK = 32, COW_MILK = 44, ZAP_MILK = 4, MILK_PIXELS = 8 };
enum {
    GROUND_Y = 57,
    TRACTOR_Y = 38,
    TRACTOR_REACH = 10,
    LAUNCH_X = 100,
    ENTRY_X = SCREEN_WIDTH + WALL_MARGIN
};
enum { CRASH_TICKS = 70, SHATTER_TICKS = 16 };
/* The boss swings in and out of the beam's reach, and gives up after its last swing. */
enum { BOSS_NEAR_X = 60, BOSS_SWINGS = 5, BOSS_ARMOUR = 4, BOSS_FLASH_TICKS = 14 };

/* Pixels from one wall to the next. */
static ROM const uint8_t SPACINGS[NIGHTS] = {110, 100, 94, 88, 84, 80, 76, 72, 70, 68, 66, 64};

/* In the order of the sprite's frames. */
enum { NOTHING, CATTLE, JET, ROCKET, GOOSE, MISSILE, ABDUCTED };

/* What may come between two walls; each night draws on one more of these. */
static ROM const uint8_t ATTACKERS[NIGHTS + 1] = {
    NOTHING, JET, ROCKET, JET, NOTHING, GOOSE, ROCKET, GOOSE, NOTHING, JET, GOOSE, ROCKET, GOOSE};

typedef struct Boss {
    uint8_t armour, swing, swings, y, goal_y;
    Timer flash;
} Boss;

typedef struct Thing {
    uint8_t kind, x, y; /* its middle */
} Thing;

typedef struct Wall {
    uint8_t x; /* the left edge plus WALL_MARGIN; 0 is a free slot */
    uint8_t middle, size;
    bool sways, barred;
    uint8_t goal;
} Wall;

static struct State {
    Wall walls[3];
    Thing things[8];
    Boss boss;
    Fine height, height_before_push;
    uint16_t travelled;
    uint8_t night, walls_built, next_slot, next_thing, last_middle, carry;
    uint8_t lives, milk, cows, multiplier, shatter_y, shatter_x;
    bool flying, climbing;
    bool ran_dry; /* the cause of the last crash */
    Timer next_wall, beam, crash, shatter, notice, doubt;
} state;

static uint8_t ship_y(void)
{
    return pixel_of(state.height);
}

static uint8_t gap_top(const Wall *wall)
{
    return wall->middle - wall->size / 2;
}

static bool fits_gap(const Wall *wall, uint8_t half_height)
{
    return (uint8_t)(ship_y() - half_height - gap_top(wall)) < wall->size - 2 * half_height;
}

static void redraw_status(void)
{
    redraw_rows(0, 1);
}

static void start(void)
{
    state = (struct State){0};
    state.height = FINE(START_Y);
    state.last_middle = START_Y;
    state.lives = LIVES;
    state.milk = FULL_MILK;
    state.next_wall = state.multiplier = 1;
}

static void add_wall(void)
{
    Wall *wall = &state.walls[state.next_slot];
    timer_every(&state.next_slot, LENGTH_OF(state.walls));
    const uint8_t night = state.night, spacing = SPACINGS[night];
    wall->x = SCREEN_WIDTH + WALL_MARGIN + 2;
    wall->barred = state.walls_built > 1 && !random_below(RAREST_BARRIERS - night / 3);
    wall->sways = random_below(NIGHTS + 4) + FIRST_SWAY_NIGHT <= night;
    /* The first walls have only the wider gaps. */
    const uint8_t least = (uint8_t)(NARROWEST_GAP + (night < 4 ? 8 - 2 * night : 0));
    wall->size = least + random_below(WIDEST_GAP - night - least);

    /* Each gap is near enough to the last to reach, and the very first is straight ahead. */
    const uint8_t room = (uint8_t)(RIM + wall->size / 2);
    const uint8_t reach = state.walls_built | night ? spacing / 2 - 16 : 0;
    const uint8_t middle =
        (uint8_t)(FIELD_Y + room + random_below(SCREEN_HEIGHT - FIELD_Y - 2 * room));
    nudge(&state.last_middle, clamp(middle - state.last_middle, -reach, reach), 0, SCREEN_HEIGHT);
    wall->middle = state.last_middle;
    state.next_wall = ++state.walls_built == WALLS_PER_NIGHT ? LULL : spacing;
}

static OUT_OF_LINE void add_thing(uint8_t kind, uint8_t x, uint8_t y)
{
    state.things[state.next_thing] = (Thing){kind, x, y};
    timer_every(&state.next_thing, LENGTH_OF(state.things));
}

/* Every other field has a cow, and every one when the milk is low. A night's first is at peace. */
static void fill_field(void)
{
    if (state.walls_built % 2 || state.milk < LOW_MILK)
        add_thing(CATTLE, ENTRY_X, GROUND_Y);
    if (state.walls_built == 1)
        return;
    const uint8_t kind = ATTACKERS[random_below(state.night + 2)];
    add_thing(kind, ENTRY_X + 16, kind == ROCKET ? GROUND_Y : state.last_middle);
}

static OUT_OF_LINE void approach(uint8_t *y, uint8_t goal)
{
    if (*y < goal)
        ++*y;
    else if (*y > goal)
        --*y;
}

/* The nose of the helicopter. */
static uint8_t boss_x(void)
{
    return (uint8_t)(BOSS_NEAR_X + distance(state.boss.swing, 128) * 5 / 8);
}

/* It takes aim at the saucer, fires, and takes aim again. Two cows stray by on every swing. */
static void move_boss(Boss *boss)
{
    timer_expires(&boss->flash);
    if (++boss->swing % 2)
        approach(&boss->y, boss->goal_y);
    if (boss->swing % 32 == 0) {
        if (random_below(NIGHTS) < state.night / 2 + 4 && boss_x() > BOSS_NEAR_X + 16) {
            add_thing(MISSILE, boss_x(), boss->y + 5);
            sound_note(NOTE_C6 + 7, 4);
        }
        boss->goal_y = (uint8_t)clamp(ship_y() - 16 + random_below(24), 19, 44);
    }
    if (boss->swing % 128 == 64)
        add_thing(CATTLE, ENTRY_X, GROUND_Y);
    if (!boss->swing && ++boss->swings == BOSS_SWINGS)
        boss->armour = 0;
}

static void earn(uint8_t points)
{
    score_add(multiply(points, state.multiplier));
    redraw_status();
}

/* Each cow that is taken raises it, and each that is left lowers it. */
static void change_multiplier(int8_t step)
{
    nudge(&state.multiplier, step, 1, MOST_MULTIPLIER);
    redraw_status();
}

static void end_night(void)
{
    if (state.night % NIGHTS_PER_BOSS == NIGHTS_PER_BOSS - 1 && !state.boss.y) {
        state.boss = (Boss){
            .armour = (uint8_t)(BOSS_ARMOUR + state.night / 2), .y = START_Y, .goal_y = START_Y};
        state.next_wall = LULL / 2;
        sound_play(ALARM);
        return;
    }
    state.boss.y = 0;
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

/* Jets and missiles outrun the walls. A rocket climbs to the saucer's height, and a goose flaps
 * towards it. */
static void move_thing(Thing *thing)
{
    const bool odd = state.travelled % 2;
    redraw_rows(thing->y - THING_HEIGHT / 2 - 1, THING_HEIGHT + 2);
    if (thing->kind == ABDUCTED) {
        thing->x = SHIP_X;
        redraw_rows(ship_y(), SCREEN_HEIGHT);
        if (--thing->y > ship_y() + 2)
            return;
        thing->kind = NOTHING;
        state.cows++;
        const uint8_t milk = (uint8_t)(state.milk + COW_MILK - 2 * state.night);
        state.milk = milk < FULL_MILK ? milk : FULL_MILK;
        earn(COW_POINTS);
        change_multiplier(1);
        redraw_all();
        return;
    }
    thing->x = (uint8_t)(thing->x - 1 - (thing->kind == MISSILE || (thing->kind == JET && odd)));
    if (thing->kind == GOOSE && odd)
        approach(&thing->y, (uint8_t)(ship_y() - 8 + random_below(17)));
    if (thing->kind == ROCKET && thing->x < LAUNCH_X && thing->y > ship_y())
        thing->y--;
    if (thing->kind == CATTLE && !thing->x)
        change_multiplier(-1);
    if (thing->x > (uint8_t)-SHIP_X && thing->x < (uint8_t)-WALL_MARGIN)
        thing->kind = NOTHING;
}

static void slide_gap(Wall *wall)
{
    if (wall->x == SWAY_X) {
        const uint8_t room = RIM + wall->size / 2;
        wall->goal = (uint8_t)clamp(wall->middle - SWAY + random_below(2 * SWAY + 1),
                                    FIELD_Y + room, SCREEN_HEIGHT - room);
        sound_note(NOTE_C6 + 4, 6);
    } else if (wall->x < SWAY_X) {
        approach(&wall->middle, wall->goal);
    }
}

/* All but an open gap, which may be about to slide by a pixel. */
static void redraw_wall(const Wall *wall)
{
    const uint8_t top = gap_top(wall);
    redraw_rows(FIELD_Y, wall->barred ? SCREEN_HEIGHT : top + wall->sways - FIELD_Y);
    redraw_rows(top + wall->size - wall->sways, SCREEN_HEIGHT);
}

static void scroll(void)
{
    state.travelled++;
    state.shatter_x--;
    if (state.shatter || state.travelled % STAR_PIXELS == 0)
        redraw_rows(FIELD_Y, SCREEN_HEIGHT - FIELD_Y);
    timer_expires(&state.shatter);
    redraw_rows(LAND_Y, 1);
    FOR_EACH(Wall, wall, state.walls) {
        if (wall->x)
            redraw_wall(wall);
        if (wall->sways)
            slide_gap(wall);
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
    if (state.travelled % MILK_PIXELS == 0) {
        nudge(&state.milk, -1, 0, FULL_MILK);
        if (state.milk % 2)
            redraw_status();
        if (state.milk < LOW_MILK && state.milk % 4 == 0)
            sound_note(NOTE_C7 + 7, 4);
    }
    if (state.boss.armour) {
        redraw_rows(state.boss.y - CHOPPER_HEIGHT / 2 - 2, CHOPPER_HEIGHT + 7);
        move_boss(&state.boss);
        return;
    }
    if (state.next_wall == SPACINGS[state.night] / 2 + 5 && state.walls_built < WALLS_PER_NIGHT)
        fill_field();
    if (timer_expires(&state.next_wall))
        state.walls_built == WALLS_PER_NIGHT ? end_night() : add_wall();
}

#endif
