/* Pinball: one table, four balls, and six monsters to beat. */
#include "physics.h"
#include "view.h"

enum { LAUNCH_SPEED = 900, LAUNCH_PER_GRAVITY = 60, SERVE_TICKS = 60, SAVER_HALF_TICKS = 180 };
enum { STRAIN_PER_FLIP = 6, WARNING_STRAIN = 84, TILTING_STRAIN = 127 };
/* Not down: with up, both flippers would pause the game. */
enum { LEFT_KEYS = BUTTON_LEFT | BUTTON_UP, RIGHT_KEYS = BUTTON_RIGHT | BUTTON_FIRE };

static void serve(void)
{
    state.ball = (Vector){PLUNGER_X * PIXEL, PLUNGER_Y * PIXEL};
    state.plunger = PLUNGER_TICKS;
    state.saver = 0;
    redraw_all();
}

static void start(void)
{
    state = (struct State){.spares = FIRST_SPARES};
    state.health = monster()->health;
    serve();
}

/* The plunger lets go at a press, or by itself. */
static void work_plunger(void)
{
    if (--state.plunger && !pressed(RIGHT_KEYS))
        return;
    /* Enough to go over the top, however steep the table. */
    state.speed.x = 0;
    state.speed.y = (int16_t)(-LAUNCH_SPEED - multiply(LAUNCH_PER_GRAVITY, monster()->gravity) -
                              random_below(200));
    state.plunger = 0;
    state.saver = state.saved_once ? 0 : SAVER_HALF_TICKS;
    sound_play(LAUNCH);
    redraw_all();
}

/* Flailing, or holding a flipper up for seconds, tilts the table until the strain has gone. The
 * power is lost. Two balls excuse quick flipping. */
static void feel_strain(void)
{
    if (state.tilted || state.serve || state.plunger) {
        if (timer_expires(&state.strain))
            state.tilted = false;
        return;
    }
    const uint8_t before = state.strain;
    int8_t change = 0;
    if (held(LEFT_KEYS | RIGHT_KEYS))
        change = ticks() % 2 == 0;
    else if (ticks() % 4 == 0)
        change = -1;
    if (pressed(LEFT_KEYS | RIGHT_KEYS) && !state.has_twin)
        change = STRAIN_PER_FLIP;
    nudge(&state.strain, change, 0, TILTING_STRAIN);
    if (state.strain == TILTING_STRAIN) {
        state.tilted = true;
        state.saver = state.power = 0;
        announce(NEWS_TILT, DRAIN);
    } else if (before < WARNING_STRAIN && state.strain >= WARNING_STRAIN) {
        announce(NEWS_CAREFUL, WARNING);
    }
}

static void move_monster(void)
{
    ROM const Monster *kind = monster();
    const int8_t x = scale(kind->range, sine(ticks()));
    const uint8_t drop = kind->tricks & DROPS ? distance(ticks(), 0) / 16 : 0;
    const bool faded = kind->tricks & FADES && (uint8_t)(ticks() - 32) < 80;
    if (x == state.monster_x && drop == state.monster_drop && faded == state.faded)
        return;
    redraw_around(MONSTER_Y + state.monster_drop, MONSTER_HEIGHT / 2 + 1);
    state.monster_x = x;
    state.monster_drop = drop;
    state.faded = faded;
}

/* From the second monster on, bolts fall on the flippers. A raised one swats the bolt, and one at
 * rest goes numb. */
static void move_bolt(void)
{
    if (ticks() & 1)
        return;
    if (!state.bolt_y) {
        if (ticks() || !state.stage || state.gone || state.plunger || state.serve)
            return;
        state.bolt_y = MONSTER_Y + 4;
        state.bolt_side = random_below(2);
        sound_play(WARNING);
    }
    redraw_around(state.bolt_y, BOLT_HEIGHT / 2 + 1);
    if (state.numb) {
        state.numb -= 2;
        if (!state.numb)
            state.bolt_y = 0;
    } else if (state.bolt_y >= LAST_BOLT_Y - 10 && state.flippers[state.bolt_side].lift) {
        state.bolt_y = 0;
        pay(SWAT_POINTS);
        announce(NEWS_SWAT, ZAP);
        gain_power(GEM_POWER);
    } else if (++state.bolt_y == LAST_BOLT_Y + 3) {
        state.numb = NUMB_TICKS;
        sound_play(DRAIN);
    }
}

static void swing(Flipper *flipper, uint8_t keys)
{
    const uint8_t lift = flipper->lift;
    const bool up =
        held(keys) && !state.tilted && !(state.numb && flipper == &state.flippers[state.bolt_side]);
    flipper->rising = false;
    if (lift == (up ? FLIPPER_SWING : 0))
        return;
    flipper->rising = up;
    flipper->lift = up ? lift + FLIPPER_TURN : lift - FLIPPER_TURN;
    redraw_rows(FLIPPER_Y - FLIPPER_HEIGHT / 2, FLIPPER_HEIGHT);
}

static void drain(void)
{
    if (state.has_twin) {
        state.has_twin = false;
        swap_balls();
        redraw_all();
        return;
    }
    state.serve = SERVE_TICKS;
    state.saved_once = state.saver;
    if (state.saver) {
        announce(NEWS_SAVED, AWARD);
    } else if (state.spares) {
        state.spares--;
        announce(NEWS_LOST, DRAIN);
    } else {
        game_over();
    }
}

static void run_timers(void)
{
    if (state.gone && --state.gone % 4 == 0)
        redraw_all();
    if (state.flash && --state.flash % 4 == 0)
        redraw_around(state.flash_y, 16);
    if (state.flinch && --state.flinch % 4 == 0)
        redraw_around(MONSTER_Y + state.monster_drop, MONSTER_HEIGHT / 2);
    if (timer_expires(&state.news_time) | (ticks() & 1 && timer_expires(&state.saver)))
        redraw_all();
    if (timer_expires(&state.serve))
        serve();
    /* The gems come back once the ball is clear of them. */
    if (state.gems_taken == ALL_GEMS && ball_row() > FLIPPER_Y - 6) {
        state.gems_taken = 0;
        redraw_all();
    }
}

/* Every ball in play gets a turn. Either may let a twin go. */
static void for_each_ball(void (*act)(void))
{
    act();
    if (state.has_twin) {
        swap_balls();
        act();
    }
}

static void redraw_ball(void)
{
    redraw_around(ball_row(), state.power == FULL_POWER ? FIREBALL_HEIGHT / 2 : BALL_HEIGHT / 2);
}

static void watch_ball(void)
{
    redraw_ball();
    if (!state.serve && ball_row() >= DRAIN_Y)
        drain();
}

static void update(void)
{
    redraw_none();
    run_timers();
    feel_strain();
    move_monster();
    move_bolt();
    if (state.plunger)
        work_plunger();
    for_each_ball(redraw_ball);
    for (uint8_t step = 0; step < (uint8_t)STEPS; step++) {
        swing(&state.flippers[LEFT], LEFT_KEYS);
        swing(&state.flippers[RIGHT], RIGHT_KEYS);
        if (!state.serve && !state.plunger)
            for_each_ball(move_ball);
    }
    for_each_ball(watch_ball);
}

static void update_title(void)
{
    redraw_every(16);
}

GAME(state, .title = {.update = update_title, .draw = draw_title, .tune = RAG},
     .play = {start, update, draw},
     .over = {.update = update_title, .draw = draw_over, .tune = LAST_CALL}, .won_tune = RAG,
     .draw_how_far = draw_how_far, .lesson_y = 32);
