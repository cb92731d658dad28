/* Progress moves between the saves played here and a chip's, and neither side loses any. */
#include "player/flash/plan.h"
#include "player/store/record.h"
#include "tests/player/flash/records.h"
#include "tests/support/check.h"
#include "tests/support/memory_store.h"

enum { TAG = 0x1234, HERE = 1, ON_CHIP = 2, LEVEL = 9 };

static MemoryShelf shelf;
static Store store;
static IspMemory chip;
static Image image;
static uint8_t mine[BOARD_EEPROM_BYTES], theirs[BOARD_EEPROM_BYTES];

/* The two saves are told apart by their versions. */
static void play(uint8_t best_here, uint8_t best_on_chip)
{
    Error error;
    memory_shelf_clear(&shelf);
    store = memory_store(&shelf);
    isp_chip_factory_fresh(&chip);
    memcpy(chip.flash + BOARD_STAMP_ADDRESS, BOARD_STAMP_TEXT "\x34\x12\x10", 13);
    memcpy(image.flash, chip.flash, sizeof chip.flash);
    memset(mine, 0xff, sizeof mine);
    put_record(mine, TAG, HERE, best_here);
    put_record(chip.eeprom, TAG, ON_CHIP, best_on_chip);
    memcpy(theirs, chip.eeprom, sizeof theirs);
    assert_true(save_write(&store, "stamp-1234", mine, &error));
}

static FlashState carry_out(FlashTask task)
{
    FlashPlan plan;
    plan_start(&plan, &store,
               &(FlashOrder){.image = task == FLASH_FETCH_SAVE ? NULL : &image, .task = task});
    plan_chip_read(&plan, &chip);
    while (plan.state == FLASH_RUNNING) {
        memcpy(chip.eeprom, plan.eeprom, sizeof chip.eeprom);
        plan_step_done(&plan);
    }
    const FlashState state = plan.state;
    plan_free(&plan);
    return state;
}

static void assert_in_history(const Store *within, const uint8_t *eeprom)
{
    char *name = history_find(within, "", eeprom);
    assert_non_null(name);
    free(name);
}

static void assert_save(const uint8_t *eeprom, uint8_t version, uint16_t best)
{
    assert_int_equal(eeprom[2], version);
    assert_int_equal(record_best(eeprom, TAG), best);
}

TEST(a_save_that_is_sent_keeps_the_higher_best_and_the_chips_goes_into_the_history)
{
    ChipStore chips;
    for (uint8_t best = 10; best <= 30; best += 20) {
        play(20, best);
        assert_int_equal(carry_out(FLASH_SEND_SAVE), FLASH_DONE);
        assert_save(chip.eeprom, HERE, best > 20 ? best : 20);
        chip_store_open(&chips, &store);
        assert_in_history(&chips.store, theirs);
        chip_store_close(&chips);
    }
}

TEST(a_save_that_is_fetched_keeps_the_higher_best_and_mine_goes_into_the_history)
{
    uint8_t now[BOARD_EEPROM_BYTES];
    for (uint8_t best = 10; best <= 30; best += 20) {
        play(20, best);
        assert_int_equal(carry_out(FLASH_FETCH_SAVE), FLASH_DONE);
        assert_true(save_peek(&store, "stamp-1234", now));
        assert_save(now, ON_CHIP, best > 20 ? best : 20);
        assert_in_history(&store, mine);
        assert_memory_equal(chip.eeprom, theirs, sizeof theirs);
    }
}

TEST(a_chip_without_a_save_or_a_full_disk_leaves_mine_alone)
{
    uint8_t now[BOARD_EEPROM_BYTES];
    play(20, 30);
    shelf.full = true;
    assert_int_equal(carry_out(FLASH_FETCH_SAVE), FLASH_FAILED);
    shelf.full = false;
    chip.eeprom[LEVEL] ^= 1;
    assert_int_equal(carry_out(FLASH_FETCH_SAVE), FLASH_FAILED);
    assert_true(save_peek(&store, "stamp-1234", now));
    assert_memory_equal(now, mine, sizeof mine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_save_that_is_sent_keeps_the_higher_best_and_the_chips_goes_into_the_history),
        cmocka_unit_test(
            a_save_that_is_fetched_keeps_the_higher_best_and_mine_goes_into_the_history),
        cmocka_unit_test(a_chip_without_a_save_or_a_full_disk_leaves_mine_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
