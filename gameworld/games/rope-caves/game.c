/* Rope Caves: swing over the acid, through twelve caves, before the lamp burns out. */
#include "rules.h"

enum { STANDING, STRIDING, HANGING, FLYING };
enum { GEM_FRAME, KEY_FRAME, CHEST_FRAME, HEART_FRAME };

enum { LEAP_DOTS = 9, CAVES_PER_ROOF = 4 };
enum { LAMP_SIGN, DOOR_SIGN };

/* A rope is two twisted strands with a knot at the end, and a vine is one. */
static void draw_rope(const Hold *rope)
{
    if (!page_holds(ROOF_Y, ROPE_LENGTH + 6))
        return;
    const int16_t across = 2 * sine(tilt(rope)), down = 2 * cosine(tilt(rope));
    Fine x = WORD(128, rope->x), y = FINE(ROOF_Y - page_top());
    for (uint8_t left = has_given_way(rope) ? 8 : ROPE_LENGTH + 3; left; left--) {
        glide(&x, across);
        glide(&y, down);
        if (pixel_of(y) < 8 && pixel_of(x) < SCREEN_WIDTH - 1) {
            uint8_t *column = &page_columns[pixel_of(x)];
            const uint8_t bit = (uint8_t)(1 << pixel_of(y));
            const bool vine = rope->kind == VINE;
            if (left % 4 || (vine && rope->wear < VINE_TICKS / 2))
                column[0] |= bit;
            if (!vine && left % 4 != 2)
                column[1] |= bit;
        }
    }
    draw_rect(pixel_of(x) - 1, pixel_of(y) + page_top(), 4, 3);
}

static OUT_OF_LINE void draw_foe(Spot spot, uint8_t foe)
{
    draw_sprite(FOE, spot.x - FOE_WIDTH / 2, spot.y - FOE_HEIGHT / 2,
                foe - DRIP + (state.clock & 8 ? FLIPPED : 0));
}

static void draw_hold(const Hold *hold)
{
    const uint8_t x = hold->x, top = SHAPES[hold->kind].top;
    if (hangs(hold))
        draw_rope(hold);
    else if (hold->kind <= CLIFF)
        draw_sprite(ROCK, x - ROCK_WIDTH / 2, top, 0);
    else if (!has_given_way(hold))
        draw_sprite(PERCH, x - PERCH_WIDTH / 2, top + hold->wear / 4 % 2, hold->kind - SLAB);
    if (hold->prize) {
        const Spot spot = prize_spot(hold);
        draw_sprite(PRIZE, spot.x - PRIZE_WIDTH / 2, spot.y - 4, hold->prize - GEM);
    }
    if (hold->foe) {
        const Spot spot = foe_spot(hold);
        if (hold->foe == SPIDER)
            draw_pattern(spot.x, ROOF_Y, 1, spot.y - ROOF_Y, PATTERN_ROWS);
        draw_foe(spot, hold->foe);
    }
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "CAVE", state.cave + 1, 2);
}

static void draw_status(void)
{
    for (uint8_t life = 0; life < state.lives; life++)
        draw_sprite(PRIZE, 8 * life, 0, HEART_FRAME);
    if (state.has_key)
        draw_sprite(PRIZE, 96, 0, KEY_FRAME);
    draw_sprite(SIGN, 34, 0, LAMP_SIGN);
    draw_rect(40, 2, (uint8_t)(state.lamp + 7) / 8, 3);
    /* The way to the door is a line, which thickens as it is crossed. */
    draw_pattern(56, 3, 2 * state.door, 1, PATTERN_COLUMNS);
    draw_rect(56, 2, 2 * state.furthest + 1, 3);
    draw_sprite(SIGN, 56 + 2 * state.door, 0, DOOR_SIGN);
    draw_score(108, 1, score());
}

/* Dots show where a leap from the rope would go. They are four ticks apart. */
static void draw_leap(void)
{
    Fine x = FINE(state.hero.x), y = FINE(state.hero.y + TALL / 2);
    int16_t fall = (int16_t)(4 * state.fall + 10 * GRAVITY);
    for (uint8_t dot = 0; dot < LEAP_DOTS; dot++, fall += 16 * GRAVITY) {
        glide(&x, 16 * state.run);
        glide(&y, fall);
        draw_pixel(pixel_of(x), pixel_of(y));
    }
}

static void draw_hero(void)
{
    const Spot hero = state.hero;
    uint8_t frame = FLYING, x = hero.x - HERO_WIDTH / 2;
    if (state.holding)
        frame = hangs(last_held()) ? HANGING : state.run && state.clock & 4 ? STRIDING : STANDING;
    if (frame == HANGING) {
        x = (uint8_t)(x + (state.facing ? 4 : -4));
        if (state.run > WALK / 2)
            draw_leap();
    }
    if (state.scene.kind == SCENE_DYING) {
        draw_burst(hero.x, hero.y + TALL / 2, DYING_TICKS + 10 - (state.scene.left | 3));
        if (state.scene.left & 8)
            draw_ink(INK_DARK);
    } else if (state.cheer) {
        draw_ink(INK_DARK);
        draw_rect(hero.x - 27, hero.y - 1, 13, 7);
        draw_ink(INK_LIGHT);
        draw_number(hero.x - 22, hero.y, state.cheer_points, 2);
    }
    draw_sprite(HERO, x, hero.y, frame + state.facing);
    draw_ink(INK_LIGHT);
}

static void draw_tidings(void)
{
    draw_how_far(92, 22);
    draw_label(81, 30, "CLEAR!");
    if (state.has_key)
        draw_label(24, 24, "1UP");
}

/* Like draw_strip() for a sprite that is one page high, but quicker. */
static OUT_OF_LINE void fill_page(ROM const uint8_t *pixels, uint8_t last, uint8_t scroll)
{
    FOR_EACH(uint8_t, column, page_columns)
        *column = pixels[scroll++ & last];
}

static void draw(void)
{
    if (page_top() < ROOF_Y) {
        draw_status();
        return;
    }
    if (page_top() == ROOF_Y)
        fill_page(ROOF + SPRITE_PIXELS + (uint8_t)(state.cave / CAVES_PER_ROOF * ROOF_WIDTH),
                  ROOF_WIDTH - 1, (uint8_t)state.camera);
    if (page_top() == ACID_PAGE_Y)
        fill_page(ACID + SPRITE_PIXELS, ACID_WIDTH - 1,
                  (uint8_t)(state.camera + state.clock / RIPPLE_TICKS));
    FOR_EACH(const Hold, hold, state.holds) {
        if (hold->x != OFF_SCREEN)
            draw_hold(hold);
    }
    const uint8_t door_x = state.holds[state.door].x;
    draw_sprite(DOOR, door_x - 2, 30, 0);
    draw_sprite(PRIZE, door_x - 15, 42, CHEST_FRAME);
    draw_hero();
    if (!state.lamp)
        draw_foe(state.bat, BAT);
    if (state.scene.kind == SCENE_CLEAR)
        draw_tidings();
}

static void update_title(void)
{
    redraw_none();
    pick(&state.first_cave, state.deepest);
}

static void draw_mascot(void)
{
    draw_rect(116, 0, 2, 24);
    draw_sprite(MASCOT, 89, 8, 0);
}

static void draw_title(void)
{
    draw_sprite(LOGO, 8, 6, 0);
    draw_mascot();
    draw_strip(ACID, 0, 48, 0);
    draw_foe((Spot){78, 44}, FISH);
    if (state.deepest)
        draw_picker(38, 40, "CAVE", state.first_cave + 1);
}

static void draw_over(void)
{
    if (page_top() < ROOF_Y) {
        draw_result(0);
    } else if (game_was_won()) {
        draw_mascot();
        draw_label(28, 24, "DAYLIGHT!");
        draw_strip(ROCK, 0, 48, 0);
        draw_sprite(PRIZE, 40, 40, CHEST_FRAME);
    } else {
        draw();
    }
}

GAME(state, SAVED(state.deepest),
     .title = {.update = update_title, .draw = draw_title, .tune = THEME},
     .play = {start, update, draw}, .over = {.draw = draw_over, .tune = LAMENT}, .won_tune = THEME,
     .draw_how_far = draw_how_far);
