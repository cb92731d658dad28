/* The pictures of Four in a Row. */
#ifndef GAMEWORLD_GAMES_FOUR_IN_A_ROW_VIEW_H
#define GAMEWORLD_GAMES_FOUR_IN_A_ROW_VIEW_H

#include "rules.h"

enum { CALM, PONDERING, GLAD, SAD };
/* A head that starts on a page is quicker to draw. */
enum { RIGHT_X = SCREEN_WIDTH - HEAD_WIDTH, HEAD_Y = 8, TABLE_Y = 53 };
/* Frames of HOLE, after those of the two discs. */
enum { SHRUNKEN = 2, VACANT = 4, AIMED_AT, IN_THE_WAY, LATEST };
static ROM const char NAMES[][6] = {"CHICK", " CAT", " OWL", "ROBOT", " PAL", " YOU"};

static void draw_head(uint8_t x, uint8_t y, uint8_t who, uint8_t face)
{
    draw_sprite(HEAD, x, y, who);
    draw_ink(INK_DARK);
    draw_sprite(FACE, x + 6, y + 11, face);
    draw_ink(INK_LIGHT);
}

static bool is_gloating(void)
{
    return state.grinning && state.phase < RESULT;
}

static uint8_t face_of(uint8_t side)
{
    if (state.winner)
        return state.winner == side ? GLAD : SAD;
    if (side == HOLLOW && is_gloating())
        return GLAD;
    return state.turn == side && state.phase <= THINKING ? PONDERING : CALM;
}

static void draw_side(uint8_t x, uint8_t side, uint8_t who)
{
    const uint8_t index = side == HOLLOW;
    draw_text(x + 2, 1, index && is_gloating() ? TEXT("HA HA") : NAMES[who]);
    if (state.turn == side && state.phase < RESULT) {
        draw_ink(INK_INVERT);
        draw_rect(x, 0, HEAD_WIDTH - 1, TEXT_HEIGHT + 2);
        draw_ink(INK_LIGHT);
    }
    const bool nodding = state.winner == side && state.phase == RESULT && state.age & BLINK_TICKS;
    draw_head(x, HEAD_Y + nodding, who, face_of(side));
    draw_sprite(TORSO, x, HEAD_Y + HEAD_HEIGHT, who);
    draw_rect(x, DESK_Y, HEAD_WIDTH, 2);
    draw_sprite(DISC, x + 7, DESK_Y + 4, index);
    draw_sprite(STAR, x, DESK_Y + 6, state.wins[index] < 1);
    draw_sprite(STAR, x + HEAD_WIDTH - STAR_WIDTH, DESK_Y + 6, state.wins[index] < GAMES_TO_WIN);
}

static uint8_t hole_kind(uint8_t place, uint8_t column)
{
    if (state.phase == EMPTYING)
        place += (uint8_t)(state.age / SPILL_TICKS * STRIDE);
    if (place >= state.tops[column]) {
        if (column != state.column || state.phase != AIMING)
            return VACANT;
        return place == state.tops[column] ? AIMED_AT : IN_THE_WAY;
    }
    const uint8_t cell = state.board.cells[place], kind = (cell & HOLLOW) != 0;
    if (place == state.latest && state.phase == AIMING)
        return LATEST + kind;
    return state.phase == RESULT && state.winner && !(cell & WINNING) ? kind + SHRUNKEN : kind;
}

static void draw_rack(void)
{
    for (uint8_t row = 0, y = LOWEST_Y; row != ROWS; row++, y -= CELL_HEIGHT) {
        if (!page_holds(y, CELL_HEIGHT))
            continue;
        for (uint8_t column = 0, x = RACK_X; column != COLUMNS; column++, x += CELL_WIDTH) {
            const uint8_t kind = hole_kind((uint8_t)(FIRST + row * STRIDE + column), column);
            draw_sprite(HOLE, x, y, kind);
        }
    }
    page_columns[RACK_X] = page_columns[RACK_X + COLUMNS * CELL_WIDTH] =
        page_rows(RACK_Y, SCREEN_HEIGHT);
    if (state.phase != EMPTYING)
        draw_rect(RACK_X, SCREEN_HEIGHT - 1, COLUMNS * CELL_WIDTH, 1);
}

/* Each opponent greets the player over the empty rack, until the first disc of the match falls. */
static void draw_greeting(void)
{
    enum { X = 33, Y = 27, WIDTH = 63 };
    static ROM const char GREETINGS[FRIEND][2][15] = {{"PEEP! I LAUGH", "IF I HAVE 3"},
                                                      {"I NEVER MISS", "A BLOCK. PURR"},
                                                      {"HOO! I SEE", "4 MOVES AHEAD"},
                                                      {"6 MOVES AHEAD", "AND NO LAUGHS"}};
    if (!page_holds(Y - 4, 23))
        return;
    draw_panel(X, Y, WIDTH, 19);
    draw_text(X + 5, Y + 3, GREETINGS[state.rival][0]);
    draw_text(X + 5, Y + 11, GREETINGS[state.rival][1]);
    draw_sprite(SPEECH_TAIL, X + WIDTH - 1, Y - 2, 0);
}

static void draw(void)
{
    draw_rack();
    if (state.greeting && state.phase == AIMING)
        draw_greeting();
    draw_side(0, SOLID, PLAYER);
    draw_side(RIGHT_X, HOLLOW, state.rival);
    if (state.phase < RESULT)
        draw_sprite(DISC, RACK_X + 1 + state.column * CELL_WIDTH, (uint8_t)state.disc_y,
                    state.turn == HOLLOW);
    else if (state.phase == RESULT && state.winner == SOLID && score() &&
             state.age >= RESULT_TICKS / 2)
        draw_count(SCREEN_WIDTH / 2, 2, "SCORE", score(), 5);
    else if (state.phase == RESULT && match_is_over())
        draw_text(44, 2,
                  state.winner == SOLID || state.rival == FRIEND ? TEXT("MATCH WON!")
                                                                 : TEXT("MATCH LOST"));
    else if (state.phase == RESULT)
        draw_text(40, 2, state.winner ? TEXT("FOUR IN LINE!") : TEXT("   A DRAW"));
}

static void draw_title(void)
{
    const uint8_t rival = state.saved.rival, step = ticks() / SCENERY_TICKS;
    draw_sprite(LOGO, 27, 0, 0);
    draw_sprite(LOGO_TAIL, 31, 23, 0);
    draw_head(1, TABLE_Y - 1 - HEAD_HEIGHT, PLAYER, step < 4 ? CALM : GLAD);
    draw_head(RIGHT_X - 1, TABLE_Y - 1 - HEAD_HEIGHT, rival, step < 4 ? PONDERING : CALM);
    if (rival != FRIEND && state.saved.beaten[rival])
        draw_sprite(CUP, RIGHT_X + 1, 9, 0);
    draw_label(38, 36, "< VS        >");
    draw_text(60, 36, NAMES[rival]);
    for (uint8_t disc = 0, x = 42; disc != LINE; disc++, x += CELL_WIDTH) {
        if (disc <= step)
            draw_sprite(DISC, x, TABLE_Y - DISC_HEIGHT, step >= LINE && step % 2);
    }
    draw_strip(TABLE, 0, TABLE_Y, 0);
}

static void draw_over(void)
{
    const uint8_t hop = ticks() & BLINK_TICKS ? 3 : 0, y = TABLE_Y - 1 - HEAD_HEIGHT;
    const bool left_won = state.winner == SOLID;
    draw_head(6, left_won ? y - hop : y, PLAYER, face_of(SOLID));
    draw_head(RIGHT_X - 6, left_won ? y : y - hop, state.rival, face_of(HOLLOW));
    draw_sprite(CUP, left_won ? 8 : RIGHT_X - 4, 11 - hop, 0);
    if (state.rival == FRIEND)
        draw_centred(14, "WELL PLAYED!");
    else
        draw_result(0);
    draw_sprite(DISC, 42, 35, 0);
    draw_number(56, 38, state.wins[0], 1);
    draw_character(62, 38, '-');
    draw_number(68, 38, state.wins[1], 1);
    draw_sprite(DISC, 75, 35, 1);
    draw_strip(TABLE, 0, TABLE_Y, 0);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_label(x - 18, y, "VS");
    draw_text(x - 6, y, NAMES[state.rival]);
}

#endif
