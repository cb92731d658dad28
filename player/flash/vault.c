#include "player/flash/vault.h"

#include <stdlib.h>
#include <string.h>

#include "emulator/image/stamp.h"
#include "player/store/record.h"
#include "player/store/settings.h"

static const char LAST_FLASHED_KEY[] = "last-flashed";

enum { RECORD_COPY_BYTES = BOARD_EEPROM_BYTES / 2 };

/* Why a chip's EEPROM might be an owner's save. */
typedef enum Claim {
    CLAIM_PLAYED,    /* the owner was on the chip, and may have written it since the last flash */
    CLAIM_LEFT_OVER, /* it may be stale, half overwritten, or inherited from another game */
} Claim;

void vault_open(Vault *vault, const Store *store, Buffer *notes)
{
    chip_store_open(&vault->chips, store);
    vault->notes = notes;
}

void vault_close(Vault *vault)
{
    chip_store_close(&vault->chips);
}

/* Returns the name of the EEPROM's copy in the history, for the caller to free; or NULL. */
static char *archive(const Vault *vault, const char *name, const uint8_t *eeprom, bool *is_new,
                     Error *error)
{
    char *copy = history_find(&vault->chips.store, "", eeprom);
    *is_new = !copy;
    return copy ? copy : history_add(&vault->chips.store, name, eeprom, error);
}

static bool read_kept(const Vault *vault, const Owner *owner, uint8_t *eeprom, Error *error)
{
    const SaveState state = owner_read_save(&vault->chips.store, owner, eeprom, error);
    if (state == SAVE_SET_ASIDE)
        buffer_format(vault->notes, "%s\n", error->text);
    return state != SAVE_BLOCKED;
}

static bool should_replace(const Owner *owner, Claim claim, const uint8_t *kept,
                           const uint8_t *eeprom)
{
    if (bytes_are_blank(kept, BOARD_EEPROM_BYTES) || memcmp(kept, eeprom, BOARD_EEPROM_BYTES) == 0)
        return true;
    const uint16_t kept_best = record_best(kept, owner->tag);
    const uint16_t best = record_best(eeprom, owner->tag);
    return best > kept_best || (best == kept_best && claim == CLAIM_PLAYED);
}

/* Sets `*taken` if the EEPROM becomes the owner's save. */
static bool offer(const Vault *vault, const Owner *owner, Claim claim, const uint8_t *eeprom,
                  bool *taken, Error *error)
{
    uint8_t kept[BOARD_EEPROM_BYTES];
    if (!read_kept(vault, owner, kept, error))
        return false;
    if (!should_replace(owner, claim, kept, eeprom))
        return true;
    /* The save being replaced is in the history already, unless the user put it here. */
    bool is_new;
    const bool blank = bytes_are_blank(kept, sizeof kept);
    char *older = blank ? NULL : archive(vault, owner->name, kept, &is_new, error);
    *taken = (blank || older) && save_write(&vault->chips.store, owner->name, eeprom, error);
    free(older);
    if (*taken)
        buffer_format(vault->notes, "Kept the save of %s\n", owner_title(owner));
    return *taken;
}

/* The two copies of a record can be different games', and neither that of the program. */
static bool offer_left_overs(const Vault *vault, uint16_t program_tag, const uint8_t *eeprom,
                             bool *taken, Error *error)
{
    uint16_t offered = program_tag;
    for (size_t at = 0; at < BOARD_EEPROM_BYTES; at += RECORD_COPY_BYTES) {
        const uint16_t tag = (uint16_t)(eeprom[at + 1] << 8 | eeprom[at]);
        if (tag == program_tag || tag == offered || !record_exists(eeprom, tag))
            continue;
        const Owner earlier = owner_of_tag(offered = tag);
        if (!offer(vault, &earlier, CLAIM_LEFT_OVER, eeprom, taken, error))
            return false;
    }
    return true;
}

/* Release 1.0 noted a game that it did not bundle by its image. */
static bool was_flashed_last(const Vault *vault, const Owner *owner)
{
    Error ignored;
    Settings settings;
    settings_load(&settings, &vault->chips.store, &ignored);
    const char *name = settings_text(&settings, LAST_FLASHED_KEY, "");
    const bool last = strcmp(name, owner->name) == 0 || strcmp(name, owner->image_name) == 0;
    settings_free(&settings);
    return last;
}

bool vault_deposit(const Vault *vault, const ChipContents *chip, Error *error)
{
    const uint8_t *eeprom = chip->eeprom;
    if (bytes_are_blank(eeprom, BOARD_EEPROM_BYTES))
        return true;
    const Owner program = owner_of_image(&chip->image);
    const bool owned = program.tag ? record_exists(eeprom, program.tag)
                                   : !bytes_are_blank(chip->image.flash, BOARD_FLASH_BYTES);
    bool is_new, taken = false;
    char *copy = archive(vault, owned ? program.name : "unclaimed", eeprom, &is_new, error);
    /* Bytes seen before, on a chip that is not the one last flashed, are a second board's old
     * save or another game's. */
    const Claim claim =
        is_new || was_flashed_last(vault, &program) ? CLAIM_PLAYED : CLAIM_LEFT_OVER;
    const bool done = copy && (!owned || offer(vault, &program, claim, eeprom, &taken, error)) &&
                      offer_left_overs(vault, program.tag, eeprom, &taken, error);
    if (done && !taken)
        buffer_format(vault->notes, "Kept the chip's EEPROM as %s%s\n", vault->chips.place, copy);
    free(copy);
    return done;
}

bool vault_withdraw(const Vault *vault, const ChipContents *chip, const Image *image,
                    uint8_t eeprom[BOARD_EEPROM_BYTES], Error *error)
{
    const Owner owner = owner_of_image(image);
    /* Updating a game leaves each board its own save. */
    if (owner.tag == stamp_read(&chip->image).tag && record_exists(chip->eeprom, owner.tag))
        memcpy(eeprom, chip->eeprom, BOARD_EEPROM_BYTES);
    else if (!read_kept(vault, &owner, eeprom, error))
        return false;
    if (!bytes_are_blank(eeprom, BOARD_EEPROM_BYTES)) {
        buffer_format(vault->notes, "Putting back the save of %s\n", owner_title(&owner));
    } else if (image->has_eeprom) {
        memcpy(eeprom, image->eeprom, BOARD_EEPROM_BYTES);
        buffer_format(vault->notes, "No save is kept, so the EEPROM gets the program's own data\n");
    }
    return true;
}

bool vault_note_flashed(const Vault *vault, const Image *image, Error *error)
{
    Settings settings;
    const Owner owner = owner_of_image(image);
    const bool noted = settings_load(&settings, &vault->chips.store, error) &&
                       settings_set(&settings, LAST_FLASHED_KEY, owner.name, error);
    settings_free(&settings);
    return noted;
}
