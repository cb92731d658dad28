#include "player/ui/inside/readout.h"

#include <string.h>

#include "emulator/debug.h"
#include "player/console/emulated_console.h"

/* A longer rest of SCL is the program working out what to send. */
enum { LONGEST_BUS_PAUSE = 100 };

static void set_heat(uint8_t *heat, bool changed)
{
    *heat = changed ? READOUT_HOT : (uint8_t)(*heat - (*heat > 0));
}

static void take_bytes(uint8_t *kept, uint8_t *heat, const uint8_t *fresh, size_t size, bool marks)
{
    for (size_t i = 0; i < size; i++)
        set_heat(&heat[i], marks && kept[i] != fresh[i]);
    memcpy(kept, fresh, size);
}

static void mark_variables(Readout *readout, const Variables *variables, const uint8_t *data)
{
    for (int32_t index = 0; index < variables->count; index++) {
        const Variable *variable = &variables->list[index];
        const uint16_t at = variable->address;
        set_heat(&readout->variable_heat[index],
                 variable->bits
                     ? variables_bits(variable, data) != variables_bits(variable, readout->data)
                     : memcmp(data + at, readout->data + at, variable->size) != 0);
    }
}

void readout_refresh(Readout *readout, const Run *run, const Variables *variables)
{
    uint8_t data[READOUT_RAM_END] = {0};
    const uint64_t time = console_time(run->console);
    const uint8_t *eeprom = console_eeprom(run->console);
    readout->has_chip = console_has_chip(run->console);
    if (readout->has_chip) {
        const Machine *machine = emulated_machine(run->console);
        for (uint16_t address = READOUT_RAM_START; address < READOUT_RAM_END; address++)
            data[address] = machine_peek(machine, address);
        readout->sp = debug_sp(machine);
    }
    /* gdb can change a byte while time stands still. */
    if (readout->filled && time == readout->time && memcmp(data, readout->data, sizeof data) == 0 &&
        memcmp(eeprom, readout->eeprom, sizeof readout->eeprom) == 0)
        return;
    /* Before the first tick the RAM holds nothing worth comparing with. */
    const bool marks = readout->filled && readout->tick;
    if (marks)
        mark_variables(readout, variables, data);
    take_bytes(readout->data, readout->data_heat, data, sizeof data, marks);
    take_bytes(readout->eeprom, readout->eeprom_heat, eeprom, BOARD_EEPROM_BYTES, readout->filled);
    readout->filled = true;
    readout->time = time;
    readout->tick = run->ticks;
}

static void time_the_bus(void *context, uint64_t time, uint8_t levels)
{
    Readout *readout = context;
    if ((levels ^ readout->levels) & readout->scl) {
        if (time - readout->clocked_at <= LONGEST_BUS_PAUSE)
            readout->on_bus += time - readout->clocked_at;
        readout->clocked_at = time;
    }
    readout->levels = levels;
}

void readout_attach(Readout *readout, const Run *run)
{
    if (!console_has_chip(run->console))
        return;
    if (!console_halted(run->console)) {
        readout->start = console_readings(run->console).stats;
        readout->start_cycles = debug_cycles(emulated_machine(run->console));
        readout->start_tick = run->ticks;
        readout->on_bus = 0;
    }
    readout->scl = board_pin_bit(console_board(run->console)->scl);
    console_watch_pins(run->console, time_the_bus, readout);
}

void readout_detach(Readout *readout, const Run *run)
{
    if (!console_has_chip(run->console))
        return;
    console_watch_pins(run->console, NULL, NULL);
    const MachineStats end = console_readings(run->console).stats;
    if (run->ticks != readout->start_tick + 1 || end.time <= readout->start.time)
        return;
    const uint64_t awake = end.time_awake - readout->start.time_awake;
    const uint64_t cycles = debug_cycles(emulated_machine(run->console)) - readout->start_cycles;
    readout->costs[run->ticks % READOUT_TICKS] =
        (TickCost){.number = run->ticks,
                   .cycles = (uint32_t)(cycles * awake / (end.time - readout->start.time)),
                   .awake = (uint32_t)awake,
                   .on_bus = (uint32_t)(readout->on_bus < awake ? readout->on_bus : awake)};
}

const TickCost *readout_cost(const Readout *readout, int32_t age)
{
    const uint32_t number = readout->tick - (uint32_t)age;
    const TickCost *cost = &readout->costs[number % READOUT_TICKS];
    return (uint32_t)age < readout->tick && cost->number == number ? cost : NULL;
}

uint16_t readout_heap_end(const Readout *readout, const Variables *variables)
{
    const uint16_t pointer = variables->heap_pointer;
    if (!pointer || pointer + 1 >= READOUT_RAM_END)
        return variables->end;
    const uint16_t end = (uint16_t)(readout->data[pointer] | readout->data[pointer + 1] << 8);
    return end > variables->end && end <= READOUT_RAM_END ? end : variables->end;
}
