#include <stdio.h>
#include <string.h>

#include "base/buffer.h"
#include "emulator/serial.h"
#include "hw/board.h"
#include "tests/support/check.h"
#include "tests/support/random.h"

enum { SCL = 4, SECOND = BOARD_CLOCK_HZ, BIT_9600 = 1660 };

static Serial serial;
static Buffer shown;
static uint64_t now;
static uint8_t levels;

static void keep(void *context, uint8_t byte)
{
    buffer_add(context, &byte, 1);
}

static void begin(void)
{
    buffer_free(&shown);
    buffer_add(&shown, "", 0);
    serial = (Serial){.put = keep, .context = &shown};
    levels = SERIAL_PIN | SCL;
    now = 1000;
}

static void set(uint8_t pin, bool high, uint64_t time)
{
    const uint8_t before = levels;
    levels = high ? levels | pin : levels & ~pin;
    serial_watch(&serial, time, !(levels & SERIAL_PIN), (before ^ levels) & SCL);
}

/* As in ATTinyCore 1.5.2, a 1 is written a cycle later in its bit than a 0. */
static void send(const char *text, uint64_t bit, uint64_t gap)
{
    for (; *text; text++, now += gap) {
        const uint32_t frame = (uint8_t)*text << 1 | 1 << 9;
        for (uint32_t i = 0; i < 10; i++, now += bit)
            set(SERIAL_PIN, frame >> i & 1, now + (frame >> i & 1));
    }
}

static void rest(uint64_t time)
{
    serial_flush(&serial, now += time, SECOND);
}

TEST(any_character_can_come_first_at_any_rate_of_the_core)
{
    for (uint64_t bit = 52; bit <= 40 + 12 * 255; bit += 12) {
        for (char first = ' '; first <= '~'; first++) {
            begin();
            const char line[] = {first, 'k', '\n', '\0'};
            send(line, bit, 25);
            assert_string_equal(shown.bytes, line);
        }
    }
}

TEST(other_bytes_are_escaped_even_before_the_rate_is_known)
{
    begin();
    send("\xc3\xa9t\xc3\xa9 \x1b[0m\r\n", BIT_9600, 25);
    assert_string_equal(shown.bytes, "\\xC3\\xA9t\\xC3\\xA9 \\x1B[0m\n");
}

TEST(a_line_holds_any_bytes_whatever_the_gaps_between_them)
{
    uint64_t seed = 2;
    for (int32_t round = 0; round < 3000; round++) {
        const uint64_t bit = 52 + 12 * random_below(&seed, 40), gap = 20 + random_below(&seed, 200);
        const uint8_t other[] = {128 + random_below(&seed, 128), 128 + random_below(&seed, 128),
                                 128 + random_below(&seed, 128)};
        char line[16], expected[32];
        snprintf(line, sizeof line, "5%c%c%cC\n", other[0], other[1], other[2]);
        snprintf(expected, sizeof expected, "5\\x%02X\\x%02X\\x%02XC\n", other[0], other[1],
                 other[2]);
        begin();
        send(line, bit, gap);
        assert_string_equal(shown.bytes, expected);
    }
}

TEST(any_rate_may_follow_any_other)
{
    uint64_t seed = 3;
    begin();
    for (int32_t round = 0; round < 5000; round++) {
        const char line[] = {(char)(' ' + random_below(&seed, 95)), 'k', '\n', '\0'};
        send(line, 52 + 12 * random_below(&seed, 255), 25);
        assert_string_equal(shown.bytes + 3 * round, line);
    }
}

TEST(the_rate_may_change_and_a_long_line_is_folded)
{
    begin();
    send("slow\n", 16 * BIT_9600, 400);
    send("fast\n", 136, 25);
    for (int32_t i = 0; i < 30; i++)
        send("0123456789", 136, 25);
    send("\n", 136, 25);
    assert_memory_equal(shown.bytes, "slow\nfast\n0123", 14);
    assert_int_equal(shown.size, 10 + 300 + 2);
    assert_int_equal(shown.bytes[10 + SERIAL_LINE_BYTES], '\n');
}

TEST(a_line_without_an_end_appears_after_a_second)
{
    begin();
    serial.opened = true;
    send("one ", BIT_9600, 25);
    rest(SECOND / 2);
    send("two", BIT_9600, 25);
    rest(SECOND / 4);
    assert_string_equal(shown.bytes, "");
    rest(SECOND / 4);
    assert_string_equal(shown.bytes, "one two\n");
}

TEST(a_jump_into_a_line_loses_only_that_line)
{
    for (uint64_t cut = 1; cut < 30; cut++) {
        begin();
        send("before\nhalf", BIT_9600, 25);
        const char *rest_of_line = "ing a long line\n";
        for (uint32_t i = 0; rest_of_line[i / 10]; i++, now += BIT_9600) {
            const bool high = (rest_of_line[i / 10] << 1 | 1 << 9) >> i % 10 & 1;
            if (i >= cut)
                set(SERIAL_PIN, high, now);
            else
                serial_rejoin(&serial, now, !((levels = SCL | high) & SERIAL_PIN));
        }
        now += SECOND;
        send("after\n", BIT_9600, 25);
        assert_string_equal(shown.bytes, "before\nafter\n");
    }
}

TEST(notes_and_pwm_spell_nothing)
{
    begin();
    for (uint64_t low = 1; low < 40; low++) {
        for (uint64_t high = 1; high < 40; high++) {
            for (int32_t left = 200; left > 0; left--) {
                set(SERIAL_PIN, false, now += 100 * high);
                set(SERIAL_PIN, true, now += 100 * low);
            }
        }
        rest(2 * SECOND);
    }
    assert_string_equal(shown.bytes, "");
}

/* A driver so slow that its edges fall on the very grid of the text between them. */
TEST(bus_traffic_adds_nothing_to_the_text)
{
    uint64_t seed = 1;
    begin();
    serial.opened = true;
    for (int32_t round = 0; round < 300; round++) {
        for (int32_t left = 200; left > 0; left--) {
            for (uint32_t changes = random_below(&seed, 4); changes > 0; changes--)
                set(SERIAL_PIN, !(levels & SERIAL_PIN), now += 136 * (1 + random_below(&seed, 9)));
            set(SCL, !(levels & SCL), now += 136 * (1 + random_below(&seed, 20)));
        }
        set(SERIAL_PIN, true, now += 136);
        rest(2 * SECOND);
        assert_int_equal(shown.size, 3 * round);
        send("ok\r\n", 136, 25);
        assert_string_equal(shown.bytes + 3 * round, "ok\n");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_character_can_come_first_at_any_rate_of_the_core),
        cmocka_unit_test(other_bytes_are_escaped_even_before_the_rate_is_known),
        cmocka_unit_test(a_line_holds_any_bytes_whatever_the_gaps_between_them),
        cmocka_unit_test(any_rate_may_follow_any_other),
        cmocka_unit_test(the_rate_may_change_and_a_long_line_is_folded),
        cmocka_unit_test(a_line_without_an_end_appears_after_a_second),
        cmocka_unit_test(a_jump_into_a_line_loses_only_that_line),
        cmocka_unit_test(notes_and_pwm_spell_nothing),
        cmocka_unit_test(bus_traffic_adds_nothing_to_the_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
