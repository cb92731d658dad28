/* The consoles that run firmware: anybody's by the clock, and ours by its markers. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "emulator/debug.h"
#include "player/console/console.h"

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
    bool makes_sound;
    int16_t *samples;
    size_t sample_count, sample_capacity;
    void *at_latch;    /* the machine's state at the last "input latched" */
    bool markers_lost; /* patience ran out, and no marker has come since */
    bool halted_in_frame;
    uint8_t *printed; /* held back until it is sure that the tick will not be undone */
    size_t printed_count, printed_capacity;
} Emulated;

static Emulated *emulated(Console *console)
{
    return (Emulated *)console;
}

static void keep_sound(Emulated *self)
{
    const int16_t *samples = NULL;
    const size_t count = self->makes_sound ? machine_sound(self->console.machine, &samples) : 0;
    if (!count)
        return;
    if (self->sample_count + count > self->sample_capacity) {
        self->sample_capacity = 2 * (self->sample_count + count);
        self->samples = memory_resize(self->samples, self->sample_capacity * sizeof *samples);
    }
    memcpy(self->samples + self->sample_count, samples, count * sizeof *samples);
    self->sample_count += count;
}

static void keep_printed(void *context, uint8_t byte)
{
    Emulated *self = context;
    if (self->printed_count == self->printed_capacity) {
        self->printed_capacity = 2 * self->printed_capacity + 1;
        self->printed = memory_resize(self->printed, self->printed_capacity);
    }
    self->printed[self->printed_count++] = byte;
}

static void begin_tick(Console *console, uint8_t buttons)
{
    if (!console->halted)
        emulated(console)->sample_count = 0;
    emulated(console)->printed_count = 0;
    machine_set_switches(console->machine, buttons);
}

static bool end_tick(Console *console, MachineStop stop, Error *error)
{
    Emulated *self = emulated(console);
    keep_sound(self);
    for (size_t i = 0; i < self->printed_count; i++)
        printer_put(&console->printer, self->printed[i]);
    console->halted = stop == MACHINE_HALTED;
    return stop != MACHINE_CRASHED ||
           FAIL(error, "the firmware crashed: %s", machine_fault(console->machine));
}

static bool tick_by_clock(Console *console, uint8_t buttons, Error *error)
{
    begin_tick(console, buttons);
    const uint64_t ticks = machine_time(console->machine) / BOARD_TICK_CYCLES + 1;
    return end_tick(console, machine_run(console->machine, ticks * BOARD_TICK_CYCLES, false),
                    error);
}

/* Gives up when the chip is powered down, so that a tick then lasts a tick. */
static MachineStop run_to_marker(Emulated *self)
{
    Machine *machine = self->console.machine;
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
    machine_save_state(self->console.machine, self->at_latch);
    const size_t printed_count = self->printed_count;
    const MachineStop stop = run_to_marker(self);
    if (stop == MACHINE_INPUT_LATCHED && !self->halted_in_frame) {
        machine_load_state(self->console.machine, self->at_latch);
        self->printed_count = printed_count;
    }
    self->halted_in_frame = stop == MACHINE_HALTED;
    return stop;
}

static bool tick_by_markers(Console *console, uint8_t buttons, Error *error)
{
    begin_tick(console, buttons);
    MachineStop stop = emulated(console)->halted_in_frame ? MACHINE_INPUT_LATCHED
                                                          : run_to_marker(emulated(console));
    if (stop == MACHINE_FRAME_SENT)
        stop = run_to_marker(emulated(console));
    if (stop == MACHINE_INPUT_LATCHED)
        stop = run_to_frame(emulated(console));
    return end_tick(console, stop, error);
}

static void get_frame(Console *console, Frame *frame)
{
    machine_frame(console->machine, frame);
}

static void get_glass_light(Console *console, Light *light)
{
    machine_light(console->machine, light);
}

/* Our games do not flicker, and their ticks end on whole frames. */
static void get_frame_light(Console *console, Light *light)
{
    Frame frame;
    machine_frame(console->machine, &frame);
    frame_light(&frame, light);
}

static size_t get_sound(Console *console, const int16_t **samples)
{
    *samples = emulated(console)->samples;
    return emulated(console)->sample_count;
}

static const uint8_t *get_eeprom(Console *console)
{
    return machine_eeprom(console->machine);
}

static void finish_nothing(Console *console)
{
    (void)console;
}

/* While GPIOR2 is set our firmware does nothing but save, and it clears GPIOR2 when done.
 * It never powers down with a save pending. */
static void finish_save(Console *console)
{
    Machine *machine = console->machine;
    const DebugDriver *driver = debug_set_driver(machine, NULL);
    machine_poke(machine, GPIOR2_ADDRESS, 1);
    for (int32_t left = SAVE_PATIENCE; left > 0 && machine_peek(machine, GPIOR2_ADDRESS); left--) {
        if (machine_powered_down(machine) ||
            machine_run(machine, machine_time(machine) + BOARD_TICK_CYCLES, true) ==
                MACHINE_CRASHED)
            break;
    }
    machine_poke(machine, GPIOR2_ADDRESS, 0);
    debug_set_driver(machine, driver);
}

static void save_state(Console *console, void *state)
{
    machine_save_state(console->machine, state);
}

static void load_state(Console *console, const void *state)
{
    machine_load_state(console->machine, state);
    emulated(console)->sample_count = 0;
    emulated(console)->markers_lost = false;
}

static void close_console(Console *console)
{
    machine_destroy(console->machine);
    free(emulated(console)->samples);
    free(emulated(console)->at_latch);
    free(emulated(console)->printed);
    free(console);
}

#define SHARED_OPS                                                                                 \
    .frame = get_frame, .sound = get_sound, .eeprom = get_eeprom, .save_state = save_state,        \
    .load_state = load_state, .close = close_console

static Console *open_console(const ConsoleOps *ops, const Image *image, const MachineConfig *config,
                             const uint8_t *eeprom)
{
    Emulated *self = memory_zeroed(sizeof *self);
    self->console = (Console){
        .ops = ops, .machine = machine_create(image, config), .state_size = machine_state_size()};
    debug_set_printer(self->console.machine, keep_printed, self);
    self->makes_sound = config->sound;
    self->samples = memory_zeroed(0);
    self->at_latch = memory_zeroed(machine_state_size());
    if (eeprom)
        memcpy(machine_eeprom(self->console.machine), eeprom, BOARD_EEPROM_BYTES);
    return &self->console;
}

Console *console_open_firmware(const GameEntry *game, const ConsoleOptions *options)
{
    static const ConsoleOps OPS = {SHARED_OPS, .tick = tick_by_markers, .light = get_frame_light,
                                   .finish_save = finish_save};
    MachineConfig config = options->machine;
    config.glass = false;
    return open_console(&OPS, game->firmware, &config, options->eeprom);
}

Console *console_open_image(const Image *image, const ConsoleOptions *options)
{
    static const ConsoleOps OPS = {SHARED_OPS, .tick = tick_by_clock, .light = get_glass_light,
                                   .finish_save = finish_nothing};
    return open_console(&OPS, image, &options->machine, options->eeprom);
}
