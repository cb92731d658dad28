/* Tower: stop each sliding row on the last, and give the ape something to climb. */
#include "rules.h"

enum { THEMES = 4, STARS = 16, LANDSCAPE_Y = 32, MARGIN = 3 };

static uint8_t theme(void)
{
    return (uint8_t)(state.level - 1) % THEMES;
}

static void draw_stars(void)
{
    for (uint8_t star = 0; star < STARS; star++) {
        if (page_holds(2 * star, 1) && (ticks() / CLOUD_TICKS + star * 5) % 8)
            draw_pixel(noise(star) / 2, 2 * star);
    }
}

static void draw_backdrop(void)
{
    static ROM const Sprite LANDSCAPES[THEMES] = {CITY, MOUNTAINS, DESERT, FOREST};
    draw_sprite(MOON, 110, 10, 0);
    uint8_t drift = (uint8_t)(long_ticks() / CLOUD_TICKS);
    for (uint8_t y = 0; y != SKY_HEIGHT; y += CLOUD_HEIGHT, drift += 71)
        draw_sprite(CLOUD, drift, y, y & CLOUD_HEIGHT ? FLIPPED : 0);
    draw_sprite(LANDSCAPES[theme()], 0, LANDSCAPE_Y, 0);
}

/* On black, so that it stands clear of the scenery. Each column is shifted once for all the blocks,
 * since a whole tower of draw_sprite() calls would overrun the tick. */
static void draw_row(Row row, uint8_t y, Sprite blocks, uint8_t frame)
{
    if (!page_holds(y, CELL))
        return;
    const uint8_t kept = (uint8_t)~page_rows(y, CELL);
    const uint8_t left = (uint8_t)(row.left * CELL), end = (uint8_t)(left + row.width * CELL);
    for (uint8_t x = left - MARGIN; x != (uint8_t)(end + MARGIN - 1); x++) {
        if (x == left)
            x = end;
        if (x < SCREEN_WIDTH)
            page_columns[x] &= kept;
    }
    const uint8_t rise = (uint8_t)(page_top() + CELL - y);
    blocks += SPRITE_PIXELS + frame * CELL;
    for (uint8_t first = left; first != left + CELL; first++) {
        const uint8_t bits = (uint8_t)((uint16_t)((uint16_t)*blocks++ << CELL) >> rise);
        for (uint8_t x = first; x < end; x += CELL)
            page_columns[x] = (page_columns[x] & kept) | bits;
    }
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "TOWER", state.level, 2);
}

static void draw_status(void)
{
    draw_score(1, 1, score());
    if (!state.bounces)
        draw_label(23, 1, "X2");
    draw_how_far(64, 1);
    if (state.tower.weather)
        draw_text(83, 1, state.tower.weather == WIND ? TEXT("WIND>") : TEXT("GUST"));
    for (uint8_t life = 1; life <= state.lives; life++)
        draw_sprite(HEART, SCREEN_WIDTH - 6 * life, 1, 0);
    if (state.rows[state.height].width == state.tower.width)
        return;
    for (uint8_t star = 1; star < PERFECTS_TO_REGAIN; star++)
        draw_sprite(STAR, 25 + star * 7, 1, star > state.perfects);
}

/* The ape climbs the finished tower's left side, or the right if there is no room. */
static void draw_climber(uint8_t y)
{
    const Row *row = &state.rows[STOREYS - y / CELL];
    const uint8_t frame = y / 4 % 2;
    if (row->left >= 2)
        draw_sprite(CLIMBER, row->left * CELL - CLIMBER_WIDTH, y, frame);
    else
        draw_sprite(CLIMBER, (row->left + row->width) * CELL - 1, y, frame + FLIPPED);
}

/* A mark for each storey that the tower needs, solid once it is built. */
static void draw_plan(void)
{
    for (uint8_t storey = 0; storey < STOREYS; storey++)
        draw_rect(1, 33 - 4 * storey, storey < state.height ? 4 : 1, 2);
}

/* The next storey hangs from a helicopter, with the scenery blacked out between them. */
static void draw_delivery(void)
{
    const uint8_t width = (uint8_t)(state.moving.width * CELL),
                  left = (uint8_t)(state.moving.left * CELL);
    const uint8_t y = storey_y(state.height + 1) - HOVER, middle = left + width / 2;
    if (has_missed() || !page_holds(y - HOIST, HOIST + CELL))
        return;
    draw_row(state.moving, y, STOREY, theme());
    draw_ink(INK_DARK);
    draw_rect(left - MARGIN, y - CABLE, width + 2 * MARGIN - 1, CABLE);
    draw_ink(INK_LIGHT);
    draw_rect(middle - 3, y - CABLE, 1, CABLE);
    draw_rect(middle + 2, y - CABLE, 1, CABLE);
    const bool leftwards = state.heading < 0;
    draw_sprite(CHOPPER, middle - (leftwards ? 10 : 15), y - HOIST + 1, leftwards ? FLIPPED : 0);
    const uint8_t blade = ticks() & ROTOR_TICKS ? 11 : 6;
    draw_rect(middle - blade, y - HOIST, 2 * blade, 1);
}

static void draw_party(void)
{
    const Row *roof = &state.rows[STOREYS];
    const uint8_t x = (uint8_t)(roof->left * CELL + roof->width * CELL / 2);
    const uint8_t time = ticks() / 4, rocket = time / 8;
    draw_sprite(VICTOR, x - VICTOR_WIDTH / 2, -VICTOR_HEIGHT, time / 4 % 2);
    for (uint8_t side = 0; side < 2; side++) {
        const uint8_t across = (uint8_t)(noise(rocket) % 32 + 8 + side * 80);
        draw_burst(across, side * 6 - 8, 3 + time % 8 * 2);
        draw_burst(across, side * 6 - 8, 1 + time % 8);
    }
    if (!state.trimmed) {
        draw_panel(31, 11, 65, 11);
        draw_label(36, 14, "FLAWLESS! +100");
    }
}

static void draw(void)
{
    if (!page_top()) {
        draw_status();
        return;
    }
    draw_stars();
    draw_plan();
    draw_shift(state.camera);
    draw_backdrop();
    draw_rect(0, GROUND_Y, SCREEN_WIDTH, 1);
    draw_row(state.rows[0], GROUND_Y, FOUNDATION, 0);
    for (uint8_t storey = 1; storey <= state.height; storey++)
        draw_row(state.rows[storey], storey_y(storey), STOREY, theme());
    if (state.party > CHEER_TICKS) {
        draw_climber(state.party - CHEER_TICKS);
    } else if (state.party) {
        draw_party();
    } else {
        draw_delivery();
        if (state.banana != NO_BANANA)
            draw_sprite(BANANA, state.banana * CELL - 1, storey_y(state.height + 1), 0);
    }
    if (state.falling) {
        draw_row(state.debris, debris_y(), STOREY, theme());
    } else if (state.pause && state.was_perfect) {
        const Row *top = &state.rows[state.height];
        const uint8_t y = storey_y(state.height) + 4, radius = 10 - state.pause / 2;
        draw_burst(top->left * CELL, y, radius);
        draw_burst((top->left + top->width) * CELL, y, radius);
    }
}

static void update_title(void)
{
    redraw_every(16);
}

static void draw_title(void)
{
    draw_sprite(CITY, 0, LANDSCAPE_Y, 0);
    draw_sprite(LOGO, 1, 2, 0);
    draw_row((Row){12, 3}, 32, STOREY, 0);
    draw_row((Row){11, 4}, 40, STOREY, 0);
    draw_row((Row){11, 5}, 48, STOREY, 0);
    draw_sprite(KING, 87, 0, ticks() & 32 ? FLIPPED : 0);
}

GAME(state, .title = {.update = update_title, .draw = draw_title, .tune = SWAGGER},
     .play = {start, update, draw}, .over = {.tune = TOPPLE}, .won_tune = SWAGGER,
     .draw_how_far = draw_how_far);
