#include "emulator/chip/chip.h"

#include <string.h>

#include "emulator/chip/interrupts.h"
#include "emulator/chip/io.h"
#include "emulator/chip/opcodes.h"

void chip_schedule(Chip *chip, Event event, uint64_t cycle)
{
    ChipState *state = &chip->state;
    state->due[event] = cycle;
    state->first_due = NEVER;
    for (uint32_t other = 0; other < EVENT_COUNT; other++)
        if (state->due[other] < state->first_due)
            state->first_due = state->due[other];
    if (cycle < chip->batch_end)
        core_end_batch(&chip->core);
}

static void run_event(Chip *chip, Event event, uint64_t cycle)
{
    switch (event) {
    case EVENT_TIMER0:
    case EVENT_TIMER1:
        timer_event(chip, event == EVENT_TIMER0 ? TIMER0 : TIMER1, cycle);
        break;
    case EVENT_ADC:
        adc_event(chip, cycle);
        break;
    case EVENT_EEPROM:
        eeprom_event(chip);
        break;
    case EVENT_WATCHDOG:
        watchdog_event(chip);
        break;
    default:
        sleep_end(chip, cycle);
    }
}

static void run_due_events(Chip *chip)
{
    while (chip->state.first_due <= chip_cycle(chip)) {
        Event event = 0;
        while (chip->state.due[event] != chip->state.first_due)
            event++;
        run_event(chip, event, chip->state.first_due);
    }
}

static bool needs_trap(const Core *core, uint32_t address)
{
    uint16_t opcode = core_word(core, address);
    /* The address after LDS or STS must stay, though it looks like an absent opcode. */
    if (opcode < 0x400 && opcode_has_address(core_word(core, address - 2)))
        return false;
    return opcode == OPCODE_WDR || !opcode_exists(opcode) || core_misexecutes(core, address);
}

static void place_traps(Chip *chip)
{
    for (uint32_t address = 0; address < BOARD_FLASH_BYTES; address += 2) {
        if (needs_trap(&chip->core, address))
            core_trap(&chip->core, address);
        else
            core_untrap(&chip->core, address);
    }
    shortcuts_place(chip);
}

void chip_set_flash_word(Chip *chip, uint32_t address, uint16_t word)
{
    core_set_word(&chip->core, address, word);
    place_traps(chip);
}

void chip_reset(Chip *chip, uint8_t cause)
{
    uint8_t causes = chip->core.data[MCUSR] | cause;
    core_reset(&chip->core);
    chip->core.data[MCUSR] = causes;
    chip->state.interrupts_held = false;
    for (Event event = 0; event < EVENT_COUNT; event++)
        chip_schedule(chip, event, NEVER);
    chip->state.adc = (Adc){0};
    chip->state.usi = (Usi){0};
    clock_reset(chip);
    timers_reset(chip);
    eeprom_reset(chip);
    watchdog_reset(chip);
    port_configure(chip, chip_cycle(chip));
}

void chip_init(Chip *chip, const uint8_t flash[BOARD_FLASH_BYTES], uint8_t clock_mhz,
               const Wiring *wiring)
{
    chip->wiring = *wiring;
    chip->state.clock.fused_mhz = clock_mhz;
    memset(chip->state.eeprom.bytes, 0xff, BOARD_EEPROM_BYTES);
    core_init(&chip->core, flash);
    io_attach(chip);
    place_traps(chip);
    chip_reset(chip, PORF);
    port_sense(chip, 0);
}

static CoreStop run_trap(Chip *chip)
{
    Core *core = &chip->core;
    uint16_t opcode = core_word(core, core_pc(core));
    if (!opcode_exists(opcode)) {
        chip->state.crashed = true;
        return CORE_RAN;
    }
    CoreStop stop = core_run_trapped(core);
    if (opcode == OPCODE_SLEEP) {
        core_spend(core, 1);
        core_jump(core, (core_pc(core) + 2) % BOARD_FLASH_BYTES);
        sleep_begin(chip);
    } else if (opcode == OPCODE_WDR) {
        watchdog_restart(chip, chip_cycle(chip));
    }
    return stop;
}

/* A `limit` of 0 means one instruction. */
static void execute(Chip *chip, uint64_t limit)
{
    chip->batch_end = limit;
    CoreStop stop = limit ? shortcuts_run(chip, limit) : shortcuts_step(chip);
    if (stop == CORE_TRAPPED)
        stop = run_trap(chip);
    chip->state.interrupts_held = stop == CORE_ENABLED_INTERRUPTS;
    chip->state.stray_accesses += stop == CORE_STRAYED;
}

/* Unless the CPU is awake and runs a single instruction, `limit` is after the present cycle. */
static ChipStep advance(Chip *chip, uint64_t limit, bool single)
{
    ChipState *state = &chip->state;
    ChipStep step = CHIP_EXECUTED;
    if (state->first_due < limit)
        limit = state->first_due;
    bool requested = chip->core.flags[FLAG_I] && interrupts_pending(chip);
    if (state->sleep.mode != AWAKE) {
        sleep_until(chip, limit);
        step = CHIP_SLEPT;
    } else if (requested && !state->interrupts_held) {
        interrupts_enter(chip);
        step = CHIP_INTERRUPTED;
    } else {
        execute(chip, single || requested ? 0 : limit);
    }
    run_due_events(chip);
    return step;
}

void chip_run(Chip *chip, uint64_t until)
{
    chip->stop_wanted = false;
    while (chip_time(chip) < until && !chip->state.crashed && !chip->stop_wanted)
        advance(chip, clock_cycle(&chip->state.clock, until), false);
}

ChipStep chip_step(Chip *chip, uint64_t until, uint32_t leeway)
{
    uint64_t soonest = chip_time(chip) + 1;
    uint64_t limit = clock_cycle(&chip->state.clock, until > soonest ? until : soonest);
    if (chip->state.sleep.mode == AWAKE && chip_cycle(chip) + leeway < limit)
        limit = chip_cycle(chip) + leeway;
    return advance(chip, limit, leeway <= 1);
}
