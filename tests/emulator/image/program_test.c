/* What is a program, and what is a save. */
#include <glob.h>
#include <string.h>

#include "base/memory.h"
#include "emulator/image/eeprom_format.h"
#include "emulator/image/hex.h"
#include "emulator/image/image.h"
#include "host/image/eeprom_file.h"
#include "tests/support/check.h"
#include "tests/support/random.h"

static Error error;

static bool accepted(const char *name, const void *bytes, size_t size)
{
    Image image;
    Buffer text = {0};
    hex_write(&text, bytes, size);
    const bool parsed = image_parse(&image, name, text.bytes, text.size, &error);
    buffer_free(&text);
    return parsed;
}

static void assert_save(const char *name, const void *bytes, size_t size)
{
    if (accepted(name, bytes, size))
        fail_msg("%zu bytes from %02x were taken for a program", size, *(const uint8_t *)bytes);
    assert_non_null(strstr(error.text, "--eeprom"));
}

#define PROGRAM(bytes) assert_true(accepted("a.hex", bytes, sizeof(bytes) - 1))

TEST(the_smallest_programs_are_accepted)
{
    PROGRAM("\xff\xcf");                         /* a jump to itself */
    PROGRAM("\x02\xc0");                         /* a bootloader's stand-in */
    PROGRAM("\xbc\x9a\xb4\x9a\xfe\xcf");         /* toggles a pin */
    PROGRAM("\xbc\x9a\x01\xd0\xfe\xcf\x08\x95"); /* calls */
    PROGRAM("\xbc\x9a\xff\xcf and a table that is far longer than the code");
    PROGRAM("\x00\x91\xff\xff\x0a\x95\xf1\xf7\xfb\xcf"); /* LDS, and a countdown */
    assert_save("a.EEP", "\xff\xcf", 2);
    assert_save("a.eep", "", 0);
}

TEST(our_saves_are_refused_by_any_name)
{
    glob_t saves;
    assert_int_equal(glob(SOURCE_FOLDER "/tests/gameworld/saves/*.eeprom", 0, NULL, &saves), 0);
    for (size_t i = 0; i < saves.gl_pathc; i++) {
        EepromFile save;
        assert_true(eeprom_file_require(&save, saves.gl_pathv[i], &error));
        size_t size = sizeof save.bytes;
        assert_save("save.hex", save.bytes, size);
        while (save.bytes[size - 1] == 0xff)
            size--;
        assert_save("trimmed.hex", save.bytes, size);
    }
    globfree(&saves);
}

TEST(filled_and_random_saves_are_refused)
{
    uint8_t bytes[BOARD_FLASH_BYTES];
    for (int32_t value = 0; value <= UINT8_MAX; value++) {
        assert_save("a.hex", memset(bytes, value, BOARD_EEPROM_BYTES), BOARD_EEPROM_BYTES);
        assert_save("a.hex", bytes, 1);
    }
    for (uint64_t seed = 1, round = 0; round < 3000; round++) {
        const size_t size = (size_t)4 << round % 8;
        for (size_t i = 0; i < size; i++)
            bytes[i] = (uint8_t)random_below(&seed, 256);
        assert_save("a.hex", bytes, size);
    }
    assert_false(accepted("a.hex", memset(bytes, 0xff, sizeof bytes), sizeof bytes));
    assert_non_null(strstr(error.text, "blank"));
}

TEST(a_save_of_wide_scores_is_not_taken_for_utf_16)
{
    uint8_t eeprom[BOARD_EEPROM_BYTES];
    char bytes[BOARD_EEPROM_BYTES + 1] = {0};
    EepromFormat format = EEPROM_HEX;
    for (size_t i = 0; i < BOARD_EEPROM_BYTES; i += 2)
        bytes[i] = '0';
    assert_true(eeprom_parse(eeprom, &format, "a", bytes, BOARD_EEPROM_BYTES, &error));
    assert_true(format == EEPROM_RAW && eeprom[2] == '0');
    bytes[0] = ':';
    assert_false(eeprom_parse(eeprom, &format, "a", bytes, BOARD_EEPROM_BYTES, &error));
    assert_string_equal(error.text, "a: UTF-16 text; save it as UTF-8");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_smallest_programs_are_accepted),
        cmocka_unit_test(our_saves_are_refused_by_any_name),
        cmocka_unit_test(filled_and_random_saves_are_refused),
        cmocka_unit_test(a_save_of_wide_scores_is_not_taken_for_utf_16),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
