/* The panel's layout: the picture above the graph and the shelf, the views beside them, and the
 * keys below. */
#include "base/memory.h"
#include "player/ui/inside/views.h"

enum { TIGHT_WIDTH = 426, TIGHT_HEIGHT = 240, ROOMY_WIDTH = 640, ROOMY_HEIGHT = 360 };
enum { GAP = 4, FOOTER_HEIGHT = 16, TABS_HEIGHT = 17, WIDE_SIDE = 296, NARROW_SIDE = 220 };
enum { GLIMPSE_LINES = 3, GLIMPSE_MARGINS = 36, PADDING = 4 };

Box inside_arrange(Inside *inside, const Canvas *canvas)
{
    const Box whole = canvas->whole;
    const int32_t unit =
        larger(clamped(smaller(whole.w / TIGHT_WIDTH, whole.h / TIGHT_HEIGHT), 1, 2),
               smaller(whole.w / ROOMY_WIDTH, whole.h / ROOMY_HEIGHT));
    const int32_t width = whole.w / unit, height = whole.h / unit - FOOTER_HEIGHT;
    const int32_t side = width >= 2 * WIDE_SIDE ? larger(WIDE_SIDE, width * 2 / 5)
                                                : smaller(NARROW_SIDE, width * 9 / 20);
    const int32_t room = width - side - 3 * GAP;
    const int32_t scale =
        larger(1, smaller(room * unit / FRAME_WIDTH, height * unit * 11 / 20 / FRAME_HEIGHT));
    Box left = {GAP, GAP, room, height - GAP};
    InsideLayout *layout = &inside->layout;
    layout->unit = unit;
    layout->side = (Box){left.x + left.w + GAP, GAP, side, left.h};
    layout->footer = (Box){0, height, width, FOOTER_HEIGHT};
    layout->picture = view_take(&left, (scale * FRAME_HEIGHT + unit - 1) / unit);
    view_take(&left, GAP);
    layout->graph = view_take(&left, clamped(left.h * 2 / 5, 34, 80));
    view_take(&left, GAP);
    layout->shelf = left;
    return box_scaled(layout->picture, unit);
}

static const char *key_of(Command command, const Keymap *keys)
{
    const CommandKey own = COMMAND_KEYS[command];
    if (own.action != ACTION_NONE)
        return key_label(key_for(keys, own.action, KEYS_IN_PLAY, false, 0));
    return key_action(keys, own.key, KEYS_IN_PLAY) == ACTION_NONE ? key_label(own.key) : NULL;
}

/* Leaves out what does not fit. */
static void draw_prompt(Inside *inside, Command command, const char *label, const Keymap *keys,
                        Canvas *canvas, Box *row)
{
    const char *key = key_of(command, keys);
    const int32_t cap = key ? widget_keycap_width(key) + 2 : 0;
    const int32_t width = cap + lettering_width(FACE_PLAIN, label), y = row->y + 5;
    if (width > row->w)
        return;
    const bool pointed =
        view_button(inside, (Box){row->x - 2, row->y, width + 4, row->h}, command, 0);
    if (key)
        widget_keycap(canvas, row->x, y, key);
    lettering_draw(canvas, pen_plain(pointed ? THEME_AMBER : THEME_SOFT), row->x + cap, y, label);
    row->x += width + PROMPT_GAP - 2;
    row->w -= width + PROMPT_GAP - 2;
}

static void draw_footer(Inside *inside, Canvas *canvas, const Keymap *keys)
{
    const Box footer = inside->layout.footer;
    Box row = {GAP + 2, footer.y, footer.w - 2 * GAP, footer.h};
    draw_prompt(inside, COMMAND_CLOSE, "Close", keys, canvas, &row);
    draw_prompt(inside, COMMAND_HOLD, inside->held ? "Run" : "Hold", keys, canvas, &row);
    draw_prompt(inside, COMMAND_STEP, "One tick", keys, canvas, &row);
    draw_prompt(inside, COMMAND_NEXT_VIEW, "View", keys, canvas, &row);
    draw_prompt(inside, COMMAND_DOWN, "Down", keys, canvas, &row);
    draw_prompt(inside, COMMAND_UP, "Up", keys, canvas, &row);
    if (inside->view == VIEW_VARIABLES && inside->row_count) {
        draw_prompt(inside, COMMAND_OPEN, "Open", keys, canvas, &row);
        draw_prompt(inside, COMMAND_CHOOSE, "Choose", keys, canvas, &row);
    }
}

static void draw_tabs(Inside *inside, Canvas *canvas, Box row)
{
    static const char *const NAMES[VIEW_COUNT] = {"Variables", "RAM", "EEPROM", "Printed"};
    int32_t spare = row.w;
    for (size_t view = 0; view < COUNT_OF(NAMES); view++)
        spare -= lettering_width(FACE_PLAIN, NAMES[view]);
    canvas_fill(canvas, (Box){row.x, row.y + row.h - 1, row.w, 1}, THEME_EDGE);
    for (View view = VIEW_VARIABLES; view < VIEW_COUNT; view++) {
        const Box tab = {row.x, row.y,
                         lettering_width(FACE_PLAIN, NAMES[view]) + spare / VIEW_COUNT, row.h};
        const bool pointed = view_button(inside, tab, COMMAND_VIEW, (int32_t)view);
        const Colour idle = pointed ? THEME_TEXT : THEME_SOFT;
        lettering_centred(canvas, pen_plain(view == inside->view ? THEME_AMBER : idle), tab,
                          NAMES[view]);
        if (view == inside->view)
            canvas_fill(canvas, (Box){tab.x + 1, tab.y + tab.h - 2, tab.w - 2, 2}, THEME_AMBER);
        row.x += tab.w;
    }
}

static void offer_chip(Inside *inside, Canvas *canvas, Box box, const Keymap *keys)
{
    static const char TEXT[] = "This game is running natively, so there is no chip to look into.";
    view_explain(canvas, view_take(&box, lettering_wrapped_height(FACE_PLAIN, box.w, TEXT) + 6),
                 TEXT);
    box.h = FOOTER_HEIGHT;
    draw_prompt(inside, COMMAND_EMULATE, "Restart as firmware", keys, canvas, &box);
}

static void draw_side(Inside *inside, const Printer *printer, Canvas *canvas, const Keymap *keys)
{
    Box box = inside->layout.side;
    widget_card(canvas, box, THEME_CARD, THEME_EDGE);
    draw_tabs(inside, canvas, view_take(&box, TABS_HEIGHT));
    box = box_inset(box, VIEW_MARGIN - 1);
    if (inside->view == VIEW_PRINTED)
        printed_view_draw(printer, &inside->top[VIEW_PRINTED], canvas, box);
    else if (inside->view != VIEW_EEPROM && !inside->readout.has_chip)
        offer_chip(inside, canvas, box, keys);
    else if (inside->view == VIEW_VARIABLES)
        variables_view_draw(inside, canvas, box);
    else
        memory_view_draw(inside, canvas, box);
}

/* Returns the room within. A low card has no title. */
static Box draw_card(Canvas *canvas, Box box, const char *title)
{
    widget_card(canvas, box, THEME_CARD, THEME_EDGE);
    box = (Box){box.x + VIEW_MARGIN, box.y + PADDING - 1, box.w - 2 * VIEW_MARGIN,
                box.h - 2 * PADDING + 2};
    if (box.h >= 5 * VIEW_ROW)
        lettering_draw(canvas, pen_bold(THEME_FAINT), box.x, view_take(&box, VIEW_ROW + 1).y + 2,
                       title);
    return box;
}

static void draw_shelf(Inside *inside, const Printer *printer, Canvas *canvas)
{
    Box box = inside->layout.shelf;
    const bool prints = printer->lines_kept && inside->view != VIEW_PRINTED;
    if (box.h < VIEW_ROW + PADDING)
        return;
    if (inside->chosen.size || !prints) {
        const Box card = {box.x, box.y, prints ? (box.w - GAP) / 2 : box.w, box.h};
        const Box within = draw_card(canvas, card, "Chosen");
        if (inside->chosen.size)
            variables_view_draw_chosen(inside, canvas, within);
        else
            view_explain(canvas, within,
                         "Give a variable a " ICON_STAR " to keep it in sight here.");
        box.x += card.w + GAP;
        box.w -= card.w + GAP;
    }
    if (prints)
        printed_view_draw(printer, NULL, canvas, draw_card(canvas, box, "Printed"));
}

static void draw_fault(const Error *fault, Canvas *canvas, Box box)
{
    widget_card(canvas, box, THEME_CARD, THEME_RED);
    lettering_wrapped(canvas, pen_plain(THEME_RED), box_inset(box, VIEW_MARGIN - 1), fault->text);
}

/* In the canvas's units. */
static Box glimpse_box(const Inside *inside, const Printer *printer, const Canvas *canvas)
{
    const int32_t lines = smaller(GLIMPSE_LINES, printer->lines_kept);
    const int32_t height = lines * VIEW_ROW + 2 * PADDING;
    if (!inside->glimpse_ticks || !lines)
        return (Box){0};
    int32_t width = 0;
    for (int32_t age = 0; age < lines; age++)
        width = larger(width, lettering_width(FACE_PLAIN, printer_kept_line(printer, age)));
    return (Box){2, canvas->area.h - height - 2,
                 smaller(width + GLIMPSE_MARGINS, canvas->area.w - 4), height};
}

static void draw_glimpse(const Printer *printer, Canvas *canvas, Box box, const Keymap *keys)
{
    const char *key = key_of(COMMAND_CLOSE, keys);
    const int32_t cap = key ? widget_keycap_width(key) : 0;
    widget_card(canvas, box, THEME_CARD, THEME_EDGE);
    box = box_inset(box, PADDING);
    if (key)
        widget_keycap(canvas, box.x + box.w - cap + 2, box.y + 2, key);
    printed_view_draw(printer, NULL, canvas, (Box){box.x + 2, box.y, box.w - cap - 4, box.h});
}

void inside_damage(Inside *inside, const Session *session, Canvas *canvas)
{
    const InsideLayout *layout = &inside->layout;
    canvas_damage(canvas, inside->glimpse_drawn);
    inside->glimpse_drawn = glimpse_box(inside, console_printer(session->run.console), canvas);
    canvas_damage(canvas, inside->glimpse_drawn);
    if (!inside->open)
        return;
    inside_refresh(inside, session);
    canvas_damage_pixels(canvas, box_scaled(layout->side, layout->unit));
    canvas_damage_pixels(canvas,
                         box_scaled(box_around(layout->graph, layout->shelf), layout->unit));
    canvas_damage_pixels(canvas, box_scaled(layout->footer, layout->unit));
}

void inside_draw(Inside *inside, const Session *session, Canvas *canvas, const Keymap *keys)
{
    const Printer *printer = console_printer(session->run.console);
    if (canvas_shows(canvas, inside->glimpse_drawn))
        draw_glimpse(printer, canvas, inside->glimpse_drawn, keys);
    if (!inside->open)
        return;
    const int32_t menu_unit = canvas->unit;
    canvas->unit = inside->layout.unit;
    inside->button_count = 0;
    draw_side(inside, printer, canvas, keys);
    widget_card(canvas, inside->layout.graph, THEME_CARD, THEME_EDGE);
    cycles_view_draw(inside, canvas, box_inset(inside->layout.graph, VIEW_MARGIN - 1));
    if (session->crashed)
        draw_fault(&session->fault, canvas, inside->layout.shelf);
    else
        draw_shelf(inside, printer, canvas);
    draw_footer(inside, canvas, keys);
    canvas->unit = menu_unit;
}
