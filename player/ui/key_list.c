#include "player/ui/key_list.h"

#include "base/memory.h"
#include "player/ui/pause/pause.h"

enum { MOST_LINES = 11, PADDING = 8, TAB_HEIGHT = 15, PROMPT_HEIGHT = 13 };
enum { MOST_WIDTH = 340, LABEL_WIDTH = 96, PAD_WIDTH = 66, LOOSEST_PITCH = 15 };

typedef struct KeyLine {
    const char *label;
    Action first, last;
} KeyLine;

#define LINE(label, action)                                                                        \
    {                                                                                              \
        label, action, action                                                                      \
    }

enum { PART_PLAY, PART_MENU };

static const struct {
    const char *title;
    KeyLine lines[MOST_LINES]; /* up to the first without a label */
} PARTS[] = {
    // clang-format off
    {"Play", {{"Move", ACTION_LEFT, ACTION_DOWN},
              LINE("Fire", ACTION_FIRE),
              LINE("Pause menu", ACTION_PAUSE),
              LINE("Back or leave", ACTION_LEAVE),
              LINE("Rewind", ACTION_REWIND),
              LINE("Fast-forward", ACTION_FAST_FORWARD),
              LINE("Restart", ACTION_RESTART),
              LINE("Save state", ACTION_SAVE_STATE),
              LINE("Next slot", ACTION_NEXT_SLOT),
              LINE("Load state", ACTION_LOAD_STATE)}},
    {"Menu", {LINE("Options", ACTION_OPTIONS),
              LINE("Find", ACTION_FIND),
              {"Tabs", ACTION_PREVIOUS_SHELF, ACTION_NEXT_SHELF},
              {"Pages", ACTION_PAGE_UP, ACTION_PAGE_DOWN},
              {"First, last", ACTION_FIRST, ACTION_LAST},
              LINE("Sort", ACTION_SORT),
              LINE("Star", ACTION_FAVOURITE),
              LINE("Add files", ACTION_ADD),
              LINE("Remove", ACTION_REMOVE),
              LINE("Play as firmware", ACTION_FIRMWARE),
              LINE("Write to a chip", ACTION_FLASH)}},
    {"Picture", {LINE("Effect", ACTION_EFFECT),
                 LINE("Panel colour", ACTION_TINT),
                 LINE("Rotate", ACTION_TURN),
                 LINE("Fullscreen", ACTION_FULLSCREEN),
                 LINE("Mute", ACTION_MUTE),
                 LINE("Louder", ACTION_LOUDER),
                 LINE("Quieter", ACTION_QUIETER)}},
    {"Tools", {LINE("Screenshot", ACTION_SCREENSHOT),
               LINE("Record a GIF", ACTION_RECORD_GIF),
               LINE("Record input", ACTION_RECORD_INPUT),
               LINE("Hardware overlay", ACTION_HARDWARE),
               LINE("Look inside", ACTION_INSIDE),
               LINE("Step a tick there", ACTION_STEP),
               LINE("These keys", ACTION_HELP)}},
    // clang-format on
};

void key_list_show(App *app)
{
    app_show_dialog(app, DIALOG_KEYS);
    app->choices.cursor = app->session ? PART_PLAY : PART_MENU;
}

static Request act(App *app, Action action)
{
    const size_t count = COUNT_OF(PARTS);
    const bool back = action == ACTION_LEFT || action == ACTION_UP;
    if (action <= ACTION_DOWN)
        app->choices.cursor = (app->choices.cursor + (back ? count - 1 : 1)) % count;
    else if (action_backs_out(action) || action == ACTION_FIRE || action == ACTION_HELP)
        pause_uncover(app);
    return REQUEST_NONE;
}

static void draw_tabs(App *app, Box row)
{
    Canvas *canvas = &app->canvas;
    canvas_fill(canvas, (Box){row.x, row.y + row.h - 1, row.w, 1}, THEME_EDGE);
    lettering_draw(canvas, pen_plain(THEME_FAINT), row.x + row.w - PAD_WIDTH, row.y + 2, "Gamepad");
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        const bool open = i == app->choices.cursor;
        const Box tab = {row.x, row.y, lettering_width(FACE_BOLD, PARTS[i].title) + 8, row.h};
        const bool pointed = canvas_spot(canvas, tab, ACTION_NONE, (int32_t)i);
        lettering_draw(canvas,
                       pen_bold(open      ? THEME_AMBER
                                : pointed ? THEME_TEXT
                                          : THEME_FAINT),
                       tab.x + 4, tab.y + 2, PARTS[i].title);
        if (open)
            canvas_fill(canvas, (Box){tab.x, tab.y + tab.h - 2, tab.w, 2}, THEME_AMBER);
        row.x += tab.w;
    }
}

static void draw_line(App *app, const KeyLine *line, Box row)
{
    const int32_t pad = row.x + row.w - PAD_WIDTH;
    lettering_draw(&app->canvas, pen_plain(THEME_SOFT), row.x + 4, row.y, line->label);
    widget_keys(&app->canvas, (Box){row.x + LABEL_WIDTH, row.y, pad - row.x - LABEL_WIDTH, row.h},
                app_keys(app), false, line->first, line->last);
    widget_keys(&app->canvas, (Box){pad, row.y, PAD_WIDTH, row.h}, app_keys(app), true, line->first,
                line->last);
}

static void draw(App *app)
{
    static const Prompt PROMPTS[] = {{ACTION_RIGHT, "More"}, {ACTION_CANCEL, "Close"}};
    Canvas *canvas = &app->canvas;
    const Box area = canvas->area;
    const int32_t fixed = TAB_HEIGHT + 4 + PROMPT_HEIGHT;
    const int32_t pitch =
        clamped((area.h - fixed - PADDING) / MOST_LINES, LINE_HEIGHT + 1, LOOSEST_PITCH);
    const Box inner =
        box_centred(area, smaller(MOST_WIDTH, area.w - 2 * PADDING), fixed + MOST_LINES * pitch);
    canvas_shade(canvas, area);
    canvas_cover_spots(canvas);
    widget_card(canvas, box_inset(inner, -PADDING + 1), THEME_CARD, THEME_EDGE);
    draw_tabs(app, (Box){inner.x, inner.y, inner.w, TAB_HEIGHT});
    const KeyLine *lines = PARTS[app->choices.cursor].lines;
    for (int32_t i = 0; i < MOST_LINES && lines[i].label; i++)
        draw_line(app, &lines[i],
                  (Box){inner.x, inner.y + TAB_HEIGHT + 5 + i * pitch, inner.w, pitch});
    widget_prompts(
        canvas, (Box){inner.x + 4, inner.y + inner.h - PROMPT_HEIGHT + 1, inner.w, PROMPT_HEIGHT},
        PROMPTS, COUNT_OF(PROMPTS), app_keys(app));
}

const DialogKind KEY_LIST = {act, draw};
