/* Rally: bat and ball up a ladder of four opponents, or against a friend. */
#include "view.h"

static void start(void)
{
    begin_match(state.saved.rival);
}

static void redraw_ball(void)
{
    redraw_rows(ball_y() - BALL_HEIGHT / 2, BALL_HEIGHT);
    if (has_bubble())
        redraw_rows(bubble_y() - BALL_RADIUS, BALL_HEIGHT);
}

/* Its newest mark is under the ball, so only the oldest needs redrawing. */
static void leave_trail(void)
{
    redraw_rows(state.match.trail[TRAIL_LENGTH - 1].y - 1, state.match.smashed ? 4 : 2);
    for (uint8_t age = TRAIL_LENGTH - 1; age; age--)
        state.match.trail[age] = state.match.trail[age - 1];
    state.match.trail[0].x = ball_x();
    state.match.trail[0].y = ball_y();
}

static OUT_OF_LINE void update(void)
{
    Match *match = &state.match;
    redraw_none();
    if (timer_expires(&match->shouting))
        redraw_rows(SHOUT_Y, TEXT_HEIGHT);
    play_left();
    move_bat(bat_of(RIGHT), right_speed());
    if (match->greeting) {
        if (timer_expires(&match->greeting))
            redraw_all();
    } else if (match->cheer) {
        if ((--match->cheer % 2 && match->cheer > BURST_UNTIL) || match->cheer == BURST_UNTIL ||
            !match->cheer)
            redraw_all();
        if (!match->cheer)
            end_point();
    } else {
        redraw_ball();
        if (ticks() % 2)
            leave_trail();
        match->serve ? wait_to_serve() : move_ball();
        redraw_ball();
    }
}

static void update_title(void)
{
    redraw_none();
    if (ticks() % 2 == 0)
        redraw_rows(24, 16);
    if (pick_around(&state.saved.rival, RIVAL_COUNT - 1))
        save_changed();
    state.match.rival = state.saved.rival;
    if (pressed(BUTTON_UP)) {
        timer_every(&state.saved.mode, MODE_COUNT);
        sound_note(NOTE_C7, 2);
        save_changed();
        redraw_all();
    }
}

static void update_over(void)
{
    redraw_every(16);
}

GAME(state, SAVED(state.saved),
     .title = {.update = update_title, .draw = draw_title, .tune = ANTHEM},
     .play = {start, update, draw},
     .over = {.update = update_over, .draw = draw_over, .tune = RUNNER_UP}, .won_tune = CHAMPION,
     .draw_how_far = draw_how_far);
