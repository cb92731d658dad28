/* Blaster: bomb through the maze, and catch every monster in a blast. */
#include "rules.h"

enum { FIELD_X = 4, BOMB_FRAME = 3, RUBBLE_FRAME = 5, DOOMED_FRAME = 7 };
enum { CHEER_FRAME = 2, STUNNED_FRAME = 3, POP_FRAME = 8 };

/* The eight columns that show a cell, which is not bare floor. */
static Sprite tile_of(uint8_t cell)
{
    const uint8_t kind = cell & KIND;
    Sprite tiles = THINGS;
    uint8_t frame;
    if (kind == FLOOR) {
        frame = DOOMED_FRAME;
    } else if (kind == PRIZE) {
        frame = (uint8_t)((cell & PRIZES) / RANGE_PRIZE - 1);
    } else if (kind <= PILLAR) {
        tiles = SCENERY;
        frame = kind == BLOCK;
    } else if (kind == RUBBLE || (kind >= FLAME && !(cell & AGE))) {
        frame = (uint8_t)(RUBBLE_FRAME + (cell & AGE) / 2);
    } else if (kind == BOMB) {
        /* It throbs faster as the fuse runs out. */
        frame = BOMB_FRAME + (cell > BOMB + 6 ? cell / 2 : cell) % 2;
    } else {
        tiles = FLAMES;
        frame = (uint8_t)((uint8_t)(kind - FLAME) / 8 + ((cell & AGE) < 2));
    }
    return tiles + SPRITE_PIXELS + (uint8_t)(frame * CELL);
}

/* Rows of cells are pages, so tiles are copied straight in. A blast jolts them sideways. */
static void draw_field(void)
{
    const uint8_t *cell = &state.cells[(uint8_t)(2 * page_top())];
    uint8_t *column = page_columns + FIELD_X + state.shake / 2 % 2;
    for (uint8_t count = COLUMNS; count; count--) {
        const uint8_t value = *cell++;
        if (!value) {
            column += CELL;
            continue;
        }
        Sprite tile = tile_of(value);
        for (uint8_t width = CELL; width; width--)
            *column++ = *tile++;
    }
    page_columns[1] = page_columns[SCREEN_WIDTH - 2] = UINT8_MAX;
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "LEVEL", state.level, 2);
}

/* The top wall is the clock. */
static void draw_status(void)
{
    draw_rect(FIELD_X, 6, state.time, 1);
    draw_score(2, 0, score());
    if (state.kings_lives)
        draw_count(58, 0, "KICK BOMBS", state.kings_lives, 1);
    else
        draw_how_far(58, 0);
    draw_sprite(ICON, 97, 0, 0);
    draw_number(104, 0, state.lives, 1);
    draw_sprite(ICON, 116, 0, 1);
    draw_number(123, 0, state.bombs, 1);
}

static void draw_hero(void)
{
    const Actor *hero = &state.hero;
    uint8_t y = hero->at.y, frame = 0;
    const uint8_t x = hero->at.x + FIELD_X, along = hero->at.x + y;
    if (along & 8)
        frame += FLIPPED;
    frame += (uint8_t)(along + 2) / 4 % 2;
    if (!state.left) {
        frame = state.scene.left & 8 ? 0 : CHEER_FRAME;
        y -= state.scene.left / 4 & 2;
    } else if (state.scene.kind == SCENE_DYING) {
        frame = state.scene.left & 4 ? STUNNED_FRAME : CHEER_FRAME;
        if (state.scene.left >= 32)
            draw_burst(x + 3, y + 3, 24 - state.scene.left / 4);
        else
            frame = STUNNED_FRAME;
    }
    if (!(state.shield & 4))
        draw_sprite(HERO, x - 2, y - HERO_RISE, frame);
    if ((*cell_at(hero->at) & KIND) == BOMB)
        draw_sprite(FRESH_BOMB, ((hero->at.x + CELL / 2) & -CELL) + FIELD_X - 1,
                    (y + CELL / 2) & -CELL, 0);
}

static void draw_monster(const Actor *monster)
{
    const uint8_t x = monster->at.x + FIELD_X - 2, y = monster->at.y;
    uint8_t beat = state.clock / 2, frame = (uint8_t)(2 * (monster->breed - SPIDER));
    if (monster->breed == KING) {
        draw_ink(state.kings_daze & 4 ? INK_DARK : INK_LIGHT);
        draw_sprite(CROWNED, x - 1, y - KING_RISE, 0);
        draw_ink(INK_LIGHT);
        return;
    }
    if (monster->breed == POPPING) {
        beat = monster->effort;
        frame = POP_FRAME;
        if (beat < 32) {
            draw_ink(INK_DARK);
            draw_rect(x - 1, y, 13, 7);
            draw_ink(INK_LIGHT);
            draw_number(x, y + 1, multiply(MONSTER_POINTS, monster->way), 3);
            return;
        }
    }
    draw_sprite(MONSTER, x, y, frame + beat / 8 % 2);
}

static void draw(void)
{
    /* A new field unrolls from the top. */
    if (state.scene.kind == SCENE_READY && page_top() / 2 > READY_TICKS - state.scene.left)
        return;
    if (page_top())
        draw_field();
    else
        draw_status();
    FOR_EACH(const Actor, monster, state.monsters) {
        if (monster->breed != GONE && page_holds(monster->at.y - KING_RISE, CROWNED_HEIGHT))
            draw_monster(monster);
    }
    draw_hero();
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
    const uint8_t beat = ticks() / 8 % 2;
    draw_sprite(LOGO, (SCREEN_WIDTH - LOGO_WIDTH) / 2, 0, 0);
    draw_sprite(MASCOT, 3, 26, 0);
    draw_sprite(SPARK, 34, 26, beat);
    draw_sprite(BIG_HERO, 106, 27, beat);
    for (uint8_t breed = 0; breed != GHOST; breed++)
        draw_sprite(MONSTER, 87 - 15 * breed, 42, 2 * breed + beat);
    for (uint8_t x = 0; x != SCREEN_WIDTH; x += CELL)
        draw_sprite(SCENERY, x, 51, 0);
    if (state.furthest)
        draw_picker(74, 30, "LEVEL", state.first_level + 1U);
}

static void draw_over(void)
{
    if (game_was_won()) {
        draw_centred(14, "FOUR KINGS BOWLED OVER");
        draw_sprite(BIG_HERO, 54, 27, 0);
        for (uint8_t x = 8; x < 48; x += 20) {
            draw_sprite(CROWNED, x, 36, 0);
            draw_sprite(CROWNED, x + 78, 36, 0);
        }
    } else if (page_top()) {
        draw();
    }
    draw_result(0);
}

GAME(state, .title = {enter_title, update_title, draw_title, THEME}, .play = {start, update, draw},
     .over = {.draw = draw_over, .tune = LAMENT}, .draw_how_far = draw_how_far, .won_tune = THEME,
     .lesson_y = 40, SAVED(state.furthest));
