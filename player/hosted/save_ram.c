#include "player/hosted/save_ram.h"

#include <string.h>

#include "base/little_endian.h"
#include "emulator/image/image.h"

static const char MAGIC[] = "TinyJoypad saves";

enum { VERSION = 1 };

static bool in_folder(const char *name, const char *folder)
{
    return strncmp(name, folder, strlen(folder)) == 0 && !strchr(name + strlen(folder), '/');
}

static StoreResult read_eeprom(const Store *store, const char *name, size_t limit, Buffer *contents,
                               Error *error)
{
    (void)error;
    const SaveRam *ram = store->context;
    if (!in_folder(name, "saves/") || limit < sizeof ram->eeprom ||
        bytes_are_blank(ram->eeprom, sizeof ram->eeprom))
        return STORE_MISSING;
    buffer_add(contents, ram->eeprom, sizeof ram->eeprom);
    return STORE_FOUND;
}

static bool write_eeprom(const Store *store, const char *name, const void *bytes, size_t size,
                         Error *error)
{
    (void)error;
    SaveRam *ram = store->context;
    if (in_folder(name, "saves/") && size == sizeof ram->eeprom)
        memcpy(ram->eeprom, bytes, size);
    return true;
}

static bool rename_nothing(const Store *store, const char *from, const char *to)
{
    (void)store, (void)from, (void)to;
    return false;
}

static void list_nothing(const Store *store, const char *folder, Buffer *names)
{
    (void)store, (void)folder, (void)names;
}

Store save_ram_for_image(SaveRam *ram)
{
    memset(ram->eeprom, 0xff, sizeof ram->eeprom);
    return (Store){read_eeprom,  write_eeprom, rename_nothing,
                   list_nothing, .place = "",  .context = ram};
}

/* Memory that this release does not understand is never changed. */
static bool understood(const SaveRam *ram, Error *error)
{
    if (memcmp(ram->magic, MAGIC, sizeof ram->magic) != 0)
        return FAIL(error, "The save file is damaged, or not the launcher's; nothing is saved");
    return little_endian_get(ram->version, sizeof ram->version) <= VERSION ||
           FAIL(error, "The save file is from a later release; nothing is saved");
}

/* "" finds a free slot. */
static SaveRamSlot *find_slot(SaveRam *ram, const char *name)
{
    Error unused;
    if (!understood(ram, &unused) || strlen(name) >= SAVE_RAM_NAME_BYTES)
        return NULL;
    for (SaveRamSlot *slot = ram->slots; slot < ram->slots + SAVE_RAM_SLOTS; slot++) {
        if (strncmp(slot->name, name, sizeof slot->name) == 0)
            return slot;
    }
    return NULL;
}

static bool name_slot(SaveRamSlot *slot, const char *name)
{
    if (!slot || strlen(name) >= sizeof slot->name)
        return false;
    memset(slot->name, 0, sizeof slot->name);
    memcpy(slot->name, name, strlen(name));
    return true;
}

static StoreResult read_slot(const Store *store, const char *name, size_t limit, Buffer *contents,
                             Error *error)
{
    const SaveRamSlot *slot = find_slot(store->context, name);
    if (!slot)
        return STORE_MISSING;
    const size_t size = (size_t)little_endian_get(slot->size, sizeof slot->size);
    if (size > limit || size > sizeof slot->bytes) {
        error_set(error, "%s: damaged in the save file", name);
        return STORE_UNREADABLE;
    }
    buffer_add(contents, slot->bytes, size);
    return STORE_FOUND;
}

static bool write_slot(const Store *store, const char *name, const void *bytes, size_t size,
                       Error *error)
{
    SaveRam *ram = store->context;
    if (!understood(ram, error))
        return false;
    if (in_folder(name, "history/"))
        return true;
    SaveRamSlot *slot = find_slot(ram, name);
    if (!slot)
        slot = find_slot(ram, "");
    if (size > sizeof slot->bytes || !name_slot(slot, name))
        return FAIL(error, "%s: there is no room in the save file", name);
    little_endian_put(slot->size, sizeof slot->size, size);
    memset(slot->bytes, 0, sizeof slot->bytes);
    memcpy(slot->bytes, bytes, size);
    return true;
}

static bool rename_slot(const Store *store, const char *from, const char *to)
{
    return !find_slot(store->context, to) && name_slot(find_slot(store->context, from), to);
}

static void list_slots(const Store *store, const char *folder, Buffer *names)
{
    Error unused;
    const SaveRam *ram = store->context;
    for (size_t i = 0; i < SAVE_RAM_SLOTS && understood(ram, &unused); i++) {
        const char *name = ram->slots[i].name;
        if (*name && memchr(name, '\0', SAVE_RAM_NAME_BYTES) && in_folder(name, folder))
            buffer_add_string(names, name);
    }
}

Store save_ram_for_games(SaveRam *ram)
{
    memset(ram, 0, sizeof *ram);
    memcpy(ram->magic, MAGIC, sizeof ram->magic);
    ram->version[0] = VERSION;
    return (Store){read_slot, write_slot, rename_slot, list_slots, .place = "", .context = ram};
}
