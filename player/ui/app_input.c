/* What each event does. */
#include "player/ui/app.h"

#include "player/ui/app_game.h"
#include "player/ui/app_menu.h"
#include "player/ui/dialogs.h"
#include "player/ui/key_list.h"
#include "player/ui/library_dialogs.h"
#include "player/ui/pause/pause.h"

static Request act(App *app, Action action)
{
    if (preferences_change(&app->preferences, action, &app->notice))
        app->scene_stale = true;
    else if (action == ACTION_HELP && app->dialog < DIALOG_KEYS)
        key_list_show(app);
    else if (app->dialog != DIALOG_NONE)
        return dialogs_act(app, action);
    else
        return app->session ? app_game_action(app, action) : app_menu_action(app, action);
    return REQUEST_NONE;
}

static KeyScope scope_of(const App *app)
{
    return app->dialog != DIALOG_NONE ? KEYS_IN_DIALOG : app->session ? KEYS_IN_PLAY : KEYS_IN_MENU;
}

static void use_device(App *app, bool on_pad, bool pointing)
{
    app->scene_stale |= app_keys(app)->on_pad != on_pad || app->canvas.pointing != pointing;
    app->controls.keymap.on_pad = on_pad;
    app->canvas.pointing = pointing;
}

static Request press(App *app, Key key)
{
    const KeyScope scope = scope_of(app);
    use_device(app, key_on_pad(key), false);
    app->hold_ticks = 0;
    if (pause_take_key(app, key))
        return REQUEST_NONE;
    if (scope == KEYS_IN_PLAY && inside_press(&app->inside, app->session, key, app_keys(app))) {
        app->probing = false;
        app->scene_stale = true;
        return REQUEST_NONE;
    }
    const bool typed = app->dialog == DIALOG_BROWSER
                           ? browser_type(app, key)
                           : scope == KEYS_IN_MENU && menu_type(&app->menu, key);
    if (!typed)
        return act(app, key_action(app_keys(app), key, scope));
    app->scene_stale = true;
    return REQUEST_NONE;
}

void app_repeat_in_dialog(App *app)
{
    if (app->dialog == DIALOG_NONE || !app->choices.count || app->pause.await_ticks ||
        (app->dialog == DIALOG_PAUSED && pause_page(app)->tile))
        return;
    const Action action = key_action(app_keys(app), controls_repeat(&app->controls), scope_of(app));
    if (action != ACTION_UP && action != ACTION_DOWN)
        return;
    choices_scroll(&app->choices, action == ACTION_UP ? -1 : 1);
    app->scene_stale = true;
}

/* A copy, since drawing again replaces the spots. Its box is empty if there is none. */
static Spot follow_pointer(App *app, const Event *event)
{
    Canvas *canvas = &app->canvas;
    if (app->scene_stale)
        app_draw(app);
    const Spot *before = canvas_pointed_spot(canvas);
    use_device(app, false, true);
    app->pointed_at = app->ticks;
    if (event->kind != EVENT_WHEEL) {
        canvas->pointer_x = event->x / canvas->unit;
        canvas->pointer_y = event->y / canvas->unit;
    }
    const Spot *spot = canvas_pointed_spot(canvas);
    app->scene_stale |= spot != before;
    return spot ? *spot : (Spot){.action = ACTION_NONE, .item = SPOT_NO_ITEM};
}

static Request point(App *app, const Event *event)
{
    const Spot spot = follow_pointer(app, event);
    if (scope_of(app) == KEYS_IN_PLAY && inside_point(&app->inside, app->session, event)) {
        app->scene_stale = true;
        return REQUEST_NONE;
    }
    const bool pressed = event->kind == EVENT_POINTER_PRESS && event->on;
    /* The second half of a double click was not aimed at what the first half brought up. */
    if (pressed && event->twice && app->scene_is_new)
        return REQUEST_NONE;
    app->scene_is_new &= !pressed;
    const bool clicked = pressed && !event->back && !box_empty(spot.box);
    if (scope_of(app) == KEYS_IN_MENU && !(clicked && spot.item == SPOT_NO_ITEM))
        return app_menu_pointer(app, event, box_empty(spot.box) ? NULL : &spot);
    /* A double click on a folder must not also open what then lies under the pointer. */
    if (clicked && event->twice && app->dialog == DIALOG_BROWSER)
        return REQUEST_NONE;
    const size_t before = app->choices.cursor;
    const bool hovers = event->kind == EVENT_POINTER_MOVE && spot.action != ACTION_NONE;
    if (app->pause.await_ticks && !pressed)
        return REQUEST_NONE;
    if (event->kind == EVENT_WHEEL)
        choices_scroll(&app->choices, event->steps);
    else if (spot.item != SPOT_NO_ITEM && (clicked || hovers))
        app->choices.cursor = (size_t)spot.item;
    app->scene_stale |= app->choices.cursor != before;
    if (pressed && event->back && app->dialog != DIALOG_FLASHING)
        return act(app, ACTION_CANCEL);
    return clicked ? act(app, spot.action) : REQUEST_NONE;
}

static void take_focus(App *app, bool focused)
{
    if (focused)
        library_look_again(&app->menu.library, false);
    if (focused && app->dialog == DIALOG_UNFOCUSED)
        app_show_dialog(app, DIALOG_NONE);
    else if (!focused && app->session && app->dialog == DIALOG_NONE &&
             !app->options.runs_unfocused && !app->inside.open)
        app_show_dialog(app, DIALOG_UNFOCUSED);
}

static void take_plug(App *app, bool plugged)
{
    notice_say(&app->notice, "Gamepad %s", plugged ? "connected" : "disconnected");
    if (!plugged && app_keys(app)->on_pad && app->session && app->dialog == DIALOG_NONE)
        pause_open(app, &PAGE_PAUSED);
    app->controls.keymap.on_pad &= plugged;
    app->scene_stale = true;
}

Request app_event(App *app, const Event *event)
{
    switch (event->kind) {
    case EVENT_KEY:
        if (controls_key(&app->controls, event->key, event->on))
            return press(app, event->key);
        break;
    case EVENT_POINTER_MOVE:
    case EVENT_POINTER_PRESS:
    case EVENT_WHEEL:
        return point(app, event);
    case EVENT_DROP:
        if (!app_holds_selection(app))
            additions_ask(&app->additions, event->path);
        break;
    case EVENT_FOCUS:
        take_focus(app, event->on);
        break;
    case EVENT_PAD_PLUGGED:
        take_plug(app, event->on);
        break;
    case EVENT_EXPOSED:
        app->scene_stale = true;
        break;
    case EVENT_QUIT:
        app->done = true;
        break;
    }
    return REQUEST_NONE;
}
