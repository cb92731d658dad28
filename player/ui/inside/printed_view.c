/* The lines that the game has printed, the newest last. */
#include "player/ui/inside/views.h"

static void tabs_to_spaces(char *line, const char *printed)
{
    for (; *printed; printed++)
        *line++ = *printed == '\t' ? ' ' : *printed;
    *line = '\0';
}

static int32_t height_of(const Printer *printer, int32_t age, bool wraps, int32_t width)
{
    char line[sizeof printer->line];
    tabs_to_spaces(line, printer_kept_line(printer, age));
    return wraps ? lettering_wrapped_height(FACE_PLAIN, width, line) : VIEW_ROW;
}

/* How many lines fill the box, going from `age` by `step`; at least one. */
static int32_t lines_within(const Printer *printer, int32_t age, int32_t step, bool wraps, Box box)
{
    int32_t count = 0;
    for (; age >= 0 && age < printer->lines_kept; age += step, count++) {
        box.h -= height_of(printer, age, wraps, box.w);
        if (box.h < 0)
            break;
    }
    return larger(count, 1);
}

void printed_view_draw(const Printer *printer, int32_t *back, Canvas *canvas, Box box)
{
    const int32_t count = printer->lines_kept;
    const bool wraps = back != NULL;
    if (!count) {
        view_explain(canvas, box,
                     "Nothing yet. Lines from Serial.print and debug_text appear here.");
        return;
    }
    if (!canvas_shows(canvas, box))
        return;
    const Box whole = box;
    box.w -= wraps ? VIEW_BAR_WIDTH : 0;
    const int32_t oldest_page = lines_within(printer, count - 1, -1, wraps, box);
    const int32_t newest = wraps ? clamped(*back, 0, count - oldest_page) : 0;
    if (wraps) {
        int32_t top = count - oldest_page - newest;
        view_scroll(canvas, whole, &top, oldest_page, count);
        *back = newest;
    }
    for (int32_t age = newest + lines_within(printer, newest, 1, wraps, box) - 1; age >= newest;
         age--) {
        char line[sizeof printer->line];
        tabs_to_spaces(line, printer_kept_line(printer, age));
        const Box place = view_take(&box, smaller(box.h, height_of(printer, age, wraps, box.w)));
        lettering_wrapped(canvas, pen_plain(age ? THEME_SOFT : THEME_TEXT),
                          (Box){place.x, place.y + 2, place.w, place.h}, line);
    }
}
