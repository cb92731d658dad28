#include "emulator/debug.h"

#include <stdio.h>
#include <string.h>

#include "emulator/chip/io.h"
#include "emulator/wiring.h"

DebugStep debug_step(Machine *machine, uint64_t until, MachineStop *marker)
{
    return debug_stride(machine, until, 0, marker);
}

DebugStep debug_stride(Machine *machine, uint64_t until, uint32_t leeway, MachineStop *marker)
{
    static const DebugStep steps[] = {[CHIP_EXECUTED] = DEBUG_EXECUTED,
                                      [CHIP_INTERRUPTED] = DEBUG_INTERRUPTED,
                                      [CHIP_SLEPT] = DEBUG_SLEPT};
    const ChipState *state = &machine->chip.state;
    uint32_t strays = state->stray_accesses;
    machine->stop_at_markers = true;
    machine->marker = MACHINE_REACHED_TIME;
    DebugStep step =
        state->crashed
            ? DEBUG_CRASHED
            : steps[chip_step(&machine->chip, wiring_chip_time(&machine->board, until), leeway)];
    if (state->crashed) {
        machine->marker = machine_run(machine, 0, false);
        step = DEBUG_CRASHED;
    }
    if (marker)
        *marker = machine->marker;
    return state->stray_accesses != strays ? DEBUG_STRAYED : step;
}

uint64_t debug_cycles(const Machine *machine)
{
    return chip_cycle(&machine->chip);
}

uint16_t debug_pc(const Machine *machine)
{
    return (uint16_t)core_pc(&machine->chip.core);
}

uint16_t debug_sp(const Machine *machine)
{
    return (uint16_t)(machine->chip.core.data[SPH] << 8 | machine->chip.core.data[SPL]);
}

DebugCpu debug_cpu(const Machine *machine)
{
    const Core *core = &machine->chip.core;
    DebugCpu cpu = {.sreg = core_sreg(core), .sp = debug_sp(machine), .pc = debug_pc(machine)};
    memcpy(cpu.registers, core->data, sizeof cpu.registers);
    return cpu;
}

void debug_set_cpu(Machine *machine, const DebugCpu *cpu)
{
    Core *core = &machine->chip.core;
    memcpy(core->data, cpu->registers, sizeof cpu->registers);
    core_set_sreg(core, cpu->sreg);
    core->data[SPL] = (uint8_t)cpu->sp;
    core->data[SPH] = (uint8_t)(cpu->sp >> 8);
    core_jump(core, cpu->pc & (BOARD_FLASH_BYTES - 2));
    machine->chip.state.crashed = false;
}

uint8_t debug_read_data(Machine *machine, uint16_t address)
{
    return address < RAM_START ? io_peek(&machine->chip, (uint8_t)address)
                               : machine->chip.core.data[address];
}

void debug_write_data(Machine *machine, uint16_t address, uint8_t value)
{
    if (address < RAM_START)
        io_poke(&machine->chip, (uint8_t)address, value);
    else if (address < RAM_END)
        machine->chip.core.data[address] = value;
}

uint8_t debug_read_flash(const Machine *machine, uint16_t address)
{
    return machine->chip.core.program.flash[address];
}

void debug_write_flash(Machine *machine, uint16_t address, uint8_t value)
{
    uint16_t word = core_word(&machine->chip.core, address);
    word = (uint16_t)(address & 1 ? (word & 0x00ff) | value << 8 : (word & 0xff00) | value);
    chip_set_flash_word(&machine->chip, address, word);
}

DebugPins debug_pins(const Machine *machine)
{
    uint64_t time = machine_time(machine);
    return (DebugPins){
        .levels = machine->board.levels,
        .outputs = machine->board.drive.outputs,
        .stick_microvolts = {wiring_microvolts(machine, time, 1 << BOARD_PIN_STICK_X),
                             wiring_microvolts(machine, time, 1 << BOARD_PIN_STICK_Y)},
        .adc_result = machine->chip.state.adc.result,
    };
}

void debug_set_printer(Machine *machine, DebugPrinter printer, void *context)
{
    machine->printer = machine->serial.put = printer;
    machine->printer_context = machine->serial.context = context;
}

/* ATTinyCore's Serial.begin gives the comparator its own reference, to listen with. */
void debug_flush_printer(Machine *machine, uint64_t age)
{
    enum { ACBG = 0x40 };
    machine->serial.opened |= (machine->chip.core.data[ACSR] & ACBG) != 0;
    serial_flush(&machine->serial, machine_time(machine), age);
}

const DebugDriver *debug_set_driver(Machine *machine, const DebugDriver *driver)
{
    const DebugDriver *replaced = machine->driver;
    machine->driver = driver;
    return replaced;
}

void debug_set_fault(Machine *machine, const char *text)
{
    snprintf(machine->fault, sizeof machine->fault, "%s", text);
}
