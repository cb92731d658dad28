/* Crossing: five frogs, a road and a river. */
#include "rules.h"

enum { SQUASHED_FRAME = 2, SUNK_FRAME };
enum { TURTLE_FRAME = TURTLE - 1, SINKING_FRAME = TURTLE_FRAME + 2 };
enum { CLOCK_X = FIELD_WIDTH + 2, CLOCK_Y = 2, BANK_Y = BANK_ROW * CELL };

static uint8_t beat(void)
{
    return state.tide / 16 % 2;
}

static uint8_t float_frame(uint8_t tile)
{
    /* A diver bobs three times as a warning. */
    if (tile == DIVER && state.tide >= SINKING_TIDE)
        return beat() ? SINKING_FRAME : TURTLE_FRAME;
    if (tile == TURTLE || tile == DIVER)
        return TURTLE_FRAME + beat();
    if (tile == CROCODILE_HEAD)
        return tile + beat();
    return tile < TURTLE ? tile - 1 : tile;
}

static void draw_tile(uint8_t tile, uint8_t x, uint8_t row)
{
    uint8_t flip = 0;
    if (!runs_right(row)) {
        x = FIELD_WIDTH - CELL - x;
        flip = FLIPPED;
    }
    if (!tile)
        draw_sprite(WAVE, x + 1, row * CELL + 3, beat());
    else if (tile >= CAR_TAIL)
        draw_sprite(TRAFFIC, x, row * CELL, tile - CAR_TAIL + flip);
    else if (tile != DIVER || !divers_are_under())
        draw_sprite(FLOATS, x, row * CELL, float_frame(tile) + flip);
}

/* Dark is safe and light is deadly, on the river as on the road. */
static void draw_lane(uint8_t row)
{
    const uint8_t y = row * CELL, travel = travel_of(row);
    if (is_river(row)) {
        draw_rect(0, y, FIELD_WIDTH, CELL);
        draw_ink(INK_DARK);
    } else if (row == state.verge_row) {
        draw_strip(VERGE, 0, y, 0);
    } else if (row != BANK_ROW - 1) {
        for (uint8_t x = 2; x < (uint8_t)FIELD_WIDTH; x += 24)
            draw_rect(x + 8, y + CELL - 1, 4, 1);
    }
    uint8_t cell = ~(travel / CELL);
    for (int8_t x = travel % CELL - CELL; x < (int8_t)FIELD_WIDTH; x += CELL) {
        const uint8_t tile = tile_of(row, cell++);
        if (tile || (is_river(row) && cell % 8 == 0))
            draw_tile(tile, (uint8_t)x, row);
    }
    draw_ink(INK_LIGHT);
}

static void draw_homes(void)
{
    for (uint8_t x = 0, bit = 1; x < (uint8_t)FIELD_WIDTH; x += BAY, bit += bit) {
        draw_sprite(HEDGE, x, 0, 0);
        if (state.homes & bit)
            draw_sprite(HOME, x + 7, (uint8_t)(state.party + x) & 8 && state.party ? 1 : 2, 0);
    }
}

static void draw_bank(void)
{
    draw_pattern(0, BANK_Y, FIELD_WIDTH, 1, PATTERN_HALF);
    draw_score(1, BANK_Y + 3, score());
    draw_count(109, BANK_Y + 3, "LV", state.level, 2);
    for (uint8_t flies = state.frog.flies, x = 21; flies; flies--, x += FLY_WIDTH - 1)
        draw_sprite(FLY, x, BANK_Y + 1, 0);
}

static void draw_frog(const Frog *frog)
{
    const uint8_t facing = frog->facing, behind = (uint8_t)(frog->hop ? 2 * frog->hop - 2 : 0);
    const uint8_t x = (uint8_t)(frog->x - stick_x(facing) * behind);
    const uint8_t y = (uint8_t)(frog->row * CELL - stick_y(facing) * behind);
    uint8_t frame = frog->hop != 0;
    if (frog->dying || !state.lives)
        frame = is_river(frog->row) && frog->dying > DYING_TICKS / 2 ? SUNK_FRAME : SQUASHED_FRAME;
    draw_sprite(FROG, x - FROG_WIDTH / 2, y - 3, frame);
    if (frog->dying > DYING_TICKS / 2) {
        draw_ink(INK_INVERT);
        draw_burst(x, y + 3, 5 + (DYING_TICKS - frog->dying) / 5);
    }
}

static void draw_side(void)
{
    draw_ink(INK_DARK);
    draw_rect(FIELD_WIDTH, 0, SCREEN_WIDTH - FIELD_WIDTH, SCREEN_HEIGHT);
    draw_panel(CLOCK_X, 0, 6, FULL_CLOCK + 2 * CLOCK_Y);
    draw_rect(CLOCK_X + 2, CLOCK_Y + FULL_CLOCK - state.frog.clock, 2, state.frog.clock);
    for (uint8_t life = 1; life < state.lives; life++)
        draw_sprite(LIFE, CLOCK_X, 65 - 6 * life, 0);
}

/* Drawn on top, it would cut a vehicle in two. */
static bool fly_is_behind_traffic(void)
{
    return !is_river(state.fly_row) && is_deadly(state.fly_row, state.fly_x);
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
    draw_strip(RIPPLES, time, 49, 0);
    draw_ink(INK_LIGHT);
    draw_rect(36, 49, 56, 7);
    draw_ink(INK_DARK);
}

static void draw_ending(void)
{
    for (uint8_t x = 11; x < SCREEN_WIDTH; x += BAY)
        draw_sprite(FROG, x - 2, 8, 0);
    draw_pond();
    draw_centred(50, "HOME AT LAST");
}

static void draw(void)
{
    if (game_was_won()) {
        draw_ending();
        return;
    }
    const uint8_t row = page_top() / CELL;
    if (row == HOME_ROW)
        draw_homes();
    else if (row == BANK_ROW)
        draw_bank();
    else
        draw_lane(row);
    if (row == state.fly_row && fly_is_out() && !fly_is_behind_traffic())
        draw_sprite(FLY, state.fly_x - FLY_WIDTH / 2, row * CELL, beat());
    if (state.party) {
        draw_panel(38, 26, 45, 11);
        draw_label(43, 29, "ALL HOME!");
    } else if (page_holds(state.frog.row * CELL - 2 * CELL, 5 * CELL)) {
        draw_frog(&state.frog);
    }
    if (state.cheer && row == HOME_ROW + 1) {
        draw_ink(INK_DARK);
        draw_rect(state.bonus_x - 10, CELL, 18, 7);
        draw_ink(INK_LIGHT);
        draw_character(state.bonus_x - 9, CELL + 1, '+');
        draw_number(state.bonus_x - 1, CELL + 1, state.bonus, 2);
    }
    draw_side();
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

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "LEVEL", state.level, 2);
}

GAME(state, .title = {.update = update_title, .draw = draw_title, .tune = POND},
     .play = {start, update, draw, POND}, .over = {.tune = CROAK}, .won_tune = POND,
     .draw_how_far = draw_how_far, .lesson_y = 32, SAVED(state.levels_done));
