#include "player/console/console.h"

#include "player/console/buttons.h"
#include "player/console/console_ops.h"

void console_close(Console *console)
{
    if (console)
        console->ops->close(console);
}

ConsoleKind console_kind(const Console *console)
{
    return console->kind;
}

bool console_tick(Console *console, uint8_t buttons, Error *error)
{
    console->tick_end = console->ops->tick(console, buttons_resolve(buttons), error);
    return console->tick_end != TICK_CRASHED;
}

TickEnd console_tick_end(const Console *console)
{
    return console->tick_end;
}

uint64_t console_time(Console *console)
{
    return console->ops->time(console);
}

void console_frame(Console *console, Frame *frame)
{
    console->ops->frame(console, frame);
}

void console_light(Console *console, Light *light)
{
    if (console->ops->light) {
        console->ops->light(console, light);
        return;
    }
    Frame frame;
    console_frame(console, &frame);
    frame_light(&frame, light);
}

size_t console_sound(Console *console, const int16_t **samples)
{
    return console->ops->sound(console, samples);
}

uint32_t console_tone(Console *console)
{
    return console->ops->tone(console);
}

const uint8_t *console_eeprom(Console *console)
{
    return console->ops->eeprom(console);
}

void console_finished_eeprom(Console *console, uint8_t eeprom[BOARD_EEPROM_BYTES])
{
    console->ops->finished_eeprom(console, eeprom);
}

size_t console_copy_size(const Console *console)
{
    return console->copy_size;
}

void console_save_copy(Console *console, void *copy)
{
    console->ops->save_copy(console, copy);
}

void console_load_copy(Console *console, const void *copy)
{
    console->ops->load_copy(console, copy);
    if (console->tick_end != TICK_HALTED)
        console->tick_end = TICK_WHOLE;
}

ConsoleReadings console_readings(Console *console)
{
    return console->ops->readings ? console->ops->readings(console) : (ConsoleReadings){0};
}

const Printer *console_printer(const Console *console)
{
    return &console->printer;
}

void console_watch_pins(Console *console, MachinePinWatcher watcher, void *context)
{
    if (console->ops->watch_pins)
        console->ops->watch_pins(console, watcher, context);
}

const Board *console_board(Console *console)
{
    return console->ops->board ? console->ops->board(console) : NULL;
}

uint8_t console_turn_buttons(Console *console, uint8_t buttons, uint8_t turns)
{
    /* A board names its buttons as it is held. */
    const Board *board = console_board(console);
    return buttons_turned(buttons, (uint8_t)((turns + 4 - (board ? board->turns : 0)) % 4));
}

bool console_board_news(Console *console, Error *news)
{
    const Board *board = console_board(console);
    const BoardClock built_for = console->findings.built_for;
    if (!console->findings.other_board) {
        if (!built_for || built_for == board->clock)
            return false;
        error_set(news, "playing at %s MHz, though this sketch was built for %s; try --clock %s",
                  board_clock_name(board->clock), board_clock_name(built_for),
                  board_clock_name(built_for));
        return true;
    }
    error_set(news, "playing on board %s (%s) at %s MHz%s", board->name, board->title,
              board_clock_name(board->clock),
              board->panel == PANEL_SSD1306_128X32 ? ", with a 128x32 panel" : "");
    return true;
}

bool console_has_drawn(const Console *console)
{
    return !console->still_dark;
}

bool console_stays_dark(Console *console, Error *advice)
{
    return console->still_dark && console->ops->stays_dark(console, advice);
}
