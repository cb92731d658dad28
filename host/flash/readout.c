#include "host/flash/readout.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "host/files/file.h"

static bool remove_file(const char *work, const char *name, Error *error)
{
    char *path = memory_format("%s%s", work, name);
    const bool gone = unlink(path) == 0 || errno == ENOENT ||
                      FAIL(error, "%s: cannot remove: %s", path, strerror(errno));
    free(path);
    return gone;
}

bool readout_clear(const Commands *commands, Error *error)
{
    const char *work = commands->work;
    for (size_t i = 0; i < FUSES_WRITTEN; i++) {
        if (!remove_file(work, fuses_setting(commands->clock_mhz, i).name, error))
            return false;
    }
    return remove_file(work, COMMANDS_LOCK, error) &&
           remove_file(work, COMMANDS_OLD_EEPROM, error) &&
           remove_file(work, COMMANDS_OLD_FLASH, error);
}

/* What the file lacks beyond `least` bytes is blank. */
static bool load(const char *work, const char *name, uint8_t *memory, size_t least, size_t most,
                 Error *error)
{
    size_t size;
    char *path = memory_format("%s%s", work, name);
    char *bytes = file_read(path, most, &size, error);
    const bool loaded =
        bytes &&
        (size >= least ||
         FAIL(error, "%s: avrdude read %zu bytes of %zu; is the disk full?", path, size, least));
    if (loaded) {
        memset(memory, 0xff, most);
        memcpy(memory, bytes, size);
    }
    free(bytes);
    free(path);
    return loaded;
}

bool readout_load(IspMemory *chip, const Commands *commands, Error *error)
{
    const char *work = commands->work;
    for (size_t i = 0; i < FUSES_WRITTEN; i++) {
        const FuseSetting setting = fuses_setting(commands->clock_mhz, i);
        if (!load(work, setting.name, &chip->fuses[setting.fuse], 1, 1, error))
            return false;
    }
    /* avrdude leaves off the blank end of the flash. */
    return load(work, COMMANDS_LOCK, &chip->fuses[FUSE_LOCK], 1, 1, error) &&
           load(work, COMMANDS_OLD_FLASH, chip->flash, 0, BOARD_FLASH_BYTES, error) &&
           load(work, COMMANDS_OLD_EEPROM, chip->eeprom, BOARD_EEPROM_BYTES, BOARD_EEPROM_BYTES,
                error);
}
