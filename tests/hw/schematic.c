/* The schematic, the parts list and hw/board.h describe one board. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "host/files/file.h"
#include "hw/board.h"
#include "tests/hw/netlist.h"
#include "tests/support/check.h"

enum { MAX_FILE_BYTES = 1 << 20 };

/* The DIP-8 package and the six-pin ISP header, from their datasheets. */
enum { LEG_GND = 4, LEG_VCC = 8, BIT_MOSI = 0, BIT_MISO = 1, BIT_SCK = 2, BIT_RESET = 5 };
static const size_t LEG_OF_BIT[] = {5, 6, 7, 2, 3, 1};
static const size_t BIT_OF_ADC[] = {5, 2, 4, 3};

static Netlist board;

static char *read_source(const char *path)
{
    Error error;
    size_t size;
    char *text = file_read(path, MAX_FILE_BYTES, &size, &error);
    if (!text)
        abort();
    return text;
}

static const Part *part_with(const char *reference_or_value)
{
    for (const Part *part = board.parts; part < board.parts + board.count; part++) {
        if (!strcmp(part->reference, reference_or_value) ||
            !strcmp(part->value, reference_or_value))
            return part;
    }
    abort();
}

static size_t leg(size_t number)
{
    return part_with("U1")->pins[number].net;
}

static size_t port(size_t bit)
{
    return leg(LEG_OF_BIT[bit]);
}

static size_t pins_on(size_t net)
{
    size_t count = 0;
    for (const Part *part = board.parts; part < board.parts + board.count; part++) {
        for (size_t i = 1; i <= part->pin_count; i++)
            count += part->pins[i].net == net;
    }
    return count;
}

static bool bridges(const Part *part, size_t one, size_t other)
{
    return (part->pins[1].net == one && part->pins[2].net == other) ||
           (part->pins[1].net == other && part->pins[2].net == one);
}

/* 0 if no resistor joins the two nets. */
static long ohms_between(size_t one, size_t other)
{
    for (const Part *part = board.parts; part < board.parts + board.count; part++) {
        char *unit;
        const long number = strtol(part->value, &unit, 10);
        if (part->reference[0] == 'R' && bridges(part, one, other) && strcmp(unit, "k") == 0)
            return number * 1000;
    }
    return 0;
}

/* From the pin to ground while the switch is pressed. */
static long ohms_when_pressed(const char *name, size_t bit)
{
    const Part *button = part_with(name);
    const size_t middle = button->pins[button->pins[1].net == leg(LEG_GND) ? 2 : 1].net;
    assert_true(bridges(button, middle, leg(LEG_GND)));
    assert_int_equal(pins_on(middle), 2);
    return ohms_between(port(bit), middle);
}

static int load(void **fixture)
{
    (void)fixture;
    char *text = read_source(SOURCE_FOLDER "/hw/tinyjoypad.kicad_sch");
    netlist_parse(&board, text);
    free(text);
    return 0;
}

TEST(no_two_legs_are_shorted_and_no_pin_dangles)
{
    for (size_t one = 1; one <= 8; one++) {
        for (size_t other = 1; other < one; other++)
            assert_int_not_equal(leg(one), leg(other));
    }
    for (const Part *part = board.parts; part < board.parts + board.count; part++) {
        for (size_t i = 1; i <= part->pin_count; i++)
            assert_true(pins_on(part->pins[i].net) > 1);
    }
}

TEST(the_ladders_match_the_header)
{
    assert_int_equal(BIT_OF_ADC[BOARD_ADC_STICK_X], BOARD_PIN_STICK_X);
    assert_int_equal(BIT_OF_ADC[BOARD_ADC_STICK_Y], BOARD_PIN_STICK_Y);
    assert_int_equal(ohms_between(port(BOARD_PIN_STICK_X), leg(LEG_VCC)),
                     BOARD_LADDER_PULL_UP_OHMS);
    assert_int_equal(ohms_between(port(BOARD_PIN_STICK_Y), leg(LEG_VCC)),
                     BOARD_LADDER_PULL_UP_OHMS);
    assert_int_equal(ohms_when_pressed("LEFT", BOARD_PIN_STICK_X), BOARD_LADDER_LEFT_DOWN_OHMS);
    assert_int_equal(ohms_when_pressed("RIGHT", BOARD_PIN_STICK_X), BOARD_LADDER_RIGHT_UP_OHMS);
    assert_int_equal(ohms_when_pressed("DOWN", BOARD_PIN_STICK_Y), BOARD_LADDER_LEFT_DOWN_OHMS);
    assert_int_equal(ohms_when_pressed("UP", BOARD_PIN_STICK_Y), BOARD_LADDER_RIGHT_UP_OHMS);
    /* The chip and three resistors; RESET also reaches the header. */
    assert_int_equal(pins_on(port(BOARD_PIN_STICK_Y)), 4);
    assert_int_equal(pins_on(port(BOARD_PIN_STICK_X)), 5);
}

TEST(the_button_and_the_piezo_match_the_header)
{
    assert_true(bridges(part_with("FIRE"), port(BOARD_PIN_FIRE), leg(LEG_GND)));
    assert_int_equal(ohms_between(port(BOARD_PIN_FIRE), leg(LEG_VCC)), BOARD_FIRE_PULL_UP_OHMS);
    assert_true(bridges(part_with("BZ1"), port(BOARD_PIN_PIEZO), leg(LEG_GND)));
}

TEST(the_panel_matches_the_header)
{
    const Pin wanted[] = {{"GND", leg(LEG_GND)},
                          {"VCC", leg(LEG_VCC)},
                          {"SCL", port(BOARD_PIN_SCL)},
                          {"SDA", port(BOARD_PIN_SDA)}};
    for (size_t i = 0; i < COUNT_OF(wanted); i++) {
        assert_string_equal(part_with("DS1")->pins[i + 1].name, wanted[i].name);
        assert_int_equal(part_with("DS1")->pins[i + 1].net, wanted[i].net);
    }
}

TEST(the_isp_header_has_the_standard_pinout)
{
    const size_t wanted[] = {port(BIT_MISO), leg(LEG_VCC),    port(BIT_SCK),
                             port(BIT_MOSI), port(BIT_RESET), leg(LEG_GND)};
    for (size_t i = 0; i < COUNT_OF(wanted); i++)
        assert_int_equal(part_with("J1")->pins[i + 1].net, wanted[i]);
}

TEST(the_switch_cuts_the_cell_off)
{
    const Part *cell = part_with("BT1");
    assert_int_equal(cell->pins[2].net, leg(LEG_GND));
    assert_true(bridges(part_with("POWER"), cell->pins[1].net, leg(LEG_VCC)));
    assert_int_equal(pins_on(cell->pins[1].net), 2);
    assert_true(bridges(part_with("C1"), leg(LEG_VCC), leg(LEG_GND)));
}

TEST(the_parts_list_has_every_part_with_its_value)
{
    char *text = read_source(SOURCE_FOLDER "/hw/parts.csv");
    size_t listed = 0;
    char *rows, *references;
    strtok_r(text, "\n", &rows);
    for (char *row; (row = strtok_r(NULL, "\n", &rows));) {
        char *rest = row + strcspn(row, ",");
        *rest = '\0';
        long quantity = strtol(rest + 1, &rest, 10);
        char *value = rest + (rest[1] == '"' ? 2 : 1);
        value[strcspn(value, rest[1] == '"' ? "\"" : ",")] = '\0';
        for (char *name; (name = strtok_r(row, " ", &references)); row = NULL) {
            assert_string_equal(part_with(name)->value, value);
            listed++;
            quantity--;
        }
        assert_int_equal(quantity, 0);
    }
    assert_int_equal(listed, board.count);
    free(text);
}

TEST(a_wire_that_misses_its_pin_is_noticed)
{
    char *text = read_source(SOURCE_FOLDER "/hw/tinyjoypad.kicad_sch");
    char *first_wire = strstr(strstr(text, "(wire"), "(xy ");
    first_wire[strlen("(xy ")] ^= 1;
    Netlist *broken = memory_zeroed(sizeof *broken);
    netlist_parse(broken, text);
    const Netlist whole = board;
    board = *broken;
    size_t dangling = 0;
    for (const Part *part = board.parts; part < board.parts + board.count; part++)
        dangling += pins_on(part->pins[1].net) == 1 || pins_on(part->pins[2].net) == 1;
    board = whole;
    assert_true(dangling > 0);
    free(broken);
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_two_legs_are_shorted_and_no_pin_dangles),
        cmocka_unit_test(the_ladders_match_the_header),
        cmocka_unit_test(the_button_and_the_piezo_match_the_header),
        cmocka_unit_test(the_panel_matches_the_header),
        cmocka_unit_test(the_isp_header_has_the_standard_pinout),
        cmocka_unit_test(the_switch_cuts_the_cell_off),
        cmocka_unit_test(the_parts_list_has_every_part_with_its_value),
        cmocka_unit_test(a_wire_that_misses_its_pin_is_noticed),
    };
    return cmocka_run_group_tests(tests, load, NULL);
}
