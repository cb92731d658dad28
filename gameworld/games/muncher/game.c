/* Muncher: eat every dot in the maze, and keep away from the ghosts. */
#include "rules.h"

enum { PANEL_X = 113, PLATE_X = 107, STRETCH = 9 };
/* A death or a clearance holds still until this many ticks are left. */
enum { FROZEN_UNTIL = 72 };
enum { UP_FRAME = 2, DOWN_FRAME = 4 };
enum { GHOST_POSES = 3, FRONT_POSE = 2, AFRAID_FRAME = GHOSTS * GHOST_POSES, EYES_FRAME = 14 };

static void draw_walls(void)
{
    Maze source = maze() + multiply(MAZES_WIDTH, page_top() / 8);
    uint8_t *left = page_columns, *right = page_columns + MAZE_WIDTH;
    for (uint8_t column = 1; column != MAZES_WIDTH + 1; column++) {
        const uint8_t bits = *source++;
        for (uint8_t copies = column % 4 ? 1 : STRETCH; copies; copies--)
            *left++ = *--right = bits;
    }
}

static void draw_food(void)
{
    const uint8_t *food = state.food;
    for (uint8_t y = NEAR_EDGE + 1; y != BOTTOM_EDGE + 1 + CELL; y += CELL, food += FOOD_COLUMNS) {
        if (!page_holds(y - 2, PELLET_HEIGHT))
            continue;
        const uint8_t bit = page_rows(y, 1);
        const uint8_t *cell = food;
        for (uint8_t x = NEAR_EDGE + 1; x != RIGHT_EDGE + 1 + CELL; x += CELL) {
            const uint8_t kind = *cell++;
            if (kind == DOT)
                page_columns[x] |= bit;
            else if (kind)
                draw_sprite(PELLET, x - 2, y - 2, state.pulse / 8 % 2);
        }
    }
}

static void draw_actor(Sprite sprite, const Actor *actor, uint8_t frame)
{
    if (actor->way == BUTTON_LEFT)
        frame |= FLIPPED;
    const uint8_t bulge = actor == &state.muncher;
    draw_sprite(sprite, actor->at.x - SPRITE_OFFSET - bulge, top_of(actor) - bulge, frame);
}

static void draw_ghosts(void)
{
    const bool warning = state.fright < fright_beats() / 2 && state.pulse & 8;
    uint8_t first = 0;
    FOR_EACH(const Actor, ghost, state.ghosts) {
        const uint8_t stride = (uint8_t)(ghost->at.x + ghost->at.y) / 4 % 2;
        uint8_t frame = first + stride;
        if (ghost->way & UPRIGHT)
            frame = (first + FRONT_POSE) | (stride ? FLIPPED : 0);
        if (ghost->afraid)
            frame = AFRAID_FRAME + warning;
        if (ghost->mood == EATEN)
            frame = EYES_FRAME;
        draw_actor(GHOST, ghost, frame);
        first += GHOST_POSES;
    }
}

static uint8_t muncher_frame(void)
{
    if (state.scene.kind == SCENE_DYING && state.scene.left < FROZEN_UNTIL) {
        const uint8_t stage = (uint8_t)(FROZEN_UNTIL - 1 - state.scene.left) / 16;
        return stage < 2 ? UP_FRAME + stage : DOWN_FRAME + stage;
    }
    const uint8_t mouth = state.chew / 4 % 2;
    if (state.muncher.way & SIDEWAYS)
        return mouth;
    return state.muncher.way == BUTTON_UP ? UP_FRAME + mouth : DOWN_FRAME + mouth;
}

static void draw_status(void)
{
    /* Five digits are wider than the panel, so their plate covers the corner of the maze. */
    draw_rect(PLATE_X, 0, SCREEN_WIDTH - PLATE_X, TEXT_HEIGHT + 4);
    draw_ink(INK_DARK);
    draw_score(PLATE_X + 1, 2, score());
    draw_ink(INK_LIGHT);
    draw_sprite(FRUIT, PANEL_X + 4, 12, fruit_kind());
    if (!result_is_shown())
        draw_number(PANEL_X + 4, 22, state.level, 2);
    draw_pattern(PANEL_X + 1, GAUGE_Y + 1, FULL_DASH / 4, 1, PATTERN_HALF);
    draw_rect(PANEL_X + 1, GAUGE_Y, state.dash / 4, 3);
    uint8_t y = 57;
    for (uint8_t spare = state.scene.kind != SCENE_DYING; spare < state.lives; spare++, y -= 8)
        draw_sprite(HEART, PANEL_X + 4, y, 0);
}

static void draw(void)
{
    draw_walls();
    draw_food();
    draw_status();
    if (state.fruit)
        draw_sprite(FRUIT, MIDDLE_X - SPRITE_OFFSET, START_Y - SPRITE_OFFSET, fruit_kind());
    const uint8_t scene = state.scene.kind;
    if ((scene != SCENE_DYING && scene != SCENE_CLEAR) || state.scene.left >= FROZEN_UNTIL)
        draw_ghosts();
    const uint8_t frame = muncher_frame();
    if (frame < MUNCHER_FRAMES)
        draw_actor(MUNCHER, &state.muncher, frame);
    if (scene == SCENE_FEASTING) {
        const Spot spot = state.muncher.at;
        draw_panel(spot.x - 6, spot.y - 3, 15, 9);
        draw_number(spot.x + (state.prize < 100 ? 2 : 4), spot.y - 1, state.prize, 1);
    } else if (scene == SCENE_READY) {
        draw_panel(41, 0, 29, 13);
        draw_label(44, 4, "READY!");
    } else if (scene == SCENE_CLEAR && state.scene.left < FROZEN_UNTIL && state.scene.left & 16) {
        draw_ink(INK_INVERT);
        draw_rect(1, 1, MAZE_WIDTH - 2, MAZES_HEIGHT - 2);
    }
}

enum { CHASE_Y = 24, ROSTER_Y = 48 };

static void update_title(void)
{
    redraw_none();
    if (ticks() % 2 == 0)
        redraw_rows(CHASE_Y, BIG_MUNCHER_HEIGHT);
    pick(&state.first_level, state.furthest);
}

/* The ghosts chase the muncher to the right, and flee back from it. */
static void draw_chase(void)
{
    const uint8_t lap = (uint8_t)(long_ticks() / 2), back = (long_ticks() / 4) & FLIPPED;
    const uint8_t stride = lap / 4 % 2;
    const uint8_t x = back ? 190 - lap : lap + 40;
    for (uint8_t dot = 3; dot < SCREEN_WIDTH; dot += 8) {
        if (!back && (dot > x + 8 || x > 200))
            draw_rect(dot, CHASE_Y + 7, 2, 2);
    }
    draw_sprite(BIG_MUNCHER, x, CHASE_Y, stride + back);
    for (uint8_t behind = 24; behind < 70; behind += 18)
        draw_sprite(BIG_GHOST, x - behind, CHASE_Y, back ? 2 + stride : stride);
}

static void draw_title(void)
{
    static ROM const char NAMES[GHOSTS][6] = {"HOUND", "TRAP", "SLY", "SHY"};
    static ROM const uint8_t PLACES[GHOSTS] = {2, 39, 72, 102};
    draw_sprite(LOGO, (SCREEN_WIDTH - LOGO_WIDTH) / 2, 0, 0);
    draw_chase();
    if (state.furthest)
        draw_picker(SCREEN_WIDTH / 2, ROSTER_Y - 7, "LEVEL", state.first_level + 1U);
    else
        draw_pattern(0, ROSTER_Y - 4, SCREEN_WIDTH, 1, PATTERN_HALF);
    for (uint8_t name = 0; name != GHOSTS; name++) {
        draw_sprite(GHOST, PLACES[name], ROSTER_Y, name * GHOST_POSES);
        draw_text(PLACES[name] + 10, ROSTER_Y + 1, NAMES[name]);
    }
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "LEVEL", state.level, 2);
}

static void draw_over(void)
{
    if (game_was_won()) {
        draw_centred(14, "ALL EATEN");
        draw_sprite(BIG_MUNCHER, 16, 28, 0);
        for (uint8_t x = 44; x < 110; x += 18)
            draw_sprite(BIG_GHOST, x, 28, 2);
    } else if (page_top()) {
        draw();
    }
    draw_result(0);
}

GAME(state, .title = {.update = update_title, .draw = draw_title, .tune = THEME},
     .play = {start, update, draw}, .over = {.draw = draw_over, .tune = LAMENT}, .won_tune = THEME,
     SAVED(state.furthest), .draw_how_far = draw_how_far);
