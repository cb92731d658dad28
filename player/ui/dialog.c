#include "player/ui/dialog.h"

#include "base/memory.h"

enum { PADDING = 10, BUTTON_HEIGHT = 17, BAR_HEIGHT = 7, PROMPT_HEIGHT = 13, NOTICE_PADDING = 5 };

static void draw_answer(Canvas *canvas, Box box, bool yes, bool chosen)
{
    canvas_spot(canvas, box, ACTION_FIRE, yes);
    widget_card(canvas, box, chosen ? THEME_AMBER : THEME_PAGE, chosen ? THEME_AMBER : THEME_EDGE);
    lettering_centred(canvas, pen_bold(chosen ? THEME_NIGHT : THEME_SOFT), box, yes ? "Yes" : "No");
}

/* Enough for the longest, so that the card keeps its size as the cursor moves. */
static int32_t hint_height(const Choices *choices, int32_t width)
{
    int32_t height = 0;
    for (size_t i = 0; choices && i < choices->count; i++) {
        if (choices->items[i].hint)
            height = larger(
                height, lettering_wrapped_height(FACE_PLAIN, width, choices->items[i].hint) + 3);
    }
    return height;
}

static int32_t width_of(const DialogCard *card, Box area)
{
    const bool wordy =
        card->body && lettering_wrapped_height(FACE_PLAIN, 210, card->body) > 4 * LINE_HEIGHT;
    return smaller(wordy ? 360 : card->choices ? 270 : 210, area.w - 3 * PADDING);
}

static void draw_choices(Canvas *canvas, Choices *choices, Box list, int32_t hint)
{
    const Choice *selected = choices_selected(choices);
    choices_draw(choices, canvas, list);
    if (selected && selected->hint)
        lettering_wrapped(canvas, pen_plain(THEME_SOFT),
                          (Box){list.x, list.y + list.h + 3, list.w, hint}, selected->hint);
}

/* A gamepad backs out of a dialog with B. */
static void draw_prompts(Canvas *canvas, const DialogCard *card, Box row, const Keymap *keys)
{
    Prompt prompts[COUNT_OF(card->prompts)];
    size_t count = 0;
    for (; count < COUNT_OF(prompts) && card->prompts[count].label; count++) {
        prompts[count] = card->prompts[count];
        if (prompts[count].action == ACTION_LEAVE)
            prompts[count].action = ACTION_CANCEL;
    }
    widget_prompts(canvas, row, prompts, count, keys);
}

void dialog_draw(Canvas *canvas, const DialogCard *card, const Keymap *keys)
{
    const Box area = canvas->area;
    const int32_t width = width_of(card, area), hint = hint_height(card->choices, width);
    const int32_t count = card->choices ? (int32_t)card->choices->count : 0;
    const int32_t fixed = 22 + (card->asks ? BUTTON_HEIGHT + 8 : 0) + (count ? hint + 4 : 0) +
                          (card->has_progress ? BAR_HEIGHT + 8 : 0) + PROMPT_HEIGHT;
    const int32_t room = area.h - fixed - 2 * PADDING;
    const int32_t body = card->body
                             ? smaller(lettering_wrapped_height(FACE_PLAIN, width, card->body) + 5,
                                       room - smaller(count, 3) * CHOICE_HEIGHT)
                             : 0;
    const int32_t list = smaller(count, (room - body) / CHOICE_HEIGHT) * CHOICE_HEIGHT;
    const Box inner = box_centred(area, width, fixed + body + list);
    canvas_shade(canvas, area);
    canvas_cover_spots(canvas);
    widget_card(canvas, box_inset(inner, -PADDING), THEME_CARD, THEME_EDGE);
    const bool large = lettering_width(FACE_HEADING, card->heading) <= width;
    lettering_fitted(canvas, (Pen){card->accent, large ? FACE_HEADING : FACE_BOLD}, inner.x,
                     inner.y + (large ? 0 : 4), width, card->heading);
    int32_t y = inner.y + 22;
    if (card->body)
        lettering_wrapped(canvas, pen_plain(THEME_TEXT), (Box){inner.x, y, width, body - 5},
                          card->body);
    y += body;
    if (count) {
        draw_choices(canvas, card->choices, (Box){inner.x, y, width, list}, hint);
        y += list + hint + 4;
    }
    if (card->asks) {
        const int32_t half = (width - 6) / 2;
        draw_answer(canvas, (Box){inner.x, y, half, BUTTON_HEIGHT}, false, !card->yes);
        draw_answer(canvas, (Box){inner.x + width - half, y, half, BUTTON_HEIGHT}, true, card->yes);
        y += BUTTON_HEIGHT + 8;
    }
    if (card->has_progress) {
        canvas_fill(canvas, (Box){inner.x, y, width, BAR_HEIGHT}, THEME_NIGHT);
        canvas_fill(canvas, (Box){inner.x, y, width * card->percent / 100, BAR_HEIGHT},
                    card->accent);
        y += BAR_HEIGHT + 8;
    }
    draw_prompts(canvas, card, (Box){inner.x, y, width, PROMPT_HEIGHT}, keys);
}

Box dialog_notice_box(const Canvas *canvas, const Notice *notice)
{
    if (!notice->ticks_left)
        return (Box){0};
    const char *text = notice->message.text;
    const int32_t width = smaller(lettering_width(FACE_PLAIN, text), canvas->area.w * 4 / 5);
    const int32_t height = lettering_wrapped_height(FACE_PLAIN, width, text) - 4;
    const Box inner = {(canvas->area.w - width) / 2, NOTICE_PADDING + 1, width, height};
    return box_inset(inner, -NOTICE_PADDING);
}

void dialog_draw_notice(Canvas *canvas, const Notice *notice)
{
    const Box box = dialog_notice_box(canvas, notice);
    if (!canvas_shows(canvas, box))
        return;
    widget_card(canvas, box, THEME_CARD, notice->bad ? THEME_RED : THEME_AMBER);
    Box inner = box_inset(box, NOTICE_PADDING);
    inner.h += 4;
    lettering_wrapped(canvas, pen_plain(THEME_TEXT), inner, notice->message.text);
}
