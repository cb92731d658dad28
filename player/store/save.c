#include "player/store/save.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "host/files/file.h"
#include "host/files/folder.h"

/* 64-bit FNV-1a. Saves are found by it, so it can never change. */
void save_image_name(const Image *image, char name[SAVE_NAME_BYTES])
{
    uint64_t hash = UINT64_C(14695981039346656037);
    for (size_t i = 0; i < BOARD_FLASH_BYTES; i++)
        hash = (hash ^ image->flash[i]) * UINT64_C(1099511628211);
    snprintf(name, SAVE_NAME_BYTES, "image-%016" PRIx64, hash);
}

static char *save_path(const char *folder, const char *name)
{
    return memory_format("%ssaves/%s.eeprom", folder, name);
}

static bool read_eeprom(const char *path, uint8_t *eeprom, Error *error)
{
    memset(eeprom, 0xff, BOARD_EEPROM_BYTES);
    if (!folder_has(path))
        return true;
    size_t size;
    char *bytes = file_read(path, BOARD_EEPROM_BYTES, &size, error);
    if (!bytes)
        return false;
    const bool whole = size == BOARD_EEPROM_BYTES;
    if (whole)
        memcpy(eeprom, bytes, size);
    free(bytes);
    return whole ||
           FAIL(error, "%s: a save has %d bytes, but this has %zu", path, BOARD_EEPROM_BYTES, size);
}

SaveState save_read(const char *folder, const char *name, uint8_t eeprom[BOARD_EEPROM_BYTES],
                    Error *error)
{
    char *path = save_path(folder, name);
    SaveState state = SAVE_READ;
    if (!read_eeprom(path, eeprom, error))
        state = folder_set_aside(path, error) ? SAVE_SET_ASIDE : SAVE_BLOCKED;
    free(path);
    return state;
}

void save_peek(const char *folder, const char *name, uint8_t eeprom[BOARD_EEPROM_BYTES])
{
    Error ignored;
    char *path = save_path(folder, name);
    read_eeprom(path, eeprom, &ignored);
    free(path);
}

bool save_write(const char *folder, const char *name, const uint8_t eeprom[BOARD_EEPROM_BYTES],
                Error *error)
{
    char *saves = folder_within(folder, "saves", error);
    char *path = save_path(folder, name);
    const bool written = saves && file_replace_durably(path, eeprom, BOARD_EEPROM_BYTES, error);
    free(path);
    free(saves);
    return written;
}
