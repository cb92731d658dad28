/* Arena: a first-person fight against monsters that hunt you through a maze. */
#include "view.h"

enum { HEALTH = 3, BODY_RADIUS = 80, WALK_SPEED = 11, FINE_TURN_TICKS = 9 };
enum { DEMON_HEALTH = 5, WATCHER_HEALTH = 3, STUN_TICKS = 6, BITE_REACH = 150 };
enum { SHOT_RANGE = 5 * CELL, SHOT_SPREAD = 5 };
/* A pace is in quarters of a 256th of a cell for each tick. */
enum { SLOWEST_PACE = 6, FASTEST_PACE = 6 * SLOWEST_PACE, HURRY_STEPS = 5 };
enum { ROUND_KILLS = 10, MEDICINE_KILL = 5, BANNER_TICKS = 80, ARRIVAL_TICKS = 30, SAFE_STEPS = 4 };
enum { START_CELL = 7 * ROW + 4, NORTH = 192 };

/* The cells in front of the gates. */
static ROM const uint8_t ENTRANCES[] = {ROW + 4, 4 * ROW + 1, 3 * ROW + 7, 7 * ROW + 4};

static OUT_OF_LINE void enter_maze(void)
{
    /* Unpacked here, four cells to a byte, because map_cell() would not fit. */
    Map maze = MAZES + MAP_CELLS + (uint8_t)(state.round++ % MAZES_LEVELS * (CELLS / 4));
    uint8_t packed = 0, index = 0;
    FOR_EACH(uint8_t, cell, state.cells) {
        if (index++ % 4 == 0)
            packed = *maze++;
        *cell = packed & 3 ? SOLID + (packed & 3) : UNREACHED;
        packed >>= 2;
    }
    FOR_EACH(Thing, thing, state.things)
        thing->kind = NOTHING;
    state.player = centre_of(START_CELL);
    state.angle = NORTH;
    state.round_kills = 0;
    state.banner = state.next_monster = BANNER_TICKS;
}

static void start(void)
{
    state = (struct State){.health = HEALTH, .pace = SLOWEST_PACE};
    enter_maze();
}

static bool player_is_in_a_wall(void)
{
    const uint16_t x = state.player.x, y = state.player.y;
    for (uint8_t corner = 0; corner < 4; corner++) {
        if (state.cells[cell_at(corner & 1 ? x + BODY_RADIUS : x - BODY_RADIUS,
                                corner & 2 ? y + BODY_RADIUS : y - BODY_RADIUS)] &
            SOLID)
            return true;
    }
    return false;
}

static OUT_OF_LINE void step_along(uint16_t *axis, uint8_t heading)
{
    const uint16_t before = *axis;
    /* Adding a half rounds the step. */
    *axis = (uint16_t)(before + ((part_along(2 * WALK_SPEED, heading) + 1) >> 1));
    if (player_is_in_a_wall())
        *axis = before;
}

static void walk(void)
{
    /* A tap turns finely, for aiming. */
    int8_t turn = stick_x(held(BUTTON_STICK));
    if (!turn)
        state.turning = 0;
    if (state.turning < FINE_TURN_TICKS)
        state.turning++;
    else
        turn += turn;
    state.angle = (uint8_t)(state.angle + turn);

    if (!held(BUTTON_UP | BUTTON_DOWN))
        return;
    const uint8_t heading = held(BUTTON_UP) ? state.angle : state.angle + 128;
    state.stride += 6;
    /* One axis at a time, to slide along walls. */
    step_along(&state.player.x, heading + 64);
    step_along(&state.player.y, heading);
}

/* The camera holds still for the tick of a jolt, which leaves time to send the status line. */
static OUT_OF_LINE void jolt(Tune effect)
{
    state.jolted = true;
    redraw_all();
    sound_play(effect);
}

static void wound(Thing *thing)
{
    thing->stun = STUN_TICKS;
    sound_play(WOUND);
    if (--thing->health)
        return;
    thing->kind = BLAST;
    thing->stun = BLAST_TICKS;
    thing->health = ++state.round_kills == MEDICINE_KILL;
    state.next_monster = ARRIVAL_TICKS;
    if (state.pace < FASTEST_PACE)
        state.pace++;
    score_add(1);
    jolt(SLAIN);
}

static bool in_sights(const Thing *thing)
{
    const uint8_t height = thing->height;
    return is_monster(thing) && height >= HEIGHT_BY_DEPTH / SHOT_RANGE &&
           distance(thing->offset, 0) <= (uint8_t)((height >> 2) + SHOT_SPREAD) &&
           wall_at((uint8_t)(MIDDLE_X + thing->offset) % SCREEN_WIDTH) <= height;
}

static void shoot(void)
{
    timer_expires(&state.reload);
    if (state.reload || !held(BUTTON_FIRE))
        return;
    state.reload = RELOAD_TICKS;
    sound_play(SHOT);
    for (Thing *thing = state.things + MOST_THINGS; thing != state.things;) {
        if (in_sights(--thing)) {
            wound(thing);
            return;
        }
    }
}

static OUT_OF_LINE uint16_t approach(uint16_t from, uint16_t to, uint8_t step)
{
    if (to > from + step)
        return from + step;
    return to + step < from ? from - step : to;
}

/* Monsters queue: one waits while another is in the cell that it wants. */
static OUT_OF_LINE bool is_taken(uint8_t cell)
{
    FOR_EACH(const Thing, other, state.things) {
        if (is_monster(other) && cell_of(&other->place) == cell)
            return true;
    }
    return false;
}

static void hunt(Thing *monster)
{
    const uint8_t cell = cell_of(&monster->place), next = downhill(cell);
    const uint8_t home = cell_of(&state.player);
    if (cell != home && is_taken(next))
        return;
    const Place goal = cell == home || next == home ? state.player : centre_of(next);
    uint8_t pace = state.pace;
    if (monster->kind == WATCHER)
        pace += pace >> 2;
    if (state.cells[cell] >= HURRY_STEPS)
        pace += SLOWEST_PACE;
    const uint8_t step = (uint8_t)(pace + ticks() % 4) >> 2;
    monster->place.x = approach(monster->place.x, goal.x, step);
    monster->place.y = approach(monster->place.y, goal.y, step);
}

static bool touches_player(const Thing *thing)
{
    return (uint16_t)(thing->place.x - state.player.x + BITE_REACH) < 2 * BITE_REACH &&
           (uint16_t)(thing->place.y - state.player.y + BITE_REACH) < 2 * BITE_REACH;
}

static void act(Thing *thing)
{
    if (thing->stun) {
        if (!--thing->stun && thing->kind == BLAST)
            thing->kind = thing->health ? MEDICINE : NOTHING;
    } else if (!touches_player(thing)) {
        if (is_monster(thing))
            hunt(thing);
    } else if (thing->kind == MEDICINE) {
        thing->kind = NOTHING;
        if (state.health < MOST_HEALTH)
            state.health++;
        jolt(HEALED);
    } else if (!state.hurt) {
        state.hurt = HURT_TICKS;
        jolt(BITTEN);
        if (!--state.health)
            game_over();
    }
}

/* Three at the start and in the late rounds; otherwise two. */
static uint8_t monsters_wanted(void)
{
    return score() && state.round < 3 ? 2 : 3;
}

static void admit_monster(Thing *vacancy)
{
    const uint8_t chance = (uint8_t)random_word(), cell = ENTRANCES[chance % 4];
    if (state.cells[cell] < SAFE_STEPS || is_taken(cell))
        return;
    const bool watcher = score() >= 3 && chance < 96;
    vacancy->place = centre_of(cell);
    vacancy->kind = watcher ? WATCHER : DEMON;
    vacancy->health = watcher ? WATCHER_HEALTH : DEMON_HEALTH;
    vacancy->stun = STUN_TICKS;
    state.next_monster = score() ? ARRIVAL_TICKS : 4 * ARRIVAL_TICKS;
}

static void update(void)
{
    redraw_none();
    redraw_rows(VIEW_Y, SCREEN_HEIGHT - VIEW_Y);
    timer_expires(&state.hurt);
    timer_expires(&state.banner);
    timer_expires(&state.next_monster);
    state.jolted = false;
    shoot();
    walk();
    spread_scent();

    Thing *vacancy = 0;
    uint8_t monsters = 0;
    FOR_EACH(Thing, thing, state.things) {
        monsters += is_monster(thing);
        if (thing->kind)
            act(thing);
        else
            vacancy = thing;
    }
    const uint8_t to_come = ROUND_KILLS - state.round_kills;
    if (!state.next_monster) {
        if (!to_come) {
            enter_maze();
            sound_play(HORN);
            redraw_all();
        } else if (vacancy && monsters < monsters_wanted() && monsters < to_come) {
            admit_monster(vacancy);
        }
    }
    if (!state.jolted)
        look_around();
}

static void enter_title(void)
{
    start();
    cast_rays();
    Thing *cast = IN_REGISTER(&state.things[0]);
    cast[0].kind = cast[1].kind = WATCHER;
    cast[0].height = cast[1].height = 40;
    cast[0].offset = -34;
    cast[1].offset = 34;
    cast[2].kind = DEMON;
    cast[2].height = 52;
    cast[0].size = cast[1].size = 25;
    cast[2].size = 32;
}

static void update_title(void)
{
    redraw_every(16);
}

static void draw_title(void)
{
    if (page_top() < LOGO_HEIGHT) {
        draw_sprite(LOGO, (SCREEN_WIDTH - LOGO_WIDTH) / 2, 0, 0);
    } else {
        draw_shift(8);
        draw_scene();
    }
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "ROUND", state.round, 2);
}

GAME(state, .title = {enter_title, update_title, draw_title, WAR_DRUMS},
     .play = {start, update, draw}, .over = {.tune = DIRGE}, .draw_how_far = draw_how_far);
