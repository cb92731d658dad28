/* The inside of a Machine, for the emulator's own files: its parts, and the wires between them. */
#ifndef EMULATOR_WIRING_H
#define EMULATOR_WIRING_H

#include "emulator/board/bus.h"
#include "emulator/board/glass.h"
#include "emulator/chip/chip.h"
#include "emulator/debug.h"
#include "hw/piezo.h"

typedef struct BoardState {
    Bus bus;
    Panel panel;
    Stick stick;
    uint32_t random;
    Drive drive;
    uint8_t levels;
    uint8_t switches;
} BoardState;

struct Machine {
    MachineConfig config;
    BoardState board;
    MachinePinWatcher pin_watcher;
    void *pin_context;
    DebugPrinter printer;
    void *printer_context;
    const DebugDriver *driver;
    bool stop_at_markers;
    MachineStop marker;
    char fault[sizeof(Error)];

    int16_t *samples;
    size_t sample_count, sample_capacity;
    Piezo piezo;
    Glass glass;
    Chip chip;
};

/* Powers up the board's parts, and connects them to the pins. */
Wiring wiring_connect(Machine *machine);
uint32_t wiring_microvolts(const Machine *machine, uint64_t time, uint8_t pin);
/* Brings `fault` up to date. */
void machine_describe_fault(Machine *machine);

#endif
