/* simavr's instruction core, and nothing else of simavr: it runs batches of instructions and
 * calls hooks for I/O registers. Only core.c includes its headers. */
#ifndef EMULATOR_CHIP_CORE_H
#define EMULATOR_CHIP_CORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "emulator/chip/registers.h"

enum { FLASH_WORDS = BOARD_FLASH_BYTES / 2, ADDRESS_SPACE = 0x10000, ENGINE_BYTES = 0x8000 };
enum { MARK_TRAPPED = 1, MARK_GUARDED = 2 };
enum { FLAG_I = 7, FLAG_COUNT = 8 };

/* Opaque. Hooks are passed it only so that they can be called without a go-between. */
typedef struct avr_t Engine;
typedef uint8_t (*ReadHook)(Engine *engine, uint16_t address, void *context);
typedef void (*WriteHook)(Engine *engine, uint16_t address, uint8_t value, void *context);

/* Told before and after each guarded instruction. One that a shortcut skips is not told of, but
 * has run before in just the same way, in a stretch that left the stack as deep as it was. */
typedef struct CoreGuard {
    void (*before)(void *context);
    bool (*after)(void *context); /* returns false to halt */
    void *context;
} CoreGuard;

/* simavr fetches instructions from `code`, a copy of the flash in which any word can be replaced,
 * say by a trap. LPM becomes ELPM there, and so reads the true bytes in `flash`. */
typedef struct Core {
    _Alignas(max_align_t) uint8_t engine[ENGINE_BYTES];
    /* These point into the engine, so that the busiest accesses need no call. */
    uint64_t *cycle, *cycles_left;
    uint32_t *pc;
    uint8_t *flags;                  /* a byte for each bit of SREG */
    bool batch_ended;                /* by a hook */
    const CoreGuard *guard;          /* may be NULL */
    bool guards_a_store;             /* so what passed its guard once may not pass again */
    uint32_t last_pc;                /* of the last instruction that simavr was given */
    uint8_t before_stray[RAM_START]; /* the registers, as the last access past SRAM found them */
    uint8_t marks[FLASH_WORDS];      /* why a word of `code` is a trap */
    uint8_t data[ADDRESS_SPACE];
    struct {
        uint8_t code[ADDRESS_SPACE];
        uint8_t flash[ADDRESS_SPACE];
    } program;
} Core;

typedef struct CoreState {
    uint64_t cycle;
    uint32_t pc;
    uint8_t data[RAM_END];
} CoreState;

typedef enum CoreStop {
    CORE_RAN,
    CORE_ENABLED_INTERRUPTS, /* by its last instruction */
    CORE_TRAPPED,            /* the PC is at the trap, which took no time */
    CORE_STRAYED,            /* its last instruction went past the end of SRAM */
    CORE_HALTED,             /* by the guard */
} CoreStop;

/* `core` must be all zeros, and may not move afterwards. */
void core_init(Core *core, const uint8_t flash[BOARD_FLASH_BYTES]);
/* Clears the I/O registers and returns to address 0. */
void core_reset(Core *core);
void core_hook_read(Core *core, uint8_t address, ReadHook hook, void *context);
void core_hook_write(Core *core, uint8_t address, WriteHook hook, void *context);

void core_set_word(Core *core, uint32_t address, uint16_t word);
/* Puts the true instruction back in `code`. */
void core_untrap(Core *core, uint32_t address);
void core_trap(Core *core, uint32_t address);
/* Not for the second word of an instruction, nor for one of two words that may be skipped. */
void core_guard(Core *core, uint32_t address);
/* Whether simavr would get this instruction wrong, so that it needs a trap. */
bool core_misexecutes(const Core *core, uint32_t address);

/* Runs at least one instruction, and goes on until the cycle count reaches `limit`. */
CoreStop core_run(Core *core, uint64_t limit);
/* Runs the true instruction under the trap at the PC. */
CoreStop core_run_trapped(Core *core);
/* Pushes the PC and jumps, with interrupts disabled. */
void core_interrupt(Core *core, uint32_t address);

void core_save(const Core *core, CoreState *state);
void core_load(Core *core, const CoreState *state);

/* The true word at a byte address, which wraps. */
static inline uint16_t core_word(const Core *core, uint32_t address)
{
    const uint8_t *bytes = &core->program.flash[address & (BOARD_FLASH_BYTES - 2)];
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

/* A guard alone is no trap to the core's callers. */
static inline bool core_is_trap(const Core *core, uint32_t address)
{
    return core->marks[address / 2] & MARK_TRAPPED;
}

static inline uint64_t core_cycle(const Core *core)
{
    return *core->cycle;
}

static inline void core_spend(Core *core, uint64_t cycles)
{
    *core->cycle += cycles;
}

/* In bytes. */
static inline uint32_t core_pc(const Core *core)
{
    return *core->pc;
}

static inline void core_jump(Core *core, uint32_t address)
{
    *core->pc = address;
}

/* These two move all eight flags with one multiplication and one access. */
static inline uint8_t core_sreg(const Core *core)
{
    const uint8_t *flags = core->flags;
    uint64_t spread = 0;
#pragma GCC unroll 8
    for (uint32_t bit = 0; bit < FLAG_COUNT; bit++)
        spread |= (uint64_t)flags[bit] << 8 * bit;
    return (uint8_t)(spread * UINT64_C(0x0102040810204080) >> 56);
}

static inline void core_set_sreg(Core *core, uint8_t value)
{
    const uint64_t ones = UINT64_C(0x0101010101010101);
    const uint64_t spread =
        ((value * ones & UINT64_C(0x8040201008040201)) + 0x7f * ones) >> 7 & ones;
    uint8_t *flags = core->flags;
#pragma GCC unroll 8
    for (uint32_t bit = 0; bit < FLAG_COUNT; bit++)
        flags[bit] = (uint8_t)(spread >> 8 * bit);
}

/* For hooks: makes the current instruction the last of its batch. */
static inline void core_end_batch(Core *core)
{
    *core->cycles_left = 0;
    core->batch_ended = true;
}

/* For hooks: the cycle at which the current instruction ends. IN and OUT take one; whatever else
 * can write a register takes two. */
static inline uint64_t core_write_cycle(const Core *core)
{
    return core_cycle(core) + (core->program.code[core_pc(core) + 1] >> 4 == 0xb ? 1 : 2);
}

/* For hooks: the cycle in which the current instruction reads. Loads do so in their second. */
static inline uint64_t core_read_cycle(const Core *core)
{
    uint8_t high = core->program.code[core_pc(core) + 1];
    return core_cycle(core) + (high >> 4 == 0xb || (high & 0xfc) == 0x98 ? 0 : 1);
}

/* For hooks: the bits that the current instruction writes. simavr runs SBI and CBI on the whole
 * byte; the chip touches one bit (5.4). */
static inline uint8_t core_written_bits(const Core *core)
{
    const uint8_t *opcode = &core->program.code[core_pc(core)];
    return (opcode[1] & 0xfd) == 0x98 ? (uint8_t)(1 << (opcode[0] & 7)) : 0xff;
}

#endif
