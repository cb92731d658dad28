/* The dialogs that write the menu's selection to a chip. */
#ifndef PLAYER_UI_FLASH_DIALOG_H
#define PLAYER_UI_FLASH_DIALOG_H

#include "player/ui/app.h"

extern const DialogKind FLASH_QUESTION, FLASH_WIRING, FLASH_PROGRESS;

#endif
