/* The pictures of Four in a Row. game.c includes this after its state and rules. */
#ifndef GAMEWORLD_GAMES_FOUR_IN_A_ROW_VIEW_H
#define GAMEWORLD_GAMES_FOUR_IN_A_ROW_VIEW_H

enum { CALM, PONDERING, GLAD, SAD };
enum { RIGHT_X = SCREEN_WIDTH - HEAD_WIDTH, HEAD_Y = 10, TABLE_Y = 53, FADED = 2 };
static ROM const char NAMES[][6] = {"CHICK", " CAT", " OWL", "ROBOT", " PAL", " YOU"};

static void draw_head(uint8_t x, uint8_t y, uint8_t who, uint8_t face)
{
    draw_sprite(HEAD, x, y, who);
    draw_ink(INK_DARK);
    draw_sprite(FACE, x + 6, y + 11, face);
    draw_ink(INK_LIGHT);
}

static uint8_t face_of(uint8_t side)
{
    if (state.winner)
        return state.winner == side ? GLAD : SAD;
    return state.turn == side && state.phase <= THINKING ? PONDERING : CALM;
}

static void draw_side(uint8_t x, uint8_t side, uint8_t who)
{
    const uint8_t index = side == HOLLOW;
    draw_text(x + 2, 2, NAMES[who]);
    draw_head(x, HEAD_Y, who, face_of(side));
    draw_sprite(DISC, x + 8, 37, index);
    if (state.turn == side && state.phase < RESULT)
        draw_sprite(TURN_ARROW, x + 8, 47, 0);
    draw_sprite(STAR, x + 4, 55, state.wins[index] < 1);
    draw_sprite(STAR, x + 13, 55, state.wins[index] < GAMES_TO_WIN);
}

/* Only studs mark the cells, so that the hollow discs stand out. */
static void draw_rack(void)
{
    uint8_t flares = 0, tips = 0;
    for (uint8_t y = RACK_Y; y != RACK_Y + (ROWS + 1) * CELL_HEIGHT; y += CELL_HEIGHT) {
        if (page_holds(y - 1, 3)) {
            flares |= page_rows(y - 1, 3);
            tips |= page_rows(y, 1);
        }
    }
    const uint8_t rows = page_rows(RACK_Y, SCREEN_HEIGHT);
    flares &= rows;
    uint8_t *column = &page_columns[RACK_X];
    *column = rows;
    for (uint8_t left = COLUMNS; left; left--, column += CELL_WIDTH) {
        column[1] = column[CELL_WIDTH - 1] = tips;
        column[CELL_WIDTH] = flares;
    }
    *column = rows;
    draw_rect(RACK_X, LOWEST_Y + DISC_HEIGHT, COLUMNS * CELL_WIDTH, state.phase != EMPTYING);
}

static void draw_discs(void)
{
    const bool showing_line = state.phase == RESULT && state.winner;
    uint8_t y = state.phase == EMPTYING ? LOWEST_Y + state.disc_y : LOWEST_Y;
    for (uint8_t first = FIRST; first != FIRST + ROWS * STRIDE; first += STRIDE, y -= CELL_HEIGHT) {
        if (!page_holds(y, DISC_HEIGHT))
            continue;
        for (uint8_t column = 0, x = RACK_X + 2; column != COLUMNS; column++, x += CELL_WIDTH) {
            const uint8_t place = first + column, cell = state.board.cells[place];
            if (place >= state.tops[column])
                continue;
            uint8_t frame = cell & HOLLOW ? 1 : 0;
            if (showing_line && !(cell & WINNING))
                frame += FADED;
            draw_sprite(DISC, x, y, frame);
            if (showing_line && cell & WINNING && state.age & BLINK_TICKS) {
                draw_ink(INK_INVERT);
                draw_rect(x + 3, y + 3, 2, 2);
                draw_ink(INK_LIGHT);
            }
        }
    }
}

static void draw(void)
{
    draw_rack();
    draw_discs();
    draw_side(0, SOLID, PLAYER);
    draw_side(RIGHT_X, HOLLOW, state.saved.rival);
    if (state.phase < RESULT)
        draw_sprite(DISC, RACK_X + 2 + state.column * CELL_WIDTH, state.disc_y,
                    state.turn == HOLLOW);
    else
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
    for (uint8_t disc = 0, x = 43; disc != LINE; disc++, x += CELL_WIDTH) {
        if (disc <= step)
            draw_sprite(DISC, x, TABLE_Y - 1 - DISC_HEIGHT, step >= LINE && step % 2 ? FADED : 0);
    }
    draw_strip(TABLE, 0, TABLE_Y, 0);
}

static void draw_over(void)
{
    const uint8_t hop = ticks() & BLINK_TICKS ? 3 : 0, y = TABLE_Y - 1 - HEAD_HEIGHT;
    const bool left_won = state.winner == SOLID;
    draw_head(6, left_won ? y - hop : y, PLAYER, face_of(SOLID));
    draw_head(RIGHT_X - 6, left_won ? y : y - hop, state.saved.rival, face_of(HOLLOW));
    draw_sprite(CUP, left_won ? 8 : RIGHT_X - 4, 9 - hop, 0);
    if (state.saved.rival == FRIEND)
        draw_centred(14, "WELL PLAYED!");
    else
        draw_result(5);
    draw_sprite(DISC, 43, 36, 0);
    draw_number(56, 38, state.wins[0], 1);
    draw_character(62, 38, '-');
    draw_number(68, 38, state.wins[1], 1);
    draw_sprite(DISC, 76, 36, 1);
    draw_strip(TABLE, 0, TABLE_Y, 0);
}

#endif
