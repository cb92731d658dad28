#include "host/script_file.h"

#include <stdlib.h>

#include "host/files/file.h"

enum { MAX_FILE_BYTES = 256 << 20 };

bool script_load(Script *script, const char *path, Error *error)
{
    size_t size = 0;
    char *text = file_read(path, MAX_FILE_BYTES, &size, error);
    *script = (Script){0};
    const bool loaded = text && script_parse(script, path, text, size, error);
    free(text);
    return loaded;
}

bool script_save(const Script *script, const char *path, Error *error)
{
    Buffer text = {0};
    buffer_add(&text, "", 0);
    script_write(script, &text);
    return file_replace_from(path, &text, error);
}
