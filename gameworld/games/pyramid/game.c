/* Pyramid: light every cube by hopping on it, and keep clear of the balls and the snake. */
#include "view.h"

enum { MOST_SPARES = 3, POINTS_PER_LIFE = 1000, SNAKE_LEVEL = 3, GEM_LEVEL = 2 };
enum { GEM_CHANCE = 48 }; /* in 256 */
enum { CUBE_POINTS = 13, GEM_POINTS = 50, LURE_POINTS = 250, LEVEL_POINTS = 100, DISC_POINTS = 25 };
enum {
    RIDE_TICKS = 80,
    STUN_TICKS = 70,
    CHEER_TICKS = 80,
    FREEZE_TICKS = 240,
    HELD_REST_TICKS = 12
};
enum { LONGEST_REST = 48, REST_PER_LEVEL = 2, QUIET_TICKS = 100, TOUCH = 5, EAGER_REST = 6 };

/* Enough for the cubes beside it, its sparks and its oath. */
static OUT_OF_LINE void redraw_near_frog(void)
{
    redraw_rows(state.scene.frog.y - 2 * PITCH - 1, 3 * PITCH + 5);
}

static OUT_OF_LINE void award(uint8_t points)
{
    score_add(points);
    redraw_rows(0, 1);
    state.towards_life += points;
    if (state.towards_life < POINTS_PER_LIFE)
        return;
    state.towards_life -= POINTS_PER_LIFE;
    if (state.spares < MOST_SPARES) {
        state.spares++;
        sound_play(PRIZE);
    }
}

/* Clears the enemies away and stands the frog on a cube. */
static OUT_OF_LINE void set_scene(Spot spot)
{
    state.scene = (struct Stage){.frog = {.kind = FROG, .spot = spot}, .next_enemy = QUIET_TICKS};
    place(&state.scene.frog);
    redraw_all();
}

static OUT_OF_LINE void begin_level(void)
{
    FOR_EACH(uint8_t, cube, state.cubes)
        *cube = UNLIT;
    state.discs = LEFT_DISC | RIGHT_DISC;
    set_scene((Spot){0, 0});
}

static void start(void)
{
    state.level = state.first_level + 1;
    state.spares = MOST_SPARES;
    state.towards_life = 0;
    begin_level();
}

static void next_level(void)
{
    if (state.level < LAST_LEVEL) {
        if (state.level > state.levels_done) {
            state.levels_done = state.level;
            save_changed();
        }
        state.level++;
    }
    begin_level();
}

static void lose_life(void)
{
    if (state.spares)
        state.spares--;
    else
        game_over();
    const Spot spot = state.scene.frog.spot;
    set_scene(is_cube(spot) ? spot : (Spot){0, 0});
}

static void light_cube(Spot spot)
{
    uint8_t *cube = &state.cubes[cube_index(spot)];
    const uint8_t before = *cube;
    *cube = after_landing(before);
    uint8_t lit = 0;
    FOR_EACH(const uint8_t, each, state.cubes)
        if (*each == LIT)
            lit++;
    if (*cube > before) {
        sound_note(NOTE_C5 + lit, 4);
        award(CUBE_POINTS);
    } else {
        sound_note(NOTE_C3, 3);
    }
    if (lit < CUBES)
        return;
    const uint8_t discs_left = (uint8_t)(state.discs + 1) / 2;
    award((uint8_t)(LEVEL_POINTS + discs_left * DISC_POINTS));
    set_scene(spot);
    state.scene.cheering = CHEER_TICKS;
    sound_play(FANFARE);
}

static void land_frog(Hopper *frog)
{
    if (frog->motion == RIDING) {
        /* The last stretch is a hop from the disc on to the summit. */
        const Spot step = {frog->spot.across < 0 ? 1 : -1, 0};
        frog->spot = (Spot){(int8_t)-step.across, 0};
        hop(frog, step);
    } else if (is_cube(frog->spot)) {
        set_motion(frog, RESTING, HELD_REST_TICKS);
        light_cube(frog->spot);
    } else if (state.discs & disc_at(frog->spot)) {
        state.discs ^= disc_at(frog->spot);
        set_motion(frog, RIDING, RIDE_TICKS);
        sound_play(LIFT);
    } else {
        set_motion(frog, FALLING, FALL_TICKS);
        sound_play(PLUMMET);
    }
}

static void move_frog(Hopper *frog)
{
    /* A push late in a hop is kept for the landing; a held stick hops again after a breath. */
    if (pressed(BUTTON_STICK) && frog->motion <= HOPPING)
        state.scene.wanted_hop = pressed(BUTTON_STICK);
    const bool done = timer_expires(&frog->left);
    if (frog->motion == RESTING) {
        const uint8_t button = state.scene.wanted_hop ? state.scene.wanted_hop
                               : done                 ? held(BUTTON_STICK)
                                                      : 0;
        state.scene.wanted_hop = 0;
        /* Two directions at once mean neither. */
        if (!button || button & (button - 1))
            return;
        hop(frog, step_for(button));
        frog->left--;
        sound_play(BOING);
    } else if (done && frog->motion == FALLING) {
        lose_life();
    } else if (done) {
        land_frog(frog);
    }
    if (frog->motion > HOPPING)
        state.scene.wanted_hop = 0;
    /* The hints and the cube underfoot change at both ends of a hop. */
    if (done || frog->left == HOP_TICKS - 1)
        redraw_near_frog();
    place(frog);
}

static uint8_t rest_ticks(void)
{
    const uint8_t level = state.level < TOP_LEVEL ? state.level : TOP_LEVEL;
    return (uint8_t)(LONGEST_REST - REST_PER_LEVEL * level);
}

/* Straight at the frog. That leads off the pyramid only when the frog has gone by disc. */
static Spot chase(Spot from)
{
    const Hopper *frog = &state.scene.frog;
    const Spot goal = frog->spot;
    Spot step = {goal.across < from.across ? -1 : 1, goal.row < from.row ? -1 : 1};
    if (from.row == ROWS - 1)
        step.row = -1;
    if (!from.row)
        step.row = 1;
    if (frog->motion != RIDING && !is_cube(beyond(from, step)))
        step.across = (int8_t)-step.across;
    return step;
}

static void land_enemy(Hopper *enemy)
{
    if (!is_cube(enemy->spot)) {
        set_motion(enemy, FALLING, FALL_TICKS);
        if (enemy->kind == SNAKE) {
            award(LURE_POINTS);
            sound_play(PLUMMET);
        }
        return;
    }
    const bool eager = enemy->kind == SNAKE && state.scene.frog.motion == RIDING;
    set_motion(enemy, RESTING, eager ? EAGER_REST : rest_ticks());
    if (!sound_is_playing())
        sound_note(NOTE_C2 + 4 * enemy->kind, 2);
}

static void move_enemy(Hopper *enemy)
{
    if (!timer_expires(&enemy->left)) {
        if (enemy->motion == RESTING)
            return;
    } else if (enemy->motion == FALLING) {
        enemy->kind = NOBODY;
    } else if (enemy->motion != RESTING) {
        land_enemy(enemy);
    } else if (enemy->kind == EGG && enemy->spot.row == ROWS - 1) {
        enemy->kind = SNAKE;
        enemy->left = LONGEST_REST;
        sound_play(HISS);
    } else {
        hop(enemy,
            enemy->kind == SNAKE ? chase(enemy->spot) : (Spot){random_word() & 16 ? 1 : -1, 1});
    }
    place(enemy);
}

static void meet(Hopper *enemy)
{
    const Hopper *frog = &state.scene.frog;
    if (enemy->motion > HOPPING || frog->motion > HOPPING || distance(enemy->x, frog->x) >= TOUCH ||
        distance(enemy->y, frog->y) >= TOUCH)
        return;
    if (enemy->kind == GEM) {
        enemy->kind = NOBODY;
        state.scene.frozen = FREEZE_TICKS;
        state.scene.sparkle = SPARKLE_TICKS;
        award(GEM_POINTS);
        sound_play(PRIZE);
    } else if (!state.scene.frozen) {
        state.scene.stunned = STUN_TICKS;
        sound_play(CROAK);
    }
    redraw_near_frog();
    redraw_hopper(enemy);
}

/* The first place is the snake's. A newcomer hovers in plain sight before it can do harm. */
static void admit_enemy(void)
{
    state.scene.next_enemy = (uint8_t)(QUIET_TICKS + 3 * rest_ticks());
    Hopper *enemy = state.scene.enemies;
    const uint8_t chance = (uint8_t)random_word();
    Kind kind = EGG;
    if (enemy->kind || state.level < SNAKE_LEVEL) {
        kind = state.level >= GEM_LEVEL && chance < GEM_CHANCE ? GEM : BALL;
        do {
            if (++enemy == state.scene.enemies + MOST_ENEMIES)
                return;
        } while (enemy->kind);
    }
    enemy->kind = kind;
    enemy->spot = state.scene.frog.spot.row ? (Spot){0, 0} : (Spot){chance & 1 ? 1 : -1, 1};
    set_motion(enemy, ARRIVING, ARRIVAL_TICKS);
    place(enemy);
}

static void update(void)
{
    struct Stage *scene = &state.scene;
    redraw_none();
    if (ticks() % 8 == 0)
        redraw_rows(DISC_Y, DISC_HEIGHT);
    if (scene->sparkle) {
        scene->sparkle--;
        redraw_near_frog();
    }
    if (scene->cheering) {
        if (scene->cheering % 4 == 0)
            redraw_all();
        if (timer_expires(&scene->cheering))
            next_level();
        return;
    }
    if (scene->stunned) {
        if (timer_expires(&scene->stunned))
            lose_life();
        return;
    }
    move_frog(&scene->frog);
    if (scene->frozen) {
        scene->frozen--;
    } else if (scene->frog.motion != RIDING && timer_expires(&scene->next_enemy)) {
        admit_enemy();
    }
    FOR_EACH(Hopper, enemy, scene->enemies) {
        if (enemy->kind && !scene->frozen)
            move_enemy(enemy);
        if (enemy->kind && scene->frozen < THAWING_TICKS && scene->frozen % 4 == 3)
            redraw_hopper(enemy);
        if (enemy->kind)
            meet(enemy);
    }
}

static void enter_title(void)
{
    state.first_level = state.levels_done;
}

static void update_title(void)
{
    redraw_every(32);
    pick(&state.first_level, state.levels_done);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "LEVEL", state.level, 2);
}

GAME(state, .title = {enter_title, update_title, draw_title, CARAVAN},
     .play = {start, update, draw}, .over = {.tune = LAMENT}, .draw_how_far = draw_how_far,
     .lesson_y = 32, SAVED(state.levels_done));
