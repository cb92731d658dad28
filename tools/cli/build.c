/* tinyjoypad build FOLDER: a game's firmware, and the room that it has left. */
#include <stdio.h>
#include <string.h>

#include "host/image/image_file.h"
#include "host/sdk/game_build.h"
#include "tools/cli/command.h"
#include "tools/cli/options.h"

enum { OPTION_PRINT = OPTION_OWN, OPTION_HELP };

static const char USAGE[] =
    "usage: tinyjoypad build [FOLDER] [--print on|off]\n"
    "Builds the game in FOLDER, or in this folder, as build/ID.hex and build/ID.elf within it.\n"
    "  --print on|off  whether debug_text and debug_number print, from now on (off)\n";

typedef struct Request {
    const char *path, *print;
    bool help;
} Request;

static bool read_request(Request *request, int argc, char **argv, Error *error)
{
    static const struct option OPTIONS[] = {{"print", required_argument, NULL, OPTION_PRINT},
                                            {"help", no_argument, NULL, OPTION_HELP},
                                            {0}};
    const char *value = NULL;
    for (int option; (option = options_next(argc, argv, OPTIONS, &value, error)) != OPTION_END;) {
        if (option == OPTION_HELP)
            request->help = true;
        else if (option == OPTION_PRINT)
            request->print = value;
        else if (option == OPTION_BAD || !options_read_word(&request->path, value, error))
            return false;
    }
    return !request->print || strcmp(request->print, "on") == 0 ||
           strcmp(request->print, "off") == 0 ||
           FAIL(error, "--print is on or off, not '%s'", request->print);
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
    Error error;
    Request request = {0};
    GameFolder folder;
    if (!read_request(&request, argc, argv, &error))
        return command_report(&error, STATUS_BAD_INPUT);
    if (request.help) {
        fputs(USAGE, stdout);
        return STATUS_DONE;
    }
    if (!game_folder_open(&folder, request.path ? request.path : ".", &error))
        return command_report(&error, STATUS_BAD_INPUT);
    const bool built = build(&folder, request.print, &error);
    game_folder_close(&folder);
    return built ? STATUS_DONE : command_report(&error, STATUS_FAILED);
}
