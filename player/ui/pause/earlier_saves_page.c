/* The saves that others have displaced, and bringing one back. */
#include <stdio.h>

#include "player/store/record.h"
#include "player/ui/pause/pause.h"

/* Long enough for a title screen, which is where games show what they have saved. */
enum { OPENING_TICKS = 90 };

const Frame *pause_opening(App *app, size_t row, const uint8_t *eeprom)
{
    Pause *pause = &app->pause;
    const Session *session = app->session;
    if (pause->still_row == row + 1)
        return &pause->still;
    Error error;
    Run run;
    const ConsoleOptions options = {.eeprom = eeprom, .machine = session->machine};
    bool running = run_start(&run, &session->target, session->emulated, &options, &error);
    for (int32_t i = 0; running && i < OPENING_TICKS; i++)
        running = run_tick(&run, 0, &error);
    run_frame(&run, &pause->still);
    run_stop(&run);
    pause->still_row = row + 1;
    return &pause->still;
}

static void enter(App *app)
{
    Keeper *keeper = &app->session->keeper;
    history_read(&app->pause.history, keeper->store, keeper->owner.name);
}

static void describe(const App *app, const uint8_t *eeprom, Choice *row)
{
    const Owner *owner = &app->session->keeper.owner;
    const uint32_t best =
        owner->game ? catalogue_best(owner->game, eeprom) : record_best(eeprom, owner->tag);
    if (owner->tag && best)
        snprintf(row->value, sizeof row->value, ICON_STAR " %u", best);
}

static void list(App *app)
{
    const History *history = &app->pause.history;
    const Keeper *keeper = &app->session->keeper;
    Choice *now =
        pause_add_row(app, 0, keeper->has_save ? "Your save now" : "Nothing saved yet",
                      history->count ? "Those below are saves that another replaced, newest first."
                                     : "There is no earlier save. One is kept here whenever a "
                                       "state, a rewind or another window replaces yours.");
    now->disabled = true;
    describe(app, keeper->kept, now);
    for (size_t i = 0; i < history->count; i++) {
        char label[32];
        snprintf(label, sizeof label, "Save %u", history->saves[i].number);
        Choice *row = pause_add_row(
            app, (int32_t)i + 1, label,
            keeper->owner.tag
                ? "Restarts with this save and your best score. The save that you "
                  "have now joins this list."
                : "Restarts with this save. The one that you have now joins this list.");
        describe(app, history->saves[i].eeprom, row);
    }
}

static Request choose(App *app, Chosen chosen)
{
    const EarlierSave *save = &app->pause.history.saves[chosen.id - 1];
    if (app->session->recording) {
        notice_say(&app->notice, "End the recording first");
    } else if (session_import_save(app->session, save->eeprom)) {
        notice_say(&app->notice, "Save %u is back", save->number);
        app->pause.offer = OFFER_NONE;
        app_show_dialog(app, DIALOG_NONE);
    }
    return REQUEST_NONE;
}

static const Frame *picture(App *app)
{
    const int32_t row = choices_selected(&app->choices)->id;
    return pause_opening(app, (size_t)row,
                         row ? app->pause.history.saves[row - 1].eeprom
                             : app->session->keeper.kept);
}

const Page PAGE_EARLIER_SAVES = {"Earlier saves", list, choose, .enter = enter, .picture = picture};
