/* A game in progress: moves, the undo, the clock and the save. */
#ifndef GAMEWORLD_GAMES_2048_PLAY_H
#define GAMEWORLD_GAMES_2048_PLAY_H

#include "rules.h"

#include "assets.h"

enum { CELL_WIDTH = 24, CELL_HEIGHT = 16, PANEL_X = 97, PANEL_WIDTH = SCREEN_WIDTH - PANEL_X };
enum { CLOCK_Y = 24, MASCOT_Y = 36, UNDO_Y = 58, CROWDED = 2, SHAKING_MERGE = 5 };
/* A move's animation counts down: the slide, then two steps in which new tiles pop. */
enum { POP_STEP_TICKS = 4, POP_TICKS = 2 * POP_STEP_TICKS, SLIDE_TICKS = 4 };
enum { PARTY_TICKS = 128, LAST_CHANCE_TICKS = 248, LONGEST_MINUTES = 999, REST_TICKS = 60 };
enum { CALM, GLAD, WORRIED, BEATEN, PUSHING };

typedef struct Clock {
    SavedWord minutes;
    uint8_t seconds;
} Clock;

typedef struct Saved {
    Position now, before;
    Clock clock; /* as at the last move, so that thinking does not wear the EEPROM */
    uint8_t running, can_undo;
} Saved;

static struct State {
    Saved saved, before_push;
    Move move;
    Clock clock;
    Timer second, animation, party, last_chance, doubt, restless;
    uint8_t mood;
    bool start_afresh;
} state;

static void position_changed(void)
{
    score_set(word_get(state.saved.now.score));
    state.saved.clock = state.clock;
    state.mood = count_empty(&state.saved.now) <= CROWDED ? WORRIED : CALM;
    state.last_chance = state.animation = 0;
    if (is_stuck(&state.saved.now)) {
        state.mood = BEATEN;
        state.last_chance = LAST_CHANCE_TICKS;
    }
    save_changed();
    redraw_all();
}

static void start(void)
{
    if (state.start_afresh || !state.saved.running) {
        state = (struct State){0};
        state.saved.running = true;
        word_set(state.saved.now.seed, random_word());
        add_tile(&state.saved.now);
        add_tile(&state.saved.now);
    }
    state.clock = state.saved.clock;
    position_changed();
}

static void celebrate(uint8_t merge)
{
    static ROM const Tune JINGLES[] = {SWISH, MERGE_SMALL, MERGE_MIDDLING, MERGE_LARGE, MERGE_HUGE};
    if (merge >= GOAL) {
        state.party = PARTY_TICKS;
        sound_play(FANFARE);
    } else if (!state.party) {
        sound_play(JINGLES[merge == GOAL - 1 ? 4 : merge / 2]);
    }
    if (merge >= SHAKING_MERGE && !state.last_chance)
        state.mood = GLAD;
}

static void push(uint8_t button)
{
    Position next = state.saved.now;
    Move move;
    if (!make_move(&next, &move, button)) {
        sound_play(BUMP);
        return;
    }
    state.move = move;
    state.saved.before = state.saved.now;
    state.saved.now = next;
    state.saved.can_undo = true;
    position_changed();
    state.animation = POP_TICKS + SLIDE_TICKS;
    celebrate(move.greatest_merge);
}

static void undo(void)
{
    if (!state.saved.can_undo) {
        sound_play(BUMP);
        return;
    }
    state.saved.now = state.saved.before;
    state.saved.can_undo = state.party = 0;
    position_changed();
    sound_play(REWIND);
}

static void run_clock(void)
{
    if (!timer_every(&state.second, TICKS_PER_SECOND))
        return;
    if (timer_every(&state.clock.seconds, 60) && word_get(state.clock.minutes) < LONGEST_MINUTES)
        word_set(state.clock.minutes, word_get(state.clock.minutes) + 1);
    redraw_rows(CLOCK_Y, TEXT_HEIGHT);
}

/* The rows in which a tile pops and, while they slide, those that one passes through. */
static void redraw_move(bool sliding)
{
    const Move *move = &state.move;
    for (uint8_t cell = 0; cell != SIDE * SIDE; cell++) {
        const uint8_t y = cell / SIDE * CELL_HEIGHT;
        if (move->merged[cell] || cell == move->new_cell)
            redraw_rows(y, CELL_HEIGHT);
        if (sliding && move->travel[cell]) {
            const uint8_t drop = move->dy ? move->travel[cell] * CELL_HEIGHT : 0;
            redraw_rows(move->dy < 0 ? y - drop : y, drop + CELL_HEIGHT);
        }
    }
}

static void animate(void)
{
    if (state.animation) {
        const uint8_t left = --state.animation;
        const bool shakes = left < POP_TICKS && state.move.greatest_merge >= SHAKING_MERGE;
        if (shakes && (left % 2 || state.party))
            redraw_all();
        else if (left >= POP_TICKS || !(left % POP_STEP_TICKS))
            redraw_move(left >= POP_TICKS);
    }
    if (state.party && !(--state.party % 4))
        redraw_all();
}

/* The push that begins a pause is not a move. */
static void watch_for_pause(void)
{
    const uint8_t news = push_watch(&state.doubt);
    if (news == PUSH_BEGINS) {
        state.before_push = state.saved;
    } else if (news == PUSH_WAS_PAUSE) {
        state.saved = state.before_push;
        state.party = 0;
        position_changed();
    }
}

static void update(void)
{
    redraw_none();
    watch_for_pause();
    /* Nor is the one that lifts the lesson off a game in progress, whose tiles it hid. */
    if (score() && long_ticks() <= 1)
        return;
    run_clock();
    animate();
    /* A push cuts the last one's animation short, so quick players lose no moves. */
    const uint8_t stick = held(BUTTON_STICK);
    if (pressed(BUTTON_FIRE))
        undo();
    else if (pressed(BUTTON_STICK) && !(stick & (stick - 1)))
        push(stick);
    if (state.last_chance && state.last_chance % 8 == 0)
        redraw_rows(CLOCK_Y, TEXT_HEIGHT);
    if (timer_expires(&state.last_chance))
        greatest_tile(&state.saved.now) >= GOAL ? game_won() : game_over();
}

#endif
