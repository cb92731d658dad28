/* map NAME LEGEND: a cell's value is the place of its character in the legend. */
#include <stdlib.h>
#include <string.h>

#include "tools/baker/baker.h"

enum { MAX_COLUMNS = 255, MAX_ROWS = 256 };

static bool emit_map(FILE *out, const Block *block, const Grid *grid, const char *legend,
                     Error *error)
{
    if (grid->width > MAX_COLUMNS || grid->height * grid->frames > MAX_ROWS)
        return BLOCK_FAIL(block, block->heading_line, error,
                          "a map is at most %d wide, with %d rows in all; split %s", MAX_COLUMNS,
                          MAX_ROWS, block->name);
    size_t bits = 1;
    while (strlen(legend) > (size_t)1 << bits)
        bits *= 2;
    const size_t per_byte = 8 / bits;
    Bytes bytes = {.count = 0};
    bytes_add(&bytes, (grid->width + per_byte - 1) / per_byte);
    bytes_add(&bytes, bits);
    bytes_add(&bytes, ((size_t)1 << bits) - 1);
    for (size_t row = 0; row < grid->height * grid->frames; row++) {
        for (size_t first = 0; first < grid->width; first += per_byte) {
            size_t packed = 0;
            for (size_t x = first; x < first + per_byte && x < grid->width; x++)
                packed |= (size_t)(strchr(legend, *grid_cell(grid, 0, x, row)) - legend)
                          << (x - first) * bits;
            bytes_add(&bytes, packed);
        }
    }
    emit_grid_size(out, block, grid, "LEVELS");
    return emit_asset(out, block, &bytes, error);
}

bool bake_map(FILE *out, Block *block, Error *error)
{
    const char *legend = text_word(&block->options);
    if (!legend || text_word(&block->options))
        return BLOCK_FAIL(block, block->heading_line, error,
                          "write map NAME LEGEND, such as: map MAZE .#*");
    for (const char *at = legend; *at; at++) {
        if (*at & 0x80 || strchr(at + 1, *at))
            return BLOCK_FAIL(block, block->heading_line, error,
                              "a legend has plain characters, each once");
    }
    Grid grid = {0};
    const bool done =
        grid_read(&grid, block, legend, error) && emit_map(out, block, &grid, legend, error);
    free(grid.cells);
    return done;
}
