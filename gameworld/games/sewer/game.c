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
    if (dazed) {
        const uint8_t x = (uint8_t)clamp(pest->x, 8, SCREEN_WIDTH - 9);
        draw_ink(INK_DARK);
        draw_rect(x - 8, pest->y - HEADROOM, 17, TEXT_HEIGHT + 1);
        draw_ink(INK_LIGHT);
        draw_label(x - 7, pest->y - HEADROOM, "KICK");
    } else if (pest->rage && pest->mode == WALKING) {
        draw_sprite(STEAM, pest->x - 5, pest->y - BODY - 3, 0);
    }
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

/* Whatever falls off the floor goes behind it. */
static void draw_status(void)
{
    draw_ink(INK_DARK);
    draw_rect(0, STATUS_Y - 1, SCREEN_WIDTH, TEXT_HEIGHT + 1);
    draw_ink(INK_LIGHT);
    draw_score(1, STATUS_Y, score());
    draw_character(25, STATUS_Y, 'L');
    draw_number(29, STATUS_Y, state.level + 1U, 2);
    if (state.to_kick)
        draw_count(78, STATUS_Y, "PESTS TO KICK", state.to_kick, 2);
    else
        draw_label(60, STATUS_Y, "CLEARED!");
    draw_sprite(HAT, 114, STATUS_Y, 0);
    draw_number(123, STATUS_Y, state.lives, 1);
}

/* The hero's head pushes it into the roof. A pip beside it stands for each charge. */
static void draw_quake_block(void)
{
    enum { CLEAR_Y = QUAKE_Y + QUAKE_BLOCK_HEIGHT + WORKER_HEIGHT + 2 };
    uint8_t y = QUAKE_Y;
    if (state.hero.y < CLEAR_Y && apart(state.hero.x, MIDDLE) < QUAKE_BLOCK_WIDTH)
        y = (uint8_t)(QUAKE_Y + state.hero.y - CLEAR_Y);
    draw_sprite(QUAKE_BLOCK, MIDDLE - QUAKE_BLOCK_WIDTH / 2, y, 0);
    for (uint8_t charge = state.quakes; charge; charge--, y += 3)
        draw_rect(MIDDLE + 9, y, 2, 2);
}

static void draw(void)
{
    draw_shift(-(state.quake & 2));
    for (uint8_t tier = 0, y = TOP_Y; tier != TIERS; tier++, y += TIER) {
        if (page_holds(y - BUMP_RISE, BUMP_RISE + LEDGE_HEIGHT))
            draw_ledge(state.ledges[tier], y);
    }
    if (state.quakes && !page_top())
        draw_quake_block();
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
    if (page_holds(STATUS_Y, TEXT_HEIGHT))
        draw_status();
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
