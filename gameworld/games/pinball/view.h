/* The table, with the gauges under its slopes. */
#ifndef PINBALL_VIEW_H
#define PINBALL_VIEW_H

#include "table.h"

enum { MIDDLE = TABLE_WIDTH, GAUGE_X = 95, GAUGE_Y = 58, NEWS_Y = 41, NEWS_LETTERS = 10 };

static ROM const char NEWS_TEXTS[][NEWS_LETTERS] = {"  FIRE!",  "  SAVED",   "  LOST",
                                                    " +1 BALL", "FIREBALL!", "TWO BALLS",
                                                    " CAREFUL", "  TILT!",   "  SWAT!"};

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
    if (page_holds(y - BUMPER_RADIUS, BUMPER_HEIGHT))
        draw_sprite(BUMPER, MIDDLE + x - BUMPER_RADIUS, y - BUMPER_RADIUS,
                    state.flash && distance(state.flash_x, x) < 10 &&
                        distance(state.flash_y, y) < 10);
}

static void draw_fittings(void)
{
    draw_bumper(-BUMPER_X, BUMPER_Y);
    draw_bumper(BUMPER_X, BUMPER_Y);
    draw_bumper(-LOW_BUMPER_X, LOW_BUMPER_Y);
    draw_bumper(LOW_BUMPER_X, LOW_BUMPER_Y);
    int8_t x = -GEM_X;
    for (uint8_t bit = 1; bit < ALL_GEMS; bit += bit) {
        if (!(state.gems_taken & bit))
            draw_sprite(GEM, MIDDLE - GEM_WIDTH / 2 + x, GEM_Y - 3, 0);
        x = (int8_t)(x < 0 ? -x : -x - GEM_STEP_X);
    }
    draw_sprite(FLIPPER, MIDDLE - FLIPPER_X - 3, FLIPPER_Y - FLIPPER_HEIGHT / 2,
                state.flippers[LEFT].lift / (FLIPPER_TURN * STEPS));
    draw_sprite(FLIPPER, MIDDLE + FLIPPER_X + 3 - FLIPPER_WIDTH, FLIPPER_Y - FLIPPER_HEIGHT / 2,
                state.flippers[RIGHT].lift / (FLIPPER_TURN * STEPS) | FLIPPED);
    if (state.saver)
        draw_rect(MIDDLE - 22, SCREEN_HEIGHT - 1, 44, 1);
}

static OUT_OF_LINE void draw_face(uint8_t x, uint8_t y, uint8_t stage)
{
    draw_sprite(MONSTER, x - MONSTER_WIDTH, y, stage);
    draw_sprite(MONSTER, x, y, stage | FLIPPED);
}

static void draw_monster(void)
{
    const uint8_t x = (uint8_t)(MIDDLE + state.monster_x + ((state.flinch + 3) & 4) / 2),
                  y = (uint8_t)(MONSTER_Y - MONSTER_HEIGHT / 2 + state.monster_drop);
    if (state.gone) {
        const uint8_t radius = (uint8_t)(GONE_TICKS + 8 - state.gone) / 4;
        draw_burst(MIDDLE, MONSTER_Y, radius);
        draw_burst(MIDDLE, MONSTER_Y, radius + 1);
        return;
    }
    if (!page_top()) {
        const uint8_t full = monster()->health, left = MIDDLE - full / 2;
        draw_panel(left - 2, 2, full + 4, 6);
        draw_rect(left, 4, state.health, 2);
    }
    draw_face(x, y, state.stage);
    draw_ink(INK_DARK);
    if (state.faded)
        draw_pattern(x - MONSTER_WIDTH, y, 2 * MONSTER_WIDTH, MONSTER_HEIGHT, PATTERN_HALF);
    draw_ink(INK_LIGHT);
}

static OUT_OF_LINE void draw_ball(const Vector *place)
{
    const uint8_t x = (uint8_t)(MIDDLE + (place->x >> 7)), y = row_of(place);
    draw_sprite(BALL, x - 3, y - 3, 0);
    if (state.power == FULL_POWER)
        draw_sprite(FIREBALL, x - 4, y - 4, y / 2 & 1);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "MONSTER", state.stage + 1U, 1);
}

static void draw_gauges(void)
{
    for (uint8_t spare = 0, x = 0; spare < state.spares; spare++, x += 6)
        draw_sprite(BALL, x, 49, 0);
    draw_label(GAUGE_X + 1, GAUGE_Y - 7, "FIREBALL");
    if (page_top() < SCREEN_HEIGHT - 8)
        return;
    draw_score(1, GAUGE_Y, score());
    draw_pattern(GAUGE_X, GAUGE_Y + 2, 2 * FULL_POWER, 1, PATTERN_COLUMNS);
    draw_rect(GAUGE_X, GAUGE_Y, 2 * state.power, 5);
}

static void draw(void)
{
    draw_playfield();
    draw_fittings();
    draw_monster();
    draw_gauges();
    if (state.plunger || state.news_time)
        draw_text(MIDDLE - 17, NEWS_Y, NEWS_TEXTS[state.plunger ? NEWS_LAUNCH : state.news]);
    if (state.bolt_y)
        draw_sprite(BOLT, MIDDLE - BOLT_WIDTH / 2 + (state.bolt_side ? BOLT_X : -BOLT_X),
                    state.bolt_y - BOLT_HEIGHT / 2, state.numb & 8 ? FLIPPED : 0);
    draw_ball(&state.ball);
    if (state.has_twin)
        draw_ball(&state.twin);
    if (state.flash && page_holds(state.flash_y - 9, 19))
        draw_burst(MIDDLE + state.flash_x, state.flash_y, state.flash > 4 ? 5 : 9);
}

/* The king is not shown. */
static void draw_monsters(void)
{
    for (uint8_t stage = 0, x = 12; x < SCREEN_WIDTH; stage++, x += 2 * MONSTER_WIDTH + 2)
        draw_face(x, 20 + ((ticks() / 16 + stage) & 1), stage);
}

static void draw_title(void)
{
    draw_sprite(LOGO, 13, 1, 0);
    draw_sprite(FLIPPER, 42, 39, 0);
    draw_sprite(FLIPPER, 68, 39, FLIPPED);
    draw_monsters();
}

static void draw_beaten_monsters(void)
{
    draw_monsters();
    draw_ink(INK_DARK);
    draw_pattern(0, 20, SCREEN_WIDTH, MONSTER_HEIGHT + 1, PATTERN_HALF);
    draw_ink(INK_LIGHT);
    draw_centred(11, "ALL BEATEN!");
    for (uint8_t x = 12; x < SCREEN_WIDTH; x += 2 * MONSTER_WIDTH + 2)
        draw_sprite(BUMPER, x - BUMPER_RADIUS, 42, ticks() / 16 % 2);
}

static void draw_over(void)
{
    if (game_was_won()) {
        draw_beaten_monsters();
    } else {
        draw();
    }
    draw_result(0);
}

#endif
