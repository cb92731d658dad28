/* The rink, the scoreboard and the banners. */
#ifndef HOCKEY_VIEW_H
#define HOCKEY_VIEW_H

#include "rules.h"

enum { RINK_Y = 8, HEAD_ROOM = 9, BANNER_Y = 25, BANNER_HEIGHT = 23 };
enum { FRAME_FRONT = 1, FRAME_BACK = 2, TEAM_FRAMES = 3, LEGS_END_ON = 2, END_ON = 16 };

static OUT_OF_LINE void draw_mirrored(Sprite half, uint8_t middle, uint8_t y, uint8_t frame)
{
    draw_sprite(half, middle - half[SPRITE_WIDTH], y, frame);
    draw_sprite(half, middle, y, frame | FLIPPED);
}

static OUT_OF_LINE void draw_side(const Side *side, uint8_t index)
{
    uint8_t frame = index == HOME ? 0 : 2 | FLIPPED;
    draw_sprite(KEEPER, keeper_x(index) - PADS_X - 1, pixel(side->keeper) - PADS_Y - 2,
                side->save ? frame + 1 : frame);

    const uint8_t x = pixel(side->skater.x), y = pixel(side->skater.y), facing = side->facing;
    if (!page_holds(y - HEAD_ROOM, 2 * HEAD_ROOM))
        return;
    /* The stick swings back with the wind-up. */
    const uint8_t swing = (uint8_t)(facing + 2 * side->charge);
    const uint8_t blade_x = blade(&side->skater.x, swing + 64),
                  blade_y = blade(&side->skater.y, swing);
    draw_ink(INK_DARK);
    draw_line(x, y - 1, blade_x, blade_y + 1);
    draw_rect(blade_x - 1, blade_y + 1, 4, 1);
    frame = (facing + 64) & FLIPPED;
    uint8_t legs = side->stride & 8 ? frame + 1 : frame;
    if ((uint8_t)((facing - SOUTH + END_ON) & 127) <= 2 * END_ON) {
        legs += LEGS_END_ON;
        frame = (uint8_t)(frame + (facing & 128 ? FRAME_BACK : FRAME_FRONT));
    }
    draw_sprite(LEGS, x - LEGS_WIDTH / 2, y - HEAD_ROOM + SKATER_HEIGHT, legs);
    draw_ink(INK_LIGHT);
    draw_sprite(SKATER, x - SKATER_WIDTH / 2, y - HEAD_ROOM,
                index == HOME ? frame : frame + TEAM_FRAMES);
}

static void draw_scoreboard(void)
{
    draw_label(1, 1, "YOU");
    draw_rect(16, 2, state.play.sides[HOME].charge, 3);
    draw_pattern(16, 3, FULL_CHARGE, 1, PATTERN_HALF);
    draw_sprite(DIGITS, 52, 0, state.goals[HOME]);
    draw_rect(62, 2, 4, 2);
    draw_sprite(DIGITS, 70, 0, state.goals[AWAY]);
    draw_text(104, 1, TEAM_NAMES[state.team]);
}

static OUT_OF_LINE void draw_rival(uint8_t x, uint8_t y)
{
    draw_mirrored(MASCOT, x + MASCOT_WIDTH, y, state.team);
    draw_label(x + 24, y + 2, "TEAM");
    draw_character(x + 44, y + 2, '1' + state.team);
    draw_text(x + 24, y + 10, TEAM_NAMES[state.team]);
}

static void draw(void)
{
    if (page_top() < RINK_Y) {
        draw_scoreboard();
        return;
    }
    /* The left half is drawn once, and copied to the right. */
    draw_sprite(RINK, 0, RINK_Y, 0);
    for (uint8_t *left = page_columns + MIDDLE_X, *right = left; left != page_columns;)
        *right++ = *--left;
    draw_side(&state.play.sides[AWAY], AWAY);
    draw_side(&state.play.sides[HOME], HOME);
    const uint8_t x = pixel(state.play.puck.x), y = pixel(state.play.puck.y);
    draw_sprite(PUCK, x - PUCK_WIDTH / 2, y - PUCK_HEIGHT / 2, 0);
    draw_ink(INK_INVERT);
    if (state.play.spray)
        draw_burst(x, y, HEAD_ROOM - state.play.spray);
    if (state.phase == FACE_OFF || state.phase == PLAYING)
        return;
    draw_panel(33, BANNER_Y, 62, BANNER_HEIGHT);
    if (state.phase == INTRODUCTION)
        draw_rival(39, BANNER_Y + 4);
    else
        draw_sprite(GOAL, 38, state.wait & 8 ? BANNER_Y + 7 : BANNER_Y + 5, 0);
}

static void draw_title(void)
{
    draw_sprite(LOGO, 13, 1, 0);
    draw_sprite(STAR_PLAYER, 2, 23, 0);
    draw_rival(73, 32);
    if (state.team)
        draw_character(67, 38, '<');
    if (state.team < state.reached)
        draw_character(124, 38, '>');
}

static void draw_over(void)
{
    draw_scoreboard();
    draw_mirrored(MASCOT, 110, 23, state.team);
    if (game_was_won())
        draw_mirrored(CUP, 18, 23, 0);

    draw_result(20);
}

#endif
