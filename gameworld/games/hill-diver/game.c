/* Hill Diver: dive down the hills and soar off them, as far as the daylight lasts. */
#include "rules.h"

enum { LEVEL_FRAME, FLAP_FRAME, DIVE_FRAME = 3, CLIMB_FRAME, ASLEEP_FRAME };
enum { STATUS_HEIGHT = 8, BAR_X = 33, BAR_WIDTH = DAY_TICKS / 64, LIFT_X = 96 };
enum { PEAKS_Y = 27, SQUEEZE_Y = 30, TOP_BIRD_Y = 18, CRUST = 2, SOIL_DEPTH = 4, STARS = 20 };
enum { SUNSET_Y = 30, TITLE_HILLS_DROP = 2 };

/* For each count of a page's rows that lie under a line, those rows. */
#define UNDER(rows) ((uint8_t)(0xff00U >> (rows)))
static ROM const uint8_t ROWS_UNDER[] = {0,        0,        0,        0,        0,        UNDER(1),
                                         UNDER(2), UNDER(3), UNDER(4), UNDER(5), UNDER(6), UNDER(7),
                                         0xff,     0xff,     0xff,     0xff,     0xff};

/* A bright crust, a dark seam and then striped soil, which hide what is behind them. */
static __attribute__((noinline)) void draw_hills(void)
{
    if (!page_holds(HIGHEST_CREST / 4, SCREEN_HEIGHT))
        return;
    const uint8_t bottom = page_top() + 8;
    uint8_t column = (uint8_t)state.column;
    for (uint8_t *pixels = page_columns; pixels != page_columns + SCREEN_WIDTH; pixels++) {
        const uint8_t here = column++ % SCREEN_WIDTH;
        const int8_t depth = (int8_t)(bottom - (uint8_t)(state.ground[here] / 4));
        if (depth <= 0)
            continue;
        uint8_t bits = SOIL[SPRITE_PIXELS + here % SOIL_WIDTH];
        if (depth < 8 + SOIL_DEPTH) {
            ROM const uint8_t *under = ROWS_UNDER + (uint8_t)depth;
            const uint8_t ground = under[SOIL_DEPTH];
            bits = (uint8_t)((bits & under[0]) | (ground ^ under[SOIL_DEPTH - CRUST]) |
                             (*pixels & ~ground));
        }
        *pixels = bits;
    }
}

static void draw_sky(void)
{
    if (state.daylight)
        draw_sprite(SUN, 104, SUNSET_Y - state.daylight / 128, ticks() / 16 % 2);
    if (state.daylight < DUSK_TICKS) {
        for (uint8_t star = (uint8_t)(state.daylight / 16); star < (uint8_t)STARS; star++) {
            if (page_holds(STATUS_HEIGHT + star, 1))
                draw_pixel(noise(star) / 2, STATUS_HEIGHT + star);
        }
    }
    const uint8_t drift = (uint8_t)(state.column / 4);
    draw_sprite(CLOUD, 60 - drift, 10, 0);
    draw_sprite(CLOUD, 150 - drift, 16, FLIPPED);
    draw_sprite(CLOUD, 230 - drift, 12, 0);
    draw_strip(PEAKS, state.column / 8, PEAKS_Y, 0);
}

static void draw_landmarks(void)
{
    FOR_EACH(const Prop, prop, state.props)
        draw_sprite(PROP, prop->column - state.column, prop->y - PROP_HEIGHT, prop->kind);
    /* Once passed, a flag stays in view until it has left the screen. */
    for (uint8_t flag = 0; flag < (uint8_t)FLAGS; flag++) {
        const uint16_t x = (uint16_t)(FLAG_COLUMNS[flag] + BIRD_X - state.column);
        if (x < SCREEN_WIDTH)
            draw_sprite(FLAG, x, ground_at((uint8_t)x) / 4 - FLAG_HEIGHT, ticks() / 8 % 2);
    }
}

/* The upper sky is squeezed, so that bird and hills always share the screen. */
static uint8_t bird_feet(void)
{
    int16_t y = state.bird.y / ROW;
    if (y < SQUEEZE_Y)
        y = (int16_t)(SQUEEZE_Y - (SQUEEZE_Y - y) / 4);
    return y < TOP_BIRD_Y ? TOP_BIRD_Y : (uint8_t)y;
}

static uint8_t bird_frame(const Bird *bird)
{
    if (!state.daylight && !bird->flying)
        return ASLEEP_FRAME;
    if (bird->dive_ticks)
        return DIVE_FRAME;
    if (bird->flapping)
        return FLAP_FRAME + ticks() / 4 % 2;
    if (bird->flying)
        return bird->fall < -FLAP_FALL ? CLIMB_FRAME : FLAP_FRAME;
    return slope_at(BIRD_X) < -4 * GENTLE ? CLIMB_FRAME : LEVEL_FRAME;
}

static void draw_bird(const Bird *bird)
{
    const uint8_t y = bird_feet() - BIRD_HEIGHT + 2;
    if (bird->flying) {
        /* A wake, longer with each smooth landing. */
        const int8_t rise = (int8_t)(bird->fall / 256);
        uint8_t wake_y = y + 6;
        for (uint8_t puff = 0; puff < state.multiplier; puff++) {
            wake_y = (uint8_t)(wake_y - rise);
            if (wake_y >= STATUS_HEIGHT)
                draw_rect(BIRD_X - 10 - 3 * puff - ticks() / 2 % 2, wake_y, 2, 1);
        }
    }
    draw_sprite(BIRD, BIRD_X - BIRD_WIDTH / 2, y, bird_frame(bird));
    if (state.cheer > CHEER_TICKS / 2)
        draw_burst(BIRD_X, y + 5, 8 + (CHEER_TICKS - state.cheer) / 2);
    if (!state.daylight)
        draw_character(BIRD_X + 4, y - 5, 'Z');
}

static void draw_gauge(uint8_t x, uint8_t width, uint8_t value)
{
    draw_pattern(x, 3, width, 1, PATTERN_COLUMNS);
    draw_rect(x, 1, value, 5);
    draw_rect(x + width, 1, 1, 5);
}

static void draw_status(void)
{
    draw_score(1, 1, score());
    if (state.daylight >= DUSK_TICKS || ticks() & 8)
        draw_sprite(CLOCK, BAR_X - 7, 1, 0);
    draw_gauge(BAR_X, BAR_WIDTH, (uint8_t)(state.daylight / 64));
    draw_label(LIFT_X - 16, 1, "LIFT");
    draw_gauge(LIFT_X, (MOST_LIFT + 1) / 16, state.bird.lift / 16);
    draw_character(119, 1, 'X');
    draw_character(123, 1, '0' + state.multiplier);
    if (state.cheer & 8) {
        draw_ink(INK_INVERT);
        draw_rect(117, 0, 11, 7);
    }
}

static void draw_notice(ROM const char *text)
{
    draw_panel(49, 11, 41, 9);
    draw_text(52, 13, text);
}

static void draw(void)
{
    if (page_top() < STATUS_HEIGHT) {
        draw_status();
        return;
    }
    draw_shift(state.shake & 2);
    draw_sky();
    draw_landmarks();
    draw_hills();
    draw_bird(&state.bird);
    if (state.banner)
        draw_notice(TEXT("MORE SUN!"));
    else if (state.column < 2 * SCREEN_WIDTH)
        draw_notice(slope_at(BIRD_X + 4) > 0 ? TEXT("HOLD DOWN") : TEXT(" LET GO!"));
}

static void update_title(void)
{
    redraw_none();
    if (ticks() % 4 == 0) {
        scroll_hills();
        redraw_rows(32, 24);
    }
    if (ticks() % 16 == 0)
        redraw_rows(0, 40);
}

static void draw_title(void)
{
    const uint8_t beat = ticks() / 16 % 2;
    draw_sprite(LOGO, 0, 1, 0);
    draw_sprite(CLOUD, 54, 2, 0);
    draw_sprite(MASCOT, 85, 5 - beat, beat);
    draw_shift(TITLE_HILLS_DROP);
    draw_hills();
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "METRES", state.column / METRE, 4);
}

GAME(state, .title = {start, update_title, draw_title, BREEZE}, .play = {start, update, draw},
     .over = {.tune = DUSK}, .won_tune = FANFARE, .draw_how_far = draw_how_far, .lesson_y = 48);
