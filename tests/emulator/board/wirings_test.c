/* Each built-in board, as firmware sees it. The figures are from those projects' sketches. */
#include "base/memory.h"
#include "emulator/board/board_list.h"
#include "emulator/machine.h"
#include "tests/emulator/board/handheld_image.h"

enum { LEFT = 1, RIGHT = 2, UP = 4, DOWN = 8, FIRE = 16, SETTLE = 3 * BOARD_TICK_CYCLES };

typedef struct Press {
    uint8_t switches;
    uint8_t
        pin; /* which goes to the level `least`; or, if 0, the channel reads `least` to `most` */
    uint8_t channel;
    uint16_t least, most;
} Press;

typedef struct Wiring {
    const char *name;
    uint8_t sda, scl, piezo, rows;
    BoardClock clock;
    Press presses[BOARD_BUTTONS];
} Wiring;

#define HIGH(switches, pin)                                                                        \
    {                                                                                              \
        switches, pin, 0, 1, 1                                                                     \
    }
#define LOW(switches, pin)                                                                         \
    {                                                                                              \
        switches, pin, 0, 0, 0                                                                     \
    }
#define READS(switches, channel, least, most)                                                      \
    {                                                                                              \
        switches, 0, channel, least, most                                                          \
    }
#define ARCADE_KEYS                                                                                \
    {                                                                                              \
        HIGH(LEFT, PB0), HIGH(RIGHT, PB2), HIGH(UP, PB0), HIGH(DOWN, PB2),                         \
            READS(FIRE, 0, 560, 939)                                                               \
    }
#define PONG_KEYS                                                                                  \
    {                                                                                              \
        READS(LEFT, 1, 35, 37), READS(DOWN, 1, 50, 52), READS(RIGHT, 1, 61, 63),                   \
            READS(UP, 1, 70, 72)                                                                   \
    }

// clang-format off
static const Wiring WIRINGS[] = {
    {"tinyjoypad", PB0, PB2, PB4, 64, CLOCK_16_MHZ,
     {READS(LEFT, 0, 750, 949), READS(RIGHT, 0, 501, 749), READS(UP, 3, 501, 749),
      READS(DOWN, 3, 750, 949), LOW(FIRE, PB1)}},
    {"arcade", PB3, PB4, PB1, 64, CLOCK_8_MHZ, ARCADE_KEYS},
    {"arcade-swapped", PB4, PB3, PB1, 64, CLOCK_8_MHZ, ARCADE_KEYS},
    {"arcade-dial", PB3, PB4, PB1, 64, CLOCK_8_MHZ, {HIGH(FIRE, PB0)}},
    {"arcade-dials", PB3, PB4, PB1, 64, CLOCK_8_MHZ, {HIGH(FIRE, PB0)}},
    {"arcade-multi", PB3, PB4, PB1, 64, CLOCK_8_MHZ,
     {READS(LEFT, 1, 801, 854), READS(RIGHT, 1, 856, 969), READS(FIRE, 1, 971, 1023),
      HIGH(LEFT, PB2), HIGH(DOWN, PB0)}},
    {"arkanoid", PB4, PB3, PB1, 64, CLOCK_8_MHZ, {HIGH(LEFT, PB2), HIGH(RIGHT, PB0)}},
    {"pong", PB3, PB4, 0, 32, CLOCK_8_MHZ, PONG_KEYS},
    {"pong-swapped", PB4, PB3, 0, 32, CLOCK_8_MHZ, PONG_KEYS},
    {"snake", PB0, PB2, PB1, 64, CLOCK_8_MHZ,
     {READS(RIGHT, 2, 51, 66), READS(UP, 2, 68, 77), READS(DOWN, 2, 151, 199),
      READS(LEFT, 2, 231, 254), READS(FIRE, 3, 126, 254)}},
    {"tetromino", PB0, PB2, 0, 32, CLOCK_8_MHZ,
     {LOW(LEFT, PB1), LOW(RIGHT, PB4), LOW(FIRE, PB3), READS(DOWN, 0, 560, 949)}},
    {"meteor-storm", PB0, PB2, 0, 64, CLOCK_16_5_MHZ, {LOW(FIRE, PB1)}},
};
// clang-format on

static Machine *power_on(const Wiring *wiring, bool open_drain)
{
    MachineConfig config = {.sound = true};
    assert_true(board_named(&config.board, wiring->name, &(Error){0}));
    return machine_create(HANDHELD(.sda = wiring->sda, .scl = wiring->scl, .piezo = wiring->piezo,
                                   .rows = wiring->rows, .polled = 15, .open_drain = open_drain),
                          &config);
}

static const uint8_t *hold(Machine *machine, uint8_t switches, uint64_t time)
{
    static Frame frame;
    for (const uint64_t end = machine_time(machine) + time; machine_time(machine) < end;) {
        machine_set_switches(machine, switches);
        machine_run(machine, machine_time(machine) + BOARD_TICK_CYCLES, false);
    }
    machine_frame(machine, &frame);
    const uint8_t *shown = frame.pages[machine_board(machine)->panel == PANEL_SSD1306 ? 0 : 2];
    assert_int_equal(shown[SHOWN_LIT], 0xff);
    return shown;
}

static uint16_t reading(const uint8_t *shown, uint8_t channel)
{
    const uint8_t *bytes = shown + SHOWN_READINGS + 2L * channel;
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

static bool shows(const uint8_t *shown, const Press *press)
{
    const uint16_t value =
        press->pin ? (shown[SHOWN_PINS] & press->pin) != 0 : reading(shown, press->channel);
    return value >= press->least && value <= press->most;
}

static int32_t loudness(Machine *machine)
{
    const int16_t *samples = NULL;
    int32_t loudest = 0;
    for (size_t left = machine_sound(machine, &samples); left--;)
        loudest = samples[left] > loudest ? samples[left] : loudest;
    return loudest;
}

TEST(each_board_has_its_picture_buttons_sound_and_clock)
{
    assert_int_equal(COUNT_OF(WIRINGS), BOARD_COUNT);
    for (size_t i = 0; i < 2 * COUNT_OF(WIRINGS); i++) {
        const Wiring *wiring = &WIRINGS[i / 2];
        Machine *machine = power_on(wiring, i % 2);
        assert_int_equal(machine_board(machine)->clock, wiring->clock);
        for (size_t button = 0; button < BOARD_BUTTONS && wiring->presses[button].switches;
             button++) {
            const Press *press = &wiring->presses[button];
            if (shows(hold(machine, 0, SETTLE), press) ||
                !shows(hold(machine, press->switches, SETTLE), press))
                fail_msg("%s: press %zu", wiring->name, button);
        }
        assert_int_equal(loudness(machine) > 1000, wiring->piezo != 0);
        machine_destroy(machine);
    }
}

TEST(a_dial_turns_while_held_and_stays_where_it_is_left)
{
    Machine *machine = power_on(&WIRINGS[4], false);
    assert_int_equal(reading(hold(machine, 0, SETTLE), 1), 512);
    hold(machine, LEFT, BOARD_CLOCK_HZ / 4);
    const uint16_t left_at = reading(hold(machine, 0, SETTLE), 1);
    assert_in_range(left_at, 512 - 256 - 20, 512 - 256);
    assert_int_equal(reading(hold(machine, UP, BOARD_CLOCK_HZ), 1), left_at);
    assert_int_equal(reading(hold(machine, 0, SETTLE), 0), 560);
    assert_int_equal(reading(hold(machine, RIGHT, BOARD_CLOCK_HZ), 1), 1023);
    machine_destroy(machine);
}

TEST(of_two_buttons_on_a_channel_the_further_wins)
{
    Machine *machine = power_on(&WIRINGS[9], false);
    assert_in_range(reading(hold(machine, LEFT | UP, SETTLE), 2), 231, 254);
    machine_destroy(machine);
}

TEST(a_state_carries_its_board_to_any_machine)
{
    for (size_t i = 0; i < COUNT_OF(WIRINGS); i++) {
        const Wiring *wiring = &WIRINGS[i];
        Machine *machine = power_on(wiring, false);
        Machine *other =
            machine_create(HANDHELD(.sda = wiring->sda, .scl = wiring->scl, .piezo = wiring->piezo,
                                    .rows = wiring->rows, .polled = 15),
                           &(MachineConfig){0});
        hold(machine, LEFT, SETTLE);
        Buffer record = {0}, twin = {0};
        machine_write_fields(machine, &record);
        assert_true(machine_read_fields(other, record.bytes, record.size, &(Error){0}));
        assert_string_equal(machine_board(other)->name, wiring->name);
        hold(machine, LEFT | FIRE, SETTLE);
        hold(other, LEFT | FIRE, SETTLE);
        record.size = 0;
        machine_write_fields(machine, &record);
        machine_write_fields(other, &twin);
        assert_int_equal(record.size, twin.size);
        assert_memory_equal(record.bytes, twin.bytes, record.size);
        buffer_free(&record);
        buffer_free(&twin);
        machine_destroy(machine);
        machine_destroy(other);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_board_has_its_picture_buttons_sound_and_clock),
        cmocka_unit_test(a_dial_turns_while_held_and_stays_where_it_is_left),
        cmocka_unit_test(of_two_buttons_on_a_channel_the_further_wins),
        cmocka_unit_test(a_state_carries_its_board_to_any_machine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
