/* The ball, the bats and the opponents. Places are centres, in 256ths of a pixel. */
#ifndef GAMEWORLD_GAMES_RALLY_RULES_H
#define GAMEWORLD_GAMES_RALLY_RULES_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

#define PLACE(pixels) ((int16_t)((pixels)*256))

enum { COURT_Y = 10, COURT_END_Y = 62, MIDDLE_Y = 36, BALL_RADIUS = 2, BAT_HALF = 8 };
/* Across the court, places are measured from the net. */
enum { NET_X = 64, BAT_FACE = 50, BAT_DEPTH = 4, OUT = 68, BAT_REACH = BAT_HALF + BALL_RADIUS };
/* Speeds are in 32nds of a pixel. */
enum { SPEED_SCALE = 256 / 32, BAT_SPEED = 44, SINK_SPEED = 36, FASTEST_BALL = 120 };
enum { SPEED_PER_HIT = 3, SPEED_PER_LEAD = 2, MOST_FLAT_RETURNS = 2, WILD_AFTER_HITS = 30 };
enum { WINNING_POINTS = 7, BEAT_TICKS = 32, SERVE_TICKS = 3 * BEAT_TICKS - 1, CHEER_TICKS = 48 };
enum { STRIKE_TICKS = 6, TRAIL_LENGTH = 3, POINT_SCORE = 10, MATCH_SCORE = 100 };
enum { LEFT, RIGHT };
enum { MODE_STICK, MODE_BUTTON, MODE_TWO_PLAYERS, MODE_COUNT };

typedef struct Rival {
    uint8_t serve_speed, run_speed;
    uint8_t foresight; /* ticks */
    uint8_t daring;    /* how far from the bat's middle it may choose to hit */
} Rival;

static ROM const Rival RIVALS[] = {
    {34, 10, 0, 4},
    {39, 14, 1, 5},
    {44, 18, 3, 6},
    {50, 22, 5, 7},
};
enum { RIVAL_COUNT = LENGTH_OF(RIVALS) };

/* The speed across and along the court in 128ths, from a bat's middle zone to its tips. */
static ROM const uint8_t ZONES[][2] = {{127, 0}, {116, 42}, {96, 80}, {63, 108}};

typedef struct Bat {
    int16_t y;
    uint8_t points;
    Timer strike;
} Bat;

typedef struct Match {
    Bat bats[2];
    int16_t x, y;
    int8_t across, along, aim;
    uint8_t speed, server, hits, flat_returns;
    struct {
        uint8_t x, y;
    } trail[TRAIL_LENGTH];
    Timer serve, cheer;
} Match;

static struct State {
    Match match;
    struct {
        uint8_t rival, mode, beaten[RIVAL_COUNT];
    } saved;
} state;

static ROM const Rival *rival(void)
{
    return &RIVALS[state.saved.rival];
}

static bool two_players(void)
{
    return state.saved.mode == MODE_TWO_PLAYERS;
}

static uint8_t pixel(int16_t place)
{
    return (uint8_t)((uint16_t)place >> 8);
}

static uint8_t ball_x(void)
{
    return NET_X + pixel(state.match.x);
}

static void redraw_ball(void)
{
    redraw_rows(pixel(state.match.y) - BALL_HEIGHT / 2, BALL_HEIGHT);
    for (uint8_t age = 0; age != TRAIL_LENGTH; age++)
        redraw_rows(state.match.trail[age].y, 1);
}

/* Only games against the computer count towards the best score. */
static void award(uint8_t points)
{
    if (!two_players())
        score_add(multiply(points, state.saved.rival + 1));
}

static void follow_server(void)
{
    state.match.x = state.match.server == LEFT ? PLACE(-BAT_FACE) : PLACE(BAT_FACE);
    state.match.y = state.match.bats[state.match.server].y;
}

static void begin_serve(void)
{
    const int8_t lead = (int8_t)(state.match.bats[LEFT].points - state.match.bats[RIGHT].points);
    state.match.speed = (uint8_t)(rival()->serve_speed + SPEED_PER_LEAD * lead);
    state.match.serve = SERVE_TICKS;
    state.match.hits = 0;
    state.match.across = state.match.along = 0;
    follow_server();
    redraw_all();
}

static void start(void)
{
    state.match = (Match){.bats = {{.y = PLACE(MIDDLE_Y)}, {.y = PLACE(MIDDLE_Y)}}};
    begin_serve();
}

/* Sends the ball away from a side; `offset` is how far below the bat's middle it struck. */
static void strike(uint8_t side, int8_t offset)
{
    uint8_t zone = (uint8_t)(distance(offset, 0) + 1) / 3;
    /* Two still bats could pass a flat ball for ever. */
    if (!zone && ++state.match.flat_returns > MOST_FLAT_RETURNS)
        zone = 1;
    const int8_t along = scale(state.match.speed, ZONES[zone][1]);
    if (zone)
        state.match.flat_returns = 0;
    const int8_t across = scale(state.match.speed, ZONES[zone][0]);
    state.match.across = (int8_t)(side == LEFT ? across : -across);
    state.match.along = (int8_t)(offset < 0 ? -along : along);
    state.match.x = side == LEFT ? PLACE(-BAT_FACE) : PLACE(BAT_FACE);
    state.match.bats[side].strike = STRIKE_TICKS;
    state.match.aim = (int8_t)(random_below(2 * rival()->daring + 1) - rival()->daring);
    sound_note(NOTE_C4 + state.match.speed / 4 + 5 * side, 3);
    redraw_all();
}

static void return_ball(uint8_t side, int8_t offset)
{
    state.match.speed += SPEED_PER_HIT;
    if (state.match.speed > FASTEST_BALL)
        state.match.speed = FASTEST_BALL;
    if (state.match.hits < 99)
        state.match.hits++;
    if (side == LEFT)
        award(1);
    /* A marathon turns wild, so that no pattern of angles repeats for ever either. */
    if (state.match.hits > WILD_AFTER_HITS)
        offset = (int8_t)(random_below(2 * BAT_REACH + 1) - BAT_REACH);
    strike(side, offset);
}

static void concede(uint8_t side)
{
    state.match.server = side;
    state.match.bats[!side].points++;
    state.match.cheer = CHEER_TICKS;
    if (side == RIGHT)
        award(POINT_SCORE);
    sound_play(side == RIGHT || two_players() ? CHEER : GROAN);
    redraw_all();
}

static void bounce_off_walls(void)
{
    enum { TOP = PLACE(COURT_Y + BALL_RADIUS), BOTTOM = PLACE(COURT_END_Y - BALL_RADIUS) };
    if (state.match.y >= TOP && state.match.y <= BOTTOM)
        return;
    const int16_t wall = state.match.y < TOP ? TOP : BOTTOM;
    state.match.y = (int16_t)(wall + (wall - state.match.y));
    state.match.along = (int8_t)-state.match.along;
    sound_note(NOTE_C4, 2);
}

_Static_assert(FASTEST_BALL *SPEED_SCALE < PLACE(BAT_DEPTH), "the ball could skip over a bat");

static void move_ball(void)
{
    state.match.x = (int16_t)(state.match.x + state.match.across * SPEED_SCALE);
    state.match.y = (int16_t)(state.match.y + state.match.along * SPEED_SCALE);
    bounce_off_walls();
    const uint8_t side = state.match.across > 0;
    const int16_t depth = (int16_t)(side == RIGHT ? state.match.x : -state.match.x);
    const int8_t offset = (int8_t)(pixel(state.match.y) - pixel(state.match.bats[side].y));
    if (depth >= PLACE(OUT))
        concede(side);
    else if (depth >= PLACE(BAT_FACE) && depth < PLACE(BAT_FACE + BAT_DEPTH) &&
             distance(offset, 0) <= BAT_REACH)
        return_ball(side, offset);
}

static void count_down(void)
{
    follow_server();
    if (timer_expires(&state.match.serve)) {
        strike(state.match.server, pixel(state.match.y) < MIDDLE_Y ? 3 : -3);
    } else if (state.match.serve % BEAT_TICKS == BEAT_TICKS - 1) {
        sound_note(NOTE_C5, 4);
        redraw_all();
    }
}

static void move_bat(Bat *bat, int8_t speed)
{
    int16_t y = (int16_t)(bat->y + speed * SPEED_SCALE);
    if (y < PLACE(COURT_Y + BAT_HALF))
        y = PLACE(COURT_Y + BAT_HALF);
    if (y > PLACE(COURT_END_Y - BAT_HALF))
        y = PLACE(COURT_END_Y - BAT_HALF);
    if (timer_expires(&bat->strike) || pixel(y) != pixel(bat->y))
        redraw_rows(pixel(y) - BAT_HALF - 2, 2 * BAT_HALF + 4);
    bat->y = y;
}

static int8_t lift(uint8_t buttons)
{
    return held(buttons) ? -BAT_SPEED : SINK_SPEED;
}

static int8_t left_speed(void)
{
    if (state.saved.mode == MODE_STICK)
        return (int8_t)(stick_y(held(BUTTON_STICK)) * BAT_SPEED);
    return lift(state.saved.mode == MODE_BUTTON ? BUTTON_FIRE : BUTTON_STICK);
}

/* The opponent looks a little ahead but does not foresee a bounce, and can only run so fast. */
static int8_t right_speed(void)
{
    if (two_players())
        return lift(BUTTON_FIRE);
    uint8_t goal = MIDDLE_Y;
    if (state.match.across > 0)
        goal = (uint8_t)(pixel(state.match.y) + state.match.aim +
                         scale(state.match.along, 4 * rival()->foresight));
    const int8_t way = clamp(goal - pixel(state.match.bats[RIGHT].y), -1, 1);
    return (int8_t)(way * rival()->run_speed);
}

static void end_point(void)
{
    if (state.match.bats[!state.match.server].points < WINNING_POINTS) {
        begin_serve();
    } else if (two_players()) {
        game_won();
    } else if (state.match.server == RIGHT) {
        award(MATCH_SCORE);
        state.saved.beaten[state.saved.rival] = true;
        save_changed();
        game_won();
    } else {
        game_over();
    }
}

static void leave_trail(void)
{
    for (uint8_t age = TRAIL_LENGTH - 1; age; age--)
        state.match.trail[age] = state.match.trail[age - 1];
    state.match.trail[0].x = ball_x();
    state.match.trail[0].y = pixel(state.match.y);
}

static void update(void)
{
    redraw_none();
    move_bat(&state.match.bats[LEFT], left_speed());
    move_bat(&state.match.bats[RIGHT], right_speed());
    if (state.match.cheer) {
        if (--state.match.cheer % 2 || !state.match.cheer)
            redraw_all();
        if (!state.match.cheer)
            end_point();
        return;
    }
    redraw_ball();
    if (ticks() % 2)
        leave_trail();
    state.match.serve ? count_down() : move_ball();
    redraw_ball();
}

#endif
