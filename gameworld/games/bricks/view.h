/* The court, the panel beside it and the title. */
#ifndef GAMEWORLD_GAMES_BRICKS_VIEW_H
#define GAMEWORLD_GAMES_BRICKS_VIEW_H

#include "rules.h"

enum { GLINT_FRAME = DYNAMITE, DELIGHTED_FRAME = 2, AGHAST_FRAME };
enum { PANEL_X = RIGHT + 5, LEVEL_Y = 35, FALLEN_Y = 40, SPARES_Y = 52 };

static void draw_wall(void)
{
    const Brick *brick = state.wall;
    for (uint8_t y = WALL_Y; brick != state.wall + CELLS; y += CELL_HEIGHT) {
        if (!page_holds(y, BRICK_HEIGHT)) {
            brick += WALLS_WIDTH;
            continue;
        }
        for (uint8_t x = LEFT; x != RIGHT; x += CELL_WIDTH, brick++) {
            if (*brick)
                draw_sprite(BRICK, x, y, *brick - 1);
        }
    }
}

static void draw_hit(void)
{
    const uint8_t x = cell_x(state.hit_cell), y = cell_y(state.hit_cell);
    const uint8_t radius = (uint8_t)(BLAST_RADIUS / 2 - (state.hit + 1) / 2);
    if (state.wall[state.hit_cell])
        draw_sprite(BRICK, x, y, GLINT_FRAME);
    else
        draw_burst(x + BRICK_WIDTH / 2, y + 1, radius);
    if (state.blast)
        draw_burst(x + BRICK_WIDTH / 2, y + 1, 2 * radius);
}

static void draw_frame(void)
{
    if (!page_top()) {
        for (uint8_t x = 0; x < (uint8_t)(RIGHT - BEAM_WIDTH); x += BEAM_WIDTH)
            draw_sprite(BEAM, x, 0, 0);
        draw_sprite(BEAM, RIGHT - BEAM_WIDTH + 3, 0, FLIPPED);
    }
    for (uint8_t x = 0; x != PIPE_WIDTH; x++)
        page_columns[x] = page_columns[RIGHT + x] = PIPE[SPRITE_PIXELS + x];
}

/* They are his walls, so he is glad when a ball is lost. */
static uint8_t foreman_frame(void)
{
    if (!state.standing || state.hurt || state.rally > STARTLING_RALLY)
        return AGHAST_FRAME;
    return state.pause || !state.lives ? DELIGHTED_FRAME : state.standing & 1;
}

static void draw_status(void)
{
    if (state.boss_x) {
        const uint8_t y = game_was_won() && !state.standing ? FALLEN_Y : BOSS_Y + (state.hurt & 2);
        draw_sprite(FOREMAN, state.boss_x - FOREMAN_WIDTH / 2, y, foreman_frame());
        draw_label(PANEL_X + 2, FOREMAN_Y + 2, "HITS");
        draw_number(PANEL_X + 6, FOREMAN_Y + 9, state.standing, 2);
    } else {
        draw_sprite(FOREMAN, PANEL_X + 1, FOREMAN_Y, foreman_frame());
    }
    if (result_is_shown())
        return;
    draw_label(PANEL_X, 1, "SCORE");
    draw_score(PANEL_X, SCORE_Y, score());
    draw_label(PANEL_X + 2, LEVEL_Y, "WALL");
    draw_number(PANEL_X + 6, LEVEL_Y + 7, state.level + 1U, 2);
    draw_pattern(PANEL_X, SPARES_Y - 3, 19, 1, PATTERN_COLUMNS);
    for (uint8_t life = 0; life < state.lives && page_top() >= SPARES_Y - 4; life++)
        draw_sprite(SPARE, PANEL_X + life % 3 * 7, SPARES_Y + life / 3 * 6, 0);
}

static OUT_OF_LINE void draw_bat_at(uint8_t left, uint8_t y, uint8_t width)
{
    draw_sprite(BAT_END, left, y, 0);
    draw_sprite(BAT_END, left + width - BAT_END_WIDTH, y, FLIPPED);
    draw_rect(left + BAT_END_WIDTH + 1, y, width - 2 * BAT_END_WIDTH - 2, BAT_HEIGHT);
}

static void draw_bat(void)
{
    const uint8_t reach = bat_reach(), left = state.bat_x - reach;
    if (state.standing && (state.pause || !state.lives)) {
        if (state.pause > PAUSE_TICKS - SHAKE_TICKS)
            draw_burst(state.bat_x, BAT_Y, PAUSE_TICKS - state.pause);
        return;
    }
    draw_bat_at(left, BAT_Y + !!state.recoil, 2 * reach);
    if (state.power == CATCH)
        draw_pattern(left + 1, BAT_Y - 2, 2 * reach - 2, 1, PATTERN_COLUMNS);
    if (state.power == LASER)
        draw_sprite(GUN, state.bat_x - GUN_WIDTH / 2, BAT_Y - GUN_HEIGHT, 0);
}

/* The tail shows which way it is going. */
static void draw_ball(const Ball *ball)
{
    const uint8_t x = pixel_of(ball->x), y = pixel_of(ball->y);
    if (!state.stuck || ball != state.balls) {
        const int8_t across = ball->tail_x, down = ball->tail_y;
        draw_rect(x + 1 + across, y + 1 + down, 2, 2);
    }
    draw_sprite(BALL, x - 1, y - 1, 0);
}

/* On the first walls a gift falls with its name beside it, on the side that has room. */
static void draw_capsule(void)
{
    static ROM const char NAMES[LIFE][6] = {"WIDE", "SLOW", "CATCH", "LASER", "SPLIT", "SPARE"};
    const uint8_t x = state.capsule_x, kind = state.capsule - 1;
    draw_sprite(CAPSULE, x - CAPSULE_WIDTH / 2, state.capsule_y, kind);
    if (state.level < FIRST_SKULL_LEVEL)
        draw_text(x < RIGHT / 2 ? x + 8 : x - 26, state.capsule_y + 2, NAMES[kind]);
}

static void draw(void)
{
    draw_frame();
    draw_status();
    if (state.standing && state.pause > PAUSE_TICKS - SHAKE_TICKS)
        draw_shift(state.pause & 2);
    /* What is left of a beaten wall drops out of the court. */
    const uint8_t drop =
        state.standing ? 0 : 3 * (uint8_t)clamp(PAUSE_TICKS - state.pause, 0, SHAKE_TICKS - 1);
    draw_shift(drop);
    draw_wall();
    draw_shift(-drop);
    if (state.hit && page_holds(0, WALL_Y + WALLS_HEIGHT * CELL_HEIGHT + BLAST_RADIUS))
        draw_hit();
    if (!state.standing && !result_is_shown()) {
        draw_panel(31, 39, 47, 11);
        draw_text(35, 42, state.level == TOP_LEVEL ? TEXT(" OVERTIME!") : TEXT("WALL DOWN!"));
    }
    if (state.capsule)
        draw_capsule();
    if (state.bolt_y)
        draw_sprite(BOLT, state.bolt_x - 1, state.bolt_y, 0);
    draw_bat();
    FOR_EACH(const Ball, ball, state.balls) {
        if (ball->y)
            draw_ball(ball);
    }
}

static void draw_title(void)
{
    draw_sprite(LOGO, 4, 1, 0);
    draw_sprite(COMET, 37, 28 + ticks() / 16 % 2, 0);
    draw_sprite(RUBBLE, 80, 26, 0);
    draw_bat_at(14, 51, 28);
    if (state.furthest)
        draw_picker(23, 26, "WALL", state.first_level + 1U);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "WALL", state.level + 1U, 2);
}

#endif
