/* Skyfall: catch the falling stars, and throw them back at the thieves who shook them loose. */
#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { BASKET_Y = 48, VILLAGE_Y = 40, EDGE = 11, HEAP_HEIGHT = 14 };
enum { WALK = 480, BURDEN = 40 }; /* in 256ths of a pixel a tick */
enum { FALLERS = 8, ROWS_PER_DROP = 12, FIRST_PACE = 100, LANDING_Y = 56, PUFF_AGE = 8 };
enum { FULL_LOAD = 5, CATCH_REACH = 14, STAR_POINTS = 5 };
enum { THIEF_Y = 16, STEPS_PER_TURN = 150, FIRST_HEALTH = 30, FLASH_ROWS = 16 };
enum { SMASH_REACH = 9, SMASH_POINTS = 25 };
enum { LIVES = 3, MOST_LIVES = 4, HARM_REACH = 9, SCENE_TICKS = 60, FLAT_FRAME = 3 };
enum { THIEVES = 5, NIGHTS = 2 * THIEVES, PACE_PER_NIGHT = 9, HEALTH_PER_NIGHT = 7 };
enum { BOLT_AGE = 20, FLAME_AGE = 60, HOMING_Y = 32, NIGHT_POINTS = 250, LIFE_POINTS = 1000 };

/* The kinds of faller, in the order of FALLER's frames. From BOMB on, they hurt. */
enum { NOTHING, PUFF, STAR, LIFE, BOMB, BOLT, ROCKET, FLAME };

typedef struct Faller {
    uint8_t x, y, kind, age;
} Faller;

typedef struct Comet {
    uint8_t x, y, stars;
} Comet;

static struct State {
    Faller fallers[FALLERS];
    Fine basket;
    int8_t heading, thief_heading;
    uint8_t load, pace, carry, drops, thief_x, health, lives, night, prize;
    Comet comet;
    Timer next_drop, flash;
    Scene scene;
} state;

static uint8_t basket_x(void)
{
    return pixel_of(state.basket);
}

static uint8_t thief(void)
{
    return (uint8_t)(state.night - 1) % THIEVES;
}

static uint8_t full_health(void)
{
    return (uint8_t)(FIRST_HEALTH + HEALTH_PER_NIGHT * state.night);
}

static void clear_sky(void)
{
    FOR_EACH(Faller, faller, state.fallers)
        faller->kind = NOTHING;
    state.comet.stars = state.flash = state.drops = 0;
}

static void next_night(void)
{
    if (state.night == NIGHTS) {
        score_add((uint16_t)(LIFE_POINTS * (state.lives + 1)));
        game_won();
        return;
    }
    state.night++;
    state.pace += PACE_PER_NIGHT;
    state.health = full_health();
    state.thief_x = basket_x() < SCREEN_WIDTH / 2 ? SCREEN_WIDTH - 2 * EDGE : 2 * EDGE;
    clear_sky();
    state.fallers[FALLERS - 1] = (Faller){SCREEN_WIDTH / 2, 0, state.night % 2 ? STAR : LIFE, 0};
}

static void start(void)
{
    state = (struct State){
        .basket = FINE(SCREEN_WIDTH / 2), .thief_heading = 1, .lives = LIVES, .pace = FIRST_PACE};
    next_night();
}

/* Stars and weapons take turns. Each thief has a weapon of its own, and the last has them all. */
static void drop(Faller *faller)
{
    const uint8_t weapon = BOMB + thief();
    if (state.drops % 2)
        *faller = (Faller){EDGE + random_below(SCREEN_WIDTH - 2 * EDGE), 0, STAR, 0};
    else if (random_below(state.night + 1))
        *faller = (Faller){state.thief_x, THIEF_Y,
                           weapon > FLAME ? BOMB + random_below(THIEVES - 1) : weapon, 0};
}

static void burst(Faller *faller)
{
    faller->kind = PUFF;
    faller->age = 0;
}

static void meet_basket(Faller *faller)
{
    const uint8_t kind = faller->kind;
    if (distance(faller->x, basket_x()) > (kind < BOMB ? CATCH_REACH : HARM_REACH))
        return;
    burst(faller);
    if (kind >= BOMB) {
        state.lives--;
        state.load = 0;
        scene_show(&state.scene, SCENE_DYING, SCENE_TICKS, BANG);
        return;
    }
    score_add(STAR_POINTS);
    redraw_all();
    if (kind == LIFE) {
        nudge(&state.lives, 1, 0, MOST_LIVES);
        sound_play(TREASURE);
    } else if (nudge(&state.load, 1, 0, FULL_LOAD)) {
        sound_play(BRIMFUL);
    } else {
        sound_note(NOTE_C7 + 2 * state.load, 5);
    }
}

/* A bolt gathers and then falls twice as fast, a rocket steers, and the later nights are windy. */
static void move(Faller *faller)
{
    int8_t drift = 0;
    if (faller->kind == BOLT && faller->age < BOLT_AGE)
        *faller = (Faller){state.thief_x, THIEF_Y + 10, BOLT, faller->age};
    else if (faller->kind == BOLT)
        faller->y++;
    else if (faller->kind == ROCKET && faller->y < HOMING_Y)
        drift = clamp(basket_x() - faller->x, -1, 1);
    else if (state.night > THIEVES)
        drift = faller->age & 16 ? 1 : -1;
    nudge(&faller->x, drift, EDGE / 2, SCREEN_WIDTH - EDGE / 2);
    faller->y++;
}

/* Not the status line, which hides a faller. */
static void redraw_faller(const Faller *faller)
{
    redraw_rows(clamp(faller->y - FALLER_HEIGHT / 2, 8, SCREEN_HEIGHT), FALLER_HEIGHT);
}

static void fall_a_row(Faller *faller)
{
    if (!faller->kind)
        return;
    redraw_faller(faller);
    faller->age++;
    if (faller->kind == PUFF) {
        if (faller->age == PUFF_AGE)
            faller->kind = NOTHING;
        return;
    }
    if (faller->y < LANDING_Y)
        move(faller);
    else if (faller->kind != FLAME || faller->age == FLAME_AGE)
        burst(faller);
    redraw_faller(faller);
    if (faller->kind != PUFF && faller->y >= BASKET_Y - 2 && !state.scene.kind)
        meet_basket(faller);
}

static void move_sky(void)
{
    if (nudge(&state.thief_x, state.thief_heading, EDGE, SCREEN_WIDTH - EDGE) ||
        !random_below(STEPS_PER_TURN))
        state.thief_heading = (int8_t)-state.thief_heading;
    if (timer_every(&state.next_drop, ROWS_PER_DROP))
        drop(&state.fallers[state.drops++ % FALLERS]);
    FOR_EACH(Faller, faller, state.fallers)
        fall_a_row(faller);
    redraw_rows(THIEF_Y - THIEF_HEIGHT / 2, THIEF_HEIGHT);
    if (state.flash) {
        state.flash--;
        redraw_all();
    }
}

/* One to five stars do 1, 3, 6, 10 or 15 of harm, so it pays to wait for a full basket. */
static void hit_thief(uint8_t stars)
{
    const uint8_t harm = (uint8_t)(stars * (stars + 1) / 2);
    state.prize = (uint8_t)(2 * stars * harm);
    score_add(state.prize);
    state.flash = FLASH_ROWS;
    sound_play(THUMP);
    redraw_all();
    if (nudge(&state.health, -harm, 0, INT8_MAX)) {
        score_add(NIGHT_POINTS);
        scene_show(&state.scene, SCENE_CLEAR, SCENE_TICKS, TRIUMPH);
    }
}

/* Each weapon that the comet smashes on its way up costs it a star. */
static void fly_comet(void)
{
    state.comet.y -= 2;
    FOR_EACH(Faller, faller, state.fallers) {
        if (state.comet.stars && faller->kind >= BOMB && distance(faller->y, state.comet.y) < 4 &&
            distance(faller->x, state.comet.x) <= SMASH_REACH) {
            burst(faller);
            state.comet.stars--;
            score_add(SMASH_POINTS);
            sound_play(SMASH);
            redraw_all();
        }
    }
    if (state.comet.stars && state.comet.y == THIEF_Y &&
        distance(state.comet.x, state.thief_x) <= THIEF_WIDTH / 2) {
        hit_thief(state.comet.stars);
        state.comet.stars = 0;
    }
    if (!state.comet.y)
        state.comet.stars = 0;
    redraw_rows(state.comet.y + 4 - HEAP_HEIGHT, HEAP_HEIGHT + 3);
}

static void throw_stars(void)
{
    state.comet = (Comet){basket_x(), BASKET_Y, state.load};
    state.load = 0;
    sound_play(WHOOSH);
    redraw_all();
}

/* Every star in the basket slows it. */
static void walk(void)
{
    const int8_t heading = stick_x(held(BUTTON_STICK));
    const uint8_t heap = state.load > 3 ? HEAP_HEIGHT : state.load ? HEAP_HEIGHT / 2 : 0;
    if (heading || state.heading)
        redraw_rows(BASKET_Y - heap, heap + CATCHER_HEIGHT);
    state.heading = heading;
    glide_within(&state.basket, (int16_t)(heading * (WALK - BURDEN * state.load)), EDGE,
                 SCREEN_WIDTH - EDGE);
}

static void update(void)
{
    if (state.scene.kind) {
        scene_step(&state.scene, 1, state.lives, clear_sky, next_night);
        return;
    }
    redraw_none();
    walk();
    if (pressed(BUTTON_FIRE) && state.load && !state.comet.stars)
        throw_stars();
    if (state.comet.stars)
        fly_comet();
    if (pace_is_due(&state.carry, state.pace))
        move_sky();
}

/* The village fills whole pages, so its bytes are copied straight to the screen. */
static void draw_night(void)
{
    if (page_top() < VILLAGE_Y)
        return;
    const ROM uint8_t *column =
        VILLAGE + SPRITE_PIXELS + (page_top() - VILLAGE_Y) / 8 * VILLAGE_WIDTH;
    FOR_EACH(uint8_t, pixels, page_columns)
        *pixels = *column++;
}

static void draw_faller(const Faller *faller)
{
    if (faller->kind)
        draw_sprite(FALLER, faller->x - FALLER_WIDTH / 2, faller->y - FALLER_HEIGHT / 2,
                    2 * (faller->kind - PUFF) + faller->age / 4 % 2);
}

static void draw_heap(uint8_t x, uint8_t y, uint8_t stars)
{
    static ROM const int8_t PLACES[FULL_LOAD][2] = {
        {-4, -7}, {-12, -7}, {4, -7}, {-8, -14}, {0, -14}};
    for (uint8_t i = 0; i < stars; i++)
        draw_sprite(STARLET, x + PLACES[i][0], y + PLACES[i][1], 0);
}

static void draw_catcher(void)
{
    uint8_t frame = state.heading ? 1 + basket_x() / 8 % 2 : 0;
    if (state.scene.kind == SCENE_DYING) {
        frame = FLAT_FRAME;
        draw_burst(basket_x(), BASKET_Y, SCENE_TICKS - state.scene.left);
    }
    draw_heap(basket_x(), BASKET_Y, state.load);
    draw_sprite(CATCHER, basket_x() - CATCHER_WIDTH / 2, BASKET_Y,
                state.heading < 0 ? frame + FLIPPED : frame);
}

/* A beaten thief tumbles out of the sky. */
static void draw_thief(void)
{
    const uint8_t x = state.thief_x, fall = state.health ? 0 : SCENE_TICKS - state.scene.left;
    const uint8_t frame = (uint8_t)(2 * thief() + x / 8 % 2);
    if (state.flash) {
        draw_burst(x, THIEF_Y, 14 + FLASH_ROWS - state.flash + fall);
        draw_number(x < SCREEN_WIDTH / 2 ? x + 26 : x - 22, THIEF_Y, state.prize, 1);
    }
    draw_ink((state.flash + fall) & 4 ? INK_DARK : INK_LIGHT);
    draw_sprite(THIEF, x - THIEF_WIDTH / 2, THIEF_Y - THIEF_HEIGHT / 2 + fall,
                state.thief_heading < 0 ? frame + FLIPPED : frame);
    draw_ink(INK_LIGHT);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "NIGHT", state.night, 2);
}

static void draw_status(void)
{
    draw_score(1, 1, score());
    if (state.load == FULL_LOAD)
        draw_label(30, 1, "THROW!");
    else
        draw_how_far(40, 1);
    draw_sprite(FOE, 61, 1, 0);
    draw_pattern(69, 2, full_health() / 4 + 1, 3, PATTERN_HALF);
    draw_rect(69, 1, (state.health + 3) / 4, 5);
    for (uint8_t life = 1; life <= state.lives; life++)
        draw_sprite(HEART, SCREEN_WIDTH - 8 * life, 1, 0);
}

static void draw(void)
{
    if (page_top() == 0) {
        draw_status();
        return;
    }
    draw_night();
    if (state.scene.left > SCENE_TICKS - 16)
        draw_shift(state.scene.left & 2);
    draw_catcher();
    FOR_EACH(const Faller, faller, state.fallers)
        draw_faller(faller);
    if (state.scene.kind == SCENE_DYING && state.scene.left > SCENE_TICKS / 2)
        draw_sprite(BLAST, basket_x() - BLAST_WIDTH / 2, BASKET_Y - BLAST_HEIGHT / 2, 0);
    draw_thief();
    draw_heap(state.comet.x, state.comet.y + 4, state.comet.stars);
}

static void update_title(void)
{
    redraw_every(4);
}

static void draw_title(void)
{
    const uint8_t step = ticks() / 4;
    draw_night();
    draw_faller(&(Faller){12, step, STAR, step});
    draw_sprite(LOGO, 23, 1, 0);
    draw_sprite(THIEF, 88, 18, 2 * (ticks() / 52) + step / 4 % 2 + FLIPPED);
    draw_heap(56, 40, FULL_LOAD);
    draw_sprite(CATCHER, 56 - CATCHER_WIDTH / 2, 40, 0);
}

static void draw_over(void)
{
    if (game_was_won()) {
        draw_night();
        draw_centred(10, "THE STARS ARE HOME");
        draw_sprite(SUN, 44, 17, 0);
    } else if (page_top()) {
        draw();
    }
    draw_result(0);
}

GAME(state, .title = {.update = update_title, .draw = draw_title, .tune = LULLABY},
     .play = {start, update, draw}, .over = {.draw = draw_over, .tune = DAWN},
     .draw_how_far = draw_how_far, .won_tune = LULLABY);
