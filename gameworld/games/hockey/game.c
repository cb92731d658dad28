/* Hockey: one skater and a keeper a side, up a ladder of five teams. */
#include "rival.h"
#include "view.h"

enum { INTRODUCTION_TICKS = 100, FACE_OFF_TICKS = 40, CELEBRATION_TICKS = 80, FACE_OFF_GAP = 27 };
enum { GOAL_POINTS = 10, NET_DEPTH = 4, KEEPER_DRIFT = 48, PODIUM_Y = 48 };

static OUT_OF_LINE void line_up(Phase phase, uint8_t wait)
{
    state.play = (struct Play){0};
    struct Play *play = IN_REGISTER(&state.play);
    play->sides[HOME].skater.x.place = (MIDDLE_X - FACE_OFF_GAP) << 8;
    play->sides[AWAY].skater.x.place = (MIDDLE_X + FACE_OFF_GAP) << 8;
    play->sides[AWAY].facing = WEST;
    play->puck.x.place = MIDDLE_X << 8;
    play->sides[HOME].skater.y.place = play->sides[AWAY].skater.y.place = play->puck.y.place =
        play->sides[HOME].keeper.place = play->sides[AWAY].keeper.place = MIDDLE_Y << 8;
    state.carrier = NOBODY;
    state.phase = phase;
    state.wait = wait;
}

static void begin_match(void)
{
    state.goals[HOME] = state.goals[AWAY] = 0;
    line_up(INTRODUCTION, INTRODUCTION_TICKS);
    music_play(CHEER);
}

static void start(void)
{
    state.team = state.first_team;
    state.goals[HOME] = state.goals[AWAY] = 0;
    line_up(FACE_OFF, FACE_OFF_TICKS);
}

static void award(uint8_t goals)
{
    score_add(multiply(goals * GOAL_POINTS, state.team + 1));
}

static void score_goal(void)
{
    if (pixel(state.play.puck.x) < MIDDLE_X) {
        state.play.puck.x.place = NET_DEPTH << 8;
        state.goals[AWAY]++;
        sound_play(GROAN);
    } else {
        state.play.puck.x.place = (SCREEN_WIDTH - NET_DEPTH) << 8;
        state.goals[HOME]++;
        award(1);
        sound_play(CHEER);
    }
    state.phase = CELEBRATION;
    state.wait = CELEBRATION_TICKS;
    redraw_all();
}

static void win_match(void)
{
    award(GOALS_TO_WIN - state.goals[AWAY]);
    if (state.team == TEAMS - 1) {
        game_won();
        return;
    }
    if (++state.team > state.reached) {
        state.reached = state.team;
        save_changed();
    }
    begin_match();
}

static void next_phase(void)
{
    redraw_all();
    if (state.phase == FACE_OFF) {
        state.phase = PLAYING;
        /* The dropped puck skitters up or down the centre line. */
        state.play.puck.y.speed = (int8_t)random_word();
        sound_play(WHISTLE);
    } else if (state.goals[HOME] == GOALS_TO_WIN) {
        win_match();
    } else if (state.goals[AWAY] == GOALS_TO_WIN) {
        game_over();
    } else {
        line_up(FACE_OFF, FACE_OFF_TICKS);
    }
}

/* Called before and after everything moves. */
static OUT_OF_LINE void redraw_movers(void)
{
    FOR_EACH(const Side, side, state.play.sides) {
        redraw_rows(pixel(side->skater.y) - HEAD_ROOM - 1, 2 * HEAD_ROOM);
        redraw_rows(pixel(side->keeper) - PADS_Y - 2, PADS_Y * 2 + 4);
    }
    const uint8_t reach = state.play.spray ? HEAD_ROOM : PUCK_HEIGHT / 2;
    redraw_rows(pixel(state.play.puck.y) - reach, 2 * reach + 1);
    if (state.play.sides[HOME].charge)
        redraw_rows(0, 1);
}

static OUT_OF_LINE void play_side(uint8_t index, uint8_t push, int16_t keeper_step)
{
    Side *side = side_of(index);
    skate(side, state.carrier == index ? push - CARRYING_DRAG : push);
    handle_puck(side, index);
    keep_goal(side, index, keeper_step);
}

static void update(void)
{
    redraw_none();
    if (state.phase != PLAYING) {
        if (timer_expires(&state.wait))
            next_phase();
        else if (state.wait % 8 == 7)
            redraw_rows(BANNER_Y, BANNER_HEIGHT);
        return;
    }
    redraw_movers();
    timer_expires(&state.play.guard);
    timer_expires(&state.play.spray);
    state.play.sides[HOME].buttons = held(BUTTON_STICK | BUTTON_FIRE);
    think();
    bump_skaters();
    const int16_t keeper_step =
        held(BUTTON_UP) ? -PLAYER_KEEPER_SPEED
        : held(BUTTON_DOWN)
            ? PLAYER_KEEPER_SPEED
            : keeper_step_to(&state.play.sides[HOME], pixel(state.play.puck.y), KEEPER_DRIFT);
    play_side(HOME, PLAYER_PUSH, keeper_step);
    play_side(AWAY, rival()->push,
              keeper_step_to(&state.play.sides[AWAY], foreseen(&state.play.puck.y),
                             rival()->keeper_speed));
    if (slide_puck())
        score_goal();
    redraw_movers();
}

static void enter_title(void)
{
    state.team = state.first_team = state.reached;
}

static void update_title(void)
{
    redraw_none();
    pick(&state.first_team, state.reached);
    state.team = state.first_team;
}

static void enter_over(void)
{
    line_up(FACE_OFF, 0);
    music_play(game_was_won() ? ANTHEM : GROAN);
}

/* The winner pirouettes. */
static void update_over(void)
{
    if (ticks() % 4) {
        redraw_none();
        return;
    }
    state.play.sides[HOME].skater.y.place = state.play.sides[AWAY].skater.y.place = PODIUM_Y << 8;
    Side *winner = side_of(game_was_won() ? HOME : AWAY);
    winner->facing = winner->stride = (uint8_t)(ticks() * 4);
}

GAME(state, .title = {enter_title, update_title, draw_title, ORGAN}, .play = {start, update, draw},
     .over = {enter_over, update_over, draw_over}, SAVED(state.reached));
