#include <string.h>

#include "emulator/chip/chip.h"
#include "emulator/chip/interrupts.h"
#include "emulator/chip/shortcuts/effects.h"

enum { LONGEST_RUN = 8192, MISS_COST = 30, INTERRUPT_FLAG = 1 << FLAG_I };
/* An instruction that reaches the USI costs the host more than most. */
enum { USI_WEIGHT = 3 };

static MemoKey key_of(const Core *core, const PureLoop *loop)
{
    MemoKey key = {{0, loop->input_flags ? core_sreg(core) & loop->input_flags : 0}};
    if (loop->uses_port)
        key.halves[1] |= (uint64_t)(core->data[PORTB] << 8 | core->data[DDRB] << 16);
    for (uint32_t index = 0; index < loop->input_count; index++) {
        uint64_t *half = &key.halves[index >= sizeof *half];
        *half = *half << 8 | core->data[loop->inputs[index]];
    }
    return key;
}

static Memo *slot_for(Chip *chip, MemoKey key, const UsiKey *usi)
{
    const uint64_t golden_ratio = UINT64_C(0x9e3779b97f4a7c15);
    uint64_t hash = ((key.halves[1] << 16 | core_pc(&chip->core)) * golden_ratio + key.halves[0]);
    hash +=
        ((usi->board * golden_ratio + usi->port) * golden_ratio + usi->registers) * golden_ratio;
    return &chip->shortcuts.memos[hash * golden_ratio >> (64 - MEMO_BITS)];
}

static void replay(Chip *chip, const PureLoop *loop, const Memo *memo)
{
    Core *core = &chip->core;
    if (loop->uses_usi)
        usi_memo_replay(chip, &memo->usi);
    else if (memo->port_write_count)
        port_replay(chip, memo->port_writes, memo->port_write_count, core_cycle(core));
    for (uint32_t index = 0; index < loop->output_count; index++)
        if (memo->outputs_written >> index & 1)
            core->data[loop->outputs[index]] = memo->outputs[index];
    core_set_sreg(core, (core_sreg(core) & ~memo->flags_written) | memo->flags);
    core_spend(core, memo->cycles);
    core_jump(core, memo->exit);
}

static bool in_loop(const PureLoop *loop, uint32_t address)
{
    uint32_t word = (address - loop->start) / 2;
    return word < PURE_WORDS && (loop->words >> word & 1);
}

static void keep_outputs(const Core *core, const PureLoop *loop, uint64_t words_run, Memo *memo)
{
    Places written = 0;
    for (; words_run; words_run &= words_run - 1) {
        uint32_t address = loop->start + 2 * (uint32_t)__builtin_ctzll(words_run);
        written |= effects_of(core_word(core, address), core_word(core, address + 2)).writes;
    }
    for (uint32_t index = 0; index < loop->output_count; index++) {
        memo->outputs[index] = core->data[loop->outputs[index]];
        memo->outputs_written |= (uint16_t)((written >> loop->outputs[index] & 1) << index);
    }
    memo->flags_written = (uint8_t)(written >> FIRST_FLAG);
    memo->flags = core_sreg(core) & memo->flags_written;
    memo->exit = (uint16_t)core_pc(core);
}

/* Whether moving these pins could be noticed by a peripheral, and so bring an interrupt. */
static bool is_watched(const Chip *chip, uint8_t moved)
{
    return moved && ((moved | *chip->wiring.answering) & chip->state.port.watched);
}

/* A run of a loop whose memo is being made. */
typedef struct Recording {
    Chip *chip;
    PureLoop *loop;
    uint64_t limit, last_write;
    Memo *memo;
} Recording;

static bool note_port_write(Recording *recording, uint8_t moved)
{
    const Core *core = &recording->chip->core;
    const uint64_t delay = core_cycle(core) - recording->last_write;
    Memo *memo = recording->memo;
    recording->loop->moved_pins |= moved;
    if (is_watched(recording->chip, moved) || delay > UINT8_MAX)
        return false;
    memo->port_writes[memo->port_write_count++] =
        (PortWrite){(uint8_t)delay, core->data[PORTB], core->data[DDRB]};
    recording->last_write = core_cycle(core);
    return true;
}

/* Steps to the end of the loop, or as far as a memo holds. Returns whether the memo is good. */
static bool record(void *context)
{
    Recording *recording = context;
    Chip *chip = recording->chip;
    Core *core = &chip->core;
    const PureLoop *loop = recording->loop;
    Memo *memo = recording->memo;
    const uint8_t control = core->data[USICR];
    uint64_t start = core_cycle(core), words_run = 0;
    do {
        if (core_cycle(core) >= recording->limit)
            return false;
        uint8_t portb = core->data[PORTB], ddrb = core->data[DDRB];
        words_run |= UINT64_C(1) << (core_pc(core) - loop->start) / 2;
        memo->stop = (uint8_t)shortcuts_step(chip);
        memo->instructions++;
        if (memo->stop == CORE_HALTED || core->data[USICR] != control)
            return false;
        uint8_t moved = (portb ^ core->data[PORTB]) | (ddrb ^ core->data[DDRB]);
        /* The USI's own pins are watched by the USI alone. */
        if (loop->uses_usi ? (moved | *chip->wiring.answering) & core->data[PCMSK]
                           : moved && !note_port_write(recording, moved))
            return false;
    } while (in_loop(loop, core_pc(core)) && memo->instructions < LONGEST_RUN &&
             memo->port_write_count < MAX_PORT_WRITES);
    memo->cycles = (uint16_t)(core_cycle(core) - start);
    keep_outputs(core, loop, words_run, memo);
    return true;
}

static Outcome learn(Chip *chip, PureLoop *loop, uint64_t limit, Memo *slot, MemoKey key,
                     const UsiKey *usi_key)
{
    Memo fresh = {.key = key, .head = (uint16_t)core_pc(&chip->core), .usi.key = *usi_key};
    Recording recording = {chip, loop, limit, chip_cycle(chip), &fresh};
    if (loop->uses_usi ? usi_memo_record(chip, &fresh.usi, record, &recording) : record(&recording))
        *slot = fresh;
    return (Outcome){fresh.stop, -fresh.instructions - MISS_COST};
}

Outcome pure_run(Chip *chip, PureLoop *loop, uint64_t limit)
{
    Core *core = &chip->core;
    uint32_t head = core_pc(core);
    UsiKey usi = {0};
    if (is_watched(chip, loop->moved_pins) || (loop->uses_usi && !usi_memo_key(chip, &usi)) ||
        ((loop->input_flags & INTERRUPT_FLAG) && interrupts_pending(chip)))
        return (Outcome){core_run_trapped(core), 0};
    MemoKey key = key_of(core, loop);
    Memo *memo = slot_for(chip, key, &usi);
    if (!memo->cycles || memo->head != head || memo->key.halves[0] != key.halves[0] ||
        memo->key.halves[1] != key.halves[1] ||
        (loop->uses_usi && memcmp(&memo->usi.key, &usi, sizeof usi) != 0))
        return learn(chip, loop, limit, memo, key, &usi);
    if (core_cycle(core) + memo->cycles <= limit) {
        replay(chip, loop, memo);
        return (Outcome){memo->stop, memo->instructions * (loop->uses_usi ? USI_WEIGHT : 1)};
    }
    /* The limit falls within the loop. */
    core_untrap(core, head);
    CoreStop stop = core_run(core, limit);
    core_trap(core, head);
    return (Outcome){stop, 0};
}
