#include "player/ui/remap.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"

const Remappable REMAPPABLE[] = {
    {ACTION_UP, "up", "Up"},
    {ACTION_LEFT, "left", "Left"},
    {ACTION_DOWN, "down", "Down"},
    {ACTION_RIGHT, "right", "Right"},
    {ACTION_FIRE, "fire", "Fire"},
    {ACTION_PAUSE, "pause", "Pause menu"},
    {ACTION_REWIND, "rewind", "Rewind"},
    {ACTION_FAST_FORWARD, "fast-forward", "Fast-forward"},
    {ACTION_RESTART, "restart", "Restart"},
    {ACTION_SAVE_STATE, "save-state", "Save state"},
    {ACTION_NEXT_SLOT, "next-slot", "Next slot"},
    {ACTION_LOAD_STATE, "load-state", "Load state"},
    {ACTION_EFFECT, "effect", "Effect"},
    {ACTION_TINT, "colour", "Panel colour"},
    {ACTION_TURN, "rotate", "Rotate"},
    {ACTION_FULLSCREEN, "fullscreen", "Fullscreen"},
    {ACTION_MUTE, "mute", "Mute"},
    {ACTION_LOUDER, "louder", "Louder"},
    {ACTION_QUIETER, "quieter", "Quieter"},
    {ACTION_SCREENSHOT, "screenshot", "Screenshot"},
    {ACTION_RECORD_GIF, "gif", "Record a GIF"},
    {ACTION_RECORD_INPUT, "record", "Record input"},
    {ACTION_HARDWARE, "hardware", "Hardware overlay"},
    {ACTION_INSIDE, "inside", "Look inside"},
    {ACTION_STEP, "step", "Step a tick there"},
    {ACTION_HELP, "help", "List of keys"},
};
const size_t REMAPPABLE_COUNT = COUNT_OF(REMAPPABLE);

enum { SETTING_BYTES = 32, LIST_BYTES = KEY_COUNT * 12 };

static const Keymap USUAL;

static Action action_of(const Keymap *keymap, Key key)
{
    return key_action(keymap, key, KEYS_IN_PLAY);
}

static void assign(Keymap *keymap, Key key, Action action)
{
    keymap->moved[key] = action == action_of(&USUAL, key) ? 0 : (uint8_t)(action + 1);
}

bool remap_is_fixed(Key key)
{
    return key == KEY_ESCAPE || key == PAD_START;
}

static bool on_stick(Key key)
{
    return key >= PAD_STICK_LEFT && key <= PAD_STICK_DOWN;
}

/* Returns the first key that it frees. */
static Key free_keys(Keymap *keymap, Action action, bool on_pad, bool keep_stick)
{
    Key first = KEY_NONE, key = KEY_NONE;
    for (size_t kept = 0; (key = key_for(keymap, action, KEYS_IN_PLAY, on_pad, kept));) {
        if (remap_is_fixed(key) || (keep_stick && on_stick(key))) {
            kept++;
            continue;
        }
        assign(keymap, key, ACTION_NONE);
        first = first ? first : key;
    }
    return first;
}

void remap_bind(Keymap *keymap, Action action, Key key)
{
    const bool on_pad = key_on_pad(key);
    const Action robbed = action_of(keymap, key);
    const Key freed = free_keys(keymap, action, on_pad, action <= ACTION_DOWN);
    assign(keymap, key, action);
    const bool matters = robbed != ACTION_NONE && robbed != ACTION_LEAVE && robbed != ACTION_CANCEL;
    if (matters && freed && !key_for(keymap, robbed, KEYS_IN_PLAY, on_pad, 0))
        assign(keymap, freed, robbed);
}

void remap_use_preset(Keymap *keymap, KeyPreset preset)
{
    for (Key key = KEY_NONE; key < KEY_COUNT; key++) {
        if (key_on_pad(key) == (preset == PRESET_PAD))
            keymap->moved[key] = 0;
    }
    if (preset != PRESET_WASD)
        return;
    assign(keymap, 'w', ACTION_UP);
    assign(keymap, 'a', ACTION_LEFT);
    assign(keymap, 's', ACTION_DOWN);
    assign(keymap, 'd', ACTION_RIGHT);
    assign(keymap, 'k', ACTION_FIRE);
}

bool remap_is_preset(const Keymap *keymap, KeyPreset preset)
{
    Keymap other = *keymap;
    remap_use_preset(&other, preset);
    return memcmp(other.moved, keymap->moved, sizeof other.moved) == 0;
}

/* Its label, unless that is a picture or means something else in the settings. */
static const char *word_for(Key key)
{
    static const char *const WORDS[KEY_COUNT] = {['#'] = "hash",
                                                 ['='] = "equals",
                                                 [':'] = "colon",
                                                 [','] = "comma",
                                                 [KEY_LEFT] = "left",
                                                 [KEY_RIGHT] = "right",
                                                 [KEY_UP] = "up",
                                                 [KEY_DOWN] = "down",
                                                 [PAD_LEFT] = "left",
                                                 [PAD_RIGHT] = "right",
                                                 [PAD_UP] = "up",
                                                 [PAD_DOWN] = "down",
                                                 [PAD_STICK_LEFT] = "stick-left",
                                                 [PAD_STICK_RIGHT] = "stick-right",
                                                 [PAD_STICK_UP] = "stick-up",
                                                 [PAD_STICK_DOWN] = "stick-down"};
    return WORDS[key] ? WORDS[key] : key_label(key);
}

static bool is_word(const char *text, size_t length, const char *word)
{
    return word && strlen(word) == length && strncasecmp(text, word, length) == 0;
}

static Key key_called(const char *text, size_t length, bool on_pad)
{
    for (Key key = KEY_NONE; key < KEY_COUNT; key++) {
        const bool capital = key >= 'A' && key <= 'Z';
        if (key_on_pad(key) == on_pad && !capital && !remap_is_fixed(key) &&
            is_word(text, length, word_for(key)))
            return key;
    }
    return KEY_NONE;
}

static void name_setting(char setting[SETTING_BYTES], const Remappable *item, bool on_pad)
{
    snprintf(setting, SETTING_BYTES, "%s.%s", on_pad ? "pad" : "key", item->word);
}

static bool read_keys(Keymap *keymap, Action action, bool on_pad, const char *text, Error *error)
{
    static const char GAPS[] = " \t,";
    Keymap changed = *keymap;
    free_keys(&changed, action, on_pad, false);
    for (size_t length = 0; *(text += strspn(text, GAPS)); text += length) {
        length = strcspn(text, GAPS);
        const Key key = key_called(text, length, on_pad);
        if (key)
            assign(&changed, key, action);
        else if (!is_word(text, length, "none"))
            return FAIL(error, "'%.*s' is no %s that can be chosen", (int)length, text,
                        on_pad ? "button" : "key");
    }
    *keymap = changed;
    return true;
}

void remap_load(Keymap *keymap, const Settings *settings, Notice *notice)
{
    for (size_t i = 0; i < 2 * REMAPPABLE_COUNT; i++) {
        char setting[SETTING_BYTES];
        name_setting(setting, &REMAPPABLE[i / 2], i % 2);
        const char *text = settings_text(settings, setting, "usual");
        Error cause, error;
        if (strcasecmp(text, "usual") == 0 ||
            read_keys(keymap, REMAPPABLE[i / 2].action, i % 2, text, &cause))
            continue;
        error_set(&error, "%s: %s, so %s is as usual", settings->path, cause.text, setting);
        notice_report(notice, &error);
    }
}

static void list_keys(char list[LIST_BYTES], const Keymap *keymap, Action action, bool on_pad)
{
    size_t length = 0;
    Key key = KEY_NONE;
    snprintf(list, LIST_BYTES, "none");
    for (size_t i = 0; (key = key_for(keymap, action, KEYS_IN_PLAY, on_pad, i)); i++) {
        if (!remap_is_fixed(key))
            length += (size_t)snprintf(list + length, LIST_BYTES - length, "%s%s",
                                       length ? " " : "", word_for(key));
    }
}

void remap_remember(const Keymap *keymap, Settings *settings, Notice *notice)
{
    for (size_t i = 0; i < 2 * REMAPPABLE_COUNT; i++) {
        char setting[SETTING_BYTES], chosen[LIST_BYTES], usual[LIST_BYTES];
        name_setting(setting, &REMAPPABLE[i / 2], i % 2);
        list_keys(chosen, keymap, REMAPPABLE[i / 2].action, i % 2);
        list_keys(usual, &USUAL, REMAPPABLE[i / 2].action, i % 2);
        const char *value = strcmp(chosen, usual) == 0 ? "usual" : chosen;
        Error error;
        if (strcmp(value, settings_text(settings, setting, "usual")) != 0 &&
            !settings_set(settings, setting, value, &error))
            notice_report(notice, &error);
    }
}
