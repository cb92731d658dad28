#include "host/image/eeprom_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "emulator/image/image.h"
#include "host/files/file.h"

bool eeprom_file_load(EepromFile *file, const char *path, Error *error)
{
    file->format = eeprom_format_for(path);
    file->exists = access(path, F_OK) == 0 || errno != ENOENT;
    memset(file->bytes, 0xff, sizeof file->bytes);
    if (!file->exists)
        return true;
    size_t size = 0;
    char *bytes = file_read(path, IMAGE_MAX_FILE_BYTES, &size, error);
    const bool loaded = bytes && eeprom_parse(file->bytes, &file->format, path, bytes, size, error);
    free(bytes);
    return loaded;
}

bool eeprom_file_require(EepromFile *file, const char *path, Error *error)
{
    return eeprom_file_load(file, path, error) &&
           (file->exists || FAIL(error, "%s: no such file", path));
}

bool eeprom_file_update(const EepromFile *file, const uint8_t *bytes, const char *path,
                        Error *error)
{
    if (file->exists && memcmp(file->bytes, bytes, sizeof file->bytes) == 0)
        return true;
    Buffer contents = {0};
    eeprom_write(&contents, bytes, file->format);
    const bool written = file_replace_durably(path, contents.bytes, contents.size, error);
    buffer_free(&contents);
    return written;
}
