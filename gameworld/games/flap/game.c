/* Flap: a puffin flies and dives home through ten zones. */
#include "rules.h"

enum { WINGS_UP, WINGS_LEVEL, WINGS_DOWN, STUNNED };
enum { SEA, ICE, SURFACE };
enum { STAR_HELD, STAR_LACKING, HOME };
enum { SPRAY_TICKS = 16, SPARKLE_BEATS = 5 };

/* Fills these rows of the page, and hides the scenery behind them. */
static void draw_pillar(uint8_t x, uint8_t rows, uint8_t look)
{
    ROM const uint8_t *texture = &PILLAR[SPRITE_PIXELS + PILLAR_WIDTH * look];
    for (uint8_t left = PILLAR_WIDTH; left; left--, x++, texture++) {
        if (x < SCREEN_WIDTH)
            page_columns[x] = (uint8_t)((page_columns[x] & ~rows) | (*texture & rows));
    }
}

static void draw_gust(const Gate *gate)
{
    const uint8_t drift = (uint8_t)((gate->gust < 0 ? ~state.scroll : state.scroll) / 2 % 16);
    for (uint8_t y = TOP_Y - 8 + drift; y < FLOOR_Y - 8; y += 16) {
        draw_sprite(GUST, gate->x - GUST_FAR + 4, y, gate->gust > 0);
        draw_sprite(GUST, gate->x - GUST_NEAR - 14, y + 8, gate->gust > 0);
    }
}

static void draw_gate(const Gate *gate)
{
    const uint8_t x = gate->x, middle = gate->middle;
    if (gate->gust)
        draw_gust(gate);
    if (gate->kind == BEAST_GATE) {
        draw_sprite(BEAST, x - BEAST_WIDTH / 2, middle - BEAST_HEIGHT / 2,
                    (state.traits & WATER ? 2 : 0) + x / 8 % 2);
    } else {
        const uint8_t half = gate->gap / 2, left = x - PILLAR_WIDTH / 2;
        const uint8_t top = (uint8_t)(middle - half - CAP_HEIGHT);
        const bool bites = state.traits & JAWS;
        draw_pillar(left, (uint8_t)~page_rows(top - 1, 2 * (half + CAP_HEIGHT) + 3),
                    zone()->pillar);
        draw_sprite(CAP, left, top, bites);
        draw_sprite(CAP, left, middle + half + 1, 2 * bites);
    }
    if (gate->star)
        draw_sprite(STAR, x - STAR_WIDTH / 2, star_y(gate) - 3, 0);
}

static void draw_bird(void)
{
    const uint8_t y = state.shown_y;
    uint8_t frame = state.wing > WING_BEATS / 2 ? WINGS_DOWN : state.wing ? WINGS_LEVEL : WINGS_UP;
    if (state.hover)
        frame = state.scroll / 8 % 3;
    if (state.mercy > MERCY_TICKS / 2)
        frame = STUNNED;
    draw_sprite(BIRD, BIRD_X - BIRD_WIDTH / 2, y - BIRD_HEIGHT / 2, frame);
    if (!state.falling && state.mercy > MERCY_TICKS - SPRAY_TICKS)
        draw_burst(BIRD_X, y, MERCY_TICKS + 12 - state.mercy);
    if (state.falling > FALL_TICKS / 2)
        draw_burst(BIRD_X, y, FALL_TICKS + 8 - state.falling);
    if (state.prize_shown > PRIZE_BEATS - SPARKLE_BEATS && page_holds(y - 16, 33))
        draw_burst(BIRD_X, y, PRIZE_BEATS + 11 - state.prize_shown);
    if (state.prize_shown && page_holds(state.prize_y, TEXT_HEIGHT)) {
        draw_character(0, state.prize_y, '+');
        draw_number(state.prize < 10 ? 4 : 8, state.prize_y, state.prize, 1);
    }
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "ZONE", state.zone + 1, 2);
}

/* The way home is a line, which thickens as it is flown. */
static void draw_status(void)
{
    const uint8_t flown = (uint8_t)((ZONE_GATES * (state.zone + 1) - state.to_pass) / 8);
    draw_pattern(0, 3, 28, 1, PATTERN_COLUMNS);
    draw_rect(0, 2, flown + 2, 3);
    draw_sprite(STAR, 28, 0, HOME);
    for (uint8_t star = 0; star < BUBBLE_STARS && !state.bubble; star++)
        draw_sprite(STAR, 44 + 8 * star, 0, star < state.stars ? STAR_HELD : STAR_LACKING);
    draw_character(92, 1, 'X');
    draw_character(96, 1, '0' + state.multiplier);
    draw_score(108, 1, score());
}

static void draw(void)
{
    if (page_top() < TOP_Y) {
        draw_status();
        return;
    }
    draw_strip(BACKDROP, state.drift, 48, zone()->backdrop);
    if (state.traits & TIDE)
        draw_strip(EDGE, state.scroll / 2, MIDDLE_Y - 2, SURFACE);
    else if (state.traits & WATER)
        draw_strip(EDGE, state.scroll, TOP_Y, ICE);
    else
        draw_strip(EDGE, state.scroll, SCREEN_HEIGHT - EDGE_HEIGHT, SEA);
    if (!(state.traits & WATER)) {
        draw_sprite(CLOUD, 128 - state.drift, 10, 0);
        draw_sprite(CLOUD, 40 - state.drift, 17, FLIPPED);
        draw_sprite(CLOUD, 210 - state.drift, 16, 0);
    }
    /* Behind the gates, since only the bird can touch them. */
    if (state.bubble)
        draw_sprite(BUBBLE, BIRD_X - BUBBLE_WIDTH / 2, state.shown_y - BUBBLE_HEIGHT / 2, 0);
    FOR_EACH(const Gate, gate, state.gates) {
        if (gate->kind)
            draw_gate(gate);
    }
    if (state.hover) {
        draw_how_far(58, 26);
        draw_text(80, 26, &zone()->name[0]);
        draw_text(44, 36, &zone()->hint[0]);
    }
    draw_bird();
}

static void enter_title(void)
{
    state.picked = 0;
}

static void update_title(void)
{
    redraw_every(16);
    pick(&state.picked, state.saved.reached);
}

static void draw_title(void)
{
    draw_sprite(MASCOT, 4, 4 + ticks() / 16 % 2, 0);
    draw_sprite(LOGO, 64, 4, 0);
    draw_picker(95, 34, "ZONE", state.picked + 1);
    draw_text(73, 42, &COURSE[state.picked].name[0]);
    draw_strip(EDGE, ticks() / 16, 46, SEA);
}

static void draw_over(void)
{
    if (page_top() < TOP_Y) {
        draw_result(0);
    } else if (game_was_won()) {
        draw_sprite(MASCOT, 14, 12, 0);
        draw_sprite(STAR, 70, 30, 0);
        draw_sprite(NEST, 78, 28, 0);
        draw_label(70, 16, "HOME AT LAST!");
    } else {
        draw();
    }
}

GAME(state, SAVED(state.saved), .title = {enter_title, update_title, draw_title, SHANTY},
     .play = {start, update, draw}, .over = {.draw = draw_over, .tune = LAMENT}, .won_tune = SHANTY,
     .draw_how_far = draw_how_far);
