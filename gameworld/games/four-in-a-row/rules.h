/* A match: whose turn it is, the falling disc, and the games won. */
#ifndef GAMEWORLD_GAMES_FOUR_IN_A_ROW_RULES_H
#define GAMEWORLD_GAMES_FOUR_IN_A_ROW_RULES_H

#include "board.h"

#include "assets.h"

enum { FRIEND = 4, RIVALS, PLAYER = RIVALS, GAMES_TO_WIN = 2, WIN_POINTS = 100, SPARE_POINTS = 5 };
enum { CHICK = 0, ROBOT = FRIEND - 1, DAYDREAM_ODDS = 3, CHAMPION_POINTS = 2500 };
static ROM const struct {
    uint8_t depth, whim;
} SKILLS[FRIEND] = {{2, 60}, {3, 20}, {4, 8}, {6, 4}};

enum { STEPS_PER_TICK = 220, THINKING_TICKS = 20, REACH_TICKS = 6, RESULT_TICKS = 160 };
enum { PATIENCE_TICKS = 180, HURRIED_DEPTH = 4 };
enum { CELL_WIDTH = 11, CELL_HEIGHT = 9, RACK_X = 25, RACK_Y = 9, LOWEST_Y = 54, HAND_Y = -1 };
enum { FACE_Y = 19, DESK_Y = 47, BOUNCE_TICKS = 8, SPILL_TICKS = 4 };
enum { WINNING = 0x80, BLINK_TICKS = 16, SCENERY_TICKS = 32 };
typedef enum Phase { AIMING, THINKING, REACHING, FALLING, BOUNCING, RESULT, EMPTYING } Phase;

static struct State {
    struct {
        uint8_t rival, beaten[FRIEND];
    } saved;
    Phase phase;
    bool grinning, greeting;
    int8_t disc_y;
    uint8_t rival, age, column, turn, opener, winner, wins[2];
    uint8_t hands[2]; /* the column where each side last dropped, and aims from again */
    uint8_t latest;   /* the place of the last disc to land */
    /* How high each column stands, without the discs that the search is trying. */
    uint8_t tops[COLUMNS];
    Search search;
    Board board;
} state;

/* As the rival reaches only its face changes, and after that only the disc that moves. */
static void enter_phase(Phase phase)
{
    if (phase == REACHING)
        redraw_rows(FACE_Y, FACE_HEIGHT);
    else if (phase != BOUNCING && state.phase != REACHING)
        redraw_all();
    state.phase = phase;
    state.age = 0;
}

static void note_tops(void)
{
    for (uint8_t column = 0; column != COLUMNS; column++)
        state.tops[column] = state.board.tops[column];
}

/* All but the robot laugh when they are about to win, which warns a player who watches them. */
static bool gives_itself_away(void)
{
    if (state.rival >= ROBOT)
        return false;
    for (uint8_t column = 0; column != COLUMNS; column++) {
        if (has_room(&state.board, column) && gain_of(&state.board, column, HOLLOW) == WINS)
            return true;
    }
    return false;
}

static void begin_turn(void)
{
    note_tops();
    state.turn = state.board.side;
    state.column = state.hands[state.turn == HOLLOW];
    state.disc_y = HAND_Y;
    state.grinning = gives_itself_away();
    if (state.turn == SOLID || state.rival == FRIEND) {
        enter_phase(AIMING);
        return;
    }
    /* Now and then the chick thinks only of its own move, and may miss a block. */
    const bool daydreams = state.rival == CHICK && !random_below(DAYDREAM_ODDS);
    search_start(&state.search, daydreams ? 1 : SKILLS[state.rival].depth,
                 SKILLS[state.rival].whim);
    enter_phase(THINKING);
}

static void begin_game(void)
{
    board_clear(&state.board, state.opener);
    state.opener ^= EITHER;
    state.hands[0] = state.hands[1] = COLUMNS / 2;
    state.winner = EMPTY;
    begin_turn();
}

static void seat(uint8_t rival)
{
    state.rival = rival;
    state.wins[0] = state.wins[1] = 0;
    state.opener = SOLID;
    state.greeting = rival != FRIEND;
}

static void start(void)
{
    seat(state.saved.rival);
    begin_game();
}

static void move_hand(int8_t step)
{
    const uint8_t column = (uint8_t)(state.column + step);
    if (!step || column >= COLUMNS)
        return;
    state.column = column;
    sound_note(NOTE_C6 + 2 * column, 1);
    redraw_rows(HAND_Y, state.phase == AIMING ? SCREEN_HEIGHT : DISC_HEIGHT);
}

static void aim(void)
{
    move_hand(stick_x(repeated(BUTTON_STICK)));
    if (!pressed(BUTTON_FIRE))
        return;
    if (has_room(&state.board, state.column)) {
        enter_phase(FALLING);
        sound_note(NOTE_C7, 2);
    } else {
        sound_play(REFUSE);
    }
}

static void think(void)
{
    /* Only the robot ever takes this long. It then looks less far along the remaining columns. */
    if (state.age == PATIENCE_TICKS)
        state.search.depth = HURRIED_DEPTH;
    for (uint8_t left = STEPS_PER_TICK; left; left--) {
        if (search_step(&state.search, &state.board))
            continue;
        /* Only a tick that did no searching has time to redraw. */
        if (left == STEPS_PER_TICK && state.age >= THINKING_TICKS)
            enter_phase(REACHING);
        return;
    }
    if (state.age % BLINK_TICKS == 0) {
        state.column ^= state.column == COLUMNS - 1 ? 2 : 1;
        redraw_rows(HAND_Y, DISC_HEIGHT);
    }
}

static void reach(void)
{
    if (state.age % REACH_TICKS)
        return;
    if (state.column == state.search.choice)
        enter_phase(FALLING);
    else
        move_hand(state.column < state.search.choice ? 1 : -1);
}

static void mark_lines(uint8_t *cell)
{
    FOR_EACH(ROM const uint8_t, step, DIRECTIONS) {
        uint8_t *end = cell, length = 0;
        while ((end[-*step] & ~WINNING) == state.turn)
            end -= *step;
        for (; (*end & ~WINNING) == state.turn; end += *step)
            length++;
        for (uint8_t left = length < LINE ? 0 : length; left; left--)
            *(end -= *step) |= WINNING;
    }
}

static void win_game(void)
{
    state.winner = state.turn;
    state.wins[state.turn == HOLLOW]++;
    const bool against_friend = state.rival == FRIEND;
    sound_play(state.turn == SOLID || against_friend ? CHEER : GROAN);
    if (state.turn == SOLID && !against_friend) {
        const uint8_t rank = state.rival + 1, spare = CELLS - state.board.discs;
        score_add(multiply(WIN_POINTS, rank) + multiply(spare * SPARE_POINTS, rank));
    }
}

static void land(void)
{
    state.greeting = false;
    state.latest = state.board.tops[state.column];
    state.hands[state.turn == HOLLOW] = state.column;
    uint8_t *cell = &state.board.cells[state.latest];
    board_drop(&state.board, state.column);
    mark_lines(cell);
    if (*cell & WINNING) {
        win_game();
    } else if (state.board.discs == CELLS) {
        sound_play(STALEMATE);
    } else {
        begin_turn();
        return;
    }
    note_tops();
    enter_phase(RESULT);
}

static int8_t resting_y(void)
{
    const uint8_t row = (uint8_t)(state.board.tops[state.column] - FIRST) / STRIDE;
    return (int8_t)(LOWEST_Y - row * CELL_HEIGHT);
}

static void fall(void)
{
    const uint8_t speed = state.age / 2 + 1;
    redraw_rows((uint8_t)state.disc_y, DISC_HEIGHT + speed);
    state.disc_y = (int8_t)(state.disc_y + speed);
    if (state.disc_y < resting_y())
        return;
    state.disc_y = resting_y();
    sound_play(CLACK);
    enter_phase(BOUNCING);
}

static void bounce(void)
{
    static ROM const uint8_t HEIGHTS[BOUNCE_TICKS] = {0, 2, 3, 4, 4, 3, 2, 0};
    if (state.age == BOUNCE_TICKS) {
        land();
        return;
    }
    state.disc_y = (int8_t)(resting_y() - HEIGHTS[state.age]);
    redraw_rows((uint8_t)(state.disc_y - 2), DISC_HEIGHT + 4);
}

static bool match_is_over(void)
{
    return state.wins[state.winner == HOLLOW] == GAMES_TO_WIN;
}

/* A beaten opponent gives its seat to the next. */
static void end_match(void)
{
    if (state.rival == FRIEND) {
        game_won();
        return;
    }
    if (state.winner == HOLLOW) {
        game_over();
        return;
    }
    state.saved.beaten[state.rival] = true;
    save_changed();
    if (state.rival == ROBOT) {
        score_add(CHAMPION_POINTS);
        game_won();
        return;
    }
    seat(state.rival + 1);
    state.winner = EMPTY;
    enter_phase(EMPTYING);
    sound_play(NEXT_RIVAL);
}

static void show_result(void)
{
    if (state.age % BLINK_TICKS == 0)
        redraw_rows(0, DESK_Y);
    if (state.age < RESULT_TICKS && !(pressed(BUTTON_FIRE) && state.age > RESULT_TICKS / 4))
        return;
    if (match_is_over()) {
        end_match();
        return;
    }
    enter_phase(EMPTYING);
    sound_play(RATTLE);
}

static void empty_rack(void)
{
    if (state.age % SPILL_TICKS == 0)
        redraw_all();
    if (state.age == (ROWS + 1) * SPILL_TICKS)
        begin_game();
}

static void update(void)
{
    static void (*ROM const PHASES[])(void) = {aim,    think,       reach,     fall,
                                               bounce, show_result, empty_rack};
    redraw_none();
    state.age++;
    PHASES[state.phase]();
}

#endif
