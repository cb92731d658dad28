/* Codebreaker: a raccoon cracks twelve safes, by the clues that each wrong code gives away. */
#include "rules.h"

enum {
    SAFE_X = 64,
    SAFE_MIDDLE = 96,
    PLATE_Y = 7,
    PLATE_HEIGHT = 23,
    DRUM_PITCH = 12,
    WINDOW_Y = 13
};
enum { NOTES_Y = 32, FACE_X = 101, FACE_Y = 40, ADVICE_Y = 59 };
enum { PLACED_PEG, MISPLACED_PEG, UP_ARROW, DOWN_ARROW };
enum { CALM, DOUBTFUL, GLAD, CAUGHT };

/* In each list a phrase follows the zero that ends the one before. */
static ROM const char QUIRK_NAMES[] = "MAY REPEAT\0NO REPEATS\0MIRRORED\0RUSTY\0GLASS";
static ROM const char QUIRK_RULES[] =
    "DOUBLES ALLOWED\0ALL DIFFERENT\0"
    "THE SAME BOTH WAYS\0TELLS ONLY RIGHT PLACES\0RIGHT PLACES LIGHT UP";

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

static void draw_tally(uint8_t x, uint8_t y, uint8_t peg, uint8_t count)
{
    if (!count)
        return;
    draw_sprite(PEG, x, y + 1, peg);
    draw_character(x + 6, y + 1, '0' + count);
}

static void draw_try(uint8_t row, uint8_t y)
{
    const Try *past = &state.heist.log[row];
    uint8_t x = 1;
    for (uint8_t drum = 0; drum < LOCK->drums; drum++, x += 8) {
        if (bit_test(&past->clue.shown, drum))
            draw_rect(x - 1, y, 9, 8);
        draw_ink(INK_INVERT);
        draw_sprite(TOKEN, x, y, past->guess.drums[drum]);
        draw_ink(INK_LIGHT);
    }
    uint8_t placed = past->clue.placed, misplaced = past->clue.misplaced;
    if (state.phase == LISTENING && past == last_try()) {
        const uint8_t heard = state.clock / PEG_TICKS;
        placed = placed < heard ? placed : heard;
        misplaced = placed + misplaced < heard ? misplaced : heard - placed;
    }
    draw_tally(x + 1, y, PLACED_PEG, placed);
    draw_tally(x + 12, y, MISPLACED_PEG, misplaced);
    if (!(placed | misplaced))
        draw_character(x + 2, y + 1, '-');
    if (row == state.clash && !state.is_repeat) {
        draw_ink(INK_INVERT);
        draw_rect(x, y, 22, 7);
        draw_ink(INK_LIGHT);
    }
}

/* Each try has a page. The key to the pegs stays until the log needs its room. */
static void draw_log(void)
{
    const uint8_t y = page_top(), row = state.top + y / 8;
    if (row < state.heist.tried)
        draw_try(row, y);
    else if (state.heist.tried > LOG_ROWS - 3 || y < 40)
        draw_pattern(1, y + 4, 8 * LOCK->drums - 1, 1, 0x00ff);
    if (state.heist.tried > LOG_ROWS - 3)
        return;
    draw_text(1, 44, phrase(QUIRK_NAMES, LOCK->quirk));
    draw_sprite(PEG, 1, 52, PLACED_PEG);
    draw_label(9, 52, "RIGHT PLACE");
    if (LOCK->quirk != RUSTY) {
        draw_sprite(PEG, 1, 59, MISPLACED_PEG);
        draw_label(9, 59, "WRONG PLACE");
    }
}

static uint8_t drum_x(uint8_t drum)
{
    return (uint8_t)(SAFE_MIDDLE + 1 + DRUM_PITCH * drum - DRUM_PITCH / 2 * LOCK->drums);
}

/* A symbol that rolls is drawn first, and the plate then covers what is outside its window. */
static void draw_drums(void)
{
    if (!page_holds(PLATE_Y, PLATE_HEIGHT))
        return;
    const bool dialling = state.phase == DIALLING;
    for (uint8_t drum = 0; drum < LOCK->drums; drum++) {
        const uint8_t x = drum_x(drum), symbol = state.draft.drums[drum];
        const uint8_t y = (uint8_t)(WINDOW_Y + 1 + (drum == state.cursor ? state.roll / 2 : 0));
        draw_sprite(SYMBOL, x + 1, y, symbol);
        if (dialling && bit_test(&state.heist.crossed[drum], symbol))
            draw_sprite(CROSS, x + 1, y, 0);
        draw_rect(x + 11, WINDOW_Y, 1, 11);
    }
    const uint8_t side = drum_x(0) - SAFE_X;
    draw_rect(SAFE_X, PLATE_Y, 64, WINDOW_Y - PLATE_Y);
    draw_rect(SAFE_X, WINDOW_Y + 11, 64, 6);
    draw_rect(SAFE_X, WINDOW_Y, side, 11);
    draw_rect(SCREEN_WIDTH + 1 - side, WINDOW_Y, side, 11);
    draw_ink(INK_DARK);
    if (dialling && !is_on_button()) {
        draw_sprite(PEG, drum_x(state.cursor) + 3, PLATE_Y + 1, UP_ARROW);
        draw_sprite(PEG, drum_x(state.cursor) + 3, WINDOW_Y + 11, DOWN_ARROW);
    }
    draw_ink(INK_LIGHT);
}

/* The symbols of the drum in hand. One that is crossed out leaves only a dot. */
static void draw_notes(void)
{
    if (!page_holds(NOTES_Y - 2, 10))
        return;
    uint8_t x = (uint8_t)(SAFE_MIDDLE + 1 - 4 * LOCK->symbols);
    for (uint8_t symbol = 0; symbol < LOCK->symbols; symbol++, x += 8) {
        if (!is_on_button() && bit_test(&state.heist.crossed[state.cursor], symbol))
            draw_rect(x + 2, NOTES_Y + 3, 3, 1);
        else
            draw_sprite(TOKEN, x, NOTES_Y, symbol);
    }
}

static void draw_advice(void)
{
    const bool clashes = state.clash != NO_CLASH, unsuited = !suits_quirk(LOCK, &state.draft);
    uint8_t mood = CALM;
    ROM const char *advice = is_on_button() ? TEXT("FIRE:TRY") : TEXT("FIRE:CROSS OUT");
    if (result_is_shown()) {
        mood = CAUGHT;
    } else if (state.phase == LISTENING) {
        advice = TEXT("...");
    } else if (state.is_repeat) {
        advice = is_on_button() ? TEXT("TRIED THAT") : advice;
    } else if (clashes || unsuited) {
        mood = DOUBTFUL;
        advice = clashes ? TEXT("<A CLUE SAYS NO") : phrase(QUIRK_NAMES, LOCK->quirk);
    } else if (state.heist.tried) {
        mood = GLAD;
        advice = TEXT("FITS ALL CLUES");
    } else if (!is_on_button()) {
        advice = TEXT("GUESS THE CODE");
    }
    draw_whole(RACCOON, FACE_X, FACE_Y, mood);
    draw_around(SAFE_MIDDLE + 1, ADVICE_Y, advice);
}

static void draw_button(void)
{
    draw_panel(68, 43, 27, 13);
    draw_label(76, 47, "TRY");
    if (is_on_button()) {
        draw_ink(INK_INVERT);
        draw_rect(70, 45, 23, 9);
        draw_ink(INK_LIGHT);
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

static OUT_OF_LINE void draw_prompt(void)
{
    draw_centred(57, "FIRE:GO ON");
}

static void draw_opening(void)
{
    draw_count(24, 1, "SCORE", score(), 4);
    draw_panel(44, 8, 40, 32);
    draw_whole(LOOT, 56, 16 + ticks() / 16 % 2, state.heist.lock);

    draw_rect(44, 8, 40 - state.clock - state.clock / 8, 32);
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
        draw_how_far(79, 1);
        draw_tries(112, 1);
        draw_drums();
        if (result_is_shown()) {
            draw_label(68, 33, "WAS THE CODE");

        } else {
            draw_notes();
            draw_button();
        }
        if (page_top() >= FACE_Y)
            draw_advice();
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
