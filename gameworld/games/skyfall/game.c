/* Skyfall: catch the falling stars in a basket, and keep it away from the bombs. */
#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { BASKET_Y = 53, GROUND_Y = 61, EDGE = 12, WALK = 2, DASH = 4 };
enum { LIVES = 3, STAR_POINTS = 10, BASKET_REACH = 14, STAR_SPREAD = 48 };
enum { FALLERS = 4, FIRST_PACE = 56 };
enum { MOST_LIVES = 5, LONGEST_STREAK = 10, GEM_POINTS = 75, BOMB_REACH = 11 };
enum { STUN_TICKS = 40, SPARKLE_TICKS = 8, FLAT_FRAME = 3 };
enum { STARS_PER_NIGHT = 25, PACE_PER_NIGHT = 11, FASTEST_NIGHT = 15 };
enum { GEM_NIGHT = 2, WINDY_NIGHT = 3, HUNTING_NIGHT = 4, HUNTING_Y = 24, SWAY_ROWS = 16 };
enum { HORIZON_Y = 53 };

/* The kinds of faller, in the order of FALLER's frames. */
enum { NOTHING, STAR, BOMB, GEM, LIFE };

typedef struct Faller {
    uint8_t x, y, kind;
} Faller;

static struct State {
    Faller fallers[FALLERS];
    uint8_t basket_x, star_x, lives, pace, carry, streak, night, catches;
    int8_t heading;
    bool life_is_due;
    Timer stun, sparkle;
} state;

static uint8_t random_x(void)
{
    return EDGE + random_below(SCREEN_WIDTH - 2 * EDGE);
}

/* Near enough to the last star to be reached, even round a bomb. */
static void drop_star(Faller *faller)
{
    do {
        *faller = (Faller){random_x(), 0, STAR};
    } while (distance(faller->x, state.star_x) > STAR_SPREAD);
    state.star_x = faller->x;
}

/* Between two stars: a bomb to get round, or a prize that may not be worth the trip. */
static void drop_extra(Faller *faller)
{
    uint8_t kind = NOTHING;
    if (state.life_is_due)
        kind = LIFE;
    else if (state.night >= GEM_NIGHT && !random_below(4))
        kind = GEM;
    else if (random_below(state.night + 1))
        kind = BOMB;
    state.life_is_due = false;
    *faller = (Faller){random_x(), 0, kind};
}

static void clear_sky(void)
{
    for (uint8_t i = 0; i < FALLERS; i++)
        state.fallers[i] = (Faller){.y = i * (SCREEN_HEIGHT / FALLERS)};
    state.star_x = state.basket_x;
    drop_star(state.fallers);
}

static void start(void)
{
    state = (struct State){
        .basket_x = SCREEN_WIDTH / 2, .lives = LIVES, .pace = FIRST_PACE, .night = 1};
    clear_sky();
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
    nudge(&state.streak, 1, 0, LONGEST_STREAK);
    score_add((uint16_t)(STAR_POINTS + state.streak + state.night));
    sound_note(NOTE_C6 + 2 * state.streak, 5);
    if (timer_every(&state.catches, STARS_PER_NIGHT)) {
        if (state.night++ < FASTEST_NIGHT)
            state.pace += PACE_PER_NIGHT;
        state.life_is_due = state.night % 2;
        sound_play(NIGHTFALL);
    }
}

static void meet_basket(Faller *faller)
{
    const uint8_t kind = faller->kind;
    if (!kind || distance(faller->x, state.basket_x) > (kind == BOMB ? BOMB_REACH : BASKET_REACH))
        return;
    if (kind == BOMB) {
        lose_life(BANG);
        return;
    }
    faller->kind = NOTHING;
    state.sparkle = SPARKLE_TICKS;
    if (kind == STAR) {
        catch_star();
        return;
    }
    sound_play(TREASURE);
    if (kind == GEM)
        score_add(GEM_POINTS);
    else
        nudge(&state.lives, 1, 0, MOST_LIVES);
}

/* The wind sways the stars on every other night, and high bombs lean towards the basket. */
static int8_t drift(const Faller *faller)
{
    if (faller->kind == STAR && state.night >= WINDY_NIGHT && state.night % 2)
        return (faller->y + SWAY_ROWS / 2) & SWAY_ROWS ? 1 : -1;
    if (faller->kind == BOMB && state.night >= HUNTING_NIGHT && faller->y < HUNTING_Y)
        return clamp(state.basket_x - faller->x, -1, 1);
    return 0;
}

/* Each comes round again at the top, so stars and extras take turns, evenly spaced. */
static void fall_a_row(void)
{
    for (uint8_t i = 0; i < FALLERS; i++) {
        Faller *faller = &state.fallers[i];
        nudge(&faller->x, drift(faller), EDGE / 2, SCREEN_WIDTH - EDGE / 2);
        if (++faller->y == BASKET_Y)
            meet_basket(faller);
        else if (faller->y == BASKET_Y + 4 && faller->kind == STAR)
            lose_life(SPLASH);
        else if (faller->y == SCREEN_HEIGHT)
            i % 2 ? drop_extra(faller) : drop_star(faller);
    }
    redraw_all();
}

static void slide_basket(void)
{
    state.heading = stick_x(held(BUTTON_STICK));
    nudge(&state.basket_x, state.heading * (held(BUTTON_FIRE) ? DASH : WALK), EDGE,
          SCREEN_WIDTH - EDGE);
}

static void update(void)
{
    if (state.stun) {
        if (timer_expires(&state.stun))
            state.lives ? clear_sky() : game_over();
        return;
    }
    if (!state.sparkle)
        redraw_none();
    timer_expires(&state.sparkle);
    slide_basket();
    redraw_rows(BASKET_Y, SCREEN_HEIGHT - BASKET_Y);
    for (uint8_t half = 0; half < 2; half++) {
        if (pace_is_due(&state.carry, state.pace))
            fall_a_row();
    }
}

/* Half of the village is rubbed out, to keep it dimmer than what falls. */
static void draw_night(void)
{
    for (uint8_t y = 9; y < 33; y += 2) {
        if (page_holds(y, 1))
            draw_pixel(noise(y) / 2, y);
    }
    draw_strip(VILLAGE, 0, HORIZON_Y - VILLAGE_HEIGHT, 0);
    draw_ink(INK_DARK);
    draw_pattern(0, HORIZON_Y - VILLAGE_HEIGHT, SCREEN_WIDTH, VILLAGE_HEIGHT, PATTERN_ROWS);
    draw_ink(INK_LIGHT);
    draw_strip(GRASS, 0, GROUND_Y, 0);
}

static void draw_faller(const Faller *faller)
{
    if (faller->kind)
        draw_sprite(FALLER, faller->x - FALLER_WIDTH / 2, faller->y - FALLER_HEIGHT + 2,
                    2 * (faller->kind - STAR) + faller->y / 4 % 2);
}

static void draw_catcher(uint8_t frame)
{
    draw_sprite(CATCHER, state.basket_x - CATCHER_WIDTH / 2, BASKET_Y + 1, frame);
}

static uint8_t stride(void)
{
    const uint8_t frame = state.heading ? 1 + ticks() / 4 % 2 : 0;
    return state.heading < 0 ? frame + FLIPPED : frame;
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "NIGHT", state.night, 2);
}

static void draw_status(void)
{
    draw_score(1, 1, score());
    for (uint8_t life = 1; life <= state.lives; life++)
        draw_sprite(HEART, SCREEN_WIDTH - 8 * life, 1, 0);
}

static void draw(void)
{
    if (page_top() == 0) {
        draw_status();
        draw_how_far(56, 1);
        return;
    }
    if (state.stun > STUN_TICKS / 2)
        draw_shift(ticks() & 2);
    draw_night();
    draw_catcher(state.stun ? FLAT_FRAME : stride());
    FOR_EACH(const Faller, faller, state.fallers)
        draw_faller(faller);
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
    draw_sprite(MOON, 110, 10, 0);
    draw_sprite(CLOUD, long_ticks() / 8 % 256, 23, 0);
    draw_sprite(CLOUD, long_ticks() / 16 % 256 + 90, 29, FLIPPED);
    draw_strip(VILLAGE, 0, HORIZON_Y - VILLAGE_HEIGHT, 0);
    draw_faller(&(Faller){12, ticks() / 4, STAR});
    draw_sprite(LOGO, 23, 5, 0);
}

GAME(state, .title = {.update = update_title, .draw = draw_title, .tune = LULLABY},
     .play = {start, update, draw}, .over = {.tune = DAWN}, .draw_how_far = draw_how_far);
