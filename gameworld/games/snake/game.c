/* Snake: eat, grow, and find the way out of eight gardens. */
#include "rules.h"

enum { SIDE_FACE, DOWN_FACE, UP_FACE, SIDE_GAPE, FRONT_GAPE, DAZED_FACE };
enum { HEART_ICON, DOT_ICON, APPLE_ICON, FOX_ICON };
enum { BULGE_FRAME = DOWN * WAYS + UP, TONGUE_REACH = 10, FLAME_REACH = 14, NEWS_X = 40 };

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

static void draw_figure(Sprite sprite, Place point, uint8_t frame)
{
    if (!page_holds(point.y - 3, HALO_HEIGHT))
        return;
    draw_ink(INK_DARK);
    draw_sprite(HALO, point.x - 4, point.y - 3, 0);
    draw_ink(INK_LIGHT);
    draw_sprite(sprite, point.x - 3, point.y - 2, frame);
}

/* The walls, and all of the snake but its head and tail. A row of cells is a page. */
static void draw_body(void)
{
    const uint8_t *head = cell_at(state.head), *tail = cell_at(state.tail);
    const uint8_t *cell = state.cells[(uint8_t)(page_top() - LAWN_Y) / CELL];
    for (uint8_t x = 0; x != SCREEN_WIDTH; x += CELL, cell++) {
        if (!*cell || cell == head || cell == tail)
            continue;
        const uint8_t frame = *cell & SWALLOWED ? BULGE_FRAME : *cell & BEND;
        draw_sprite(SCALES, x, page_top(), frame);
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
    static ROM const uint8_t FACES[] = {SIDE_FACE, DOWN_FACE,  SIDE_FACE + FLIPPED, UP_FACE,
                                        SIDE_GAPE, FRONT_GAPE, SIDE_GAPE + FLIPPED, FRONT_GAPE};
    const uint8_t facing = next_way(), lag = CELL - 1 - stride(state.progress);
    const Place cell = corner(state.head);
    Place head = moved(cell, state.way ^ REVERSE, lag);
    /* Across an edge it jumps, so as never to be out of sight. */
    if (head.x > SCREEN_WIDTH - CELL || (uint8_t)(head.y - LAWN_Y) > (ROWS - 1) * CELL)
        head = cell;
    uint8_t face = facing;
    if (state.grace | state.hot || thing_at(neighbour(state.head, facing)))
        face += WAYS;
    draw_figure(HEAD, head, state.scene.kind == SCENE_DYING ? DAZED_FACE : FACES[face]);
    const Place tip = moved(head, facing, state.hot ? FLAME_REACH : TONGUE_REACH);
    if (state.hot > COOLING_TICKS || state.hot & 4)
        draw_sprite(THING, tip.x - 3, tip.y - 2,
                    state.hot & 2 ? FLAME - APPLE + FLIPPED : FLAME - APPLE);
    else if (state.progress & 128)
        draw_sprite(FORK, tip.x + 1, tip.y + 1, facing);
}

static void draw_things(void)
{
    FOR_EACH(const Thing, thing, state.things) {
        if (thing->kind)
            draw_figure(
                THING, moved(corner(thing->at), thing->way ^ REVERSE, thing->lag),
                (uint8_t)(thing->kind - APPLE + (thing->way & REVERSE) * (FLIPPED / REVERSE)));
    }
    if (state.news > NEWS_TICKS - BURST_TICKS + 1) {
        const Place point = corner(state.news_at);
        draw_burst(point.x + 3, point.y + 3, NEWS_TICKS - state.news);
    }
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "GARDEN", state.garden + 1U, 1);
}

static void draw_icons(uint8_t x, uint8_t count, uint8_t icon)
{
    for (; count; count--, x += ICON_WIDTH + 2)
        draw_sprite(ICON, x, 0, icon);
}

static void draw_status(void)
{
    draw_number(0, 0, score(), 4);
    draw_label(20, 0, "X");
    draw_number(24, 0, state.streak, 1);
    draw_icons(108, state.lives, HEART_ICON);
    draw_rect(0, LAWN_Y - 2, SCREEN_WIDTH, 1);
    if (state.scene.kind == SCENE_READY) {
        draw_how_far(SCREEN_WIDTH / 2, 0);
    } else if (state.fed < HUNGRY) {
        draw_count(SCREEN_WIDTH / 2, 0, "STARVING", state.fed / 2, 1);
    } else if (state.hot) {
        draw_rect(NEWS_X, 1, state.hot / 4, 3);
    } else if (state.news && state.robbed) {
        draw_centred(0, "STOLEN!");
    } else if (state.fox_lives) {
        draw_label(NEWS_X - 4, 0, "BURN THE");
        draw_icons(NEWS_X + 32, state.fox_lives, FOX_ICON);
    } else if (state.door.kind) {
        draw_centred(0, "DOOR OPEN");
    } else {
        draw_icons(NEWS_X, MEALS_TO_LEAVE, DOT_ICON);
        draw_icons(NEWS_X, state.meals, APPLE_ICON);
    }
}

static void draw(void)
{
    if (page_top())
        draw_body();
    else
        draw_status();
    draw_tail();
    draw_things();
    if (state.scene.kind != SCENE_CLEAR &&
        !(state.scene.kind == SCENE_DYING && state.scene.left & 4))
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
        draw_sprite(HEAD, 14, 32, SIDE_GAPE);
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
