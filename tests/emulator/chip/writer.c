#include "tests/emulator/chip/writer.h"

#include <string.h>

#include "emulator/chip/opcodes.h"
#include "emulator/chip/shortcuts/effects.h"
#include "emulator/wiring.h"

enum { ROUNDS = 4, ROUND_TIME = 2 * MS };

uint32_t below(Writer *writer, uint32_t limit)
{
    return next_random(&writer->seed) % limit;
}

void emit(Writer *writer, uint32_t word)
{
    writer->image.flash[writer->image.size++] = (uint8_t)word;
    writer->image.flash[writer->image.size++] = (uint8_t)(word >> 8);
}

void emit_ldi(Writer *writer, uint32_t number, uint32_t value)
{
    emit(writer, 0xe000 | (value & 0xf0) << 4 | (number - 16) << 4 | (value & 0xf));
}

void emit_io(Writer *writer, bool out, uint32_t address, uint32_t number)
{
    uint32_t io = address - IO_START;
    emit(writer, (out ? 0xb800 : 0xb000) | (io & 0x30) << 5 | number << 4 | (io & 0xf));
}

uint32_t words_back(const Writer *writer, uint32_t head)
{
    return (head - writer->image.size - 2) / 2;
}

void emit_pure(Writer *writer)
{
    uint32_t opcode = 0;
    if (below(writer, 4) == 0) { /* CBI or SBI, on DDRB or PORTB */
        emit(writer, 0x98b8 + 8 * below(writer, 2) + (below(writer, 2) << 9) + below(writer, 5));
        return;
    }
    if (below(writer, 8) == 0) { /* LDS */
        emit(writer, 0x9100 | below(writer, 4) << 4);
        emit(writer, RAM_START + below(writer, 2));
        return;
    }
    for (bool fits = false; !fits;) {
        opcode = below(writer, 0x10000);
        Effects effects = effects_of((uint16_t)opcode, 0);
        fits = effects.pure && !((effects.reads | effects.writes) & 0xfff0ffff) &&
               (!effects.jumps || (effects.jump > 0 && effects.jump < 4));
    }
    emit(writer, opcode);
}

void emit_vectors(Writer *writer)
{
    emit(writer, 0xc000 | (VECTORS + 3));
    for (uint32_t vector = 1; vector < VECTORS; vector++)
        emit(writer, 0xc000 | (VECTORS - 1 - vector));
    emit_io(writer, false, SREG, 0);
    emit(writer, 0x9563); /* INC r22 */
    emit_io(writer, true, SREG, 0);
    emit(writer, OPCODE_RETI);
}

void emit_setting(Writer *writer, uint32_t address, uint32_t value)
{
    emit_ldi(writer, 21, value);
    emit_io(writer, true, address, 21);
}

/* So that a short run takes its shortcuts, whether they pay or not. */
static Machine *with_credit(Machine *machine)
{
    Shortcuts *shortcuts = &machine->chip.shortcuts;
    for (uint32_t index = 0; index < shortcuts->count; index++)
        if (shortcuts->list[index].kind == LOOP_PURE)
            shortcuts->list[index].credit.left = MOST_CREDIT;
    return machine;
}

const Machine *check_program(Writer *writer)
{
    static const BoardClock clocks[] = {CLOCK_16_MHZ, CLOCK_16_5_MHZ, CLOCK_8_MHZ, CLOCK_1_MHZ};
    static Trace fast, stepped;
    MachineConfig config = {.clock = clocks[below(writer, 4)], .sound = true, .adc_noise = 2};
    trace_start(&fast, with_credit(machine_create(&writer->image, &config)));
    trace_start(&stepped, machine_create(&writer->image, &config));
    Relay relay = {with_credit(machine_create(&writer->image, &config)),
                   machine_create(&writer->image, &config)};
    /* Guards may stand among the shortcuts. */
    for (uint32_t pc = 0; pc < writer->image.size && writer->seed % 3 == 0; pc += 2) {
        Core *core = &fast.machine->chip.core;
        if (!below(writer, 4) && !opcode_has_address(core_word(core, pc)) &&
            !opcode_has_address(core_word(core, pc - 2)))
            core_guard(core, pc);
    }
    for (uint64_t until = ROUND_TIME; until <= ROUNDS * ROUND_TIME; until += ROUND_TIME) {
        uint8_t switches = (uint8_t)below(writer, 32);
        machine_set_switches(fast.machine, switches);
        machine_set_switches(stepped.machine, switches);
        if (machine_run(fast.machine, until, false) == MACHINE_CRASHED)
            assert_non_null(strstr(machine_fault(fast.machine), "PC 0x"));
        else
            assert_true(machine_time(fast.machine) >= until);
        step_until(stepped.machine, until);
        assert_same_state(fast.machine, stepped.machine);
        assert_int_equal(fast.pin_hash, stepped.pin_hash);
        machine_set_switches(relay.running, switches);
        relay_run(&relay, until, 2);
        assert_same_state(fast.machine, relay.running);
    }
    relay_end(&relay);
    return fast.machine;
}
