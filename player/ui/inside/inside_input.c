/* What the keys and the mouse do to the panel. */
#include "player/ui/inside/inside.h"
#include "player/ui/inside/views.h"

enum { REPEAT_DELAY_TICKS = 22, WHEEL_ROWS = 3 };

static void toggle_row(Inside *inside, int32_t row, bool chooses)
{
    if (inside->view != VIEW_VARIABLES || row >= inside->row_count)
        return;
    const int32_t index = inside->rows[row];
    char path[VARIABLE_TEXT_BYTES];
    variables_path(&inside->variables, index, path);
    inside->cursor = row;
    chooses |= !variables_has_parts(&inside->variables, index);
    inside_toggle_path(inside, chooses ? &inside->chosen : &inside->opened, path);
}

/* Each view keeps its own top within bounds when it is next drawn. */
static void scroll(Inside *inside, int32_t rows)
{
    int32_t *top = &inside->top[inside->view];
    *top = larger(0, *top + (inside->view == VIEW_PRINTED ? -rows : rows));
}

static void move(Inside *inside, int32_t rows)
{
    int32_t *top = &inside->top[VIEW_VARIABLES];
    if (inside->view != VIEW_VARIABLES) {
        scroll(inside, rows);
        return;
    }
    inside->cursor = clamped(inside->cursor + rows, 0, inside->row_count - 1);
    *top = clamped(*top, inside->cursor - inside->page_rows + 1, inside->cursor);
}

static void emulate(Session *session)
{
    Error error;
    if (console_has_chip(session->run.console))
        return;
    if (!target_image(&session->target, &error)) {
        notice_report(session->notice, &error);
        return;
    }
    session->emulated = true;
    session_restart(session);
}

void inside_command(Inside *inside, Session *session, Command command)
{
    switch (command) {
    case COMMAND_HOLD:
        inside->held = !inside->held;
        break;
    case COMMAND_STEP:
        if (!inside->open)
            inside_toggle(inside);
        inside->steps_owed += inside->held;
        inside->held = true;
        break;
    case COMMAND_NEXT_VIEW:
        inside->view = (inside->view + 1) % VIEW_COUNT;
        break;
    case COMMAND_DOWN:
    case COMMAND_UP:
        move(inside, command == COMMAND_DOWN ? 1 : -1);
        break;
    case COMMAND_OPEN:
    case COMMAND_CHOOSE:
        toggle_row(inside, inside->cursor, command == COMMAND_CHOOSE);
        break;
    case COMMAND_EMULATE:
        if (inside->view == VIEW_VARIABLES || inside->view == VIEW_RAM)
            emulate(session);
        break;
    case COMMAND_CLOSE:
        inside_toggle(inside);
        break;
    default:
        break;
    }
}

static void drop_chosen(Inside *inside, int32_t place)
{
    const char *path = buffer_next_string(&inside->chosen, NULL);
    for (; path && place > 0; place--)
        path = buffer_next_string(&inside->chosen, path);
    if (path)
        inside_toggle_path(inside, &inside->chosen, path);
}

static void click(Inside *inside, Session *session, Button button)
{
    if (button.command == COMMAND_VIEW)
        inside->view = (View)button.item;
    else if (button.command == COMMAND_OPEN_ROW || button.command == COMMAND_CHOOSE_ROW)
        toggle_row(inside, button.item, button.command == COMMAND_CHOOSE_ROW);
    else if (button.command == COMMAND_DROP_CHOSEN)
        drop_chosen(inside, button.item);
    else
        inside_command(inside, session, button.command);
}

bool inside_point(Inside *inside, Session *session, const Event *event)
{
    if (!inside->open || !inside->layout.unit)
        return false;
    if (event->kind == EVENT_WHEEL) {
        scroll(inside, WHEEL_ROWS * event->steps);
        return true;
    }
    inside->pointer_x = event->x / inside->layout.unit;
    inside->pointer_y = event->y / inside->layout.unit;
    if (event->kind != EVENT_POINTER_PRESS || !event->on || event->back)
        return false;
    for (size_t i = inside->button_count; i-- > 0;) {
        if (view_pointed(inside, inside->buttons[i].box)) {
            click(inside, session, inside->buttons[i]);
            return true;
        }
    }
    return !view_pointed(inside, inside->layout.picture);
}

static Command command_of(const Inside *inside, const Keymap *keys, Key key)
{
    const Action action = key_action(keys, key, KEYS_IN_PLAY);
    if (action == ACTION_STEP)
        return COMMAND_STEP;
    /* A gamepad's button is its only way to the pause menu. */
    if (key_on_pad(key))
        return COMMAND_NONE;
    for (Command command = COMMAND_HOLD; inside->open && command <= COMMAND_CLOSE; command++) {
        const CommandKey own = COMMAND_KEYS[command];
        if (action == own.action && (action != ACTION_NONE || key == own.key))
            return command;
    }
    return COMMAND_NONE;
}

const CommandKey COMMAND_KEYS[COMMAND_CLOSE + 1] = {
    [COMMAND_HOLD] = {ACTION_PAUSE, KEY_NONE},   [COMMAND_STEP] = {ACTION_STEP, KEY_NONE},
    [COMMAND_NEXT_VIEW] = {ACTION_NONE, 'v'},    [COMMAND_DOWN] = {ACTION_NONE, 'j'},
    [COMMAND_UP] = {ACTION_NONE, 'k'},           [COMMAND_OPEN] = {ACTION_NONE, 'o'},
    [COMMAND_CHOOSE] = {ACTION_NONE, 'u'},       [COMMAND_EMULATE] = {ACTION_NONE, 'e'},
    [COMMAND_CLOSE] = {ACTION_INSIDE, KEY_NONE},
};

bool inside_press(Inside *inside, Session *session, Key key, const Keymap *keys)
{
    const Command command = command_of(inside, keys, key);
    inside_command(inside, session, command);
    if (command == COMMAND_STEP || command == COMMAND_DOWN || command == COMMAND_UP) {
        inside->repeating = key;
        inside->repeated = command;
        inside->repeat_wait = REPEAT_DELAY_TICKS;
    }
    return command != COMMAND_NONE;
}
