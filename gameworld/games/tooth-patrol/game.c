/* Tooth Patrol: a tube of toothpaste defends a mouth against junk food. */
#include "rules.h"

enum { LOWER_TEETH_Y = 52, GUM_HEIGHT = 3, PANEL_X = MOUTH_WIDTH + 3, GAUGE_Y = 17 };
enum { FRIGHTENED = 2, SIGHT_DOTS = 0x4444 };

static uint8_t beat(void)
{
    return ticks() / 16;
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "WAVE", state.number + 1, 2);
}

static void draw_jaw(uint8_t jaw)
{
    const uint8_t y = jaw == LOWER ? LOWER_TEETH_Y : 0, face_y = jaw == LOWER ? y + 1 : 5;
    if (!page_holds(y, TOOTH_HEIGHT))
        return;
    draw_pattern(0, jaw == LOWER ? SCREEN_HEIGHT - GUM_HEIGHT : 0, MOUTH_WIDTH, GUM_HEIGHT,
                 PATTERN_HALF);
    uint8_t socket = jaw * SOCKETS;
    for (uint8_t x = 1; x < MOUTH_WIDTH; x += SOCKET) {
        const Tooth *tooth = &state.teeth[socket++];
        if (!tooth->health)
            continue;
        draw_sprite(TOOTH, x, y, jaw);
        draw_ink(socket + 1 == state.wave.tally ? INK_LIGHT : INK_DARK);
        draw_sprite(FACE, x + 1, face_y,
                    tooth->bitten && beat() % 2 ? FRIGHTENED : tooth->health - CAVITY);
        draw_ink(INK_LIGHT);
    }
}

static void draw_food(const struct Wave *wave)
{
    FOR_EACH(const Food, food, wave->food) {
        const uint8_t x = pixel_of(food->x), y = pixel_of(food->y);
        if (food->kind == BURST) {
            draw_sprite(FOAM, x - FOAM_WIDTH / 2, y - FOAM_HEIGHT / 2, food->age / 4);
        } else if (food->kind && page_holds(y - FOOD_HEIGHT / 2, FOOD_HEIGHT)) {
            draw_sprite(FOOD, x - FOOD_WIDTH / 2, y - FOOD_HEIGHT / 2, food->kind - BURGER);
            if (food->bite)
                draw_character(x + 6 + beat() % 2, y - 2, '!');
        }
    }
}

static void draw_cake(const struct Wave *wave)
{
    const uint8_t x = cake_x();
    if (wave->flinch & 4)
        draw_ink(INK_DARK);
    draw_sprite(CAKE, x - CAKE_WIDTH, MIDDLE_Y - CAKE_HEIGHT / 2, 0);
    draw_sprite(CAKE, x, MIDDLE_Y - CAKE_HEIGHT / 2, FLIPPED);
    draw_ink(INK_LIGHT);
    draw_rect(x - wave->cake_health / 2, MIDDLE_Y + 9, wave->cake_health, 1);
}

/* A dotted line shows where it aims. */
static void draw_tube(const struct Wave *wave)
{
    const uint8_t x = tube_x(), y = tube_y();
    const uint8_t top = state.aim == LOWER ? y : TOOTH_HEIGHT + 1;
    draw_pattern(x, top, 1, (state.aim == LOWER ? LOWER_TEETH_Y - 1 : y) - top, SIGHT_DOTS);
    if (wave->squirt_speed)
        draw_sprite(SQUIRT, x - SQUIRT_WIDTH / 2, wave->squirt_y - 3, 0);
    draw_sprite(TUBE, x - TUBE_WIDTH / 2, y - TUBE_HEIGHT / 2, state.aim);
}

/* Drawn last, over the food that is still outside the mouth. */
static void draw_side_panel(void)
{
    for (uint8_t x = MOUTH_WIDTH; x < SCREEN_WIDTH; x++)
        page_columns[x] = 0;
    page_columns[MOUTH_WIDTH] = 0x55;
    draw_score(PANEL_X + 1, 1, score());
    draw_character(PANEL_X + 7, 9, 'X');
    draw_character(PANEL_X + 11, 9, '0' + multiple());
    draw_sprite(GAUGE, PANEL_X + 4, GAUGE_Y, 0);
    draw_rect(PANEL_X + 7, GAUGE_Y + 27 - state.paste, 8, state.paste);
    if (state.paste > LOW_PASTE || beat() % 2)
        draw_label(PANEL_X + 1, 49, "PASTE");
    for (uint8_t life = state.lives, x = PANEL_X - 2; life; life--, x += HEART_WIDTH + 1)
        draw_sprite(HEART, x, 58, 0);
}

static void draw(void)
{
    const struct Wave *wave = &state.wave;
    draw_shift(wave->shake & 2);
    draw_jaw(UPPER);
    draw_jaw(LOWER);
    if (wave->refill_x) {
        draw_panel(wave->refill_x - 14, MIDDLE_Y - 5, 27, 9);
        draw_label(wave->refill_x - 12, MIDDLE_Y - 3, "+PASTE");
    }
    if (wave->cake_health)
        draw_cake(wave);
    if (wave->banner) {
        draw_panel(34, 17, 36, 11);
        draw_how_far(MOUTH_WIDTH / 2, 20);
    }
    draw_food(wave);
    draw_tube(wave);
    draw_shift(-(wave->shake & 2));
    draw_side_panel();
}

static void enter_title(void)
{
    state.first = state.furthest;
}

static void update_title(void)
{
    redraw_every(16);
    pick(&state.first, state.furthest);
}

static void draw_title(void)
{
    draw_sprite(OFFICER, 0, 5 + beat() % 2, 0);
    draw_sprite(LOGO_TOOTH, 51, 1, 0);
    draw_sprite(LOGO_PATROL, 51, 18, 0);
    draw_sprite(BIG_TUBE, 46, 41, 0);
    draw_sprite(FOOD, 115, 42, beat() / 2);
    if (state.furthest)
        draw_picker(89, 35, "WAVE", state.first + 1);
}

static void draw_over(void)
{
    if (game_was_won()) {
        draw_sprite(OFFICER, 4, 8, 0);
        draw_label(64, 19, "THE DENTIST");
        draw_label(64, 27, "IS PROUD!");
        draw_sprite(BIG_TUBE, 54, 39, 0);
    } else {
        draw();
    }
    draw_result(0);
}

GAME(state, .title = {enter_title, update_title, draw_title, THEME}, .play = {start, update, draw},
     .over = {.draw = draw_over, .tune = GUMMY}, .won_tune = THEME, .draw_how_far = draw_how_far,
     SAVED(state.furthest));
