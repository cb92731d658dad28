/* What each event does. */
#include "player/ui/app.h"

static void launch_selection(App *app, bool emulated)
{
    Error error;
    Target target;
    Entry *entry = menu_selected(&app->menu);
    if (!entry)
        return;
    if (!entry_load(entry, &target, &error) ||
        !app_launch(app, &target, entry->title, entry->path, emulated, &error)) {
        notice_report(&app->notice, &error);
        app->menu.previewed = NULL;
        return;
    }
    if (entry->game)
        preferences_remember(&app->preferences, "game", entry->game->id, &app->notice);
    menu_end_search(&app->menu);
}

static void start_flashing(App *app)
{
    Error error;
    Target target;
    FlashRequest request = {
        .folder = app->folder, .programmer = app->options.programmer, .port = app->options.port};
    if (entry_load(menu_selected(&app->menu), &target, &error))
        request.image = target_image(&target, &error);
    app->flash = request.image ? flash_start(&request, &error) : NULL;
    if (app->flash)
        app->progress = flash_poll(app->flash, 0);
    else
        notice_report(&app->notice, &error);
    app_show_dialog(app, app->flash ? DIALOG_FLASHING : DIALOG_NONE);
}

void app_menu_key(App *app, Key key)
{
    Menu *menu = &app->menu;
    const Action action = key_action(key);
    app->scene_stale = true;
    if (menu_type(menu, key))
        return;
    if (action == ACTION_FIRE || action == ACTION_FIRMWARE)
        launch_selection(app, action == ACTION_FIRMWARE || app->options.emulated);
    else if (action == ACTION_FIND)
        menu->searching = true;
    else if (action == ACTION_FLASH && menu_selected(menu))
        app_show_dialog(app, DIALOG_ASK_FLASH);
    else if ((action == ACTION_LEAVE || action == ACTION_CANCEL) && menu->searching)
        menu_end_search(menu);
    else if (action == ACTION_LEAVE)
        app_show_dialog(app, DIALOG_ASK_QUIT);
    else
        menu_move(menu, action);
}

static void toggle_recording(Session *session, Action action)
{
    Recorder *recorder = &session->recorder;
    if (action == ACTION_RECORD_INPUT && recorder->taking_input) {
        recorder_stop_input(recorder, session->ticks);
    } else if (action == ACTION_RECORD_INPUT) {
        notice_say(session->notice, "Recording input from a blank start; %s ends it",
                   key_name(action, false, 0));
        session_record_input(session);
    } else if (recorder->gif) {
        recorder_finish_gif(recorder);
    } else {
        notice_say(session->notice, "Recording a GIF; %s ends it", key_name(action, false, 0));
        session_start_gif(session);
    }
}

static void game_action(App *app, Action action)
{
    Session *session = app->session;
    switch (action) {
    case ACTION_LEAVE:
        app->done = app->direct;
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
        app->slot = (app->slot + 1) % HISTORY_SLOTS;
        notice_say(&app->notice, "State %zu%s", app->slot + 1,
                   session->history.slots[app->slot] ? "" : " (empty)");
        break;
    case ACTION_TURN:
        preferences_turn(&app->preferences, session->keeper.name, &app->notice);
        break;
    case ACTION_SCREENSHOT:
        session_screenshot(session);
        break;
    case ACTION_RECORD_GIF:
    case ACTION_RECORD_INPUT:
        toggle_recording(session, action);
        break;
    case ACTION_HARDWARE:
        app->probing = !app->probing;
        app->probe = (Probe){.has_chip = session->console->machine != NULL};
        break;
    default:
        return;
    }
    app->scene_stale = true;
    app->light_stale |= session->jumped;
}

static void answer(App *app, Action action)
{
    const bool backs_out = action == ACTION_LEAVE || action == ACTION_CANCEL;
    app->scene_stale = true;
    if (action <= ACTION_DOWN)
        app->yes = !app->yes;
    else if (backs_out || (action == ACTION_FIRE && !app->yes))
        app_show_dialog(app, DIALOG_NONE);
    else if (action == ACTION_FIRE && app->dialog == DIALOG_ASK_LEAVE)
        app_leave_game(app);
    else if (action == ACTION_FIRE && app->dialog == DIALOG_ASK_FLASH)
        start_flashing(app);
    else if (action == ACTION_FIRE)
        app->done = true;
}

static void dialog_action(App *app, Action action)
{
    const bool backs_out = action == ACTION_LEAVE || action == ACTION_CANCEL;
    switch (app->dialog) {
    case DIALOG_PAUSED:
    case DIALOG_UNFOCUSED:
        game_action(app, action == ACTION_FIRE ? ACTION_PAUSE : action);
        break;
    case DIALOG_KEYS:
        if (backs_out || action == ACTION_FIRE || action == ACTION_HELP)
            app_show_dialog(app, DIALOG_NONE);
        break;
    case DIALOG_FLASHING:
        if (backs_out || (action == ACTION_FIRE && app->progress.state != FLASH_RUNNING)) {
            if (app->progress.state == FLASH_RUNNING)
                notice_say(&app->notice, "Stopped. The chip may need writing again");
            flash_close(app->flash);
            app->flash = NULL;
            app_show_dialog(app, DIALOG_NONE);
        }
        break;
    default:
        answer(app, action);
    }
}

static void press(App *app, Key key)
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
        dialog_action(app, action);
    else if (app->session)
        game_action(app, action);
    else
        app_menu_key(app, key);
}

static void take_drop(App *app, const char *path)
{
    Error error;
    size_t found;
    /* The question, or the job, is about the selection that a drop would change. */
    if (app->dialog == DIALOG_ASK_FLASH || app->dialog == DIALOG_FLASHING)
        return;
    app->scene_stale = true;
    if (!menu_add(&app->menu, path, &found, &error)) {
        notice_report(&app->notice, &error);
        return;
    }
    app->direct = false;
    notice_say(&app->notice, "Added %zu image%s to the menu", found, found == 1 ? "" : "s");
    if (app->session)
        app_show_dialog(app, DIALOG_ASK_LEAVE);
}

/* An author who is watching a file works in another window, and wants to see it run. */
static void take_focus(App *app, bool focused)
{
    if (focused && app->dialog == DIALOG_UNFOCUSED)
        app_show_dialog(app, DIALOG_NONE);
    else if (!focused && app->session && app->dialog == DIALOG_NONE && !app->options.watch &&
             !app->options.debugged)
        app_show_dialog(app, DIALOG_UNFOCUSED);
}

void app_event(App *app, const Event *event)
{
    switch (event->kind) {
    case EVENT_KEY:
        if (controls_key(&app->controls, event->key, event->on))
            press(app, event->key);
        break;
    case EVENT_DROP:
        take_drop(app, event->path);
        break;
    case EVENT_FOCUS:
        take_focus(app, event->on);
        break;
    case EVENT_PAD_PLUGGED:
        notice_say(&app->notice, "Gamepad %s", event->on ? "connected" : "disconnected");
        if (!event->on && app->on_pad && app->session && app->dialog == DIALOG_NONE)
            app_show_dialog(app, DIALOG_PAUSED);
        app->on_pad &= event->on;
        app->scene_stale = true;
        break;
    case EVENT_EXPOSED:
        app->scene_stale = true;
        break;
    case EVENT_QUIT:
        app->done = true;
        break;
    }
}
