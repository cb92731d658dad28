#include "player/ui/keys.h"

#include "base/memory.h"

typedef struct Binding {
    Action action;
    uint8_t key;
} Binding;

/* A key may stand twice: for an action of the menu's, and for another. */
static const Binding BINDINGS[] = {
    // clang-format off
    {ACTION_LEFT, KEY_LEFT},
    {ACTION_LEFT, PAD_LEFT},
    {ACTION_LEFT, PAD_STICK_LEFT},
    {ACTION_RIGHT, KEY_RIGHT},
    {ACTION_RIGHT, PAD_RIGHT},
    {ACTION_RIGHT, PAD_STICK_RIGHT},
    {ACTION_UP, KEY_UP},
    {ACTION_UP, PAD_UP},
    {ACTION_UP, PAD_STICK_UP},
    {ACTION_DOWN, KEY_DOWN},
    {ACTION_DOWN, PAD_DOWN},
    {ACTION_DOWN, PAD_STICK_DOWN},
    {ACTION_FIRE, KEY_ENTER},
    {ACTION_FIRE, ' '},
    {ACTION_FIRE, 'x'},
    {ACTION_FIRE, 'z'},
    {ACTION_FIRE, PAD_A},
    {ACTION_LEAVE, KEY_ESCAPE},
    {ACTION_LEAVE, PAD_BACK},
    {ACTION_CANCEL, PAD_B},
    {ACTION_PAUSE, 'p'},
    {ACTION_PAUSE, PAD_START},
    {ACTION_RESTART, 'r'},
    {ACTION_FAST_FORWARD, KEY_TAB},
    {ACTION_FAST_FORWARD, PAD_RIGHT_TRIGGER},
    {ACTION_REWIND, KEY_BACKSPACE},
    {ACTION_REWIND, PAD_LEFT_TRIGGER},
    {ACTION_SAVE_STATE, KEY_F(5)},
    {ACTION_NEXT_SLOT, KEY_F(6)},
    {ACTION_LOAD_STATE, KEY_F(7)},
    {ACTION_EFFECT, 'g'},
    {ACTION_EFFECT, PAD_X},
    {ACTION_TINT, KEY_F(2)},
    {ACTION_TURN, KEY_F(4)},
    {ACTION_FULLSCREEN, KEY_F(3)},
    {ACTION_FULLSCREEN, KEY_F(11)},
    {ACTION_MUTE, 's'},
    {ACTION_MUTE, 'm'},
    {ACTION_MUTE, PAD_Y},
    {ACTION_LOUDER, KEY_PAGE_UP},
    {ACTION_LOUDER, PAD_RIGHT_SHOULDER},
    {ACTION_QUIETER, KEY_PAGE_DOWN},
    {ACTION_QUIETER, PAD_LEFT_SHOULDER},
    {ACTION_SCREENSHOT, KEY_F(12)},
    {ACTION_RECORD_GIF, KEY_F(9)},
    {ACTION_RECORD_INPUT, KEY_F(8)},
    {ACTION_HARDWARE, 'h'},
    {ACTION_INSIDE, 'i'},
    {ACTION_STEP, 'n'},
    {ACTION_HELP, KEY_F(1)},
    {ACTION_FIND, 'f'},
    {ACTION_FIND, '/'},
    {ACTION_FIRST, KEY_HOME},
    {ACTION_LAST, KEY_END},
    {ACTION_FIRMWARE, 'e'},
    {ACTION_FLASH, 'w'},
    {ACTION_FLASH, 'c'},
    {ACTION_PAGE_UP, KEY_PAGE_UP},
    {ACTION_PAGE_UP, PAD_LEFT_TRIGGER},
    {ACTION_PAGE_DOWN, KEY_PAGE_DOWN},
    {ACTION_PAGE_DOWN, PAD_RIGHT_TRIGGER},
    {ACTION_PREVIOUS_SHELF, '['},
    {ACTION_PREVIOUS_SHELF, PAD_LEFT_SHOULDER},
    {ACTION_NEXT_SHELF, KEY_TAB},
    {ACTION_NEXT_SHELF, ']'},
    {ACTION_NEXT_SHELF, PAD_RIGHT_SHOULDER},
    {ACTION_SORT, 't'},
    {ACTION_FAVOURITE, 'v'},
    {ACTION_FAVOURITE, PAD_X},
    {ACTION_OPTIONS, 'o'},
    {ACTION_OPTIONS, PAD_Y},
    {ACTION_OPTIONS, PAD_START},
    {ACTION_ADD, 'n'},
    {ACTION_REMOVE, KEY_DELETE},
    // clang-format on
};

static bool only_in_menu(Action action)
{
    return action >= ACTION_FIND && action != ACTION_NONE;
}

static Action usual_action(Key key, bool of_menu)
{
    for (size_t i = 0; i < COUNT_OF(BINDINGS); i++) {
        if (BINDINGS[i].key == key && only_in_menu(BINDINGS[i].action) == of_menu)
            return BINDINGS[i].action;
    }
    return ACTION_NONE;
}

/* These work the menus whatever the player has made of them. */
static bool steers(Key key)
{
    return key == KEY_ENTER || (key >= KEY_LEFT && key <= KEY_DOWN) ||
           (key >= PAD_LEFT && key <= PAD_B);
}

Action key_action(const Keymap *keymap, Key key, KeyScope scope)
{
    const bool moved = keymap->moved[key] && (scope == KEYS_IN_PLAY || !steers(key));
    const Action action = moved ? (Action)(keymap->moved[key] - 1) : usual_action(key, false);
    const Action in_menu = scope == KEYS_IN_MENU ? usual_action(key, true) : ACTION_NONE;
    const bool plays = moved && action <= ACTION_FIRE && !key_on_pad(key);
    return in_menu == ACTION_NONE || plays ? action : in_menu;
}

Key key_for(const Keymap *keymap, Action action, KeyScope scope, bool on_pad, size_t index)
{
    for (size_t i = 0; i < COUNT_OF(BINDINGS) + KEY_COUNT; i++) {
        const bool usual = i < COUNT_OF(BINDINGS);
        const Key key = usual ? BINDINGS[i].key : (Key)(i - COUNT_OF(BINDINGS));
        const bool listed = usual ? BINDINGS[i].action == action
                                  : usual_action(key, only_in_menu(action)) != action;
        if (listed && key_on_pad(key) == on_pad && key_action(keymap, key, scope) == action &&
            index-- == 0)
            return key;
    }
    return KEY_NONE;
}

const char *key_name(const Keymap *keymap, Action action)
{
    const KeyScope scope = only_in_menu(action) ? KEYS_IN_MENU : KEYS_IN_DIALOG;
    const bool escapes = action == ACTION_CANCEL && !keymap->on_pad;
    return key_label(escapes ? KEY_ESCAPE : key_for(keymap, action, scope, keymap->on_pad, 0));
}
