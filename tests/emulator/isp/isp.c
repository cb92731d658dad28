#include <string.h>

#include "base/memory.h"
#include "emulator/isp/stk500.h"
#include "tests/support/check.h"

static Stk500 programmer;
static uint8_t reply[STK500_MAX_MESSAGE];
static IspMemory *const memory = &programmer.chip.memory;

#define SEND(...) send((const uint8_t[]){__VA_ARGS__}, sizeof((const uint8_t[]){__VA_ARGS__}))

static size_t send(const uint8_t *request, size_t size)
{
    for (size_t i = 0; i < size; i++)
        assert_int_equal(stk500_receive(&programmer, request[i], reply), 0);
    return stk500_receive(&programmer, ' ', reply);
}

static uint8_t universal(uint8_t first, uint8_t second, uint8_t third, uint8_t fourth)
{
    assert_int_equal(SEND('V', first, second, third, fourth), 3);
    return reply[1];
}

static bool answers_after_reset(void)
{
    SEND('Q');
    SEND('P');
    return universal(0x30, 0, 0, 0) == 0x1e;
}

static int plug_in(void **fixture)
{
    (void)fixture;
    programmer = (Stk500){0};
    isp_chip_factory_fresh(memory);
    return !answers_after_reset();
}

TEST(a_fresh_chip_needs_sck_below_250_khz)
{
    SEND('@', 0x89, 4); /* 230 kHz */
    assert_true(answers_after_reset());
    SEND('@', 0x89, 3); /* 307 kHz */
    assert_false(answers_after_reset());
    memory->fuses[FUSE_LOW] = BOARD_FUSE_LOW;
    SEND('@', 0x89, 1);
    assert_true(answers_after_reset());
}

TEST(bad_fuses_end_isp_at_the_next_reset)
{
    static const uint8_t WRITES[][2] = {{0xa8, 0x5f}, {0xa8, 0x9f}, {0xa0, 0xe0}, {0xa0, 0xff}};
    for (size_t i = 0; i < COUNT_OF(WRITES); i++) {
        plug_in(NULL);
        universal(0xac, WRITES[i][0], 0, WRITES[i][1]);
        assert_int_equal(universal(0x30, 0, 1, 0), 0x93);
        assert_false(answers_after_reset());
    }
}

TEST(spien_is_out_of_reach)
{
    universal(0xac, 0xa8, 0, 0xff);
    assert_int_equal(universal(0x58, 0x08, 0, 0), 0xdf);
}

TEST(an_erase_honours_eesave_at_once)
{
    universal(0xc0, 1, 0xff, 42);
    universal(0xac, 0x80, 0, 0);
    assert_int_equal(memory->eeprom[511], 0xff);
    universal(0xc0, 1, 0xff, 42);
    universal(0xac, 0xa8, 0, BOARD_FUSE_HIGH);
    universal(0xac, 0x80, 0, 0);
    assert_int_equal(universal(0xa0, 1, 0xff, 0), 42);
}

TEST(flash_needs_an_erase_to_set_bits)
{
    SEND('U', 0xff, 0x0f);
    SEND('d', 0, 2, 'F', 0x0f, 0x3c);
    SEND('U', 0xff, 0x0f);
    SEND('d', 0, 2, 'F', 0xf1, 0xff);
    SEND('U', 0xff, 0x0f);
    assert_int_equal(SEND('t', 0, 2, 'F'), 4);
    assert_memory_equal(reply, "\x14\x01\x3c\x10", 4);
    assert_int_equal(memory->flash[8191], 0x3c);
}

TEST(an_eeprom_page_changes_only_the_bytes_loaded)
{
    memory->eeprom[5] = 7;
    universal(0xc1, 0, 2, 9);
    universal(0xc2, 0, 4, 0);
    assert_memory_equal(memory->eeprom + 4, "\xff\x07\x09\xff", 4);
}

TEST(lock_bits_hold_until_an_erase)
{
    memory->eeprom[0] = 42;
    universal(0xac, 0xe0, 0, 0xfc);
    universal(0xac, 0xe0, 0, 0xff);
    universal(0xac, 0xa0, 0, BOARD_FUSE_LOW);
    universal(0xc0, 0, 0, 1);
    assert_int_equal(memory->fuses[FUSE_LOW], 0x62);
    assert_int_equal(memory->eeprom[0], 42);
    assert_int_not_equal(universal(0xa0, 0, 0, 0), 42);
    universal(0xac, 0x80, 0, 0);
    assert_int_equal(universal(0x58, 0, 0, 0), 0xff);
}

TEST(nothing_is_written_outside_programming_mode)
{
    SEND('Q');
    universal(0xc0, 0, 0, 1);
    assert_int_equal(memory->eeprom[0], 0xff);
}

TEST(eeprom_blocks_count_words_and_need_the_size_described)
{
    SEND('U', 2, 0);
    SEND('d', 0, 1, 'E', 7);
    assert_int_equal(reply[1], 0x11);
    SEND('B', 0x14, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 64, 2, 0, 0, 0, 0x20, 0);
    SEND('d', 0, 1, 'E', 7);
    assert_int_equal(memory->eeprom[4], 7);
    SEND('t', 0, 1, 'E');
    assert_int_equal(reply[1], 7);
}

TEST(reset_is_held_until_the_client_leaves)
{
    universal(0xac, 0xa8, 0, 0x5f);
    SEND('0');
    SEND('P');
    assert_true(programmer.holds_reset);
    assert_int_equal(universal(0x30, 0, 0, 0), 0x1e);
    SEND('Q');
    assert_false(programmer.holds_reset);
}

TEST(it_counts_the_time_that_the_sketch_would_take)
{
    SEND('B', 0x14, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 64, 2, 0, 0, 0, 0x20, 0);
    programmer.busy_us = 0;
    SEND('d', 0, 2, 'E', 7, 8);
    assert_int_equal(programmer.busy_us, 9 * 520 + 2 * (256 + 45000));
    programmer.busy_us = 0;
    SEND('d', 0, 2, 'F', 7, 8);
    assert_int_equal(programmer.busy_us, 9 * 520 + 3 * 256 + 30000);
    programmer.busy_us = 0;
    assert_int_equal(SEND('t', 2, 0, 'E'), 514);
    assert_int_equal(programmer.busy_us, (5 + 514) * 520);
}

TEST(an_oversized_read_is_refused)
{
    assert_int_equal(SEND('t', 0xff, 0xff, 'F'), 2);
    assert_int_equal(reply[1], 0x11);
}

TEST(sync_returns_after_any_noise)
{
    static const uint8_t LIKELY[] = "0@ABEPQUVdtuFE   \x00\x00\x01\x02\xac\xc0\x4c";
    uint32_t seed = 1;
    for (int32_t round = 0; round < 500; round++) {
        for (int32_t i = 0; i < 400; i++) {
            seed = seed * 1664525 + 1013904223;
            const uint8_t noise = (uint8_t)(seed >> 24);
            stk500_receive(&programmer, seed >> 16 & 3 ? LIKELY[noise % sizeof LIKELY] : noise,
                           reply);
        }
        for (int32_t i = 0; i < STK500_MAX_MESSAGE; i++)
            stk500_receive(&programmer, ' ', reply);
        assert_int_equal(SEND('0'), 2);
        assert_memory_equal(reply, "\x14\x10", 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_fresh_chip_needs_sck_below_250_khz, plug_in),
        cmocka_unit_test_setup(bad_fuses_end_isp_at_the_next_reset, plug_in),
        cmocka_unit_test_setup(spien_is_out_of_reach, plug_in),
        cmocka_unit_test_setup(an_erase_honours_eesave_at_once, plug_in),
        cmocka_unit_test_setup(flash_needs_an_erase_to_set_bits, plug_in),
        cmocka_unit_test_setup(an_eeprom_page_changes_only_the_bytes_loaded, plug_in),
        cmocka_unit_test_setup(lock_bits_hold_until_an_erase, plug_in),
        cmocka_unit_test_setup(nothing_is_written_outside_programming_mode, plug_in),
        cmocka_unit_test_setup(eeprom_blocks_count_words_and_need_the_size_described, plug_in),
        cmocka_unit_test_setup(reset_is_held_until_the_client_leaves, plug_in),
        cmocka_unit_test_setup(it_counts_the_time_that_the_sketch_would_take, plug_in),
        cmocka_unit_test_setup(an_oversized_read_is_refused, plug_in),
        cmocka_unit_test_setup(sync_returns_after_any_noise, plug_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
