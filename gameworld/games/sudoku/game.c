/* Sudoku: fill the grid so that no row, column or box holds a digit twice. */
#include "gameworld/games/sudoku/view.h"

static void enter_title(void)
{
    state.choice = state.saved.running ? CONTINUE : state.saved.level;
}

static void update_title(void)
{
    redraw_every(SCENERY_TICKS);
    pick_around(&state.choice, LEVELS - 1 + state.saved.running);
}

static void enter_over(void)
{
    state.saved.running = false;
    save_changed();
    state.choice = state.saved.level;
}

static void update_over(void)
{
    redraw_every(SCENERY_TICKS);
}

GAME(state, SAVED(state.saved), .title = {enter_title, update_title, draw_title, GARDEN},
     .play = {start, update, draw}, .over = {enter_over, update_over, draw_over, SIGH},
     .won_tune = GARDEN, .lesson_y = 48);
