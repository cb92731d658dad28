/* The menu's state: what is listed, what is selected and what is being searched for. */
#ifndef PLAYER_UI_MENU_MENU_H
#define PLAYER_UI_MENU_MENU_H

#include "player/ui/keys.h"
#include "player/ui/menu/library.h"
#include "player/ui/menu/preview.h"

typedef struct Menu {
    Library library;
    size_t *shown; /* the entries that match the search */
    size_t shown_count;
    size_t cursor; /* in `shown` */
    size_t page_rows;
    bool searching;
    char query[32];
    Preview preview;
    const Entry *previewed;
} Menu;

void menu_open(Menu *menu, ImageLoader load_image);
void menu_close(Menu *menu);

/* Selects the first of what it adds. */
bool menu_add(Menu *menu, const Buffer *paths, size_t *found, Error *error);
/* NULL when nothing matches the search. */
Entry *menu_selected(const Menu *menu);
void menu_select_game(Menu *menu, const char *id);
/* Up and down move by a row, left and right by a page, all round the ends. */
void menu_move(Menu *menu, Action action);
/* Takes a key for the search, if one is open and has a use for it. */
bool menu_type(Menu *menu, Key key);
/* Shows everything again, and keeps the selection. */
void menu_end_search(Menu *menu);
/* Starts the selection's preview if it is not running. */
void menu_follow_selection(Menu *menu, const MachineConfig *machine);

#endif
