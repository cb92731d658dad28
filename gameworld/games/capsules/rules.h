/* The bottle, the falling capsule and the chains. */
#ifndef CAPSULES_RULES_H
#define CAPSULES_RULES_H

#include <string.h>

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { COLUMNS = 8, ROWS = 8, PLACES = COLUMNS * ROWS, ENTRANCE = 3, MATCH = 4 };
enum { CELL_WIDTH = 10, CELL_HEIGHT = 8, BOTTLE_X = 24 };
/* The levels that bring something new. */
enum { SNEEZE_LEVEL = 2, SERUM_LEVEL = 6, BREEDING_LEVEL = 10, FEVER_LEVEL = 15 };
enum { PATIENCE = 7, FEVER_PATIENCE = 4, SNEEZE_TICKS = 40 };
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

enum { MEDICINE, BOMB, SERUM };

typedef enum Phase { INFECTING, STEERING, MATCHED, SNEEZING, SETTLING, CLEARED } Phase;

/* The second half is to the right of the first, or above it. */
typedef struct Dose {
    uint8_t first, second, kind;
} Dose;

typedef struct Capsule {
    Dose dose;
    uint8_t place;
    bool upright;
} Capsule;

static struct State {
    struct {
        uint8_t level, speed;
    } saved;
    uint8_t cells[PLACES];
    Capsule capsule, before_push;
    Dose next, next_before_push;
    Phase phase;
    uint8_t lag; /* pixels that the capsule has still to glide into its row */
    uint8_t first_level, level, landing, fall, viruses, chain, germ;
    uint8_t patience; /* capsules that the germ will watch cure nothing, before it sneezes */
    uint16_t gain;    /* by the last capsule */
    bool hurrying;
    Timer wait, resting, doubt;
} state;

static uint8_t row_y(uint8_t place)
{
    return place / COLUMNS * CELL_HEIGHT;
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

/* Serum takes every cell like the one that it lands on: the left one, if it lands on two. */
static void mark_alike(uint8_t place)
{
    if (place >= PLACES)
        return;
    const uint8_t pattern = state.cells[place] & PATTERN;
    FOR_EACH(uint8_t, cell, state.cells) {
        if (*cell && (*cell & PATTERN) == pattern)
            *cell |= POPPING;
    }
}

static void put_down(const Capsule *capsule)
{
    const uint8_t second = second_place(capsule->place, capsule->upright);
    uint8_t first = capsule->dose.first;
    if (capsule->dose.kind == SERUM) {
        const uint8_t below = capsule->place + COLUMNS;
        mark_alike(below < PLACES && !state.cells[below] ? below + 1 : below);
        return;
    }
    if (second < PLACES) {
        first |= capsule->upright ? JOINED_UP : JOINED_RIGHT;
        state.cells[second] = capsule->dose.second | (capsule->upright ? JOINED_DOWN : JOINED_LEFT);
    }
    state.cells[capsule->place] = first;
    if (capsule->dose.kind == BOMB) {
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
    state.next.kind = MEDICINE;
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

static void note_before_push(void)
{
    state.before_push = state.capsule;
    state.next_before_push = state.next;
}

static void calm_germ(void)
{
    state.patience = state.level < FEVER_LEVEL ? PATIENCE : FEVER_PATIENCE;
}

/* A chain earns a bomb, which comes after the capsule that was already next. */
static void enter_capsule(void)
{
    redraw_all();
    state.capsule = (Capsule){state.next, ENTRANCE, false};
    prepare_next();
    if (state.chain > 1)
        state.next.kind = BOMB;
    if (state.phase == INFECTING && state.level >= SERUM_LEVEL)
        state.next.kind = SERUM;
    note_before_push();
    state.chain = state.lag = state.resting = 0;
    state.hurrying = false;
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
    state.gain = 0;
    calm_germ();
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

static uint8_t viruses_at_first(void)
{
    return (uint8_t)(4 + state.level + state.level / 4);
}

/* Never three alike in a line, three free rows over every virus, and four under the entrance. */
static void infect(void)
{
    static ROM const uint8_t HIGHEST_ROW[COLUMNS] = {3, 3, 4, 4, 4, 4, 3, 3};
    const uint8_t rows = 3 + state.level / 8;
    const uint8_t place = PLACES - 1 - random_below(rows * COLUMNS);
    const uint8_t cell = VIRUS | random_pattern();
    if (state.cells[place] || place / COLUMNS < HIGHEST_ROW[place % COLUMNS] ||
        makes_three(place, cell))
        return;
    state.cells[place] = cell;
    redraw_all();
    sound_note(NOTE_C6 + state.viruses / 2, 1);
    if (++state.viruses == viruses_at_first())
        enter_capsule();
}

/* A stray half falls down a column. On later levels a new virus settles there instead, if that
 * leaves room to cure it. */
static void sneeze(void)
{
    /* Never at the entrance, which it could block. */
    uint8_t place = random_below(COLUMNS - 2);
    if (place >= ENTRANCE)
        place += 2;
    const uint8_t pattern = random_pattern();
    uint8_t low = place;
    while (low < PLACES - COLUMNS && !state.cells[low + COLUMNS])
        low += COLUMNS;
    if (state.level >= BREEDING_LEVEL && low >= MATCH * COLUMNS) {
        place = low;
        state.cells[place] = VIRUS | pattern;
        state.viruses++;
    } else if (!state.cells[place]) {
        state.cells[place] = LOOSE | pattern;
    }
    calm_germ();
    sound_play(ACHOO);
    state.landing = place;
    begin_phase(SNEEZING, SNEEZE_TICKS);
}

static void look_for_matches(void)
{
    if (mark_matches()) {
        state.chain++;
        begin_phase(MATCHED, POP_TICKS);
    } else if (state.patience) {
        enter_capsule();
    } else {
        sneeze();
    }
}

static void finish_popping(void)
{
    for (uint8_t killed = remove_marked(); killed; killed--) {
        state.viruses--;
        const uint16_t points = multiply(20 + 2 * state.level, state.chain);
        state.gain += points;
        score_add(points);
        calm_germ();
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
    if (state.capsule.place < 2 * COLUMNS)
        redraw_rows(CELL_HEIGHT, 1);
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
        const uint8_t first = capsule->dose.first;
        capsule->dose.first = capsule->dose.second;
        capsule->dose.second = first;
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
    return (uint8_t)multiply(6 + state.level, 4 + 2 * state.saved.speed);
}

static void land(void)
{
    put_down(&state.capsule);
    sound_play(LAND);
    state.gain = 0;
    if (state.level >= SNEEZE_LEVEL)
        state.patience--;
    state.chain = state.capsule.dose.kind != MEDICINE;
    state.chain ? begin_phase(MATCHED, POP_TICKS) : begin_phase(SETTLING, 1);
}

static void fall(void)
{
    if (pressed(BUTTON_DOWN))
        state.hurrying = true;
    const bool hurried = state.hurrying && held(BUTTON_DOWN);
    if (hurried) {
        descend();
        descend();
    }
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
        note_before_push();
    if (push == PUSH_WAS_PAUSE) {
        state.capsule = state.before_push;
        state.next = state.next_before_push;
        state.lag = 0;
        find_landing();
        redraw_all();
    }

    steer();
    /* A stick that rolls up from the side is not a swap. */
    if (pressed(BUTTON_UP) && !held(BUTTON_LEFT | BUTTON_RIGHT)) {
        const Dose dose = state.capsule.dose;
        state.capsule.dose = state.next;
        state.next = dose;
        sound_note(NOTE_C7, 3);
        redraw_all();
    }
    fall();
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
    } else if (state.phase == SNEEZING) {
        redraw_all();
    }
}

#endif
