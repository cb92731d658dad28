/* The consoles that run firmware: anybody's by the clock, and ours by its markers. */
#include "player/console/emulated_console.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "emulator/darkness.h"
#include "emulator/debug.h"
#include "emulator/fitting.h"
#include "emulator/image/stamp.h"
#include "player/console/buttons.h"
#include "player/console/console_ops.h"

enum {
    /* Ticks of emulated time to wait for a marker: ample for booting at a sixteenth of the speed.
     */
    MARKER_PATIENCE = 240,
    /* Our firmware saves a byte a tick, so this is enough for the whole EEPROM. */
    SAVE_PATIENCE = 2 * BOARD_EEPROM_BYTES,
    GPIOR2_ADDRESS = 0x33,
};

typedef struct Emulated {
    Console console;
    Machine *machine;
    Image image;
    MachineConfig config;
    Machine *twin; /* finishes saves, so that `machine` need not; made when first wanted */
    void *spare_copy;
    Buffer samples;
    Buffer printed;    /* held back until it is sure that the tick will not be undone */
    bool markers_lost; /* patience ran out, and no marker has come since */
    bool halted_in_frame;
} Emulated;

static Emulated *emulated(Console *console)
{
    return (Emulated *)console;
}

Machine *emulated_machine(Console *console)
{
    return emulated(console)->machine;
}

static void keep_sound(Emulated *self)
{
    const int16_t *samples = NULL;
    const size_t count = self->config.sound ? machine_sound(self->machine, &samples) : 0;
    buffer_add(&self->samples, samples, count * sizeof *samples);
}

static void keep_printed(void *printed, uint8_t byte)
{
    buffer_add(printed, &byte, 1);
}

/* A serial line without an end waits for one until it is `patience` old. */
static void show_printed(Emulated *self, uint64_t patience)
{
    debug_flush_printer(self->machine, patience);
    for (size_t i = 0; i < self->printed.size; i++)
        printer_put(&self->console.printer, (uint8_t)self->printed.bytes[i]);
    self->printed.size = 0;
}

static void begin_tick(Emulated *self, uint8_t buttons)
{
    if (self->console.tick_end != TICK_HALTED)
        self->samples.size = 0;
    machine_set_switches(self->machine, buttons_on_board(buttons));
}

static bool shows_anything(Machine *machine)
{
    Frame frame;
    machine_frame(machine, &frame);
    return memcmp(&frame, &(const Frame){0}, sizeof frame) != 0;
}

static TickEnd end_tick(Emulated *self, MachineStop stop, Error *error)
{
    self->console.still_dark = self->console.still_dark && !shows_anything(self->machine);
    keep_sound(self);
    show_printed(self, BOARD_CLOCK_HZ);
    switch (stop) {
    case MACHINE_CRASHED:
        error_set(error, "the firmware crashed: %s", machine_fault(self->machine));
        return TICK_CRASHED;
    case MACHINE_HALTED:
        return TICK_HALTED;
    case MACHINE_INPUT_LATCHED:
        return TICK_FRAME_DROPPED;
    default:
        if (self->markers_lost)
            return TICK_MARKERS_LOST;
        return machine_powered_down(self->machine) ? TICK_POWERED_DOWN : TICK_WHOLE;
    }
}

static TickEnd tick_by_clock(Console *console, uint8_t buttons, Error *error)
{
    Emulated *self = emulated(console);
    begin_tick(self, buttons);
    const uint64_t ticks = machine_time(self->machine) / BOARD_TICK_CYCLES + 1;
    return end_tick(self, machine_run(self->machine, ticks * BOARD_TICK_CYCLES, false), error);
}

/* Gives up when the chip is powered down, so that a tick then lasts a tick. */
static MachineStop run_to_marker(Emulated *self)
{
    Machine *machine = self->machine;
    for (int32_t left = self->markers_lost ? 1 : MARKER_PATIENCE; left > 0; left--) {
        const MachineStop stop =
            machine_run(machine, machine_time(machine) + BOARD_TICK_CYCLES, true);
        self->markers_lost = false;
        if (stop != MACHINE_REACHED_TIME || machine_powered_down(machine))
            return stop;
    }
    self->markers_lost = true;
    return MACHINE_REACHED_TIME;
}

/* Firmware that is catching up latches again without sending a frame. That latch has read this
 * tick's buttons, so it is undone, and the next tick repeats it with its own. What a debugger
 * has seen is never undone. */
static MachineStop run_to_frame(Emulated *self)
{
    keep_sound(self);
    machine_save_state(self->machine, self->spare_copy);
    const size_t printed = self->printed.size;
    const MachineStop stop = run_to_marker(self);
    if (stop == MACHINE_INPUT_LATCHED && !self->halted_in_frame) {
        machine_load_state(self->machine, self->spare_copy);
        self->printed.size = printed;
    }
    self->halted_in_frame = stop == MACHINE_HALTED;
    return stop;
}

static TickEnd tick_by_markers(Console *console, uint8_t buttons, Error *error)
{
    Emulated *self = emulated(console);
    begin_tick(self, buttons);
    MachineStop stop = self->halted_in_frame ? MACHINE_INPUT_LATCHED : run_to_marker(self);
    if (stop == MACHINE_FRAME_SENT)
        stop = run_to_marker(self);
    if (stop == MACHINE_INPUT_LATCHED)
        stop = run_to_frame(self);
    return end_tick(self, stop, error);
}

static uint64_t get_time(Console *console)
{
    return machine_time(emulated_machine(console));
}

static void get_frame(Console *console, Frame *frame)
{
    machine_frame(emulated_machine(console), frame);
}

static void get_glass_light(Console *console, Light *light)
{
    machine_light(emulated_machine(console), light);
}

static size_t get_sound(Console *console, const int16_t **samples)
{
    const Buffer *kept = &emulated(console)->samples;
    *samples = (const void *)kept->bytes;
    return kept->size / sizeof **samples;
}

static uint32_t get_tone(Console *console)
{
    return machine_tone_half_period(emulated_machine(console));
}

static const uint8_t *get_eeprom(Console *console)
{
    return machine_eeprom(emulated_machine(console));
}

/* While GPIOR2 is set our firmware does nothing but save, and it clears GPIOR2 when done.
 * It never powers down with a save pending. */
static void finish_save(Machine *machine)
{
    machine_poke(machine, GPIOR2_ADDRESS, 1);
    for (int32_t left = SAVE_PATIENCE; left > 0 && machine_peek(machine, GPIOR2_ADDRESS); left--) {
        if (machine_powered_down(machine) ||
            machine_run(machine, machine_time(machine) + BOARD_TICK_CYCLES, true) ==
                MACHINE_CRASHED)
            break;
    }
}

static void get_finished_eeprom(Console *console, uint8_t *eeprom)
{
    Emulated *self = emulated(console);
    const bool ours = console->kind == CONSOLE_FIRMWARE || stamp_read(&self->image).tag;
    if (!ours || console->tick_end == TICK_CRASHED) {
        memcpy(eeprom, machine_eeprom(self->machine), BOARD_EEPROM_BYTES);
        return;
    }
    if (!self->twin) {
        MachineConfig config = self->config;
        config.sound = config.glass = false;
        self->twin = machine_create(&self->image, &config);
    }
    machine_save_state(self->machine, self->spare_copy);
    machine_load_state(self->twin, self->spare_copy);
    finish_save(self->twin);
    memcpy(eeprom, machine_eeprom(self->twin), BOARD_EEPROM_BYTES);
}

static void save_copy(Console *console, void *copy)
{
    machine_save_state(emulated_machine(console), copy);
}

static void load_copy(Console *console, const void *copy)
{
    Emulated *self = emulated(console);
    machine_load_state(self->machine, copy);
    self->samples.size = 0;
    self->markers_lost = false;
}

static ConsoleReadings get_readings(Console *console)
{
    const Machine *machine = emulated_machine(console);
    return (ConsoleReadings){machine_stats(machine), debug_pins(machine)};
}

static void watch_pins(Console *console, MachinePinWatcher watcher, void *context)
{
    machine_watch_pins(emulated_machine(console), watcher, context);
}

static const Board *get_board(Console *console)
{
    return machine_board(emulated_machine(console));
}

static bool stays_dark(Console *console, Error *advice)
{
    const Emulated *self = emulated(console);
    if (machine_time(self->machine) / BOARD_TICK_CYCLES < CONSOLE_DARK_TICKS)
        return darkness_unanswered(self->machine, advice);
    darkness_explain(self->machine, &self->image, advice);
    return true;
}

static void close_console(Console *console)
{
    Emulated *self = emulated(console);
    show_printed(self, 0);
    machine_destroy(self->machine);
    machine_destroy(self->twin);
    free(self->spare_copy);
    buffer_free(&self->samples);
    buffer_free(&self->printed);
    free(self);
}

#define SHARED_OPS                                                                                 \
    .time = get_time, .frame = get_frame, .sound = get_sound, .tone = get_tone,                    \
    .eeprom = get_eeprom, .finished_eeprom = get_finished_eeprom, .save_copy = save_copy,          \
    .load_copy = load_copy, .close = close_console, .readings = get_readings,                      \
    .watch_pins = watch_pins, .board = get_board, .stays_dark = stays_dark

static Console *open_console(const ConsoleOps *ops, ConsoleKind kind, const Image *image,
                             const ConsoleOptions *options)
{
    Emulated *self = memory_zeroed(sizeof *self);
    self->console = (Console){.ops = ops,
                              .kind = kind,
                              .still_dark = true,
                              .copy_size = machine_state_size(),
                              .printer.show = options->print};
    self->image = *image;
    self->config = options->machine;
    self->config.glass &= ops->light != NULL;
    self->console.findings = fitting_complete(&self->config, image);
    self->machine = machine_create(image, &self->config);
    self->spare_copy = memory_zeroed(machine_state_size());
    keep_sound(self);
    debug_set_printer(self->machine, keep_printed, &self->printed);
    if (options->eeprom)
        memcpy(machine_eeprom(self->machine), options->eeprom, BOARD_EEPROM_BYTES);
    return &self->console;
}

/* Our games do not flicker, and their ticks end on whole frames, so they need no glass. */
Console *console_open_firmware(const Image *image, const ConsoleOptions *options)
{
    static const ConsoleOps OPS = {SHARED_OPS, .tick = tick_by_markers};
    return open_console(&OPS, CONSOLE_FIRMWARE, image, options);
}

Console *console_open_image(const Image *image, const ConsoleOptions *options)
{
    static const ConsoleOps OPS = {SHARED_OPS, .tick = tick_by_clock, .light = get_glass_light};
    return open_console(&OPS, CONSOLE_IMAGE, image, options);
}
