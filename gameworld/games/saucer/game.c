/* Saucer: thread the gaps in the walls, zap what bars the way, and steal cows. */
#include "rules.h"

enum { LAND_Y = 48, STAR_ROWS = 36, PROMPT_WIDTH = 19 };

static void draw_stars(uint8_t drift)
{
    if (!page_holds(FIELD_Y, STAR_ROWS))
        return;
    uint8_t seed = page_top();
    for (uint8_t row = 2; row; row = (uint8_t)(row << 3))
        page_columns[(uint8_t)(noise(seed++) - drift) % SCREEN_WIDTH] |= row;
}

/* The view repeats after eight pieces of 64 columns. */
static uint8_t piece_at(uint8_t column)
{
    return column % 8;
}

static void draw_night(void)
{
    const uint8_t drift = (uint8_t)(state.travelled / 16);
    draw_stars(drift);
    draw_sprite(MOON, 100 - drift, 8, 0);
    if (page_holds(LAND_Y, LAND_HEIGHT))
        draw_tiles(LAND, state.travelled / 4, LAND_Y, state.travelled / 4 / LAND_WIDTH, piece_at);
}

/* A dark margin keeps the wall clear of the scenery. */
static void draw_wall(const Wall *wall)
{
    const uint8_t left = wall->x - WALL_MARGIN, top = gap_top(wall);
    const uint8_t gap = page_rows(top, wall->size), barrier = wall->barred ? gap : 0;
    Sprite sparks = SPARKS + SPRITE_PIXELS + (state.travelled & 2 ? SPARKS_WIDTH : 0);
    for (uint8_t column = 0xff; column != WALL_WIDTH + 1; column++) {
        const uint8_t x = left + column;
        if (x >= SCREEN_WIDTH)
            continue;
        uint8_t bits = page_columns[x] & gap & (uint8_t)~barrier;
        if (column < WALL_WIDTH)
            bits |= (uint8_t)((GIRDER[SPRITE_PIXELS + column] & ~gap) | (sparks[column] & barrier));
        page_columns[x] = bits;
    }
    draw_sprite(CAP, left - 2, top - CAP_HEIGHT, wall->sways);
    draw_sprite(CAP, left - 2, top + wall->size, wall->sways);
    /* On the first night a barrier says what to do about it. */
    if (wall->barred && !state.night && wall->x > WALL_MARGIN + BEAM_X + PROMPT_WIDTH) {
        draw_panel(left - PROMPT_WIDTH - 2, wall->middle - 4, PROMPT_WIDTH, 9);
        draw_label(left - PROMPT_WIDTH, wall->middle - 2, "ZAP>");
    }
}

static void draw_blast(uint8_t x, uint8_t y, uint8_t age)
{
    if (age < 4 * BLAST_FRAMES)
        draw_sprite(BLAST, x - BLAST_WIDTH / 2, y - BLAST_HEIGHT / 2, age / 4);
    draw_burst(x, y, 6 + age);
}

static void draw_ship(void)
{
    const uint8_t y = ship_y(), flicker = ticks() / 2 % 2;
    if (!state.lives) {
        draw_blast(SHIP_X, y, (uint8_t)(CRASH_TICKS - state.crash) / 4);
        return;
    }
    if (state.crash & 4)
        draw_ink(INK_DARK);
    draw_sprite(SHIP, SHIP_X - SHIP_WIDTH / 2, y - SHIP_HEIGHT / 2,
                (uint8_t)(state.travelled / 4) % SHIP_FRAMES);
    draw_ink(INK_LIGHT);
    if (state.climbing)
        draw_sprite(THRUST, SHIP_X - THRUST_WIDTH / 2, y + 5, flicker);
    if (state.beam)
        draw_sprite(BEAM, BEAM_X, y - BEAM_HEIGHT / 2, flicker);
}

static void draw_thing(const Thing *thing)
{
    uint8_t kind = thing->kind;
    if (kind == ABDUCTED) {
        kind = CATTLE;
        draw_pattern(SHIP_X - 6, ship_y(), 13, SCREEN_HEIGHT - ship_y(), PATTERN_ROWS);
    } else if (thing->y == GROUND_Y) {
        /* It stands in a clearing. */
        draw_ink(INK_DARK);
        draw_rect(thing->x - 10, LAND_Y, 21, LAND_HEIGHT - 1);
        draw_ink(INK_LIGHT);
    }
    draw_sprite(THING, thing->x - THING_WIDTH / 2, thing->y - THING_HEIGHT / 2, kind - CATTLE);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "NIGHT", state.night + 1, 2);
}

/* The line below it fills as the nights pass. */
static void draw_status(void)
{
    enum { STREAK_X = 28 };
    draw_score(1, 1, score());
    if (state.notice) {
        draw_how_far(STREAK_X + 16, 1);
    } else if (state.streak) {
        draw_count(STREAK_X + 16, 1, "STREAK", state.streak, 1);
    }
    draw_count(82, 1, "COWS", state.cows, 2);
    for (uint8_t left = state.lives, x = SCREEN_WIDTH - HEART_WIDTH; left; left--, x -= 8)
        draw_sprite(HEART, x, 1, 0);
    draw_pattern(0, FIELD_Y - 1, SCREEN_WIDTH, 1, PATTERN_HALF);
    draw_rect(0, FIELD_Y - 1, 11 * state.night, 1);
}

static void draw(void)
{
    if (page_top() < FIELD_Y) {
        draw_status();
        return;
    }
    draw_night();
    if (!state.lives && state.crash > CRASH_TICKS / 2)
        draw_shift(ticks() & 2);
    FOR_EACH(const Thing, thing, state.things) {
        if (thing->kind)
            draw_thing(thing);
    }
    FOR_EACH(Wall, wall, state.walls) {
        if (wall->x)
            draw_wall(wall);
    }
    if (state.shatter && state.lives)
        draw_blast(state.shatter_x, state.shatter_y, SHATTER_TICKS - state.shatter);
    draw_ship();
}

static void update_title(void)
{
    redraw_none();
    if (!(ticks() % 8))
        redraw_rows(32, 24);
}

/* A cow on its way up the ray. */
static void draw_title(void)
{
    enum { SCENE_Y = 24, COW_X = 76, COW_Y = 39 };
    const uint8_t lift = distance(2 * (ticks() & 0xf8), 0) / 16;
    draw_sprite(LOGO, 4, 0, 0);
    draw_sprite(SCENE, 0, SCENE_Y, 0);
    draw_sprite(COW, COW_X - lift, COW_Y - lift / 2, 0);
}

static void draw_over(void)
{
    if (game_was_won()) {
        draw_count(SCREEN_WIDTH / 2, 13, "HOME AT DAWN! COWS:", state.cows, 2);
        draw_sprite(SCENE, 0, 24, 0);
        draw_sprite(COW, 70, 36, 0);
    } else {
        draw();
    }
    draw_result(0);
}

GAME(state, .title = {.update = update_title, .draw = draw_title, .tune = THEREMIN},
     .draw_how_far = draw_how_far, .lesson_y = 40, .play = {start, update, draw},
     .over = {.draw = draw_over, .tune = GROUNDED}, .won_tune = THEREMIN);
