/* Lanternfly: gather lanterns in a dark garden until dawn, and keep away from what hunts there. */
#include "rules.h"

enum { PEEPING_FRAME = 2, PUZZLED_FRAME = 0, ALARM_FRAME, GAUGE_X = 32, FLARE_REACH = 16 };

/* For each night after the first. */
static ROM const char TIDINGS[NIGHTS - 1][23] = {"THE DARK HIDES A HEART", "THE BAT FEARS NO FLASH",
                                                 " LURE WASPS INTO WEBS",  "  A SECOND WASP WAKES",
                                                 "   HIDE IN THE REEDS",   "YOUR LIGHT BURNS FAST",
                                                 " THE LAST BEFORE DAWN"};

/* The bits of this page within `height` rows of a centre that is `centre` rows below its top. */
static uint8_t rows_around(int8_t centre, uint8_t height)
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

/* Wipes all that lies outside the light from the page. */
static void keep_what_is_lit(void)
{
    const int8_t centre = (int8_t)(state.light.y - page_top());
    uint8_t left = state.light.x, right = left;
    for (uint8_t across = 0; across <= state.radius; across++, left--, right++) {
        const uint8_t lit = rows_around(centre, state.half_heights[across]);
        if (!lit)
            break;
        if (left < SCREEN_WIDTH)
            page_columns[left] &= lit;
        if (right < SCREEN_WIDTH)
            page_columns[right] &= lit;
    }
    for (; left < SCREEN_WIDTH; left--)
        page_columns[left] = 0;
    for (; right < SCREEN_WIDTH; right++)
        page_columns[right] = 0;
}

static void draw_garden(uint8_t y)
{
    enum { SKY_ROWS = 16, EMPTY_ROWS = 16 };
    uint8_t row = page_top() - y;
    if (row >= SKY_ROWS && (row -= EMPTY_ROWS) < SKY_ROWS)
        return;
    Sprite shapes = GARDEN + SPRITE_PIXELS + row * (GARDEN_WIDTH / 8);
    for (uint8_t *column = page_columns; column != page_columns + SCREEN_WIDTH;) {
        *column++ |= *shapes++ & 0x55;
        *column++ |= *shapes++ & 0xaa;
    }
}

static void draw_glow(void)
{
    for (uint8_t *column = page_columns; column != page_columns + SCREEN_WIDTH; column += 4) {
        column[0] = 0x11;
        column[2] = 0x44;
    }
}

static void draw_at(Sprite sprite, Point centre, uint8_t height, Arg8 frame)
{
    draw_sprite(sprite, centre.x - sprite[SPRITE_WIDTH] / 2, centre.y - height / 2, frame);
}

static void draw_mark(Point over, uint8_t frame)
{
    draw_sprite(MARK, over.x - 3, over.y - 12, frame);
}

static void draw_lantern(void)
{
    const uint8_t flicker = ticks() / 16 % 2;
    draw_at(LANTERN, state.lantern, LANTERN_HEIGHT + 2, flicker);
    if (page_holds(state.lantern.y - CELL, 2 * CELL + 1))
        draw_burst(state.lantern.x, state.lantern.y, CELL - flicker);
}

/* On a dark ground, since the glow's dots would garble it. */
static void draw_reed_sign(uint8_t x)
{
    enum { SIGN_Y = 16 };
    draw_ink(INK_DARK);
    draw_rect(x, SIGN_Y, 4 * TEXT_ADVANCE + 1, TEXT_HEIGHT + 2);
    draw_ink(INK_LIGHT);
    draw_label(x + 1, SIGN_Y + 1, "HIDE");
}

static void draw_creatures(void)
{
    const uint8_t wings = ticks() / 4 % 2;
    FOR_EACH(const Wasp, wasp, state.wasps) {
        if (!is_awake(wasp))
            break;
        draw_at(WASP, wasp->at, WASP_HEIGHT, wasp->facing + (wasp->dazed ? 1 : wings));
        if (state.hidden || wasp->dazed)
            draw_mark(wasp->at, PUZZLED_FRAME);
    }
    if (state.bat_speed) {
        draw_at(BAT, state.bat, BAT_HEIGHT, wings);
        if (state.bat_rest)
            draw_mark(state.bat, ALARM_FRAME);
    }
    if (state.stuck)
        draw_mark(state.light, ALARM_FRAME);
    draw_at(FLY, state.fly, FLY_HEIGHT, state.hidden ? PEEPING_FRAME : wings);
}

_Static_assert(NIGHT_LANTERNS == 15, "the status line says so");

static void draw_status(void)
{
    for (uint8_t life = 0; life < state.lives; life++)
        draw_sprite(HEART, 8 * life, 0, 0);
    draw_sprite(ICON, GAUGE_X, 1, 0);
    draw_pattern(GAUGE_X + 7, 3, 2 * (WIDEST_LIGHT - NO_LIGHT), 1, PATTERN_HALF);
    draw_rect(GAUGE_X + 7, 2, 2 * (state.radius - NO_LIGHT), 3);
    draw_sprite(ICON, 78, 1, 1);
    draw_number(84, 1, state.lanterns, 2);
    draw_label(92, 1, "/15");
    draw_score(108, 1, score());
}

static void draw_tidings(void)
{
    draw_panel(16, 24, 96, 19);
    draw_count(SCREEN_WIDTH / 2, 27, "NIGHT", state.night + 2, 1);
    draw_text(20, 35, TIDINGS[state.night]);
}

static void draw_death(void)
{
    if (state.radius == NO_LIGHT) {
        draw_panel(40, 10, 48, 11);
        draw_centred(13, "NO LIGHT!");
    } else if (state.scene.left) {
        draw_burst(state.fly.x, state.fly.y, STUNG_TICKS + 8 - (state.scene.left | 3));
    }
}

static void draw(void)
{
    if (page_top() < GARDEN_Y) {
        draw_status();
        return;
    }
    if (state.scene.kind == SCENE_CLEAR) {
        draw_garden(GARDEN_Y);
        draw_tidings();
        return;
    }
    if (state.flash >= FLASH_BEATS - 1) {
        draw_rect(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT);
        return;
    }
    draw_glow();
    FOR_EACH(const Point, web, state.webs) {
        if (web->x)
            draw_at(WEB, *web, WEB_HEIGHT, 0);
    }
    if (state.heart.x)
        draw_at(HEART, state.heart, HEART_HEIGHT, 0);
    if (!state.flash)
        keep_what_is_lit();
    /* The rest of the garden would crowd the creatures. */
    draw_pattern(0, SCREEN_HEIGHT - 2, SCREEN_WIDTH, 2, PATTERN_HALF);
    FOR_EACH(ROM const Point, bed, REED_BEDS) {
        draw_at(REEDS, *bed, REEDS_HEIGHT, ticks() / 32 % 2);
        if (!state.night)
            draw_reed_sign(bed->x - 8);
    }
    draw_lantern();
    draw_creatures();
    draw_ink(INK_INVERT);
    if (state.scene.kind)
        draw_death();
    else if (state.flare)
        draw_burst(state.flare_at.x, state.flare_at.y, FLARE_REACH - 2 * state.flare);
}

static void pose(void)
{
    state.light = (Point){48, 46};
    state.lantern = (Point){82, 33};
    state.radius = WIDEST_LIGHT;
    change_light(-4);
}

static void draw_pose(void)
{
    draw_rect(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT);
    keep_what_is_lit();
    draw_garden(0);
    draw_lantern();
    draw_ink(INK_DARK);
    draw_sprite(MASCOT, 27, 26 - ticks() / 16 % 2, 0);
    draw_ink(INK_LIGHT);
}

static void update_title(void)
{
    redraw_every(8);
}

static void draw_title(void)
{
    if (page_top() >= LOGO_HEIGHT) {
        draw_pose();
        draw_sprite(WASP, 95, 27, FLIPPED + ticks() / 8 % 2);
    }
    draw_sprite(LOGO, 8, 0, 0);
}

static void enter_over(void)
{
    if (game_was_won())
        pose();
}

static void draw_over(void)
{
    if (page_top() < GARDEN_Y) {
        draw_result(0);
    } else if (game_was_won()) {
        draw_pose();
        draw_label(44, 16, "SAFE AT DAWN!");
    } else {
        draw();
    }
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "NIGHT", state.night + 1, 1);
}

GAME(state, .title = {pose, update_title, draw_title, NOCTURNE}, .play = {start, update, draw},
     .over = {.enter = enter_over, .draw = draw_over, .tune = LIGHTS_OUT}, .won_tune = DAWN,
     .draw_how_far = draw_how_far);
