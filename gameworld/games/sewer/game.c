/* Sewer: flip the pests from below, and kick them away before they get up. */
#include "rules.h"

enum { STANDING, STRIDING, JUMPING, KNOCKED_OUT, PEST_POSES = 3, ON_BACK = 2 };
enum { STATUS_Y = 59, BUMP_RISE = 3 };

/* A row above its ledge, so that its feet stand out; and twice, when it straddles the edges. */
static void draw_body(Sprite sprite, const Body *body, Arg8 height, Arg8 frame)
{
    const uint8_t width = sprite[SPRITE_WIDTH], x = (uint8_t)(body->x - width / 2);
    const uint8_t y = (uint8_t)(body->y - 1 - height);
    draw_sprite(sprite, x, y, frame);
    if (x > SCREEN_WIDTH - width)
        draw_sprite(sprite, x + SCREEN_WIDTH, y, frame);
}

static void draw_pest(const Body *pest)
{
    const bool dazed = pest->mode == STUNNED;
    uint8_t pose = pest->x / 2 % 2, way = (uint8_t)pest->speed_x & FLIPPED;
    if (pest->kind == FROG)
        pose = !pest->ground;
    if (pest->kind == COIN)
        pose = 0;
    if (pest->mode != WALKING)
        pose = ON_BACK;
    /* One about to get up thrashes about. */
    if (dazed && pest->wait < STIRRING && pest->wait & 2)
        way ^= FLIPPED;
    if (pest->kind == GATOR)
        draw_body(ALLIGATOR, pest, ALLIGATOR_HEIGHT - (pose & 1), way + pose / 2);
    else
        draw_body(PEST, pest, PEST_HEIGHT, way + pose + pest->kind * PEST_POSES);
    /* On the first level a flipped pest says what to do about it. */
    if (dazed && !state.level)
        draw_label(pest->x - 7, pest->y - HEADROOM, "KICK");
    else if (dazed || pest->rage)
        draw_sprite(STEAM, pest->x - 5, pest->y - BODY - 3, way + dazed);
}

static uint8_t hero_frame(const Body *hero)
{
    if (hero->mode != WALKING)
        return KNOCKED_OUT;
    if (!hero->ground)
        return JUMPING;
    return hero->speed_x ? hero->x / 4 % 2 : STANDING;
}

/* A bump lifts the cells above the hero. */
static void draw_ledge(const uint8_t *cells, uint8_t y)
{
    const uint8_t roll = belt_way(y) > 0 ? ticks() : (uint8_t)~ticks();
    for (uint8_t x = 0; x != SCREEN_WIDTH; x += CELL) {
        uint8_t kind = *cells++, top = y;
        if (kind == BELT)
            kind += roll / BELT_BEAT % 4;
        if (state.bump && y == state.bump_y && apart(x + CELL / 2, state.bump_x) < CELL)
            top -= BUMP_RISE;
        if (kind)
            draw_sprite(LEDGE, x, top, kind - BRICK);
    }
}

static void draw_pipes(Arg8 y)
{
    draw_sprite(PIPE, 0, y, 0);
    draw_sprite(PIPE, SCREEN_WIDTH - PIPE_WIDTH, y, FLIPPED);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "LEVEL", state.level + 1U, 2);
}

static void draw_status(void)
{
    draw_score(1, STATUS_Y, score());
    draw_how_far(44, STATUS_Y);
    if (state.to_kick)
        draw_count(86, STATUS_Y, "PESTS", state.to_kick, 2);
    else
        draw_label(72, STATUS_Y, "CLEARED!");
    draw_sprite(HAT, 114, STATUS_Y, 0);
    draw_number(123, STATUS_Y, state.lives, 1);
}

static void draw(void)
{
    draw_shift(-(state.quake & 2));
    for (uint8_t tier = 0, y = TOP_Y; tier != TIERS; tier++, y += TIER) {
        if (page_holds(y - BUMP_RISE, BUMP_RISE + LEDGE_HEIGHT))
            draw_ledge(state.ledges[tier], y);
    }
    if (page_holds(STATUS_Y, TEXT_HEIGHT))
        draw_status();
    if (state.quakes) {
        draw_sprite(QUAKE_BLOCK, MIDDLE - QUAKE_BLOCK_WIDTH / 2, QUAKE_Y, 0);
        draw_label(MIDDLE + 10, QUAKE_Y + 1, "X");
        draw_character(MIDDLE + 14, QUAKE_Y + 1, '0' + state.quakes);
    }
    draw_pipes(TOP_Y - PIPE_HEIGHT - 1);
    draw_pipes(FLOOR_Y - PIPE_HEIGHT - 1);
    FOR_EACH(const Body, pest, state.pests) {
        if (pest->mode != ABSENT && page_holds(pest->y - HEADROOM, HEADROOM - 1))
            draw_pest(pest);
    }
    if (!(state.shield & 4))
        draw_body(WORKER, &state.hero, WORKER_HEIGHT, state.facing + hero_frame(&state.hero));
    if (state.drip <= DRIP_WARNING && !(state.drip & 2))
        draw_sprite(DRIP, state.drip_x - DRIP_WIDTH / 2, state.drip_y, 0);
    if (state.label)
        draw_number(state.label_x - 3, state.label_y, state.label_points, 2);
}

static void enter_title(void)
{
    state.first_level = state.furthest;
}

static void update_title(void)
{
    redraw_every(4);
    pick(&state.first_level, state.furthest);
}

/* The worker, with every pest at his heels. */
static void draw_parade(void)
{
    const uint8_t step = ticks() / 8 % 2;
    draw_sprite(ALLIGATOR, 0, 39 + step, 0);
    for (uint8_t kind = 0; kind != COIN; kind++)
        draw_sprite(PEST, 33 + 18 * kind, 40, PEST_POSES * kind + step);
    draw_sprite(WORKER, 112, 37, step);
    draw_strip(WATER, ticks() / 4, 52, 0);
}

static void draw_title(void)
{
    draw_sprite(LOGO, 17, 3, 0);
    draw_parade();
    if (state.furthest) {
        draw_label(54, 29, "<L  >");
        draw_number(62, 29, state.first_level + 1, 2);
    }
}

static void draw_over(void)
{
    if (game_was_won()) {
        draw_centred(12, "ALL DRAINS CLEAR");
        draw_sprite(WORKER, 57, 22, JUMPING);
        for (uint8_t kind = 0; kind != COIN; kind++)
            draw_sprite(PEST, 4 + 18 * kind, 41, PEST_POSES * kind + ON_BACK);
        draw_sprite(ALLIGATOR, 88, 40, 1);
        draw_strip(WATER, 0, 52, 0);
    } else if (page_top()) {
        draw();
    }
    draw_result(0);
}

GAME(state, .title = {enter_title, update_title, draw_title, THEME}, .play = {start, update, draw},
     .over = {.draw = draw_over, .tune = DRAINED}, .draw_how_far = draw_how_far, .won_tune = THEME,
     .lesson_y = 16, SAVED(state.furthest));
