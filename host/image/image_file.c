#include "host/image/image_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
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

/* Gives the image's whole path in `*name`, for the caller to free. `zip` may be NULL. */
static char *read_named(Zip *zip, const char *path, char **name, size_t *size, Error *error)
{
    Zip own = {0};
    ImageSource source;
    char *bytes = image_source_find(&source, zip ? zip : &own, path, error)
                      ? image_source_read(&source, size, error)
                      : NULL;
    *name = source.path;
    zip_free(&own);
    return bytes;
}

char *image_read_bytes(const char *path, size_t *size, Error *error)
{
    char *name = NULL, *bytes = read_named(NULL, path, &name, size, error);
    free(name);
    return bytes;
}

static bool load(Image *image, Zip *zip, const char *path, Error *error)
{
    size_t size = 0;
    char *name = NULL, *bytes = read_named(zip, path, &name, &size, error);
    const bool loaded = bytes && image_decode(image, name, bytes, size, error);
    free(bytes);
    free(name);
    return loaded;
}

bool image_load(Image *image, const char *path, Error *error)
{
    return load(image, NULL, path, error);
}

static bool is_there(const Zip *zip, const char *path)
{
    struct stat status;
    if (!zip)
        return stat(path, &status) == 0 && S_ISREG(status.st_mode);
    const char *name = path + strlen(zip->path) + 1;
    const size_t at = zip_seek(zip, name);
    return at < zip->count && strcmp(zip->members[at].name, name) == 0;
}

bool image_repeats_elf(Zip *zip, const char *path)
{
    if (!path_has_extension(path, ".hex"))
        return false;
    Error unread;
    Image hex, elf;
    char *twin = memory_format("%.*s.elf", (int)(strlen(path) - strlen(".hex")), path);
    const bool repeats = is_there(zip, twin) && load(&elf, zip, twin, &unread) &&
                         load(&hex, zip, path, &unread) &&
                         memcmp(hex.flash, elf.flash, sizeof hex.flash) == 0;
    free(twin);
    return repeats;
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
