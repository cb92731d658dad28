/* What the pause menu remembers while it is open. */
#ifndef PLAYER_UI_PAUSE_PAUSE_STATE_H
#define PLAYER_UI_PAUSE_PAUSE_STATE_H

#include "player/session/slots.h"
#include "player/store/history.h"
#include "player/ui/keys.h"

enum { PAUSE_MOST_PAGES = 4 };

typedef struct Page Page;

typedef struct OpenPage {
    const Page *page;
    size_t cursor, top; /* while another page or a dialog covers it */
} OpenPage;

/* All zeros is closed. */
typedef struct Pause {
    OpenPage pages[PAUSE_MOST_PAGES];
    size_t depth;

    PlaceOffer offer; /* stands until the player takes it or turns it down */
    SlotSummary slots[SLOT_COUNT];
    History history;
    Frame still;      /* how the game starts with one save */
    size_t still_row; /* 1 + the row whose save that is */

    Target target;         /* whose settings are open */
    MachineConfig machine; /* as they stand */
    Board *boards;
    size_t board_count;

    bool pad_keys;        /* the page of keys shows the gamepad's */
    Action awaited;       /* the action that gets the next key */
    uint32_t await_ticks; /* left for that; 0 if no key is awaited */
} Pause;

#endif
