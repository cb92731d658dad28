/* Saucer: thread the gaps in the walls, zap what bars the way, and steal cows. */
#include "rules.h"

enum { STAR_ROWS = 36, PROMPT_WIDTH = 19, MILK_X = 60 };

static void draw_stars(uint8_t drift)
{
    if (!page_holds(FIELD_Y, STAR_ROWS))
        return;
    uint8_t seed = page_top();
    for (uint8_t row = 2; row; row = (uint8_t)(row << 3))
        page_columns[(uint8_t)(noise(seed++) - drift) % SCREEN_WIDTH] |= row;
}

static void draw_night(void)
{
    draw_stars((uint8_t)(state.travelled / STAR_PIXELS));
    /* The moon crosses the sky as the course goes by. */
    draw_sprite(MOON, 116 - 8 * state.night, 16, 0);
    if (page_top() != LAND_Y)
        return;
    uint8_t along = (uint8_t)(state.travelled / 2);
    FOR_EACH(uint8_t, column, page_columns)
        *column = LAND[SPRITE_PIXELS + along++ % LAND_WIDTH];
}

static void draw_wall(const Wall *wall)
{
    const uint8_t left = wall->x - WALL_MARGIN, top = gap_top(wall), middle = top + wall->size / 2;
    const uint8_t solid = (uint8_t)~page_rows(top, wall->size);
    Sprite bytes = GIRDER + SPRITE_PIXELS + (page_top() < middle - 4 ? 0 : GIRDER_WIDTH);
    for (uint8_t x = left; x != (uint8_t)(left + WALL_WIDTH); x++, bytes++) {
        if (x < SCREEN_WIDTH)
            page_columns[x] ^= (page_columns[x] ^ *bytes) & solid;
    }
    draw_sprite(CAP, left - 1, top - CAP_HEIGHT, wall->sways);
    draw_sprite(CAP, left - 1, top + wall->size, wall->sways);
    if (!wall->barred)
        return;
    draw_pattern(left + 3, top, 4, wall->size, state.travelled & 4 ? 0x33cc : 0xcc33);
    draw_sprite(GUARD, left - 2, middle - GUARD_HEIGHT / 2, 0);
    /* On the first night a barrier says what to do about it. */
    if (!state.night && wall->x > WALL_MARGIN + BEAM_X + PROMPT_WIDTH)
        draw_label(left - PROMPT_WIDTH, middle - 2, "ZAP>");
}

/* A row of marks below it counts the hits that it can still take. */
static void draw_boss(const Boss *boss)
{
    const uint8_t x = boss_x(), y = boss->y - CHOPPER_HEIGHT / 2, blur = boss->swing & 2 ? 0 : 9;
    draw_sprite(CHOPPER, x + (boss->flash & 2), y, 0);
    draw_rect(x - 1 + blur, y - 1, 36 - 2 * blur, 1);
    draw_pattern(x + 2, y + CHOPPER_HEIGHT + 2, 2 * boss->armour, 2, PATTERN_COLUMNS);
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
                (uint8_t)(state.travelled / STAR_PIXELS) % SHIP_FRAMES);
    draw_ink(INK_LIGHT);
    if (state.climbing)
        draw_sprite(THRUST, SHIP_X - THRUST_WIDTH / 2, y + 7, flicker);
    if (state.beam)
        draw_sprite(BEAM, BEAM_X, y - BEAM_HEIGHT / 2, flicker ? FLIPPED : 0);
}

static void draw_thing(const Thing *thing)
{
    uint8_t kind = thing->kind;
    if (kind == ABDUCTED) {
        kind = CATTLE;
        draw_pattern(SHIP_X - 8, ship_y(), 17, SCREEN_HEIGHT - ship_y(), PATTERN_ROWS);
    }
    draw_sprite(THING, thing->x - THING_WIDTH / 2, thing->y - THING_HEIGHT / 2, kind - CATTLE);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "NIGHT", state.night + 1, 2);
}

static void draw_status(void)
{
    draw_score(1, 1, score());
    if (state.crash && state.ran_dry) {
        draw_rect(36, 0, 55, 7);
        draw_ink(INK_DARK);
        draw_centred(1, "OUT OF MILK!");
        draw_ink(INK_LIGHT);
    } else if (state.notice) {
        draw_how_far(SCREEN_WIDTH / 2, 1);
    } else {
        draw_character(25, 1, 'X');
        draw_character(29, 1, '0' + state.multiplier);
        if (state.milk >= LOW_MILK || state.milk & 2)
            draw_label(MILK_X - 18, 1, "MILK");
        draw_panel(MILK_X, 1, FULL_MILK / 4 + 2, 5);
        draw_rect(MILK_X + 1, 2, state.milk / 4, 3);
    }
    for (uint8_t left = state.lives, x = SCREEN_WIDTH - HEART_WIDTH; left; left--, x -= 8)
        draw_sprite(HEART, x, 1, 0);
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
    if (state.boss.armour)
        draw_boss(&state.boss);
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
static void draw_farm(void)
{
    enum { SCENE_Y = 24, COW_X = 76, COW_Y = 41 };
    const uint8_t lift = distance(2 * (ticks() & 0xf8), 0) / 16;
    draw_sprite(SCENE, 0, SCENE_Y, 0);
    draw_sprite(THING, COW_X - lift, COW_Y - lift / 2, 0);
}

static void draw_title(void)
{
    draw_sprite(LOGO, 4, 0, 0);
    draw_farm();
}

static void draw_over(void)
{
    if (game_was_won())
        draw_centred(10, "HOME AT DAWN!");
    draw_count(SCREEN_WIDTH / 2, 17, "COWS:", state.cows, 2);
    draw_farm();
    draw_result(0);
}

GAME(state, .title = {.update = update_title, .draw = draw_title, .tune = THEREMIN},
     .draw_how_far = draw_how_far, .lesson_y = 40, .play = {start, update, draw},
     .over = {.draw = draw_over, .tune = GROUNDED}, .won_tune = THEREMIN);
