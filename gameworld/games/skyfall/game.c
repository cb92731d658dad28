/* Skyfall: catch the falling stars in a basket, and keep it away from the bombs. */
#include "gameworld/runtime/game.h"

#include "assets.h"

enum { LIVES = 3, MOST_LIVES = 5, CATCHES_PER_LIFE = 25, STAR_POINTS = 10 };
enum {
    SKY_Y = 8,
    HORIZON_Y = 51,
    BASKET_Y = 53,
    GROUND_Y = 61,
    BASKET_REACH = 14,
    BASKET_SPEED = 2
};
/* Falling is timed as ticks for each row of eight pixels; heights are in 256ths of a pixel. */
enum { SLOWEST_ROW_TICKS = 18, FASTEST_ROW_TICKS = 6, CATCHES_BEFORE_BOMBS = 3 };
enum { EDGE = 12, BOMB_CLEARANCE = 30, STUN_TICKS = 40, SPARKLE_TICKS = 12 };
enum { STAR_FRAME = 0, BOMB_FRAME = 2, FLAT_FRAME = 3 };

typedef struct Faller {
    uint8_t x;
    uint16_t y;
} Faller;

static struct State {
    Faller star, bomb;
    uint8_t basket_x, lives, row_ticks, streak;
    int8_t heading;
    uint16_t catches;
    Timer stun, sparkle;
} state;

static uint8_t row_of(const Faller *faller)
{
    return (uint8_t)(faller->y >> 8);
}

static bool bombs_fall(void)
{
    return state.catches >= CATCHES_BEFORE_BOMBS;
}

/* The bomb lands first, and never so near the star that the star cannot be caught. */
static void drop_next(void)
{
    state.star = (Faller){(uint8_t)(EDGE + random_below(SCREEN_WIDTH - 2 * EDGE)), 0};
    do {
        state.bomb.x = (uint8_t)(EDGE + random_below(SCREEN_WIDTH - 2 * EDGE));
    } while (distance(state.bomb.x, state.star.x) < BOMB_CLEARANCE);
    state.bomb.y = bombs_fall() ? SKY_Y << 8 : SCREEN_HEIGHT << 8;
}

static void start(void)
{
    state = (struct State){
        .basket_x = SCREEN_WIDTH / 2, .lives = LIVES, .row_ticks = SLOWEST_ROW_TICKS};
    drop_next();
}

static void lose_life(Tune effect)
{
    state.lives--;
    state.streak = 0;
    state.stun = STUN_TICKS;
    sound_play(effect);
}

static void catch_star(void)
{
    if (state.streak < STAR_POINTS)
        state.streak++;
    score_add(STAR_POINTS + state.streak);
    sound_note(NOTE_C5 + 2 * state.streak, 5);
    state.sparkle = SPARKLE_TICKS;
    if (state.row_ticks > FASTEST_ROW_TICKS)
        state.row_ticks--;
    if (++state.catches % CATCHES_PER_LIFE == 0 && state.lives < MOST_LIVES) {
        state.lives++;
        sound_play(EXTRA_LIFE);
    }
    drop_next();
}

/* True when it drops into the basket. */
static bool fall(Faller *faller)
{
    faller->y += (uint16_t)((8U << 8) / state.row_ticks);
    return distance(row_of(faller), BASKET_Y) <= 2 &&
           distance(faller->x, state.basket_x) <= BASKET_REACH;
}

static void update(void)
{
    timer_expires(&state.sparkle);
    if (state.stun) {
        if (timer_expires(&state.stun))
            state.lives ? drop_next() : game_over();
        return;
    }

    /* The basket quickens with the stars, so that the farthest one can always be reached. */
    const int8_t speed = state.row_ticks < 10 ? BASKET_SPEED + 1 : BASKET_SPEED;
    state.heading = stick_x(held(BUTTON_STICK));
    state.basket_x =
        (uint8_t)clamp(state.basket_x + state.heading * speed, EDGE, SCREEN_WIDTH - EDGE);

    if (fall(&state.bomb))
        lose_life(BANG);
    else if (fall(&state.star))
        catch_star();
    else if (row_of(&state.star) >= GROUND_Y - 2)
        lose_life(SPLASH);
}

static void draw_night(void)
{
    for (uint8_t star = 0; star < 24; star++) {
        const uint8_t y = (uint8_t)(SKY_Y + star);
        if (page_holds(y, 1) && (uint8_t)(ticks() / 4 + star * 9) % 64 > 6)
            draw_pixel(noise(star) / 2, y);
    }
    draw_sprite(MOON, 110, 10, 0);
    draw_sprite(CLOUD, long_ticks() / 8 % 256, 23, 0);
    draw_sprite(CLOUD, long_ticks() / 16 % 256 + 90, 29, FLIPPED);
    draw_strip(VILLAGE, 0, HORIZON_Y - VILLAGE_HEIGHT, 0);
    draw_pattern(0, HORIZON_Y, SCREEN_WIDTH, 1, PATTERN_HALF);
    draw_strip(GRASS, 0, GROUND_Y, 0);
}

static void draw_faller(Arg8 x, Arg8 y, Arg8 first_frame)
{
    draw_sprite(FALLER, x - FALLER_WIDTH / 2, y - FALLER_HEIGHT + 2, first_frame + ticks() / 8 % 2);
}

static void draw_catcher(uint8_t x)
{
    uint8_t frame = state.heading ? 1 + ticks() / 4 % 2 : 0;
    if (state.heading < 0)
        frame += FLIPPED;
    draw_sprite(CATCHER, x - CATCHER_WIDTH / 2, BASKET_Y + 1, state.stun ? FLAT_FRAME : frame);
}

static void draw(void)
{
    draw_score(1, 1, score());
    for (uint8_t life = 1; life <= state.lives; life++)
        draw_sprite(HEART, SCREEN_WIDTH - 8 * life, 1, 0);
    if (state.stun > STUN_TICKS / 2)
        draw_shift(ticks() & 2);
    draw_night();
    draw_faller(state.star.x, row_of(&state.star), STAR_FRAME);
    draw_faller(state.bomb.x, row_of(&state.bomb), BOMB_FRAME);
    draw_catcher(state.basket_x);
    if (state.sparkle)
        draw_burst(state.basket_x, BASKET_Y, 4 + SPARKLE_TICKS - state.sparkle);
    if (state.stun)
        draw_burst(state.basket_x, BASKET_Y, STUN_TICKS - state.stun);
}

static void enter_title(void)
{
    music_play(LULLABY);
}

static void update_title(void)
{
    if (ticks() % 4)
        redraw_none();
}

static void draw_title(void)
{
    draw_night();
    const uint8_t step = ticks() / 4;
    draw_faller(12, step, STAR_FRAME);
    draw_sprite(LOGO, 23, 5, 0);
}

static void enter_over(void)
{
    music_play(DAWN);
}

GAME(state, .title = {enter_title, update_title, draw_title}, .play = {start, update, draw},
     .over = {enter_over});
