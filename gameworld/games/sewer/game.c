/* Sewer: flip the pests from below, and kick them away before they get up. */
#include "rules.h"

enum { STANDING, STRIDING, SKIDDING = 3, JUMPING, KNOCKED_OUT, PEST_POSES = 4, ON_BACK = 2 };
enum { STATUS_Y = 59 };

/* A row above its ledge, so that its feet stand out; and twice, when it straddles the edges. */
static void draw_body(Sprite sprite, const Body *body, Arg8 frame)
{
    const uint8_t width = sprite[SPRITE_WIDTH], x = (uint8_t)(body->x - width / 2);
    const uint8_t y = (uint8_t)(body->y - 1 - (body == &state.hero ? WORKER_HEIGHT : BODY));
    draw_sprite(sprite, x, y, frame);
    if (x > SCREEN_WIDTH - width)
        draw_sprite(sprite, x + SCREEN_WIDTH, y, frame);
}

static void draw_pest(const Body *pest)
{
    uint8_t pose = pest->x / 2 % 2;
    if (pest->mode != WALKING)
        pose = ON_BACK + (ticks() & (pest->wait < STIRRING ? 4 : 16) ? 1 : 0);
    else if (pest->kind == FROG)
        pose = !pest->ground;

    /* One about to get up blinks. */
    if (pest->mode == STUNNED && pest->wait < STIRRING && pest->wait % 4 == 0)
        return;
    if (pest->kind == GATOR && pose > ON_BACK)
        pose = ON_BACK;
    pose += (uint8_t)(pest->speed_x & FLIPPED);
    if (pest->kind == GATOR)
        draw_body(ALLIGATOR, pest, pose);
    else
        draw_body(PEST, pest, pose + pest->kind * PEST_POSES);
    const bool dazed = pest->mode == STUNNED;
    if (dazed || pest->rage)
        draw_sprite(STEAM, pest->x - 5, pest->y - BODY - 3, (pest->speed_x & FLIPPED) + dazed);
}

static uint8_t hero_frame(const Body *hero)
{
    if (hero->mode != WALKING)
        return KNOCKED_OUT;
    if (!hero->ground)
        return JUMPING;
    if (state.skidding)
        return SKIDDING;
    return hero->speed_x ? STRIDING + hero->x / 4 % 2 : STANDING;
}

/* Straight into the page: each of a tile's three rows lights its own bit. */
static void draw_ledge(const uint8_t *cells, uint8_t y)
{
    const uint8_t top = page_rows(y, 1), middle = page_rows(y + 1, 1),
                  low = y == FLOOR_Y ? 0 : page_rows(y + 2, 1);
    const uint8_t roll = belt_way(y) > 0 ? (uint8_t)~ticks() / BELT_TICKS : ticks() / BELT_TICKS;
    for (uint8_t x = 0; x != SCREEN_WIDTH; x++) {
        const uint8_t kind = cells[x / CELL];
        if (!kind)
            continue;
        const uint8_t along = (uint8_t)(kind == BELT ? x + roll : x) % CELL;
        const uint8_t bits = LEDGE[(uint8_t)(SPRITE_PIXELS + (kind - BRICK) * CELL + along)];
        uint8_t column = bits & 1 ? top : 0;
        if (bits & 2)
            column |= middle;
        if (bits & 4)
            column |= low;
        page_columns[x] = column;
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
        if (page_holds(y, LEDGE_HEIGHT))
            draw_ledge(state.ledges[tier], y);
    }
    if (page_holds(STATUS_Y, TEXT_HEIGHT))
        draw_status();
    if (state.bump)
        draw_sprite(BULGE, state.bump_x - BULGE_WIDTH / 2, state.bump_y - 3, 0);
    if (state.quakes)
        draw_sprite(QUAKE_BLOCK, MIDDLE - QUAKE_BLOCK_WIDTH / 2, QUAKE_Y, 0);
    draw_pattern(MIDDLE - 2, QUAKE_Y - 3, 2 * state.quakes, 2, PATTERN_COLUMNS);
    draw_pipes(TOP_Y - PIPE_HEIGHT);
    draw_pipes(FLOOR_Y - PIPE_HEIGHT);
    FOR_EACH(const Body, pest, state.pests) {
        if (pest->mode != ABSENT && page_holds(pest->y - BODY - 3, BODY + 2))
            draw_pest(pest);
    }
    if (!(state.shield & 4))
        draw_body(WORKER, &state.hero, state.facing + hero_frame(&state.hero));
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

static void draw_title(void)
{
    const uint8_t step = ticks() / 4;
    draw_sprite(OUTFALL, 0, 24, 0);
    draw_sprite(OUTFALL, SCREEN_WIDTH - OUTFALL_WIDTH, 24, FLIPPED);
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

static void draw_over(void)
{
    if (game_was_won()) {
        draw_centred(12, "ALL DRAINS CLEAR");
        draw_sprite(FOREMAN, 50, 21, 0);
        draw_strip(WATER, 0, 52, 0);
    } else if (page_top()) {
        draw();
    }
    draw_result(0);
}

GAME(state, .title = {enter_title, update_title, draw_title, THEME}, .play = {start, update, draw},
     .over = {.draw = draw_over, .tune = DRAINED}, .draw_how_far = draw_how_far, .won_tune = THEME,
     .lesson_y = 16, SAVED(state.furthest));
