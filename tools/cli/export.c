/* `tinyjoypad export GAME|FILE OUT`: a game as one file to give away. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "emulator/fitting.h"
#include "host/files/file.h"
#include "host/files/folder_store.h"
#include "host/image/image_file.h"
#include "host/terminal.h"
#include "ports/desktop/user_folder.h"
#include "tools/cli/command.h"
#include "tools/cli/export_page.h"
#include "tools/cli/my_board_options.h"

static const char USAGE[] =
    "usage: tinyjoypad export GAME|FILE|selftest OUT.html|OUT.hex [OPTION...]\n"
    "Writes one web page that plays the game, with no server and no other file; or its image.\n"
    "  --panel ssd1306|sh1106    patch the image for this display\n"
    "  --upside-down, --upright  and for the way that it is mounted\n"
    "For OUT.hex, both are remembered, and are the ones that `flash` uses.\n";

typedef struct Order {
    const char *name, *out;
    MyBoard mine;
} Order;

static bool take(void *context, int option, const char *value, Error *error)
{
    Order *order = context;
    return option == OPTION_WORD
               ? options_read_word(order->name ? &order->out : &order->name, value, error)
               : my_board_read_option(&order->mine, option, value, error);
}

static bool finish(void *context, Error *error)
{
    const Order *order = context;
    return order->out || FAIL(error, "%s\n%.*s", order->name ? "to which file?" : "which game?",
                              (int)strlen(USAGE) - 1, USAGE);
}

static void prepare(Preparation *ready, const Image *image, MyBoard mine)
{
    *ready = (Preparation){.image = *image};
    if (!mine.panel.kind && !mine.panel.mounting)
        return;
    mine.board = fitting_board(image);
    preparation_make(ready, image, &mine);
}

/* Without a user folder there is nothing to remember, and the file is still wanted. */
static bool export_hex(const Order *order, const Image *image, Error *error)
{
    Preparation ready;
    MyBoard mine = order->mine;
    char *folder = user_folder(error);
    const Store store = folder_store(folder ? folder : "");
    if (folder && !panel_choice_recall(&mine.panel, &store, error))
        terminal_report(error->text);
    prepare(&ready, image, mine);
    const bool saved = image_save_hex(&ready.image, order->out, error);
    if (saved && *ready.patch)
        terminal_report(ready.patch);
    if (saved && *ready.caveat)
        terminal_report(ready.caveat);
    if (saved && folder && !panel_choice_remember(order->mine.panel, &store, error))
        terminal_report(error->text);
    free(folder);
    return saved;
}

static bool export(const Order *order, Error *error)
{
    const bool as_hex = path_has_extension(order->out, ".hex");
    if (!as_hex && !path_has_extension(order->out, ".html") &&
        !path_has_extension(order->out, ".htm"))
        return FAIL(error, "%s: the name must end in .html or .hex", order->out);
    Target target = {0};
    const Image *image = my_board_find_image(&target, order->name, error);
    if (!image)
        return false;
    if (!target.game && path_same_file(order->name, order->out))
        return FAIL(error, "%s: that is the file being exported; choose another name", order->out);
    Preparation asked;
    prepare(&asked, image, order->mine);
    if (*asked.caveat)
        return FAIL(error, "%s: %s Nothing was written.", order->name, asked.caveat);
    const char *built_file = target.game ? target.game->hex_path : NULL;
    /* A page is for other people, so the user's own panel has no say in it. */
    return as_hex ? export_hex(order, image, error)
                  : export_page(&asked.image, built_file ? built_file : order->name, order->out,
                                error);
}

Status command_export(int argc, char **argv)
{
    Order order = {0};
    static const struct option OPTIONS[] = {PANEL_OPTIONS, LAST_OPTIONS};
    static const Syntax SYNTAX = {USAGE, OPTIONS, take, finish};
    Status status;
    if (!options_read(&SYNTAX, &order, argc, argv, &status))
        return status;
    Error error;
    return export(&order, &error) ? STATUS_DONE : command_report(&error, STATUS_BAD_INPUT);
}
