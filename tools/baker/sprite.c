/* sprite NAME [outlined] [frames N] [from FILE.png] */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/path.h"
#include "gameworld/runtime/draw.h"
#include "tools/baker/baker.h"

enum { MAX_SIDE = 128, MAX_FRAMES = FLIPPED, MAX_FRAME_BYTES = 255 };

static bool touches_light(const Grid *grid, size_t frame, size_t x, size_t y)
{
    for (size_t row = y ? y - 1 : 0; row <= y + 1 && row < grid->height; row++) {
        for (size_t column = x ? x - 1 : 0; column <= x + 1 && column < grid->width; column++) {
            if (*grid_cell(grid, frame, column, row) == '#')
                return true;
        }
    }
    return false;
}

static void outline(const Grid *grid)
{
    for (size_t frame = 0; frame < grid->frames; frame++) {
        for (size_t y = 0; y < grid->height; y++) {
            for (size_t x = 0; x < grid->width; x++) {
                char *cell = grid_cell(grid, frame, x, y);
                if (*cell == '.' && touches_light(grid, frame, x, y))
                    *cell = 'o';
            }
        }
    }
}

static void add_row(Bytes *bytes, const Grid *grid, size_t frame, size_t top, const char *set)
{
    for (size_t x = 0; x < grid->width; x++) {
        size_t column = 0;
        for (size_t y = top; y < top + 8 && y < grid->height; y++)
            column |= (size_t)(strchr(set, *grid_cell(grid, frame, x, y)) != NULL) << (y - top);
        bytes_add(bytes, column);
    }
}

static bool emit_sprite(FILE *out, const Block *block, const Grid *grid, Error *error)
{
    const bool masked = memchr(grid->cells, 'o', grid->frames * grid->height * grid->width);
    const size_t pages = (grid->height + 7) / 8, frame_bytes = (pages * grid->width) << masked;
    if (grid->width > MAX_SIDE || grid->height > MAX_SIDE || grid->frames > MAX_FRAMES)
        return BLOCK_FAIL(block, block->heading_line, error,
                          "a sprite is at most %d by %d, with %d frames; split %s", MAX_SIDE,
                          MAX_SIDE, MAX_FRAMES, block->name);
    if (grid->frames > 1 && frame_bytes > MAX_FRAME_BYTES)
        return BLOCK_FAIL(block, block->heading_line, error,
                          "each frame takes %zu bytes, over the limit of %d; make each a sprite",
                          frame_bytes, MAX_FRAME_BYTES);
    Bytes bytes = {.count = 0};
    bytes_add(&bytes, pages * 8 + (masked ? SPRITE_MASKED : 0));
    bytes_add(&bytes, grid->width);
    bytes_add(&bytes, frame_bytes);
    for (size_t frame = 0; frame < grid->frames; frame++) {
        for (size_t top = 0; top < grid->height; top += 8) {
            if (masked)
                add_row(&bytes, grid, frame, top, "#o");
            add_row(&bytes, grid, frame, top, "#");
        }
    }
    emit_grid_size(out, block, grid, "FRAMES");
    return emit_asset(out, block, &bytes, error);
}

static bool read_picture(Grid *grid, const Block *block, const char *file, size_t frames,
                         Error *error)
{
    for (size_t i = 0; i < block->line_count; i++) {
        if (*block->lines[i].text)
            return BLOCK_FAIL(block, block->lines[i].number, error,
                              "%s comes from a PNG, so it takes no rows", block->name);
    }
    char *path = path_beside(block->path, file + strspn(file, " \t"));
    Error cause;
    const bool done = grid_read_png(grid, path, frames, &cause);
    free(path);
    return done || BLOCK_FAIL(block, block->heading_line, error, "%s", cause.text);
}

bool bake_sprite(FILE *out, Block *block, Error *error)
{
    bool outlined = false, from_png = false;
    int64_t frames = 1;
    for (const char *word; !from_png && (word = text_word(&block->options));) {
        if (strcasecmp(word, "outlined") == 0)
            outlined = true;
        else if (strcasecmp(word, "from") == 0)
            from_png = true;
        else if (strcasecmp(word, "frames") != 0 ||
                 !text_number(text_word(&block->options), 1, MAX_FRAMES, &frames))
            return BLOCK_FAIL(block, block->heading_line, error,
                              "at '%s': write sprite NAME [outlined] [frames N] [from FILE.png]",
                              word);
    }
    Grid grid = {0};
    bool done = from_png ? read_picture(&grid, block, block->options, (size_t)frames, error)
                         : grid_read(&grid, block, ".#o", error);
    if (done && outlined)
        outline(&grid);
    done = done && emit_sprite(out, block, &grid, error);
    free(grid.cells);
    return done;
}
