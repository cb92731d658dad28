/* Looking into a Machine and stepping it, for profilers and debuggers.
 * Flash addresses count bytes. Data addresses are the chip's: registers 0x00 to 0x1f, I/O 0x20 to
 * 0x5f, and SRAM 0x60 to 0x25f. */
#ifndef EMULATOR_DEBUG_H
#define EMULATOR_DEBUG_H

#include "emulator/machine.h"

typedef enum DebugStep {
    DEBUG_EXECUTED,
    DEBUG_STRAYED,     /* executed an instruction that reached past the end of SRAM */
    DEBUG_INTERRUPTED, /* pushed the PC and went to a vector */
    DEBUG_SLEPT,
    DEBUG_CRASHED, /* machine_fault says why */
} DebugStep;

typedef struct DebugCpu {
    uint8_t registers[32];
    uint8_t sreg;
    uint16_t sp;
    uint16_t pc;
} DebugCpu;

typedef void (*DebugPrinter)(void *context, uint8_t byte);

/* Something that does machine_run's work, one debug_step at a time. */
typedef struct DebugDriver {
    MachineStop (*step)(void *context, uint64_t until);
    void *context;
} DebugDriver;

/* Runs one instruction, or enters one interrupt, or sleeps to the next event but not past `until`.
 * Stepping gives the same states as machine_run. `marker`, unless NULL, is set to what
 * machine_run would have stopped for, or to MACHINE_REACHED_TIME. */
DebugStep debug_step(Machine *machine, uint64_t until, MachineStop *marker);
/* The same, but after an instruction it may run more that start within `leeway` cycles. */
DebugStep debug_stride(Machine *machine, uint64_t until, uint32_t leeway, MachineStop *marker);
/* Periods of the CPU's own clock, sleep included. */
uint64_t debug_cycles(const Machine *machine);

uint16_t debug_pc(const Machine *machine);
uint16_t debug_sp(const Machine *machine);
DebugCpu debug_cpu(const Machine *machine);
void debug_set_cpu(Machine *machine, const DebugCpu *cpu);

/* Reading has no effect on the program. Past the end of SRAM it gives 0. */
uint8_t debug_read_data(Machine *machine, uint16_t address);
/* Writing an I/O register acts as an instruction would. */
void debug_write_data(Machine *machine, uint16_t address, uint8_t value);
/* Flash addresses wrap. Save states do not hold the flash. */
uint8_t debug_read_flash(const Machine *machine, uint16_t address);
void debug_write_flash(Machine *machine, uint16_t address, uint8_t value);

DebugPins debug_pins(const Machine *machine);
/* The printer gets each byte that firmware writes to GPIOR1, and each whole line that it sends as
 * serial text. NULL stops it. */
void debug_set_printer(Machine *machine, DebugPrinter printer, void *context);
/* Gives it a serial line that has no end, if that is `age` old. Call this once a tick. */
void debug_flush_printer(Machine *machine, uint64_t age);
/* NULL gives machine_run its full speed again. Returns the driver that it replaces. */
const DebugDriver *debug_set_driver(Machine *machine, const DebugDriver *driver);
/* What machine_fault will say, when a driver answers MACHINE_CRASHED. */
void debug_set_fault(Machine *machine, const char *text);

#endif
