/* Barrier: a penguin freezes the creatures of the polar sky, with few snowballs to spare. */
#include "rules.h"

enum { WADDLING = 1, THROWING, GLUM, SHATTER_FROM = 56 };

static void draw_figure(uint8_t kind, uint8_t x, uint8_t y, uint8_t frame)
{
    y -= 5;
    if (kind == WHALE)
        draw_sprite(WHALE_ART, x - WHALE_ART_WIDTH / 2, y, frame);
    else if (kind == SUN)
        draw_sprite(SUN_ART, x - SUN_ART_WIDTH / 2, y - SUN_DROP, state.field.sun_spots);
    else if (kind == GIRDER)
        draw_sprite(GIRDER_ART, x - GIRDER_ART_WIDTH / 2, y + 2, 0);
    else if (kind >= SLASH)
        draw_sprite(MIRROR, x - MIRROR_WIDTH / 2, y, kind == SLASH ? 0 : FLIPPED);
    else
        draw_sprite(CREATURE, x - CREATURE_WIDTH / 2, y, frame + 2 * (kind - SQUID));
}

static void draw_thing(const Thing *thing)
{
    const uint8_t x = thing->x, y = thing->y, half = half_width(thing);
    const uint8_t top = (uint8_t)(y - REACH - overhang(thing));
    const uint8_t height = (uint8_t)(LANE_PITCH + 2 * overhang(thing));
    if (!thing->kind || !page_holds(top, height + ICICLES_HEIGHT))
        return;
    const uint8_t stride = thing->frozen ? 0 : state.field.steps / 8 % 2;
    if (thing->frozen) {
        draw_rect(x - half - 2, top, 2 * half + 5, height);
        draw_sprite(ICICLES, x - ICICLES_WIDTH / 2, top + height, 0);
    }
    draw_ink(thing->frozen ? INK_DARK : INK_LIGHT);
    draw_figure(thing->kind, x, y, stride | ((uint8_t)thing->speed & FLIPPED));
    draw_ink(INK_DARK);
    if (has_faded(thing))
        draw_pattern(x - half - 1, top, 2 * half + 3, height, PATTERN_DENSE);
    draw_ink(INK_LIGHT);
}

static void draw_round(Arg8 x, Arg8 y)
{
    draw_count(x, y, "ROUND", state.round + 1, 2);
}

static void draw_status(void)
{
    ROM const char *hint = HINTS;
    for (uint8_t skip = state.round <= DESIGNED_ROUNDS ? state.round : 1; skip;) {
        if (!*hint++)
            skip--;
    }
    for (uint8_t life = 0; life < state.lives; life++)
        draw_sprite(HEART, 8 * life, 0, 0);
    if (!state.field.creatures) {
        draw_label(46, 1, "ALL FROZEN!");
    } else if (*hint && state.time > HINT_UNTIL) {
        draw_text(30, 1, hint);
    } else {
        draw_label(30, 1, "FREEZE     TIME");
        draw_number(58, 1, state.field.creatures, 1);
        draw_number(93, 1, (uint8_t)(state.time + TIME_A_SECOND - 1) / TIME_A_SECOND, 2);
    }
    draw_score(108, 1, score());
}

/* Its snowballs lie beside it, on the side with more room. */
static void draw_penguin(void)
{
    uint8_t frame = state.recoil ? THROWING : state.run_up ? state.x / 4 % 2 : 0;
    if (state.scene.kind == SCENE_DYING)
        frame = GLUM;
    else if (state.scene.kind)
        frame = state.scene.left & 8 ? THROWING : WADDLING;
    draw_strip(PEAKS, 0, 52, 0);
    draw_sprite(PENGUIN, state.x - PENGUIN_WIDTH / 2, PENGUIN_Y - 1, frame);
    for (uint8_t ball = 0; ball < state.field.snowballs; ball++) {
        const uint8_t aside = (uint8_t)(11 + 6 * ball);
        draw_sprite(SNOWBALL, state.x - 3 + (state.x < 88 ? aside : -aside), 55, 0);
    }
    draw_pattern(0, 62, SCREEN_WIDTH, 1, PATTERN_HALF);
    draw_rect(0, 62, state.time, 2);
}

static void draw_verdict(void)
{
    draw_panel(30, 20, 69, 19);
    draw_round(65, 23);
    if (state.scene.kind == SCENE_CLEAR)
        draw_count(65, 31, "BONUS", state.bonus, 4);
    else
        draw_text(39, 31, state.time ? TEXT("NO SNOWBALLS!") : TEXT("OUT OF TIME!"));
}

static void draw(void)
{
    const Field *field = &state.field;
    if (page_top() < LANES_TOP) {
        draw_status();
        return;
    }
    if (page_holds(PENGUIN_Y - 1, 16)) {
        draw_penguin();
    } else {
        page_columns[noise(pen.bottom) / 2] = 8; /* a star */
    }
    const bool shattered = state.scene.kind == SCENE_CLEAR && state.scene.left < SHATTER_FROM;
    FOR_EACH(const Thing, thing, field->things) {
        if (shattered && thing->frozen)
            draw_burst(thing->x, thing->y, (SHATTER_FROM + 8 - (state.scene.left | 3)) / 2);
        else
            draw_thing(thing);
    }
    if (state.scene.kind) {
        if (state.scene.left < SHATTER_FROM && !result_is_shown())
            draw_verdict();
        return;
    }
    if (field->ball.flying)
        draw_sprite(SNOWBALL, field->ball.x - 3, field->ball.y - 3, 0);
    if (!field->flash)
        return;
    draw_burst(field->flash_x, field->flash_y, 10 - field->flash / 2);
    if (field->flash_chain > 1) {
        draw_panel(field->flash_x - 6, field->flash_y - 4, 13, 9);
        draw_character(field->flash_x - 3, field->flash_y - 2, 'X');
        draw_number(field->flash_x + 1, field->flash_y - 2, field->flash_chain, 1);
    }
}

static void update_title(void)
{
    redraw_every(16);
    pick_around(&state.first_round, state.reached);
}

static void draw_title(void)
{
    const uint8_t beat = ticks() / 16 % 2;
    draw_sprite(LOGO, 38, 1, 0);
    draw_sprite(MASCOT, 0, 12, 0);
    draw_figure(WHALE, 110, 35, FLIPPED | beat);
    draw_figure(SQUID, 84, 33, beat);
    draw_sprite(SNOWBALL, 60, 30, 0);
    draw_pattern(44, 33, 14, 1, PATTERN_COLUMNS);
    draw_picker(84, 46, "ROUND", state.first_round + 1);
    draw_pattern(0, 54, SCREEN_WIDTH, 2, PATTERN_DENSE);
}

GAME(state, SAVED(state.reached),
     .title = {.update = update_title, .draw = draw_title, .tune = THEME},
     .play = {.enter = start, .update = update, .draw = draw}, .over = {.tune = LAMENT},
     .draw_how_far = draw_round);
