/* The command line of `tinyjoypad flash`. */
#ifndef TOOLS_CLI_FLASH_ORDER_H
#define TOOLS_CLI_FLASH_ORDER_H

#include "host/flash/flash.h"
#include "host/image/eeprom_file.h"
#include "tools/cli/command.h"
#include "tools/cli/my_board_options.h"

typedef struct Order {
    FlashRequest request;
    MyBoard mine; /* only what the options say */
    const char *name, *eeprom_path;
    bool dry_run;
    Target target;
    EepromFile eeprom;
} Order;

/* As options_read. Also loads the files that it names. `order` starts as zeros, and must not move.
 */
bool flash_order_read(Order *order, int argc, char **argv, Status *status);

#endif
