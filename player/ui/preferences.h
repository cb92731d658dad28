/* The choices that the window remembers, and their names in the settings file. */
#ifndef PLAYER_UI_PREFERENCES_H
#define PLAYER_UI_PREFERENCES_H

#include "player/session/notice.h"
#include "player/store/owner.h"
#include "player/store/settings.h"
#include "player/ui/draw/screen.h"
#include "player/ui/keys.h"

typedef struct Preferences {
    Settings settings;
    Look look;
    int32_t volume;
    bool muted, fullscreen;
} Preferences;

void preferences_load(Preferences *preferences, const Store *store, Notice *notice);
/* Carries out an action that changes one, says so and remembers it. False for other actions. */
bool preferences_change(Preferences *preferences, Action action, Notice *notice);
/* Each game has its own rotation, under the name of its save. */
uint8_t preferences_turns_of(const Settings *settings, const Owner *owner);
void preferences_enter_game(Preferences *preferences, const Owner *owner);
void preferences_turn(Preferences *preferences, const Owner *owner, Notice *notice);
void preferences_remember(Preferences *preferences, const char *key, const char *value,
                          Notice *notice);

#endif
