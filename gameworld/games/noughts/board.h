/* The board, and the opponent's search. */
#ifndef GAMEWORLD_GAMES_NOUGHTS_BOARD_H
#define GAMEWORLD_GAMES_NOUGHTS_BOARD_H

#include "gameworld/runtime/kit.h"

enum { SIDE = 3, CELLS = SIDE * SIDE, CENTRE = CELLS / 2, KEPT_MOVES = 6, FADING_MOVES = 30 };
enum { CROSS, NOUGHT };

/* A set of cells. In octal each digit is a row, with the top row last. */
typedef uint16_t Cells;
static ROM const Cells CELL[CELLS] = {01, 02, 04, 010, 020, 040, 0100, 0200, 0400};
static ROM const Cells LINES[] = {07, 070, 0700, 0111, 0222, 0444, 0421, 0124};

typedef struct Board {
    Cells marks[2];
    uint8_t side, count;
    bool fading;
    uint8_t moves[FADING_MOVES];
} Board;

static bool is_free(const Board *board, uint8_t cell)
{
    return !((board->marks[CROSS] | board->marks[NOUGHT]) & CELL[cell]);
}

/* The mark that the side to move loses with its move, if any. */
static Cells doomed(const Board *board)
{
    if (!board->fading || board->count < KEPT_MOVES)
        return 0;
    return CELL[board->moves[board->count - KEPT_MOVES]];
}

static void board_mark(Board *board, uint8_t cell)
{
    board->marks[board->side] ^= CELL[cell] | doomed(board);
    board->moves[board->count++] = cell;
    board->side ^= 1;
}

static void board_take_back(Board *board)
{
    const uint8_t cell = board->moves[--board->count];
    board->side ^= 1;
    board->marks[board->side] ^= CELL[cell] | doomed(board);
}

/* The line that the last move made, if any. */
static Cells line_made(const Board *board)
{
    const Cells missing = (Cells)~board->marks[board->side ^ 1];
    FOR_EACH(ROM const Cells, line, LINES) {
        if (!(*line & missing))
            return *line;
    }
    return 0;
}

static bool is_spent(const Board *board)
{
    return board->count == (board->fading ? FADING_MOVES : CELLS);
}

/* Alpha-beta search with its own stack, so that it can stop after any move. A win is worth the
 * number of moves that were still to be searched, so a sooner one is better. */
enum { DEEPEST = 8 };

typedef struct Ply {
    int8_t alpha, beta;
    uint8_t untried, cell;
} Ply;

typedef struct Search {
    uint8_t ply, depth, choice;
    Ply plies[DEEPEST];
} Search;

/* Of equally good moves, the choice is the first from `favourite` on. */
static void search_start(Search *search, uint8_t depth, uint8_t favourite)
{
    search->ply = 0;
    search->depth = depth;
    search->plies[0] = (Ply){-DEEPEST - 1, DEEPEST + 1, CELLS, favourite};
}

static void search_offer(Search *search, Board *board, int8_t value)
{
    Ply *ply = &search->plies[search->ply];
    board_take_back(board);
    if (value <= ply->alpha)
        return;
    ply->alpha = value;
    if (!search->ply)
        search->choice = board->moves[board->count];
}

/* Tries or takes back one move. Returns false once `choice` is final and the board is as it was. */
static bool search_step(Search *search, Board *board)
{
    Ply *ply = &search->plies[search->ply];
    if (!ply->untried || ply->alpha >= ply->beta) {
        if (!search->ply)
            return false;
        search->ply--;
        search_offer(search, board, -ply->alpha);
        return true;
    }
    const uint8_t cell = ply->cell, left = search->depth - search->ply;
    ply->cell = cell == CELLS - 1 ? 0 : cell + 1;
    ply->untried--;
    if (!is_free(board, cell))
        return true;
    board_mark(board, cell);
    if (line_made(board)) {
        search_offer(search, board, (int8_t)left);
        ply->untried = 0;
    } else if (left == 1 || is_spent(board)) {
        search_offer(search, board, 0);
    } else {
        ply[1] = (Ply){-ply->beta, -ply->alpha, CELLS, CENTRE};
        search->ply++;
    }
    return true;
}

#endif
