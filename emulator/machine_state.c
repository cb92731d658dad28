/* Save states: a quick copy for this process, and a record of fields for any other. */
#include <string.h>

#include "emulator/board_fields.h"
#include "emulator/chip/chip_fields.h"

typedef struct SavedState {
    CoreState core;
    ChipState chip;
    BoardState board;
} SavedState;

static void copy_out(const Machine *machine, SavedState *saved)
{
    memset(saved, 0, sizeof *saved);
    core_save(&machine->chip.core, &saved->core);
    memcpy(&saved->chip, &machine->chip.state, sizeof saved->chip);
    memcpy(&saved->board, &machine->board, sizeof saved->board);
}

static void copy_in(Machine *machine, const SavedState *saved)
{
    core_load(&machine->chip.core, &saved->core);
    memcpy(&machine->chip.state, &saved->chip, sizeof saved->chip);
    memcpy(&machine->board, &saved->board, sizeof saved->board);
}

/* Sound, light and the serial monitor never affect the machine, so they start afresh at the
 * restored time. */
static void restart_senses(Machine *machine)
{
    uint64_t time = machine_time(machine);
    machine->sample_count = 0;
    serial_rejoin(&machine->serial, time, wiring_serial_low(machine, &machine->board));
    if (machine->config.sound) {
        memset(&machine->piezo, 0, sizeof machine->piezo);
        machine->piezo.samples_taken = time * PIEZO_SAMPLE_RATE / BOARD_CLOCK_HZ;
        machine->piezo.level = machine->board.levels & machine->board.piezo;
    }
    if (machine->config.glass)
        glass_start(&machine->glass, &machine->board.panel, time);
}

size_t machine_state_size(void)
{
    return sizeof(SavedState);
}

void machine_save_state(const Machine *machine, void *state)
{
    SavedState saved;
    copy_out(machine, &saved);
    memcpy(state, &saved, sizeof saved);
}

void machine_load_state(Machine *machine, const void *state)
{
    SavedState saved;
    memcpy(&saved, state, sizeof saved);
    copy_in(machine, &saved);
    machine_describe_fault(machine);
    restart_senses(machine);
}

static void describe(Fields *fields, SavedState *saved)
{
    chip_fields(fields, &saved->core, &saved->chip);
    board_fields(fields, &saved->board, (BoardClock)saved->chip.clock.fused_mhz);
}

void machine_write_fields(const Machine *machine, Buffer *record)
{
    SavedState saved;
    copy_out(machine, &saved);
    Fields writer = fields_writer(record);
    describe(&writer, &saved);
}

bool machine_read_fields(Machine *machine, const void *bytes, size_t size, Error *error)
{
    SavedState before, after;
    copy_out(machine, &before);
    copy_out(machine, &after);
    Fields reader = fields_reader(bytes, size, error);
    describe(&reader, &after);
    if (reader.failed)
        return false;
    copy_in(machine, &after);
    chip_resume(&machine->chip, &reader);
    if (reader.failed) {
        copy_in(machine, &before);
        return false;
    }
    machine_describe_fault(machine);
    restart_senses(machine);
    return true;
}
