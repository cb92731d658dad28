/* The cave, its bite and the walk through it. */
#ifndef GAMEWORLD_GAMES_CAVE_JAWS_RULES_H
#define GAMEWORLD_GAMES_CAVE_JAWS_RULES_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { COLUMN_WIDTH = 16, KEPT_COLUMNS = 16, MIDDLE = 2, AHEAD = 10, TALL = 18 };
enum { CAVES = 5, CAVE_COLUMNS = 128, EXIT_DEPTH = CAVES * CAVE_COLUMNS };
enum { SHUT_FLOOR = 46, GAP_DEPTH = 8, WIDEST_OPENING = 30, WALKING_ROOM = 12 };
/* A breath, from one bite to the next, has 256 phases. Its pace is in 256ths of one for two ticks,
 * and every bite adds to it. */
enum { FIRST_PACE = 320, PACE_PER_CAVE = 16, PACE_PER_BITE = 4, MOST_BITES = 70 };
enum { REGROWTH_PHASE = 48, BAT_PHASE = 72, RUMBLE_PHASE = 176, LAST_STEP_PHASE = 252 };
/* Each prize sets the breath back. */
enum { PRIZE_PHASES = 16 };
/* A caver who has settled in a gap is not kept waiting. */
enum { SETTLING_TICKS = 30, HURRIED_PACE = 1400 };
/* The most columns from one gap to the next, in the first cave. Each cave but the last adds one. */
enum { FIRST_SPACING = 5, SPACING_SPREAD = 3 };
enum { GAP_TICKS = 16, JUMP_TICKS = 36, TRIP_TICKS = 40, DYING_TICKS = 80 };
enum {
    SHAKE_TICKS = 16,
    PRIZE_TICKS = 30,
    BANNER_TICKS = 150,
    DRIP_TICKS = 64,
    SWELLING_TICKS = 44
};
enum { LIVES = 3, GEM_POINTS = 5, EXIT_POINTS = 1000, LIFE_POINTS = 100, HASTE_POINTS = 25 };
/* Each of these first comes in the cave of its number, counted from 0. */
enum { BAT_CAVE = 2, HOPPER_CAVE = 3, SWARM_CAVE = 4, FIRST_CRAB_DEPTH = 32 };
enum { HAZARD_SPACING = 3, REACH = 6, BAT_REACH = 9, BAT_SPEED = 3, DODGING_LIFT = 6 };
enum { GEM_LIFT = 18, HOP_TICKS = 128, STATUS_HEIGHT = 8 };

typedef enum __attribute__((packed)) Content {
    BARE,
    GAP,
    HOLDS_GEM,
    DRIPS,
    HOLDS_CRAB,
    HOLDS_HOPPER
} Content;

static struct State {
    SavedWord furthest;
    struct Run {
        uint16_t depth, record;
        Fine phase;
        /* Columns wrap at 256. `left` is at the screen's edge, and `here` under the caver. */
        uint8_t left, here, made, shelter, until_gap;
        uint8_t opening, lives, chain, bites, clock, owed;
        /* The pixels still to go of a step, which is a step of the camera too if `scrolling`. */
        uint8_t stride, sunk, lift;
        int8_t heading, tapped;
        bool scrolling, bat_is_low, banner_counts_steps;
        uint8_t bat_x; /* 0 without a bat */
        Timer linger, jump, tripped, dying, shake, prize, banner, settling;
        Content columns[KEPT_COLUMNS];
    } run;
} state;

static struct Run *const run = &state.run;

static Content *column_at(uint8_t number)
{
    return &run->columns[number % KEPT_COLUMNS];
}

static bool is_gap(uint8_t number)
{
    return *column_at(number) == GAP;
}

static uint8_t cave(void)
{
    return (uint8_t)(run->depth / CAVE_COLUMNS);
}

static uint8_t spacing(void)
{
    return (uint8_t)(FIRST_SPACING + cave() - (cave() == SWARM_CAVE));
}

static uint16_t pace(void)
{
    return (uint16_t)(FIRST_PACE +
                      PACE_PER_BITE *
                          (uint8_t)(run->bites + PACE_PER_CAVE / PACE_PER_BITE * cave()));
}

static uint8_t x_of(uint8_t number)
{
    const uint8_t lag = run->scrolling ? run->stride : 0;
    return (uint8_t)((number - run->left) * COLUMN_WIDTH + lag);
}

static uint8_t caver_x(void)
{
    return (uint8_t)(x_of(run->here) - (run->heading > 0 ? run->stride : -run->stride));
}

/* How far above the floor a column's thing is at a tick. A drip swells under its fang and then
 * falls, and a hopper is in the air for half of the time. */
static int8_t lift_of(uint8_t number, uint8_t tick)
{
    const Content content = *column_at(number);
    const uint8_t age = (uint8_t)(tick + 8 * number), drip_age = age % DRIP_TICKS;
    if (content == HOLDS_GEM)
        return GEM_LIFT;
    if (content == HOLDS_HOPPER)
        return clamp(sine(age * (256 / HOP_TICKS)) >> 2, 0, TALL + 1);
    if (content == DRIPS)
        return (int8_t)(TALL + 3 -
                        (drip_age < SWELLING_TICKS ? 0 : 2 * (drip_age - SWELLING_TICKS)));
    return 0;
}

static bool rumbling(void)
{
    return pixel_of(run->phase) >= RUMBLE_PHASE;
}

/* Whether a run with no trip would get there before the jaws are too low to walk under. */
static bool is_in_reach(uint8_t number)
{
    const uint8_t steps = distance(number, run->here) - 1;
    const uint16_t phases = multiply(pace() / (2 * 256 / COLUMN_WIDTH), steps);
    return pixel_of(run->phase) + phases < LAST_STEP_PHASE;
}

/* Hazards stand a jump and a step apart, and none stands beside a gap. */
static Content content_for(uint8_t number)
{
    if (!--run->until_gap) {
        run->until_gap = spacing() - random_below(SPACING_SPREAD);
        return GAP;
    }
    if (run->until_gap % HAZARD_SPACING != 2)
        return BARE;
    const uint8_t luck = random_below(cave() + 3);
    if (!luck || is_gap(number - 1) || run->depth < FIRST_CRAB_DEPTH)
        return HOLDS_GEM;
    return luck < 3 ? HOLDS_CRAB : luck < 2 + HOPPER_CAVE ? DRIPS : HOLDS_HOPPER;
}

static void make_column(void)
{
    *column_at(run->made) = content_for(run->made);
    run->made++;
}

static void start(void)
{
    *run = (struct Run){0};
    run->phase = FINE(REGROWTH_PHASE + 1);
    /* Version 0 saved only the best score, which was the depth. */
    if (!word_get(state.furthest))
        word_set(state.furthest, best_score());
    run->record = word_get(state.furthest);
    run->here = MIDDLE;
    run->lives = LIVES;
    run->opening = WIDEST_OPENING;
    run->until_gap = MIDDLE + 5;
    run->heading = 1;
    while (run->made < AHEAD)
        make_column();
}

static void go_deeper(void)
{
    run->left++;
    make_column();
    score_add(1);
    if (++run->depth > run->record) {
        word_set(state.furthest, run->depth);
        save_changed();
    }
    if (run->depth == EXIT_DEPTH) {
        score_add(EXIT_POINTS + multiply(LIFE_POINTS, run->lives));
        score_add(multiply(HASTE_POINTS, MOST_BITES - run->bites));
        game_won();
    } else if (run->depth % CAVE_COLUMNS == 0) {
        run->banner = BANNER_TICKS;
        run->banner_counts_steps = false;
        sound_play(DEEPER);
    }
}

static void step(int8_t heading)
{
    const uint8_t place = run->here - run->left;
    run->heading = heading;
    if ((!place && heading < 0) || run->opening < WALKING_ROOM)
        return;
    run->here = (uint8_t)(run->here + heading);
    run->stride = COLUMN_WIDTH;
    if (!sound_is_playing())
        sound_note(NOTE_C6 + run->here % 2 * 3, 1);
    run->scrolling = place == MIDDLE && heading > 0;
    if (run->scrolling)
        go_deeper();
    /* A run checks in a gap, so that it is easy to stop there. A jump does not. */
    if (is_gap(run->here) && !run->jump)
        run->linger = COLUMN_WIDTH + GAP_TICKS;
}

/* A tap is one step, even during another. Only a longer push runs. */
static void walk(void)
{
    if (run->stride)
        return;
    if (run->tapped) {
        run->linger = 0;
        step(run->tapped);
        run->tapped = 0;
    } else if (!run->linger && held(BUTTON_LEFT | BUTTON_RIGHT)) {
        step(stick_x(held(BUTTON_STICK)));
    }
}

static OUT_OF_LINE void move_caver(void)
{
    if (!run->tripped) {
        if (pressed(BUTTON_FIRE) && !run->jump) {
            run->jump = JUMP_TICKS;
            run->linger = 0;
            sound_play(HOP);
        }
        walk();
    }
    timer_expires(&run->stride);
    timer_expires(&run->jump);
    run->lift = (uint8_t)(sine((uint8_t)(run->jump * 7) / 2) >> 3);
    const bool drops_in = is_gap(run->here) && !run->jump && run->stride < COLUMN_WIDTH / 3;
    nudge(&run->sunk, drops_in ? 2 : -2, 0, GAP_DEPTH);
    if (!drops_in || held(BUTTON_STICK) || run->here == run->shelter)
        run->settling = SETTLING_TICKS;
}

/* Only the jaws kill. All else costs time, and the chain of prizes. */
static void trip(void)
{
    run->tripped = TRIP_TICKS;
    run->chain = run->prize = 0;
    run->tapped = 0;
    sound_play(TRIP);
}

/* Each prize of one breath is worth more than the last, and puts off the bite: but never back to
 * the regrowth, which must come only once. */
static void take_prize(void)
{
    if (pixel_of(run->phase) >= REGROWTH_PHASE + PRIZE_PHASES)
        run->phase -= FINE(PRIZE_PHASES);
    run->chain += GEM_POINTS;
    run->prize = PRIZE_TICKS;
    score_add(run->chain);
    sound_note(NOTE_C7 + run->chain / 4, 5);
}

static OUT_OF_LINE void meet_thing(void)
{
    const bool behind = run->stride > COLUMN_WIDTH / 2;
    const uint8_t number = behind ? (uint8_t)(run->here - run->heading) : run->here;
    Content *content = column_at(number);
    const int8_t above = (int8_t)(lift_of(number, run->clock) - run->lift);
    if (*content <= GAP || distance(x_of(number), caver_x()) > REACH || above >= TALL - 1 ||
        (above < -DODGING_LIFT && *content != HOLDS_GEM))
        return;
    if (*content == HOLDS_GEM) {
        take_prize();
    } else if (*content >= HOLDS_CRAB && above < 0 && run->jump < JUMP_TICKS / 2) {
        run->jump = JUMP_TICKS - 4; /* a stamp bounces */
        take_prize();
    } else {
        trip();
    }
    *content = BARE;
}

static void meet_bat(void)
{
    if (run->bat_x && distance(run->bat_x, caver_x() + COLUMN_WIDTH / 2) < BAT_REACH &&
        run->bat_is_low == (run->lift < DODGING_LIFT) && !run->sunk) {
        run->bat_x = 0;
        trip();
    }
}

static void bite(void)
{
    run->shake = SHAKE_TICKS;
    run->chain = run->prize = run->bat_x = run->opening = run->jump = 0;
    run->shelter = run->here;
    run->phase = 0;
    run->banner = DYING_TICKS;
    run->banner_counts_steps = true;
    nudge(&run->bites, 1, 0, MOST_BITES);
    if (is_gap(run->here)) {
        sound_play(RELIEF);
    } else {
        sound_play(CHOMP);
        run->lives--;
        run->dying = DYING_TICKS;
    }
}

/* The jaws fly open, sag as the cave rumbles, and snap. */
static uint8_t opening_at(uint8_t phase)
{
    const uint8_t to_bite = distance(phase, 0);
    uint8_t opening = WIDEST_OPENING;
    if (phase >= RUMBLE_PHASE)
        opening -= (uint8_t)(phase - RUMBLE_PHASE) / 8;
    return to_bite < opening / 4 ? 4 * to_bite : opening;
}

static void breathe(void)
{
    const uint8_t before = pixel_of(run->phase);
    glide(&run->phase, run->settling ? pace() : HURRIED_PACE);
    const uint8_t phase = pixel_of(run->phase);
    run->opening = opening_at(phase);
    if (phase < before)
        bite();
    else if (rumbling() && run->clock % 8 == 0 && !sound_is_playing())
        sound_note(NOTE_C6 + (phase - RUMBLE_PHASE) / 4, 2);
    /* A gap shelters only once: a new tooth grows in it. */
    if (before < REGROWTH_PHASE && phase >= REGROWTH_PHASE)
        *column_at(run->shelter) = BARE;
    if (cave() >= BAT_CAVE && !run->bat_x && (phase < BAT_PHASE || cave() == SWARM_CAVE)) {
        run->bat_x = SCREEN_WIDTH + 2 * COLUMN_WIDTH;
        run->bat_is_low = random_below(2);
    }
    run->bat_x = run->bat_x > BAT_SPEED ? run->bat_x - BAT_SPEED : 0;
}

static void pass_a_tick(void)
{
    if (run->dying) {
        if (timer_expires(&run->dying) && !run->lives) {
            run->dying = 1;
            game_over();
        }
    } else if (!run->shake) {
        timer_expires(&run->linger);
        timer_expires(&run->settling);
        move_caver();
        meet_thing();
        meet_bat();
        if (++run->clock % 2 == 0)
            breathe();
    }
    timer_expires(&run->shake);
    timer_expires(&run->tripped);
    timer_expires(&run->prize);
    timer_expires(&run->banner);
}

/* The whole screen scrolls, so ticks are played in pairs, and the chip sleeps through every second
 * one. A press is played at once. */
static void update(void)
{
    run->owed++;
    if (run->owed < 2 && !pressed(BUTTON_STICK | BUTTON_FIRE)) {
        redraw_none();
        return;
    }
    if (pressed(BUTTON_LEFT | BUTTON_RIGHT) && !run->tripped && !run->dying)
        run->tapped = stick_x(pressed(BUTTON_STICK));
    const uint8_t points = (uint8_t)score(), gauge = pixel_of(run->phase) / 8;
    const bool is_biting = run->shake | run->dying;
    const uint8_t opening = run->opening;
    for (; run->owed; run->owed--)
        pass_a_tick();
    if (!is_biting && points == (uint8_t)score() && gauge == pixel_of(run->phase) / 8 &&
        opening == run->opening) {
        redraw_none();
        redraw_rows(STATUS_HEIGHT, SCREEN_HEIGHT - STATUS_HEIGHT);
    }
}

#endif
