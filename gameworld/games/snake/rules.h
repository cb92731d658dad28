/* The snake, its apple and the mouse. */
#ifndef SNAKE_RULES_H
#define SNAKE_RULES_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { COLUMNS = 20, ROWS = 9, CELL = 6, LAWN_X = 4, LAWN_Y = 8 };
enum { FIRST_LENGTH = 5, GROWTH = 3, LIVES = 3, MEALS_PER_MOUSE = 5, FIRST_HEDGEHOG_GARDEN = 2 };
/* After the meals that open the door, a few richer ones tempt the snake to stay. */
enum {
    MEALS_TO_LEAVE = 8,
    MOST_MEALS = 13,
    RICH_POINTS = 3,
    GARDEN_POINTS = 5,
    VICTORY_POINTS = 200
};
/* Speeds are in 256ths of a cell a tick; the mouse's stay is in steps of the snake. */
enum { SLOWEST = 15, FASTEST = 36, MOUSE_STAY = 30, STEPS_PER_STROLL = 3 };
enum { WELL_FED = 44, HUNGRY = 10, HUNGER_TICKS = 32 };
enum {
    GRACE_TICKS = 6,
    SCENE_TICKS = 63,
    CRUMB_TICKS = 10,
    PRIZE_TICKS = 40,
    SCENE_READY = SCENE_OWN
};
enum { RIGHT, DOWN, LEFT, UP, WAYS, WAY = WAYS - 1, REVERSE = 2 };
/* A cell is 0, WALL, or BODY plus the way in plus WAYS times the way out. */
enum { BEND = WAYS * WAYS - 1, SWALLOWED = 0x10, BODY = 0x20, WALL = 0x40 + REVERSE };
enum { HEAD_REACH = 13 };

typedef struct Place {
    uint8_t x, y;
} Place;

static struct State {
    Place head, tail;
    union {
        struct {
            Place apple, mouse, door, hedgehog;
        };
        Place things[4];
    };
    uint8_t meals, way, progress, turns[2], turn_count, mouse_way, hedgehog_way, prize, steps,
        way_before_push;
    uint8_t garden, lives, first_garden, furthest;
    bool growing;
    Scene scene;
    Timer to_grow, fed, mouse_stay, grace, crumbs, prize_shown, doubt;
    uint8_t cells[ROWS][COLUMNS];
} state;

/* For what is not in the garden just now. */
#define NOWHERE ((Place){0, 2 * ROWS})

static Place neighbour(Place place, uint8_t way)
{
    if (way & DOWN) {
        if (way & REVERSE)
            place.y = (place.y ? place.y : ROWS) - 1;
        else if (++place.y == ROWS)
            place.y = 0;
    } else if (way & REVERSE) {
        place.x = (place.x ? place.x : COLUMNS) - 1;
    } else if (++place.x == COLUMNS) {
        place.x = 0;
    }
    return place;
}

static bool same(Place a, Place b)
{
    return a.x == b.x && a.y == b.y;
}

static uint8_t *cell_at(Place place)
{
    return &state.cells[place.y][place.x];
}

static uint8_t way_out(Place place)
{
    return *cell_at(place) / WAYS & WAY;
}

static bool is_free(Place place)
{
    FOR_EACH(const Place, thing, state.things) {
        if (same(place, *thing))
            return false;
    }
    return !*cell_at(place);
}

static uint8_t row_y(Place place)
{
    return (uint8_t)(LAWN_Y + place.y * CELL);
}

static void redraw_near(Place place)
{
    redraw_rows(row_y(place) + CELL / 2 - HEAD_REACH, 2 * HEAD_REACH - 1);
}

static Place free_place(void)
{
    Place place;
    do {
        place.x = random_below(COLUMNS);
        place.y = random_below(ROWS);
    } while (!is_free(place));
    return place;
}

static void serve(void)
{
    state.apple = state.meals < MOST_MEALS ? free_place() : NOWHERE;
    if (state.meals >= MEALS_TO_LEAVE && state.door.y >= ROWS) {
        state.door = free_place();
        sound_play(OPENED);
    }
    state.fed = WELL_FED;
    redraw_all();
}

/* After a death the snake is short again, but keeps the meals that it has had. */
static void take_places(void)
{
    for (uint8_t y = 0; y != ROWS; y++) {
        uint8_t *cells = state.cells[y];
        const uint8_t row =
            (uint8_t)(state.garden * GARDENS_HEIGHT + (y < GARDENS_HEIGHT ? y : ROWS - 1 - y));
        for (uint8_t x = 0; x != GARDENS_WIDTH; x++)
            cells[x] = cells[COLUMNS - 1 - x] = map_cell(GARDENS, x, row) ? WALL : 0;
    }
    for (uint8_t x = 1; x <= FIRST_LENGTH; x++)
        state.cells[ROWS / 2][x] = BODY;
    state.head = (Place){FIRST_LENGTH, ROWS / 2};
    state.tail = (Place){1, ROWS / 2};
    FOR_EACH(Place, thing, state.things)
        *thing = NOWHERE;
    if (state.garden >= FIRST_HEDGEHOG_GARDEN)
        state.hedgehog = (Place){COLUMNS - 3, ROWS / 2};
    state.way = state.progress = state.turn_count = state.mouse_stay = state.grace = state.doubt =
        0;
    state.growing = false;
    state.to_grow = 2 * state.garden;
    serve();
    scene_show(&state.scene, SCENE_READY, SCENE_TICKS, SQUEAK);
}

static void next_garden(void)
{
    if (state.garden == GARDENS_LEVELS - 1) {
        score_add(VICTORY_POINTS);
        game_won();
        return;
    }
    if (++state.garden > state.furthest) {
        state.furthest = state.garden;
        save_changed();
    }
    state.meals = 0;
    take_places();
}

static void start(void)
{
    state.garden = state.first_garden;
    state.meals = state.crumbs = state.prize_shown = 0;
    state.lives = LIVES;
    take_places();
    state.scene.kind = SCENE_NONE;
}

static void die(void)
{
    state.lives--;
    scene_show(&state.scene, SCENE_DYING, SCENE_TICKS, BITE);
}

/* The way that the snake will be going once its given turns are made. */
static uint8_t last_way(void)
{
    return state.turn_count ? state.turns[state.turn_count - 1] : state.way;
}

static uint8_t next_way(void)
{
    return state.turn_count ? state.turns[0] : state.way;
}

static void steer(void)
{
    static ROM const uint8_t BUTTONS[] = {BUTTON_RIGHT, BUTTON_DOWN, BUTTON_LEFT, BUTTON_UP};
    if (state.grace && pressed(BUTTON_STICK))
        state.turn_count = 0;
    for (uint8_t way = 0; way < LENGTH_OF(BUTTONS); way++) {
        if (pressed(BUTTONS[way]) && (way ^ last_way()) & DOWN &&
            state.turn_count < LENGTH_OF(state.turns)) {
            state.turns[state.turn_count++] = way;
            redraw_near(state.head);
        }
    }
}

static uint8_t speed(void)
{
    return held(BUTTON_FIRE) ? FASTEST : (uint8_t)(SLOWEST + 2 * state.garden + state.meals / 2);
}

static uint8_t mouse_value(void)
{
    return 2 + state.mouse_stay / 3;
}

/* It walks on, or turns if anything is in the way or the snake is about to be. */
static void wander(Place *creature, uint8_t *way)
{
    const Place ahead = neighbour(*creature, *way);
    redraw_near(*creature);
    if (is_free(ahead) && !same(ahead, neighbour(state.head, state.way)))
        *creature = ahead;
    else
        *way = random_below(WAYS);
    redraw_near(*creature);
}

static void move_mouse(void)
{
    redraw_near(state.mouse);
    if (same(state.head, state.mouse)) {
        state.prize = mouse_value();
        state.prize_shown = PRIZE_TICKS;
        state.mouse_stay = 0;
        *cell_at(state.head) |= SWALLOWED;
        score_add(state.prize);
        sound_play(CAUGHT);
        redraw_all();
    } else if (timer_expires(&state.mouse_stay)) {
        sound_play(ESCAPED);
    } else if (state.garden && !state.steps) {
        wander(&state.mouse, &state.mouse_way);
    }
    if (!state.mouse_stay)
        state.mouse = NOWHERE;
}

static void eat_apple(void)
{
    score_add(state.meals < MEALS_TO_LEAVE ? 1 : RICH_POINTS);
    sound_play(GULP);
    *cell_at(state.head) |= SWALLOWED;
    state.crumbs = CRUMB_TICKS;
    state.to_grow += GROWTH;
    if (++state.meals % MEALS_PER_MOUSE == 0) {
        state.mouse = free_place();
        state.mouse_stay = MOUSE_STAY;
        sound_play(SQUEAK);
    }
    serve();
}

/* Unless the snake is growing, the tail leaves its cell as the head enters, so the head may follow
 * it closely. */
static bool is_deadly(Place place)
{
    return same(place, state.hedgehog) ||
           (*cell_at(place) && (state.to_grow || !same(place, state.tail)));
}

static bool advance(void)
{
    const uint8_t way = next_way();
    const Place ahead = neighbour(state.head, way);
    if (is_deadly(ahead))
        return false;
    state.turns[0] = state.turns[1];
    timer_expires(&state.turn_count);
    state.growing = state.to_grow;
    if (state.growing) {
        state.to_grow--;
    } else {
        const Place vacated = state.tail;
        state.tail = neighbour(vacated, way_out(vacated));
        *cell_at(vacated) = 0;
    }
    *cell_at(state.head) |= (uint8_t)(way * WAYS);
    *cell_at(ahead) = BODY | way;
    state.way = way;
    state.head = ahead;
    if (timer_every(&state.steps, STEPS_PER_STROLL) && state.hedgehog.y < ROWS)
        wander(&state.hedgehog, &state.hedgehog_way);
    if (state.mouse_stay)
        move_mouse();
    if (same(ahead, state.apple))
        eat_apple();
    if (same(ahead, state.door)) {
        score_add(GARDEN_POINTS);
        scene_show(&state.scene, SCENE_CLEAR, SCENE_TICKS, CAUGHT);
    }
    return true;
}

/* How many pixels of its step the snake has made. */
static uint8_t stride(uint8_t progress)
{
    return (uint8_t)(multiply(progress, CELL) >> 8);
}

static void redraw_ends(void)
{
    redraw_near(state.head);
    redraw_near(state.tail);
}

/* The snake balks for a moment before it hits anything, which leaves time for a late turn. */
static void crawl(void)
{
    const uint8_t before = state.progress, after = before + speed();
    if (state.grace || stride(before) != stride(after))
        redraw_ends();
    if (after < before && !advance()) {
        if (++state.grace >= GRACE_TICKS && !state.doubt)
            die();
        return;
    }
    state.grace = 0;
    state.progress = after;
    if (after < before)
        redraw_ends();
}

/* The start of the pause gesture is no turn, and the player gets a moment to see that. */
static void watch_for_pause(void)
{
    const uint8_t news = push_watch(&state.doubt);
    if (news == PUSH_BEGINS)
        state.way_before_push = state.way;
    if (news != PUSH_WAS_PAUSE || state.scene.kind)
        return;
    state.turns[0] = state.way_before_push;
    state.turn_count = (state.way ^ state.way_before_push) & DOWN;
    state.grace = 0;
    scene_show(&state.scene, SCENE_READY, SCENE_TICKS, SQUEAK);
}

static void update(void)
{
    redraw_none();
    watch_for_pause();
    if (state.scene.kind) {
        if (state.scene.kind == SCENE_READY)
            steer();
        scene_step(&state.scene, 4, state.lives, take_places, next_garden);
        return;
    }
    if (ticks() % HUNGER_TICKS == 1) {
        redraw_rows(0, LAWN_Y);
        if (timer_expires(&state.fed)) {
            die();
            return;
        }
        if (state.fed < HUNGRY)
            sound_note(NOTE_C7, 2);
    }
    if (timer_expires(&state.prize_shown))
        redraw_rows(0, LAWN_Y);
    if (state.crumbs) {
        state.crumbs--;
        redraw_near(state.head);
    }
    if (ticks() % 16 == 0)
        redraw_near(state.head);
    steer();
    crawl();
}

#endif
