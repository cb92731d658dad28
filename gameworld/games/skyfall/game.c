/* Skyfall: catch the falling stars in a basket, and keep it away from the bombs. */
#include "gameworld/runtime/kit.h"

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
/* Falling is timed as ticks for each row of eight pixels. */
enum { SLOWEST_ROW_TICKS = 18, FASTEST_ROW_TICKS = 6, CATCHES_BEFORE_BOMBS = 3 };
enum { EDGE = 12, BOMB_CLEARANCE = 30, STUN_TICKS = 40, SPARKLE_TICKS = 12 };
enum { STAR_FRAME = 0, BOMB_FRAME = 2, FLAT_FRAME = 3, OUT_OF_SIGHT_Y = 80 };

typedef struct Faller {
    uint8_t x;
    Fine y;
} Faller;

static struct State {
    Faller star, bomb;
    uint8_t basket_x, lives, row_ticks, streak;
    int8_t heading;
    uint16_t catches;
    Timer stun, sparkle;
} state;

static uint8_t random_x(void)
{
    return EDGE + random_below(SCREEN_WIDTH - 2 * EDGE);
}

/* The bomb lands first, and never so near the star that the star cannot be caught. */
static void drop_next(void)
{
    state.star = (Faller){random_x(), 0};
    do {
        state.bomb.x = random_x();
    } while (distance(state.bomb.x, state.star.x) < BOMB_CLEARANCE);
    state.bomb.y = FINE(state.catches >= CATCHES_BEFORE_BOMBS ? SKY_Y : OUT_OF_SIGHT_Y);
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
    glide(&faller->y, FINE(8) / state.row_ticks);
    return distance(pixel_of(faller->y), BASKET_Y) <= 2 &&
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
    nudge(&state.basket_x, state.heading * speed, EDGE, SCREEN_WIDTH - EDGE);

    if (fall(&state.bomb))
        lose_life(BANG);
    else if (fall(&state.star))
        catch_star();
    else if (pixel_of(state.star.y) >= GROUND_Y - 2)
        lose_life(SPLASH);
}

static void draw_night(void)
{
    for (uint8_t star = 0; star < 24; star++) {
        const uint8_t y = SKY_Y + star;
        if (page_holds(y, 1) && (ticks() / 4 + star * 9U) % 64 > 6)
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
    draw_faller(state.star.x, pixel_of(state.star.y), STAR_FRAME);
    draw_faller(state.bomb.x, pixel_of(state.bomb.y), BOMB_FRAME);
    draw_catcher(state.basket_x);
    if (state.sparkle)
        draw_burst(state.basket_x, BASKET_Y, 4 + SPARKLE_TICKS - state.sparkle);
    if (state.stun)
        draw_burst(state.basket_x, BASKET_Y, STUN_TICKS - state.stun);
}

static void update_title(void)
{
    redraw_every(4);
}

static void draw_title(void)
{
    draw_night();
    draw_faller(12, ticks() / 4, STAR_FRAME);
    draw_sprite(LOGO, 23, 5, 0);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "STARS", state.catches, 3);
}

GAME(state, .title = {.update = update_title, .draw = draw_title, .tune = LULLABY},
     .play = {start, update, draw}, .over = {.tune = DAWN}, .draw_how_far = draw_how_far);
