#include "host/image/image_file.h"

#include <stdlib.h>

#include "base/path.h"
#include "emulator/image/hex.h"
#include "host/files/file.h"
#include "host/image/elf_file.h"
#include "host/image/image_source.h"

bool image_is_named(const char *path)
{
    return path_has_extension(path, ".hex") || path_has_extension(path, ".elf");
}

bool image_decode(Image *image, const char *name, char *bytes, size_t size, Error *error)
{
    if (!elf_file_recognise(bytes, size))
        return image_parse(image, name, bytes, size, error);
    Sink sink;
    return elf_file_parse(&sink, name, bytes, size, error) &&
           image_from_sink(image, &sink, name, error);
}

/* Gives the image's whole path in `*name`, for the caller to free. */
static char *read_named(const char *path, char **name, size_t *size, Error *error)
{
    Zip zip = {0};
    ImageSource source;
    char *bytes = image_source_find(&source, &zip, path, error)
                      ? image_source_read(&source, size, error)
                      : NULL;
    *name = source.path;
    zip_free(&zip);
    return bytes;
}

char *image_read_bytes(const char *path, size_t *size, Error *error)
{
    char *name = NULL, *bytes = read_named(path, &name, size, error);
    free(name);
    return bytes;
}

bool image_load(Image *image, const char *path, Error *error)
{
    size_t size = 0;
    char *name = NULL, *bytes = read_named(path, &name, &size, error);
    const bool loaded = bytes && image_decode(image, name, bytes, size, error);
    free(bytes);
    free(name);
    return loaded;
}

bool hex_save(const uint8_t *bytes, size_t size, const char *path, Error *error)
{
    Buffer text = {0};
    hex_write(&text, bytes, size);
    return file_replace_from(path, &text, error);
}

bool image_save_hex(const Image *image, const char *path, Error *error)
{
    return hex_save(image->flash, image->size, path, error);
}
