/* Crossing: five frogs, a road and a river. */
#include "rules.h"

enum { SIDEWAYS_FRAME = 2, BACKWARDS_FRAME = 4, SQUASHED_FRAME = 6, SUNK_FRAME };
enum { TURTLE_FRAME = TURTLE - 1, SINKING_FRAME = TURTLE_FRAME + 2 };
enum { PAD_FRAME, AT_HOME_FRAME, FLY_FRAME };
enum { WAVE_SPACING = 16, CLOCK_X = FIELD_WIDTH + 2, CLOCK_Y = 2, BANK_Y = BANK_ROW * CELL };

static uint8_t beat(void)
{
    return state.tide / 16 % 2;
}

static uint8_t float_frame(Tile tile)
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

static void draw_tile(Tile tile, uint8_t x, uint8_t row)
{
    uint8_t flip = 0;
    if (!runs_right(row)) {
        x = (uint8_t)(FIELD_WIDTH - CELL - x);
        flip = FLIPPED;
    }
    if (tile >= CAR_TAIL)
        draw_sprite(TRAFFIC, x, row * CELL, tile - CAR_TAIL + flip);
    else if (tile != DIVER || !divers_are_under())
        draw_sprite(FLOATS, x, row * CELL, float_frame(tile) + flip);
}

/* Dark, so that whatever is bright on the river is something to stand on. */
static void draw_water(uint8_t y, uint8_t drift)
{
    for (uint8_t x = (drift + y) % WAVE_SPACING; x < (uint8_t)FIELD_WIDTH; x += WAVE_SPACING)
        draw_sprite(WAVE, x, y + 3, beat());
}

static void draw_lane(uint8_t row)
{
    const uint8_t y = row * CELL, travel = travel_of(row);
    if (row < FIRST_ROAD_ROW) {
        draw_water(y, runs_right(row) ? travel : (uint8_t)-travel);
    } else if (row != BANK_ROW - 1) {
        for (uint8_t x = 2; x < (uint8_t)FIELD_WIDTH; x += 12)
            draw_rect(x, y + CELL - 1, 3, 1);
    }
    if (row == FIRST_ROAD_ROW)
        draw_pattern(0, y, FIELD_WIDTH, 1, PATTERN_HALF);
    uint8_t cell = (uint8_t) ~(travel / CELL);
    for (int8_t x = (int8_t)(travel % CELL - CELL); x < (int8_t)FIELD_WIDTH; x += CELL) {
        const Tile tile = tile_of(row, cell++);
        if (tile)
            draw_tile(tile, (uint8_t)x, row);
    }
}

static void draw_homes(void)
{
    for (uint8_t x = 0, bit = 1; x < (uint8_t)FIELD_WIDTH; x += BAY, bit += bit) {
        uint8_t frame = state.fly == bit ? FLY_FRAME + beat() : PAD_FRAME;
        if (state.homes & bit)
            frame = AT_HOME_FRAME;
        draw_sprite(HEDGE, x, 0, 0);
        draw_sprite(HOME, x + 7, (uint8_t)(state.party + x) & 8 && state.party ? 0 : 1, frame);
    }
}

static void draw_bank(void)
{
    draw_strip(KERB, 0, BANK_Y, 0);
    draw_score(1, BANK_Y + 3, score());
    draw_label(88, BANK_Y + 3, "LEVEL");
    draw_number(111, BANK_Y + 3, state.level, 2);
}

static void draw_frog(const Frog *frog)
{
    const uint8_t facing = frog->facing, behind = (uint8_t)(frog->hop ? 2 * frog->hop - 2 : 0);
    const uint8_t x = (uint8_t)(frog->x - stick_x(facing) * behind);
    const uint8_t y = (uint8_t)(frog->row * CELL - stick_y(facing) * behind);
    uint8_t frame = frog->hop != 0;
    if (facing == BUTTON_DOWN)
        frame += BACKWARDS_FRAME;
    else if (facing != BUTTON_UP)
        frame =
            (uint8_t)(frame + (facing == BUTTON_LEFT ? SIDEWAYS_FRAME + FLIPPED : SIDEWAYS_FRAME));
    if (frog->dying || !state.lives)
        frame = frog->row < FIRST_ROAD_ROW && frog->dying > DYING_TICKS / 2 ? SUNK_FRAME
                                                                            : SQUASHED_FRAME;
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
    for (uint8_t life = 0; life < state.lives; life++)
        draw_sprite(LIFE, CLOCK_X, 59 - 6 * life, 0);
}

static void draw(void)
{
    const uint8_t row = page_top() / CELL;
    if (row == HOME_ROW)
        draw_homes();
    else if (row == BANK_ROW)
        draw_bank();
    else
        draw_lane(row);
    if (state.party) {
        draw_panel(38, 26, 45, 11);
        draw_label(43, 29, "ALL HOME!");
    } else if (page_holds(state.frog.row * CELL - 2 * CELL, 5 * CELL)) {
        draw_frog(&state.frog);
    }
    if (state.cheer && row == FIRST_RIVER_ROW) {
        draw_ink(INK_DARK);
        draw_rect(state.bonus_x - 7, CELL, 14, 7);
        draw_ink(INK_LIGHT);
        draw_character(state.bonus_x - 6, CELL + 1, '+');
        draw_number(state.bonus_x - 2, CELL + 1, state.bonus, 2);
    }
    draw_side();
}

static void update_title(void)
{
    redraw_none();
    if (ticks() % 4 == 0)
        redraw_rows(24, 32);
}

static void draw_title(void)
{
    const uint8_t time = ticks() / 4;
    draw_sprite(LOGO, 2, 0, 0);
    draw_sprite(REEDS, 1, 22, 0);
    draw_sprite(REEDS, 107, 22, FLIPPED);
    draw_sprite(MASCOT, 45, 24, time % 32 < 3);
    draw_sprite(HOME, 90 + distance(time % 16, 8) / 2, 26 + distance(time % 8, 4),
                FLY_FRAME + time % 2);
    draw_rect(0, 52, SCREEN_WIDTH, 4);
    draw_ink(INK_DARK);
    draw_strip(RIPPLES, time, 51, 0);
    draw_rect(42, 52, 43, 2);
    draw_ink(INK_LIGHT);
    draw_pattern(43, 52, 41, 1, PATTERN_HALF);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "LEVEL", state.level, 2);
}

GAME(state, .title = {.update = update_title, .draw = draw_title, .tune = POND},
     .play = {start, update, draw}, .over = {.tune = CROAK}, .draw_how_far = draw_how_far);
