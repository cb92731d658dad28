#include "emulator/chip/shortcuts/actions.h"

#include "emulator/chip/opcodes.h"
#include "emulator/chip/registers.h"

enum { POINTER_X = 26, POINTER_Y = 28, POINTER_Z = 30 };
enum { STORE_BIT = 0x200 };
enum { STEP_AFTER = 1, STEP_BEFORE = 2 };

static Places pair(uint32_t first)
{
    return first ? (Places)3 << first : 0;
}

static Action transfer(uint16_t opcode, bool stores, uint8_t pointer, int32_t offset)
{
    const Places d = (Places)1 << (opcode >> 4 & 31);
    return (Action){pair(pointer) | (stores ? d : 0), stores ? 0 : d, offset, pointer,
                    stores ? DEED_STORES : DEED_LOADS};
}

/* The loads and stores whose last digit gives the form. */
static Action indirect(uint16_t opcode, uint16_t next)
{
    const uint32_t form = opcode & 0xf, step = form & 3;
    const bool stores = opcode & STORE_BIT;
    if (form == 0 || form == 0xf) { /* LDS, STS, POP, PUSH */
        Action action = transfer(opcode, stores, 0, next);
        if (form)
            action.deed = stores ? DEED_PUSHES : DEED_POPS;
        return action;
    }
    const uint8_t pointer = form >= 0xc ? POINTER_X : form >= 8 ? POINTER_Y : POINTER_Z;
    Action action = transfer(opcode, stores, pointer, step == STEP_BEFORE ? -1 : 0);
    action.writes |= step ? pair(pointer) : 0;
    return action;
}

/* EOR, SUB or SBC of a register with itself, whose value then plays no part. */
static bool cancels(uint16_t opcode)
{
    return ((opcode & 0xfc00) == 0x2400 || (opcode & 0xec00) == 0x0800) &&
           (opcode >> 4 & 31) == ((opcode >> 5 & 16) | (opcode & 15));
}

Action action_of(uint16_t opcode, uint16_t next)
{
    if (!opcode_exists(opcode))
        return (Action){.deed = DEED_OTHER};
    if ((opcode & 0xf000) == 0xb000) /* IN, OUT */
        return transfer(opcode, opcode & 0x800, 0,
                        IO_START + ((opcode >> 5 & 0x30) | (opcode & 15)));
    if ((opcode & 0xfc00) == 0x9800) /* CBI, SBIC, SBI, SBIS */
        return (Action){.offset = IO_START + (opcode >> 3 & 31),
                        .deed = opcode_skips(opcode) ? DEED_LOADS : DEED_MODIFIES};
    if ((opcode & 0xd000) == 0x8000) /* LDD, STD */
        return transfer(opcode, opcode & STORE_BIT, opcode & 8 ? POINTER_Y : POINTER_Z,
                        (opcode >> 8 & 0x20) | (opcode >> 7 & 0x18) | (opcode & 7));
    if ((opcode & 0xfc00) == 0x9000 && (opcode & 0xc) != 4) /* but not LPM */
        return indirect(opcode, next);
    if (opcode_calls(opcode))
        return (Action){.deed = DEED_CALLS};
    if (opcode == OPCODE_ICALL || opcode == OPCODE_IJMP)
        return (Action){pair(POINTER_Z),
                        .deed = opcode == OPCODE_ICALL ? DEED_CALLS : DEED_COMPUTES};
    if (opcode == OPCODE_RET)
        return (Action){.deed = DEED_RETURNS};
    const Effects effects = effects_of(opcode == OPCODE_LPM ? 0x9004 : opcode, next);
    return (Action){effects.reads & ~(cancels(opcode) ? (Places)UINT32_MAX : 0), effects.writes,
                    .deed = effects.pure ? DEED_COMPUTES : DEED_OTHER};
}
