/* Works the app as a player would who has only a keyboard, a gamepad or a mouse. */
#ifndef TESTS_PORTS_DESKTOP_HANDS_H
#define TESTS_PORTS_DESKTOP_HANDS_H

#include "player/ui/pause/pause.h"
#include "tests/ports/desktop/rig.h"

typedef enum Device { KEYBOARD, GAMEPAD, MOUSE, DEVICE_COUNT } Device;

extern Device device;

/* Presses the action's key, or clicks the prompt that stands for it. */
void hands_do(Action action);
/* Of the dialog that is up. NULL if it has no such row. */
const Choice *hands_row(const char *label);
void hands_choose(const char *label);
/* Steps the row's value to the left or the right. */
void hands_adjust(const char *label, Action direction);
/* Pauses the game, and chooses a row. */
void hands_open(const char *label);
void hands_click(Box box, bool twice);

/* Closes the window, and opens it again. */
void hands_come_back(void);

#endif
