/* The rink, the scoreboard and the banners. */
#ifndef HOCKEY_VIEW_H
#define HOCKEY_VIEW_H

#include "rules.h"

enum {
    RINK_Y = 8,
    HEAD_ROOM = 10,
    MARKER_RISE = 16,
    BANNER_Y = 25,
    BANNER_HEIGHT = 23,
    EMBLEM_Y = 29
};
enum { ICE_Y = 13, SEAT_WIDTH = 8, BARE_ICE_X = RINK_WIDTH - 1, BLUE_LINE_X = 42, DASHES = 0x1111 };
enum { FRAME_FRONT = 1, FRAME_BACK = 2, TEAM_FRAMES = 3, LEGS_END_ON = 2, END_ON = 16 };

static void draw_mirrored(Sprite half, uint8_t middle, uint8_t y, uint8_t frame)
{
    draw_sprite(half, middle - half[SPRITE_WIDTH], y, frame);
    draw_sprite(half, middle, y, frame | FLIPPED);
}

static void draw_side(uint8_t index)
{
    const Side *side = side_of(index);
    uint8_t frame = index == HOME ? 0 : 2 | FLIPPED;
    if (!state.overtime)
        draw_sprite(KEEPER, at_end(index, KEEPER_X) - KEEPER_WIDTH / 2,
                    pixel_of(side->keeper) - KEEPER_HEIGHT / 2, side->sprawl ? frame + 1 : frame);

    const uint8_t x = pixel(side->skater.x), y = pixel(side->skater.y), facing = side->facing;
    if (!page_holds(y - MARKER_RISE, MARKER_RISE + HEAD_ROOM))
        return;
    /* A rim of ice parts the skater from the lines and from whoever stands behind. */
    draw_sprite(RIM, x - RIM_WIDTH / 2, y - HEAD_ROOM - 1, 0);
    /* The stick swings back with the wind-up. */
    const uint8_t swing = (uint8_t)(facing + 2 * side->charge);
    const uint8_t blade_x = blade(&side->skater.x, swing + 64),
                  blade_y = blade(&side->skater.y, swing);
    draw_ink(INK_DARK);
    draw_line(x, y - 1, blade_x, blade_y + 1);
    draw_rect(blade_x - 1, blade_y + 1, 4, 1);
    frame = (facing + 64) & FLIPPED;
    uint8_t legs = side->stride & 8 || side->barge ? frame + 1 : frame;
    if ((uint8_t)((facing - SOUTH + END_ON) & 127) <= 2 * END_ON) {
        legs += LEGS_END_ON;
        frame = (uint8_t)(frame + (facing & 128 ? FRAME_BACK : FRAME_FRONT));
    }
    draw_sprite(LEGS, x - LEGS_WIDTH / 2, y - HEAD_ROOM + SKATER_HEIGHT, legs);
    draw_ink(INK_LIGHT);
    draw_sprite(SKATER, x - SKATER_WIDTH / 2, y - HEAD_ROOM,
                index == HOME ? frame : frame + TEAM_FRAMES);
    if (index == HOME)
        draw_sprite(MARKER, x - MARKER_WIDTH / 2, y - MARKER_RISE, 0);
}

static void draw_scoreboard(void)
{
    draw_label(1, 1, "YOU");
    draw_rect(15, 2, state.play.sides[HOME].charge, 3);
    draw_pattern(15, 3, FULL_CHARGE, 1, PATTERN_HALF);
    draw_sprite(DIGITS, 47, 0, state.goals[HOME]);
    draw_sprite(DIGITS, 76, 0, state.goals[AWAY]);
    draw_text(86, 1, &rival()->name[0]);
    draw_rect(58, 0, 13, 7);
    draw_ink(INK_DARK);
    draw_number(61, 1, state.clock, 2);
}

static void draw_rival(uint8_t x, uint8_t y)
{
    draw_mirrored(MASCOT, x + MASCOT_WIDTH, y, state.team);
    draw_text(x + 24, y + 2, &rival()->manner[0]);
    draw_text(x + 24, y + 10, &rival()->name[0]);
}

/* The left half is drawn once, and copied to the right. */
static void draw_rink(void)
{
    draw_sprite(RINK, 0, RINK_Y, 0);
    for (uint8_t *column = page_columns + RINK_WIDTH; column != page_columns + MIDDLE_X; column++)
        *column = page_top() == RINK_Y ? column[-SEAT_WIDTH] : page_columns[BARE_ICE_X];
    draw_ink(INK_DARK);
    draw_pattern(MIDDLE_X - 1, ICE_Y, 1, SCREEN_HEIGHT - ICE_Y, PATTERN_ROWS);
    draw_pattern(BLUE_LINE_X, ICE_Y, 1, SCREEN_HEIGHT - ICE_Y, DASHES);
    draw_ink(INK_LIGHT);
    for (uint8_t *left = page_columns + MIDDLE_X, *right = left; left != page_columns;)
        *right++ = *--left;
}

static void draw_banner(void)
{
    draw_panel(33, BANNER_Y, 62, BANNER_HEIGHT);
    if (state.phase == INTRODUCTION) {
        draw_rival(39, BANNER_Y + 4);
    } else if (state.phase == CELEBRATION) {
        draw_sprite(GOAL, 38, state.wait & 8 ? BANNER_Y + 7 : BANNER_Y + 5, 0);
    } else {
        draw_centred(BANNER_Y + 5, "TIME!");
        if (state.goals[HOME] == state.goals[AWAY] && !state.overtime)
            draw_centred(BANNER_Y + 13, "NEXT GOAL WINS");
    }
}

static void draw(void)
{
    if (page_top() < RINK_Y) {
        draw_scoreboard();
        return;
    }
    draw_rink();
    const uint8_t nearer =
        pixel(state.play.sides[AWAY].skater.y) > pixel(state.play.sides[HOME].skater.y);
    draw_side(!nearer);
    draw_side(nearer);
    if (state.carrier == HOME)
        draw_sprite(SIGHT, SCREEN_WIDTH - SIGHT_WIDTH,
                    state.play.sides[HOME].aim - SIGHT_HEIGHT / 2, 0);
    const uint8_t x = pixel(state.play.puck.x), y = pixel(state.play.puck.y);
    draw_sprite(PUCK, x - PUCK_WIDTH / 2, y - PUCK_HEIGHT / 2, 0);
    draw_ink(INK_INVERT);
    if (state.play.spray)
        draw_burst(x, y, SPRAY_TICKS + 1 - state.play.spray);
    if (state.phase != FACE_OFF && state.phase != PLAYING)
        draw_banner();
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

/* The winner's emblem stands at centre ice, between the skaters. */
static void draw_over(void)
{
    draw();
    draw_panel(MIDDLE_X - 16, EMBLEM_Y - 4, 32, 23);
    if (game_was_won())
        draw_mirrored(CUP, MIDDLE_X, EMBLEM_Y, 0);
    else
        draw_mirrored(MASCOT, MIDDLE_X, EMBLEM_Y, state.team);
    draw_result(RINK_Y);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "MATCH", state.team + 1U, 1);
}

#endif
