/* Digging, flagging and the course of a round. */
#ifndef GAMEWORLD_GAMES_MINES_RULES_H
#define GAMEWORLD_GAMES_MINES_RULES_H

#include "field.h"

#include "assets.h"

enum { LEVELS = 4, MINES_PER_LEVEL = 5, PAR_SECONDS = 300, LONGEST_SECONDS = 999 };
enum {
    GEM_HUNT = LEVELS,
    HINT_TICKS = 45,
    HINT_SECONDS = 15,
    HINT_SHOWN_TICKS = 90,
    ADVICE_TICKS = 180
};
enum { DEPTHS = 6, FIRST_MINES = 10, FIRST_DARK_DEPTH = 3, FIRST_HEARTS = 3, MOST_HEARTS = 4 };
/* Oil is counted in pairs of seconds. */
enum {
    FIRST_OIL = 90,
    MOST_OIL = 120,
    HALF_OIL = FIRST_OIL / 2,
    LOW_OIL = 10,
    OIL_PER_GEM = 5,
    OIL_PER_DEPTH = 25
};
enum { GEM_POINTS = 50, GEM_HUNT_POINTS = 8000 };
typedef enum Advice {
    FLAG_FIRST,
    PULL_THE_FLAG,
    FIND_GEMS,
    TAKE_THE_LADDER,
    MIND_THE_DARK,
    MIND_THE_OIL
} Advice;
enum { FLAG_TICKS = 22, RIPPLE_TICKS = 3, WORK_PER_TICK = 300 };
enum { ENDING_TICKS = 200, BLAST_TICKS = 24, SCENERY_TICKS = 32 };
enum { CELL_SIZE = 8, PANEL_X = 98, CLOCK_Y = 17, MOLE_Y = 35 };
/* A cell that has been dug crumbles for a moment, and then opens its neighbours if it is blank. */
enum { CRUMBLING = OPEN | FLAG };
enum {
    COVERED_FRAME = 9,
    FLAG_FRAME,
    CRUMBLING_FRAME,
    PRESSED_FRAME,
    MINE_FRAME,
    WRONG_FRAME,
    AIMED_FRAME,
    GEM_FRAME,
    LADDER_FRAME,
    DARK_FRAME,
    UNREAD_FRAME,
    HEART_FRAME
};
/* Each phase is also the mole's face. */
typedef enum Phase { SWEEPING, PRESSING, CLEARED, BLOWN_UP, LAYING } Phase;

static struct State {
    struct {
        SavedWord best_seconds[LEVELS];
        uint8_t level; /* modulo LEVELS; 0 for the gem hunt */
    } saved;
    struct Round {
        Phase phase;
        uint8_t cursor, covered, flags, age;
        uint8_t ladder; /* the place of the first dig */
        uint8_t gems;   /* still to be found */
        bool rippling, gems_are_laid;
        Advice advice_given;
        Timer second, ripple, hint, advice;
        uint16_t seconds; /* 0 until the first dig */
    } round;
    uint8_t depth, hearts, oil;
    Field field;
} state;

static uint8_t level_chosen(void)
{
    return state.saved.level ? state.saved.level % LEVELS : GEM_HUNT;
}

static uint8_t mines_chosen(void)
{
    return (uint8_t)((level_chosen() + 1) * MINES_PER_LEVEL);
}

static bool hunts_gems(void)
{
    return !state.saved.level;
}

static void advise(Advice advice)
{
    state.round.advice_given = advice;
    state.round.advice = ADVICE_TICKS;
    redraw_all();
}

static void gain_oil(Arg8 oil)
{
    nudge(&state.oil, oil, 0, MOST_OIL);
}

static void begin_field(void)
{
    state.round = (struct Round){.cursor = FIRST + 3 * STRIDE + 5, .covered = CELLS};
    state.field.mines = hunts_gems() ? (uint8_t)(FIRST_MINES + 2 * state.depth) : mines_chosen();
    state.field.progress = false;
    cover_field(&state.field, 0);
    redraw_all();
}

static void start(void)
{
    state.depth = 0;
    state.hearts = hunts_gems() ? FIRST_HEARTS : 1;
    state.oil = FIRST_OIL;
    begin_field();
}

static void go_deeper(void)
{
    if (state.depth == DEPTHS - 1) {
        score_add(GEM_HUNT_POINTS);
        game_won();
        return;
    }
    state.depth++;
    gain_oil(OIL_PER_DEPTH);
    begin_field();
    sound_play(FANFARE);
    if (state.depth == FIRST_DARK_DEPTH)
        advise(MIND_THE_DARK);
}

static bool is_open_ladder(uint8_t place)
{
    return place == state.round.ladder && state.round.gems_are_laid && !state.round.gems;
}

/* Makes up to `count` covered cells glint, all of them mines or none. Returns how many. */
static uint8_t lay_glints(uint8_t count, uint8_t mine)
{
    enum { WHOLE_TOUR = 128, SKIP = 37 };
    uint8_t laid = 0, step = (uint8_t)random_word();
    for (uint8_t left = WHOLE_TOUR; left && laid != count; left--, step += SKIP) {
        uint8_t *cell = &state.field.cells[FIRST + step % WHOLE_TOUR];
        if ((*cell & (OPEN | MINE)) == mine) {
            *cell |= GLINT;
            laid++;
        }
    }
    return laid;
}

/* After the opening, so that no gem comes free. */
static void lay_gems(void)
{
    state.round.gems_are_laid = true;
    state.round.gems = lay_glints(state.depth < 2 ? 3 : 4, 0);
    lay_glints(2 + state.depth / 2, MINE);
    if (!state.depth)
        advise(FIND_GEMS);
}

static void enter_phase(Phase phase)
{
    state.round.phase = phase;
    state.round.age = 0;
    redraw_all();
}

static void dig(uint8_t *cell)
{
    if (*cell & (OPEN | FLAG))
        return;
    if (*cell & MINE) {
        if (state.round.phase == BLOWN_UP)
            return;
        state.hearts--;
        state.round.cursor = (uint8_t)(cell - state.field.cells);
        enter_phase(BLOWN_UP);
        sound_play(BOOM);
        return;
    }
    if (*cell & GLINT) {
        *cell ^= GLINT;
        score_add(GEM_POINTS);
        gain_oil(OIL_PER_GEM);
        sound_play(IDEA);
        if (!--state.round.gems)
            advise(TAKE_THE_LADDER);
    }
    *cell |= CRUMBLING;
    state.round.rippling = true;
}

static void record_time(void)
{
    const uint16_t seconds = state.round.seconds;
    for (uint8_t rank = 0; rank <= level_chosen() && seconds < PAR_SECONDS; rank++)
        score_add(PAR_SECONDS - seconds);
    const uint16_t best = word_get(state.saved.best_seconds[level_chosen()]);
    if (!best || seconds < best)
        word_set(state.saved.best_seconds[level_chosen()], seconds);
    save_changed();
}

/* A cell has scored a point so far, and in a cleared field is worth one for each mine. */
static void win(void)
{
    score_add(multiply(CELLS - state.field.mines, state.field.mines - 1));
    if (hunts_gems())
        nudge(&state.hearts, 1, 0, MOST_HEARTS);
    else
        record_time();
    state.round.advice = 0;
    state.round.flags = state.field.mines;
    enter_phase(CLEARED);
    sound_play(FANFARE);
}

static void open_cell(uint8_t *cell)
{
    *cell ^= FLAG;
    state.round.covered--;
    score_add(1);
    if (*cell & COUNT)
        return;
    FOR_AROUND(step) {
        /* A flag beside a blank is wrong. */
        if ((cell[*step] & CRUMBLING) == FLAG) {
            cell[*step] ^= FLAG;
            state.round.flags--;
        }
        dig(cell + *step);
    }
}

/* DONE tells this ring of the ripple from the next. */
static void spread_ripple(void)
{
    state.round.rippling = false;
    FOR_EACH(uint8_t, cell, state.field.cells) {
        if ((*cell & CRUMBLING) == CRUMBLING)
            *cell |= DONE;
    }
    FOR_EACH(uint8_t, cell, state.field.cells) {
        if (*cell >= (DONE | CRUMBLING))
            open_cell(cell);
    }
    if (!sound_is_playing())
        sound_note(NOTE_C7 + 12 - state.round.covered / 4, 2);
    redraw_all();
    if (state.round.covered == state.field.mines)
        win();
    else if (hunts_gems() && !state.round.rippling && !state.round.gems_are_laid)
        lay_gems();
}

static void tap_cell(uint8_t *cell)
{
    if (is_open_ladder(state.round.cursor)) {
        go_deeper();
    } else if (!(*cell & CRUMBLING)) {
        dig(cell);
    } else if (*cell & FLAG || count_around(cell, FLAG) != (*cell & COUNT)) {
        sound_play(REFUSE);
        /* A cell that is still crumbling was only tapped twice. */
        if ((*cell & CRUMBLING) != CRUMBLING)
            advise(*cell & FLAG ? PULL_THE_FLAG : FLAG_FIRST);
    } else {
        FOR_AROUND(step)
            dig(cell + *step);
    }
}

static void toggle_flag(uint8_t *cell)
{
    *cell ^= FLAG;
    const bool planted = *cell & FLAG;
    planted ? state.round.flags++ : state.round.flags--;
    sound_play(planted ? PLANT : PULL);
}

static bool is_wrong_flag(const uint8_t *cell)
{
    return (*cell & (OPEN | FLAG | MINE)) == FLAG;
}

/* A number whose covered neighbours are all safe, or all mines. */
static bool is_telling(const uint8_t *cell)
{
    if (!(*cell & OPEN) || !(*cell & COUNT))
        return false;
    const uint8_t covered = count_around(cell, 0),
                  missing = (*cell & COUNT) - count_around(cell, FLAG);
    return covered && (!missing || missing == covered);
}

/* Moves the cursor to a wrong flag or, without one, to a number that tells something. */
static void give_hint(void)
{
    uint8_t found = 0;
    for (uint8_t place = FIRST; place != END; place++) {
        const uint8_t *cell = &state.field.cells[place];
        if (is_inside(place) && (is_wrong_flag(cell) || (!found && is_telling(cell))))
            found = place;
    }
    if (!found)
        return;
    state.round.cursor = found;
    state.round.hint = HINT_SHOWN_TICKS;
    if (state.round.seconds < LONGEST_SECONDS - HINT_SECONDS)
        state.round.seconds += HINT_SECONDS;
    gain_oil(-HINT_SECONDS / 2);
    sound_play(IDEA);
}

static void follow_press(void)
{
    uint8_t *cell = &state.field.cells[state.round.cursor];
    if (!held(BUTTON_FIRE)) {
        enter_phase(SWEEPING);
        tap_cell(cell);
    } else if (++state.round.age == (*cell & OPEN ? HINT_TICKS : FLAG_TICKS)) {
        enter_phase(SWEEPING);
        *cell &OPEN ? give_hint() : toggle_flag(cell);
    }
}

static void redraw_cursor(void)
{
    redraw_rows(row_of(state.round.cursor) * CELL_SIZE - 2, CELL_SIZE + 3);
}

static void move_cursor(Arg8 step)
{
    const uint8_t place = (uint8_t)(state.round.cursor + step);
    if (place == state.round.cursor || !is_inside(place))
        return;
    redraw_cursor();
    state.round.cursor = place;
    redraw_cursor();
    if (state.depth >= FIRST_DARK_DEPTH || state.round.advice)
        redraw_all();
    sound_note(NOTE_C6, 1);
}

static void lay_mines(void)
{
    if (!state.field.unknown) {
        cover_field(&state.field, COUNT | MINE);
        enter_phase(SWEEPING);
        state.round.seconds = 1;
        state.round.ladder = state.round.cursor;
        tap_cell(&state.field.cells[state.round.cursor]);
        return;
    }

    if (ticks() % 8 == 0) {
        sound_note(NOTE_C6 + ticks() % 16, 2);
        redraw_rows(MOLE_Y, MOLE_HEIGHT);
        return;
    }
    for (uint16_t work = 0; work < WORK_PER_TICK && state.field.unknown;)
        work += lay_field(&state.field, state.round.cursor);
}

static void run_ending(void)
{
    const uint8_t age = ++state.round.age;
    if (age <= BLAST_TICKS ? !(age % 2) : age <= PLACES / 2 && !(age % 4))
        redraw_all();
    if (state.round.phase == BLOWN_UP && state.hearts) {
        /* The mole lives, and marks the crater. */
        if (age == BLAST_TICKS) {
            toggle_flag(&state.field.cells[state.round.cursor]);
            enter_phase(SWEEPING);
        }
    } else if (age == ENDING_TICKS || (age > PLACES / 2 && pressed(BUTTON_FIRE))) {
        if (!state.hearts)
            game_over();
        else
            hunts_gems() ? go_deeper() : game_won();
    }
}

static void pass_second(void)
{
    redraw_rows(CLOCK_Y, TEXT_HEIGHT);
    if (state.round.seconds < LONGEST_SECONDS)
        state.round.seconds++;
    if (!hunts_gems() || state.round.seconds % 2)
        return;
    gain_oil(-1);
    if (state.oil == HALF_OIL && !state.depth)
        advise(MIND_THE_OIL);
    if (state.oil <= LOW_OIL)
        sound_play(REFUSE);
    if (!state.oil)
        game_over();
}

static void update(void)
{
    redraw_none();
    /* Any press clears the advice away, but news comes unasked and must first be seen. */
    const uint8_t dismissable =
        state.round.advice_given < FIND_GEMS ? ADVICE_TICKS : ADVICE_TICKS / 3;
    if (state.round.advice && state.round.advice <= dismissable &&
        (held(BUTTON_STICK) || pressed(BUTTON_FIRE)))
        state.round.advice = 1;
    if (timer_expires(&state.round.hint) | timer_expires(&state.round.advice))
        redraw_all();
    const Phase phase = state.round.phase;
    if (phase == LAYING) {
        lay_mines();
        return;
    }
    if (phase >= CLEARED) {
        run_ending();
        return;
    }
    if (state.round.seconds && timer_every(&state.round.second, TICKS_PER_SECOND))
        pass_second();
    if (phase == PRESSING) {
        follow_press();
    } else if (pressed(BUTTON_FIRE)) {
        state.field.unknown = CELLS;
        if (!state.round.seconds)
            state.round.advice = 0;
        enter_phase(state.round.seconds ? PRESSING : LAYING);
    } else {
        move_cursor(stick_x(repeated(BUTTON_STICK)));
        move_cursor(stick_y(repeated(BUTTON_STICK)) * STRIDE);
    }
    if (state.round.rippling && state.round.phase != BLOWN_UP &&
        timer_every(&state.round.ripple, RIPPLE_TICKS))
        spread_ripple();
}

#endif
