/* Snake: eat, grow, and find the way out of eight gardens. */
#include "rules.h"

enum { PLAIN = 0, GAPING = WAYS, DAZED_FACE = 2 * WAYS, TONGUE_REACH = 7 };
enum { TONGUE_Y = 8, GRASS_Y = 48 };

static uint8_t column_x(Place place)
{
    return (uint8_t)(LAWN_X + place.x * CELL);
}

/* The middle of a cell, in pixels. */
static Place centre(Place place)
{
    return (Place){column_x(place) + (CELL - 1) / 2, row_y(place) + (CELL - 1) / 2};
}

static Place moved(Place point, uint8_t way, uint8_t pixels)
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
static void draw_around(Sprite sprite, Place point, uint8_t frame)
{
    const uint8_t margin = sprite[SPRITE_WIDTH] / 2;
    draw_sprite(sprite, point.x - margin, point.y - margin, frame);
}

/* Straight into the page, since a hundred draw_sprite() calls would overrun the tick. Cells start
 * on even rows, so turning each byte by 4 and by 2 puts it in place. */
static void draw_scales(uint8_t *column, uint8_t cell, uint8_t y, uint8_t rows)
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

/* The walls, and all of the snake but its head and tail. */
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
    if (state.scene.kind == SCENE_DYING)
        face = DAZED_FACE;
    else if (state.grace || same(neighbour(state.head, facing), state.apple))
        face = GAPING;
    else if (ticks() % 64 < 16 && !state.scene.kind)
        draw_around(FORK, moved(head, facing, TONGUE_REACH), facing);
    draw_around(HEAD, head, face + facing);
    if (state.crumbs)
        draw_burst(head.x, head.y, TONGUE_REACH - state.crumbs / 4);
}

static void draw_things(void)
{
    draw_around(DOOR, centre(state.door), 0);
    draw_around(APPLE, moved(centre(state.apple), UP, 1), 0);
    draw_sprite(MOUSE, column_x(state.mouse) - 5, row_y(state.mouse) - 2,
                state.mouse_stay % 2 + (state.mouse_way == LEFT ? FLIPPED : 0));
    draw_around(HEDGEHOG, centre(state.hedgehog), 0);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "GARDEN", state.garden + 1U, 1);
}

static void draw_status(void)
{
    draw_rect(0, 0, SCREEN_WIDTH, LAWN_Y - 1);
    draw_ink(INK_DARK);
    draw_number(1, 1, score(), 3);
    draw_sprite(BAR_ICONS, 18, 1, 0);
    draw_number(25, 1, state.lives, 1);
    if (state.meals < MEALS_TO_LEAVE) {
        draw_sprite(BAR_ICONS, 35, 1, 1);
        draw_label(46, 1, "/8");
        draw_number(42, 1, state.meals, 1);
    } else {
        draw_label(35, 1, "EXIT!");
    }
    if (state.scene.kind == SCENE_READY) {
        draw_how_far(96, 1);
    } else if (state.prize_shown) {
        draw_count(96, 1, "MOUSE +", state.prize, 2);
    } else {
        draw_text(66, 1, state.fed ? TEXT("FED") : TEXT("STARVED"));
        draw_rect(81, 2, state.fed, 3);
    }
}

static void draw(void)
{
    if (page_holds(0, LAWN_Y)) {
        draw_status();
        return;
    }
    draw_tail();
    draw_body();
    draw_things();
    if (state.scene.kind != SCENE_CLEAR &&
        !(state.scene.kind == SCENE_DYING && state.scene.left & 4))
        draw_head();
}

static void update_title(void)
{
    redraw_none();
    if (ticks() % 16 == 0)
        redraw_rows(TONGUE_Y, TONGUE_HEIGHT);
    if (ticks() % 2 == 0)
        redraw_rows(GRASS_Y - 1, GRASS_HEIGHT);
    pick(&state.first_garden, state.furthest);
}

static void draw_title(void)
{
    draw_sprite(LOGO, 0, 0, 0);
    draw_sprite(TONGUE, 39, TONGUE_Y, ticks() / 16 % 2);
    draw_strip(GRASS, 0, GRASS_Y, 0);
    draw_sprite(MOUSE, ticks() / 2, GRASS_Y - 1, ticks() / 4 % 2);
    if (state.furthest) {
        draw_panel(70, 0, 58, 11);
        draw_picker(99, 3, "GARDEN", state.first_garden + 1U);
    }
}

/* A winner is too full to move, which suits the mouse. */
static void draw_over(void)
{
    if (game_was_won()) {
        draw_sprite(DAZED, 2, 8, 0);
        draw_centred(28, "FULL AT LAST");
        draw_sprite(GLOATER, 96, 16, 0);
        draw_strip(GRASS, 0, GRASS_Y, 0);
    } else if (page_top()) {
        draw();
    }
    draw_result(0);
}

GAME(state, .title = {.update = update_title, .draw = draw_title, .tune = CHARMER},
     .play = {start, update, draw}, .over = {.draw = draw_over, .tune = LAMENT},
     SAVED(state.furthest), .won_tune = CHARMER, .draw_how_far = draw_how_far);
