/* The table, which scrolls, and the backglass beside it. */
#ifndef PINBALL_VIEW_H
#define PINBALL_VIEW_H

#include "table.h"

enum { MIDDLE = TABLE_WIDTH, GLASS_X = 2 * TABLE_WIDTH + 2, GLASS_WIDTH = SCREEN_WIDTH - GLASS_X };
enum { NEWS_Y = 52, NEWS_LETTERS = 9 };

static ROM const char NEWS_TEXTS[][NEWS_LETTERS] = {"  PULL!", " SAVED!", "  LOST",  "+1 BALL!",
                                                    " BONUS!", " VALUE+", "JACKPOT!"};

/* Draws a sprite `gap` pixels to one side of the middle; on the right it is mirrored. */
static OUT_OF_LINE void draw_on_side(Sprite sprite, uint8_t gap, uint8_t y, uint8_t frame,
                                     uint8_t side)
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

static OUT_OF_LINE void draw_bumper(int8_t x, uint8_t y)
{
    draw_sprite(BUMPER, MIDDLE + x - BUMPER_RADIUS, y - BUMPER_RADIUS,
                state.flash && distance(state.flash_x, x) < 10 && distance(state.flash_y, y) < 10);
}

static void draw_fittings(void)
{
    draw_bumper(-BUMPER_X, BUMPER_Y);
    draw_bumper(BUMPER_X, BUMPER_Y);
    draw_bumper(0, LOW_BUMPER_Y);
    uint8_t lit = state.rollovers, down = state.targets_down;
    for (uint8_t x = MIDDLE - 13; x < (uint8_t)(MIDDLE + 10); x += ROLLOVER_WIDTH, lit >>= 1)
        draw_sprite(LAMP, x, ROLLOVER_Y - 3, lit & 1);
    for (uint8_t side = LEFT; side <= (uint8_t)RIGHT; side++) {
        for (uint8_t y = TARGET_Y; y != TARGET_Y + BANK * TARGET_PITCH;
             y += TARGET_PITCH, down >>= 1)
            draw_on_side(TARGET, TARGET_X - 2, y, ~down & 1, side);
        draw_on_side(FLIPPER, FLIPPER_X + 3 - FLIPPER_WIDTH, FLIPPER_Y - FLIPPER_HEIGHT / 2,
                     state.flippers[side].lift / (FLIPPER_TURN * STEPS), side);
    }
    draw_character(MIDDLE - 4, 71, 'X');
    draw_character(MIDDLE + 1, 71, '0' + state.multiplier);
    for (uint8_t lamp = 2, x = MIDDLE - 12; lamp <= (uint8_t)TOP_MULTIPLIER;
         lamp++, x += LAMP_WIDTH)
        draw_sprite(LAMP, x, lamp == 3 || lamp == 4 ? 83 : 78, state.multiplier >= lamp);
    if (state.saver)
        draw_label(MIDDLE - 7, 122, "SAFE");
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

static void draw_backglass(void)
{
    draw_rect(GLASS_X, 0, GLASS_WIDTH, 9);
    draw_ink(INK_DARK);
    draw_score(GLASS_X + 10, 2, score());
    draw_ink(INK_LIGHT);
    draw_panel(GLASS_X, NEWS_Y, GLASS_WIDTH, 11);
    draw_sprite(PLANET, GLASS_X + 3, 13, 0);
    for (uint8_t spare = 0, x = GLASS_X + 4; spare < (uint8_t)MOST_SPARES; spare++, x += 8)
        draw_sprite(LAMP, x, 34, spare < state.spares ? 2 : 0);
    /* The gauge shows the pull of the plunger, and otherwise the way to the next ball. */
    if (page_holds(44, 4)) {
        const uint8_t filled =
            state.pull ? state.pull
                       : (uint8_t)((uint16_t)(state.bumps * FULL_PULL) / state.bumps_needed);
        draw_pattern(GLASS_X + 3, 47, FULL_PULL, 1, PATTERN_HALF);
        draw_rect(GLASS_X + 3, 44, filled, 4);
    }
    if (state.news_time) {
        draw_text(GLASS_X + 4, NEWS_Y + 3, NEWS_TEXTS[state.news]);
    } else {
        draw_label(GLASS_X + 4, NEWS_Y + 3, "HI");
        draw_score(GLASS_X + 15, NEWS_Y + 3, best_score());
    }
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
