/* What each key and gamepad button does, and what it is called. */
#ifndef PLAYER_UI_KEYS_H
#define PLAYER_UI_KEYS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A letter, digit or sign is its lower-case character. */
typedef enum Key {
    KEY_NONE,
    KEY_BACKSPACE = '\b',
    KEY_TAB = '\t',
    KEY_ENTER = '\r',
    KEY_ESCAPE = 27,
    KEY_DELETE = 127,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_SHIFT,
    KEY_CONTROL,
    KEY_F1,
    KEY_F12 = KEY_F1 + 11,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_UP,
    PAD_DOWN,
    PAD_STICK_LEFT,
    PAD_STICK_RIGHT,
    PAD_STICK_UP,
    PAD_STICK_DOWN,
    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_START,
    PAD_BACK,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    KEY_COUNT
} Key;

#define KEY_F(number) (KEY_F1 - 1 + (number))

/* The first five are the board's switches, in the order of their bits. */
typedef enum Action {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_FIRE,
    ACTION_LEAVE,
    ACTION_CANCEL,
    ACTION_PAUSE,
    ACTION_RESTART,
    ACTION_FAST_FORWARD,
    ACTION_REWIND,
    ACTION_SAVE_STATE,
    ACTION_NEXT_SLOT,
    ACTION_LOAD_STATE,
    ACTION_EFFECT,
    ACTION_TINT,
    ACTION_TURN,
    ACTION_FULLSCREEN,
    ACTION_MUTE,
    ACTION_LOUDER,
    ACTION_QUIETER,
    ACTION_SCREENSHOT,
    ACTION_RECORD_GIF,
    ACTION_RECORD_INPUT,
    ACTION_HARDWARE,
    ACTION_INSIDE,
    ACTION_STEP,
    ACTION_HELP,
    ACTION_FIND, /* from here on, only in the menu */
    ACTION_FIRST,
    ACTION_LAST,
    ACTION_FIRMWARE,
    ACTION_FLASH,
    ACTION_PAGE_UP,
    ACTION_PAGE_DOWN,
    ACTION_PREVIOUS_SHELF,
    ACTION_NEXT_SHELF,
    ACTION_SORT,
    ACTION_FAVOURITE,
    ACTION_OPTIONS,
    ACTION_ADD,
    ACTION_REMOVE,
    ACTION_NONE
} Action;

static inline bool key_on_pad(Key key)
{
    return key >= PAD_LEFT;
}

typedef enum KeyScope { KEYS_IN_PLAY, KEYS_IN_DIALOG, KEYS_IN_MENU } KeyScope;

/* All zeros is the usual keys. */
typedef struct Keymap {
    uint8_t moved[KEY_COUNT]; /* 1 + what the player has made the key do */
    bool on_pad;              /* the last press came from a gamepad */
} Keymap;

Action key_action(const Keymap *keymap, Key key, KeyScope scope);
/* The action's keys on the keyboard or the gamepad, counting from 0; then KEY_NONE. */
Key key_for(const Keymap *keymap, Action action, KeyScope scope, bool on_pad, size_t index);
/* NULL for KEY_NONE. */
const char *key_label(Key key);
/* What a prompt calls the action's key on the device last touched; or NULL. */
const char *key_name(const Keymap *keymap, Action action);

#endif
