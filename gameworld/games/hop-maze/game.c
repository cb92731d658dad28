/* Hop Maze: a rabbit eats its way round ten haunted mazes, and hops over whatever is in the way. */
#include "rules.h"

enum { WALL = 4, BAR_X = 70, SCARED_FRAME = 4, HEART_FRAME = 5, COLUMNS_IN_VIEW = 9 };

/* As each maze ends, what the next will bring. Each follows the zero that ends the one before. */
static ROM const char TIDINGS[] = "HOP THE PITS\0SPRINGS HOP FOR FREE\0AN IMP CUTS YOU OFF\0"
                                  "A TOAD HOPS WITH YOU\0MORE PITS\0A WRAITH IN THE HEDGE\0"
                                  "TWO IMPS\0TWO TOADS\0TWO WRAITHS\0HOME";

/* Each cell has the hedge behind it and the one to its left. */
static void draw_maze(void)
{
    const uint16_t hedge = state.maze % 2 ? PATTERN_COLUMNS : PATTERN_HALF;
    for (uint8_t row = 0, y = BACK_Y; row <= ROWS; row++, y += CELL_DEPTH) {
        if (!page_holds(y, CELL_DEPTH + WALL))
            continue;
        uint8_t x = (uint8_t)(state.scroll - 4 * CELL_WIDTH - WALL);
        uint8_t index = (uint8_t)((state.rabbit.cell & -ROWS) - 4 * ROWS + row);
        for (uint8_t left = COLUMNS_IN_VIEW; left; left--, x += CELL_WIDTH, index += ROWS) {
            if ((uint8_t)(x + CELL_WIDTH + WALL) > SCREEN_WIDTH + CELL_WIDTH + WALL)
                continue;
            const Cell cell = *cell_at(index);
            if (!(cell.exits & BUTTON_UP))
                draw_pattern(x, y, CELL_WIDTH + WALL, WALL - 1, hedge);
            if (row == ROWS)
                continue;
            if (!(cell.exits & BUTTON_LEFT))
                draw_pattern(x, y, WALL, CELL_DEPTH + WALL - 1, hedge);
            if (cell.thing == PEA)
                draw_sprite(DOT, x + 10, y + 6, 0);
            else if (cell.thing)
                draw_sprite(THING, x + WALL, y + 4, cell.thing - CARROT);
        }
    }
}

/* It stands in the middle of its cell's floor. */
static OUT_OF_LINE void draw_actor(const Actor *actor, Sprite sprite, uint8_t frame, bool hops)
{
    const uint8_t x = actor->spot.x + 8;
    uint8_t y = actor->spot.y + BACK_Y;
    if (hops && state.air) {
        draw_rect(x - 4, y + 10, 9, 2);
        y -= (uint8_t)((uint8_t)sine(5 * state.air) / 16 + 2);
    }
    draw_sprite(sprite, x - sprite[SPRITE_WIDTH] / 2, sprite == RABBIT ? y - 1 : y + 1, frame);
}

static void draw_spook(const Actor *spook)
{
    uint8_t frame = spook->kind;
    if (frame == NOBODY || spook->spot.x == FAR_AWAY || !page_holds(spook->spot.y - 2, 24))
        return;
    if (spook->dazed > 8)
        draw_sprite(STARS, spook->spot.x + 3, spook->spot.y + BACK_Y - 2, state.clock / 4 % 2);
    if (spook->scared && (state.fright > 40 || state.clock & 4))
        frame = SCARED_FRAME;
    draw_actor(spook, SPOOK, (uint8_t)(frame + (state.clock & 4 ? FLIPPED : 0)), frame == TOAD);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "MAZE", state.maze + 1, 2);
}

static void draw_status(void)
{
    for (uint8_t life = 0; life < state.lives; life++)
        draw_sprite(THING, 8 * life, 0, HEART_FRAME);
    draw_label(35, 1, "HOP");
    for (uint8_t hop = 0; hop < MOST_HOPS; hop++)
        draw_sprite(HOP, 48 + 4 * hop, 1, hop >= state.hops);
    draw_sprite(DOT, BAR_X - 5, 1, 0);
    draw_panel(BAR_X + 1, 0, SUPPER / 2 + 4, 7);
    draw_rect(BAR_X + 3, 2, state.crumbs / 2, 3);
    draw_score(108, 1, score());
}

static OUT_OF_LINE void draw_mascot(void)
{
    draw_sprite(MASCOT, 84, 8, 0);
    draw_pattern(0, 53, SCREEN_WIDTH, 3, PATTERN_HALF);
}

static void draw_tidings(void)
{
    ROM const char *text = TIDINGS;
    for (uint8_t maze = state.maze; maze;) {
        if (!*text++)
            maze--;
    }
    draw_mascot();
    draw_how_far(22, 18);
    draw_label(40, 18, "CLEAR!");
    draw_label(8, 36, "NEXT:");
    draw_text(8, 44, text);
}

/* Sparks round the rabbit, and what it has just won. */
static void draw_cheer(void)
{
    const uint8_t x = MIDDLE + 2, y = state.rabbit.spot.y + BACK_Y;
    if (state.scene.kind) {
        draw_burst(x + 6, y + 7, DYING_TICKS + 10 - (state.scene.left | 3));
    } else if (state.cheer) {
        if (state.cheer > CHEER_BEATS / 2)
            draw_burst(x + 6, y + 7, 2 * (CHEER_BEATS + 4 - state.cheer));
        const uint8_t left = (uint8_t)(state.facing ? x + 18 : x - 17);
        draw_ink(INK_DARK);
        draw_rect(left - 1, y - 2, 13, 7);
        draw_ink(INK_LIGHT);
        draw_number(left + 4, y - 1, multiply(CHAIN_POINTS, state.cheer_fifties), 2);
    }
}

static void draw(void)
{
    if (page_top() < BACK_Y) {
        draw_status();
        if (!state.air)
            return;
    }
    if (state.scene.kind == SCENE_CLEAR) {
        draw_tidings();
        return;
    }
    draw_maze();
    FOR_EACH(const Actor, spook, state.spooks)
        draw_spook(spook);
    draw_cheer();
    if (state.scene.kind && state.scene.left & 8)
        draw_ink(INK_DARK);
    draw_actor(&state.rabbit, RABBIT,
               (uint8_t)(state.facing + (state.air ? 2 : state.rabbit.step >= CELL_STEPS / 2)),
               true);
}

static void update_title(void)
{
    redraw_none();
    pick(&state.first_maze, state.furthest);
}

static void draw_title(void)
{
    draw_sprite(LOGO, 6, 2, 0);
    draw_mascot();
    draw_sprite(SPOOK, 88, 41, GHOST);
    draw_sprite(SPOOK, 72, 41, IMP);
    draw_sprite(THING, 110, 44, 0);
    if (state.furthest) {
        draw_picker(38, 42, "MAZE", state.first_maze + 1);
        return;
    }
    draw_sprite(SPOOK, 56, 41, TOAD);
    draw_sprite(SPOOK, 40, 41, WRAITH);
    for (uint8_t x = 6; x < 36; x += 11)
        draw_sprite(DOT, x, 46, 0);
}

static void draw_over(void)
{
    if (page_top() < BACK_Y) {
        draw_result(0);
    } else if (game_was_won()) {
        draw_mascot();
        draw_label(12, 22, "HOME FOR SUPPER!");
        for (uint8_t x = 0; x < 120; x += 12)
            draw_sprite(THING, x, 44, 0);
    } else {
        draw();
    }
}

GAME(state, SAVED(state.furthest),
     .title = {.update = update_title, .draw = draw_title, .tune = THEME},
     .play = {start, update, draw}, .over = {.draw = draw_over, .tune = LAMENT}, .won_tune = THEME,
     .draw_how_far = draw_how_far);
