/* The offer to go on from where a game was left. */
#include "player/ui/app_game.h"
#include "player/ui/pause/pause.h"

enum { ROW_CONTINUE, ROW_AFRESH };
/* A moment to find one's bearings. */
enum { READY_TICKS = 60 };

static const struct {
    const char *going_on, *afresh;
} HINTS[] = {
    [OFFER_CONTINUE] = {"Goes on from where you left off.",
                        "Switches the game on with your save and your best score."},
    [OFFER_BEHIND_SAVE] =
        {"Your save has changed since you left off here. If this run saves, the "
         "newer save moves to Earlier saves.",
         "Switches the game on with your save, which has changed since you left off."},
    [OFFER_OLD_VERSION] =
        {"The game has been updated since. This run may go on in the old version, "
         "after a replay.",
         "Switches on the game, which has been updated, with your save."},
};

void pause_add_continue_row(App *app, int32_t id)
{
    Choice *row = pause_add_row(app, id, "Continue", HINTS[app->pause.offer].going_on);
    pause_name_time(app, &app->pause.slots[SLOT_PLACE], row->value, sizeof row->value);
}

Request pause_continue(App *app)
{
    if (session_load_state(app->session, SLOT_PLACE)) {
        app->pause.offer = OFFER_NONE;
        app_show_dialog(app, DIALOG_NONE);
        app->hold_ticks = READY_TICKS;
    }
    return REQUEST_NONE;
}

/* A game that was named on the command line starts as it always does, for a script may be
 * playing it. */
void pause_offer_place(App *app)
{
    Pause *pause = &app->pause;
    const Continuing continuing = app->preferences.continuing;
    pause->offer = continuing == CONTINUE_NEVER
                       ? OFFER_NONE
                       : session_offer_place(app->session, &pause->slots[SLOT_PLACE]);
    const char *key = key_name(app_keys(app), ACTION_PAUSE);
    if (pause->offer == OFFER_NONE)
        return;
    if (pause->offer == OFFER_CONTINUE && continuing == CONTINUE_ALWAYS)
        pause_continue(app);
    else if (!app->direct)
        pause_open(app, &PAGE_CONTINUE);
    else if (key && !(app->notice.bad && app->notice.ticks_left))
        notice_say(&app->notice, "To continue where you left off, pause with %s", key);
}

static void enter(App *app)
{
    app->choices.cursor = app->pause.offer == OFFER_CONTINUE ? ROW_CONTINUE : ROW_AFRESH;
}

static void list(App *app)
{
    pause_add_continue_row(app, ROW_CONTINUE);
    pause_add_row(app, ROW_AFRESH, "Start afresh", HINTS[app->pause.offer].afresh);
}

static Request choose(App *app, Chosen chosen)
{
    if (chosen.id == ROW_CONTINUE)
        return pause_continue(app);
    app->pause.offer = OFFER_NONE;
    app_show_dialog(app, DIALOG_NONE);
    return REQUEST_NONE;
}

static Tile tile_of(App *app, size_t row)
{
    return (Tile){.picture = row == ROW_CONTINUE
                                 ? &app->pause.slots[SLOT_PLACE].picture
                                 : pause_opening(app, row, app->session->run.first_eeprom)};
}

const Page PAGE_CONTINUE = {
    "Welcome back", list, choose, .enter = enter, .back_out = app_game_leave, .tile = tile_of};
