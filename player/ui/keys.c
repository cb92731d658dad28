#include "player/ui/keys.h"

#include "base/memory.h"
#include "player/ui/draw/font.h"

typedef struct Binding {
    Action action;
    uint8_t key;
    const char *name; /* NULL: never shown */
} Binding;

static const Binding BINDINGS[] = {
    {ACTION_LEFT, KEY_LEFT, ICON_LEFT},
    {ACTION_LEFT, PAD_LEFT, ICON_LEFT},
    {ACTION_LEFT, PAD_STICK_LEFT, NULL},
    {ACTION_RIGHT, KEY_RIGHT, ICON_RIGHT},
    {ACTION_RIGHT, PAD_RIGHT, ICON_RIGHT},
    {ACTION_RIGHT, PAD_STICK_RIGHT, NULL},
    {ACTION_UP, KEY_UP, ICON_UP},
    {ACTION_UP, PAD_UP, ICON_UP},
    {ACTION_UP, PAD_STICK_UP, NULL},
    {ACTION_DOWN, KEY_DOWN, ICON_DOWN},
    {ACTION_DOWN, PAD_DOWN, ICON_DOWN},
    {ACTION_DOWN, PAD_STICK_DOWN, NULL},
    {ACTION_FIRE, KEY_ENTER, "Enter"},
    {ACTION_FIRE, ' ', "Space"},
    {ACTION_FIRE, 'x', "X"},
    {ACTION_FIRE, 'z', "Z"},
    {ACTION_FIRE, PAD_A, "A"},
    {ACTION_LEAVE, KEY_ESCAPE, "Esc"},
    {ACTION_LEAVE, PAD_START, "Start"},
    {ACTION_LEAVE, PAD_BACK, "Back"},
    {ACTION_CANCEL, PAD_B, "B"},
    {ACTION_PAUSE, 'p', "P"},
    {ACTION_RESTART, 'r', "R"},
    {ACTION_FAST_FORWARD, KEY_TAB, "Tab"},
    {ACTION_FAST_FORWARD, PAD_RIGHT_TRIGGER, "RT"},
    {ACTION_REWIND, KEY_BACKSPACE, "Backspace"},
    {ACTION_REWIND, PAD_LEFT_TRIGGER, "LT"},
    {ACTION_SAVE_STATE, KEY_F(5), "F5"},
    {ACTION_NEXT_SLOT, KEY_F(6), "F6"},
    {ACTION_LOAD_STATE, KEY_F(7), "F7"},
    {ACTION_EFFECT, 'g', "G"},
    {ACTION_EFFECT, PAD_X, "X"},
    {ACTION_TINT, KEY_F(2), "F2"},
    {ACTION_TURN, KEY_F(4), "F4"},
    {ACTION_FULLSCREEN, KEY_F(3), "F3"},
    {ACTION_FULLSCREEN, KEY_F(11), "F11"},
    {ACTION_MUTE, 's', "S"},
    {ACTION_MUTE, PAD_Y, "Y"},
    {ACTION_LOUDER, KEY_PAGE_UP, "PgUp"},
    {ACTION_LOUDER, PAD_RIGHT_SHOULDER, "RB"},
    {ACTION_QUIETER, KEY_PAGE_DOWN, "PgDn"},
    {ACTION_QUIETER, PAD_LEFT_SHOULDER, "LB"},
    {ACTION_SCREENSHOT, KEY_F(12), "F12"},
    {ACTION_RECORD_GIF, KEY_F(9), "F9"},
    {ACTION_RECORD_INPUT, KEY_F(8), "F8"},
    {ACTION_HARDWARE, 'h', "H"},
    {ACTION_HELP, KEY_F(1), "F1"},
    {ACTION_FIND, 'f', "F"},
    {ACTION_FIND, '/', "/"},
    {ACTION_FIRST, KEY_HOME, "Home"},
    {ACTION_LAST, KEY_END, "End"},
    {ACTION_FIRMWARE, 'e', "E"},
    {ACTION_FLASH, 'w', "W"},
};

Action key_action(Key key)
{
    for (size_t i = 0; i < COUNT_OF(BINDINGS); i++) {
        if (BINDINGS[i].key == key)
            return BINDINGS[i].action;
    }
    return ACTION_NONE;
}

const char *key_name(Action action, bool on_pad, size_t index)
{
    for (const Binding *binding = BINDINGS; binding < BINDINGS + COUNT_OF(BINDINGS); binding++) {
        if (binding->action == action && key_on_pad(binding->key) == on_pad && binding->name &&
            index-- == 0)
            return binding->name;
    }
    return NULL;
}
