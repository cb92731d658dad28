/* Tower: stop each sliding row on the last, and spill a block on the ape who climbs after it. */
#include "rules.h"

enum { LANDSCAPE_Y = 32, MARGIN = 3, APE_WIDTH = APE_BODY_WIDTH };
enum { TAUGHT_TOWERS = 2, PRIZE_HEIGHT = TEXT_HEIGHT + 4 };
enum { SCOWL_FRAME, ROAR_FRAME, DAZED_FRAME };

static uint8_t theme(void)
{
    return (uint8_t)(state.level / 2) % STOREY_FRAMES;
}

/* It sinks as the tower rises. */
static void draw_backdrop(void)
{
    for (uint8_t star = 0; star < 8; star++) {
        if (page_holds(10 + 4 * star, 1))
            draw_pixel(noise(star) / 2, 10 + 4 * star);
    }
    const uint8_t sunk = (uint8_t)(4 * state.height - state.rise / 2);
    draw_sprite(CLOUD, 2, sunk - 4, 0);
    draw_sprite(CLOUD, 98, sunk - 20, FLIPPED);
    draw_sprite(state.level % 2 ? CITY : MOUNTAINS, 0, LANDSCAPE_Y + CELL + sunk, 0);
}

/* On black, so that it stands clear of the scenery. Each column is shifted once for all the blocks,
 * since a whole tower of draw_sprite() calls would overrun the tick. */
static void draw_row(Row row, uint8_t y)
{
    if (!page_holds(y, CELL))
        return;
    const uint8_t kept = (uint8_t)~page_rows(y, CELL);
    const uint8_t left = (uint8_t)(row.left * CELL), end = (uint8_t)(left + row.width * CELL);
    for (uint8_t x = left - MARGIN; x != (uint8_t)(end + MARGIN - 1); x++) {
        if (x == left)
            x = end;
        if (x < SCREEN_WIDTH)
            page_columns[x] &= kept;
    }
    const uint8_t rise = (uint8_t)(page_top() + CELL - y);
    Sprite blocks = STOREY + SPRITE_PIXELS + theme() * CELL;
    for (uint8_t first = left; first != left + CELL; first++) {
        const uint8_t bits = (uint8_t)((uint16_t)((uint16_t)*blocks++ << CELL) >> rise);
        for (uint8_t x = first; x < end; x += CELL)
            page_columns[x] = (page_columns[x] & kept) | bits;
    }
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "TOWER", state.level, 2);
}

static void draw_status(void)
{
    draw_score(1, 1, score());
    draw_how_far(46, 1);
    /* The storeys that the tower needs, solid once they are built. */
    for (uint8_t storey = 0; storey < STOREYS; storey++)
        draw_rect(65 + 3 * storey, storey < state.height ? 1 : 5, 2, storey < state.height ? 5 : 1);
    for (uint8_t life = 1; life <= state.lives; life++)
        draw_sprite(HEART, SCREEN_WIDTH - 6 * life, 1, 0);
}

/* Shows a newcomer where to overhang. */
static void draw_target(uint8_t flip)
{
    const uint8_t column = flip ? roof->left + roof->width : roof->left - 1;
    draw_sprite(TARGET, column * CELL, ROW_Y, 0);
    if (state.knows_how)
        return;
    const uint8_t x = flip ? 0 : SCREEN_WIDTH - 39;
    draw_panel(x, 46, 39, 17);
    draw_label(x + 4, 49, "DROP ONE");
    draw_label(x + 6, 55, "ON HIM!");
}

/* He holds on to the storey at his chest, and drops away when he is dazed. */
static void draw_ape(const Ape *ape, uint8_t flip)
{
    if (!ape->is_there)
        return;
    uint8_t y = APE_START_Y - ape->climb;
    const Row *row = &state.rows[(uint8_t)(y + CELL - ROOF_Y) / CELL];
    const uint8_t x =
        (uint8_t)(flip ? (row->left + row->width) * CELL : row->left * CELL - APE_WIDTH - 1);
    const uint8_t head_x = flip ? x + APE_WIDTH - APE_HEAD_WIDTH : x;
    uint8_t face = ape->climb >= APE_NEAR || state.mishap ? ROAR_FRAME : SCOWL_FRAME;
    const uint8_t dazed = (ape->dazed + 1) & ~1; /* drawn on every second tick */
    if (dazed) {
        face = DAZED_FRAME;
        if (state.prize && page_holds(ROOF_Y - 2, PRIZE_HEIGHT)) {
            const uint8_t left = flip ? SCREEN_WIDTH - 15 : 0;
            draw_panel(left, ROOF_Y - 2, 15, PRIZE_HEIGHT);
            draw_character(left + 2, ROOF_Y, '+');
            draw_number(left + 6, ROOF_Y, state.prize, 2);
        }
        if (dazed < REELING_TICKS)
            y = (uint8_t)(y + 2 * (REELING_TICKS - dazed));
    }
    draw_ink(INK_DARK);
    draw_rect(x - 1, y - 1, APE_WIDTH + 1, APE_BODY_HEIGHT + 2);
    draw_ink(INK_LIGHT);
    draw_sprite(APE_BODY, x, y, flip + ape->climb / 2 % 2);
    draw_sprite(APE_HEAD, head_x, y, face);
    if (ape->has_helmet)
        draw_sprite(HELMET, head_x - 2, y - 3, 0);
    if (dazed)
        draw_sprite(STAR, head_x + distance((dazed + 2) & 28, 16), y - STAR_RISE, 0);
    else if (state.level <= TAUGHT_TOWERS && ape->climb >= APE_POINTED_AT && !state.mishap)
        draw_target(flip);
}

/* The next storey hangs from a helicopter. */
static void draw_delivery(void)
{
    const uint8_t middle = (uint8_t)(state.moving.left * CELL + state.moving.width * CELL / 2);
    if (!state.mishap)
        draw_row(state.moving, ROW_Y);
    if (!page_holds(CHOPPER_Y, HOIST))
        return;
    draw_rect(middle - 3, ROW_Y - CABLE, 1, CABLE);
    draw_rect(middle + 2, ROW_Y - CABLE, 1, CABLE);
    const bool leftwards = state.heading < 0;
    draw_sprite(CHOPPER, middle - (leftwards ? 10 : 15), CHOPPER_Y + 1, leftwards ? FLIPPED : 0);
    const uint8_t blade = ticks() & ROTOR_TICKS ? 11 : 6;
    draw_rect(middle - blade, CHOPPER_Y, 2 * blade, 1);
}

/* A flag, fireworks, and what the next tower brings. */
static void draw_party(void)
{
    static ROM const char NEWS[][7] = {"", "FASTER", " WIND", "HELMET", "GUSTS", "TWINS"};
    const uint8_t time = (uint8_t)(state.party + 1) / 2;
    draw_sprite(FLAG, roof->left * CELL + roof->width * CELL / 2 - 1,
                ROOF_Y - FLAG_HEIGHT - state.rise, 0);
    for (uint8_t x = 20; x < SCREEN_WIDTH; x += 88)
        draw_burst(x, 22, 13 - time % 12);
    if (state.level < LENGTH_OF(NEWS) && page_holds(9, TEXT_HEIGHT)) {
        draw_label(42, 9, "NEXT:");
        draw_text(64, 9, NEWS[state.level]);
    }
}

static void draw_tower(uint8_t y)
{
    FOR_EACH(const Row, row, state.rows) {
        draw_row(*row, y);
        y += CELL;
    }
}

static void draw(void)
{
    if (!page_top()) {
        draw_status();
        return;
    }
    if (game_was_won()) {
        draw_sprite(KING, roof->left * CELL + roof->width * CELL / 2 - KING_WIDTH / 2, 10, 0);
        draw_label(2, 22, "THE APE");
        draw_label(92, 22, "MOVES IN!");
        draw_tower(10 + KING_HEIGHT);
        return;
    }
    if (state.mishap >= MISHAP_TICKS / 2)
        draw_shift(state.mishap & 2);
    draw_backdrop();
    draw_tower(ROOF_Y - state.rise);
    if (state.party) {
        draw_party();
    } else {
        draw_delivery();
        if (state.pause && state.perfects && !state.mishap && page_holds(PRAISE_Y, TEXT_HEIGHT))
            draw_count(64, PRAISE_Y, "PERFECT", state.perfects, 1);
        if (state.banana != NO_BANANA)
            draw_sprite(BANANA, state.banana * CELL - 2, ROW_Y - 1, 0);
    }
    draw_ape(&state.apes[LEFT], 0);
    draw_ape(&state.apes[RIGHT], FLIPPED);
    if (state.falling) {
        draw_row(state.debris, debris_y());
    } else if (state.rise && state.perfects) {
        const uint8_t radius = 11 - state.rise;
        draw_burst(roof->left * CELL, ROOF_Y, radius);
        draw_burst((roof->left + roof->width) * CELL, ROOF_Y, radius);
    }
}

static void update_title(void)
{
    redraw_every(16);
}

static void draw_title(void)
{
    draw_sprite(CITY, 0, LANDSCAPE_Y, 0);
    draw_sprite(LOGO, 1, 2, 0);
    draw_row((Row){12, 3}, 32);
    draw_row((Row){11, 4}, 40);
    draw_row((Row){11, 5}, 48);
    draw_sprite(KING, 87, 0, ticks() & 32 ? FLIPPED : 0);
}

GAME(state, .title = {.update = update_title, .draw = draw_title, .tune = SWAGGER},
     .play = {start, update, draw}, .over = {.tune = TOPPLE}, .won_tune = SWAGGER,
     .draw_how_far = draw_how_far);
