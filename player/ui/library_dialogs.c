#include "player/ui/library_dialogs.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/path.h"
#include "player/ui/app_menu.h"
#include "player/ui/dialog.h"
#include "player/ui/pause/pause.h"

/* A row that stands for one of the menu's actions has that as its id. */
enum {
    ROW_GAME = ACTION_NONE + 1,
    ROW_SETTINGS,
    ROW_FOLDERS,
    ROW_LOOK_AGAIN,
    ROW_FORGET,
    ROW_CANCEL,
    ROW_FIRST_FOLDER
};

static void draw_card(App *app, const char *heading, const char *body)
{
    const DialogCard card = {.heading = heading,
                             .accent = THEME_AMBER,
                             .body = body,
                             .choices = &app->choices,
                             .prompts = {{ACTION_FIRE, "Choose"}, {ACTION_LEAVE, "Back"}}};
    dialog_draw(&app->canvas, &card, app_keys(app));
}

static void list_options(App *app)
{
    Choices *choices = &app->choices;
    const Entry *entry = menu_selected(&app->menu);
    choices_clear(choices);
    if (entry) {
        choices_add(choices, ACTION_FIRE, "Play");
        if (entry->game)
            choices_add(choices, ACTION_FIRMWARE, "Play as firmware");
        choices_add(choices, ACTION_FAVOURITE,
                    entry->favourite ? "Remove from favourites" : "Add to favourites");
        choices_add(choices, ROW_GAME, "Settings for this game")->disabled =
            entry->bad || entry->missing;
        choices_add(choices, ACTION_FLASH, "Write to a chip");
        if (entry->path)
            choices_add(choices, ACTION_REMOVE, "Remove from the library");
    }
    choices_add_value(choices, ACTION_SORT, "Sort by", ORDER_NAMES[menu_order(&app->menu)]);
    choices_add(choices, ACTION_ADD, "Add files");
    choices_add(choices, ROW_FOLDERS, "My folders");
    choices_add(choices, ROW_SETTINGS, "Settings");
    choices_add(choices, ACTION_LEAVE, "Quit");
}

static Request choose_option(App *app, Action action)
{
    list_options(app);
    const Chosen chosen = choices_act(&app->choices, action);
    if (chosen.id == ACTION_SORT)
        app_menu_sort(app, chosen.step);
    if (chosen.id == ACTION_SORT || (chosen.id == CHOICE_NONE && !action_backs_out(action)))
        return REQUEST_NONE;
    app_show_dialog(app, chosen.id == ROW_FOLDERS ? DIALOG_FOLDERS : DIALOG_NONE);
    if (chosen.id == ROW_GAME || chosen.id == ROW_SETTINGS)
        pause_open(app, chosen.id == ROW_GAME ? &PAGE_GAME : &PAGE_SETTINGS);
    else if (chosen.id == ACTION_LEAVE)
        app->done = true;
    else if (chosen.id != CHOICE_NONE && chosen.id < ACTION_NONE)
        return app_menu_action(app, (Action)chosen.id);
    return REQUEST_NONE;
}

static void draw_options(App *app)
{
    const Entry *entry = menu_selected(&app->menu);
    list_options(app);
    draw_card(app, entry ? entry->title : "Options", NULL);
}

static size_t count_missing(const Menu *menu)
{
    size_t count = 0;
    for (size_t i = 0; i < menu->count; i++)
        count += menu->all[i].entry->missing;
    return count;
}

static void add_counted(Choices *choices, int32_t id, const char *label, size_t count,
                        const char *hint)
{
    Choice *choice = choices_add(choices, id, label);
    snprintf(choice->value, sizeof choice->value, "%zu image%s", count, count == 1 ? "" : "s");
    choice->hint = hint;
}

static void list_folders(App *app)
{
    Choices *choices = &app->choices;
    const Buffer *folders = &app->menu.library.contents.folders;
    const size_t missing = count_missing(&app->menu);
    choices_clear(choices);
    choices_add(choices, ACTION_ADD, "Add files")->hint = "A .hex, an .elf, a zip or a folder.";
    choices_add(choices, ROW_LOOK_AGAIN, "Look for new files")->hint =
        "In every folder below, however large.";
    if (missing) {
        add_counted(choices, ROW_FORGET, "Remove what is missing", missing,
                    "Files that have moved, or are on an unplugged drive.");
    }
    for (const char *folder = NULL; (folder = buffer_next_string(folders, folder));) {
        char *label = memory_format("Remove %s", *path_name(folder) ? path_name(folder) : folder);
        add_counted(choices, ROW_FIRST_FOLDER + (int32_t)(folder - folders->bytes), label,
                    contents_count_within(&app->menu.library.contents, folder), folder);
        free(label);
    }
}

static Request choose_folder(App *app, Action action)
{
    list_folders(app);
    const int32_t id = choices_act(&app->choices, action).id;
    if (id == ACTION_ADD) {
        browser_show(app);
    } else if (id >= ROW_FIRST_FOLDER) {
        library_ask_remove(app, app->menu.library.contents.folders.bytes + id - ROW_FIRST_FOLDER);
    } else if (id == ROW_FORGET) {
        library_ask_remove(app, "");
    } else if (id == ROW_LOOK_AGAIN) {
        notice_say(&app->notice, "Looking for new files");
        library_look_again(&app->menu.library, true);
        app_show_dialog(app, DIALOG_NONE);
    } else if (action_backs_out(action)) {
        app_show_dialog(app, DIALOG_NONE);
    }
    return REQUEST_NONE;
}

static void draw_folders(App *app)
{
    list_folders(app);
    draw_card(app, "My folders", NULL);
}

void library_ask_remove(App *app, const char *folder)
{
    Menu *menu = &app->menu;
    if (!folder && menu_selected(menu)->game) {
        notice_say(&app->notice, "%s is built in, so it stays", menu_selected(menu)->title);
        return;
    }
    free(menu->doomed);
    menu->doomed = folder ? memory_format("%s", folder) : NULL;
    app_show_dialog(app, DIALOG_ASK_REMOVE);
}

static void list_answers(App *app)
{
    choices_clear(&app->choices);
    choices_add(&app->choices, ROW_CANCEL, "Keep");
    choices_add(&app->choices, ACTION_REMOVE, "Remove");
}

static void remove_doomed(Menu *menu)
{
    const Bookmark bookmark = menu_bookmark(menu);
    if (!menu->doomed)
        library_remove(&menu->library, bookmark.key);
    else if (*menu->doomed)
        library_remove_folder(&menu->library, menu->doomed);
    else
        library_remove_missing(&menu->library);
    menu_return_to(menu, bookmark);
}

static Request answer(App *app, Action action)
{
    list_answers(app);
    const int32_t id = choices_act(&app->choices, action).id;
    if (id == ACTION_REMOVE)
        remove_doomed(&app->menu);
    if (id != CHOICE_NONE || action_backs_out(action))
        app_show_dialog(app, app->menu.doomed ? DIALOG_FOLDERS : DIALOG_NONE);
    return REQUEST_NONE;
}

static void draw_question(App *app)
{
    const char *folder = app->menu.doomed;
    char *body =
        memory_format("%s%s will leave the library. No file is deleted, and saves are kept.",
                      folder && *folder ? "All in " : "",
                      !folder   ? menu_selected(&app->menu)->title
                      : *folder ? folder
                                : "All that is missing");
    list_answers(app);
    draw_card(app, "Remove?", body);
    free(body);
}

const DialogKind LIBRARY_OPTIONS = {choose_option, draw_options};
const DialogKind LIBRARY_FOLDERS = {choose_folder, draw_folders};
const DialogKind LIBRARY_REMOVAL = {answer, draw_question};
