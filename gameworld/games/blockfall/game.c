/* Blockfall: fit the falling pieces into full rows, on a building site. */
#include "rules.h"

enum { SIGN_X = 9, SIGN_PITCH = 20, CRANE_X = 87, GROUND_Y = 61 };
enum { WATCHING, BLINKING, CHEERING, WORRIED };

/* A cell is two pixels square, and its joins fill the third row and column. */
/* The stack is bricks with gaps between, the falling piece is one solid, and its ghost is dots. */
typedef enum Look { BRICKS, SOLID, GHOST } Look;

static void draw_row(Row cells, uint8_t y, Look look)
{
    if (!page_holds(y, CELL))
        return;
    uint8_t edge = page_rows(y, look == SOLID ? CELL : CELL - 1), middle = edge;
    if (look == GHOST) {
        edge &= ~page_rows(y + 1, 1);
        middle = 0;
    }
    uint8_t *column = &page_columns[WELL_X - WALL_BITS * CELL];
    for (; cells; cells >>= 1, column += CELL) {
        if (!(cells & 1))
            continue;
        column[0] |= edge;
        column[1] |= middle;
        column[2] |= edge;
        if (look == SOLID)
            column[3] |= edge;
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
    uint8_t y = row_y(0);
    FOR_EACH(const Row, row, state.well) {
        if (page_holds(y, CELL) && *row) {
            draw_row(*row, y, BRICKS);
            if (*row == FULL_ROW)
                draw_clearing(y);
        }
        y += CELL;
    }
}

static void draw_piece(void)
{
    uint8_t y = row_y(state.piece.row) - state.lag, landing_y = row_y(state.landing_row);
    const uint8_t x = (uint8_t)(WELL_X + (state.piece.x + 1 - WALL_BITS) * CELL);
    if (holds_dynamite()) {
        if (!state.clearing)
            draw_sprite(DYNAMITE, x, y - 1, 0);
        for (uint8_t radius = (uint8_t)(CLEAR_TICKS - state.clearing) / 2;
             state.clearing && radius > 1; radius /= 2)
            draw_burst(x + 1, y + 1, radius);
    }
    for (uint8_t part = 0; part != BOX && !state.clearing; part++, y += CELL, landing_y += CELL) {
        if (!page_holds(y, CELL) && !page_holds(landing_y, CELL))
            continue;
        const Row row = piece_row(&state.piece, part);
        if (!holds_dynamite())
            draw_row(row, y, SOLID);
        draw_row(row, landing_y, GHOST);
    }
}

static void draw_crane(uint8_t kind, uint8_t ground_y, uint8_t mood)
{
    draw_sprite(CRANE, CRANE_X, 0, 0);
    if (kind == KIND_DYNAMITE)
        draw_sprite(CRATE, CRANE_X + 6, 17, 0);
    for (uint8_t part = 0; part < 2 && kind != KIND_DYNAMITE && page_holds(16, 16); part++) {
        const uint8_t y = (uint8_t)(17 + part * 6 - (kind == KIND_LONG ? 6 : 0));
        uint8_t x = kind < 2 ? CRANE_X + 3 : CRANE_X + 6;
        for (uint8_t cells = shape_row(kind * TURNS, part); cells; cells >>= 1, x += 6) {
            if (cells & 1)
                draw_rect(x, y, 5, 5);
        }
    }
    if (mood == WATCHING && ticks() < BLINK_TICKS)
        mood = BLINKING;
    const uint8_t hop = mood >= CHEERING && ticks() & 8 ? 2 : 0;
    draw_sprite(BUILDER, CRANE_X + 5, ground_y - BUILDER_HEIGHT - hop, mood);
    draw_rect(CRANE_X, ground_y, SCREEN_WIDTH - CRANE_X, 3);
}

static void draw_signs(void)
{
    draw_sprite(OFFICE, 0, 0, 0);
    if (result_is_shown()) {
        draw_label(SIGN_X, 13, "FULL!");
        draw_label(SIGN_X + 2, 5 + SIGN_PITCH, "BEST");
        draw_score(SIGN_X, 13 + SIGN_PITCH, best_score());
        draw_count(SIGN_X + 10, 5 + 2 * SIGN_PITCH, "LV", state.level, 2);
        return;
    }
    draw_label(SIGN_X, 5 + 2 * SIGN_PITCH, "LEVEL");
    draw_number(SIGN_X + 6, 13 + 2 * SIGN_PITCH, state.level, 2);
    /* The rule under its name fills up on the way to the next level. */
    draw_rect(SIGN_X - 1, 11 + 2 * SIGN_PITCH, 2 * state.lines_in_level, 1);
    draw_label(SIGN_X, 5, "SCORE");
    draw_score(SIGN_X, 13, score());
    draw_label(SIGN_X, 5 + SIGN_PITCH, "LINES");
    draw_number(SIGN_X + 4, 13 + SIGN_PITCH, state.lines, 3);
}

static void draw_news(void)
{
    if (state.rubble_is_due) {
        draw_label(CRANE_X + 3, NEWS_Y, "RUBBLE!");
    } else if (state.cheer > CHEER_TICKS / 2 && state.feat) {
        draw_text(CRANE_X + 1, NEWS_Y, state.feat == NEW_LEVEL ? TEXT("FASTER!") : TEXT(" FOUR!"));
    } else if (state.cheer > CHEER_TICKS / 2 && state.combo > 1) {
        draw_count(CRANE_X + 16, NEWS_Y, "COMBO", state.combo, 1);
    } else if (state.cheer) {
        const uint8_t x = CRANE_X + 13;
        draw_character(state.last_points < 100 ? x - 4 : x - 8, NEWS_Y, '+');
        draw_number(x, NEWS_Y, state.last_points, 2);
    }
}

static void draw(void)
{
    uint8_t mood = state.well[DANGER_ROW] ? WORRIED : WATCHING;
    if (state.cheer)
        mood = CHEERING;
    draw_signs();
    draw_crane(state.next, GROUND_Y, mood);
    if (page_holds(NEWS_Y, TEXT_HEIGHT))
        draw_news();
    draw_sprite(GIRDER, WELL_X - 1 - GIRDER_WIDTH, page_top(), 0);
    draw_sprite(GIRDER, WELL_X + COLUMNS * CELL, page_top(), FLIPPED);
    draw_rect(WELL_X - 1, SCREEN_HEIGHT - 1, COLUMNS * CELL + 1, 1);
    draw_rect(CRANE_X + 30, CRANE_HEIGHT, 11, GROUND_Y - CRANE_HEIGHT);
    draw_piece();
    if (state.jolt)
        draw_shift(JOLT_DEPTH);
    draw_stack();
}

static void update_title(void)
{
    redraw_none();
    if (ticks() % 8 == 0)
        redraw_rows(16, 40);
    pick(&state.level_steps, TOP_LEVEL / LEVEL_STEP);
}

static void draw_title(void)
{
    draw_sprite(LOGO, 1, 1, 0);
    draw_crane(2 + ticks() / 64, 55, ticks() & 128 ? CHEERING : WATCHING);
    draw_picker(19, 49, "LV", state.level_steps * LEVEL_STEP);
    if (word_get(state.record.lines)) {
        draw_number(44, 49, word_get(state.record.lines), 3);
        draw_label(58, 49, "LINES/");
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
