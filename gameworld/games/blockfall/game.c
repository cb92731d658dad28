/* Blockfall: fit the falling pieces into full rows, on a building site. */
#include "rules.h"

enum { SIGN_X = 9, SIGN_PITCH = 20, CRANE_X = 86, GROUND_Y = 61, LEVEL_STEP = 5, DANGER_ROW = 6 };
enum { WATCHING, BLINKING, CHEERING, WORRIED };

/* A cell is two pixels square, and its joins fill the third row and column. */
static void draw_row(const Row *row, uint8_t y)
{
    const uint8_t body = page_rows(y, CELL - 1), tall = page_rows(y, CELL);
    uint16_t cells = row->cells, right = row->joined_right, down = row->joined_down;
    uint8_t *column = &page_columns[WELL_X - WALL_BITS * CELL];
    for (; cells; cells >>= 1, right >>= 1, down >>= 1, column += CELL) {
        if (!(cells & 1))
            continue;
        const uint8_t bits = down & 1 ? tall : body;
        column[0] |= bits;
        column[1] |= bits;
        if (right & 1)
            column[2] |= body;
    }
}

/* A full row flashes, and is wiped from the middle outwards. */
static void draw_clearing(uint8_t y)
{
    const uint8_t gone = CLEAR_TICKS - state.clearing;
    if (gone & 2)
        draw_rect(WELL_X, y, COLUMNS * CELL - 1, CELL);
    draw_ink(INK_DARK);
    draw_rect(WELL_X + COLUMNS * CELL / 2 - gone, y, 2 * gone - !!gone, CELL);
    draw_ink(INK_LIGHT);
}

static void draw_stack(void)
{
    uint8_t y = WELL_Y;
    FOR_EACH(const Row, row, state.well) {
        if (page_holds(y, CELL)) {
            draw_row(row, y);
            if (row->cells == FULL_ROW)
                draw_clearing(y);
        }
        y += CELL;
    }
}

static void draw_piece(void)
{
    uint8_t y = row_y(state.piece.row) - state.lag, landing_y = row_y(state.landing_row);
    for (uint8_t part = 0; part != BOX; part++, y += CELL, landing_y += CELL) {
        if (page_holds(y, CELL)) {
            const Row row = piece_row(&state.piece, part);
            draw_row(&row, y);
        }
        if (!page_holds(landing_y, CELL))
            continue;
        uint8_t x = (uint8_t)(WELL_X + (state.piece.x - WALL_BITS) * CELL);
        for (uint8_t cells = shape_row(state.piece.shape, part); cells; cells >>= 1, x += CELL) {
            if (cells & 1)
                draw_pixel(x, landing_y + 1);
        }
    }
}

static void draw_crane(uint8_t kind, uint8_t ground_y, uint8_t mood)
{
    draw_sprite(CRANE, CRANE_X, 0, 0);
    for (uint8_t part = 0; part < 2 && page_holds(16, 16); part++) {
        const uint8_t y = (uint8_t)(17 + part * 6 - (kind == KIND_LONG ? 6 : 0));
        uint8_t x = kind < 2 ? CRANE_X + 3 : CRANE_X + 6;
        for (uint8_t cells = shape_row(kind * TURNS, part); cells; cells >>= 1, x += 6) {
            if (cells & 1)
                draw_sprite(BLOCK, x, y, 0);
        }
    }
    if (mood == WATCHING && ticks() < 8)
        mood = BLINKING;
    const uint8_t hop = mood >= CHEERING && ticks() & 8 ? 2 : 0;
    draw_sprite(BUILDER, CRANE_X + 5, ground_y - BUILDER_HEIGHT - hop, mood);
    if (page_holds(ground_y, KERB_HEIGHT))
        draw_strip(KERB, 0, ground_y, 0);
}

static void draw_signs(void)
{
    draw_sprite(OFFICE, 0, 0, 0);
    draw_label(SIGN_X, 5, "SCORE");
    draw_score(SIGN_X, 13, score());
    draw_label(SIGN_X, 5 + SIGN_PITCH, "LINES");
    draw_number(SIGN_X + 4, 13 + SIGN_PITCH, state.lines, 3);
    draw_label(SIGN_X, 5 + 2 * SIGN_PITCH, "LEVEL");
    draw_number(SIGN_X + 6, 13 + 2 * SIGN_PITCH, state.level, 2);
}

static void draw(void)
{
    uint8_t mood = state.well[DANGER_ROW].cells ? WORRIED : WATCHING;
    if (state.cheer)
        mood = CHEERING;
    draw_signs();
    draw_crane(state.next, GROUND_Y, mood);
    draw_rect(CRANE_X + 30, CRANE_HEIGHT, 11, GROUND_Y - CRANE_HEIGHT);
    draw_sprite(GIRDER, WELL_X - 1 - GIRDER_WIDTH, 0, 0);
    draw_sprite(GIRDER, WELL_X + COLUMNS * CELL, 0, FLIPPED);
    if (!state.clearing)
        draw_piece();
    if (state.jolt)
        draw_shift(JOLT_DEPTH);
    draw_stack();
}

static void update_title(void)
{
    const int8_t step = stick_x(pressed(BUTTON_STICK));
    state.first_level = (uint8_t)clamp(state.first_level + step * LEVEL_STEP, 0, TOP_LEVEL);
    if (step) {
        sound_note(NOTE_C5 + state.first_level, 2);
        return;
    }
    redraw_none();
    if (ticks() % 8 == 0)
        redraw_rows(16, 40);
}

static void draw_title(void)
{
    draw_sprite(LOGO, 1, 1, 0);
    draw_crane(2 + ticks() / 64, 55, ticks() & 128 ? CHEERING : WATCHING);
    draw_label(1, 49, "< LV    >");
    draw_number(20, 49, state.first_level, 2);
    if (word_get(state.record.lines)) {
        draw_label(58, 49, "LINES/");
        draw_number(44, 49, word_get(state.record.lines), 3);
        draw_number(83, 49, state.record.level, 2);
    }
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "LINES", state.lines, 3);
}

GAME(state, .title = {.update = update_title, .draw = draw_title, .tune = WORK_SONG},
     .play = {start, update, draw, WORK_SONG}, .over = {.tune = COLLAPSE},
     .draw_how_far = draw_how_far, .lesson_y = 32, SAVED(state.record));
