#include "game.c" // NOLINT(bugprone-suspicious-include)

#include "tests/gameworld/harness/harness.h"
#include "tests/gameworld/harness/rest.h"

static uint8_t best_column(uint8_t depth)
{
    /* The game's random numbers must not feel the bot's search. */
    const uint16_t random = runtime.random;
    Board board = state.board;
    Search search;
    search_start(&search, depth, 1);
    while (search_step(&search, &board))
        continue;
    random_seed(random);
    return search.choice;
}

static uint8_t play_well(void)
{
    static uint8_t column;
    if (state.phase != AIMING || state.age % 16 != 15)
        return 0;
    if (state.age == 15)
        column = best_column(DEEPEST);
    if (column == state.column)
        return BUTTON_FIRE;
    return column < state.column ? BUTTON_LEFT : BUTTON_RIGHT;
}

/* The top rival wins some matches, so the bot waits for a start that suits it. */
static bool would_win(void)
{
    Snapshot title;
    snapshot_take(&title);
    hold(BUTTON_FIRE, 1);
    hold(0, 1);
    runtime.halt = 0;
    autoplay(play_well, 30000);
    const bool won = game_was_won();
    snapshot_restore(&title);
    return won;
}

static uint8_t choose_top_rival(void)
{
    if (ticks() % 2)
        return 0;
    if (state.saved.rival != ROBOT)
        return BUTTON_LEFT;
    return would_win() ? BUTTON_FIRE : 0;
}

static bool won_match(void)
{
    return game_was_won();
}

static bool won_a_match(void)
{
    return state.rival > CHICK;
}

static bool showing_line(void)
{
    return state.phase == RESULT && state.winner && state.age == 4;
}

static void open_match(uint32_t seed, uint8_t rival)
{
    power_on();
    state.saved.rival = rival;
    press_start(seed);
}

static void drop_in(int column)
{
    state.column = (uint8_t)column;
    tap(BUTTON_FIRE);
    while (state.phase == FALLING || state.phase == BOUNCING)
        hold(0, 1);
}

static void drop_all(const char *columns)
{
    for (; *columns; columns++) {
        assert_int_equal(state.phase, AIMING);
        drop_in(*columns - '0');
    }
}

/* The columns in which this side would make four, as bits, by plain counting. */
static unsigned winning_columns(uint8_t side)
{
    static const int STEPS[4][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    unsigned columns = 0;
    for (int column = 0; column < COLUMNS; column++) {
        const int row = (state.board.tops[column] - FIRST) / STRIDE;
        for (int line = 0; line < 4 && row < ROWS; line++) {
            int length = 1;
            for (int way = -1; way <= 1; way += 2) {
                const int dx = way * STEPS[line][0], dy = way * STEPS[line][1];
                for (int x = column + dx, y = row + dy;
                     x >= 0 && x < COLUMNS && y >= 0 && y < ROWS &&
                     state.board.cells[FIRST + y * STRIDE + x] == side;
                     x += dx, y += dy)
                    length++;
            }
            columns |= (unsigned)(length >= LINE) << column;
        }
    }
    return columns;
}

static struct {
    uint32_t wins, blocks, missed_blocks, longest_thought;
} seen;

static void check_reply(void)
{
    const unsigned wins = winning_columns(HOLLOW), blocks = winning_columns(SOLID);
    const uint8_t *const hand = &state.hands[1];
    uint32_t thought = 0;
    for (; state.phase == THINKING; thought++)
        hold(0, 1);
    while (state.phase == REACHING || state.phase == FALLING || state.phase == BOUNCING)
        hold(0, 1);
    if (wins)
        assert_true(wins >> *hand & 1);
    else if (blocks)
        seen.missed_blocks += !(blocks >> *hand & 1);
    assert_int_equal(state.winner, wins ? HOLLOW : EMPTY);
    if (state.phase == AIMING)
        assert_int_equal(face_of(HOLLOW) == GLAD, state.rival != ROBOT && winning_columns(HOLLOW));
    seen.wins += wins != 0;
    seen.blocks += blocks && !wins;
    if (thought > seen.longest_thought)
        seen.longest_thought = thought;
}

/* A wary player mostly blocks and threatens, which leads to long games. Returns the winner. */
static uint8_t play_at_random(uint32_t seed, uint8_t rival, bool wary)
{
    open_match(seed, rival);
    if (seed % 2)
        begin_game();
    while (state.phase != RESULT) {
        if (state.phase == THINKING) {
            check_reply();
            continue;
        }
        drop_in(wary && test_random(4) ? best_column(2) : (int)test_random(COLUMNS));
    }
    return state.winner;
}

TEST(no_rival_misses_a_win_in_one_and_only_the_chick_a_block)
{
    for (uint8_t rival = 0; rival != FRIEND; rival++) {
        seen.wins = seen.blocks = seen.missed_blocks = 0;
        for (uint32_t seed = 0; seed < (rival == ROBOT ? 120 : 300); seed++)
            play_at_random(seed, rival, true);
        assert_in_range(seen.wins, 30, 300);
        if (rival == CHICK)
            assert_in_range(seen.missed_blocks, seen.blocks / 10, seen.blocks / 3);
        else
            assert_int_equal(seen.missed_blocks, 0);
        assert_in_range(seen.blocks, 50, 300 * CELLS);
    }
    print_message("the longest thought took %u ticks\n", seen.longest_thought);
    assert_in_range(seen.longest_thought, 1, 4 * TICKS_PER_SECOND);
}

TEST(the_top_rival_beats_a_random_player_99_times_in_100)
{
    int wins = 0;
    for (uint32_t seed = 0; seed < 200; seed++)
        wins += play_at_random(seed, ROBOT, false) == HOLLOW;
    print_message("it won %d of 200\n", wins);
    assert_in_range(wins, 198, 200);
}

TEST(four_in_any_direction_win_and_are_marked)
{
    static const char *const GAMES[] = {"3344556", "0101010", "01122323363", "65544343303"};
    for (int game = 0; game < 4; game++) {
        open_match(1, FRIEND);
        drop_all(GAMES[game]);
        assert_int_equal(state.winner, SOLID);
        int marked = 0;
        for (int place = 0; place < PLACES; place++)
            marked += state.board.cells[place] == (SOLID | WINNING);
        assert_int_equal(marked, LINE);
    }
}

TEST(a_full_column_refuses_and_the_hand_stops_at_the_edge)
{
    open_match(1, FRIEND);
    drop_all("0000000");
    assert_int_equal(state.board.discs, ROWS);
    hold(BUTTON_RIGHT, 100);
    assert_int_equal(state.column, COLUMNS - 1);
}

TEST(the_players_disc_comes_back_over_the_column_that_they_chose)
{
    for (int column = 0; column < COLUMNS; column++) {
        open_match(1, 2);
        assert_true(state.greeting);
        drop_in(column);
        check_reply();
        assert_int_equal(state.column, column);
        assert_int_equal(state.board.cells[state.latest], HOLLOW);
        assert_false(state.greeting);
    }
}

TEST(a_disc_clacks_and_bounces_before_the_turn_passes)
{
    open_match(1, FRIEND);
    tap(BUTTON_FIRE);
    while (state.phase == FALLING)
        hold(0, 1);
    assert_int_not_equal(tone(), 0);
    hold(0, BOUNCE_TICKS / 2);
    assert_true(state.disc_y < LOWEST_Y && state.turn == SOLID);
    hold(0, BOUNCE_TICKS / 2);
    assert_int_equal(state.turn, HOLLOW);
}

TEST(a_full_board_draws_and_the_other_side_opens_next)
{
    open_match(1, FRIEND);
    drop_all("010101101010232323323232454545545454666666");
    assert_int_equal(state.phase, RESULT);
    assert_int_equal(state.winner, EMPTY);
    take_picture("draw");
    hold(0, 300);
    assert_int_equal(state.board.discs, 0);
    assert_int_equal(state.turn, HOLLOW);
    assert_int_equal(state.wins[0] + state.wins[1], 0);
}

TEST(two_wins_bring_the_next_rival_and_the_cup_is_saved)
{
    open_match(1, 1);
    while (in_play() && state.rival == 1)
        hold(play_well(), 1);
    assert_true(in_play() && state.rival == 2 && !state.wins[0]);
    power_cycle();
    assert_memory_equal(state.saved.beaten, ((uint8_t[]){0, 1, 0, 0}), FRIEND);
    take_picture("cup");
}

TEST(nothing_is_redrawn_at_rest)
{
    open_match(1, 2);
    take_picture("owl");
    assert_int_equal(pages_redrawn_in(10), 0);
}

static const Bot BOT = {.play = play_well,
                        .finished = won_match,
                        .title = choose_top_rival,
                        .showcase = showing_line,
                        .first_goal = won_a_match,
                        .takes_turns = true,
                        .whole_runs = 5};

GAME_TESTS(BOT, cmocka_unit_test(no_rival_misses_a_win_in_one_and_only_the_chick_a_block),
           cmocka_unit_test(the_top_rival_beats_a_random_player_99_times_in_100),
           cmocka_unit_test(four_in_any_direction_win_and_are_marked),
           cmocka_unit_test(a_full_column_refuses_and_the_hand_stops_at_the_edge),
           cmocka_unit_test(the_players_disc_comes_back_over_the_column_that_they_chose),
           cmocka_unit_test(a_disc_clacks_and_bounces_before_the_turn_passes),
           cmocka_unit_test(a_full_board_draws_and_the_other_side_opens_next),
           cmocka_unit_test(two_wins_bring_the_next_rival_and_the_cup_is_saved),
           cmocka_unit_test(nothing_is_redrawn_at_rest))
