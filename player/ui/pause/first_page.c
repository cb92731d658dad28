/* The page that pausing opens, and that of captures. */
#include "base/memory.h"
#include "player/ui/app_game.h"
#include "player/ui/pause/pause.h"

enum { ROW_RESUME, ROW_CONTINUE, ROW_RESTART, ROW_LEAVE, ROW_PAGES };

static const Page *const PAGES[] = {&PAGE_HOW_TO_PLAY, &PAGE_SAVE_STATE, &PAGE_LOAD_STATE,
                                    &PAGE_PICTURE,     &PAGE_SOUND,      &PAGE_KEYS,
                                    &PAGE_GAME,        &PAGE_CAPTURE,    &PAGE_EARLIER_SAVES};

static void enter(App *app)
{
    session_keep_save(app->session);
    if (app->pause.offer == OFFER_CONTINUE && !app->session->touched)
        app->choices.cursor = ROW_CONTINUE;
}

static void list(App *app)
{
    pause_add_row(app, ROW_RESUME, "Resume", NULL);
    if (app->pause.offer != OFFER_NONE)
        pause_add_continue_row(app, ROW_CONTINUE);
    for (size_t i = 0; i < COUNT_OF(PAGES); i++)
        pause_add_row(app, ROW_PAGES + (int32_t)i, PAGES[i]->title, NULL)->leads_on = true;
    pause_add_row(app, ROW_RESTART, "Restart",
                  app->session->keeps_place
                      ? "Starts again from your save. Undo, under Load state, brings this run back."
                      : "Starts again from your save.");
    pause_add_row(app, ROW_LEAVE, app->direct ? "Quit" : "Leave",
                  session_leaving_advice(app->session));
}

static Request choose(App *app, Chosen chosen)
{
    const Keeper *keeper = &app->session->keeper;
    switch (chosen.id) {
    case ROW_RESUME:
        app_show_dialog(app, DIALOG_NONE);
        return REQUEST_NONE;
    case ROW_CONTINUE:
        return pause_continue(app);
    case ROW_RESTART:
        return app_game_carry_out(app, ACTION_RESTART);
    case ROW_LEAVE:
        if (!keeper->blocked && !keeper->unwritten)
            return app_game_leave(app);
        app_show_dialog(app, DIALOG_ASK_LEAVE);
        return REQUEST_NONE;
    default:
        pause_open(app, PAGES[chosen.id - ROW_PAGES]);
        return REQUEST_NONE;
    }
}

static const Frame *picture(App *app)
{
    const bool of_place = choices_selected(&app->choices)->id == ROW_CONTINUE;
    return of_place ? &app->pause.slots[SLOT_PLACE].picture : NULL;
}

const Page PAGE_PAUSED = {"Paused", list, choose, .enter = enter, .picture = picture};

static void list_captures(App *app)
{
    pause_add_row(app, ACTION_SCREENSHOT, "Take a screenshot",
                  "Captures go to captures/ in the user folder.");
    pause_add_row(app, ACTION_RECORD_GIF, app->filming ? "End the GIF" : "Record a GIF", NULL);
    pause_add_row(app, ACTION_RECORD_INPUT,
                  app->session->recording ? "End the recording" : "Record input",
                  "Restarts with a blank save, and writes your presses as a script that "
                  "tinyjoypad capture replays.");
    pause_add_row(app, ACTION_HARDWARE, app->probing ? "Hide the hardware" : "Show the hardware",
                  "What instruments on the board would read, under the game.");
    pause_add_row(app, ACTION_INSIDE, app->inside.open ? "Stop looking inside" : "Look inside",
                  "The game's variables and memory, beside it as it plays.");
}

static Request capture(App *app, Chosen chosen)
{
    if (chosen.id == ACTION_HARDWARE || chosen.id == ACTION_INSIDE ||
        (chosen.id == ACTION_RECORD_GIF && !app->filming))
        app_show_dialog(app, DIALOG_NONE);
    return app_game_carry_out(app, (Action)chosen.id);
}

const Page PAGE_CAPTURE = {.title = "Capture", .list = list_captures, .choose = capture};
