#include "player/ui/menu/menu_view.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/path.h"
#include "player/ui/draw/widgets.h"
#include "player/ui/menu/list_view.h"

enum { TABS_HEIGHT = 13, FOOT_HEIGHT = 12, BAR_WIDTH = 6, ROOMY_HEIGHT = 236, LEAST_DETAILS = 110 };

/* Details go under a board that lies flat, and beside one that stands up. */
static void divide_pane(MenuLayout *layout, Box pane, int32_t margin, int32_t unit, uint8_t turns)
{
    if (turns & 1) {
        const Box room = {pane.x, pane.y, larger(pane.w / 2, pane.w - 2 * LEAST_DETAILS), pane.h};
        layout->handheld = handheld_fit(room, unit, turns);
        const int32_t beside = layout->handheld.board.w + margin + 2;
        layout->details = (Box){pane.x + beside, pane.y + 3, pane.w - beside - 2, pane.h - 3};
    } else {
        layout->handheld = handheld_fit((Box){pane.x, pane.y, pane.w, pane.h - 58}, unit, turns);
        const int32_t below = layout->handheld.board.h + margin + 1;
        layout->details = (Box){pane.x + 2, pane.y + below, pane.w - 4, pane.h - below};
    }
}

MenuLayout menu_layout(const Canvas *canvas, uint8_t turns)
{
    const Box area = canvas->area;
    const bool roomy = area.h >= ROOMY_HEIGHT;
    const int32_t margin = roomy ? 7 : 4, footer = roomy ? 18 : 15;
    const int32_t header = roomy ? 24 + TABS_HEIGHT : 19;
    MenuLayout layout = {.header = {0, 0, area.w, header},
                         .footer = {0, area.h - footer, area.w, footer},
                         .row_height = roomy ? 12 : 11};
    const int32_t top = header + margin - 1, bottom = layout.footer.y - 2;
    const int32_t width = clamped(area.w * 27 / 100, 104, 200);
    /* A low window has room for tabs only above the list. */
    layout.tabs =
        roomy ? (Box){margin - 3, header - TABS_HEIGHT, area.w - 2 * margin + 6, TABS_HEIGHT}
              : (Box){margin, header + 1, width, TABS_HEIGHT};
    const int32_t first = roomy ? top : header + TABS_HEIGHT + 3;
    layout.rows = larger(1, (bottom - first - FOOT_HEIGHT) / layout.row_height);
    layout.list = (Box){margin, first, width, layout.rows * layout.row_height};
    layout.scroll_bar = (Box){margin + width, first, BAR_WIDTH, layout.list.h};
    layout.list_foot = (Box){margin, bottom - FOOT_HEIGHT, width, FOOT_HEIGHT};
    const int32_t left = margin + width + BAR_WIDTH + (roomy ? 4 : 0);
    divide_pane(&layout, (Box){left, top, area.w - left - margin, bottom - top}, margin,
                canvas->unit, turns);
    return layout;
}

static void draw_search(const Menu *menu, Box field, Canvas *canvas)
{
    const bool pointed = canvas_spot(canvas, field, ACTION_FIND, SPOT_NO_ITEM);
    const Colour accent = menu->searching ? THEME_AMBER : THEME_FAINT;
    const int32_t y = field.y + 4;
    int32_t right = field.x + field.w - 4;
    widget_card(canvas, field, THEME_PAGE, menu->searching || pointed ? accent : THEME_EDGE);
    const int32_t left = lettering_draw(canvas, pen_plain(accent), field.x + 5, y, ICON_LENS) + 3;
    char text[64];
    if (menu->searching) {
        const Box cross = {field.x + field.w - 14, field.y, 14, field.h};
        const bool aimed = canvas_spot(canvas, cross, ACTION_CANCEL, SPOT_NO_ITEM);
        lettering_draw(canvas, pen_plain(aimed ? THEME_AMBER : THEME_SOFT), cross.x + 4, y - 1,
                       "x");
        right = cross.x;
        snprintf(text, sizeof text, "%s_", menu->query);
    } else {
        snprintf(text, sizeof text, "%zu game%s", menu->count, menu->count == 1 ? "" : "s");
    }
    lettering_fitted(canvas, pen_plain(menu->searching ? THEME_TEXT : THEME_FAINT), left, y,
                     right - left, text);
}

static void draw_header(const Menu *menu, const MenuLayout *layout, Canvas *canvas)
{
    const Box header = layout->header;
    const int32_t margin = layout->list.x, height = smaller(header.h, layout->tabs.y);
    if (!canvas_shows(canvas, header))
        return;
    canvas_fill(canvas, header, THEME_NIGHT);
    canvas_fill(canvas, (Box){0, header.h - 1, header.w, 1}, THEME_EDGE);
    const Face face = height > 20 ? FACE_HEADING : FACE_BOLD;
    const int32_t y = (height - FONT_CAPITAL * (face == FACE_HEADING ? 2 : 1)) / 2;
    const int32_t x = lettering_draw(canvas, (Pen){THEME_AMBER, face}, margin + 2, y, "TINY");
    lettering_draw(canvas, (Pen){THEME_TEXT, face}, x + 1, y, "JOYPAD");
    const int32_t width = smaller(150, header.w / 3);
    draw_search(menu, (Box){header.w - margin - width, (height - 15) / 2, width, 15}, canvas);
}

/* Leaves `spare` lines of `box` for what follows. */
static void draw_paragraph(Canvas *canvas, Box *box, Colour colour, const char *text, int32_t spare)
{
    const Box room = {box->x, box->y, box->w, box->h - spare * LINE_HEIGHT};
    const int32_t used = *text ? lettering_wrapped(canvas, pen_plain(colour), room, text) : 0;
    const int32_t gap = used && box->h > 9 * LINE_HEIGHT ? 5 : 0;
    box->y += used + gap;
    box->h -= used + gap;
}

static void draw_title(const Menu *menu, const Entry *entry, Box *box, Canvas *canvas)
{
    const bool tall = box->h > box->w / 2 && box->h > 120;
    char text[64] = "";
    if (entry->best)
        snprintf(text, sizeof text, "Best %u", entry->best);
    else if (entry->game)
        snprintf(text, sizeof text, "No score yet");
    else if (menu->preview.target.image.size)
        snprintf(text, sizeof text, "%u bytes", menu->preview.target.image.size);
    const Pen aside = entry->best ? pen_bold(THEME_AMBER) : pen_plain(THEME_FAINT);
    const int32_t width = box->w - (tall ? 0 : lettering_width(aside.face, text) + 6);
    const bool roomy = box->h >= 56 && (box->w >= 240 || tall);
    const bool large = roomy && lettering_width(FACE_HEADING, entry->title) <= width;
    lettering_fitted(canvas, (Pen){THEME_TEXT, large ? FACE_HEADING : FACE_BOLD}, box->x, box->y,
                     width, entry->title);
    int32_t drop = large ? 21 : LINE_HEIGHT + 1;
    if (tall) {
        lettering_draw(canvas, aside, box->x, box->y + drop, text);
        drop += LINE_HEIGHT + 5;
    } else {
        lettering_right(canvas, aside, box->x + box->w, box->y + (large ? 4 : 0), text);
    }
    box->y += drop;
    box->h -= drop;
}

/* A path that is too long loses its start, which says least. */
static void draw_path(Canvas *canvas, Box box, const char *path)
{
    enum { MOST_BYTES = 400 };
    char text[MOST_BYTES + 4];
    if (box.h < 8 * LINE_HEIGHT)
        box.h = smaller(box.h, LINE_HEIGHT);
    const char *rest = path + larger(0, (int32_t)strlen(path) - MOST_BYTES);
    for (;; rest++) {
        snprintf(text, sizeof text, "%s%s", rest == path ? "" : "...", rest);
        const char *slash = strchr(rest + (*rest != '\0'), '/');
        if (!slash || lettering_wrapped_height(FACE_PLAIN, box.w, text) <= box.h + 2)
            break;
        rest = slash - 1;
    }
    draw_paragraph(canvas, &box, THEME_FAINT, text, 0);
}

static void draw_details(const Menu *menu, const Entry *entry, Box box, Canvas *canvas)
{
    char *credit =
        memory_format("%s%s%s", entry->kind, *entry->kind && *entry->credit ? " " ICON_DOT " " : "",
                      entry->credit);
    credit[0] = (char)toupper((uint8_t)credit[0]);
    draw_title(menu, entry, &box, canvas);
    /* However long the help, the credit keeps a line. */
    draw_paragraph(canvas, &box, THEME_CYAN, entry->help, 1);
    draw_paragraph(canvas, &box, THEME_SOFT, credit, 0);
    if (entry->path)
        draw_path(canvas, box, entry->path);
    free(credit);
}

static void draw_message(Box glass, Colour accent, const char *heading, const char *text,
                         Canvas *canvas)
{
    Box box = box_inset(glass, glass.h > 80 ? 10 : 1);
    lettering_fitted(canvas, pen_bold(accent), box.x, box.y, box.w, heading);
    box.y += LINE_HEIGHT + 2;
    box.h -= LINE_HEIGHT + 2;
    draw_paragraph(canvas, &box, THEME_TEXT, text, 0);
}

/* The path is shown below, so the reason can start at the file's name. */
static void draw_failure(const Entry *entry, const char *reason, Box glass, Canvas *canvas)
{
    if (entry->path && strncmp(reason, entry->path, strlen(entry->path)) == 0)
        reason += path_name(entry->path) - entry->path;
    draw_message(glass, entry->missing ? THEME_AMBER : THEME_RED,
                 entry->missing ? "Not found" : "Cannot play this file", reason, canvas);
}

static void draw_emptiness(const Menu *menu, Box glass, Canvas *canvas)
{
    const ShelfRule rule = menu->query[0] ? SHELF_ALL : menu->shelves[menu->shelf].rule;
    if (rule == SHELF_FAVOURITES)
        draw_message(glass, THEME_AMBER, "No favourites yet", "Give a game a star to keep it here.",
                     canvas);
    else if (rule == SHELF_RECENT)
        draw_message(glass, THEME_AMBER, "Nothing played yet", "The games that you play come here.",
                     canvas);
    else if (rule == SHELF_FILES)
        draw_message(glass, THEME_AMBER, "No files yet",
                     "Choose Add files, or drop a .hex, a zip or a folder here.", canvas);
    else
        draw_message(glass, THEME_AMBER, "Nothing matches", "Try a title, a kind or an author.",
                     canvas);
}

static void draw_footer(const Menu *menu, const MenuLayout *layout, Canvas *canvas,
                        const Keymap *keys)
{
    static const Prompt BROWSING[] = {{ACTION_FIRE, "Play"},
                                      {ACTION_OPTIONS, "Options"},
                                      {ACTION_FAVOURITE, "Star"},
                                      {ACTION_ADD, "Add files"},
                                      {ACTION_FIND, "Find"},
                                      {ACTION_LEAVE, "Quit"},
                                      {ACTION_HELP, "All keys"},
                                      {ACTION_NEXT_SHELF, "Next tab"},
                                      {ACTION_FLASH, "Write to a chip"}};
    static const Prompt EMPTY[] = {{ACTION_ADD, "Add files"},
                                   {ACTION_OPTIONS, "Options"},
                                   {ACTION_NEXT_SHELF, "Next tab"},
                                   {ACTION_LEAVE, "Quit"}};
    static const Prompt SEARCHING[] = {
        {ACTION_FIRE, "Play"}, {ACTION_LEAVE, "End the search"}, {ACTION_REWIND, "Erase"}};
    const Box footer = layout->footer;
    const Box row = {layout->list.x, footer.y + 1, footer.w - 2 * layout->list.x, footer.h - 1};
    canvas_fill(canvas, footer, THEME_NIGHT);
    canvas_fill(canvas, (Box){0, footer.y, footer.w, 1}, THEME_EDGE);
    if (menu->searching)
        widget_prompts(canvas, row, SEARCHING, COUNT_OF(SEARCHING), keys);
    else if (menu->shown_count)
        widget_prompts(canvas, row, BROWSING, COUNT_OF(BROWSING), keys);
    else
        widget_prompts(canvas, row, EMPTY, COUNT_OF(EMPTY), keys);
}

void menu_draw(const Menu *menu, const MenuLayout *layout, const Screen *screen, Canvas *canvas,
               const Keymap *keys)
{
    const Entry *entry = menu_selected(menu);
    Console *console = menu->preview.console;
    const Box glass = layout->handheld.glass;
    if (!box_holds(screen->place, canvas->clip)) {
        canvas_fill(canvas, canvas->area, THEME_PAGE);
        draw_header(menu, layout, canvas);
        list_draw_tabs(menu, layout->tabs, canvas, keys);
        list_draw(menu, layout, canvas);
        handheld_draw(&layout->handheld, canvas, console ? console_board(console) : NULL,
                      menu->preview.buttons);
        if (entry && canvas_shows(canvas, layout->details))
            draw_details(menu, entry, layout->details, canvas);
        draw_footer(menu, layout, canvas, keys);
    }
    screen_draw(screen, canvas);
    if (!entry)
        draw_emptiness(menu, glass, canvas);
    else if (menu->preview.failure.text[0] && console)
        draw_message(glass, THEME_AMBER, "Nothing on the screen yet", menu->preview.failure.text,
                     canvas);
    else if (menu->preview.failure.text[0])
        draw_failure(entry, menu->preview.failure.text, glass, canvas);
}
