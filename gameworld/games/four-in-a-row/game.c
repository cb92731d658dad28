/* Four in a Row: drop discs into the rack, and line up four before the other side does. */
#include "view.h"

static void update_title(void)
{
    redraw_every(SCENERY_TICKS);
    if (pick_around(&state.saved.rival, FRIEND))
        save_changed();
}

static void update_over(void)
{
    redraw_every(BLINK_TICKS);
}

GAME(state, SAVED(state.saved),
     .title = {.update = update_title, .draw = draw_title, .tune = PARLOUR},
     .play = {start, update, draw},
     .over = {.update = update_over, .draw = draw_over, .tune = GROAN},
     .draw_how_far = draw_how_far, .won_tune = PARLOUR);
