/* Snake: eat, grow, and find the way out of eight gardens. */
#include "rules.h"

enum { SIDE_FACE, DOWN_FACE, UP_FACE };
enum { TONGUE_REACH = 10, FLAME_REACH = 14, STATUS_X = 68 };

/* The top left of a cell, in pixels. */
static Place corner(Place place)
{
    return (Place){(uint8_t)(place.x * CELL), row_y(place)};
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

static void draw_figure(Place point, uint8_t frame)
{
    if (!page_holds(point.y - 3, THING_HEIGHT + 2))
        return;
    draw_ink(INK_DARK);
    draw_rect(point.x - 3, point.y - 3, THING_WIDTH, THING_HEIGHT + 2);
    draw_ink(INK_LIGHT);
    draw_sprite(THING, point.x - 3, point.y - 2, frame);
}

/* The crates, and all of the snake but its head and tail. A row of cells is a page. */
static void draw_body(void)
{
    const uint8_t *head = cell_at(state.head), *tail = cell_at(state.tail);
    const uint8_t *cell = state.cells[(uint8_t)(page_top() - LAWN_Y) / CELL];
    for (uint8_t x = 0; x != SCREEN_WIDTH; x += CELL, cell++) {
        if (!*cell || cell == head || cell == tail)
            continue;
        draw_ink(INK_DARK);
        draw_rect(x, page_top(), CELL, CELL);
        draw_ink(INK_LIGHT);
        draw_sprite(SCALES, x, page_top(), *cell & BEND);
    }
}

/* The tail is already leaving its cell, and the head is still entering its own. */
static void draw_tail(void)
{
    const uint8_t way = way_out(state.tail);
    const uint8_t made = state.growing ? CELL - 1 : stride(state.progress);
    const Place point = moved(corner(state.tail), way, made / 2);
    draw_sprite(TAIL, point.x, point.y, way);
}

static void draw_head(void)
{
    static ROM const uint8_t FACES[] = {SIDE_FACE, DOWN_FACE, SIDE_FACE + FLIPPED, UP_FACE};
    const uint8_t facing = next_way(), lag = CELL - 1 - stride(state.progress);
    const Place cell = corner(state.head);
    Place head = moved(cell, state.way ^ REVERSE, lag);
    /* Across an edge it jumps, so as never to be out of sight. */
    if (head.x > SCREEN_WIDTH - CELL || (uint8_t)(head.y - LAWN_Y) > (ROWS - 1) * CELL)
        head = cell;
    draw_sprite(HEAD, head.x - 3, head.y - 3, FACES[facing]);
    const Place tip = moved(head, facing, state.hot ? FLAME_REACH : TONGUE_REACH);
    if (!page_top())
        return;
    if (state.hot > COOLING_TICKS || state.hot & 4)
        draw_sprite(THING, tip.x - 3, tip.y - 2,
                    state.hot & 2 ? FLAME - APPLE + FLIPPED : FLAME - APPLE);
    else
        draw_sprite(FORK, tip.x + 1, tip.y + 1, facing);
}

static void draw_things(bool flying)
{
    FOR_EACH(const Thing, thing, state.things) {
        if (thing->kind && (thing->kind == CROW) == flying)
            draw_figure(
                moved(corner(thing->at), thing->way ^ REVERSE, thing->lag),
                (uint8_t)(thing->kind - APPLE + (thing->way & REVERSE) * (FLIPPED / REVERSE)));
    }
}

static void draw_news(void)
{
    if (state.news > NEWS_TICKS - BURST_TICKS + 1) {
        const Place point = corner(state.news_at);
        draw_burst(point.x + 3, point.y + 3, NEWS_TICKS - state.news);
    }
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "GARDEN", state.garden + 1U, 1);
}

static void draw_status(void)
{
    draw_number(0, 0, score(), 4);
    draw_label(20, 0, "X");
    draw_number(24, 0, state.streak, 1);
    for (uint8_t left = state.lives, x = 123; left; left--, x -= HEART_WIDTH + 1)
        draw_sprite(HEART, x, 0, 0);
    if (state.scene.kind == SCENE_READY)
        draw_how_far(STATUS_X, 0);
    else if (state.fed < HUNGRY)
        draw_count(STATUS_X, 0, "STARVING", state.fed / 2, 1);
    else if (state.hot)
        draw_count(STATUS_X, 0, "FIRE BREATH", state.hot / 64 + 1, 1);
    else if (state.news && state.robbed)
        draw_label(54, 0, "STOLEN!");
    else if (state.fox_lives && state.chilli.kind)
        draw_label(48, 0, "EAT CHILLI");
    else if (state.fox_lives)
        draw_count(STATUS_X, 0, "FOX LIVES", state.fox_lives, 1);
    else if (state.meals >= MEALS_TO_LEAVE)
        draw_label(48, 0, "GO TO EXIT");
    else
        draw_count(STATUS_X, 0, "APPLES TO EAT", MEALS_TO_LEAVE - state.meals, 1);
}

static void draw_fence(void)
{
    if (!state.garden)
        return;
    draw_rect(0, LAWN_Y - 1, SCREEN_WIDTH, 1);
    draw_rect(0, SCREEN_HEIGHT - 1, SCREEN_WIDTH, 1);
    draw_rect(0, LAWN_Y, 1, ROWS * CELL);
    draw_rect(SCREEN_WIDTH - 1, LAWN_Y, 1, ROWS * CELL);
}

static void draw(void)
{
    /* Only a crow ever hides a part of the snake. */
    draw_things(false);
    if (page_top())
        draw_body();
    else
        draw_status();
    draw_fence();
    draw_tail();
    draw_things(true);
    draw_news();
    if (!(state.scene.kind == SCENE_DYING && state.scene.left & 4))
        draw_head();
}

static void update_title(void)
{
    redraw_none();

    pick(&state.first_garden, state.furthest);
}

static void draw_cast(uint8_t y)
{
    for (uint8_t frame = 0, x = 50; frame != FLAME - MOUSE; frame++, x += 19)
        draw_sprite(THING, x, y, MOUSE - APPLE + frame);
}

static void draw_title(void)
{
    draw_sprite(LOGO, 0, 3, 0);
    draw_cast(3);
    if (state.furthest)
        draw_picker(84, 49, "GARDEN", state.first_garden + 1U);
}

static void draw_over(void)
{
    if (game_was_won()) {
        draw_sprite(HEAD, 14, 31, SIDE_FACE);
        draw_centred(18, "FULL AT LAST");
        draw_cast(32);
    } else {
        draw();
    }
    draw_result(0);
}

GAME(state, .title = {.update = update_title, .draw = draw_title, .tune = CHARMER},
     .play = {start, update, draw}, .over = {.draw = draw_over, .tune = LAMENT},
     SAVED(state.furthest), .won_tune = CHARMER, .draw_how_far = draw_how_far);
