/* Pinball: one scrolling table, four balls, and six monsters to beat. */
#include "physics.h"
#include "view.h"

enum {
    LAUNCH_SPEED = 690,
    LAUNCH_PER_GRAVITY = 170,
    SERVE_TICKS = 60,
    SAVER_HALF_TICKS = 180,
    CAMERA_FROM = 24
};
enum { TICKS_PER_PULL = 8, STRAIN_PER_FLIP = 10, WARNING_STRAIN = 84, TILTING_STRAIN = 127 };
/* Not down: with up, both flippers would pause the game. */
enum { LEFT_KEYS = BUTTON_LEFT | BUTTON_UP, RIGHT_KEYS = BUTTON_RIGHT | BUTTON_FIRE };

static void serve(void)
{
    rest_on_plunger();
    state.saver = 0;
    redraw_all();
}

static void start(void)
{
    state = (struct State){.spares = FIRST_SPARES, .camera = TABLE_HEIGHT - SCREEN_HEIGHT};
    state.health = monster()->health;
    serve();
}

/* The plunger draws itself back, and lets go at a press or at its limit. */
static void work_plunger(void)
{
    if (ticks() % TICKS_PER_PULL == 0) {
        state.pull++;
        redraw_all();
    }
    if (!pressed(RIGHT_KEYS) && state.pull < FULL_PULL)
        return;
    /* About enough to fall among the lanes, however steep the table. */
    state.speed.y = (int16_t)(-LAUNCH_SPEED - multiply(LAUNCH_PER_GRAVITY, monster()->gravity) -
                              random_below(80));
    state.pull = 0;
    state.saver = state.saved_once ? 0 : SAVER_HALF_TICKS;
    sound_play(LAUNCH);
    redraw_all();
}

/* Flailing, or holding a flipper up for seconds, tilts the table until the strain has gone. The
 * power is lost. */
static void feel_strain(void)
{
    if (state.tilted || state.serve || state.in_lane) {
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
    if (pressed(LEFT_KEYS | RIGHT_KEYS))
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

static void redraw_around(uint8_t row, uint8_t reach)
{
    redraw_rows(row - reach - state.camera, 2 * reach + 1);
}

static void move_monster(void)
{
    enum { DEEPEST_DROP = 14 };
    ROM const Monster *kind = monster();
    if (ticks() % 4)
        return;
    state.monster_x = scale(kind->range, sine(ticks()));
    state.monster_drop = kind->tricks & DROPS ? distance(ticks(), 0) / 9 : 0;
    state.faded = kind->tricks & FADES && (uint8_t)(ticks() - 32) < 96;
    redraw_around(MONSTER_Y + DEEPEST_DROP / 2, MONSTER_HEIGHT);
}

static void swing(Flipper *flipper, uint8_t keys)
{
    const uint8_t lift = flipper->lift;
    const bool up = held(keys) && !state.tilted;
    flipper->rising = false;
    if (lift == (up ? FLIPPER_SWING : 0))
        return;
    flipper->rising = up;
    flipper->lift = up ? lift + FLIPPER_TURN : lift - FLIPPER_TURN;
    redraw_rows(FLIPPER_Y - FLIPPER_HEIGHT / 2 - state.camera, FLIPPER_HEIGHT);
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
        announce(NEWS_LOST, DRAIN);
    } else {
        game_over();
    }
}

/* The view leads the ball downwards, so that the flippers show well before it arrives. */
static void follow_ball(void)
{
    const uint8_t row = ball_row(), camera = state.camera;
    uint8_t wanted = row < CAMERA_FROM ? 0 : row - CAMERA_FROM;
    wanted += wanted >> 2;
    if (wanted > TABLE_HEIGHT - SCREEN_HEIGHT)
        wanted = TABLE_HEIGHT - SCREEN_HEIGHT;
    /* While the ball is being served, the view glides. */
    const uint8_t step = on_plunger() ? 1 : distance(wanted, camera) >> 2;
    if (!step || wanted == camera)
        return;
    state.camera = wanted > camera ? camera + step : camera - step;
    redraw_all();
}

static void run_timers(void)
{
    if (state.gone && --state.gone % 4 == 0)
        redraw_all();
    if (state.flash) {
        state.flash--;
        redraw_around(state.flash_y, 16);
    }
    if (timer_expires(&state.news_time) | timer_expires(&state.flinch) |
        (ticks() & 1 && timer_expires(&state.saver)))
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
    run_timers();
    feel_strain();
    move_monster();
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
        redraw_around(row, FLAME_RADIUS);
        redraw_around(ball_row(), FLAME_RADIUS);
    }
    if (!state.serve && ball_row() >= DRAIN_Y)
        drain();
    follow_ball();
}

static void update_title(void)
{
    redraw_every(16);
}

GAME(state, .title = {.update = update_title, .draw = draw_title, .tune = RAG},
     .play = {start, update, draw},
     .over = {.update = update_title, .draw = draw_over, .tune = LAST_CALL}, .won_tune = RAG,
     .draw_how_far = draw_how_far);
