/* Mines: dig up every safe cell. Each number counts the mines that touch it. */
#include "rules.h"

enum { EARTH_Y = 51 };

static uint8_t cell_frame(uint8_t place)
{
    const Phase phase = state.round.phase;
    const uint8_t cell = phase == LAYING ? 0 : state.field.cells[place];
    if (cell & OPEN)
        return cell & FLAG && phase != BLOWN_UP ? CRUMBLING_FRAME : cell & COUNT;
    /* At the end, the truth is shown from the top down. */
    if (phase >= CLEARED && place / 2 < (state.round.age & ~3)) {
        if (cell & MINE)
            return phase == CLEARED || cell & FLAG ? FLAG_FRAME : MINE_FRAME;
        if (cell & FLAG)
            return WRONG_FRAME;
    }
    if (cell & FLAG)
        return FLAG_FRAME;
    if (place != state.round.cursor || phase == CLEARED)
        return COVERED_FRAME;
    if (phase == SWEEPING)
        return AIMED_FRAME;
    return phase == BLOWN_UP ? MINE_FRAME : PRESSED_FRAME;
}

static void draw_field(void)
{
    for (uint8_t y = 0, first = FIRST; y != ROWS * CELL_SIZE; y += CELL_SIZE, first += STRIDE) {
        if (!page_holds(y, CELL_HEIGHT))
            continue;
        for (uint8_t x = 0, place = first; x != COLUMNS * CELL_SIZE; x += CELL_SIZE, place++)
            draw_sprite(CELL, x, y, cell_frame(place));
    }
}

static void draw_mole(uint8_t x, uint8_t y, uint8_t face)
{
    draw_sprite(MOLE, x, y, 0);
    draw_ink(INK_DARK);
    draw_sprite(FACE, x + 7, y + 11, face);
    draw_ink(INK_LIGHT);
}

static void draw_figure(uint8_t y, ROM const char *name, uint16_t value)
{
    if (!page_holds(y, TEXT_HEIGHT))
        return;
    draw_text(PANEL_X + 1, y, name);
    draw_number(PANEL_X + 26, y, value, 1);
}

static void draw_side_panel(void)
{
    draw_sprite(ICON, PANEL_X + 1, 1, 0);
    draw_number(PANEL_X + 9, 1, state.round.flags, 2);
    draw_character(PANEL_X + 17, 1, '/');
    draw_number(PANEL_X + 21, 1, state.field.mines, 2);
    if (!result_is_shown())
        draw_figure(9, TEXT("LEFT"), state.round.covered - state.field.mines);
    if (state.round.hint)
        draw_figure(17, TEXT("HINT+"), HINT_SECONDS);
    else
        draw_figure(17, TEXT("DIGS"), state.round.digs);
    draw_figure(CLOCK_Y, TEXT("TIME"), state.round.seconds);
    draw_pattern(PANEL_X, CLOCK_Y + 7, SCREEN_WIDTH - PANEL_X, 1, PATTERN_HALF);
    page_columns[PANEL_X - 2] = 0xff;
    const bool bobbing = state.round.phase == LAYING && ticks() & 8;
    draw_mole(PANEL_X + 1, MOLE_Y + bobbing, state.round.phase);
}

/* Why a tap did nothing, in the half of the field that the cursor is not in. */
static void draw_advice(void)
{
    const uint8_t y = row_of(state.round.cursor) < ROWS / 2 ? 46 : 0;
    const bool flagged = state.field.cells[state.round.cursor] & FLAG;
    draw_panel(0, y, COLUMNS * CELL_SIZE, 18);
    draw_text(4, y + 3, flagged ? TEXT("A FLAG STOPS THE SPADE") : TEXT("FLAG THE MINES AROUND,"));
    draw_text(4, y + 10, flagged ? TEXT("HOLD FIRE TO PULL IT") : TEXT("OR HOLD FOR A HINT"));
}

static void draw(void)
{
    draw_side_panel();
    const uint8_t x = column_of(state.round.cursor) * CELL_SIZE;
    const uint8_t y = row_of(state.round.cursor) * CELL_SIZE;
    const bool blasting = state.round.phase == BLOWN_UP && state.round.age < BLAST_TICKS;
    if (blasting)
        draw_shift(state.round.age & 2 ? 1 : 0);
    /* The result covers the first row and the last, so the fatal mine moves into view. */
    if (result_is_shown())
        draw_shift(!y ? CELL_SIZE : y == (ROWS - 1) * CELL_SIZE ? -CELL_SIZE : 0);
    draw_field();
    if (state.round.advice)
        draw_advice();
    if (blasting) {
        draw_sprite(BLAST, x - 9, y - 8, state.round.age / 8);
        draw_burst(x + 3, y + 3, 8 + (state.round.age & ~1));
    } else if (state.round.phase != CLEARED) {
        draw_ink(INK_INVERT);
        draw_rect(x - 1, y - 1, CELL_SIZE + 1, CELL_SIZE + 1);
    }
}

static void draw_scene(uint8_t face)
{
    const uint8_t step = ticks() / SCENERY_TICKS % 2;
    draw_mole(3, EARTH_Y + 1 - MOLE_HEIGHT, face);
    draw_strip(EARTH, 0, EARTH_Y, 0);
    draw_sprite(SIGN, 31, EARTH_Y + 1 - SIGN_HEIGHT, 0);
    for (uint8_t x = 45; x != 45 + 3 * WIRE_WIDTH; x += WIRE_WIDTH)
        draw_sprite(WIRE, x, EARTH_Y + 1 - WIRE_HEIGHT, 0);
    if (face == CLEARED)
        draw_sprite(PENNANT, 108, EARTH_Y + 1 - PENNANT_HEIGHT, step);
    else
        draw_sprite(BIG_MINE, 97, 24 + step, 0);
}

static void draw_level(void)
{
    const uint16_t best = word_get(state.saved.best_seconds[level_chosen()]);
    draw_number(54, 27, mines_chosen(), 2);
    draw_label(66, 27, "MINES");
    if (best) {
        draw_label(51, 36, "BEST");
        draw_sprite(ICON, 69, 36, ICON_FRAMES - 1);
        draw_number(77, 36, best, 3);
    }
}

static void draw_title(void)
{
    draw_sprite(LOGO, 14, 1, 0);
    draw_scene(ticks() / SCENERY_TICKS % 4 == 3 ? PRESSING : SWEEPING);
    draw_label(48, 27, "<         >");
    draw_level();
}

/* A lost field stays on the screen, with its mines showing. */
static void draw_over(void)
{
    if (!page_top()) {
        draw_result(0);
    } else if (game_was_won()) {
        const uint8_t step = ticks() / SCENERY_TICKS;
        draw_scene(CLEARED);
        draw_sprite(FIREWORK, 40, 12, step % FIREWORK_FRAMES);
        draw_sprite(FIREWORK, 84, 9, (step + 1) % FIREWORK_FRAMES);
    } else {
        draw();
    }
}

static void update_scenery(void)
{
    redraw_every(SCENERY_TICKS);
}

static void update_title(void)
{
    update_scenery();
    uint8_t level = level_chosen();
    if (pick_around(&level, LEVELS - 1)) {
        state.saved.level = level + LEVELS;
        save_changed();
    }
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    if (game_was_won())
        draw_count(x, y, "SECONDS", state.round.seconds, 3);
    else
        draw_count(x, y, "CELLS LEFT", state.round.covered - state.field.mines, 2);
}

GAME(state, SAVED(state.saved),
     .title = {.update = update_title, .draw = draw_title, .tune = SNEAK},
     .play = {start, update, draw},
     .over = {.update = update_scenery, .draw = draw_over, .tune = DIRGE}, .won_tune = SNEAK,
     .draw_how_far = draw_how_far);
