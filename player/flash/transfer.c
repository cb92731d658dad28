#include "player/flash/transfer.h"

#include <string.h>

#include "player/store/keeper.h"
#include "player/store/record.h"

/* "image-HASH" would mean nothing to a player. */
static const char *name_of(const Owner *owner)
{
    return owner->game ? owner->game->title : "that game";
}

static bool is_save(const uint8_t *eeprom, const Owner *owner)
{
    return owner->tag ? record_exists(eeprom, owner->tag)
                      : !bytes_are_blank(eeprom, BOARD_EEPROM_BYTES);
}

bool transfer_load(const Store *store, const Owner *owner, uint8_t eeprom[BOARD_EEPROM_BYTES],
                   Error *error)
{
    Keeper keeper;
    if (!keeper_open(&keeper, store, owner, error))
        return false;
    memcpy(eeprom, keeper.kept, BOARD_EEPROM_BYTES);
    return is_save(eeprom, owner) ||
           FAIL(error, "there is no save of %s here to send; play it first", name_of(owner));
}

bool transfer_check_given(const Owner *owner, const char *name, const uint8_t *eeprom, Error *doubt)
{
    *doubt = (Error){0};
    if (bytes_are_blank(eeprom, BOARD_EEPROM_BYTES) || record_exists(eeprom, owner->tag))
        return true;
    const uint16_t tag = record_tag(eeprom);
    const Owner other = owner_of_tag(tag);
    if (tag)
        error_set(doubt, "%s holds a save of %s, not of %s", name,
                  other.game ? other.game->title : "another game", name_of(owner));
    else if (owner->tag)
        error_set(doubt, "%s holds no save of %s, which will start afresh", name, name_of(owner));
    return !tag || !owner->tag;
}

void transfer_send(const Vault *vault, const ChipContents *chip, const Owner *owner,
                   uint8_t eeprom[BOARD_EEPROM_BYTES])
{
    uint8_t kept[BOARD_EEPROM_BYTES];
    const uint16_t best = record_best(eeprom, owner->tag);
    save_peek(&vault->chips.store, owner->name, kept);
    record_raise_best(eeprom, owner->tag, record_best(kept, owner->tag));
    record_raise_best(eeprom, owner->tag, record_best(chip->eeprom, owner->tag));
    buffer_format(vault->notes, "Sending the save that you play here%s\n",
                  record_best(eeprom, owner->tag) > best ? ", with the chip's higher best" : "");
}

static bool find_save(const Vault *vault, const ChipContents *chip, const Owner *owner,
                      uint8_t *eeprom, Error *error)
{
    if (strcmp(owner_of_image(&chip->image).name, owner->name) == 0) {
        memcpy(eeprom, chip->eeprom, BOARD_EEPROM_BYTES);
        if (bytes_are_blank(chip->image.flash, BOARD_FLASH_BYTES))
            return FAIL(error, "the chip holds no game");
        return is_save(eeprom, owner) ||
               FAIL(error, "%s has saved nothing on this chip yet",
                    owner->game ? owner->game->title : "the chip's program");
    }
    owner_read_save(&vault->chips.store, owner, eeprom, error);
    if (!is_save(eeprom, owner))
        return FAIL(error, "%s is not on the chip, and no save of it was ever taken off one",
                    name_of(owner));
    buffer_format(vault->notes, "The chip holds another game, so this is the save that was kept "
                                "when the game was replaced\n");
    return true;
}

const char *transfer_fetch(const Vault *vault, const ChipContents *chip, const Owner *owner,
                           Error *error)
{
    uint8_t eeprom[BOARD_EEPROM_BYTES], before[BOARD_EEPROM_BYTES];
    Keeper keeper;
    if (!find_save(vault, chip, owner, eeprom, error))
        return "No save to fetch";
    if (!keeper_open(&keeper, vault->chips.whole, owner, error))
        buffer_format(vault->notes, "%s\n", error->text);
    memcpy(before, keeper.kept, sizeof before);
    if (!keeper_import(&keeper, eeprom, error))
        return "Cannot keep the save";
    const bool raised = record_best(before, owner->tag) > record_best(eeprom, owner->tag);
    buffer_format(vault->notes, "%s now goes on here from the chip's save%s\n",
                  owner->game ? owner->game->title : "The game",
                  raised ? ", with your higher best" : "");
    if (is_save(before, owner) && memcmp(before, keeper.kept, sizeof before) != 0)
        buffer_format(vault->notes, "The save that it had here is in the history\n");
    return NULL;
}
