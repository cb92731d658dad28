/* The court, the title and the cup. */
#ifndef GAMEWORLD_GAMES_RALLY_VIEW_H
#define GAMEWORLD_GAMES_RALLY_VIEW_H

#include "rules.h"

enum { BAT_WIDTH = 3, BAT_X = NET_X - BAT_FACE - BALL_RADIUS - BAT_WIDTH };
enum { CROWD_X = 40, LINE_X = 22, SERVICE_X = 42, NET_MESH = 0x55, SHIELD_MESH = 0x33 };
static ROM const char NAMES[RIVAL_COUNT][5] = {"HOPS", "PURR", "OCTO", "VOLT"};

static uint8_t right_face(void)
{
    return state.match.rival + 1;
}

/* A ball for each point won, and a ring for each still needed. The crowd follows the play. */
static void draw_scoreboard(void)
{
    const uint8_t fan = state.match.cheer ? 1 : state.match.ball.across > 0 ? FLIPPED : 0;
    for (uint8_t point = 0, x = 0, seat = CROWD_X; point != WINNING_POINTS;
         point++, x += 7, seat += 10) {
        draw_sprite(BALL, x, 0, point >= state.match.bats[LEFT].points);
        draw_sprite(BALL, SCREEN_WIDTH - BALL_WIDTH - x, 0,
                    point >= state.match.bats[RIGHT].points);
        draw_sprite(FAN, seat, 0, fan);
    }
}

static void draw_court(void)
{
    /* For each page below the crowd: the walls, and the lines along the court. */
    static ROM const uint8_t WALLS[] = {0x03, 0, 0, 0, 0, 0, 0xc0};
    static ROM const uint8_t LINES[] = {0x80, 0, 0, 0x08, 0, 0, 0x01};
    const uint8_t page = page_top() / 8 - 1, wall = WALLS[page], line = LINES[page];
    if (wall) {
        FOR_EACH(uint8_t, column, page_columns)
            *column = wall;
    } else {
        page_columns[SERVICE_X] = page_columns[SCREEN_WIDTH - SERVICE_X] = 0x88;
    }
    const uint8_t from = wall ? LINE_X : SERVICE_X;
    for (uint8_t x = from; line && x <= (uint8_t)(SCREEN_WIDTH - from); x += 2)
        page_columns[x] |= line;
    page_columns[NET_X - 1] |= NET_MESH;
    page_columns[NET_X] |= (uint8_t)~NET_MESH;
    page_columns[NET_X + 1] |= NET_MESH;
    if (!state.match.prize_y)
        return;
    const uint8_t y = state.match.prize_y - PRIZE_HEIGHT / 2;
    draw_ink(INK_DARK);
    draw_rect(NET_X - 8, y - 2, 17, PRIZE_HEIGHT + 4);
    draw_ink(INK_LIGHT);
    draw_sprite(PRIZE, NET_X - PRIZE_WIDTH / 2, y, state.match.prize);
}

static void draw_side(const Bat *bat, uint8_t bat_x, uint8_t player_x, uint8_t head)
{
    const uint8_t y = pixel_of(bat->y), half = reach_of(bat) - (BAT_REACH - BAT_HALF);
    if (bat->shielded)
        page_columns[bat_x + 1] |= SHIELD_MESH;
    draw_rect(bat->swing > FOLLOW_THROUGH_TICKS ? bat_x + 2 : bat_x, y - half, BAT_WIDTH, 2 * half);
    if (bat->strike)
        draw_burst(bat_x + 1, y, 3 + STRIKE_TICKS - (uint8_t)((bat->strike + 1) & ~1));
    draw_sprite(HEAD, player_x, y - HEAD_RISE, head);
    draw_sprite(BODY, player_x, y - HEAD_RISE + HEAD_HEIGHT, (head & FLIPPED) + y / 4 % 2);
}

static void draw_points(uint8_t x, uint8_t y)
{
    draw_sprite(DIGIT, x - 6 - DIGIT_WIDTH, y, state.match.bats[LEFT].points);
    draw_sprite(DIGIT, x + 6, y, state.match.bats[RIGHT].points);
    draw_rect(x - 3, y + 7, 6, 2);
}

/* Who has just scored, or who is next. */
static void draw_call(void)
{
    enum { PANEL_X = 24, PANEL_Y = 21, FACE_X = PANEL_X + 3, CENTRE_X = NET_X + 13 };
    static ROM const char TRICKS[RIVAL_COUNT - 1][13] = {"CURVES SHOTS", "FAKES A BALL",
                                                         "ZAPS ZIGZAGS"};
    const Match *match = &state.match;
    draw_panel(PANEL_X, PANEL_Y, SCREEN_WIDTH - 2 * PANEL_X, 30);
    draw_sprite(FACE, FACE_X, PANEL_Y + 3, match->server == RIGHT ? 0 : right_face());
    if (match->greeting) {
        draw_label(CENTRE_X - 20, PANEL_Y + 7, "NEXT:");
        draw_text(CENTRE_X + 4, PANEL_Y + 7, NAMES[match->rival]);
        draw_text(CENTRE_X - 24, PANEL_Y + 18, TRICKS[match->rival - 1]);
        return;
    }
    draw_points(CENTRE_X, PANEL_Y + 4);
    if (bat_of(!match->server)->points == WINNING_POINTS - 1)
        draw_label(CENTRE_X - 22, PANEL_Y + 22, "MATCH POINT");
    else
        draw_label(CENTRE_X - 19, PANEL_Y + 22, "FIRST TO 5");
}

static void draw_shout(void)
{
    static ROM const char WORDS[][8] = {"SHRUNK!", "BIG BAT", "SHIELD!",
                                        "SMASH!",  "EARLY!",  "TIRING!"};
    const uint8_t x = state.match.shout_side == LEFT ? 25 : 77;
    draw_text(x, SHOUT_Y, WORDS[state.match.shout]);
}

/* It mirrors the ball, and pops before it reaches the player. */
static bool has_bubble(void)
{
    return rival_knows(BLOWS_BUBBLES) && state.match.ball.across < 0 && ball_x() > BUBBLE_POPS_X;
}

static uint8_t bubble_y(void)
{
    return 2 * MIDDLE_Y - ball_y();
}

static void draw_ball(void)
{
    if (!state.match.serve) {
        const uint8_t size = state.match.smashed ? 4 : 2;
        for (uint8_t age = 0; age != TRAIL_LENGTH; age++)
            draw_rect(state.match.trail[age].x - 1, state.match.trail[age].y - 1, size, size);
    }
    const uint8_t x = ball_x() - BALL_RADIUS;
    if (has_bubble())
        draw_sprite(BALL, x, bubble_y() - BALL_RADIUS, 1);
    draw_sprite(BALL, x, ball_y() - BALL_RADIUS, 0);
}

static OUT_OF_LINE void draw(void)
{
    if (page_top() == 0) {
        draw_scoreboard();
        return;
    }
    draw_court();
    if (state.match.shouting)
        draw_shout();
    draw_side(&state.match.bats[LEFT], BAT_X, 0, 0);
    draw_side(&state.match.bats[RIGHT], SCREEN_WIDTH - BAT_X - BAT_WIDTH, SCREEN_WIDTH - HEAD_WIDTH,
              FLIPPED + right_face());
    if (state.match.cheer > BURST_UNTIL) {
        const uint8_t radius = (uint8_t)(CHEER_TICKS - 1 - state.match.cheer) / 2;
        draw_burst(ball_x(), ball_y(), 2 * radius);
        draw_burst(ball_x(), ball_y(), radius);
    } else if (!state.match.cheer) {
        draw_ball();
    }
    if (state.match.cheer || state.match.greeting)
        draw_call();
}

static void draw_title(void)
{
    enum { FACE_Y = 24, RIVAL_X = 100, NAME_Y = 50, LOB_X = 30, LOB_Y = 36 };
    static ROM const char MODES[MODE_COUNT][10] = {"1 PLAYER", "1 BUTTON", "2 PLAYERS"};
    draw_sprite(LOGO, 4, 0, 0);
    draw_sprite(FACE, 3, FACE_Y, 0);
    draw_sprite(FACE, RIVAL_X, FACE_Y, right_face());
    draw_label(9, NAME_Y, "YOU");
    draw_label(RIVAL_X - 2, NAME_Y, "<     >");
    draw_text(RIVAL_X + 4, NAME_Y, NAMES[state.saved.rival]);
    draw_sprite(UP_ARROW, 39, NAME_Y, 0);
    draw_text(47, NAME_Y, MODES[state.saved.mode]);
    for (uint8_t level = 0; level != RIVAL_COUNT; level++) {
        const uint8_t x = (uint8_t)(44 + 11 * level);
        if (state.saved.beaten[level])
            draw_sprite(MEDAL, x, 41, state.saved.beaten[level] >= WHITEWASHED);
        else
            draw_number(x + 2, 42, level + 1U, 1);
        if (level == state.saved.rival) {
            draw_ink(INK_INVERT);
            draw_rect(x - 1, 40, 9, 9);
            draw_ink(INK_LIGHT);
        }
    }
    const uint8_t flight = distance(ticks() & 0xfe, 0);
    draw_sprite(BALL, LOB_X + flight / 2, LOB_Y - 2 - (uint8_t)sine(flight) / 13, 0);
}

/* The winner lifts the cup. */
static void draw_over(void)
{
    enum { LEFT_X = 6, RIGHT_X = 98, FACE_Y = 32 };
    const uint8_t beat = ticks() / 16 % 2;
    const bool left_won = state.match.server == RIGHT;
    draw_sprite(FACE, LEFT_X, FACE_Y, 0);
    if (!left_won)
        draw_sprite(FROWN, LEFT_X + 7, FACE_Y + 17, 0);
    draw_sprite(FACE, RIGHT_X, FACE_Y, right_face());
    draw_sprite(CUP, left_won ? LEFT_X : RIGHT_X, 8 + beat, 0);
    draw_points(NET_X, 20);
    if (two_players())
        draw_text(46, 44, left_won ? TEXT("LEFT WINS") : TEXT("RIGHT WINS"));
    else
        draw_result(0);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "MATCH", state.match.rival + 1U, 1);
}

#endif
