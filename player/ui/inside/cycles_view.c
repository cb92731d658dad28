/* A bar for each tick: its cycles awake, and how many of them drove the bus. */
#include <stdio.h>

#include "player/ui/inside/views.h"

enum { BAR_WIDTH = 2, AWAKE_COLOUR = 0x2c7a5c, BUS_COLOUR = 0x3fa6d1 };
/* The plot leaves room above a whole tick, for the ticks that overrun. */
#define PLOT_TIME (BOARD_TICK_CYCLES * 9 / 8)

static int32_t height_of(uint64_t time, Box plot)
{
    return time >= PLOT_TIME ? plot.h
                             : (int32_t)((time * (uint64_t)plot.h + PLOT_TIME - 1) / PLOT_TIME);
}

static uint32_t percent_of(uint32_t time)
{
    return (uint32_t)((time * UINT64_C(100) + BOARD_TICK_CYCLES / 2) / BOARD_TICK_CYCLES);
}

static void draw_bar(const TickCost *cost, Canvas *canvas, Box bar)
{
    const int32_t awake = height_of(cost->awake, bar), bus = height_of(cost->on_bus, bar);
    canvas_fill(canvas, (Box){bar.x, bar.y + bar.h - awake, bar.w, awake - bus},
                percent_of(cost->awake) > 100 ? THEME_RED : AWAKE_COLOUR);
    canvas_fill(canvas, (Box){bar.x, bar.y + bar.h - bus, bar.w, bus}, BUS_COLOUR);
}

/* Leaves out what does not fit. */
static void add_words(Canvas *canvas, Box *line, Colour colour, const char *text)
{
    const int32_t width = lettering_width(FACE_PLAIN, text);
    if (width > line->w)
        return;
    lettering_draw(canvas, pen_plain(colour), line->x, line->y, text);
    line->x += width + 8;
    line->w -= width + 8;
}

static void draw_figures(const Inside *inside, const TickCost *cost, uint32_t worst, Canvas *canvas,
                         Box line)
{
    char text[48];
    snprintf(text, sizeof text, "Tick %u", cost ? cost->number : inside->readout.tick);
    add_words(canvas, &line, inside->held ? THEME_AMBER : THEME_TEXT, text);
    if (!cost)
        return;
    snprintf(text, sizeof text, "%u cycles, %u%%", cost->cycles, percent_of(cost->awake));
    add_words(canvas, &line, THEME_GREEN, text);
    snprintf(text, sizeof text, "bus %u%%", percent_of(cost->on_bus));
    add_words(canvas, &line, THEME_CYAN, text);
    snprintf(text, sizeof text, "worst %u%%", percent_of(worst));
    if (lettering_width(FACE_PLAIN, text) <= line.w)
        lettering_right(canvas, pen_plain(THEME_SOFT), line.x + line.w, line.y, text);
}

void cycles_view_draw(const Inside *inside, Canvas *canvas, Box box)
{
    const Box line = view_take(&box, VIEW_ROW);
    const TickCost *shown = readout_cost(&inside->readout, 0);
    uint32_t worst = 0;
    canvas_fill(canvas, box, THEME_NIGHT);
    for (int32_t age = 0; age < smaller(box.w / BAR_WIDTH, READOUT_TICKS); age++) {
        const TickCost *cost = readout_cost(&inside->readout, age);
        const Box bar = {box.x + box.w - (age + 1) * BAR_WIDTH, box.y, BAR_WIDTH, box.h};
        if (!cost)
            continue;
        worst = cost->awake > worst ? cost->awake : worst;
        if (view_pointed(inside, bar)) {
            shown = cost;
            canvas_fill(canvas, bar, THEME_SOFT);
        }
        draw_bar(cost, canvas, bar);
    }
    const int32_t whole = box.y + box.h - height_of(BOARD_TICK_CYCLES, box) - 1;
    for (int32_t x = 0; x + 2 <= box.w; x += 4)
        canvas_fill(canvas, (Box){box.x + x, whole, 2, 1}, THEME_FAINT);
    if (!inside->readout.has_chip)
        lettering_centred(canvas, pen_plain(THEME_FAINT), box, "A native game has no cycles");
    draw_figures(inside, shown, worst, canvas, line);
}
