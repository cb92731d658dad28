#include "tools/cli/flash_order.h"

#include "host/terminal.h"
#include "player/flash/transfer.h"

enum {
    OPTION_PROGRAMMER = OPTION_AFTER_MY_BOARD,
    OPTION_PORT,
    OPTION_EEPROM,
    OPTION_SEND_SAVE,
    OPTION_FETCH_SAVE,
    OPTION_DRY_RUN,
};

static const char USAGE[] =
    "usage: tinyjoypad flash GAME|FILE|selftest [OPTION...]\n"
    "       tinyjoypad flash [GAME|FILE] --fetch-save [OPTION...]\n"
    "Writes the image to an ATtiny85 with avrdude, keeping the save of the game it replaces.\n"
    "  --programmer NAME  usbasp, usbtiny, arduino, or another ISP programmer that avrdude knows\n"
    "                     (the one that last worked; at first, usbasp)\n"
    "  --port PORT        the programmer's serial port (the one that last worked)\n"
    "  --panel ssd1306|ssd1306-128x32|sh1106\n"
    "                     the board's display, for which our games are patched (as last time)\n"
    "  --upside-down, --upright\n"
    "                     how that display is mounted (as last time)\n"
    "  --board NAME|FILE  the board that the chip is for (a TinyJoypad)\n"
    "  --clock 1|8|16     the chip's clock in MHz (the image's, or else its board's)\n"
    "  --eeprom FILE      put this save on the chip in place of the kept one\n"
    "  --send-save        put the save that you play on this computer on the chip\n"
    "  --fetch-save       write nothing, and play on this computer from the chip's save\n"
    "  --dry-run          only print the avrdude commands\n";

static bool read_task(Order *order, FlashTask task, Error *error)
{
    const FlashTask before = order->request.order.task;
    order->request.order.task = task;
    return before == FLASH_WRITE || before == task ||
           FAIL(error, "give either --send-save or --fetch-save, not both");
}

static bool take(void *context, int option, const char *value, Error *error)
{
    Order *order = context;
    switch (option) {
    case OPTION_PROGRAMMER:
        return (order->request.programmer = value);
    case OPTION_PORT:
        return (order->request.port = value);
    case OPTION_EEPROM:
        return (order->eeprom_path = value);
    case OPTION_SEND_SAVE:
        return read_task(order, FLASH_SEND_SAVE, error);
    case OPTION_FETCH_SAVE:
        return read_task(order, FLASH_FETCH_SAVE, error);
    case OPTION_DRY_RUN:
        return order->dry_run = true;
    case OPTION_WORD:
        if (order->name)
            return FAIL(error, "a chip holds one game, but '%s' follows '%s'", value, order->name);
        return (order->name = value);
    default:
        return my_board_read_option(&order->mine, option, value, error);
    }
}

static bool load_save(Order *order, Error *error)
{
    const Owner owner = owner_of_image(order->request.order.image);
    if (!eeprom_file_require(&order->eeprom, order->eeprom_path, error) ||
        !transfer_check_given(&owner, order->eeprom_path, order->eeprom.bytes, error))
        return false;
    if (*error->text)
        terminal_report(error->text);
    return true;
}

static bool load_inputs(void *context, Error *error)
{
    Order *order = context;
    FlashOrder *plan = &order->request.order;
    if (plan->task != FLASH_WRITE && (order->eeprom_path || order->dry_run))
        return FAIL(error, "%s does not go with %s", order->dry_run ? "--dry-run" : "--eeprom",
                    plan->task == FLASH_SEND_SAVE ? "--send-save" : "--fetch-save");
    if (!order->name)
        return plan->task == FLASH_FETCH_SAVE ||
               FAIL(error, "which game? As in: tinyjoypad flash skyfall; --help lists the options");
    plan->image = my_board_find_image(&order->target, order->name, error);
    return plan->image && (!order->eeprom_path || load_save(order, error));
}

bool flash_order_read(Order *order, int argc, char **argv, Status *status)
{
    static const struct option TABLE[] = {
        {"programmer", required_argument, NULL, OPTION_PROGRAMMER},
        {"port", required_argument, NULL, OPTION_PORT},
        PANEL_OPTIONS,
        {"board", required_argument, NULL, OPTION_BOARD},
        {"clock", required_argument, NULL, OPTION_CLOCK},
        {"eeprom", required_argument, NULL, OPTION_EEPROM},
        {"send-save", no_argument, NULL, OPTION_SEND_SAVE},
        {"fetch-save", no_argument, NULL, OPTION_FETCH_SAVE},
        {"dry-run", no_argument, NULL, OPTION_DRY_RUN},
        LAST_OPTIONS,
    };
    static const Syntax SYNTAX = {USAGE, TABLE, take, load_inputs};
    return options_read(&SYNTAX, order, argc, argv, status);
}
