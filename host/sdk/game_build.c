#include "host/sdk/game_build.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "host/files/file.h"
#include "host/files/folder.h"
#include "host/files/watch.h"
#include "host/flash/process.h"
#include "host/sdk/build_log.h"
#include "host/sdk/sdk.h"
#include "player/flash/arguments.h"

#define NEEDS "A game needs the packages cmake, ninja-build, gcc, libc6-dev, gcc-avr and avr-libc"

enum { MOST_NOTE_BYTES = 1 << 16, LEAST_ROOM_BYTES = 1 << 20 };

typedef struct Build {
    const GameFolder *folder;
    const Sdk *sdk;
    char *work; /* CMake's folder */
} Build;

/* Frees `word`. */
static void add_made(Arguments *arguments, char *word)
{
    arguments_add(arguments, word);
    free(word);
}

static bool run_cmake(const Build *build, Arguments *arguments, bool only_if_failing, Error *error)
{
    Process *process = memory_zeroed(sizeof *process);
    const int failure = process_start(process, arguments->items);
    while (process->pid)
        process_poll(process, -1);
    const bool succeeded = process->succeeded;
    if (!succeeded || !only_if_failing)
        build_log_print(process->output);
    free(process);
    arguments_free(arguments);
    if (failure)
        return FAIL(error, "cannot run cmake: %s. " NEEDS, strerror(failure));
    return succeeded || FAIL(error, "%s did not build", build->folder->id);
}

static bool file_holds(const char *path, const char *text)
{
    size_t size;
    Error unread;
    char *held = file_read(path, MOST_NOTE_BYTES, &size, &unread);
    const bool same = held && strcmp(held, text) == 0;
    free(held);
    return same;
}

static bool note(const char *folder, const char *name, const char *text, Error *error)
{
    char *path = memory_format("%s/%s", folder, name);
    const bool noted = file_holds(path, text) || file_replace(path, text, strlen(text), error);
    free(path);
    return noted;
}

static bool configure_afresh(const Build *build, Error *error)
{
    Arguments arguments = {0};
    arguments_add_option(&arguments, "cmake", "-E");
    arguments_add_option(&arguments, "rm", "-rf");
    arguments_add(&arguments, build->work);
    if (!run_cmake(build, &arguments, true, error))
        return false;
    arguments = (Arguments){0};
    arguments_add_option(&arguments, "cmake", "-GNinja");
    arguments_add_option(&arguments, "-B", build->work);
    add_made(&arguments, memory_format("-S%s/cmake/sdk", build->sdk->source));
    add_made(&arguments, memory_format("-DTinyJoypad_DIR=%s", build->sdk->package));
    add_made(&arguments, memory_format("-DGAME_FOLDER=%s", build->folder->path));
    if (game_build_prints(build->folder))
        arguments_add(&arguments, "-DTINYJOYPAD_DEBUG_PRINT=ON");
    return run_cmake(build, &arguments, true, error) ||
           FAIL(error, "cannot set up the build. " NEEDS);
}

/* What CMake has kept is no use after a move or an interruption. Nor is it after an upgrade, whose
 * files may be dated before the last build. */
static bool configure(const Build *build, Error *error)
{
    char *path = memory_format("%s/configured", build->work);
    char *wanted =
        memory_format("%s\n%s\n%" PRIx64 "\n%d\n", build->folder->path, build->sdk->package,
                      watch_stamp(build->sdk->program), game_build_prints(build->folder));
    const bool configured =
        file_holds(path, wanted) ||
        (configure_afresh(build, error) && file_replace(path, wanted, strlen(wanted), error));
    free(wanted);
    free(path);
    return configured;
}

/* A build that fails must leave no image that could be taken for its result. */
static void remove_image(const GameFolder *folder)
{
    remove(folder->hex);
    remove(folder->elf);
}

static bool compile(const Build *build, const char *target, Error *error)
{
    char stamp[24];
    snprintf(stamp, sizeof stamp, "%" PRIx64 "\n", game_folder_stamp(build->folder));
    char *path = memory_format("%s/sources-stamp", build->work);
    const bool changed = !file_holds(path, stamp);
    const bool noted = !changed || file_replace(path, stamp, strlen(stamp), error);
    free(path);
    if (!noted)
        return false;
    if (changed)
        remove_image(build->folder);
    Arguments arguments = {0};
    arguments_add(&arguments, "cmake");
    arguments_add_option(&arguments, "--build", build->work);
    arguments_add_option(&arguments, "--target", target);
    const bool compiled = run_cmake(build, &arguments, false, error);
    /* Some mistakes show only in the native build, which comes last. */
    if (!compiled && strcmp(target, "all") == 0 && folder_has(build->folder->hex))
        remove_image(build->folder);
    return compiled;
}

/* On a full disk CMake may cut its own files short and say nothing, so it must then start afresh.
 */
static void blame_full_disk(const Build *build, const char *output, Error *error)
{
    Error cause;
    char *trial = memory_format("%sroom", output), *zeros = memory_zeroed(LEAST_ROOM_BYTES);
    char *marker = memory_format("%s/configured", build->work);
    if (!file_replace(trial, zeros, LEAST_ROOM_BYTES, &cause)) {
        error_set(error, "%s did not build; is the disk full? %s", build->folder->id, cause.text);
        remove(marker);
    }
    remove(trial);
    free(trial);
    free(zeros);
    free(marker);
}

/* Makes it if need be. */
static char *output_folder(const GameFolder *folder, Error *error)
{
    char *parent = memory_format("%s/", folder->path);
    char *output = folder_within(parent, "build", error);
    free(parent);
    return output;
}

bool game_build(const GameFolder *folder, const char *target, Error *error)
{
    const Sdk *sdk = sdk_find(error);
    char *output = sdk ? output_folder(folder, error) : NULL;
    if (!output)
        return false;
    const Build build = {folder, sdk, memory_format("%stinyjoypad-work", output)};
    /* A window that watches may be building it too. */
    const int lock = folder_lock(output, true);
    const bool built = note(output, ".gitignore", "*\n", error) && configure(&build, error) &&
                       compile(&build, target, error);
    if (!built)
        blame_full_disk(&build, output, error);
    folder_unlock(lock);
    free(build.work);
    free(output);
    return built;
}

bool game_build_was_too_large(const GameFolder *folder)
{
    return folder_has(folder->elf) && !folder_has(folder->hex);
}

bool game_build_prints(const GameFolder *folder)
{
    char *path = memory_format("%s/build/printing", folder->path);
    const bool on = file_holds(path, "on\n");
    free(path);
    return on;
}

bool game_build_set_printing(const GameFolder *folder, bool on, Error *error)
{
    char *output = output_folder(folder, error);
    const bool set = output && note(output, "printing", on ? "on\n" : "off\n", error);
    free(output);
    return set;
}
