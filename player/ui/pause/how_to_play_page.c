/* The game's own controls, and the keys that work them now. */
#include "base/memory.h"
#include "player/ui/pause/pause.h"

enum { PADDING = 8, KEY_ROW_HEIGHT = 15, LABEL_WIDTH = 74, MOST_WIDTH = 400 };

static const struct {
    const char *label;
    Action first, last;
} LINES[] = {{"Stick", ACTION_LEFT, ACTION_DOWN},
             {"Button", ACTION_FIRE, ACTION_FIRE},
             {"Rewind", ACTION_REWIND, ACTION_REWIND},
             {"Fast-forward", ACTION_FAST_FORWARD, ACTION_FAST_FORWARD},
             {"Pause menu", ACTION_PAUSE, ACTION_PAUSE}};

static const GameEntry *game_of(const Session *session)
{
    return session->target.game ? session->target.game : session->keeper.owner.game;
}

const char *pause_game_help(const App *app)
{
    const GameEntry *game = game_of(app->session);
    return *app->help ? app->help : game ? game->help : NULL;
}

static void draw(App *app, Box body)
{
    Canvas *canvas = &app->canvas;
    const GameEntry *game = game_of(app->session);
    const char *known = pause_game_help(app);
    const char *help = known ? known : "This file does not say how it is played.";
    const char *credit = game ? game->credit : "";
    const int32_t width = smaller(body.w, MOST_WIDTH) - 2 * PADDING;
    const int32_t words = lettering_wrapped_height(FACE_BOLD, width, help) + PADDING;
    const int32_t keys = COUNT_OF(LINES) * KEY_ROW_HEIGHT;
    const int32_t wanted = words + keys + lettering_wrapped_height(FACE_PLAIN, width, credit);
    const Box inner = box_centred(body, width, smaller(wanted, body.h - PADDING));
    widget_card(canvas, box_inset(inner, -PADDING), THEME_CARD, THEME_EDGE);
    lettering_wrapped(canvas, pen_bold(known ? THEME_CYAN : THEME_SOFT), inner, help);
    int32_t y = inner.y + words;
    for (size_t i = 0; i < COUNT_OF(LINES); i++, y += KEY_ROW_HEIGHT) {
        lettering_draw(canvas, pen_plain(THEME_TEXT), inner.x, y, LINES[i].label);
        widget_keys(canvas, (Box){inner.x + LABEL_WIDTH, y, width - LABEL_WIDTH, KEY_ROW_HEIGHT},
                    app_keys(app), app_keys(app)->on_pad, LINES[i].first, LINES[i].last);
    }
    lettering_wrapped(canvas, pen_plain(THEME_SOFT),
                      (Box){inner.x, y, width, inner.y + inner.h - y}, credit);
}

static void list_nothing(App *app)
{
    (void)app;
}

const Page PAGE_HOW_TO_PLAY = {.title = "How to play", .list = list_nothing, .draw = draw};
