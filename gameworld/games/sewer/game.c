/* Sewer: flip the pests from below, and kick them away before they get up. */
#include "rules.h"

enum { PEST_POSES = 2, ON_BACK = 1 };
enum { STATUS_Y = FLOOR_Y + 1, ANGRY = 0, DIZZY = 1 };

/* A row above its ledge, so that its feet stand out; and twice, when it straddles the edges. */
static OUT_OF_LINE void draw_body(Sprite sprite, const Body *body, Arg8 height, Arg8 frame)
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
    const uint8_t bob = pest->x / 4 % 2;
    uint8_t frame = (uint8_t)pest->speed_x & FLIPPED;
    if (pest->mode != WALKING)
        frame += ON_BACK;
    /* One about to get up thrashes about. */
    if (dazed && pest->wait < STIRRING && pest->wait & 2)
        frame ^= FLIPPED;
    if (pest->kind == GATOR)
        draw_body(ALLIGATOR, pest, ALLIGATOR_HEIGHT + bob, frame);
    else
        draw_body(PEST, pest, PEST_HEIGHT + bob, frame + pest->kind * PEST_POSES);
    if (dazed || (pest->rage && pest->mode == WALKING))
        draw_sprite(MOOD, pest->x - MOOD_WIDTH / 2, pest->y - HEADROOM + 1,
                    dazed ? DIZZY + pest->wait / 2 % 2 : ANGRY);
}

/* A bump lifts the cells above the hero. */
static OUT_OF_LINE void draw_ledge(const uint8_t *cells, uint8_t y)
{
    const uint8_t roll = belt_way(y) > 0 ? ticks() : (uint8_t)~ticks();
    for (uint8_t x = 0; x != SCREEN_WIDTH; x += CELL) {
        uint8_t kind = *cells++, top = y;
        if (kind == BELT)
            kind += roll / BELT_BEAT % 4;
        if (state.bump && y == state.bump_y && apart(x + CELL / 2, state.bump_x) < BUMP_REACH)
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

/* The floor, behind which kicked pests fall. */
static void draw_status(void)
{
    draw_rect(0, FLOOR_Y, SCREEN_WIDTH, TEXT_HEIGHT + 2);
    draw_ink(INK_DARK);
    draw_score(1, STATUS_Y, score());
    draw_character(23, STATUS_Y, 'L');
    draw_number(27, STATUS_Y, state.level + 1U, 2);
    for (uint8_t left = state.to_kick, x = 37; left; left--, x += TALLY_WIDTH + 1)
        draw_sprite(TALLY, x, STATUS_Y, 1);
    for (uint8_t left = state.lives, x = 122; left; left--, x -= TALLY_WIDTH + 1)
        draw_sprite(TALLY, x, STATUS_Y, 0);
}

static void draw_wall(void)
{
    /* A patch to a storey, clear of its ledges and pipes. The rest are off the screen. */
    static ROM const uint8_t PATCH_X[] = {88, 128, 128, 70, 128, 128, 24, 128};
    const uint8_t x = PATCH_X[pen.bottom / 8];
    draw_sprite(BRICKWORK, x, page_top(), 0);
}

static void draw_flood(void)
{
    const uint8_t y = flood_y();
    draw_strip(WATER, state.cleared, y, 0);
    draw_pattern(0, y + WATER_HEIGHT, SCREEN_WIDTH, SCREEN_HEIGHT, PATTERN_SPARSE);
}

static void draw_award(void)
{
    const uint8_t age = LABEL_TICKS - (state.label | 1) + 1;
    if (age < BURST_TICKS)
        draw_burst(state.label_x, state.label_y, age + 2);
    draw_number(state.label_x - 3, state.label_y - 9, state.label_points, 2);
}

/* The hero's head pushes it into the roof. A pip beside it stands for each charge. */
static void draw_quake_block(void)
{
    enum { CLEAR_Y = QUAKE_Y + QUAKE_BLOCK_HEIGHT + HEADROOM };
    uint8_t y = QUAKE_Y;
    if (state.hero.y < CLEAR_Y && apart(state.hero.x, MIDDLE) < QUAKE_BLOCK_WIDTH)
        y = (uint8_t)(QUAKE_Y + state.hero.y - CLEAR_Y);
    draw_sprite(QUAKE_BLOCK, MIDDLE - QUAKE_BLOCK_WIDTH / 2, y, 0);
    for (uint8_t charge = state.quakes; charge; charge--, y += 3)
        draw_rect(MIDDLE + 9, y, 2, 2);
}

static void draw(void)
{
    draw_wall();
    if (state.cleared)
        draw_flood();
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
    const uint8_t frame = hero_frame();
    if (frame != UNSEEN)
        draw_body(WORKER, &state.hero, WORKER_HEIGHT, frame);
    if (state.drip <= DRIP_WARNING && !(state.drip & 2))
        draw_sprite(DRIP, state.drip_x - DRIP_WIDTH / 2, state.drip_y, 0);
    if (state.label)
        draw_award();
    if (page_holds(FLOOR_Y, TEXT_HEIGHT))
        draw_status();
}

static void enter_title(void)
{
    state.first_level = state.furthest;
}

static void animate(void)
{
    redraw_every(4);
}

static void update_title(void)
{
    animate();
    pick(&state.first_level, state.furthest);
}

/* The worker, with every pest at his heels. */
static void draw_parade(uint8_t pose)
{
    const uint8_t step = ticks() / 8 % 2;
    draw_sprite(ALLIGATOR, 0, 39 + step, pose);
    for (uint8_t x = 33; x != 33 + 18 * COIN; x += 18, pose += PEST_POSES)
        draw_sprite(PEST, x, 39 + step, pose);
    draw_sprite(WORKER, 112, 37, step);
    draw_strip(WATER, ticks() / 4, 52, 0);
}

static void draw_title(void)
{
    draw_sprite(LOGO, 17, 3, 0);
    draw_parade(0);
    if (state.furthest) {
        draw_label(54, 29, "<L  >");
        draw_number(62, 29, state.first_level + 1, 2);
    }
}

static void draw_over(void)
{
    if (game_was_won()) {
        draw_centred(20, "ALL DRAINS CLEAR");
        draw_parade(ON_BACK);
    } else if (page_top()) {
        draw();
    }
    draw_result(0);
}

GAME(state, .title = {enter_title, update_title, draw_title, THEME}, .play = {start, update, draw},
     .over = {.update = animate, .draw = draw_over, .tune = DRAINED}, .draw_how_far = draw_how_far,
     .won_tune = THEME, .lesson_y = 16, SAVED(state.furthest));
