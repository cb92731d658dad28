/* Pinball: one scrolling table, five balls. */
#include "physics.h"
#include "view.h"

enum { WEAKEST_LAUNCH = 650, LAUNCH_PER_PULL = 34, SERVE_TICKS = 70, SAVER_HALF_TICKS = 180 };
enum { GENTLE_GRAVITY = 3, STEEPEST_GRAVITY = 6, FIRST_STEEPENING = 300, CAMERA_FROM = 24 };
enum { LEFT_KEYS = BUTTON_LEFT | BUTTON_UP, RIGHT_KEYS = BUTTON_RIGHT | BUTTON_DOWN | BUTTON_FIRE };

static OUT_OF_LINE void serve(void)
{
    rest_on_plunger();
    state.saver = 0;
    redraw_all();
}

/* The table steepens each time that the score is multiplied by four. */
static void steepen(void)
{
    uint8_t gravity = GENTLE_GRAVITY;
    for (uint16_t rest = score(); rest >= FIRST_STEEPENING && gravity < STEEPEST_GRAVITY; rest /= 4)
        gravity++;
    state.gravity = gravity;
}

static void start(void)
{
    state = (struct State){.spares = MOST_SPARES,
                           .multiplier = 1,
                           .bumps_needed = BUMPS_PER_BALL,
                           .news_time = UINT8_MAX};
    serve();
}

static bool on_plunger(void)
{
    return state.in_lane && state.ball.y == PLUNGER_Y * PIXEL;
}

static void work_plunger(void)
{
    if (held(RIGHT_KEYS)) {
        if (state.pull < FULL_PULL) {
            sound_note(NOTE_C3 + state.pull++, 1);
            redraw_rows(40, 24);
        }
    } else if (state.pull) {
        const uint8_t luck = (uint8_t)random_word() % 64;
        state.speed.y =
            (int16_t)(-WEAKEST_LAUNCH - luck - (int16_t)multiply(state.pull, LAUNCH_PER_PULL));
        state.pull = 0;
        state.saver = state.saved_once ? 0 : SAVER_HALF_TICKS;
        sound_play(LAUNCH);
        redraw_all();
    }
}

static OUT_OF_LINE void swing(Flipper *flipper, uint8_t keys)
{
    const uint8_t lift = flipper->lift;
    flipper->rising = false;
    if (lift == (held(keys) ? FLIPPER_SWING : 0))
        return;
    flipper->rising = held(keys);
    flipper->lift = (uint8_t)(held(keys) ? lift + FLIPPER_TURN : lift - FLIPPER_TURN);
    redraw_rows(FLIPPER_Y - FLIPPER_HEIGHT / 2 - state.camera, FLIPPER_HEIGHT);
}

static void shift_rollovers(void)
{
    const uint8_t lit = state.rollovers;
    if (!pressed(LEFT_KEYS | RIGHT_KEYS))
        return;
    state.rollovers =
        (uint8_t)(pressed(LEFT_KEYS) ? lit >> 1 | lit << 2 : lit << 1 | lit >> 2) & ALL_ROLLOVERS;
    redraw_rows(ROLLOVER_Y - 3 - state.camera, LAMP_HEIGHT);
    sound_note(NOTE_C2 + 7, 2);
}

static void drain(void)
{
    state.serve = SERVE_TICKS;
    state.ball.y = (TABLE_HEIGHT + BALL_HEIGHT) * PIXEL;
    state.saved_once = state.saver;
    if (state.saver) {
        announce(NEWS_SAVED, AWARD);
    } else if (state.spares) {
        state.spares--;
        if (state.multiplier > 1)
            state.multiplier--;
        announce(NEWS_LOST, DRAIN);
    } else {
        game_over();
    }
}

/* The view leads the ball downwards, so that the flippers show well before it arrives. */
static void follow_ball(void)
{
    const uint8_t row = ball_row(), camera = state.camera;
    uint8_t goal = row < CAMERA_FROM ? 0 : row - CAMERA_FROM;
    goal += goal >> 2;
    if (goal > TABLE_HEIGHT - SCREEN_HEIGHT)
        goal = TABLE_HEIGHT - SCREEN_HEIGHT;
    /* While the ball is being served, the view glides. */
    const uint8_t step = on_plunger() ? 1 : distance(goal, camera) >> 2;
    if (!step || goal == camera)
        return;
    state.camera = (uint8_t)(goal > camera ? camera + step : camera - step);
    redraw_all();
}

static OUT_OF_LINE void redraw_around(uint8_t row, uint8_t reach)
{
    redraw_rows(row - reach - state.camera, 2 * reach + 1);
}

static void run_timers(void)
{
    if (state.flash) {
        state.flash--;
        redraw_around(state.flash_y, 16);
    }
    if (timer_expires(&state.news_time) | (ticks() & 1 && timer_expires(&state.saver)))
        redraw_all();
    if (timer_expires(&state.serve))
        serve();
    /* The targets come back up once the ball is clear of them. */
    if (state.targets_down == ALL_TARGETS && distance(ball_column(), 0) < TARGET_X - 8) {
        state.targets_down = 0;
        redraw_all();
    }
}

static void update(void)
{
    redraw_none();
    steepen();
    run_timers();
    shift_rollovers();
    if (on_plunger())
        work_plunger();
    const uint8_t row = ball_row();
    const int8_t column = ball_column();
    for (uint8_t step = 0; step < (uint8_t)STEPS; step++) {
        swing(&state.flippers[LEFT], LEFT_KEYS);
        swing(&state.flippers[RIGHT], RIGHT_KEYS);
        if (!state.serve)
            move_ball();
    }
    if (row != ball_row() || column != ball_column()) {
        redraw_around(row, BALL_HEIGHT / 2);
        redraw_around(ball_row(), BALL_HEIGHT / 2);
    }
    check_rollovers();
    if (!state.serve && ball_row() >= DRAIN_Y)
        drain();
    follow_ball();
}

static void update_title(void)
{
    redraw_every(16);
}

GAME(state, .title = {.update = update_title, .draw = draw_title, .tune = RAG},
     .play = {start, update, draw}, .over = {.tune = LAST_CALL});
