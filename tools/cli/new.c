/* tinyjoypad new ID [FOLDER]: a small playable game to start from, with its tests. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "host/sdk/game_folder.h"
#include "host/sdk/game_template.h"
#include "host/sdk/sdk.h"
#include "player/console/catalogue.h"
#include "player/flash/arguments.h"
#include "tools/cli/options.h"
#include "tools/cli/subcommands.h"

enum { MOST_ID_LETTERS = 24 };

static const char USAGE[] =
    "usage: tinyjoypad new ID [FOLDER]\n"
    "Makes a small game to start from in FOLDER/ID; without a FOLDER, in this one.\n";

typedef struct Request {
    const char *id, *parent;
} Request;

static bool check_id(const char *id, Error *error)
{
    if (!game_folder_check_id(id, error))
        return false;
    if (strlen(id) > MOST_ID_LETTERS)
        return FAIL(error, "'%s' is not an ID: it has over %d characters", id, MOST_ID_LETTERS);
    if (subcommands_find(id) || strcmp(id, "help") == 0 || strcmp(id, CATALOGUE_SELFTEST.id) == 0)
        return FAIL(error, "'%s' means something else to tinyjoypad; choose another ID", id);
    return !catalogue_find(id, error) ||
           FAIL(error, "there is already a game '%s'; choose another ID", id);
}

static bool take(void *context, int option, const char *value, Error *error)
{
    (void)option;
    Request *request = context;
    return options_read_word(request->id ? &request->parent : &request->id, value, error);
}

static bool finish(void *context, Error *error)
{
    const Request *request = context;
    if (!request->id)
        return FAIL(error, "name the game, as in: tinyjoypad new moon-base");
    return check_id(request->id, error) &&
           (!request->parent || *request->parent || FAIL(error, "the FOLDER's name is empty"));
}

static void suggest_next(const char *parent, const char *id)
{
    const bool has_slash = parent[strlen(parent) - 1] == '/';
    char *path = memory_format("%s%s%s", parent, has_slash ? "" : "/", id);
    /* A checkout's program is not on the PATH. */
    Error never;
    const Sdk *sdk = sdk_find(&never);
    const bool installed = strcmp(sdk->source, sdk->package) == 0;
    Arguments words = {0};
    Buffer command = {0};
    arguments_add(&words, installed ? "tinyjoypad" : sdk->program);
    arguments_add_option(&words, path, "--watch");
    arguments_print(&words, &command);
    printf("Made %s. Play it, and change game.c or art.txt while it runs:\n"
           "  %s\n"
           "The manual's tutorial.md goes on from there.\n",
           path, command.bytes);
    buffer_free(&command);
    arguments_free(&words);
    free(path);
}

Status command_new(int argc, char **argv)
{
    Request request = {0};
    static const struct option OPTIONS[] = {LAST_OPTIONS};
    static const Syntax SYNTAX = {USAGE, OPTIONS, take, finish};
    Status status;
    if (!options_read(&SYNTAX, &request, argc, argv, &status))
        return status;
    Error error;
    const char *parent = request.parent ? request.parent : ".";
    if (!game_template_copy(request.id, parent, &error))
        return command_report(&error, STATUS_BAD_INPUT);
    suggest_next(parent, request.id);
    return STATUS_DONE;
}
