#include "emulator/machine_senses.h"

#include <string.h>

#include "emulator/wiring.h"

static size_t glass_size(const Machine *machine)
{
    return machine->config.glass ? sizeof machine->glass : 0;
}

size_t machine_senses_size(const Machine *machine)
{
    return sizeof machine->piezo + glass_size(machine);
}

void machine_save_senses(const Machine *machine, void *senses)
{
    memcpy(senses, &machine->piezo, sizeof machine->piezo);
    memcpy((uint8_t *)senses + sizeof machine->piezo, &machine->glass, glass_size(machine));
}

void machine_load_senses(Machine *machine, const void *senses)
{
    memcpy(&machine->piezo, senses, sizeof machine->piezo);
    memcpy(&machine->glass, (const uint8_t *)senses + sizeof machine->piezo, glass_size(machine));
}
