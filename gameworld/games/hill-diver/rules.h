/* The hills, the bird's momentum and the daylight. */
#ifndef GAMEWORLD_GAMES_HILL_DIVER_RULES_H
#define GAMEWORLD_GAMES_HILL_DIVER_RULES_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

/* The ground is kept in quarters of a row, and a slope is rows for each 32 columns, downwards. */
enum { HIGHEST_CREST = 35 * 4, LOWEST_VALLEY = 61 * 4, DEEP_VALLEY = 52 * 4, RELIEF = 24 };
enum { SLOPE_VARIETY = 16, GENTLE = 3, BIRD_X = 26, PROPS = 2 };
/* Speeds are in 256ths of a pixel a tick, and the bird's row is in 64ths. */
enum { SLOWEST = 200, FASTEST = 768, GRAVITY = 9, DIVE_GRAVITY = 36, FLAP_FALL = 64 };
enum { FASTEST_FALL = 640, ROW = 64, LAUNCH_LIFT = 40, MOST_LIFT = 255, LONG_DIVE = 70 };
enum { MOST_MULTIPLIER = 8, METRE = 4, FLAGS = 5, CHEER_TICKS = 40, SHAKE_TICKS = 12 };
enum { DAY_TICKS = 2720, CHERRY_TICKS = 64, DUSK_TICKS = 320 };
/* Reaching home is worth more than the best multiplier all the way there. */
enum { HOME_POINTS = 26000, CHERRY_POINTS = 25, TALLY_TICKS = 16, TALLY_POINTS = 32 };
/* The upper sky is squeezed, so that bird and hills always share the screen. */
enum { NOTICE_Y = 10 };
enum { SQUEEZE_Y = 30, TOP_BIRD_Y = 20, STORM_Y = 8, STORM_FEET_Y = 27, CHERRY_Y = 16, REACH = 8 };
/* What stands on a crest or hangs over it. The first kinds are PROP's frames. */
enum { OVER_CHERRIES = PROP_FRAMES, OVER_STORM, OVER_NOTHING };
enum { GAUGE_TICKS = 8, SKY_TICKS = 16 };
enum { LESSON_METRES = 100, STRANDED_TICKS = 200, HOP_SPEED = 300 };

static ROM const uint16_t FLAG_COLUMNS[FLAGS] = {650 * METRE, 1250 * METRE, 1900 * METRE,
                                                 2650 * METRE, 3500 * METRE};

/* The way to each flag has its own hills, its own number of storms in eight crests, and the
 * daylight that it begins by adding. */
static ROM const struct Stage {
    uint8_t shortest_slope, storms;
    uint16_t sun;
} STAGES[FLAGS] = {{44, 0, DAY_TICKS}, {46, 2, 1216}, {38, 2, 1088}, {46, 3, 896}, {40, 4, 704}};

/* Half a wave of the hills, from a crest to a valley or back. */
typedef struct Slope {
    uint8_t number, from, to;
    uint16_t phase, step;
} Slope;

typedef struct Prop {
    uint8_t column, y, kind;
} Prop;

typedef struct Bird {
    int16_t y, speed, fall;
    uint8_t lift, dive_ticks, ground_ticks;
    bool flying, flapping;
} Bird;

static struct State {
    Bird bird;
    Slope slope;
    Prop props[PROPS];
    uint16_t column, daylight;
    uint16_t metres;
    uint8_t fraction, multiplier, stage;
    bool home;
    Timer cheer, shake, banner, shock, remark;
    ROM const char *remark_text;
    /* The status line and the sun lag a little, so that their pages are not sent every tick. */
    struct {
        uint16_t score, metres_left;
        uint8_t daylight, multiplier;
        ROM const char *notice;
        uint8_t notice_y;
    } shown;
    uint8_t ground[SCREEN_WIDTH];
} state;

static OUT_OF_LINE uint8_t ground_at(uint8_t x)
{
    return state.ground[(uint8_t)(state.column + x) % SCREEN_WIDTH];
}

static int8_t slope_at(uint8_t x)
{
    return (int8_t)(ground_at(x + 4) - ground_at(x - 4));
}

static void crown_the_crest(const Slope *slope)
{
    Prop *prop = &state.props[slope->number / 2 % PROPS];
    const uint8_t chance = noise(slope->number + 1), eighth = chance / 32;
    *prop =
        (Prop){(uint8_t)(state.column + SCREEN_WIDTH), slope->from / 4 + 2, chance % PROP_FRAMES};
    if (state.metres < LESSON_METRES || state.home)
        return;
    if (eighth < STAGES[state.stage].storms)
        prop->kind = OVER_STORM;
    else if (eighth >= 5)
        prop->kind = OVER_CHERRIES;
}

static void next_slope(Slope *slope)
{
    const uint8_t number = ++slope->number, chance = noise(number);
    const uint8_t relief = chance % RELIEF;
    slope->from = slope->to;
    slope->to = number & 1 ? LOWEST_VALLEY - relief : HIGHEST_CREST + relief;
    slope->phase = 0;
    slope->step = 0x8000U / (uint8_t)(STAGES[state.stage].shortest_slope + chance / SLOPE_VARIETY);
    if (number & 1)
        crown_the_crest(slope);
}

/* The column that leaves on the left is reused for the one that enters on the right. */
static void scroll_hills(void)
{
    Slope *slope = &state.slope;
    slope->phase += slope->step;
    if (slope->phase & 0x8000U)
        next_slope(slope);
    const uint8_t progress = (uint8_t)(128 - cosine(slope->phase >> 8)) / 2;
    state.ground[state.column++ % SCREEN_WIDTH] =
        (uint8_t)(slope->from + scale(slope->to - slope->from, progress));
}

static int16_t ground_row(void)
{
    return (int16_t)(ground_at(BIRD_X) * (ROW / 4));
}

static void start(void)
{
    state = (struct State){0};
    state.slope.to = HIGHEST_CREST;
    state.slope.phase = 0x8000U;
    state.column = (uint16_t)-SCREEN_WIDTH;
    while (state.column)
        scroll_hills();
    state.bird.y = ground_row();
    state.bird.speed = SLOWEST;
    state.multiplier = 1;
    state.daylight = DAY_TICKS;
}

static void add_daylight(uint16_t gain)
{
    state.daylight += gain;
    if (state.daylight > DAY_TICKS)
        state.daylight = DAY_TICKS;
}

static void pass_column(void)
{
    scroll_hills();
    if (!state.daylight || state.home)
        return;
    if (state.column % METRE == 0) {
        state.metres++;
        score_add(state.multiplier);
    }
    if (state.column != FLAG_COLUMNS[state.stage])
        return;
    if (state.stage == FLAGS - 1) {
        state.home = true;
        score_add(HOME_POINTS);
    } else {
        state.stage++;
        add_daylight(STAGES[state.stage].sun);
    }
    state.banner = 2 * CHEER_TICKS;
    sound_play(FANFARE);
}

/* On the screen. */
static uint8_t bird_feet(void)
{
    int16_t y = state.bird.y / ROW;
    if (y < SQUEEZE_Y)
        y = (int16_t)(SQUEEZE_Y - (SQUEEZE_Y - y) / 4);
    return y < TOP_BIRD_Y ? TOP_BIRD_Y : (uint8_t)y;
}

/* Says why the multiplier or the daylight has just changed. */
static void remark(ROM const char *text)
{
    state.remark_text = text;
    state.remark = CHEER_TICKS;
}

/* At the start, and again for a bird that manages no more than a hop. */
static bool needs_coaching(void)
{
    return state.daylight && !state.home &&
           (state.metres < LESSON_METRES || state.bird.ground_ticks == STRANDED_TICKS);
}

/* Only a flight reaches cherries, and only a high one a storm, which a bird in a fever smashes. */
static void meet(Bird *bird, Prop *prop)
{
    if (!bird->flying || !state.daylight || state.home ||
        distance(prop->column - state.column, BIRD_X) > REACH)
        return;
    if (prop->kind == OVER_CHERRIES && bird_feet() <= CHERRY_Y + CHERRIES_HEIGHT + REACH) {
        prop->kind = OVER_NOTHING;
        add_daylight(CHERRY_TICKS);
        score_add(CHERRY_POINTS);
        state.cheer = CHEER_TICKS;
        remark(TEXT("+SUN"));
        sound_play(GULP);
    } else if (prop->kind == OVER_STORM && bird_feet() < STORM_FEET_Y && !state.shock) {
        if (state.multiplier == MOST_MULTIPLIER) {
            prop->kind = OVER_NOTHING;
            add_daylight(CHERRY_TICKS);
            state.cheer = CHEER_TICKS;
            remark(TEXT("SMASH!"));
            sound_play(GULP);
            return;
        }
        bird->speed = SLOWEST;
        bird->fall = 0;
        state.multiplier = 1;
        state.shake = SHAKE_TICKS;
        state.shock = CHEER_TICKS;
        remark(TEXT("TOO HIGH!"));
        sound_play(THUNDER);
    }
}

/* An effect that gives way to the flag's fanfare. */
static void chirp(Tune effect)
{
    if (state.banner < CHEER_TICKS)
        sound_play(effect);
}

static void slide(Bird *bird, int8_t slope)
{
    const bool diving = bird->dive_ticks;
    bird->y = ground_row();
    if (bird->ground_ticks < STRANDED_TICKS)
        bird->ground_ticks++;
    else
        state.multiplier = 1;
    /* A diving bird is heavy, which helps downhill and hurts uphill. */
    bird->speed = (int16_t)(bird->speed + (diving ? slope / 2 : slope / 8));
    uint16_t lift = bird->lift;
    if (slope > 0)
        lift += 2;
    if (diving && ground_at(BIRD_X) >= DEEP_VALLEY)
        lift += 6;
    bird->lift = lift > MOST_LIFT ? MOST_LIFT : (uint8_t)lift;

    const bool past_steepest = slope < -GENTLE && slope_at(BIRD_X + 4) >= slope;
    if (!diving && past_steepest && bird->lift >= LAUNCH_LIFT && state.daylight) {
        bird->speed += bird->lift / 2;
        if (bird->speed > FASTEST)
            bird->speed = FASTEST;
        bird->fall = (int16_t)(bird->speed / 32 * slope);
        bird->lift = 0;
        if (bird->speed > HOP_SPEED)
            bird->ground_ticks = 0;
        bird->flying = true;
        chirp(LAUNCH);
    }
}

/* A landing on level ground neither adds to the run of smooth ones nor breaks it. */
static void land(Bird *bird, int8_t slope)
{
    bird->flying = false;
    bird->y = ground_row();
    if (slope > GENTLE) {
        bird->speed += bird->fall / 8;
        nudge(&state.multiplier, 1, 1, MOST_MULTIPLIER);
        state.cheer = CHEER_TICKS;
        if (state.multiplier == MOST_MULTIPLIER)
            remark(TEXT("FEVER!"));
        else if (!state.stage)
            remark(TEXT("SMOOTH!"));
        sound_note(NOTE_C7 + state.multiplier, 6);
    } else if (slope < -2 * GENTLE && bird->fall > 0) {
        bird->speed -= bird->speed / 4;
        state.multiplier = 1;
        state.shake = SHAKE_TICKS;
        remark(TEXT("BUMP!"));
        chirp(BUMP);
    }
}

static void fly(Bird *bird, int8_t slope)
{
    bird->fall = (int16_t)(bird->fall + (bird->dive_ticks ? DIVE_GRAVITY : GRAVITY));
    const int16_t limit = bird->flapping ? FLAP_FALL : FASTEST_FALL;
    if (bird->fall > limit)
        bird->fall = limit;
    if (bird->flapping && ticks() % 8 == 0 && !sound_is_playing())
        sound_note(NOTE_C6, 1);
    bird->y += bird->fall / (256 / ROW);
    if (bird->y < ground_row())
        return;
    /* A bird that is still rising only brushes the hill. */
    if (bird->fall < 0)
        bird->y = ground_row();
    else
        land(bird, slope);
}

static void tire(Bird *bird)
{
    const uint8_t drain = bird->dive_ticks == LONG_DIVE ? 4 : 1;
    bird->lift = bird->lift > drain ? bird->lift - drain : 0;
    bird->speed = (int16_t)(bird->speed - (drain + bird->flapping + (state.daylight ? 0 : 4)));
    if (bird->speed < SLOWEST)
        bird->speed = SLOWEST;
    if (bird->speed > FASTEST)
        bird->speed = FASTEST;
}

static void steer(Bird *bird)
{
    const uint8_t buttons = state.daylight ? held(~BUTTON_UP) : 0;
    bird->flapping = buttons == BUTTON_FIRE && bird->flying;
    if (!(buttons & BUTTON_STICK))
        bird->dive_ticks = 0;
    else if (bird->dive_ticks < LONG_DIVE)
        bird->dive_ticks++;
}

static void read_gauges(void)
{
    state.shown.score = score();
    state.shown.metres_left = FLAG_COLUMNS[state.stage] / METRE - state.metres;
    state.shown.multiplier = state.multiplier;
    redraw_rows(0, 1);
    if (ticks() % SKY_TICKS)
        return;
    state.shown.daylight = (uint8_t)(state.daylight / 64);
    redraw_all();
}

/* The hills move on every tick, but the sky is sent only where something is in it. The notice
 * ducks under a storm. */
static void redraw_sky(void)
{
    const uint8_t top = bird_feet() - BIRD_HEIGHT + 2;
    redraw_rows(top, BIRD_HEIGHT);
    state.shown.notice_y = NOTICE_Y;
    FOR_EACH(const Prop, prop, state.props) {
        if ((uint8_t)(prop->column - state.column + STORM_WIDTH / 2) >= SCREEN_WIDTH + STORM_WIDTH)
            continue;
        if (prop->kind == OVER_STORM) {
            state.shown.notice_y = STORM_Y + STORM_HEIGHT;
            redraw_rows(STORM_Y, STORM_HEIGHT + TEXT_HEIGHT);
        } else if (prop->kind == OVER_CHERRIES) {
            redraw_rows(CHERRY_Y, CHERRIES_HEIGHT);
        } else if (prop->kind < PROP_FRAMES) {
            redraw_rows(prop->y - PROP_HEIGHT, PROP_HEIGHT);
        }
    }
    if (state.shake | state.banner ||
        (uint16_t)(FLAG_COLUMNS[state.stage] - state.column) < SCREEN_WIDTH || state.home ||
        !state.daylight)
        redraw_rows(STORM_Y, SCREEN_HEIGHT - STORM_Y);
}

static ROM const char *notice(void)
{
    if (state.banner)
        return state.home ? TEXT("HOME!") : TEXT("MORE SUN!");
    if (needs_coaching())
        return slope_at(BIRD_X + 4) > 0 ? TEXT("HOLD DOWN") : TEXT("LET GO!");
    if (!state.daylight && !state.home)
        return TEXT("SUNSET");
    return state.remark ? state.remark_text : TEXT("");
}

static void update(void)
{
    redraw_none();
    redraw_rows(HIGHEST_CREST / 4, SCREEN_HEIGHT - HIGHEST_CREST / 4);
    redraw_sky();
    timer_expires(&state.shock);
    Bird *bird = &state.bird;
    timer_expires(&state.cheer);
    timer_expires(&state.shake);
    timer_expires(&state.banner);
    timer_expires(&state.remark);
    steer(bird);
    const uint16_t travel = (uint16_t)(state.fraction + bird->speed);
    state.fraction = (uint8_t)travel;
    for (uint8_t columns = (uint8_t)(travel >> 8); columns; columns--)
        pass_column();
    const int8_t slope = slope_at(BIRD_X);
    bird->flying ? fly(bird, slope) : slide(bird, slope);
    tire(bird);
    FOR_EACH(Prop, prop, state.props)
        meet(bird, prop);
    redraw_sky();
    ROM const char *text = notice();
    if (text != state.shown.notice)
        redraw_all();
    state.shown.notice = text;
    if (ticks() % GAUGE_TICKS == 0)
        read_gauges();

    if (state.home && state.daylight > TALLY_TICKS) {
        state.daylight -= TALLY_TICKS;
        score_add(TALLY_POINTS);
    } else if (state.daylight) {
        if (--state.daylight < DUSK_TICKS && state.daylight % 64 == 0)
            sound_note(NOTE_C7, 3);
    } else if (!bird->flying && bird->speed == SLOWEST && distance(slope, 0) <= GENTLE &&
               ground_at(BIRD_X) < DEEP_VALLEY) {
        /* It roosts on the next hilltop. */
        state.cheer = state.shake = state.banner = state.shock = state.remark = 0;
        redraw_all();
        state.home ? game_won() : game_over();
    }
}

#endif
