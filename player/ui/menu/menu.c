#include "player/ui/menu/menu.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* A number also finds the entry that has it. A title that starts so is selected before the rest. */
static void filter(Menu *menu)
{
    const Library *library = &menu->library;
    char *wanted = library_fold(menu->query), *end = NULL;
    const size_t number = strtoul(wanted, &end, 10);
    bool settled = false;
    menu->shown = memory_resize(menu->shown, (library->count + 1) * sizeof *menu->shown);
    menu->shown_count = menu->cursor = 0;
    for (size_t i = 0; i < library->count; i++) {
        const char *folded = library->entries[i].folded, *match = strstr(folded, wanted);
        const bool numbered = !*end && number == i + 1;
        if (numbered || (match == folded && !settled)) {
            menu->cursor = menu->shown_count;
            settled = true;
        }
        if (match || numbered)
            menu->shown[menu->shown_count++] = i;
    }
    free(wanted);
}

void menu_open(Menu *menu, ImageLoader load_image)
{
    memset(menu, 0, sizeof *menu);
    menu->page_rows = 1;
    library_open(&menu->library, load_image);
    filter(menu);
}

void menu_close(Menu *menu)
{
    preview_stop(&menu->preview);
    library_free(&menu->library);
    free(menu->shown);
}

bool menu_add(Menu *menu, const Buffer *paths, size_t *found, Error *error)
{
    menu->previewed = NULL;
    if (!library_add(&menu->library, paths, found, error))
        return false;
    menu_end_search(menu);
    menu->cursor = 0;
    while (menu->library.entries[menu->cursor].batch != menu->library.batch)
        menu->cursor++;
    return true;
}

Entry *menu_selected(const Menu *menu)
{
    return menu->shown_count ? &menu->library.entries[menu->shown[menu->cursor]] : NULL;
}

void menu_select_game(Menu *menu, const char *id)
{
    for (size_t i = 0; i < menu->shown_count; i++) {
        const GameEntry *game = menu->library.entries[menu->shown[i]].game;
        if (game && strcmp(game->id, id) == 0)
            menu->cursor = i;
    }
}

void menu_move(Menu *menu, Action action)
{
    const size_t count = menu->shown_count, rows = menu->page_rows;
    if (!count)
        return;
    const size_t whole_pages = (count + rows - 1) / rows * rows;
    if (action == ACTION_UP || action == ACTION_DOWN)
        menu->cursor = (menu->cursor + (action == ACTION_UP ? count - 1 : 1)) % count;
    else if (action == ACTION_LEFT || action == ACTION_RIGHT)
        menu->cursor =
            (menu->cursor + (action == ACTION_LEFT ? whole_pages - rows : rows)) % whole_pages;
    else if (action == ACTION_FIRST || action == ACTION_LAST)
        menu->cursor = action == ACTION_FIRST ? 0 : count;
    if (menu->cursor >= count)
        menu->cursor = count - 1;
}

bool menu_type(Menu *menu, Key key)
{
    const bool printable = key >= ' ' && key <= '~';
    if (!menu->searching || !(printable || key == KEY_BACKSPACE))
        return false;
    const size_t length = strlen(menu->query);
    if (printable && length + 1 < sizeof menu->query)
        menu->query[length] = (char)key;
    else if (!printable && length)
        menu->query[length - 1] = '\0';
    filter(menu);
    return true;
}

void menu_end_search(Menu *menu)
{
    const size_t selected = menu->shown_count ? menu->shown[menu->cursor] : 0;
    menu->searching = false;
    memset(menu->query, 0, sizeof menu->query);
    filter(menu);
    menu->cursor = selected;
}

void menu_follow_selection(Menu *menu, const MachineConfig *machine)
{
    Entry *entry = menu_selected(menu);
    if (entry && entry == menu->previewed)
        return;
    Target target;
    preview_stop(&menu->preview);
    if (entry && library_load(&menu->library, entry, &target, &menu->preview.failure))
        preview_start(&menu->preview, &target, machine);
    menu->previewed = entry;
}
