/* The console that runs a game compiled for this computer. */
#include "player/native/native.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "hw/piezo.h"
#include "player/console/console.h"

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
    self->time = end;
    self->sample_count = piezo_take(&self->piezo, end, self->samples);
}

static bool tick(Console *console, uint8_t buttons, Error *error)
{
    (void)error;
    NativeConsole *self = (NativeConsole *)console;
    native_tick(&self->native, buttons);
    if (self->sound)
        play_tone(self);
    return true;
}

static void frame(Console *console, Frame *picture)
{
    native_frame(native_of(console), picture);
}

static void light(Console *console, Light *shown)
{
    Frame picture;
    frame(console, &picture);
    frame_light(&picture, shown);
}

static size_t sound(Console *console, const int16_t **samples)
{
    const NativeConsole *self = (NativeConsole *)console;
    *samples = self->samples;
    return self->sample_count;
}

static const uint8_t *eeprom(Console *console)
{
    return native_of(console)->state.eeprom;
}

static void finish_save(Console *console)
{
    native_finish_save(native_of(console));
}

static void save_state(Console *console, void *state)
{
    native_snapshot(native_of(console), state);
}

static void load_state(Console *console, const void *state)
{
    native_restore(native_of(console), state);
}

static void close_console(Console *console)
{
    native_stop(native_of(console));
    free(console);
}

Console *console_open_native(const GameEntry *game, const ConsoleOptions *options)
{
    static const ConsoleOps OPS = {tick,        frame,      light,      sound,        eeprom,
                                   finish_save, save_state, load_state, close_console};
    NativeConsole *self = memory_zeroed(sizeof *self);
    self->console = (Console){.ops = &OPS, .state_size = sizeof(NativeState)};
    self->sound = options->machine.sound;
    native_start(&self->native, game->native, options->eeprom);
    self->native.printer = &self->console.printer;
    return &self->console;
}
