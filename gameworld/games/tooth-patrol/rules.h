/* The brush, its paste, the teeth's decay, the cake and the course of a wave. */
#ifndef TOOTH_PATROL_RULES_H
#define TOOTH_PATROL_RULES_H

#include "food.h"

enum {
    SHOT_SPEED = 6,
    SHOT_BEATS = 6,
    FOOD_REACH = 7,
    CAKE_REACH = 11,
    REFILL_X = 12,
    REFILL_REACH = 12
};
enum {
    SCRUB = 2,
    SCRUB_REACH = 9,
    FIRST_DECAY = 64,
    DECAY_PER_WAVE = 6,
    LAST_DECAY = 40,
    GLEAM_BEATS = 8
};
enum { FIRST_FILES = 6, BANNER_BEATS = 60, LONGEST_LULL = 15, FLINCH_BEATS = 8, CAKE_X = 14 };
enum { CHOICE_BEATS = 20 };
enum { HIT_POINTS = 10, CLEANING_POINTS = 5, PRIZE_POINTS = 200, CAKE_POINTS = 250 };
enum { WIN_POINTS = 12000, HITS_PER_MULTIPLE = 8, LONGEST_STREAK = 2 * HITS_PER_MULTIPLE };

static uint8_t multiple(void)
{
    return 1 + state.streak / HITS_PER_MULTIPLE;
}

static uint8_t boon_on_offer(void)
{
    return state.number % NO_BOON;
}

static void begin_wave(void)
{
    const uint8_t number = state.number;
    state.wave = (struct Wave){0};
    state.wave.files_left = FIRST_FILES + (number & 0xfe);
    state.wave.arrival = state.wave.banner = BANNER_BEATS;
    state.paste = FULL_PASTE;
    if ((uint8_t)(number % CAKE_EVERY) == CAKE_EVERY - 1) {
        state.wave.cake_health = number + 5;
        state.wave.cake_x = SCREEN_WIDTH + CAKE_X;
        state.wave.cake_y = MIDDLE_Y;
        music_play(SUGAR_RUSH);
    }
}

static void centre_brush(void)
{
    state.x = MIDDLE_X;
    state.y = MIDDLE_Y + 10;
}

static void start(void)
{
    FOR_EACH(uint8_t, dirt, state.dirt)
        *dirt = CLEAN;
    state.number = state.first;
    state.lives = LIVES;
    state.boon = NO_BOON;
    state.streak = state.facing = 0;
    centre_brush();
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
            wave->gleaming = tooth;
            wave->gleam = GLEAM_BEATS;
            if (wave->files_left && !wave->cake_health) /* A doughnut cannot be farmed. */
                score_add(CLEANING_POINTS);
            sound_play(SPARKLE);
        }
        redraw_all();
    }
}

static void move_brush(struct Wave *wave)
{
    if (wave->stunned || !held(BUTTON_STICK))
        return;
    const int8_t across = stick_x(held(BUTTON_STICK));
    nudge(&state.y, stick_y(held(BUTTON_STICK)), UPPER_Y, LOWER_Y);
    redraw_rows(state.y - FOAM_HEIGHT / 2 - 1, FOAM_HEIGHT + 2);
    if (!across)
        return;
    state.facing = (uint8_t)across & FLIPPED;
    nudge(&state.x, across, LEFT_X, RIGHT_X);
    if (state.boon == TURBO || ticks() % 2)
        nudge(&state.x, across, LEFT_X, RIGHT_X);
    scrub(wave);
    if (state.boon == TURBO)
        scrub(wave);
}

static void flick_paste(struct Wave *wave)
{
    FOR_EACH(Shot, shot, wave->shots) {
        if (shot->speed || !state.paste || wave->stunned)
            continue;
        state.paste--;
        *shot = (Shot){state.x, state.y, state.facing ? -SHOT_SPEED : SHOT_SPEED,
                       state.boon == PIERCING ? 2 * SHOT_BEATS : SHOT_BEATS, false};
        sound_play(SQUEEZE);
        redraw_all();
        return;
    }
    sound_note(NOTE_C6, 2);
}

static bool strikes(Shot *shot, uint8_t x, uint8_t y, uint8_t reach)
{
    if (!shot->speed || distance(x, shot->x) >= reach || distance(y, shot->y) >= reach)
        return false;
    shot->has_hit = true;
    if (state.boon != PIERCING)
        shot->speed = 0;
    nudge(&state.streak, 1, 0, LONGEST_STREAK);
    sound_note(NOTE_C7 + state.streak, 4);
    return true;
}

/* What a cake throws pays nothing. Chocolate is only unwrapped, and leaves a sweet. */
static void hit_food(Shot *shot, Food *food)
{
    if (food->kind == APPLE) {
        state.streak = 0;
        sound_play(ROTTEN);
    } else if (!state.wave.cake_health) {
        score_add(multiply(HIT_POINTS, multiple()));
    }
    if (food->kind == CHOCOLATE) {
        food->kind = SWEET;
        shot->speed = 0;
    } else {
        foam(food);
    }
}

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
    score_add(CAKE_POINTS);
    music_stop();
}

static void move_shot(struct Wave *wave, Shot *shot)
{
    FOR_EACH(Food, food, wave->food) {
        if (food->kind && food->kind != FOAMING && strikes(shot, food->x, food->y, FOOD_REACH))
            hit_food(shot, food);
    }
    if (wave->cake_health && !wave->flinch && strikes(shot, wave->cake_x, wave->cake_y, CAKE_REACH))
        hit_cake(wave);
    shot->x = (uint8_t)(shot->x + shot->speed);
    if (shot->speed && (timer_expires(&shot->range) || shot->x >= SCREEN_WIDTH)) {
        shot->speed = 0;
        if (!shot->has_hit)
            state.streak = 0;
    }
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

/* More paste waits on the far side of the mouth. */
static void offer_refill(struct Wave *wave)
{
    if (!wave->refill_x) {
        if (state.paste <= LOW_PASTE)
            wave->refill_x = state.x < MIDDLE_X ? SCREEN_WIDTH - REFILL_X : REFILL_X;
    } else if (near_brush(wave->refill_x, MIDDLE_Y, REFILL_REACH)) {
        wave->refill_x = 0;
        state.paste = FULL_PASTE;
        sound_play(GLUG);
    }
}

/* Quicker after the last file, so that idle rubbing cannot hold a wave open. True while any tooth
 * is dirty. */
static bool decay(struct Wave *wave)
{
    uint8_t pace = (uint8_t)(FIRST_DECAY + DECAY_PER_WAVE * state.number);
    if (!wave->files_left)
        pace += LAST_DECAY;
    const bool due = pace_is_due(&wave->decay, state.boon == FLUORIDE ? pace / 2 : pace);
    bool dirty = false;
    FOR_EACH(uint8_t, dirt, state.dirt) {
        if (*dirt == CLEAN || *dirt == LOST)
            continue;
        dirty = true;
        if (*dirt >= ROTTING && state.beat % 8 == 0)
            sound_note(NOTE_C6 + *dirt / 8, 2);
        if (due && state.lives && ++*dirt == LOST) {
            state.lives--;
            wave->shake = 2 * SHAKE_BEATS;
            sound_play(ROTTEN);
        }
    }
    return dirty;
}

static void end_wave(struct Wave *wave)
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
    wave->choosing = true;
    wave->refill_x = 0;
    wave->stunned = CHOICE_BEATS;
    centre_brush();
    sound_play(FANFARE);
}

/* Left is a boon for the next wave. Right is a new tooth or, for a full set, points. */
static void choose(void)
{
    if (pressed(BUTTON_LEFT)) {
        state.boon = boon_on_offer();
    } else if (pressed(BUTTON_RIGHT)) {
        state.boon = NO_BOON;
        uint8_t *dirt = state.dirt;
        if (state.lives == LIVES) {
            score_add(PRIZE_POINTS);
        } else {
            while (*dirt != LOST)
                dirt++;
            *dirt = CLEAN;
            state.lives++;
        }
    } else {
        return;
    }
    sound_play(GLUG);
    begin_wave();
    redraw_all();
}

static void play_beat(struct Wave *wave)
{
    FOR_EACH(Shot, shot, wave->shots)
        move_shot(wave, shot);
    if (wave->choosing)
        return;
    offer_refill(wave);
    if (timer_expires(&wave->arrival) && wave->files_left)
        admit_file(wave);
    bool busy = decay(wave);
    if (wave->cake_health) {
        move_cake(wave);
        busy = true;
    }
    FOR_EACH(Food, food, wave->food) {
        move_food(food);
        busy |= food->kind != NOTHING;
    }
    if (busy || wave->banner || !state.lives)
        return;
    if (!wave->files_left)
        end_wave(wave);
    else if (wave->arrival > LONGEST_LULL) /* Nobody is kept waiting in a clean, empty mouth. */
        wave->arrival = LONGEST_LULL;
}

static void update(void)
{
    struct Wave *wave = &state.wave;
    const bool on_beat = ticks() % 2 == 0;
    redraw_every(2);
    if (on_beat) {
        state.beat++;
        wave->scrubbing = false;
        timer_expires(&wave->banner);
        timer_expires(&wave->shake);
        timer_expires(&wave->stunned);
        timer_expires(&wave->gleam);
    }
    if (!state.lives) {
        if (!wave->shake)
            game_over();
        return;
    }
    if (!wave->choosing) {
        move_brush(wave);
        if (pressed(BUTTON_FIRE))
            flick_paste(wave);
    } else if (!wave->stunned) {
        choose();
    }
    if (on_beat)
        play_beat(wave);
}

#endif
