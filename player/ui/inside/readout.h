/* What the chip holds, how lately each part of it changed, and what its last ticks cost. */
#ifndef PLAYER_UI_INSIDE_READOUT_H
#define PLAYER_UI_INSIDE_READOUT_H

#include "player/session/run.h"
#include "player/ui/inside/variables.h"

enum { READOUT_RAM_START = 0x60, READOUT_RAM_END = READOUT_RAM_START + BOARD_RAM_BYTES };
/* A change is this hot, and cools by one with each tick. */
enum { READOUT_HOT = 60, READOUT_TICKS = 1024 };

/* Times are in periods of BOARD_CLOCK_HZ. */
typedef struct TickCost {
    uint32_t number; /* from 1 */
    uint32_t cycles; /* awake, at the chip's own clock */
    uint32_t awake, on_bus;
} TickCost;

/* All zeros has read nothing. */
typedef struct Readout {
    bool filled, has_chip;
    uint32_t tick;
    uint64_t time;
    uint16_t sp;
    uint8_t data[READOUT_RAM_END], data_heat[READOUT_RAM_END];
    uint8_t eeprom[BOARD_EEPROM_BYTES], eeprom_heat[BOARD_EEPROM_BYTES];
    uint8_t variable_heat[VARIABLES_MAX];
    TickCost costs[READOUT_TICKS];

    /* Of the tick that is running. */
    MachineStats start;
    uint32_t start_tick;
    uint64_t start_cycles, clocked_at, on_bus;
    uint8_t levels, scl;
} Readout;

/* Marks whatever differs from the last reading. Does nothing if no time has passed. */
void readout_refresh(Readout *readout, const Run *run, const Variables *variables);
/* Call these around a tick. Anything but one whole tick leaves a gap among the costs. */
void readout_attach(Readout *readout, const Run *run);
void readout_detach(Readout *readout, const Run *run);
/* Of the tick that ended `age` ticks ago; NULL if that was not watched. */
const TickCost *readout_cost(const Readout *readout, int32_t age);
/* The first address past the heap or, while there is none, past the variables. */
uint16_t readout_heap_end(const Readout *readout, const Variables *variables);

#endif
