/* Hill Diver: dive down the hills and soar off them, as far as the daylight lasts. */
#include "rules.h"

enum { LEVEL_FRAME, FLAP_FRAME, DIVE_FRAME = 3, CLIMB_FRAME, ASLEEP_FRAME };
enum { STATUS_HEIGHT = 8, BAR_X = 33, BAR_WIDTH = DAY_TICKS / 64, FLAG_X = 86 };
enum { CRUST = 2, SOIL_DEPTH = 4, STARS = 20 };
enum { SUNSET_Y = 30, TITLE_HILLS_DROP = 2 };

/* For each count of a page's rows that lie under a line, those rows. */
#define UNDER(rows) ((uint8_t)(0xff00U >> (rows)))
static ROM const uint8_t ROWS_UNDER[] = {0,        0,        0,        0,        0,        UNDER(1),
                                         UNDER(2), UNDER(3), UNDER(4), UNDER(5), UNDER(6), UNDER(7),
                                         0xff,     0xff,     0xff,     0xff,     0xff};

/* A bright crust, a dark seam and then patterned soil, which hide what is behind them. Most columns
 * are all sky or all soil, and are told by the ground's height alone. */
static void draw_hills(void)
{
    if (!page_holds(HIGHEST_CREST / 4, SCREEN_HEIGHT))
        return;
    const uint8_t lowest = (uint8_t)(4 * page_top() + 31);
    ROM const uint8_t *soil = SOIL + SPRITE_PIXELS + state.stage * SOIL_WIDTH;
    uint8_t here = state.column % SCREEN_WIDTH, left = SCREEN_WIDTH, *pixels = page_columns;
    do {
        /* As far as the end of the soil's pattern, within which neither it nor the ground wraps. */
        uint8_t run = SOIL_WIDTH - here % SOIL_WIDTH;
        if (run > left)
            run = left;
        const uint8_t *height = &state.ground[here];
        ROM const uint8_t *grain = soil + here % SOIL_WIDTH;
        here = (uint8_t)(here + run) % SCREEN_WIDTH;
        left -= run;
        do {
            uint8_t bits = *grain++;
            const uint8_t surface = *height++;
            if (surface <= lowest) {
                const uint8_t depth = lowest - surface;
                if (depth < 4 * (7 + SOIL_DEPTH)) {
                    ROM const uint8_t *under = ROWS_UNDER + 1 + depth / 4;
                    const uint8_t ground = under[SOIL_DEPTH];
                    bits = (uint8_t)((bits & under[0]) | (ground ^ under[SOIL_DEPTH - CRUST]) |
                                     (*pixels & ~ground));
                }
                *pixels = bits;
            }
            pixels++;
        } while (--run);
    } while (left);
}

static void draw_sky(void)
{
    const uint8_t daylight = state.shown.daylight;
    if (daylight)
        draw_sprite(SUN, 104, SUNSET_Y - daylight / 2, ticks() / 16 % 2);
    if (daylight < DUSK_TICKS / 64) {
        for (uint8_t star = 4 * daylight; star < (uint8_t)STARS; star++) {
            if (page_holds(STATUS_HEIGHT + star, 1))
                draw_pixel(noise(star) / 2, STATUS_HEIGHT + star);
        }
    }
}

static void draw_landmarks(void)
{
    FOR_EACH(const Prop, prop, state.props) {
        const uint8_t x = (uint8_t)(prop->column - state.column);
        if (prop->kind == OVER_STORM)
            draw_sprite(STORM, x - STORM_WIDTH / 2, STORM_Y, ticks() & 8 ? FLIPPED : 0);
        else if (prop->kind == OVER_CHERRIES)
            draw_sprite(CHERRIES, x - CHERRIES_WIDTH / 2, CHERRY_Y, 0);
        else if (prop->kind < PROP_FRAMES)
            draw_sprite(PROP, x - PROP_WIDTH / 2, prop->y - PROP_HEIGHT, prop->kind);
    }
    /* Once passed, a flag stays in view until it has left the screen. */
    for (uint8_t flag = 0; flag < (uint8_t)FLAGS; flag++) {
        const uint16_t x = (uint16_t)(FLAG_COLUMNS[flag] + BIRD_X - state.column);
        if (x >= SCREEN_WIDTH)
            continue;
        const uint8_t y = ground_at((uint8_t)x) / 4;
        draw_sprite(FLAG, x, y - FLAG_HEIGHT, ticks() / 8 % 2);
        if (flag == FLAGS - 1)
            draw_sprite(NEST, x - NEST_WIDTH / 2, y - FLAG_HEIGHT - NEST_HEIGHT, 0);
    }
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
    /* A wake, longer with each smooth landing. */
    if (bird->flying && state.multiplier != MOST_MULTIPLIER && page_holds(y + 3, 7)) {
        for (uint8_t line = y + 3, length = state.multiplier; line != y + 12; line += 3)
            draw_rect(BIRD_X - 11 - length - ((line ^ ticks()) & 2), line, length, 1);
    }
    if (state.multiplier == MOST_MULTIPLIER && state.daylight)
        draw_sprite(FEVER, BIRD_X - BIRD_WIDTH / 2 - FEVER_WIDTH + 3, y + 2, ticks() / 4 % 2);
    if (state.shock & 4)
        draw_ink(INK_DARK);
    draw_sprite(BIRD, BIRD_X - BIRD_WIDTH / 2, y, bird_frame(bird));
    draw_ink(INK_LIGHT);
    if (state.cheer > CHEER_TICKS / 2)
        draw_burst(BIRD_X + 12, y + 7, 1 + (CHEER_TICKS - state.cheer) / 4);
    if (!state.daylight)
        draw_character(BIRD_X + 10, y, 'Z');
}

static void draw_status(void)
{
    draw_score(1, 1, state.shown.score);
    if (state.shown.daylight >= DUSK_TICKS / 64 || ticks() & 8)
        draw_sprite(CLOCK, BAR_X - 7, 1, 0);
    draw_pattern(BAR_X, 3, BAR_WIDTH, 1, PATTERN_COLUMNS);
    draw_rect(BAR_X, 1, state.shown.daylight, 5);
    draw_sprite(PENNANT, FLAG_X - 4, 1, 0);
    draw_number(FLAG_X + 4, 1, state.shown.metres_left, 3);
    draw_label(FLAG_X + 17, 1, "M   X");
    draw_character(123, 1, '0' + state.shown.multiplier);
}

static void draw_homecoming(void)
{
    draw_sprite(MASCOT, 24, 16, 0);
    draw_sprite(FLAG, 80, 40, 0);
    draw_sprite(NEST, 72, 31, 0);
}

static void draw(void)
{
    if (page_top() < STATUS_HEIGHT) {
        draw_status();
        return;
    }
    draw_shift(state.shake & 2);
    draw_sky();
    if (game_was_won()) {
        draw_homecoming();
        return;
    }
    draw_text(60, state.shown.notice_y, state.shown.notice);
    draw_landmarks();
    draw_hills();
    draw_bird(&state.bird);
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
    draw_count(x, y, "METRES", state.metres, 4);
}

GAME(state, .title = {start, update_title, draw_title, BREEZE},
     .play = {start, update, draw, BREEZE}, .over = {.tune = DUSK}, .won_tune = FANFARE,
     .draw_how_far = draw_how_far);
