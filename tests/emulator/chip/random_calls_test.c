/* Random functions, called again and again on a few values, run as stepping would. */
#include "emulator/chip/opcodes.h"
#include "emulator/chip/registers.h"
#include "tests/emulator/chip/writer.h"

enum { FUNCTIONS = 5, VARIABLES = 4, PUSH = 0x920f, POP = 0x900f, RJMP = 0xc000 };

static uint32_t any_register(Writer *writer)
{
    return 16 + below(writer, 4);
}

/* A variable, or now and then the stack, a register of the chip or nothing at all. */
static uint32_t any_address(Writer *writer)
{
    static const uint16_t others[] = {RAM_END - 3, RAM_END - 5, RAM_END, PORTB, PINB, DDRB, 17};
    return below(writer, 6) ? RAM_START + below(writer, VARIABLES)
                            : others[below(writer, sizeof others / sizeof *others)];
}

static void emit_transfer(Writer *writer)
{
    static const uint16_t through_z[] = {0x8000, 0x8001, 0x9001, 0x9002};
    const uint32_t address = any_address(writer);
    /* A store to the stack would soon send the program astray. */
    const uint32_t stores = below(writer, 2) && (address < RAM_END - 5 || address == RAM_END);
    const uint32_t operands = stores << 9 | any_register(writer) << 4;
    if (below(writer, 2)) {
        emit(writer, 0x9000 | operands); /* LDS, STS */
        emit(writer, address);
        return;
    }
    const uint32_t form = below(writer, 4), pointer = address + (form == 3) - (form == 1);
    emit_ldi(writer, 30, pointer & 0xff);
    emit_ldi(writer, 31, pointer >> 8);
    emit(writer, through_z[form] | operands);
}

static void emit_pins(Writer *writer)
{
    static const uint8_t registers[] = {PINB, PINB, PORTB, DDRB, USISR, USIDR, USIBR};
    if (below(writer, 3))
        emit_io(writer, below(writer, 2), registers[below(writer, sizeof registers)],
                any_register(writer));
    else
        emit(writer, below(writer, 2) ? 0x9a68 : 0x9ab0 | below(writer, 5)); /* SBI USICR, PINB */
}

/* Stops a skip or a branch before it from leaving the stack out of balance. */
static void emit_landing(Writer *writer)
{
    emit(writer, OPCODE_NOP);
    emit(writer, OPCODE_NOP);
}

static void emit_work(Writer *writer, const uint32_t *callees, uint32_t callee_count)
{
    const uint32_t choice = below(writer, 16);
    if (choice < 4) {
        emit_transfer(writer);
    } else if (choice < 6) {
        emit_pins(writer);
    } else if (choice < 8 && callee_count) {
        emit(writer, OPCODE_RCALL_NEXT |
                         (words_back(writer, callees[below(writer, callee_count)]) & 0xfff));
    } else if (choice == 8) {
        emit_io(writer, false, SREG, 2);
        emit(writer, below(writer, 4) ? 0x94f8 : 0x9478); /* CLI, SEI */
        emit_pins(writer);
        emit_io(writer, true, SREG, 2);
    } else {
        emit_pure(writer);
        emit_landing(writer);
    }
}

/* What it pushes mostly returns to the same register. */
static void emit_function(Writer *writer, const uint32_t *callees, uint32_t callee_count)
{
    uint32_t pushed[3];
    const uint32_t pushes = below(writer, 4);
    for (uint32_t index = 0; index < pushes; index++) {
        pushed[index] = any_register(writer);
        if (!below(writer, 4))
            emit_work(writer, NULL, 0);
        emit(writer, PUSH | pushed[index] << 4);
    }
    for (uint32_t count = 6 + below(writer, 10); count; count--)
        emit_work(writer, callees, callee_count);
    for (uint32_t index = pushes; index; index--)
        emit(writer, POP | (below(writer, 6) ? pushed[index - 1] : any_register(writer)) << 4);
    emit(writer, OPCODE_RET);
}

/* Each turn gives the registers and the variables one of two values, by a bit of r23. */
static void emit_choices(Writer *writer)
{
    emit(writer, 0x9573); /* INC r23 */
    for (uint32_t index = 0; index < VARIABLES + 4; index++) {
        const uint32_t number = index < VARIABLES ? 21 : 16 + index - VARIABLES;
        emit_ldi(writer, number, below(writer, 256));
        emit(writer, 0xfd70 | below(writer, 6)); /* SBRC r23 */
        emit_ldi(writer, number, below(writer, 256));
        if (index < VARIABLES) {
            emit(writer, 0x9350); /* STS r21 */
            emit(writer, RAM_START + index);
        }
    }
}

static void write_calls(Writer *writer)
{
    static const uint8_t controls[] = {0, 0, USIWM1 | USICS1 | USICLK, USIWM0 | USICS1 | USICLK};
    uint32_t functions[FUNCTIONS];
    emit_vectors(writer);
    const uint32_t entry = writer->image.size;
    emit(writer, OPCODE_NOP);
    for (uint32_t index = 0; index < FUNCTIONS; index++) {
        functions[index] = writer->image.size;
        emit_function(writer, functions, index);
    }
    const uint32_t start = writer->image.size;
    writer->image.size = entry;
    emit(writer, RJMP | (start - entry - 2) / 2);
    writer->image.size = start;
    emit_setting(writer, TCCR0B, 2);
    emit_setting(writer, TIMSK, TOV0);
    emit_setting(writer, GIMSK, below(writer, 8) ? PCIF : PCIF | INTF0);
    emit_setting(writer, USICR, controls[below(writer, sizeof controls)]);
    const uint32_t head = writer->image.size;
    emit_ldi(writer, 21, 0);
    emit(writer, 0xfd74); /* SBRC r23, 4 */
    emit_ldi(writer, 21, below(writer, 2) << below(writer, 5));
    emit_io(writer, true, PCMSK, 21);
    emit(writer, 0x94f8); /* CLI */
    emit(writer, 0xfd73); /* SBRC r23, 3 */
    emit(writer, 0x9478); /* SEI */
    emit_choices(writer);
    for (uint32_t count = 0; count < 3; count++)
        emit(writer,
             OPCODE_RCALL_NEXT | (words_back(writer, functions[below(writer, FUNCTIONS)]) & 0xfff));
    emit(writer, RJMP | (words_back(writer, head) & 0xfff));
}

TEST(random_calls)
{
    uint32_t shortened = 0;
    for (uint32_t seed = 0; seed < 2 * SEEDS; seed++) {
        Writer writer = {.seed = seed};
        write_calls(&writer);
        shortened += percent_saved(check_program(&writer)) > 20;
    }
    assert_true(shortened > SEEDS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_calls)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
