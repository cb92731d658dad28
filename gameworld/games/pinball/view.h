/* The table, which scrolls, and the backglass beside it. */
#ifndef PINBALL_VIEW_H
#define PINBALL_VIEW_H

#include "table.h"

enum { MIDDLE = TABLE_WIDTH, GLASS_X = 2 * TABLE_WIDTH + 2, GLASS_WIDTH = SCREEN_WIDTH - GLASS_X };
enum { NAME_Y = 12, POWER_Y = 28, SPARES_Y = 45 };
enum { FLAME_RADIUS = 5 };
enum { NEWS_Y = 57, NEWS_LETTERS = 9 };

static ROM const char NEWS_TEXTS[][NEWS_LETTERS] = {"  FIRE!",  " SAVED!", "  LOST",   "+1 BALL!",
                                                    "FIREBALL", "GOT IT!", "CAREFUL!", "  TILT!"};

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
    uint8_t down = state.targets_down;
    for (uint8_t side = LEFT; side <= RIGHT; side++) {
        for (uint8_t y = TARGET_Y; y != TARGET_Y + BANK * TARGET_PITCH;
             y += TARGET_PITCH, down >>= 1)
            draw_on_side(TARGET, TARGET_X + 2 - TARGET_WIDTH, y, down & 1, side);
        draw_on_side(FLIPPER, FLIPPER_X + 3 - FLIPPER_WIDTH, FLIPPER_Y - FLIPPER_HEIGHT / 2,
                     state.flippers[side].lift / (FLIPPER_TURN * STEPS), side);
    }
    if (state.saver)
        draw_label(MIDDLE - 7, 120, "SAFE");
}

static void draw_monster(void)
{
    const uint8_t x = (uint8_t)(MIDDLE - MONSTER_WIDTH / 2 + state.monster_x),
                  y = (uint8_t)(MONSTER_Y - MONSTER_HEIGHT / 2 + state.monster_drop);
    if (state.gone) {
        draw_burst(MIDDLE, MONSTER_Y, (uint8_t)(GONE_TICKS + 8 - state.gone) / 4);
        return;
    }
    draw_sprite(MONSTER, x + (state.flinch ? ticks() / 2 & 2 : 0), y, state.stage);
    draw_ink(INK_DARK);
    if (state.faded)
        draw_pattern(x, y, MONSTER_WIDTH, MONSTER_HEIGHT, PATTERN_HALF);
    draw_ink(INK_LIGHT);
}

static void draw_table(void)
{
    draw_playfield();
    draw_fittings();
    draw_monster();
    const uint8_t sunk = state.pull / 8;
    draw_sprite(PLUNGER, MIDDLE + LANE_X - 3, PLUNGER_Y + 3 + sunk, 0);
    draw_sprite(BALL, MIDDLE - 3 + ball_column(), ball_row() - 3 + sunk, 0);
    if (state.power == FULL_POWER)
        draw_burst(MIDDLE + ball_column(), ball_row(), FLAME_RADIUS);
    if (state.flash)
        draw_burst(MIDDLE + state.flash_x, state.flash_y, 2 + FLASH_TICKS - state.flash);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "MONSTER", state.stage + 1U, 1);
}

/* A name over a bar, whose track shows its length when full. */
static void draw_gauge(uint8_t y, ROM const char *name, uint8_t width, uint8_t full)
{
    if (!page_holds(y, 13))
        return;
    draw_text(GLASS_X + 8, y, name);
    draw_pattern(GLASS_X, y + 9, full, 1, PATTERN_COLUMNS);
    draw_rect(GLASS_X, y + 7, width, 5);
}

static void draw_backglass(void)
{
    draw_gauge(NAME_Y, &monster()->name[0], state.health, monster()->health);
    draw_gauge(POWER_Y, TEXT("POWER"), 3 * state.power, GLASS_WIDTH);
    if (result_is_shown())
        return;
    draw_score(GLASS_X + 10, 1, score());
    for (uint8_t spare = 0, x = GLASS_X + 2; spare < state.spares; spare++, x += 7)
        draw_sprite(BALL, x, SPARES_Y, 0);
    if (on_plunger() || state.news_time)
        draw_text(GLASS_X + 4, NEWS_Y, NEWS_TEXTS[on_plunger() ? NEWS_LAUNCH : state.news]);
}

static void draw(void)
{
    draw_shift(-state.camera);
    draw_table();
    draw_shift(state.camera);
    draw_backglass();
}

static void draw_monsters(void)
{
    for (uint8_t stage = 0, x = 2; stage != MONSTER_COUNT; stage++, x += MONSTER_WIDTH + 3)
        draw_sprite(MONSTER, x, 20 + ((ticks() / 16 + stage) & 1), stage);
    draw_sprite(FLIPPER, 42, 41, 0);
    draw_sprite(FLIPPER, 68, 41, FLIPPED);
}

static void draw_title(void)
{
    draw_sprite(LOGO, 13, 1, 0);
    draw_monsters();
}

static void draw_over(void)
{
    if (game_was_won()) {
        draw_monsters();
    } else {
        draw();
    }
    draw_result(0);
}

#endif
