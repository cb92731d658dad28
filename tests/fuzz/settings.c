/* Any bytes as settings.txt, as a board and as a save that the player brings. What is read from
 * them is the same after being remembered and read again. */
#include "emulator/board/board_text.h"
#include "emulator/image/eeprom_format.h"
#include "player/store/history.h"
#include "player/store/keeper.h"
#include "player/store/setup.h"
#include "player/ui/flash_setup.h"
#include "player/ui/preferences.h"
#include "player/ui/remap.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/memory_store.h"

static Notice notice;
static Error error;

static void try_keys(Settings *settings)
{
    Keymap first = {0}, second = {0};
    remap_load(&first, settings, &notice);
    if (memcmp(&first, &second, sizeof first) == 0)
        return;
    remap_remember(&first, settings, &notice);
    remap_load(&second, settings, &notice);
    for (Key key = KEY_NONE; key < KEY_COUNT; key++)
        REQUIRE(key_action(&first, key, KEYS_IN_PLAY) == key_action(&second, key, KEYS_IN_PLAY));
}

static void try_flasher(const Store *store)
{
    Programmer first, second;
    MyBoard mine = {0}, again = {0};
    my_board_recall(&mine, store, &error);
    REQUIRE(my_board_remember(&mine, store, &error));
    my_board_recall(&again, store, &error);
    REQUIRE(mine.panel.kind == again.panel.kind && mine.panel.mounting == again.panel.mounting);
    if (!programmer_recall(&first, NULL, NULL, store, &error))
        return;
    REQUIRE(programmer_remember(&first, store, &error));
    REQUIRE(programmer_recall(&second, NULL, NULL, store, &error));
    REQUIRE(strcmp(first.name, second.name) == 0 && strcmp(first.port, second.port) == 0);
}

static void try_board(Settings *settings, const Owner *owner, const uint8_t *data, size_t size)
{
    Board board;
    MachineConfig machine = {0};
    char *text = fuzz_text(data, size);
    if (board_parse(&board, "input", text, size, &error)) {
        REQUIRE(setup_choose_board(settings, owner, &board, &error));
        REQUIRE(setup_recall(settings, owner, &machine, &error));
        REQUIRE(board_same_wiring(&board, &machine.board));
        free(setup_boards(settings->store, &size));
    }
    free(text);
}

static void try_save(const Store *store, const Owner *owner, const uint8_t *data, size_t size)
{
    uint8_t eeprom[BOARD_EEPROM_BYTES];
    EepromFormat format;
    Keeper keeper;
    History history = {0};
    char *bytes = fuzz_text(data, size);
    if (eeprom_parse(eeprom, &format, "input", bytes, size, &error)) {
        REQUIRE(keeper_open(&keeper, store, owner, &error));
        if (keeper_import(&keeper, eeprom, &error))
            REQUIRE(memcmp(keeper_latest(&keeper), eeprom, sizeof eeprom) == 0);
        catalogue_best(owner->game, eeprom);
        history_read(&history, store, owner->name);
        history_free(&history);
    }
    free(bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static MemoryShelf shelf;
    const Store store = memory_store(&shelf);
    const Owner owner = owner_of_game(catalogue_find("muncher", &error));
    Preferences preferences = {0};
    MachineConfig machine = {0};
    store.write(&store, "settings.txt", data, size, &error);
    preferences_load(&preferences, &store, &notice);
    REQUIRE(preferences_turns_of(&preferences.settings, &owner, NULL) < 4);
    setup_recall(&preferences.settings, &owner, &machine, &error);
    try_keys(&preferences.settings);
    try_flasher(&store);
    try_board(&preferences.settings, &owner, data, size);
    try_save(&store, &owner, data, size);
    settings_free(&preferences.settings);
    memory_shelf_clear(&shelf);
    return 0;
}
