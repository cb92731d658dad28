#include <elf.h>
#include <string.h>

#include "base/memory.h"
#include "emulator/image/hex.h"
#include "emulator/image/image.h"
#include "host/files/file.h"
#include "host/image/eeprom_file.h"
#include "host/image/image_file.h"
#include "tests/support/check.h"
#include "tests/support/random.h"
#include "tests/support/scratch.h"

#define END ":00000001FF\n"

static Image image;
static Error error;
static char text[1 << 17];
static size_t text_size;

static bool parse_bytes(const void *bytes, size_t size)
{
    char *copy = memcpy(memory_zeroed(size + 1), bytes, size);
    const bool parsed = image_decode(&image, "game", copy, size, &error);
    free(copy);
    return parsed;
}

static bool parse(const char *hex)
{
    return parse_bytes(hex, strlen(hex));
}

/* For records that need not make a program. */
static bool parse_any_hex(const char *hex, size_t size)
{
    static Sink sink;
    char *copy = memcpy(memory_zeroed(size + 1), hex, size);
    const bool parsed = hex_parse(&sink, "game", copy, size, &error);
    free(copy);
    sink.linked = true;
    return parsed && image_from_sink(&image, &sink, "game", &error);
}

static void assert_refused(bool parsed, const char *message)
{
    assert_false(parsed);
    if (!strstr(error.text, message))
        fail_msg("\"%s\" lacks \"%s\"", error.text, message);
}

static void add_record(uint32_t address, const uint8_t *bytes, uint32_t size)
{
    uint32_t sum = size + (address >> 8) + address;
    text_size += (size_t)sprintf(text + text_size, ":%02X%04X00", size, address);
    for (uint32_t i = 0; i < size; sum += bytes[i++])
        text_size += (size_t)sprintf(text + text_size, "%02x", bytes[i]);
    text_size += (size_t)sprintf(text + text_size, "%02X\n", -sum & 0xff);
}

static bool parse_records(void)
{
    const size_t size = text_size + (size_t)sprintf(text + text_size, END);
    text_size = 0;
    return parse_bytes(text, size);
}

TEST(hex_is_read_as_tools_write_it)
{
    static const char *const SPELLINGS[] = {
        ":02001000ABCD76\n:00000001FF",
        "\xef\xbb\xbf:02001000abcd76\r\n\r\n:00000001ff\r\n\x1a",
        "  :02001000ABCD76 \r:00000001FF\r",
        ":01001100CD21\n:01001000AB44\n:01001000AB44\n" END,
        ":020000020001FB\n:02000000ABCD86\n:0400000300000000F9\n" END,
        ":020000040000FA\n:02001000ABCD76\n:0400000500000000F7\n" END,
        ":02001000ABCD76\n:02000004008179\n:01000000FF00\n" END,
    };
    for (size_t i = 0; i < COUNT_OF(SPELLINGS); i++) {
        assert_true(parse_any_hex(SPELLINGS[i], strlen(SPELLINGS[i])));
        assert_int_equal(image.size, 0x12);
        assert_memory_equal(image.flash + 0x0f, "\xff\xab\xcd\xff", 4);
    }
}

TEST(damaged_hex_is_refused_with_its_line)
{
    assert_refused(parse("\n:02001000ABCD77\n" END), "game:2: bad checksum: 77 instead of 76");
    assert_refused(parse(":02001000ABCD76\n:02001"), "game:2: the record is cut off");
    assert_refused(parse(":02001000ABCD76\n"), "game:1: cut off before the end-of-file");
    assert_refused(parse(":02001000ABCD7600\n" END), "game:1: the record is too long");
    assert_refused(parse(":02001000ABXD76\n" END), "game:1: character 12 is not");
    assert_refused(parse(":00000006FA\n" END), "game:1: Intel HEX has no record of type 06");
    assert_refused(parse(":01001000AB44\n:01001000AC43\n" END), "game:2: an earlier line");
    assert_refused(parse(":01001000AB44\n" END ":01001100CD21\n"), "game:3: a record after");
    assert_refused(parse("\n<!DOCTYPE html>"), "game:2: this is a web page");
    assert_refused(parse_bytes("\xff\xfe:\0", 4), "UTF-16");
    assert_refused(parse_bytes("PK\3\4\0", 5), "unpack an archive");
    assert_refused(parse(""), "empty");
    assert_refused(parse(END), "no AVR program");
}

TEST(a_program_for_another_chip_is_refused_with_its_size)
{
    for (uint32_t vector = 0; vector < 43; vector++)
        add_record(vector * 4, (const uint8_t *)"\x0c\x94\x56\x00", 4);
    assert_refused(parse_records(), "172 bytes, probably built for an ATmega32U4 (Arduboy");
    add_record(BOARD_FLASH_BYTES - 1, (const uint8_t *)"ab", 1);
    assert_true(parse_records());
    add_record(BOARD_FLASH_BYTES - 1, (const uint8_t *)"ab", 2);
    assert_refused(parse_records(), "2 bytes, reaching address 8192");
}

TEST(a_file_over_16_mb_is_refused_unread)
{
    assert_true(file_replace("huge.hex", "", 0, &error));
    assert_int_equal(truncate("huge.hex", IMAGE_MAX_FILE_BYTES + 1), 0);
    assert_refused(image_load(&image, "huge.hex", &error), "larger than the limit");
}

TEST(random_records_in_any_order_give_the_image_and_are_written_back)
{
    for (uint64_t seed = 1, round = 0; round < 30; round++) {
        uint8_t source[BOARD_FLASH_BYTES], expected[BOARD_FLASH_BYTES];
        for (size_t i = 0; i < sizeof source; i++)
            source[i] = (uint8_t)random_below(&seed, 256);
        memset(expected, 0xff, sizeof expected);
        for (int32_t record = 0; record < 60; record++) {
            const uint32_t size = random_below(&seed, 256);
            const uint32_t address = random_below(&seed, BOARD_FLASH_BYTES + 1 - size);
            add_record(address, memcpy(expected + address, source + address, size), size);
        }
        assert_true(parse_records());
        assert_memory_equal(image.flash, expected, sizeof expected);
        Image reread;
        assert_true(image_save_hex(&image, "saved.hex", &error));
        assert_true(image_load(&reread, "saved.hex", &error));
        assert_memory_equal(&reread, &image, sizeof image);
    }
}

TEST(a_random_typo_is_refused_or_harmless)
{
    static const char CLEAN[] = ":020000020001FB\n:02000000ABCD86\n:0400000300000000F9\n" END;
    static const char TYPOS[] = "0123456789abcdefABCDEF::\n\r \xff";
    assert_true(parse_any_hex(CLEAN, strlen(CLEAN)));
    const Image clean = image;
    for (uint64_t seed = 1, round = 0; round < 5000; round++) {
        char typed[sizeof CLEAN];
        memcpy(typed, CLEAN, sizeof typed);
        typed[random_below(&seed, sizeof CLEAN - 1)] = TYPOS[random_below(&seed, sizeof TYPOS)];
        if (parse_any_hex(typed, sizeof CLEAN - 1 - random_below(&seed, 3)))
            assert_memory_equal(&image, &clean, sizeof image);
        else
            assert_memory_equal(error.text, "game:", 5);
    }
}

typedef struct Program {
    Elf32_Ehdr header;
    Elf32_Phdr code, variables, fuses;
    char bytes[8];
} Program;

static const Program PROGRAM = {
    .header = {.e_ident = {ELFMAG0, 'E', 'L', 'F', ELFCLASS32, ELFDATA2LSB, EV_CURRENT},
               .e_type = ET_EXEC,
               .e_machine = EM_AVR,
               .e_version = EV_CURRENT,
               .e_flags = 25,
               .e_phoff = offsetof(Program, code),
               .e_phentsize = sizeof(Elf32_Phdr),
               .e_phnum = 3},
    .code = {PT_LOAD, offsetof(Program, bytes), .p_filesz = 4},
    .variables = {PT_LOAD, offsetof(Program, bytes) + 4, 0x800060, 4, .p_filesz = 2},
    .fuses = {PT_LOAD, offsetof(Program, bytes) + 6, 0x820000, 0x820000, .p_filesz = 2},
    .bytes = "codeVVff",
};

TEST(elf_gives_the_code_and_the_first_values_of_variables)
{
    assert_true(parse_bytes(&PROGRAM, sizeof PROGRAM));
    assert_int_equal(image.size, 6);
    assert_memory_equal(image.flash, "codeVV\xff", 7);
}

TEST(other_elf_files_are_refused)
{
    Program program = PROGRAM;
    assert_refused(parse_bytes(&program, sizeof program - 1), "cut off");
    program.fuses.p_paddr = SINK_EEPROM + BOARD_EEPROM_BYTES - 1;
    assert_refused(parse_bytes(&program, sizeof program), "513 bytes of EEPROM data");
    program.header.e_flags = 5;
    assert_refused(parse_bytes(&program, sizeof program), "6 bytes of code for another chip");
    program.header.e_type = ET_REL;
    assert_refused(parse_bytes(&program, sizeof program), "link it");
    program.header.e_machine = EM_ARM;
    assert_refused(parse_bytes(&program, sizeof program), "not an AVR program");
}

TEST(random_damage_to_an_elf_file_stays_in_bounds)
{
    for (uint64_t seed = 1, round = 0; round < 5000; round++) {
        Program program = PROGRAM;
        for (int32_t i = 0; i < 3; i++)
            ((uint8_t *)&program)[random_below(&seed, sizeof program)] =
                (uint8_t)random_below(&seed, 256);
        if (parse_bytes(&program, sizeof program))
            assert_in_range(image.size, 1, BOARD_FLASH_BYTES);
    }
}

static void assert_eeprom_survives(const char *path, EepromFormat format)
{
    uint8_t bytes[BOARD_EEPROM_BYTES] = ":1";
    EepromFile file;
    assert_true(eeprom_file_load(&file, path, &error));
    assert_int_equal(file.bytes[BOARD_EEPROM_BYTES - 1], 0xff);
    assert_true(eeprom_file_update(&file, bytes, path, &error));
    assert_true(eeprom_file_load(&file, path, &error));
    assert_int_equal(file.format, format);
    assert_memory_equal(file.bytes, bytes, sizeof bytes);
}

TEST(an_eeprom_file_keeps_its_format)
{
    assert_eeprom_survives("new.bin", EEPROM_RAW);
    assert_eeprom_survives("new.EEP", EEPROM_HEX);
    assert_true(file_replace("empty.eep", END, strlen(END), &error));
    assert_eeprom_survives("empty.eep", EEPROM_HEX);
    assert_true(file_replace("hex.sav", END, strlen(END), &error));
    assert_eeprom_survives("hex.sav", EEPROM_HEX);
    assert_true(file_replace("raw.eep", memset(text, 0xff, 512), 512, &error));
    assert_eeprom_survives("raw.eep", EEPROM_RAW);
}

TEST(other_files_are_not_taken_for_an_eeprom)
{
    EepromFile file;
    assert_true(file_replace("short.bin", "abc", 3, &error));
    assert_refused(eeprom_file_load(&file, "short.bin", &error), "3 bytes");
    image.size = BOARD_EEPROM_BYTES + 1;
    assert_true(image_save_hex(&image, "program.hex", &error));
    assert_refused(eeprom_file_load(&file, "program.hex", &error), "is it a program?");
    assert_refused(eeprom_file_load(&file, ".", &error), "cannot read");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hex_is_read_as_tools_write_it),
        cmocka_unit_test(damaged_hex_is_refused_with_its_line),
        cmocka_unit_test(a_program_for_another_chip_is_refused_with_its_size),
        cmocka_unit_test(a_file_over_16_mb_is_refused_unread),
        cmocka_unit_test(random_records_in_any_order_give_the_image_and_are_written_back),
        cmocka_unit_test(a_random_typo_is_refused_or_harmless),
        cmocka_unit_test(elf_gives_the_code_and_the_first_values_of_variables),
        cmocka_unit_test(other_elf_files_are_refused),
        cmocka_unit_test(random_damage_to_an_elf_file_stays_in_bounds),
        cmocka_unit_test(an_eeprom_file_keeps_its_format),
        cmocka_unit_test(other_files_are_not_taken_for_an_eeprom),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
