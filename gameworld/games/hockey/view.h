/* The rink, the scoreboard and the banners. */
#ifndef HOCKEY_VIEW_H
#define HOCKEY_VIEW_H

#include "rules.h"

enum { RINK_Y = 8, MARKER_RISE = 16, BODY_RISE = 9, HOP = 5, SINKING = 4 };
enum { BANNER_Y = 25, BANNER_HEIGHT = 23, EMBLEM_Y = 29 };
enum { KIT_WINDING_UP = 2 };
/* A goal is seen, with sparks and a shake, until its wait has run down to CHEERED_AT. */
enum { CELEBRATION_TICKS = 72, CHEERED_AT = 44 };

static void draw_mirrored(Sprite half, uint8_t middle, uint8_t y)
{
    draw_sprite(half, middle - half[SPRITE_WIDTH], y, 0);
    draw_sprite(half, middle, y, FLIPPED);
}

/* An arrow for the player, or a warning of the rival's barge. A hop needs the same room. */
static bool has_marker(const Side *side)
{
    return side == side_of(HOME) || side->barge > BARGE_TICKS || is_hopping(AWAY);
}

static bool puck_sparks(void)
{
    return state.play.fireball || (state.carrier != NOBODY && side_of(state.carrier)->fed);
}

static void draw_side(uint8_t index)
{
    const Side *side = side_of(index);
    if (!state.overtime)
        draw_sprite(KEEPER, at_end(index, KEEPER_X) - KEEPER_WIDTH / 2,
                    pixel_of(side->keeper) - KEEPER_HEIGHT / 2,
                    (index == HOME ? 0 : FLIPPED) + (side->sprawl > SAVE_TICKS));

    const uint8_t x = pixel(side->skater.x) - ANIMAL_WIDTH / 2, flipped = side->flipped;
    uint8_t y = pixel(side->skater.y);
    if (!page_holds(y - MARKER_RISE, MARKER_RISE + KIT_HEIGHT))
        return;
    if (is_hopping(index))
        y -= HOP;
    const uint8_t top = is_sunk(side) ? y - BODY_RISE + SINKING : y - BODY_RISE;
    draw_ink(INK_DARK);
    draw_rect(x - 1, top - 1, ANIMAL_WIDTH + 2, ANIMAL_HEIGHT + 1);
    draw_ink(INK_LIGHT);
    draw_sprite(ANIMAL, x, top, flipped + (index == HOME ? 0 : state.team + 1));
    if (!is_sunk(side))
        draw_sprite(KIT, flipped ? x + ANIMAL_WIDTH - KIT_WIDTH : x, y,
                    flipped + (side->charge ? KIT_WINDING_UP : side->stride / 8 % 2));
    if (side->dizzy)
        draw_burst(x + ANIMAL_WIDTH / 2, y - 3, 7);
    if (index == HOME || side->barge > BARGE_TICKS)
        draw_sprite(MARKER, x + 2, top - MARKER_HEIGHT - 1, index);
}

/* Dots from the puck to where the player's shot will go, which thicken as the wind-up grows. */
static void draw_aim(void)
{
    enum { DOTS = 8 };
    const Side *home = side_of(HOME);
    Fine x = state.play.puck.x.place, y = state.play.puck.y.place;
    const int16_t across = (int16_t)((FINE(SCREEN_WIDTH - GOAL_LINE) - x) / DOTS);
    const int16_t down = (int16_t)(FINE(home->aim) - y) >> 3;
    for (uint8_t needed = 0; needed != FULL_CHARGE + FULL_CHARGE / (DOTS - 1);
         needed += FULL_CHARGE / (DOTS - 1)) {
        glide(&x, across);
        glide(&y, down);
        const uint8_t size = home->charge >= needed ? 2 : 1;
        draw_rect(pixel_of(x), pixel_of(y), size, size);
    }
}

static void draw_scoreboard(void)
{
    draw_label(26, 1, "BEAR");
    if (side_of(HOME)->fed)
        draw_sprite(FISH, 9, 0, 0);
    if (side_of(AWAY)->fed)
        draw_sprite(FISH, 110, 0, FLIPPED);
    draw_sprite(DIGITS, 47, 0, state.goals[HOME]);
    draw_sprite(DIGITS, 76, 0, state.goals[AWAY]);
    draw_text(86, 1, &rival()->name[0]);
    draw_rect(58, 0, 13, 7);
    draw_ink(INK_DARK);
    draw_number(61, 1, state.clock, 2);
}

/* The left half is drawn once, and copied to the right. */
static void draw_rink(uint8_t y)
{
    draw_sprite(RINK, 0, y, 0);
    for (uint8_t *left = page_columns + MIDDLE_X, *right = left; left != page_columns;)
        *right++ = *--left;
}

/* Who is next, who has scored, or who leads at the end of time. */
static void draw_banner(void)
{
    ROM const char *heading = &rival()->name[0], *detail = &rival()->trick[0];
    uint8_t animal = state.team + 1;
    if (state.phase == CELEBRATION) {
        detail = TEXT("SCORES!");
        if (pixel(state.play.puck.x) > MIDDLE_X) {
            heading = TEXT("BEAR");
            animal = 0;
        }
    } else if (state.phase == TIME_UP) {
        heading = TEXT("TIME!");
        detail = state.goals[HOME] == state.goals[AWAY] && !state.overtime ? TEXT("GOLDEN GOAL")
                                                                           : TEXT("LOST");
        if (state.goals[HOME] > state.goals[AWAY]) {
            detail = TEXT("WON");
            animal = 0;
        }
    }
    draw_panel(27, BANNER_Y, 74, BANNER_HEIGHT);
    draw_sprite(ANIMAL, 34, state.wait & 8 ? BANNER_Y + 4 : BANNER_Y + 7, animal);
    draw_text(52, BANNER_Y + 5, heading);
    draw_text(52, BANNER_Y + 13, detail);
}

static void draw(void)
{
    if (page_top() < RINK_Y) {
        draw_scoreboard();
        return;
    }
    const bool cheering = state.phase == CELEBRATION && state.wait >= CHEERED_AT;
    const uint8_t age = (uint8_t)(CELEBRATION_TICKS - state.wait + 3) & (uint8_t)~3;
    if (cheering)
        draw_shift(age / 4 % 2);
    draw_rink(RINK_Y);
    if (state.team >= FOX) {
        draw_mirrored(HOLE, HOLE_X, hole_row(HOME));
        draw_mirrored(HOLE, SCREEN_WIDTH - HOLE_X, hole_row(AWAY));
    }
    if (state.play.fish_x) {
        draw_sprite(FISH, MIDDLE_X - FISH_WIDTH / 2, state.play.fish_y - FISH_HEIGHT / 2, 0);
        if (state.team == SNAIL)
            draw_label(MIDDLE_X + 9, state.play.fish_y - 2, "POWER");
    }
    draw_side(AWAY);
    draw_side(HOME);
    if (state.carrier == HOME)
        draw_aim();
    const uint8_t x = pixel(state.play.puck.x), y = pixel(state.play.puck.y);
    draw_sprite(PUCK, x - PUCK_WIDTH / 2, y - PUCK_HEIGHT / 2 + 1, 0);
    if (puck_sparks())
        draw_burst(x, y, SPARKS);
    if (cheering) {
        draw_burst(x, y, 4 + age / 2);
        draw_burst(x, y, 6 + age);
    } else if (state.phase != FACE_OFF && state.phase != PLAYING)
        draw_banner();
}

/* The ladder, within the boards. Those not yet reached have no skates. */
static void draw_title(void)
{
    enum { ROW_Y = 29, FIRST_X = 14, PITCH = 17 };
    draw_rink(0);
    draw_ink(INK_DARK);
    draw_rect(48, 2, 32, 52);
    draw_ink(INK_LIGHT);
    draw_sprite(LOGO, 14, 5, 0);
    draw_mirrored(CUP, 108, ROW_Y - 3);
    for (uint8_t team = 0, x = FIRST_X; team != TEAMS; team++, x += PITCH) {
        draw_sprite(ANIMAL, x, ROW_Y, FLIPPED + 1 + team);
        if (team == state.team)
            draw_sprite(MARKER, x + 2, ROW_Y - 7, 0);
        if (team <= state.reached)
            draw_sprite(KIT, x + ANIMAL_WIDTH - KIT_WIDTH, ROW_Y + BODY_RISE, FLIPPED);
    }
    draw_text(28, 46, &rival()->name[0]);
    draw_text(56, 46, &rival()->trick[0]);
}

static void draw_over(void)
{
    draw();
    if (game_was_won())
        draw_mirrored(CUP, MIDDLE_X, EMBLEM_Y);
    draw_result(RINK_Y);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "MATCH", state.team + 1U, 1);
}

#endif
