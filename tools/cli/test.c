/* tinyjoypad test FOLDER: a game's own tests, and the checks that all games share. */
#include <stdio.h>

#include "host/sdk/game_tests.h"
#include "tools/cli/command.h"
#include "tools/cli/options.h"

enum { OPTION_RECORD = OPTION_OWN, OPTION_ONLY };

static const char USAGE[] =
    "usage: tinyjoypad test [FOLDER] [--record] [--only NAME]\n"
    "Runs tests/test.c of the game in FOLDER, or in this folder, and verifies its bot's runs.\n"
    "  --record     first rewrite the demo and the golden frames\n"
    "  --only NAME  run only this test; * matches any letters\n";

typedef struct Request {
    const char *path, *only;
    bool record;
} Request;

static bool take(void *context, int option, const char *value, Error *error)
{
    Request *request = context;
    if (option == OPTION_WORD)
        return options_read_word(&request->path, value, error);
    if (option == OPTION_RECORD)
        request->record = true;
    else
        request->only = value;
    return !request->record || !request->only ||
           FAIL(error, "--record runs every test; leave out --only");
}

Status command_test(int argc, char **argv)
{
    Request request = {0};
    static const struct option OPTIONS[] = {{"record", no_argument, NULL, OPTION_RECORD},
                                            {"only", required_argument, NULL, OPTION_ONLY},
                                            LAST_OPTIONS};
    static const Syntax SYNTAX = {USAGE, OPTIONS, take, NULL};
    Status status;
    if (!options_read(&SYNTAX, &request, argc, argv, &status))
        return status;
    Error error;
    GameFolder folder;
    if (!game_folder_open(&folder, request.path ? request.path : ".", &error))
        return command_report(&error, STATUS_BAD_INPUT);
    const bool passed = game_tests_run(&folder, request.record, request.only, &error);
    if (passed)
        printf("%s passed\n", folder.id);
    game_folder_close(&folder);
    return passed ? STATUS_DONE : command_report(&error, STATUS_FAILED);
}
