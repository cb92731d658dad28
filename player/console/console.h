/* Something that plays: buttons in; picture, sound and save bytes out, a tick at a time.
 * It is either a game compiled for this computer or firmware on the emulator. */
#ifndef PLAYER_CONSOLE_CONSOLE_H
#define PLAYER_CONSOLE_CONSOLE_H

#include "base/printer.h"
#include "emulator/machine.h"
#include "player/console/catalogue.h"

typedef struct Console Console;

typedef struct ConsoleOps {
    bool (*tick)(Console *console, uint8_t buttons, Error *error);
    void (*frame)(Console *console, Frame *frame);
    void (*light)(Console *console, Light *light);
    size_t (*sound)(Console *console, const int16_t **samples);
    const uint8_t *(*eeprom)(Console *console);
    void (*finish_save)(Console *console);
    void (*save_state)(Console *console, void *state);
    void (*load_state)(Console *console, const void *state);
    void (*close)(Console *console);
} ConsoleOps;

struct Console {
    const ConsoleOps *ops;
    Machine *machine; /* NULL in a native console */
    size_t state_size;
    Printer printer; /* set its `show` to see debug printing */
    bool halted;     /* a debugger holds the last tick unfinished; the next call goes on with it */
};

typedef struct ConsoleOptions {
    const uint8_t *eeprom; /* BOARD_EEPROM_BYTES to start from; NULL for a blank one */
    MachineConfig machine; /* a native console reads only `sound` */
} ConsoleOptions;

Console *console_open_native(const GameEntry *game, const ConsoleOptions *options);
/* One of our games as firmware. Its ticks follow the firmware's markers. */
Console *console_open_firmware(const GameEntry *game, const ConsoleOptions *options);
/* Anybody's firmware. A tick is BOARD_TICK_CYCLES of emulated time. */
Console *console_open_image(const Image *image, const ConsoleOptions *options);

/* `buttons` is a set of BOARD_SWITCH_ bits; of two opposite directions, right and up win.
 * Fails when the firmware has crashed. */
bool console_tick(Console *console, uint8_t buttons, Error *error);
/* Whether firmware has talked on the bus and nothing has ever answered; `advice` then says so. */
bool console_unanswered(const Console *console, Error *advice);
void console_frame(Console *console, Frame *frame);
/* The picture for a window: firmware that flickers looks steady. */
void console_light(Console *console, Light *light);
/* The last tick's samples at PIEZO_SAMPLE_RATE, valid until the next tick.
 * While our firmware boots or wakes, a tick is longer and has that many more. */
size_t console_sound(Console *console, const int16_t **samples);
const uint8_t *console_eeprom(Console *console);
/* Completes a save that is pending or half written. Call it last, before reading the EEPROM. */
void console_finish_save(Console *console);
/* `state` holds `state_size` bytes. */
void console_save_state(Console *console, void *state);
void console_load_state(Console *console, const void *state);
void console_close(Console *console);

#endif
