/* Key Quest: a cat burglar gathers every key of a level, and leaves by the door. */
#include "rules.h"

enum {
    THEME_LEVELS = 3,
    LAST_THEME = 2,
    PLANK_TILE = 6,
    KEY_TILE = 14,
    GROUND_Y = 48,
    BANNER_Y = 24
};
enum { STANDING, STRIDING, RISING, TUMBLING };

static uint8_t theme(void)
{
    return state.level < THEME_LEVELS ? 0 : state.level < 2 * THEME_LEVELS ? 1 : LAST_THEME;
}

static uint8_t beat(void)
{
    return ticks() / 8 % 2;
}

/* Rows of tiles lie on pages, so their bytes are copied over the backdrop. */
static void draw_tile_row(uint8_t row)
{
    uint8_t column = (uint8_t)(state.stage.camera / TILE);
    uint8_t x = (uint8_t) - (state.stage.camera % TILE);
    do {
        const uint8_t cell = cell_of(column, row);
        if (cell != AIR && cell < EXIT) {
            const uint8_t tile =
                (uint8_t)(cell == WALL ? 2 * theme() + (cell_of(column, row - 1) != WALL)
                                       : PLANK_TILE + 2 * (cell - PLANK) + beat());
            Sprite bytes = TILES + SPRITE_PIXELS + (uint8_t)(tile * TILE);
            for (uint8_t at = x; at != (uint8_t)(x + TILE); at++, bytes++) {
                if (at < SCREEN_WIDTH)
                    page_columns[at] = *bytes;
            }
        }
        column++;
        x += TILE;
    } while (x < SCREEN_WIDTH);
}

static void draw_in_level(Sprite sprite, uint16_t x, Arg8 y, Arg8 frame)
{
    x = (uint16_t)(x - state.stage.camera - 1);
    if ((uint16_t)(x + 16) < SCREEN_WIDTH + 16)
        draw_sprite(sprite, (uint8_t)x, y + FIELD_Y, frame);
}

static uint8_t cat_frame(const Cat *cat)
{
    if (!cat->air_ticks)
        return cat->walking && ticks() & 4 ? STRIDING : STANDING;
    if (cat->speed_y >= 0)
        return STRIDING;
    return cat->jumps_left ? RISING : TUMBLING;
}

static void draw_level(Arg8 x, Arg8 y)
{
    draw_count(x, y, "LEVEL", state.level + 1, 2);
}

static void draw_status(void)
{
    for (uint8_t life = 0, x = 1; life < state.lives; life++, x += 6)
        draw_sprite(HEART, x, 1, 0);
    if (state.stage.keys_left) {
        draw_sprite(TILES, 53, 0, KEY_TILE);
        draw_count(78, 1, "LEFT", state.stage.keys_left, 2);
    } else if (beat()) {
        draw_label(54, 1, "DOOR OPEN");
    }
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
        return;
    }
    if (state.level < THEME_LEVELS)
        draw_strip(STARS, stage->camera / 2, 16, 0);
    draw_tile_row((uint8_t)(page_top() / TILE - 1));
    draw_in_level(DOOR, stage->door_x - 1, stage->door_y - TILE, !stage->keys_left);
    FOR_EACH(const Foe, foe, stage->foes) {
        if (foe->kind && page_holds(foe->y + FIELD_Y, TILE))
            draw_in_level(FOE, foe->x, foe->y,
                          (foe->heading & FLIPPED) + 2 * (foe->kind - BEETLE) + beat());
    }
    if (!(stage->immune & 4))
        draw_in_level(CAT, stage->cat.x - 2, stage->cat.y + TILE - CAT_HEIGHT,
                      stage->cat.facing + cat_frame(&stage->cat));
    if (stage->at_door && stage->keys_left)
        draw_label(60, 9, "LOCKED");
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
        draw_sprite(CHEST, 96, GROUND_Y - CHEST_HEIGHT, 0);
        draw_burst(110, 30, 7);
        draw_label(50, 34, "ALL MINE!");
    } else {
        draw();
    }
}

GAME(state, SAVED(state.furthest), .title = {enter_title, update_title, draw_title, THEME},
     .play = {start, update, draw, THEME}, .over = {.draw = draw_over, .tune = LAMENT},
     .won_tune = FINALE, .draw_how_far = draw_level);
