/* Saving and loading states: a grid of their pictures. */
#include <stdio.h>

#include "player/ui/pause/pause.h"

enum { GAP = 3, CAPTION_HEIGHT = 14, RIM = 2, TICKS_A_MINUTE = 3606 };

typedef struct Grid {
    int32_t columns, rows;
    int32_t scale;         /* of a picture, in pixels */
    int32_t width, height; /* of a tile */
} Grid;

void pause_name_time(const App *app, const SlotSummary *slot, char *text, size_t size)
{
    const uint64_t seconds = (uint64_t)slot->ticks * 60 / TICKS_A_MINUTE;
    if (slot->time && app->options.name_time)
        app->options.name_time(slot->time, text, size);
    else
        snprintf(text, size, "%u:%02u in", (uint32_t)(seconds / 60), (uint32_t)(seconds % 60));
}

static void enter(App *app)
{
    for (size_t slot = 0; slot < SLOT_COUNT; slot++)
        session_read_slot(app->session, slot, &app->pause.slots[slot]);
    app->choices.cursor = app->slot;
}

static void list(App *app)
{
    const bool loading = pause_page(app) == &PAGE_LOAD_STATE;
    for (size_t slot = 0; slot < (loading ? SLOT_COUNT : SESSION_SLOTS); slot++) {
        const SlotSummary *summary = &app->pause.slots[slot];
        Choice *tile = choices_add(&app->choices, (int32_t)slot, slot_title(slot));
        tile->disabled = loading && !summary->filled && !summary->damaged;
        if (summary->filled)
            pause_name_time(app, summary, tile->value, sizeof tile->value);
    }
}

static Request save(App *app, Chosen chosen)
{
    app->slot = (size_t)chosen.id;
    session_save_state(app->session, app->slot);
    enter(app);
    return REQUEST_NONE;
}

static Request load(App *app, Chosen chosen)
{
    if (chosen.id == SLOT_PLACE)
        return pause_continue(app);
    if (chosen.id < SESSION_SLOTS)
        app->slot = (size_t)chosen.id;
    if (session_load_state(app->session, (size_t)chosen.id))
        app_show_dialog(app, DIALOG_NONE);
    return REQUEST_NONE;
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
    const Box body = pause_body(app);
    const int32_t count = (int32_t)app->choices.count;
    Grid best = grid_with(app, body, count / 2);
    for (int32_t columns = 2; columns <= count; columns++) {
        const Grid grid = count % columns ? best : grid_with(app, body, columns);
        best = grid.scale > best.scale ? grid : best;
    }
    return best;
}

static bool steer(App *app, Action action)
{
    if (action == ACTION_FIRE)
        return false;
    const size_t count = app->choices.count, columns = (size_t)best_grid(app).columns;
    const size_t steps[] = {[ACTION_LEFT] = count - 1,
                            [ACTION_RIGHT] = 1,
                            [ACTION_UP] = count - columns,
                            [ACTION_DOWN] = columns};
    app->choices.cursor = (app->choices.cursor + steps[action]) % count;
    return true;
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

static void draw_tile(App *app, size_t slot, Box tile, bool has_picture)
{
    Canvas *canvas = &app->canvas;
    const Choice *choice = &app->choices.items[slot];
    const SlotSummary *summary = &app->pause.slots[slot];
    const bool selected = slot == app->choices.cursor, lit = selected && !choice->disabled;
    const Colour fill = lit ? THEME_AMBER : selected ? THEME_FAINT : THEME_EDGE;
    const Box room = {tile.x + RIM, tile.y + RIM, tile.w - 2 * RIM, tile.h - RIM - CAPTION_HEIGHT};
    const int32_t y = tile.y + tile.h - CAPTION_HEIGHT + 3;
    canvas_spot(canvas, tile, ACTION_FIRE, (int32_t)slot);
    canvas_rounded(canvas, tile, 3, fill);
    canvas_fill(canvas, room, summary->filled ? 0 : THEME_NIGHT);
    if (summary->filled && has_picture)
        draw_picture(app, &summary->picture, room);
    else if (!summary->filled)
        lettering_centred(canvas, pen_plain(summary->damaged ? THEME_RED : THEME_FAINT), room,
                          summary->damaged ? "Cannot be read" : "Empty");
    const int32_t left = lettering_draw(canvas, pen_plain(selected ? THEME_NIGHT : THEME_TEXT),
                                        tile.x + 3, y, choice->label) +
                         3;
    const int32_t right = tile.x + tile.w - 3;
    const int32_t width = smaller(lettering_width(FACE_PLAIN, choice->value), right - left);
    lettering_fitted(canvas, pen_plain(selected ? THEME_NIGHT : THEME_SOFT), right - width, y,
                     width, choice->value);
}

static void draw(App *app, Box body)
{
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
}

const Page PAGE_SAVE_STATE = {"Save state", list, save, enter, .draw = draw, .steer = steer};
const Page PAGE_LOAD_STATE = {"Load state", list, load, enter, .draw = draw, .steer = steer};
