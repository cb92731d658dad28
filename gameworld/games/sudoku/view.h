/* Sudoku's pictures. */
#ifndef GAMEWORLD_GAMES_SUDOKU_VIEW_H
#define GAMEWORLD_GAMES_SUDOKU_VIEW_H

#include "gameworld/games/sudoku/rules.h"

enum { SCENERY_TICKS = 32, CLASH_SIGN = 10 };

static void invert(uint8_t x, uint8_t y, uint8_t width, uint8_t height)
{
    draw_ink(INK_INVERT);
    draw_rect(x, y, width, height);
    draw_ink(INK_LIGHT);
}

/* Quicker than draw_sprite(), since a digit is one byte high and never leaves the screen. */
static void stamp_digit(uint8_t *column, uint8_t cell, int8_t drop)
{
    const uint8_t offset = (uint8_t)((cell & DIGIT) * PRINTED_WIDTH);
    Sprite source = cell & CLUE ? &PRINTED[SPRITE_PIXELS + offset - PRINTED_WIDTH]
                                : &PENCILLED[SPRITE_PIXELS + offset];
    for (uint8_t left = PRINTED_WIDTH; left; left--, column++) {
        uint8_t bits = *source++;
        if (!bits)
            continue;
        for (int8_t rows = drop; rows > 0; rows--)
            bits += bits;
        for (int8_t rows = drop; rows < 0; rows++)
            bits >>= 1;
        *column |= bits;
    }
}

static void draw_row(uint8_t row, uint8_t y)
{
    static ROM const uint8_t LEFTS[SIDE] = {1, 11, 21, 32, 42, 52, 63, 73, 83};

    const uint8_t rows = page_rows(y, CELL_HEIGHT), middle = page_rows(y + 1, CELL_HEIGHT - 2);
    const bool warns = ticks() / BLINK_TICKS % 4 == 0;
    uint8_t at = (uint8_t)(row * SIDE);
    for (uint8_t column = 0; column != SIDE; column++, at++) {
        const uint8_t x = LEFTS[column], mark = state.marks[at];
        uint8_t cell = state.saved.cells[at], *columns = &page_columns[x];
        bool lit = row == state.row && column == state.column;
        if (lit && state.picking && !(cell & CLUE))
            cell = state.key <= SIDE ? state.key : state.key == KEY_ERASE ? 0 : cell;
        else if (mark & CLASHING && warns)
            cell = CLASH_SIGN;
        stamp_digit(columns + 2, cell, (int8_t)(y + 1 - page_top()));
        /* Brackets pick out the digit in hand, wherever it stands. */
        if ((state.saved.cells[at] & DIGIT) == state.digit && !state.wave) {
            columns[0] |= middle;
            columns[CELL_WIDTH - 1] |= middle;
            columns[1] |= rows ^ middle;
            columns[CELL_WIDTH - 2] |= rows ^ middle;
        }
        if (state.wave)
            lit = (uint8_t)(row + column + state.wave / 4) % 8 < 2;
        else if (state.flash && mark & COMPLETED)
            lit = true;
        for (uint8_t left = lit ? CELL_WIDTH : 0; left; left--)
            *columns++ ^= rows;
    }
}

static void draw_grid(void)
{
    for (uint8_t row = 0; row != SIDE; row++) {
        const uint8_t y = row_y(row);
        if (page_holds(y, CELL_HEIGHT))
            draw_row(row, y);
    }
    for (uint8_t x = 0; x != (BOX + 1) * BOX_WIDTH; x += BOX_WIDTH)
        page_columns[x] = 0xff;
    draw_rect(0, BOX_HEIGHT - 1, BOX * BOX_WIDTH, 1);
    draw_rect(0, 2 * BOX_HEIGHT - 1, BOX * BOX_WIDTH, 1);
}

static void draw_keypad(void)
{
    for (uint8_t y = KEYPAD_Y, first = 1; first != SIDE + 1; y += KEY_HEIGHT, first += BOX) {
        if (!page_holds(y, KEY_RING_HEIGHT))
            continue;
        for (uint8_t x = PANEL_X + 1, key = first; key != (uint8_t)(first + BOX);
             x += CELL_WIDTH, key++) {
            if (key == state.key)
                draw_sprite(KEY_RING, x, y, 0);
            if (key != state.key && state.uses[key] == SIDE)
                draw_sprite(TICK, x + 2, y + 2, 0);
            else
                draw_sprite(PENCILLED, x + 2, y + 2, key);
        }
    }
    static ROM const char WORDS[][8] = {"ERASE", "HINT", "RESTART", "GIVE UP"};
    for (uint8_t key = KEY_ERASE, y = WORDS_Y; key <= KEYS; key++, y += WORD_HEIGHT) {
        if (!page_holds(y - 1, WORD_HEIGHT + 1))
            continue;
        draw_text(PANEL_X + 3, y, WORDS[key - KEY_ERASE]);
        /* The last two must be held until their light runs out. */
        if (key == state.key)
            invert(PANEL_X + 1, y - 1, DWELL_TICKS / 4 + 1 - state.dwell / 4, WORD_HEIGHT + 1);
    }
    if (state.picking)
        invert(PANEL_X, KEYPAD_Y, SCREEN_WIDTH - PANEL_X, SCREEN_HEIGHT - KEYPAD_Y);
}

static void draw_clock(uint8_t x, uint8_t y)
{
    if (!page_holds(y, TEXT_HEIGHT))
        return;
    draw_number(x, y, state.seconds / 60, 2);
    draw_character(x + 8, y, ':');
    draw_number(x + 12, y, state.seconds % 60, 2);
}

static void draw_cat(uint8_t paw)
{
    draw_sprite(CAT, 99, CAT_Y, 0);
    draw_sprite(PAW, 120, CAT_Y + 9, paw % PAW_FRAMES);
    draw_strip(WAVES, 0, SEA_Y, 0);
}

static void draw_making(void)
{
    draw_label(4, 14, "PUT 1 TO 9 ONCE IN EACH");
    draw_label(4, 22, "ROW, COLUMN AND BOX");
    /* No empty bar under the lesson: it would look stuck. */
    if (ticks()) {
        draw_panel(4, CAT_Y + 10, CELLS + 4, 7);
        draw_pattern(6, CAT_Y + 12, CELLS - state.maker.untried, 3, PATTERN_HALF);
    }
    draw_cat(ticks() / 8);
}

static void draw(void)
{
    if (!state.saved.running) {
        draw_making();
        return;
    }
    draw_grid();
    ROM const char *heading = NAMES[state.saved.level];
    if (state.hinted)
        heading = TEXT("TRY HERE");
    if (state.clash | state.stuck)
        heading = state.clash ? TEXT(" CLASH!") : TEXT("MISTAKE!");
    draw_text(PANEL_X, 1, heading);
    invert(PANEL_X, 0, SCREEN_WIDTH - PANEL_X, TEXT_HEIGHT + 2);
    draw_clock(PANEL_X + 6, CLOCK_Y);
    draw_keypad();
}

static void draw_garden(void)
{
    const uint8_t step = ticks() / SCENERY_TICKS;
    draw_sprite(MOUNTAIN, 0, SEA_Y - MOUNTAIN_HEIGHT, 0);
    draw_sprite(GATE, 67, SEA_Y - GATE_HEIGHT, 0);
    for (uint8_t blossom = 0; blossom < 3; blossom++) {
        const uint8_t fall = (uint8_t)(step + 3 * blossom) % 8;
        draw_sprite(BLOSSOM, 102 + 10 * blossom - fall, 2 * fall, fall % BLOSSOM_FRAMES);
    }
    draw_cat(step);
}

static void draw_title(void)
{
    draw_sprite(LOGO, 2, 2, 0);
    draw_garden();
    draw_label(52, 29, "<        >");
    draw_text(56, 29, NAMES[state.choice]);
}

static void draw_over(void)
{
    draw_garden();
    draw_result(0);
    draw_panel(37, 21, 54, 9);
    draw_text(38, 23, NAMES[state.saved.level]);
    draw_clock(69, 23);
}

#endif
