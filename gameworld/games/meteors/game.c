/* Meteors: fly home through twelve storms, as close to the rocks as you dare. */
#include "rules.h"

enum { GROUND_Y = 61 };

static void draw_stars(uint8_t scroll, uint8_t streak)
{
    for (uint8_t i = 0; i < 2; i++) {
        const uint8_t seed = noise(page_top() + i);
        draw_rect((uint8_t)(seed - (i ? scroll : scroll / 2)) % SCREEN_WIDTH, page_top() + seed % 7,
                  streak, 1);
    }
}

/* A comet is announced at the edge of the screen before it comes. */
static void draw_rock(const Rock *rock)
{
    const uint8_t y = rock_y(rock), x = (uint8_t)(SHIP_X + rock_ahead(rock));
    const uint8_t beat = (uint8_t)(rock->passes + state.steps / 8) % 2;
    if (!page_holds(y - BOULDER_HEIGHT / 2, BOULDER_HEIGHT))
        return;
    if (rock->kind == COMET && rock->away > 34) {
        if (state.steps & 6)
            draw_sprite(WARNING, SCREEN_WIDTH - WARNING_WIDTH, y - WARNING_HEIGHT / 2, 0);
    } else if (rock->kind == HALF && rock->away > SPLIT_AWAY) {
        if (rock->side > 0)
            draw_sprite(BOULDER, x - BOULDER_WIDTH / 2, y - BOULDER_HEIGHT / 2, 0);
    } else {
        if (rock->kind == COMET)
            draw_sprite(TAIL, x + ROCK_WIDTH / 2, y - TAIL_HEIGHT / 2, 0);
        draw_sprite(ROCK, x - ROCK_WIDTH / 2, y - ROCK_HEIGHT / 2,
                    beat + (rock->kind == HALF ? 0 : 2 * (rock->kind - STONE)));
    }
}

static void draw_ship(uint8_t x, uint8_t y, uint8_t flame)
{
    draw_sprite(FLAME, x - SHIP_WIDTH / 2 - FLAME_WIDTH + 2, y, flame);
    draw_sprite(SHIP, x - SHIP_WIDTH / 2, y - SHIP_HEIGHT / 2, 0);
}

static void draw_player(void)
{
    const uint8_t y = ship_y();
    if (state.scene.kind)
        draw_burst(SHIP_X + 4, y, 28 - state.scene.left / 4 * 2);
    if (state.skidding)
        draw_burst(SHIP_X - 4, y < MIDDLE ? 8 : GROUND_Y, 2 + state.steps % 4);
    if (state.ramming > 8 || state.ramming & 2)
        draw_sprite(RAM, SHIP_X + 5, y - RAM_HEIGHT / 2, 0);
    draw_ink(state.safe & 4 && !state.ramming ? INK_DARK : INK_LIGHT);
    draw_ship(SHIP_X, y, state.climbing || state.ramming ? 1 + state.steps / 2 % 2 : 0);
    draw_ink(INK_LIGHT);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    const uint8_t storm = state.storm.number;
    draw_count(x, y, "STORM", storm > STORMS ? STORMS : storm, 2);
}

static void draw_status(void)
{
    draw_score(1, 1, score());
    draw_label(24, 1, "X");
    draw_number(28, 1, state.multiplier, 1);
    if (state.charge == FULL_CHARGE) {
        draw_rect(35, 0, 27, 7);
        draw_ink(INK_DARK);
        draw_label(39, 1, ">:RAM");
        draw_ink(INK_LIGHT);
    } else {
        for (uint8_t i = 0; i < FULL_CHARGE - 1; i++)
            draw_sprite(BOLT, 36 + 5 * i, 0, i >= state.charge);
    }
    draw_how_far(80, 1);
    draw_pattern(68, 7, VOLLEYS / 2, 1, PATTERN_COLUMNS);
    draw_rect(68, 7, state.storm.volley / 2 + 1, 1);
    for (uint8_t life = 1; life <= state.lives; life++)
        draw_sprite(HEART, SCREEN_WIDTH + 1 - 8 * life, 0, 0);
}

static void draw_announcement(void)
{
    static ROM const char NAMES[][14] = {"SLANTING RAIN", "THEY SPLIT!", "COMETS!",
                                         "SPACE JELLIES", "THE CANYON",  "DODGE CLOSELY",
                                         "THE EYE"};
    const Storm *storm = &state.storm;
    if (storm->number > STORMS) {
        const uint8_t come = (uint8_t)((VOLLEY_GAP * storm->volley + storm->travelled) / 4);
        draw_sprite(PLANET, SCREEN_WIDTH - come, MIDDLE - PLANET_HEIGHT / 2, 0);
    } else if ((uint8_t)(storm->volley - 1) < CALM_VOLLEYS) {
        draw_panel(56, MIDDLE - 10, 61, 19);
        draw_how_far(76, MIDDLE - 7);
        draw_text(60, MIDDLE + 1, NAMES[storm->kind]);
    }
}

static void draw(void)
{
    if (page_top() == 0) {
        draw_status();
        return;
    }
    draw_stars(state.scroll, state.ramming ? 12 : 1);
    draw_strip(GROUND, state.scroll, GROUND_Y, 0);
    if (state.scene.kind)
        draw_shift(state.scene.left & 2);
    draw_announcement();
    FOR_EACH(const Rock, rock, state.storm.rocks) {
        if (rock->kind)
            draw_rock(rock);
    }
    draw_player();
    if (state.flash.left) {
        const uint8_t y = (uint8_t)(ship_y() < MIDDLE ? ship_y() + 6 : ship_y() - 9);
        draw_burst(state.flash.x, state.flash.y, 4 + FLASH_STEPS - state.flash.left);
        draw_label(0, y, "+");
        draw_number(4, y, state.flash.points, 2);
    }
}

static void update_title(void)
{
    redraw_every(4);
}

static void draw_title(void)
{
    const uint8_t step = ticks() / 4, sway = (uint8_t)(sine(step * 8) / 32);
    if (page_top() > 8)
        draw_stars(step * 4, 3);
    draw_sprite(LOGO, (SCREEN_WIDTH - LOGO_WIDTH) / 2, 1, 0);
    draw_sprite(TAIL, 104, 21, 0);
    draw_sprite(ROCK, 88, 18, 6);
    draw_sprite(BOULDER, 98, 33, 0);
    draw_sprite(ROCK, 60, 18, step / 4 % 2);
    draw_sprite(ROCK, 72, 40 - sway, 4 + step / 4 % 2);
    draw_ship(30, 37 + sway, 1 + step % 2);
}

static void draw_over(void)
{
    if (game_was_won()) {
        draw_stars(0, 1);
        draw_sprite(PLANET, 62, 15, 0);
        draw_ship(36, 28, 0);
        draw_centred(47, "HOME IN TIME FOR TEA");
    } else if (page_top()) {
        draw();
    }
    draw_result(0);
}

GAME(state, .title = {.update = update_title, .draw = draw_title, .tune = THEME},
     .play = {start, update, draw, PULSE}, .over = {.draw = draw_over, .tune = ADRIFT},
     .draw_how_far = draw_how_far, .won_tune = HOME);
