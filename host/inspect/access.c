#include "host/inspect/access.h"

#include "emulator/chip/opcodes.h"
#include "emulator/wiring.h"

enum { X = 26, Y = 28, Z = 30, STORES = 0x0200 };

static uint16_t pair(const uint8_t *data, uint8_t low)
{
    return (uint16_t)(data[low] | data[low + 1] << 8);
}

/* LDS, STS, LPM, PUSH, POP, and LD and ST without a displacement. */
static Access load_or_store(const uint8_t *data, uint16_t opcode, uint16_t next, uint8_t kind)
{
    const uint8_t mode = opcode & 0xf;
    if (mode == 0)
        return (Access){kind, next};
    if (mode == 0xf)
        return (Access){kind, (uint16_t)(pair(data, SPL) + (kind == ACCESS_READ))};
    if ((mode & 0xc) == 4)
        return (Access){ACCESS_FLASH, pair(data, Z)};
    const uint8_t pointer = mode >= 0xc ? X : mode >= 8 ? Y : Z;
    return (Access){kind, (uint16_t)(pair(data, pointer) - ((mode & 3) == 2))};
}

static Access access_at(const Core *core, uint32_t pc, const uint8_t *data)
{
    const uint16_t opcode = core_word(core, pc);
    const uint8_t kind = opcode & STORES ? ACCESS_WRITE : ACCESS_READ;
    if ((opcode & 0xd000) == 0x8000) { /* LDD and STD */
        const int32_t offset = (opcode >> 8 & 0x20) | (opcode >> 7 & 0x18) | (opcode & 7);
        return (Access){kind, (uint16_t)(pair(data, opcode & 8 ? Y : Z) + offset)};
    }
    if ((opcode & 0xfc00) == 0x9000)
        return load_or_store(data, opcode, core_word(core, pc + 2), kind);
    if ((opcode & 0xf000) == 0xb000) /* IN and OUT */
        return (Access){opcode & 0x0800 ? ACCESS_WRITE : ACCESS_READ,
                        (uint16_t)(IO_START + ((opcode >> 5 & 0x30) | (opcode & 0xf)))};
    if ((opcode & 0xfc00) == 0x9800) /* SBIC and SBIS, or CBI and SBI */
        return (Access){opcode & 0x0100 ? ACCESS_READ : ACCESS_WRITE,
                        IO_START + (opcode >> 3 & 0x1f)};
    return opcode == OPCODE_LPM ? (Access){ACCESS_FLASH, pair(data, Z)} : (Access){0};
}

Access access_next(const Machine *machine)
{
    const Core *core = &machine->chip.core;
    return access_at(core, core_pc(core), core->data);
}

Access access_strayed(const Machine *machine)
{
    const Core *core = &machine->chip.core;
    return access_at(core, core->last_pc, core->before_stray);
}
