#include "player/ui/flash_setup.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "player/flash/transfer.h"

/* The string `step` places on from `now`, round the ends; an end if `now` is not among them. */
static const char *step_through(const Buffer *strings, const char *now, int32_t step)
{
    const char *first = buffer_next_string(strings, NULL), *before = NULL;
    for (const char *at = first; at; before = at, at = buffer_next_string(strings, at)) {
        if (strcmp(at, now) == 0 && step > 0)
            return buffer_next_string(strings, at) ? buffer_next_string(strings, at) : first;
        if (strcmp(at, now) == 0 && before)
            return before;
    }
    return step > 0 ? first : before;
}

static Buffer list_ports(const FlashSetup *setup)
{
    Buffer ports = {0};
    if (setup->list_ports)
        setup->list_ports(setup->programmer.port, &ports);
    return ports;
}

bool flash_setup_has_port_row(const FlashSetup *setup)
{
    return setup->programmer.is_arduino || programmer_is_serial(&setup->programmer);
}

/* A port that was chosen before is never changed unasked: another may be anything. */
bool flash_setup_find_port(FlashSetup *setup)
{
    Programmer *programmer = &setup->programmer;
    const bool was_there = setup->port_is_there;
    Buffer ports = list_ports(setup);
    if (programmer->is_arduino && !*programmer->port && ports.size)
        snprintf(programmer->port, sizeof programmer->port, "%s", ports.bytes);
    setup->port_is_there = false;
    for (const char *port = NULL; (port = buffer_next_string(&ports, port));)
        setup->port_is_there |= strcmp(port, programmer->port) == 0;
    buffer_free(&ports);
    return setup->port_is_there != was_there;
}

static void recall_programmer(FlashSetup *setup, const char *name, const char *port)
{
    Error ignored;
    Programmer *programmer = &setup->programmer;
    if (!programmer_recall(programmer, name, port, setup->store, &ignored))
        programmer_named(programmer, "usbasp", "", &ignored);
    if (!programmer->usb_id && !programmer->is_arduino)
        snprintf(setup->unlisted, sizeof setup->unlisted, "%s", programmer->name);
    flash_setup_find_port(setup);
}

static void prepare(FlashSetup *setup)
{
    if (!*setup->unusable.text)
        preparation_make(&setup->ready, &setup->image, &setup->mine);
}

void flash_setup_open(FlashSetup *setup, const Target *target, const MachineConfig *machine)
{
    recall_programmer(setup, setup->given_programmer, setup->given_port);
    setup->mine = (MyBoard){machine->board, {.kind = setup->given_panel}, machine->clock};
    /* The dialog shows which panel it came to. */
    my_board_recall(&setup->mine, setup->store, &(Error){0});
    const Image *image = target ? target_image(target, &setup->unusable) : NULL;
    if (!image)
        return;
    Error none;
    uint8_t eeprom[BOARD_EEPROM_BYTES];
    const Owner owner = owner_of_image(image);
    setup->unusable = (Error){0};
    setup->image = *image;
    setup->has_save = transfer_load(setup->store, &owner, eeprom, &none);
    prepare(setup);
}

static bool remember_programmer(FlashSetup *setup, Error *error)
{
    setup->given_programmer = setup->given_port = NULL;
    return programmer_remember(&setup->programmer, setup->store, error);
}

bool flash_setup_step_programmer(FlashSetup *setup, int32_t step, Error *error)
{
    const char *const all[] = {"usbasp", "usbtiny", "arduino", setup->unlisted};
    Buffer names = {0};
    for (size_t i = 0; i < COUNT_OF(all) && *all[i]; i++)
        buffer_add_string(&names, all[i]);
    /* So that a port from the command line is still there on coming round again. */
    if (setup->given_port)
        remember_programmer(setup, error);
    recall_programmer(setup, step_through(&names, setup->programmer.name, step), NULL);
    buffer_free(&names);
    return remember_programmer(setup, error);
}

bool flash_setup_step_port(FlashSetup *setup, int32_t step, Error *error)
{
    Programmer *programmer = &setup->programmer;
    Buffer ports = list_ports(setup);
    if (ports.size)
        snprintf(programmer->port, sizeof programmer->port, "%s",
                 step_through(&ports, programmer->port, step));
    buffer_free(&ports);
    flash_setup_find_port(setup);
    return remember_programmer(setup, error);
}

bool flash_setup_step_panel(FlashSetup *setup, int32_t step, Error *error)
{
    enum { KINDS = PANEL_SSD1306_128X32 - PANEL_SSD1306 + 1 };
    const int32_t place = (int32_t)setup->ready.panel.kind - PANEL_SSD1306;
    setup->mine.panel.kind = (PanelKind)(PANEL_SSD1306 + (place + KINDS + step) % KINDS);
    setup->given_panel = PANEL_UNSAID;
    prepare(setup);
    return my_board_remember(&setup->mine, setup->store, error);
}

bool flash_setup_turn_panel(FlashSetup *setup, Error *error)
{
    setup->mine.panel.mounting =
        setup->ready.panel.upside_down ? MOUNTING_UPRIGHT : MOUNTING_UPSIDE_DOWN;
    prepare(setup);
    return my_board_remember(&setup->mine, setup->store, error);
}

FlashOrder flash_setup_order(const FlashSetup *setup)
{
    return setup->task == FLASH_FETCH_SAVE ? (FlashOrder){.task = FLASH_FETCH_SAVE}
                                           : preparation_order(&setup->ready, setup->task);
}
