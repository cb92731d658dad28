/* Something that plays: buttons in; picture, sound and save bytes out, a tick at a time.
 * It is either a game compiled for this computer or firmware on the emulator. */
#ifndef PLAYER_CONSOLE_CONSOLE_H
#define PLAYER_CONSOLE_CONSOLE_H

#include <stddef.h>

#include "base/error.h"
#include "base/printer.h"
#include "emulator/config.h"
#include "emulator/image/image.h"
#include "emulator/readings.h"
#include "player/console/catalogue.h"

/* Four seconds: some firmware waits for three before it draws. */
enum { CONSOLE_DARK_TICKS = 240 };

typedef struct Console Console;

typedef struct ConsoleOptions {
    const uint8_t *eeprom;           /* BOARD_EEPROM_BYTES to start from; NULL without a save */
    MachineConfig machine;           /* a native console reads only `sound` */
    void (*print)(const char *line); /* gets debug printing; may be NULL */
} ConsoleOptions;

/* Save states hold these numbers. */
typedef enum ConsoleKind {
    CONSOLE_NATIVE,
    CONSOLE_FIRMWARE, /* one of our games, whose ticks follow the firmware's markers */
    CONSOLE_IMAGE,    /* anybody's firmware; a tick is BOARD_TICK_CYCLES of emulated time */
} ConsoleKind;

typedef enum TickEnd {
    TICK_WHOLE,
    TICK_FRAME_DROPPED, /* our firmware was behind, and went on to the next update */
    TICK_POWERED_DOWN,
    TICK_MARKERS_LOST, /* our firmware hangs */
    TICK_HALTED,       /* by a debugger; the next console_tick goes on with it */
    TICK_CRASHED,
} TickEnd;

/* Only the last two bring the emulator into a program. */
Console *console_open_native(const GameEntry *game, const ConsoleOptions *options);
Console *console_open_firmware(const Image *image, const ConsoleOptions *options);
Console *console_open_image(const Image *image, const ConsoleOptions *options);
void console_close(Console *console);
ConsoleKind console_kind(const Console *console);

/* `buttons` is a set of BOARD_SWITCH_ bits; of two opposite directions, right and up win.
 * BOARD_GESTURE_PAUSE is up and down together on a board.
 * Fails when the firmware has crashed. */
bool console_tick(Console *console, uint8_t buttons, Error *error);
TickEnd console_tick_end(const Console *console);
/* Since power-on, in periods of BOARD_CLOCK_HZ. */
uint64_t console_time(Console *console);

void console_frame(Console *console, Frame *frame);
/* The picture for a window: firmware that flickers looks steady. */
void console_light(Console *console, Light *light);
/* The last tick's samples at PIEZO_SAMPLE_RATE, valid until the next tick.
 * While our firmware boots or wakes, a tick is longer and has that many more. */
size_t console_sound(Console *console, const int16_t **samples);
/* The time between the piezo's edges while a timer plays a note; otherwise 0. */
uint32_t console_tone(Console *console);

const uint8_t *console_eeprom(Console *console);
/* The EEPROM as it would be once a save that is pending or half written is complete. Games made
 * with this toolkit wait for a quiet moment and then save a byte a tick. The run is not disturbed.
 */
void console_finished_eeprom(Console *console, uint8_t eeprom[BOARD_EEPROM_BYTES]);

/* A quick copy of the state, for a console of the same program and options in this process. */
size_t console_copy_size(const Console *console);
void console_save_copy(Console *console, void *copy);
void console_load_copy(Console *console, const void *copy);

/* Instruments. A native console has no chip, and so reads as all zeros. */
typedef struct ConsoleReadings {
    MachineStats stats;
    DebugPins pins;
} ConsoleReadings;

ConsoleReadings console_readings(Console *console);
/* With the last lines that were printed. */
const Printer *console_printer(const Console *console);
/* Calls the watcher now, and then at each change. NULL stops it. */
void console_watch_pins(Console *console, MachinePinWatcher watcher, void *context);
/* With the clock and the panel that are in use; NULL for a native console. */
const Board *console_board(Console *console);
/* What a player means by these buttons, who sees the picture after so many quarter turns. */
uint8_t console_turn_buttons(Console *console, uint8_t buttons, uint8_t turns);
/* Whether trying the image found another board than the plain TinyJoypad, or that it was built for
 * another clock; `news` then says so. */
bool console_board_news(Console *console, Error *news);
/* Whether any tick has ended with a pixel lit. Always true of a native console. */
bool console_has_drawn(const Console *console);
/* Whether firmware has drawn nothing in CONSOLE_DARK_TICKS, or sooner talks on the bus with
 * nothing ever answering; `advice` then says what it did. */
bool console_stays_dark(Console *console, Error *advice);

static inline bool console_has_chip(const Console *console)
{
    return console_kind(console) != CONSOLE_NATIVE;
}

static inline bool console_halted(const Console *console)
{
    return console_tick_end(console) == TICK_HALTED;
}

#endif
