#include "host/image/state_folder.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "emulator/image/hex.h"
#include "emulator/image/image.h"
#include "host/files/file.h"
#include "host/image/eeprom_file.h"
#include "host/image/image_file.h"
#include "host/uptime.h"

enum { MAX_FUSE_FILE_BYTES = 1 << 16 };

static const char *const FUSE_NAMES[FUSE_COUNT] = {"lfuse", "hfuse", "efuse", "lock"};

/* Not image_load: a chip holds whatever was written to it, or nothing. */
static bool load_flash(uint8_t *flash, const char *path, Error *error)
{
    Sink sink;
    size_t size;
    char *text = file_read(path, IMAGE_MAX_FILE_BYTES, &size, error);
    const bool parsed = text && hex_parse(&sink, path, text, size, error);
    free(text);
    if (!parsed)
        return false;
    memcpy(flash, sink.bytes, BOARD_FLASH_BYTES);
    return sink.end <= BOARD_FLASH_BYTES ||
           FAIL(error, "%s: %u bytes do not fit the chip's %d", path, sink.end, BOARD_FLASH_BYTES);
}

static bool save_flash(const uint8_t *flash, const char *path, Error *error)
{
    size_t size = BOARD_FLASH_BYTES;
    while (size && flash[size - 1] == 0xff && flash[size - 2] == 0xff)
        size -= 2;
    return hex_save(flash, size, path, error);
}

static bool load_eeprom(uint8_t *eeprom, const char *path, Error *error)
{
    EepromFile file;
    if (!eeprom_file_load(&file, path, error))
        return false;
    memcpy(eeprom, file.bytes, sizeof file.bytes);
    return true;
}

static bool save_eeprom(const uint8_t *eeprom, const char *path, Error *error)
{
    return file_replace(path, eeprom, BOARD_EEPROM_BYTES, error);
}

static bool parse_fuse(uint8_t *fuses, char *line)
{
    line[strcspn(line, "#")] = '\0';
    const char *name = text_key(&line);
    if (!name)
        return true;
    const char *digits = text_word(&line);
    if (!digits || !isxdigit((unsigned char)*digits) || text_word(&line))
        return false;
    char *end;
    const unsigned long value = strtoul(digits, &end, 16);
    for (size_t i = 0; i < FUSE_COUNT; i++) {
        if (strcasecmp(name, FUSE_NAMES[i]) == 0 && !*end && value <= UINT8_MAX) {
            fuses[i] = (uint8_t)value;
            return true;
        }
    }
    return false;
}

static bool load_fuses(uint8_t *fuses, const char *path, Error *error)
{
    TextReader reader;
    char *text = text_load(&reader, path, MAX_FUSE_FILE_BYTES, error);
    bool parsed = text;
    for (char *line; parsed && (line = text_line(&reader));) {
        parsed = parse_fuse(fuses, line) ||
                 TEXT_FAIL(&reader, error,
                           "expected lfuse, hfuse, efuse or lock and a byte, as in `lfuse 0x62`");
    }
    free(text);
    return parsed;
}

static bool save_fuses(const uint8_t *fuses, const char *path, Error *error)
{
    OutputFile output;
    if (!output_open(&output, path, error))
        return false;
    for (size_t i = 0; i < FUSE_COUNT; i++)
        fprintf(output.stream, "%s 0x%02x\n", FUSE_NAMES[i], fuses[i]);
    return output_commit(&output, error);
}

typedef struct Part {
    const char *file;
    size_t offset, size;
    bool (*load)(uint8_t *bytes, const char *path, Error *error);
    bool (*save)(const uint8_t *bytes, const char *path, Error *error);
} Part;

static const Part PARTS[] = {
    {"flash.hex", offsetof(IspMemory, flash), BOARD_FLASH_BYTES, load_flash, save_flash},
    {"eeprom.bin", offsetof(IspMemory, eeprom), BOARD_EEPROM_BYTES, load_eeprom, save_eeprom},
    {"fuses.txt", offsetof(IspMemory, fuses), FUSE_COUNT, load_fuses, save_fuses},
};

bool state_folder_load(IspMemory *memory, const char *folder, Error *error)
{
    bool loaded = true;
    isp_chip_factory_fresh(memory);
    for (const Part *part = PARTS; loaded && part < PARTS + COUNT_OF(PARTS); part++) {
        char *path = memory_format("%s/%s", folder, part->file);
        loaded =
            access(path, F_OK) != 0 || part->load((uint8_t *)memory + part->offset, path, error);
        free(path);
    }
    return loaded;
}

bool state_folder_save(const IspMemory *memory, const IspMemory *before, const char *folder,
                       Error *error)
{
    bool saved = true;
    for (const Part *part = PARTS; saved && part < PARTS + COUNT_OF(PARTS); part++) {
        const uint8_t *bytes = (const uint8_t *)memory + part->offset;
        if (before && memcmp(bytes, (const uint8_t *)before + part->offset, part->size) == 0)
            continue;
        char *path = memory_format("%s/%s", folder, part->file);
        saved = part->save(bytes, path, error);
        free(path);
    }
    return saved;
}

bool state_folder_mark_reset(bool held, const char *folder, Error *error)
{
    char *path = memory_format("%s/in-reset", folder);
    const bool marked = held ? file_replace(path, "", 0, error)
                             : remove(path) == 0 || errno == ENOENT ||
                                   FAIL(error, "%s: cannot remove: %s", path, strerror(errno));
    free(path);
    return marked;
}

bool state_folder_note_time(uint64_t us, const char *folder, Error *error)
{
    char *path = memory_format("%s/seconds.txt", folder);
    char *text = memory_format("%.1f\n", (double)us / SECOND_US);
    const bool noted = file_replace(path, text, strlen(text), error);
    free(text);
    free(path);
    return noted;
}
