#include "player/ui/menu/menu.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/limits.h"
#include "base/memory.h"
#include "player/session/run.h"
#include "player/store/setup.h"
#include "player/ui/library/search.h"
#include "player/ui/preferences.h"

static bool has_query(const Menu *menu)
{
    return menu->query[0] != '\0';
}

Order menu_order(const Menu *menu)
{
    const bool recent = menu->shelves[menu->shelf].rule == SHELF_RECENT && !has_query(menu);
    return recent ? ORDER_PLAYED : menu->order;
}

/* The number that the query is, or 0. */
static size_t number_wanted(const char *folded)
{
    char *end = NULL;
    const size_t number = strtoul(folded, &end, 10);
    return *end ? 0 : number;
}

/* A number also finds the entry that has it. */
static void filter(Menu *menu)
{
    const Shelf *shelf = &menu->shelves[menu->shelf];
    char *words = search_words(menu->query), *folded = search_fold(menu->query);
    const size_t number = number_wanted(folded);
    menu->shown_count = 0;
    for (const Row *row = menu->all; row < menu->all + menu->count; row++) {
        if (has_query(menu)
                ? row->number == number || search_matches(entry_terms(row->entry), words)
                : shelf_holds(shelf, row->entry))
            menu->shown[menu->shown_count++] = *row;
    }
    free(folded);
    free(words);
    rows_sort(menu->shown, menu->shown_count, menu_order(menu));
    if (shelf->rule == SHELF_RECENT && !has_query(menu) && menu->shown_count > SHELF_MOST_RECENT)
        menu->shown_count = SHELF_MOST_RECENT;
    if (menu->cursor >= menu->shown_count)
        menu->cursor = menu->shown_count ? menu->shown_count - 1 : 0;
}

/* The entry of that number, or else the first whose title starts so. */
static void select_best_match(Menu *menu)
{
    char *folded = search_fold(menu->query);
    const size_t number = number_wanted(folded);
    menu->cursor = menu->top = 0;
    for (size_t i = menu->shown_count; i-- > 0;) {
        const Row *row = &menu->shown[i];
        if (row->number == number || strncmp(entry_terms(row->entry), folded, strlen(folded)) == 0)
            menu->cursor = i;
        if (row->number == number)
            break;
    }
    free(folded);
}

static size_t find_shelf(const Menu *menu, const char *name)
{
    for (size_t i = 0; i < menu->shelf_count; i++) {
        if (strcasecmp(menu->shelves[i].name, name) == 0)
            return i;
    }
    return 0;
}

static void relist(Menu *menu)
{
    const Contents *contents = &menu->library.contents;
    const Shelf before = menu->shelves[menu->shelf];
    menu->all = memory_resize(menu->all, contents->count * sizeof(Row));
    menu->shown = memory_resize(menu->shown, contents->count * sizeof(Row));
    menu->count = rows_of(contents, menu->all);
    menu->shelf_count = shelves_of(contents, menu->shelves);
    menu->shelf = find_shelf(menu, before.name);
    filter(menu);
}

static void select_last_played(Menu *menu)
{
    for (size_t i = 0; i < menu->shown_count; i++) {
        if (menu->shown[i].entry->played > menu_selected(menu)->played)
            menu->cursor = i;
    }
}

void menu_open(Menu *menu, const Store *store, const Disk *disk, Notice *notice)
{
    memset(menu, 0, sizeof *menu);
    menu->page_rows = 1;
    library_open(&menu->library, store, disk, notice);
    relist(menu);
}

void menu_restore(Menu *menu, const Settings *settings)
{
    for (Order order = 0; order < ORDER_COUNT; order++) {
        if (strcasecmp(settings_text(settings, "sort", ""), ORDER_NAMES[order]) == 0)
            menu->order = order;
    }
    menu->shelf = find_shelf(menu, settings_text(settings, "shelf", ""));
    filter(menu);
    if (!menu->shown_count)
        menu_show_shelf(menu, 0);
    menu_select(menu, settings_text(settings, "game", ""));
    select_last_played(menu);
    menu->preview_wait = 2;
}

void menu_close(Menu *menu)
{
    preview_stop(&menu->preview);
    library_close(&menu->library);
    browser_free(&menu->browser);
    free(menu->all);
    free(menu->shown);
    free(menu->doomed);
}

Bookmark menu_bookmark(const Menu *menu)
{
    const Entry *entry = menu_selected(menu);
    return (Bookmark){entry ? memory_format("%s", entry_key(entry)) : NULL,
                      entry && entry == menu->previewed};
}

void menu_return_to(Menu *menu, Bookmark bookmark)
{
    relist(menu);
    const bool found = bookmark.key && menu_select(menu, bookmark.key);
    menu->previewed = found && bookmark.previewed ? menu_selected(menu) : NULL;
    free(bookmark.key);
}

static void clear_search(Menu *menu)
{
    menu->searching = false;
    memset(menu->query, 0, sizeof menu->query);
}

/* Returns how many they are. */
static size_t select_first_of(Menu *menu, const Buffer *keys)
{
    const Contents *contents = &menu->library.contents;
    bool *is_new = memory_zeroed(contents->count * sizeof *is_new);
    size_t count = 0;
    for (const char *key = NULL; (key = buffer_next_string(keys, key));) {
        const Entry *entry = contents_find(contents, key);
        if (entry && !is_new[entry - contents->entries]) {
            is_new[entry - contents->entries] = true;
            count++;
        }
    }
    for (size_t i = menu->shown_count; i-- > 0;)
        menu->cursor = is_new[menu->shown[i].entry - contents->entries] ? i : menu->cursor;
    menu->previewed = NULL;
    menu->preview_wait = 0;
    free(is_new);
    return count;
}

size_t menu_add(Menu *menu, Additions *additions)
{
    if (!additions->images.size)
        return 0;
    Error error;
    const Bookmark bookmark = menu_bookmark(menu);
    const bool added = library_add(&menu->library, additions, &error);
    if (added) {
        clear_search(menu);
        menu->shelf = menu->shelf ? find_shelf(menu, "my files") : 0;
    } else {
        buffer_add_string(&additions->failures, error.text);
    }
    menu_return_to(menu, bookmark);
    return added ? select_first_of(menu, &additions->images) : 0;
}

void menu_note_played(Menu *menu, const char *key)
{
    char *copy = memory_format("%s", key);
    const Bookmark bookmark = menu_bookmark(menu);
    library_note_played(&menu->library, copy);
    menu_return_to(menu, bookmark);
    free(copy);
}

Entry *menu_selected(const Menu *menu)
{
    return menu->shown_count ? menu->shown[menu->cursor].entry : NULL;
}

bool menu_select(Menu *menu, const char *key)
{
    const Entry *entry = contents_find(&menu->library.contents, key);
    for (size_t i = 0; i < menu->shown_count; i++) {
        if (menu->shown[i].entry == entry) {
            menu->cursor = i;
            return true;
        }
    }
    return false;
}

/* False if the selection is no longer listed. */
static bool filter_keeping_selection(Menu *menu)
{
    const Entry *entry = menu_selected(menu);
    menu->cursor = menu->top = 0;
    filter(menu);
    return !entry || menu_select(menu, entry_key(entry));
}

void menu_show_shelf(Menu *menu, size_t shelf)
{
    clear_search(menu);
    menu->shelf = shelf;
    filter_keeping_selection(menu);
    if (menu->shelves[shelf].rule == SHELF_RECENT)
        menu->cursor = 0;
}

void menu_sort(Menu *menu, Order order)
{
    menu->order = order;
    filter_keeping_selection(menu);
}

size_t menu_top(const Menu *menu, size_t rows)
{
    const int32_t cursor = (int32_t)menu->cursor, last = (int32_t)menu->shown_count - (int32_t)rows;
    const int32_t near = clamped((int32_t)menu->top, cursor - (int32_t)rows + 1, cursor);
    /* After a jump, the cursor comes to the middle. */
    const int32_t top = abs(near - (int32_t)menu->top) > 1 ? cursor - (int32_t)rows / 2 : near;
    return (size_t)clamped(top, 0, last);
}

void menu_scroll_to(Menu *menu, int32_t top)
{
    const int32_t rows = (int32_t)menu->page_rows;
    top = clamped(top, 0, (int32_t)menu->shown_count - rows);
    menu->top = (size_t)top;
    menu->cursor = (size_t)clamped((int32_t)menu->cursor, top, top + rows - 1);
}

static void turn_page(Menu *menu, int32_t rows)
{
    const int32_t cursor = (int32_t)menu->cursor + rows;
    menu_scroll_to(menu, (int32_t)menu->top + rows);
    menu->cursor = (size_t)clamped(cursor, 0, (int32_t)menu->shown_count - 1);
}

void menu_move(Menu *menu, Action action)
{
    const size_t count = menu->shown_count;
    if (!count)
        return;
    menu->top = menu_top(menu, menu->page_rows);
    if (action == ACTION_UP || action == ACTION_DOWN)
        menu->cursor = (menu->cursor + (action == ACTION_UP ? count - 1 : 1)) % count;
    else if (action == ACTION_LEFT || action == ACTION_PAGE_UP)
        turn_page(menu, -(int32_t)menu->page_rows);
    else if (action == ACTION_RIGHT || action == ACTION_PAGE_DOWN)
        turn_page(menu, (int32_t)menu->page_rows);
    else if (action == ACTION_FIRST || action == ACTION_LAST)
        menu->cursor = action == ACTION_FIRST ? 0 : count - 1;
    menu->top = menu_top(menu, menu->page_rows);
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
    select_best_match(menu);
    return true;
}

void menu_end_search(Menu *menu)
{
    const Entry *entry = menu_selected(menu);
    if (!menu->searching)
        return;
    clear_search(menu);
    if (!filter_keeping_selection(menu)) {
        menu_show_shelf(menu, 0);
        menu_select(menu, entry_key(entry));
    }
}

void menu_follow_selection(Menu *menu, const Settings *settings, const MachineConfig *machine)
{
    Entry *entry = menu_selected(menu);
    Preview *preview = &menu->preview;
    if (entry && entry == menu->previewed)
        return;
    Target target;
    preview_stop(preview);
    menu->previewed = entry && entry->path && menu->preview_wait ? NULL : entry;
    if (!menu->previewed || !library_load(&menu->library, entry, &target, &preview->failure))
        return;
    /* Playing the game reports a board that can no longer be read. */
    Error unused;
    const Owner owner = target_owner(&target);
    MachineConfig chosen = *machine;
    setup_recall(settings, &owner, &chosen, &unused);
    const bool emulated =
        run_setup(&chosen) != run_setup(machine) && target_image(&target, &unused);
    preview_start(preview, &target, emulated, &chosen);
    preview->turns = preferences_turns_of(settings, &owner, preview->console);
}
