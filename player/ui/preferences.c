#include "player/ui/preferences.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "base/memory.h"
#include "player/console/published.h"
#include "player/session/pace.h"

enum { USUAL_VOLUME = 7, QUARTER_DEGREES = 90 };

static const char *const EFFECTS[EFFECT_COUNT] = {"none", "pixel grid with glow", "pixel grid",
                                                  "CRT scanlines", "glow"};
static const char *const TINTS[TINT_COUNT] = {"white", "blue", "yellow and blue", "yellow"};
static const char *const SWITCH[] = {"off", "on"};

static void report_bad_value(const Settings *settings, const char *key, const char *instead,
                             Notice *notice)
{
    Error error;
    error_set(&error, "%s: '%s' is no value for %s, so it is %s", settings->path,
              settings_text(settings, key, ""), key, instead);
    notice_report(notice, &error);
}

static int32_t read_volume(const Settings *settings, Notice *notice)
{
    const int32_t volume = settings_number(settings, "volume", 0, PACE_FULL_VOLUME, -1);
    if (volume < 0 && settings_text(settings, "volume", NULL))
        report_bad_value(settings, "volume", "the default", notice);
    return volume < 0 ? USUAL_VOLUME : volume;
}

static size_t choice(const Settings *settings, const char *key, const char *const *names,
                     size_t count, Notice *notice)
{
    const char *value = settings_text(settings, key, names[0]);
    for (size_t i = 0; i < count; i++) {
        if (strcasecmp(value, names[i]) == 0)
            return i;
    }
    report_bad_value(settings, key, names[0], notice);
    return 0;
}

static bool read_switch(const Settings *settings, const char *key, Notice *notice)
{
    static const char *const WORDS[] = {"off", "on", "false", "true", "no", "yes", "0", "1"};
    return choice(settings, key, WORDS, COUNT_OF(WORDS), notice) % 2;
}

void preferences_load(Preferences *preferences, const Store *store, Notice *notice)
{
    Error error;
    Settings *settings = &preferences->settings;
    if (!settings_load(settings, store, &error))
        notice_report(notice, &error);
    preferences->look =
        (Look){.effect = (Effect)choice(settings, "effect", EFFECTS, EFFECT_COUNT, notice),
               .tint = (Tint)choice(settings, "colour", TINTS, TINT_COUNT, notice)};
    preferences->volume = read_volume(settings, notice);
    preferences->muted = read_switch(settings, "mute", notice);
    preferences->fullscreen = read_switch(settings, "fullscreen", notice);
}

void preferences_remember(Preferences *preferences, const char *key, const char *value,
                          Notice *notice)
{
    Error error;
    if (!settings_set(&preferences->settings, key, value, &error))
        notice_report(notice, &error);
}

static void announce(Preferences *preferences, const char *label, const char *key,
                     const char *value, Notice *notice)
{
    notice_say(notice, "%s: %s", label, value);
    preferences_remember(preferences, key, value, notice);
}

static void change_volume(Preferences *preferences, int32_t step, Notice *notice)
{
    char value[16];
    preferences->volume = clamped(preferences->volume + step, 0, PACE_FULL_VOLUME);
    snprintf(value, sizeof value, "%d", preferences->volume);
    notice_say(notice, "Volume: %s of %d%s", value, PACE_FULL_VOLUME,
               preferences->muted ? ", muted" : "");
    preferences_remember(preferences, "volume", value, notice);
}

bool preferences_change(Preferences *preferences, Action action, Notice *notice)
{
    Look *look = &preferences->look;
    switch (action) {
    case ACTION_EFFECT:
        look->effect = (look->effect + 1) % EFFECT_COUNT;
        announce(preferences, "Effect", "effect", EFFECTS[look->effect], notice);
        return true;
    case ACTION_TINT:
        look->tint = (look->tint + 1) % TINT_COUNT;
        announce(preferences, "Panel", "colour", TINTS[look->tint], notice);
        return true;
    case ACTION_MUTE:
        preferences->muted = !preferences->muted;
        announce(preferences, "Mute", "mute", SWITCH[preferences->muted], notice);
        return true;
    case ACTION_FULLSCREEN:
        preferences->fullscreen = !preferences->fullscreen;
        announce(preferences, "Fullscreen", "fullscreen", SWITCH[preferences->fullscreen], notice);
        return true;
    case ACTION_LOUDER:
    case ACTION_QUIETER:
        change_volume(preferences, action == ACTION_LOUDER ? 1 : -1, notice);
        return true;
    default:
        return false;
    }
}

static int32_t read_rotation(const Settings *settings, const char *name, int32_t fallback)
{
    char *key = memory_format("rotation.%s", name);
    const int32_t degrees = settings_number(settings, key, 0, 3 * QUARTER_DEGREES, fallback);
    free(key);
    return degrees;
}

/* A choice made under the name of the image holds until the game has one of its own. */
uint8_t preferences_turns_of(const Settings *settings, const Owner *owner)
{
    const int32_t upright = published_turns(owner->image_name) * QUARTER_DEGREES;
    const int32_t degrees =
        read_rotation(settings, owner->name, read_rotation(settings, owner->image_name, upright));
    return (uint8_t)(degrees / QUARTER_DEGREES);
}

void preferences_enter_game(Preferences *preferences, const Owner *owner)
{
    preferences->look.turns = preferences_turns_of(&preferences->settings, owner);
}

void preferences_turn(Preferences *preferences, const Owner *owner, Notice *notice)
{
    char *key = memory_format("rotation.%s", owner->name), degrees[16];
    preferences->look.turns = (uint8_t)((preferences->look.turns + 1) % 4);
    snprintf(degrees, sizeof degrees, "%d", preferences->look.turns * QUARTER_DEGREES);
    announce(preferences, "Rotation", key, degrees, notice);
    free(key);
}
