/* The inside of a Machine, for the emulator's own files: its parts, and the wires between them. */
#ifndef EMULATOR_WIRING_H
#define EMULATOR_WIRING_H

#include "emulator/board/bus.h"
#include "emulator/board/glass.h"
#include "emulator/board/switches.h"
#include "emulator/chip/chip.h"
#include "emulator/debug.h"
#include "emulator/serial.h"
#include "hw/piezo.h"

typedef struct BoardState {
    Board plan; /* with the clock and the panel that are in use */
    Bus bus;
    Panel panel;
    Stick stick;
    Switches switches;
    uint32_t random;
    Drive drive;
    uint8_t levels;
    /* wiring_settle works these out from the rest. */
    Pulls pulls;
    uint8_t sda, scl, piezo; /* bits of port B */
} BoardState;

/* What the firmware has done since this Machine was made. It never affects a run. */
typedef struct Traces {
    uint32_t samples[BOARD_PINS]; /* by the ADC */
    uint8_t driven;
} Traces;

struct Machine {
    MachineConfig config;
    BoardState board;
    Traces traces;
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
    Serial serial;
    Piezo piezo;
    Glass glass;
    Chip chip;
};

/* At 16.5 MHz everything in the chip is 33/32 as fast as at 16, so its time runs ahead of the
 * board's. */
static inline uint64_t wiring_board_time(const BoardState *board, uint64_t chip_time)
{
    return board->plan.clock == CLOCK_16_5_MHZ ? chip_time - (chip_time + 32) / 33 : chip_time;
}

/* The first time in the chip that is not before one of the board's. */
static inline uint64_t wiring_chip_time(const BoardState *board, uint64_t time)
{
    const bool tuned = board->plan.clock == CLOCK_16_5_MHZ && time < UINT64_MAX / 2;
    return tuned ? time + (time + 31) / 32 : time;
}

/* Some display drivers leave SDA an input. Serial then moves only its pull-up, which the wire does
 * not show; the monitor hears that too. */
static inline bool wiring_serial_low(const Machine *machine)
{
    const Drive drive = machine->board.drive;
    return !(machine->board.levels & SERIAL_PIN &
             (drive.high | machine->chip.state.port.no_pull_up));
}

/* Powers up the parts of `machine->board.plan`, and connects them to the pins. */
Wiring wiring_connect(Machine *machine);
/* Call after the plan or the switches change. */
void wiring_settle(BoardState *board);
uint32_t wiring_microvolts(const Machine *machine, uint64_t time, uint8_t pin);
/* Brings `fault` up to date. */
void machine_describe_fault(Machine *machine);

#endif
