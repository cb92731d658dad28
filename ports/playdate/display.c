/* The launcher fills the screen. A game is three times its size, with a line above and below. */
#include <string.h>

#include "player/launcher/launcher_view.h"
#include "player/ui/draw/lettering.h"
#include "ports/playdate/port.h"

enum {
    SCALE = 3,
    LEFT = (LCD_COLUMNS - SCALE * FRAME_WIDTH) / 2,
    TOP = (LCD_ROWS - SCALE * FRAME_HEIGHT) / 2,
    WHITE = 0xffffff,
};
_Static_assert(LEFT % 8 == 0, "a game's rows start on a whole byte");

static const char *const PROMPTS[] = {"A", "Play", "B", "Pause", "Hold B", "Come back", NULL};
static const Box FOOT = {0, LCD_ROWS - TOP, LCD_COLUMNS, TOP};

static Canvas canvas;
static LauncherView view;
static const GameEntry *framed; /* the game whose surround is on the screen */
static Frame shown;

void display_open(void)
{
    canvas_resize(&canvas, LCD_COLUMNS, LCD_ROWS);
    view.style = (LauncherStyle){.black_and_white = true, .prompts = PROMPTS};
    framed = NULL;
}

void display_close(void)
{
    launcher_view_free(&view);
    canvas_free(&canvas);
}

/* A set bit is white, and the top bit is on the left. */
static void send_canvas(uint8_t *screen)
{
    while (canvas.damage_count) {
        const Box box = canvas.damage[--canvas.damage_count];
        for (int32_t y = box.y; y < box.y + box.h; y++) {
            for (int32_t byte = box.x / 8; byte * 8 < box.x + box.w; byte++) {
                const Colour *pixels = canvas.pixels + y * LCD_COLUMNS + byte * 8;
                uint32_t bits = 0;
                for (size_t i = 0; i < 8; i++)
                    bits = bits << 1 | (pixels[i] & 1);
                screen[y * LCD_ROWSIZE + byte] = (uint8_t)bits;
            }
        }
        pd->graphics->markUpdatedRows(box.y, box.y + box.h - 1);
    }
}

static void send_page(uint8_t *screen, const uint8_t *columns, int32_t page)
{
    enum { ROW_BYTES = SCALE * FRAME_WIDTH / 8 };
    const int32_t top = TOP + page * 8 * SCALE;
    for (int32_t row = 0; row < 8; row++) {
        uint8_t *line = screen + (top + row * SCALE) * LCD_ROWSIZE + LEFT / 8, *out = line;
        for (const uint8_t *column = columns; column < columns + FRAME_WIDTH; column += 8) {
            uint32_t bits = 0;
            for (size_t i = 0; i < 8; i++)
                bits = bits << SCALE | (column[i] >> row & 1U) * 7;
            *out++ = (uint8_t)(bits >> 16);
            *out++ = (uint8_t)(bits >> 8);
            *out++ = (uint8_t)bits;
        }
        for (int32_t copy = 1; copy < SCALE; copy++)
            memcpy(line + copy * LCD_ROWSIZE, line, ROW_BYTES);
    }
    pd->graphics->markUpdatedRows(top, top + 8 * SCALE - 1);
}

static void draw_surround(const GameEntry *game)
{
    const Box glass = {LEFT, TOP, SCALE * FRAME_WIDTH, SCALE * FRAME_HEIGHT};
    canvas_fill(&canvas, canvas.whole, 0);
    canvas_rounded(&canvas, box_inset(glass, -3), 4, WHITE);
    canvas_rounded(&canvas, box_inset(glass, -2), 3, 0);
    lettering_draw(&canvas, pen_bold(WHITE), LEFT, 8, game->title);
    lettering_right(&canvas, pen_plain(WHITE), glass.x + glass.w, 8,
                    "B pauses  " ICON_DOT "  Hold B for all games");
    canvas_damage(&canvas, canvas.whole);
    memset(&shown, 0, sizeof shown);
}

static void draw_notice(const Notice *notice)
{
    canvas_fill(&canvas, FOOT, WHITE);
    lettering_wrapped(&canvas, pen_plain(0), box_inset(FOOT, 2), notice->message.text);
    canvas_damage(&canvas, FOOT);
}

void display_show(Cabinet *cabinet)
{
    uint8_t *screen = pd->graphics->getFrame();
    const GameEntry *game = cabinet_playing(cabinet) ? cabinet->keeper.owner.game : NULL;
    if (game != framed || cabinet->notice.changed) {
        view.drawn = cabinet->notice.changed = false;
        if (game)
            draw_surround(game);
    }
    framed = game;
    if (!game)
        launcher_view_draw(&view, &canvas, &cabinet->launcher, cabinet_best(cabinet));
    if (cabinet->notice.ticks_left && canvas.damage_count)
        draw_notice(&cabinet->notice);
    send_canvas(screen);
    if (!game)
        return;
    Frame frame;
    console_frame(cabinet->run.console, &frame);
    for (int32_t page = 0; page < FRAME_PAGES; page++) {
        if (memcmp(frame.pages[page], shown.pages[page], FRAME_WIDTH) != 0)
            send_page(screen, frame.pages[page], page);
    }
    shown = frame;
}
