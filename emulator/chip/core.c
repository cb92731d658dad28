/* One source serves simavr 1.6, 1.7 and 1.8, since it avoids what differs between them:
 * - The avr_t starts as zeros and never meets avr_init, so it owns no memory, 1.8's `bit_io` stays
 *   empty, and the interrupt table, which 1.7 changed, stays unused.
 * - `interrupt_state` after SEI is -2 or -1; any value but 0 means the same here.
 * - All three log an access past SRAM. Then 1.6 makes it and reports a crash, which is ignored;
 *   1.7 would wrap it into the I/O registers, which on_log prevents; 1.8 wraps it into SRAM.
 * - The trap for 1.6's skip bug is harmless in the others. */
#include "emulator/chip/core.h"

#include <string.h>

#include <sim_avr.h>
#include <sim_core.h>

#include "emulator/chip/opcodes.h"

/* A reserved register serves as RAMPZ. It always holds 1, which points ELPM at `flash`. */
enum { PAGE_REGISTER = IO_START, FLASH_PAGE = 1 };
enum { PC_MASK = BOARD_FLASH_BYTES - 2 };

_Static_assert(sizeof(avr_t) <= ENGINE_BYTES, "this simavr needs a larger ENGINE_BYTES");
_Static_assert((int)FLAG_I == S_I, "flags are in the order of SREG");

static avr_t *engine_of(const Core *core)
{
    return (avr_t *)core->engine;
}

/* No absent opcode reaches simavr, so what it logs is an address out of range. */
static void on_log(avr_t *avr, const int level, const char *format, va_list arguments)
{
    (void)level, (void)format, (void)arguments;
    if (avr) {
        if (avr->ramend == RAM_END - 1)
            memcpy(((Core *)avr)->before_stray, avr->data, RAM_START);
        avr->ramend = ADDRESS_SPACE - 1;
        core_end_batch((Core *)avr);
    }
}

static bool strayed(const Core *core)
{
    return engine_of(core)->ramend != RAM_END - 1;
}

static void ignore_write(avr_t *avr, avr_io_addr_t address, uint8_t value, void *context)
{
    (void)avr, (void)address, (void)value, (void)context;
}

static void put_word(uint8_t *bytes, uint16_t word)
{
    bytes[0] = (uint8_t)word;
    bytes[1] = (uint8_t)(word >> 8);
}

/* simavr looks one word past the end, for an address or for an instruction to skip. */
static void put_code(Core *core, uint32_t address, uint16_t word)
{
    put_word(&core->program.code[address & PC_MASK], word);
    memcpy(&core->program.code[BOARD_FLASH_BYTES], core->program.code, 2);
}

void core_init(Core *core, const uint8_t flash[BOARD_FLASH_BYTES])
{
    avr_t *avr = engine_of(core);
    avr_global_logger_set(on_log);
    core->cycle = &avr->cycle;
    core->cycles_left = &avr->run_cycle_count;
    core->pc = &avr->pc;
    core->flags = avr->sreg;
    avr->mmcu = "attiny85";
    avr->ioend = RAM_START - 1;
    avr->ramend = RAM_END - 1;
    avr->flashend = BOARD_FLASH_BYTES - 1;
    avr->address_size = 2;
    avr->rampz = PAGE_REGISTER;
    avr->data = core->data;
    avr->flash = (uint8_t *)&core->program;
    for (uint32_t at = 0; at < ADDRESS_SPACE; at += BOARD_FLASH_BYTES)
        memcpy(&core->program.flash[at], flash, BOARD_FLASH_BYTES);
    for (uint32_t at = 0; at < BOARD_FLASH_BYTES; at += 2)
        core_untrap(core, at);
    for (uint32_t address = IO_START; address < SPL; address++)
        core_hook_write(core, (uint8_t)address, ignore_write, NULL);
}

void core_reset(Core *core)
{
    memset(&core->data[IO_START], 0, RAM_START - IO_START);
    core->data[PAGE_REGISTER] = FLASH_PAGE;
    put_word(&core->data[SPL], RAM_END - 1);
    core_set_sreg(core, 0);
    engine_of(core)->pc = 0;
}

void core_hook_read(Core *core, uint8_t address, ReadHook hook, void *context)
{
    engine_of(core)->io[AVR_DATA_TO_IO(address)].r.c = hook;
    engine_of(core)->io[AVR_DATA_TO_IO(address)].r.param = context;
}

void core_hook_write(Core *core, uint8_t address, WriteHook hook, void *context)
{
    engine_of(core)->io[AVR_DATA_TO_IO(address)].w.c = hook;
    engine_of(core)->io[AVR_DATA_TO_IO(address)].w.param = context;
}

void core_set_word(Core *core, uint32_t address, uint16_t word)
{
    for (uint32_t at = address & PC_MASK; at < ADDRESS_SPACE; at += BOARD_FLASH_BYTES)
        put_word(&core->program.flash[at], word);
}

static uint16_t runnable_word(const Core *core, uint32_t address)
{
    const uint16_t word = core_word(core, address);
    return word == OPCODE_LPM ? word | 0x10 : (word & 0xfe0e) == 0x9004 ? word | 2 : word;
}

/* SLEEP makes simavr return at once, with the PC still on it. */
static void mark(Core *core, uint32_t address, uint8_t kept, uint8_t added)
{
    uint8_t *marks = &core->marks[(address & PC_MASK) / 2];
    *marks = (*marks & kept) | added;
    put_code(core, address, *marks ? OPCODE_SLEEP : runnable_word(core, address));
}

void core_untrap(Core *core, uint32_t address)
{
    mark(core, address, MARK_GUARDED, core_word(core, address) == OPCODE_SLEEP ? MARK_TRAPPED : 0);
}

void core_trap(Core *core, uint32_t address)
{
    mark(core, address, MARK_GUARDED, MARK_TRAPPED);
}

void core_guard(Core *core, uint32_t address)
{
    core->guards_a_store |= (core_word(core, address) & 0xfe0f) == 0x9200; /* STS */
    mark(core, address, MARK_TRAPPED, MARK_GUARDED);
}

/* 1.6 takes an ADIW or SBIW whose constant ends in C to F for two words, when it skips one. */
bool core_misexecutes(const Core *core, uint32_t address)
{
    return (core_word(core, address + 2) & 0xfe0c) == 0x960c &&
           opcode_skips(core_word(core, address));
}

/* Nothing is stored past SRAM, so a save state need not hold it. */
__attribute__((cold, noinline)) static CoreStop recover(Core *core, bool stored)
{
    engine_of(core)->ramend = RAM_END - 1;
    if (stored)
        memset(&core->data[RAM_END], 0, ADDRESS_SPACE - RAM_END);
    return CORE_STRAYED;
}

static inline CoreStop run_batch(Core *core, uint64_t limit)
{
    avr_t *avr = engine_of(core);
    avr->state = cpu_Running;
    avr->interrupt_state = 0;
    avr->run_cycle_count = limit > avr->cycle ? limit - avr->cycle : 0;
    uint32_t next = avr_run_one(avr);
    core->last_pc = avr->pc;
    if (avr->state == cpu_Sleeping) {
        avr->cycle--;
        return CORE_TRAPPED;
    }
    if (avr->pc >= avr->flashend) { /* simavr gives up where the chip wraps */
        avr->pc &= PC_MASK;
        avr->ramend = RAM_END - 1;
        return CORE_RAN;
    }
    CoreStop stop =
        strayed(core) ? recover(core, !opcode_loads(core_word(core, avr->pc))) : CORE_RAN;
    avr->pc = next & PC_MASK;
    return avr->interrupt_state ? CORE_ENABLED_INTERRUPTS : stop;
}

CoreStop core_run_trapped(Core *core)
{
    const uint32_t address = engine_of(core)->pc;
    const CoreGuard *guard = core->marks[address / 2] & MARK_GUARDED ? core->guard : NULL;
    if (guard)
        guard->before(guard->context);
    uint8_t *code = &core->program.code[address], kept[4];
    memcpy(kept, code, sizeof kept);
    put_word(code, runnable_word(core, address));
    if (core_misexecutes(core, address))
        put_word(code + 2, OPCODE_NOP);
    const CoreStop stop = run_batch(core, 0);
    memcpy(code, kept, sizeof kept);
    return guard && stop != CORE_STRAYED && !guard->after(guard->context) ? CORE_HALTED : stop;
}

CoreStop core_run(Core *core, uint64_t limit)
{
    for (;;) {
        CoreStop stop = core->marks[core_pc(core) / 2] ? CORE_TRAPPED : run_batch(core, limit);
        if (stop != CORE_TRAPPED || core_is_trap(core, core_pc(core)))
            return stop;
        stop = core_run_trapped(core);
        if (stop != CORE_RAN || core->batch_ended || core_cycle(core) >= limit)
            return stop;
    }
}

void core_interrupt(Core *core, uint32_t address)
{
    _avr_push_addr(engine_of(core), engine_of(core)->pc);
    if (strayed(core))
        recover(core, true);
    engine_of(core)->sreg[S_I] = 0;
    engine_of(core)->pc = address;
}

void core_save(const Core *core, CoreState *state)
{
    state->cycle = engine_of(core)->cycle;
    state->pc = engine_of(core)->pc;
    memcpy(state->data, core->data, RAM_END);
    state->data[SREG] = core_sreg(core);
}

void core_load(Core *core, const CoreState *state)
{
    engine_of(core)->cycle = state->cycle;
    engine_of(core)->pc = state->pc & PC_MASK;
    memcpy(core->data, state->data, RAM_END);
    core->data[PAGE_REGISTER] = FLASH_PAGE;
    core_set_sreg(core, state->data[SREG]);
}
