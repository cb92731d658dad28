/* The pyramid under a night sky, and those who hop on it. */
#ifndef PYRAMID_VIEW_H
#define PYRAMID_VIEW_H

#include "board.h"

enum { BACK_FRAME = 2, STUNNED_FRAME = FIGURES_FRAMES - 1, SPARKLE_TICKS = 10, THAWING_TICKS = 60 };
enum {
    OATH_RISE = 21,
    CUBE_WIDTH = 2 * PITCH,
    SIDES_DROP = 2,
    PLINTH_DROP = 6,
    DISC_Y = SUMMIT_Y + DISC_ROW * PITCH - 1,
    DISC_X = (DISC_ROW + 2) * PITCH
};

static uint8_t masonry(void)
{
    return (uint8_t)(state.level - 1) % SIDES_FRAMES;
}

/* Draws the sides once at the left edge, which must still be blank, and moves them under each of
 * `count` cubes. Copying takes a third of the time of drawing. */
static OUT_OF_LINE void draw_sides(uint8_t y, uint8_t count)
{
    if (!page_holds(y, SIDES_HEIGHT))
        return;
    draw_sprite(SIDES, 0, y, masonry());
    uint8_t *first = page_columns + (uint8_t)(SUMMIT_X - pixels((int8_t)count));
    for (uint8_t x = CUBE_WIDTH; x--;) {
        const uint8_t bits = page_columns[x];
        page_columns[x] = 0;
        uint8_t *column = first + x;
        for (uint8_t left = bits ? count : 0; left; left--, column += CUBE_WIDTH)
            *column |= bits;
    }
}

static void draw_cubes(void)
{
    /* The bottom row reaches into the columns that draw_sides() borrows, so it comes last. */
    uint8_t y = SUMMIT_Y;
    for (uint8_t count = 1; count <= (uint8_t)ROWS; count++, y += PITCH)
        draw_sides(y + SIDES_DROP, count);
    const uint8_t *cube = state.cubes;
    uint8_t first_x = SUMMIT_X - PITCH;
    y = SUMMIT_Y - TOP_HEIGHT / 2;
    for (uint8_t count = 1; count <= (uint8_t)ROWS; cube += count++, y += PITCH, first_x -= PITCH) {
        if (!page_holds(y, TOP_HEIGHT))
            continue;
        /* A finished pyramid ripples from top to bottom. */
        const bool dimmed =
            state.scene.cheering && (uint8_t)(state.scene.cheering / 4 + count) % 4 == 0;
        for (uint8_t i = 0, x = first_x; i < count; i++, x += CUBE_WIDTH)
            draw_sprite(TOP, x, y, dimmed ? UNLIT : cube[i]);
    }
    if (!page_holds(SUMMIT_Y + (ROWS - 1) * PITCH + PLINTH_DROP, PLINTH_HEIGHT))
        return;
    for (uint8_t i = 0, x = SUMMIT_X - ROWS * PITCH; i < (uint8_t)ROWS; i++, x += CUBE_WIDTH)
        draw_sprite(PLINTH, x, SUMMIT_Y + (ROWS - 1) * PITCH + PLINTH_DROP, 0);
}

static OUT_OF_LINE void draw_disc(uint8_t x, uint8_t y)
{
    if (page_holds(y, DISC_HEIGHT))
        draw_sprite(DISC, x - DISC_WIDTH / 2, y, (uint8_t)(ticks() / 8) % DISC_FRAMES);
}

static OUT_OF_LINE void draw_hopper(const Hopper *hopper)
{
    const Kind kind = hopper->kind;
    const Motion motion = hopper->motion;
    uint8_t frame = (uint8_t)(2 * kind);
    if (kind == FROG) {
        frame = hopper->step.row < 0 ? BACK_FRAME : 0;
    } else if (!kind || (state.scene.frozen && state.scene.frozen < THAWING_TICKS &&
                         state.scene.frozen & 4)) {
        return;
    }
    if (motion == RIDING)
        draw_disc(hopper->x, hopper->y - 1);
    else if (motion != RESTING)
        frame++;
    if (kind == FROG && state.scene.stunned)
        frame = STUNNED_FRAME;
    if (motion == FALLING ? hopper->left & 4 : hopper->step.across < 0)
        frame |= FLIPPED;
    draw_sprite(FIGURES, hopper->x - FIGURES_WIDTH / 2,
                hopper->y - hopper->height - FIGURES_HEIGHT + FOOTING, frame);
}

/* In the first level, each neighbouring cube shows the way to push the stick. */
static void draw_hints(const Hopper *frog)
{
    draw_ink(INK_INVERT);
    for (uint8_t button = BUTTON_LEFT, frame = 0; frame < (uint8_t)ARROW_FRAMES;
         button += button, frame++) {
        const Spot spot = beyond(frog->spot, step_for(button));
        if (is_cube(spot))
            draw_sprite(ARROW, SUMMIT_X - 2 + pixels(spot.across), SUMMIT_Y - 3 + pixels(spot.row),
                        frame);
    }
    draw_ink(INK_LIGHT);
}

static void draw_surroundings(void)
{
    static ROM const uint8_t STARS[][2] = {{44, 4}, {33, 19}, {6, 24},   {17, 31},
                                           {85, 6}, {95, 20}, {122, 29}, {107, 32}};
    for (uint8_t star = 0; star < LENGTH_OF(STARS); star++)
        draw_pixel(STARS[star][0], STARS[star][1]);
    draw_sprite(MOON, 110, 12, 0);
    draw_sprite(PALM, 0, SCREEN_HEIGHT - PALM_HEIGHT, 0);
    draw_sprite(PALM, SCREEN_WIDTH - PALM_WIDTH, SCREEN_HEIGHT - PALM_HEIGHT, FLIPPED);
    draw_score(1, 1, score());
    if (!result_is_shown())
        draw_count(17, 9, "LEVEL", state.level, 2);
    for (uint8_t life = 0, x = SCREEN_WIDTH - 8; life < state.spares; life++, x -= 9)
        draw_sprite(LIFE, x, 1, 0);
    if (state.discs & LEFT_DISC)
        draw_disc(SUMMIT_X - DISC_X, DISC_Y);
    if (state.discs & RIGHT_DISC)
        draw_disc(SUMMIT_X + DISC_X, DISC_Y);
}

static void draw(void)
{
    const Hopper *frog = &state.scene.frog;
    draw_cubes();
    draw_surroundings();
    if (state.level == 1 && frog->motion == RESTING && !state.scene.cheering)
        draw_hints(frog);
    FOR_EACH(const Hopper, enemy, state.scene.enemies)
        draw_hopper(enemy);
    draw_hopper(frog);
    if (state.scene.sparkle)
        draw_burst(frog->x, frog->y - 4, 6 + SPARKLE_TICKS - state.scene.sparkle);
    if (state.scene.stunned)
        draw_sprite(OATH, frog->x - 5, frog->y < OATH_RISE ? 0 : frog->y - OATH_RISE, 0);
}

static void draw_title(void)
{
    draw_sprite(LOGO, 8, 2, 0);
    const uint8_t y = ticks() & 32 ? 22 : 23;
    draw_sprite(BIG_FROG, 4, y, 0);
    draw_sprite(BIG_FROG, 4 + BIG_FROG_WIDTH, y, FLIPPED);
    draw_sprite(BIG_SNAKE, 94, 45 - y, 0);
    draw_sprite(SIDES, 66 - PITCH, 44 + SIDES_DROP, masonry());
    draw_sprite(TOP, 66 - PITCH, 44 - TOP_HEIGHT / 2, LIT);
    draw_sprite(PLINTH, 66 - PITCH, 44 + PLINTH_DROP, 0);
    draw_label(57, 24, "LEVEL");
    draw_number(63, 32, state.first_level + 1, 2);
    if (state.levels_done)
        draw_label(55, 32, "<    >");
}

#endif
