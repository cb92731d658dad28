#include "player/ui/inside/views.h"

bool view_pointed(const Inside *inside, Box box)
{
    return box_holds(box, (Box){inside->pointer_x, inside->pointer_y, 1, 1});
}

bool view_button(Inside *inside, Box box, Command command, int32_t item)
{
    if (inside->button_count < INSIDE_MAX_BUTTONS)
        inside->buttons[inside->button_count++] = (Button){box, command, item};
    return view_pointed(inside, box);
}

Colour view_heated(Colour cold, uint8_t heat)
{
    return colour_mix(cold, THEME_AMBER, heat * 255U / READOUT_HOT);
}

void view_scroll(Canvas *canvas, Box box, int32_t *top, int32_t rows, int32_t count)
{
    *top = clamped(*top, 0, count - rows);
    if (count <= rows || rows <= 0)
        return;
    const Box bar = {box.x + box.w - 2, box.y, 2, box.h};
    const int32_t height = larger(6, bar.h * rows / count);
    canvas_fill(canvas, bar, THEME_NIGHT);
    canvas_fill(canvas, (Box){bar.x, bar.y + (bar.h - height) * *top / (count - rows), 2, height},
                THEME_FAINT);
}

void view_explain(Canvas *canvas, Box box, const char *text)
{
    lettering_wrapped(canvas, pen_plain(THEME_SOFT), (Box){box.x, box.y + 2, box.w, box.h - 2},
                      text);
}

Box view_take(Box *box, int32_t height)
{
    const Box taken = {box->x, box->y, box->w, height};
    box->y += height;
    box->h -= height;
    return taken;
}
