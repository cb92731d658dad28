#include "player/ui/dialogs.h"

#include "player/ui/app_game.h"
#include "player/ui/dialog.h"
#include "player/ui/flash_dialog.h"
#include "player/ui/key_list.h"
#include "player/ui/library_dialogs.h"
#include "player/ui/pause/pause.h"

static Request answer(App *app, Action action)
{
    const Dialog question = app->dialog;
    const bool agreed = action == ACTION_FIRE && app->choices.cursor;
    if (action <= ACTION_DOWN)
        app->choices.cursor = !app->choices.cursor;
    else if (action_backs_out(action) || action == ACTION_FIRE)
        pause_uncover(app);
    app->done |= agreed && question == DIALOG_ASK_QUIT;
    return agreed && question == DIALOG_ASK_LEAVE ? app_game_leave(app) : REQUEST_NONE;
}

static void draw_question(App *app)
{
    const bool leaving = app->dialog == DIALOG_ASK_LEAVE;
    const DialogCard card = {
        .heading = leaving ? "Leave the game?" : "Quit?",
        .accent = THEME_AMBER,
        .body = leaving ? session_leaving_advice(app->session) : "Scores and settings are kept.",
        .asks = true,
        .yes = app->choices.cursor != 0,
        .prompts = {{ACTION_RIGHT, "Choose"}, {ACTION_FIRE, "Confirm"}, {ACTION_LEAVE, "Back"}}};
    dialog_draw(&app->canvas, &card, app_keys(app));
}

static Request wake(App *app, Action action)
{
    if (action == ACTION_FIRE) {
        app_show_dialog(app, DIALOG_NONE);
        return REQUEST_NONE;
    }
    return app_game_action(app, action);
}

static void draw_crash(App *app)
{
    const DialogCard card = {.heading = "Crashed",
                             .accent = THEME_RED,
                             .body = app->session->fault.text,
                             .prompts = {{ACTION_REWIND, "Rewind"},
                                         {ACTION_RESTART, "Restart"},
                                         {ACTION_PAUSE, "Menu"}}};
    dialog_draw(&app->canvas, &card, app_keys(app));
}

static void draw_unfocused(App *app)
{
    const DialogCard card = {.heading = "Paused",
                             .accent = THEME_AMBER,
                             .body = "The game goes on when you come back to this window.",
                             .prompts = {{ACTION_FIRE, "Resume"}, {ACTION_PAUSE, "Menu"}}};
    if (app->session->crashed)
        draw_crash(app);
    else
        dialog_draw(&app->canvas, &card, app_keys(app));
}

static void draw_build_failure(App *app)
{
    const DialogCard card = {.heading = "The build failed",
                             .accent = THEME_RED,
                             .body = app->build_failure.text,
                             .prompts = {{ACTION_PAUSE, "Menu"}}};
    dialog_draw(&app->canvas, &card, app_keys(app));
}

static const DialogKind UNFOCUSED = {wake, draw_unfocused};
static const DialogKind QUESTION = {answer, draw_question};

static const DialogKind *const KINDS[] = {
    [DIALOG_PAUSED] = &PAUSE_MENU,        [DIALOG_UNFOCUSED] = &UNFOCUSED,
    [DIALOG_ASK_AGAIN] = &ASK_AGAIN,      [DIALOG_KEYS] = &KEY_LIST,
    [DIALOG_ASK_LEAVE] = &QUESTION,       [DIALOG_ASK_QUIT] = &QUESTION,
    [DIALOG_ASK_FLASH] = &FLASH_QUESTION, [DIALOG_ASK_WIRING] = &FLASH_WIRING,
    [DIALOG_FLASHING] = &FLASH_PROGRESS,  [DIALOG_OPTIONS] = &LIBRARY_OPTIONS,
    [DIALOG_FOLDERS] = &LIBRARY_FOLDERS,  [DIALOG_ASK_REMOVE] = &LIBRARY_REMOVAL,
    [DIALOG_BROWSER] = &LIBRARY_BROWSER,
};

Request dialogs_act(App *app, Action action)
{
    app->scene_stale = true;
    return KINDS[app->dialog]->act(app, action);
}

void dialogs_draw(App *app)
{
    if (KINDS[app->dialog])
        KINDS[app->dialog]->draw(app);
    else if (*app->build_failure.text)
        draw_build_failure(app);
    else if (app->session && app->session->crashed && !app->inside.open)
        draw_crash(app);
}
