#include "host/image/eeprom_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/path.h"
#include "base/text.h"
#include "emulator/image/hex.h"
#include "emulator/image/image.h"
#include "host/files/file.h"

static bool named_as_hex(const char *path)
{
    return path_has_extension(path, ".eep") || path_has_extension(path, ".hex");
}

/* A raw save may well start with ':', but it does not go on like a record. */
static bool starts_like_hex(const char *bytes)
{
    enum { SHORTEST_RECORD_DIGITS = 10 };
    const char *record = bytes + strspn(bytes, "\xef\xbb\xbf\xc2\xa0 \t\r\n");
    return record[0] == ':' && strspn(record + 1, TEXT_HEX_DIGITS) >= SHORTEST_RECORD_DIGITS;
}

static bool parse(EepromFile *file, const char *path, char *bytes, size_t size, Error *error)
{
    if (size == BOARD_EEPROM_BYTES && !starts_like_hex(bytes)) {
        file->format = EEPROM_RAW;
        memcpy(file->bytes, bytes, size);
        return true;
    }
    if (!named_as_hex(path) && !starts_like_hex(bytes)) {
        return FAIL(error, "%s: %zu bytes, but an EEPROM file is %u raw bytes or Intel HEX", path,
                    size, BOARD_EEPROM_BYTES);
    }
    Sink sink;
    if (!hex_parse(&sink, path, bytes, size, error))
        return false;
    if (sink.other_space) {
        return FAIL(error,
                    "%s: its addresses must start at 0; give avr-objcopy "
                    "--change-section-lma .eeprom=0",
                    path);
    }
    if (sink.end > BOARD_EEPROM_BYTES) {
        return FAIL(error, "%s: %u bytes, but the EEPROM holds %u; is it a program?", path,
                    sink.end, BOARD_EEPROM_BYTES);
    }
    file->format = EEPROM_HEX;
    memcpy(file->bytes, sink.bytes, sizeof file->bytes);
    return true;
}

bool eeprom_file_load(EepromFile *file, const char *path, Error *error)
{
    file->format = named_as_hex(path) ? EEPROM_HEX : EEPROM_RAW;
    file->exists = access(path, F_OK) == 0 || errno != ENOENT;
    memset(file->bytes, 0xff, sizeof file->bytes);
    if (!file->exists)
        return true;
    size_t size = 0;
    char *bytes = file_read(path, IMAGE_MAX_FILE_BYTES, &size, error);
    const bool loaded = bytes && parse(file, path, bytes, size, error);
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
    if (file->format == EEPROM_HEX)
        hex_write(&contents, bytes, BOARD_EEPROM_BYTES);
    else
        buffer_add(&contents, bytes, BOARD_EEPROM_BYTES);
    const bool written = file_replace_durably(path, contents.bytes, contents.size, error);
    buffer_free(&contents);
    return written;
}
