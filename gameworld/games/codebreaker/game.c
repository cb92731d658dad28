/* Codebreaker: a raccoon cracks twelve safes, by the clues that each wrong code gives away. */
#include "rules.h"

enum { SAFE_X = 65, SAFE_MIDDLE = 96, DRUM_PITCH = 12, FACE_X = 101, FACE_Y = 41, DOG_X = 70 };
/* The first locks explain the marks, and the dog stirs when few tries are left. */
enum { TAUGHT_LOCKS = 2, KEY_ROWS = 3, STIRRING_TRIES = 3 };
enum { PLACED_PEG, MISPLACED_PEG, UP_ARROW, DOWN_ARROW };
enum { ASLEEP, STIRRING, AWAKE };
enum { CALM, DOUBTFUL, GLAD, CAUGHT };

/* In each list a phrase follows the zero that ends the one before. */
static ROM const char QUIRK_NAMES[] = "MAY REPEAT\0NO REPEATS\0MIRRORED\0RUSTY\0GLASS";
static ROM const char QUIRK_RULES[] =
    "DOUBLES ALLOWED\0ALL DIFFERENT\0"
    "THE SAME BOTH WAYS\0TELLS ONLY RIGHT PLACES\0UNDERLINES THE RIGHT";

/* Most pictures are kept as their left half. */
static OUT_OF_LINE void draw_whole(Sprite half, Arg8 x, Arg8 y, Arg8 frame)
{
    draw_sprite(half, x, y, frame);
    draw_sprite(half, x + half[SPRITE_WIDTH], y, frame + FLIPPED);
}

static void draw_around(uint8_t middle, uint8_t y, ROM const char *text)
{
    if (!page_holds(y, TEXT_HEIGHT))
        return;
    for (ROM const char *letter = text; *letter; letter++)
        middle -= TEXT_ADVANCE / 2;
    draw_text(middle, y, text);
}

static ROM const char *phrase(ROM const char *list, uint8_t number)
{
    for (; number; list++) {
        if (!*list)
            number--;
    }
    return list;
}

/* Only the last row has room to be underlined; the notes keep what the others showed. */
static OUT_OF_LINE void draw_try(uint8_t row, uint8_t y)
{
    const Try *past = &state.heist.log[row];
    uint8_t x = 0;
    for (uint8_t drum = 0; drum < LOCK->drums; drum++, x += 8) {
        if (past == last_try() && bit_test(&past->clue.shown, drum))
            draw_rect(x, y + TOKEN_HEIGHT, TOKEN_WIDTH, 1);
        draw_sprite(TOKEN, x, y, past->guess.drums[drum]);
    }
    const uint8_t placed = past->clue.placed;
    uint8_t pegs = placed + past->clue.misplaced;
    if (state.phase == LISTENING && past == last_try() && pegs > state.clock / PEG_TICKS)
        pegs = state.clock / PEG_TICKS;
    if (LOCK->drums < MOST_DRUMS)
        x += 3;
    if (row == state.clash && !state.is_repeat)
        draw_rect(x - 1, y, SAFE_X - 1 - x, 7);
    draw_ink(INK_INVERT);
    if (!pegs)
        draw_character(x + 1, y + 1, '-');
    for (uint8_t peg = 0; peg < pegs; peg++, x += PEG_WIDTH)
        draw_sprite(PEG, x, y + 1, peg >= placed);
    draw_ink(INK_LIGHT);
}

static void draw_key(void)
{
    static ROM const char VERDICTS[] = "DIAL ANOTHER\0NO REPEATS\0LIT CLUE SAYS NO\0COULD BE IT!";
    draw_text(1, 43, phrase(VERDICTS, state.heist.tried ? verdict() : UNSUITED));
    draw_sprite(PEG, 1, 51, PLACED_PEG);
    draw_label(9, 51, "RIGHT PLACE");
    draw_sprite(PEG, 1, 58, MISPLACED_PEG);
    draw_label(9, 58, "WRONG PLACE");
}

/* Each try has a page, and each that is left a row of dots. */
static void draw_log(void)
{
    const uint8_t y = page_top(), row = state.top + y / 8, tried = state.heist.tried;
    if (row < tried) {
        draw_try(row, y);
    } else if (state.heist.lock < TAUGHT_LOCKS && tried <= LOG_ROWS - KEY_ROWS &&
               row >= LOG_ROWS - KEY_ROWS) {
        draw_key();
    } else if (row == LOG_ROWS - 1 && LOCK->quirk) {
        draw_text(1, 58, phrase(QUIRK_NAMES, LOCK->quirk));
    } else if (row < (uint8_t)(tried + state.heist.tries)) {
        for (uint8_t drum = 0; drum < LOCK->drums; drum++)
            page_columns[8 * drum + 3] = 8;
    }
}

static uint8_t drum_x(uint8_t drum)
{
    return (uint8_t)(SAFE_MIDDLE + 1 + DRUM_PITCH * drum - DRUM_PITCH / 2 * LOCK->drums);
}

/* A symbol that rolls is drawn first, and the door then covers what is outside its window. */
static void draw_safe(void)
{
    for (uint8_t drum = 0; drum < LOCK->drums && page_holds(WINDOW_Y, WINDOW_HEIGHT); drum++) {
        const uint8_t x = drum_x(drum);
        const uint8_t y = (uint8_t)(WINDOW_Y + 1 + (drum == state.cursor ? state.roll / 2 : 0));
        draw_sprite(SYMBOL, x + 1, y, state.draft.drums[drum]);
        draw_rect(x + 11, WINDOW_Y, 1, WINDOW_HEIGHT);
    }
    const uint8_t windows_x = drum_x(0), door = page_rows(0, DOOR_HEIGHT);
    const uint8_t round_windows = door & (uint8_t)~page_rows(WINDOW_Y, WINDOW_HEIGHT);
    for (uint8_t x = SAFE_X; x < SCREEN_WIDTH; x++)
        page_columns[x] |=
            x >= windows_x && x < (uint8_t)(2 * SAFE_MIDDLE - windows_x) ? round_windows : door;
    draw_ink(INK_DARK);
    for (uint8_t y = 0; y <= DOOR_HEIGHT - RIVET_HEIGHT; y += DOOR_HEIGHT - RIVET_HEIGHT) {
        draw_sprite(RIVET, SAFE_X, y, y != 0);
        draw_sprite(RIVET, SCREEN_WIDTH - RIVET_WIDTH, y, FLIPPED + (y != 0));
    }
    if (state.phase == DIALLING) {
        draw_sprite(PEG, drum_x(state.cursor) + 3, WINDOW_Y - 6, UP_ARROW);
        draw_sprite(PEG, drum_x(state.cursor) + 3, WINDOW_Y + WINDOW_HEIGHT + 1, DOWN_ARROW);
    }
    draw_ink(INK_LIGHT);
}

/* The symbols of the drum in hand. One that is crossed out leaves only a dash. */
static void draw_notes(void)
{
    uint8_t x = (uint8_t)(SAFE_MIDDLE + 1 - 4 * LOCK->symbols);
    for (uint8_t symbol = 0; symbol < LOCK->symbols; symbol++, x += 8) {
        if (bit_test(&state.heist.crossed[state.cursor], symbol))
            draw_rect(x + 2, NOTES_Y + 3, 3, 1);
        else
            draw_sprite(TOKEN, x, NOTES_Y, symbol);
    }
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "LOCK", state.heist.lock + 1, 2);
}

static OUT_OF_LINE void draw_tries(uint8_t x, uint8_t y)
{
    draw_count(x, y, "TRIES", state.heist.tries, 2);
}

static void draw_burglar(uint8_t x, uint8_t y, uint8_t mood)
{
    draw_whole(RACCOON, x, y, mood);
    draw_whole(COAT, x, y + RACCOON_HEIGHT + 1, 0);
}

/* The raccoon's face says whether the code on the drums could be the answer. */
static void draw_raccoon_and_dog(void)
{
    uint8_t mood = CALM, dog = state.heist.tries > STIRRING_TRIES ? ASLEEP : STIRRING;
    if (result_is_shown()) {
        mood = CAUGHT;
        dog = AWAKE;
    } else if (state.phase == DIALLING && verdict() != TRIED) {
        mood = verdict() != FITS ? DOUBTFUL : state.heist.tried ? GLAD : CALM;
    }
    draw_burglar(FACE_X, FACE_Y, mood);
    draw_whole(DOG, DOG_X, FACE_Y - 1, dog);
    if (dog == ASLEEP) {
        draw_character(DOG_X + 23, FACE_Y + 1, 'Z');
        draw_character(DOG_X + 27, FACE_Y - 1, 'Z');
    }
    draw_tries(DOG_X + 13, 59);
}

static OUT_OF_LINE void draw_prompt(void)
{
    draw_centred(57, "FIRE:GO ON");
}

static void draw_opening(void)
{
    draw_count(24, 1, "SCORE", score(), 4);
    draw_panel(44, 8, 40, 32);
    draw_whole(LOOT, 56, 16 + ticks() / 16 % 2, state.heist.lock);
    draw_burst(64, 24, 12 + ticks() / 16 % 2);
    draw_rect(44, 8, 40 - 2 * state.clock, 32);
    draw_burglar(10, 10, GLAD);
    if (state.clock < DOOR_TICKS)
        return;
    draw_character(94, 16, '+');
    draw_number(99, 16, lock_points(), 3);
    draw_tries(106, 28);
    draw_centred(45, "CRACKED!");
    draw_prompt();
}

static void draw_briefing(void)
{
    for (uint8_t lock = state.heist.lock, x = 2; lock && x < SCREEN_WIDTH; x += 18)
        draw_whole(LOOT, x, 0, --lock);
    draw_rect(0, 18, SCREEN_WIDTH, 9);
    draw_ink(INK_DARK);
    draw_how_far(18, 20);
    draw_label(33, 20, "/12");
    draw_around(94, 20, phrase(QUIRK_NAMES, LOCK->quirk));
    draw_ink(INK_LIGHT);
    draw_around(64, 32, phrase(QUIRK_RULES, LOCK->quirk));
    draw_tries(64, 44);
    draw_prompt();
}

static void draw(void)
{
    if (state.phase == BRIEFING) {
        draw_briefing();
    } else if (state.phase == OPENING) {
        draw_opening();
    } else {
        draw_log();
        if (page_top() < NOTES_Y)
            draw_safe();
        else if (page_top() > NOTES_Y)
            draw_raccoon_and_dog();
        else if (result_is_shown())
            draw_label(73, 33, "WAS THE CODE");
        else
            draw_notes();
    }
}

static void update_title(void)
{
    redraw_none();
    if (ticks() % 64 == 0)
        redraw_rows(26, RACCOON_HEIGHT);
    if (pressed(BUTTON_LEFT | BUTTON_RIGHT)) {
        state.starts_anew ^= 1;
        redraw_all();
    }
}

static void draw_title(void)
{
    draw_sprite(LOGO, 4, 1, 0);
    draw_whole(SAFE, 74, 2, 0);
    draw_burglar(46, 26, ticks() & 64 ? DOUBTFUL : CALM);
    if (!can_resume()) {
        for (uint8_t symbol = 0; symbol < 3; symbol++) {
            draw_panel(2 + 14 * symbol, 34, 13, 15);
            draw_sprite(SYMBOL, 4 + 14 * symbol, 37, symbol);
        }
    } else if (state.starts_anew) {
        draw_label(2, 36, "< NEW >");
    } else {
        draw_label(2, 36, "< RESUME >");
        draw_how_far(22, 44);
    }
}

static void draw_over(void)
{
    if (page_top() < 8) {
        draw_result(0);
    } else if (game_was_won()) {
        for (uint8_t lock = 0; lock < LOCKS; lock++)
            draw_whole(LOOT, lock % 4 * 17 + (lock & 2 ? 58 : 2), 8 + lock / 4 * 16, lock);
        draw_burglar(51, 12, GLAD);
        draw_centred(47, "WHAT A HAUL!");
    } else {
        draw();
    }
}

GAME(state, SAVED(state.heist), .title = {look_up_lock, update_title, draw_title, TIPTOE},
     .play = {.enter = start, .update = update, .draw = draw},
     .over = {.enter = end_heist, .draw = draw_over, .tune = ALARM}, .won_tune = TIPTOE,
     .draw_how_far = draw_how_far, .lesson_y = 48);
