/* Saving and loading states: a grid of their pictures. */
#include <stdio.h>

#include "player/ui/pause/pause.h"

enum { TICKS_A_MINUTE = 3606 };

void pause_name_time(const App *app, const SlotSummary *slot, char *text, size_t size)
{
    const uint64_t seconds = (uint64_t)slot->ticks * 60 / TICKS_A_MINUTE;
    if (slot->time && app->options.name_time)
        app->options.name_time(slot->time, text, size);
    else
        snprintf(text, size, "%u:%02u in", (uint32_t)(seconds / 60), (uint32_t)(seconds % 60));
}

static void enter(App *app)
{
    for (size_t slot = 0; slot < SLOT_COUNT; slot++)
        session_read_slot(app->session, slot, &app->pause.slots[slot]);
    app->choices.cursor = app->slot;
}

static void list(App *app)
{
    const bool loading = pause_page(app) == &PAGE_LOAD_STATE;
    for (size_t slot = 0; slot < (loading ? SLOT_COUNT : SESSION_SLOTS); slot++) {
        const SlotSummary *summary = &app->pause.slots[slot];
        Choice *tile = choices_add(&app->choices, (int32_t)slot, slot_title(slot));
        tile->disabled = loading && !summary->filled && !summary->damaged;
        tile->hint = slot == SLOT_UNDO    ? "The run or the state that was last replaced."
                     : slot == SLOT_PLACE ? "Where you last left this game."
                     : !loading && summary->filled && app->session->keeps_place
                         ? "The state that is here moves to Undo."
                         : NULL;
        if (summary->filled)
            pause_name_time(app, summary, tile->value, sizeof tile->value);
    }
}

static Request save(App *app, Chosen chosen)
{
    app->slot = (size_t)chosen.id;
    session_save_state(app->session, app->slot);
    enter(app);
    return REQUEST_NONE;
}

static Request load(App *app, Chosen chosen)
{
    if (chosen.id == SLOT_PLACE)
        return pause_continue(app);
    if (chosen.id < SESSION_SLOTS)
        app->slot = (size_t)chosen.id;
    if (session_load_state(app->session, (size_t)chosen.id))
        app_show_dialog(app, DIALOG_NONE);
    return REQUEST_NONE;
}

static Tile tile_of(App *app, size_t slot)
{
    const SlotSummary *summary = &app->pause.slots[slot];
    return (Tile){summary->filled ? &summary->picture : NULL,
                  summary->damaged ? "Cannot be read" : "Empty"};
}

const Page PAGE_SAVE_STATE = {"Save state", list, save, enter, .tile = tile_of};
const Page PAGE_LOAD_STATE = {"Load state", list, load, enter, .tile = tile_of};
