/* The image of fixtures/handheld.c, with the habits that a test gives it. */
#ifndef TESTS_EMULATOR_BOARD_HANDHELD_IMAGE_H
#define TESTS_EMULATOR_BOARD_HANDHELD_IMAGE_H

#include <string.h>

#include "host/image/image_file.h"
#include "tests/emulator/board/fixtures/handheld.h"
#include "tests/support/check.h"

enum { PB0 = 1, PB1 = 2, PB2 = 4, PB3 = 8, PB4 = 16 };
enum { ADC0 = 1, ADC1 = 2, ADC2 = 4, ADC3 = 8 };

/* What is left at 0 is as a working program has it. */
static inline const Image *handheld_image(Handheld habits)
{
    static Image image;
    assert_true(image_load(&image, BUILD_FOLDER "/fixtures/handheld.elf", &(Error){0}));
    uint8_t *at = image.flash;
    while (memcmp(at, HANDHELD_MARK, sizeof HANDHELD_MARK) != 0)
        assert_true(++at < image.flash + image.size);
    habits.rows = habits.rows ? habits.rows : 64;
    habits.address = habits.address ? habits.address : 0x3c;
    habits.pump = habits.pump ? habits.pump : 0x14;
    habits.switch_on = habits.switch_on ? habits.switch_on : 0xaf;
    memcpy(at, &habits, sizeof habits);
    return &image;
}

#define HANDHELD(...) handheld_image((Handheld){__VA_ARGS__})

#endif
