/* The tree of variables, and the few that are chosen to stay in sight. */
#include <stdio.h>

#include "player/ui/inside/views.h"

enum { INDENT = 7, STAR_WIDTH = 11, GAP = 8, LEAST_COLUMN = 130, MOST_COLUMN = 190 };

/* A name at the left and a value at the right. Whichever is short leaves the other more room. */
static void draw_pair(Canvas *canvas, Box row, Pen name_pen, const char *name, Pen value_pen,
                      const char *value, int32_t name_share)
{
    const int32_t room = row.w - GAP, wanted = lettering_width(value_pen.face, value);
    const int32_t name_width = smaller(lettering_width(name_pen.face, name),
                                       larger(room - wanted, room * name_share / 100));
    const int32_t width = smaller(wanted, room - name_width);
    lettering_fitted(canvas, name_pen, row.x, row.y + 2, name_width, name);
    lettering_fitted(canvas, value_pen, row.x + row.w - width, row.y + 2, width, value);
}

static void draw_variable(const Inside *inside, int32_t index, const char *name, Canvas *canvas,
                          Box row)
{
    const bool has_parts = variables_has_parts(&inside->variables, index);
    const uint8_t heat = inside->is_open[index] ? 0 : inside->readout.variable_heat[index];
    char value[VARIABLE_TEXT_BYTES];
    variables_value(&inside->variables, index, inside->readout.data, value);
    draw_pair(canvas, row, pen_plain(THEME_TEXT), name,
              pen_plain(view_heated(has_parts ? THEME_FAINT : THEME_CYAN, heat)), value, 60);
}

static void draw_row(Inside *inside, int32_t place, Canvas *canvas, Box row)
{
    const int32_t index = inside->rows[place];
    const Variable *variable = &inside->variables.list[index];
    const bool pointed = view_button(inside, row, COMMAND_OPEN_ROW, place);
    const Box star = {row.x + row.w - STAR_WIDTH, row.y, STAR_WIDTH, row.h};
    const bool on_star = view_button(inside, star, COMMAND_CHOOSE_ROW, place);
    if (!canvas_shows(canvas, row))
        return;
    if (pointed || place == inside->cursor)
        canvas_rounded(canvas, row, 2, place == inside->cursor ? THEME_EDGE : THEME_PAGE);
    const int32_t x = row.x + 2 + smaller(variable->depth * INDENT, row.w / 3);
    if (variables_has_parts(&inside->variables, index)) {
        lettering_draw(canvas, pen_plain(THEME_FAINT), x, row.y + 2,
                       inside->is_open[index] ? ICON_DOWN : ICON_RIGHT);
    }
    const Box text = {x + 10, row.y, star.x - x - 12, row.h};
    const char *name = variables_name(&inside->variables, index);
    char size[16];
    snprintf(size, sizeof size, "%u byte%s", variable->size, variable->size == 1 ? "" : "s");
    if (inside->is_open[index])
        draw_pair(canvas, text, pen_bold(THEME_TEXT), name, pen_plain(THEME_FAINT), size, 60);
    else
        draw_variable(inside, index, name, canvas, text);
    if (inside->is_chosen[index] || pointed || place == inside->cursor) {
        const Colour idle = on_star ? THEME_TEXT : THEME_FAINT;
        lettering_draw(canvas, pen_plain(inside->is_chosen[index] ? THEME_GREEN : idle), star.x + 2,
                       row.y + 2, ICON_STAR);
    }
}

void variables_view_draw(Inside *inside, Canvas *canvas, Box box)
{
    if (!inside->row_count) {
        view_explain(canvas, box,
                     "No variable here has a name. They come from the .elf of the very build that "
                     "is running; "
                     "a .hex holds none.");
        return;
    }
    if (!inside->variables.has_types) {
        box.h -= VIEW_ROW + 2;
        lettering_fitted(canvas, pen_plain(THEME_FAINT), box.x, box.y + box.h + 4, box.w,
                         "For types, build with -gdwarf-2");
    }
    int32_t *top = &inside->top[VIEW_VARIABLES];
    inside->page_rows = larger(1, box.h / VIEW_ROW);
    view_scroll(canvas, box, top, inside->page_rows, inside->row_count);
    if (inside->row_count > inside->page_rows)
        box.w -= VIEW_BAR_WIDTH;
    for (int32_t place = *top; place < smaller(inside->row_count, *top + inside->page_rows);
         place++)
        draw_row(inside, place, canvas, view_take(&box, VIEW_ROW));
}

void variables_view_draw_chosen(Inside *inside, Canvas *canvas, Box box)
{
    int32_t count = 0;
    for (const char *path = NULL; (path = buffer_next_string(&inside->chosen, path));)
        count++;
    const int32_t rows = larger(1, box.h / VIEW_ROW);
    const int32_t columns = clamped((count + rows - 1) / rows, 1, box.w / LEAST_COLUMN);
    const int32_t width = smaller((box.w - (columns - 1) * 2 * GAP) / columns, MOST_COLUMN);
    int32_t place = 0;
    for (const char *path = NULL; (path = buffer_next_string(&inside->chosen, path)); place++) {
        const Box row = {box.x + place / rows * (width + 2 * GAP), box.y + place % rows * VIEW_ROW,
                         width, VIEW_ROW};
        if (place == rows * columns - 1 && count > place + 1) {
            char more[32];
            snprintf(more, sizeof more, "and %d more", count - place);
            lettering_draw(canvas, pen_plain(THEME_FAINT), row.x, row.y + 2, more);
            break;
        }
        const bool pointed = view_button(inside, row, COMMAND_DROP_CHOSEN, place);
        if (!canvas_shows(canvas, row))
            continue;
        if (pointed)
            canvas_rounded(canvas, (Box){row.x - 2, row.y, row.w + 4, row.h}, 2, THEME_EDGE);
        const int32_t index = variables_find(&inside->variables, path);
        if (index == VARIABLE_NONE)
            draw_pair(canvas, row, pen_plain(THEME_SOFT), path, pen_plain(THEME_RED), "not found",
                      50);
        else
            draw_variable(inside, index, path, canvas, row);
    }
}
