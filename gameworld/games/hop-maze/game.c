/* Hop Maze: a rabbit eats its way round ten haunted mazes, and hops over whatever is in the way. */
#include "rules.h"

enum { BACK_Y = 8, WALL_HEIGHT = 4, SCARED_FRAME = 4, HEART_FRAME = 5, COLUMNS_IN_VIEW = 8 };

/* As each maze ends, what the next will bring. Each follows the zero that ends the one before. */
static ROM const char TIDINGS[] = "HOP THE PITS\0SPRINGS CLEAR WALLS\0AN IMP CUTS YOU OFF\0"
                                  "A TOAD HOPS WITH YOU\0MORE PITS\0A WRAITH IN THE WALLS\0"
                                  "TWO IMPS\0TWO TOADS\0TWO WRAITHS\0HOME";

/* A light top over a dim face, whose pattern changes from maze to maze. */
static OUT_OF_LINE void draw_back_wall(uint8_t x, uint8_t top, uint8_t face)
{
    static ROM const uint8_t FACES[][4] = {
        {0x55, 0xaa, 0x55, 0xaa}, {0xff, 0, 0, 0}, {0xaa, 0xaa, 0x55, 0x55}, {0xff, 0, 0xff, 0}};
    ROM const uint8_t *pattern = FACES[state.maze % 4];
    for (uint8_t left = CELL_WIDTH; left; left--, x++) {
        if (x < SCREEN_WIDTH)
            page_columns[x] |= top | (face & pattern[left % 4]);
    }
}

/* Each row stands further left than the one behind it, which gives the slant. */
static void draw_maze(void)
{
    uint8_t first_x = (uint8_t)(state.scroll - 4 * CELL_WIDTH - 7), y = BACK_Y;
    for (uint8_t row = 0; row <= ROWS; row++, y += CELL_DEPTH, first_x -= 6) {
        if (!page_holds(y, SIDE_WALL_HEIGHT))
            continue;
        const uint8_t top = page_rows(y, 2), face = page_rows(y + 2, WALL_HEIGHT - 3);
        uint8_t x = first_x, index = (uint8_t)((state.rabbit.cell & -ROWS) - 4 * ROWS + row);
        for (uint8_t left = COLUMNS_IN_VIEW + 1; left; left--, x += CELL_WIDTH, index += ROWS) {
            if ((uint8_t)(x + CELL_WIDTH) > SCREEN_WIDTH + CELL_WIDTH + 6)
                continue;
            const Cell cell = *cell_at(index);
            if (top | face && !(cell.exits & BUTTON_UP))
                draw_back_wall(x, top, face);
            if (row == ROWS)
                continue;
            if (!(cell.exits & BUTTON_LEFT))
                draw_sprite(SIDE_WALL, x - 6, y, 0);
            if (cell.thing == PEA)
                draw_sprite(DOT, x + 5, y + 7, 0);
            else if (cell.thing)
                draw_sprite(THING, x, y + 4, cell.thing - CARROT);
        }
    }
}

/* The left edge of an actor on the screen. */
static uint8_t slanted(Spot spot)
{
    return (uint8_t)(spot.x - spot.y / 2 - 6);
}

static OUT_OF_LINE void draw_actor(const Actor *actor, Sprite sprite, uint8_t frame, bool hops)
{
    const uint8_t x = slanted(actor->spot);
    uint8_t y = actor->spot.y + BACK_Y;
    if (hops && state.air) {
        draw_rect(x + 3, y + 10, 7, 2);
        y -= (uint8_t)((uint8_t)sine(5 * state.air) / 16 + 2);
    }
    draw_sprite(sprite, x, y, frame);
}

static void draw_spook(const Actor *spook)
{
    uint8_t frame = spook->kind;
    if (frame == NOBODY || spook->spot.x == FAR_AWAY || !page_holds(spook->spot.y - 2, 24))
        return;
    if (spook->dazed > 8)
        draw_sprite(STARS, slanted(spook->spot) + 1, spook->spot.y + BACK_Y - 3,
                    state.clock / 4 % 2);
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
    draw_label(34, 1, "HOP");
    for (uint8_t hop = 0; hop < MOST_HOPS; hop++)
        draw_sprite(HOP, 47 + 4 * hop, 1, hop >= state.hops);
    draw_label(67, 1, "EAT");
    draw_number(81, 1, state.food, 2);
    if (state.chain) {
        draw_character(96, 1, 'X');
        draw_character(100, 1, '0' + state.chain);
    }
    if (state.pointer && state.clock & POINTER_BLINK)
        draw_character(state.pointer == '<' ? 62 : 90, 1, state.pointer);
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
    const uint8_t x = slanted(state.rabbit.spot), y = state.rabbit.spot.y + BACK_Y;
    if (state.scene.kind) {
        draw_burst(x + 6, y + 7, DYING_TICKS + 10 - (state.scene.left | 3));
    } else if (state.cheer && page_holds(y - 2, 7)) {
        const uint8_t left = (uint8_t)(state.facing ? x + 15 : x - 15);
        draw_ink(INK_DARK);
        draw_rect(left - 1, y - 2, 13, 7);
        draw_ink(INK_LIGHT);
        draw_number(left + 4, y - 1, multiply(CHAIN_POINTS, state.cheer_fifties), 2);
    }
}

static void draw(void)
{
    if (page_top() < BACK_Y)
        draw_status();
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
    if (state.furthest)
        draw_picker(38, 42, "MAZE", state.first_maze + 1);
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
