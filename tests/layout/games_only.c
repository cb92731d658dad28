/* The least that a port of our games does: it plays each demo with sound, and keeps the save. */
#include "player/console/console.h"
#include "player/store/keeper.h"
#include "tests/support/memory_store.h"

static bool plays(const GameEntry *game, const Store *store)
{
    Error error;
    Script demo;
    Keeper keeper;
    const Owner owner = owner_of_game(game);
    if (!catalogue_demo(game, &demo, &error) || !keeper_open(&keeper, store, &owner, &error))
        return false;
    const ConsoleOptions options = {keeper_latest(&keeper), .machine.sound = true};
    Console *console = console_open_native(game, &options);
    for (uint32_t tick = 0; tick < script_length(&demo); tick++)
        console_tick(console, script_buttons(&demo, tick), &error);
    uint8_t eeprom[BOARD_EEPROM_BYTES];
    console_finished_eeprom(console, eeprom);
    console_close(console);
    script_free(&demo);
    return keeper_offer(&keeper, eeprom, &error);
}

int main(void)
{
    static MemoryShelf shelf;
    const Store store = memory_store(&shelf);
    for (size_t i = 0; i < CATALOGUE_SIZE; i++) {
        if (!plays(&CATALOGUE[i], &store))
            return 1;
    }
    return shelf.count == 0;
}
