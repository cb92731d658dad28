#include "player/store/owner.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "emulator/image/stamp.h"
#include "gameworld/runtime/game_type.h"
#include "player/store/record.h"

Owner owner_of_game(const GameEntry *game)
{
    Owner owner = {.tag = game->native->tag, .game = game};
    snprintf(owner.name, sizeof owner.name, "%s", game->id);
    return owner;
}

Owner owner_of_tag(uint16_t tag)
{
    for (const GameEntry *game = CATALOGUE; game < CATALOGUE + CATALOGUE_SIZE; game++) {
        if (game->native->tag == tag)
            return owner_of_game(game);
    }
    Owner owner = {.tag = tag};
    snprintf(owner.name, sizeof owner.name, "stamp-%04x", tag);
    return owner;
}

Owner owner_of_image(const Image *image)
{
    const uint16_t tag = stamp_read(image).tag;
    Owner owner = tag ? owner_of_tag(tag) : (Owner){0};
    save_image_name(image, owner.image_name);
    if (!tag)
        memcpy(owner.name, owner.image_name, sizeof owner.name);
    return owner;
}

const char *owner_title(const Owner *owner)
{
    return owner->game ? owner->game->title : owner->name;
}

/* The record with the highest best, under any name. Another version of the game may have left it,
 * or a build of this program that bundles other games. */
static bool find_record(const Store *store, uint16_t tag, uint8_t *eeprom)
{
    Buffer keys = {0};
    store->list(store, "saves/", &keys);
    bool found = false;
    for (const char *key = NULL; (key = buffer_next_string(&keys, key));) {
        uint8_t other[BOARD_EEPROM_BYTES];
        char *name = path_stem(key);
        if (save_peek(store, name, other) && record_exists(other, tag) &&
            (!found || record_best(other, tag) > record_best(eeprom, tag))) {
            memcpy(eeprom, other, sizeof other);
            found = true;
        }
        free(name);
    }
    buffer_free(&keys);
    return found;
}

/* Release 1.0 named such a game's save after the image. The progress comes from the game's own
 * save, or else from that of this very image, or else from any; the best is the highest. */
SaveState owner_read_save(const Store *store, const Owner *owner,
                          uint8_t eeprom[BOARD_EEPROM_BYTES], Error *error)
{
    const SaveState state = save_read(store, owner->name, eeprom, error);
    if (!owner->tag || state == SAVE_SET_ASIDE || state == SAVE_BLOCKED)
        return state;
    uint8_t of_image[BOARD_EEPROM_BYTES];
    const bool image_has_one = *owner->image_name &&
                               save_peek(store, owner->image_name, of_image) &&
                               record_exists(of_image, owner->tag);
    if (state == SAVE_NONE ? !find_record(store, owner->tag, eeprom) : !image_has_one)
        return state;
    if (image_has_one) {
        const uint16_t best = record_best(eeprom, owner->tag);
        if (state == SAVE_NONE)
            memcpy(eeprom, of_image, sizeof of_image);
        record_raise_best(eeprom, owner->tag, best);
        record_raise_best(eeprom, owner->tag, record_best(of_image, owner->tag));
    }
    /* If this fails, the old names stay and are gathered again next time. */
    if (save_write(store, owner->name, eeprom, error) && image_has_one)
        history_take(store, owner->name, owner->image_name);
    return SAVE_READ;
}
