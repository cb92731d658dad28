/* Choosing the keys and the gamepad's buttons. */
#include <stdio.h>
#include <string.h>

#include "player/ui/pause/pause.h"
#include "player/ui/remap.h"

enum { ROW_DEVICE = ACTION_NONE + 1, ROW_PRESETS, AWAIT_TICKS = 6 * 60 };

static void enter(App *app)
{
    app->pause.pad_keys = app_keys(app)->on_pad;
}

static void add_preset(App *app, KeyPreset preset, const char *label, const char *hint)
{
    Choice *row = pause_add_row(app, ROW_PRESETS + (int32_t)preset, label, hint);
    if (remap_is_preset(app_keys(app), preset))
        snprintf(row->value, sizeof row->value, "in use");
}

static void name_keys(const App *app, Action action, Choice *row)
{
    Key key = KEY_NONE;
    snprintf(row->value, sizeof row->value, "-");
    for (size_t i = 0, length = 0;
         (key = key_for(app_keys(app), action, KEYS_IN_PLAY, app->pause.pad_keys, i)); i++) {
        snprintf(row->value + length, sizeof row->value - length, "%s%s", i ? "  " : "",
                 key_label(key));
        length = strlen(row->value);
    }
}

static void list(App *app)
{
    const Pause *pause = &app->pause;
    const bool pad = pause->pad_keys;
    choices_add_value(&app->choices, ROW_DEVICE, "Device", pad ? "gamepad" : "keyboard")->hint =
        pad ? "Whatever you choose, the D-pad, A and B work the menus, and Start pauses."
            : "Whatever you choose, the arrows, Enter and Esc work the menus.";
    if (pad) {
        add_preset(app, PRESET_PAD, "The usual buttons", "Puts every button back.");
    } else {
        add_preset(app, PRESET_USUAL, "The usual keys", "Puts every key back.");
        add_preset(app, PRESET_WASD, "WASD",
                   "The usual keys, but W, A, S and D move too, and K fires. M mutes, and C writes "
                   "to a chip.");
    }
    for (const Remappable *item = REMAPPABLE; item < REMAPPABLE + REMAPPABLE_COUNT; item++) {
        Choice *row = pause_add_row(app, (int32_t)item->action, item->title,
                                    pad ? "Choose this, then press its new button."
                                        : "Choose this, then press its new key.");
        if (pause->await_ticks && pause->awaited == item->action) {
            snprintf(row->value, sizeof row->value, pad ? "Press a button" : "Press a key");
            row->hint = "If it is another action's only one, the two change places.";
        } else {
            name_keys(app, item->action, row);
        }
    }
}

static void remember(App *app)
{
    remap_remember(app_keys(app), &app->preferences.settings, &app->notice);
}

static Request choose(App *app, Chosen chosen)
{
    if (chosen.id == ROW_DEVICE) {
        app->pause.pad_keys = !app->pause.pad_keys;
    } else if (chosen.id >= ROW_PRESETS) {
        remap_use_preset(&app->controls.keymap, (KeyPreset)(chosen.id - ROW_PRESETS));
        remember(app);
    } else {
        app->pause.awaited = (Action)chosen.id;
        app->pause.await_ticks = AWAIT_TICKS;
    }
    return REQUEST_NONE;
}

bool pause_take_key(App *app, Key key)
{
    Pause *pause = &app->pause;
    if (!pause->await_ticks)
        return false;
    pause->await_ticks = 0;
    app->controls.repeating = KEY_NONE;
    app->scene_stale = true;
    if (key_on_pad(key) == pause->pad_keys && !remap_is_fixed(key) && key_label(key)) {
        remap_bind(&app->controls.keymap, pause->awaited, key);
        remember(app);
    }
    return true;
}

const Page PAGE_KEYS = {"Keys", list, choose, .enter = enter};
