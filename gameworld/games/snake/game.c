/* Snake: eat, grow, and find the way out of eight gardens. */
#include "rules.h"

enum { SIDE_FACE, DOWN_FACE, UP_FACE };
enum { STATUS_X = 68, MEAL_FRAME = WAYS + UP };
enum { BRICKS = WALL & BEND, HEDGE = WAYS * LEFT + RIGHT, FENCE = WAYS * UP + DOWN };
enum { LIFE_ICON, EATEN_ICON, UNEATEN_ICON, PLANT_ICON };

static void draw_figure(Place point, uint8_t frame)
{
    if (!page_holds(point.y - 3, THING_HEIGHT + 2))
        return;
    draw_ink(INK_DARK);
    draw_rect(point.x - 3, point.y - 3, THING_WIDTH, THING_HEIGHT + 2);
    draw_ink(INK_LIGHT);
    draw_sprite(THING, point.x - 3, point.y - 2, frame);
}

/* The walls, or all of the snake but its head and tail. A row of cells is a page. */
static void draw_cells(uint8_t kind)
{
    static ROM const uint8_t WALLS[GARDENS_LEVELS] = {BRICKS, FENCE, HEDGE, BRICKS,
                                                      FENCE,  HEDGE, HEDGE, BRICKS};
    if (!page_top())
        return;
    const uint8_t *head = cell_at(state.head), *tail = cell_at(state.tail);
    const uint8_t *cell = state.cells[(uint8_t)(page_top() - LAWN_Y) / CELL];
    for (uint8_t x = 0; x != SCREEN_WIDTH; x += CELL, cell++) {
        if (!(*cell & kind) || cell == head || cell == tail)
            continue;
        for (uint8_t *column = &page_columns[x], left = CELL; left; left--)
            *column++ = 0;
        draw_sprite(SCALES, x, page_top(),
                    kind == SOLID  ? WALLS[state.garden]
                    : *cell & MEAL ? MEAL_FRAME
                                   : *cell & BEND);
    }
}

/* The tail is already leaving its cell. */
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
    const uint8_t facing = next_way();
    const Place head = head_point();
    draw_sprite(HEAD, head.x - 3, head.y - 3, FACES[facing]);
    const Place tip = moved(head, facing, state.hot ? FLAME_REACH : TONGUE_REACH);
    if (!page_top())
        return;
    if (state.hot >= COOLING_TICKS || state.hot & 8)
        draw_sprite(THING, tip.x - 3, tip.y - 2,
                    state.hot & 4 ? FLAME - APPLE + FLIPPED : FLAME - APPLE);
    else
        draw_sprite(FORK, tip.x + 1, tip.y + 1, facing);
}

static void draw_things(bool flying)
{
    FOR_EACH(const Thing, thing, state.things) {
        if (thing->kind && (thing->kind == CROW) == flying &&
            page_holds(row_y(thing->at) - 2 * CELL, 5 * CELL))
            draw_figure(
                moved(corner(thing->at), thing->way ^ REVERSE, thing->lag),
                (uint8_t)(thing->kind - APPLE + (thing->way & REVERSE) * (FLIPPED / REVERSE)));
    }
}

static void draw_news(void)
{
    const Place point = corner(state.news_at);
    if (state.news > NEWS_TICKS - BURST_TICKS)
        draw_burst(point.x + 3, point.y + 3, NEWS_TICKS - state.news);
}

/* On the lawn, so that it hides nothing. */
static void draw_points(void)
{
    const Place point = corner(state.news_at);
    const uint8_t y = point.y - CELL;
    if (!state.news || !state.points || !page_holds(y, TEXT_HEIGHT))
        return;
    draw_ink(INK_DARK);
    draw_rect(point.x - 4, y, 15, TEXT_HEIGHT);
    draw_ink(INK_LIGHT);
    draw_character(state.points < 10 ? point.x + 1 : point.x - 3, y, '+');
    draw_number(point.x + 5, y, state.points, 1);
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
    for (uint8_t left = state.lives, x = 123; left; left--, x -= ICON_WIDTH + 1)
        draw_sprite(ICON, x, 0, LIFE_ICON);
    if (state.scene.kind == SCENE_READY) {
        draw_how_far(STATUS_X, 0);
    } else if (state.fed < HUNGRY) {
        draw_count(STATUS_X, 0, "STARVING", state.fed / 2, 1);
    } else if (state.news && !state.points) {
        draw_label(54, 0, "STOLEN!");
    } else if (state.fox_lives) {
        draw_count(46, 0, "FOX", state.fox_lives, 1);
        draw_text(64, 0,
                  state.hot           ? TEXT("BURN IT!")
                  : state.chilli.kind ? TEXT("EAT CHILLI")
                                      : TEXT("EAT APPLES"));
    } else {
        for (uint8_t meal = 0, x = 42; meal != MEALS_TO_LEAVE; meal++, x += ICON_WIDTH + 2)
            draw_sprite(ICON, x, 0, meal < state.meals ? EATEN_ICON : UNEATEN_ICON);
    }
}

/* The dots mark every other cell, to aim by. */
static void draw_lawn(void)
{
    for (uint8_t x = 3 + (pen.bottom & CELL); x < SCREEN_WIDTH; x += 2 * CELL)
        page_columns[x] = 0x08;
    const uint8_t x = (uint8_t)((noise(pen.bottom + state.garden) & 0x30) | (~pen.bottom & CELL));
    draw_sprite(ICON, x + 1, page_top() + 1, PLANT_ICON);
    draw_sprite(ICON, (x ^ 0x60) + 1, page_top() + 1, PLANT_ICON + 1);
}

static void draw(void)
{
    if (page_top()) {
        draw_lawn();
        draw_points();
    } else {
        draw_status();
    }
    draw_cells(SOLID);
    /* Only a crow ever hides a part of the snake. */
    draw_things(false);
    draw_cells(BODY);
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

static void draw_cast(void)
{
    for (uint8_t frame = 0, x = 50; frame != FLAME - MOUSE; frame++, x += 19)
        draw_sprite(THING, x, 3, MOUSE - APPLE + frame);
}

static void draw_title(void)
{
    draw_sprite(LOGO, 0, 3, 0);
    draw_cast();
    if (state.furthest)
        draw_picker(84, 49, "GARDEN", state.first_garden + 1U);
}

static void draw_over(void)
{
    if (game_was_won()) {
        draw_centred(18, "FULL AT LAST");
        draw_sprite(TAIL, 0, 32, RIGHT);
        for (uint8_t x = CELL; x != 13 * CELL; x += CELL)
            draw_sprite(SCALES, x, 32, x & CELL ? 0 : MEAL_FRAME);
        draw_sprite(HEAD, 13 * CELL, 29, SIDE_FACE);
        draw_strip(SCALES, 0, 40, BRICKS);
    } else {
        draw();
    }
    draw_result(0);
}

GAME(state, .title = {.update = update_title, .draw = draw_title, .tune = CHARMER},
     .play = {start, update, draw}, .over = {.draw = draw_over, .tune = LAMENT},
     SAVED(state.furthest), .won_tune = CHARMER, .draw_how_far = draw_how_far);
