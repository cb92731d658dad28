/* The tables that embed each image, and its symbols, in a port. */
#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "host/files/file.h"
#include "hw/board.h"
#include "tools/baker/baker.h"

typedef void (*RowEmitter)(FILE *out, const char *bytes, size_t size);

static void emit_image(FILE *out, const char *bytes, size_t size)
{
    char flash[BOARD_FLASH_BYTES];
    memset(flash, 0xff, sizeof flash);
    fputs("&(const Image){.flash = ", out);
    emit_string(out, memcpy(flash, bytes, size), sizeof flash);
    fprintf(out, ", .size = %zu}", size);
}

static void emit_symbols(FILE *out, const char *bytes, size_t size)
{
    emit_string(out, bytes, size);
    fprintf(out, ", %zu", size);
}

/* Each file is named after its game. An empty one stands for an image that did not fit. */
static bool emit_rows(FILE *out, RowEmitter emit, size_t limit, char **paths, size_t count,
                      Error *error)
{
    for (size_t i = 0; i < count; i++) {
        size_t size = 0;
        char *bytes = file_read(paths[i], limit, &size, error);
        if (!bytes)
            return false;
        if (size) {
            char *id = path_stem(paths[i]);
            fprintf(out, "{\"%s\", ", id);
            emit(out, bytes, size);
            fputs("},\n", out);
            free(id);
        }
        free(bytes);
    }
    fputs("{0}};\n", out);
    return true;
}

bool bake_images(FILE *out, char **paths, size_t count, Error *error)
{
    fputs("#include \"player/console/bundle.h\"\nconst BundledImage BUNDLED_IMAGES[] = {\n", out);
    return emit_rows(out, emit_image, BOARD_FLASH_BYTES, paths, count, error);
}

bool bake_symbols(FILE *out, char **paths, size_t count, Error *error)
{
    fputs("#include \"host/inspect/bundled_symbols.h\"\n"
          "const BundledSymbols BUNDLED_SYMBOLS[] = {\n",
          out);
    return emit_rows(out, emit_symbols, BAKER_MAX_FILE_BYTES, paths, count, error);
}
