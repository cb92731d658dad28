/* Lanternfly: gather lanterns in a night garden, and keep away from the wasps. */
#include "rules.h"

enum {
    DARK_WASP_FRAME = 2,
    PEEPING_FRAME = 2,
    LIGHT_GAUGE_X = 30,
    COVER_GAUGE_X = 66,
    GAUGE_WIDTH = 24
};

/* The bits of this page within `height` rows of a centre that is `centre` rows below its top. */
static inline __attribute__((always_inline)) uint8_t rows_around(int8_t centre, uint8_t height)
{
    static ROM const uint8_t FROM_ROW[] = {255, 254, 252, 248, 240, 224, 192, 128};
    const int8_t first = (int8_t)(centre - height), end = (int8_t)(centre + height + 1);
    if (first > 7 || end <= 0)
        return 0;
    uint8_t rows = first > 0 ? FROM_ROW[first] : 0xff;
    if (end < 8)
        rows &= (uint8_t)~FROM_ROW[end];
    return rows;
}

/* The garden is grey outside the light, and whatever is already on the page stays bright. Within
 * the light both are pale, so that only creatures are black there. The rim is dithered. */
static __attribute__((noinline)) void draw_garden(uint8_t y)
{
    enum { RIM = 2 };
    Sprite source = GARDEN + SPRITE_PIXELS + (uint8_t)(page_top() - y) * (GARDEN_WIDTH / 8);
    const int8_t centre = (int8_t)(state.light.y - page_top());
    const uint8_t radius = state.radius, light_x = state.light.x;
    uint8_t grey = 0x55, pale = 0x55;
    for (uint8_t x = 0; x != SCREEN_WIDTH; x++, grey = (uint8_t)~grey, pale ^= 0x55) {
        const uint8_t shapes = *source++, reeds = page_columns[x];
        const uint8_t across = (uint8_t)(x < light_x ? light_x - x : x - light_x);
        uint8_t column = (shapes & grey) | reeds;
        if (across <= radius) {
            const uint8_t *height = &state.half_heights[across];
            uint8_t lit = rows_around(centre, *height);
            if (lit) {
                lit &= grey;
                if ((uint8_t)(across + RIM) <= radius)
                    lit |= rows_around(centre, height[RIM] - 1);
                column = (uint8_t)((column | lit) & ~(lit & ((shapes & pale) | (reeds & grey))));
            }
        }
        page_columns[x] = column;
    }
}

static void draw_reeds(void)
{
    FOR_EACH(ROM const Point, bed, REED_BEDS)
        draw_sprite(REEDS, bed->x - REEDS_WIDTH / 2, bed->y - REEDS_HEIGHT / 2, ticks() / 32 % 2);
}

static void draw_lantern(void)
{
    const uint8_t flicker = ticks() / 16 % 2;
    draw_sprite(LANTERN, state.lantern.x - LANTERN_WIDTH / 2, state.lantern.y - 7, flicker);
    if (page_holds(state.lantern.y - CELL, 2 * CELL + 1))
        draw_burst(state.lantern.x, state.lantern.y, CELL - flicker);
}

static void draw_wasp(const Wasp *wasp)
{
    uint8_t frame = wasp->facing + ticks() / 4 % 2;
    if (!within(&wasp->at, &state.light, state.radius + STING_REACH))
        frame += DARK_WASP_FRAME;
    else
        draw_ink(INK_DARK);
    draw_sprite(WASP, wasp->at.x - WASP_WIDTH / 2, wasp->at.y - WASP_HEIGHT / 2, frame);
    draw_ink(INK_LIGHT);
    if (state.hidden)
        draw_sprite(PUZZLED, wasp->at.x - 2, wasp->at.y - WASP_TOP + 1, 0);
}

static void draw_fly(void)
{
    draw_ink(state.stung & 4 ? INK_LIGHT : INK_DARK);
    draw_sprite(FLY, state.fly.x - FLY_WIDTH / 2, state.fly.y - FLY_HEIGHT / 2,
                state.hidden ? PEEPING_FRAME : state.facing + ticks() / 4 % 2);
    draw_ink(INK_LIGHT);
}

static void draw_gauge(uint8_t x, uint8_t icon, uint8_t level)
{
    draw_sprite(GAUGES, x, 1, icon);
    draw_pattern(x + 7, 3, GAUGE_WIDTH, 1, PATTERN_HALF);
    draw_rect(x + 7, 2, level, 3);
}

static void draw_status(void)
{
    draw_score(1, 1, score());
    draw_gauge(LIGHT_GAUGE_X, 0, state.radius - (WIDEST_LIGHT - GAUGE_WIDTH));
    draw_gauge(COVER_GAUGE_X, 1, state.cover / (COVER_TICKS / GAUGE_WIDTH));
    for (uint8_t life = 1; life <= state.lives; life++)
        draw_sprite(LIFE, SCREEN_WIDTH - 8 * life, 1, 0);
}

static void draw(void)
{
    if (page_top() < GARDEN_Y) {
        draw_status();
        return;
    }
    draw_reeds();
    draw_garden(GARDEN_Y);
    if (state.stung > STUNG_TICKS / 2)
        draw_shift(ticks() & 2);
    draw_lantern();
    for (uint8_t wasp = 0; wasp != state.wasp_count; wasp++)
        draw_wasp(&state.wasps[wasp]);
    draw_fly();
    draw_ink(INK_INVERT);
    if (state.flare)
        draw_burst(state.flare_at.x, state.flare_at.y, FLARE_REACH - state.flare);
    if (state.stung)
        draw_burst(state.fly.x, state.fly.y, STUNG_TICKS - state.stung);
}

static void enter_title(void)
{
    state.light = (Point){48, 46};
    state.lantern = (Point){82, 33};
    set_light(WIDEST_LIGHT - 4);
}

static void update_title(void)
{
    redraw_none();
    if (!(ticks() % 8))
        redraw_rows(LOGO_HEIGHT, MASCOT_HEIGHT);
}

static void draw_title(void)
{
    draw_sprite(LOGO, 8, 0, 0);
    if (page_top() < LOGO_HEIGHT)
        return;
    const uint8_t bob = ticks() / 16 % 2;
    draw_garden(0);
    /* The fence would clutter the mascot. */
    draw_rect(29, 39, 39, 14);
    draw_lantern();
    draw_sprite(WASP, 95, 26 + bob, FLIPPED + ticks() / 8 % 2);
    draw_ink(INK_DARK);
    draw_sprite(MASCOT, 27, 26 - bob, 0);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "LANTERNS", state.lanterns, 2);
}

GAME(state, .title = {enter_title, update_title, draw_title, NOCTURNE},
     .play = {start, update, draw}, .over = {.tune = LIGHTS_OUT}, .draw_how_far = draw_how_far);
