#include "player/store/keeper.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "player/store/record.h"

static bool same(const uint8_t *one, const uint8_t *other)
{
    return memcmp(one, other, BOARD_EEPROM_BYTES) == 0;
}

static void copy(uint8_t *to, const uint8_t *from)
{
    memcpy(to, from, BOARD_EEPROM_BYTES);
}

/* Release 1.0 put the loser of a branch in NAME.other, and overwrote it with the next. */
static void move_losers_to_history(const Store *store)
{
    static const char FOLDER[] = "saves/", SUFFIX[] = ".other.eeprom";
    Buffer keys = {0};
    store->list(store, FOLDER, &keys);
    for (const char *key = NULL; (key = buffer_next_string(&keys, key));) {
        const char *file = key + strlen(FOLDER), *suffix = strstr(file, SUFFIX);
        if (!suffix || suffix[strlen(SUFFIX)])
            continue;
        char *name = memory_format("%.*s", (int)(suffix - file), file);
        char *loser = memory_format("%s.other", name);
        history_take(store, name, loser);
        free(name);
        free(loser);
    }
    buffer_free(&keys);
}

bool keeper_open(Keeper *keeper, const Store *store, const Owner *owner, Error *error)
{
    *keeper = (Keeper){.store = store, .owner = *owner};
    const int32_t held = store_hold(store);
    const SaveState state = owner_read_save(store, owner, keeper->kept, error);
    move_losers_to_history(store);
    store_release(store, held);
    keeper->has_save = state == SAVE_READ;
    keeper->blocked = state == SAVE_BLOCKED;
    copy(keeper->stored, keeper->kept);
    copy(keeper->seen, keeper->kept);
    return state == SAVE_READ || state == SAVE_NONE;
}

static bool archive(const Keeper *keeper, const uint8_t *eeprom, Error *error)
{
    if (bytes_are_blank(eeprom, BOARD_EEPROM_BYTES))
        return true;
    char *key = history_add(keeper->store, keeper->owner.name, eeprom, error);
    const bool archived = key != NULL;
    free(key);
    return archived;
}

static void notice_other_windows(Keeper *keeper)
{
    uint8_t found[BOARD_EEPROM_BYTES];
    if (!save_peek(keeper->store, keeper->owner.name, found) || same(found, keeper->stored))
        return;
    /* What could not be written must now be offered again, against the other window's save. */
    if (keeper->unwritten)
        copy(keeper->seen, found);
    keeper->unwritten = false;
    keeper->has_save = keeper->branched = true;
    copy(keeper->stored, found);
    copy(keeper->kept, found);
}

const uint8_t *keeper_latest(Keeper *keeper)
{
    if (!keeper->unwritten)
        notice_other_windows(keeper);
    return keeper->has_save ? keeper->kept : NULL;
}

void keeper_jump(Keeper *keeper, const uint8_t *eeprom, bool from_blank)
{
    copy(keeper->seen, eeprom);
    keeper->branched = keeper->has_save && !same(eeprom, keeper->kept);
    keeper->from_blank = from_blank;
    keeper->refused = false;
}

void keeper_start(Keeper *keeper, const uint8_t *eeprom, bool from_blank)
{
    keeper_jump(keeper, eeprom, from_blank);
    keeper->branched &= from_blank;
}

/* A tie from a blank start would trade the player's progress for none. */
static bool may_displace(const Keeper *keeper, const uint8_t *eeprom)
{
    const uint16_t tag = keeper->owner.tag;
    if (keeper->from_blank && keeper->branched)
        return record_best(eeprom, tag) > record_best(keeper->kept, tag);
    return record_exists(eeprom, tag) || !record_exists(keeper->kept, tag);
}

static bool take_change(Keeper *keeper, const uint8_t *eeprom, Error *error)
{
    const uint16_t tag = keeper->owner.tag;
    uint8_t next[BOARD_EEPROM_BYTES];
    copy(next, eeprom);
    record_raise_best(next, tag, record_best(keeper->kept, tag));
    const bool taken = may_displace(keeper, eeprom);
    if (taken && !same(next, keeper->kept)) {
        /* Another version of the game may have understood less of the save than it overwrites. */
        const bool displaces = keeper->branched || record_layout_changed(keeper->kept, next, tag);
        if (displaces && !archive(keeper, keeper->kept, error))
            return false;
        copy(keeper->kept, next);
        keeper->has_save = keeper->unwritten = true;
        keeper->branched = keeper->from_blank = false;
    }
    keeper->refused = !taken;
    copy(keeper->seen, eeprom);
    return true;
}

static bool write_kept(Keeper *keeper, Error *error)
{
    if (keeper->unwritten && !save_write(keeper->store, keeper->owner.name, keeper->kept, error))
        return false;
    copy(keeper->stored, keeper->kept);
    keeper->unwritten = false;
    return true;
}

bool keeper_offer(Keeper *keeper, const uint8_t *eeprom, Error *error)
{
    if (!keeper->unwritten && same(eeprom, keeper->seen))
        return true;
    if (keeper->blocked) {
        return FAIL(error, "%ssaves/%s.eeprom: cannot write, since it is unreadable and in the way",
                    keeper->store->place, keeper->owner.name);
    }
    const int32_t held = store_hold(keeper->store);
    notice_other_windows(keeper);
    const bool kept = (same(eeprom, keeper->seen) || take_change(keeper, eeprom, error)) &&
                      write_kept(keeper, error);
    store_release(keeper->store, held);
    return kept;
}

bool keeper_import(Keeper *keeper, const uint8_t *eeprom, Error *error)
{
    const Owner *owner = &keeper->owner;
    if (owner->tag && !record_exists(eeprom, owner->tag))
        return FAIL(error, "that file holds no save of %s",
                    owner->game ? owner->game->title : "this game");
    Keeper other = *keeper;
    keeper_jump(&other, other.kept, false);
    other.branched = true;
    if (!keeper_offer(&other, eeprom, error))
        return false;
    *keeper = other;
    return true;
}

bool keeper_leave(Keeper *keeper, Error *error)
{
    if (!keeper->refused)
        return true;
    const int32_t held = store_hold(keeper->store);
    keeper->refused = !archive(keeper, keeper->seen, error);
    store_release(keeper->store, held);
    return !keeper->refused;
}
