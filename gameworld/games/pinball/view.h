/* The table, which scrolls, and the backglass beside it. */
#ifndef PINBALL_VIEW_H
#define PINBALL_VIEW_H

#include "table.h"

enum { MIDDLE = TABLE_WIDTH, GLASS_X = 2 * TABLE_WIDTH + 2, GLASS_WIDTH = SCREEN_WIDTH - GLASS_X };
enum { GLASS_MIDDLE = GLASS_X + GLASS_WIDTH / 2, MISSION_Y = 13, SPARES_Y = 43 };
enum { TARGET_WANTED, TARGET_DOWN, TARGET_STANDING };
enum { NEWS_Y = 52, NEWS_HEIGHT = 11, NEWS_LETTERS = 9 };

static ROM const char NEWS_TEXTS[][NEWS_LETTERS] = {"  FIRE!",  " SAVED!",  "  LOST",   "+1 BALL!",
                                                    " BONUS!",  "VALUE UP", "JACKPOT!", "FRENZY!",
                                                    "CAREFUL!", "  TILT!"};

/* Draws a sprite `gap` pixels to one side of the middle; on the right it is mirrored. */
static void draw_on_side(Sprite sprite, uint8_t gap, uint8_t y, uint8_t frame, uint8_t side)
{
    if (side == LEFT)
        draw_sprite(sprite, MIDDLE - gap - sprite[SPRITE_WIDTH], y, frame);
    else
        draw_sprite(sprite, MIDDLE + gap, y, frame | FLIPPED);
}

/* The left half is drawn once, and copied to the right. */
static void draw_playfield(void)
{
    draw_sprite(TABLE, 0, 0, 0);
    uint8_t *left = page_columns + MIDDLE, *right = left;
    while (left != page_columns)
        *right++ = *--left;
}

static void draw_bumper(int8_t x, uint8_t y)
{
    draw_sprite(BUMPER, MIDDLE + x - BUMPER_RADIUS, y - BUMPER_RADIUS,
                state.flash && distance(state.flash_x, x) < 10 && distance(state.flash_y, y) < 10);
}

static void draw_fittings(void)
{
    draw_bumper(-BUMPER_X, BUMPER_Y);
    draw_bumper(BUMPER_X, BUMPER_Y);
    draw_bumper(0, LOW_BUMPER_Y);
    const uint8_t standing = goal() == KIND_TARGET ? TARGET_WANTED : TARGET_STANDING;
    uint8_t lit = state.rollovers, down = state.targets_down;
    for (uint8_t x = MIDDLE - 13; x < (uint8_t)(MIDDLE + 10); x += ROLLOVER_WIDTH, lit >>= 1)
        draw_sprite(LAMP, x, ROLLOVER_Y - 3, lit & 1);
    for (uint8_t side = LEFT; side <= RIGHT; side++) {
        for (uint8_t y = TARGET_Y; y != TARGET_Y + BANK * TARGET_PITCH;
             y += TARGET_PITCH, down >>= 1)
            draw_on_side(TARGET, TARGET_X + 2 - TARGET_WIDTH, y, down & 1 ? TARGET_DOWN : standing,
                         side);
        draw_on_side(FLIPPER, FLIPPER_X + 3 - FLIPPER_WIDTH, FLIPPER_Y - FLIPPER_HEIGHT / 2,
                     state.flippers[side].lift / (FLIPPER_TURN * STEPS), side);
    }
    if (goal() == KIND_UFO)
        draw_sprite(UFO, MIDDLE - UFO_WIDTH / 2 + state.ufo_x, UFO_Y - UFO_HEIGHT / 2, 0);
    if (state.saver)
        draw_label(MIDDLE - 7, 120, "SAFE");
}

static void draw_table(void)
{
    draw_playfield();
    draw_fittings();
    const uint8_t sunk = state.pull / 8;
    draw_sprite(PLUNGER, MIDDLE + LANE_X - 3, PLUNGER_Y + 3 + sunk, 0);
    draw_sprite(BALL, MIDDLE - 3 + ball_column(), ball_row() - 3 + sunk, 0);
    if (state.flash)
        draw_burst(MIDDLE + state.flash_x, state.flash_y, 2 + FLASH_TICKS - state.flash);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "MISSION", state.missions_done + 1U, 2);
}

/* What to hit, as it looks on the table, and how many times more. */
static void draw_mission(void)
{
    const Kind kind = goal();
    const Sprite icon = kind == KIND_BUMPER ? BUMPER
                        : kind == KIND_UFO  ? UFO
                        : kind == KIND_LANE ? LAMP
                                            : TARGET;
    draw_label(GLASS_X + 8, MISSION_Y, "HIT");
    draw_number(GLASS_X + 27, MISSION_Y, state.hits_left, 1);
    draw_sprite(icon, GLASS_MIDDLE - icon[SPRITE_WIDTH] / 2,
                kind == KIND_BUMPER ? MISSION_Y + 7 : MISSION_Y + 9, 0);
    draw_text(GLASS_X + 6, MISSION_Y + 21, &MISSIONS[state.stage].name[0]);
}

static void draw_backglass(void)
{
    if (page_holds(MISSION_Y, SPARES_Y - MISSION_Y))
        draw_mission();
    if (result_is_shown())
        return;
    draw_rect(GLASS_X, 0, GLASS_WIDTH, 9);
    draw_ink(INK_DARK);
    draw_score(GLASS_X + 10, 2, score());
    draw_ink(INK_LIGHT);
    for (uint8_t spare = 0, x = GLASS_X + 2; spare < state.spares; spare++, x += 7)
        draw_sprite(LAMP, x, SPARES_Y, 2);
    if (!page_holds(NEWS_Y, NEWS_HEIGHT))
        return;
    draw_panel(GLASS_X, NEWS_Y, GLASS_WIDTH, NEWS_HEIGHT);
    if (on_plunger() || state.news_time)
        draw_text(GLASS_X + 4, NEWS_Y + 3, NEWS_TEXTS[on_plunger() ? NEWS_LAUNCH : state.news]);
    else
        draw_count(GLASS_MIDDLE + 1, NEWS_Y + 3, "PAYS X", pay_rate(), 1);
}

static void draw(void)
{
    draw_shift(-state.camera);
    draw_table();
    draw_shift(state.camera);
    draw_backglass();
}

static void draw_title(void)
{
    const uint8_t beat = ticks() >> 4 & 1;
    draw_sprite(LOGO, 13, 1, 0);
    draw_pattern(8, 19, 112, 1, PATTERN_HALF);
    draw_sprite(BIG_BALL, 53, 22 + beat, 0);
    draw_sprite(BIG_FLIPPER, 6, 39, 0);
    draw_sprite(BIG_FLIPPER, 74, 39, FLIPPED);
    draw_sprite(BUMPER, 20, 24, beat);
    draw_sprite(PLANET, 88, 22, 0);
}

#endif
