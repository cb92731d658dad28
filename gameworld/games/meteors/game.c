/* Meteors: fly home through twelve storms, as close to the rocks as you dare. */
#include "rules.h"

enum { GROUND_Y = 56, PLANET_Y = 16, CHARGE_X = 32 };

static void draw_stars(uint8_t scroll, uint8_t streak)
{
    for (uint8_t i = 0; i < 2; i++) {
        const uint8_t seed = noise(page_top() + i);
        draw_rect((uint8_t)(seed - (i ? scroll : scroll / 2)) % SCREEN_WIDTH, page_top() + seed % 7,
                  streak, 1);
    }
}

static void draw_ground(void)
{
    uint8_t along = state.scroll;
    FOR_EACH(uint8_t, column, page_columns)
        *column = GROUND[SPRITE_PIXELS + along++ % GROUND_WIDTH];
}

/* A dim planet crosses the sky in the course of each storm. The last, in full light, is home. */
static void draw_planet(void)
{
    const Storm *storm = &state.storm;
    uint8_t x = (uint8_t)(SCREEN_WIDTH - 5 * storm->volley - storm->travelled / 8);
    if (storm->number > STORMS) {
        draw_sprite(PLANET, 2 * x - SCREEN_WIDTH, PLANET_Y, 0);
        return;
    }
    const uint8_t down = (uint8_t)(page_top() - PLANET_Y);
    if (down >= PLANET_HEIGHT || storm->volley > (SCREEN_WIDTH + PLANET_WIDTH) / 5)
        return;
    const ROM uint8_t *column = PLANET + SPRITE_PIXELS + multiply(PLANET_WIDTH, down / 8);
    for (uint8_t left = PLANET_WIDTH / 2; left; left--, x += 2, column += 2) {
        if (x < SCREEN_WIDTH)
            page_columns[x] = *column & 0x55;
    }
}

/* A comet is announced at the edge of the screen before it comes. */
static void draw_rock(const Rock *rock)
{
    const uint8_t y = rock->y;
    if (!page_holds(y - STAR_ASIDE - STAR_HEIGHT / 2, 2 * STAR_ASIDE + STAR_HEIGHT))
        return;
    const uint8_t x = (uint8_t)(SHIP_X + rock_ahead(rock));
    if (rock->kind == COMET && rock->away > 34) {
        if (state.steps & 6)
            draw_sprite(WARNING, SCREEN_WIDTH - WARNING_WIDTH, y - WARNING_HEIGHT / 2, 0);
    } else if (rock->kind == HALF && rock->away > SPLIT_AWAY) {
        if (rock->side > 0)
            draw_sprite(BOULDER, x - BOULDER_WIDTH / 2, y - BOULDER_HEIGHT / 2, 0);
    } else {
        const uint8_t beat = (uint8_t)(rock->passes + state.steps / 8) % 2;
        if (rock->kind == COMET)
            draw_sprite(TAIL, x + ROCK_WIDTH / 2, y - TAIL_HEIGHT / 2, 0);
        draw_sprite(ROCK, x - ROCK_WIDTH / 2, y - ROCK_HEIGHT / 2,
                    beat + (rock->kind == HALF ? 0 : 2 * (rock->kind - STONE)));
        if (rock->has_star)
            draw_sprite(STAR, x - STAR_WIDTH / 2, star_y(rock) - STAR_HEIGHT / 2, 0);
    }
}

static void draw_ship(uint8_t x, uint8_t y, uint8_t flame)
{
    draw_sprite(FLAME, x - SHIP_WIDTH / 2 - FLAME_WIDTH + 3, y + 1, flame);
    draw_sprite(SHIP, x - SHIP_WIDTH / 2, y - SHIP_HEIGHT / 2, 0);
}

static void draw_player(void)
{
    const uint8_t y = ship_y();
    if (state.crash)
        draw_burst(SHIP_X + 4, y, 28 - state.crash / 4 * 2);
    if (state.ramming > 8 || state.ramming & 2)
        draw_sprite(RAM, SHIP_X + 12, y - RAM_HEIGHT / 2, 0);
    if (state.ramming || state.charge == FULL_CHARGE)
        draw_sprite(RAM, SHIP_X + 7, y - RAM_HEIGHT / 2, 0);
    draw_ink(state.safe & 4 && !state.ramming ? INK_DARK : INK_LIGHT);
    draw_ship(SHIP_X, y, state.climbing || state.ramming ? 1 + state.steps / 2 % 2 : 0);
    draw_ink(INK_LIGHT);
}

static void draw_flash(const Flash *flash)
{
    const uint8_t age = FLASH_STEPS - flash->left, x = SHIP_X + HIT_AHEAD;
    if (!page_holds(flash->y - 13, 27))
        return;
    draw_burst(x, flash->y, 4 + age);
    if (flash->is_rubble)
        draw_sprite(RUBBLE, x + 2 * age, flash->y - RUBBLE_HEIGHT / 2, age & 2 ? FLIPPED : 0);
    if (flash->points) {
        const uint8_t y = (uint8_t)(flash->y - 3 - age / 2);
        draw_ink(INK_DARK);
        draw_rect(0, y, 10, 7);
        draw_ink(INK_LIGHT);
        draw_number(1, y + 1, flash->points, 2);
    }
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    const uint8_t storm = state.storm.number;
    draw_count(x, y, "STORM", storm > STORMS ? STORMS : storm, 2);
}

static void draw_status(void)
{
    draw_score(1, 1, score());
    if (state.multiplier > 1) {
        draw_character(24, 1, 'X');
        draw_character(28, 1, '0' + state.multiplier);
    }
    draw_sprite(STAR, CHARGE_X + 6, -1, 0);
    draw_panel(CHARGE_X + 16, 0, 3 * FULL_CHARGE + 2, 7);
    draw_rect(CHARGE_X + 17, 1, 3 * state.charge, 5);
    if (state.charge == FULL_CHARGE) {
        draw_ink(INK_DARK);
        draw_label(CHARGE_X + 25, 1, ">:RAM");
        draw_ink(INK_LIGHT);
    }
    for (uint8_t life = 1; life <= state.lives; life++)
        draw_sprite(HEART, SCREEN_WIDTH + 1 - 8 * life, 0, 0);
}

static void draw_announcement(void)
{
    static ROM const char NAMES[][14] = {"SLANTING RAIN", " THEY SPLIT!", "   COMETS!",
                                         "SPACE JELLIES", " DEEP CANYON", " CATCH STARS",
                                         "   THE EYE"};
    const Storm *storm = &state.storm;
    /* The first step's picture lies under the ready card. */
    if (storm->number <= STORMS && storm->volley < CALM_VOLLEYS &&
        (storm->volley || storm->travelled > 2)) {
        draw_panel(56, MIDDLE - 10, 61, 19);
        draw_how_far(86, MIDDLE - 7);
        draw_text(60, MIDDLE + 1, NAMES[storm->kind]);
    }
}

static void draw(void)
{
    if (page_top() == 0) {
        draw_status();
        return;
    }
    if (page_top() == GROUND_Y)
        draw_ground();
    else
        draw_stars(state.scroll, state.ramming ? 12 : 1);
    draw_planet();
    draw_shift(state.crash & 2);
    draw_announcement();
    FOR_EACH(const Rock, rock, state.storm.rocks) {
        if (rock->kind)
            draw_rock(rock);
    }
    draw_player();
    if (state.flash.left)
        draw_flash(&state.flash);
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
        draw_sprite(PLANET, 50, 8, 0);
        draw_ship(30, 28, 0);
        draw_centred(50, "HOME IN TIME FOR TEA");
    } else if (page_top()) {
        draw();
    }
    draw_result(0);
}

GAME(state, .title = {.update = update_title, .draw = draw_title, .tune = THEME},
     .play = {start, update, draw, PULSE}, .over = {.draw = draw_over, .tune = ADRIFT},
     .draw_how_far = draw_how_far, .won_tune = HOME);
