#include "host/media/picture.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "host/files/file.h"

enum { MAX_FILE_BYTES = 16 << 20, MAX_SCALE = 32, GUTTER = 4, LINEAR_MID_GREY = 14000 };

typedef enum Ink { INK_DARK, INK_LIT, INK_MISSING, INK_EXTRA, INK_GREY, INK_COUNT } Ink;

/* Orange and blue, which colour-blind eyes also tell apart. */
static const uint8_t PALETTE[INK_COUNT][3] = {
    [INK_LIT] = {255, 255, 255},
    [INK_MISSING] = {255, 112, 0},
    [INK_EXTRA] = {0, 176, 255},
    [INK_GREY] = {80, 80, 80},
};

/* With PNG_FORMAT_RGB_COLORMAP, `pixels` are inks. */
static bool save_png(const uint8_t *pixels, size_t width, size_t height, png_uint_32 format,
                     const char *path, Error *error)
{
    OutputFile output;
    if (!output_open(&output, path, error))
        return false;
    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = (png_uint_32)width,
        .height = (png_uint_32)height,
        .format = format,
        .colormap_entries = format == PNG_FORMAT_RGB_COLORMAP ? INK_COUNT : 0,
    };
    if (png_image_write_to_stdio(&image, output.stream, 0, pixels, 0, PALETTE) ||
        ferror(output.stream))
        return output_commit(&output, error);
    output_discard(&output);
    return FAIL(error, "%s: cannot make a PNG of %zux%zu", path, width, height);
}

bool picture_save(const Frame *frame, const char *path, Error *error)
{
    Light light;
    frame_light(frame, &light);
    return save_png((const uint8_t *)&light, FRAME_WIDTH, FRAME_HEIGHT, PNG_FORMAT_GRAY, path,
                    error);
}

bool picture_save_rgb(const uint8_t *bytes, size_t width, size_t height, const char *path,
                      Error *error)
{
    return save_png(bytes, width, height, PNG_FORMAT_RGB, path, error);
}

static bool decode(Frame *frame, png_image *image, const char *path, Error *error)
{
    const size_t scale = image->width / FRAME_WIDTH;
    if (scale > MAX_SCALE || image->width != scale * FRAME_WIDTH ||
        image->height != scale * FRAME_HEIGHT) {
        return FAIL(error, "%s: the picture is %ux%u, but a frame is %ux%u", path, image->width,
                    image->height, FRAME_WIDTH, FRAME_HEIGHT);
    }
    /* Some releases of libpng garble an interlaced picture when they reduce it to 8 bits. */
    image->format = PNG_FORMAT_LINEAR_Y;
    uint16_t *shades = memory_zeroed(sizeof *shades * image->width * image->height);
    const bool read = png_image_finish_read(image, NULL, shades, 0, NULL);
    *frame = (Frame){0};
    for (size_t y = 0; y < FRAME_HEIGHT; y++) {
        const uint16_t *row = shades + (y * scale + scale / 2) * image->width + scale / 2;
        for (size_t x = 0; x < FRAME_WIDTH; x++)
            frame->pages[y / 8][x] |= (uint8_t)((row[x * scale] >= LINEAR_MID_GREY) << y % 8);
    }
    free(shades);
    return read || FAIL(error, "%s: the PNG is damaged (%s)", path, image->message);
}

bool picture_load(Frame *frame, const char *path, Error *error)
{
    size_t size = 0;
    char *bytes = file_read(path, MAX_FILE_BYTES, &size, error);
    if (!bytes)
        return false;
    png_image image = {.version = PNG_IMAGE_VERSION};
    const bool loaded = png_image_begin_read_from_memory(&image, bytes, size)
                            ? decode(frame, &image, path, error)
                            : FAIL(error, "%s: not a PNG picture, or a damaged one", path);
    png_image_free(&image);
    free(bytes);
    return loaded;
}

bool picture_save_difference(const Frame *expected, const Frame *actual, const char *path,
                             Error *error)
{
    static const uint8_t INKS[2][2] = {{INK_DARK, INK_EXTRA}, {INK_MISSING, INK_GREY}};
    uint8_t pixels[FRAME_HEIGHT * FRAME_WIDTH];
    for (int32_t y = 0; y < FRAME_HEIGHT; y++) {
        for (int32_t x = 0; x < FRAME_WIDTH; x++)
            pixels[y * FRAME_WIDTH + x] =
                INKS[frame_pixel(expected, x, y)][frame_pixel(actual, x, y)];
    }
    return save_png(pixels, FRAME_WIDTH, FRAME_HEIGHT, PNG_FORMAT_RGB_COLORMAP, path, error);
}

static void draw_cell(uint8_t *corner, size_t stride, const Frame *frame, size_t scale)
{
    for (size_t y = 0; y < FRAME_HEIGHT * scale; y++) {
        for (size_t x = 0; x < FRAME_WIDTH * scale; x++) {
            const bool lit = frame_pixel(frame, (int32_t)(x / scale), (int32_t)(y / scale));
            corner[y * stride + x] = lit ? INK_LIT : INK_DARK;
        }
    }
}

bool picture_save_sheet(const Frame *frames, size_t count, size_t columns, size_t scale,
                        const char *path, Error *error)
{
    const size_t cell_width = FRAME_WIDTH * scale + GUTTER;
    const size_t cell_height = FRAME_HEIGHT * scale + GUTTER;
    const size_t width = GUTTER + columns * cell_width;
    const size_t height = GUTTER + (count + columns - 1) / columns * cell_height;
    uint8_t *pixels = memset(memory_zeroed(width * height), INK_GREY, width * height);
    for (size_t i = 0; i < count; i++) {
        const size_t top = GUTTER + i / columns * cell_height;
        draw_cell(pixels + top * width + GUTTER + i % columns * cell_width, width, &frames[i],
                  scale);
    }
    const bool saved = save_png(pixels, width, height, PNG_FORMAT_RGB_COLORMAP, path, error);
    free(pixels);
    return saved;
}
