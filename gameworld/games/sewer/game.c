/* Sewer: flip the pests from below, and kick them away before they get up. */
#include "rules.h"

enum { STANDING, STRIDING, SKIDDING = 3, JUMPING, KNOCKED_OUT, PEST_POSES = 4, ON_BACK = 2 };

/* Twice, when it straddles the screen's edges. */
static OUT_OF_LINE void draw_body(Sprite sprite, const Body *body, Arg8 frame)
{
    const uint8_t x = body->x - 5;
    draw_sprite(sprite, x, body->y - BODY, frame);
    if (x > SCREEN_WIDTH - PEST_WIDTH)
        draw_sprite(sprite, x + SCREEN_WIDTH, body->y - BODY, frame);
}

static void draw_pest(const Body *pest)
{
    uint8_t pose = pest->x / 2 % 2;
    if (pest->kind == COIN)
        pose = pest->x / 2 % PEST_POSES;
    else if (pest->mode != WALKING)
        pose = ON_BACK + (ticks() & (pest->wait < STIRRING ? 4 : 16) ? 1 : 0);
    else if (pest->kind == FROG)
        pose = !pest->grounded;

    /* One about to get up blinks. */
    if (pest->mode == STUNNED && pest->wait < STIRRING && pest->wait % 4 == 0)
        return;
    draw_body(PEST, pest, (pest->speed_x & FLIPPED) + pest->kind * PEST_POSES + pose);
    if (pest->rage && pest->mode == WALKING)
        draw_sprite(STEAM, pest->x - 5, pest->y - BODY, pest->speed_x & FLIPPED);
}

static OUT_OF_LINE void draw_pests(bool walking)
{
    FOR_EACH(const Body, pest, state.pests) {
        if (pest->mode != ABSENT && (pest->mode == WALKING) == walking &&
            page_holds(pest->y - BODY, BODY))
            draw_pest(pest);
    }
}

static uint8_t hero_frame(const Body *hero)
{
    if (hero->mode != WALKING)
        return KNOCKED_OUT;
    if (state.waiting)
        return STANDING;
    if (!hero->grounded)
        return JUMPING;
    if (state.skidding)
        return SKIDDING;
    return hero->speed_x ? STRIDING + hero->x / 4 % 2 : STANDING;
}

/* The first stretch of ledge is drawn, and copied across the blank page in a fifth of the time. */
static void draw_ledges(void)
{
    for (uint8_t y = TOP_Y; y != FLOOR_Y; y += TIER)
        draw_sprite(LEDGE, 0, y, state.level / 2 % LEDGE_FRAMES);
    draw_sprite(FLOOR, 0, FLOOR_Y, 0);
    for (uint8_t *column = page_columns; column != page_columns + SCREEN_WIDTH - LEDGE_WIDTH;
         column++)
        column[LEDGE_WIDTH] = *column;
    draw_ink(INK_DARK);
    FOR_EACH(ROM const Gap, gap, GAPS)
        draw_rect(gap->x, gap->y, gap->width, LEDGE_HEIGHT);
    draw_ink(INK_LIGHT);
}

static OUT_OF_LINE void draw_pipes(Arg8 y)
{
    draw_sprite(PIPE, 0, y, 0);
    draw_sprite(PIPE, SCREEN_WIDTH - PIPE_WIDTH, y, FLIPPED);
}

static void draw_status(void)
{
    draw_score(1, 0, score());
    draw_sprite(HAT, 35, 1, 0);
    draw_number(44, 0, state.lives, 1);
    draw_label(76, 0, "LEFT");
    draw_number(94, 0, state.to_kick, 2);
    draw_character(115, 0, 'L');
    draw_number(119, 0, state.level + 1, 2);
}

static void draw(void)
{
    const bool on_status = !page_top();
    if (on_status)
        draw_status();
    draw_shift(state.quake & 2);
    if (!on_status)
        draw_ledges();
    draw_sprite(TUNNEL, MIDDLE - TUNNEL_WIDTH, 22, 0);
    draw_sprite(TUNNEL, MIDDLE, 22, FLIPPED);
    if (state.bump)
        draw_sprite(BULGE, state.bump_x - BULGE_WIDTH / 2, state.bump_y - 3, 0);
    if (state.quakes)
        draw_sprite(QUAKE_BLOCK, MIDDLE - 4, QUAKE_Y, state.quakes - 1);
    /* Pests walk into the pipes, but one that is flipped there must not be lost from sight. */
    draw_pests(true);
    draw_pipes(TOP_Y - PIPE_HEIGHT);
    draw_pipes(FLOOR_Y - PIPE_HEIGHT);
    draw_pests(false);
    if (state.waiting)
        draw_pattern(MIDDLE - 6, TOP_Y, 12, 2, PATTERN_HALF);
    draw_body(WORKER, &state.hero, state.facing + hero_frame(&state.hero));
    if (state.label)
        draw_number(state.label_x - 3, state.label_y, state.label_points, 2);
    if (state.banner) {
        draw_panel(44, 21, 40, 11);
        draw_label(48, 24, "LEVEL");
        draw_number(73, 24, state.level + 1, 2);
    }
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

static void draw_title(void)
{
    const uint8_t step = ticks() / 4;
    draw_pipes(24);
    draw_sprite(LOGO, 15, 0, 0);
    for (uint8_t y = 28; y < 52; y += 4) {
        draw_rect(15 + (y > 30), y + step % 4, 2, 2);
        draw_rect(111 - (y > 30), y + step % 4, 2, 2);
    }
    draw_sprite(SNAPPER, 21, 26 + step / 4 % 2, 0);
    draw_sprite(FOREMAN, 74, 21, 0);
    draw_strip(WATER, step, 52, 0);
    if (state.furthest) {
        draw_label(108, 15, "<L  >");
        draw_number(116, 15, state.first_level + 1, 2);
    }
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "LEVEL", state.level + 1U, 2);
}

GAME(state, .title = {enter_title, update_title, draw_title, THEME}, .play = {start, update, draw},
     .over = {.tune = DRAINED}, .draw_how_far = draw_how_far, .lesson_y = 40,
     SAVED(state.furthest));
