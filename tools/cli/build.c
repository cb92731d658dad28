/* tinyjoypad build FOLDER: a game's firmware, and the room that it has left. */
#include <stdio.h>
#include <string.h>

#include "host/image/image_file.h"
#include "host/sdk/game_build.h"
#include "tools/cli/command.h"
#include "tools/cli/options.h"

enum { OPTION_PRINT = OPTION_OWN };

static const char USAGE[] =
    "usage: tinyjoypad build [FOLDER] [--print on|off]\n"
    "Builds the game in FOLDER, or in this folder, as build/ID.hex and build/ID.elf within it.\n"
    "  --print on|off  whether debug_text and debug_number print, from now on (off)\n";

typedef struct Request {
    const char *path, *print;
} Request;

static bool take(void *context, int option, const char *value, Error *error)
{
    Request *request = context;
    if (option == OPTION_WORD)
        return options_read_word(&request->path, value, error);
    request->print = value;
    return strcmp(value, "on") == 0 || strcmp(value, "off") == 0 ||
           FAIL(error, "--print is on or off, not '%s'", value);
}

static bool build(const GameFolder *folder, const char *print, Error *error)
{
    Image image;
    if ((print && !game_build_set_printing(folder, strcmp(print, "on") == 0, error)) ||
        !game_build(folder, "all", error) || !image_load(&image, folder->hex, error))
        return false;
    printf("%s: %u bytes, %u free%s\n", folder->hex, image.size,
           (uint32_t)(BOARD_FLASH_BYTES - image.size),
           game_build_prints(folder) ? ", with printing on" : "");
    return true;
}

Status command_build(int argc, char **argv)
{
    Request request = {0};
    static const struct option OPTIONS[] = {{"print", required_argument, NULL, OPTION_PRINT},
                                            LAST_OPTIONS};
    static const Syntax SYNTAX = {USAGE, OPTIONS, take, NULL};
    Status status;
    if (!options_read(&SYNTAX, &request, argc, argv, &status))
        return status;
    Error error;
    GameFolder folder;
    if (!game_folder_open(&folder, request.path ? request.path : ".", &error))
        return command_report(&error, STATUS_BAD_INPUT);
    const bool built = build(&folder, request.print, &error);
    game_folder_close(&folder);
    return built ? STATUS_DONE : command_report(&error, STATUS_FAILED);
}
