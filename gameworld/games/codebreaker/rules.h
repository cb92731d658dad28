/* Setting the drums, the notes, and a try. */
#include "locks.h"

enum { MOST_TRIES = 12, LOG_ROWS = 8, NO_CLASH = 0xff };
enum { LOCK_POINTS = 50, SPARE_POINTS = 20, HEIST_POINTS = 2000 };
enum { TRIED, UNSUITED, CLASHES, FITS };
enum { BRIEFING, DIALLING, LISTENING, OPENING };
enum { WINDOW_Y = 10, WINDOW_HEIGHT = 11, DOOR_HEIGHT = 30, NOTES_Y = 32 };
enum { ROLL_PIXELS = 9, ROLL_SPEED = 3, PEG_TICKS = 8, DOOR_TICKS = 18, CROSSING_TICKS = 24 };

typedef struct Try {
    Code guess;
    Clue clue;
} Try;

static struct State {
    /* Saved with every try, so a lock is taken up just as it was left. */
    struct Heist {
        uint8_t lock, tried;
        uint8_t tries; /* 0 if there is no heist */
        SavedWord score;
        Code code;
        uint8_t crossed[MOST_DRUMS]; /* a bit for each symbol that is ruled out */
        Try log[MOST_TRIES];
    } heist;
    Lock lock;
    Code draft;
    uint8_t phase, clock;
    uint8_t cursor;
    Timer grip;    /* runs while fire is down */
    uint8_t top;   /* the first row of the log that is shown */
    uint8_t clash; /* the latest try whose clue rules the draft out */
    uint8_t starts_anew;
    bool is_repeat;
    int8_t roll;
} state;

#define LOCK (&state.lock)

static uint8_t last_top(void)
{
    return state.heist.tried > LOG_ROWS ? state.heist.tried - LOG_ROWS : 0;
}

/* If the draft were the code, it would have earned every clue so far. */
static void check_draft(void)
{
    state.clash = NO_CLASH;
    state.is_repeat = false;
    for (uint8_t row = 0; row < state.heist.tried; row++) {
        const Try *past = &state.heist.log[row];
        const Clue clue = clue_for(LOCK, &state.draft, &past->guess);
        if (!is_same_clue(clue, past->clue))
            state.clash = row;
        if (clue.placed == LOCK->drums)
            state.is_repeat = true;
    }
    state.top = state.clash < last_top() ? state.clash : last_top();
}

static OUT_OF_LINE void enter(uint8_t phase)
{
    state.phase = phase;
    state.clock = state.grip = 0;
    redraw_all();
}

static void take_up_lock(void)
{
    for (uint8_t drum = 0; drum < MOST_DRUMS; drum++)
        state.draft.drums[drum] = drum % LOCK->symbols;
    if (state.heist.tried)
        state.draft = state.heist.log[state.heist.tried - 1].guess;
    state.cursor = 0;
    state.roll = 0;
    check_draft();
    enter(state.heist.lock && !state.heist.tried ? BRIEFING : DIALLING);
}

static OUT_OF_LINE void look_up_lock(void)
{
    state.lock = LOCK_LIST[state.heist.lock];
}

static void make_lock(void)
{
    struct Heist *heist = &state.heist;
    look_up_lock();
    heist->tried = 0;
    heist->tries += LOCK->tries;
    if (heist->tries > MOST_TRIES)
        heist->tries = MOST_TRIES;
    word_set(heist->score, score());
    make_code(LOCK, &heist->code);
    FOR_EACH(uint8_t, notes, heist->crossed)
        *notes = 0;
    save_changed();
}

static void cross_everywhere(uint8_t bit)
{
    FOR_EACH(uint8_t, notes, state.heist.crossed)
        *notes |= bit;
}

/* What glass, or a clue with nothing in place, makes plain is noted for the player. */
static void note_misses(const Try *last)
{
    for (uint8_t drum = 0; drum < LOCK->drums; drum++) {
        const uint8_t bit = (uint8_t)(1 << last->guess.drums[drum]);
        if (bit_test(&last->clue.shown, drum))
            state.heist.crossed[drum] = (uint8_t)~bit;
        else if (!last->clue.placed || LOCK->quirk == GLASS)
            state.heist.crossed[drum] |= bit;
        if (!(last->clue.placed | last->clue.misplaced) && LOCK->quirk != RUSTY)
            cross_everywhere(bit);
    }
}

static OUT_OF_LINE const Try *last_try(void)
{
    return &state.heist.log[state.heist.tried - 1];
}

static bool is_cracked(void)
{
    return state.heist.tried && last_try()->clue.placed == LOCK->drums;
}

static void try_draft(void)
{
    if (state.is_repeat) {
        sound_play(REFUSAL);
        return;
    }
    struct Heist *heist = &state.heist;
    Try *next = &heist->log[heist->tried++];
    next->guess = state.draft;
    next->clue = clue_for(LOCK, &heist->code, &state.draft);
    heist->tries--;
    state.clash = NO_CLASH;
    state.top = last_top();
    save_changed();
    enter(LISTENING);
}

static uint16_t lock_points(void)
{
    return multiply(LOCK_POINTS, state.heist.lock + 1) + multiply(SPARE_POINTS, state.heist.tries);
}

/* The pegs come one at a time, each with its note. */
static void listen(void)
{
    const Clue clue = last_try()->clue;
    if (++state.clock % PEG_TICKS)
        return;
    const uint8_t peg = state.clock / PEG_TICKS;
    redraw_rows(8 * (state.heist.tried - 1 - state.top), 8);
    if (peg <= clue.placed + clue.misplaced) {
        sound_note(peg <= clue.placed ? NOTE_C7 + 2 * peg : NOTE_C6 + 4, 4);
    } else if (is_cracked()) {
        score_add(lock_points());
        sound_play(OPENED);
        enter(OPENING);
    } else if (!state.heist.tries) {
        state.draft = state.heist.code;
        redraw_all();
        game_over();
    } else {
        if (state.heist.tries == 1)
            sound_play(LAST_TRY);
        else if (peg == 1)
            sound_play(REFUSAL);
        note_misses(last_try());
        save_changed();
        take_up_lock();
    }
}

static void admire_loot(void)
{
    if (state.clock < DOOR_TICKS) {
        state.clock++;
        redraw_rows(8, 32);
        if (state.clock == DOOR_TICKS)
            redraw_all();
    } else if (!pressed(BUTTON_FIRE)) {
        if (ticks() % 16 == 0)
            redraw_rows(8, 32);
    } else if (state.heist.lock == LOCKS - 1) {
        score_add(HEIST_POINTS);
        redraw_all();
        game_won();
    } else {
        state.heist.lock++;
        make_lock();
        take_up_lock();
    }
}

static OUT_OF_LINE uint8_t turned(uint8_t value, int8_t step, uint8_t count)
{
    value = (uint8_t)(value + step);
    return value == count ? 0 : value > count ? count - 1 : value;
}

static uint8_t verdict(void)
{
    return state.is_repeat                    ? TRIED
           : !suits_quirk(LOCK, &state.draft) ? UNSUITED
           : state.clash != NO_CLASH          ? CLASHES
                                              : FITS;
}

static void spin(int8_t way)
{
    const uint8_t clash = state.clash, before = verdict();
    uint8_t *symbol = &state.draft.drums[state.cursor];
    *symbol = turned(*symbol, way, LOCK->symbols);
    state.roll = way < 0 ? -ROLL_PIXELS : ROLL_PIXELS;
    sound_note(NOTE_C7 + *symbol, 1);
    check_draft();
    redraw_rows(WINDOW_Y, WINDOW_HEIGHT);
    if (state.clash != clash || verdict() != before)
        redraw_all();
}

/* Letting go of fire tries the code. Holding on crosses out the symbol in hand, or restores it. */
static void weigh_grip(void)
{
    if (!held(BUTTON_FIRE)) {
        state.grip = 0;
        try_draft();
    } else if (timer_expires(&state.grip)) {
        bit_flip(&state.heist.crossed[state.cursor], state.draft.drums[state.cursor]);
        sound_play(SCRATCH);
        save_changed();
        redraw_all();
    }
}

static void dial(void)
{
    if (state.roll) {
        state.roll = (int8_t)(state.roll + (state.roll < 0 ? ROLL_SPEED : -ROLL_SPEED));
        redraw_rows(WINDOW_Y, WINDOW_HEIGHT);
    }
    const uint8_t push = repeated(BUTTON_STICK);
    const int8_t across = stick_x(push), down = stick_y(push);
    if (state.grip) {
        weigh_grip();
    } else if (across) {
        state.cursor = turned(state.cursor, across, LOCK->drums);
        state.roll = 0;
        sound_note(NOTE_C6 + 7, 1);
        redraw_rows(0, NOTES_Y + TOKEN_HEIGHT);
    } else if (down) {
        spin(down);
    } else if (pressed(BUTTON_FIRE)) {
        state.grip = CROSSING_TICKS;
        sound_note(NOTE_C6, 1);
    }
}

static OUT_OF_LINE void update(void)
{
    redraw_none();
    if (state.phase == DIALLING)
        dial();
    else if (state.phase == LISTENING)
        listen();
    else if (state.phase == OPENING)
        admire_loot();
    else if (pressed(BUTTON_FIRE))
        enter(DIALLING);
}

/* A lock that was cracked with the last try is still to be opened. */
static bool can_resume(void)
{
    return state.heist.tries || is_cracked();
}

static void start(void)
{
    if (state.starts_anew || !can_resume()) {
        state.heist.lock = state.heist.tries = state.starts_anew = 0;
        make_lock();
    }
    score_set(word_get(state.heist.score));
    take_up_lock();
    if (is_cracked())
        enter(LISTENING);
}

static void end_heist(void)
{
    if (game_was_won())
        state.heist.tries = state.heist.tried = 0;
    save_changed();
}
