/* Hockey: one skater and a keeper a side, up a ladder of five teams. */
#include "rival.h"
#include "view.h"

enum { INTRODUCTION_TICKS = 100, FACE_OFF_TICKS = 30, FACE_OFF_GAP = 30 };
enum { GOAL_POINTS = 15, MATCH_POINTS = 70, CUP_POINTS = 1000, COUNTED_SECONDS = 5 };
enum { NET_DEPTH = 4, HOME_KEEPER_SPEED = 190, SECONDS_PER_FISH = 8 };

static void wait_in(Phase phase, uint8_t wait)
{
    state.phase = phase;
    state.wait = wait;
    redraw_all();
}

static void line_up(void)
{
    state.play = (struct Play){.puck = {{FINE(MIDDLE_X)}, {FINE(MIDDLE_Y)}}};
    FOR_EACH(Side, side, state.play.sides) {
        side->skater.y.place = side->keeper = FINE(MIDDLE_Y);
        side->aim = MIDDLE_Y;
    }
    state.play.sides[HOME].skater.x.place = FINE(MIDDLE_X - FACE_OFF_GAP);
    state.play.sides[AWAY].skater.x.place = FINE(MIDDLE_X + FACE_OFF_GAP);
    state.play.sides[AWAY].facing = WEST;
    state.play.sides[AWAY].flipped = FLIPPED;
    state.play.sides[AWAY].fed = state.team == YETI;
    state.play.hole_y = state.clock % 2 ? MIDDLE_Y - HOLE_OFFSET : MIDDLE_Y + HOLE_OFFSET;
    state.carrier = NOBODY;
    wait_in(FACE_OFF, FACE_OFF_TICKS);
}

static void begin_match(uint8_t team)
{
    state.team = team;
    state.goals[HOME] = state.goals[AWAY] = state.second = 0;
    state.overtime = false;
    state.clock = MATCH_SECONDS;
    line_up();
}

static void start(void)
{
    begin_match(state.first_team);
}

static void award(Arg8 points)
{
    score_add(multiply(points, state.team + 1));
}

static void score_goal(void)
{
    const uint8_t scorer = pixel(state.play.puck.x) < MIDDLE_X ? AWAY : HOME;
    state.play.puck.x.place = FINE(at_end(!scorer, NET_DEPTH));
    state.goals[scorer]++;
    if (scorer == HOME)
        award(GOAL_POINTS);
    sound_play(scorer == HOME ? CHEER : GROAN);
    wait_in(CELEBRATION, CELEBRATION_TICKS);
}

static void win_match(void)
{
    award(MATCH_POINTS + state.clock);
    if (state.team == TEAMS - 1) {
        score_add(CUP_POINTS);
        game_won();
        return;
    }
    begin_match(state.team + 1);
    if (state.team > state.reached) {
        state.reached = state.team;
        save_changed();
    }
    wait_in(INTRODUCTION, INTRODUCTION_TICKS);
    sound_play(ANTHEM);
}

/* After a goal, an introduction or the end of time. Only a win climbs the ladder. */
static void decide_or_face_off(void)
{
    const uint8_t home = state.goals[HOME], away = state.goals[AWAY];
    if (state.overtime || home == GOALS_TO_WIN || away == GOALS_TO_WIN ||
        (!state.clock && home != away)) {
        home > away ? win_match() : game_over();
        return;
    }
    if (!state.clock) {
        state.overtime = true;
        state.clock = OVERTIME_SECONDS;
    }
    /* The puck drops a quarter of the way to where it was, so whoever conceded is first to it. */
    const uint8_t x = pixel(state.play.puck.x);
    line_up();
    state.play.puck.x.place = FINE(MIDDLE_X - MIDDLE_X / 4 + x / 4);
}

static void drop_puck(void)
{
    state.phase = PLAYING;
    /* It skitters up or down. */
    state.play.puck.y.speed = (int8_t)random_word() >> 2;
    sound_play(WHISTLE);
}

static void run_clock(void)
{
    if (!timer_every(&state.second, TICKS_PER_SECOND))
        return;
    redraw_rows(0, 1);
    if (--state.clock <= COUNTED_SECONDS)
        sound_note(NOTE_C7 + 7, 4);
    /* A fish is thrown on by the boards, on the side away from the puck. */
    if (state.clock % SECONDS_PER_FISH == 2) {
        state.play.fish_x = MIDDLE_X;
        state.play.fish_y = pixel(state.play.puck.y) < MIDDLE_Y ? PUCK_BOTTOM - 3 : PUCK_TOP;
        redraw_all();
    }
    if (!state.clock) {
        sound_play(WHISTLE);
        wait_in(TIME_UP, CELEBRATION_TICKS);
    }
}

/* Called before and after everything moves. */
static void redraw_movers(void)
{
    FOR_EACH(const Side, side, state.play.sides) {
        const uint8_t y = pixel(side->skater.y),
                      rise = has_marker(side) ? MARKER_RISE : BODY_RISE + 1;
        redraw_rows(y - rise, rise + KIT_HEIGHT);
    }
    const uint8_t reach = puck_sparks() ? SPARKS : PUCK_HEIGHT / 2;
    redraw_rows(pixel(state.play.puck.y) - reach, 2 * reach + 1);
    if (state.carrier == HOME)
        redraw_rows(MIDDLE_Y - CORNER - 2, 2 * CORNER + 4); /* the dots of the aim */
}

static void read_stick(Side *home)
{
    home->buttons = held(BUTTON_STICK | BUTTON_FIRE);
    if (held(BUTTON_UP))
        home->aim = MIDDLE_Y - CORNER;
    if (held(BUTTON_DOWN))
        home->aim = MIDDLE_Y + CORNER;
    if (pressed(BUTTON_FIRE) && state.carrier != HOME)
        begin_barge(home, 0);
}

static void play_side(uint8_t index, uint8_t push, uint8_t keeper_speed)
{
    Side *side = side_of(index);
    skate(side, state.carrier == index ? push - CARRYING_DRAG : push);
    meet_fish_and_holes(side, index);
    handle_puck(side, index);
    const uint8_t stood = pixel_of(side->keeper), lay = side->sprawl;
    keep_goal(side, index, keeper_speed);
    if (pixel_of(side->keeper) != stood || side->sprawl > lay || lay == SAVE_TICKS + 1)
        redraw_rows(stood - KEEPER_HEIGHT / 2 - 1, KEEPER_HEIGHT + 2);
}

static void update(void)
{
    redraw_none();
    if (state.phase != PLAYING) {
        if (timer_expires(&state.wait))
            state.phase == FACE_OFF ? drop_puck() : decide_or_face_off();
        else if (state.phase == CELEBRATION && state.wait >= CHEERED_AT - 1 && state.wait % 4 == 3)
            redraw_all();
        else if (state.wait % 8 == 7)
            redraw_rows(BANNER_Y, BANNER_HEIGHT);
        return;
    }
    redraw_movers();
    if (state.play.carried < UINT8_MAX)
        state.play.carried++;
    read_stick(side_of(HOME));
    think();
    bump_skaters();
    play_side(HOME, PLAYER_PUSH, HOME_KEEPER_SPEED);
    play_side(AWAY, rival()->push, rival()->keeper_speed);
    slide_puck() ? score_goal() : run_clock();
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

/* The winner pirouettes. */
static void update_over(void)
{
    redraw_every(16);
    Side *winner = side_of(game_was_won() ? HOME : AWAY);
    winner->flipped = (uint8_t)(ticks() << 3) & FLIPPED;
}

GAME(state, SAVED(state.reached), .title = {enter_title, update_title, draw_title, ORGAN},
     .play = {start, update, draw}, .over = {line_up, update_over, draw_over, GROAN},
     .won_tune = ANTHEM, .draw_how_far = draw_how_far);
