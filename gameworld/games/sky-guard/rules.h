/* The waves, the missiles, the shots and their blasts. */
#ifndef GAMEWORLD_GAMES_SKY_GUARD_RULES_H
#define GAMEWORLD_GAMES_SKY_GUARD_RULES_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { SKY_Y = 8, IMPACT_Y = 49, LAUNCHER_X = 64, MUZZLE_Y = 52, LOWEST_AIM = 45, EDGE = 3 };
enum { LAND_Y = SCREEN_HEIGHT - DOME_HEIGHT, TURN_COLUMNS = 14 };
enum { DOMES = 6, ALL_DOMES = (1 << DOMES) - 1, DOME_REACH = 7, LAUNCHER_REACH = 7 };
enum { MISSILES = 8, SHOTS = 3, BLASTS = 8, SHOT_SPEED = 4, BLAST_STAGE_TICKS = 4 };
/* Waves count from 0. Speeds are in 256ths of a row a tick. */
enum {
    LAST_WAVE = 11,
    FIRST_MISSILES = 14,
    MISSILES_PER_WAVE = 4,
    SALVO_PITCH = 10,
    SCATTERED_PITCH = 30
};
enum { FIRST_SPEED = 28, SPEED_PER_WAVE = 5, FIRST_GAP = 56, GAP_PER_WAVE = 3, WIDEST_DRIFT = 38 };
enum { OPENING_GAP = 10 }; /* ticks for each missile still to come */
/* In the order of the sprite's frames. Every second wave brings the next. */
enum { PLAIN, SPLITTER, DART, SWERVER, ARMOURED, KINDS };
enum {
    SPLIT_Y = 24,
    RAIDER_Y = 15,
    RAIDER_CUE = 8,
    BOMBER_WAVE = 8,
    PARACHUTE_CUE = 6,
    PARACHUTE_WAVE = 2
};
enum { MOTHERSHIP_EVERY = 4, MOTHERSHIP_REACH = 9, FLINCH_STEPS = 20, MOTHERSHIP_POINTS = 300 };
enum { ROUNDS = 8, RELOAD_TICKS = 55, LONGEST_CHAIN = 4, WIN_POINTS = 6000, AIMING_TRIES = 8 };
enum { KILL_POINTS = 13, DOME_POINTS = 25, RAIDER_POINTS = 50 };
enum { BANNER_TICKS = 60, SHAKE_TICKS = 16, SLOW_AIM_TICKS = 6 };

static ROM const uint8_t DOME_COLUMNS[DOMES] = {8, 25, 42, 86, 103, 120};

/* A blast's frame of BLAST at each stage of its life, and how near a warhead's middle must be to
 * each frame's. */
static ROM const uint8_t BLAST_STAGES[] = {0, 1, 2, 3, 2, 3, 2, 3, 2, 4};
static ROM const uint8_t BLAST_RADII[BLAST_FRAMES] = {5, 8, 10, 10, 8};
enum { BLAST_TICKS = sizeof BLAST_STAGES * BLAST_STAGE_TICKS };

typedef enum Phase { ALERT, RAID, TALLY, FALLEN } Phase;

/* Its trail starts at (from_x, from_y) and moves `slope` 128ths of a column each row. */
typedef struct Missile {
    Fine y; /* 0 if there is none */
    uint8_t from_x, from_y;
    int8_t slope;
    uint8_t kind, dome; /* the bit of the dome that it will hit, or 0 */
    Timer daze;         /* it hangs in the air until the blast that took its armour has gone */
} Missile;

typedef struct Shot {
    Timer flight;
    uint8_t to_x, to_y;
    int16_t step_x, step_y;
    Fine x, y;
} Shot;

typedef struct Blast {
    Timer life;
    uint8_t x, y;
    uint8_t chain; /* the kills that it and its forerunners have made */
} Blast;

static struct State {
    struct {
        uint8_t furthest, first_wave;
    } choice;
    Phase phase;
    uint8_t wave, to_come, domes, counted, screaming, rounds, armour;
    uint8_t raider_x; /* MOTHERSHIP_WIDTH more than its column, or 0 if there is none */
    uint8_t parachute_x, parachute_y;
    uint8_t aim_x, aim_y, aim_ticks;
    bool raider_returns;
    uint8_t cheer_x, cheer_y, cheer_chain; /* the latest kill of a chain */
    Timer wait, reload, shake, flinch, cheer;
    Missile missiles[MISSILES];
    Shot shots[SHOTS];
    Blast blasts[BLASTS];
} state;

static OUT_OF_LINE void redraw_status(void)
{
    redraw_rows(0, 1);
}

static OUT_OF_LINE void redraw_land(void)
{
    redraw_rows(LAND_Y, DOME_HEIGHT);
}

/* From the status line down to a blast at this row, which takes in any trail that led there. */
static OUT_OF_LINE void redraw_down_to(uint8_t y)
{
    redraw_rows(0, y + BLAST_HEIGHT / 2 + 1);
}

static uint8_t missile_speed(void)
{
    return (uint8_t)(FIRST_SPEED + state.wave * SPEED_PER_WAVE);
}

/* In 256ths of a column. */
static uint16_t trail_at(const Missile *missile, uint8_t y)
{
    const uint16_t drift = multiply(2 * distance(missile->slope, 0), y - missile->from_y);
    const uint16_t from = FINE(missile->from_x) | 0x80;
    return (uint16_t)(missile->slope < 0 ? from - drift : from + drift);
}

static uint8_t head_x(const Missile *missile)
{
    return pixel_of(trail_at(missile, pixel_of(missile->y)));
}

/* It takes the raider's place. */
static bool is_mothership_wave(void)
{
    return state.wave % MOTHERSHIP_EVERY == MOTHERSHIP_EVERY - 1;
}

static void enter_phase(Phase phase)
{
    state.phase = phase;
    state.wait = BANNER_TICKS;
    redraw_all();
}

static void begin_wave(void)
{
    state.to_come = (uint8_t)(FIRST_MISSILES + state.wave * MISSILES_PER_WAVE);
    state.rounds = ROUNDS;
    state.counted = state.flinch = state.raider_returns = 0;
    state.armour = is_mothership_wave() ? state.wave + 2 : 0;
    if (state.wave > state.choice.furthest) {
        state.choice.furthest = state.wave;
        save_changed();
    }
    sound_play(SIREN);
    enter_phase(ALERT);
}

static void start(void)
{
    const uint8_t furthest = state.choice.furthest, wave = state.choice.first_wave;
    state = (struct State){0};
    state.choice.furthest = furthest;
    state.choice.first_wave = state.wave = wave;
    state.domes = ALL_DOMES;
    state.aim_x = LAUNCHER_X;
    state.aim_y = 36;

    begin_wave();
    state.phase = RAID;
    state.wait = FIRST_GAP / 2;
}

/* The oldest blast makes way if need be. */
static void explode(uint8_t x, uint8_t y, uint8_t chain)
{
    Blast *oldest = state.blasts;
    FOR_EACH(Blast, blast, state.blasts) {
        if (blast->life < oldest->life)
            oldest = blast;
    }
    if (oldest->life)
        redraw_all();
    *oldest = (Blast){BLAST_TICKS - 1, x, y, chain};
    redraw_down_to(y);
}

static uint8_t blast_frame(const Blast *blast)
{
    return BLAST_STAGES[(uint8_t)(BLAST_TICKS - 1 - blast->life) / BLAST_STAGE_TICKS];
}

/* An octagon stands in for the circle. */
static Blast *blast_at(uint8_t x, uint8_t y)
{
    FOR_EACH(Blast, blast, state.blasts) {
        if (!blast->life)
            continue;
        const uint8_t reach = BLAST_RADII[blast_frame(blast)], down = distance(y, blast->y);
        if (down > reach)
            continue;
        const uint8_t across = distance(x, blast->x);
        if (across <= reach && across + down <= reach + reach / 2)
            return blast;
    }
    return 0;
}

/* The bit of the dome or ruin at this column, or 0. */
static uint8_t site_at(uint8_t x)
{
    for (uint8_t dome = 0, bit = 1; dome < (uint8_t)DOMES; dome++, bit += bit) {
        if (distance(x, DOME_COLUMNS[dome]) <= DOME_REACH)
            return bit;
    }
    return 0;
}

static uint8_t dome_at(uint8_t x)
{
    return state.domes & site_at(x);
}

/* It makes for the last ruin. */
static void drop_parachute(void)
{
    for (uint8_t dome = 0, bit = 1; dome < (uint8_t)DOMES; dome++, bit += bit) {
        if (!(state.domes & bit)) {
            state.parachute_x = DOME_COLUMNS[dome];
            state.parachute_y = 1;
            redraw_down_to(1);
        }
    }
}

static void launch_missile(uint8_t x, uint8_t y)
{
    FOR_EACH(Missile, missile, state.missiles) {
        if (missile->y)
            continue;
        const uint8_t rows = IMPACT_Y - y, spread = rows - (IMPACT_Y - SKY_Y - WIDEST_DRIFT);
        /* Two in three look for a dome that still stands; in the first wave, one in two. */
        uint8_t target, tries = random_below(state.wave ? 3 : 2) ? AIMING_TRIES : 1, kind = PLAIN;
        do {
            target = (uint8_t)(x - spread + random_below(2 * spread + 1));
        } while (target >= SCREEN_WIDTH || (!dome_at(target) && --tries));
        if (y == SKY_Y && !random_below(2))
            kind = random_below(clamp(state.wave / 2 + 1, 0, KINDS));
        *missile =
            (Missile){FINE(y), x, y, (int8_t)((int8_t)(target - x) * 128 / rows), kind, 0, 0};
        missile->dome = site_at(pixel_of(trail_at(missile, IMPACT_Y)));
        redraw_down_to(y);
        return;
    }
}

/* A salvo sets out close together, so that a quick shot starts a chain, or else scattered. */
static void launch_salvo(void)
{
    const uint8_t count = 1 + random_below(2 + state.wave / 5);
    const uint8_t pitch = random_below(2) ? SALVO_PITCH : SCATTERED_PITCH;
    uint8_t x = EDGE + 2 + random_below(SCREEN_WIDTH - 10 - (uint8_t)multiply(pitch, count - 1));
    redraw_status();
    for (uint8_t left = count; left && state.to_come; left--, x += pitch) {
        launch_missile(x, SKY_Y);
        if (--state.to_come == RAIDER_CUE && state.wave)
            state.raider_x = 1;
        if (state.to_come == PARACHUTE_CUE && state.wave >= PARACHUTE_WAVE)
            drop_parachute();
    }
    state.wait = (uint8_t)multiply(FIRST_GAP - state.wave * GAP_PER_WAVE, count);
    /* The first wave opens slowly, which leaves time to learn the sight. */
    if (!state.wave)
        state.wait = (uint8_t)(state.wait + OPENING_GAP * state.to_come);
}

static void strike_ground(uint8_t x)
{
    const uint8_t dome = dome_at(x);
    const bool launcher_hit = distance(x, LAUNCHER_X) <= LAUNCHER_REACH;
    state.domes ^= dome;
    redraw_land();
    sound_play(BOOM);
    if (launcher_hit)
        state.rounds = 0;
    if (launcher_hit || dome) {
        state.shake = SHAKE_TICKS;
        sound_play(RUIN);
    }
}

/* A splitter sheds two warheads, and a swerver sets out afresh. */
static void turn(Missile *missile, uint8_t x, uint8_t y)
{
    if (missile->kind == SWERVER) {
        missile->y = 0;
    } else {
        missile->kind = PLAIN;
        launch_missile(x, y);
    }
    launch_missile(x, y);
    sound_note(NOTE_C7, 4);
    redraw_down_to(y);
}

static void redraw_cheer(void)
{
    redraw_rows(state.cheer_y - 3, TEXT_HEIGHT + 2);
}

static void reward_chain(uint8_t x, uint8_t y, uint8_t chain)
{
    nudge(&state.rounds, 1, 0, ROUNDS);
    redraw_cheer();
    state.cheer = BLAST_TICKS;
    state.cheer_x = x;
    state.cheer_y = y;
    state.cheer_chain = chain;
}

static void fall(Missile *missile)
{
    if (missile->daze) {
        missile->daze--;
        return;
    }
    const uint8_t before = pixel_of(missile->y), speed = missile_speed();
    glide(&missile->y, missile->kind == DART ? speed + speed / 2 : speed);
    const uint8_t x = head_x(missile), y = pixel_of(missile->y);
    if (y != before)
        redraw_rows(y - WARHEAD_HEIGHT / 2 - 1, WARHEAD_HEIGHT + 1);
    Blast *blast = blast_at(x, y);
    uint8_t chain = 0;
    if (y >= IMPACT_Y) {
        strike_ground(x);
    } else if (blast && missile->kind == ARMOURED) {
        missile->kind = PLAIN;
        missile->daze = BLAST_TICKS;
        sound_play(CLANG);
        redraw_down_to(y);
        return;
    } else if (blast) {
        nudge(&blast->chain, 1, 0, LONGEST_CHAIN);
        chain = blast->chain;
        score_add(multiply(KILL_POINTS, chain));
        sound_play(chain > 1 ? REWARD : BOOM);
        if (chain > 1)
            reward_chain(x, y, chain);
    } else {
        if (y >= SPLIT_Y && (missile->kind == SPLITTER || missile->kind == SWERVER))
            turn(missile, x, y);
        return;
    }
    missile->y = 0;
    explode(x, y, chain);
}

static void hit_raider(uint8_t x)
{
    redraw_all();
    if (state.armour) {
        state.armour--;
        state.flinch = FLINCH_STEPS;
        sound_play(BOOM);
        return;
    }
    state.raider_x = 0;
    state.rounds = ROUNDS;
    state.shake = SHAKE_TICKS;
    score_add(is_mothership_wave() ? MOTHERSHIP_POINTS : RAIDER_POINTS);
    sound_play(REWARD);
    explode(x, RAIDER_Y, 0);
}

/* The raider crosses once. The mothership goes to and fro until it is shot down. */
static void fly_raider(void)
{
    if (!state.raider_x || ticks() % 2)
        return;
    redraw_rows(SKY_Y, MOTHERSHIP_HEIGHT);
    timer_expires(&state.flinch);
    const bool mothership = is_mothership_wave();
    state.raider_x = (uint8_t)(state.raider_x + (state.raider_returns ? -1 : 1));
    const uint8_t x = state.raider_x - MOTHERSHIP_WIDTH, wing = mothership ? MOTHERSHIP_REACH : 0;
    if (x == MOTHERSHIP_REACH || (mothership && x == SCREEN_WIDTH - MOTHERSHIP_REACH))
        state.raider_returns = x != MOTHERSHIP_REACH;
    if (!state.flinch && blast_at((uint8_t)(state.raider_x & 1 ? x + wing : x - wing), RAIDER_Y))
        hit_raider(x);
    else if (x == SCREEN_WIDTH + RAIDER_WIDTH)
        state.raider_x = 0;
    else if ((state.wave >= BOMBER_WAVE || mothership) && x % 32 == 16 && x < SCREEN_WIDTH)
        launch_missile(x, RAIDER_Y + 4);
}

/* It rebuilds a dome if no blast touches it on the way down. */
static void drift(void)
{
    if (!state.parachute_y || ticks() % 4)
        return;
    redraw_rows(state.parachute_y - PARACHUTE_HEIGHT / 2, PARACHUTE_HEIGHT + 1);
    if (blast_at(state.parachute_x, ++state.parachute_y)) {
        explode(state.parachute_x, state.parachute_y, 0);
        sound_play(RUIN);
    } else if (state.parachute_y == MUZZLE_Y) {
        state.domes |= site_at(state.parachute_x);
        sound_play(SIREN);
    } else {
        return;
    }
    state.parachute_y = 0;
    redraw_all();
}

static OUT_OF_LINE void redraw_shot(const Shot *shot)
{
    redraw_rows(pixel_of(shot->y) - 1, SHOT_SPEED + 2);
}

static void shoot(void)
{
    FOR_EACH(Shot, shot, state.shots) {
        if (shot->flight || !state.rounds)
            continue;
        const int8_t across = (int8_t)(state.aim_x - LAUNCHER_X),
                     down = (int8_t)(state.aim_y - MUZZLE_Y);
        const uint8_t flight = (uint8_t)(distance(across, 0) - down) / SHOT_SPEED + 1;
        *shot = (Shot){flight,
                       state.aim_x,
                       state.aim_y,
                       (int16_t)(across * 256 / flight),
                       (int16_t)(down * 256 / flight),
                       FINE(LAUNCHER_X),
                       FINE(MUZZLE_Y)};
        state.rounds--;
        sound_play(WHOOSH);
        redraw_status();
        redraw_rows(state.aim_y - 1, MARK_HEIGHT);
        redraw_shot(shot);
        return;
    }
    sound_note(NOTE_C6, 2);
}

static void fly_shots(void)
{
    FOR_EACH(Shot, shot, state.shots) {
        if (!shot->flight)
            continue;
        redraw_shot(shot);
        glide(&shot->x, shot->step_x);
        glide(&shot->y, shot->step_y);
        redraw_shot(shot);
        if (!--shot->flight)
            explode(shot->to_x, shot->to_y, 0);
    }
    FOR_EACH(Blast, blast, state.blasts) {
        if (blast->life &&
            (!--blast->life || blast->life % BLAST_STAGE_TICKS == BLAST_STAGE_TICKS - 1))
            redraw_rows(blast->y - BLAST_HEIGHT / 2, BLAST_HEIGHT);
    }
}

static void reload(void)
{
    if (state.rounds == ROUNDS || !timer_every(&state.reload, RELOAD_TICKS))
        return;
    state.rounds++;
    redraw_status();
}

/* The launcher's frame: it leans towards the sight. */
static uint8_t lean(void)
{
    if (distance(state.aim_x, LAUNCHER_X) < TURN_COLUMNS)
        return 0;
    return state.aim_x < LAUNCHER_X ? 1 + FLIPPED : 1;
}

/* The sight starts slowly, for fine aim. */
static void aim(void)
{
    const uint8_t stick = held(BUTTON_STICK);
    if (!stick) {
        state.aim_ticks = 0;
        return;
    }
    if (state.aim_ticks < SLOW_AIM_TICKS)
        state.aim_ticks++;
    const uint8_t leant = lean();
    const int8_t across = stick_x(stick);
    const int8_t step = state.aim_ticks < SLOW_AIM_TICKS ? across : (int8_t)(2 * across);
    nudge(&state.aim_x, step, EDGE, SCREEN_WIDTH - 1 - EDGE);
    nudge(&state.aim_y, stick_y(stick), SKY_Y + 5, LOWEST_AIM);
    redraw_rows(state.aim_y - SIGHT_HEIGHT / 2 - 1, SIGHT_HEIGHT + 2);
    if (lean() != leant)
        redraw_land();
}

static void raid(void)
{
    if (pressed(BUTTON_FIRE))
        shoot();
    reload();
    if (timer_expires(&state.wait))
        launch_salvo();
    bool busy = state.to_come | state.raider_x | state.parachute_y;
    uint8_t screaming = 0;
    FOR_EACH(Missile, missile, state.missiles) {
        if (missile->y) {
            screaming |= missile->dome;
            fall(missile);
            busy = true;
        }
    }
    if (screaming != state.screaming)
        redraw_land();
    state.screaming = screaming;
    drift();
    fly_raider();
    if (!state.domes)
        enter_phase(FALLEN);
    else if (!busy)
        enter_phase(TALLY);
}

/* Counts a dome at a time, then pauses before the next wave. */
static void tally(void)
{
    const uint8_t uncounted = state.domes & ~state.counted;
    if (uncounted) {
        state.counted |= uncounted & -uncounted;
        score_add(DOME_POINTS);
        sound_note(NOTE_C7 + 4, 5);
        state.wait = 16;
    } else if (state.wave == LAST_WAVE) {
        score_add(WIN_POINTS);
        game_won();
    } else {
        state.wave++;
        begin_wave();
    }
    redraw_all();
}

static void update(void)
{
    redraw_none();

    if (state.shake) {
        state.shake--;
        redraw_all();
    }
    if (timer_expires(&state.cheer))
        redraw_cheer();
    aim();
    fly_shots();
    if (state.phase == RAID) {
        raid();
    } else if (timer_expires(&state.wait)) {
        if (state.phase == ALERT) {
            enter_phase(RAID);
            state.wait = 1;
        } else {
            state.phase == TALLY ? tally() : game_over();
        }
    }
}

#endif
