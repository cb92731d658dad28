/* The board, and the opponent's search. */
#ifndef GAMEWORLD_GAMES_FOUR_IN_A_ROW_BOARD_H
#define GAMEWORLD_GAMES_FOUR_IN_A_ROW_BOARD_H

#include "gameworld/runtime/kit.h"

/* Walls surround the board, so that a line of four may be read through any cell. Row 0 is lowest.
 */
enum { COLUMNS = 7, ROWS = 6, CELLS = COLUMNS * ROWS, LINE = 4, STRIDE = COLUMNS + 1 };
enum { FIRST = (LINE - 1) * (STRIDE + 1), PLACES = 2 * FIRST + ROWS * STRIDE };
/* The sum of three cells tells how many of each they hold. */
enum { EMPTY = 0, SOLID = 1, HOLLOW = 4, WALL = 13, EITHER = SOLID | HOLLOW };
static ROM const uint8_t DIRECTIONS[] = {1, STRIDE - 1, STRIDE, STRIDE + 1};

typedef struct Board {
    uint8_t tops[COLUMNS]; /* each column's lowest free place */
    uint8_t side, discs;
    uint8_t cells[PLACES];
} Board;

static void board_clear(Board *board, uint8_t side)
{
    for (uint8_t place = 0; place != PLACES; place++) {
        const uint8_t cell = place - FIRST;
        board->cells[place] = cell < ROWS * STRIDE && cell % STRIDE < COLUMNS ? EMPTY : WALL;
    }
    for (uint8_t column = 0; column != COLUMNS; column++)
        board->tops[column] = FIRST + column;
    board->side = side;
    board->discs = 0;
}

static bool has_room(const Board *board, uint8_t column)
{
    return board->tops[column] < FIRST + ROWS * STRIDE;
}

static void board_drop(Board *board, uint8_t column)
{
    board->cells[board->tops[column]] = board->side;
    board->tops[column] += STRIDE;
    board->side ^= EITHER;
    board->discs++;
}

static void board_lift(Board *board, uint8_t column)
{
    board->cells[board->tops[column] -= STRIDE] = EMPTY;
    board->side ^= EITHER;
    board->discs--;
}

/* What a disc adds to its side's lines and takes from the other's; WINS if it makes four. */
enum { WINS = 255, CENTRE_GAIN = 7 };
static uint8_t gain_of(const Board *board, uint8_t column, uint8_t side)
{
    static ROM const uint8_t GAINS[2][WALL] = {
        {1, [SOLID] = 3, 10, WINS, [HOLLOW] = 1, [2 * HOLLOW] = 4, [3 * HOLLOW] = 14},
        {1, [SOLID] = 1, 4, 14, [HOLLOW] = 3, [2 * HOLLOW] = 10, [3 * HOLLOW] = WINS},
    };
    ROM const uint8_t *gains = side == SOLID ? GAINS[0] : GAINS[1];
    const uint8_t *cell = &board->cells[board->tops[column]];
    uint8_t total = column == COLUMNS / 2 ? CENTRE_GAIN : 0;
    FOR_EACH(ROM const uint8_t, direction, DIRECTIONS) {
        const uint8_t step = *direction;
        const uint8_t *tail = cell - step, *head = cell;
        uint8_t sum = *tail;
        sum += *(tail -= step);
        sum += *(tail -= step);
        for (uint8_t left = LINE;; tail += step) {
            if (sum < WALL) {
                const uint8_t gain = gains[sum];
                if (gain == WINS)
                    return WINS;
                total += gain;
            }
            if (!--left)
                break;
            head += step;
            sum = (uint8_t)(sum + *head - *tail);
        }
    }
    return total;
}

/* Alpha-beta search with its own stack, so that it can stop after any move. A sooner win is worth
 * more than any sum of gains, and a block more than any whim. */
enum { DEEPEST = 8, WIN_VALUE = 24000, PLY_VALUE = 2500, BLOCK_VALUE = 700, UNBOUNDED = 30000 };
static ROM const uint8_t CENTRE_FIRST[COLUMNS] = {3, 2, 4, 1, 5, 0, 6};

typedef struct Ply {
    int16_t alpha, beta, gain;
    uint8_t tried, column;
} Ply;

typedef struct Search {
    uint8_t ply, depth, whim, choice;
    Ply plies[DEEPEST];
} Search;

/* `whim` is the most that chance adds to a first move's value, plus one. */
static void search_start(Search *search, uint8_t depth, uint8_t whim)
{
    *search = (Search){.depth = depth, .whim = whim};
    search->plies[0].alpha = -UNBOUNDED;
    search->plies[0].beta = UNBOUNDED;
}

static void search_offer(Search *search, Ply *ply, int16_t value)
{
    if (value <= ply->alpha)
        return;
    ply->alpha = value;
    if (!search->ply)
        search->choice = ply->column;
}

/* Tries or takes back one move. Returns false once `choice` is final and the board is as it was. */
static bool search_step(Search *search, Board *board)
{
    Ply *ply = &search->plies[search->ply];
    if (ply->tried == COLUMNS || ply->alpha >= ply->beta) {
        if (!search->ply)
            return false;
        const int16_t reply = ply->alpha;
        search->ply--;
        ply--;
        board_lift(board, ply->column);
        search_offer(search, ply, ply->gain - reply);
        return true;
    }
    const uint8_t column = ply->column = CENTRE_FIRST[ply->tried++];
    if (!has_room(board, column))
        return true;
    int16_t gain = gain_of(board, column, board->side);
    if (gain == WINS) {
        search_offer(search, ply, (int16_t)(WIN_VALUE - search->ply * PLY_VALUE));
        ply->tried = COLUMNS;
        return true;
    }
    if (!search->ply) {
        gain = gain + random_below(search->whim);
        if (search->depth > 1 && gain_of(board, column, board->side ^ EITHER) == WINS)
            gain += BLOCK_VALUE;
    }
    if (search->ply + 1 >= search->depth || board->discs == CELLS - 1) {
        search_offer(search, ply, gain);
        return true;
    }
    ply->gain = gain;
    ply[1].alpha = gain - ply->beta;
    ply[1].beta = gain - ply->alpha;
    ply[1].tried = 0;
    search->ply++;
    board_drop(board, column);
    return true;
}

#endif
