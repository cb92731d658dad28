/* `tinyjoypad export GAME|FILE OUT`: a game as one file to give away. */
#include <stdio.h>

#include "base/path.h"
#include "host/files/file.h"
#include "host/image/image_file.h"
#include "host/target_lookup.h"
#include "tools/cli/command.h"
#include "tools/cli/export_page.h"
#include "tools/cli/options.h"

static const char USAGE[] =
    "usage: tinyjoypad export GAME|FILE OUT.html|OUT.hex\n"
    "Writes one web page that plays the game, with no server and no other file; or its image.";

typedef struct Order {
    const char *name, *out;
    bool help;
} Order;

static bool read_options(Order *order, int argc, char **argv, Error *error)
{
    static const struct option TABLE[] = {{"help", no_argument, NULL, OPTION_OWN}, {0}};
    const char *value = NULL;
    for (int option; (option = options_next(argc, argv, TABLE, &value, error)) != OPTION_END;) {
        if (option == OPTION_OWN)
            order->help = true;
        else if (option == OPTION_BAD ||
                 !options_read_word(order->name ? &order->out : &order->name, value, error))
            return false;
    }
    return order->out || order->help ||
           FAIL(error, "%s\n%s", order->name ? "to which file?" : "which game?", USAGE);
}

static bool export(const Order *order, Error *error)
{
    const bool as_hex = path_has_extension(order->out, ".hex");
    if (!as_hex && !path_has_extension(order->out, ".html") &&
        !path_has_extension(order->out, ".htm"))
        return FAIL(error, "%s: the name must end in .html or .hex", order->out);
    Target target;
    if (!target_find(&target, order->name, error))
        return false;
    if (!target.game && path_same_file(order->name, order->out))
        return FAIL(error, "%s: that is the file being exported; choose another name", order->out);
    const Image *image = target_image(&target, error);
    if (!image)
        return false;
    const char *built_file = target.game ? target.game->hex_path : NULL;
    return as_hex ? image_save_hex(image, order->out, error)
                  : export_page(image, built_file ? built_file : order->name, order->out, error);
}

Status command_export(int argc, char **argv)
{
    Error error;
    Order order = {0};
    if (!read_options(&order, argc, argv, &error) || (!order.help && !export(&order, &error)))
        return command_report(&error, STATUS_BAD_INPUT);
    if (order.help)
        puts(USAGE);
    return STATUS_DONE;
}
