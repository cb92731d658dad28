#include <stddef.h>

#include "gameworld/runtime/game.h"
#include "tests/firmware/probe/probe.h"

#define GAME_SYMBOL PROBE
#define GAME_TAG 12345

static struct State {
    uint8_t saved[PROBE_SAVED_BYTES];
    uint8_t held, backdrop;
} state;

static void update(void)
{
    sound_note(NOTE_C5, 2);
    if (pressed(BUTTON_UP)) {
        for (size_t i = 0; i < PROBE_SAVED_BYTES; i++)
            state.saved[i] += 2 * i + 1;
        score_add(199);
        save_changed();
    }
    if (held(BUTTON_FIRE))
        state.backdrop = ticks();
    else
        redraw_none();
    if (state.held != runtime.held)
        redraw_rows(0, 8);
    state.held = runtime.held;
}

/* No shift or mirror image of the backdrop looks like it. */
static void draw(void)
{
    uint8_t column = state.backdrop + page_top();
    for (size_t x = 0; x < SCREEN_WIDTH; x++)
        page_columns[x] = column += (uint8_t)x;
    if (page_top())
        return;
    page_columns[PROBE_HELD_COLUMN] = state.held;
    for (size_t i = 0; i < PROBE_SAVED_BYTES; i++)
        page_columns[PROBE_SAVED_COLUMN + i] = state.saved[i];
}

GAME(state, SAVED(state.saved), .title = {.draw = draw}, .play = {.update = update, .draw = draw});
