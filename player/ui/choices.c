#include "player/ui/choices.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"

enum {
    MARGIN = 5,
    VALUE_WIDTH = 92,
    LABEL_AND_ARROWS_WIDTH = 100,
    ARROW_WIDTH = 11,
    SCROLL_BAR_WIDTH = 6,
    SELECTED_ASIDE = 0x5a3d00
};

void choices_clear(Choices *choices)
{
    choices->count = 0;
}

Choice *choices_add(Choices *choices, int32_t id, const char *label)
{
    if (choices->count == choices->room) {
        choices->room = 2 * choices->room + 16;
        choices->items = memory_resize(choices->items, choices->room * sizeof(Choice));
    }
    Choice *choice = &choices->items[choices->count++];
    *choice = (Choice){.id = id};
    snprintf(choice->label, sizeof choice->label, "%s", label);
    return choice;
}

Choice *choices_add_value(Choices *choices, int32_t id, const char *label, const char *value)
{
    Choice *choice = choices_add(choices, id, label);
    snprintf(choice->value, sizeof choice->value, "%s", value);
    choice->adjustable = true;
    return choice;
}

/* The list may have shrunk under the cursor. */
static size_t cursor_of(const Choices *choices)
{
    return choices->cursor < choices->count ? choices->cursor : choices->count - 1;
}

const Choice *choices_selected(const Choices *choices)
{
    return choices->count ? &choices->items[cursor_of(choices)] : NULL;
}

void choices_free(Choices *choices)
{
    free(choices->items);
    *choices = (Choices){0};
}

Chosen choices_act(Choices *choices, Action action)
{
    const Choice *choice = choices_selected(choices);
    const size_t count = choices->count;
    if (!choice)
        return (Chosen){CHOICE_NONE, 0};
    if (action == ACTION_UP || action == ACTION_DOWN)
        choices->cursor = (cursor_of(choices) + (action == ACTION_UP ? count - 1 : 1)) % count;
    const bool adjusts = choice->adjustable && (action == ACTION_LEFT || action == ACTION_RIGHT);
    if (choice->disabled || !(adjusts || action == ACTION_FIRE))
        return (Chosen){CHOICE_NONE, 0};
    return (Chosen){choice->id, action == ACTION_LEFT ? -1 : 1};
}

void choices_scroll(Choices *choices, int32_t rows)
{
    if (choices->count)
        choices->cursor =
            (size_t)clamped((int32_t)cursor_of(choices) + rows, 0, (int32_t)choices->count - 1);
}

static void draw_arrow(Canvas *canvas, Box box, Action action, int32_t item, Colour colour)
{
    canvas_spot(canvas, box, action, item);
    lettering_centred(canvas, pen_plain(colour), box,
                      action == ACTION_LEFT ? ICON_LEFT : ICON_RIGHT);
}

static void draw_row(const Choice *choice, int32_t item, bool selected, Canvas *canvas, Box row)
{
    const int32_t y = row.y + (row.h - FONT_CAPITAL) / 2;
    const bool lit = selected && !choice->disabled;
    const Colour dim = selected ? THEME_SOFT : THEME_FAINT;
    const Colour ink = lit ? THEME_NIGHT : choice->disabled ? dim : THEME_TEXT;
    const Colour aside = lit ? SELECTED_ASIDE : THEME_FAINT;
    const bool arrows = choice->adjustable && !choice->disabled;
    canvas_spot(canvas, (Box){row.x, row.y, row.w, row.h + 1}, ACTION_FIRE, item);
    if (selected)
        canvas_rounded(canvas, row, 3, lit ? THEME_AMBER : THEME_EDGE);
    const int32_t right = row.x + row.w - (arrows ? ARROW_WIDTH + 1 : MARGIN);
    const int32_t label = smaller(lettering_width(FACE_BOLD, choice->label), row.w / 2);
    const int32_t room = right - row.x - label - 2 * MARGIN - (arrows ? ARROW_WIDTH : 0);
    const int32_t width = smaller(lettering_width(FACE_PLAIN, choice->value), room);
    const int32_t usual = smaller(VALUE_WIDTH, row.w - LABEL_AND_ARROWS_WIDTH);
    const int32_t field = arrows ? smaller(larger(width, usual), room) : width;
    int32_t left = right - field;
    lettering_fitted(canvas, pen_plain(lit || choice->disabled ? ink : THEME_CYAN),
                     left + (field - width) / 2, y, width, choice->value);
    if (choice->leads_on)
        left = lettering_right(canvas, pen_plain(aside), left, y, ">");
    if (arrows) {
        left -= ARROW_WIDTH;
        /* A long value pushes the arrow aside, but a click where it was still goes back. */
        canvas_spot(canvas, (Box){left, row.y, right - usual - left, row.h}, ACTION_LEFT, item);
        draw_arrow(canvas, (Box){left, row.y, ARROW_WIDTH, row.h}, ACTION_LEFT, item, aside);
        draw_arrow(canvas, (Box){right, row.y, ARROW_WIDTH, row.h}, ACTION_RIGHT, item, aside);
    }
    lettering_fitted(canvas, (Pen){ink, lit ? FACE_BOLD : FACE_PLAIN}, row.x + MARGIN, y,
                     left - row.x - MARGIN - (width ? MARGIN : 0), choice->label);
}

/* A click above or below the thumb turns a page. */
static void draw_scroll_bar(const Choices *choices, int32_t rows, Canvas *canvas, Box bar)
{
    const int32_t count = (int32_t)choices->count, top = (int32_t)choices->top;
    const int32_t height = larger(6, bar.h * rows / count);
    const int32_t y = bar.y + (bar.h - height) * top / (count - rows);
    canvas_fill(canvas, (Box){bar.x + 3, bar.y, 2, bar.h}, THEME_NIGHT);
    canvas_fill(canvas, (Box){bar.x + 3, y, 2, height}, THEME_FAINT);
    if (top > 0)
        canvas_spot(canvas, (Box){bar.x, bar.y, bar.w, y - bar.y}, ACTION_NONE,
                    larger(0, top - rows));
    if (top + rows < count)
        canvas_spot(canvas, (Box){bar.x, y + height, bar.w, bar.y + bar.h - y - height},
                    ACTION_NONE, smaller(count, top + 2 * rows) - 1);
}

void choices_draw_spaced(Choices *choices, Canvas *canvas, Box box, int32_t pitch)
{
    const int32_t count = (int32_t)choices->count;
    const int32_t rows = smaller(count, larger(1, box.h / pitch));
    if (!count)
        return;
    const int32_t cursor = (int32_t)cursor_of(choices);
    const int32_t top =
        smaller(clamped((int32_t)choices->top, cursor - rows + 1, cursor), count - rows);
    choices->top = (size_t)top;
    if (rows < count) {
        box.w -= SCROLL_BAR_WIDTH;
        draw_scroll_bar(choices, rows, canvas,
                        (Box){box.x + box.w, box.y, SCROLL_BAR_WIDTH, rows * pitch});
    }
    for (int32_t item = top; item < top + rows; item++) {
        const Box row = {box.x, box.y + (item - top) * pitch, box.w,
                         larger(pitch - 1, LINE_HEIGHT)};
        draw_row(&choices->items[item], item, item == cursor, canvas, row);
    }
}

void choices_draw(Choices *choices, Canvas *canvas, Box box)
{
    choices_draw_spaced(choices, canvas, box, CHOICE_HEIGHT);
}
