/* Key Quest: a cat burglar gathers every key of a level, and leaves by the door. */
#include "rules.h"

enum { THEME_LEVELS = 3, LAST_THEME = 2, PLANK_TILE = 6, GROUND_Y = 48, BANNER_Y = 24 };
enum { STANDING, STRIDING };

static uint8_t theme(void)
{
    return state.level < THEME_LEVELS ? 0 : state.level < 2 * THEME_LEVELS ? 1 : LAST_THEME;
}

static uint8_t beat(void)
{
    return ticks() / 8 % 2;
}

/* Rows of tiles lie on pages, so their bytes are copied over the backdrop. A prize is taller than
 * its cell, so the next row's show here too. */
static void draw_tile_row(uint8_t row)
{
    uint8_t column = (uint8_t)(state.stage.camera / CELL_WIDTH);
    uint8_t x = (uint8_t) - (state.stage.camera % CELL_WIDTH), left = cell_of(column - 1, row);
    do {
        uint8_t cell = cell_of(column, row), floor = page_top() + TILE;
        if (cell != AIR && cell < SPRING) {
            const uint8_t tile =
                (uint8_t)(cell == WALL ? 2 * theme() + (cell_of(column, row - 1) != WALL)
                                       : PLANK_TILE + cell - PLANK);
            const uint8_t underside = cell == WALL && cell_of(column, row + 1) != WALL ? 0x80 : 0;
            Sprite bytes = TILES + SPRITE_PIXELS + (uint8_t)(tile * TILE);
            for (uint8_t along = 0, at = x; along < CELL_WIDTH; along++, at++) {
                if (at < SCREEN_WIDTH)
                    page_columns[at] = bytes[along % TILE] | underside;
            }
        }
        /* A wall's face is lit, so that it looks solid. */
        if ((cell == WALL) != (left == WALL) && x < SCREEN_WIDTH)
            page_columns[x] = UINT8_MAX;
        left = cell;
        if (cell == AIR || cell == PLANK) {
            cell = cell_of(column, row + 1);
            floor += TILE;
        }
        if (cell >= SPRING && cell <= FISH)
            draw_sprite(PRIZE, x, floor - PRIZE_HEIGHT + beat(), cell - SPRING);
        column++;
        x += CELL_WIDTH;
    } while (x < SCREEN_WIDTH);
}

static void draw_in_level(Sprite sprite, uint16_t x, Arg8 y, Arg8 frame)
{
    x = (uint16_t)(x - state.stage.camera - 1);
    if ((uint16_t)(x + 24) < SCREEN_WIDTH + 24)
        draw_sprite(sprite, (uint8_t)x, y + FIELD_Y, frame);
}

static void draw_foe(const Foe *foe)
{
    const uint8_t kind = foe->kind, facing = (uint8_t)foe->heading & FLIPPED;
    if (kind == BULLDOG)
        draw_in_level(KING, foe->x - 7, foe->y + TILE - KING_HEIGHT - beat(), facing);
    else
        draw_in_level(FOE, foe->x - 3, foe->y + TILE - FOE_HEIGHT,
                      facing + 2 * (kind - RAT - (kind == GHOST)) +
                          (kind >= DOG ? foe->count : beat()));
}

static uint8_t cat_frame(const Cat *cat)
{
    return cat->air_ticks || (cat->walking && ticks() & 4) ? STRIDING : STANDING;
}

static void draw_level(Arg8 x, Arg8 y)
{
    draw_count(x, y, "LEVEL", state.level + 1, 2);
}

static void draw_status(void)
{
    enum { LIFE_ICON, KEY_ICON, FISH_ICON };
    const Stage *stage = &state.stage;
    for (uint8_t life = 0, x = 1; life < state.lives; life++, x += 6)
        draw_sprite(ICON, x, 1, LIFE_ICON);
    if (stage->keys_left) {
        draw_sprite(ICON, 56, 1, KEY_ICON);
        draw_number(66, 1, stage->keys_left, 2);
    } else {
        draw_label(56, 1, "DOOR");
    }
    if (stage->turn_back)
        draw_label(46, 1, "<<");
    draw_sprite(ICON, 85, 1, FISH_ICON);
    draw_number(95, 1, state.fish, 1);
    draw_score(108, 1, score());
}

/* How far down the curtain hangs: it falls at the end of a try, and rises on the next. */
static uint8_t curtain_y(void)
{
    const Stage *stage = &state.stage;
    return (uint8_t)(2 * (stage->closing ? CURTAIN_TICKS - stage->closing : stage->opening));
}

static void draw(void)
{
    const Stage *stage = &state.stage;
    if (!page_top()) {
        draw_status();
        return;
    }
    if (page_top() < curtain_y()) {
        draw_level(SCREEN_WIDTH / 2, BANNER_Y);
        draw_sprite(CAT, 55, BANNER_Y + TILE, STRIDING);
        return;
    }
    /* The backdrop hangs from the roof, if the level has one. */
    draw_strip(BACKDROP, stage->camera / 2,
               state.stage.cells[0][1] == WALL ? FIELD_Y + TILE : FIELD_Y, theme());
    draw_tile_row((uint8_t)(page_top() / TILE - 1));
    draw_in_level(DOOR, stage->door_x - 1, stage->door_y - TILE, !stage->keys_left);
    FOR_EACH(const Foe, foe, stage->foes) {
        if (foe->kind && !(foe->dazed & 4) && page_holds(foe->y + FIELD_Y - 15, 3 * TILE))
            draw_foe(foe);
    }
    /* A hurt cat flashes as its negative, so that it can still be steered. */
    if (stage->immune & 4)
        draw_ink(INK_DARK);
    draw_in_level(CAT, stage->cat.x - 4, stage->cat.y + TILE - CAT_HEIGHT,
                  stage->cat.facing + cat_frame(&stage->cat));
    draw_ink(INK_LIGHT);
    if (stage->sparkle)
        draw_burst(stage->cat.x - stage->camera + 4, stage->cat.y + FIELD_Y + 4,
                   SPARKLE_TICKS + 3 - stage->sparkle);
}

static void enter_title(void)
{
    state.level = state.first_level = state.furthest;
}

static void update_title(void)
{
    redraw_none();
    pick(&state.first_level, state.furthest);
    state.level = state.first_level;
}

static void draw_mascot(void)
{
    draw_sprite(MASCOT, 0, GROUND_Y - MASCOT_HEIGHT, 0);
    draw_strip(TILES, 0, GROUND_Y, 2 * theme() + 1);
}

static void draw_title(void)
{
    draw_mascot();
    draw_sprite(LOGO_KEY, 66, 3, 0);
    draw_sprite(LOGO_QUEST, 50, 21, 0);
    if (state.furthest)
        draw_picker(87, 41, "LEVEL", state.level + 1);
}

static void draw_over(void)
{
    if (!page_top()) {
        draw_result(0);
    } else if (game_was_won()) {
        draw_mascot();
        draw_sprite(KING, 100, GROUND_Y - KING_HEIGHT, 0);
        draw_label(50, 34, "ALL MINE!");
    } else {
        draw();
    }
}

GAME(state, SAVED(state.furthest), .title = {enter_title, update_title, draw_title, THEME},
     .play = {start, update, draw, THEME}, .over = {.draw = draw_over, .tune = LAMENT},
     .won_tune = FINALE, .draw_how_far = draw_level);
