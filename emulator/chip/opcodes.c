#include "emulator/chip/opcodes.h"

/* Sets of an opcode's last hexadecimal digit. */
enum { LOADS = 0xf637, STORES = 0xf607, ONE_OPERAND = 0x04ef };

static bool is_control(uint16_t opcode)
{
    bool changes_flag = (opcode & 0xff0f) == 0x9408, indirect = (opcode & 0xfeff) == 0x9409;
    return changes_flag || indirect || opcode == OPCODE_RET || opcode == OPCODE_RETI ||
           opcode == OPCODE_SLEEP || opcode == OPCODE_BREAK || opcode == OPCODE_WDR ||
           opcode == OPCODE_LPM || opcode == OPCODE_SPM;
}

bool opcode_exists(uint16_t opcode)
{
    uint32_t digit = 1U << (opcode & 0xf);
    switch (opcode & 0xfe00) {
    case 0x0000:
        return opcode == OPCODE_NOP || opcode >= 0x0100;
    case 0x0200:
    case 0x9c00:
    case 0x9e00:
        return false; /* the multiplications */
    case 0x9000:
        return digit & LOADS;
    case 0x9200:
        return digit & STORES;
    case 0x9400:
        return (digit & ONE_OPERAND) || is_control(opcode);
    default:
        return true;
    }
}

bool opcode_has_address(uint16_t opcode)
{
    return (opcode & 0xfc0f) == 0x9000;
}

bool opcode_loads(uint16_t opcode)
{
    return (opcode & 0xd200) == 0x8000 || (opcode & 0xfe00) == 0x9000;
}

bool opcode_calls(uint16_t opcode)
{
    return (opcode & 0xf000) == 0xd000;
}

bool opcode_skips(uint16_t opcode)
{
    return (opcode & 0xfc00) == 0x1000 || (opcode & 0xfc00) == 0xfc00 ||
           (opcode & 0xfd00) == 0x9900;
}
