/* The menu's state: what is listed, what is selected and what is being searched for. */
#ifndef PLAYER_UI_MENU_MENU_H
#define PLAYER_UI_MENU_MENU_H

#include "player/store/settings.h"
#include "player/ui/keys.h"
#include "player/ui/library/browser.h"
#include "player/ui/library/library.h"
#include "player/ui/library/shelf.h"
#include "player/ui/menu/preview.h"

typedef struct Menu {
    Library library;
    Row *all; /* in order of title */
    size_t count;
    Shelf shelves[SHELVES_MOST];
    size_t shelf_count, shelf;
    Order order;
    bool searching; /* a search looks on every shelf */
    char query[32];

    Row *shown;
    size_t shown_count;
    size_t cursor, top; /* in `shown` */
    size_t page_rows;
    bool dragging; /* the scroll bar */

    Preview preview;
    const Entry *previewed;
    /* Ticks before a file is opened for its preview, which must hold up neither the first frame nor
     * a list that is rushing by. */
    uint32_t preview_wait;
    Browser browser;
    char *doomed; /* as library_ask_remove was given */
} Menu;

/* Where the cursor was, across a change that moves the entries. */
typedef struct Bookmark {
    char *key; /* NULL if nothing was selected */
    bool previewed;
} Bookmark;

/* Without a store, it lists only our games and keeps nothing. */
void menu_open(Menu *menu, const Store *store, const Disk *disk, Notice *notice);
/* Takes the shelf and the order that were last chosen, and selects what was last played. */
void menu_restore(Menu *menu, const Settings *settings);
void menu_close(Menu *menu);

Bookmark menu_bookmark(const Menu *menu);
/* Lists the library anew, and frees the bookmark. */
void menu_return_to(Menu *menu, Bookmark bookmark);

/* Adds what has been found, selects the first of it, and returns how many images that is. A library
 * that is full is one more of the failures. */
size_t menu_add(Menu *menu, Additions *additions);
/* `key` is a game's id or a file's whole path. */
void menu_note_played(Menu *menu, const char *key);
/* NULL when nothing is listed. */
Entry *menu_selected(const Menu *menu);
/* False if it is not listed. */
bool menu_select(Menu *menu, const char *key);
void menu_show_shelf(Menu *menu, size_t shelf);
void menu_sort(Menu *menu, Order order);
/* The recent shelf has one of its own. */
Order menu_order(const Menu *menu);

/* The first row that shows, when so many do. */
size_t menu_top(const Menu *menu, size_t rows);
/* Up and down move by a row, round the ends; left and right by a page. */
void menu_move(Menu *menu, Action action);
/* The cursor moves only to stay in view. */
void menu_scroll_to(Menu *menu, int32_t top);

/* Takes a key for the search, if one is open and has a use for it. */
bool menu_type(Menu *menu, Key key);
/* Keeps the selection. */
void menu_end_search(Menu *menu);
/* Starts the selection's preview if it is not running, as the game is set up to play. */
void menu_follow_selection(Menu *menu, const Settings *settings, const MachineConfig *machine);

#endif
