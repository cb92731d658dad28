/* Burrow: dig after the monsters, and pump them up or drop rocks on them. */
#include "rules.h"

enum { FLAT_FRAME = 2, GHOST_FRAME = BREEDS };
enum { BURST_FRAME = 3, BURST_SHOWN_UNTIL = 32 };
enum { CELL_PIXELS = 12, BORE = 11, STATUS_X = 76, GARDEN_Y = 8 };

/* Clears the earth beside a figure, which is centred on its cell. */
static void draw_figure(Sprite sprite, Spot at, uint8_t height, uint8_t frame)
{
    const uint8_t top = figure_top(at);
    if (!page_holds(top, FIGURE_HEIGHT))
        return;
    const uint8_t width = sprite[SPRITE_WIDTH];
    const uint8_t x = (uint8_t)(on_screen(at).x + BORE / 2 - width / 2);
    const uint8_t y = (uint8_t)(top + FIGURE_HEIGHT / 2 - height / 2);
    draw_ink(INK_DARK);
    draw_rect(x - 1, top, width + 2, FIGURE_HEIGHT);
    draw_ink(INK_LIGHT);
    draw_sprite(sprite, x, y, frame);
}

/* Earth is sparse grit, and a tunnel is black within a line. A cell's last row and column are its
 * walls. */
static void draw_cells(const uint8_t *cell, uint8_t y)
{
    Sprite soil = SOIL + SPRITE_PIXELS + (state.level % 2 ? 0 : SOIL_WIDTH);
    const uint8_t rows = page_rows(y, CELL_PIXELS), last_row = page_rows(y + BORE, 1);
    uint8_t grain = page_top() / 8;
    for (uint8_t x = (uint8_t)-CELL; x != SCREEN_WIDTH + CELL; cell++) {
        const uint8_t ways = y < EARTH_Y ? *cell | SIDEWAYS : *cell & TUNNELS;
        const uint8_t below = y < SCREEN_HEIGHT - CELL_PIXELS ? cell[COLUMNS] & TUNNELS : 0;
        const uint8_t floor = ways | below && !(ways & BUTTON_DOWN) ? last_row : 0;
        const uint8_t earth = ways ? 0 : rows;
        uint8_t wall = floor;
        for (uint8_t left = CELL_PIXELS / 2; left; left--, x += 2) {
            if (left == 1 && (ways | cell[1]) & TUNNELS && !(ways & BUTTON_RIGHT))
                wall = rows;
            if (x < SCREEN_WIDTH) {
                page_columns[x] |= floor | (soil[grain++ % SOIL_WIDTH] & earth);
                page_columns[x + 1] |= wall;
            }
        }
    }
}

static void draw_garden(uint8_t y)
{
    for (uint8_t x = 6; x < SCREEN_WIDTH; x += 22)
        draw_sprite(FLOWER, x, y, 0);
}

static void draw_earth(void)
{
    draw_garden(GARDEN_Y);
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
        draw_count(STATUS_X, 0, "QUEEN", state.queens_lives, 1);
    else
        draw_how_far(STATUS_X, 0);
    draw_sprite(HEART, 116, 0, 0);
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
        const uint8_t x = on_screen(at).x, y = figure_top(at);
        draw_panel(x - 3, y + 2, 17, 9);
        draw_number(x + 8, y + 4, multiply(PRIZE_POINTS, monster->air), 1);
        return;
    }
    if (monster->air) {
        draw_figure(BALLOON, at, BALLOON_HEIGHT,
                    monster->form == BURSTING ? BURST_FRAME
                                              : (uint8_t)(monster->air - 1) / AIR_PER_STAGE);
        return;
    }
    const uint8_t pose = stride_of(monster);
    uint8_t flashes = 0;
    if (monster->breed == QUEEN) {
        draw_figure(HER_MAJESTY, at, HER_MAJESTY_HEIGHT, 0);
        flashes = state.queens_rage;
    } else {
        /* It bobs as it walks. */
        const uint8_t frame = monster->form == GHOSTLY ? GHOST_FRAME : monster->breed;
        draw_figure(MONSTER, at, MONSTER_HEIGHT + pose % 2, (pose & FLIPPED) + frame);
    }
    if (monster->form == BREATHING) {
        if (monster->timer <= FIRE_TICKS)
            draw_figure(FIRE, ahead(at, monster->way, FIRE_MIDDLE),
                        FIRE_HEIGHT + (monster->timer & 2), pose & FLIPPED);
        else
            flashes = monster->timer;
    }
    if (flashes & 4) {
        draw_ink(INK_INVERT);
        draw_rect(on_screen(at).x - 2, figure_top(at), MONSTER_WIDTH + 2, FIGURE_HEIGHT);
        draw_ink(INK_LIGHT);
    }
}

static void draw_miner(void)
{
    const Actor *miner = &state.miner;
    const uint8_t frame = state.scene.kind == SCENE_DYING ? FLAT_FRAME : stride_of(miner);
    draw_figure(MINER, miner->at, MINER_HEIGHT, frame);
    for (uint8_t along = 0; along <= state.hose; along += 2) {
        const Spot link = on_screen(ahead(miner->at, miner->way, along + 3));
        draw_rect(link.x + 4, link.y + 5, 2, 2);
    }
}

static void draw(void)
{
    if (page_top())
        draw_earth();
    else
        draw_status();
    FOR_EACH(const Rock, rock, state.rocks) {
        if (rock->phase)
            draw_figure(ROCK, (Spot){rock->at.x + rock->timer / 4 % 2, rock->at.y}, ROCK_HEIGHT,
                        rock->phase == CRUMBLING);
    }
    if (state.gem.y)
        draw_figure(JEWEL, state.gem, JEWEL_HEIGHT, 0);
    /* Whatever killed the miner stays in sight. */
    const bool dying = state.scene.kind == SCENE_DYING;
    if (dying)
        draw_miner();
    /* Backwards, so that a queen is in front of her grub. */
    for (const Actor *monster = state.monsters + MOST_MONSTERS; monster != state.monsters;) {
        monster--;
        if (monster->form)
            draw_monster(monster);
    }
    if (!dying)
        draw_miner();
}

static void update_title(void)
{
    redraw_none();
    pick(&state.first_level, state.furthest);
}

static void draw_cast(void)
{
    draw_sprite(MINER, 6, 41, 0);
    draw_sprite(BALLOON, 24, 41, 2);
    for (uint8_t breed = GRUB, x = 58; breed != BREEDS; breed++, x += 18)
        draw_sprite(MONSTER, x, 42, FLIPPED + breed);
}

static void draw_title(void)
{
    draw_sprite(LOGO, (SCREEN_WIDTH - LOGO_WIDTH) / 2, FLOWER_HEIGHT, 0);
    draw_garden(0);
    draw_cast();
    if (state.furthest)
        draw_picker(64, 29, "LEVEL", state.first_level + 1U);
}

static void draw_over(void)
{
    draw();
    if (game_was_won()) {
        draw_panel(34, 26, 59, 11);
        draw_centred(29, "GARDEN SAVED!");
    }
    draw_result(0);
}

GAME(state, .title = {.update = update_title, .draw = draw_title, .tune = THEME},
     .play = {start, update, draw}, .over = {.draw = draw_over, .tune = LAMENT},
     .draw_how_far = draw_how_far, .won_tune = THEME, .lesson_y = 16, SAVED(state.furthest));
