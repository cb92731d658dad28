#include "player/ui/menu/list_view.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "player/ui/draw/widgets.h"

enum { SELECTED_ASIDE = 0x6b4a00, STAR_WIDTH = 11, TAB_PADDING = 5, ARROW_WIDTH = 10 };

/* What the list is sorted by, where that shows nowhere else; or else a best score. */
static void describe_aside(const Entry *entry, Order order, char *text, size_t size)
{
    if (order == ORDER_KIND || order == ORDER_AUTHOR)
        snprintf(text, size, "%s", order == ORDER_KIND ? entry->kind : entry_author(entry));
    else if (entry->best)
        snprintf(text, size, "%u", entry->best);
    else
        text[0] = '\0';
}

/* Of a file. */
static const char *mark_of(const Entry *entry)
{
    return entry->missing ? "?" : entry->bad ? "!" : ICON_DOT;
}

/* Under the pointer, a row without a star offers one. Returns where what is left of it ends. */
static int32_t draw_star(const Entry *entry, int32_t position, Box row, bool selected, bool pointed,
                         Canvas *canvas)
{
    const Box star = {row.x + row.w - STAR_WIDTH - 1, row.y, STAR_WIDTH + 1, row.h};
    const bool aimed = canvas_spot(canvas, star, ACTION_FAVOURITE, position);
    if (!entry->favourite && !pointed)
        return row.x + row.w - 4;
    const Colour lit = selected ? THEME_NIGHT : THEME_AMBER;
    const Colour unlit = selected ? 0xc8901a : THEME_FAINT;
    lettering_draw(canvas, pen_plain(entry->favourite || aimed ? lit : unlit), star.x + 2,
                   row.y + 2, ICON_STAR);
    return star.x - 1;
}

static void draw_row(const Menu *menu, size_t position, Box row, Canvas *canvas)
{
    const Entry *entry = menu->shown[position].entry;
    const bool selected = position == menu->cursor;
    const bool pointed = canvas_spot(canvas, row, ACTION_FIRE, (int32_t)position);
    const Pen aside = pen_plain(selected ? SELECTED_ASIDE : THEME_FAINT);
    const int32_t y = row.y + 2;
    char text[40];
    if (selected || pointed)
        canvas_rounded(canvas, row, 3, selected ? THEME_AMBER : THEME_EDGE);
    snprintf(text, sizeof text, "%zu", menu->count);
    const int32_t left = row.x + 3 + lettering_width(FACE_PLAIN, text);
    snprintf(text, sizeof text, "%zu", menu->shown[position].number);
    lettering_right(canvas, aside, left, y, text);
    int32_t right = draw_star(entry, (int32_t)position, row, selected, pointed, canvas);
    if (entry->path)
        right = lettering_right(canvas, aside, right, y, mark_of(entry)) - 3;
    describe_aside(entry, menu_order(menu), text, sizeof text);
    const int32_t title = lettering_width(selected ? FACE_BOLD : FACE_PLAIN, entry->title);
    if (left + 5 + title + 4 + lettering_width(FACE_PLAIN, text) <= right)
        lettering_right(canvas, aside, right, y, text);
    const Colour ink = entry->missing ? THEME_FAINT : entry->bad ? THEME_RED : THEME_TEXT;
    lettering_fitted(canvas, selected ? pen_bold(THEME_NIGHT) : pen_plain(ink), left + 5, y,
                     right - left - 5, entry->title);
}

static int32_t thumb_height(const Menu *menu, const MenuLayout *layout)
{
    return larger(10, layout->scroll_bar.h * layout->rows / (int32_t)menu->shown_count);
}

int32_t list_top_at(const Menu *menu, const MenuLayout *layout, int32_t y)
{
    const int32_t hidden = (int32_t)menu->shown_count - layout->rows;
    if (hidden <= 0)
        return 0;
    const int32_t thumb = thumb_height(menu, layout);
    const int32_t travel = larger(1, layout->scroll_bar.h - thumb);
    return (clamped(y - layout->scroll_bar.y - thumb / 2, 0, travel) * hidden + travel / 2) /
           travel;
}

static void draw_scroll_bar(const Menu *menu, const MenuLayout *layout, int32_t top, Canvas *canvas)
{
    const Box bar = layout->scroll_bar;
    const int32_t hidden = (int32_t)menu->shown_count - layout->rows;
    if (hidden <= 0)
        return;
    const bool pointed = canvas_spot(canvas, bar, ACTION_PAGE_DOWN, 0) || menu->dragging;
    const int32_t thumb = thumb_height(menu, layout);
    canvas_fill(canvas, (Box){bar.x + 2, bar.y, 2, bar.h}, THEME_CARD);
    canvas_fill(canvas, (Box){bar.x + 2, bar.y + (bar.h - thumb) * top / hidden, 2, thumb},
                pointed ? THEME_AMBER : THEME_FAINT);
}

static void draw_foot(const Menu *menu, Box foot, Canvas *canvas)
{
    const int32_t y = foot.y + (foot.h - FONT_CAPITAL) / 2 + 1;
    char text[48];
    if (!menu->shown_count)
        return;
    snprintf(text, sizeof text, "%zu/%zu", menu->cursor + 1, menu->shown_count);
    const int32_t right =
        lettering_right(canvas, pen_plain(THEME_FAINT), foot.x + foot.w - 4, y, text) - 4;
    snprintf(text, sizeof text, ICON_DOWN " By %s", ORDER_NAMES[menu_order(menu)]);
    const bool pointed = canvas_spot(canvas, (Box){foot.x, foot.y, right - foot.x, foot.h},
                                     ACTION_SORT, SPOT_NO_ITEM);
    lettering_fitted(canvas, pen_plain(pointed ? THEME_AMBER : THEME_SOFT), foot.x + 3, y,
                     right - foot.x - 3, text);
}

void list_draw(const Menu *menu, const MenuLayout *layout, Canvas *canvas)
{
    const Box list = layout->list;
    if (!canvas_shows(canvas, box_around(layout->scroll_bar, layout->list_foot)))
        return;
    const size_t rows = (size_t)layout->rows, top = menu_top(menu, rows);
    for (size_t row = 0; row < rows && top + row < menu->shown_count; row++) {
        const Box box = {list.x, list.y + (int32_t)row * layout->row_height, list.w,
                         layout->row_height};
        draw_row(menu, top + row, box, canvas);
    }
    draw_scroll_bar(menu, layout, (int32_t)top, canvas);
    draw_foot(menu, layout->list_foot, canvas);
}

static Shelf capitalised(const Menu *menu, size_t index)
{
    Shelf shelf = menu->shelves[index];
    shelf.name[0] = (char)toupper((uint8_t)shelf.name[0]);
    return shelf;
}

static int32_t tab_width(const Menu *menu, size_t index)
{
    const Shelf shelf = capitalised(menu, index);
    return lettering_width(FACE_PLAIN, shelf.name) + 2 * TAB_PADDING;
}

static void draw_tab(const Menu *menu, size_t index, Box box, Canvas *canvas)
{
    const Shelf shelf = capitalised(menu, index);
    const bool chosen = index == (menu->query[0] ? 0 : menu->shelf);
    const bool pointed = canvas_spot(canvas, box, ACTION_NEXT_SHELF, (int32_t)index);
    const Colour resting = shelf.rule == SHELF_KIND ? THEME_FAINT : THEME_SOFT;
    lettering_draw(canvas,
                   pen_plain(chosen    ? THEME_AMBER
                             : pointed ? THEME_TEXT
                                       : resting),
                   box.x + TAB_PADDING, box.y + 2, shelf.name);
    if (chosen)
        canvas_fill(canvas, (Box){box.x + 2, box.y + box.h - 2, box.w - 4, 2}, THEME_AMBER);
}

/* A gamepad's button, or an arrow. Returns its width. */
static int32_t draw_step(Box tabs, Action action, Canvas *canvas, const Keymap *keys)
{
    const bool back = action == ACTION_PREVIOUS_SHELF;
    const char *name = keys->on_pad ? key_name(keys, action) : NULL;
    const int32_t width = name ? widget_keycap_width(name) : ARROW_WIDTH;
    const Box box = {back ? tabs.x : tabs.x + tabs.w - width, tabs.y, width, tabs.h};
    const bool pointed = canvas_spot(canvas, box, action, SPOT_NO_ITEM);
    if (name)
        widget_keycap(canvas, box.x, box.y + 2, name);
    else
        lettering_draw(canvas, pen_plain(pointed ? THEME_AMBER : THEME_FAINT), box.x + 3, box.y + 2,
                       back ? ICON_LEFT : ICON_RIGHT);
    return width;
}

void list_draw_tabs(const Menu *menu, Box tabs, Canvas *canvas, const Keymap *keys)
{
    if (!canvas_shows(canvas, tabs))
        return;
    int32_t whole = 0, x = tabs.x, right = tabs.x + tabs.w;
    for (size_t i = 0; i < menu->shelf_count; i++)
        whole += tab_width(menu, i);
    if (whole > tabs.w || keys->on_pad) {
        x += draw_step(tabs, ACTION_PREVIOUS_SHELF, canvas, keys);
        right -= draw_step(tabs, ACTION_NEXT_SHELF, canvas, keys);
    }
    /* From as far back as leaves room for the chosen tab and, if it can, for the next. */
    size_t first = menu->query[0] ? 0 : menu->shelf;
    int32_t room = right - x - tab_width(menu, first);
    if (first + 1 < menu->shelf_count && room >= tab_width(menu, first + 1))
        room -= tab_width(menu, first + 1);
    while (first && room >= tab_width(menu, first - 1))
        room -= tab_width(menu, --first);
    for (size_t i = first; i < menu->shelf_count; i++) {
        const Box box = {x, tabs.y, tab_width(menu, i), tabs.h};
        if (i > first && x + box.w > right)
            break;
        draw_tab(menu, i, box, canvas);
        x += box.w;
    }
}
