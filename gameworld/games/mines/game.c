/* Mines: hunt gems down six fields, or clear one. Each number counts the mines that touch it. */
#include "rules.h"

enum { EARTH_Y = 51, FLAGS_Y = 26 };

static uint8_t cell_frame(uint8_t place)
{
    const Phase phase = state.round.phase;
    if (phase == LAYING)
        return hunts_gems() ? ROCK_FRAME : COVERED_FRAME;
    const uint8_t cell = state.field.cells[place];
    if (is_open_ladder(place))
        return LADDER_FRAME;
    if (cell & OPEN)
        return cell & FLAG && phase != BLOWN_UP ? CRUMBLING_FRAME : cell & COUNT;
    if (is_bare_mine(cell))
        return MINE_FRAME;
    /* At the end, the truth is shown from the top down. */
    if ((phase == CLEARED || !state.hearts) && place / 2 < (state.round.age & ~3)) {
        if (cell & MINE)
            return MINE_FRAME;
        if (cell & FLAG)
            return WRONG_FRAME;
    }
    if (cell & FLAG)
        return FLAG_FRAME;
    if (cell & SHOWN)
        return place == state.round.pick ? PICK_FRAME : GEM_FRAME;
    return is_in_reach(place) ? COVERED_FRAME : ROCK_FRAME;
}

static OUT_OF_LINE void draw_field(void)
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

static void draw_hunt(void)
{
    for (uint8_t left = state.hearts, x = PANEL_X - 1; left; left--, x += CELL_SIZE)
        draw_sprite(CELL, x, 0, HEART_FRAME);
    uint8_t goal = LADDER_FRAME;
    if (state.round.gems < GEMS_TO_LEAVE) {
        draw_figure(9, TEXT("DIG"), GEMS_TO_LEAVE - state.round.gems);
        goal = GEM_FRAME;
    } else {
        draw_label(PANEL_X + 1, 9, "EXIT");
    }
    draw_sprite(CELL, PANEL_X + 17, 8, goal);
    draw_label(PANEL_X + 1, CLOCK_Y, "OIL");
    draw_rect(PANEL_X + 14, CLOCK_Y, (uint8_t)(state.oil + 7) / 8, TEXT_HEIGHT);
}

static void draw_side_panel(void)
{
    if (hunts_gems()) {
        draw_hunt();
    } else {
        draw_figure(1, TEXT("MINES"), state.field.mines);
        draw_figure(9, TEXT("LEFT"), state.round.covered - state.field.mines);
        draw_figure(CLOCK_Y, TEXT("TIME"), state.round.seconds);
    }
    if (state.round.hint) {
        draw_figure(FLAGS_Y, TEXT("COST"), HINT_SECONDS);
    } else if (!hunts_gems()) {
        draw_figure(FLAGS_Y, TEXT("FLAGS"), state.round.flags);
    } else if (state.round.gems) {
        draw_score(PANEL_X + 5, FLAGS_Y, score());
    } else {
        draw_figure(FLAGS_Y, TEXT("DEPTH"), state.depth + 1U);
    }
    page_columns[PANEL_X - 3] = (uint8_t)PATTERN_ROWS;
    const bool bobbing = state.round.phase == LAYING && ticks() & 8;
    draw_mole(PANEL_X + 1, MOLE_Y + bobbing,
              state.round.cheer ? CLEARED : (uint8_t)state.round.phase);
}

/* In the half of the field that the cursor is not in. */
static void draw_advice(void)
{
    const uint8_t y = row_of(state.round.cursor) < ROWS / 2 ? 46 : 0;
    static ROM const char LINES[][2][16] = {{"FLAG ITS MINES.", "HOLD FOR A HINT"},
                                            {"THAT IS FLAGGED", "HOLD TO UNFLAG"}};
    draw_panel(0, y, COLUMNS * CELL_SIZE, 18);
    draw_text(18, y + 3, &LINES[state.round.advice_given][0][0]);
    draw_text(18, y + 10, &LINES[state.round.advice_given][1][0]);
}

/* Once he stands still, he holds up any number, flag, mine or ladder that he would hide. */
static void draw_digger(uint8_t x, uint8_t y)
{
    enum { WAITING, DIGGING, SHOWING };
    const uint8_t under =
        state.round.phase == BLOWN_UP ? MINE_FRAME : cell_frame(state.round.cursor);
    if (state.round.step || !under || under == COVERED_FRAME || under == CRUMBLING_FRAME ||
        under == ROCK_FRAME) {
        draw_sprite(DIGGER, x - 2, y - 3, state.round.phase == SWEEPING ? WAITING : DIGGING);
    } else {
        draw_sprite(DIGGER, x - 2, y - 3, SHOWING);
        draw_ink(INK_DARK);
        draw_sprite(CELL, x, y, under);
    }
    draw_ink(INK_INVERT);
    if (state.round.cheer > CHEER_TICKS / 2)
        draw_burst(x + 3, y + 3, CHEER_TICKS + 8 - ((state.round.cheer - 1) | 3));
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
    if (blasting) {
        draw_ink(INK_DARK);
        draw_rect(x - 10, y - 10, BIG_MINE_WIDTH - 2, BIG_MINE_HEIGHT - 1);
        draw_ink(INK_LIGHT);
        draw_sprite(BIG_MINE, x - 11, y - 10, 0);
        draw_burst(x + 3, y + 3, 8 + (state.round.age & ~1));
    } else {
        draw_digger(x, y);
    }
    if (state.round.advice)
        draw_advice();
}

static void draw_scene(uint8_t face)
{
    const uint8_t step = ticks() / SCENERY_TICKS % 2;
    draw_mole(3, EARTH_Y + 1 - MOLE_HEIGHT, face);
    draw_strip(EARTH, 0, EARTH_Y, 0);
    if (face == CLEARED)
        draw_sprite(BIG_GEM, 52, 28 + step, 0);
    else
        draw_sprite(BIG_MINE, 97, 24 + step, 0);
}

static void draw_level(void)
{
    if (hunts_gems()) {
        draw_label(54, 27, "GEM HUNT");
        draw_sprite(BIG_GEM, 56, 34, 0);
        return;
    }
    const uint16_t best = word_get(state.saved.best_seconds[level_chosen()]);
    draw_number(54, 27, mines_chosen(), 2);
    draw_label(66, 27, "MINES");
    if (best) {
        draw_label(51, 36, "BEST");
        draw_sprite(CLOCK, 69, 36, 0);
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
        draw_scene(CLEARED);
        draw_burst(63, 34, ticks() & SCENERY_TICKS ? 16 : 22);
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
    if (pick_around(&level, GEM_HUNT)) {
        state.saved.level = level == GEM_HUNT ? 0 : level + LEVELS;
        save_changed();
    }
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    if (!state.oil && hunts_gems())
        draw_label(x - 20, y, "OUT OF OIL");
    else if (hunts_gems())
        draw_count(x, y, "DEPTH", state.depth + 1U, 1);
    else if (game_was_won())
        draw_count(x, y, "SECONDS", state.round.seconds, 3);
    else
        draw_count(x, y, "CELLS LEFT", state.round.covered - state.field.mines, 2);
}

GAME(state, SAVED(state.saved),
     .title = {.update = update_title, .draw = draw_title, .tune = SNEAK},
     .play = {start, update, draw},
     .over = {.update = update_scenery, .draw = draw_over, .tune = DIRGE}, .won_tune = SNEAK,
     .draw_how_far = draw_how_far);
