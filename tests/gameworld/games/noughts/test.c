#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "host/image/eeprom_file.h"
#include "tests/gameworld/harness/harness.h"
#include "tests/gameworld/harness/rest.h"
#include "tests/gameworld/harness/subject.h"

static uint32_t most_steps;

static uint8_t choose(Board board, uint8_t depth, uint8_t favourite)
{
    Search search;
    search_start(&search, depth, favourite);
    uint32_t steps = 0;
    while (search_step(&search, &board))
        steps++;
    most_steps = steps > most_steps ? steps : most_steps;
    return search.choice;
}

static bool can_force_a_win(Board *board, int plies);

/* Whether this move wins within `plies`, itself included, against every defence. */
static bool forces_a_win(Board *board, uint8_t cell, int plies)
{
    board_mark(board, cell);
    bool wins = line_made(board);
    if (!wins && plies > 2 && !is_spent(board)) {
        wins = true;
        for (uint8_t reply = 0; reply != CELLS && wins; reply++) {
            if (!is_free(board, reply))
                continue;
            board_mark(board, reply);
            wins = !line_made(board) && can_force_a_win(board, plies - 2);
            board_take_back(board);
        }
    }
    board_take_back(board);
    return wins;
}

static bool can_force_a_win(Board *board, int plies)
{
    for (uint8_t cell = 0; cell != CELLS && !is_spent(board); cell++) {
        if (is_free(board, cell) && forces_a_win(board, cell, plies))
            return true;
    }
    return false;
}

/* With fading marks the opener can force a win, but further ahead than master looks. */
static uint8_t best_cell(Board board)
{
    enum { LONGEST_WIN = 13 };
    for (int plies = 1; plies <= LONGEST_WIN && board.fading; plies += 2) {
        for (uint8_t cell = 0; cell != CELLS; cell++) {
            if (is_free(&board, cell) && forces_a_win(&board, cell, plies))
                return cell;
        }
    }
    return choose(board, DEEPEST, state.match.round);
}

static uint8_t play_well(void)
{
    if (state.match.phase != AIMING || state.match.age % 20 != 19)
        return 0;
    static uint8_t cell;
    if (state.match.age == 19)
        cell = best_cell(state.board);
    const uint8_t at = hand_cell();
    if (cell / SIDE != at / SIDE)
        return cell < at ? BUTTON_UP : BUTTON_DOWN;
    if (cell != at)
        return cell < at ? BUTTON_LEFT : BUTTON_RIGHT;
    return BUTTON_FIRE;
}

static bool won_a_match(void)
{
    return state.match.rival > EASY;
}

static bool won_match(void)
{
    return game_was_won();
}

static bool mark_fading(void)
{
    return state.match.rival == MASTER && state.match.phase == AIMING && doomed(&state.board);
}

static void open_match(uint32_t seed, uint8_t rival, bool fading)
{
    power_on();
    state.saved.rival = rival;
    state.saved.classic = !fading;
    press_start(seed);
}

static void await_turn(void)
{
    while (state.match.phase != AIMING && state.match.phase != RESULT)
        hold(0, 1);
}

static void mark(int cell)
{
    assert_int_equal(state.match.phase, AIMING);
    state.match.columns[state.board.side] = (uint8_t)(cell % SIDE);
    state.match.rows[state.board.side] = (uint8_t)(cell / SIDE);
    tap(BUTTON_FIRE);
    await_turn();
}

static void mark_all(const char *cells)
{
    while (*cells)
        mark(*cells++ - '0');
}

/* Plays every move of the crosses against every move that chance may give the noughts. */
static void play_all_games(Board board, uint8_t depth, uint32_t results[IN_PLAY])
{
    if (line_made(&board) || is_spent(&board)) {
        results[!line_made(&board) ? DRAWN : board.side == CROSS ? NOUGHT_WON : CROSS_WON]++;
        return;
    }
    Cells played = 0;
    for (uint8_t option = 0; option != CELLS; option++) {
        const uint8_t cell = board.side == CROSS ? option : choose(board, depth, option);
        if (!is_free(&board, cell) || played & CELL[cell])
            continue;
        played |= CELL[cell];
        Board next = board;
        board_mark(&next, cell);
        play_all_games(next, depth, results);
    }
}

TEST(master_never_loses_over_all_games_and_the_others_can)
{
    for (int rival = EASY; rival <= MASTER; rival++) {
        uint32_t results[IN_PLAY] = {0};
        play_all_games((Board){.side = CROSS}, DEPTHS[rival], results);
        play_all_games((Board){.side = NOUGHT}, DEPTHS[rival], results);
        print_message("%s: %u won, %u drawn, %u lost\n", NAMES[rival], results[NOUGHT_WON],
                      results[DRAWN], results[CROSS_WON]);
        assert_true(results[NOUGHT_WON] && results[DRAWN]);
        assert_int_equal(results[CROSS_WON] == 0, rival == MASTER);
    }
    assert_in_range(most_steps / STEPS_PER_TICK, 1, 3 * TICKS_PER_SECOND);
}

TEST(exactly_the_eight_lines_win)
{
    static const int MAGIC_SQUARE[CELLS] = {2, 7, 6, 9, 5, 1, 4, 3, 8};
    for (Cells marks = 0; marks != 1 << CELLS; marks++) {
        int sum = 0;
        for (int cell = 0; cell < CELLS; cell++)
            sum += marks >> cell & 1 ? MAGIC_SQUARE[cell] : 0;
        if (__builtin_popcount(marks) == SIDE)
            assert_int_equal(line_made(&(Board){{marks}, .side = NOUGHT}), sum == 15 ? marks : 0);
    }
}

TEST(medium_takes_the_centre_and_blocks)
{
    for (uint32_t seed = 0; seed < 20; seed++) {
        open_match(seed, MEDIUM, false);
        mark_all("01");
        assert_int_equal(state.board.marks[NOUGHT], CELL[CENTRE] | CELL[2]);
        mark(8);
        assert_int_equal(state.match.results[0], NOUGHT_WON);
    }
}

TEST(a_taken_cell_is_refused_and_the_hand_stops_at_the_edge)
{
    open_match(1, FRIEND, false);
    mark_all("44");
    assert_int_equal(state.board.count, 1);
    for (int step = 0; step < 3; step++)
        tap(BUTTON_LEFT | BUTTON_UP);
    assert_int_equal(hand_cell(), 0);
}

TEST(the_light_stays_where_the_player_left_it)
{
    for (int cell = 0; cell < CELLS; cell++) {
        open_match(1, EASY, false);
        mark(cell);
        assert_int_equal(hand_cell(), cell);
    }
}

TEST(a_quicker_win_scores_more)
{
    for (int earlier_moves = 0; earlier_moves <= 2; earlier_moves += 2) {
        open_match(1, EASY, false);
        state.board.marks[CROSS] = CELL[0] | CELL[1];
        state.board.count = 4 + earlier_moves;
        mark(2);
        assert_int_equal(score(), 125 - earlier_moves);
    }
}

TEST(a_fourth_mark_removes_the_oldest_which_cannot_complete_a_line)
{
    open_match(1, FRIEND, true);
    mark_all("0314872");
    assert_int_equal(state.board.marks[CROSS], CELL[1] | CELL[8] | CELL[2]);
    assert_int_equal(state.match.results[0], IN_PLAY);
    mark(0);
    assert_int_equal(state.board.marks[NOUGHT], CELL[4] | CELL[7] | CELL[0]);
    mark(5);
    assert_int_equal(state.match.results[0], CROSS_WON);
    take_picture("line");
}

TEST(the_sides_open_in_turn_and_the_most_rounds_win)
{
    open_match(1, FRIEND, false);
    for (int round = 0; round < ROUNDS; round++) {
        assert_int_equal(state.board.side, round % 2);
        mark_all(round == 3 ? "012435768" : "03142");
        if (round == 3)
            take_picture("draw");
        hold(0, RESULT_TICKS + 1);
    }
    assert_memory_equal(state.match.results,
                        ((uint8_t[]){CROSS_WON, NOUGHT_WON, CROSS_WON, DRAWN, CROSS_WON}), ROUNDS);
    assert_true(game_was_won());
}

TEST(good_play_beats_easy_and_holds_master_and_the_options_are_saved)
{
    open_match(1, EASY, false);
    while (in_play() && state.match.rival == EASY)
        hold(play_well(), 1);
    assert_int_equal(state.match.rival, MEDIUM);
    assert_int_equal(state.saved.rival, EASY);
    power_cycle();
    tap(BUTTON_LEFT);
    tap(BUTTON_LEFT);
    power_cycle();
    press_start(1);
    autoplay(play_well, 20000);
    assert_int_equal(match_result(), DRAWN);
    assert_int_equal(score(), ROUNDS * DRAW_POINTS * (MASTER + 1));
}

TEST(a_match_ends_once_it_cannot_be_saved)
{
    open_match(1, FRIEND, false);
    for (int round = 0; round < 3; round++) {
        assert_true(in_play());
        mark_all(round % 2 ? "031485" : "03142");
        hold(0, RESULT_TICKS + 1);
    }
    assert_true(game_was_won());
}

TEST(the_pointer_hides_no_mark)
{
    for (int cell = 0; cell < CELLS; cell++) {
        open_match(1, FRIEND, false);
        mark(cell);
        state.match.columns[NOUGHT] = cell % SIDE;
        state.match.rows[NOUGHT] = cell / SIDE;
        Frame lit, plain;
        take_frame(&lit);
        state.match.phase = DROPPING;
        state.match.age = 3;
        take_frame(&plain);
        ROM const struct Row *row = &ROWS[cell / SIDE];
        const int x = cell_x(row, cell % SIDE), y = row->y + row->height / 2;
        for (int across = -7; across < 7; across++)
            assert_int_equal(frame_pixel(&lit, x + across, y), frame_pixel(&plain, x + across, y));
    }
}

TEST(marks_fade_by_default_and_a_released_save_keeps_its_rules)
{
    begin_play(1);
    assert_true(state.board.fading);
    /* It was saved by the bot, after beating master with fading marks. */
    EepromFile save;
    Error error;
    assert_true(
        eeprom_file_load(&save, SOURCE_FOLDER "/tests/gameworld/saves/noughts.eeprom", &error));
    native_start(&subject.native, subject.game, save.bytes);
    assert_int_equal(state.saved.rival, MASTER);
    assert_false(state.saved.classic);
    assert_int_equal(best_score(), 1600);
}

TEST(nothing_is_redrawn_at_rest)
{
    open_match(1, EASY, false);
    assert_int_equal(pages_redrawn_in(10), 0);
}

static const Bot BOT = {.play = play_well,
                        .finished = won_match,
                        .first_goal = won_a_match,
                        .showcase = mark_fading,
                        .takes_turns = true};

GAME_TESTS(BOT, cmocka_unit_test(master_never_loses_over_all_games_and_the_others_can),
           cmocka_unit_test(exactly_the_eight_lines_win),
           cmocka_unit_test(medium_takes_the_centre_and_blocks),
           cmocka_unit_test(a_taken_cell_is_refused_and_the_hand_stops_at_the_edge),
           cmocka_unit_test(the_light_stays_where_the_player_left_it),
           cmocka_unit_test(a_quicker_win_scores_more),
           cmocka_unit_test(a_fourth_mark_removes_the_oldest_which_cannot_complete_a_line),
           cmocka_unit_test(the_sides_open_in_turn_and_the_most_rounds_win),
           cmocka_unit_test(good_play_beats_easy_and_holds_master_and_the_options_are_saved),
           cmocka_unit_test(a_match_ends_once_it_cannot_be_saved),
           cmocka_unit_test(the_pointer_hides_no_mark),
           cmocka_unit_test(marks_fade_by_default_and_a_released_save_keeps_its_rules),
           cmocka_unit_test(nothing_is_redrawn_at_rest))
