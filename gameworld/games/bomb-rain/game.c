/* Bomb Rain: dodge the falling bombs, and risk a run for the coins. */
#include "gameworld/runtime/kit.h"

#include "assets.h"

enum {
    CITY_Y = 16,
    FIRE_Y = 37,
    STREET_Y = 59,
    LEFT_X = 4,
    RIGHT_X = 123,
    DUDE_Y = STREET_Y + 1 - DUDE_HEIGHT
};
/* A bomb's y is that of its nose. Below the street, it counts the age of the blast. */
enum { FIRST_NOSE_Y = 3, FALL = STREET_Y - FIRST_NOSE_Y, HARMFUL_FROM = DUDE_Y + 4 };
enum { HARMFUL_BLAST = 4, BLAST_LENGTH = 12, BOMB_REACH = 5 };
/* In 16ths of a pixel: for the runner each tick, and for the bombs every other tick. */
enum { SPEED_UNIT = 16, FIRST_SPEED = 20 };
enum { HANDFUL = 5, MOST_BOMBS = 16, BOMBS_PER_LEVEL = 45, TOP_LEVEL = 2 * (MOST_BOMBS - HANDFUL) };
enum { LEVELS_PER_RUIN = 5, DISTRICTS = 4 };
enum { GAP_CLEARANCE = 15, GAP_DRIFT = 2 };
enum { COIN_PERIOD = 220, COIN_LIFE = 170, COIN_WARNING = 50, COIN_REACH = 6 };
enum { COIN_NEAREST = 28, COIN_SPREAD = 30, COIN_POINTS = 5, MOST_COIN_POINTS = 25 };
enum { DYING_TICKS = 60, PRIZE_LIFE = 24, BLOWN_UP_FRAME = 4 };

typedef struct Bomb {
    uint8_t x, y; /* a y of 0 is a free slot */
} Bomb;

static struct State {
    Bomb bombs[MOST_BOMBS + 6];
    uint8_t x, run_fraction, stride, facing;
    uint8_t fall_fraction, drop_credit, next_slot, first_bombs, level_bombs, level;
    uint8_t gap_x, gap_goal;
    uint8_t coin_x, coin_points, dead;
    Timer coin_wait, coin_life, prize, dying;
} state;

static uint8_t bombs_in_the_air(void)
{
    return (uint8_t)(1 + state.first_bombs / 2 + state.level / 2);
}

/* The whole pixels of one step at the level's speed. */
static uint8_t step_of(uint8_t *fraction)
{
    const uint8_t sum = (uint8_t)(*fraction + FIRST_SPEED + state.level / 2);
    *fraction = sum % SPEED_UNIT;
    return sum / SPEED_UNIT;
}

static bool hurts(const Bomb *bomb, uint8_t x)
{
    return bomb->y >= HARMFUL_FROM && bomb->y < STREET_Y + HARMFUL_BLAST &&
           distance(bomb->x, x) < BOMB_REACH;
}

static void start(void)
{
    state = (struct State){.x = SCREEN_WIDTH / 2, .drop_credit = FALL / 2};
    state.gap_x = state.gap_goal = state.x;
    sound_play(SIREN);
}

static uint8_t random_place(void)
{
    return LEFT_X + random_below(RIGHT_X + 1 - LEFT_X);
}

/* Nothing falls near the gap, which drifts more slowly than the runner: there is always a way. */
static void drop_bomb(void)
{
    if (distance(state.gap_x, state.gap_goal) < GAP_DRIFT)
        state.gap_goal = random_place();
    else
        state.gap_x += (uint8_t)clamp(state.gap_goal - state.gap_x, -GAP_DRIFT, GAP_DRIFT);
    uint8_t x;
    do {
        x = random_place();
    } while (distance(x, state.gap_x) < GAP_CLEARANCE);
    state.bombs[state.next_slot] = (Bomb){x, FIRST_NOSE_Y};
    timer_every(&state.next_slot, LENGTH_OF(state.bombs));
}

static void land_bomb(void)
{
    score_add(1);
    redraw_rows(0, 8);
    if (!sound_is_playing())
        sound_play(THUD);
    if (state.first_bombs < 2 * (HANDFUL - 1))
        state.first_bombs++;
    if (state.level < TOP_LEVEL && timer_every(&state.level_bombs, BOMBS_PER_LEVEL) &&
        ++state.level % LEVELS_PER_RUIN == 0) {
        sound_play(SIREN);
        redraw_all();
    }
}

static void move_bombs(void)
{
    const uint8_t step = step_of(&state.fall_fraction);
    /* Drops are evenly spaced: by the time that one lands, its replacement is due. */
    for (uint8_t row = 0; row < step; row++) {
        state.drop_credit += bombs_in_the_air();
        if (state.drop_credit >= FALL) {
            state.drop_credit -= FALL;
            drop_bomb();
        }
    }
    FOR_EACH(Bomb, bomb, state.bombs) {
        const uint8_t y = bomb->y;
        if (!y)
            continue;
        redraw_rows(y - LONG_BOMB_HEIGHT, LONG_BOMB_HEIGHT + 3);
        bomb->y = y < STREET_Y + BLAST_LENGTH - step ? y + step : 0;
        if (y < STREET_Y && bomb->y >= STREET_Y && !hurts(bomb, state.x))
            land_bomb();
    }
}

static void move_dude(void)
{
    const int8_t heading = stick_x(held(BUTTON_STICK));
    const uint8_t step = step_of(&state.run_fraction);
    if (heading || state.stride)
        redraw_rows(DUDE_Y, DUDE_HEIGHT);
    if (!heading) {
        state.stride = 0;
        return;
    }
    state.facing = (uint8_t)heading & FLIPPED;
    state.stride = 1 + ticks() / 4 % 3;
    state.x = (uint8_t)clamp(heading < 0 ? state.x - step : state.x + step, LEFT_X, RIGHT_X);
}

static void place_coin(void)
{
    const uint8_t away = COIN_NEAREST + random_below(COIN_SPREAD);
    state.coin_x = (uint8_t)(state.x < SCREEN_WIDTH / 2 ? state.x + away : state.x - away);
    state.coin_life = COIN_LIFE;
}

/* Runs in step with the bombs, so its timers count pairs of ticks. */
static void update_coin(void)
{
    redraw_rows(DUDE_Y, DUDE_HEIGHT);
    if (state.prize)
        redraw_rows(DUDE_Y - PRIZE_LIFE / 2, PRIZE_LIFE);
    timer_expires(&state.prize);
    if (timer_every(&state.coin_wait, COIN_PERIOD))
        place_coin();
    if (timer_expires(&state.coin_life)) {
        state.coin_points = 0;
        sound_play(FADED);
    }
    if (state.coin_life && distance(state.coin_x, state.x) <= COIN_REACH) {
        if (state.coin_points < MOST_COIN_POINTS)
            state.coin_points += COIN_POINTS;
        score_add(state.coin_points);
        sound_play(CLINK);
        state.coin_life = 0;
        state.prize = PRIZE_LIFE;
        redraw_all();
    }
}

static void update(void)
{
    if (state.dead) {
        if (timer_expires(&state.dying))
            game_over();
        return;
    }
    if (ticks() % 16)
        redraw_none();
    move_dude();
    if (ticks() % 2 == 0) {
        move_bombs();
        update_coin();
    }
    FOR_EACH(Bomb, bomb, state.bombs) {
        if (hurts(bomb, state.x)) {
            bomb->y = STREET_Y + HARMFUL_BLAST;
            state.dead = true;
            state.dying = DYING_TICKS;
            sound_play(BLOWN_UP);
            redraw_all();
        }
    }
}

/* Copied a page at a time, to leave the tick to the bombs. */
static void draw_city(void)
{
    static ROM const uint8_t RUINED_AT[DISTRICTS] = {2 * LEVELS_PER_RUIN, 4 * LEVELS_PER_RUIN,
                                                     LEVELS_PER_RUIN, 3 * LEVELS_PER_RUIN};
    Sprite row = CITY + SPRITE_PIXELS + (uint8_t)(page_top() - CITY_Y) * (CITY_WIDTH / 8);
    for (uint8_t district = 0; district != DISTRICTS; district++) {
        const uint8_t x = district * CITY_WIDTH;
        const bool ruined = state.level >= RUINED_AT[district];
        Sprite source =
            row + multiply(CITY[SPRITE_FRAME_BYTES], ruined ? DISTRICTS + district : district);
        for (uint8_t column = x; column != (uint8_t)(x + CITY_WIDTH); column++)
            page_columns[column] = *source++;
        if (ruined) {
            draw_sprite(FIRE, x + 3, FIRE_Y, ticks() / 16 % 2);
            draw_sprite(FIRE, x + 20, FIRE_Y, FLIPPED + ticks() / 16 % 2);
        }
    }
}

/* A strip that starts at the top of a page. It is quicker than draw_strip. */
static OUT_OF_LINE void copy_strip(Sprite strip, uint8_t scroll, uint8_t y)
{
    if (!page_holds(y, strip[SPRITE_ROWS]))
        return;
    const uint8_t width = strip[SPRITE_WIDTH];
    Sprite row = strip + SPRITE_PIXELS + multiply(width, (uint8_t)(page_top() - y) / 8);
    for (uint8_t *column = page_columns; column != page_columns + SCREEN_WIDTH; column++)
        *column |= row[scroll++ & (uint8_t)(width - 1)];
}

static void draw_bomb(uint8_t x, uint8_t y)
{
    if (y >= STREET_Y)
        draw_sprite(BLAST, x - BLAST_WIDTH / 2, STREET_Y - BLAST_HEIGHT,
                    (uint8_t)(y - STREET_Y) / (BLAST_LENGTH / BLAST_FRAMES));
    else if (x % 2)
        draw_sprite(BOMB, x - BOMB_WIDTH / 2, y + 1 - BOMB_HEIGHT, y / 4 % 2);
    else
        draw_sprite(LONG_BOMB, x - BOMB_WIDTH / 2, y + 1 - LONG_BOMB_HEIGHT, y / 4 % 2);
}

static void draw_coin(void)
{
    const uint8_t life = state.coin_life;
    if (life && (life > COIN_WARNING || life & 2))
        draw_sprite(COIN, state.coin_x - COIN_WIDTH / 2, STREET_Y - COIN_HEIGHT, life / 4 % 4);
    if (state.prize) {
        const uint8_t y = DUDE_Y - PRIZE_LIFE / 2 + state.prize / 2;
        draw_panel(state.coin_x - 5, y, 11, 9);
        draw_number(state.coin_x + (state.coin_points > COIN_POINTS ? 1 : -1), y + 2,
                    state.coin_points, 1);
    }
}

static void draw_dude(void)
{
    uint8_t y = DUDE_Y, frame = state.stride;
    if (state.dead) {
        y = (uint8_t)(y - (sine(2 * state.dying) >> 2));
        frame = BLOWN_UP_FRAME;
    }
    draw_sprite(DUDE, state.x - DUDE_WIDTH / 2, y, frame + state.facing);
    if (state.dying) {
        draw_burst(state.x, STREET_Y - 4, DYING_TICKS - state.dying);
        draw_burst(state.x, STREET_Y - 4, (DYING_TICKS - state.dying) / 2);
    }
}

static void draw(void)
{
    if (page_holds(CITY_Y, CITY_HEIGHT))
        draw_city();
    copy_strip(STREET, 0, SCREEN_HEIGHT - STREET_HEIGHT);
    const uint8_t shake = state.dying > DYING_TICKS / 2 ? ticks() & 2 : 0;
    draw_shift(shake);
    draw_coin();
    FOR_EACH(Bomb, bomb, state.bombs) {
        if (bomb->y &&
            page_holds(bomb->y - BLAST_HEIGHT - BLAST_LENGTH, BLAST_HEIGHT + BLAST_LENGTH + 1))
            draw_bomb(bomb->x, bomb->y);
    }
    draw_dude();
    draw_shift(-shake);
    copy_strip(CLOUDS, long_ticks() / 16 % CLOUDS_WIDTH, 0);
    if (!page_top()) {
        draw_ink(INK_DARK);
        draw_score(107, 1, score());
    }
}

static void update_title(void)
{
    redraw_every(4);
}

static void draw_title(void)
{
    enum { PAVEMENT_Y = 51 };
    const uint8_t fallen = ticks() / 4;
    draw_sprite(LOGO, 0, 1, 0);
    draw_sprite(MASCOT, 78, 7, 0);
    /* Lifted, so that the bomb bursts on this pavement. */
    draw_shift(PAVEMENT_Y - STREET_Y);
    draw_bomb(123, fallen + BLAST_LENGTH / 2);
    draw_shift(STREET_Y - PAVEMENT_Y);
    draw_sprite(COIN, 82, PAVEMENT_Y - COIN_HEIGHT, fallen / 2 % 4);
    copy_strip(STREET, 0, PAVEMENT_Y / 8 * 8);
}

static void enter_over(void)
{
    /* The rain stops: the thickest of it and the result would take nearly the whole tick. */
    FOR_EACH(Bomb, bomb, state.bombs)
        bomb->y = 0;
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "LEVEL", state.level + 1U, 2);
}

GAME(state, .title = {.update = update_title, .draw = draw_title, .tune = MARCH},
     .play = {start, update, draw}, .over = {.enter = enter_over, .tune = LAST_POST},
     .draw_how_far = draw_how_far);
