/* The inside of a Machine, for the emulator's own files: its parts, and the wires between them. */
#ifndef EMULATOR_WIRING_H
#define EMULATOR_WIRING_H

#include "emulator/board/bus.h"
#include "emulator/board/glass.h"
#include "emulator/board/switches.h"
#include "emulator/chip/chip.h"
#include "emulator/debug.h"
#include "emulator/passage.h"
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
    Passage passages[PIN_MEMOS / 2]; /* by the ids of their series */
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

/* An output overpowers the panel's acknowledge, but not a button. */
static inline uint8_t wiring_levels(const BoardState *board)
{
    const Pulls *pulls = &board->pulls;
    const Drive drive = board->drive;
    const uint8_t acknowledge = board->bus.acknowledging ? board->sda : 0;
    const uint8_t pulled =
        (uint8_t)((pulls->up & ~acknowledge) | ((board->levels | drive.high) & pulls->floating));
    const uint8_t levels = (drive.outputs & drive.high) | (~drive.outputs & pulled);
    return (uint8_t)((levels & ~pulls->grounded) | pulls->supplied);
}

/* Changes only the drive, the levels and the bus. */
static inline BusEvent wiring_move_wires(BoardState *board, uint64_t time, Drive drive)
{
    const bool acknowledging = board->bus.acknowledging;
    board->drive = drive;
    uint8_t levels = wiring_levels(board);
    const BusEvent event = bus_update(&board->bus, time, levels & board->scl, levels & board->sda);
    if (board->bus.acknowledging != acknowledging) {
        levels = wiring_levels(board);
        board->bus.sda = levels & board->sda;
    }
    board->levels = levels;
    return event;
}

static inline void wiring_feed_panel(Machine *machine, BusEvent event, uint8_t byte, uint64_t time)
{
    Panel *panel = &machine->board.panel;
    if (event == BUS_SELECTED) {
        panel_start(panel);
    } else {
        glass_watch(&machine->glass, panel, time);
        panel_write(panel, byte, time);
    }
}

/* Nothing prints in the middle of a byte on the bus, so those edges need not be looked at. */
static inline bool wiring_serial_listens(const BoardState *board)
{
    return board->bus.bits < 2;
}

/* Some display drivers leave SDA an input. Serial then moves only its pull-up, which the wire does
 * not show; the monitor hears that too. */
static inline bool wiring_serial_low(const Machine *machine, const BoardState *board)
{
    return !(board->levels & SERIAL_PIN &
             (board->drive.high | machine->chip.state.port.no_pull_up));
}

/* Powers up the parts of `machine->board.plan`, and connects them to the pins. */
Wiring wiring_connect(Machine *machine);
/* Call after the plan or the switches change. */
void wiring_settle(BoardState *board);
uint32_t wiring_microvolts(const Machine *machine, uint64_t time, uint8_t pin);
/* Brings `fault` up to date. */
void machine_describe_fault(Machine *machine);

#endif
