#include "player/console/console.h"

#include "player/console/buttons.h"

bool console_tick(Console *console, uint8_t buttons, Error *error)
{
    return console->ops->tick(console, buttons_resolve(buttons), error);
}

bool console_unanswered(const Console *console, Error *advice)
{
    uint8_t address = 0;
    if (!console->machine || !machine_unanswered_address(console->machine, &address))
        return false;
    error_set(advice, "the firmware talks to I2C address 0x%02x, where nothing answers", address);
    if (address == BOARD_PANEL_ADDRESS || address == BOARD_PANEL_ALTERNATE_ADDRESS) {
        const Error finding = *advice;
        error_set(advice, "%s; put the display there with --address 0x%02x", finding.text, address);
    }
    return true;
}

void console_frame(Console *console, Frame *frame)
{
    console->ops->frame(console, frame);
}

void console_light(Console *console, Light *light)
{
    console->ops->light(console, light);
}

size_t console_sound(Console *console, const int16_t **samples)
{
    return console->ops->sound(console, samples);
}

const uint8_t *console_eeprom(Console *console)
{
    return console->ops->eeprom(console);
}

void console_finish_save(Console *console)
{
    console->ops->finish_save(console);
}

void console_save_state(Console *console, void *state)
{
    console->ops->save_state(console, state);
}

void console_load_state(Console *console, const void *state)
{
    console->ops->load_state(console, state);
}

void console_close(Console *console)
{
    if (console)
        console->ops->close(console);
}
