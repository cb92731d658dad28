/* Boards as text, and a player's choice of one. */
#include "emulator/board/board_list.h"
#include "emulator/board/board_text.h"
#include "host/board_lookup.h"
#include "player/store/setup.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/check.h"
#include "tests/support/memory_store.h"
#include "tests/support/random.h"

#define BUS "sda PB3\nscl PB4\n"

static bool parse(Board *board, const char *text, Error *error)
{
    char *copy = memory_format("%s", text);
    const bool read = board_parse(board, "folder/mine.txt", copy, strlen(copy), error);
    free(copy);
    return read;
}

static Board parsed(const char *text)
{
    Board board;
    Error error;
    if (!parse(&board, text, &error))
        fail_msg("%s", error.text);
    return board;
}

static void assert_written_as(const Board *board, const char *wanted)
{
    Buffer text = {0};
    board_write(board, &text);
    assert_string_equal(text.bytes, wanted);
    buffer_free(&text);
}

TEST(a_stored_board_of_version_1_opens_whole)
{
    Board board;
    assert_true(board_lookup(&board, SOURCE_FOLDER "/tests/emulator/board/fixtures/version-1.txt",
                             &(Error){0}));
    assert_string_equal(board.title, "Every kind of line");
    assert_true(board.sda == 1 && board.scl == 0 && board.piezo == BOARD_NO_PIN);
    assert_true(board.clock == CLOCK_16_5_MHZ && board.panel == PANEL_SH1106 && board.turns == 1);
    const BoardButton wanted[] = {{WIRED_DIAL, 2, 100},
                                  {WIRED_DIAL, 2, 900},
                                  {WIRED_LADDER, 3, 0},
                                  {WIRED_READING, 5, 700},
                                  {WIRED_HIGH, 4, 0}};
    for (size_t i = 0; i < BOARD_BUTTONS; i++) {
        assert_int_equal(board.buttons[i].wired, wanted[i].wired);
        assert_int_equal(board.buttons[i].pin, wanted[i].pin);
        assert_int_equal(board.buttons[i].reading, wanted[i].reading);
    }
    assert_int_equal(board.rests[2], 300);
}

TEST(forms_that_people_type_give_the_same_board)
{
    static const char *const FORMS[] = {
        BUS "piezo PB1\nclock 8\nleft ADC1 240\nfire PB0 low",
        "\xef\xbb\xbf# mine\r\n\r\nSDA = pb3\r\nSCL: PB4 // white\r\nBuzzer\tPB1\r\nclock 8 MHz\r\n"
        "left adc1 230-250 # as in the sketch\r\nFire PB0 LOW\r\n",
        "like arcade\nleft ADC1 240\nright none\nup none\ndown none\nfire PB0 low\n",
    };
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        const Board board = parsed(FORMS[i]);
        assert_string_equal(board.name, "mine");
        assert_written_as(&board, "version 1\nclock 8\npanel ssd1306\n" BUS
                                  "piezo PB1\nleft ADC1 240\nfire PB0 low\n");
    }
}

TEST(a_mistake_is_named_with_its_line)
{
    static const char *const CASES[][2] = {
        {"", "mine.txt: a board needs its display's pins"},
        {"sda PB3\nscl PB3", "a pin of their own"},
        {BUS "piezo 1", "mine.txt:3: a pin is PB0 to PB4, not '1'"},
        {BUS "fire PB5 low", "PB5 is RESET"},
        {BUS "fire PB1", "say whether PB1 is 'low' or 'high'"},
        {BUS "fire PB3 low", "Fire is on PB3, which is also SDA"},
        {BUS "piezo PB1\nfire PB1 low", "also the piezo"},
        {BUS "fire ADC1 1023", "as its channel does at rest"},
        {BUS "fire ADC1 2000", "not '2000'"},
        {BUS "fire ADC4 20", "ADC0 to ADC3"},
        {BUS "left PB0 low\nright PB0 high", "Left and Right are both on PB0"},
        {BUS "fire PB0 low please", "'please' is left over"},
        {BUS "clock 12", "1, 8, 16 or 16.5"},
        {BUS "title Caf\xe9", "mine.txt:3: the title is not UTF-8"},
        {"{\\rtf1\\ansi\n" BUS, "rich text"},
        {BUS "panel lcd", "not 'lcd'"},
        {BUS "rotation 45", "0, 90, 180 or 270"},
        {BUS "jump PB0 low", "unknown key 'jump'"},
        {BUS "like arcade", "must be the first line"},
        {"like gameboy", "the built-in ones are tinyjoypad, arcade"},
        {"version 2\n" BUS, "reads boards of version 1"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Board board;
        Error error;
        assert_false(parse(&board, CASES[i][0], &error));
        if (!strstr(error.text, CASES[i][1]))
            fail_msg("'%s' lacks '%s'", error.text, CASES[i][1]);
    }
}

TEST(damaged_boards_are_refused_or_survive_being_written)
{
    static const char LETTERS[] = "0123456 \n#-/\x80\x1bPB";
    for (uint64_t seed = 1, round = 0; round < 5000; round++) {
        char *text = memory_format("%s", BOARD_FILES[round % BOARD_COUNT].text);
        const uint32_t size = (uint32_t)strlen(text);
        for (uint64_t left = round % 3; left; left--)
            text[random_below(&seed, size)] = LETTERS[random_below(&seed, sizeof LETTERS - 1)];
        Board board;
        assert_true(round % 3 || parse(&board, text, &(Error){0}));
        LLVMFuzzerTestOneInput((const uint8_t *)text, size);
        free(text);
    }
}

static MachineConfig recalled(const Store *store, const Owner *owner, MachineConfig given)
{
    Settings settings;
    assert_true(settings_load(&settings, store, &(Error){0}));
    assert_true(setup_recall(&settings, owner, &given, &(Error){0}));
    settings_free(&settings);
    return given;
}

TEST(each_game_keeps_its_own_choice)
{
    static MemoryShelf shelf;
    const Store store = memory_store(&shelf);
    const Owner one = {.name = "image-1"}, two = {.name = "image-2"}, three = {.name = "image-3"};
    const Board mine = parsed(BUS "fire PB0 low"), namesake = parsed(BUS "fire PB2 low");
    const Board pong = board_at(BOARD_COUNT - 4);
    Settings settings;
    Error error;
    assert_true(settings_load(&settings, &store, &error));
    assert_true(setup_choose_board(&settings, &one, &mine, &error) &&
                setup_choose_board(&settings, &two, &namesake, &error) &&
                setup_choose_board(&settings, &three, &mine, &error) &&
                setup_choose_board(&settings, &three, &pong, &error) &&
                setup_choose_clock(&settings, &one, CLOCK_16_5_MHZ, &error) &&
                setup_choose_panel(&settings, &one, PANEL_SH1106, &error));

    MachineConfig machine = recalled(&store, &one, (MachineConfig){.panel = PANEL_SSD1306});
    assert_true(board_same_wiring(&machine.board, &mine));
    assert_true(machine.clock == CLOCK_16_5_MHZ && machine.panel == PANEL_SSD1306);
    machine = recalled(&store, &two, (MachineConfig){0});
    assert_true(board_same_wiring(&machine.board, &namesake) && !machine.clock && !machine.panel);
    assert_string_equal(recalled(&store, &three, (MachineConfig){0}).board.name, pong.name);
    size_t count = 0;
    Board *boards = setup_boards(&store, &count);
    assert_int_equal(count, BOARD_COUNT + 2);
    assert_string_equal(boards[count - 1].name, "mine-2");
    free(boards);

    assert_true(setup_choose_board(&settings, &one, &(Board){0}, &error));
    assert_string_equal(recalled(&store, &one, (MachineConfig){0}).board.name, "");
    assert_true(store.rename(&store, "boards/mine-2.txt", "gone"));
    assert_false(setup_recall(&settings, &two, &(MachineConfig){0}, &error));
    assert_non_null(strstr(error.text, "no board is called 'mine-2'"));
    char *key = memory_format("clock.%s", three.name);
    assert_true(settings_set(&settings, key, "12", &error));
    assert_false(setup_recall(&settings, &three, &(MachineConfig){0}, &error));
    assert_non_null(strstr(error.text, "'12' is no value for clock."));
    free(key);
    settings_free(&settings);
    memory_shelf_clear(&shelf);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stored_board_of_version_1_opens_whole),
        cmocka_unit_test(forms_that_people_type_give_the_same_board),
        cmocka_unit_test(a_mistake_is_named_with_its_line),
        cmocka_unit_test(damaged_boards_are_refused_or_survive_being_written),
        cmocka_unit_test(each_game_keeps_its_own_choice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
