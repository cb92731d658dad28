#include "host/flash/vault.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "host/files/file.h"
#include "host/files/folder.h"
#include "host/files/folder_store.h"
#include "player/console/catalogue.h"
#include "player/store/save.h"
#include "player/store/settings.h"

static const char LAST_FLASHED_KEY[] = "last-flashed";

/* Whose a save is. */
typedef struct Owner {
    const GameEntry *game; /* NULL for anybody else's firmware */
    char name[SAVE_NAME_BYTES];
} Owner;

/* Why a chip's EEPROM might be an owner's save. */
typedef enum Claim {
    CLAIM_PLAYED,    /* the owner was on the chip, and may have written it since the last flash */
    CLAIM_LEFT_OVER, /* it may be stale, half overwritten, or inherited from another game */
} Claim;

static Owner owner_of_game(const GameEntry *game)
{
    Owner owner = {.game = game};
    snprintf(owner.name, sizeof owner.name, "%s", game->id);
    return owner;
}

static Owner owner_of_image(const Image *image)
{
    Owner owner = {.game = catalogue_image_owner(image)};
    if (owner.game)
        return owner_of_game(owner.game);
    save_image_name(image, owner.name);
    return owner;
}

static const char *title_of(const Owner *owner)
{
    return owner->game ? owner->game->title : owner->name;
}

/* The two copies of a record can be different games'. */
static bool holds_save_of(const uint8_t *eeprom, const GameEntry *game)
{
    return catalogue_save_owner(eeprom) == game || catalogue_best(game, eeprom) > 0;
}

bool vault_open(Vault *vault, const char *user_folder, FILE *notes, Error *error)
{
    *vault =
        (Vault){.folder = folder_within(user_folder, "chip", error), .lock = -1, .notes = notes};
    vault->store = folder_store(vault->folder);
    if (!vault->folder)
        return false;
    vault->lock = folder_lock(vault->folder, false);
    if (vault->lock >= 0)
        return true;
    return errno == EWOULDBLOCK
               ? FAIL(error, "another flash is running; wait for it to end")
               : FAIL(error, "%s: cannot open: %s", vault->folder, strerror(errno));
}

void vault_close(Vault *vault)
{
    if (vault->folder)
        folder_unlock(vault->lock);
    free(vault->folder);
    *vault = (Vault){0};
}

/* The path of a file in `folder` with these bytes, for the caller to free; or NULL. */
static char *find_copy(const char *folder, const uint8_t *eeprom)
{
    char *path = NULL;
    DIR *listing = opendir(folder);
    for (const struct dirent *entry; listing && !path && (entry = readdir(listing));) {
        Error ignored;
        size_t size;
        path = memory_format("%s%s", folder, entry->d_name);
        char *bytes = file_read(path, BOARD_EEPROM_BYTES, &size, &ignored);
        if (!bytes || size != BOARD_EEPROM_BYTES || memcmp(bytes, eeprom, size) != 0) {
            free(path);
            path = NULL;
        }
        free(bytes);
    }
    if (listing)
        closedir(listing);
    return path;
}

/* Returns the path of the EEPROM's copy in the history, for the caller to free; or NULL. */
static char *archive(const Vault *vault, const char *name, const uint8_t *eeprom, bool *is_new,
                     Error *error)
{
    char *history = folder_within(vault->folder, "history", error);
    char *path = history ? find_copy(history, eeprom) : NULL;
    *is_new = history && !path;
    if (*is_new) {
        char *stem = memory_format("%s%s", history, name);
        path = folder_unused_path(stem, "eeprom");
        free(stem);
        if (!file_replace_durably(path, eeprom, BOARD_EEPROM_BYTES, error) ||
            !folder_sync(history, error)) {
            free(path);
            path = NULL;
        }
    }
    free(history);
    return path;
}

static bool read_kept(const Vault *vault, const Owner *owner, uint8_t *eeprom, Error *error)
{
    const SaveState state = save_read(&vault->store, owner->name, eeprom, error);
    if (state == SAVE_SET_ASIDE)
        fprintf(vault->notes, "%s\n", error->text);
    return state != SAVE_BLOCKED;
}

static bool should_replace(const Owner *owner, Claim claim, const uint8_t *kept,
                           const uint8_t *eeprom)
{
    if (bytes_are_blank(kept, BOARD_EEPROM_BYTES) || memcmp(kept, eeprom, BOARD_EEPROM_BYTES) == 0)
        return true;
    const uint32_t kept_best = owner->game ? catalogue_best(owner->game, kept) : 0;
    const uint32_t best = owner->game ? catalogue_best(owner->game, eeprom) : 0;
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
    *taken = (blank || older) && save_write(&vault->store, owner->name, eeprom, error);
    free(older);
    if (*taken)
        fprintf(vault->notes, "Kept the save of %s\n", title_of(owner));
    return *taken;
}

static bool was_flashed_last(const Vault *vault, const Owner *owner)
{
    Error ignored;
    Settings settings;
    settings_load(&settings, &vault->store, &ignored);
    const bool last = strcmp(settings_text(&settings, LAST_FLASHED_KEY, ""), owner->name) == 0;
    settings_free(&settings);
    return last;
}

bool vault_deposit(const Vault *vault, const ChipContents *chip, Error *error)
{
    const uint8_t *eeprom = chip->eeprom;
    if (bytes_are_blank(eeprom, BOARD_EEPROM_BYTES))
        return true;
    const Owner program = owner_of_image(&chip->image);
    const bool owned = program.game ? holds_save_of(eeprom, program.game)
                                    : !bytes_are_blank(chip->image.flash, BOARD_FLASH_BYTES);
    bool is_new, taken = false;
    char *copy = archive(vault, owned ? program.name : "unclaimed", eeprom, &is_new, error);
    /* Bytes seen before, on a chip that is not the one last flashed, are a second board's old
     * save or another game's. */
    const Claim claim =
        is_new || was_flashed_last(vault, &program) ? CLAIM_PLAYED : CLAIM_LEFT_OVER;
    bool done = copy && (!owned || offer(vault, &program, claim, eeprom, &taken, error));
    for (const GameEntry *game = CATALOGUE; done && game < CATALOGUE + CATALOGUE_SIZE; game++) {
        const Owner earlier = owner_of_game(game);
        if (game != program.game && holds_save_of(eeprom, game))
            done = offer(vault, &earlier, CLAIM_LEFT_OVER, eeprom, &taken, error);
    }
    if (done && !taken)
        fprintf(vault->notes, "Kept the chip's EEPROM as %s; --eeprom puts it back\n", copy);
    free(copy);
    return done;
}

bool vault_withdraw(const Vault *vault, const ChipContents *chip, const Image *image,
                    uint8_t eeprom[BOARD_EEPROM_BYTES], Error *error)
{
    const Owner owner = owner_of_image(image);
    /* Updating a game leaves each board its own save. */
    if (owner.game && owner.game == catalogue_image_owner(&chip->image) &&
        holds_save_of(chip->eeprom, owner.game))
        memcpy(eeprom, chip->eeprom, BOARD_EEPROM_BYTES);
    else if (!read_kept(vault, &owner, eeprom, error))
        return false;
    if (!bytes_are_blank(eeprom, BOARD_EEPROM_BYTES))
        fprintf(vault->notes, "Putting back the save of %s\n", title_of(&owner));
    return true;
}

bool vault_note_flashed(const Vault *vault, const Image *image, Error *error)
{
    Settings settings;
    const Owner owner = owner_of_image(image);
    const bool noted = settings_load(&settings, &vault->store, error) &&
                       settings_set(&settings, LAST_FLASHED_KEY, owner.name, error);
    settings_free(&settings);
    return noted;
}
