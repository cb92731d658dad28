#include "player/ui/menu/handheld.h"

#include "hw/board.h"
#include "hw/frame.h"
#include "player/ui/draw/lettering.h"
#include "player/ui/draw/theme.h"

enum {
    WING = 37, /* the least width beside the glass that holds the switches */
    AMPLE_SCALE = 3,
    RIM = 5,
    BROW = 13,
    CONTROL = 30,
    MASK = 0x0e4d40,
    MASK_EDGE = 0x1a7561,
    TRACE = 0x14614f,
    SILK = 0x8fcdbb,
    GOLD = 0xd8b255,
    PLASTIC = 0x171a21,
    PLASTIC_LIT = 0x353b4a,
    METAL = 0xaab2c0,
};

static int32_t scale_within(Box room, int32_t unit, int32_t side, int32_t brow)
{
    return smaller((room.w - 2 * side) * unit / FRAME_WIDTH,
                   (room.h - 2 * brow) * unit / FRAME_HEIGHT);
}

/* Wings and brows are left off where they would make a small picture smaller still. */
Handheld handheld_fit(Box room, int32_t unit)
{
    const int32_t bare = larger(1, scale_within(room, unit, RIM, RIM));
    const int32_t enough = smaller(bare, AMPLE_SCALE);
    const bool winged = scale_within(room, unit, WING, RIM) >= enough;
    const int32_t brow = scale_within(room, unit, WING, BROW) >= enough ? BROW : RIM;
    const int32_t scale = winged ? scale_within(room, unit, WING, brow) : bare;
    const int32_t width = (FRAME_WIDTH * scale + unit - 1) / unit;
    const int32_t height = (FRAME_HEIGHT * scale + unit - 1) / unit;
    Handheld handheld = {.board = {room.x, room.y, room.w, height + 2 * brow}};
    handheld.glass = box_centred(handheld.board, width, height);
    if (winged) {
        Box wing = {room.x, room.y, handheld.glass.x - room.x - 2, handheld.board.h};
        handheld.stick = box_centred(wing, CONTROL, CONTROL);
        wing.x = room.x + room.w - wing.w;
        handheld.button = box_centred(wing, CONTROL, CONTROL);
    }
    return handheld;
}

static void draw_disc(Canvas *canvas, Box box, Colour colour)
{
    canvas_rounded(canvas, box, box.w / 2, colour);
}

static void draw_ring(Canvas *canvas, Box box, Colour rim, int32_t thickness, Colour hole)
{
    draw_disc(canvas, box, rim);
    draw_disc(canvas, box_inset(box, thickness), hole);
}

static void draw_stick(Canvas *canvas, Box box, uint8_t buttons)
{
    static const struct {
        uint8_t bit, x, y;
        const char *arrow;
    } ARMS[] = {{BOARD_SWITCH_LEFT, 0, 1, ICON_LEFT},
                {BOARD_SWITCH_RIGHT, 2, 1, ICON_RIGHT},
                {BOARD_SWITCH_UP, 1, 0, ICON_UP},
                {BOARD_SWITCH_DOWN, 1, 2, ICON_DOWN}};
    enum { ARM = 11, PITCH = 9 };
    canvas_rounded(canvas, (Box){box.x, box.y + PITCH + 1, CONTROL - 1, ARM}, 2, PLASTIC);
    canvas_rounded(canvas, (Box){box.x + PITCH, box.y + 1, ARM, CONTROL - 1}, 2, PLASTIC);
    for (size_t i = 0; i < sizeof ARMS / sizeof ARMS[0]; i++) {
        const bool held = buttons & ARMS[i].bit;
        const Box arm = {box.x + ARMS[i].x * PITCH, box.y + ARMS[i].y * PITCH, ARM, ARM};
        canvas_rounded(canvas, arm, 2, held ? THEME_AMBER : PLASTIC_LIT);
        lettering_centred(canvas, pen_plain(held ? PLASTIC : 0x6c7690), arm, ARMS[i].arrow);
    }
    canvas_fill(canvas, (Box){box.x + PITCH, box.y + PITCH, ARM, ARM}, PLASTIC_LIT);
}

static void draw_button(Canvas *canvas, Box box, bool held)
{
    const Box case_ = box_inset(box, 2);
    canvas_rounded(canvas, case_, 2, held ? THEME_AMBER : 0x6f7888);
    canvas_rounded(canvas, box_inset(case_, 1), 1, held ? THEME_AMBER : METAL);
    Box cap = box_inset(box, 5);
    draw_disc(canvas, cap, 0x7a1622);
    cap.y -= held ? 0 : 2;
    draw_disc(canvas, cap, 0xe8384a);
    canvas_fill(canvas, (Box){cap.x + 6, cap.y + 3, 5, 1}, 0xffb3ad);
    canvas_fill(canvas, (Box){cap.x + 4, cap.y + 4, 2, 2}, 0xffb3ad);
}

static void draw_chip(Canvas *canvas, Box box)
{
    for (int32_t leg = 0; leg < 4; leg++)
        canvas_fill(canvas, (Box){box.x + 2 + 6 * leg, box.y - 2, 2, box.h + 4}, METAL);
    canvas_rounded(canvas, box, 1, PLASTIC);
    lettering_centred(canvas, pen_plain(0x7d869c), box, "t85");
}

/* Tracks run from a control, past the part above or below it, and in under the glass. */
static void draw_tracks(Canvas *canvas, Box control, Box board, int32_t towards)
{
    for (int32_t i = 0; i < 3; i++) {
        const int32_t x = control.x + 9 + 5 * i, nested = towards > x ? 2 - i : i;
        const int32_t inset = smaller(24, board.h / 6) + 3 * nested;
        const int32_t top = board.y + inset, bottom = board.y + board.h - 1 - inset;
        const int32_t left = smaller(x, towards), length = larger(x, towards) - left + 1;
        canvas_fill(canvas, (Box){x, top, 1, bottom - top}, TRACE);
        canvas_fill(canvas, (Box){left, top, length, 1}, TRACE);
        canvas_fill(canvas, (Box){left, bottom, length, 1}, TRACE);
    }
}

static void draw_brows(Canvas *canvas, Box board, Box glass)
{
    const int32_t middle = glass.x + glass.w / 2, y = board.y + board.h - 9;
    for (int32_t pin = 0; pin < 4; pin++)
        draw_ring(canvas, (Box){middle - 17 + 9 * pin, board.y + 3, 6, 6}, GOLD, 2, PLASTIC);
    lettering_draw(canvas, pen_plain(SILK), glass.x, y, "ATtiny85");
    lettering_right(canvas, pen_plain(SILK), glass.x + glass.w, y, "16 MHz");
}

static void draw_parts(const Handheld *handheld, Canvas *canvas, uint8_t buttons)
{
    const Box board = handheld->board, glass = handheld->glass;
    const int32_t middle = glass.x + glass.w / 2, bottom = board.y + board.h;
    draw_tracks(canvas, handheld->stick, board, middle);
    draw_tracks(canvas, handheld->button, board, middle);
    for (int32_t corner = 0; corner < 4; corner++) {
        const Box hole = {corner & 1 ? board.x + board.w - 14 : board.x + 6,
                          corner & 2 ? bottom - 14 : board.y + 6, 8, 8};
        draw_ring(canvas, hole, GOLD, 2, THEME_PAGE);
    }
    if (glass.y - board.y >= BROW)
        draw_brows(canvas, board, glass);
    if (board.h >= 120) {
        const int32_t y = (handheld->stick.y + CONTROL + bottom - 14) / 2;
        draw_chip(canvas, (Box){handheld->stick.x + 3, y - 6, 24, 11});
        draw_ring(canvas, (Box){handheld->button.x + 4, y - 11, 22, 22}, PLASTIC_LIT, 1, PLASTIC);
        draw_disc(canvas, (Box){handheld->button.x + 13, y - 2, 4, 4}, GOLD);
    }
    draw_stick(canvas, handheld->stick, buttons);
    draw_button(canvas, handheld->button, buttons & BOARD_SWITCH_FIRE);
}

void handheld_draw(const Handheld *handheld, Canvas *canvas, uint8_t buttons)
{
    if (!canvas_shows(canvas, handheld->board))
        return;
    const bool winged = !box_empty(handheld->stick);
    canvas_rounded(canvas, handheld->board, winged ? 10 : 4, MASK_EDGE);
    canvas_rounded(canvas, box_inset(handheld->board, 1), winged ? 9 : 3, MASK);
    if (winged)
        draw_parts(handheld, canvas, buttons);
    canvas_rounded(canvas, box_inset(handheld->glass, -3), 2, 0x2a3140);
    canvas_fill(canvas, box_inset(handheld->glass, -2), 0);
}
