/* 2048: slide the tiles so that equal ones meet and double. */
#include "play.h"

static void draw_tile(Arg8 x, Arg8 y, uint8_t tile)
{
    draw_sprite(TILE, x, y, tile - 1);
}

static void draw_sliding_cell(uint8_t cell, uint8_t x, uint8_t y)
{
    /* Sixteenths of the way, slowing on arrival. */
    static ROM const uint8_t EASE[SLIDE_TICKS] = {15, 13, 9, 5};

    if (!state.move.travel[cell] || (state.move.dx && !page_holds(y, TILE_HEIGHT)))
        return;
    const uint8_t way =
        (uint8_t)multiply(EASE[state.animation - POP_TICKS - 1], state.move.travel[cell]);
    const uint8_t along = state.move.dx ? way + way / 2 : way;
    const uint8_t shift = state.move.dx + state.move.dy < 0 ? (uint8_t)-along : along;
    if (state.move.dx)
        x += shift;
    else
        y += shift;
    if (!page_holds(y, TILE_HEIGHT))
        return;
    /* Quicker than a dark rectangle, for which twelve sliding tiles leave no time. */
    const uint8_t outside = (uint8_t)~page_rows(y, TILE_HEIGHT);
    for (uint8_t *column = &page_columns[x], left = TILE_WIDTH; left; left--)
        *column++ &= outside;
    draw_tile(x, y, state.saved.before.tiles[cell]);
}

static void draw_resting_cell(uint8_t cell, uint8_t x, uint8_t y)
{
    if (!page_holds(y, TILE_HEIGHT))
        return;
    uint8_t tile = state.saved.now.tiles[cell], popping = state.animation;
    if (popping > POP_TICKS) {
        const bool vacated = state.move.travel[cell];
        /* Another tile is about to hide this socket. */
        if (vacated && tile && cell != state.move.new_cell)
            return;
        tile = vacated ? 0 : state.saved.before.tiles[cell];
        popping = 0;
    }
    const bool early = popping > POP_STEP_TICKS;
    if (!tile) {
        draw_sprite(SOCKET, x, y, 0);
    } else if (early && cell == state.move.new_cell) {
        draw_burst(x + TILE_WIDTH / 2, y + TILE_HEIGHT / 2, 4);
    } else {
        draw_tile(x, y, tile);
        if (early && state.move.merged[cell]) {
            draw_ink(INK_INVERT);
            draw_rect(x + 1, y + 1, TILE_WIDTH - 2, TILE_HEIGHT - 2);
            draw_ink(INK_LIGHT);
        }
    }
}

static void draw_cells(bool sliding)
{
    uint8_t cell = 0;
    for (uint8_t y = 0; y != SCREEN_HEIGHT; y += CELL_HEIGHT) {
        for (uint8_t x = 0; x != SIDE * CELL_WIDTH; x += CELL_WIDTH, cell++) {
            if (sliding)
                draw_sliding_cell(cell, x, y);
            else
                draw_resting_cell(cell, x, y);
        }
    }
}

static void draw_tab(uint8_t y, ROM const char *label)
{
    draw_rect(PANEL_X, y, PANEL_WIDTH, TEXT_HEIGHT + 2);
    draw_ink(INK_DARK);
    draw_text(PANEL_X + 6, y + 1, label);
    draw_ink(INK_LIGHT);
}

static void draw_clock(uint8_t x, uint8_t y)
{
    draw_number(x, y, word_get(state.clock.minutes), 2);
    draw_character(x + 8, y, ':');
    draw_number(x + 12, y, state.clock.seconds, 2);
}

static void draw_mascot(uint8_t x, uint8_t y, uint8_t mood)
{
    draw_sprite(MASCOT, x, y, mood);
    if (page_holds(y - CROWN_HEIGHT - 1, CROWN_HEIGHT) && greatest_tile(&state.saved.now) >= GOAL)
        draw_sprite(CROWN, x + 7, y - CROWN_HEIGHT - 1, 0);
}

static void draw_confetti(uint8_t step)
{
    for (uint8_t piece = 0, x = 0; piece < 12; piece++, x += 11) {
        static ROM const uint8_t HEADSTART[] = {0, 38, 17, 52, 9, 29, 58, 21, 45, 4, 33, 13};
        draw_sprite(CONFETTI, x, (uint8_t)(HEADSTART[piece] + 2 * step) % SCREEN_HEIGHT,
                    (uint8_t)(piece + step) % CONFETTI_FRAMES);
    }
}

/* The bar is the time left in which to take the fatal move back. */
static void draw_last_chance(void)
{
    draw_tab(0, TEXT("STUCK"));
    draw_label(PANEL_X + 2, 9, "FIRE TO");
    draw_label(PANEL_X + 8, 16, "UNDO");
    draw_rect(PANEL_X, CLOCK_Y, state.last_chance / 8 + 1, TEXT_HEIGHT);
}

static void draw(void)
{
    if (state.mood == BEATEN) {
        draw_last_chance();
    } else {
        draw_tab(0, TEXT("SCORE"));
        draw_score(PANEL_X + 7, 9, score());
        draw_tab(16, TEXT("CLOCK"));
        draw_clock(PANEL_X + 7, CLOCK_Y);
    }
    draw_mascot(PANEL_X + 3, MASCOT_Y, state.mood);
    draw_pattern(PANEL_X, MASCOT_Y + MASCOT_HEIGHT, PANEL_WIDTH, 1, PATTERN_HALF);
    if (state.saved.can_undo) {
        draw_sprite(UNDO_ARROW, PANEL_X + 2, UNDO_Y, 0);
        draw_label(PANEL_X + 13, UNDO_Y, "UNDO");
    }
    const uint8_t merge = state.move.greatest_merge;
    if (state.animation <= POP_TICKS && state.animation & 2 && merge >= SHAKING_MERGE)
        draw_shift((merge - SHAKING_MERGE) / 2 + 1);
    draw_cells(false);
    if (state.animation > POP_TICKS)
        draw_cells(true);
    draw_ink(INK_INVERT);
    if (state.party && !state.animation)
        draw_confetti((uint8_t)(PARTY_TICKS - state.party) / 4);
}

/* On the title the mascot pushes one tile into another, once in each beat. */
enum { BEAT_TICKS = 128, PUSH_FROM = 96, STAGE_Y = 32, RAIL_Y = 52, STAGE_TILE_X = 88 };

static void enter_title(void)
{
    state.start_afresh = false;
}

static void update_title(void)
{
    redraw_none();
    if (pressed(BUTTON_LEFT | BUTTON_RIGHT) && state.saved.running) {
        state.start_afresh ^= 1;
        sound_play(SWISH);
        redraw_all();
    }
    const uint8_t beat = ticks() % BEAT_TICKS;
    if (beat <= 32 && !(beat % 8))
        redraw_all();
    if (beat >= PUSH_FROM && !(beat % 2))
        redraw_rows(STAGE_Y, 24);
}

static void draw_title(void)
{
    const uint8_t beat = ticks() % BEAT_TICKS, y = RAIL_Y - 1 - TILE_HEIGHT;
    for (uint8_t digit = 0, x = 13; digit != LOGO_FRAMES; digit++, x += LOGO_WIDTH + 1)
        draw_sprite(LOGO, x, beat / 8 == digit ? -1 : 1, digit);
    draw_strip(RAIL, 0, RAIL_Y, 0);
    if (state.saved.running) {
        draw_mascot(2, STAGE_Y, state.start_afresh ? WORRIED : CALM);
        draw_text(39, y + 5, state.start_afresh ? TEXT("< NEW GAME >") : TEXT("< CONTINUE >"));
        draw_tile(98, y, state.start_afresh ? 1 : greatest_tile(&state.saved.now));
        return;
    }
    const uint8_t tile = (uint8_t)(long_ticks() / BEAT_TICKS % 16 + 1);
    const uint8_t pushed = beat < PUSH_FROM ? 0 : (uint8_t)((beat - PUSH_FROM) & ~1);
    draw_sprite(MASCOT, 12 + pushed / 2, STAGE_Y, beat < 32 ? GLAD : pushed ? PUSHING : CALM);
    if (beat >= 32)
        draw_tile(40 + pushed + pushed / 2, y, tile);
    else
        draw_burst(STAGE_TILE_X + 11, y + 7, 13 + (beat & ~7) / 4);
    draw_tile(STAGE_TILE_X, y, tile);
}

static void enter_over(void)
{
    state.saved.running = false;
    state.restless = REST_TICKS;
    save_changed();
}

/* Left is also a move, so it leaves only once the other moves have stopped. */
static void update_over(void)
{
    if (held(BUTTON_UP | BUTTON_DOWN | BUTTON_RIGHT))
        state.restless = REST_TICKS;
    if (state.restless) {
        state.restless--;
        use_up_presses(BUTTON_LEFT);
    }
    if (!game_was_won() || ticks() % 8)
        redraw_none();
}

static void draw_over(void)
{
    if (game_was_won())
        draw_confetti(ticks() / 8);
    draw_result(0);
    draw_mascot(6, STAGE_Y, game_was_won() ? ticks() / 16 % 2 : BEATEN);
    draw_panel(37, 25, 54, 13);
    draw_label(42, 29, "CLOCK");
    draw_clock(67, 29);
    draw_label(94, 20, "TOP TILE");
    draw_tile(98, 28, greatest_tile(&state.saved.now));
    draw_rect(96, 44, 27, 2);
    draw_pattern(101, 46, 17, 6, PATTERN_COLUMNS);
    draw_strip(RAIL, 0, RAIL_Y, 0);
}

/* The hundreds and the rest are drawn apart, since together they pass 16 bits. */
static void draw_points(Arg8 x, Arg8 y, uint16_t units)
{
    enum { UNITS_IN_100 = 100 / SCORE_UNIT };
    if (!page_holds(y, TEXT_HEIGHT))
        return;
    draw_number(x, y, units / UNITS_IN_100, 3);
    draw_number(x + 3 * TEXT_ADVANCE, y, units % UNITS_IN_100 * SCORE_UNIT, 2);
}

GAME(state, SAVED(state.saved), .score_unit = SCORE_UNIT, .draw_score = draw_points,
     .title = {enter_title, update_title, draw_title, THEME}, .play = {start, update, draw},
     .over = {enter_over, update_over, draw_over, LAMENT}, .won_tune = FANFARE);
