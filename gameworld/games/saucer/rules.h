/* The saucer, its beam and the walls. */
#ifndef GAMEWORLD_GAMES_SAUCER_RULES_H
#define GAMEWORLD_GAMES_SAUCER_RULES_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { FIELD_Y = 8, SHIP_X = 18, HULL_HALF_WIDTH = 4, HULL_HALF_HEIGHT = 2 };
/* The saucer's height is in 8ths of a pixel. */
enum { EIGHTHS = 8, SINK = 5, CLIMB = 2 * SINK, HIGHEST = 12 * EIGHTHS, LOWEST = 60 * EIGHTHS };
enum { BEAM_X = SHIP_X + 7, BEAM_TICKS = 8, BARRIER_POINTS = 5, LONGEST_STREAK = 5 };
enum { WALL_WIDTH = 4, WALL_MARGIN = 8, RIM = 4 };
enum { NARROWEST_GAP = 21, WIDEST_GAP = 40, SWAY = 4, FIRST_SWAY_LEVEL = 3 };
enum { POINTS_PER_LEVEL = 16, TOP_LEVEL = 28, RAREST_BARRIERS = 11 };
enum { CRASH_TICKS = 48, SHATTER_TICKS = 16 };

/* Pixels from one wall to the next, by level: from one on the screen to five. */
static ROM const uint8_t SPACINGS[] = {104, 72, 60, 52, 46, 42, 38, 36,
                                       34,  32, 30, 29, 28, 27, 27, 26};

typedef struct Wall {
    uint8_t x; /* the left edge plus WALL_MARGIN; 0 is a free slot */
    uint8_t middle, size;
    bool sways, barred;
} Wall;

static struct State {
    Wall walls[6];
    uint16_t height, travelled;
    uint8_t level, next_slot, last_middle, streak, shatter_y, shatter_x;
    bool climbing, beam_hit, crashed;
    Timer next_wall, beam, crash, shatter;
} state;

static uint8_t ship_y(void)
{
    return (uint8_t)(state.height / EIGHTHS);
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

static uint8_t spacing(void)
{
    const uint8_t last = LENGTH_OF(SPACINGS) - 1;
    return SPACINGS[state.level < last ? state.level : last];
}

static void start(void)
{
    state = (struct State){.height = 24 * EIGHTHS, .last_middle = 36, .next_wall = 1};
}

static void add_wall(void)
{
    Wall *wall = &state.walls[state.next_slot];
    timer_every(&state.next_slot, LENGTH_OF(state.walls));
    const uint8_t level = state.level;
    wall->x = SCREEN_WIDTH + WALL_MARGIN + 2;
    wall->barred = !random_below(RAREST_BARRIERS - level / 3);
    wall->sways = level >= FIRST_SWAY_LEVEL && !random_below(3);
    /* The first walls have only the wider gaps. */
    const uint8_t least = level ? NARROWEST_GAP : NARROWEST_GAP + 8;
    wall->size = least + random_below(WIDEST_GAP + 1 - level / 2 - least);
    if (wall->sways)
        wall->size = NARROWEST_GAP + SWAY;

    /* Each gap is near enough to the last to sink or climb to it, even while firing. */
    const uint8_t room = (uint8_t)(RIM + wall->size / 2 + (wall->sways ? SWAY : 0));
    const uint8_t drop = spacing() / 2 - 6;
    uint8_t middle = (uint8_t)(FIELD_Y + room + random_below(SCREEN_HEIGHT - FIELD_Y - 2 * room));
    middle = (uint8_t)(state.last_middle + clamp(middle - state.last_middle, -2 * drop, drop));
    wall->middle = state.last_middle = middle;
    state.next_wall = spacing();
}

static void earn(uint8_t points)
{
    score_add(points);
    if (state.level < TOP_LEVEL && score() / POINTS_PER_LEVEL > state.level)
        state.level++;
    redraw_all();
}

static void scroll(void)
{
    state.travelled++;
    state.shatter_x--;
    redraw_rows(FIELD_Y, SCREEN_HEIGHT - FIELD_Y);
    FOR_EACH(Wall, wall, state.walls) {
        if (wall->x && --wall->x == WALL_MARGIN + SHIP_X - HULL_HALF_WIDTH - WALL_WIDTH) {
            earn(1);
            if (!sound_is_playing())
                sound_note(NOTE_C6 + state.level / 2, 2);
        }
    }
    if (timer_expires(&state.next_wall))
        add_wall();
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

static void fly(void)
{
    state.climbing = held(BUTTON_UP | BUTTON_DOWN);
    if (state.climbing) {
        if (state.height > HIGHEST)
            state.height -= CLIMB;
    } else if (!state.beam && state.height < LOWEST) {
        state.height += SINK;
    }
    redraw_rows(ship_y() - 7, 18);
}

static void shatter(Wall *wall)
{
    wall->barred = false;
    state.beam_hit = true;
    state.shatter = SHATTER_TICKS;
    state.shatter_x = wall->x - WALL_MARGIN + WALL_WIDTH / 2;
    state.shatter_y = ship_y();
    earn(BARRIER_POINTS + state.streak);
    if (state.streak < LONGEST_STREAK)
        state.streak++;
    sound_play(SHATTER);
}

static void meet_wall(Wall *wall)
{
    const uint8_t right = wall->x - WALL_MARGIN + WALL_WIDTH - 1;
    if (wall->barred && state.beam && fits_gap(wall, 0) &&
        (uint8_t)(right - SHIP_X) < BEAM_X - SHIP_X + BEAM_WIDTH + WALL_WIDTH - 1)
        shatter(wall);
    if ((uint8_t)(right - (SHIP_X - HULL_HALF_WIDTH)) < 2 * HULL_HALF_WIDTH + WALL_WIDTH &&
        (wall->barred || !fits_gap(wall, HULL_HALF_HEIGHT))) {
        state.crashed = true;
        state.crash = CRASH_TICKS;
        sound_play(CRASH);
        redraw_all();
    }
}

static void update(void)
{
    if (state.crashed) {
        if (timer_expires(&state.crash))
            game_over();
        return;
    }
    redraw_none();
    fire();
    fly();
    /* The walls move three pixels in four ticks. */
    if (ticks() % 4) {
        timer_expires(&state.shatter);
        scroll();
    }
    FOR_EACH(Wall, wall, state.walls)
        meet_wall(wall);
}

#endif
