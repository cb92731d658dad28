/* tinyjoypad test FOLDER: a game's own tests, and the checks that all games share. */
#include <stdio.h>

#include "host/sdk/game_tests.h"
#include "tools/cli/command.h"
#include "tools/cli/options.h"

enum { OPTION_RECORD = OPTION_OWN, OPTION_ONLY, OPTION_HELP };

static const char USAGE[] =
    "usage: tinyjoypad test [FOLDER] [--record] [--only NAME]\n"
    "Runs tests/test.c of the game in FOLDER, or in this folder, and verifies its bot's runs.\n"
    "  --record     first rewrite the demo and the golden frames\n"
    "  --only NAME  run only this test; * matches any letters\n";

typedef struct Request {
    const char *path, *only;
    bool record, help;
} Request;

static bool read_request(Request *request, int argc, char **argv, Error *error)
{
    static const struct option OPTIONS[] = {{"record", no_argument, NULL, OPTION_RECORD},
                                            {"only", required_argument, NULL, OPTION_ONLY},
                                            {"help", no_argument, NULL, OPTION_HELP},
                                            {0}};
    const char *value = NULL;
    for (int option; (option = options_next(argc, argv, OPTIONS, &value, error)) != OPTION_END;) {
        if (option == OPTION_HELP)
            request->help = true;
        else if (option == OPTION_RECORD)
            request->record = true;
        else if (option == OPTION_ONLY)
            request->only = value;
        else if (option == OPTION_BAD || !options_read_word(&request->path, value, error))
            return false;
    }
    return !request->record || !request->only ||
           FAIL(error, "--record runs every test; leave out --only");
}

Status command_test(int argc, char **argv)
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
    const bool passed = game_tests_run(&folder, request.record, request.only, &error);
    if (passed)
        printf("%s passed\n", folder.id);
    game_folder_close(&folder);
    return passed ? STATUS_DONE : command_report(&error, STATUS_FAILED);
}
