#include "host/image/image_file.h"

#include <stdlib.h>

#include "emulator/image/hex.h"
#include "host/files/file.h"
#include "host/image/elf_file.h"

bool image_decode(Image *image, const char *name, char *bytes, size_t size, Error *error)
{
    if (!elf_file_recognise(bytes, size))
        return image_parse(image, name, bytes, size, error);
    Sink sink;
    return elf_file_parse(&sink, name, bytes, size, error) &&
           image_from_sink(image, &sink, name, error);
}

bool image_load(Image *image, const char *path, Error *error)
{
    size_t size = 0;
    char *bytes = file_read(path, IMAGE_MAX_FILE_BYTES, &size, error);
    const bool loaded = bytes && image_decode(image, path, bytes, size, error);
    free(bytes);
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
