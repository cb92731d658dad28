/* Tooth Patrol: a toothbrush defends a mouth against junk food. */
#include "rules.h"

enum { LOWER_TEETH_Y = 51, GUM_X = 21, GUM_WIDTH = 86, GUM_HEIGHT = 2, CORNER_X = 108 };
enum { SMILING, WORRIED, ACHING, HEAD_X = 15 };
enum { UPPER_LIP_Y = 8, LOWER_LIP_Y = 48 };

/* What is new in each of the first waves. Each follows the zero that ends the one before. */
static ROM const char TIPS[] = " SHOOT THE JUNK\0FOAM POPS OTHERS\0   CHIPS DIVE\0 LET APPLES BY\0"
                               "DOUGHNUTS BOUNCE\0   THE CAKE!\0 CHOCS TAKE TWO\0 GERMS STUN YOU";
enum { TIP_COUNT = 8 };

static uint8_t flicker(void)
{
    return state.beat / 4 % 2;
}

static void draw_nth(uint8_t x, uint8_t y, ROM const char *texts, uint8_t index)
{
    while (index) {
        if (!*texts++)
            index--;
    }
    draw_text(x, y, texts);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "WAVE", state.number + 1, 2);
}

/* A dirty tooth darkens, and one that is nearly lost shivers. */
static OUT_OF_LINE void draw_tooth(uint8_t tooth)
{
    const uint8_t dirt = state.dirt[tooth];
    const bool lower = tooth >= SOCKETS;
    const uint8_t y = lower ? LOWER_TEETH_Y : 0;
    if (dirt == LOST || !page_holds(y, TOOTH_HEIGHT))
        return;
    uint8_t x = tooth_x(tooth) - TOOTH_WIDTH / 2;
    if (dirt >= ROTTING)
        x += flicker();
    draw_sprite(TOOTH, x, y, lower);
    draw_ink(INK_DARK);
    draw_sprite(FACE, x + 1, lower ? y + 1 : 4,
                dirt >= ROTTING ? ACHING
                : dirt          ? WORRIED
                                : SMILING);
    draw_ink(INK_LIGHT);
}

static void draw_advice(void)
{
    const uint8_t tooth = state.wave.advised;
    if (tooth)
        draw_label(tooth_x(tooth - 1) - TOOTH_WIDTH / 2,
                   tooth > SOCKETS ? LOWER_TEETH_Y - 7 : TOOTH_HEIGHT + 2, "RUB");
}

static void draw_foam(uint8_t x, uint8_t y, uint8_t frame)
{
    draw_sprite(FOAM, x - FOAM_WIDTH / 2, y - FOAM_HEIGHT / 2, frame);
}

static void draw_food(const Food *food)
{
    if (!page_holds(food->y - FOAM_HEIGHT / 2, FOAM_HEIGHT))
        return;
    if (food->kind == FOAMING) {
        draw_foam(food->x, food->y, food->age >= BLAST_BEAT);
        if (food->link > 1)
            draw_character(food->x - 1, food->y - 2, '0' + food->link);
    } else if (food->kind)
        draw_sprite(FOOD, food->x - FOOD_WIDTH / 2, food->y - FOOD_HEIGHT / 2, food->kind - BURGER);
}

static void draw_cake(const struct Wave *wave)
{
    const uint8_t x = wave->cake_x, y = wave->cake_y - CAKE_HEIGHT / 2;
    draw_rect(x - wave->cake_health / 2, y + CAKE_HEIGHT + 1, wave->cake_health, 2);
    if (wave->flinch && state.beat & 2)
        draw_ink(INK_DARK);
    draw_sprite(CAKE, x - CAKE_WIDTH, y, 0);
    draw_sprite(CAKE, x, y, FLIPPED);
    draw_ink(INK_LIGHT);
}

/* Its bristles face the nearer jaw, and its handle trails. */
static void draw_brush(const struct Wave *wave)
{
    FOR_EACH(const Shot, shot, wave->shots) {
        if (shot->speed && wave->frenzy)
            draw_foam(shot->x, shot->y, 1);
        else if (shot->speed)
            draw_sprite(PASTE, shot->x - PASTE_WIDTH / 2, shot->y - 2, shot->speed & FLIPPED);
    }
    if (wave->stunned & 2)
        draw_ink(INK_DARK);
    draw_sprite(BRUSH, state.x - (state.facing ? BRUSH_WIDTH - 1 - HEAD_X : HEAD_X),
                state.y - BRUSH_HEIGHT / 2, state.facing + (state.y >= MIDDLE_Y));
    draw_ink(INK_LIGHT);
    if (wave->scrubbing | wave->frenzy)
        draw_foam((uint8_t)(state.x + (state.facing ? 16 : -16)), state.y,
                  state.beat & 2 ? 1 : 1 | FLIPPED);
}

static void draw_corners(void)
{
    draw_score(0, 0, score());
    draw_label(CORNER_X + 4, 0, "WAVE");
    draw_number(CORNER_X + 12, 6, state.number + 1, 2);
    for (uint8_t life = state.lives, x = 0; life; life--, x += HEART_WIDTH + 1)
        draw_sprite(HEART, x, 58, 0);
}

/* They slope to the corners of the mouth, within pages that are seldom sent. */
static void draw_lips(void)
{
    const bool upper = page_top() == UPPER_LIP_Y;
    if (!upper && page_top() != LOWER_LIP_Y)
        return;
    uint8_t bits = upper ? 0xc0 : 0x03, *left = page_columns + 3,
            *right = page_columns + SCREEN_WIDTH - 4;
    for (; bits; left += 2, right -= 2) {
        *left = *right = bits;
        bits = (uint8_t)(upper ? bits >> 1 : bits << 1);
    }
}

static void draw_mouth(void)
{
    const struct Wave *wave = &state.wave;
    draw_lips();
    draw_corners();
    draw_shift(wave->shake & 1);
    draw_pattern(GUM_X, 0, GUM_WIDTH, GUM_HEIGHT, PATTERN_HALF);
    draw_pattern(GUM_X, SCREEN_HEIGHT - GUM_HEIGHT, GUM_WIDTH, GUM_HEIGHT, PATTERN_HALF);
    for (uint8_t tooth = 0; tooth != TEETH; tooth++)
        draw_tooth(tooth);
    draw_advice();
    if (wave->gleam)
        draw_foam(tooth_x(wave->gleaming), bite_y(wave->gleaming), 1);
    if (wave->tube_x)
        draw_sprite(TUBE, wave->tube_x - TUBE_WIDTH / 2, MIDDLE_Y - 5, 0);
    if (wave->cake_health)
        draw_cake(wave);
    FOR_EACH(const Food, food, wave->food)
        draw_food(food);
    draw_brush(wave);
    if (wave->banner && state.number < TIP_COUNT) {
        draw_panel(30, 16, 69, 9);
        draw_nth(33, 18, TIPS, state.number);
    }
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

static void draw_officer(void)
{
    draw_sprite(OFFICER, 0, 7 + ticks() / 16 % 2, 0);
    draw_sprite(TUBE, 62, 43, 0);
    draw_sprite(BRUSH, 92, 41, 0);
}

static void draw_title(void)
{
    draw_officer();
    draw_sprite(LOGO_TOOTH, 51, 1, 0);
    draw_sprite(LOGO_PATROL, 51, 18, 0);

    if (state.furthest)
        draw_picker(89, 35, "WAVE", state.first + 1);
}

static void draw(void)
{
    if (game_was_won()) {
        draw_officer();
        draw_label(60, 23, "WHAT A SMILE!");
    } else {
        draw_mouth();
    }
}

GAME(state, .title = {enter_title, update_title, draw_title, THEME}, .play = {start, update, draw},
     .over = {.tune = GUMMY}, .won_tune = THEME, .draw_how_far = draw_how_far, .lesson_y = 16,
     SAVED(state.furthest));
