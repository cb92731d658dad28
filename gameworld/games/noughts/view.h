/* The pictures of Noughts. */
#ifndef GAMEWORLD_GAMES_NOUGHTS_VIEW_H
#define GAMEWORLD_GAMES_NOUGHTS_VIEW_H

#include "rules.h"

enum { CALM, GLAD, SAD, MOODS };
enum { MIDDLE_X = SCREEN_WIDTH / 2, TABLE_Y = 16, FLOOR_Y = 48, STANDING_Y = 26 };
/* How far from the middle a lit cell's sides would be in row 0. */
enum { INNER_LINE = 7, OUTER_LINE = 17, POINTER_RISE = 6 };
static ROM const char NAMES[RIVALS][7] = {" EASY", "MEDIUM", " HARD", "MASTER", "FRIEND"};

static uint8_t cell_x(ROM const struct Row *row, uint8_t column)
{
    return (uint8_t)(MIDDLE_X - row->spacing + multiply(row->spacing, column));
}

static void draw_halves(Sprite left, uint8_t y)
{
    draw_sprite(left, 0, y, 0);
    draw_sprite(left, MIDDLE_X, y, FLIPPED);
}

static void draw_mark(ROM const struct Row *row, uint8_t column, uint8_t cell)
{
    static ROM const uint8_t FALL[DROP_TICKS] = {DROP_HEIGHT, 5, 2, 0, 1};
    const struct Match *match = &state.match;
    const uint8_t width = row->mark[SPRITE_WIDTH], x = cell_x(row, column) - width / 2;
    uint8_t y = row->y;
    bool faint = CELL[cell] == doomed(&state.board);
    if (match->phase == DROPPING && cell == state.board.moves[state.board.count - 1])
        y -= FALL[match->age];
    if (match->line) {
        faint = !(match->line & CELL[cell]);
        if (!faint && match->age & HOP_TICKS)
            y -= 2;
    }
    draw_sprite(row->mark, x, y, (state.board.marks[NOUGHT] & CELL[cell]) != 0);
    if (faint) {
        draw_ink(INK_DARK);
        draw_pattern(x, y, width, row->height, PATTERN_HALF);
        draw_ink(INK_LIGHT);
    }
}

static void draw_marks(void)
{
    uint8_t cell = 0;
    FOR_EACH(ROM const struct Row, row, ROWS) {
        for (uint8_t column = 0; column != SIDE; column++, cell++) {
            if (page_holds(row->y - DROP_HEIGHT, NEAR_MARK_HEIGHT + DROP_HEIGHT) &&
                !is_free(&state.board, cell))
                draw_mark(row, column, cell);
        }
    }
}

/* Inverts the cell a row at a time, between the table's slanting lines. */
static void light_cell(ROM const struct Row *row, uint8_t column)
{
    draw_ink(INK_INVERT);
    for (uint8_t y = row->y, left = row->height; left; y++, left--) {
        if (!page_holds(y, 1))
            continue;
        const uint8_t inner = INNER_LINE + y / 4, outer = (uint8_t)(OUTER_LINE + 2 * y / 3);
        uint8_t x = MIDDLE_X - inner + 2, width = (uint8_t)(2 * inner - 4);
        if (column != 1) {
            x = column ? MIDDLE_X + inner + 2 : MIDDLE_X - outer;
            width = (uint8_t)(outer - inner - 2);
        }
        draw_rect(x, y, width, 1);
    }
}

/* A player's cell is lit if it is free, and else pointed at. The computer has a claw. */
static void draw_pointer(void)
{
    const uint8_t side = state.board.side, column = state.match.columns[side];
    ROM const struct Row *row = &ROWS[state.match.rows[side]];
    const uint8_t x = cell_x(row, column);
    if (state.match.phase == THINKING) {
        draw_sprite(CLAW, SCREEN_WIDTH - CLAW_WIDTH, STANDING_Y + 1, 0);
        return;
    }
    if (state.match.phase == REACHING) {
        draw_sprite(CLAW, x - CLAW_WIDTH / 2, row->y - HAND_RISE, 0);
        return;
    }
    if (!is_free(&state.board, hand_cell())) {
        draw_sprite(POINTER, x - POINTER_WIDTH / 2, row->y - POINTER_RISE, 0);
        return;
    }
    draw_sprite(TOKEN, x - TOKEN_WIDTH / 2, row->y + (row->height - TOKEN_HEIGHT) / 2, side);
    light_cell(row, column);
}

/* Each of the stronger opponents has a look of its own, until it loses. */
static void draw_mascots(uint8_t margin, uint8_t y, uint8_t result, bool hopping)
{
    uint8_t x = margin;
    for (uint8_t side = CROSS; side != LENGTH_OF(state.match.wins);
         side++, x = SCREEN_WIDTH - MASCOT_WIDTH - margin) {
        uint8_t mood = CALM;
        if (result == CROSS_WON || result == NOUGHT_WON)
            mood = result == CROSS_WON + side ? GLAD : SAD;
        const uint8_t top = mood == GLAD && hopping ? y - 2 : y, guise = state.match.rival - MEDIUM;
        draw_sprite(MASCOT, x, top, side * MOODS + mood);
        if (side == NOUGHT && mood != SAD && guise < GUISE_FRAMES)
            draw_sprite(GUISE, x + 6, top + 5, guise);
    }
}

static void draw_tally(uint8_t y)
{
    for (uint8_t round = 0, x = 41; round != ROUNDS; round++, x += TALLY_WIDTH + 3)
        draw_sprite(TALLY, x, y, state.match.results[round]);
}

static void draw_verdict(uint8_t y, uint8_t result)
{
    static ROM const char VERDICTS[][12] = {"CROSSES WIN", "NOUGHTS WIN", "  A DRAW"};
    draw_text(43, y, VERDICTS[result - CROSS_WON]);
}

static void draw(void)
{
    const uint8_t result = state.match.results[state.match.round];
    draw_marks();
    draw_halves(TABLE, TABLE_Y);
    draw_mascots(0, 2, result, state.match.age & HOP_TICKS);
    draw_panel(37, 0, 55, 11);
    draw_tally(2);
    if (state.match.rival != FRIEND)
        draw_label(4, 28, "YOU");
    if (result != IN_PLAY && match_is_decided() && match_result() == CROSS_WON) {
        draw_centred(13, "MATCH WON!");
    } else if (result != IN_PLAY) {
        draw_verdict(13, result);
    } else if (!score() && state.board.fading && state.board.count) {
        draw_text(33, 13,
                  doomed(&state.board) ? TEXT(" FAINT ONE GOES") : TEXT("YOUR LAST 3 STAY"));
    } else {
        draw_text(41, 13, NAMES[state.match.rival]);
        draw_score(69, 13, score());
    }
    if (state.match.phase < DROPPING)
        draw_pointer();
}

static void draw_title(void)
{
    draw_sprite(LOGO, 1, 0, 0);
    draw_halves(FLOOR, FLOOR_Y);
    const uint8_t step = ticks() / SCENERY_TICKS;
    draw_mascots(4, STANDING_Y, step % 4 < 2 ? UNPLAYED : CROSS_WON + step / 4, step % 2);
    draw_label(45, 29, "<        >");
    draw_text(53, 29, NAMES[state.saved.rival]);
    draw_sprite(UP_ARROW, 45, 38, 0);
    draw_text(53, 38, state.saved.classic ? TEXT("CLASSIC") : TEXT("FADING"));
}

static void draw_over(void)
{
    const uint8_t result = match_result();
    const bool hopping = ticks() & HOP_TICKS;
    draw_halves(FLOOR, FLOOR_Y);
    draw_mascots(4, STANDING_Y, result, hopping);
    if (result != DRAWN)
        draw_sprite(CROWN, result == CROSS_WON ? 11 : 105, hopping ? 16 : 19, 0);
    draw_verdict(22, result);
    draw_tally(34);
    if (state.match.rival != FRIEND)
        draw_result(0);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_label(x - 20, y, "VS");
    draw_text(x - 8, y, NAMES[state.match.rival]);
}

#endif
