/* Writing C. */
#include <string.h>

#include "base/memory.h"
#include "tools/baker/baker.h"

void bytes_add(Bytes *bytes, size_t value)
{
    if (bytes->count < ASSET_MAX_BYTES)
        bytes->values[bytes->count] = (uint8_t)value;
    bytes->count++;
}

bool emit_asset(FILE *out, const Block *block, const Bytes *bytes, Error *error)
{
    if (bytes->count > ASSET_MAX_BYTES)
        return BLOCK_FAIL(block, block->heading_line, error,
                          "%s takes %zu bytes, more than the chip's whole flash", block->name,
                          bytes->count);
    fprintf(out, "static ROM const uint8_t %s[] __attribute__((unused)) = {", block->name);
    for (size_t i = 0; i < bytes->count; i++)
        fprintf(out, "%s%u,", i % 24 ? "" : "\n    ", bytes->values[i]);
    fputs("\n};\n", out);
    return true;
}

void emit_grid_size(FILE *out, const Block *block, const Grid *grid, const char *frames_suffix)
{
    fprintf(out, "enum { %s_WIDTH = %zu, %s_HEIGHT = %zu, %s_%s = %zu };\n", block->name,
            grid->width, block->name, grid->height, block->name, frames_suffix, grid->frames);
}

void emit_string(FILE *out, const char *bytes, size_t size)
{
    fputc('"', out);
    for (size_t i = 0; i < size; i++) {
        const uint8_t byte = (uint8_t)bytes[i];
        if (byte < ' ' || byte > '~' || strchr("\"\\?", byte))
            fprintf(out, "\\%03o", byte);
        else
            fputc(byte, out);
    }
    fputc('"', out);
}

char *game_symbol(const char *id)
{
    char *symbol = memory_format("game_%s", id);
    for (char *dash = symbol; (dash = strchr(dash, '-'));)
        *dash = '_';
    return symbol;
}
