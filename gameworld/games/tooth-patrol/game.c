/* Tooth Patrol: a tube of toothpaste defends a mouth against junk food. */
#include "rules.h"

enum { UPPER_TEETH_Y = 4, LOWER_TEETH_Y = 52, PANEL_X = MOUTH_WIDTH + 3, GAUGE_Y = 17 };
enum { SMILING, BLINKING, FRIGHTENED, DECAYING, ROTTING, SQUEEZED = 2 };

static OUT_OF_LINE uint8_t beat(void)
{
    return ticks() / 16;
}

static uint8_t tooth_frame(uint8_t socket)
{
    const struct Wave *wave = &state.wave;
    if (!wave->rescue || socket / SOCKETS != wave->jaw)
        return (uint8_t)(socket * 5 + beat()) % 16 ? SMILING : BLINKING;
    if (socket != wave->bitten_socket)
        return FRIGHTENED;
    return (uint8_t)(wave->rescue - 1) / 8 > 4 ? DECAYING : ROTTING;
}

static void draw_jaw(uint8_t jaw)
{
    const uint8_t y = jaw == LOWER ? LOWER_TEETH_Y : UPPER_TEETH_Y;
    uint8_t socket = jaw * SOCKETS;
    for (uint8_t x = 0; x < MOUTH_WIDTH; x += SOCKET, socket++) {
        const bool filled = has_tooth(socket);
        draw_sprite(GUM, x, jaw == LOWER ? SCREEN_HEIGHT - GUM_HEIGHT : 0, jaw + 2 * filled);
        if (!filled)
            continue;
        draw_sprite(TOOTH, x, y, tooth_frame(socket));
        if (socket + 2 == state.wave.tally)
            draw_sprite(FOAM, x - 1, jaw == LOWER ? y - 4 : y + 1, 1);
    }
}

static void draw_mouth(void)
{
    draw_sprite(THROAT, MOUTH_WIDTH / 2 - THROAT_WIDTH, 14, 0);
    draw_sprite(THROAT, MOUTH_WIDTH / 2, 14, FLIPPED);
    draw_sprite(CHEEK, 0, 12, 0);
    draw_sprite(CHEEK, MOUTH_WIDTH - CHEEK_WIDTH, 12, FLIPPED);
    if (page_holds(0, UPPER_BITE_Y))
        draw_jaw(UPPER);
    if (page_holds(LOWER_BITE_Y, SCREEN_HEIGHT - LOWER_BITE_Y))
        draw_jaw(LOWER);
}

static void draw_food(const struct Wave *wave)
{
    FOR_EACH(const Food, food, wave->food) {
        const uint8_t x = food->x.at, y = food->y.at;
        if (food->kind == BURST) {
            draw_sprite(FOAM, x - FOAM_WIDTH / 2, y - FOAM_HEIGHT / 2, food->age / 4);
        } else if (food->kind && page_holds(y - FOOD_HEIGHT / 2, FOOD_HEIGHT)) {
            /* The one to shoot flashes. */
            if (wave->rescue && (wave->rescue - 1) & 8 && food == &wave->food[wave->biter])
                draw_ink(INK_DARK);
            draw_sprite(FOOD, x - FOOD_WIDTH / 2, y - FOOD_HEIGHT / 2,
                        2 * (food->kind - BURGER) + beat() % 2);
            draw_ink(INK_LIGHT);
        }
    }
}

/* Drawn last, over the food that is still outside the mouth. */
static void draw_side_panel(const struct Wave *wave)
{
    for (uint8_t x = MOUTH_WIDTH; x < SCREEN_WIDTH; x++)
        page_columns[x] = 0;
    draw_score(PANEL_X + 1, 1, score());
    draw_character(PANEL_X + 4, 9, 'W');
    draw_number(PANEL_X + 10, 9, state.number + 1, 2);
    draw_sprite(GAUGE, PANEL_X + 4, GAUGE_Y, 0);
    const uint8_t rows = wave->paste / 8;
    if (wave->paste >= LOW_PASTE || beat() % 2)
        draw_rect(PANEL_X + 7, GAUGE_Y + 27 - rows, 8, rows);
    draw_sprite(FOOD, PANEL_X, 48, 0);
    draw_number(PANEL_X + 13, 50, wave->pairs_left * 2U, 2);
    draw_sprite(SPARE, PANEL_X + 2, 58, 0);
    draw_number(PANEL_X + 17, 58, state.spares, 1);
}

static void draw(void)
{
    const struct Wave *wave = &state.wave;
    draw_shift(wave->shake & 2);
    draw_mouth();
    if (wave->refill)
        draw_sprite(REFILL, wave->refill_x - REFILL_WIDTH / 2, MIDDLE_Y - 4, wave->refill / 8 % 2);
    if (wave->squirt_speed)
        draw_sprite(SQUIRT, state.x.at - 1, wave->squirt_y - 3, 0);
    draw_sprite(TUBE, state.x.at - TUBE_WIDTH / 2, state.y.at - TUBE_HEIGHT / 2,
                state.aim + (wave->squirt_speed ? SQUEEZED : 0));
    draw_food(wave);
    if (wave->banner && state.number != state.first) {
        draw_panel(34, 17, 36, 11);
        draw_label(38, 20, "WAVE");
        draw_number(59, 20, state.number + 1, 2);
    }
    draw_side_panel(wave);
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
    draw_sprite(FOOD, 116, 43, 2 * (beat() / 4) + beat() % 2);
    if (state.furthest) {
        draw_label(98, 35, "<W  >");
        draw_number(106, 35, state.first + 1, 2);
    }
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "WAVE", state.number + 1, 2);
}

GAME(state, .title = {enter_title, update_title, draw_title, THEME}, .play = {start, update, draw},
     .over = {.tune = GUMMY}, .draw_how_far = draw_how_far, SAVED(state.furthest));
