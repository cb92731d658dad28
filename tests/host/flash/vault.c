/* Who gets which save. The catalogue here has two games; an image's first byte names its game,
 * and a record is a tag and a best score. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "host/files/file.h"
#include "host/flash/vault.h"
#include "player/console/catalogue.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

enum { ALPHA = 'a', BETA = 'b', COMMUNITY = 'x', OTHER_COMMUNITY = 'y', BLANK = 0xff };
enum { SECOND_COPY = 256, COMMUNITY_SCORE = 100 };

const GameEntry CATALOGUE[] = {{.id = "alpha", .title = "Alpha"}, {.id = "beta", .title = "Beta"}};
const size_t CATALOGUE_SIZE = COUNT_OF(CATALOGUE);

static const GameEntry *tagged(uint8_t tag)
{
    return tag == ALPHA || tag == BETA ? &CATALOGUE[tag - ALPHA] : NULL;
}

const GameEntry *catalogue_image_owner(const Image *image)
{
    return tagged(image->flash[0]);
}

const GameEntry *catalogue_save_owner(const uint8_t *eeprom)
{
    return tagged(eeprom[0]) ? tagged(eeprom[0]) : tagged(eeprom[SECOND_COPY]);
}

uint32_t catalogue_best(const GameEntry *game, const uint8_t *eeprom)
{
    if (tagged(eeprom[0]) == game)
        return eeprom[1];
    return tagged(eeprom[SECOND_COPY]) == game ? eeprom[SECOND_COPY + 1] : 0;
}

static Vault vault;
static ChipContents board, second_board;

static int start(void **fixture)
{
    (void)fixture;
    Error error;
    assert_int_equal(mkdir("user", 0777), 0);
    memset(&board, BLANK, sizeof board);
    second_board = board;
    return !vault_open(&vault, "user/", tmpfile(), &error);
}

static int finish(void **fixture)
{
    (void)fixture;
    fclose(vault.notes);
    vault_close(&vault);
    return scratch_leave(&(void *){"user"});
}

static void flash_version(ChipContents *chip, uint8_t program, uint8_t version)
{
    Error error;
    ChipContents next;
    memset(&next, BLANK, sizeof next);
    next.image.flash[0] = program;
    next.image.flash[1] = version;
    assert_true(vault_deposit(&vault, chip, &error));
    assert_true(vault_withdraw(&vault, chip, &next.image, next.eeprom, &error));
    assert_true(vault_note_flashed(&vault, &next.image, &error));
    *chip = next;
}

static void flash(ChipContents *chip, uint8_t program)
{
    flash_version(chip, program, 1);
}

/* With EESAVE set, the EEPROM stays. */
static void plain_avrdude(ChipContents *chip, uint8_t program)
{
    chip->image.flash[0] = program;
    chip->image.flash[1] = program == BLANK ? BLANK : 1;
}

static void score(ChipContents *chip, uint8_t points)
{
    const uint8_t program = chip->image.flash[0];
    if (tagged(program))
        memcpy(chip->eeprom, (uint8_t[]){program, points}, 2);
    else
        chip->eeprom[COMMUNITY_SCORE] = points;
}

static uint32_t score_on_return(uint8_t program)
{
    flash(&board, program);
    return tagged(program) ? catalogue_best(tagged(program), board.eeprom)
                           : board.eeprom[COMMUNITY_SCORE];
}

static uint8_t byte_in(const char *name, size_t address)
{
    Error error;
    size_t size;
    char *path = memory_format("%s%s", vault.folder, name);
    char *bytes = file_read(path, BOARD_EEPROM_BYTES, &size, &error);
    assert_non_null(bytes);
    const uint8_t byte = (uint8_t)bytes[address];
    free(bytes);
    free(path);
    return byte;
}

TEST(a_save_follows_our_game_to_a_new_version_but_not_a_community_one)
{
    flash(&board, ALPHA);
    score(&board, 7);
    flash(&board, COMMUNITY);
    score(&board, 8);
    flash_version(&board, ALPHA, 2);
    assert_int_equal(board.eeprom[1], 7);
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
    board.eeprom[2] = 42;
    assert_int_equal(score_on_return(COMMUNITY), 8);
    score(&board, 9);
    assert_int_equal(score_on_return(ALPHA), 7);
    assert_int_equal(board.eeprom[2], 42);
}

TEST(two_games_can_share_an_eeprom)
{
    plain_avrdude(&board, BETA);
    score(&board, 3);
    memcpy(board.eeprom + SECOND_COPY, (uint8_t[]){ALPHA, 7}, 2);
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
    assert_int_equal(byte_in("history/alpha-2.eeprom", 1), 2);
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
    assert_int_equal(board.eeprom[1], 9);
    assert_int_equal(second_board.eeprom[1], 4);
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
    assert_int_equal(byte_in("history/unclaimed.eeprom", COMMUNITY_SCORE), 5);
    score(&board, 6);
    plain_avrdude(&board, ALPHA);
    flash(&board, ALPHA);
    assert_int_equal(board.eeprom[COMMUNITY_SCORE], BLANK);
    assert_int_equal(byte_in("history/unclaimed-2.eeprom", COMMUNITY_SCORE), 6);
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
            scores[which] = tagged(PROGRAMS[which]) ? round : seed >> 22 & 3;
            score(&board, (uint8_t)scores[which]);
        }
    }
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
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
