#include "player/launcher/launcher_view.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "player/ui/draw/lettering.h"
#include "player/ui/draw/theme.h"

enum {
    /* A title screen without its last page, which only says to press fire. */
    TITLE_ROWS = FRAME_HEIGHT - 8,
    TITLE_TICKS = 40,
    REEL_X = 4,
    REEL_Y = (LAUNCHER_HEIGHT - TITLE_ROWS) / 2,
    REEL_WIDTH = FRAME_WIDTH + 2 * REEL_X,
    PREVIEW_SCALE = 2,
    LEFT = REEL_WIDTH + 4,
    WIDTH = PREVIEW_SCALE * FRAME_WIDTH,
    RIGHT = LEFT + WIDTH,
    PREVIEW_Y = 20,
    HEADING_Y = PREVIEW_Y + PREVIEW_SCALE * FRAME_HEIGHT + 8,
    HELP_Y = HEADING_Y + 21,
    PROMPTS_Y = LAUNCHER_HEIGHT - 12,
    DEMO_REST_TICKS = 90,
};

typedef struct Palette {
    Colour page, reel, edge, dim, soft, text, accent, light, chosen_lit, chosen_dark;
} Palette;

static const Palette *palette_of(const LauncherView *view)
{
    enum { WHITE = 0xffffff };
    static const Palette COLOURS = {THEME_PAGE, THEME_NIGHT, THEME_EDGE, THEME_FAINT, THEME_SOFT,
                                    THEME_TEXT, THEME_AMBER, THEME_CYAN, THEME_TEXT,  0};
    /* With no grey for the other titles, the selected one is inverted. */
    static const Palette BLACK_AND_WHITE = {0,     0,     WHITE, WHITE, WHITE,
                                            WHITE, WHITE, WHITE, 0,     WHITE};
    return view->style.black_and_white ? &BLACK_AND_WHITE : &COLOURS;
}

/* Draws `part` of a frame whose top left corner is at (x, y). */
static void draw_frame(Canvas *canvas, const Frame *frame, Box part, int32_t x, int32_t y,
                       int32_t scale, Colour lit, Colour dark)
{
    for (int32_t row = part.y * scale; row < (part.y + part.h) * scale; row++) {
        if (y + row < 0 || y + row >= LAUNCHER_HEIGHT)
            continue;
        Colour *out = canvas->pixels + (y + row) * LAUNCHER_WIDTH + x + part.x * scale;
        for (int32_t column = part.x; column < part.x + part.w; column++) {
            const Colour colour = frame_pixel(frame, column, row / scale) ? lit : dark;
            for (int32_t i = 0; i < scale; i++)
                *out++ = colour;
        }
    }
}

static const Frame *title_of(LauncherView *view, size_t index)
{
    if (!view->titles)
        view->titles = memory_zeroed(CATALOGUE_SIZE * sizeof(Frame *));
    if (!view->titles[index]) {
        Error never;
        Console *console = console_open_native(&CATALOGUE[index], &(ConsoleOptions){0});
        for (int32_t tick = 0; tick < TITLE_TICKS; tick++)
            console_tick(console, 0, &never);
        view->titles[index] = memory_zeroed(sizeof(Frame));
        console_frame(console, view->titles[index]);
        console_close(console);
    }
    return view->titles[index];
}

static void draw_reel(LauncherView *view, Canvas *canvas, const Launcher *launcher)
{
    const Palette *palette = palette_of(view);
    const Box reel = {0, 0, REEL_WIDTH, LAUNCHER_HEIGHT};
    canvas_fill(canvas, reel, palette->reel);
    canvas_damage(canvas, reel);
    /* It stops at its ends, so that it is never part empty. */
    const int32_t margin = (LAUNCHER_REEL_STEP - TITLE_ROWS) / 2;
    const int32_t length = (int32_t)CATALOGUE_SIZE * LAUNCHER_REEL_STEP;
    const int32_t top =
        clamped(REEL_Y - (int32_t)launcher->reel, LAUNCHER_HEIGHT + margin - length, margin);
    for (size_t i = 0; i < CATALOGUE_SIZE; i++) {
        const Box card = {REEL_X, top + (int32_t)i * LAUNCHER_REEL_STEP, FRAME_WIDTH, TITLE_ROWS};
        if (!canvas_shows(canvas, box_inset(card, -margin)))
            continue;
        const bool selected = i == launcher->selected;
        if (selected) {
            canvas_rounded(canvas, box_inset(card, -4), 4, palette->accent);
            canvas_fill(canvas, box_inset(card, -1), palette->chosen_dark);
        } else {
            canvas_rounded(canvas, box_inset(card, -1), 2, palette->edge);
        }
        draw_frame(canvas, title_of(view, i), (Box){0, 0, card.w, card.h}, card.x, card.y, 1,
                   selected ? palette->chosen_lit : palette->dim,
                   selected ? palette->chosen_dark : 0);
    }
}

static void draw_prompts(const LauncherView *view, Canvas *canvas)
{
    const Palette *palette = palette_of(view);
    int32_t x = LEFT;
    for (const char *const *pair = view->style.prompts; *pair; pair += 2) {
        const Box cap = {x, PROMPTS_Y - 2, lettering_width(FACE_PLAIN, pair[0]) + 8, 11};
        canvas_rounded(canvas, cap, 4, palette->soft);
        lettering_centred(canvas, pen_plain(palette->page), cap, pair[0]);
        x = lettering_draw(canvas, pen_plain(palette->soft), x + cap.w + 4, PROMPTS_Y, pair[1]) + 9;
    }
}

static void draw_details(const LauncherView *view, Canvas *canvas, size_t index, uint32_t best)
{
    const Palette *palette = palette_of(view);
    const GameEntry *game = &CATALOGUE[index];
    const Box page = {REEL_WIDTH, 0, LAUNCHER_WIDTH - REEL_WIDTH, LAUNCHER_HEIGHT};
    canvas_fill(canvas, page, palette->page);
    canvas_damage(canvas, page);

    char text[48];
    lettering_draw(canvas, pen_bold(palette->accent), LEFT, 6, "TinyJoypad");
    snprintf(text, sizeof text, "%s%s%d of %d", game->kind, *game->kind ? "  " ICON_DOT "  " : "",
             (int)index + 1, (int)CATALOGUE_SIZE);
    lettering_right(canvas, pen_plain(palette->soft), RIGHT, 6, text);
    const Box preview = {LEFT, PREVIEW_Y, WIDTH, PREVIEW_SCALE * FRAME_HEIGHT};
    canvas_rounded(canvas, box_inset(preview, -2), 3, palette->edge);
    canvas_fill(canvas, box_inset(preview, -1), 0);

    snprintf(text, sizeof text, ICON_STAR " %" PRIu32, best);
    const int32_t end =
        best ? lettering_right(canvas, pen_bold(palette->accent), RIGHT, HEADING_Y + 7, text) - 4
             : RIGHT;
    lettering_fitted(canvas, (Pen){palette->text, FACE_HEADING}, LEFT, HEADING_Y, end - LEFT,
                     game->title);
    const Box help = {LEFT, HELP_Y, WIDTH, 4 * LINE_HEIGHT};
    const int32_t used = lettering_wrapped(canvas, pen_plain(palette->text), help, game->help);
    if (used < help.h) {
        lettering_fitted(canvas, pen_plain(palette->dim), LEFT, HELP_Y + 3 * LINE_HEIGHT + 2, WIDTH,
                         game->credit);
    }
    draw_prompts(view, canvas);
}

static void stop_preview(LauncherView *view)
{
    console_close(view->player);
    view->player = NULL;
}

/* The demo goes round, starting in the thick of play. It runs on a blank EEPROM that is thrown
 * away, so the same tick always gives the same picture. */
static void play_preview(LauncherView *view, const Launcher *launcher, Frame *frame)
{
    Error never;
    const GameEntry *game = &CATALOGUE[launcher->selected];
    if (!view->player || view->shown.selected != launcher->selected) {
        stop_preview(view);
        script_free(&view->demo);
        catalogue_demo(game, &view->demo, &never);
    }
    const uint32_t length = script_length(&view->demo);
    const uint32_t ticks = (length * 2 / 5 + launcher->ticks) % (length + DEMO_REST_TICKS) + 1;
    if (!view->player || ticks < view->demo_ticks) {
        stop_preview(view);
        view->player = console_open_native(game, &(ConsoleOptions){0});
        view->demo_ticks = 0;
    }
    for (; view->demo_ticks < ticks; view->demo_ticks++)
        console_tick(view->player, script_buttons(&view->demo, view->demo_ticks), &never);
    console_frame(view->player, frame);
}

/* The columns of a page in which two frames differ. */
static Box difference(const Frame *one, const Frame *other, int32_t page)
{
    int32_t left = 0, right = FRAME_WIDTH;
    while (left < right && one->pages[page][left] == other->pages[page][left])
        left++;
    while (left < right && one->pages[page][right - 1] == other->pages[page][right - 1])
        right--;
    return (Box){left, 8 * page, right - left, 8};
}

void launcher_view_draw(LauncherView *view, Canvas *canvas, const Launcher *launcher, uint32_t best)
{
    canvas->clip = canvas->whole;
    const bool other = !view->drawn || view->shown.selected != launcher->selected;
    if (other || view->shown.reel != launcher->reel)
        draw_reel(view, canvas, launcher);
    if (other || view->best != best) {
        draw_details(view, canvas, launcher->selected, best);
        memset(&view->preview, 0, sizeof view->preview);
    }
    Frame frame;
    play_preview(view, launcher, &frame);
    for (int32_t page = 0; page < FRAME_PAGES; page++) {
        const Box part = difference(&frame, &view->preview, page);
        draw_frame(canvas, &frame, part, LEFT, PREVIEW_Y, PREVIEW_SCALE, palette_of(view)->light,
                   0);
        const Box pixels = box_scaled(part, PREVIEW_SCALE);
        canvas_damage(canvas, (Box){LEFT + pixels.x, PREVIEW_Y + pixels.y, pixels.w, pixels.h});
    }
    view->preview = frame;
    view->shown = *launcher;
    view->best = best;
    view->drawn = true;
}

void launcher_view_free(LauncherView *view)
{
    for (size_t i = 0; view->titles && i < CATALOGUE_SIZE; i++)
        free(view->titles[i]);
    free(view->titles);
    stop_preview(view);
    script_free(&view->demo);
    *view = (LauncherView){.style = view->style};
}
