/* The choices that the window remembers, and their names in the settings file. */
#ifndef PLAYER_UI_PREFERENCES_H
#define PLAYER_UI_PREFERENCES_H

#include "player/console/console.h"
#include "player/session/notice.h"
#include "player/store/owner.h"
#include "player/store/settings.h"
#include "player/ui/draw/screen.h"
#include "player/ui/keys.h"

typedef enum Continuing { CONTINUE_ASK, CONTINUE_ALWAYS, CONTINUE_NEVER } Continuing;

typedef enum Preference {
    PREFER_EFFECT,
    PREFER_TINT,
    PREFER_FULLSCREEN,
    PREFER_MUTE,
    PREFER_VOLUME,
    PREFER_CAPTURES,
    PREFER_CONTINUING,
} Preference;

typedef struct Preferences {
    Settings settings;
    Look look;
    int32_t volume;
    bool muted, fullscreen;
    bool captures_as_seen;
    Continuing continuing;
} Preferences;

void preferences_load(Preferences *preferences, const Store *store, Notice *notice);
/* As the settings file has it. */
const char *preferences_value(const Preferences *preferences, Preference which);
/* Goes to its next or its previous value, and remembers that. Only the volume stops at its ends. */
void preferences_step(Preferences *preferences, Preference which, int32_t step, Notice *notice);
/* Carries out an action that changes one, says so and remembers it. False for other actions. */
bool preferences_change(Preferences *preferences, Action action, Notice *notice);
/* Each game has its own rotation, under the name of its save. */
uint8_t preferences_turns_of(const Settings *settings, const Owner *owner, Console *console);
void preferences_enter_game(Preferences *preferences, const Owner *owner, Console *console);
/* Quietly, and by any number of quarters. */
void preferences_turn_by(Preferences *preferences, const Owner *owner, int32_t quarters,
                         Notice *notice);
void preferences_turn(Preferences *preferences, const Owner *owner, Notice *notice);
void preferences_remember(Preferences *preferences, const char *key, const char *value,
                          Notice *notice);

#endif
