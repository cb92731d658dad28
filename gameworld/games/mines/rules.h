/* Digging, flagging and the course of a round. */
#ifndef GAMEWORLD_GAMES_MINES_RULES_H
#define GAMEWORLD_GAMES_MINES_RULES_H

#include "state.h"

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

static void enter_phase(Phase phase)
{
    state.round.phase = phase;
    state.round.age = 0;
    redraw_all();
}

/* The hunt makes its own first dig, under the roof. */
static void begin_field(void)
{
    state.round = (struct Round){.cursor = FIRST + 3 * STRIDE + 5, .covered = CELLS};
    state.field.mines = mines_chosen();
    state.field.unknown = CELLS;
    state.field.progress = false;
    cover_field(&state.field, 0);
    if (hunts_gems()) {
        state.field.mines = (uint8_t)(FIRST_MINES + state.depth + state.depth / 2);
        state.round.cursor = FIRST + STRIDE + 5;
        enter_phase(LAYING);
    }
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
}

static bool is_open_ladder(uint8_t place)
{
    return place == state.round.ladder && state.round.gems >= GEMS_TO_LEAVE;
}

/* In the hunt the mole tunnels: he reaches only the cave and its walls. */
static bool is_in_reach(uint8_t place)
{
    FOR_AROUND(step) {
        const uint8_t beside = (uint8_t)(place + *step);
        if (state.field.cells[beside] & OPEN && is_inside(beside))
            return true;
    }
    return !hunts_gems();
}

/* After the opening, so that no gem comes free. The first tour of the field passes over all that is
 * in reach. Below the first field, one more prize is a pick. */
static void lay_gems(void)
{
    enum { WHOLE_TOUR = 128, SKIP = 37 };
    state.round.gems_are_laid = true;
    uint8_t left = state.depth ? GEMS + 1 : GEMS, step = (uint8_t)random_word(), visits = 0;
    do {
        const uint8_t place = FIRST + (step += SKIP) % WHOLE_TOUR;
        uint8_t *cell = &state.field.cells[place];
        if (*cell & (OPEN | MINE | SHOWN) || (visits < WHOLE_TOUR && is_in_reach(place)))
            continue;
        *cell |= SHOWN;
        if (left-- > GEMS)
            state.round.pick = place;
    } while (left && ++visits);
}

/* A mine that has been laid bare counts as flagged, for good. */
static void bare_mine(uint8_t *cell)
{
    if (!(*cell & FLAG))
        state.round.flags++;
    *cell |= FLAG | SHOWN;
}

static bool is_bare_mine(uint8_t cell)
{
    return (cell & (MINE | SHOWN)) == (MINE | SHOWN);
}

static void take_prize(const uint8_t *cell)
{
    state.round.cheer = CHEER_TICKS;
    sound_play(IDEA);
    if (cell == &state.field.cells[state.round.pick])
        return;
    score_add(multiply(GEM_POINTS, ++state.round.gems));
    gain_oil(OIL_PER_GEM);
    if (state.round.gems == GEMS_TO_LEAVE)
        sound_play(FANFARE);
    if (state.round.gems == GEMS)
        nudge(&state.hearts, 1, 0, MOST_HEARTS);
}

static void dig(uint8_t *cell)
{
    if (*cell & (OPEN | FLAG))
        return;
    if (*cell & MINE) {
        if (state.round.phase == BLOWN_UP)
            return;
        state.hearts--;
        state.round.cheer = 0;
        state.round.cursor = (uint8_t)(cell - state.field.cells);
        enter_phase(BLOWN_UP);
        sound_play(BOOM);
        return;
    }
    if (*cell & SHOWN) {
        *cell ^= SHOWN;
        take_prize(cell);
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
    if (!hunts_gems())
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
    if (*cell & COUNT && cell != &state.field.cells[state.round.pick])
        return;
    /* A blank or the pick clears all round it, wrong flags too. */
    FOR_AROUND(step) {
        if (cell[*step] & MINE) {
            bare_mine(cell + *step);
            continue;
        }
        if ((cell[*step] & CRUMBLING) == FLAG) {
            cell[*step] ^= FLAG;
            state.round.flags--;
        }
        dig(cell + *step);
    }
}

/* Those with no rock left to hold them. */
static void bare_loose_mines(void)
{
    FOR_EACH(uint8_t, cell, state.field.cells) {
        if (!(*cell & MINE))
            continue;
        bool loose = true;
        FOR_AROUND(step) {
            if (!(cell[*step] & (OPEN | MINE)))
                loose = false;
        }
        if (loose)
            bare_mine(cell);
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
    if (state.round.covered == state.field.mines) {
        win();
    } else if (!state.round.rippling) {
        bare_loose_mines();
        if (hunts_gems() && !state.round.gems_are_laid)
            lay_gems();
    }
}

static void tap_cell(uint8_t *cell)
{
    if (is_open_ladder(state.round.cursor)) {
        go_deeper();
    } else if (!(*cell & CRUMBLING)) {
        dig(cell);
    } else if (*cell & FLAG || count_around(cell, FLAG) != (*cell & COUNT)) {
        sound_play(REFUSE);
        /* A cell that is still crumbling was only tapped twice, and a bare mine speaks for itself.
         */
        if ((*cell & CRUMBLING) != CRUMBLING && !is_bare_mine(*cell))
            advise(*cell & FLAG ? PULL_THE_FLAG : FLAG_FIRST);
    } else {
        FOR_AROUND(step)
            dig(cell + *step);
    }
}

static void toggle_flag(uint8_t *cell)
{
    if (is_bare_mine(*cell))
        return;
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
    redraw_rows(row_of(state.round.cursor) * CELL_SIZE - 3, DIGGER_HEIGHT);
}

static void move_cursor(Arg8 step)
{
    const uint8_t place = (uint8_t)(state.round.cursor + step);
    if (place == state.round.cursor || !is_inside(place) || !is_in_reach(place))
        return;
    redraw_cursor();
    state.round.cursor = place;
    state.round.step = STEP_TICKS;
    redraw_cursor();
    if (state.round.cheer)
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
            bare_mine(&state.field.cells[state.round.cursor]);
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
    if (state.oil <= LOW_OIL)
        sound_play(REFUSE);
    if (!state.oil)
        game_over();
}

static void update(void)
{
    redraw_none();
    if (state.round.advice && (held(BUTTON_STICK) || pressed(BUTTON_FIRE)))
        state.round.advice = 1;
    if (timer_expires(&state.round.hint) | timer_expires(&state.round.advice))
        redraw_all();
    if (timer_expires(&state.round.step))
        redraw_cursor();
    if (state.round.cheer && state.round.cheer-- % 4 == 1)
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
