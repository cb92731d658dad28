/* The cave, its bite and the walk through it. */
#ifndef GAMEWORLD_GAMES_CAVE_JAWS_RULES_H
#define GAMEWORLD_GAMES_CAVE_JAWS_RULES_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { COLUMN_WIDTH = 8, KEPT_COLUMNS = 32, MIDDLE = 5, AHEAD = 18, BODY = 14, STATUS_HEIGHT = 8 };
enum { CAVES = 5, CAVE_COLUMNS = 128, EXIT_DEPTH = CAVES * CAVE_COLUMNS };
/* Rows with the jaws shut. */
enum { HIGHEST_FLOOR = 34, LOWEST_FLOOR = 38, GAP_DEPTH = 6 };
enum { WIDEST_OPENING = 37, CRAWLING_ROOM = 9 };
/* A breath, from one bite to the next, has 256 phases. Its pace is in 256ths of one for two ticks.
 */
enum {
    FIRST_PACE = 256,
    PACE_PER_CAVE = 36,
    REGROWTH_PHASE = 48,
    BAT_PHASE = 72,
    RUMBLE_PHASE = 184
};
/* The most columns from one gap to the next. */
enum { FIRST_SPACING = 9, SPACING_PER_CAVE = 4 };
enum { TAP_TICKS = 13, GAP_TICKS = 18, JUMP_TICKS = 32, TRIP_TICKS = 44, DYING_TICKS = 80 };
enum {
    SHAKE_TICKS = 16,
    PRIZE_TICKS = 30,
    BANNER_TICKS = 120,
    DRIP_TICKS = 64,
    SWELLING_TICKS = 42
};
enum { LIVES = 3, GEM_POINTS = 2, EXIT_POINTS = 1000, LIFE_POINTS = 100 };
/* The exit also pays for each bite fewer than par. */
enum { PAR_BITES = 50, HASTE_POINTS = 25 };
/* Each of these first comes in the cave of its number, counted from 0. */
enum { CRAB_CAVE = 1, DRIP_CAVE = 2, BAT_CAVE = 3 };
enum { HAZARD_SPACING = 8, CRAB_TOP = 5, BAT_REACH = 7, BAT_SPEED = 3, DODGING_LIFT = 8 };

typedef enum Content { BARE, GAP, HOLDS_GEM, HOLDS_CRAB, DRIPS } Content;

typedef struct Column {
    uint8_t floor;
    Content content;
} Column;

static struct State {
    SavedWord furthest;
    struct Run {
        uint16_t depth, record;
        Fine phase;
        /* Columns wrap at 256. `left` is at the screen's edge, and `here` under the caver. */
        uint8_t left, here, made, shelter, until_gap;
        uint8_t opening, lives, chain, bites;
        /* The pixels still to go of a step, which is a step of the camera too if `scrolling`. */
        uint8_t stride, feet, lift;
        int8_t heading, tapped;
        bool scrolling, bat_is_low;
        uint8_t bat_x; /* 0 without a bat */
        Timer linger, jump, tripped, dying, shake, prize, banner;
        Column columns[KEPT_COLUMNS];
    } run;
} state;

static struct Run *const run = &state.run;

static Column *column_at(uint8_t number)
{
    return &run->columns[number % KEPT_COLUMNS];
}

static bool is_gap(uint8_t number)
{
    return column_at(number)->content == GAP;
}

static uint8_t cave(void)
{
    return (uint8_t)(run->depth / CAVE_COLUMNS);
}

static uint8_t spacing(void)
{
    return (uint8_t)(FIRST_SPACING + SPACING_PER_CAVE * cave());
}

static uint8_t floor_of(uint8_t number)
{
    return column_at(number)->floor + run->opening / 2;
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

/* The row under the caver's boots. */
static uint8_t caver_y(void)
{
    return (uint8_t)(run->feet + run->opening / 2 - run->lift);
}

/* The top of a column's drip, which swells under its tooth and then falls. */
static uint8_t drip_y(uint8_t number)
{
    const uint8_t age = (uint8_t)((ticks() & ~1) + 3 * number) % DRIP_TICKS;
    const uint8_t roof = floor_of(number) - run->opening;
    return age < SWELLING_TICKS ? roof : (uint8_t)(roof + 2 * (age - SWELLING_TICKS));
}

static bool rumbling(void)
{
    return pixel_of(run->phase) >= RUMBLE_PHASE;
}

/* Hazards stand two jumps apart, with a gem between, and nothing stands beside a gap. */
static Content content_for(uint8_t number)
{
    if (!--run->until_gap) {
        run->until_gap = spacing() - random_below(spacing() / 2);
        return GAP;
    }
    if (run->until_gap == 1 || is_gap(number - 1))
        return BARE;
    if (number % HAZARD_SPACING == HAZARD_SPACING / 2)
        return HOLDS_GEM;
    if (number % HAZARD_SPACING || cave() < CRAB_CAVE || !random_below(cave() + 3))
        return BARE;
    return cave() >= DRIP_CAVE && random_below(2) ? DRIPS : HOLDS_CRAB;
}

static void make_column(void)
{
    Column *column = column_at(run->made);
    column->floor = column_at(run->made - 1)->floor;
    nudge(&column->floor, random_below(3) - 1, HIGHEST_FLOOR, LOWEST_FLOOR);
    column->content = content_for(run->made++);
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
    run->until_gap = MIDDLE + 6;
    run->heading = 1;
    while (run->made < AHEAD)
        make_column();
    column_at(MIDDLE - 1)->content = BARE;
    run->feet = column_at(MIDDLE)->floor;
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
        score_add(multiply(HASTE_POINTS, PAR_BITES - run->bites));
        game_won();
    } else if (run->depth % CAVE_COLUMNS == 0) {
        run->banner = BANNER_TICKS;
        sound_play(DEEPER);
    }
    redraw_all();
}

static void step(int8_t heading)
{
    const uint8_t place = run->here - run->left;
    run->heading = heading;
    if ((!place && heading < 0) || run->opening < CRAWLING_ROOM)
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
        run->linger = GAP_TICKS;
}

/* A tap is one step, even during another. Only a longer push runs. */
static void walk(void)
{
    if (pressed(BUTTON_LEFT | BUTTON_RIGHT))
        run->tapped = stick_x(pressed(BUTTON_STICK));
    if (run->stride)
        return;
    if (run->tapped) {
        run->linger = TAP_TICKS;
        step(run->tapped);
        run->tapped = 0;
    } else if (!run->linger && held(BUTTON_LEFT | BUTTON_RIGHT)) {
        step(stick_x(held(BUTTON_STICK)));
    }
}

static void move_caver(void)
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
    const int8_t headroom = clamp(run->opening - BODY, 0, WIDEST_OPENING);
    run->lift = (uint8_t)clamp(sine(run->jump * (128 / JUMP_TICKS)) >> 3, 0, headroom);
    /* The feet climb and drop over a few ticks, but ride the moving floor exactly. */
    uint8_t ground = column_at(run->here)->floor;
    if (is_gap(run->here) && !run->jump)
        ground += GAP_DEPTH;
    run->feet = (uint8_t)(run->feet + clamp(ground - run->feet, -2, 2));
}

/* Only the jaws kill. All else costs time, and the chain of gems. */
static void trip(void)
{
    run->tripped = TRIP_TICKS;
    run->chain = run->prize = 0;
    run->tapped = 0;
    sound_play(TRIP);
    redraw_all();
}

/* Each gem of one breath is worth more than the last. */
static void take_gem(void)
{
    run->chain += GEM_POINTS;
    run->prize = PRIZE_TICKS;
    score_add(run->chain);
    sound_note(NOTE_C7 + run->chain, 5);
    redraw_all();
}

static void meet_things(void)
{
    const uint8_t number =
        run->stride > COLUMN_WIDTH / 2 ? (uint8_t)(run->here - run->heading) : run->here;
    Column *column = column_at(number);
    const uint8_t head = caver_y() - BODY;
    if (column->content == HOLDS_GEM && head < column->floor) {
        column->content = BARE;
        take_gem();
    } else if ((column->content == HOLDS_CRAB && run->lift < CRAB_TOP) ||
               (column->content == DRIPS &&
                (uint8_t)(drip_y(number) + DRIP_HEIGHT / 2 - head) < BODY - 2)) {
        column->content = BARE;
        trip();
    }
    if (run->bat_x && distance(run->bat_x, caver_x() + COLUMN_WIDTH / 2) < BAT_REACH &&
        run->bat_is_low == (run->lift < DODGING_LIFT) && !(is_gap(number) && !run->jump)) {
        run->bat_x = 0;
        trip();
    }
}

static void bite(void)
{
    run->shake = SHAKE_TICKS;
    run->chain = run->prize = 0;
    run->shelter = run->here;
    nudge(&run->bites, 1, 0, PAR_BITES);
    if (is_gap(run->here)) {
        sound_play(RELIEF);
    } else {
        sound_play(CHOMP);
        run->lives--;
        run->dying = DYING_TICKS;
    }
    redraw_all();
}

static bool phase_passed(uint8_t before, uint8_t mark)
{
    return before < mark && pixel_of(run->phase) >= mark;
}

static void breathe(void)
{
    const uint8_t before = pixel_of(run->phase);
    glide(&run->phase, FIRST_PACE + PACE_PER_CAVE * cave());
    const uint8_t phase = pixel_of(run->phase);
    run->opening = (uint8_t)scale(WIDEST_OPENING + 1, sine(phase / 2));
    if (phase < before)
        bite();
    else if (rumbling() && ticks() % 8 == 0 && !sound_is_playing())
        sound_note(NOTE_C6 + (phase - RUMBLE_PHASE) / 4, 2);
    /* A gap shelters only once: a new tooth grows in it. */
    if (phase_passed(before, REGROWTH_PHASE))
        column_at(run->shelter)->content = BARE;
    if (phase_passed(before, BAT_PHASE) && cave() >= BAT_CAVE) {
        run->bat_x = SCREEN_WIDTH + BAT_REACH;
        run->bat_is_low = random_below(2);
    }
    run->bat_x = run->bat_x > BAT_SPEED ? run->bat_x - BAT_SPEED : 0;
    if (phase / 8 != before / 8)
        redraw_rows(0, STATUS_HEIGHT);
}

/* The caver moves on every tick, and the cave on every second one. */
static void update(void)
{
    const uint8_t feet = run->feet;
    const bool restless =
        run->stride || run->jump || held(BUTTON_STICK | BUTTON_FIRE) || run->tapped;
    redraw_none();
    if (run->dying) {
        if (timer_expires(&run->dying) && !run->lives) {
            run->dying = 1;
            game_over();
        }
    } else {
        timer_expires(&run->linger);
        move_caver();
        meet_things();
        if (ticks() % 2 == 0)
            breathe();
    }
    const bool changed =
        timer_expires(&run->shake) | timer_expires(&run->tripped) | timer_expires(&run->prize);
    if (timer_expires(&run->banner))
        redraw_all();
    if (restless || changed || run->dying || ticks() % 2 == 0 || feet != run->feet)
        redraw_rows(STATUS_HEIGHT, SCREEN_HEIGHT - STATUS_HEIGHT);
}

#endif
