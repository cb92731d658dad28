/* The ATtiny85: simavr's core with our own peripherals. It knows the board only as `Wiring`.
 * A "cycle" is a period of the CPU's clock and a "time" is in periods of BOARD_CLOCK_HZ.
 * Registers live in the core's data space; the rest of each peripheral is in `ChipState`. */
#ifndef EMULATOR_CHIP_CHIP_H
#define EMULATOR_CHIP_CHIP_H

#include "emulator/chip/adc.h"
#include "emulator/chip/clock.h"
#include "emulator/chip/core.h"
#include "emulator/chip/eeprom.h"
#include "emulator/chip/port.h"
#include "emulator/chip/shortcuts/shortcuts.h"
#include "emulator/chip/sleep.h"
#include "emulator/chip/timer.h"
#include "emulator/chip/usi.h"
#include "emulator/chip/watchdog.h"

typedef struct Wiring {
    void *board;
    /* Told when the drive changes. Returns the level of every pin. */
    uint8_t (*drive)(void *board, uint64_t time, Drive drive);
    /* The same, for a series of changes. */
    void (*drive_series)(void *board, uint64_t start, const DriveSeries *series);
    Temper (*temper)(void *board);
    uint32_t (*microvolts)(void *board, uint64_t time, uint8_t pin);
    /* Counts to add to a conversion. */
    int32_t (*noise)(void *board);
    /* Told of each write to GPIOR0 and GPIOR1. Returns true to stop the run there. */
    bool (*signal)(void *board, uint8_t address, uint8_t value);
} Wiring;

typedef enum Event {
    EVENT_TIMER0,
    EVENT_TIMER1,
    EVENT_ADC,
    EVENT_EEPROM,
    EVENT_WATCHDOG,
    EVENT_CLOCK_STARTED,
    EVENT_COUNT,
} Event;

typedef struct ChipState {
    uint64_t due[EVENT_COUNT]; /* cycles */
    uint64_t first_due;
    Clock clock;
    Port port;
    Timer timers[TIMER_COUNT];
    Adc adc;
    Eeprom eeprom;
    Usi usi;
    Watchdog watchdog;
    Sleep sleep;
    uint32_t stray_accesses;
    bool interrupts_held; /* for the instruction after SEI or RETI */
    bool crashed;         /* the PC is at an opcode that the chip lacks */
} ChipState;

struct Chip {
    ChipState state;
    Wiring wiring;
    uint64_t batch_end;
    bool stop_wanted;
    bool disturbed;         /* a register was written, or one that changes by itself was read */
    uint16_t input_read_at; /* the PC of the last read of the pins or the ADC, for profilers */
    Core core;
    Shortcuts shortcuts;
};

typedef enum ChipStep { CHIP_EXECUTED, CHIP_INTERRUPTED, CHIP_SLEPT } ChipStep;

/* `chip` must be all zeros. `clock_mhz` is 1, 8 or 16. */
void chip_init(Chip *chip, const uint8_t flash[BOARD_FLASH_BYTES], uint8_t clock_mhz,
               const Wiring *wiring);
/* `cause` is a flag of MCUSR. */
void chip_reset(Chip *chip, uint8_t cause);
/* Runs until the time, a crash, or a signal that asks to stop. */
void chip_run(Chip *chip, uint64_t until);
/* One instruction, one entry to an interrupt, or sleep up to the next event or `until`. After an
 * instruction it may run more that start within `leeway` cycles. */
ChipStep chip_step(Chip *chip, uint64_t until, uint32_t leeway);
void chip_set_flash_word(Chip *chip, uint32_t address, uint16_t word);

/* For peripherals: sets the cycle of an event, or NEVER. */
void chip_schedule(Chip *chip, Event event, uint64_t cycle);

static inline uint64_t chip_cycle(const Chip *chip)
{
    return core_cycle(&chip->core);
}

static inline uint64_t chip_time(const Chip *chip)
{
    return clock_time(&chip->state.clock, chip_cycle(chip));
}

#endif
