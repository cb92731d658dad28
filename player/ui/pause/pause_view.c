/* The frame that every page is drawn in. */
#include "player/ui/pause/pause.h"

enum { ROOMY_HEIGHT = 236, LEAST_WIDTH_FOR_PICTURE = 300, BEZEL = 4 };
enum { LEAST_WORDS_WIDTH = 84, LEAST_WORDS_HEIGHT = 5 * LINE_HEIGHT };
/* The first page shows whole wherever it can. */
enum { MOST_ROWS = 13, LOOSEST_ROW = 18 };

typedef struct PauseLayout {
    Box header, footer, body;
    Box list, room, words; /* the last two are empty in a narrow window */
} PauseLayout;

/* The words go under a wide picture, and beside a tall one. */
static void fill_pane(PauseLayout *layout, Box pane, int32_t unit, bool tall, int32_t margin)
{
    const int32_t columns = tall ? FRAME_HEIGHT : FRAME_WIDTH,
                  rows = tall ? FRAME_WIDTH : FRAME_HEIGHT;
    const Box room = {0, 0, pane.w - 2 * BEZEL - (tall ? LEAST_WORDS_WIDTH : 0),
                      pane.h - 2 * BEZEL - (tall ? 0 : LEAST_WORDS_HEIGHT)};
    const int32_t scale = larger(1, smaller(room.w * unit / columns, room.h * unit / rows));
    const int32_t width = (columns * scale + unit - 1) / unit;
    const int32_t height = (rows * scale + unit - 1) / unit;
    const int32_t left = tall ? pane.x + BEZEL : pane.x + (pane.w - width) / 2;
    const int32_t beside = left + width + BEZEL + margin, below = height + 2 * BEZEL + margin;
    layout->room = (Box){left, pane.y + BEZEL, width, height};
    layout->words = tall ? (Box){beside, pane.y + 2, pane.x + pane.w - beside, pane.h}
                         : (Box){left - BEZEL + 1, pane.y + below, width + 2 * BEZEL - 2,
                                 pane.h - below + margin};
}

static PauseLayout lay_out(const App *app)
{
    const Box area = app->canvas.area;
    const bool roomy = area.h >= ROOMY_HEIGHT;
    const int32_t margin = roomy ? 8 : 4, header = roomy ? 28 : 19, footer = roomy ? 20 : 15;
    const Box body = box_inset((Box){0, header, area.w, area.h - header - footer}, margin);
    PauseLayout layout = {.header = {0, 0, area.w, header},
                          .footer = {0, area.h - footer, area.w, footer},
                          .body = body,
                          .list = body};
    if (area.w < LEAST_WIDTH_FOR_PICTURE || pause_page(app)->draw || pause_page(app)->tile)
        return layout;
    layout.list.w = clamped(area.w * 38 / 100, 164, 210);
    const int32_t used = layout.list.w + margin;
    fill_pane(&layout, (Box){body.x + used, body.y, body.w - used, body.h}, app->canvas.unit,
              app_look(app).turns & 1, margin);
    return layout;
}

Box pause_body(const App *app)
{
    return lay_out(app).body;
}

Box pause_picture_room(const App *app)
{
    return box_scaled(lay_out(app).room, app->canvas.unit);
}

static const char *subject(const App *app)
{
    if (app->session)
        return app->session->title;
    const Entry *entry = menu_selected(&app->menu);
    return entry && pause_page(app) == &PAGE_GAME ? entry->title : "";
}

static void draw_header(App *app, const PauseLayout *layout)
{
    Canvas *canvas = &app->canvas;
    const Box header = layout->header, body = layout->body;
    const bool large = header.h > 20;
    canvas_fill(canvas, header, THEME_NIGHT);
    canvas_fill(canvas, (Box){0, header.h - 1, header.w, 1}, THEME_EDGE);
    const Pen pen = {THEME_AMBER, large ? FACE_HEADING : FACE_BOLD};
    const int32_t y = (header.h - FONT_CAPITAL * (large ? 2 : 1)) / 2;
    const int32_t left = lettering_draw(canvas, pen, body.x + 2, y, pause_page(app)->title) + 12;
    const int32_t right = body.x + body.w - 2;
    const int32_t width = smaller(lettering_width(FACE_BOLD, subject(app)), right - left);
    lettering_fitted(canvas, pen_bold(THEME_TEXT), right - width, (header.h - FONT_CAPITAL) / 2,
                     width, subject(app));
}

static void draw_footer(App *app, const PauseLayout *layout)
{
    Canvas *canvas = &app->canvas;
    const Box footer = layout->footer;
    const Choice *selected = choices_selected(&app->choices);
    const bool in_first = pause_page(app) == &PAGE_PAUSED;
    Prompt prompts[4];
    size_t count = 0;
    if (app->pause.await_ticks) {
        prompts[count++] = (Prompt){app_keys(app)->on_pad ? ACTION_PAUSE : ACTION_CANCEL, "Cancel"};
    } else {
        /* The same for every row, so that none moves as the pointer comes to it. */
        if (selected)
            prompts[count++] = (Prompt){ACTION_FIRE, "Choose"};
        if (in_first && app->direct) {
            prompts[count++] = (Prompt){ACTION_PAUSE, "Resume"};
            prompts[count++] = (Prompt){ACTION_LEAVE, "Quit"};
        } else {
            prompts[count++] = (Prompt){ACTION_CANCEL, in_first ? "Resume" : "Back"};
        }
        prompts[count++] = (Prompt){ACTION_HELP, "All keys"};
    }
    canvas_fill(canvas, footer, THEME_NIGHT);
    canvas_fill(canvas, (Box){0, footer.y, footer.w, 1}, THEME_EDGE);
    widget_prompts(canvas, (Box){layout->body.x, footer.y + 1, layout->body.w, footer.h - 1},
                   prompts, count, app_keys(app));
}

static void draw_picture(App *app, const PauseLayout *layout)
{
    Canvas *canvas = &app->canvas;
    const Choice *selected = choices_selected(&app->choices);
    const char *hint = selected ? selected->hint : NULL;
    const char *help = pause_page(app) == &PAGE_PAUSED ? pause_game_help(app) : NULL;
    widget_card(canvas, box_inset(layout->room, -BEZEL), 0, THEME_EDGE);
    screen_draw(&app->screen, canvas);
    if (hint || help)
        lettering_wrapped(canvas, pen_plain(hint ? THEME_SOFT : THEME_CYAN), layout->words,
                          hint ? hint : help);
}

void pause_draw(App *app)
{
    Canvas *canvas = &app->canvas;
    const PauseLayout layout = lay_out(app);
    if (!box_empty(layout.room) && box_holds(app->screen.place, canvas->clip)) {
        screen_draw(&app->screen, canvas);
        return;
    }
    pause_list(app);
    canvas_fill(canvas, canvas->area, THEME_PAGE);
    if (pause_page(app)->draw)
        pause_page(app)->draw(app, layout.body);
    else if (pause_page(app)->tile)
        tiles_draw(app);
    else
        choices_draw_spaced(&app->choices, canvas, layout.list,
                            clamped(layout.list.h / MOST_ROWS, LINE_HEIGHT, LOOSEST_ROW));
    if (!box_empty(layout.room))
        draw_picture(app, &layout);
    draw_header(app, &layout);
    draw_footer(app, &layout);
}
