#include "player/ui/inside/inside.h"

#include <string.h>

#include "player/ui/play.h"

enum { REPEAT_PERIOD_TICKS = 4, GLIMPSE_TICKS = 240 };

void inside_free(Inside *inside)
{
    variables_free(&inside->variables);
    buffer_free(&inside->chosen);
    buffer_free(&inside->opened);
}

void inside_forget(Inside *inside)
{
    inside->known = false;
    inside->lines_seen = 0;
    inside->top[VIEW_PRINTED] = 0;
}

void inside_leave(Inside *inside)
{
    inside_free(inside);
    inside_forget(inside);
    memset(inside->top, 0, sizeof inside->top);
    inside->open = inside->held = inside->been_open = false;
    inside->cursor = 0;
    inside->glimpse_ticks = 0;
}

void inside_toggle(Inside *inside)
{
    inside->open = !inside->open;
    inside->been_open = true;
    inside->held = inside->known = false;
    inside->steps_owed = inside->glimpse_ticks = 0;
    inside->repeating = KEY_NONE;
}

static void flag_paths(const Variables *variables, const Buffer *paths, bool *flags)
{
    memset(flags, 0, VARIABLES_MAX * sizeof *flags);
    for (const char *path = NULL; (path = buffer_next_string(paths, path));) {
        const int32_t index = variables_find(variables, path);
        if (index != VARIABLE_NONE)
            flags[index] = true;
    }
}

static void list_rows(Inside *inside)
{
    const Variables *variables = &inside->variables;
    flag_paths(variables, &inside->opened, inside->is_open);
    flag_paths(variables, &inside->chosen, inside->is_chosen);
    inside->row_count = 0;
    for (int32_t index = 0; index < variables->count;) {
        inside->rows[inside->row_count++] = index;
        inside->is_open[index] &= variables_has_parts(variables, index);
        index = inside->is_open[index] ? index + 1 : variables->list[index].end;
    }
    inside->cursor = clamped(inside->cursor, 0, inside->row_count - 1);
}

void inside_toggle_path(Inside *inside, Buffer *paths, const char *path)
{
    Buffer kept = {0};
    for (const char *old = NULL; (old = buffer_next_string(paths, old));) {
        if (strcmp(old, path) != 0)
            buffer_add_string(&kept, old);
    }
    if (kept.size == paths->size)
        buffer_add_string(&kept, path);
    buffer_free(paths);
    *paths = kept;
    list_rows(inside);
}

void inside_choose(Inside *inside, const char *paths)
{
    inside->open = inside->been_open = true;
    while (*(paths += strspn(paths, ", "))) {
        const size_t length = strcspn(paths, ", ");
        buffer_add(&inside->chosen, paths, length);
        buffer_add(&inside->chosen, "", 1);
        paths += length;
    }
}

/* Our games keep everything in one struct, which is what an author came to see. */
static void open_state(Inside *inside)
{
    static const char STATE[] = "state";
    if (!inside->opened.size && variables_find(&inside->variables, STATE) != VARIABLE_NONE)
        buffer_add(&inside->opened, STATE, sizeof STATE);
}

void inside_refresh(Inside *inside, const Session *session)
{
    if (!inside->known) {
        variables_free(&inside->variables);
        if (inside->read_variables && console_has_chip(session->run.console))
            inside->read_variables(session, &inside->variables);
        memset(&inside->readout, 0, sizeof inside->readout);
        open_state(inside);
        list_rows(inside);
        inside->known = true;
    }
    readout_refresh(&inside->readout, &session->run, &inside->variables);
}

static void follow_printing(Inside *inside, const Session *session)
{
    const uint32_t lines = console_printer(session->run.console)->lines_shown;
    /* A reader who has gone back stays on the same lines. */
    if (inside->top[VIEW_PRINTED])
        inside->top[VIEW_PRINTED] += (int32_t)(lines - inside->lines_seen);
    if (lines != inside->lines_seen && !inside->been_open)
        inside->glimpse_ticks = GLIMPSE_TICKS;
    inside->lines_seen = lines;
}

static void repeat_key(Inside *inside, Session *session, const Controls *controls)
{
    if (!controls->down[inside->repeating])
        inside->repeating = KEY_NONE;
    if (inside->repeating && --inside->repeat_wait == 0) {
        inside->repeat_wait = REPEAT_PERIOD_TICKS;
        inside_command(inside, session, inside->repeated);
    }
}

bool inside_play_tick(Inside *inside, Session *session, Controls *controls, uint8_t turns,
                      Probe *probe)
{
    inside->glimpse_ticks -= inside->glimpse_ticks > 0;
    repeat_key(inside, session, controls);
    if (inside->held && !inside->steps_owed && !controls_held(controls, ACTION_REWIND))
        return false;
    inside->steps_owed -= inside->steps_owed > 0;
    if (inside->open) {
        inside_refresh(inside, session);
        readout_attach(&inside->readout, &session->run);
    }
    const bool ticked = play_tick(session, controls, turns, probe);
    if (inside->open)
        readout_detach(&inside->readout, &session->run);
    follow_printing(inside, session);
    return ticked;
}
