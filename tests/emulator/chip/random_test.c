/* Whatever is in the flash, a run ends, harms nothing, and equals stepping and a relay. */
#include <string.h>

#include "emulator/chip/opcodes.h"
#include "emulator/chip/registers.h"
#include "emulator/chip/shortcuts/effects.h"
#include "tests/emulator/chip/bench.h"

enum { ROUNDS = 4, ROUND_TIME = 2 * MS, VECTORS = 15, PROGRAM_WORDS = 300 };

typedef struct Writer {
    Image image;
    uint32_t seed;
} Writer;

static uint32_t below(Writer *writer, uint32_t limit)
{
    return next_random(&writer->seed) % limit;
}

static void emit(Writer *writer, uint32_t word)
{
    writer->image.flash[writer->image.size++] = (uint8_t)word;
    writer->image.flash[writer->image.size++] = (uint8_t)(word >> 8);
}

static void emit_ldi(Writer *writer, uint32_t number, uint32_t value)
{
    emit(writer, 0xe000 | (value & 0xf0) << 4 | (number - 16) << 4 | (value & 0xf));
}

static void emit_io(Writer *writer, bool out, uint32_t address, uint32_t number)
{
    uint32_t io = address - IO_START;
    emit(writer, (out ? 0xb800 : 0xb000) | (io & 0x30) << 5 | number << 4 | (io & 0xf));
}

static void emit_pure(Writer *writer)
{
    uint32_t opcode = 0;
    if (below(writer, 4) == 0) { /* CBI or SBI, on DDRB or PORTB */
        emit(writer, 0x98b8 + 8 * below(writer, 2) + (below(writer, 2) << 9) + below(writer, 5));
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

/* A counted loop round a few pure instructions, on r16 to r19. */
static void emit_loop(Writer *writer)
{
    uint32_t length = below(writer, 7);
    for (uint32_t number = 16; number < 20; number++)
        if (below(writer, 8))
            emit_ldi(writer, number, below(writer, 256));
    emit_ldi(writer, 20, 1 + below(writer, 30));
    for (uint32_t index = 0; index < length; index++)
        emit_pure(writer);
    emit(writer, 0x954a);                               /* DEC r20 */
    emit(writer, 0xf401 | (-(length + 2) & 0x7f) << 3); /* BRNE */
}

/* Reads Timer0 into r16, and repeats while some sums of it on r16 to r19 leave the same carry. */
static void emit_timeout(Writer *writer)
{
    /* ADD, SUB and CP, each with the form that takes a carry; then SUBI and SBCI. */
    static const uint16_t sums[][2] = {
        {0x0f00, 0x1f00}, {0x1b00, 0x0b00}, {0x1700, 0x0700}, {0x5000, 0x4000}};
    uint32_t head = writer->image.size;
    for (uint32_t number = 17; number < 20; number++)
        if (below(writer, 8))
            emit_ldi(writer, number, below(writer, 256));
    emit_io(writer, false, TCNT0, 16);
    for (uint32_t count = 1 + below(writer, 4); count; count--) {
        const uint16_t *sum = sums[below(writer, 4)];
        uint32_t pairs = below(writer, 2) << 5 | below(writer, 2) << 1;
        emit(writer, sum[0] | pairs);
        if (below(writer, 4))
            emit(writer, (below(writer, 8) ? sum : sums[0])[1] | pairs | 0x11);
        if (below(writer, 4) == 0)
            emit(writer, below(writer, 2) ? 0x0188 | (below(writer, 32) & 0x11)
                                          : 0x2f00 | (below(writer, 64) & 0x33)); /* MOVW, MOV */
        if (below(writer, 8) == 0)
            emit_pure(writer);
    }
    emit(writer,
         0xf000 | below(writer, 2) << 10 | ((head - writer->image.size - 2) / 2 & 0x7f) << 3);
    emit_io(writer, true, PINB, 16);
}

static void write_timeouts(Writer *writer)
{
    emit_ldi(writer, 21, below(writer, 4));
    emit_io(writer, true, TCCR0A, 21);
    emit_ldi(writer, 21, 2 + below(writer, 2));
    emit_io(writer, true, TCCR0B, 21);
    uint32_t head = writer->image.size;
    for (uint32_t count = 0; count < 8; count++)
        emit_timeout(writer);
    emit(writer, 0xc000 | ((head - writer->image.size - 2) / 2 & 0xfff));
}

/* Loops and register accesses, with every interrupt returning at once. */
static void write_program(Writer *writer)
{
    emit(writer, 0xc000 | (VECTORS - 1));
    for (uint32_t vector = 1; vector < VECTORS; vector++)
        emit(writer, OPCODE_RETI);
    uint32_t size = 2 * (VECTORS + below(writer, PROGRAM_WORDS));
    while (writer->image.size < size) {
        uint32_t choice = below(writer, 16), address = IO_START + below(writer, SPL - IO_START);
        if (choice < 4) {
            emit_loop(writer);
        } else if (choice == 4) {
            emit(writer, 0x9478); /* SEI */
        } else if (address != CLKPR) {
            emit_ldi(writer, 21, below(writer, 256));
            emit_io(writer, choice < 13, address, 21);
        }
    }
    emit(writer, 0xc000 | ((VECTORS - 1 - writer->image.size / 2) & 0xfff));
}

static void write_noise(Writer *writer, bool only_real_opcodes)
{
    while (writer->image.size < BOARD_FLASH_BYTES) {
        uint16_t word = (uint16_t)next_random(&writer->seed);
        if (!only_real_opcodes || opcode_exists(word))
            emit(writer, word);
    }
}

static void check(Writer *writer)
{
    static const uint8_t clocks[] = {16, 16, 8, 1};
    static Trace fast, stepped;
    MachineConfig config = {.clock = clocks[below(writer, 4)], .sound = true, .adc_noise = 2};
    trace_start(&fast, machine_create(&writer->image, &config));
    trace_start(&stepped, machine_create(&writer->image, &config));
    Relay relay = {machine_create(&writer->image, &config),
                   machine_create(&writer->image, &config)};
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
}

#ifndef SEEDS
#define SEEDS 100
#endif

TEST(random_bytes)
{
    for (uint32_t seed = 0; seed < 2 * SEEDS; seed++) {
        Writer writer = {.seed = seed};
        write_noise(&writer, seed % 4);
        check(&writer);
    }
}

TEST(random_programs)
{
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        Writer writer = {.seed = seed};
        write_program(&writer);
        check(&writer);
    }
}

TEST(random_timeouts)
{
    for (uint32_t seed = 0; seed < 3 * SEEDS; seed++) {
        Writer writer = {.seed = seed};
        write_timeouts(&writer);
        check(&writer);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_bytes),
        cmocka_unit_test(random_programs),
        cmocka_unit_test(random_timeouts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
