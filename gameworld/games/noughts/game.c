/* Noughts: three in a line wins a round, and the most rounds of five win the match. */
#include "view.h"

static void update_title(void)
{
    redraw_none();
    if (ticks() % SCENERY_TICKS == 0)
        redraw_rows(24, 32);
    if (pick_around(&state.saved.rival, FRIEND))
        save_changed();
    state.match.rival = state.saved.rival;
    if (pressed(BUTTON_UP)) {
        state.saved.classic ^= 1;
        save_changed();
        sound_note(NOTE_C7, 2);
        redraw_all();
    }
}

static void enter_over(void)
{
    music_play(match_result() == NOUGHT_WON && state.match.rival != FRIEND ? GROAN : WALTZ);
}

static void update_over(void)
{
    redraw_every(HOP_TICKS);
}

/* Version 0 saved whether marks fade, which they now do by default. */
static void migrate(void)
{
    if (load_older(0, state.saved))
        state.saved.classic = !state.saved.classic;
}

GAME(state, SAVED(state.saved), .save_version = 1, .migrate = migrate, .draw_how_far = draw_how_far,
     .title = {.update = update_title, .draw = draw_title, .tune = WALTZ},
     .play = {start, update, draw}, .over = {enter_over, update_over, draw_over});
