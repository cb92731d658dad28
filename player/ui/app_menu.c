#include "player/ui/app_menu.h"

#include <stdlib.h>

#include "player/ui/library_dialogs.h"
#include "player/ui/menu/list_view.h"

/* The window is up before any of the player's files is touched. */
enum { WHEEL_ROWS = 3, FIRST_WORK_TICK = 15, RUSH_TICKS = 6 };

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
    about_set(app->help, entry->help);
    menu_end_search(&app->menu);
    menu_note_played(&app->menu, entry_key(entry));
    return REQUEST_PLAY;
}

static void show_shelf(App *app, size_t shelf)
{
    Menu *menu = &app->menu;
    menu_show_shelf(menu, shelf % menu->shelf_count);
    preferences_remember(&app->preferences, "shelf", menu->shelves[menu->shelf].name, &app->notice);
}

void app_menu_sort(App *app, int32_t step)
{
    Menu *menu = &app->menu;
    if (menu->shelves[menu->shelf].rule == SHELF_RECENT && !menu->query[0]) {
        notice_say(&app->notice, "Recent games are always in the order of play");
        return;
    }
    menu_sort(menu, (Order)(((int32_t)menu->order + ORDER_COUNT + step) % ORDER_COUNT));
    preferences_remember(&app->preferences, "sort", ORDER_NAMES[menu->order], &app->notice);
}

static void toggle_favourite(Menu *menu)
{
    const bool favourite = !menu_selected(menu)->favourite;
    const Bookmark bookmark = menu_bookmark(menu);
    library_set_favourite(&menu->library, bookmark.key, favourite);
    menu_return_to(menu, bookmark);
}

static Request selection_action(App *app, Action action)
{
    if (action == ACTION_FIRE || action == ACTION_FIRMWARE)
        return launch_selection(app, action == ACTION_FIRMWARE || app->options.emulated);
    if (action == ACTION_FLASH)
        app_show_dialog(app, DIALOG_ASK_FLASH);
    else if (action == ACTION_FAVOURITE)
        toggle_favourite(&app->menu);
    else if (action == ACTION_REMOVE)
        library_ask_remove(app, NULL);
    else
        menu_move(&app->menu, action);
    return REQUEST_NONE;
}

Request app_menu_action(App *app, Action action)
{
    Menu *menu = &app->menu;
    const bool wants_files = action == ACTION_FIRE && !menu->shown_count && !menu->searching &&
                             menu->shelves[menu->shelf].rule == SHELF_FILES;
    const bool back = action == ACTION_PREVIOUS_SHELF || app->controls.down[KEY_SHIFT];
    app->scene_stale = true;
    menu->preview_wait = 0;
    if (action == ACTION_FIND)
        menu->searching = true;
    else if (action_backs_out(action) && menu->searching)
        menu_end_search(menu);
    else if (action == ACTION_REWIND)
        menu_type(menu, KEY_BACKSPACE);
    else if (action == ACTION_LEAVE)
        app_show_dialog(app, DIALOG_ASK_QUIT);
    else if (action == ACTION_NEXT_SHELF || action == ACTION_PREVIOUS_SHELF)
        show_shelf(app, menu->shelf + (back ? menu->shelf_count - 1 : 1));
    else if (action == ACTION_SORT)
        app_menu_sort(app, 1);
    else if (action == ACTION_OPTIONS)
        app_show_dialog(app, DIALOG_OPTIONS);
    else if (action == ACTION_ADD || wants_files)
        browser_show(app);
    else if (menu->shown_count)
        return selection_action(app, action);
    return REQUEST_NONE;
}

/* A click selects a row, and a click on the selected row plays it. */
static Request click_row(App *app, const Event *event, const Spot *spot)
{
    Menu *menu = &app->menu;
    const bool was_selected = menu->cursor == (size_t)spot->item;
    menu->top = menu_top(menu, menu->page_rows);
    menu->cursor = (size_t)spot->item;
    if (event->back)
        return app_menu_action(app, ACTION_OPTIONS);
    return spot->action == ACTION_FAVOURITE || was_selected ? app_menu_action(app, spot->action)
                                                            : REQUEST_NONE;
}

static Request click(App *app, const Event *event, const Spot *spot)
{
    const Action action = spot && spot->item != SPOT_NO_ITEM ? spot->action : ACTION_NONE;
    app->scene_stale = true;
    if (action == ACTION_FIRE || action == ACTION_FAVOURITE)
        return click_row(app, event, spot);
    if (event->back)
        return app_menu_action(app, ACTION_OPTIONS);
    if (action == ACTION_NEXT_SHELF)
        show_shelf(app, (size_t)spot->item);
    app->menu.dragging = action == ACTION_PAGE_DOWN;
    return REQUEST_NONE;
}

Request app_menu_pointer(App *app, const Event *event, const Spot *spot)
{
    Menu *menu = &app->menu;
    Request request = REQUEST_NONE;
    if (menu->dragging || event->kind == EVENT_WHEEL) {
        app->scene_stale = true;
        menu->preview_wait = RUSH_TICKS;
    }
    if (event->kind == EVENT_WHEEL)
        menu_scroll_to(menu, (int32_t)menu_top(menu, menu->page_rows) + event->steps * WHEEL_ROWS);
    else if (event->kind == EVENT_POINTER_PRESS && event->on)
        request = click(app, event, spot);
    else if (event->kind == EVENT_POINTER_PRESS)
        menu->dragging = false;
    if (menu->dragging)
        menu_scroll_to(menu, list_top_at(menu, &app->layout, app->canvas.pointer_y));
    return request;
}

bool app_menu_work(App *app)
{
    Menu *menu = &app->menu;
    if (app->dialog != DIALOG_NONE || app->ticks < FIRST_WORK_TICK || library_idle(&menu->library))
        return false;
    const Bookmark bookmark = menu_bookmark(menu);
    if (!library_work(&menu->library)) {
        free(bookmark.key);
        return true;
    }
    menu_return_to(menu, bookmark);
    /* The file may be back. */
    if (!menu->preview.console)
        menu->previewed = NULL;
    app->scene_stale = true;
    return true;
}

void app_menu_tick(App *app)
{
    if (app->dialog != DIALOG_NONE)
        return;
    const Key repeated = controls_repeat(&app->controls);
    if (repeated != KEY_NONE && !menu_type(&app->menu, repeated))
        menu_move(&app->menu, key_action(app_keys(app), repeated, KEYS_IN_MENU));
    if (repeated != KEY_NONE)
        app->menu.preview_wait = RUSH_TICKS;
    else if (app->menu.preview_wait && --app->menu.preview_wait == 0)
        app->scene_stale = true;
    Preview *preview = &app->menu.preview;
    const bool was_running = preview->console != NULL;
    preview_tick(preview);
    app->scene_stale |= repeated != KEY_NONE || was_running != (preview->console != NULL);
    app->light_stale = true;
    app_menu_work(app);
}

void app_menu_arrange(App *app)
{
    Menu *menu = &app->menu;
    const Entry *before = menu->previewed;
    menu_follow_selection(menu, &app->preferences.settings, &app->options.machine);
    app->light_stale |= !before || before != menu->previewed;
    app->layout = menu_layout(&app->canvas, menu->preview.turns);
}

/* A failure stays in sight, even if others were added. */
static void announce_additions(App *app, size_t added)
{
    const Buffer *failures = &app->additions.failures;
    if (added) {
        app->direct = false;
        notice_say(&app->notice, "Added %zu image%s to the library", added, added == 1 ? "" : "s");
        app_show_dialog(app, app->session ? DIALOG_ASK_LEAVE : DIALOG_NONE);
    }
    for (const char *text = NULL; (text = buffer_next_string(failures, text));) {
        Error error;
        error_set(&error, "%s", text);
        notice_report(&app->notice, &error);
    }
    app->scene_stale = true;
}

bool app_menu_add(App *app)
{
    const Disk *disk = app->options.disk;
    if (!app->additions.asked.size || app_holds_selection(app))
        return false;
    if (additions_search(&app->additions, disk)) {
        announce_additions(app, menu_add(&app->menu, &app->additions));
        additions_free(&app->additions, disk);
    } else if (!app->notice.ticks_left) {
        notice_say(&app->notice, "Looking for images");
    }
    return true;
}
