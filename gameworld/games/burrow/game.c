/* Burrow: dig after the monsters, and pump them up or drop rocks on them. */
#include "rules.h"

enum { CLIMB_FRAME = 2, FLAT_FRAME = 3, GHOST_FRAME = BREEDS };
enum { BURST_FRAME = 3, BURST_SHOWN_UNTIL = 32 };
enum { CELL_PIXELS = 12, BORE = 11, GRIT = 0x11, OTHER_GRIT = 0x44 };

/* Clears the earth round a figure, which is centred on its cell. */
static void draw_figure(Sprite sprite, Spot at, uint8_t height, uint8_t frame)
{
    at = on_screen(at);
    const uint8_t width = sprite[SPRITE_WIDTH], x = (uint8_t)(at.x + BORE / 2 - width / 2),
                  y = (uint8_t)(at.y + BORE / 2 - height / 2);
    draw_ink(INK_DARK);
    draw_rect(x - 1, y - 1, width + 2, height + 2);
    draw_ink(INK_LIGHT);
    draw_sprite(sprite, x, y, frame);
}

/* A cell's last row and column are its walls, which show beside a tunnel until dug through. */
static void draw_cells(const uint8_t *cell, uint8_t y)
{
    const uint8_t rows = page_rows(y, CELL_PIXELS), floor = page_rows(y + BORE, 1);
    for (uint8_t x = (uint8_t)-CELL; x != SCREEN_WIDTH + CELL; cell++) {
        const uint8_t value = *cell, grit = value || y < EARTH_Y ? 0 : rows;
        const uint8_t under =
            !(value & BUTTON_DOWN) && (value | cell[COLUMNS]) & TUNNELS ? floor : 0;
        if (value & GEM)
            draw_sprite(JEWEL, x + 1, y + 2, 0);
        for (uint8_t left = CELL_PIXELS; left; left--, x++) {
            if (x < SCREEN_WIDTH)
                page_columns[x] |= under | (x & 3 ? 0 : grit & (x & 4 ? GRIT : OTHER_GRIT));
        }
        if (x < SCREEN_WIDTH && y >= EARTH_Y && !(value & BUTTON_RIGHT) &&
            (value | cell[1]) & TUNNELS)
            page_columns[x - 1] |= rows;
    }
}

static void draw_earth(void)
{
    const uint8_t *row = state.cells;
    for (uint8_t y = EARTH_Y - CELL_PIXELS; y != SCREEN_HEIGHT; y += CELL_PIXELS, row += COLUMNS) {
        if (page_holds(y, CELL_PIXELS))
            draw_cells(row, y);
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
        draw_how_far(83, 0);
    draw_sprite(ICON, 102, 0, 1);
    draw_number(109, 0, state.gems, 1);
    draw_sprite(ICON, 116, 0, 0);
    draw_number(123, 0, state.lives, 1);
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
        const Spot corner = on_screen(at);
        draw_panel(corner.x - 3, corner.y - 11, 17, 9);
        draw_number(corner.x + 8, corner.y - 9, multiply(PRIZE_POINTS, monster->air), 1);
        return;
    }
    if (monster->air) {
        draw_figure(BALLOON, at, BALLOON_HEIGHT,
                    monster->form == BURSTING ? BURST_FRAME
                                              : (uint8_t)(monster->air - 1) / AIR_PER_STAGE);
        return;
    }
    if (monster->breed == QUEEN) {
        draw_figure(HER_MAJESTY, (Spot){at.x + (state.queens_daze & 2), at.y}, HER_MAJESTY_HEIGHT,
                    0);
        return;
    }
    const uint8_t pose = stride_of(monster);
    const uint8_t frame = monster->form == GHOSTLY ? GHOST_FRAME : monster->breed;
    /* It bobs as it walks. */
    draw_figure(MONSTER, at, MONSTER_HEIGHT + pose % 2, (pose & FLIPPED) + frame);
    if (monster->form != BREATHING)
        return;
    const uint8_t flicker = monster->timer / 4 % 2;
    if (monster->timer <= FIRE_TICKS) {
        draw_figure(FIRE, ahead(at, monster->way, FIRE_MIDDLE), FIRE_HEIGHT,
                    (pose & FLIPPED) + flicker);
    } else if (flicker) {
        draw_ink(INK_INVERT);
        const Spot corner = on_screen(at);
        draw_rect(corner.x - 2, corner.y - 1, MONSTER_WIDTH + 2, MONSTER_HEIGHT + 2);
        draw_ink(INK_LIGHT);
    }
}

static void draw_mole(void)
{
    const Actor *mole = &state.mole;
    uint8_t frame = stride_of(mole);
    if (mole->way & UPRIGHT)
        frame = frame ? CLIMB_FRAME : CLIMB_FRAME + FLIPPED;
    if (state.scene.kind == SCENE_DYING)
        frame = FLAT_FRAME;

    draw_figure(MOLE, mole->at, MOLE_HEIGHT, frame);
    for (uint8_t along = 1; along < state.hose; along += 2) {
        const Spot link = on_screen(ahead(mole->at, mole->way, along + 4));
        draw_rect(link.x + 4, link.y + 7, 2, 3);
    }
}

static void draw(void)
{
    /* Whoever is on the surface passes in front of the status line. */
    if (page_top())
        draw_earth();
    else
        draw_status();
    /* Whatever killed the mole stays in sight. */
    const bool dying = state.scene.kind == SCENE_DYING;
    if (dying)
        draw_mole();
    FOR_EACH(const Actor, monster, state.monsters) {
        if (monster->form && page_holds(on_screen(monster->at).y - 11, HER_MAJESTY_HEIGHT + 10))
            draw_monster(monster);
    }
    if (!dying)
        draw_mole();
    /* Last, since his helmet would hide one that is about to fall on him. */
    FOR_EACH(const Rock, rock, state.rocks) {
        if (rock->phase)
            draw_figure(ROCK, (Spot){rock->at.x + rock->timer / 4 % 2, rock->at.y}, ROCK_HEIGHT,
                        rock->phase == CRUMBLING);
    }
}

static void update_title(void)
{
    redraw_every(8);
    pick(&state.first_level, state.furthest);
}

static void draw_cast(void)
{
    draw_sprite(MOLE, 4, 40, 0);
    draw_rect(19, 50, 14, 1);
    draw_pattern(0, 53, SCREEN_WIDTH, 3, PATTERN_HALF);
    draw_sprite(BALLOON, 30, 40, ticks() / 32 % 4);
    for (uint8_t breed = GRUB, x = 58; breed != BREEDS; breed++, x += 18)
        draw_sprite(MONSTER, x, 42, FLIPPED + breed);
}

static void draw_title(void)
{
    draw_sprite(LOGO, (SCREEN_WIDTH - LOGO_WIDTH) / 2, 6, 0);
    draw_cast();
    if (state.furthest)
        draw_picker(64, 29, "LEVEL", state.first_level + 1U);
}

static void draw_over(void)
{
    draw();
    if (game_was_won()) {
        draw_panel(24, 26, 79, 11);
        draw_centred(29, "THE GARDEN IS SAFE");
    }
    draw_result(0);
}

GAME(state, .title = {.update = update_title, .draw = draw_title, .tune = THEME},
     .play = {start, update, draw}, .over = {.draw = draw_over, .tune = LAMENT},
     .draw_how_far = draw_how_far, .won_tune = THEME, .lesson_y = 16, SAVED(state.furthest));
