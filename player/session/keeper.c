#include "player/session/keeper.h"

#include <stdio.h>
#include <string.h>

#include "host/files/folder.h"

static const GameEntry *game_of(const Target *target)
{
    for (size_t i = 0; !target->game && i < CATALOGUE_SIZE; i++) {
        const Image *firmware = CATALOGUE[i].firmware;
        if (firmware && memcmp(firmware->flash, target->image.flash, firmware->size) == 0)
            return &CATALOGUE[i];
    }
    return target->game;
}

bool keeper_open(Keeper *keeper, const char *folder, const Target *target, Error *error)
{
    *keeper = (Keeper){.folder = folder, .game = game_of(target)};
    if (keeper->game)
        snprintf(keeper->name, sizeof keeper->name, "%s", keeper->game->id);
    else
        save_image_name(&target->image, keeper->name);
    const SaveState state = save_read(folder, keeper->name, keeper->kept, error);
    keeper->blocked = state == SAVE_BLOCKED;
    memcpy(keeper->seen, keeper->kept, BOARD_EEPROM_BYTES);
    memcpy(keeper->stored, keeper->kept, BOARD_EEPROM_BYTES);
    return state == SAVE_READ;
}

void keeper_branch(Keeper *keeper, const uint8_t *eeprom, Branch branch)
{
    memcpy(keeper->seen, eeprom, BOARD_EEPROM_BYTES);
    if (memcmp(eeprom, keeper->kept, BOARD_EEPROM_BYTES) == 0)
        keeper->branch = BRANCH_NONE;
    else if (keeper->branch != BRANCH_BLANK)
        keeper->branch = branch;
}

/* A tie from a blank start would trade the player's progress for none. */
static bool branch_wins(const Keeper *keeper, const uint8_t *eeprom)
{
    if (!keeper->game)
        return false;
    const uint32_t best = catalogue_best(keeper->game, eeprom);
    const uint32_t record = catalogue_best(keeper->game, keeper->kept);
    return best > record || (best == record && keeper->branch == BRANCH_OLDER);
}

void keeper_refresh(Keeper *keeper)
{
    uint8_t file[BOARD_EEPROM_BYTES];
    save_peek(keeper->folder, keeper->name, file);
    if (bytes_are_blank(file, sizeof file) || memcmp(file, keeper->stored, sizeof file) == 0)
        return;
    /* What could not be written must now compete with the other window's save. */
    if (keeper->unwritten)
        memcpy(keeper->seen, file, sizeof file);
    keeper->unwritten = false;
    memcpy(keeper->stored, file, sizeof file);
    memcpy(keeper->kept, file, sizeof file);
    if (keeper->branch == BRANCH_NONE)
        keeper->branch = BRANCH_OLDER;
}

static bool take_change(Keeper *keeper, const uint8_t *eeprom, Error *error)
{
    if (memcmp(eeprom, keeper->seen, BOARD_EEPROM_BYTES) == 0)
        return true;
    char other[SAVE_NAME_BYTES + sizeof ".other"];
    snprintf(other, sizeof other, "%s.other", keeper->name);
    const bool wins = keeper->branch == BRANCH_NONE || branch_wins(keeper, eeprom);
    if (keeper->branch != BRANCH_NONE &&
        !save_write(keeper->folder, other, wins ? keeper->kept : eeprom, error))
        return false;
    if (wins) {
        memcpy(keeper->kept, eeprom, BOARD_EEPROM_BYTES);
        keeper->unwritten = true;
        keeper->branch = BRANCH_NONE;
    }
    memcpy(keeper->seen, eeprom, BOARD_EEPROM_BYTES);
    return wins || keeper->game ||
           FAIL(error, "this run is older than its save, so it saves to %s.eeprom", other);
}

static bool write_kept(Keeper *keeper, Error *error)
{
    if (!keeper->unwritten)
        return true;
    if (!save_write(keeper->folder, keeper->name, keeper->kept, error))
        return false;
    memcpy(keeper->stored, keeper->kept, BOARD_EEPROM_BYTES);
    keeper->unwritten = false;
    return true;
}

bool keeper_is_current(const Keeper *keeper, const uint8_t *eeprom)
{
    return !keeper->unwritten && memcmp(eeprom, keeper->seen, BOARD_EEPROM_BYTES) == 0;
}

bool keeper_offer(Keeper *keeper, const uint8_t *eeprom, Error *error)
{
    if (keeper->blocked || keeper_is_current(keeper, eeprom))
        return true;
    const int lock = folder_lock(keeper->folder, true);
    keeper_refresh(keeper);
    const bool taken = take_change(keeper, eeprom, error);
    const bool written = write_kept(keeper, error);
    folder_unlock(lock);
    return taken && written;
}
