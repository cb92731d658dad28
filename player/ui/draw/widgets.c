#include "player/ui/draw/widgets.h"

enum { CAP_MARGIN = 3, CAP_GAP = 2 };

void widget_card(Canvas *canvas, Box box, Colour fill, Colour edge)
{
    canvas_rounded(canvas, box, 4, edge);
    canvas_rounded(canvas, box_inset(box, 1), 3, fill);
}

int32_t widget_keycap_width(const char *name)
{
    return lettering_width(FACE_PLAIN, name) + 2 * CAP_MARGIN + CAP_GAP;
}

int32_t widget_keycap(Canvas *canvas, int32_t x, int32_t y, const char *name)
{
    const int32_t width = widget_keycap_width(name) - CAP_GAP;
    canvas_rounded(canvas, (Box){x, y - 2, width, FONT_CAPITAL + 5}, 2, 0x232b44);
    canvas_rounded(canvas, (Box){x, y - 2, width, FONT_CAPITAL + 4}, 2, 0x3a4670);
    lettering_draw(canvas, pen_plain(THEME_TEXT), x + CAP_MARGIN, y, name);
    return x + width + CAP_GAP;
}

void widget_keys(Canvas *canvas, Box row, const Keymap *keys, bool on_pad, Action first,
                 Action last)
{
    const KeyScope scope = first >= ACTION_FIND ? KEYS_IN_MENU : KEYS_IN_PLAY;
    for (size_t index = 0;; index++) {
        int32_t width = 0;
        for (Action action = first; action <= last; action++) {
            const char *name = key_label(key_for(keys, action, scope, on_pad, index));
            width += name ? widget_keycap_width(name) : 0;
        }
        if (!width || (index && width > row.w))
            return;
        for (Action action = first; action <= last; action++) {
            const char *name = key_label(key_for(keys, action, scope, on_pad, index));
            row.x = name ? widget_keycap(canvas, row.x, row.y, name) : row.x;
        }
        row.w -= width;
    }
}

void widget_prompts(Canvas *canvas, Box row, const Prompt *prompts, size_t count,
                    const Keymap *keys)
{
    if (!canvas_shows(canvas, row))
        return;
    const int32_t y = row.y + (row.h - FONT_CAPITAL) / 2;
    int32_t x = row.x;
    for (const Prompt *prompt = prompts; prompt < prompts + count; prompt++) {
        const char *name = key_name(keys, prompt->action);
        if (!name)
            continue;
        const int32_t width =
            widget_keycap_width(name) + 2 + lettering_width(FACE_PLAIN, prompt->label);
        if (x + width > row.x + row.w)
            continue;
        const bool pointed = canvas_spot(canvas, (Box){x - 2, row.y, width + 4, row.h},
                                         prompt->action, SPOT_NO_ITEM);
        x = widget_keycap(canvas, x, y, name) + 2;
        x = lettering_draw(canvas, pen_plain(pointed ? THEME_AMBER : THEME_SOFT), x, y,
                           prompt->label) +
            PROMPT_GAP;
    }
}
