/* The pause menu: pages of choices beside the game's picture. The menu opens some of them too. */
#ifndef PLAYER_UI_PAUSE_PAUSE_H
#define PLAYER_UI_PAUSE_PAUSE_H

#include "player/ui/pause/tiles.h"

struct Page {
    const char *title;
    void (*list)(App *app); /* adds its rows to the app's choices */
    Request (*choose)(App *app, Chosen chosen);
    /* The rest may be NULL. */
    void (*enter)(App *app);
    Request (*back_out)(App *app);
    const Frame *(*picture)(App *app); /* in place of the game's own; may return NULL */
    /* Either of these takes the place of the list and the picture. */
    Tile (*tile)(App *app, size_t index);
    void (*draw)(App *app, Box body);
};

/* These need a session. */
extern const Page PAGE_PAUSED, PAGE_CONTINUE, PAGE_HOW_TO_PLAY, PAGE_SAVE_STATE, PAGE_LOAD_STATE,
    PAGE_EARLIER_SAVES, PAGE_CAPTURE;
/* These do not. In the menu, PAGE_GAME is about the selection. */
extern const Page PAGE_SETTINGS, PAGE_GAME, PAGE_PICTURE, PAGE_SOUND, PAGE_KEYS;

extern const DialogKind PAUSE_MENU;

/* Over the page that is open, if there is one. */
void pause_open(App *app, const Page *page);
/* Back to the page that another dialog covered. */
void pause_uncover(App *app);
void pause_tick(App *app);
/* True if the page of keys was waiting for one. */
bool pause_take_key(App *app, Key key);
/* Offers a player who has just started a game the place where they left it. */
void pause_offer_place(App *app);

static inline const Page *pause_page(const App *app)
{
    return app->pause.pages[app->pause.depth - 1].page;
}

/* Fills the app's choices from the open page. */
void pause_list(App *app);
/* What lies between the header and the footer. */
Box pause_body(const App *app);
/* Where the picture goes, in pixels. Empty if there is none. */
Box pause_picture_room(const App *app);
/* What to show there, or NULL for the game itself. */
const Frame *pause_picture(App *app);
void pause_draw(App *app);

/* For the pages. */
Choice *pause_add_row(App *app, int32_t id, const char *label, const char *hint);
void pause_add_continue_row(App *app, int32_t id);
Request pause_continue(App *app);
/* When it was saved, or else how long its run had lasted. */
void pause_name_time(const App *app, const SlotSummary *slot, char *text, size_t size);
/* How the game starts with the save of this row. It is made once for each row in turn. */
const Frame *pause_opening(App *app, size_t row, const uint8_t *eeprom);
/* The game's controls in a line; NULL if they are not known. */
const char *pause_game_help(const App *app);

#endif
