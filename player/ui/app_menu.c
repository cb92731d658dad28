#include "player/ui/app_menu.h"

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

Request app_menu_action(App *app, Action action)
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

Request app_menu_pointer(App *app, const Event *event, const Spot *spot)
{
    (void)spot;
    if (event->kind == EVENT_WHEEL && event->steps)
        return app_menu_action(app, event->steps < 0 ? ACTION_UP : ACTION_DOWN);
    return REQUEST_NONE;
}

void app_menu_tick(App *app)
{
    if (app->dialog != DIALOG_NONE)
        return;
    const Key repeated = controls_repeat(&app->controls);
    if (repeated != KEY_NONE && !menu_type(&app->menu, repeated))
        menu_move(&app->menu, key_action(app_keys(app), repeated, KEYS_IN_MENU));
    Preview *preview = &app->menu.preview;
    const bool was_running = preview->console != NULL;
    preview_tick(preview);
    app->scene_stale |= repeated != KEY_NONE || was_running != (preview->console != NULL);
    app->light_stale = true;
}
