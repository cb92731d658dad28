/* Changing what the keys and a gamepad's buttons do, and keeping that in the settings. */
#ifndef PLAYER_UI_REMAP_H
#define PLAYER_UI_REMAP_H

#include "player/session/notice.h"
#include "player/store/settings.h"
#include "player/ui/keys.h"

typedef struct Remappable {
    Action action;
    const char *word; /* in the settings */
    const char *title;
} Remappable;

extern const Remappable REMAPPABLE[];
extern const size_t REMAPPABLE_COUNT;

typedef enum KeyPreset { PRESET_USUAL, PRESET_WASD, PRESET_PAD } KeyPreset;

/* Esc and Start always lead to the pause menu, so that no choice of keys can shut the player in. */
bool remap_is_fixed(Key key);
/* Makes `key` the action's only one on its device, though a direction keeps the stick. An action
 * that would be left with no key gets one that this action had. */
void remap_bind(Keymap *keymap, Action action, Key key);
/* Each preset leaves the other device alone. */
void remap_use_preset(Keymap *keymap, KeyPreset preset);
bool remap_is_preset(const Keymap *keymap, KeyPreset preset);

void remap_load(Keymap *keymap, const Settings *settings, Notice *notice);
void remap_remember(const Keymap *keymap, Settings *settings, Notice *notice);

#endif
