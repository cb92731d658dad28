/* The console that runs a game compiled for this computer. */
#include "player/native/native.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "hw/piezo.h"
#include "player/console/console_ops.h"

typedef struct NativeConsole {
    Console console;
    Native native;
    bool sound;
    Piezo piezo;
    uint64_t time, last_edge;
    int16_t samples[PIEZO_MAX_SAMPLES];
    size_t sample_count;
} NativeConsole;

static Native *native_of(Console *console)
{
    return &((NativeConsole *)console)->native;
}

/* Toggles the piezo for one tick, as Timer1 would. */
static void play_tone(NativeConsole *self)
{
    const uint64_t half_period = self->native.state.tone_half_period;
    const uint64_t end = self->time + BOARD_TICK_CYCLES;
    if (!half_period) {
        if (self->piezo.level)
            piezo_edge(&self->piezo, self->time, false);
        self->last_edge = end;
    } else if (self->last_edge + half_period < self->time) {
        self->last_edge = self->time - half_period;
    }
    while (half_period && self->last_edge + half_period < end) {
        self->last_edge += half_period;
        piezo_edge(&self->piezo, self->last_edge, !self->piezo.level);
    }
    self->sample_count = piezo_take(&self->piezo, end, self->samples);
}

static TickEnd tick(Console *console, uint8_t buttons, Error *error)
{
    (void)error;
    NativeConsole *self = (NativeConsole *)console;
    native_tick(&self->native, buttons);
    if (self->sound)
        play_tone(self);
    self->time += BOARD_TICK_CYCLES;
    return TICK_WHOLE;
}

static uint64_t get_time(Console *console)
{
    return ((NativeConsole *)console)->time;
}

static void get_frame(Console *console, Frame *frame)
{
    native_frame(native_of(console), frame);
}

static size_t get_sound(Console *console, const int16_t **samples)
{
    const NativeConsole *self = (NativeConsole *)console;
    *samples = self->samples;
    return self->sample_count;
}

static uint32_t get_tone(Console *console)
{
    return native_of(console)->state.tone_half_period;
}

static const uint8_t *get_eeprom(Console *console)
{
    return native_of(console)->state.eeprom;
}

static void get_finished_eeprom(Console *console, uint8_t *eeprom)
{
    Native *native = native_of(console);
    NativeState before;
    native_snapshot(native, &before);
    native_finish_save(native);
    memcpy(eeprom, native->state.eeprom, BOARD_EEPROM_BYTES);
    native_restore(native, &before);
}

static void save_copy(Console *console, void *copy)
{
    native_snapshot(native_of(console), copy);
}

static void load_copy(Console *console, const void *copy)
{
    native_restore(native_of(console), copy);
}

static void close_console(Console *console)
{
    native_stop(native_of(console));
    free(console);
}

Console *console_open_native(const GameEntry *game, const ConsoleOptions *options)
{
    static const ConsoleOps OPS = {.tick = tick,
                                   .time = get_time,
                                   .frame = get_frame,
                                   .sound = get_sound,
                                   .tone = get_tone,
                                   .eeprom = get_eeprom,
                                   .finished_eeprom = get_finished_eeprom,
                                   .save_copy = save_copy,
                                   .load_copy = load_copy,
                                   .close = close_console};
    NativeConsole *self = memory_zeroed(sizeof *self);
    self->console = (Console){.ops = &OPS,
                              .kind = CONSOLE_NATIVE,
                              .copy_size = sizeof(NativeState),
                              .printer.show = options->print};
    self->sound = options->machine.sound;
    native_start(&self->native, game->native, options->eeprom);
    self->native.printer = &self->console.printer;
    return &self->console;
}
