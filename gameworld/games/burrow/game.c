/* Burrow: dig after the monsters, and pump them up or drop rocks on them. */
#include "rules.h"

enum { UP_FRAME = 2, DOWN_FRAME = 4, PUMP_FRAME = 6, FLAT_FRAME = 8, GHOST_FRAME = 4 };
enum { GEM_TILE = 4, BURST_FRAME = 3, BURST_SHOWN_UNTIL = 32, FLAT_FROM = 48 };
enum { FLOOR_BIT = 0x80, INSIDE_BITS = 0x7f };

/* A cell's last row and column are shared with its neighbours. Such an edge is lit beside one
 * tunnel, but between two it is a wall unless they are joined. */
static bool edge_is_lit(uint8_t cell, uint8_t neighbour, uint8_t way)
{
    return cell & way || !(cell & TUNNELS) != !(neighbour & TUNNELS);
}

/* Tunnels are lit, so that whoever walks in them is a silhouette with a margin all round. */
static void draw_earth(void)
{
    const uint8_t top = page_top();
    const uint8_t *cell = cell_at((Spot){0, top});
    /* The strata are one, two, two and one rows deep. */
    const uint8_t stratum = (uint8_t)(top - CELL) / 16;
    uint8_t *column = page_columns;
    for (uint8_t count = COLUMNS; count; count--, cell++) {
        const uint8_t value = *cell, right = count == 1 ? 0 : cell[1];
        const uint8_t below = cell[COLUMNS];
        Sprite tile = EARTH + SPRITE_PIXELS + (uint8_t)((value & GEM ? GEM_TILE : stratum) * CELL);
        uint8_t light = value & TUNNELS ? INSIDE_BITS : 0;
        if (edge_is_lit(value, below, BUTTON_DOWN))
            light |= FLOOR_BIT;
        for (uint8_t width = CELL - 1; width; width--)
            *column++ = *tile++ | light;
        /* The corner is lit where a tunnel passes it, unless it ends one of this cell's walls. */
        uint8_t edge = edge_is_lit(value, right, BUTTON_RIGHT) ? INSIDE_BITS : 0;
        if (((value | right) & BUTTON_DOWN || (value | below) & BUTTON_RIGHT) &&
            (!(value & TUNNELS) || (edge && light & FLOOR_BIT)))
            edge |= FLOOR_BIT;
        *column++ = edge;
    }
}

static void draw_surface(void)
{
    draw_rect(0, 0, SCREEN_WIDTH, SURFACE_Y);
    draw_ink(INK_DARK);
    draw_score(1, 1, score());
    draw_label(48, 1, "LEVEL");
    draw_number(70, 1, state.level, 2);
    uint8_t x = SCREEN_WIDTH;
    for (uint8_t spare = state.scene.kind != SCENE_DYING; spare < state.lives; spare++)
        draw_sprite(HELMET, x -= HELMET_WIDTH + 1, 1, 0);
    draw_sprite(CLOUD, 25, 1, 0);
    draw_sprite(COTTAGE, 0, SURFACE_Y, 0);
    draw_sprite(FLOWERS, SCREEN_WIDTH - FLOWERS_WIDTH, SURFACE_Y, 0);
}

static OUT_OF_LINE uint8_t stride_of(const Actor *actor)
{
    const uint8_t stride = (uint8_t)(actor->at.x + actor->at.y) / 4 % 2;
    return actor->way == BUTTON_LEFT ? stride + FLIPPED : stride;
}

/* Fills a box as tall as an actor, and leaves the opposite ink for what goes in it. */
static OUT_OF_LINE void draw_backing(uint8_t x, uint8_t y, uint8_t width, Ink ink)
{
    draw_ink(ink);
    draw_rect(x, y, width, MOLE_HEIGHT);
    draw_ink(ink ^ INK_LIGHT ^ INK_DARK);
}

static void draw_monster(const Actor *monster)
{
    const uint8_t x = monster->at.x, y = monster->at.y;
    draw_ink(INK_DARK);
    if (monster->form == BURSTING && monster->timer <= BURST_SHOWN_UNTIL) {
        draw_backing(x - 3, y, 13, INK_DARK);
        draw_number(x + 6, y + 1, multiply(PRIZE_POINTS, monster->air), 1);
        return;
    }
    if (monster->air) {
        draw_sprite(BALLOON, x - 4, y - 3,
                    monster->form == BURSTING ? BURST_FRAME
                                              : (uint8_t)(monster->air - 1) / AIR_PER_STAGE);
        return;
    }
    const uint8_t pose = stride_of(monster);
    uint8_t frame = 2 * monster->newt;
    if (monster->form == GHOSTLY && y > SURFACE_Y) {
        frame = GHOST_FRAME;
        draw_backing(x - 1, y, MOLE_WIDTH + 2, INK_DARK);
    }
    if (monster->form == BREATHING) {
        const uint8_t flicker = monster->timer / 4 % 2;
        if (monster->timer <= FIRE_TICKS) {
            const uint8_t fire_x = pose & FLIPPED ? x - FIRE_WIDTH : x + MOLE_WIDTH;
            draw_backing(fire_x, y, FIRE_WIDTH, INK_LIGHT);
            draw_sprite(FIRE, fire_x, y, (pose & FLIPPED) + flicker);
        } else if (flicker) {
            draw_backing(x - 1, y, MOLE_WIDTH + 2, INK_DARK);
        }
    }
    draw_sprite(MONSTER, x, y, frame + pose);
}

static void draw_mole(void)
{
    const Actor *mole = &state.mole;
    uint8_t frame = stride_of(mole), y = mole->at.y;
    if (mole->way & UPRIGHT)
        frame = (uint8_t)(frame + (mole->way == BUTTON_UP ? UP_FRAME : DOWN_FRAME));
    else if (state.pumping)
        frame = (uint8_t)((frame & FLIPPED) + PUMP_FRAME + state.clock / 8 % 2);
    if (state.scene.kind == SCENE_DYING)
        frame = state.scene.left < FLAT_FROM ? FLAT_FRAME : state.scene.left / 8 % 4 * 2;
    /* Between cells its lamp lights the earth ahead, which is not yet a tunnel. */
    if (!(*cell_at(cell_behind()) & mole->way) && !on_cell(mole->at))
        draw_sprite(LAMPLIGHT, mole->at.x - 1, y - 1, 0);
    draw_ink(INK_DARK);
    if (state.scene.kind == SCENE_CLEAR)
        y -= state.scene.left / 4 & 2;
    draw_sprite(MOLE, mole->at.x, y, frame);
    for (uint8_t along = state.hose; along; along--) {
        const Spot link = ahead(mole->at, mole->way, along + 3);
        const uint8_t wiggle = along / 2 % 2;
        draw_pixel(link.x + 3 + (mole->way & UPRIGHT ? wiggle : 0),
                   link.y + 3 + (mole->way & SIDEWAYS ? wiggle : 0));
    }
}

static void draw(void)
{
    if (page_top())
        draw_earth();
    draw_surface();
    draw_ink(INK_LIGHT);
    draw_mole();
    FOR_EACH(const Actor, monster, state.monsters) {
        if (monster->form && page_holds(monster->at.y - 3, BALLOON_HEIGHT))
            draw_monster(monster);
    }
    draw_ink(INK_LIGHT);
    FOR_EACH(const Rock, rock, state.rocks) {
        if (rock->phase)
            draw_sprite(ROCK, rock->at.x - 1 + rock->timer / 4 % 2, rock->at.y,
                        rock->phase == CRUMBLING);
    }
    if (state.scene.kind == SCENE_READY) {
        draw_panel(48, 27, 33, 11);
        draw_label(51, 30, "DIG IN!");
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
    draw_sprite(LOGO, (SCREEN_WIDTH - LOGO_WIDTH) / 2, 0, 0);
    draw_sprite(MASCOT, 4, 30, 0);
    draw_rect(27, 51, 14, 1);
    draw_sprite(BALLOON, 38, 41, ticks() / 32 % 4);
    draw_sprite(MONSTER, 112, 46, FLIPPED + 2 + ticks() / 16 % 2);
    draw_sprite(FIRE, 95, 46, FLIPPED + ticks() / 8 % 2);
    draw_pattern(0, 53, SCREEN_WIDTH, 3, PATTERN_HALF);
    if (state.furthest)
        draw_picker(92, 31, "LEVEL", state.first_level + 1U);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "LEVEL", state.level, 2);
}

GAME(state, .title = {enter_title, update_title, draw_title, THEME}, .play = {start, update, draw},
     .over = {.tune = LAMENT}, .draw_how_far = draw_how_far, .lesson_y = 40, SAVED(state.furthest));
