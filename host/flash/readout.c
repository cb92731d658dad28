#include "host/flash/readout.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "host/files/file.h"

enum { LOCK_BITS = 0x03 };

static bool remove_file(const char *work, const char *name, Error *error)
{
    char *path = memory_format("%s%s", work, name);
    const bool gone = unlink(path) == 0 || errno == ENOENT ||
                      FAIL(error, "%s: cannot remove: %s", path, strerror(errno));
    free(path);
    return gone;
}

bool readout_clear(const Plan *plan, Error *error)
{
    const char *work = plan->work;
    for (size_t i = 0; i < PLAN_FUSE_COUNT; i++) {
        if (!remove_file(work, plan->fuses[i].name, error))
            return false;
    }
    return remove_file(work, PLAN_LOCK, error) && remove_file(work, PLAN_OLD_EEPROM, error) &&
           remove_file(work, PLAN_OLD_FLASH, error);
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

bool readout_load(Readout *readout, const Plan *plan, Error *error)
{
    const char *work = plan->work;
    uint8_t byte;
    *readout = (Readout){.chip.image.size = BOARD_FLASH_BYTES, .fuses_right = true};
    for (const PlanFuse *fuse = plan->fuses; fuse < plan->fuses + PLAN_FUSE_COUNT; fuse++) {
        if (!load(work, fuse->name, &byte, 1, 1, error))
            return false;
        if ((byte ^ fuse->value) & fuse->used_bits)
            readout->fuses_right = false;
    }
    if (!load(work, PLAN_LOCK, &byte, 1, 1, error))
        return false;
    readout->locked = (byte & LOCK_BITS) != LOCK_BITS;
    /* avrdude leaves off the blank end of the flash. */
    return load(work, PLAN_OLD_FLASH, readout->chip.image.flash, 0, BOARD_FLASH_BYTES, error) &&
           load(work, PLAN_OLD_EEPROM, readout->chip.eeprom, BOARD_EEPROM_BYTES, BOARD_EEPROM_BYTES,
                error);
}
