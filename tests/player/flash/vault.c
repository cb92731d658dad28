/* Who gets which save. ALPHA is a bundled game, and BETA was made with this toolkit by others. */
#include "player/flash/vault.h"
#include "gameworld/runtime/game_type.h"
#include "player/store/owner.h"
#include "player/store/record.h"
#include "tests/player/flash/records.h"
#include "tests/support/check.h"
#include "tests/support/memory_store.h"

enum { ALPHA = 'a', BETA = 'b', COMMUNITY = 'x', OTHER_COMMUNITY = 'y', BLANK = 0xff };
enum { SECOND_COPY = 256, COMMUNITY_SCORE = 100, BETA_TAG = 0x1234 };

static MemoryShelf shelf;
static Store store;
static Buffer notes;
static Vault vault;
static ChipContents board, second_board;

static uint16_t tag_of(uint8_t program)
{
    return program == ALPHA ? CATALOGUE[0].native->tag : program == BETA ? BETA_TAG : 0;
}

static int start(void **fixture)
{
    (void)fixture;
    memset(&board, BLANK, sizeof board);
    second_board = board;
    store = memory_store(&shelf);
    vault_open(&vault, &store, &notes);
    return 0;
}

static int finish(void **fixture)
{
    (void)fixture;
    vault_close(&vault);
    buffer_free(&notes);
    memory_shelf_clear(&shelf);
    return 0;
}

static Image image_of(uint8_t program, uint8_t version)
{
    Image image = {0};
    memset(image.flash, BLANK, sizeof image.flash);
    image.flash[0] = program;
    image.flash[1] = version;
    if (tag_of(program)) {
        memcpy(image.flash + BOARD_STAMP_ADDRESS, BOARD_STAMP_TEXT, sizeof BOARD_STAMP_TEXT - 1);
        image.flash[BOARD_STAMP_TAG_ADDRESS] = (uint8_t)tag_of(program);
        image.flash[BOARD_STAMP_TAG_ADDRESS + 1] = (uint8_t)(tag_of(program) >> 8);
    }
    return image;
}

static void flash_image(ChipContents *chip, const Image *image)
{
    Error error;
    ChipContents next = {.image = *image};
    assert_true(vault_deposit(&vault, chip, &error));
    assert_true(vault_withdraw(&vault, chip, image, next.eeprom, &error));
    assert_true(vault_note_flashed(&vault, image, &error));
    *chip = next;
}

static void flash_version(ChipContents *chip, uint8_t program, uint8_t version)
{
    const Image image = image_of(program, version);
    flash_image(chip, &image);
}

static void flash(ChipContents *chip, uint8_t program)
{
    flash_version(chip, program, 1);
}

/* With EESAVE set, the EEPROM stays. */
static void plain_avrdude(ChipContents *chip, uint8_t program)
{
    chip->image = image_of(program, program == BLANK ? BLANK : 1);
}

static void score(ChipContents *chip, uint8_t points)
{
    const uint16_t tag = tag_of(chip->image.flash[0]);
    if (tag)
        put_record(chip->eeprom, tag, chip->image.flash[1], points);
    else
        chip->eeprom[COMMUNITY_SCORE] = points;
}

static uint32_t score_on_return(uint8_t program)
{
    flash(&board, program);
    return tag_of(program) ? record_best(board.eeprom, tag_of(program))
                           : board.eeprom[COMMUNITY_SCORE];
}

static uint8_t byte_in_history(const char *name, const char *number, size_t address)
{
    char *key = memory_format("chip/history/%s%s.eeprom", name, number);
    const MemoryItem *item = memory_item(&store, key);
    free(key);
    assert_non_null(item);
    return (uint8_t)item->contents.bytes[address];
}

TEST(a_save_follows_our_game_to_a_new_version_but_not_a_community_one)
{
    flash(&board, ALPHA);
    score(&board, 7);
    flash(&board, COMMUNITY);
    score(&board, 8);
    flash_version(&board, ALPHA, 2);
    assert_int_equal(board.eeprom[AT_BEST], 7);
    flash_version(&board, COMMUNITY, 2);
    assert_int_equal(board.eeprom[COMMUNITY_SCORE], BLANK);
    assert_int_equal(score_on_return(COMMUNITY), 8);
}

TEST(a_save_survives_under_a_game_flashed_with_plain_avrdude)
{
    flash(&board, ALPHA);
    score(&board, 7);
    plain_avrdude(&board, COMMUNITY);
    score(&board, 8);
    assert_int_equal(score_on_return(ALPHA), 7);
    /* The community save still carries that record, which must not come back. */
    board.eeprom[200] = 42;
    assert_int_equal(score_on_return(COMMUNITY), 8);
    score(&board, 9);
    assert_int_equal(score_on_return(ALPHA), 7);
    assert_int_equal(board.eeprom[200], 42);
}

TEST(two_games_can_share_an_eeprom)
{
    plain_avrdude(&board, BETA);
    score(&board, 3);
    put_record(board.eeprom + SECOND_COPY, tag_of(ALPHA), 1, 7);
    assert_int_equal(score_on_return(ALPHA), 7);
    assert_int_equal(score_on_return(BETA), 3);
}

TEST(inherited_bytes_do_not_replace_a_save)
{
    flash(&board, COMMUNITY);
    score(&board, 7);
    flash(&board, OTHER_COMMUNITY);
    score(&board, 8);
    flash(&board, OTHER_COMMUNITY);
    plain_avrdude(&board, COMMUNITY);
    assert_int_equal(score_on_return(COMMUNITY), 7);
}

TEST(a_wiped_eeprom_does_not_replace_a_save)
{
    flash(&board, ALPHA);
    score(&board, 7);
    flash(&board, ALPHA);
    memset(board.eeprom, BLANK, sizeof board.eeprom);
    assert_int_equal(score_on_return(ALPHA), 7);
    score(&board, 2);
    flash(&board, BETA);
    assert_int_equal(score_on_return(ALPHA), 7);
    assert_int_equal(byte_in_history(CATALOGUE[0].id, "-2", AT_BEST), 2);
}

TEST(a_second_board_does_not_bring_back_an_old_save)
{
    flash(&board, COMMUNITY);
    score(&board, 7);
    flash(&board, COMMUNITY);
    flash(&second_board, COMMUNITY);
    score(&board, 9);
    flash(&board, ALPHA);
    flash(&second_board, ALPHA);
    assert_int_equal(score_on_return(COMMUNITY), 9);
}

TEST(an_update_leaves_each_board_its_own_save)
{
    flash(&board, ALPHA);
    flash(&second_board, ALPHA);
    score(&board, 9);
    score(&second_board, 4);
    flash_version(&board, ALPHA, 2);
    flash_version(&second_board, ALPHA, 2);
    assert_int_equal(board.eeprom[AT_BEST], 9);
    assert_int_equal(second_board.eeprom[AT_BEST], 4);
}

TEST(a_save_may_return_to_an_earlier_value)
{
    static const uint8_t VALUES[] = {1, 2, 1};
    flash(&board, COMMUNITY);
    for (size_t i = 0; i < COUNT_OF(VALUES); i++) {
        score(&board, VALUES[i]);
        flash(&board, BETA);
        assert_int_equal(score_on_return(COMMUNITY), VALUES[i]);
    }
}

TEST(bytes_without_an_owner_are_kept_and_given_to_nobody)
{
    board.eeprom[COMMUNITY_SCORE] = 5;
    assert_int_equal(score_on_return(COMMUNITY), BLANK);
    assert_int_equal(byte_in_history("unclaimed", "", COMMUNITY_SCORE), 5);
    score(&board, 6);
    plain_avrdude(&board, ALPHA);
    flash(&board, ALPHA);
    assert_int_equal(board.eeprom[COMMUNITY_SCORE], BLANK);
    assert_int_equal(byte_in_history("unclaimed", "-2", COMMUNITY_SCORE), 6);
}

TEST(an_erased_chip_still_yields_our_games_save)
{
    flash(&board, ALPHA);
    score(&board, 7);
    plain_avrdude(&board, BLANK);
    assert_int_equal(score_on_return(ALPHA), 7);
}

TEST(any_order_of_flashes_returns_each_games_last_score)
{
    static const uint8_t PROGRAMS[] = {ALPHA, BETA, COMMUNITY, OTHER_COMMUNITY};
    uint32_t scores[] = {0, 0, BLANK, BLANK}, seed = 5;
    for (uint8_t round = 1; round < 120; round++) {
        seed = seed * 1664525 + 1013904223;
        const size_t which = seed >> 30;
        assert_int_equal(score_on_return(PROGRAMS[which]), scores[which]);
        if (seed >> 20 & 1) {
            scores[which] = tag_of(PROGRAMS[which]) ? round : seed >> 22 & 3;
            score(&board, (uint8_t)scores[which]);
        }
    }
}

TEST(a_game_gets_its_record_whatever_the_version_and_whoever_made_it)
{
    for (uint8_t program = ALPHA; program <= BETA; program++) {
        flash_version(&board, program, 9);
        score(&board, 7);
        flash_version(&board, program, 3);
        assert_int_equal(record_best(board.eeprom, tag_of(program)), 7);
        flash(&board, COMMUNITY);
        assert_int_equal(score_on_return(program), 7);
    }
}

TEST(a_save_that_a_release_named_after_an_image_follows_the_stamp)
{
    Error error;
    const Image old = image_of(BETA, 4);
    put_record(second_board.eeprom, BETA_TAG, 4, 7);
    assert_true(save_write(&vault.chips.store, owner_of_image(&old).image_name, second_board.eeprom,
                           &error));
    assert_int_equal(score_on_return(BETA), 7);
}

TEST(an_images_own_data_is_written_until_there_is_a_save)
{
    Image image = image_of(COMMUNITY, 1);
    image.has_eeprom = true;
    image.eeprom[COMMUNITY_SCORE] = 7;
    flash_image(&board, &image);
    assert_memory_equal(board.eeprom, image.eeprom, BOARD_EEPROM_BYTES);
    score(&board, 8);
    flash(&board, ALPHA);
    flash_image(&board, &image);
    assert_int_equal(board.eeprom[COMMUNITY_SCORE], 8);
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, start, finish)

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_save_follows_our_game_to_a_new_version_but_not_a_community_one),
        CASE(a_save_survives_under_a_game_flashed_with_plain_avrdude),
        CASE(two_games_can_share_an_eeprom),
        CASE(inherited_bytes_do_not_replace_a_save),
        CASE(a_wiped_eeprom_does_not_replace_a_save),
        CASE(a_second_board_does_not_bring_back_an_old_save),
        CASE(an_update_leaves_each_board_its_own_save),
        CASE(a_save_may_return_to_an_earlier_value),
        CASE(bytes_without_an_owner_are_kept_and_given_to_nobody),
        CASE(an_erased_chip_still_yields_our_games_save),
        CASE(any_order_of_flashes_returns_each_games_last_score),
        CASE(a_game_gets_its_record_whatever_the_version_and_whoever_made_it),
        CASE(a_save_that_a_release_named_after_an_image_follows_the_stamp),
        CASE(an_images_own_data_is_written_until_there_is_a_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
