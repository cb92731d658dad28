#include "player/ui/preferences.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "player/console/published.h"
#include "player/session/pace.h"

enum { USUAL_VOLUME = 7, QUARTER_DEGREES = 90 };

#define ROTATION "rotation."

static const char *const EFFECTS[EFFECT_COUNT] = {"none", "pixel grid with glow", "pixel grid",
                                                  "CRT scanlines", "glow"};
static const char *const TINTS[TINT_COUNT] = {"white", "blue", "yellow and blue", "yellow"};
static const char *const SWITCH[] = {"off", "on"};
static const char *const VOLUMES[PACE_FULL_VOLUME + 1] = {"0", "1", "2", "3", "4", "5",
                                                          "6", "7", "8", "9", "10"};
static const char *const CAPTURES[] = {"plain", "as seen"};
static const char *const CONTINUING[] = {"ask", "always", "never"};

static const struct {
    const char *key;
    const char *const *values;
    int32_t count;
} KINDS[] = {
    [PREFER_EFFECT] = {"effect", EFFECTS, COUNT_OF(EFFECTS)},
    [PREFER_TINT] = {"colour", TINTS, COUNT_OF(TINTS)},
    [PREFER_FULLSCREEN] = {"fullscreen", SWITCH, COUNT_OF(SWITCH)},
    [PREFER_MUTE] = {"mute", SWITCH, COUNT_OF(SWITCH)},
    [PREFER_VOLUME] = {"volume", VOLUMES, COUNT_OF(VOLUMES)},
    [PREFER_CAPTURES] = {"captures", CAPTURES, COUNT_OF(CAPTURES)},
    [PREFER_CONTINUING] = {"continue", CONTINUING, COUNT_OF(CONTINUING)},
};

static void report_bad_value(const Settings *settings, const char *key, const char *instead,
                             Notice *notice)
{
    Error error;
    settings_refuse(settings, key, instead, &error);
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

/* -1 unless it is a whole number of quarters. */
static int32_t turns_in(const Settings *settings, const char *key)
{
    const int32_t degrees = settings_number(settings, key, 0, 3 * QUARTER_DEGREES, -1);
    return degrees % QUARTER_DEGREES ? -1 : degrees / QUARTER_DEGREES;
}

static void check_rotations(const Settings *settings, Notice *notice)
{
    for (size_t i = 0; i < settings->count; i++) {
        const char *key = settings->items[i].key;
        if (key && strncasecmp(key, ROTATION, strlen(ROTATION)) == 0 && turns_in(settings, key) < 0)
            report_bad_value(settings, key, "the game's own", notice);
    }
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
    preferences->captures_as_seen =
        choice(settings, "captures", CAPTURES, COUNT_OF(CAPTURES), notice);
    preferences->continuing =
        (Continuing)choice(settings, "continue", CONTINUING, COUNT_OF(CONTINUING), notice);
    check_rotations(settings, notice);
}

void preferences_remember(Preferences *preferences, const char *key, const char *value,
                          Notice *notice)
{
    Error error;
    if (!settings_set(&preferences->settings, key, value, &error))
        notice_report(notice, &error);
}

static int32_t index_of(const Preferences *preferences, Preference which)
{
    const int32_t indices[] = {[PREFER_EFFECT] = (int32_t)preferences->look.effect,
                               [PREFER_TINT] = (int32_t)preferences->look.tint,
                               [PREFER_FULLSCREEN] = preferences->fullscreen,
                               [PREFER_MUTE] = preferences->muted,
                               [PREFER_VOLUME] = preferences->volume,
                               [PREFER_CAPTURES] = preferences->captures_as_seen,
                               [PREFER_CONTINUING] = (int32_t)preferences->continuing};
    return indices[which];
}

static void set_index(Preferences *preferences, Preference which, int32_t index)
{
    switch (which) {
    case PREFER_EFFECT:
        preferences->look.effect = (Effect)index;
        break;
    case PREFER_TINT:
        preferences->look.tint = (Tint)index;
        break;
    case PREFER_FULLSCREEN:
        preferences->fullscreen = index;
        break;
    case PREFER_MUTE:
        preferences->muted = index;
        break;
    case PREFER_VOLUME:
        preferences->volume = index;
        break;
    case PREFER_CAPTURES:
        preferences->captures_as_seen = index;
        break;
    case PREFER_CONTINUING:
        preferences->continuing = (Continuing)index;
        break;
    }
}

const char *preferences_value(const Preferences *preferences, Preference which)
{
    return KINDS[which].values[index_of(preferences, which)];
}

void preferences_step(Preferences *preferences, Preference which, int32_t step, Notice *notice)
{
    const int32_t count = KINDS[which].count, next = index_of(preferences, which) + step;
    set_index(preferences, which,
              which == PREFER_VOLUME ? clamped(next, 0, count - 1) : (next + count) % count);
    preferences_remember(preferences, KINDS[which].key, preferences_value(preferences, which),
                         notice);
}

bool preferences_change(Preferences *preferences, Action action, Notice *notice)
{
    static const struct {
        Action action;
        Preference which;
        const char *label;
    } KEYS[] = {{ACTION_EFFECT, PREFER_EFFECT, "Effect"},
                {ACTION_TINT, PREFER_TINT, "Panel"},
                {ACTION_MUTE, PREFER_MUTE, "Mute"},
                {ACTION_FULLSCREEN, PREFER_FULLSCREEN, "Fullscreen"},
                {ACTION_LOUDER, PREFER_VOLUME, "Volume"},
                {ACTION_QUIETER, PREFER_VOLUME, "Volume"}};
    size_t i = 0;
    while (i < COUNT_OF(KEYS) && KEYS[i].action != action)
        i++;
    if (i == COUNT_OF(KEYS))
        return false;
    Notice trouble = {0};
    preferences_step(preferences, KEYS[i].which, action == ACTION_QUIETER ? -1 : 1, &trouble);
    const char *value = preferences_value(preferences, KEYS[i].which);
    if (trouble.bad)
        notice_report(notice, &trouble.message);
    else if (KEYS[i].which == PREFER_VOLUME)
        notice_say(notice, "Volume: %s of %d%s", value, PACE_FULL_VOLUME,
                   preferences->muted ? ", muted" : "");
    else
        notice_say(notice, "%s: %s", KEYS[i].label, value);
    return true;
}

static uint8_t read_turns(const Settings *settings, const char *name, uint8_t fallback)
{
    char *key = memory_format(ROTATION "%s", name);
    const int32_t turns = turns_in(settings, key);
    free(key);
    return turns < 0 ? fallback : (uint8_t)turns;
}

/* A choice made under the name of the image holds until the game has one of its own. */
uint8_t preferences_turns_of(const Settings *settings, const Owner *owner, Console *console)
{
    const Board *board = console ? console_board(console) : NULL;
    const uint8_t upright =
        board && board->turns ? board->turns : published_turns(owner->image_name);
    return read_turns(settings, owner->name, read_turns(settings, owner->image_name, upright));
}

void preferences_enter_game(Preferences *preferences, const Owner *owner, Console *console)
{
    preferences->look.turns = preferences_turns_of(&preferences->settings, owner, console);
}

void preferences_turn_by(Preferences *preferences, const Owner *owner, int32_t quarters,
                         Notice *notice)
{
    char *key = memory_format(ROTATION "%s", owner->name), degrees[16];
    preferences->look.turns = (uint8_t)((preferences->look.turns + quarters) & 3);
    snprintf(degrees, sizeof degrees, "%d", preferences->look.turns * QUARTER_DEGREES);
    preferences_remember(preferences, key, degrees, notice);
    free(key);
}

void preferences_turn(Preferences *preferences, const Owner *owner, Notice *notice)
{
    notice_say(notice, "Rotation: %d", (preferences->look.turns + 1) % 4 * QUARTER_DEGREES);
    preferences_turn_by(preferences, owner, 1, notice);
}
