#include "player/ui/pause/tiles.h"

#include "player/ui/pause/pause.h"

enum { GAP = 3, CAPTION_HEIGHT = 13, RIM = 2, HINT_GAP = 6 };

typedef struct Grid {
    int32_t columns, rows;
    int32_t scale;         /* of a picture, in pixels; 0 if there is no room for one */
    int32_t width, height; /* of a tile */
} Grid;

/* Larger pictures are worth more than margins, but a single row has height to spare for words. */
static Box tile_room(const App *app)
{
    Box room = pause_body(app);
    room = box_inset(room, GAP - room.x);
    if (app->choices.count == 2)
        room.h -= 2 * LINE_HEIGHT + HINT_GAP;
    return room;
}

static Grid grid_with(const App *app, Box body, int32_t columns)
{
    enum { LEAST_WIDTH = 102 };
    const int32_t unit = app->canvas.unit, rows = (int32_t)app->choices.count / columns;
    const bool sideways = app_look(app).turns & 1;
    const int32_t across = sideways ? FRAME_HEIGHT : FRAME_WIDTH;
    const int32_t down = sideways ? FRAME_WIDTH : FRAME_HEIGHT;
    const int32_t width = (body.w + GAP) / columns - GAP, height = (body.h + GAP) / rows - GAP;
    const int32_t scale =
        smaller((width - 2 * RIM) * unit / across, (height - CAPTION_HEIGHT - RIM) * unit / down);
    if (scale < 1 || width < LEAST_WIDTH)
        return (Grid){columns, rows, 0, width, height};
    return (Grid){columns, rows, scale,
                  smaller(width, larger(across * scale / unit + 2 * RIM, LEAST_WIDTH + 16)),
                  down * scale / unit + CAPTION_HEIGHT + RIM};
}

/* The one with the largest pictures. */
static Grid best_grid(const App *app)
{
    const Box body = tile_room(app);
    const int32_t count = (int32_t)app->choices.count;
    Grid best = grid_with(app, body, larger(2, count / 2));
    for (int32_t columns = 2; columns <= count; columns++) {
        const Grid grid = count % columns ? best : grid_with(app, body, columns);
        best = grid.scale > best.scale ? grid : best;
    }
    return best;
}

void tiles_steer(App *app, Action action)
{
    const Grid grid = best_grid(app);
    const int32_t count = grid.columns * grid.rows, row = grid.rows > 1 ? grid.columns : 1;
    const int32_t steps[] = {
        [ACTION_LEFT] = -1, [ACTION_RIGHT] = 1, [ACTION_UP] = -row, [ACTION_DOWN] = row};
    const int32_t next = (int32_t)app->choices.cursor + steps[action];
    app->choices.cursor = (size_t)(next < 0 ? next + count : next >= count ? next - count : next);
}

static void draw_picture(App *app, const Frame *frame, Box room)
{
    Screen screen;
    Light light;
    Canvas unseen = {0};
    const Look look = app_look(app);
    frame_light(frame, &light);
    screen_arrange(&screen, &unseen, box_scaled(room, app->canvas.unit),
                   (Look){.tint = look.tint, .turns = look.turns});
    screen_show(&screen, &unseen, &light);
    screen_draw(&screen, &app->canvas);
}

static void draw_tile(App *app, size_t index, Box tile, bool has_picture)
{
    Canvas *canvas = &app->canvas;
    const Choice *choice = &app->choices.items[index];
    const Tile content = pause_page(app)->tile(app, index);
    const bool selected = index == app->choices.cursor, lit = selected && !choice->disabled;
    const Colour fill = lit ? THEME_AMBER : selected ? THEME_FAINT : THEME_EDGE;
    const Box room = {tile.x + RIM, tile.y + RIM, tile.w - 2 * RIM, tile.h - RIM - CAPTION_HEIGHT};
    const int32_t y = tile.y + tile.h - CAPTION_HEIGHT + 3;
    canvas_spot(canvas, tile, ACTION_FIRE, (int32_t)index);
    canvas_rounded(canvas, tile, 3, fill);
    canvas_fill(canvas, room, content.picture ? 0 : THEME_NIGHT);
    if (content.picture && has_picture)
        draw_picture(app, content.picture, room);
    else if (!content.picture)
        lettering_centred(canvas, pen_plain(THEME_FAINT), room, content.instead);
    const int32_t left = lettering_draw(canvas, pen_plain(selected ? THEME_NIGHT : THEME_TEXT),
                                        tile.x + 3, y, choice->label) +
                         3;
    const int32_t right = tile.x + tile.w - 3;
    const int32_t width = smaller(lettering_width(FACE_PLAIN, choice->value), right - left);
    lettering_fitted(canvas, pen_plain(selected ? THEME_NIGHT : THEME_SOFT), right - width, y,
                     width, choice->value);
}

/* As much as the tiles leave room for. */
static void draw_hint(App *app, Box tiles)
{
    const Box body = pause_body(app);
    const char *hint = choices_selected(&app->choices)->hint;
    const int32_t top = tiles.y + tiles.h + HINT_GAP, room = body.y + body.h + HINT_GAP - top;
    if (!hint)
        return;
    const int32_t width = smaller(lettering_width(FACE_PLAIN, hint), tiles.w);
    lettering_wrapped(&app->canvas, pen_plain(THEME_SOFT),
                      (Box){body.x + (body.w - width) / 2, top, width, room}, hint);
}

void tiles_draw(App *app)
{
    const Box body = tile_room(app);
    const Grid grid = best_grid(app);
    const int32_t spare = smaller((body.w - grid.columns * grid.width) / grid.columns,
                                  (body.h - grid.rows * grid.height) / grid.rows);
    const int32_t gap = clamped(spare, GAP, 10);
    const Box all = box_centred(body, grid.columns * (grid.width + gap) - gap,
                                grid.rows * (grid.height + gap) - gap);
    for (int32_t i = 0; i < (int32_t)app->choices.count; i++) {
        const Box tile = {all.x + i % grid.columns * (grid.width + gap),
                          all.y + i / grid.columns * (grid.height + gap), grid.width, grid.height};
        if (canvas_shows(&app->canvas, tile))
            draw_tile(app, (size_t)i, tile, grid.scale > 0);
    }
    draw_hint(app, all);
}
