/* Barrier: a penguin freezes the fire spitters that have come to melt the pole. */
#include "rules.h"

enum { STANDING, THROWING, GLUM };
enum { NEWS_X = 73 };

/* The halves share the column at x. */
static OUT_OF_LINE void draw_whole(Sprite half, uint8_t x, uint8_t y, uint8_t frame)
{
    draw_sprite(half, x + 1 - half[SPRITE_WIDTH], y, frame);
    draw_sprite(half, x, y, frame + FLIPPED);
}

static void draw_figure(uint8_t kind, uint8_t x, uint8_t y, uint8_t frame)
{
    y -= 5;
    if (kind == BAT)
        draw_whole(BAT_ART, x, y, frame % 2);
    else if (kind == SUN)
        draw_whole(SUN_ART, x, y - SUN_DROP, state.field.sun_spots);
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
    if (!thing->kind || !page_holds(top, height + 1))
        return;
    const uint8_t stride = x / 4 % 2;
    if (thing->frozen) {
        draw_panel(x - half - 1, top, 2 * half + 3, height + 1);
        draw_sprite(FLAKE, x - FLAKE_WIDTH / 2, y - FLAKE_HEIGHT / 2, 0);
        return;
    }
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

/* The bonus, what went wrong, or else a round's hint for a while. */
static void draw_news(void)
{
    ROM const char *news = HINTS;
    for (uint8_t skip = state.round < DESIGNED_ROUNDS ? state.round : 1; skip;) {
        if (!*news++)
            skip--;
    }
    if (state.scene.kind == SCENE_CLEAR) {
        draw_count(NEWS_X + 35, 1, "BONUS", state.bonus, 4);
    } else if (is_out_of_snowballs()) {
        draw_label(NEWS_X, 1, "NO SNOWBALLS!");
    } else if (*news && state.field.hint) {
        draw_text(NEWS_X, 1, news);
    } else {
        draw_round(NEWS_X + 16, 1);
        draw_score(108, 1, score());
    }
}

static void draw_status(void)
{
    for (uint8_t life = 0; life < state.lives; life++)
        draw_sprite(HEART, 8 * life, 0, 0);
    for (uint8_t ball = 0; ball < state.field.snowballs; ball++)
        draw_sprite(PIP, 34 + 6 * ball, 0, 0);
    draw_news();
}

static void draw_penguin(void)
{
    uint8_t frame = state.recoil ? THROWING : STANDING, y = PENGUIN_Y - 1;
    if (state.scene.kind == SCENE_DYING)
        frame = GLUM;
    else if (state.scene.kind)
        frame = state.scene.left & 8 ? THROWING : STANDING;
    else if (state.run_up && state.x & 4)
        y++;
    draw_sprite(PENGUIN, state.x - PENGUIN_WIDTH / 2, y, frame);
}

static void draw_flash(void)
{
    const Field *field = &state.field;
    if (!field->flash || !page_holds(field->flash_y - 10, 21))
        return;
    draw_burst(field->flash_x, field->flash_y, 10 - (field->flash + 1) / 2);
    if (!field->flash_points)
        return;
    draw_ink(INK_DARK);
    draw_rect(field->flash_x - 8, field->flash_y + 2, 15, 7);
    draw_ink(INK_LIGHT);
    draw_number(field->flash_x + 1, field->flash_y + 3, field->flash_points, 1);
}

/* When a round is cleared, its ice falls out of the sky. */
static void draw_sky(uint8_t beats)
{
    const uint8_t drop = state.scene.kind == SCENE_CLEAR ? (uint8_t)multiply(beats, beats) / 2 : 0;
    draw_shift(drop);
    FOR_EACH(const Thing, thing, state.field.things)
        draw_thing(thing);
    draw_flash();
    draw_shift(-drop);
}

static void draw(void)
{
    const Field *field = &state.field;
    if (page_top() < LANES_TOP) {
        draw_status();
        return;
    }
    const uint8_t beats = (uint8_t)(SCENE_TICKS + 3 - state.scene.left) / 4;
    draw_strip(PEAKS, 0, PENGUIN_Y, 0);
    draw_rect(0, SCREEN_HEIGHT - 2, SCREEN_WIDTH, 2);
    draw_sky(beats);
    draw_penguin();
    if (state.scene.kind == SCENE_CLEAR)
        return;
    if (state.scene.kind && !is_out_of_snowballs() && beats < 8)
        draw_burst(state.x, SCORCH_Y, 8 + 2 * beats);
    FOR_EACH(const Ember, ember, field->embers) {
        if (ember->y)
            draw_sprite(EMBER, ember->x - EMBER_WIDTH / 2, ember->y - EMBER_HEIGHT / 2,
                        ember->y & 2 ? FLIPPED : 0);
    }
    if (field->ball.flying)
        draw_sprite(SNOWBALL, field->ball.x - 3, field->ball.y - 3, 0);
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
    draw_figure(BAT, 110, 35, beat);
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
