/* Blaster: bomb through the maze, and catch every monster in a blast. */
#include "rules.h"

/* TILE's frames, and HERO's. */
enum { DOOMED_FRAME, BOMB_FRAME = 4, SPARKS_FRAME = 6, KEG_FRAME = 9, PILLAR_FRAME, BLOCK_FRAME };
enum { HANDS_UP_FRAME = 2, ADVICE_TIME = 12 };
enum { LIFE_ICON, MONSTER_ICON, CROWN_ICON };

static uint8_t frame_of(uint8_t cell)
{
    if (cell < BLOCK)
        return (cell & PRIZES) / RANGE_PRIZE;
    if (cell < PILLAR)
        return BLOCK_FRAME + state.land % 2;
    if (cell == PILLAR)
        return PILLAR_FRAME;
    if (cell == KEG)
        return KEG_FRAME;
    /* A bomb throbs faster as the fuse runs out. */
    if ((cell & KIND) == BOMB)
        return BOMB_FRAME + (cell > BOMB + 6 ? cell / 2 : cell) % 2;
    return cell & AGE ? SPARKS_FRAME + 1 + cell % 2 : SPARKS_FRAME;
}

/* A blast jolts the field sideways. A bomb that rolls is drawn between cells. */
static void draw_field(void)
{
    const uint8_t *rolling = state.kicked.way ? cell_at(state.kicked.at) : 0;
    const uint8_t *row = state.cells;
    for (uint8_t y = FIELD_Y; y != SCREEN_HEIGHT; y += TILE_HEIGHT) {
        const uint8_t *cell = row += STRIDE;
        if (!page_holds(y, TILE_HEIGHT))
            continue;
        for (uint8_t x = FIELD_X + state.shake / 2 % 2; x < 120; x += TILE_WIDTH, cell++) {
            if (*cell && cell != rolling)
                draw_sprite(TILE, x, y, frame_of(*cell));
        }
    }
    if (rolling)
        draw_sprite(TILE, pixels(state.kicked.at.x) + FIELD_X, top_of(state.kicked.at), BOMB_FRAME);
    page_columns[0] = page_columns[SCREEN_WIDTH - 1] = UINT8_MAX;
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "LEVEL", state.level, 2);
}

/* The top wall is the clock. */
static void draw_status(void)
{
    draw_rect(FIELD_X + 1, 6, state.time, 1);
    if (state.kings_lives && state.time > FULL_TIME - ADVICE_TIME) {
        draw_centred(0, "ONLY ROLLED BOMBS HURT HIM");
        return;
    }
    draw_score(2, 0, score());
    draw_character(27, 0, 'L');
    draw_number(31, 0, state.level, 2);
    uint8_t left = state.left, icon = MONSTER_ICON, x = 56;
    if (state.kings_lives)
        left = state.kings_lives, icon = CROWN_ICON;
    for (; left; left--, x += ICON_WIDTH + 2)
        draw_sprite(ICON, x, 0, icon);
    draw_sprite(ICON, 116, 0, LIFE_ICON);
    draw_number(123, 0, state.lives, 1);
}

/* He stands on top of a bomb, so that it shows. */
static OUT_OF_LINE void draw_hero(void)
{
    const Actor *hero = &state.hero;
    const uint8_t x = pixels(hero->at.x) + FIELD_X - 2, along = hero->at.x + hero->at.y;
    uint8_t y = top_of(hero->at) - 3, frame = hero->way & SIDEWAYS ? 1 : 0;
    if (hero->way == BUTTON_LEFT)
        frame += FLIPPED;
    if (along & 2)
        y--;
    else if ((*cell_at(hero->at) & KIND) == BOMB)
        y -= ON_BOMB;
    if (state.scene.kind == SCENE_DYING)
        draw_burst(x + 7, y + 7, 28 - state.scene.left / 4);
    if (state.scene.kind == SCENE_DYING || !state.left) {
        frame = HANDS_UP_FRAME;
        y -= state.scene.left / 4 & 2;
    }
    if (!(state.shield & 4))
        draw_sprite(HERO, x, y, frame);
}

static void draw_monster(const Actor *monster)
{
    const uint8_t x = pixels(monster->at.x) + FIELD_X - 1, y = top_of(monster->at);
    const uint8_t stride = (monster->at.x + monster->at.y) & 4 ? FLIPPED : 0;
    if (!page_holds(y - REACH, TILE_HEIGHT + 2 * REACH))
        return;
    if (monster->breed == KING) {
        /* A wide black edge keeps him apart from the flames that he walks through. */
        draw_ink(INK_DARK);
        draw_rect(x - 4, y - 5, CROWNED_WIDTH + 4, CROWNED_HEIGHT + 1);
        draw_ink(state.kings_daze & 4 ? INK_DARK : INK_LIGHT);
        draw_sprite(CROWNED, x - 2, y - 4, 0);
        draw_ink(INK_LIGHT);
    } else if (monster->breed != POPPING) {
        /* Of two that overlap, one is seen whole. */
        draw_ink(INK_DARK);
        draw_rect(x, y, MONSTER_WIDTH, MONSTER_HEIGHT);
        draw_ink(INK_LIGHT);
        draw_sprite(MONSTER, x, y, (uint8_t)(monster->breed - SLIME + stride));
    } else if (monster->effort >= BURST_END) {
        draw_burst(x + 6, y + 5, 36 - monster->effort / 2);
    } else {
        draw_ink(INK_DARK);
        draw_rect(x, y + 2, 13, 7);
        draw_ink(INK_LIGHT);
        draw_number(x + 1, y + 3, multiply(MONSTER_POINTS, monster->way), 3);
    }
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
        if (monster->breed != GONE)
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
    const uint8_t beat = ticks() & 8 ? FLIPPED : 0;
    draw_sprite(LOGO, (SCREEN_WIDTH - LOGO_WIDTH) / 2, 3, 0);
    draw_sprite(MASCOT, 2, 26, 0);
    draw_sprite(TILE, 32, 22, beat ? SPARKS_FRAME : SPARKS_FRAME + 1);
    draw_sprite(BIG_HERO, 106, 27, beat);
    for (uint8_t breed = 0; breed != GHOST; breed++)
        draw_sprite(MONSTER, 90 - 15 * breed, 40, breed + beat);
    draw_pattern(0, 51, SCREEN_WIDTH, 3, PATTERN_HALF);
    if (state.furthest)
        draw_picker(74, 26, "LEVEL", state.first_level + 1U);
}

static void draw_over(void)
{
    if (game_was_won()) {
        draw_centred(14, "FOUR KINGS BOWLED OVER");
        draw_sprite(BIG_HERO, 54, 27, 0);
        for (uint8_t x = 8; x < 48; x += 20) {
            draw_sprite(CROWNED, x, 35, 0);
            draw_sprite(CROWNED, x + 76, 35, 0);
        }
    } else if (page_top()) {
        draw();
    }
    draw_result(0);
}

GAME(state, .title = {enter_title, update_title, draw_title, THEME}, .play = {start, update, draw},
     .over = {.draw = draw_over, .tune = LAMENT}, .draw_how_far = draw_how_far, .won_tune = THEME,
     .lesson_y = 40, SAVED(state.furthest));
