/* What each event does. */
#include "player/ui/app.h"

static Request launch_selection(App *app, bool emulated)
{
    Error error;
    Target target;
    Entry *entry = menu_selected(&app->menu);
    if (!entry)
        return REQUEST_NONE;
    if (!library_load(&app->menu.library, entry, &target, &error) ||
        !app_launch(app, &target, entry->title, entry->path, emulated, &error)) {
        notice_report(&app->notice, &error);
        app->menu.previewed = NULL;
        return REQUEST_NONE;
    }
    if (entry->game)
        preferences_remember(&app->preferences, "game", entry->game->id, &app->notice);
    menu_end_search(&app->menu);
    return REQUEST_PLAY;
}

static Request menu_action(App *app, Action action)
{
    Menu *menu = &app->menu;
    app->scene_stale = true;
    if (action == ACTION_FIRE || action == ACTION_FIRMWARE)
        return launch_selection(app, action == ACTION_FIRMWARE || app->options.emulated);
    if (action == ACTION_FIND)
        menu->searching = true;
    else if (action == ACTION_FLASH && menu_selected(menu))
        app_show_dialog(app, DIALOG_ASK_FLASH);
    else if ((action == ACTION_LEAVE || action == ACTION_CANCEL) && menu->searching)
        menu_end_search(menu);
    else if (action == ACTION_LEAVE)
        app_show_dialog(app, DIALOG_ASK_QUIT);
    else
        menu_move(menu, action);
    return REQUEST_NONE;
}

static Request toggle_recording(App *app, Action action)
{
    const char *key = key_name(action, false, 0);
    if (action == ACTION_RECORD_GIF) {
        if (!app->filming)
            notice_say(&app->notice, "Recording a GIF; %s ends it", key);
        return REQUEST_TOGGLE_GIF;
    }
    if (app->session->recording)
        return REQUEST_END_RECORDING;
    notice_say(&app->notice, "Recording input from a blank start; %s ends it", key);
    session_start_recording(app->session);
    return REQUEST_NONE;
}

static void choose_next_slot(App *app)
{
    Frame picture;
    app->slot = (app->slot + 1) % SESSION_SLOTS;
    notice_say(&app->notice, "State %zu%s", app->slot + 1,
               session_peek_state(app->session, app->slot, &picture) ? "" : " (empty)");
}

static Request game_action(App *app, Action action)
{
    Session *session = app->session;
    Request request = REQUEST_NONE;
    switch (action) {
    case ACTION_LEAVE:
        app->done = app->direct;
        session_keep_save(session);
        app_show_dialog(app, DIALOG_ASK_LEAVE);
        break;
    case ACTION_PAUSE:
        app_show_dialog(app, app->dialog == DIALOG_NONE ? DIALOG_PAUSED : DIALOG_NONE);
        break;
    case ACTION_RESTART:
        notice_say(&app->notice, "Restarted");
        session_restart(session);
        app_show_dialog(app, DIALOG_NONE);
        break;
    case ACTION_SAVE_STATE:
        session_save_state(session, app->slot);
        break;
    case ACTION_LOAD_STATE:
        session_load_state(session, app->slot);
        break;
    case ACTION_NEXT_SLOT:
        choose_next_slot(app);
        break;
    case ACTION_TURN:
        preferences_turn(&app->preferences, &session->keeper.owner, &app->notice);
        break;
    case ACTION_SCREENSHOT:
        request = REQUEST_SCREENSHOT;
        break;
    case ACTION_RECORD_GIF:
    case ACTION_RECORD_INPUT:
        request = toggle_recording(app, action);
        break;
    case ACTION_HARDWARE:
        app->probing = !app->probing;
        app->probe = (Probe){.has_chip = console_has_chip(session->run.console)};
        break;
    default:
        return REQUEST_NONE;
    }
    app->scene_stale = true;
    app->light_stale |= session->jumped;
    return request;
}

static bool backs_out(Action action)
{
    return action == ACTION_LEAVE || action == ACTION_CANCEL;
}

static Request answer(App *app, Action action)
{
    const Dialog question = app->dialog;
    const bool agreed = action == ACTION_FIRE && app->yes;
    app->scene_stale = true;
    if (action <= ACTION_DOWN)
        app->yes = !app->yes;
    else if (backs_out(action) || action == ACTION_FIRE)
        app_show_dialog(app, DIALOG_NONE);
    app->done |= agreed && question == DIALOG_ASK_QUIT;
    if (!agreed || question == DIALOG_ASK_QUIT)
        return REQUEST_NONE;
    return question == DIALOG_ASK_LEAVE ? REQUEST_LEAVE : REQUEST_FLASH;
}

static Request flashing_action(App *app, Action action)
{
    const bool running = app->progress.state == FLASH_RUNNING;
    if (!backs_out(action) && (action != ACTION_FIRE || running))
        return REQUEST_NONE;
    if (running)
        notice_say(&app->notice, "Stopped. The chip may need writing again");
    app_show_dialog(app, DIALOG_NONE);
    return REQUEST_END_FLASH;
}

static Request dialog_action(App *app, Action action)
{
    switch (app->dialog) {
    case DIALOG_PAUSED:
    case DIALOG_UNFOCUSED:
        return game_action(app, action == ACTION_FIRE ? ACTION_PAUSE : action);
    case DIALOG_KEYS:
        if (backs_out(action) || action == ACTION_FIRE || action == ACTION_HELP)
            app_show_dialog(app, DIALOG_NONE);
        return REQUEST_NONE;
    case DIALOG_FLASHING:
        return flashing_action(app, action);
    default:
        return answer(app, action);
    }
}

static Request press(App *app, Key key)
{
    const Action action = key_action(key);
    const bool in_menu = !app->session && app->dialog == DIALOG_NONE;
    app->scene_stale |= app->on_pad != key_on_pad(key);
    app->on_pad = key_on_pad(key);
    if ((in_menu && menu_type(&app->menu, key)) ||
        preferences_change(&app->preferences, action, &app->notice))
        app->scene_stale = true;
    else if (action == ACTION_HELP && app->dialog < DIALOG_KEYS)
        app_show_dialog(app, DIALOG_KEYS);
    else if (app->dialog != DIALOG_NONE)
        return dialog_action(app, action);
    else
        return app->session ? game_action(app, action) : menu_action(app, action);
    return REQUEST_NONE;
}

static void take_focus(App *app, bool focused)
{
    if (focused && app->dialog == DIALOG_UNFOCUSED)
        app_show_dialog(app, DIALOG_NONE);
    else if (!focused && app->session && app->dialog == DIALOG_NONE && !app->options.runs_unfocused)
        app_show_dialog(app, DIALOG_UNFOCUSED);
}

static void take_plug(App *app, bool plugged)
{
    notice_say(&app->notice, "Gamepad %s", plugged ? "connected" : "disconnected");
    if (!plugged && app->on_pad && app->session && app->dialog == DIALOG_NONE)
        app_show_dialog(app, DIALOG_PAUSED);
    app->on_pad &= plugged;
    app->scene_stale = true;
}

Request app_event(App *app, const Event *event)
{
    switch (event->kind) {
    case EVENT_KEY:
        if (controls_key(&app->controls, event->key, event->on))
            return press(app, event->key);
        break;
    case EVENT_DROP:
        /* The question, or the job, is about the selection that a drop would change. */
        if (app->dialog != DIALOG_ASK_FLASH && app->dialog != DIALOG_FLASHING)
            return REQUEST_ADD;
        break;
    case EVENT_FOCUS:
        take_focus(app, event->on);
        break;
    case EVENT_PAD_PLUGGED:
        take_plug(app, event->on);
        break;
    case EVENT_EXPOSED:
        app->scene_stale = true;
        break;
    case EVENT_QUIT:
        app->done = true;
        break;
    }
    return REQUEST_NONE;
}
