/* Grids of cells, from text or from a PNG. */
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "tools/baker/baker.h"

enum { MAX_PNG_SIDE = 4096, MID_LEVEL = 128 };

char *grid_cell(const Grid *grid, size_t frame, size_t x, size_t y)
{
    return &grid->cells[(frame * grid->height + y) * grid->width + x];
}

static bool read_cells(Grid *grid, const Block *block, const Line *line, const char *word,
                       const char *alphabet, Error *error)
{
    const size_t known = strspn(word, alphabet);
    if (word[known] & 0x80)
        return BLOCK_FAIL(block, line->number, error, "use only the plain characters %s", alphabet);
    if (word[known])
        return BLOCK_FAIL(block, line->number, error, "'%c' is not one of %s", word[known],
                          alphabet);
    if (!grid->width)
        grid->width = known;
    if (known != grid->width)
        return BLOCK_FAIL(block, line->number, error,
                          "a row of %s is %zu wide here, but its first row is %zu wide",
                          block->name, known, grid->width);
    return true;
}

static bool read_group(Grid *grid, const Block *block, const Line *lines, size_t height,
                       const char *alphabet, Error *error)
{
    if (!grid->height)
        grid->height = height;
    if (height != grid->height)
        return BLOCK_FAIL(block, lines->number, error,
                          "these frames of %s are %zu high, but its first is %zu high", block->name,
                          height, grid->height);
    const size_t first_frame = grid->frames;
    for (size_t y = 0; y < height; y++) {
        char *rest = lines[y].text;
        size_t frame = first_frame;
        for (const char *word; (word = text_word(&rest)); frame++) {
            if (!read_cells(grid, block, &lines[y], word, alphabet, error))
                return false;
            if ((frame + 1) * height * grid->width > BAKER_MAX_FILE_BYTES)
                return BLOCK_FAIL(block, lines[y].number, error, "%s is too large", block->name);
            if (y == 0)
                grid->cells = memory_resize(grid->cells, ++grid->frames * height * grid->width);
            if (frame < grid->frames)
                memcpy(grid_cell(grid, frame, 0, y), word, grid->width);
        }
        if (frame != grid->frames)
            return BLOCK_FAIL(block, lines[y].number, error,
                              "%zu frames side by side here, but %zu in the row above",
                              frame - first_frame, grid->frames - first_frame);
    }
    return true;
}

bool grid_read(Grid *grid, const Block *block, const char *alphabet, Error *error)
{
    for (size_t first = 0, end = 0; first < block->line_count; first = end + 1) {
        for (end = first; end < block->line_count && *block->lines[end].text;)
            end++;
        if (end > first &&
            !read_group(grid, block, &block->lines[first], end - first, alphabet, error))
            return false;
    }
    return grid->frames ||
           BLOCK_FAIL(block, block->heading_line, error, "%s has no rows", block->name);
}

static void take_pixels(Grid *grid, const uint8_t (*pixels)[2])
{
    const size_t stride = grid->width * grid->frames, count = stride * grid->height;
    bool transparent = false;
    for (size_t i = 0; i < count; i++)
        transparent |= pixels[i][1] < MID_LEVEL;
    grid->cells = memory_zeroed(count);
    for (size_t i = 0; i < count; i++) {
        char cell = '.';
        if (pixels[i][1] >= MID_LEVEL && pixels[i][0] >= MID_LEVEL)
            cell = '#';
        else if (pixels[i][1] >= MID_LEVEL && transparent)
            cell = 'o';
        *grid_cell(grid, i % stride / grid->width, i % grid->width, i / stride) = cell;
    }
}

bool grid_read_png(Grid *grid, const char *path, size_t frames, Error *error)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_file(&image, path))
        return FAIL(error, "%s: %s", path, image.message);
    if (image.width > MAX_PNG_SIDE || image.height > MAX_PNG_SIDE || image.width % frames) {
        png_image_free(&image);
        return FAIL(error, "%s: %u by %u does not hold %zu equal frames of a sprite", path,
                    image.width, image.height, frames);
    }
    image.format = PNG_FORMAT_GA;
    void *pixels = memory_zeroed(PNG_IMAGE_SIZE(image));
    const bool done = png_image_finish_read(&image, NULL, pixels, 0, NULL);
    *grid = (Grid){image.width / frames, image.height, frames, NULL};
    if (done)
        take_pixels(grid, pixels);
    free(pixels);
    return done || FAIL(error, "%s: %s", path, image.message);
}
