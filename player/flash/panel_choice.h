/* Which display the user's board has, and which way up. It is remembered in the settings. */
#ifndef PLAYER_FLASH_PANEL_CHOICE_H
#define PLAYER_FLASH_PANEL_CHOICE_H

#include "hw/boards.h"
#include "player/store/store.h"

typedef enum Mounting { MOUNTING_UNSAID, MOUNTING_UPRIGHT, MOUNTING_UPSIDE_DOWN } Mounting;

/* What is unsaid stays as the image was built. */
typedef struct PanelChoice {
    PanelKind kind;
    Mounting mounting;
} PanelChoice;

/* Fills in what `choice` leaves unsaid. False if the settings cannot be read, or name no panel;
 * the rest is then still filled in. */
bool panel_choice_recall(PanelChoice *choice, const Store *store, Error *error);
/* Leaves alone what is unsaid. */
bool panel_choice_remember(PanelChoice choice, const Store *store, Error *error);
/* Such as "SH1106". */
const char *panel_title(PanelKind kind);

#endif
