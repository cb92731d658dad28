/* Snake: eat, grow, and keep clear of your own body. */
#include "rules.h"

enum { TUFTS = 14, FLICKING = 4, GAPING = 8, GRASS_Y = 48 };

static uint8_t column_x(Place place)
{
    return (uint8_t)(LAWN_X + place.x * CELL);
}

/* Centred on a cell, and then moved back along `way` by what remains of the step. */
static void draw_sliding(Sprite sprite, Place place, uint8_t way, uint8_t lag, uint8_t frame)
{
    const uint8_t margin = sprite[SPRITE_WIDTH] / 2 - 1;
    uint8_t x = column_x(place) - margin, y = row_y(place) - margin;
    if (!(way & REVERSE))
        lag = (uint8_t)-lag;
    if (way & DOWN)
        y += lag;
    else
        x += lag;
    draw_sprite(sprite, x, y, frame);
}

/* Three pixels square, with a link back to the next. Cells lie two to a page, and a long snake
 * has no time for draw_rect(). */
static inline void draw_segment(Place place, uint8_t way_in, uint8_t way_out)
{
    uint8_t *column = &page_columns[column_x(place)];
    const uint8_t body = way_in == UP || way_out == DOWN ? 15 : 7;
    const uint8_t spine = (uint8_t)((place.x ^ place.y) & 1 ? body - 2 : body);
    const uint8_t link = way_in == LEFT || way_out == RIGHT ? 7 : 0;
    const bool lower = place.y & 1;
    column[0] |= lower ? (uint8_t)(body << 4) : body;
    column[1] |= lower ? (uint8_t)(spine << 4) : spine;
    column[2] |= lower ? (uint8_t)(body << 4) : body;
    column[3] |= lower ? (uint8_t)(link << 4) : link;
}

static void draw_body(void)
{
    const uint8_t top_row = (uint8_t)(page_top() - LAWN_Y) / CELL;
    Place place = state.head;
    const uint8_t *way = state.path;
    for (uint8_t left = state.length - 1; left; left--) {
        const uint8_t way_out = *way++;
        place = stepped(place, way_out ^ REVERSE);
        if ((uint8_t)(place.y - top_row) < 2)
            draw_segment(place, left > 1 ? *way & WAY : RIGHT, way_out & WAY);
        if (*way & SWALLOWED)
            draw_sprite(BULGE, column_x(place) - 1, row_y(place) - 1, 0);
    }
}

static void draw_snake(void)
{
    const uint8_t lag = (uint8_t)~state.progress / (256 / CELL);
    const uint8_t tail_way = state.path[state.length - 1] & WAY;
    uint8_t face = ticks() & 48 ? 0 : FLICKING;
    if (state.path[0] & SWALLOWED || same(neighbour(state.head, next_way()), state.apple))
        face = GAPING;
    if (!(state.dying & 4)) {
        draw_body();
        draw_sliding(TAIL, state.tail, tail_way, state.growing ? 0 : lag, tail_way);
    }
    draw_sliding(HEAD, state.head, state.path[0], lag, face + next_way());
    if (state.crumbs)
        draw_burst(column_x(state.head) + 1, row_y(state.head) + 1, 7 - state.crumbs / 4);
}

static void draw_lawn(void)
{
    static ROM const uint8_t TUFT_X[TUFTS] = {14,  71, 104, 40,  88, 8,  56,
                                              116, 28, 78,  100, 47, 18, 66};
    draw_pattern(0, LAWN_Y, 1, ROWS * CELL, PATTERN_ROWS);
    draw_pattern(SCREEN_WIDTH - 2, LAWN_Y, 2, ROWS * CELL, PATTERN_HALF);
    draw_pattern(0, SCREEN_HEIGHT - 1, SCREEN_WIDTH, 1, PATTERN_HALF);
    const uint8_t row = (uint8_t)(page_top() - LAWN_Y) / CELL;
    draw_sprite(TUFT, TUFT_X[row], page_top() + 1, row % 3);
    draw_sprite(TUFT, TUFT_X[row + 1], page_top() + 3, (row + 1) % 3);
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
        draw_number(38, 1, mouse_value(), 2);
        draw_rect(48, 2, state.mouse_stay, 3);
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
    draw_sprite(APPLE, column_x(state.apple) - 2, row_y(state.apple) - 2, ticks() / 16 % 2);
    if (state.mouse_stay)
        draw_sprite(MOUSE, column_x(state.mouse) - 4, row_y(state.mouse) - 2,
                    state.mouse_stay % 2 + (state.mouse_way == LEFT ? FLIPPED : 0));
    draw_snake();
}

static void enter_title(void)
{
    music_play(CHARMER);
}

static void update_title(void)
{
    redraw_none();
    if (ticks() % 16 == 0)
        redraw_rows(8, TONGUE_HEIGHT);
    if (ticks() % 2 == 0)
        redraw_rows(GRASS_Y, GRASS_HEIGHT);
}

static void draw_title(void)
{
    draw_sprite(LOGO, 0, 0, 0);
    draw_sprite(TONGUE, 39, 8, ticks() / 16 % 2);
    draw_strip(GRASS, 0, GRASS_Y, 0);
    draw_sprite(MOUSE, ticks() / 2, GRASS_Y, ticks() / 4 % 2);
}

static void enter_over(void)
{
    music_play(LAMENT);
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

GAME(state, .title = {enter_title, update_title, draw_title}, .play = {start, update, draw},
     .over = {enter_over, update_over, draw_over});
