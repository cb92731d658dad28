/* The ball, the bats and the opponents. Places are centres, in 256ths of a pixel. */
#ifndef GAMEWORLD_GAMES_RALLY_RULES_H
#define GAMEWORLD_GAMES_RALLY_RULES_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

#define PLACE(pixels) ((pixels)*256)

enum { COURT_Y = 10, COURT_END_Y = 62, MIDDLE_Y = 36, BALL_RADIUS = 3, BAT_HALF = 8 };
/* Across the court, places are measured from the net. */
enum { NET_X = 64, BAT_FACE = 41, BAT_DEPTH = 4, OUT = 60 };
enum {
    BAT_REACH = BAT_HALF + 2,
    SIZE_STEP = 3,
    HEAD_RISE = 10,
    SHORT_REACH = BAT_REACH - SIZE_STEP,
    PRIZE_REACH = 7,
    SMASH_MISJUDGED_BY = 8
};
/* Speeds are in 32nds of a pixel. */
enum { SPEED_SCALE = 256 / 32, BAT_SPEED = 44, SINK_SPEED = 36, FASTEST_RALLY = 88 };
enum { SMASH_SPEED = 26, FASTEST_BALL = FASTEST_RALLY + SMASH_SPEED, SPEED_PER_SMASH = 6 };
enum { SPEED_PER_HIT = 3, SPEED_PER_LEAD = 2, MOST_FLAT_RETURNS = 2, WILD_AFTER_HITS = 30 };
enum { WINNING_POINTS = 5, SERVE_TICKS = 32, CHEER_TICKS = 40, GREETING_TICKS = 120 };
enum { BURST_UNTIL = 22 }; /* of the cheer */
/* A swing smashes until its follow-through. */
enum { STRIKE_TICKS = 6, SWING_TICKS = 26, FOLLOW_THROUGH_TICKS = 15 };
enum { TRAIL_LENGTH = 3, HITS_PER_PRIZE = 6, DIGGING_LEAD = 2, DIGGING_SPEED = 5 };
enum { PRIZE_SCORE = 5, POINT_SCORE = 10, MATCH_SCORE = 100, CHAMPION_SCORE = 1000 };
enum { WEAR_AFTER_HITS = 8, MOST_WEAR = 6 };
enum { LEFT, RIGHT };
enum { STAR, MUSHROOM, SHIELD };
/* The first three are the prizes' own. */
enum {
    SHOUT_SHRUNK,
    SHOUT_GROWN,
    SHOUT_SHIELD,
    SHOUT_SMASH,
    SHOUT_EARLY,
    SHOUT_TIRING,
    SHOUT_TICKS = 40,
    SHOUT_Y = 18
};
/* The ways in which an opponent has been beaten, as bits. */
enum { BEATEN = 1, WHITEWASHED = 2 };
enum { MODE_STICK, MODE_BUTTON, MODE_TWO_PLAYERS, MODE_COUNT };
enum { CURVES = 1, READS_BOUNCES = 2, SMASHES = 4, BLOWS_BUBBLES = 8, ZIGZAGS = 16 };
enum { ZIGZAG_X = 14, BUBBLE_POPS_X = 44 };

typedef struct Rival {
    uint8_t serve_speed, run_speed;
    uint8_t daring; /* how far from the bat's middle it may choose to hit */
    uint8_t tricks;
} Rival;

static ROM const Rival RIVALS[] = {
    {36, 10, 5, 0},
    {40, 15, 6, CURVES},
    {48, 16, 4, READS_BOUNCES | BLOWS_BUBBLES},
    {62, 26, 4, READS_BOUNCES | SMASHES | ZIGZAGS},
};
enum { RIVAL_COUNT = LENGTH_OF(RIVALS) };

/* The speed across and along the court in 128ths, from a bat's middle zone to its tips. */
static ROM const uint8_t ZONES[][2] = {{127, 0}, {116, 42}, {96, 80}, {63, 108}};

typedef struct Bat {
    Fine y;
    uint8_t points;
    int8_t growth; /* from prizes, until the point ends */
    bool shielded; /* until it has met a miss */
    Timer strike, swing;
} Bat;

typedef struct Ball {
    int16_t x, y;
    int8_t across, along;
    int8_t curve; /* added to `along` every second tick */
    uint8_t age;
    bool zigzags; /* it has yet to turn in mid air */
} Ball;

typedef struct Match {
    Bat bats[2];
    Ball ball;
    int8_t aim;
    uint8_t rival, speed, server, hits, flat_returns, landing_y;
    uint8_t prize_y; /* on the net; 0 if there is none */
    uint8_t prize;
    bool smashed, prize_is_due;
    struct {
        uint8_t x, y;
    } trail[TRAIL_LENGTH];
    uint8_t shout, shout_side;
    Timer serve, cheer, greeting, shouting;
} Match;

static struct State {
    Match match;
    struct {
        uint8_t rival, mode, beaten[RIVAL_COUNT];
    } saved;
} state;

static ROM const Rival *rival(void)
{
    return &RIVALS[state.match.rival];
}

static bool two_players(void)
{
    return state.saved.mode == MODE_TWO_PLAYERS;
}

static bool rival_knows(uint8_t trick)
{
    return !two_players() && rival()->tricks & trick;
}

static Bat *bat_of(uint8_t side)
{
    return side == LEFT ? &state.match.bats[LEFT] : &state.match.bats[RIGHT];
}

/* Well behind, those who read the bounces run faster, and a smash no longer fools them. */
static bool digs_in(void)
{
    return rival_knows(READS_BOUNCES) &&
           bat_of(LEFT)->points >= bat_of(RIGHT)->points + DIGGING_LEAD;
}

static OUT_OF_LINE uint8_t reach_of(const Bat *bat)
{
    return (uint8_t)clamp((bat->swing ? SHORT_REACH : BAT_REACH) + bat->growth,
                          BAT_REACH - MOST_WEAR, INT8_MAX);
}

static uint8_t ball_x(void)
{
    return NET_X + pixel_of(state.match.ball.x);
}

static uint8_t ball_y(void)
{
    return pixel_of(state.match.ball.y);
}

/* Only games against the computer count towards the best score. */
static void award(uint8_t points)
{
    if (!two_players())
        score_add(multiply(points, state.match.rival + 1));
}

static void redraw_side(const Bat *bat)
{
    const uint8_t half = bat->growth > 0 ? BAT_HALF + 2 * SIZE_STEP + 2 : HEAD_RISE + 2;
    redraw_rows(pixel_of(bat->y) - half, 2 * half + 1);
}

/* A word on one side of the court says what has just happened there. */
static void shout(uint8_t word, uint8_t side)
{
    state.match.shout = word;
    state.match.shout_side = side;
    state.match.shouting = SHOUT_TICKS;
}

/* A tick of flight. True if the ball bounced off a wall. */
static bool fly(Ball *ball)
{
    enum { TOP = PLACE(COURT_Y + BALL_RADIUS), BOTTOM = PLACE(COURT_END_Y - BALL_RADIUS) };
    if (++ball->age % 2)
        nudge_signed(&ball->along, ball->curve, -FASTEST_BALL, FASTEST_BALL);
    ball->x = (int16_t)(ball->x + ball->across * SPEED_SCALE);
    ball->y = (int16_t)(ball->y + ball->along * SPEED_SCALE);
    if (ball->zigzags && ball->x < PLACE(ZIGZAG_X)) {
        ball->zigzags = false;
        ball->along = -ball->along;
    }
    if (ball->y >= TOP && ball->y <= BOTTOM)
        return false;
    const int16_t wall = ball->y < TOP ? TOP : BOTTOM;
    ball->y = (int16_t)(wall + (wall - ball->y));
    ball->along = -ball->along;
    ball->curve = -ball->curve;
    return true;
}

/* The row in which the ball will reach the bat that it is flying to. */
static uint8_t landing_row(void)
{
    Ball ball = state.match.ball;
    do
        fly(&ball);
    while (ball.x > PLACE(-BAT_FACE) && ball.x < PLACE(BAT_FACE));
    return pixel_of(ball.y);
}

static OUT_OF_LINE void put_ball_on(uint8_t side)
{
    state.match.ball.x = side == LEFT ? PLACE(-BAT_FACE) : PLACE(BAT_FACE);
}

static void follow_server(void)
{
    put_ball_on(state.match.server);
    state.match.ball.y = (int16_t)bat_of(state.match.server)->y;
}

static void begin_serve(void)
{
    Match *match = &state.match;
    const int8_t lead = (int8_t)(match->bats[LEFT].points - match->bats[RIGHT].points);
    match->speed = (uint8_t)(rival()->serve_speed + SPEED_PER_LEAD * lead);
    match->serve = SERVE_TICKS;
    match->hits = 0;
    match->ball.across = 0;
    match->bats[LEFT].growth = match->bats[RIGHT].growth = 0;
    match->smashed = false;
    if (match->bats[LEFT].points == WINNING_POINTS - 1 ||
        match->bats[RIGHT].points == WINNING_POINTS - 1)
        music_play(HEARTBEAT);
    follow_server();
    redraw_all();
}

static void begin_match(uint8_t level)
{
    state.match = (Match){.bats = {{.y = FINE(MIDDLE_Y)}, {.y = FINE(MIDDLE_Y)}}, .rival = level};
    begin_serve();
}

/* Sends the ball away from a side; `offset` is how far below the bat's middle it struck. */
static void strike(uint8_t side, int8_t offset)
{
    Match *match = &state.match;
    uint8_t zone = (uint8_t)(distance(clamp(offset, -BAT_REACH, BAT_REACH), 0) + 1) / 3;
    /* Two still bats could pass a flat ball for ever. */
    if (!zone && ++match->flat_returns > MOST_FLAT_RETURNS)
        zone = 1;
    if (zone)
        match->flat_returns = 0;
    const uint8_t speed = (uint8_t)(match->smashed ? match->speed + SMASH_SPEED : match->speed);
    const int8_t across = scale(speed, ZONES[zone][0]), along = scale(speed, ZONES[zone][1]);
    match->ball.across = side == LEFT ? across : -across;
    match->ball.along = offset < 0 ? -along : along;
    match->ball.curve = 0;
    match->ball.zigzags = side == RIGHT && rival_knows(ZIGZAGS) && !match->smashed;
    if (side == RIGHT && rival_knows(CURVES))
        match->ball.curve = offset < 0 ? 1 : -1;
    put_ball_on(side);
    bat_of(side)->strike = STRIKE_TICKS;
    match->landing_y = landing_row();
    const uint8_t spread =
        match->smashed && !digs_in() ? rival()->daring + SMASH_MISJUDGED_BY : rival()->daring;
    match->aim = (int8_t)(random_below(2 * spread + 1) - spread);
    if (match->smashed)
        sound_play(SMASH);
    else
        sound_note(NOTE_C5 + 3 + speed / 4 + 5 * side, 3);
    redraw_all();
}

static void return_ball(uint8_t side, int8_t offset)
{
    Match *match = &state.match;
    match->smashed = side == LEFT ? match->bats[LEFT].swing > FOLLOW_THROUGH_TICKS
                                  : rival_knows(SMASHES) && distance(offset, 0) <= SHORT_REACH &&
                                        match->hits >= 2;
    if (match->hits == WEAR_AFTER_HITS + 1)
        shout(SHOUT_TIRING, side);
    if (match->smashed || bat_of(side)->swing)
        shout(match->smashed ? SHOUT_SMASH : SHOUT_EARLY, side);
    nudge(&match->speed, match->smashed ? SPEED_PER_SMASH : SPEED_PER_HIT, 0, FASTEST_RALLY);
    /* A mushroom wears off, and a long rally wears down both bats. */
    Bat *bat = bat_of(side);
    if (bat->growth > 0 || match->hits > WEAR_AFTER_HITS)
        nudge_signed(&bat->growth, -1, -MOST_WEAR, 2 * SIZE_STEP);
    nudge(&match->hits, 1, 0, 99);
    if (side == LEFT)
        award(1);
    if (match->hits % HITS_PER_PRIZE == 1)
        match->prize_is_due = true;
    /* A marathon turns wild, so that no pattern of angles repeats for ever either. */
    if (match->hits > WILD_AFTER_HITS)
        offset = (int8_t)(random_below(2 * BAT_REACH + 1) - BAT_REACH);
    strike(side, offset);
}

static void concede(uint8_t side)
{
    state.match.server = side;
    bat_of(!side)->points++;
    state.match.cheer = CHEER_TICKS;
    state.match.shouting = 0;
    music_stop();
    if (side == RIGHT)
        award(POINT_SCORE);
    sound_play(side == RIGHT || two_players() ? CHEER : GROAN);
    redraw_all();
}

/* A star shrinks the bat that the ball is flying to. The other prizes go to whoever hit it. */
static void pass_net(uint8_t receiver)
{
    if (distance(ball_y(), state.match.prize_y) > PRIZE_REACH)
        return;
    state.match.prize_y = 0;
    const uint8_t prize = state.match.prize, side = prize == STAR ? receiver : !receiver;
    Bat *bat = bat_of(side);
    if (prize == SHIELD)
        bat->shielded = true;
    else
        bat->growth = prize == STAR ? -SIZE_STEP : 2 * SIZE_STEP;
    shout(prize, side);
    if (receiver == RIGHT)
        award(PRIZE_SCORE);
    sound_play(TWINKLE);
    redraw_all();
}

_Static_assert(FASTEST_BALL *SPEED_SCALE < PLACE(BAT_DEPTH), "the ball could skip over a bat");

static void offer_prize(void)
{
    Match *match = &state.match;
    match->prize_is_due = false;
    match->prize_y = COURT_Y + PRIZE_REACH + random_below(COURT_END_Y - COURT_Y - 2 * PRIZE_REACH);
    timer_every(&match->prize, PRIZE_FRAMES);
    redraw_all();
}

/* A smash breaks through it. */
static bool use_shield(Bat *bat)
{
    const bool shielded = bat->shielded;
    bat->shielded = false;
    redraw_all();
    return shielded && !state.match.smashed;
}

static void move_ball(void)
{
    Ball *ball = &state.match.ball;
    if (fly(ball) && !sound_is_playing())
        sound_note(NOTE_C6, 2);
    const uint8_t side = ball->across > 0;
    Bat *bat = bat_of(side);
    const int8_t depth = (int8_t)pixel_of(side == RIGHT ? ball->x : -ball->x);
    const int8_t offset = (int8_t)(ball_y() - pixel_of(bat->y));
    /* The left player has the first shot at it. */
    if (state.match.prize_is_due && ball->x < PLACE(-BAT_DEPTH - 1) && side == LEFT)
        offer_prize();
    if (distance(depth, 0) <= BAT_DEPTH)
        pass_net(side);
    else if (depth >= OUT)
        concede(side);
    else if (depth < BAT_FACE || depth >= BAT_FACE + BAT_DEPTH)
        return;
    else if (distance(offset, 0) <= reach_of(bat) || use_shield(bat))
        return_ball(side, offset);
}

static void wait_to_serve(void)
{
    follow_server();
    if (timer_expires(&state.match.serve))
        strike(state.match.server, ball_y() < MIDDLE_Y ? 3 : -3);
}

/* The player is drawn again only if he or his bat has changed. */
static void move_bat(Bat *bat, int8_t speed)
{
    const uint8_t before = pixel_of(bat->y), swing = bat->swing;
    glide_within(&bat->y, speed * SPEED_SCALE, COURT_Y + BAT_HALF, COURT_END_Y - BAT_HALF);
    if (pixel_of(bat->y) != before || bat->strike % 2 || swing == SWING_TICKS ||
        swing == FOLLOW_THROUGH_TICKS + 1 || swing == 1)
        redraw_side(bat);
    timer_expires(&bat->strike);
    timer_expires(&bat->swing);
}

static int8_t lift(uint8_t buttons)
{
    return held(buttons) ? -BAT_SPEED : SINK_SPEED;
}

/* With one button, the stick swings instead. Two players have nothing left to swing with. */
static void play_left(void)
{
    Bat *bat = bat_of(LEFT);
    const bool has_stick = state.saved.mode == MODE_STICK;
    if (!two_players() && !bat->swing && pressed(has_stick ? BUTTON_FIRE : BUTTON_STICK))
        bat->swing = SWING_TICKS;
    move_bat(bat, has_stick ? (int8_t)(stick_y(held(BUTTON_STICK)) * BAT_SPEED)
                            : lift(two_players() ? BUTTON_STICK : BUTTON_FIRE));
}

/* An opponent can only run so fast. It chases the ball, unless it can read the bounces. */
static int8_t right_speed(void)
{
    if (two_players())
        return lift(BUTTON_FIRE);
    uint8_t goal = MIDDLE_Y;
    if (state.match.ball.across > 0)
        goal = (uint8_t)(state.match.aim +
                         (rival_knows(READS_BOUNCES) ? state.match.landing_y : ball_y()));
    const uint8_t speed = digs_in() ? rival()->run_speed + DIGGING_SPEED : rival()->run_speed;
    return (int8_t)(clamp(goal - pixel_of(bat_of(RIGHT)->y), -1, 1) * speed);
}

static void beat_rival(void)
{
    const uint8_t level = state.match.rival;
    award(MATCH_SCORE);
    state.saved.beaten[level] |= bat_of(RIGHT)->points ? BEATEN : WHITEWASHED;
    save_changed();
    if (level == RIVAL_COUNT - 1) {
        score_add(CHAMPION_SCORE);
        game_won();
        return;
    }
    begin_match(level + 1);
    state.match.greeting = GREETING_TICKS;
    sound_play(CHAMPION);
}

static OUT_OF_LINE void end_point(void)
{
    if (bat_of(!state.match.server)->points < WINNING_POINTS)
        begin_serve();
    else if (two_players())
        game_won();
    else if (state.match.server == RIGHT)
        beat_rival();
    else
        game_over();
}

#endif
