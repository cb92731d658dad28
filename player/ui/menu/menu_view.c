#include "player/ui/menu/menu_view.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/path.h"
#include "player/ui/draw/widgets.h"

enum { PAGER_HEIGHT = 13, ROOMY_HEIGHT = 236 };

MenuLayout menu_layout(const Canvas *canvas)
{
    const Box area = canvas->area;
    const bool roomy = area.h >= ROOMY_HEIGHT;
    const int32_t margin = roomy ? 8 : 4, header = roomy ? 28 : 19, footer = roomy ? 20 : 15;
    MenuLayout layout = {.header = {0, 0, area.w, header},
                         .footer = {0, area.h - footer, area.w, footer},
                         .row_height = roomy ? 12 : 11};
    const int32_t top = header + margin, height = layout.footer.y - top - margin / 2;
    const int32_t width = clamped(area.w * 29 / 100, 104, 200);
    layout.rows = larger(1, (height - PAGER_HEIGHT) / layout.row_height);
    layout.list = (Box){margin, top, width, layout.rows * layout.row_height};
    layout.pager = (Box){margin, top + height - PAGER_HEIGHT, width, PAGER_HEIGHT};
    const Box pane = {width + 2 * margin, top, area.w - width - 3 * margin, height};
    layout.handheld =
        handheld_fit((Box){pane.x, top, pane.w, height - (roomy ? 62 : 58)}, canvas->unit);
    const int32_t below = layout.handheld.board.h + margin + 1;
    layout.details = (Box){pane.x + 2, top + below, pane.w - 4, height - below};
    return layout;
}

static void draw_header(const Menu *menu, Box header, Canvas *canvas, int32_t margin)
{
    if (!canvas_shows(canvas, header))
        return;
    canvas_fill(canvas, header, THEME_NIGHT);
    canvas_fill(canvas, (Box){0, header.h - 1, header.w, 1}, THEME_EDGE);
    const Face face = header.h > 20 ? FACE_HEADING : FACE_BOLD;
    const int32_t y = (header.h - FONT_CAPITAL * (face == FACE_HEADING ? 2 : 1)) / 2;
    const int32_t x = lettering_draw(canvas, (Pen){THEME_AMBER, face}, margin + 2, y, "TINY");
    lettering_draw(canvas, (Pen){THEME_TEXT, face}, x + 1, y, "JOYPAD");

    const int32_t width = smaller(150, header.w / 3);
    const Box field = {header.w - margin - width, (header.h - 16) / 2, width, 15};
    const Colour accent = menu->searching ? THEME_AMBER : THEME_FAINT;
    widget_card(canvas, field, THEME_PAGE, menu->searching ? THEME_AMBER : THEME_EDGE);
    const int32_t left =
        lettering_draw(canvas, pen_plain(accent), field.x + 5, field.y + 4, ICON_LENS) + 3;
    char text[64];
    if (menu->searching)
        snprintf(text, sizeof text, "%s_", menu->query);
    else
        snprintf(text, sizeof text, "%zu game%s", menu->library.count,
                 menu->library.count == 1 ? "" : "s");
    lettering_fitted(canvas, pen_plain(menu->searching ? THEME_TEXT : THEME_FAINT), left,
                     field.y + 4, field.x + field.w - left - 4, text);
}

static const char *kind_of(const char *path)
{
    return path_has_extension(path, ".elf") ? "elf" : "hex";
}

static void draw_row(const Menu *menu, size_t position, Box row, Canvas *canvas)
{
    const Entry *entry = &menu->library.entries[menu->shown[position]];
    const bool selected = position == menu->cursor;
    const Pen aside = pen_plain(selected ? 0x6b4a00 : THEME_FAINT);
    const int32_t y = row.y + 2;
    char text[24];
    if (selected)
        canvas_rounded(canvas, row, 3, THEME_AMBER);
    snprintf(text, sizeof text, "%zu", menu->library.count);
    const int32_t left = row.x + 3 + lettering_width(FACE_PLAIN, text);
    snprintf(text, sizeof text, "%zu", menu->shown[position] + 1);
    lettering_right(canvas, aside, left, y, text);
    if (entry->game)
        snprintf(text, sizeof text, "%u", entry->best);
    else
        snprintf(text, sizeof text, "%s", entry->bad ? "!" : kind_of(entry->path));
    int32_t right = row.x + row.w - 4;
    if (entry->best || !entry->game)
        right = lettering_right(canvas, aside, right, y, text) - 3;
    const Pen pen =
        selected ? pen_bold(THEME_NIGHT) : pen_plain(entry->bad ? THEME_RED : THEME_TEXT);
    lettering_fitted(canvas, pen, left + 5, y, right - left - 5, entry->title);
}

static void draw_list(const Menu *menu, const MenuLayout *layout, Canvas *canvas)
{
    const Box list = layout->list;
    if (!canvas_shows(canvas, box_around(list, layout->pager)))
        return;
    const size_t rows = (size_t)layout->rows, page = menu->cursor / rows;
    for (size_t row = 0; row < rows && page * rows + row < menu->shown_count; row++) {
        const Box box = {list.x, list.y + (int32_t)row * layout->row_height, list.w,
                         layout->row_height};
        draw_row(menu, page * rows + row, box, canvas);
    }
    char text[64];
    snprintf(text, sizeof text, ICON_LEFT "   %zu / %zu   " ICON_RIGHT, page + 1,
             (menu->shown_count + rows - 1) / rows);
    if (menu->shown_count > rows)
        lettering_centred(canvas, pen_plain(THEME_FAINT), layout->pager, text);
}

static void draw_paragraph(Canvas *canvas, Box *box, Colour colour, const char *text)
{
    const int32_t used = lettering_wrapped(canvas, pen_plain(colour), *box, text);
    box->y += used;
    box->h -= used;
}

static void draw_details(const Menu *menu, const Entry *entry, Box box, Canvas *canvas)
{
    const bool roomy = box.h >= 62 && box.w >= 240;
    const int32_t drop = roomy ? 21 : LINE_HEIGHT + 1;
    char text[64] = "";
    if (entry->best)
        snprintf(text, sizeof text, ICON_STAR " Best %u", entry->best);
    else if (entry->game)
        snprintf(text, sizeof text, "No score yet");
    else if (!entry->bad)
        snprintf(text, sizeof text, "%u bytes", menu->preview.target.image.size);
    const int32_t right =
        lettering_right(canvas, entry->best ? pen_bold(THEME_AMBER) : pen_plain(THEME_FAINT),
                        box.x + box.w, box.y + (roomy ? 4 : 0), text);
    lettering_fitted(canvas, (Pen){THEME_TEXT, roomy ? FACE_HEADING : FACE_BOLD}, box.x, box.y,
                     right - box.x - 6, entry->title);
    box.y += drop;
    box.h -= drop;
    if (entry->game) {
        /* However long the help, the credit keeps a line. */
        box.h -= LINE_HEIGHT;
        draw_paragraph(canvas, &box, THEME_CYAN, entry->game->help);
        box.h += LINE_HEIGHT;
        draw_paragraph(canvas, &box, THEME_SOFT, entry->game->credit);
    } else {
        draw_paragraph(canvas, &box, THEME_SOFT, entry->path);
    }
}

/* The path is shown below, so the reason can start at the file's name. */
static void draw_failure(const Entry *entry, const char *reason, Box glass, Canvas *canvas)
{
    if (entry->path && strncmp(reason, entry->path, strlen(entry->path)) == 0)
        reason += path_name(entry->path) - entry->path;
    Box box = box_inset(glass, glass.h > 80 ? 10 : 1);
    lettering_draw(canvas, pen_bold(THEME_RED), box.x, box.y, "Cannot play this file");
    box.y += LINE_HEIGHT + 2;
    box.h -= LINE_HEIGHT + 2;
    draw_paragraph(canvas, &box, THEME_TEXT, reason);
}

static void draw_footer(const Menu *menu, const MenuLayout *layout, Canvas *canvas,
                        const Keymap *keys)
{
    static const Prompt BROWSING[] = {{ACTION_FIRE, "Play"},
                                      {ACTION_FIND, "Find"},
                                      {ACTION_HELP, "All keys"},
                                      {ACTION_LEAVE, "Quit"},
                                      {ACTION_FIRMWARE, "Play as firmware"},
                                      {ACTION_FLASH, "Write to a chip"}};
    static const Prompt SEARCHING[] = {
        {ACTION_FIRE, "Play"}, {ACTION_LEAVE, "End the search"}, {ACTION_REWIND, "Erase"}};
    const Box footer = layout->footer;
    const Box row = {layout->list.x, footer.y + 1, footer.w - 2 * layout->list.x, footer.h - 1};
    canvas_fill(canvas, footer, THEME_NIGHT);
    canvas_fill(canvas, (Box){0, footer.y, footer.w, 1}, THEME_EDGE);
    widget_prompts(canvas, row, menu->searching ? SEARCHING : BROWSING,
                   menu->searching ? COUNT_OF(SEARCHING) : COUNT_OF(BROWSING), keys);
}

void menu_draw(const Menu *menu, const MenuLayout *layout, const Screen *screen, Canvas *canvas,
               const Keymap *keys)
{
    const Entry *entry = menu_selected(menu);
    const Box glass = layout->handheld.glass;
    if (!box_holds(screen->place, canvas->clip)) {
        canvas_fill(canvas, canvas->area, THEME_PAGE);
        draw_header(menu, layout->header, canvas, layout->list.x);
        draw_list(menu, layout, canvas);
        handheld_draw(&layout->handheld, canvas, menu->preview.buttons);
        if (entry && canvas_shows(canvas, layout->details))
            draw_details(menu, entry, layout->details, canvas);
        draw_footer(menu, layout, canvas, keys);
    }
    screen_draw(screen, canvas);
    if (!entry)
        lettering_centred(canvas, pen_bold(THEME_SOFT), glass, "Nothing matches");
    else if (menu->preview.failure.text[0])
        draw_failure(entry, menu->preview.failure.text, glass, canvas);
}
