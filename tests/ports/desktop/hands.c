#include "tests/ports/desktop/hands.h"

#include <string.h>

Device device;

static void draw(void)
{
    app_draw(app);
    app->canvas.damage_count = 0;
}

static const Spot *find_spot(Action action, int32_t item)
{
    draw();
    for (size_t i = app->canvas.spot_count; i-- > 0;) {
        if (app->canvas.spots[i].action == action && app->canvas.spots[i].item == item)
            return &app->canvas.spots[i];
    }
    return NULL;
}

void hands_click(Box box, bool twice)
{
    const int32_t unit = app->canvas.unit;
    Event event = {.kind = EVENT_POINTER_MOVE,
                   .x = (box.x + smaller(box.w / 2, 8)) * unit,
                   .y = (box.y + box.h / 2) * unit,
                   .twice = twice};
    desktop_event(desktop, &event);
    event.kind = EVENT_POINTER_PRESS;
    event.on = true;
    desktop_event(desktop, &event);
    event.on = false;
    desktop_event(desktop, &event);
}

static void click(Action action, int32_t item)
{
    const Spot *spot = find_spot(action, item);
    assert_non_null(spot);
    hands_click(spot->box, false);
}

void hands_do(Action action)
{
    if (device == MOUSE) {
        click(action, SPOT_NO_ITEM);
        return;
    }
    const bool escapes = action == ACTION_CANCEL && device == KEYBOARD;
    const KeyScope scope = action >= ACTION_FIND ? KEYS_IN_MENU : KEYS_IN_DIALOG;
    const Key key =
        escapes ? KEY_ESCAPE : key_for(app_keys(app), action, scope, device == GAMEPAD, 0);
    assert_int_not_equal(key, KEY_NONE);
    rig_tap(key);
}

const Choice *hands_row(const char *label)
{
    draw();
    for (size_t i = 0; i < app->choices.count; i++) {
        if (strcmp(app->choices.items[i].label, label) == 0)
            return &app->choices.items[i];
    }
    return NULL;
}

static void act_on_row(const char *label, Action action)
{
    assert_non_null(hands_row(label));
    const size_t row = (size_t)(hands_row(label) - app->choices.items);
    const bool tiles = app->dialog == DIALOG_PAUSED && pause_page(app)->tile;
    for (size_t left = app->choices.count;
         device == MOUSE ? !find_spot(action, (int32_t)row) : app->choices.cursor != row; left--) {
        assert_true(left > 0);
        if (device == MOUSE)
            desktop_event(desktop,
                          &(Event){.kind = EVENT_WHEEL, .steps = row < app->choices.top ? -1 : 1});
        else
            hands_do(tiles ? ACTION_RIGHT : ACTION_DOWN);
    }
    if (device == MOUSE)
        click(action, (int32_t)row);
    else
        hands_do(action);
}

void hands_choose(const char *label)
{
    act_on_row(label, ACTION_FIRE);
    rig_finish_adding();
}

void hands_adjust(const char *label, Action direction)
{
    act_on_row(label, direction);
}

void hands_open(const char *label)
{
    hands_do(ACTION_PAUSE);
    hands_choose(label);
}

void hands_come_back(void)
{
    assert_true(desktop_close(desktop));
    rig_open();
}
