/* Whatever is in the flash, a run ends, harms nothing, and equals stepping and a relay. */
#include "emulator/chip/opcodes.h"
#include "emulator/chip/registers.h"
#include "tests/emulator/chip/writer.h"

enum { PROGRAM_WORDS = 300 };

static void emit_tail(Writer *writer)
{
    for (uint32_t count = below(writer, 5); count; count--)
        emit_pure(writer);
}

/* A counted loop round a few pure instructions, on r16 to r19. */
static void emit_loop(Writer *writer)
{
    uint32_t length = below(writer, 7);
    for (uint32_t number = 16; number < 20; number++)
        if (below(writer, 8))
            emit_ldi(writer, number, below(writer, 256));
    emit_ldi(writer, 20, 1 + below(writer, 30));
    const uint32_t head = writer->image.size;
    for (uint32_t index = 0; index < length; index++)
        emit_pure(writer);
    emit(writer, 0x954a);                                          /* DEC r20 */
    emit(writer, 0xf401 | (words_back(writer, head) & 0x7f) << 3); /* BRNE */
    emit_tail(writer);
}

/* An empty `for` loop on r24 and r25, or one that is nearly so. */
static void emit_rise(Writer *writer)
{
    const uint32_t from = below(writer, 4) * 0x4000 - below(writer, 200),
                   to = from + below(writer, 400) - 50;
    for (uint32_t byte = 0; byte < 2; byte++) {
        emit_ldi(writer, 24 + byte, from >> 8 * byte & 0xff);
        emit_ldi(writer, 16 + byte, to >> 8 * byte & 0xff);
    }
    const uint32_t head = writer->image.size, idle = below(writer, 3), adds = 1 + below(writer, 2);
    emit(writer, below(writer, 8) ? 0x1780 : 0x1788); /* CP with r16, or with itself */
    emit(writer, 0x0791);                             /* CPC */
    emit(writer, 0xf400 | (idle + adds + 1) << 3 | (below(writer, 8) ? 4 * below(writer, 2) : 2));
    for (uint32_t index = 0; index < idle; index++)
        emit(writer, below(writer, 8) ? OPCODE_NOP : 0x9523);      /* INC r18 */
    emit(writer, adds == 1 ? 0x9601 + !below(writer, 8) : 0x5f8f); /* ADIW, SUBI */
    if (adds == 2)
        emit(writer, 0x4f9f); /* SBCI */
    emit(writer, 0xc000 | (words_back(writer, head) & 0xfff));
    emit_io(writer, true, PINB, 24);
}

/* Clocks out a byte, with a pin that is named by a variable, as some display drivers do. */
static void emit_byte(Writer *writer)
{
    emit_ldi(writer, 16, below(writer, 2) ? 2 * BOARD_PANEL_ADDRESS : below(writer, 256));
    emit_ldi(writer, 20, 8 + below(writer, 2));
    const uint32_t head = writer->image.size;
    emit(writer, 0x98c2); /* CBI PORTB, 2 */
    emit(writer, 0x9110); /* LDS r17 */
    emit(writer, RAM_START);
    emit(writer, 0xfb07); /* BST r16, 7 */
    emit(writer, 0xf910); /* BLD r17, 0 */
    emit_io(writer, true, PORTB, 17);
    emit(writer, 0x9ac2); /* SBI PORTB, 2 */
    emit(writer, 0x0f00); /* LSL r16 */
    emit(writer, 0x954a); /* DEC r20 */
    emit(writer, 0xf401 | (words_back(writer, head) & 0x7f) << 3);
    emit_tail(writer);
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
    const uint32_t saved = below(writer, 2) ? 0 : 18 + below(writer, 8);
    if (saved)
        emit_io(writer, false, SREG, saved);
    emit_io(writer, false, TCNT0, 16);
    if (saved && below(writer, 4))
        emit_io(writer, true, SREG, saved);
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
    emit(writer, 0xf000 | below(writer, 2) << 10 | (words_back(writer, head) & 0x7f) << 3);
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
    emit(writer, 0xc000 | (words_back(writer, head) & 0xfff));
}

/* The same loops again and again, while the watched pins and a variable change between them. */
static void write_repeats(Writer *writer)
{
    emit_vectors(writer);
    emit_setting(writer, TCCR0B, 1 + below(writer, 2));
    emit_setting(writer, TIMSK, below(writer, 2) ? TOV0 : 0);
    emit_setting(writer, GIMSK, PCIF);
    emit(writer, 0x9478); /* SEI */
    const uint32_t head = writer->image.size;
    emit_ldi(writer, 21, below(writer, 32));
    emit(writer, 0xfd72); /* SBRC r23, 2 */
    emit_ldi(writer, 21, 1U << below(writer, 6));
    emit_io(writer, true, PCMSK, 21);
    emit(writer, 0x9573);                         /* INC r23 */
    emit(writer, 0x2f57);                         /* MOV r21, r23 */
    emit(writer, 0x7150 | below(writer, 2) << 1); /* ANDI */
    emit(writer, 0x9350);                         /* STS */
    emit(writer, RAM_START);
    emit_setting(writer, DDRB, below(writer, 32) | (below(writer, 4) ? PB0 | PB2 : 0));
    emit_setting(writer, PORTB, PB0 | PB2);
    emit_setting(writer, PORTB, PB2);
    for (uint32_t count = 0; count < 4; count++) {
        const uint32_t choice = below(writer, 4);
        (choice < 2 ? emit_byte : choice == 2 ? emit_loop : emit_rise)(writer);
    }
    emit(writer, 0xc000 | (words_back(writer, head) & 0xfff));
}

/* Clocks the USI until its counter overflows, as TinyI2C does. */
static void emit_usi_transfer(Writer *writer, uint32_t control)
{
    emit_ldi(writer, 16, control | USITC);
    const uint32_t head = writer->image.size;
    for (uint32_t edge = 0; edge < 2; edge++) {
        if (below(writer, 2))
            emit(writer, 0x9a68); /* SBI USICR, USITC */
        else
            emit_io(writer, true, USICR, 16);
        if (!edge && below(writer, 2)) {
            emit(writer, 0x9bb0 | (below(writer, 2) ? 2 : below(writer, 6))); /* SBIS PINB */
            emit(writer, 0x9513);                                             /* INC r17 */
            emit(writer, OPCODE_NOP);
        }
        if (!below(writer, 8))
            emit_pure(writer);
    }
    emit(writer, 0x9b76); /* SBIS USISR, USIOIF */
    emit(writer, 0xc000 | (words_back(writer, head) & 0xfff));
}

/* Transfers to the panel or to nobody, while now and then a setting changes. */
static void write_usi_traffic(Writer *writer)
{
    static const uint8_t settings[] = {PCMSK, PCMSK, MCUCR, DIDR0, GIMSK, TCCR0A, TCCR0B, GTCCR};
    const uint32_t control = below(writer, 4) ? USIWM1 | USICS1 | USICLK : below(writer, 128) * 2;
    emit_vectors(writer);
    emit_setting(writer, TCCR0B, 2);
    emit_setting(writer, TCCR1, 5);
    emit_setting(writer, TIMSK, TOV0);
    emit_setting(writer, GIMSK, PCIF);
    emit_setting(writer, USICR, control);
    emit(writer, 0x9478); /* SEI */
    const uint32_t head = writer->image.size;
    emit(writer, 0x9573); /* INC r23 */
    emit_ldi(writer, 21, 0);
    emit(writer, 0xfd72); /* SBRC r23, 2 */
    emit_ldi(writer, 21, 1U << below(writer, 7));
    emit_io(writer, true, settings[below(writer, sizeof settings)], 21);
    emit_setting(writer, USISR, 0xf0);
    emit_setting(writer, USIDR, 0xff);
    emit_setting(writer, PORTB, PB0 | PB2);
    emit_setting(writer, DDRB, PB0 | PB2 | (below(writer, 2) ? PB4 : 0));
    emit_setting(writer, PORTB, PB2);
    emit_setting(writer, PORTB, 0);
    emit_setting(writer, PORTB, PB0);
    for (uint32_t byte = 0; byte < 3; byte++) {
        emit_ldi(writer, 21,
                 byte || !below(writer, 4) ? below(writer, 256) : 2 * BOARD_PANEL_ADDRESS);
        emit(writer, 0xfd70 | below(writer, 2)); /* SBRC r23 */
        emit(writer, 0x2f57);                    /* MOV r21, r23 */
        emit_io(writer, true, USIDR, 21);
        for (uint32_t answer = 0; answer < 2; answer++) {
            emit_ldi(writer, 17, 0);
            emit(writer, answer ? 0x98b8 : 0x9ab8); /* CBI or SBI DDRB, 0 */
            emit_setting(writer, USISR, answer ? 0xfe : 0xf0 + 2 * !below(writer, 16));
            emit_usi_transfer(writer, control);
            emit_io(writer, false, below(writer, 2) ? USIDR : USIBR, 18);
            emit(writer, 0x0f82); /* ADD r24, r18 */
            emit(writer, 0x0f81); /* ADD r24, r17 */
            emit_setting(writer, USIDR, 0xff);
        }
    }
    emit(writer, 0xc000 | (words_back(writer, head) & 0xfff));
}

/* A long main loop that does nothing, but for what it makes of a pin or of the interrupts' count.
 */
static void write_idle_loop(Writer *writer)
{
    emit_vectors(writer);
    emit_setting(writer, TCCR0B, 2 + below(writer, 2));
    emit_setting(writer, TIMSK, TOV0);
    emit_setting(writer, DDRB, below(writer, 32));
    emit(writer, 0x9478); /* SEI */
    const uint32_t head = writer->image.size;
    emit_io(writer, false, PINB, 16);
    emit(writer, 0x2f16); /* MOV r17, r22 */
    emit_ldi(writer, 18, below(writer, 256));
    emit_ldi(writer, 19, below(writer, 256));
    for (uint32_t count = 64 + below(writer, 64); count; count--) {
        if (below(writer, 16))
            emit(writer, OPCODE_NOP);
        else
            emit_pure(writer);
    }
    emit(writer, 0xc000 | (words_back(writer, head) & 0xfff));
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

TEST(random_bytes)
{
    for (uint32_t seed = 0; seed < 2 * SEEDS; seed++) {
        Writer writer = {.seed = seed};
        write_noise(&writer, seed % 4);
        check_program(&writer);
    }
}

TEST(random_programs)
{
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        Writer writer = {.seed = seed};
        write_program(&writer);
        check_program(&writer);
    }
}

TEST(random_timeouts)
{
    for (uint32_t seed = 0; seed < 3 * SEEDS; seed++) {
        Writer writer = {.seed = seed};
        write_timeouts(&writer);
        check_program(&writer);
    }
}

TEST(random_repeats)
{
    for (uint32_t seed = 0; seed < 2 * SEEDS; seed++) {
        Writer writer = {.seed = seed};
        (seed % 4 ? write_repeats : write_idle_loop)(&writer);
        check_program(&writer);
    }
}

TEST(random_usi_traffic)
{
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        Writer writer = {.seed = seed};
        write_usi_traffic(&writer);
        check_program(&writer);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_bytes),       cmocka_unit_test(random_programs),
        cmocka_unit_test(random_timeouts),    cmocka_unit_test(random_repeats),
        cmocka_unit_test(random_usi_traffic),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
