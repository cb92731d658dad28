/* Burrow: dig after the monsters, and pump them up or drop rocks on them. */
#include "rules.h"

enum { CLIMB_FRAME = 2, FLAT_FRAME = 3, GHOST_FRAME = BREEDS };
enum { BURST_FRAME = 3, BURST_SHOWN_UNTIL = 32, FLAT_FROM = 48 };
enum { GRIT = 0x22, OTHER_GRIT = 0x88, FLOOR_BIT = 0x80 };

/* Clears the earth round a figure, which is centred on its cell. */
static void draw_figure(Sprite sprite, Spot at, uint8_t height, uint8_t frame)
{
    const uint8_t width = sprite[SPRITE_WIDTH], x = (uint8_t)(at.x + 3 - width / 2);
    draw_ink(INK_DARK);
    draw_rect(x - 1, at.y - 1, width + 2, height + 2);
    draw_ink(INK_LIGHT);
    draw_sprite(sprite, x, at.y, frame);
}

/* A cell's last row and column are its walls, which show beside a tunnel until dug through. */
static void draw_earth(void)
{
    const uint8_t *cell = cell_at((Spot){0, page_top()});
    uint8_t *column = page_columns;
    for (uint8_t x = 0; x != SCREEN_WIDTH; x += CELL, cell++, column += CELL) {
        const uint8_t value = *cell;
        if (!(value & BUTTON_DOWN) && (value | cell[COLUMNS]) & TUNNELS) {
            for (uint8_t along = 0; along != CELL; along++)
                column[along] = FLOOR_BIT;
        }
        if (x != RIGHT_X && !(value & BUTTON_RIGHT) && (value | cell[1]) & TUNNELS)
            column[CELL - 1] = UINT8_MAX;
        if (value & GEM) {
            draw_sprite(JEWEL, x, page_top() + 1, 0);
        } else if (!value) {
            column[1] |= GRIT;
            column[3] |= OTHER_GRIT;
            column[5] |= GRIT;
            column[7] |= OTHER_GRIT;
        }
    }
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "LEVEL", state.level, 2);
}

static void draw_status(void)
{
    draw_score(1, 0, score());
    if (state.queens_lives)
        draw_count(60, 0, "BURST NEAR QUEEN", state.queens_lives, 1);
    else
        draw_how_far(60, 0);
    draw_sprite(JEWEL, 99, 0, 0);
    draw_number(107, 0, state.gems, 1);
    draw_sprite(HELMET, 115, 1, 0);
    draw_number(123, 0, state.lives, 1);
}

static void draw_surface(void)
{
    draw_sprite(COTTAGE, 0, SURFACE_Y - 1, 0);
    draw_sprite(FLOWERS, SCREEN_WIDTH - FLOWERS_WIDTH, SURFACE_Y - 1, 0);
}

static uint8_t stride_of(const Actor *actor)
{
    const uint8_t stride = (uint8_t)(actor->at.x + actor->at.y) / 4 % 2;
    return actor->way == BUTTON_LEFT ? stride + FLIPPED : stride;
}

static void draw_monster(const Actor *monster)
{
    const Spot at = monster->at;
    if (monster->form == BURSTING && monster->timer <= BURST_SHOWN_UNTIL) {
        if (state.queens_lives)
            return;
        draw_panel(at.x - 5, at.y - 12, 17, 9);
        draw_number(at.x + 6, at.y - 10, multiply(PRIZE_POINTS, monster->air), 1);
        return;
    }
    if (monster->air) {
        draw_figure(BALLOON, (Spot){at.x, at.y - 3}, BALLOON_HEIGHT - 1,
                    monster->form == BURSTING ? BURST_FRAME
                                              : (uint8_t)(monster->air - 1) / AIR_PER_STAGE);
        return;
    }
    if (monster->breed == QUEEN) {
        draw_figure(HER_MAJESTY, (Spot){at.x + (state.queens_daze & 2), at.y - 3},
                    HER_MAJESTY_HEIGHT, 0);
        return;
    }
    const uint8_t pose = stride_of(monster);
    const uint8_t frame = monster->form == GHOSTLY ? GHOST_FRAME : monster->breed;
    /* It bobs as it walks. */
    const uint8_t y = (uint8_t)(at.y - 1 - pose % 2);
    draw_figure(MONSTER, (Spot){at.x, y}, MONSTER_HEIGHT, (pose & FLIPPED) + frame);
    if (monster->form != BREATHING)
        return;
    const uint8_t flicker = monster->timer / 4 % 2;
    if (monster->timer <= FIRE_TICKS) {
        draw_figure(FIRE, ahead(at, monster->way, FIRE_MIDDLE + 1), FIRE_HEIGHT,
                    (pose & FLIPPED) + flicker);
    } else if (flicker) {
        draw_ink(INK_INVERT);
        draw_rect(at.x - 3, y - 1, MONSTER_WIDTH + 2, MONSTER_HEIGHT + 2);
        draw_ink(INK_LIGHT);
    }
}

static void draw_mole(void)
{
    const Actor *mole = &state.mole;
    uint8_t frame = stride_of(mole), y = mole->at.y - MOLE_RISE;
    if (mole->way & UPRIGHT)
        frame = frame ? CLIMB_FRAME : CLIMB_FRAME + FLIPPED;
    if (state.scene.kind == SCENE_DYING)
        frame = state.scene.left < FLAT_FROM ? FLAT_FRAME : state.scene.left / 8 % 4;
    if (state.scene.kind == SCENE_CLEAR)
        y -= state.scene.left / 4 & 2;
    draw_figure(MOLE, (Spot){mole->at.x, y}, MOLE_HEIGHT, frame);
    for (uint8_t along = 1; along < state.hose; along += 2) {
        const Spot link = ahead(mole->at, mole->way, along + 4);
        draw_rect(link.x + 3, link.y + 3, 2, 2);
    }
}

static void draw(void)
{
    if (page_top())
        draw_earth();
    else
        draw_status();
    draw_surface();
    FOR_EACH(const Actor, monster, state.monsters) {
        if (monster->form && page_holds(monster->at.y - 12, HER_MAJESTY_HEIGHT + 10))
            draw_monster(monster);
    }
    draw_mole();
    /* Last, since his helmet would hide one that is about to fall on him. */
    FOR_EACH(const Rock, rock, state.rocks) {
        if (rock->phase && page_holds(rock->at.y - 1, CELL + 1))
            draw_figure(ROCK, (Spot){rock->at.x + rock->timer / 4 % 2, rock->at.y}, ROCK_HEIGHT,
                        rock->phase == CRUMBLING);
    }
}

static void enter_title(void)
{
    state.first_level = state.furthest;
}

static void update_title(void)
{
    redraw_every(8);
    pick(&state.first_level, state.furthest);
}

static void draw_title(void)
{
    draw_pattern(0, 0, SCREEN_WIDTH, 3, PATTERN_HALF);
    draw_sprite(LOGO, (SCREEN_WIDTH - LOGO_WIDTH) / 2, 6, 0);
    draw_sprite(MASCOT, 4, 30, 0);
    draw_rect(27, 51, 14, 1);
    draw_sprite(BALLOON, 38, 41, ticks() / 32 % 4);
    draw_sprite(MONSTER, 112, 44, FLIPPED + NEWT);
    draw_sprite(FIRE, 95, 46, FLIPPED + ticks() / 8 % 2);
    draw_pattern(0, 53, SCREEN_WIDTH, 3, PATTERN_HALF);
    if (state.furthest)
        draw_picker(92, 31, "LEVEL", state.first_level + 1U);
}

static void draw_over(void)
{
    if (game_was_won()) {
        draw_centred(18, "THE GARDEN IS SAFE");
        draw_sprite(MASCOT, 52, 31, 0);
        for (uint8_t x = 4; x < 48; x += 16) {
            draw_sprite(FLOWERS, x, 45, 0);
            draw_sprite(FLOWERS, x + 80, 45, 0);
        }
        draw_pattern(0, 53, SCREEN_WIDTH, 3, PATTERN_HALF);
    } else if (page_top()) {
        draw();
    }
    draw_result(0);
}

GAME(state, .title = {enter_title, update_title, draw_title, THEME}, .play = {start, update, draw},
     .over = {.draw = draw_over, .tune = LAMENT}, .draw_how_far = draw_how_far, .won_tune = THEME,
     .lesson_y = 16, SAVED(state.furthest));
