/* Snake: eat, grow, and keep clear of your own body. */
#include "rules.h"

enum { PLAIN = 0, GAPING = WAYS, DAZED_FACE = 2 * WAYS, TONGUE_REACH = 7 };
enum { TONGUE_Y = 8, GRASS_Y = 48 };

static uint8_t column_x(Place place)
{
    return (uint8_t)(LAWN_X + place.x * CELL);
}

/* The middle of a cell, in pixels. */
static OUT_OF_LINE Place centre(Place place)
{
    return (Place){column_x(place) + (CELL - 1) / 2, row_y(place) + (CELL - 1) / 2};
}

static OUT_OF_LINE Place moved(Place point, uint8_t way, uint8_t pixels)
{
    if (way & REVERSE)
        pixels = (uint8_t)-pixels;
    if (way & DOWN)
        point.y += pixels;
    else
        point.x += pixels;
    return point;
}

/* For a square sprite. */
static OUT_OF_LINE void draw_around(Sprite sprite, Place point, uint8_t frame)
{
    const uint8_t margin = sprite[SPRITE_WIDTH] / 2;
    draw_sprite(sprite, point.x - margin, point.y - margin, frame);
}

/* Straight into the page, since a hundred draw_sprite() calls would overrun the tick. Cells start
 * on even rows, so turning each byte by 4 and by 2 puts it in place. */
static OUT_OF_LINE void draw_scales(uint8_t *column, uint8_t cell, uint8_t y, uint8_t rows)
{
    Sprite source = &SCALES[SPRITE_PIXELS + (uint8_t)((cell & BEND) * CELL)];
    for (uint8_t left = CELL; left; left--, column++) {
        uint8_t bits = *source++;
        if (y & 4)
            bits = (uint8_t)(bits << 4 | bits >> 4);
        if (y & 2) {
            bits = (uint8_t)(bits << 1 | bits >> 7);
            bits = (uint8_t)(bits << 1 | bits >> 7);
        }
        *column ^= (*column ^ bits) & rows;
    }
}

/* All but the head and the tail. */
static void draw_body(void)
{
    const uint8_t *head = cell_at(state.head), *tail = cell_at(state.tail);
    for (uint8_t row = 0, y = LAWN_Y; row != ROWS; row++, y += CELL) {
        if (!page_holds(y - 1, CELL + 1))
            continue;
        const uint8_t rows = page_rows(y, CELL), *cell = state.cells[row];
        for (uint8_t x = LAWN_X; x != LAWN_X + COLUMNS * CELL; x += CELL, cell++) {
            if (!*cell || cell == head || cell == tail)
                continue;
            if (rows)
                draw_scales(&page_columns[x], *cell, y, rows);
            if (*cell & SWALLOWED)
                draw_sprite(BULGE, x - 1, y - 1, 0);
        }
    }
}

/* The tail is already leaving its cell, and the head is still entering its own. */
static void draw_tail(void)
{
    const uint8_t way = way_out(state.tail);
    const uint8_t made = state.growing ? CELL - 1 : stride(state.progress);
    draw_around(TAIL, moved(centre(state.tail), way, made), way);
}

static void draw_head(void)
{
    const uint8_t facing = next_way(), lag = CELL - 1 - stride(state.progress);
    const Place head = moved(centre(state.head), state.way ^ REVERSE, lag);
    uint8_t face = PLAIN;
    if (state.dying)
        face = DAZED_FACE;
    else if (state.grace || same(neighbour(state.head, facing), state.apple))
        face = GAPING;
    else if (ticks() % 64 < 16)
        draw_around(FORK, moved(head, facing, TONGUE_REACH), facing);
    draw_around(HEAD, head, face + facing);
    if (state.crumbs)
        draw_burst(head.x, head.y, TONGUE_REACH - state.crumbs / 4);
}

static void draw_food(void)
{
    draw_around(APPLE, moved(centre(state.apple), UP, 1), ticks() / 16 % 2);
    if (state.mouse_stay)
        draw_sprite(MOUSE, column_x(state.mouse) - 5, row_y(state.mouse) - 2,
                    state.mouse_stay % 2 + (state.mouse_way == LEFT ? FLIPPED : 0));
}

static void draw_lawn(void)
{
    static ROM const uint8_t PLANT_X[] = {14, 80, 106, 43, 88, 8, 58, 112, 27, 76, 98, 48, 12, 68};
    const uint8_t first = (uint8_t)(page_top() - LAWN_Y) / 4;
    for (uint8_t plant = first; plant != (uint8_t)(first + 2); plant++)
        draw_sprite(PLANT, PLANT_X[plant], page_top(), plant % PLANT_FRAMES);
    draw_sprite(HEDGE, 0, page_top(), 0);
    draw_sprite(HEDGE, SCREEN_WIDTH - HEDGE_WIDTH, page_top(), FLIPPED);
    draw_strip(VERGE, 0, SCREEN_HEIGHT - VERGE_HEIGHT, 0);
}

static void draw_status(void)
{
    draw_rect(0, 0, SCREEN_WIDTH, LAWN_Y - 1);
    draw_ink(INK_DARK);
    draw_sprite(BAR_ICONS, 1, 1, 0);
    draw_number(10, 1, score(), 4);
    draw_sprite(BAR_ICONS, 105, 1, 1);
    draw_number(115, 1, state.length, 3);
    if (state.mouse_stay) {
        draw_number(32, 1, mouse_value(), 2);
        draw_rect(42, 2, 2 * state.mouse_stay, 3);
    } else if (state.prize_shown) {
        draw_label(45, 1, "MOUSE +");
        draw_number(74, 1, state.prize, 2);
    }
}

static void draw(void)
{
    if (page_holds(0, LAWN_Y)) {
        draw_status();
        return;
    }
    draw_lawn();
    if (!(state.dying & 4)) {
        draw_tail();
        draw_body();
    }
    draw_food();
    draw_head();
}

static void update_title(void)
{
    redraw_none();
    if (ticks() % 16 == 0)
        redraw_rows(TONGUE_Y, TONGUE_HEIGHT);
    if (ticks() % 2 == 0)
        redraw_rows(GRASS_Y - 1, GRASS_HEIGHT);
}

static void draw_title(void)
{
    draw_sprite(LOGO, 0, 0, 0);
    draw_sprite(TONGUE, 39, TONGUE_Y, ticks() / 16 % 2);
    draw_strip(GRASS, 0, GRASS_Y, 0);
    draw_sprite(MOUSE, ticks() / 2, GRASS_Y - 1, ticks() / 4 % 2);
}

static void update_over(void)
{
    redraw_none();
    if (ticks() % 8 == 0)
        redraw_rows(0, GRASS_Y);
}

static void draw_over(void)
{
    draw_sprite(DAZED, 0, 0, 0);
    for (uint8_t star = 0; star < 3; star++) {
        const uint8_t angle = (uint8_t)(ticks() / 8 * 16 + star * 85);
        draw_sprite(STAR, 14 + scale(cosine(angle), 14), 1 + scale(sine(angle), 2), 0);
    }
    draw_sprite(GLOATER, 96, 16, ticks() / 8 % 2);
    draw_strip(GRASS, 0, GRASS_Y, 0);
    draw_result(10);
    draw_label(44, 37, "LENGTH");
    draw_number(73, 37, state.length, 3);
}

GAME(state, .title = {.update = update_title, .draw = draw_title, .tune = CHARMER},
     .play = {start, update, draw},
     .over = {.update = update_over, .draw = draw_over, .tune = LAMENT});
