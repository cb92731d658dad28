/* A match: whose turn it is, the hands, and the rounds. */
#ifndef GAMEWORLD_GAMES_NOUGHTS_RULES_H
#define GAMEWORLD_GAMES_NOUGHTS_RULES_H

#include "board.h"

#include "assets.h"

enum { EASY, MEDIUM, HARD, MASTER, FRIEND, RIVALS };
static ROM const uint8_t DEPTHS[FRIEND] = {1, 2, 4, DEEPEST};

enum {
    ROUNDS = 5,
    WIN_POINTS = 100,
    DRAW_POINTS = 25,
    CHAMPION_POINTS = 1500,
    STEPS_PER_TICK = 250
};
enum { THINKING_TICKS = 24, REACH_TICKS = 10, DROP_TICKS = 5, RESULT_TICKS = 120 };
enum { HOP_TICKS = 16, SCENERY_TICKS = 32 };
/* Each is also a frame of the tally. */
enum { UNPLAYED, CROSS_WON, NOUGHT_WON, DRAWN, IN_PLAY };
typedef enum Phase { AIMING, THINKING, REACHING, DROPPING, RESULT } Phase;

/* Nearer rows have larger marks, further apart. */
enum { DROP_HEIGHT = 7, HAND_RISE = 4 };
static ROM const struct Row {
    Sprite mark;
    uint8_t y, height, spacing;
} ROWS[SIDE] = {{FAR_MARK, 24, FAR_MARK_HEIGHT, 26},
                {MIDDLE_MARK, 34, MIDDLE_MARK_HEIGHT, 31},
                {NEAR_MARK, 46, NEAR_MARK_HEIGHT, 36}};

static struct State {
    struct {
        uint8_t rival, classic;
    } saved;
    struct Match {
        Phase phase;
        uint8_t rival, age, round, results[ROUNDS], wins[2], columns[2], rows[2];
        Cells line;
    } match;
    Board board;
    Board imagined; /* the search's copy, which is never shown */
    Search search;
} state;

static void enter_phase(Phase phase)
{
    state.match.phase = phase;
    state.match.age = 0;
    redraw_all();
}

static uint8_t hand_cell(void)
{
    const uint8_t side = state.board.side;
    return (uint8_t)(state.match.rows[side] * SIDE + state.match.columns[side]);
}

static void begin_turn(void)
{
    if (state.board.side == CROSS || state.match.rival == FRIEND) {
        enter_phase(AIMING);
        return;
    }
    const bool wants_centre = state.match.rival == MEDIUM && is_free(&state.board, CENTRE);
    search_start(&state.search, DEPTHS[state.match.rival],
                 wants_centre ? CENTRE : random_below(CELLS));
    state.imagined = state.board;
    enter_phase(THINKING);
}

static void begin_round(void)
{
    state.board = (Board){.side = state.match.round % 2, .fading = !state.saved.classic};
    state.match.results[state.match.round] = IN_PLAY;
    state.match.line = 0;
    begin_turn();
}

static void begin_match(uint8_t rival)
{
    state.match = (struct Match){.rival = rival, .columns = {1, 1}, .rows = {1, 1}};
    begin_round();
}

static void start(void)
{
    begin_match(state.saved.rival);
}

/* The table's row under this side's hand, with room for the hand and a falling mark. */
static void redraw_row(uint8_t side)
{
    redraw_rows(ROWS[state.match.rows[side]].y - DROP_HEIGHT, DROP_HEIGHT + NEAR_MARK_HEIGHT);
}

static void move_hand(uint8_t *place, int8_t step)
{
    const uint8_t next = (uint8_t)(*place + step);
    if (!step || next >= SIDE)
        return;
    redraw_row(state.board.side);
    *place = next;
    redraw_row(state.board.side);
    sound_note(NOTE_C7, 1);
}

static void place_mark(void)
{
    sound_play(state.board.side == CROSS ? CROSS_LANDS : NOUGHT_LANDS);
    board_mark(&state.board, hand_cell());
    enter_phase(DROPPING);
}

static void aim(void)
{
    move_hand(&state.match.columns[state.board.side], stick_x(pressed(BUTTON_STICK)));
    move_hand(&state.match.rows[state.board.side], stick_y(pressed(BUTTON_STICK)));
    if (pressed(BUTTON_FIRE))
        is_free(&state.board, hand_cell()) ? place_mark() : sound_play(REFUSE);
}

static void think(void)
{
    for (uint8_t left = STEPS_PER_TICK; left; left--) {
        if (search_step(&state.search, &state.imagined))
            continue;
        /* Only a tick that did no searching has time to redraw. */
        if (left == STEPS_PER_TICK && state.match.age >= THINKING_TICKS)
            enter_phase(REACHING);
        return;
    }
}

static void reach(void)
{
    if (state.match.age % REACH_TICKS)
        return;
    const uint8_t cell = state.search.choice;
    if (hand_cell() == cell) {
        place_mark();
        return;
    }
    uint8_t *column = &state.match.columns[NOUGHT], *row = &state.match.rows[NOUGHT];
    move_hand(column, clamp(cell % SIDE - *column, -1, 1));
    move_hand(row, clamp(cell / SIDE - *row, -1, 1));
}

static void end_round(uint8_t result, uint8_t points, Tune tune)
{
    state.match.results[state.match.round] = result;
    if (state.match.rival != FRIEND)
        score_add(multiply(points, state.match.rival + 1));
    sound_play(tune);
    enter_phase(RESULT);
}

static void drop(void)
{
    const uint8_t mover = state.board.side ^ 1;
    redraw_row(mover);
    if (state.match.age < DROP_TICKS)
        return;
    state.match.line = line_made(&state.board);
    if (state.match.line) {
        state.match.wins[mover]++;
        if (mover == CROSS)
            end_round(CROSS_WON, WIN_POINTS + FADING_MOVES - state.board.count, CHEER);
        else
            end_round(NOUGHT_WON, 0, state.match.rival == FRIEND ? CHEER : GROAN);
    } else if (is_spent(&state.board)) {
        end_round(DRAWN, DRAW_POINTS, STALEMATE);
    } else {
        begin_turn();
    }
}

static uint8_t match_result(void)
{
    if (state.match.wins[CROSS] == state.match.wins[NOUGHT])
        return DRAWN;
    return state.match.wins[CROSS] > state.match.wins[NOUGHT] ? CROSS_WON : NOUGHT_WON;
}

static bool match_is_decided(void)
{
    const uint8_t rounds_left = ROUNDS - 1 - state.match.round;
    return !rounds_left ||
           distance(state.match.wins[CROSS], state.match.wins[NOUGHT]) > rounds_left;
}

/* A beaten opponent gives way to the next. */
static void end_match(void)
{
    const uint8_t rival = state.match.rival;
    if (match_result() != CROSS_WON) {
        game_over();
    } else if (rival < MASTER) {
        begin_match(rival + 1);
        sound_play(NEXT_RIVAL);
    } else {
        if (rival == MASTER)
            score_add(CHAMPION_POINTS);
        game_won();
    }
}

static void show_result(void)
{
    const uint8_t age = state.match.age;
    if (age % HOP_TICKS == 0)
        redraw_all();
    if (age < RESULT_TICKS && !(pressed(BUTTON_FIRE) && age > RESULT_TICKS / 4))
        return;
    if (match_is_decided()) {
        end_match();
        return;
    }
    state.match.round++;
    begin_round();
}

static void update(void)
{
    static void (*ROM const PHASES[])(void) = {aim, think, reach, drop, show_result};
    redraw_none();
    state.match.age++;
    PHASES[state.match.phase]();
}

#endif
