#include "emulator/chip/shortcuts/effects.h"

#include "base/memory.h"
#include "emulator/chip/opcodes.h"
#include "emulator/chip/registers.h"

enum { C = 0x01, Z = 0x02, SVNZ = 0x1e, SVNZC = 0x1f, HSVNZC = 0x3f, T = 0x40 };

/* Operands, by where the opcode keeps them. */
enum {
    D = 1 << 0,
    R = 1 << 1,
    UPPER_D = 1 << 2,
    PAIR_D = 1 << 3,
    PAIR_R = 1 << 4,
    WORD_D = 1 << 5,
    POINTER_Z = 1 << 6,
    OPERAND_KINDS = 7,
};

static const struct Form {
    uint16_t mask, opcode;
    uint8_t reads, writes, flags_read, flags_written;
} forms[] = {
    {0xffff, 0x0000, 0, 0, 0, 0},                      /* NOP */
    {0xff00, 0x0100, PAIR_R, PAIR_D, 0, 0},            /* MOVW */
    {0xfc00, 0x0400, D | R, 0, C | Z, HSVNZC},         /* CPC */
    {0xfc00, 0x0800, D | R, D, C | Z, HSVNZC},         /* SBC */
    {0xfc00, 0x0c00, D | R, D, 0, HSVNZC},             /* ADD */
    {0xfc00, 0x1000, D | R, 0, 0, 0},                  /* CPSE */
    {0xfc00, 0x1400, D | R, 0, 0, HSVNZC},             /* CP */
    {0xfc00, 0x1800, D | R, D, 0, HSVNZC},             /* SUB */
    {0xfc00, 0x1c00, D | R, D, C, HSVNZC},             /* ADC */
    {0xfc00, 0x2c00, R, D, 0, 0},                      /* MOV */
    {0xf000, 0x2000, D | R, D, 0, SVNZ},               /* AND, EOR, OR */
    {0xf000, 0x3000, UPPER_D, 0, 0, HSVNZC},           /* CPI */
    {0xf000, 0x4000, UPPER_D, UPPER_D, C | Z, HSVNZC}, /* SBCI */
    {0xf000, 0x5000, UPPER_D, UPPER_D, 0, HSVNZC},     /* SUBI */
    {0xe000, 0x6000, UPPER_D, UPPER_D, 0, SVNZ},       /* ORI, ANDI */
    {0xfe0f, 0x9004, POINTER_Z, D, 0, 0},              /* LPM */
    {0xfe0f, 0x9005, POINTER_Z, D | POINTER_Z, 0, 0},  /* LPM with Z+ */
    {0xfe0f, 0x9400, D, D, 0, SVNZC},                  /* COM */
    {0xfe0f, 0x9401, D, D, 0, HSVNZC},                 /* NEG */
    {0xfe0f, 0x9402, D, D, 0, 0},                      /* SWAP */
    {0xfe0f, 0x9403, D, D, 0, SVNZ},                   /* INC */
    {0xfe0f, 0x9405, D, D, 0, SVNZC},                  /* ASR */
    {0xfe0f, 0x9406, D, D, 0, SVNZC},                  /* LSR */
    {0xfe0f, 0x9407, D, D, C, SVNZC},                  /* ROR */
    {0xfe0f, 0x940a, D, D, 0, SVNZ},                   /* DEC */
    {0xfe00, 0x9600, WORD_D, WORD_D, 0, SVNZC},        /* ADIW, SBIW */
    {0xf000, 0xe000, 0, UPPER_D, 0, 0},                /* LDI */
    {0xfe00, 0xf800, D, D, T, 0},                      /* BLD */
    {0xfe00, 0xfa00, D, 0, 0, T},                      /* BST */
    {0xfc00, 0xfc00, D, 0, 0, 0},                      /* SBRC, SBRS */
};

static Places flags(uint32_t set)
{
    return (Places)set << FIRST_FLAG;
}

static Places operands(uint32_t opcode, uint32_t kinds)
{
    const uint32_t registers[OPERAND_KINDS] = {
        1U << (opcode >> 4 & 31),
        1U << ((opcode >> 5 & 16) | (opcode & 15)),
        1U << (16 + (opcode >> 4 & 15)),
        3U << (opcode >> 3 & 30),
        3U << (opcode << 1 & 30),
        3U << (24 + (opcode >> 3 & 6)),
        3U << 30,
    };
    Places places = 0;
#pragma GCC unroll 8
    for (uint32_t kind = 0; kind < OPERAND_KINDS; kind++)
        places |= kinds >> kind & 1 ? registers[kind] : 0;
    return places;
}

static int16_t jump_of(uint32_t field, uint32_t bits)
{
    int32_t sign = 1 << (bits - 1);
    return (int16_t)((((int32_t)field & (2 * sign - 1)) ^ sign) - sign + 1);
}

static Effects port_effects(uint32_t io_address, Places reads, Places writes)
{
    if (io_address + IO_START != PORTB && io_address + IO_START != DDRB)
        return (Effects){0};
    return (Effects){reads, writes, .pure = true, .uses_port = true, .falls_through = true};
}

Effects effects_of(uint16_t opcode, uint16_t next)
{
    if ((opcode & 0xf000) == 0xc000) /* RJMP */
        return (Effects){.jump = jump_of(opcode, 12), .pure = true, .jumps = true};
    if ((opcode & 0xf800) == 0xf000) /* the branches */
        return (Effects){flags(1U << (opcode & 7)), 0,
                         jump_of(opcode >> 3, 7),   .pure = true,
                         .falls_through = true,     .jumps = true};
    if ((opcode & 0xff0f) == 0x9408) { /* BSET, BCLR; what SEI does depends on the old flag */
        Places flag = flags(1U << (opcode >> 4 & 7));
        return (Effects){flag, flag, .pure = true, .falls_through = true};
    }
    if ((opcode & 0xfd00) == 0x9800) /* CBI, SBI */
        return port_effects(opcode >> 3 & 31, 0, 0);
    if ((opcode & 0xf000) == 0xb000) { /* IN, OUT */
        Places d = operands(opcode, D);
        return port_effects((opcode >> 5 & 0x30) | (opcode & 15), opcode & 0x800 ? d : 0,
                            opcode & 0x800 ? 0 : d);
    }
    if ((opcode & 0xfe0f) == 0x9000 && next >= RAM_START && next < RAM_END) /* LDS */
        return (Effects){0, operands(opcode, D), 2, next, .pure = true, .jumps = true};
    for (const struct Form *form = forms; form < forms + COUNT_OF(forms); form++)
        if ((opcode & form->mask) == form->opcode)
            return (Effects){operands(opcode, form->reads) | flags(form->flags_read),
                             operands(opcode, form->writes) | flags(form->flags_written),
                             opcode_has_address(next) ? 3 : 2,
                             .pure = true,
                             .falls_through = true,
                             .jumps = opcode_skips(opcode)};
    return (Effects){0};
}
