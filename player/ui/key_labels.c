/* What is printed on each key. */
#include "player/ui/draw/font.h"
#include "player/ui/keys.h"

#define TEN(n)                                                                                     \
    {n}, {(n) + 1}, {(n) + 2}, {(n) + 3}, {(n) + 4}, {(n) + 5}, {(n) + 6}, {(n) + 7}, {(n) + 8},   \
    {                                                                                              \
        (n) + 9                                                                                    \
    }

/* Each character from '!' on, as a string. */
static const char SIGNS[][2] = {TEN(33),  TEN(43),  TEN(53), TEN(63), TEN(73), TEN(83), TEN(93),
                                TEN(103), TEN(113), {123},   {124},   {125},   {126}};

static const char *const NAMES[KEY_COUNT] = {
    [KEY_BACKSPACE] = "Backspace",
    [KEY_TAB] = "Tab",
    [KEY_ENTER] = "Enter",
    [KEY_ESCAPE] = "Esc",
    [' '] = "Space",
    [KEY_DELETE] = "Del",
    [KEY_LEFT] = ICON_LEFT,
    [KEY_RIGHT] = ICON_RIGHT,
    [KEY_UP] = ICON_UP,
    [KEY_DOWN] = ICON_DOWN,
    [KEY_HOME] = "Home",
    [KEY_END] = "End",
    [KEY_PAGE_UP] = "PgUp",
    [KEY_PAGE_DOWN] = "PgDn",
    [KEY_SHIFT] = "Shift",
    [KEY_CONTROL] = "Ctrl",
    [KEY_F(1)] = "F1",
    [KEY_F(2)] = "F2",
    [KEY_F(3)] = "F3",
    [KEY_F(4)] = "F4",
    [KEY_F(5)] = "F5",
    [KEY_F(6)] = "F6",
    [KEY_F(7)] = "F7",
    [KEY_F(8)] = "F8",
    [KEY_F(9)] = "F9",
    [KEY_F(10)] = "F10",
    [KEY_F(11)] = "F11",
    [KEY_F(12)] = "F12",
    [PAD_LEFT] = ICON_LEFT,
    [PAD_RIGHT] = ICON_RIGHT,
    [PAD_UP] = ICON_UP,
    [PAD_DOWN] = ICON_DOWN,
    [PAD_STICK_LEFT] = ("Stick" ICON_LEFT),
    [PAD_STICK_RIGHT] = ("Stick" ICON_RIGHT),
    [PAD_STICK_UP] = ("Stick" ICON_UP),
    [PAD_STICK_DOWN] = ("Stick" ICON_DOWN),
    [PAD_A] = "A",
    [PAD_B] = "B",
    [PAD_X] = "X",
    [PAD_Y] = "Y",
    [PAD_START] = "Start",
    [PAD_BACK] = "Back",
    [PAD_LEFT_SHOULDER] = "LB",
    [PAD_RIGHT_SHOULDER] = "RB",
    [PAD_LEFT_TRIGGER] = "LT",
    [PAD_RIGHT_TRIGGER] = "RT",
};

const char *key_label(Key key)
{
    if (key < '!' || key > '~')
        return NAMES[key];
    return SIGNS[(key >= 'a' && key <= 'z' ? key - 'a' + 'A' : key) - '!'];
}
