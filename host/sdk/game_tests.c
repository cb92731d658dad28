#include "host/sdk/game_tests.h"

#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "base/memory.h"
#include "host/files/folder.h"
#include "host/sdk/game_build.h"
#include "host/sdk/sdk.h"

extern char **environ;

/* On this terminal. Returns the exit status, or -1. */
static int run(const char *const *words)
{
    pid_t child;
    int status = -1;
    if (posix_spawn(&child, words[0], NULL, NULL, (char *const *)words, environ) == 0)
        waitpid(child, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static bool replay_on_chip(const GameFolder *folder, const char *program)
{
    char *bot = memory_format("%s/build/runs/%s-bot.txt", folder->path, folder->id);
    char *encore = memory_format("%s/build/runs/%s-encore.txt", folder->path, folder->id);
    char *save = memory_format("%s/build/runs/%s.eeprom", folder->path, folder->id);
    const bool passed =
        run((const char *[]){program, "verify", folder->path, "--input", bot, NULL}) == 0 &&
        run((const char *[]){program, "verify", folder->path, "--input", encore, "--eeprom", save,
                             NULL}) == 0;
    free(bot);
    free(encore);
    free(save);
    return passed;
}

bool game_tests_run(const GameFolder *folder, bool record, const char *only, Error *error)
{
    char *source = memory_format("%s/tests/test.c", folder->path);
    const bool has_tests =
        folder_has(source) ||
        FAIL(error, "%s is missing; the one that `tinyjoypad new` makes is a start", source);
    free(source);
    if (!has_tests || !game_build(folder, "all", error) || !game_build(folder, "tests", error))
        return false;
    char *tests = memory_format("%s/build/test_%s", folder->path, folder->id);
    const int status = run((const char *[]){tests, record ? "--record" : only, NULL});
    free(tests);
    if (only && status == GAME_TESTS_NONE_MATCHED)
        return FAIL(error, "nothing was tested; without --only, each test's name is printed");
    if (status != 0)
        return FAIL(error, "%s failed its tests.%s", folder->id,
                    record ? "" : " If you changed how it plays or looks on purpose, add --record");
    return only || replay_on_chip(folder, sdk_find(error)->program) ||
           FAIL(error, "%s passed its tests natively, but not on the chip", folder->id);
}
