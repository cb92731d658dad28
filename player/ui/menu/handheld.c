#include "player/ui/menu/handheld.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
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

/* Parts are laid out on a board that lies flat at 0, 0. This gives a part's place on the canvas. */
static Box placed(const Handheld *handheld, Box part)
{
    const Box board = handheld->board;
    for (uint8_t turn = 0; turn < handheld->turns; turn++) {
        const int32_t height = (handheld->turns - turn) & 1 ? board.w : board.h;
        part = (Box){height - part.y - part.h, part.x, part.h, part.w};
    }
    return (Box){board.x + part.x, board.y + part.y, part.w, part.h};
}

static Box flat_size(Box box, uint8_t turns)
{
    return turns & 1 ? (Box){0, 0, box.h, box.w} : (Box){0, 0, box.w, box.h};
}

static Box flat_glass(const Handheld *handheld)
{
    const Box glass = flat_size(handheld->glass, handheld->turns);
    return box_centred(flat_size(handheld->board, handheld->turns), glass.w, glass.h);
}

static Box flat_control(const Handheld *handheld, bool on_right)
{
    const Box board = flat_size(handheld->board, handheld->turns);
    const int32_t wing = flat_glass(handheld).x - 2;
    return box_centred((Box){on_right ? board.w - wing : 0, 0, wing, board.h}, CONTROL, CONTROL);
}

/* Wings and brows are left off where they would make a small picture smaller still. */
Handheld handheld_fit(Box room, int32_t unit, uint8_t turns)
{
    const Box flat = flat_size(room, turns);
    const int32_t bare = larger(1, scale_within(flat, unit, RIM, RIM));
    const int32_t enough = smaller(bare, AMPLE_SCALE - (turns & 1));
    const bool winged = scale_within(flat, unit, WING, RIM) >= enough;
    const int32_t brow = scale_within(flat, unit, WING, BROW) >= enough ? BROW : RIM;
    const int32_t scale = winged ? scale_within(flat, unit, WING, brow) : bare;
    const int32_t width = (FRAME_WIDTH * scale + unit - 1) / unit;
    const int32_t height = (FRAME_HEIGHT * scale + unit - 1) / unit;
    const Box size = flat_size((Box){0, 0, flat.w, height + 2 * brow}, turns);
    Handheld handheld = {.board = {room.x, room.y, size.w, size.h},
                         .glass = flat_size((Box){0, 0, width, height}, turns),
                         .turns = turns};
    handheld.glass = placed(&handheld, flat_glass(&handheld));
    if (winged) {
        handheld.stick = placed(&handheld, flat_control(&handheld, false));
        handheld.button = placed(&handheld, flat_control(&handheld, true));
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

static uint8_t switches_of(const Board *plan)
{
    uint8_t wired = 0;
    for (uint32_t i = 0; i < BOARD_BUTTONS; i++)
        wired |= (uint8_t)((!plan || plan->buttons[i].wired != WIRED_NOWHERE) << i);
    return wired;
}

static void draw_stick(Canvas *canvas, Box box, uint8_t wired, uint8_t buttons, uint8_t turns)
{
    /* Clockwise. */
    static const struct {
        uint8_t bit, x, y;
        Action action;
        const char *arrow;
    } ARMS[] = {{BOARD_SWITCH_UP, 1, 0, ACTION_UP, ICON_UP},
                {BOARD_SWITCH_RIGHT, 2, 1, ACTION_RIGHT, ICON_RIGHT},
                {BOARD_SWITCH_DOWN, 1, 2, ACTION_DOWN, ICON_DOWN},
                {BOARD_SWITCH_LEFT, 0, 1, ACTION_LEFT, ICON_LEFT}};
    enum { ARM = 11, PITCH = 9 };
    canvas_rounded(canvas, (Box){box.x, box.y + PITCH + 1, CONTROL - 1, ARM}, 2, PLASTIC);
    canvas_rounded(canvas, (Box){box.x + PITCH, box.y + 1, ARM, CONTROL - 1}, 2, PLASTIC);
    for (size_t i = 0; i < COUNT_OF(ARMS); i++) {
        const uint8_t bit = ARMS[(i + 4 - turns) % 4].bit;
        const bool held = buttons & bit;
        if (!(wired & bit))
            continue;
        const Box arm = {box.x + ARMS[i].x * PITCH, box.y + ARMS[i].y * PITCH, ARM, ARM};
        const bool pointed = canvas_spot(canvas, arm, ARMS[i].action, SPOT_NO_ITEM);
        canvas_rounded(canvas, arm, 2, held ? THEME_AMBER : PLASTIC_LIT);
        lettering_centred(canvas,
                          pen_plain(held      ? PLASTIC
                                    : pointed ? THEME_AMBER
                                              : 0x6c7690),
                          arm, ARMS[i].arrow);
    }
    canvas_fill(canvas, (Box){box.x + PITCH, box.y + PITCH, ARM, ARM}, PLASTIC_LIT);
}

static void draw_button(Canvas *canvas, Box box, bool held)
{
    const Box case_ = box_inset(box, 2);
    held |= canvas_spot(canvas, box, ACTION_FIRE, SPOT_NO_ITEM);
    canvas_rounded(canvas, case_, 2, held ? THEME_AMBER : 0x6f7888);
    canvas_rounded(canvas, box_inset(case_, 1), 1, held ? THEME_AMBER : METAL);
    Box cap = box_inset(box, 5);
    draw_disc(canvas, cap, 0x7a1622);
    cap.y -= held ? 0 : 2;
    draw_disc(canvas, cap, 0xe8384a);
    canvas_fill(canvas, (Box){cap.x + 6, cap.y + 3, 5, 1}, 0xffb3ad);
    canvas_fill(canvas, (Box){cap.x + 4, cap.y + 4, 2, 2}, 0xffb3ad);
}

static void draw_chip(const Handheld *handheld, Canvas *canvas, Box box)
{
    for (int32_t leg = 0; leg < 4; leg++) {
        canvas_fill(canvas, placed(handheld, (Box){box.x + 2 + 6 * leg, box.y - 2, 2, box.h + 4}),
                    METAL);
    }
    canvas_rounded(canvas, placed(handheld, box), 1, PLASTIC);
    if (!(handheld->turns & 1))
        lettering_centred(canvas, pen_plain(0x7d869c), placed(handheld, box), "t85");
}

/* Tracks run from a control, past the part above or below it, and in under the glass. */
static void draw_tracks(const Handheld *handheld, Canvas *canvas, Box control, Box board)
{
    const int32_t towards = board.w / 2;
    for (int32_t i = 0; i < 3; i++) {
        const int32_t x = control.x + 9 + 5 * i, nested = towards > x ? 2 - i : i;
        const int32_t top = smaller(24, board.h / 6) + 3 * nested, bottom = board.h - 1 - top;
        const int32_t left = smaller(x, towards), length = larger(x, towards) - left + 1;
        canvas_fill(canvas, placed(handheld, (Box){x, top, 1, bottom - top}), TRACE);
        canvas_fill(canvas, placed(handheld, (Box){left, top, length, 1}), TRACE);
        canvas_fill(canvas, placed(handheld, (Box){left, bottom, length, 1}), TRACE);
    }
}

static void draw_silk(Canvas *canvas, Box silk, const Board *plan)
{
    char panel[24] = "", parts[48];
    if (plan && plan->panel > PANEL_SSD1306)
        snprintf(panel, sizeof panel, "%s  ", board_panel_name(plan->panel));
    for (char *letter = panel; *letter; letter++)
        *letter = (char)(*letter == 'x' ? 'x' : toupper((uint8_t)*letter));
    snprintf(parts, sizeof parts, "%s%s MHz", panel,
             board_clock_name(plan ? plan->clock : CLOCK_16_MHZ));
    const int32_t right = lettering_right(canvas, pen_plain(SILK), silk.x + silk.w, silk.y, parts);
    lettering_fitted(canvas, pen_plain(SILK), silk.x, silk.y, right - silk.x - 6,
                     plan && strcmp(plan->name, "tinyjoypad") != 0 ? plan->title : "ATtiny85");
}

/* The lettering stays level, so a board that stands up has none. */
static void draw_brows(const Handheld *handheld, Canvas *canvas, Box board, const Board *plan)
{
    const Box glass = flat_glass(handheld);
    const Box silk = placed(handheld, (Box){glass.x, board.h - 9, glass.w, FONT_CAPITAL});
    for (int32_t pin = 0; pin < 4; pin++) {
        draw_ring(canvas, placed(handheld, (Box){board.w / 2 - 17 + 9 * pin, 3, 6, 6}), GOLD, 2,
                  PLASTIC);
    }
    if (!(handheld->turns & 1))
        draw_silk(canvas, silk, plan);
}

static void draw_parts(const Handheld *handheld, Canvas *canvas, const Board *plan, uint8_t buttons)
{
    const Box board = flat_size(handheld->board, handheld->turns);
    const Box stick = flat_control(handheld, false), button = flat_control(handheld, true);
    draw_tracks(handheld, canvas, stick, board);
    draw_tracks(handheld, canvas, button, board);
    for (int32_t corner = 0; corner < 4; corner++) {
        const Box hole = {corner & 1 ? board.w - 14 : 6, corner & 2 ? board.h - 14 : 6, 8, 8};
        draw_ring(canvas, placed(handheld, hole), GOLD, 2, THEME_PAGE);
    }
    if (flat_glass(handheld).y >= BROW)
        draw_brows(handheld, canvas, board, plan);
    if (board.h >= 120) {
        const int32_t y = (stick.y + CONTROL + board.h - 14) / 2;
        const Box piezo = placed(handheld, (Box){button.x + 4, y - 11, 22, 22});
        draw_chip(handheld, canvas, (Box){stick.x + 3, y - 6, 24, 11});
        draw_ring(canvas, piezo, PLASTIC_LIT, 1, PLASTIC);
        draw_disc(canvas, box_inset(piezo, 9), GOLD);
    }
    const uint8_t wired = switches_of(plan);
    if (wired & ~BOARD_SWITCH_FIRE)
        draw_stick(canvas, handheld->stick, wired, buttons, handheld->turns);
    if (wired & BOARD_SWITCH_FIRE)
        draw_button(canvas, handheld->button, buttons & BOARD_SWITCH_FIRE);
}

void handheld_draw(const Handheld *handheld, Canvas *canvas, const Board *plan, uint8_t buttons)
{
    if (!canvas_shows(canvas, handheld->board))
        return;
    const bool winged = !box_empty(handheld->stick);
    canvas_rounded(canvas, handheld->board, winged ? 10 : 4, MASK_EDGE);
    canvas_rounded(canvas, box_inset(handheld->board, 1), winged ? 9 : 3, MASK);
    if (winged)
        draw_parts(handheld, canvas, plan, buttons);
    canvas_spot(canvas, handheld->glass, ACTION_FIRE, SPOT_NO_ITEM);
    canvas_rounded(canvas, box_inset(handheld->glass, -3), 2, 0x2a3140);
    canvas_fill(canvas, box_inset(handheld->glass, -2), 0);
}
