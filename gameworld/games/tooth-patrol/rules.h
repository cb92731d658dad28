/* The brush, its paste, the teeth's decay, the cake and the course of a wave. */
#ifndef TOOTH_PATROL_RULES_H
#define TOOTH_PATROL_RULES_H

#include "food.h"

enum {
    SHOT_SPEED = 6,
    SHOT_BEATS = 6,
    LIP = 9,
    FOOD_REACH = 7,
    CAKE_REACH = 11,
    BLAST_REACH = 16,
    BLAST_BEAT = 4
};
enum { TUBE_X = 12, TUBE_REACH = 12, TUBE_CHAIN = 4, FRENZY_BEATS = 180, FRENZY_REACH = 12 };
enum {
    SCRUB = 2,
    SCRUB_REACH = 9,
    LEARNER_DECAY = 24,
    FIRST_DECAY = 64,
    DECAY_PER_WAVE = 6,
    LAST_DECAY = 40,
    GLEAM_BEATS = 8
};
enum { FIRST_FILES = 6, BANNER_BEATS = 60, LONGEST_LULL = 2, FLINCH_BEATS = 8, CAKE_X = 14 };
enum { HIT_POINTS = 10, CLEANING_POINTS = 5, CAKE_POINTS = 250 };
enum { WIN_POINTS = 12000, LONGEST_CHAIN = 9 };

static void begin_wave(void)
{
    const uint8_t number = state.number;
    state.wave = (struct Wave){0};
    state.wave.files_left = FIRST_FILES + (number & 0xfe);
    state.wave.arrival = BANNER_BEATS / 2;
    state.wave.banner = BANNER_BEATS;
    redraw_all();
    if ((uint8_t)(number % CAKE_EVERY) == CAKE_EVERY - 1) {
        state.wave.cake_health = number + 5;
        state.wave.cake_x = SCREEN_WIDTH + CAKE_X;
        state.wave.cake_y = MIDDLE_Y;
        music_play(SUGAR_RUSH);
    }
}

static void start(void)
{
    FOR_EACH(uint8_t, dirt, state.dirt)
        *dirt = CLEAN;
    state.number = state.first;
    state.lives = LIVES;
    state.facing = 0;
    state.x = MIDDLE_X;
    state.y = MIDDLE_Y + 8;
    begin_wave();
}

/* Only a brush that moves along a jaw cleans it. */
static void scrub(struct Wave *wave)
{
    for (uint8_t tooth = 0; tooth != TEETH; tooth++) {
        uint8_t *dirt = &state.dirt[tooth];
        if (*dirt == CLEAN || *dirt == LOST || distance(state.y, bite_y(tooth)) > 2 ||
            distance(state.x, tooth_x(tooth)) >= SCRUB_REACH)
            continue;
        wave->scrubbing = true;
        sound_note(NOTE_C7 + state.x % 8, 1);
        if (nudge(dirt, -SCRUB, CLEAN, LOST)) {
            redraw_all();
            wave->gleaming = tooth;
            wave->gleam = GLEAM_BEATS;
            if (wave->files_left && !wave->cake_health) /* A doughnut cannot be farmed. */
                pay(CLEANING_POINTS);
            sound_play(SPARKLE);
        }
        redraw_around(bite_y(tooth), UPPER_Y);
    }
}

static void move_brush(struct Wave *wave)
{
    if (wave->stunned || !held(BUTTON_STICK))
        return;
    const int8_t across = stick_x(held(BUTTON_STICK));
    nudge(&state.y, stick_y(held(BUTTON_STICK)), UPPER_Y, LOWER_Y);
    redraw_around(state.y, BRUSH_HEIGHT / 2 + 1);
    if (!across)
        return;
    state.facing = (uint8_t)across & FLIPPED;
    nudge(&state.x, across, LEFT_X, RIGHT_X);
    if (wave->frenzy || ticks() % 2)
        nudge(&state.x, across, LEFT_X, RIGHT_X);
    scrub(wave);
    if (wave->frenzy)
        scrub(wave);
}

static void flick_paste(struct Wave *wave)
{
    FOR_EACH(Shot, shot, wave->shots) {
        if (shot->speed || wave->stunned)
            continue;
        *shot = (Shot){state.x, state.y, state.facing ? -SHOT_SPEED : SHOT_SPEED, SHOT_BEATS};
        sound_play(SQUEEZE);
        redraw_around(state.y, FOAM_HEIGHT / 2);
        return;
    }
}

/* Nothing bursts before it is wholly in the mouth, so a long chain has to be waited for. */
static OUT_OF_LINE bool is_within(const Food *food, uint8_t x, uint8_t y, uint8_t reach)
{
    return food->kind && food->kind != FOAMING &&
           (uint8_t)(food->x - LIP) < SCREEN_WIDTH - 2 * LIP && distance(food->x, x) < reach &&
           distance(food->y, y) < reach;
}

/* Each link of a chain pays more, and a long chain leaves a tube on the far side of the mouth. What
 * a cake throws pays nothing. Chocolate is only unwrapped, and leaves a sweet. */
static void burst(struct Wave *wave, Food *food, uint8_t link)
{
    if (food->kind == CHOCOLATE) {
        food->kind = SWEET;
        return;
    }
    const bool is_junk = food->kind != APPLE;
    foam(food);
    sound_note(NOTE_C7 + 2 * link, 4);
    if (!is_junk) {
        sound_play(ROTTEN);
        return;
    }
    food->link = link;
    if (!wave->cake_health)
        pay((uint8_t)multiply(HIT_POINTS, link));
    if (link == TUBE_CHAIN && !wave->tube_x && !wave->frenzy) {
        wave->tube_x = state.x < MIDDLE_X ? SCREEN_WIDTH - TUBE_X : TUBE_X;
        redraw_all();
    }
}

/* Foam bursts the junk around it, but spares apples. */
static void spread_blast(struct Wave *wave, const Food *source)
{
    uint8_t link = source->link;
    FOR_EACH(Food, food, wave->food) {
        if (food->kind != APPLE && is_within(food, source->x, source->y, BLAST_REACH)) {
            nudge(&link, 1, 0, LONGEST_CHAIN);
            burst(wave, food, link);
        }
    }
}

/* A beaten cake gives back every tooth. */
static void hit_cake(struct Wave *wave)
{
    wave->flinch = FLINCH_BEATS;
    if (--wave->cake_health)
        return;
    wave->files_left = 0;
    wave->shake = 2 * SHAKE_BEATS;
    FOR_EACH(Food, food, wave->food) {
        if (!food->kind) {
            food->x = (uint8_t)(wave->cake_x - 8 + random_below(16));
            food->y = (uint8_t)(wave->cake_y - 8 + random_below(16));
        }
        foam(food);
    }
    FOR_EACH(uint8_t, dirt, state.dirt)
        *dirt = CLEAN;
    state.lives = LIVES;
    pay(CAKE_POINTS);
    redraw_all();
    music_stop();
}

/* In a frenzy, shots are wide and go through food. */
static void move_shot(struct Wave *wave, Shot *shot)
{
    if (!shot->speed)
        return;
    FOR_EACH(Food, food, wave->food) {
        if (shot->speed &&
            is_within(food, shot->x, shot->y, wave->frenzy ? FRENZY_REACH : FOOD_REACH)) {
            burst(wave, food, 1);
            if (!wave->frenzy)
                shot->speed = 0;
        }
    }
    if (shot->speed && wave->cake_health && !wave->flinch &&
        distance(shot->x, wave->cake_x) < CAKE_REACH &&
        distance(shot->y, wave->cake_y) < CAKE_REACH) {
        shot->speed = 0;
        hit_cake(wave);
    }
    shot->x = (uint8_t)(shot->x + shot->speed);
    if (timer_expires(&shot->range))
        shot->speed = 0;
}

/* After every four hits it charges to the other side, and paste passes through it on the way. */
static void move_cake(struct Wave *wave)
{
    const uint8_t side = (wave->cake_health - 1) & 4 ? CAKE_X : SCREEN_WIDTH - CAKE_X;
    timer_expires(&wave->flinch);
    if (wave->cake_x != side) {
        wave->flinch |= 2;
        step_towards(&wave->cake_x, side);
        step_towards(&wave->cake_x, side);
    }
    step_towards(&wave->cake_y, state.beat & 32 ? UPPER_Y + 5 : LOWER_Y - 4);
}

static void take_tube(struct Wave *wave)
{
    if (!wave->tube_x || !near_brush(wave->tube_x, MIDDLE_Y, TUBE_REACH))
        return;
    wave->tube_x = 0;
    wave->frenzy = FRENZY_BEATS;
    sound_play(GLUG);
    redraw_all();
}

/* Slow in the first wave, and quicker after the last file, so that idle rubbing cannot hold a wave
 * open. True while any tooth is dirty. */
static bool decay(struct Wave *wave)
{
    uint8_t pace = (uint8_t)(FIRST_DECAY + DECAY_PER_WAVE * state.number);
    if (!wave->files_left)
        pace += LAST_DECAY;
    else if (!state.number)
        pace = LEARNER_DECAY;
    const bool due = pace_is_due(&wave->decay, pace);
    bool dirty = false;
    FOR_EACH(uint8_t, dirt, state.dirt) {
        if (*dirt == CLEAN || *dirt == LOST)
            continue;
        dirty = true;
        if (*dirt >= ROTTING && state.beat % 8 == 0)
            sound_note(NOTE_C6 + *dirt / 8, 2);
        if (*dirt >= ROTTING - 1 && (state.beat % 4 == 0 || (due && *dirt == ROTTING - 1)))
            redraw_all();
        if (due && state.lives && ++*dirt == LOST) {
            state.lives--;
            redraw_all();
            wave->shake = 2 * SHAKE_BEATS;
            sound_play(ROTTEN);
        }
    }
    return dirty;
}

static void end_wave(void)
{
    if (state.number >= LAST_WAVE) {
        score_add(WIN_POINTS);
        game_won();
        return;
    }
    if (++state.number > state.furthest) {
        state.furthest = state.number;
        save_changed();
    }
    sound_play(FANFARE);
    begin_wave();
}

static void play_beat(struct Wave *wave)
{
    FOR_EACH(Shot, shot, wave->shots)
        move_shot(wave, shot);
    take_tube(wave);
    if (timer_expires(&wave->arrival) && wave->files_left)
        admit_file(wave);
    bool busy = decay(wave);
    if (wave->cake_health) {
        move_cake(wave);
        busy = true;
    }
    uint8_t crowd = 0;
    FOR_EACH(Food, food, wave->food) {
        move_food(food);
        if (food->link && food->age == BLAST_BEAT)
            spread_blast(wave, food);
        if (food->kind && food->kind != FOAMING)
            crowd++;
    }
    /* Nobody is kept waiting in a clean mouth that is nearly empty. */
    if (!busy && crowd <= 1 && wave->arrival > LONGEST_LULL && !wave->banner)
        wave->arrival = LONGEST_LULL;
    if (!(busy | crowd | wave->banner | wave->files_left) && state.lives)
        end_wave();
}

/* Only the dirtiest tooth asks to be rubbed, and after the first waves only once it rots. */
static void advise(struct Wave *wave)
{
    uint8_t worst = state.number < TUTORED_WAVES ? CLEAN : ROTTING - 1, advised = 0;
    for (uint8_t tooth = 0; tooth != TEETH;) {
        const uint8_t dirt = state.dirt[tooth++];
        if (dirt > worst && dirt != LOST) {
            worst = dirt;
            advised = tooth;
        }
    }
    if (advised != wave->advised)
        redraw_all();
    wave->advised = advised;
}

static void redraw_things(const struct Wave *wave)
{
    FOR_EACH(const Food, food, wave->food) {
        if (food->kind && (uint8_t)(food->x + LIP) < SCREEN_WIDTH + 2 * LIP)
            redraw_around(food->y, food->kind == FOAMING ? FOAM_HEIGHT / 2 : FOOD_HEIGHT / 2);
    }
    FOR_EACH(const Shot, shot, wave->shots) {
        if (shot->speed)
            redraw_around(shot->y, wave->frenzy ? FOAM_HEIGHT / 2 : PASTE_HEIGHT / 2);
    }
    if (wave->cake_health)
        redraw_around(wave->cake_y, CAKE_HEIGHT / 2 + 2);
    if (wave->stunned | wave->scrubbing | wave->frenzy)
        redraw_around(state.y, BRUSH_HEIGHT / 2);
}

static void update(void)
{
    struct Wave *wave = &state.wave;
    const bool on_beat = ticks() % 2 == 0;
    if (!wave->shake)
        redraw_none();
    if (on_beat) {
        redraw_things(wave);
        state.beat++;
        wave->scrubbing = false;
        if ((uint8_t)timer_expires(&wave->banner) | timer_expires(&wave->gleam))
            redraw_all();
        timer_expires(&wave->shake);
        timer_expires(&wave->stunned);
        timer_expires(&wave->frenzy);
    }
    if (!state.lives) {
        if (!wave->shake)
            game_over();
        return;
    }
    move_brush(wave);
    if (pressed(BUTTON_FIRE))
        flick_paste(wave);
    if (on_beat) {
        play_beat(wave);
        advise(wave);
        redraw_things(wave);
    }
}

#endif
