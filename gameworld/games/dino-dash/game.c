/* Dino Dash: jump the cacti and duck the flyers, ever faster, and eat eggs to rampage. */
#include "rules.h"

/* It clears the view round it. */
static void draw_flyer(uint8_t x, uint8_t y, uint8_t frame)
{
    if (page_holds(PANORAMA_Y, PANORAMA_HEIGHT)) {
        draw_ink(INK_DARK);
        draw_rect(x - 3, y, FLYER_WIDTH + 6, FLYER_SPACING);
        draw_ink(INK_LIGHT);
    }
    draw_sprite(FLYER, x, y, frame);
}

static void draw_hazard(const Hazard *hazard)
{
    ROM const Shape *shape = &SHAPES[hazard->shape];
    uint8_t x = hazard->x - MARGIN - 2, y = FLOOR_Y - 8 - shape->bottom, tall = shape->tall;
    const uint8_t lift = lift_of(hazard);
    if (hazard->shape >= HARMFUL_SHAPES)
        draw_sprite(EGG, x + 1, y - 1, 0);
    else if (hazard->shape == BED_OF_SPIKES)
        draw_sprite(SPIKES, x, FLOOR_Y - SPIKES_HEIGHT, 0);
    else if (hazard->shape == FALLING_STAR)
        draw_sprite(METEOR, x, FLOOR_Y - METEOR_HEIGHT - lift, lift ? 0 : 1 + ticks() / 4 % 2);
    for (uint8_t left = shape->count; left; left--, tall >>= 1) {
        if (shape->bottom) {
            draw_flyer(left % 2 ? x : x + 3, y, (ticks() / 8 + left) % 2);
            y -= FLYER_SPACING;
        } else if (tall & 1) {
            draw_sprite(SAGUARO, x, FLOOR_Y + 1 - SAGUARO_HEIGHT, 0);
            x += CACTUS_SPACING + 2;
        } else {
            draw_sprite(CACTUS, x, FLOOR_Y + 1 - CACTUS_HEIGHT, left % 2 ? 0 : FLIPPED);
            x += CACTUS_SPACING;
        }
    }
}

static void draw_dino(void)
{
    uint8_t frame = state.travelled / STRIDE % 2;
    if (state.ducking)
        frame += DUCK_FRAME;
    if (state.height)
        frame = LEAP_FRAME;
    if (state.dust)
        draw_sprite(DUST, DINO_X - 24 + state.dust, FLOOR_Y - 5, (DUST_TICKS - state.dust) / 4);
    if (state.crashed || state.daze)
        frame = CRASHED_FRAME;
    draw_sprite(DINO, DINO_X - DINO_WIDTH / 2, dino_y(), frame);
    if (state.rampage > FADING_TICKS || (state.rampage && ticks() & 4))
        draw_sprite(BREATH, DINO_X + DINO_WIDTH / 2, dino_y() + (state.ducking ? 8 : 3),
                    ticks() / 2 % 2);
    if (state.burst)
        draw_burst(DINO_X + 8, state.burst_y, BURST_TICKS - state.burst);
    if (state.crash)
        draw_burst(DINO_X + 4, dino_y() + 6, (CRASH_TICKS + 8 - state.crash) / 2);
}

static void draw_status(void)
{
    if (!(state.cheer & 8))
        draw_score(1, 1, score());
    if (!state.crashed)
        draw_sprite(HEART, 25, 1, 0);
    if (state.spare_heart)
        draw_sprite(HEART, 33, 1, 0);
    for (uint8_t egg = 0; egg != EGGS_PER_RAMPAGE; egg++)
        draw_sprite(NEST, 46 + 8 * egg, 1, egg < state.eggs);
    if (score() < best_score()) {
        draw_label(88, 1, "BEST");
        draw_score(108, 1, best_score());
    }
}

/* The view repeats after eight pieces of 64 columns. */
static uint8_t piece_at(uint8_t column)
{
    return column % 8;
}

/* It fades out before it reaches the dinosaur, who leaps into a clear sky. */
static void draw_view(void)
{
    enum { CLEAR_SKY = 38, HAZE = 16 };
    draw_tiles(PANORAMA, state.travelled / PARALLAX, PANORAMA_Y,
               state.travelled / PARALLAX / PANORAMA_WIDTH, piece_at);
    uint8_t *column = page_columns;
    while (column != page_columns + CLEAR_SKY)
        *column++ = 0;
    /* The tops go first, so that the hills sink to the horizon. */
    for (uint8_t top = HORIZON_Y; column != page_columns + CLEAR_SKY + HAZE; top -= 3) {
        const uint8_t rows = page_rows(top, SCREEN_HEIGHT - top);
        *column++ &= rows;
        *column++ &= rows;
    }
}

/* The far edge of the plain, on which the view stands. */
static void draw_horizon(void)
{
    for (uint8_t *column = page_columns; column != page_columns + SCREEN_WIDTH; column += 2) {
        column[0] |= 0x80;
        column[1] &= 0x7f;
    }
}

static void draw_distance(void)
{
    if (page_holds(PANORAMA_Y, PANORAMA_HEIGHT))
        draw_view();
    if (page_holds(HORIZON_Y - 1, 1))
        draw_horizon();
}

/* It fills a page, so it is copied, which is quicker than drawing. */
static void draw_ground(uint8_t along)
{
    FOR_EACH(uint8_t, column, page_columns)
        *column = GROUND[SPRITE_PIXELS + along++ % GROUND_WIDTH];
}

static void draw_desert(void)
{
    if (page_top() == GROUND_Y)
        draw_ground((uint8_t)state.travelled);
    FOR_EACH(Hazard, hazard, state.hazards) {
        if (hazard->x)
            draw_hazard(hazard);
    }
    draw_dino();
}

static void draw(void)
{
    if (page_top() < PANORAMA_Y) {
        draw_status();
        return;
    }
    if (state.crash > CRASH_TICKS / 2 || state.daze)
        draw_shift(ticks() & 2);
    draw_distance();
    draw_desert();
}

/* The crash moves up, clear of the footer. */
static void draw_over(void)
{
    draw_distance();
    draw_shift(-GROUND_HEIGHT);
    draw_desert();
    draw_shift(GROUND_HEIGHT);
    draw_result(0);
}

enum { TITLE_GROUND_Y = 48 };

static void update_title(void)
{
    if (ticks() % 16) {
        redraw_none();
        redraw_rows(TITLE_GROUND_Y, GROUND_HEIGHT);
    }
}

static void draw_title(void)
{
    if (page_top() == TITLE_GROUND_Y)
        draw_ground(ticks());
    draw_sprite(LOGO, 57, 2, 0);
    draw_sprite(MASCOT, 1, ticks() / 16 % 2, 0);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "EGGS", state.all_eggs, 2);
}

GAME(state, .title = {.update = update_title, .draw = draw_title, .tune = STOMP},
     .play = {start, update, draw}, .over = {.draw = draw_over, .tune = EXTINCT},
     .draw_how_far = draw_how_far);
