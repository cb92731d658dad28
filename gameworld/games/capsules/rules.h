/* The falling capsule, the germ, and the course of a level. */
#ifndef CAPSULES_RULES_H
#define CAPSULES_RULES_H

#include "bottle.h"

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
    redraw_rows(row_y(place), 1);
    redraw_rows(COUNT_Y, 1);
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

/* It is drawn a little lower where it would stick out of the top. */
static void redraw_capsule(void)
{
    const uint8_t above = state.capsule.upright ? CELL_HEIGHT : 0;
    redraw_rows(row_y(state.capsule.place) - state.lag - above - 1, CELL_HEIGHT + above);
    if (above && state.capsule.place < 2 * COLUMNS)
        redraw_rows(CELL_HEIGHT, 1);
}

static void redraw_capsule_and_mark(void)
{
    redraw_capsule();
    redraw_rows(row_y(state.landing) - CELL_HEIGHT, 2 * CELL_HEIGHT);
}

static bool try_place(uint8_t place, bool upright)
{
    if (!fits(place, upright))
        return false;
    redraw_capsule_and_mark();
    state.capsule.place = place;
    state.capsule.upright = upright;
    find_landing();
    /* A capsule tucked under a ledge must not be drawn through it. */
    if (!fits(place - COLUMNS, upright))
        state.lag = 0;
    redraw_capsule_and_mark();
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
        if ((uint8_t)(state.landing - state.capsule.place) <= COLUMNS)
            redraw_capsule_and_mark();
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
    } else if (state.phase == SNEEZING && state.wait % 4 == 3) {
        redraw_all();
    }
}

#endif
