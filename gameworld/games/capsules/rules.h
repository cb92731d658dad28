/* The bottle, the falling capsule and the chains. */
#ifndef CAPSULES_RULES_H
#define CAPSULES_RULES_H

#include <string.h>

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { COLUMNS = 8, ROWS = 10, PLACES = COLUMNS * ROWS, ENTRANCE = 3, MATCH = 4 };
enum { CELL_WIDTH = 8, CELL_HEIGHT = 6, BOTTLE_X = 32, BOTTLE_Y = 3 };
enum { TOP_LEVEL = 20, SPEEDS = 3, PATTERNS = 3, CURE_POINTS = 5000 };
enum { ENTRY_TICKS = 30, LOCK_TICKS = 20, POP_TICKS = 16, SETTLE_TICKS = 6, CURED_TICKS = 130 };

/* A cell is 0, or a pattern from 1 to 3 plus a form. */
enum { PATTERN = 3, FORM = 7 << 2, POPPING = 0x80 };
enum {
    LOOSE = 0,
    JOINED_RIGHT = 1 << 2,
    JOINED_LEFT = 2 << 2,
    JOINED_DOWN = 3 << 2,
    JOINED_UP = 4 << 2,
    VIRUS = 5 << 2,
};

typedef enum Phase { INFECTING, STEERING, MATCHED, SETTLING, CLEARED } Phase;

/* The second half is to the right of the first, or above it. */
typedef struct Capsule {
    uint8_t place, first, second;
    bool upright, bomb;
} Capsule;

static struct State {
    struct {
        uint8_t level, speed;
    } saved;
    uint8_t cells[PLACES];
    Capsule capsule, next, before_push;
    Phase phase;
    uint8_t lag; /* pixels that the capsule has still to glide into its row */
    uint8_t first_level, level, landing, fall, viruses, chain, germ;
    bool hurrying, dropped;
    Timer wait, resting, doubt;
} state;

static uint8_t row_y(uint8_t place)
{
    return (uint8_t)(BOTTLE_Y + place / COLUMNS * CELL_HEIGHT);
}

/* Past the last place when it sticks out of the top. */
static uint8_t second_place(uint8_t place, bool upright)
{
    return upright ? place - COLUMNS : place + 1;
}

static bool fits(uint8_t place, bool upright)
{
    if (place >= PLACES || state.cells[place] || (!upright && place % COLUMNS == COLUMNS - 1))
        return false;
    const uint8_t second = second_place(place, upright);
    return second >= PLACES || !state.cells[second];
}

/* How many cells of one pattern run from here, to the right or downwards. */
static uint8_t run_length(uint8_t place, uint8_t step)
{
    const uint8_t pattern = state.cells[place] & PATTERN;
    uint8_t length = 0;
    while (pattern && place < PLACES && (state.cells[place] & PATTERN) == pattern) {
        length++;
        place += step;
        if (step == 1 && place % COLUMNS == 0)
            break;
    }
    return length;
}

static bool mark_runs(uint8_t step)
{
    bool found = false;
    for (uint8_t place = 0; place != PLACES; place++) {
        /* Most places start no run, and this runs in a tick that redraws everything. */
        if (!state.cells[place] || place + step >= PLACES ||
            (state.cells[place] ^ state.cells[place + step]) & PATTERN)
            continue;
        uint8_t length = run_length(place, step);
        if (length < MATCH)
            continue;
        found = true;
        for (uint8_t *cell = &state.cells[place]; length--; cell += length ? step : 0)
            *cell |= POPPING;
    }
    return found;
}

static bool mark_matches(void)
{
    const bool across = mark_runs(1);
    return mark_runs(COLUMNS) || across;
}

/* Returns the number of viruses among them. */
static uint8_t remove_marked(void)
{
    static ROM const int8_t PARTNER[] = {0, 1, -1, COLUMNS, -COLUMNS, 0};
    uint8_t killed = 0;
    FOR_EACH(uint8_t, cell, state.cells) {
        if (!(*cell & POPPING))
            continue;
        const uint8_t form = *cell & FORM;
        if (form == VIRUS) {
            killed++;
            state.germ = (*cell & PATTERN) - 1;
        }
        cell[PARTNER[form >> 2]] &= (uint8_t)~FORM;
        *cell = 0;
    }
    return killed;
}

static void lower(uint8_t *cell)
{
    cell[COLUMNS] = *cell;
    *cell = 0;
}

/* Lowers by a row all that has no support. */
static bool settle(void)
{
    bool moved = false;
    for (uint8_t *cell = &state.cells[PLACES - COLUMNS]; cell != state.cells;) {
        const uint8_t form = *--cell & FORM;
        if (!*cell || cell[COLUMNS] || form == VIRUS || form == JOINED_RIGHT)
            continue;
        if (form == JOINED_LEFT) {
            if (cell[COLUMNS - 1])
                continue;
            lower(cell - 1);
        }
        lower(cell);
        moved = true;
    }
    return moved;
}

/* A bomb takes every cell that it touches, and those at the corners too. */
static void mark_round(uint8_t place)
{
    for (uint8_t other = 0; other != PLACES; other++) {
        if ((uint8_t)(other / COLUMNS + 1 - place / COLUMNS) <= 2 &&
            (uint8_t)(other % COLUMNS + 1 - place % COLUMNS) <= 2 && state.cells[other])
            state.cells[other] |= POPPING;
    }
}

static void put_down(const Capsule *capsule)
{
    const uint8_t second = second_place(capsule->place, capsule->upright);
    uint8_t first = capsule->first;
    if (second < PLACES) {
        first |= capsule->upright ? JOINED_UP : JOINED_RIGHT;
        state.cells[second] = capsule->second | (capsule->upright ? JOINED_DOWN : JOINED_LEFT);
    }
    state.cells[capsule->place] = first;
    if (capsule->bomb) {
        mark_round(capsule->place);
        mark_round(second);
    }
}

static uint8_t random_pattern(void)
{
    return 1 + random_below(PATTERNS);
}

static void begin_phase(Phase phase, uint8_t wait)
{
    state.phase = phase;
    state.wait = wait;
    redraw_all();
}

static void prepare_next(void)
{
    state.next.place = ENTRANCE;
    state.next.bomb = false;
    state.next.first = random_pattern();
    state.next.second = random_pattern();
}

static void find_landing(void)
{
    uint8_t place = state.capsule.place;
    while (fits(place + COLUMNS, state.capsule.upright))
        place += COLUMNS;
    state.landing = place;
}

/* A chain earns a bomb, which comes after the capsule that was already next. */
static void enter_capsule(void)
{
    redraw_all();
    state.before_push = state.capsule = state.next;
    prepare_next();
    state.next.bomb = state.chain > 1;
    state.chain = state.lag = state.resting = 0;
    state.hurrying = state.dropped = false;
    find_landing();
    if (fits(ENTRANCE, false))
        begin_phase(STEERING, ENTRY_TICKS);
    else
        game_over();
}

static void begin_level(void)
{
    memset(state.cells, 0, sizeof state.cells);
    state.viruses = state.chain = 0;
    prepare_next();
    begin_phase(INFECTING, 0);
    music_play(SURGERY);
}

static void start(void)
{
    state.level = state.first_level;
    state.doubt = 0;
    begin_level();
}

static void finish_level(void)
{
    if (state.level == TOP_LEVEL) {
        score_add(CURE_POINTS);
        game_won();
        redraw_all();
        return;
    }
    state.saved.level = ++state.level;
    save_changed();
    begin_level();
}

static bool makes_three(uint8_t place, uint8_t cell)
{
    static ROM const int8_t TWO_AWAY[] = {2, -2, 2 * COLUMNS, -2 * COLUMNS};
    for (uint8_t way = 0; way < LENGTH_OF(TWO_AWAY); way++) {
        const uint8_t far = (uint8_t)(place + TWO_AWAY[way]);
        const uint8_t near = (uint8_t)(place + TWO_AWAY[way] / 2);
        const uint8_t behind = (uint8_t)(place - TWO_AWAY[way] / 2);
        if (near < PLACES && state.cells[near] == cell &&
            ((far < PLACES && state.cells[far] == cell) ||
             (behind < PLACES && state.cells[behind] == cell)))
            return true;
    }
    return false;
}

/* Never three alike in a line, and always a valley under the entrance to work in. */
static void infect(void)
{
    static ROM const uint8_t HIGHEST_ROW[COLUMNS] = {2, 3, 4, 4, 4, 4, 3, 2};
    const uint8_t rows = 3 + state.level / 4;
    const uint8_t place = PLACES - 1 - random_below(rows * COLUMNS);
    /* With only two rows above it, a virus needs a twin below to be curable from above. */
    const uint8_t cell =
        place < (MATCH - 1) * COLUMNS ? state.cells[place + COLUMNS] : VIRUS | random_pattern();
    if (!cell || state.cells[place] || place / COLUMNS < HIGHEST_ROW[place % COLUMNS] ||
        makes_three(place, cell))
        return;
    state.cells[place] = cell;
    redraw_all();
    sound_note(NOTE_C6 + state.viruses / 2, 1);
    if (++state.viruses == 4 + 2 * state.level)
        enter_capsule();
}

static void look_for_matches(void)
{
    if (!mark_matches()) {
        enter_capsule();
        return;
    }
    state.chain++;
    begin_phase(MATCHED, POP_TICKS);
}

static void finish_popping(void)
{
    for (uint8_t killed = remove_marked(); killed; killed--) {
        state.viruses--;
        score_add(multiply(20 + 2 * state.level, state.chain));
    }
    if (state.viruses) {
        begin_phase(SETTLING, SETTLE_TICKS);
        return;
    }
    begin_phase(CLEARED, CURED_TICKS);
    music_play(CURED);
}

static void redraw_capsule(void)
{
    redraw_rows(row_y(state.capsule.place) - state.lag - CELL_HEIGHT - 1, 2 * CELL_HEIGHT + 1);
    redraw_rows(row_y(state.landing) - CELL_HEIGHT, 2 * CELL_HEIGHT);
}

static bool try_place(uint8_t place, bool upright)
{
    if (!fits(place, upright))
        return false;
    redraw_capsule();
    state.capsule.place = place;
    state.capsule.upright = upright;
    find_landing();
    /* A capsule tucked under a ledge must not be drawn through it. */
    if (!fits(place - COLUMNS, upright))
        state.lag = 0;
    redraw_capsule();
    return true;
}

static void steer(void)
{
    Capsule *capsule = &state.capsule;
    const int8_t step = stick_x(repeated(BUTTON_STICK));
    if (step && (uint8_t)(capsule->place % COLUMNS + step) < COLUMNS &&
        try_place((uint8_t)(capsule->place + step), capsule->upright))
        sound_note(NOTE_C6 + 7, 1);
    if (!pressed(BUTTON_FIRE))
        return;
    const bool upright = !capsule->upright;
    if (!try_place(capsule->place, upright) && (upright || !try_place(capsule->place - 1, false)))
        return;
    sound_note(NOTE_C7 + 7, 2);
    if (upright) {
        const uint8_t first = capsule->first;
        capsule->first = capsule->second;
        capsule->second = first;
    }
}

static bool can_descend(void)
{
    return state.lag || state.capsule.place != state.landing;
}

static void descend(void)
{
    if (!can_descend())
        return;
    if (!state.lag) {
        state.capsule.place += COLUMNS;
        state.lag = CELL_HEIGHT;
        state.resting = 0;
    }
    state.lag--;
    redraw_capsule();
}

/* In 256ths of a pixel a tick. */
static uint8_t fall_speed(void)
{
    return (uint8_t)multiply(5 + state.level, 5 + 2 * state.saved.speed);
}

static void land(void)
{
    put_down(&state.capsule);
    sound_play(LAND);
    state.chain = state.capsule.bomb;
    state.capsule.bomb ? begin_phase(MATCHED, POP_TICKS) : begin_phase(SETTLING, 1);
}

static void fall(void)
{
    if (pressed(BUTTON_DOWN))
        state.hurrying = true;
    const bool hurried = state.hurrying && held(BUTTON_DOWN);
    if (hurried)
        descend();
    if (hurried || (!state.wait && pace_is_due(&state.fall, fall_speed())))
        descend();
    if (!can_descend() && !state.doubt &&
        timer_every(&state.resting, hurried ? LOCK_TICKS / 4 : LOCK_TICKS))
        land();
}

/* Nothing lands for good while up or down may yet turn out to be half of a pause. */
static void guide_capsule(uint8_t push)
{
    if (push == PUSH_BEGINS)
        state.before_push = state.capsule;
    if (push == PUSH_WAS_PAUSE) {
        state.capsule = state.before_push;
        state.dropped = false;
        state.lag = 0;
        find_landing();
        redraw_all();
    }
    if (state.dropped) {
        if (!state.doubt)
            land();
        return;
    }
    steer();
    /* A stick that rolls up from the side is not a drop. */
    if (pressed(BUTTON_UP) && !held(BUTTON_LEFT | BUTTON_RIGHT)) {
        state.capsule.place = state.landing;
        state.lag = 0;
        state.dropped = true;
        redraw_all();
    } else {
        fall();
    }
}

static void update(void)
{
    if (ticks() != 1) /* the first picture shows the cures */
        redraw_every(16);
    const uint8_t push = push_watch(&state.doubt);
    const bool due = timer_expires(&state.wait);
    if (state.phase == INFECTING) {
        infect();
    } else if (state.phase == STEERING) {
        guide_capsule(push);
    } else if (state.phase == MATCHED) {
        if (due) {
            finish_popping();
        } else if (state.wait % 4 == 3) {
            sound_note(NOTE_C7 + state.chain + 4 - state.wait, 3);
            redraw_all();
        }
    } else if (due) {
        if (state.phase == CLEARED)
            finish_level();
        else if (settle())
            begin_phase(SETTLING, SETTLE_TICKS);
        else
            look_for_matches();
    }
}

#endif
