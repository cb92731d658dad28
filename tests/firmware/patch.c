/* Patching an image for another display, against the builds that the compiler makes for it. */
#include "emulator/image/panel_lists.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "emulator/image/stamp.h"
#include "emulator/machine.h"
#include "host/image/image_file.h"
#include "tests/support/check.h"

static const PanelFit USUAL = {PANEL_SSD1306, false}, TURNED = {PANEL_SSD1306, true};
static const PanelFit SH1106 = {PANEL_SH1106, false}, TURNED_SH1106 = {PANEL_SH1106, true};

static Image build(const char *option)
{
    Error error;
    Image image;
    char *path = memory_format("%s/test-firmware/%s/probe.hex", BUILD_FOLDER, option);
    assert_true(image_load(&image, path, &error));
    free(path);
    return image;
}

static Image patched(Image image, PanelFit fit)
{
    const Image before = image;
    PanelFit found;
    assert_true(panel_lists_patch(&image, fit));
    assert_true(panel_lists_read(&image, &found));
    assert_int_equal(found.kind, fit.kind);
    assert_int_equal(found.upside_down, fit.upside_down);
    assert_int_equal(image.size, before.size);
    assert_int_equal(stamp_read(&image).tag, stamp_read(&before).tag);
    return image;
}

static Frame title(const Image *image, MachineConfig config)
{
    Frame frame;
    Machine *machine = machine_create(image, &config);
    machine_run(machine, BOARD_CLOCK_HZ / 5, false);
    machine_frame(machine, &frame);
    machine_destroy(machine);
    return frame;
}

TEST(turning_gives_the_very_bytes_of_the_upside_down_build)
{
    const Image plain = build("plain"), turned = build("PANEL_UPSIDE_DOWN");
    assert_memory_equal(patched(plain, TURNED).flash, turned.flash, BOARD_FLASH_BYTES);
    assert_memory_equal(patched(turned, USUAL).flash, plain.flash, BOARD_FLASH_BYTES);
}

TEST(every_build_is_patched_there_and_back)
{
    static const char *const OPTIONS[] = {"plain", "PANEL_SH1106", "PANEL_UPSIDE_DOWN",
                                          "BUS_400_KHZ", "CLOCK_8_MHZ"};
    const PanelFit fits[] = {USUAL, TURNED, SH1106, TURNED_SH1106};
    for (size_t i = 0; i < COUNT_OF(OPTIONS) * COUNT_OF(fits); i++) {
        const Image image = build(OPTIONS[i / COUNT_OF(fits)]);
        PanelFit own;
        assert_true(panel_lists_read(&image, &own));
        assert_memory_equal(patched(patched(image, fits[i % COUNT_OF(fits)]), own).flash,
                            image.flash, BOARD_FLASH_BYTES);
    }
}

TEST(a_patched_image_shows_the_same_on_its_panel)
{
    const Image plain = build("plain"), for_sh1106 = patched(plain, SH1106);
    const Image for_ssd1306 = patched(build("PANEL_SH1106"), USUAL);
    const Frame wanted = title(&plain, (MachineConfig){.panel = PANEL_SSD1306});
    Frame frame = title(&for_ssd1306, (MachineConfig){.panel = PANEL_SSD1306});
    assert_memory_not_equal(&wanted, &(Frame){0}, sizeof wanted);
    assert_memory_equal(&frame, &wanted, sizeof frame);
    for (uint32_t seed = 1; seed <= 10; seed++) {
        frame =
            title(&for_sh1106,
                  (MachineConfig){.panel = PANEL_SH1106, .panel_scrambled = true, .seed = seed});
        assert_memory_equal(&frame, &wanted, sizeof frame);
    }
}

TEST(the_emulator_fits_the_panel_that_an_image_is_for)
{
    const Image plain = build("plain"), turned = patched(plain, TURNED_SH1106);
    const Frame wanted = title(&plain, (MachineConfig){0});
    Frame frame = title(&turned, (MachineConfig){0});
    assert_memory_equal(&frame, &wanted, sizeof frame);
    frame = title(&turned, (MachineConfig){.panel = PANEL_SSD1306});
    assert_memory_equal(&frame, &(Frame){0}, sizeof frame);
}

/* Without its stamp, the emulator cannot know to mount the panel the other way up. */
TEST(a_turned_image_is_upside_down_on_an_upright_panel)
{
    const Image plain = build("plain");
    Image turned = patched(plain, TURNED);
    turned.flash[BOARD_STAMP_ADDRESS] = 0;
    const Frame upright = title(&plain, (MachineConfig){0}),
                frame = title(&turned, (MachineConfig){0});
    for (int32_t y = 0; y < FRAME_HEIGHT; y++) {
        for (int32_t x = 0; x < FRAME_WIDTH; x++)
            assert_int_equal(frame_pixel(&frame, FRAME_WIDTH - 1 - x, FRAME_HEIGHT - 1 - y),
                             frame_pixel(&upright, x, y));
    }
}

static void assert_refused(Image image)
{
    const Image before = image;
    assert_false(panel_lists_patch(&image, SH1106));
    assert_memory_equal(image.flash, before.flash, BOARD_FLASH_BYTES);
}

TEST(an_image_without_the_stamp_or_with_a_list_twice_is_left_alone)
{
    Image image = build("plain");
    memcpy(image.flash + image.size, (uint8_t[]){0x80, 0x00, 0x80, 0x10, 0x80, 0xfe}, 6);
    assert_refused(image);
    image = build("plain");
    image.flash[BOARD_STAMP_ADDRESS] = 0;
    assert_refused(image);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(turning_gives_the_very_bytes_of_the_upside_down_build),
        cmocka_unit_test(every_build_is_patched_there_and_back),
        cmocka_unit_test(a_patched_image_shows_the_same_on_its_panel),
        cmocka_unit_test(the_emulator_fits_the_panel_that_an_image_is_for),
        cmocka_unit_test(a_turned_image_is_upside_down_on_an_upright_panel),
        cmocka_unit_test(an_image_without_the_stamp_or_with_a_list_twice_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
