#include "emulator/machine.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "emulator/board/board_list.h"
#include "emulator/image/panel_lists.h"
#include "emulator/image/stamp.h"
#include "emulator/wiring.h"

/* SRAM powers up holding anything. This value shows which bytes were never written. */
enum { UNTOUCHED = 0xc5 };
/* The piezo's buffer holds a little more than this. */
#define SOUND_SLICE (2 * BOARD_TICK_CYCLES)

static Board plan_for(const Image *image, PanelFit built, const MachineConfig *config)
{
    Board plan = board_is_given(&config->board) ? config->board : board_at(BOARD_TINYJOYPAD);
    const bool declared = image->fused_mhz || stamp_read(image).clock_mhz;
    if (config->clock)
        plan.clock = config->clock;
    else if (declared && image_clock_mhz(image) != board_fused_mhz(plan.clock))
        plan.clock = image_clock_mhz(image);
    if (config->panel)
        plan.panel = config->panel;
    else if (built.kind && plan.panel != PANEL_SSD1306_128X32)
        plan.panel = built.kind;
    return plan;
}

Machine *machine_create(const Image *image, const MachineConfig *config)
{
    Machine *machine = memory_zeroed(sizeof *machine);
    machine->config = *config;
    PanelFit built = {0};
    panel_lists_read(image, &built);
    machine->board.plan = plan_for(image, built, config);
    Wiring wiring = wiring_connect(machine);
    machine->board.panel.upside_down = built.upside_down;
    chip_init(&machine->chip, image->flash, board_fused_mhz(machine->board.plan.clock), &wiring);
    if (image->has_eeprom)
        memcpy(machine_eeprom(machine), image->eeprom, BOARD_EEPROM_BYTES);
    memset(&machine->chip.core.data[RAM_START], UNTOUCHED, BOARD_RAM_BYTES);
    return machine;
}

void machine_destroy(Machine *machine)
{
    if (machine)
        free(machine->samples);
    free(machine);
}

const Board *machine_board(const Machine *machine)
{
    return &machine->board.plan;
}

void machine_set_switches(Machine *machine, uint8_t switches)
{
    BoardState *board = &machine->board;
    if (!switches_set(&board->switches, &board->plan, switches, machine_time(machine)))
        return;
    wiring_settle(board);
    stick_move(&board->stick, machine_time(machine),
               switches_on_ladders(&board->switches, &board->plan));
    port_sense(&machine->chip, chip_cycle(&machine->chip));
}

static void collect_samples(Machine *machine)
{
    if (machine->sample_count + PIEZO_MAX_SAMPLES > machine->sample_capacity) {
        machine->sample_capacity = 2 * machine->sample_capacity + PIEZO_MAX_SAMPLES;
        machine->samples =
            memory_resize(machine->samples, machine->sample_capacity * sizeof *machine->samples);
    }
    machine->sample_count += piezo_take(&machine->piezo, machine_time(machine),
                                        machine->samples + machine->sample_count);
}

void machine_describe_fault(Machine *machine)
{
    const Core *core = &machine->chip.core;
    machine->fault[0] = '\0';
    if (machine->chip.state.crashed)
        snprintf(machine->fault, sizeof machine->fault,
                 "the ATtiny85 has no instruction 0x%04x, found at PC 0x%04x",
                 core_word(core, core_pc(core)), core_pc(core));
}

static MachineStop run_driven(Machine *machine, uint64_t until, bool stop_at_markers)
{
    MachineStop stop = MACHINE_REACHED_TIME;
    while (machine_time(machine) < until && stop == MACHINE_REACHED_TIME) {
        uint64_t slice_end = machine_time(machine) + SOUND_SLICE;
        if (slice_end > until)
            slice_end = until;
        while (machine_time(machine) < slice_end && stop == MACHINE_REACHED_TIME) {
            stop = machine->driver->step(machine->driver->context, slice_end);
            if (!stop_at_markers && (stop == MACHINE_INPUT_LATCHED || stop == MACHINE_FRAME_SENT))
                stop = MACHINE_REACHED_TIME;
        }
        if (machine->config.sound)
            collect_samples(machine);
    }
    return stop;
}

MachineStop machine_run(Machine *machine, uint64_t until, bool stop_at_markers)
{
    if (machine->driver && machine_time(machine) < until)
        return run_driven(machine, until, stop_at_markers);
    machine->stop_at_markers = stop_at_markers;
    machine->marker = MACHINE_REACHED_TIME;
    while (machine_time(machine) < until && machine->marker == MACHINE_REACHED_TIME &&
           !machine->chip.state.crashed) {
        uint64_t slice_end = machine->config.sound ? machine_time(machine) + SOUND_SLICE : until;
        chip_run(&machine->chip,
                 wiring_chip_time(&machine->board, slice_end < until ? slice_end : until));
        if (machine->config.sound)
            collect_samples(machine);
    }
    machine_describe_fault(machine);
    return machine->chip.state.crashed ? MACHINE_CRASHED : machine->marker;
}

uint64_t machine_time(const Machine *machine)
{
    return wiring_board_time(&machine->board, chip_time(&machine->chip));
}

const char *machine_fault(const Machine *machine)
{
    return machine->fault;
}

bool machine_powered_down(const Machine *machine)
{
    return machine->chip.state.sleep.mode == POWER_DOWN;
}

bool machine_unanswered_address(const Machine *machine, uint8_t *address)
{
    const Bus *bus = &machine->board.bus;
    *address = bus->unanswered ? bus->unanswered - 1 : 0;
    return bus->unanswered && !bus->answered;
}

void machine_watch_pins(Machine *machine, MachinePinWatcher watcher, void *context)
{
    machine->pin_watcher = watcher;
    machine->pin_context = context;
    if (watcher)
        watcher(context, machine_time(machine), machine->board.levels);
}

bool machine_panel_on(const Machine *machine)
{
    return machine->board.panel.on;
}

bool machine_adc_enabled(const Machine *machine)
{
    return machine->chip.core.data[ADCSRA] & ADEN;
}

bool machine_piezo_driven_high(const Machine *machine)
{
    return machine->board.drive.outputs & machine->board.drive.high & machine->board.piezo;
}

void machine_frame(Machine *machine, Frame *frame)
{
    glass_watch(&machine->glass, &machine->board.panel, machine_time(machine));
    panel_render(&machine->board.panel, machine_time(machine), frame);
}

void machine_light(Machine *machine, Light *light)
{
    glass_light(&machine->glass, &machine->board.panel, machine_time(machine), light);
}

size_t machine_sound(Machine *machine, const int16_t **samples)
{
    collect_samples(machine);
    size_t count = machine->sample_count;
    machine->sample_count = 0;
    *samples = machine->samples;
    return count;
}

uint32_t machine_tone_half_period(const Machine *machine)
{
    return (uint32_t)wiring_board_time(&machine->board, timer1_toggle_time(&machine->chip));
}

uint8_t *machine_eeprom(Machine *machine)
{
    return machine->chip.state.eeprom.bytes;
}

uint8_t machine_peek(const Machine *machine, uint16_t address)
{
    return machine->chip.core.data[address];
}

void machine_poke(Machine *machine, uint16_t address, uint8_t value)
{
    machine->chip.core.data[address] = value;
}

static uint32_t spare_ram(const Machine *machine)
{
    uint32_t longest = 0, run = 0;
    for (uint32_t address = RAM_START; address < RAM_END; address++) {
        run = machine->chip.core.data[address] == UNTOUCHED ? run + 1 : 0;
        if (run > longest)
            longest = run;
    }
    return longest;
}

static uint32_t interval_seen(uint64_t least)
{
    return least < UINT32_MAX ? (uint32_t)least : 0;
}

MachineStats machine_stats(const Machine *machine)
{
    const Bus *bus = &machine->board.bus;
    return (MachineStats){
        .time = machine_time(machine),
        .time_awake = wiring_board_time(&machine->board, chip_time(&machine->chip) -
                                                             machine->chip.state.sleep.time_asleep),
        .panel_data_bytes = machine->board.panel.data_bytes,
        .spare_ram = spare_ram(machine),
        .scl_high = interval_seen(bus->least_high),
        .scl_low = interval_seen(bus->least_low),
        .scl_period = interval_seen(bus->least_period),
    };
}
