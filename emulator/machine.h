/* A whole emulated handheld: the chip, wired to a panel, a piezo and buttons as its Board says.
 * Time is counted in periods of BOARD_CLOCK_HZ, whatever clock the chip runs on. */
#ifndef EMULATOR_MACHINE_H
#define EMULATOR_MACHINE_H

#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "emulator/config.h"
#include "emulator/image/image.h"
#include "emulator/readings.h"

typedef struct Machine Machine;

typedef enum MachineStop {
    MACHINE_REACHED_TIME,
    MACHINE_INPUT_LATCHED,
    MACHINE_FRAME_SENT,
    MACHINE_CRASHED,
    MACHINE_HALTED, /* by a debugger; run it again later */
} MachineStop;

Machine *machine_create(const Image *image, const MachineConfig *config);
void machine_destroy(Machine *machine);

/* With the clock and the panel that are in use. */
const Board *machine_board(const Machine *machine);
/* A set of BOARD_SWITCH_ bits. Call it each tick: a dial turns only then. */
void machine_set_switches(Machine *machine, uint8_t switches);
/* Runs to the absolute time `until`, or, if asked, to the first marker before it. */
MachineStop machine_run(Machine *machine, uint64_t until, bool stop_at_markers);
uint64_t machine_time(const Machine *machine);
/* Why it crashed, with the PC. */
const char *machine_fault(const Machine *machine);
bool machine_powered_down(const Machine *machine);
/* Whether firmware has used the bus and was never acknowledged; if so, the last address it tried.
 */
bool machine_unanswered_address(const Machine *machine, uint8_t *address);
/* Calls the watcher now, and then at each change, in order of time. NULL stops it. */
void machine_watch_pins(Machine *machine, MachinePinWatcher watcher, void *context);

/* What draws current besides the CPU. */
bool machine_panel_on(const Machine *machine);
bool machine_adc_enabled(const Machine *machine);
bool machine_piezo_driven_high(const Machine *machine);

/* The picture as the glass shows it now. */
void machine_frame(Machine *machine, Frame *frame);
/* The mean light since the last call. Needs `glass`. */
void machine_light(Machine *machine, Light *light);
/* Takes the samples made up to now, valid until the next run. Needs `sound`. */
size_t machine_sound(Machine *machine, const int16_t **samples);
/* The time between edges while Timer1 toggles the piezo; otherwise 0. */
uint32_t machine_tone_half_period(const Machine *machine);
/* BOARD_EEPROM_BYTES: at first the image's, or blank. A byte being written already has its new
 * value. */
uint8_t *machine_eeprom(Machine *machine);
MachineStats machine_stats(const Machine *machine);
/* A byte of the data space, without the side effects that a register's access would have. */
uint8_t machine_peek(const Machine *machine, uint16_t address);
void machine_poke(Machine *machine, uint16_t address, uint8_t value);

/* A restored machine runs on identically, if it was made with the same image and configuration.
 * This quick copy is only for the process that made it. */
size_t machine_state_size(void);
void machine_save_state(const Machine *machine, void *state);
void machine_load_state(Machine *machine, const void *state);
/* The same as a record of base/fields.h, added to `record`: it opens on any host, in any later
 * release. Any bytes are safe to read, and a refusal leaves the machine as it was. */
void machine_write_fields(const Machine *machine, Buffer *record);
bool machine_read_fields(Machine *machine, const void *bytes, size_t size, Error *error);

#endif
