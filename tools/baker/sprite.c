/* sprite NAME [outlined] [packed] [frames N] [from FILE.png] */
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

/* A row's columns, or its mask's, as draw.h describes them. */
static void add_row(Bytes *bytes, const uint8_t *columns, size_t width, bool packed)
{
    uint8_t row[2 * MAX_SIDE], *repeats = NULL;
    size_t count = 0;
    for (size_t x = 0, bit = 0; x < width; x++, bit++) {
        if (packed && (x == 0 || (width - x) % 8 == 0)) {
            repeats = &row[count++];
            *repeats = 0;
            bit = 0;
        }
        if (packed && columns[x] == (x ? columns[x - 1] : 0))
            *repeats |= (uint8_t)(1U << bit);
        else
            row[count++] = columns[x];
    }
    if (packed)
        bytes_add(bytes, count);
    for (size_t i = 0; i < count; i++)
        bytes_add(bytes, row[i]);
}

static void add_frame(Bytes *bytes, const Grid *grid, size_t frame, uint8_t form)
{
    for (size_t top = 0; top < grid->height; top += 8) {
        uint8_t mask[MAX_SIDE] = {0}, image[MAX_SIDE] = {0};
        for (size_t y = top; y < top + 8 && y < grid->height; y++) {
            for (size_t x = 0; x < grid->width; x++) {
                const char cell = *grid_cell(grid, frame, x, y);
                mask[x] |= (uint8_t)((cell != '.') << (y - top));
                image[x] |= (uint8_t)((cell == '#') << (y - top));
            }
        }
        if (form & SPRITE_MASKED)
            add_row(bytes, mask, grid->width, form & SPRITE_PACKED);
        add_row(bytes, image, grid->width, form & SPRITE_PACKED);
    }
}

/* False if a frame is too long for the next to be found. */
static bool encode(Bytes *bytes, const Grid *grid, uint8_t form)
{
    bytes->count = 0;
    bytes_add(bytes, (grid->height + 7) / 8 * 8 + form);
    bytes_add(bytes, grid->width);
    for (size_t frame = 0; frame < grid->frames; frame++) {
        Bytes part = {.count = 0};
        add_frame(&part, grid, frame, form);
        if (frame + 1 < grid->frames && part.count > MAX_FRAME_BYTES)
            return false;
        if (frame == 0 || form & SPRITE_PACKED)
            bytes_add(bytes, part.count);
        for (size_t i = 0; i < part.count; i++)
            bytes_add(bytes, part.values[i]);
    }
    return true;
}

static bool emit_sprite(FILE *out, const Block *block, const Grid *grid, bool may_pack,
                        Error *error)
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
    const uint8_t form = masked ? SPRITE_MASKED : 0;
    Bytes plain, packed;
    encode(&plain, grid, form);
    const bool packs =
        may_pack && encode(&packed, grid, form | SPRITE_PACKED) && packed.count < plain.count;
    emit_grid_size(out, block, grid, "FRAMES");
    return emit_asset(out, block, packs ? &packed : &plain, error);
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
    bool outlined = false, packed = false, from_png = false;
    int64_t frames = 1;
    for (const char *word; !from_png && (word = text_word(&block->options));) {
        if (strcasecmp(word, "outlined") == 0)
            outlined = true;
        else if (strcasecmp(word, "packed") == 0)
            packed = true;
        else if (strcasecmp(word, "from") == 0)
            from_png = true;
        else if (strcasecmp(word, "frames") != 0 ||
                 !text_number(text_word(&block->options), 1, MAX_FRAMES, &frames))
            return BLOCK_FAIL(
                block, block->heading_line, error,
                "at '%s': write sprite NAME [outlined] [packed] [frames N] [from FILE.png]", word);
    }
    Grid grid = {0};
    bool done = from_png ? read_picture(&grid, block, block->options, (size_t)frames, error)
                         : grid_read(&grid, block, ".#o", error);
    if (done && outlined)
        outline(&grid);
    done = done && emit_sprite(out, block, &grid, packed, error);
    free(grid.cells);
    return done;
}
