/* What each kind of console provides, for the files of this folder. */
#ifndef PLAYER_CONSOLE_CONSOLE_OPS_H
#define PLAYER_CONSOLE_CONSOLE_OPS_H

#include "base/printer.h"
#include "emulator/fitting.h"
#include "player/console/console.h"

typedef struct ConsoleOps {
    TickEnd (*tick)(Console *console, uint8_t buttons, Error *error);
    uint64_t (*time)(Console *console);
    void (*frame)(Console *console, Frame *frame);
    size_t (*sound)(Console *console, const int16_t **samples);
    uint32_t (*tone)(Console *console);
    const uint8_t *(*eeprom)(Console *console);
    void (*finished_eeprom)(Console *console, uint8_t *eeprom);
    void (*save_copy)(Console *console, void *copy);
    void (*load_copy)(Console *console, const void *copy);
    void (*close)(Console *console);
    /* These may be NULL. Without `light`, the light is that of the frame. */
    void (*light)(Console *console, Light *light);
    ConsoleReadings (*readings)(Console *console);
    void (*watch_pins)(Console *console, MachinePinWatcher watcher, void *context);
    const Board *(*board)(Console *console);
    bool (*stays_dark)(Console *console, Error *advice);
} ConsoleOps;

struct Console {
    const ConsoleOps *ops;
    ConsoleKind kind;
    size_t copy_size;
    Printer printer;
    TickEnd tick_end;
    Findings findings;
    bool still_dark;
};

#endif
