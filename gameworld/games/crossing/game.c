/* Crossing: three frogs, a road and a river. */
#include "rules.h"

enum { SQUASHED_FRAME = 2, SUNK_FRAME };
enum { PADDLING_FRAME = SNAKE_HEAD + 1, SINKING_FRAME, SHUT_JAWS_FRAME };
enum { CLOCK_X = 48 };

static uint8_t beat(void)
{
    return state.tide / BEAT_TICKS % 2;
}

static uint8_t frame_of(uint8_t tile)
{
    /* A diver bobs three times as a warning. */
    if (tile == DIVER && divers_are_under())
        return EMPTY;
    if (!beat())
        return tile;
    if (tile == DIVER && state.tide >= SINKING_TIDE)
        return SINKING_FRAME;
    if (tile == TURTLE || tile == DIVER)
        return PADDLING_FRAME;
    return tile == CROCODILE_HEAD ? SHUT_JAWS_FRAME : tile;
}

/* A black edge sets a creature off from what lies behind it. */
static void draw_clearing(Arg8 x, Arg8 y, Arg8 width, Arg8 height)
{
    draw_ink(INK_DARK);
    draw_rect(x, y, width, height);
    draw_ink(INK_LIGHT);
}

static void draw_lane(uint8_t row, uint8_t y)
{
    const uint8_t travel = travel_of(row);
    if (row > state.verge_row + 1) {
        for (uint8_t x = 4; x < (uint8_t)FIELD_WIDTH; x += 32)
            draw_rect(x, y - 1, 8, 1);
    }
    uint8_t cell = ~(travel / CELL), x = (uint8_t)(travel % CELL - CELL);
    const uint8_t lane = lane_of(row);
    do {
        const uint8_t frame = frame_of(tile_in(lane, cell++));
        const uint8_t left = runs_right(row) ? x : FIELD_WIDTH - CELL - x;
        if (frame && row == state.verge_row)
            draw_clearing(left, y + 1, CELL, ROW - 3);
        if (frame)
            draw_sprite(TILES, left, y, frame + (runs_right(row) ? 0 : FLIPPED));
        else if (is_river(row))
            draw_sprite(WAVE, left + 5, y + 4, 0);
        x += CELL;
    } while (x < FIELD_WIDTH);
}

static void draw_verge(uint8_t y)
{
    const uint8_t kerb = page_rows(y, 1) | page_rows(y + ROW - 2, 1);
    const uint8_t lawn = page_rows(y + 2, ROW - 5);
    for (uint8_t *column = page_columns; column != page_columns + SCREEN_WIDTH; column += 4) {
        column[0] |= kerb | (lawn & 0x11);
        column[1] |= kerb;
        column[2] |= kerb | (lawn & 0x44);
        column[3] |= kerb;
    }
}

static void draw_homes(void)
{
    for (uint8_t x = (uint8_t)(FIRST_BAY_X - BAY * 3 / 2); x != FIRST_BAY_X + BAY * 7 / 2; x += BAY)
        draw_sprite(BAY_VIEW, x, 0, 0);
    for (uint8_t x = FIRST_BAY_X, bit = 1; x < (uint8_t)FIELD_WIDTH; x += BAY, bit += bit) {
        if (!((state.homes | state.guarded) & bit))
            continue;
        draw_clearing(x - GUARD_WIDTH / 2, 1, GUARD_WIDTH, GUARD_HEIGHT);
        if (state.homes & bit)
            draw_sprite(FROG, x - FROG_WIDTH / 2, -1, state.party && beat());
        else
            draw_sprite(GUARD, x - GUARD_WIDTH / 2, 2, 0);
    }
}

static void draw_frog(const Frog *frog)
{
    const uint8_t facing = frog->facing, behind = (uint8_t)(frog->hop ? 3 * frog->hop - 3 : 0);
    const uint8_t x = (uint8_t)(frog->x - stick_x(facing) * behind);
    const uint8_t y = (uint8_t)(frog->row * ROW - stick_y(facing) * behind);
    uint8_t frame = frog->hop != 0;
    if (frog->dying || !state.lives)
        frame = is_river(frog->row) ? SUNK_FRAME : SQUASHED_FRAME;
    draw_clearing(x - FROG_WIDTH / 2, y - 2, FROG_WIDTH, ROW + 1);
    draw_sprite(FROG, x - FROG_WIDTH / 2, y - 2, frame);
    if (frog->dying > DYING_TICKS / 2) {
        draw_ink(INK_INVERT);
        draw_burst(x, y + 4, 9 + (DYING_TICKS - frog->dying) / 4);
    }
}

static void draw_fly(uint8_t x, uint8_t y)
{
    draw_clearing(x - 1, y, FLY_WIDTH + 2, FLY_HEIGHT + 2);
    draw_sprite(FLY, x, y + beat(), beat());
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "LEVEL", state.level, 2);
}

static void draw_status(void)
{
    draw_score(1, 1, score());
    if (state.frog.flies) {
        draw_sprite(FLY, 25, 0, 1);
        draw_character(39, 1, '0' + state.frog.flies);
    }
    if (state.party) {
        draw_label(CLOCK_X, 1, "ALL HOME!");
    } else if (state.cheer) {
        draw_count(SCREEN_WIDTH / 2, 1, "BONUS", state.bonus, 3);
    } else if (!state.homes && state.frog.clock > FULL_CLOCK - 2) {
        draw_how_far(SCREEN_WIDTH / 2 + 2, 1);
    } else {
        draw_panel(CLOCK_X, 1, FULL_CLOCK + 2, 5);
        draw_rect(CLOCK_X + 1, 2, state.frog.clock, 3);
    }
    for (uint8_t lives = state.lives, x = SCREEN_WIDTH - BADGE_WIDTH; lives; lives--, x -= 7)
        draw_sprite(BADGE, x, 1, 0);
}

static void draw_pond(void)
{
    const uint8_t time = ticks() / 4;
    draw_sprite(REEDS, 1, 22, 0);
    draw_sprite(REEDS, 107, 22, FLIPPED);
    draw_sprite(MASCOT, 45, 20, time % 32 < 3);
    draw_sprite(FLY, 90 + distance(time % 16, 8) / 2, 26 + distance(time % 8, 4), time % 2);
    draw_rect(0, 49, SCREEN_WIDTH, 7);
    draw_ink(INK_DARK);
}

static void draw_ending(void)
{
    for (uint8_t x = FIRST_BAY_X; x < SCREEN_WIDTH; x += BAY)
        draw_sprite(FROG, x - FROG_WIDTH / 2, 8, 0);
    draw_pond();
    draw_centred(50, "HOME AT LAST");
}

static void draw(void)
{
    if (game_was_won()) {
        draw_ending();
        return;
    }
    if (!page_top()) {
        draw_status();
        return;
    }
    draw_shift(FIELD_Y - state.camera);
    for (uint8_t row = HOME_ROW, y = 0; row <= BANK_ROW; row++, y += ROW) {
        if (!page_holds(y - 1, ROW))
            continue;
        if (row == BANK_ROW || row == state.verge_row)
            draw_verge(y);
        if (row == HOME_ROW)
            draw_homes();
        else if (row != BANK_ROW)
            draw_lane(row, y);
    }
    if (fly_is_out())
        draw_fly(state.fly_x - FLY_WIDTH / 2, state.fly_row * ROW);
    if (!state.party)
        draw_frog(&state.frog);
}

static void update_title(void)
{
    redraw_none();
    if (ticks() % 4 == 0)
        redraw_rows(16, 40);
    pick(&state.first_level, state.levels_done);
}

static void draw_title(void)
{
    draw_sprite(LOGO, 2, -1, 0);
    draw_pond();
    draw_picker(64, 50, "LEVEL", state.first_level + 1);
}

GAME(state, .title = {.update = update_title, .draw = draw_title, .tune = POND},
     .play = {start, update, draw, POND}, .over = {.tune = CROAK}, .won_tune = POND,
     .draw_how_far = draw_how_far, SAVED(state.levels_done));
