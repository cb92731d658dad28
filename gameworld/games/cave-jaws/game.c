/* Cave Jaws: walk into a cave that bites, from one hollow to the next. */
#include "rules.h"

enum { STAND_FRAME, STRIDE_FRAME, CHEER_FRAME = 3 };
enum { STOOP_FRAME, DUCK_FRAME, FLAT_FRAME };
enum { ASLEEP_FRAME, STIRRING_FRAME, AWAKE_FRAME };
enum { CHEER_TICKS = 96, WAKING_TICKS = 64 };
enum { RIM = 1, SIGNED_COLUMNS = 40, DUST = 6, GAUGE_X = 92, GAUGE_WIDTH = 32 };

/* How far the camera still lags behind `state.left`. */
static uint8_t lag(void)
{
    return state.scrolling ? state.stride : 0;
}

static uint8_t x_of(uint8_t number)
{
    return (uint8_t)((number - state.left) * COLUMN_WIDTH + lag());
}

/* The rows of this page from `row` of it downwards. */
static uint8_t rows_from(int8_t row)
{
    static ROM const uint8_t ROWS[] = {255, 254, 252, 248, 240, 224, 192, 128};
    return row < 0 ? 0xff : row < 8 ? ROWS[(uint8_t)row] : 0;
}

/* Each jaw carries its texture with it, so a page of it is cut from the two rows of ROCK.
 * It is grey, so that the caver stands out. */
static void cut_rock(uint8_t *cut, uint8_t rows, uint8_t grey)
{
    ROM const uint8_t *rock = ROCK + SPRITE_PIXELS;
    for (uint8_t x = 0; x < (uint8_t)ROCK_WIDTH; x++, rock++) {
        uint8_t upper = rock[0], lower = rock[ROCK_WIDTH];
        if (rows & 8) {
            upper = lower;
            lower = rock[0];
        }
        uint16_t both = (uint16_t)((uint16_t)lower << 8 | upper);
        if (rows & 4)
            both >>= 4;
        if (rows & 2)
            both >>= 2;
        if (rows & 1)
            both >>= 1;
        cut[x] = (uint8_t)both & grey;
        grey = (uint8_t)~grey;
    }
}

static __attribute__((noinline)) void draw_jaw(bool lower)
{
    const uint8_t drop = lower ? state.opening / 2 : state.opening / 2 - state.opening;
    const int8_t top = (int8_t)(page_top() - drop);
    if (lower ? top + 8 <= HIGHEST_FLOOR : top > LOWEST_FLOOR + 2)
        return;
    uint8_t rock[ROCK_WIDTH];
    uint8_t along = (uint8_t)(state.left * COLUMN_WIDTH - lag());
    /* The dither keeps still on the screen, or it would flicker as the cave scrolls. */
    cut_rock(rock, (uint8_t)top, along & 1 ? 0xaa : 0x55);
    for (uint8_t x = 0; x < (uint8_t)SCREEN_WIDTH;) {
        const Column *column = column_at(along / COLUMN_WIDTH);
        const int8_t edge = (int8_t)(column->floor - top - (lower ? 0 : column->gap));
        const uint8_t flip = lower ? 0 : 0xff, solid = rows_from(edge) ^ flip;
        uint8_t width = COLUMN_WIDTH - along % COLUMN_WIDTH;
        if (width > SCREEN_WIDTH - x)
            width = SCREEN_WIDTH - x;
        if (solid) {
            const uint8_t rim = (uint8_t) ~(rows_from(lower ? edge + RIM : edge - RIM) ^ flip);
            const uint8_t *texture = rock + along % ROCK_WIDTH;
            uint8_t *pixels = page_columns + x;
            for (uint8_t count = width; count; count--)
                *pixels++ |= (*texture++ | rim) & solid;
        }
        x += width;
        along += width;
    }
}

static void draw_eyes(uint8_t left, Arg8 y, uint8_t frame)
{
    draw_sprite(EYE, left, y, frame);
    draw_sprite(EYE, SCREEN_WIDTH - EYE_WIDTH - left, y, frame + FLIPPED);
}

static void draw_buried(void)
{
    const uint8_t drop = state.opening / 2;
    for (uint8_t number = state.left / 8 * 8, count = 0; count < 3; number += 8, count++) {
        const uint8_t kind = number / 8;
        draw_sprite(FOSSIL, x_of(number), LOWEST_FLOOR + 6 + kind % 3 * 3 + drop,
                    kind % FOSSIL_FRAMES);
    }
    const bool awake = state.shake || state.dying || state.phase >= CYCLE_TICKS - WAKING_TICKS;
    draw_eyes(36, 7 - drop, awake ? AWAKE_FRAME : rumbling() ? STIRRING_FRAME : ASLEEP_FRAME);
}

static void draw_air(void)
{
    const uint8_t beat = (uint8_t)(state.phase / 4);
    if (rumbling()) {
        for (uint8_t speck = 0; speck < (uint8_t)DUST; speck++) {
            const uint8_t fallen = (uint8_t)(2 * beat + 11 * speck) % 32;
            draw_rect(9 + 22 * speck, 20 + fallen, 1, 2);
        }
    } else if (!state.dying) {
        draw_sprite(BAT, SCREEN_WIDTH + 20 - 2 * beat, 25 + beat / 4 % 2, beat / 2 % 2);
    }
    if (state.made < SIGNED_COLUMNS + AHEAD && state.opening > 2 * BODY) {
        for (uint8_t number = state.left; number < (uint8_t)SIGNED_COLUMNS; number++) {
            if (number < state.made && is_hollow(number))
                draw_sprite(ARROW, x_of(number) + 2, floor_of(number) - 15 + beat / 4 % 2, 0);
        }
    }
}

static void draw_record(void)
{
    const uint16_t ahead = (uint16_t)(state.record + MIDDLE - score());
    const uint8_t number = (uint8_t)(state.left + ahead);
    if (state.record && ahead < AHEAD)
        draw_sprite(PENNANT, x_of(number), floor_of(number) - PENNANT_HEIGHT, 0);
}

static void draw_caver(void)
{
    const uint8_t x =
        (uint8_t)(x_of(state.here) - (state.heading > 0 ? state.stride : -state.stride));
    const uint8_t y = (uint8_t)(state.feet + state.opening / 2 - BODY);
    const uint8_t room = column_at(state.here)->gap + state.opening;
    const uint8_t flip = (uint8_t)state.heading & FLIPPED;
    const uint8_t left = x - (CAVER_WIDTH - BODY) / 2, top = (uint8_t)(y + BODY + 1 - CAVER_HEIGHT);
    if (room < CAVER_HEIGHT - 1) {
        const uint8_t frame = room < HOLLOW ? FLAT_FRAME : room <= BODY ? DUCK_FRAME : STOOP_FRAME;
        draw_sprite(LOW_CAVER, left, y - 1, frame + flip);
    } else if (state.phase < CHEER_TICKS && !state.stride && score()) {
        draw_sprite(CAVER, left, top, CHEER_FRAME);
    } else {
        draw_sprite(BEAM, flip ? left - BEAM_WIDTH : left + CAVER_WIDTH, top + 1, flip);
        draw_sprite(CAVER, left, top,
                    flip + (state.stride ? STRIDE_FRAME + state.stride / 4 : STAND_FRAME));
    }
    if (state.dying) {
        const uint8_t age = DYING_TICKS - state.dying;
        draw_sprite(GHOST, x, y - age / 4, age / 8 % 2);
        if (state.shake)
            draw_burst(x + BODY / 2, y + BODY, age);
    }
}

static void draw_status(void)
{
    draw_ink(INK_DARK);
    draw_rect(0, 0, 18, 7);
    draw_rect(GAUGE_X - 2, 0, GAUGE_WIDTH + 6, 7);
    draw_panel(GAUGE_X - 1, 1, GAUGE_WIDTH + 4, 5);
    draw_number(1, 1, score(), 4);
    draw_rect(GAUGE_X + 1, 3, GAUGE_WIDTH - state.phase / (CYCLE_TICKS / GAUGE_WIDTH), 1);
}

static void draw(void)
{
    const uint8_t tremor = state.shake & 2 ? 2 : rumbling() && state.phase & 4;
    draw_shift(tremor);
    draw_jaw(false);
    draw_jaw(true);
    draw_buried();
    draw_air();
    draw_record();
    draw_caver();
    draw_shift(-tremor);
    if (!page_top())
        draw_status();
}

static void update_title(void)
{
    redraw_none();
    if (ticks() % 8 == 0)
        redraw_rows(0, 56);
}

static void draw_maw(void)
{
    const uint8_t beat = ticks() / 8, gape = distance(beat % 16, 8) / 2;
    draw_eyes(36, -1, beat % 16 == 3 ? STIRRING_FRAME : AWAKE_FRAME);
    draw_strip(UPPER_JAW, 0, 10 + gape / 2, 0);
    draw_strip(LOWER_JAW, 4, 44 - gape / 2, 0);
}

static void draw_title(void)
{
    draw_maw();
    draw_sprite(HERO, 1, 24, ticks() & 64 ? FLIPPED : 0);
    draw_sprite(LOGO, 22, 25, 0);
}

static void draw_over(void)
{
    const uint8_t beat = ticks() / 16 % 2;
    draw_maw();
    draw_sprite(SPOOK, 9, 25 + beat, beat);
    draw_sprite(BAT, 105, 31 - beat, beat);
    draw_result(0);
}

GAME(state, .title = {.update = update_title, .draw = draw_title, .tune = LURK},
     .play = {start, update, draw},
     .over = {.update = update_title, .draw = draw_over, .tune = LAMENT});
