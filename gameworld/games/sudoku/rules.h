/* The puzzle in play: the cursor, the keypad and the clashes. */
#ifndef GAMEWORLD_GAMES_SUDOKU_RULES_H
#define GAMEWORLD_GAMES_SUDOKU_RULES_H

#include "gameworld/games/sudoku/hint.h"

#include "assets.h"

enum { LEVELS = 4, CONTINUE = LEVELS, LEVEL_POINTS = 1500, LEAST_POINTS = 100 };
static ROM const uint8_t CLUES[LEVELS] = {45, 38, 31, 24};
static ROM const char NAMES[][9] = {"  EASY", " MEDIUM", "  HARD", " EXPERT", "CONTINUE"};

/* The maker is stopped if it has not finished in time, which leaves a few more clues. */
enum { STEPS_PER_TICK = 3, MAKING_TICKS = 170 };
enum { KEY_ERASE = 10, KEY_HINT, KEY_RESTART, KEY_GIVE_UP, KEYS = KEY_GIVE_UP, DWELL_TICKS = 120 };
enum { CLASHING = 1, COMPLETED = 2, FLASH_TICKS = 14, WAVE_TICKS = 100, LONGEST_SECONDS = 5999 };
enum { CELL_WIDTH = 10, CELL_HEIGHT = 7, BOX_WIDTH = 31, BOX_HEIGHT = 22, PANEL_X = 96 };
enum { HINT_SECONDS = 30, BLINK_TICKS = 16 };
enum {
    CLOCK_Y = 8,
    KEYPAD_Y = 14,
    KEY_HEIGHT = 8,
    WORDS_Y = 40,
    WORD_HEIGHT = 6,
    CAT_Y = 23,
    SEA_Y = 53
};

static struct State {
    struct {
        uint8_t cells[CELLS];
        uint8_t level, running;
        SavedWord seconds; /* as at the last entry, so that thinking does not wear the EEPROM */
    } saved;
    union {
        Maker maker;
        struct {
            uint8_t marks[CELLS], uses[SIDE + 1]; /* uses[0] counts the empty cells */
        };
    };
    uint16_t seconds;
    uint8_t choice, column, row, key, digit, dwell;
    bool picking, steered, clash, stuck, hinted;
    uint8_t units_to_search; /* for a hint */
    Timer second, flash, wave;
} state;

static uint8_t cursor(void)
{
    return (uint8_t)(state.row * SIDE + state.column);
}

static void put_cursor(uint8_t cell)
{
    for (state.row = 0; cell >= SIDE; cell -= SIDE)
        state.row++;
    state.column = cell;
}

/* Goes to the first of the player's own cells, from the middle on, that has these marks. */
static void seek_own_cell(uint8_t marks)
{
    uint8_t cell = CELLS / 2;
    for (uint8_t left = CELLS; left; left--) {
        if (!(state.saved.cells[cell] & CLUE) && (state.marks[cell] & marks) == marks)
            break;
        timer_every(&cell, CELLS);
    }
    put_cursor(cell);
}

static uint8_t row_y(uint8_t row)
{
    static ROM const uint8_t TOPS[SIDE] = {0, 7, 14, 22, 29, 36, 44, 51, 58};
    return TOPS[row];
}

/* Marks its duplicates or, if the cursor's cell has just completed it, all of it. */
static void check_unit(const uint8_t members[SIDE], uint8_t written)
{
    Digits once = 0, twice = 0;
    bool is_written = false;
    for (const uint8_t *member = members; member != members + SIDE; member++) {
        const Digits digit = digit_set(state.saved.cells[*member]);
        twice |= once & digit;
        once |= digit;
        if (*member == written)
            is_written = true;
    }
    const bool completed = is_written && once == ALL_DIGITS;
    if (!twice && !completed)
        return;
    for (uint8_t place = 0; place != SIDE; place++) {
        const uint8_t cell = members[place];
        if (twice & digit_set(state.saved.cells[cell])) {
            state.marks[cell] |= CLASHING;
            state.clash = true;
        } else if (completed) {
            state.marks[cell] |= COMPLETED;
            state.flash = FLASH_TICKS;
        }
    }
}

static void grid_changed(uint8_t written)
{
    state.flash = state.clash = state.stuck = state.hinted = 0;
    FOR_EACH(uint8_t, uses, state.uses)
        *uses = 0;
    for (uint8_t cell = 0; cell != CELLS; cell++) {
        state.marks[cell] = 0;
        state.uses[state.saved.cells[cell] & DIGIT]++;
    }
    for (uint8_t unit = 0; unit != UNITS; unit++) {
        uint8_t members[SIDE];
        list_unit(unit, members);
        check_unit(members, written);
    }
    if (!state.uses[0] && !state.clash) {
        state.wave = WAVE_TICKS;
        music_play(FANFARE);
    }
    state.saved.running = true;
    word_set(state.saved.seconds, state.seconds);
    save_changed();
    redraw_all();
}

static void start(void)
{
    state.key = state.digit = 5;
    state.picking = false;
    state.wave = state.units_to_search = 0;
    if (state.choice == CONTINUE) {
        state.seconds = word_get(state.saved.seconds);
        grid_changed(CELLS);
        seek_own_cell(0);
        return;
    }
    state.seconds = state.saved.running = 0;
    state.saved.level = state.choice;
    maker_start(&state.maker, state.saved.cells, CLUES[state.choice]);
}

static void make_puzzle(void)
{
    /* This holds back any write, so the last puzzle stays saved until the new one is whole. */
    save_changed();
    redraw_rows(CAT_Y + 12, 3);
    if (ticks() % 8 == 0)
        redraw_rows(CAT_Y + 9, 16);
    if (ticks() % 8 == 0)
        sound_note(NOTE_C7 + 8 - state.maker.untried / 4, 2);
    /* The first and last ticks draw the whole screen, which leaves no time for steps. */
    if (ticks() == 1) {
        redraw_rows(CAT_Y + 9, 16);
        return;
    }
    for (uint8_t step = 0; step != STEPS_PER_TICK; step++) {
        if (ticks() < MAKING_TICKS && maker_step(&state.maker, state.saved.cells))
            continue;
        if (!step) {
            grid_changed(CELLS);
            seek_own_cell(0);
            sound_play(READY);
        }
        return;
    }
}

static uint8_t wrap(Arg8 place, uint8_t count)
{
    if ((int8_t)place < 0)
        place += count;
    return (uint8_t)((uint8_t)place < count ? place : place - count);
}

static void move_cursor(uint8_t stick)
{
    redraw_rows(row_y(state.row), CELL_HEIGHT);
    state.column = wrap(state.column + stick_x(stick), SIDE);
    state.row = wrap(state.row + stick_y(stick), SIDE);
    redraw_rows(row_y(state.row), CELL_HEIGHT);
    if (state.hinted)
        redraw_rows(0, 1);
    state.hinted = false;
    sound_note(NOTE_C6, 1);
}

static void write_digit(void)
{
    const uint8_t at = cursor();
    uint8_t *cell = &state.saved.cells[at];
    if (*cell & CLUE) {
        if (!state.steered)
            state.digit = *cell & DIGIT;
        sound_note(NOTE_C6, 2);
        return;
    }
    const bool erase = state.digit == KEY_ERASE || (*cell == state.digit && !state.steered);
    *cell = erase ? 0 : state.digit;
    grid_changed(at);
    if (erase)
        sound_play(RUB);
    else if (state.marks[at] & CLASHING)
        sound_play(JAR);
    else if (state.flash)
        sound_play(CHIME);
    else
        sound_note(NOTE_C6 + 2 * state.digit, 4);
}

static void restart(void)
{
    FOR_EACH(uint8_t, cell, state.saved.cells) {
        if (!(*cell & CLUE))
            *cell = 0;
    }
    grid_changed(CELLS);
    sound_play(READY);
}

static void close_keypad(void)
{
    state.picking = false;
    state.key = state.digit;
    state.dwell = 0;
    redraw_all();
}

/* The digits are a square, and the words a list below it. */
static uint8_t key_beside(uint8_t key, uint8_t stick)
{
    const int8_t down = stick_y(stick);
    if (key == KEY_ERASE && down < 0)
        return SIDE - 1;
    if (key == KEYS && down > 0)
        return 2;
    if (key >= KEY_ERASE)
        return (uint8_t)(key + down);
    const int8_t next = (int8_t)(wrap(key - 1 + stick_x(stick), SIDE) + 1 + BOX * down);
    if (next > SIDE)
        return KEY_ERASE;
    return next > 0 ? (uint8_t)next : KEYS;
}

/* A unit a tick, the boxes first. With none to offer, some digit must be wrong. */
static void search_for_hint(void)
{
    uint8_t cell = forced_cell(state.saved.cells, --state.units_to_search);
    if (cell != CELLS) {
        state.units_to_search = 0;
        put_cursor(cell);
        state.hinted = true;
        state.seconds += HINT_SECONDS;
        if (state.seconds > LONGEST_SECONDS)
            state.seconds = LONGEST_SECONDS;
        word_set(state.saved.seconds, state.seconds);
        save_changed();
        sound_play(CHIME);
    } else if (state.units_to_search) {
        return;
    } else {
        state.stuck = true;
        sound_play(JAR);
    }
    redraw_all();
}

static void redraw_key(void)
{
    if (state.key > SIDE)
        redraw_rows(WORDS_Y - 1, SCREEN_HEIGHT - WORDS_Y + 1);
    else
        redraw_rows(KEYPAD_Y + (uint8_t)(state.key - 1) / BOX * KEY_HEIGHT, KEY_RING_HEIGHT);
}

static void use_keypad(uint8_t stick)
{
    if (!held(BUTTON_FIRE)) {
        if (state.key <= KEY_ERASE) {
            state.digit = state.key;
            write_digit();
        } else if (state.key == KEY_HINT && state.clash) {
            /* Nothing can be worked out from a grid that is wrong. */
            seek_own_cell(CLASHING);
            sound_play(JAR);
        } else if (state.key == KEY_HINT) {
            state.units_to_search = UNITS;
        }
        close_keypad();
    } else if (stick) {
        redraw_key();
        state.key = key_beside(state.key, stick);
        state.steered = true;
        state.dwell = 0;
        sound_note(NOTE_C7 + state.key, 1);
        redraw_key();
        redraw_rows(row_y(state.row), CELL_HEIGHT);
    } else if (state.key > KEY_HINT) {
        redraw_rows(WORDS_Y + 2 * WORD_HEIGHT - 1, 2 * WORD_HEIGHT + 1);
        if (timer_every(&state.dwell, DWELL_TICKS)) {
            state.key == KEY_RESTART ? restart() : game_over();
            close_keypad();
        }
    }
}

static void run_wave(void)
{
    if (timer_expires(&state.wave)) {
        const uint8_t rank = state.saved.level + 1;
        const int16_t points = (int16_t)(rank * LEVEL_POINTS - (int16_t)state.seconds);
        score_add((uint16_t)(points < LEAST_POINTS ? LEAST_POINTS : points));
        game_won();
    }
    if (state.wave % 4 == 3 || !state.wave)
        redraw_all();
}

static void update(void)
{
    redraw_none();
    if (!state.saved.running) {
        make_puzzle();
        return;
    }
    if (state.wave) {
        run_wave();
        return;
    }
    if (timer_every(&state.second, TICKS_PER_SECOND) && state.seconds < LONGEST_SECONDS) {
        state.seconds++;
        redraw_rows(CLOCK_Y, TEXT_HEIGHT);
    }
    if (timer_expires(&state.flash) || (state.clash && ticks() % BLINK_TICKS == 0))
        redraw_all();
    const uint8_t stick = repeated(BUTTON_STICK);
    if (state.units_to_search) {
        search_for_hint();
    } else if (pressed(BUTTON_FIRE)) {
        state.picking = true;
        state.steered = false;
        redraw_all();
    } else if (state.picking) {
        use_keypad(stick);
    } else if (stick) {
        move_cursor(stick);
    }
}

#endif
