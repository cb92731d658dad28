#include <gif_lib.h>
#include <png.h>
#include <string.h>

#include "emulator/board/board_list.h"
#include "host/media/gif.h"
#include "host/media/picture.h"
#include "host/media/vcd.h"
#include "host/media/wav.h"
#include "hw/board.h"
#include "tests/support/check.h"
#include "tests/support/random.h"
#include "tests/support/scratch.h"

static Error error;

static void scribble(Frame *frame, uint64_t *seed, uint32_t bytes)
{
    while (bytes--) {
        uint8_t *page = frame->pages[random_below(seed, FRAME_PAGES)];
        page[random_below(seed, FRAME_WIDTH)] ^= (uint8_t)(1 + random_below(seed, 255));
    }
}

TEST(a_picture_loads_as_it_was_saved)
{
    Frame saved = {0}, loaded;
    scribble(&saved, &(uint64_t){1}, 2000);
    assert_true(picture_save(&saved, "frame.png", &error));
    assert_true(picture_load(&loaded, "frame.png", &error));
    assert_memory_equal(&saved, &loaded, sizeof saved);
    assert_int_equal(truncate("frame.png", 200), 0);
    assert_false(picture_load(&loaded, "frame.png", &error));
    assert_non_null(strstr(error.text, "damaged"));
}

TEST(an_enlarged_interlaced_16_bit_picture_loads_too)
{
    enum { SCALE = 3, WIDTH = FRAME_WIDTH * SCALE, HEIGHT = FRAME_HEIGHT * SCALE };
    static uint16_t shades[HEIGHT][WIDTH];
    png_bytep rows[HEIGHT];
    Frame saved = {0}, loaded;
    scribble(&saved, &(uint64_t){1}, 2000);
    for (int32_t y = 0; y < HEIGHT; y++) {
        rows[y] = (png_bytep)shades[y];
        for (int32_t x = 0; x < WIDTH; x++)
            shades[y][x] = frame_pixel(&saved, x / SCALE, y / SCALE) ? UINT16_MAX : 0;
    }
    FILE *stream = fopen("edited.png", "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, stream);
    png_set_IHDR(png, info, WIDTH, HEIGHT, 16, PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_ADAM7, 0, 0);
    png_set_rows(png, info, rows);
    png_write_png(png, info, PNG_TRANSFORM_IDENTITY, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(stream);
    assert_true(picture_load(&loaded, "edited.png", &error));
    assert_memory_equal(&saved, &loaded, sizeof saved);
}

TEST(a_sheet_has_gutters_and_is_not_a_frame)
{
    static const Frame FRAMES[3];
    Frame loaded;
    assert_true(picture_save_sheet(FRAMES, 3, 2, 2, "sheet.png", &error));
    assert_false(picture_load(&loaded, "sheet.png", &error));
    assert_string_equal(error.text, "sheet.png: the picture is 524x268, but a frame is 128x64");
}

TEST(a_difference_colours_each_side)
{
    static uint8_t pixels[FRAME_HEIGHT][FRAME_WIDTH][3];
    const Frame expected = {{{1, 1, 0}}}, actual = {{{1, 0, 1}}};
    assert_true(picture_save_difference(&expected, &actual, "difference.png", &error));
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, "difference.png"));
    image.format = PNG_FORMAT_RGB;
    assert_true(png_image_finish_read(&image, NULL, pixels, 0, NULL));
    assert_memory_equal(pixels, "\x50\x50\x50\xff\x70\x00\x00\xb0\xff\0\0\0", 12);
}

static void paint(Frame *frame, const SavedImage *picture, int32_t scale)
{
    const GifImageDesc *box = &picture->ImageDesc;
    for (int32_t i = 0; i < box->Width * box->Height; i++) {
        const int32_t x = (box->Left + i % box->Width) / scale;
        const int32_t y = (box->Top + i / box->Width) / scale;
        frame->pages[y / 8][x] &= (uint8_t) ~(1 << y % 8);
        frame->pages[y / 8][x] |= (uint8_t)(picture->RasterBits[i] << y % 8);
    }
}

static int32_t delay_of(GifFileType *gif, int32_t index)
{
    GraphicsControlBlock control;
    assert_int_equal(DGifSavedExtensionToGCB(gif, index, &control), GIF_OK);
    return control.DelayTime;
}

static GifFileType *read_gif(const char *path)
{
    GifFileType *gif = DGifOpenFileName(path, NULL);
    assert_non_null(gif);
    assert_int_equal(DGifSlurp(gif), GIF_OK);
    return gif;
}

TEST(each_picture_of_a_gif_is_the_frame_of_its_moment)
{
    enum { TICKS = 300, TICKS_IN_HUNDREDTHS = 499 };
    static Frame frames[TICKS + 1];
    for (int32_t scale = 1; scale <= 2; scale++) {
        GifWriter *writer = gif_open("play.gif", (uint32_t)scale, &error);
        for (uint64_t seed = 1, tick = 0; tick < TICKS; tick++) {
            scribble(&frames[tick], &seed, tick < TICKS - 2 ? random_below(&seed, 3) : 0);
            assert_true(gif_add(writer, &frames[tick]));
            frames[tick + 1] = frames[tick];
        }
        assert_true(gif_close(writer, &error));
        GifFileType *gif = read_gif("play.gif");
        Frame shown = {0};
        uint64_t hundredths = 0;
        for (int32_t i = 0; i < gif->ImageCount; i++) {
            paint(&shown, &gif->SavedImages[i], scale);
            assert_true(delay_of(gif, i) >= 2);
            hundredths += (uint64_t)delay_of(gif, i);
            const uint64_t tick = (hundredths * BOARD_CLOCK_HZ / 100 - 1) / BOARD_TICK_CYCLES;
            assert_memory_equal(&shown, &frames[tick], sizeof shown);
        }
        assert_int_equal(hundredths, TICKS_IN_HUNDREDTHS);
        DGifCloseFile(gif, NULL);
    }
}

TEST(a_still_picture_outlasts_the_longest_delay)
{
    const Frame frame = {{{1}}};
    GifWriter *writer = gif_open("still.gif", 1, &error);
    for (int32_t tick = 0; tick < 50000; tick++)
        gif_add(writer, &frame);
    assert_true(gif_close(writer, &error));
    GifFileType *gif = read_gif("still.gif");
    assert_int_equal(gif->ImageCount, 2);
    assert_int_equal(delay_of(gif, 0) + delay_of(gif, 1), 83200);
    DGifCloseFile(gif, NULL);
}

TEST(a_wav_file_is_16_bit_mono_with_its_true_length)
{
    static const char EXPECTED[] = "RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x80\xbb\0\0\0\x77\1\0"
                                   "\2\0\x10\0data\4\0\0\0\1\0\xfe\xff";
    WavWriter writer;
    assert_true(wav_open(&writer, "sound.wav", &error));
    assert_true(wav_add(&writer, (const int16_t[]){1, -2}, 2));
    assert_true(wav_close(&writer, &error));
    size_t size = 0;
    char *bytes = file_read("sound.wav", 100, &size, &error);
    assert_int_equal(size, sizeof EXPECTED - 1);
    assert_memory_equal(bytes, EXPECTED, size);
    free(bytes);
}

TEST(a_dump_lists_only_the_lines_that_change)
{
    static VcdWriter writer;
    const Board board = board_at(BOARD_TINYJOYPAD);
    assert_true(vcd_open(&writer, "bus.vcd", &board, &error));
    vcd_add(&writer, 0, 1 << BOARD_PIN_SDA);
    vcd_add(&writer, 8, 1 << BOARD_PIN_SDA | 1 << BOARD_PIN_STICK_Y);
    vcd_add(&writer, 16, 0);
    vcd_add(&writer, 16, 1 << BOARD_PIN_SCL);
    assert_true(vcd_close(&writer, BOARD_CLOCK_HZ * 3600, &error));
    size_t size = 0;
    char *text = file_read("bus.vcd", 1000, &size, &error);
    assert_string_equal(strchr(text, '#'), "#0\n0c\n1d\n0p\n0f\n#100\n0d\n1c\n#360000000000\n");
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_loads_as_it_was_saved),
        cmocka_unit_test(an_enlarged_interlaced_16_bit_picture_loads_too),
        cmocka_unit_test(a_sheet_has_gutters_and_is_not_a_frame),
        cmocka_unit_test(a_difference_colours_each_side),
        cmocka_unit_test(each_picture_of_a_gif_is_the_frame_of_its_moment),
        cmocka_unit_test(a_still_picture_outlasts_the_longest_delay),
        cmocka_unit_test(a_wav_file_is_16_bit_mono_with_its_true_length),
        cmocka_unit_test(a_dump_lists_only_the_lines_that_change),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
