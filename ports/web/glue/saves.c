/* Saves that the player brings, each of which must find its own game. */
#include <stdio.h>
#include <stdlib.h>

#include "emulator/image/eeprom_format.h"
#include "player/flash/chip_store.h"
#include "player/store/keeper.h"
#include "player/store/record.h"
#include "ports/web/glue/page.h"
#include "ports/web/glue/user.h"

/* By the start of the file's name, to which a download may have added; otherwise by its record. */
static bool find_owner(Owner *owner, const char *file_name, const uint8_t *eeprom)
{
    char digits[17];
    *owner = (Owner){0};
    if (sscanf(file_name, "stamp-%4[0-9a-f]", digits) == 1)
        *owner = owner_of_tag((uint16_t)strtoul(digits, NULL, 16));
    else if (sscanf(file_name, "image-%16[0-9a-f]", digits) == 1)
        snprintf(owner->name, sizeof owner->name, "image-%s", digits);
    for (size_t i = 0; !*owner->name && i < CATALOGUE_SIZE; i++) {
        const Owner game = owner_of_game(&CATALOGUE[i]);
        if (record_exists(eeprom, game.tag))
            *owner = game;
    }
    return *owner->name;
}

static bool import(const Store *store, const char *path, const char *file_name, char *bytes,
                   size_t size, Error *error)
{
    uint8_t eeprom[BOARD_EEPROM_BYTES];
    EepromFormat format;
    Owner owner;
    Keeper keeper;
    if (!eeprom_parse(eeprom, &format, path, bytes, size, error))
        return false;
    if (!find_owner(&owner, file_name, eeprom)) {
        return FAIL(error,
                    "%s: cannot tell whose save this is. Open the game, and load it in Options",
                    path);
    }
    keeper_open(&keeper, store, &owner, error);
    return keeper_import(&keeper, eeprom, error);
}

EXPORT(void, save_import,
       (const char *path, const char *file_name, bool of_chip, char *bytes, size_t size))
{
    Error error;
    ChipStore chips;
    chip_store_open(&chips, &USER_STORE);
    if (!import(of_chip ? &chips.store : &USER_STORE, path, file_name, bytes, size, &error))
        page_fail(error.text);
    chip_store_close(&chips);
}
