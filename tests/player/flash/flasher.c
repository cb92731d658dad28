/* The STK500 client against the emulated programmer. */
#include <stdio.h>

#include "player/flash/avrdude.h"
#include "tests/player/flash/uno.h"
#include "tests/support/memory_store.h"
#include "tests/support/random.h"

typedef struct Program {
    Image image;
    uint8_t save[BOARD_EEPROM_BYTES];
} Program;

typedef void Mishap(Uno *uno, Flasher *flasher, uint8_t *byte);

static MemoryShelf shelf;
static Store store;
static Uno uno;
static IspMemory *const chip = &uno.sketch.chip.memory;
static Program a, b;
static char cause[32];

static void invent(Program *program, uint32_t size, uint64_t seed)
{
    *program = (Program){.image.size = size};
    memset(program->image.flash, 0xff, BOARD_FLASH_BYTES);
    for (size_t i = 0; i < size; i++)
        program->image.flash[i] = (uint8_t)random_below(&seed, 256);
    for (size_t i = 0; i < BOARD_EEPROM_BYTES; i++)
        program->save[i] = (uint8_t)random_below(&seed, 256);
}

static int start(void **fixture)
{
    (void)fixture;
    memory_shelf_clear(&shelf);
    store = memory_store(&shelf);
    uno = (Uno){0};
    isp_chip_factory_fresh(chip);
    invent(&a, 701, 1);
    invent(&b, BOARD_FLASH_BYTES, 2);
    return 0;
}

static FlashState run(const FlashOrder *order)
{
    uno.bytes = uno.eeprom_bytes_written = 0;
    Flasher *flasher = flasher_start(&store, order);
    const FlashProgress progress = uno_serve(&uno, flasher);
    snprintf(cause, sizeof cause, "%s", progress.cause);
    assert_int_equal(*progress.explanation != '\0', progress.state == FLASH_FAILED);
    flasher_free(flasher);
    assert_true(uno.cut || !uno.sketch.holds_reset);
    uno.mishap = NULL;
    uno.cut = false;
    return progress.state;
}

static void flash(const Program *program)
{
    assert_int_equal(run(&(FlashOrder){.image = &program->image}), FLASH_DONE);
    assert_memory_equal(chip->flash, program->image.flash, BOARD_FLASH_BYTES);
}

static void flash_and_find_save(const Program *program)
{
    flash(program);
    assert_memory_equal(chip->eeprom, program->save, BOARD_EEPROM_BYTES);
}

static void fails_untouched(const char *expected)
{
    const IspMemory before = *chip;
    assert_int_equal(run(&(FlashOrder){.image = &b.image}), FLASH_FAILED);
    assert_string_equal(cause, expected);
    assert_memory_equal(chip, &before, sizeof before);
}

/* B's save is in the store. A's is only on the chip, whose fuses are the factory's. */
static void play_b_then_a(void)
{
    flash(&b);
    memcpy(chip->eeprom, b.save, BOARD_EEPROM_BYTES);
    flash(&a);
    assert_true(bytes_are_blank(chip->eeprom, BOARD_EEPROM_BYTES));
    memcpy(chip->eeprom, a.save, BOARD_EEPROM_BYTES);
    memcpy(chip->fuses, "\x62\xdf", 2);
}

TEST(each_game_finds_its_save_again_behind_an_uno_that_resets)
{
    play_b_then_a();
    uno_reset(&uno);
    flash_and_find_save(&b);
    assert_memory_equal(chip->fuses, "\xf1\xd7\xff\xff", FUSE_COUNT);
    uno_reset(&uno);
    flash_and_find_save(&a);
}

TEST(only_eeprom_words_that_differ_are_written)
{
    play_b_then_a();
    flash_and_find_save(&a);
    assert_int_equal(uno.eeprom_bytes_written, 0);
    a.save[301] ^= 1;
    assert_int_equal(run(&(FlashOrder){.image = &a.image, .eeprom = a.save}), FLASH_DONE);
    assert_int_equal(uno.eeprom_bytes_written, 2);
    assert_memory_equal(chip->eeprom, a.save, BOARD_EEPROM_BYTES);
}

TEST(the_clock_is_the_orders_or_else_the_images)
{
    static const uint8_t CASES[][3] = {{0, 0, 0xf1}, {0, 8, 0xe2},  {0, 1, 0x62},
                                       {8, 0, 0xe2}, {16, 8, 0xf1}, {0, 20, 0xf1}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        a.image.fused_mhz = CASES[i][1];
        run(&(FlashOrder){.image = &a.image, .clock_mhz = CASES[i][0]});
        assert_int_equal(chip->fuses[FUSE_LOW], CASES[i][2]);
        assert_int_equal(chip->fuses[FUSE_HIGH], BOARD_FUSE_HIGH);
    }
}

TEST(a_bootloader_is_waited_out_and_never_taken_for_the_sketch)
{
    uno.bootloader_until_ms = 4000;
    flash(&a);
    uno.bootloader_until_ms = UINT32_MAX;
    Flasher *flasher = flasher_start(&store, &(FlashOrder){.image = &b.image});
    for (const time_t start = time(NULL); flasher_progress(flasher).state == FLASH_RUNNING;) {
        assert_in_time(start);
        uno.bootloader_until_ms = UINT32_MAX;
        uno_exchange(&uno, flasher);
        flasher_elapse(flasher, UNO_TICK_MS);
        assert_int_not_equal(uno.bootloader_command, STK_ENTER_PROGRAMMING);
    }
    assert_string_equal(flasher_progress(flasher).cause, "Arduino out of step");
    flasher_free(flasher);
}

TEST(nothing_is_erased_unless_the_save_is_safe)
{
    play_b_then_a();
    shelf.full = true;
    fails_untouched("Cannot keep the save");
    shelf.full = false;
    chip->fuses[FUSE_LOCK] = 0xfc;
    fails_untouched("The chip is locked");
    chip->fuses[FUSE_HIGH] = 0x5f;
    fails_untouched("Check the wiring");
    uno.cut = true;
    fails_untouched("Programmer is silent");
}

/* The Arduino loses its power too. */
static void unplug(Uno *self, Flasher *flasher, uint8_t *byte __attribute__((unused)))
{
    self->cut = true;
    stk500_restart(&self->sketch);
    flasher_unplugged(flasher);
}

/* The sketch stays in the middle of its request, and the port is not told. */
static void cut_line(Uno *self, Flasher *flasher __attribute__((unused)),
                     uint8_t *byte __attribute__((unused)))
{
    self->cut = true;
}

static void cancel(Uno *self __attribute__((unused)), Flasher *flasher,
                   uint8_t *byte __attribute__((unused)))
{
    flasher_cancel(flasher);
}

static void restart_arduino(Uno *self, Flasher *flasher __attribute__((unused)),
                            uint8_t *byte __attribute__((unused)))
{
    uno_reset(self);
}

static void lose_chip(Uno *self, Flasher *flasher __attribute__((unused)),
                      uint8_t *byte __attribute__((unused)))
{
    self->sketch.chip.enabled = false;
}

static void suffer(Mishap *mishap, size_t at)
{
    start(NULL);
    play_b_then_a();
    uno.mishap = mishap;
    uno.mishap_at = at;
    const FlashState state = run(&(FlashOrder){.image = &b.image});
    assert_true(state == FLASH_DONE || mishap != restart_arduino);
    if (memcmp(chip->flash, a.image.flash, BOARD_FLASH_BYTES) == 0)
        assert_memory_equal(chip->eeprom, a.save, BOARD_EEPROM_BYTES);
    else if (!bytes_are_blank(chip->flash, BOARD_FLASH_BYTES))
        assert_memory_equal(chip->eeprom, b.save, BOARD_EEPROM_BYTES);
    if (state == FLASH_DONE)
        assert_memory_equal(chip->flash, b.image.flash, BOARD_FLASH_BYTES);
    flash_and_find_save(&b);
    flash_and_find_save(&a);
}

/* Does nothing, but notes where the first fuse is written. */
static size_t fuses_at;
static void find_fuses(Uno *self, Flasher *flasher, uint8_t *byte __attribute__((unused)))
{
    if (strcmp(flasher_progress(flasher).step, "Setting the fuses") != 0)
        fuses_at = ++self->mishap_at;
}

TEST(no_mishap_at_any_byte_loses_a_save)
{
    static Mishap *const MISHAPS[] = {unplug, cut_line, cancel, restart_arduino, lose_chip};
    enum { FUSE_AND_ERASE_BYTES = 80, MEAN_STRIDE = 600 };
    play_b_then_a();
    uno.mishap = find_fuses;
    flash(&b);
    const size_t bytes = uno.bytes;
    uint64_t seed = 7;
    for (size_t i = 0; i < COUNT_OF(MISHAPS); i++) {
        for (size_t at = 0; at < bytes; at += 1 + random_below(&seed, 2 * MEAN_STRIDE))
            suffer(MISHAPS[i], at);
    }
    for (size_t at = fuses_at; at < fuses_at + FUSE_AND_ERASE_BYTES; at++) {
        suffer(unplug, at);
        suffer(cut_line, at);
    }
}

static void flip_bit(Uno *self __attribute__((unused)), Flasher *flasher __attribute__((unused)),
                     uint8_t *byte)
{
    *byte ^= 0x80;
}

TEST(noise_is_caught_before_it_does_harm)
{
    enum { IN_THE_FIRST_EEPROM_READ = 400, FUSE_VALUE = 4 };
    play_b_then_a();
    uno.mishap = flip_bit;
    uno.mishap_at = IN_THE_FIRST_EEPROM_READ;
    fails_untouched("Verification failed");
    uno.mishap = find_fuses;
    uno.mishap_at = 0;
    flash(&b);
    /* That bit of the high fuse would end ISP. */
    suffer(flip_bit, fuses_at + FUSE_VALUE);
}

TEST(the_avrdude_line_has_the_images_fuses_and_quotes_its_name)
{
    Error error;
    Programmer programmer;
    assert_true(programmer_named(&programmer, "arduino", "COM3", &error));
    a.image.fused_mhz = 8;
    char *line = avrdude_line(&programmer, &a.image, 0, "it's.hex");
    assert_string_equal(line, "avrdude -p t85 -c stk500v1 -P COM3 -b 19200 -U hfuse:w:0xd7:m "
                              "-U efuse:w:0xff:m -U lfuse:w:0xe2:m -U 'flash:w:it'\\''s.hex:i'");
    free(line);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(each_game_finds_its_save_again_behind_an_uno_that_resets, start),
        cmocka_unit_test_setup(only_eeprom_words_that_differ_are_written, start),
        cmocka_unit_test_setup(the_clock_is_the_orders_or_else_the_images, start),
        cmocka_unit_test_setup(a_bootloader_is_waited_out_and_never_taken_for_the_sketch, start),
        cmocka_unit_test_setup(nothing_is_erased_unless_the_save_is_safe, start),
        cmocka_unit_test_setup(no_mishap_at_any_byte_loses_a_save, start),
        cmocka_unit_test_setup(noise_is_caught_before_it_does_harm, start),
        cmocka_unit_test_setup(the_avrdude_line_has_the_images_fuses_and_quotes_its_name, start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
