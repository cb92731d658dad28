/* Indexing that the blitter and the maps share. */
#ifndef GAMEWORLD_RUNTIME_ROM_H
#define GAMEWORLD_RUNTIME_ROM_H

#include "gameworld/machineDependent.h"

/* first + size * index, without the call that would make its user save registers. */
static IN_LINE ROM const uint8_t *rom_element(ROM const uint8_t *first, uint16_t size,
                                              uint8_t index)
{
    do {
        if (index & 1)
            first += size;
        size += size;
    } while (index >>= 1);
    return first;
}

#endif
