/* Skydive: fall between the towers, past twelve districts, into a paddling pool. */
#include "rules.h"

/* The right wall mirrors the left. */
static void draw_walls(uint8_t scroll, uint8_t look)
{
    const uint8_t y = (uint8_t)(page_top() - (uint8_t)(page_top() + scroll) % WALL_TILE_HEIGHT);
    draw_ink(INK_DARK);
    draw_rect(0, y, WALL, 2 * WALL_TILE_HEIGHT);
    draw_ink(INK_LIGHT);
    draw_sprite(WALL_TILE, 0, y, look);
    draw_sprite(WALL_TILE, 0, y + WALL_TILE_HEIGHT, look);
    for (uint8_t *left = page_columns, *right = left + SCREEN_WIDTH; left != page_columns + WALL;)
        *--right = *left++;
}

static void draw_clouds(uint8_t scroll)
{
    draw_sprite(CLOUD, 16, (uint8_t)(100 - scroll / 2) % 128 - 16, 0);
    draw_sprite(CLOUD, 74, (uint8_t)(40 - scroll / 2) % 128 - 16, FLIPPED);
}

/* Spikes and wires run from their tip back to the wall. A fan stands on the end of a beam. */
static void draw_ledge(const Floor *floor, int8_t side, uint8_t y)
{
    const uint8_t tip = hazard_x(floor, side), kind = floor->kind, beat = state.steps / 2 % 2;
    const int8_t length = (int8_t)(side < 0 ? tip - WALL : SCREEN_WIDTH - WALL - tip);
    if (length <= 0)
        return;
    if (kind != WIRES)
        draw_rect(side < 0 ? WALL : tip, y + 5, length, 2);
    for (uint8_t back = BARBS_WIDTH / 2; back < length + BARBS_WIDTH / 2; back += BARBS_WIDTH) {
        const uint8_t x = (uint8_t)((side < 0 ? tip - back : tip + back) - BARBS_WIDTH / 2);
        if (kind == FANS && back < BARBS_WIDTH)
            draw_sprite(FAN, x - 1, y - 7, beat);
        else
            draw_sprite(BARBS, x, y - 3, kind == WIRES ? 1 + beat : 0);
    }
}

static void draw_hazard(const Floor *floor, int8_t side, uint8_t y)
{
    const bool faces_right = floor->kind == BATS ? side > 0 : side < 0;
    if (is_ledge(floor))
        draw_ledge(floor, side, y);
    else
        draw_sprite(BEAST, hazard_x(floor, side) - BEAST_WIDTH / 2, y - BEAST_HEIGHT / 2,
                    2 * (floor->kind - BATS) + state.steps / 4 % 2 + (faces_right ? FLIPPED : 0));
}

static void draw_gusts(const Floor *floor, uint8_t y)
{
    const uint8_t blown = (uint8_t)(floor->side < 0 ? 4 * state.steps : -4 * state.steps);
    for (uint8_t i = 0; i < 4; i++)
        draw_rect((uint8_t)(blown + 47 * i) % SCREEN_WIDTH, y - LEDGE_DEPTH - 4 - 6 * i, 7, 1);
}

static void draw_pool(uint8_t x, uint8_t y)
{
    draw_sprite(DUCK, x + 2, y - 6, 0);
    draw_sprite(POOL, x - POOL_WIDTH / 2, y, 0);
    draw_pattern(0, y + POOL_HEIGHT, SCREEN_WIDTH, 64, PATTERN_ROWS);
}

static void draw_floor(const Floor *floor)
{
    const uint8_t y = (uint8_t)(DIVER_Y + floor->below);
    if (floor->balloon_x) {
        const uint8_t x = floor->balloon_x, top = (uint8_t)(y + BALLOON_DROP - 5);
        draw_sprite(BALLOON, x - BALLOON_WIDTH / 2, top, state.steps & 8 ? FLIPPED : 0);
        if (floor->balloon_is_heart)
            draw_sprite(HEART, x - HEART_WIDTH / 2, top + BALLOON_HEIGHT - 1, 0);
    }
    if (floor->kind == POOL_DECK)
        draw_pool(floor->lane, y);
    if (floor->kind == FANS)
        draw_gusts(floor, y);
    if (floor->kind >= EMPTY || !page_holds(y - 8, 16))
        return;
    draw_hazard(floor, floor->side, y);
    if (floor->both_sides)
        draw_hazard(floor, (int8_t)-floor->side, y);
}

static void draw_diver(uint8_t x, uint8_t y, uint8_t frame)
{
    if (frame == BRAKING)
        draw_sprite(CHUTE, x - CHUTE_WIDTH / 2, y - 14, 0);
    if (frame == DIVING) {
        draw_pattern(x - 7, y - 14, 1, 14, PATTERN_DENSE);
        draw_pattern(x + 7, y - 14, 1, 14, PATTERN_DENSE);
    }
    draw_sprite(DIVER, x - DIVER_WIDTH / 2, y - DIVER_HEIGHT / 2, frame);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    const int16_t left = (int16_t)((DISTRICTS - state.tower.district) * FLOORS_A_DISTRICT -
                                   state.tower.floor + QUIET_FLOORS + 2);
    draw_count(x, y, "FLOOR", left < 0 ? 0 : (uint16_t)left, 3);
}

static void draw_status(void)
{
    draw_score(1, 1, score());
    if (multiplier() > 1) {
        draw_character(23, 1, 'X');
        draw_character(27, 1, '0' + multiplier());
    }
    draw_sprite(CHUTE_SIGN, 34, 0, 0);
    draw_pattern(42, 3, FULL_CHUTE / CHUTE_PER_PIXEL, 1, PATTERN_COLUMNS);
    draw_rect(42, 1, (uint8_t)(state.chute + CHUTE_PER_PIXEL - 1) / CHUTE_PER_PIXEL, 5);
    draw_how_far(78, 1);
    for (uint8_t life = 1; life <= state.lives; life++)
        draw_sprite(HEART, SCREEN_WIDTH + 1 - 8 * life, 0, 0);
}

static void draw_district(void)
{
    static ROM const char NAMES[KINDS + 1][14] = {"SPIKED LEDGES", "DIVE ON BATS", "LIVE WIRES",
                                                  "DIVE ON WASPS", "WIND TUNNEL",  "THE GARGOYLES",
                                                  "FIND THE POOL"};
    const uint8_t district = state.tower.district;
    if (state.tower.floor == QUIET_FLOORS) {
        draw_panel(35, 53, 57, 11);
        draw_text(38, 56, NAMES[district < DISTRICTS ? district % KINDS : KINDS]);
    } else if (!district && state.tower.floor < QUIET_FLOORS && state.steps > 1) {
        /* The first step's picture lies under the ready card. */
        draw_panel(17, 53, 93, 11);
        draw_centred(56, "THE POOL IS ON FLOOR 0");
    }
}

static void draw(void)
{
    if (page_top() == 0) {
        draw_status();
        return;
    }
    draw_clouds(state.scroll);
    if (state.scene.kind)
        draw_shift(state.scene.left & 2);
    FOR_EACH(const Floor, floor, state.tower.floors)
        draw_floor(floor);
    if (page_top() >= 48)
        draw_district();
    draw_walls(state.scroll, state.tower.district % WALL_TILE_FRAMES);
    if (state.scene.kind)
        draw_burst(state.x, DIVER_Y, 30 - state.scene.left / 4 * 2);
    if (state.flash) {
        const uint8_t age = FLASH_STEPS - state.flash;
        if (age < 4)
            draw_sprite(POP, state.flash_x - POP_WIDTH / 2, DIVER_Y + 5, 0);
        draw_burst(state.flash_x, DIVER_Y + 10, 8 + age);
        draw_number(state.x < SCREEN_WIDTH / 2 ? state.x + 14 : state.x - 21, 10,
                    state.flash_points, 2);
    }
    draw_ink(state.safe & 4 && !state.scene.kind ? INK_DARK : INK_LIGHT);
    draw_diver(state.x, DIVER_Y, state.pose ? state.pose : state.steps / 4 % 2);
    draw_ink(INK_LIGHT);
}

static void update_title(void)
{
    redraw_every(4);
}

static void draw_title(void)
{
    const uint8_t step = ticks() / 4;
    if (page_top() >= 56)
        return;
    draw_walls(2 * step, 0);
    draw_sprite(LOGO, (SCREEN_WIDTH - LOGO_WIDTH) / 2, 1, 0);
    draw_sprite(BEAST, 12, 24, step / 2 % 2 + FLIPPED);
    draw_sprite(BEAST, 96, 38, 4 + step / 4 % 2);
    draw_sprite(BALLOON, 32, 41, step & 4 ? FLIPPED : 0);
    draw_sprite(BALLOON, 84, 25, step & 4 ? 0 : FLIPPED);
    draw_diver((uint8_t)(62 + sine(step * 4) / 24), 42, BRAKING);
}

static void draw_over(void)
{
    if (game_was_won()) {
        draw_diver(state.splashed ? 56 : 30, 34, state.pose);
        draw_pool(64, 37);
        draw_text(38, 14, state.splashed ? TEXT("WHAT A SPLASH") : TEXT("DOWN, BUT DRY"));
    } else if (page_top()) {
        draw();
    }
    draw_result(0);
}

GAME(state, .title = {.update = update_title, .draw = draw_title, .tune = THEME},
     .play = {start, update, draw, BREEZE}, .over = {.draw = draw_over, .tune = SORE},
     .draw_how_far = draw_how_far, .won_tune = AFLOAT, .lesson_y = 40);
