/* The snake, its apple and the mouse. */
#ifndef SNAKE_RULES_H
#define SNAKE_RULES_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { COLUMNS = 20, ROWS = 9, CELL = 6, LAWN_X = 4, LAWN_Y = 8 };
enum { FIRST_LENGTH = 5, LONGEST = 100, MEALS_PER_MOUSE = 5, MEALS_BEFORE_MICE_RUN = 20 };
/* Speeds are in 256ths of a cell a tick; the mouse's stay is in steps of the snake. */
enum { SLOWEST = 15, FASTEST = 36, LONGEST_STAY = 30, SHORTEST_STAY = 18 };
enum { GRACE_TICKS = 6, DYING_TICKS = 50, CRUMB_TICKS = 10, PRIZE_TICKS = 40 };
enum { RIGHT, DOWN, LEFT, UP, WAYS, WAY = WAYS - 1, REVERSE = 2 };
/* A cell is 0, or BODY plus the way in plus WAYS times the way out. */
enum { BEND = WAYS * WAYS - 1, SWALLOWED = 0x10, BODY = 0x20 };
enum { FIRST_COLUMN = 5, HEAD_REACH = 13 };

typedef struct Place {
    uint8_t x, y;
} Place;

static struct State {
    Place head, tail, apple, mouse;
    uint8_t length, meals, way, progress, turns[2], turn_count, mouse_way, prize;
    bool growing;
    Timer mouse_stay, until_mouse, grace, dying, crumbs, prize_shown;
    uint8_t cells[ROWS][COLUMNS];
} state;

static OUT_OF_LINE Place neighbour(Place place, uint8_t way)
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

static OUT_OF_LINE uint8_t *cell_at(Place place)
{
    return &state.cells[place.y][place.x];
}

static uint8_t way_out(Place place)
{
    return *cell_at(place) / WAYS & WAY;
}

static bool is_free(Place place)
{
    return !same(place, state.apple) && !(state.mouse_stay && same(place, state.mouse)) &&
           !*cell_at(place);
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

static void start(void)
{
    state = (struct State){.head = {FIRST_COLUMN, ROWS / 2},
                           .tail = {FIRST_COLUMN - FIRST_LENGTH + 1, ROWS / 2},
                           .length = FIRST_LENGTH,
                           .until_mouse = MEALS_PER_MOUSE};
    for (uint8_t x = FIRST_COLUMN - FIRST_LENGTH + 1; x <= FIRST_COLUMN; x++)
        state.cells[ROWS / 2][x] = BODY;
    state.apple = free_place();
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
    const uint8_t earned = SLOWEST + state.meals / 4;
    return earned > FASTEST || held(BUTTON_FIRE) ? FASTEST : earned;
}

static uint8_t mouse_value(void)
{
    return 2 + state.mouse_stay / 3;
}

static void release_mouse(void)
{
    const uint8_t stay = LONGEST_STAY - state.meals / 8;
    state.mouse = free_place();
    state.mouse_stay = stay < SHORTEST_STAY ? SHORTEST_STAY : stay;
    sound_play(SQUEAK);
    redraw_near(state.mouse);
}

static void move_mouse(void)
{
    redraw_rows(0, LAWN_Y);
    redraw_near(state.mouse);
    if (same(state.head, state.mouse)) {
        state.prize = mouse_value();
        state.prize_shown = PRIZE_TICKS;
        state.mouse_stay = 0;
        *cell_at(state.head) |= SWALLOWED;
        score_add(state.prize);
        sound_play(CAUGHT);
    } else if (timer_expires(&state.mouse_stay)) {
        sound_play(ESCAPED);
    } else if (state.meals >= MEALS_BEFORE_MICE_RUN && state.mouse_stay % 3 == 0) {
        const Place ahead = neighbour(state.mouse, state.mouse_way);
        if (is_free(ahead))
            state.mouse = ahead;
        else
            state.mouse_way = random_below(WAYS);
        redraw_near(state.mouse);
    }
}

static void eat_apple(void)
{
    score_add(1);
    sound_play(GULP);
    *cell_at(state.head) |= SWALLOWED;
    state.crumbs = CRUMB_TICKS;
    if (state.meals < UINT8_MAX)
        state.meals++;
    state.apple = free_place();
    redraw_near(state.apple);
    redraw_rows(0, LAWN_Y);
    if (timer_expires(&state.until_mouse)) {
        state.until_mouse = MEALS_PER_MOUSE;
        state.mouse_way = random_below(WAYS);
        release_mouse();
    }
}

/* The tail leaves its cell as the head enters, so the head may follow it closely. */
static bool is_deadly(Place place)
{
    return !same(place, state.tail) && *cell_at(place);
}

static bool advance(void)
{
    const uint8_t way = next_way();
    const Place ahead = neighbour(state.head, way);
    if (is_deadly(ahead))
        return false;
    state.turns[0] = state.turns[1];
    timer_expires(&state.turn_count);
    const bool eating = same(ahead, state.apple);
    state.growing = eating && state.length < LONGEST;
    if (state.growing) {
        state.length++;
    } else {
        const Place vacated = state.tail;
        state.tail = neighbour(vacated, way_out(vacated));
        *cell_at(vacated) = 0;
    }
    *cell_at(state.head) |= (uint8_t)(way * WAYS);
    *cell_at(ahead) = BODY | way;
    state.way = way;
    state.head = ahead;
    if (state.mouse_stay)
        move_mouse();
    if (eating)
        eat_apple();
    return true;
}

/* How many pixels of its step the snake has made. */
static OUT_OF_LINE uint8_t stride(uint8_t progress)
{
    return (uint8_t)(multiply(progress, CELL) >> 8);
}

static void redraw_ends(void)
{
    redraw_near(state.head);
    redraw_near(state.tail);
}

/* The snake balks for a moment before it bites itself, which leaves time for a late turn. */
static void crawl(void)
{
    const uint8_t before = state.progress, after = before + speed();
    if (state.grace || stride(before) != stride(after))
        redraw_ends();
    if (after < before && !advance()) {
        if (timer_every(&state.grace, GRACE_TICKS)) {
            state.dying = DYING_TICKS;
            sound_play(BITE);
            redraw_all();
        }
        return;
    }
    state.grace = 0;
    state.progress = after;
    if (after < before)
        redraw_ends();
}

static void update(void)
{
    redraw_none();
    if (state.dying) {
        if (state.dying % 4 == 0 || ticks() % 16 == 0)
            redraw_all();
        if (timer_expires(&state.dying)) {
            game_over();
            redraw_all();
        }
        return;
    }
    if (timer_expires(&state.prize_shown))
        redraw_rows(0, LAWN_Y);
    if (state.crumbs) {
        state.crumbs--;
        redraw_near(state.head);
    }
    if (ticks() % 16 == 0) {
        redraw_near(state.apple);
        redraw_near(state.head);
    }
    steer();
    crawl();
}

#endif
