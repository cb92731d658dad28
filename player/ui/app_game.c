#include "player/ui/app_game.h"

#include "player/ui/dialog.h"
#include "player/ui/pause/pause.h"

enum { CLICKED_REWIND_STEPS = 60 / REWIND_STRIDE_TICKS };

static void say_recording(App *app, const char *what, Action action)
{
    const char *key = app->canvas.pointing ? NULL : key_name(app_keys(app), action);
    notice_say(&app->notice, "Recording %s; %s ends it", what, key ? key : "the pause menu");
}

static Request toggle_recording(App *app)
{
    if (app->session->recording)
        return REQUEST_END_RECORDING;
    say_recording(app, "input from a blank start", ACTION_RECORD_INPUT);
    session_start_recording(app->session);
    app_show_dialog(app, DIALOG_NONE);
    return REQUEST_NONE;
}

static bool slot_is_filled(const App *app)
{
    Frame picture;
    return session_peek_state(app->session, app->slot, &picture);
}

/* A key rewinds for as long as it is held, but a click has no length. */
static void rewind_if_clicked(App *app)
{
    for (int32_t i = 0; app->canvas.pointing && i < CLICKED_REWIND_STEPS; i++)
        session_rewind(app->session);
}

Request app_game_leave(App *app)
{
    app->done = app->direct;
    return app->direct ? REQUEST_NONE : REQUEST_LEAVE;
}

Request app_game_carry_out(App *app, Action action)
{
    Session *session = app->session;
    if (action <= ACTION_FIRE || action == ACTION_NONE)
        return REQUEST_NONE;
    app->scene_stale = app->light_stale = true;
    switch (action) {
    case ACTION_LEAVE:
    case ACTION_PAUSE:
        if (action == ACTION_LEAVE && app->direct)
            return app_game_leave(app);
        pause_open(app, &PAGE_PAUSED);
        break;
    case ACTION_RESTART:
        notice_say(&app->notice, "Restarted");
        session_restart(session);
        /* It may be on another board now, which is held another way up. */
        preferences_enter_game(&app->preferences, &session->keeper.owner, session->run.console);
        app_show_dialog(app, DIALOG_NONE);
        break;
    case ACTION_REWIND:
        rewind_if_clicked(app);
        break;
    case ACTION_SAVE_STATE:
        session_save_state(session, app->slot);
        break;
    case ACTION_LOAD_STATE:
        session_load_state(session, app->slot);
        break;
    case ACTION_NEXT_SLOT:
        app->slot = (app->slot + 1) % SESSION_SLOTS;
        notice_say(&app->notice, "%s%s", slot_title(app->slot),
                   slot_is_filled(app) ? "" : " (empty)");
        break;
    case ACTION_TURN:
        preferences_turn(&app->preferences, &session->keeper.owner, &app->notice);
        break;
    case ACTION_SCREENSHOT:
        return REQUEST_SCREENSHOT;
    case ACTION_RECORD_GIF:
        if (!app->filming)
            say_recording(app, "a GIF", action);
        return REQUEST_TOGGLE_GIF;
    case ACTION_RECORD_INPUT:
        return toggle_recording(app);
    case ACTION_INSIDE:
        app->probing = false;
        inside_toggle(&app->inside);
        break;
    case ACTION_HARDWARE:
        if (app->inside.open)
            inside_toggle(&app->inside);
        app->probing = !app->probing;
        app->probe = (Probe){.has_chip = console_has_chip(session->run.console)};
        break;
    default:
        break;
    }
    return REQUEST_NONE;
}

static bool ends_run(const App *app, Action action)
{
    const bool recording = app->session->recording;
    return action == ACTION_RESTART || (action == ACTION_RECORD_INPUT && !recording) ||
           (action == ACTION_LOAD_STATE && !recording && slot_is_filled(app));
}

Request app_game_action(App *app, Action action)
{
    if (!session_has_unkept_play(app->session) || !ends_run(app, action))
        return app_game_carry_out(app, action);
    app->asked = action;
    app_show_dialog(app, DIALOG_ASK_AGAIN);
    return REQUEST_NONE;
}

/* Only the same key agrees: a player in the thick of a game goes on pressing the others. */
static Request answer(App *app, Action action)
{
    const bool agreed = action == app->asked;
    if (agreed || action == ACTION_FIRE || action == ACTION_PAUSE || action_backs_out(action))
        pause_uncover(app);
    return agreed ? app_game_carry_out(app, action) : REQUEST_NONE;
}

static void draw_question(App *app)
{
    const bool loads = app->asked == ACTION_LOAD_STATE, restarts = app->asked == ACTION_RESTART;
    const DialogCard card = {
        .heading = loads      ? "Load the state?"
                   : restarts ? "Restart?"
                              : "Record input?",
        .accent = THEME_AMBER,
        .body = loads || restarts ? "That ends this run. Press the key again if you mean it."
                                  : "That restarts the game. Press the key again if you mean it.",
        .prompts = {{app->asked, loads      ? "Load"
                                 : restarts ? "Restart"
                                            : "Record"},
                    {ACTION_FIRE, "Keep playing"}}};
    dialog_draw(&app->canvas, &card, app_keys(app));
}

const DialogKind ASK_AGAIN = {answer, draw_question};
