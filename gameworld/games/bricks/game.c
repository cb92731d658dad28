/* Bricks: a bat, a ball, ten walls, the foreman who built them, and overtime. */
#include "view.h"

static void pause_for(Tune tune)
{
    state.pause = PAUSE_TICKS;
    state.bolt_y = 0;
    state.capsule = NO_POWER;
    sound_play(tune);
    redraw_all();
}

static void resume(void)
{
    redraw_all();
    if (!state.standing && layout() == TOP_LEVEL)
        score_add(state.lives * (uint16_t)BALL_POINTS);
    if (!state.standing && state.level != LAST_LEVEL) {
        state.level++;
        build_wall();
    } else if (state.standing && state.lives) {
        next_ball();
    } else if (in_overtime()) {
        /* The game was won on the tenth wall, however overtime ends. */
        game_won();
    } else {
        game_over();
    }
}

static void update(void)
{
    redraw_none();
    if (state.hit && --state.hit % 2 == 0)
        redraw_hit();
    if (state.pause) {
        if (state.pause > PAUSE_TICKS - SHAKE_TICKS)
            redraw_all();
        if (timer_expires(&state.pause))
            resume();
        return;
    }
    move_bat();
    move_capsule();
    move_boss();
    move_bolt();
    const bool alive = any_ball_moves();
    if (!state.standing) {
        score_add(multiply(WALL_POINTS, state.level + 1));
        pause_for(CLEARED);
    } else if (!alive) {
        state.lives--;
        pause_for(LOST);
    }
}

static void update_title(void)
{
    redraw_every(16);
    pick(&state.first_level, state.furthest);
}

GAME(state, SAVED(state.furthest),
     .title = {.update = update_title, .draw = draw_title, .tune = WORKSONG},
     .play = {start, update, draw}, .over = {.tune = KNOCK_OFF}, .won_tune = WORKSONG,
     .draw_how_far = draw_how_far);
