#include <stdlib.h>
#include <string.h>

#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "tests/gameworld/harness/harness.h"

enum { MOST_CODES = 32768, PATIENCE = 240, THINKING_TICKS = 12 };

static Code code_of(const char *digits)
{
    Code code = {0};
    for (int drum = 0; digits[drum]; drum++)
        code.drums[drum] = (uint8_t)(digits[drum] - '0');
    return code;
}

static Code numbered(const Lock *lock, uint32_t number)
{
    Code code = {0};
    for (int drum = 0; drum < lock->drums; drum++, number /= lock->symbols)
        code.drums[drum] = (uint8_t)(number % lock->symbols);
    return code;
}

static int misfit(const Code *code)
{
    int sum = 0;
    for (const Try *past = state.heist.log; past < state.heist.log + state.heist.tried; past++) {
        const Clue clue = clue_for(LOCK, code, &past->guess);
        sum += abs(clue.placed - past->clue.placed) + abs(clue.misplaced - past->clue.misplaced) +
               __builtin_popcount(clue.shown ^ past->clue.shown);
        sum += clue.placed == LOCK->drums ? 100 : 0;
    }
    return sum;
}

/* Like a person, it alters a few drums of its best idea, only so many times, and then settles. */
static Code think(void)
{
    uint32_t luck = runtime.random * 2654435761U + state.heist.tried;
    Code best = {0};
    int least = 1000;
    for (int thought = 0; thought < PATIENCE && least;) {
        luck = luck * 1664525U + 1013904223U;
        Code code = numbered(LOCK, luck >> 8);
        luck = luck * 1664525U + 1013904223U;
        for (int drum = 0; drum < LOCK->drums && thought; drum++) {
            if (luck >> (24 + drum) & 1)
                code.drums[drum] = best.drums[drum];
        }
        if (!suits_quirk(LOCK, &code))
            continue;
        thought++;
        const int wrong = misfit(&code);
        if (wrong <= least) {
            least = wrong;
            best = code;
        }
    }
    return best;
}

static uint8_t crack(void)
{
    if (runtime.held || state.phase == LISTENING || long_ticks() % THINKING_TICKS)
        return 0;
    if (state.phase != DIALLING)
        return long_ticks() % (8 * THINKING_TICKS) ? 0 : BUTTON_FIRE;
    static Code wanted;
    static struct Heist thought_of;
    if (memcmp(&thought_of, &state.heist, sizeof thought_of) != 0) {
        thought_of = state.heist;
        wanted = think();
    }
    int drum = 0;
    while (drum < LOCK->drums && wanted.drums[drum] == state.draft.drums[drum])
        drum++;
    if (drum == LOCK->drums)
        return BUTTON_FIRE;
    if (drum != state.cursor)
        return drum < state.cursor ? BUTTON_LEFT : BUTTON_RIGHT;
    const int spins =
        (wanted.drums[drum] + LOCK->symbols - state.draft.drums[drum]) % LOCK->symbols;
    return 2 * spins > LOCK->symbols ? BUTTON_UP : BUTTON_DOWN;
}

enum { RUSTY_LOCK = 5, PLAIN_LOCK = 6, GLASS_LOCK = 3 };

static void begin_lock(int lock, const char *code)
{
    begin_play(0);
    state.heist.lock = (uint8_t)lock;
    make_lock();
    take_up_lock();
    state.heist.code = code_of(code);
    state.phase = DIALLING;
}

static void set_draft(const char *digits)
{
    state.draft = code_of(digits);
    check_draft();
}

static void try_code(const char *digits)
{
    set_draft(digits);
    tap(BUTTON_FIRE);
    hold(0, (MOST_DRUMS + 1) * PEG_TICKS);
}

TEST(clues_are_right_with_repeated_symbols)
{
    static const struct {
        const char *code, *guess;
        uint8_t placed, misplaced;
    } CASES[] = {{"0011", "1100", 0, 4}, {"0123", "0000", 1, 0}, {"0000", "0123", 1, 0},
                 {"0112", "1211", 1, 2}, {"1002", "0330", 0, 2}, {"0123", "4001", 0, 2}};
    for (int i = 0; i < LENGTH_OF(CASES); i++) {
        begin_lock(PLAIN_LOCK, CASES[i].code);
        try_code(CASES[i].guess);
        assert_int_equal(last_try()->clue.placed, CASES[i].placed);
        assert_int_equal(last_try()->clue.misplaced, CASES[i].misplaced);
    }
}

/* The pegs together are the sum, over the symbols, of the lesser of their counts in the two. */
TEST(every_pair_of_codes_agrees_with_the_counting_formula)
{
    const Lock lock = {5, 4, PLAIN, 0};
    int wrong = 0;
    for (uint32_t pair = 0; pair < 1024 * 1024; pair++) {
        const Code code = numbered(&lock, pair % 1024), guess = numbered(&lock, pair / 1024);
        int in_code[4] = {0}, in_guess[4] = {0}, placed = 0, shared = 0;
        for (int drum = 0; drum < 5; drum++) {
            in_code[code.drums[drum]]++;
            in_guess[guess.drums[drum]]++;
            placed += code.drums[drum] == guess.drums[drum];
        }
        for (int symbol = 0; symbol < 4; symbol++)
            shared += in_code[symbol] < in_guess[symbol] ? in_code[symbol] : in_guess[symbol];
        const Clue clue = clue_for(&lock, &code, &guess);
        wrong += clue.placed != placed || clue.misplaced != shared - placed;
    }
    assert_int_equal(wrong, 0);
}

TEST(rust_hides_wrong_places_and_glass_shows_right_ones)
{
    begin_lock(RUSTY_LOCK, "012");
    try_code("021");
    assert_true(is_same_clue(last_try()->clue, (Clue){1, 0, 0}));
    begin_lock(GLASS_LOCK, "0123");
    try_code("0213");
    assert_true(is_same_clue(last_try()->clue, (Clue){2, 2, 9}));
}

TEST(every_code_suits_its_lock)
{
    begin_play(0);
    FOR_EACH(const Lock, lock, LOCK_LIST) {
        for (int trial = 0; trial < 2000; trial++) {
            Code code = {0};
            make_code(lock, &code);
            assert_true(suits_quirk(lock, &code));
            for (int drum = 0; drum < lock->drums; drum++)
                assert_true(code.drums[drum] < lock->symbols);
        }
    }
}

/* Tries any one of the codes that still fit, for each of them as the secret. Returns the sum of the
 * tries. */
static long solve_all(const Lock *lock, Code *codes, int count,
                      int tries) // NOLINT(misc-no-recursion)
{
    assert_true(tries <= MOST_TRIES);
    const Code guess = codes[test_random(count)];
    long sum = 0;
    while (count) {
        const Clue clue = clue_for(lock, codes, &guess);
        int alike = 0;
        for (int i = 0; i < count; i++) {
            const Code code = codes[i];
            if (is_same_clue(clue_for(lock, &code, &guess), clue)) {
                codes[i] = codes[alike];
                codes[alike++] = code;
            }
        }
        sum += clue.placed == lock->drums ? tries : solve_all(lock, codes, alike, tries + 1);
        codes += alike;
        count -= alike;
    }
    return sum;
}

TEST(heeding_the_clues_opens_every_code_and_saves_tries_in_the_mean)
{
    static Code codes[MOST_CODES];
    FOR_EACH(const Lock, lock, LOCK_LIST) {
        int count = 0;
        uint32_t all = 1;
        for (int drum = 0; drum < lock->drums; drum++)
            all *= lock->symbols;
        for (uint32_t number = 0; number < all; number++) {
            codes[count] = numbered(lock, number);
            count += suits_quirk(lock, &codes[count]);
        }
        assert_true(solve_all(lock, codes, count, 1) < (long)lock->tries * count);
    }
}

TEST(the_aid_flags_the_clue_that_a_draft_contradicts_and_scrolls_to_it)
{
    begin_lock(PLAIN_LOCK, "0123");
    try_code("4444");
    try_code("0055");
    set_draft("0114");
    assert_int_equal(state.clash, 0);
    set_draft("1111");
    assert_int_equal(state.clash, 1);
    set_draft("0111");
    assert_int_equal(state.clash, NO_CLASH);

    begin_lock(PLAIN_LOCK, "0123");
    static const char *const GUESSES[] = {"4444", "0000", "1111", "2222", "3333",
                                          "5555", "0555", "5155", "5525"};
    for (int i = 0; i < LENGTH_OF(GUESSES); i++)
        try_code(GUESSES[i]);
    assert_int_equal(state.top, 1);
    set_draft("0134");
    assert_int_equal(state.clash, 8);
    set_draft("0123");
    assert_int_equal(state.clash, NO_CLASH);
    state.heist.log[0].clue.placed = 1;
    set_draft("0123");
    assert_int_equal(state.top, 0);
}

TEST(fire_tries_the_code_from_any_drum)
{
    for (int moves = 0; moves < 4; moves++) {
        begin_play(0);
        for (int move = 0; move < moves; move++)
            tap(BUTTON_RIGHT);
        assert_int_equal(state.cursor, moves % LOCK->drums);
        tap(BUTTON_FIRE);
        assert_int_equal(state.heist.tried, 1);
    }
}

TEST(a_clue_with_nothing_in_place_rules_symbols_out)
{
    begin_lock(PLAIN_LOCK, "0123");
    try_code("0222");
    assert_int_equal(state.heist.crossed[1], 0);
    try_code("4455");
    assert_int_equal(state.heist.crossed[1], 0x30);
    try_code("1044");
    assert_int_equal(state.heist.crossed[1], 0x31);
    assert_int_equal(state.heist.crossed[2], 0x30);
}

TEST(glass_settles_the_right_drums_and_rules_out_the_others_symbols)
{
    begin_lock(GLASS_LOCK, "0123");
    try_code("0213");
    assert_memory_equal(state.heist.crossed, ((uint8_t[]){0xfe, 0x04, 0x02, 0xf7}), 4);
}

TEST(a_repeated_try_is_free_and_spare_tries_carry_over)
{
    begin_play(0);
    state.heist.code = code_of("321");
    try_code("012");
    try_code("012");
    assert_int_equal(state.heist.tries, 6);
    try_code("321");
    assert_int_equal(score(), LOCK_POINTS + 5 * SPARE_POINTS);
    hold(0, DOOR_TICKS);
    tap(BUTTON_FIRE);
    assert_int_equal(state.heist.lock, 1);
    assert_int_equal(state.heist.tries, 5 + LOCK->tries);
}

TEST(the_last_try_ends_the_heist_unless_it_is_right_even_across_a_power_cycle)
{
    for (int right = 0; right < 2; right++) {
        begin_lock(PLAIN_LOCK, "0123");
        state.heist.tries = 1;
        try_code(right ? "0123" : "3210");
        assert_int_equal(in_play(), right);
        power_cycle();
        press_start(0);
        hold(0, 60);
        assert_int_equal(state.heist.lock, right ? PLAIN_LOCK : 0);
        assert_int_equal(state.phase, right ? OPENING : DIALLING);
    }
}

TEST(a_lock_is_resumed_with_its_log_and_notes)
{
    begin_lock(PLAIN_LOCK, "0123");
    try_code("4455");
    try_code("0011");
    const struct Heist before = state.heist;
    power_cycle();
    press_start(9);
    assert_memory_equal(&state.heist, &before, sizeof before);
}

static bool won(void)
{
    return game_was_won();
}

static bool at_four_drums(void)
{
    return LOCK->drums >= 4;
}

static bool deep_in_a_late_lock(void)
{
    return state.heist.lock >= LOCKS - 2 && state.heist.tried >= 4 && state.phase == DIALLING &&
           state.clash == NO_CLASH && !state.roll;
}

TEST(holding_fire_crosses_out_a_symbol_or_restores_it_and_costs_no_try)
{
    begin_lock(PLAIN_LOCK, "0123");
    set_draft("4533");
    tap(BUTTON_RIGHT);
    hold(BUTTON_FIRE, 3 * CROSSING_TICKS);
    hold(0, 1);
    take_picture("crossed");
    assert_memory_equal(state.heist.crossed, ((uint8_t[]){0, 0x20, 0, 0}), 4);
    hold(BUTTON_FIRE, CROSSING_TICKS + 1);
    hold(0, 1);
    assert_int_equal(state.heist.crossed[1] | state.heist.tried, 0);
    hold(BUTTON_FIRE, CROSSING_TICKS);
    hold(0, 1);
    assert_int_equal(state.heist.tried, 1);
}

static const Bot BOT = {.play = crack,
                        .finished = won,
                        .showcase = deep_in_a_late_lock,
                        .first_goal = at_four_drums,
                        .takes_turns = true};

GAME_TESTS(
    BOT, cmocka_unit_test(clues_are_right_with_repeated_symbols),
    cmocka_unit_test(every_pair_of_codes_agrees_with_the_counting_formula),
    cmocka_unit_test(rust_hides_wrong_places_and_glass_shows_right_ones),
    cmocka_unit_test(every_code_suits_its_lock),
    cmocka_unit_test(heeding_the_clues_opens_every_code_and_saves_tries_in_the_mean),
    cmocka_unit_test(the_aid_flags_the_clue_that_a_draft_contradicts_and_scrolls_to_it),
    cmocka_unit_test(fire_tries_the_code_from_any_drum),
    cmocka_unit_test(a_clue_with_nothing_in_place_rules_symbols_out),
    cmocka_unit_test(glass_settles_the_right_drums_and_rules_out_the_others_symbols),
    cmocka_unit_test(a_repeated_try_is_free_and_spare_tries_carry_over),
    cmocka_unit_test(the_last_try_ends_the_heist_unless_it_is_right_even_across_a_power_cycle),
    cmocka_unit_test(a_lock_is_resumed_with_its_log_and_notes),
    cmocka_unit_test(holding_fire_crosses_out_a_symbol_or_restores_it_and_costs_no_try))
