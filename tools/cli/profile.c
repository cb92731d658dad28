/* tinyjoypad profile: where firmware spends its cycles, its stack, its flash and its RAM. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "emulator/chip/registers.h"
#include "emulator/fitting.h"
#include "emulator/image/stamp.h"
#include "host/files/file.h"
#include "host/image/eeprom_file.h"
#include "host/image/elf_file.h"
#include "host/script_file.h"
#include "host/sdk/game_build.h"
#include "host/target_lookup.h"
#include "player/console/buttons.h"
#include "player/console/script.h"
#include "tools/cli/command.h"
#include "tools/cli/options.h"
#include "tools/cli/profile_report.h"
#include "tools/cli/progress.h"

static const char USAGE[] =
    "usage: tinyjoypad profile GAME|FILE.elf [OPTION...]\n"
    "Runs firmware, and prints its cycles by function, its worst tick, its deepest stack,\n"
    "its heap, and its flash and RAM by symbol. Of an image that is too large, only the sizes.\n\n"
    "  --input SCRIPT          the presses (a game's demo; for a file, none)\n"
    "  --seconds S, --ticks N  the length (the script's; without one, 10 seconds)\n"
    "  --eeprom FILE           the save to start from, which is only read\n"
    "  --from N                seek the worst tick and slowest screen from this tick on\n"
    "  --all                   print every row of every table\n" BOARD_OPTIONS_HELP;

enum {
    OPTION_INPUT = OPTION_OWN,
    OPTION_SECONDS,
    OPTION_TICKS,
    OPTION_EEPROM,
    OPTION_ALL,
    OPTION_FROM
};
/* A game that has not latched its input for so many ticks is not just booting or catching up. */
enum { USUAL_TICKS = 601, MARKER_PATIENCE = 240 };

static const struct option OPTIONS[] = {
    {"input", required_argument, NULL, OPTION_INPUT},
    {"seconds", required_argument, NULL, OPTION_SECONDS},
    {"ticks", required_argument, NULL, OPTION_TICKS},
    {"eeprom", required_argument, NULL, OPTION_EEPROM},
    {"from", required_argument, NULL, OPTION_FROM},
    {"all", no_argument, NULL, OPTION_ALL},
    BOARD_OPTIONS,
    LAST_OPTIONS,
};

typedef struct Job {
    const char *name;
    GameFolder folder; /* of a game that did not build */
    uint32_t ticks, from;
    bool scripted, all;
    MachineConfig config;
    Script script;
    EepromFile save;
    Target target;
    const Image *image;
    Symbols *symbols;
    Machine *machine;
    Profiler *profiler;
} Job;

static bool read_from(Job *job, const char *value, Error *error)
{
    int64_t tick = 0;
    if (!text_number(value, 0, INT32_MAX, &tick))
        return FAIL(error, "--from is the number of a tick, as in an input script, not '%s'",
                    value);
    job->from = (uint32_t)tick;
    return true;
}

static bool take(void *context, int option, const char *value, Error *error)
{
    Job *job = context;
    switch (option) {
    case OPTION_WORD:
        return options_read_word(&job->name, value, error);
    case OPTION_INPUT:
        job->scripted = true;
        script_free(&job->script);
        return script_load(&job->script, value, error);
    case OPTION_SECONDS:
        return options_read_seconds(&job->ticks, value, error);
    case OPTION_TICKS:
        return options_read_ticks(&job->ticks, value, error);
    case OPTION_EEPROM:
        return eeprom_file_require(&job->save, value, error);
    case OPTION_FROM:
        return read_from(job, value, error);
    case OPTION_ALL:
        return job->all = true;
    default:
        return options_read_board(&job->config, option, value, error);
    }
}

/* An ELF file for our chip that is too large for it cannot run, but still has its sizes. */
static bool load_oversized(Job *job)
{
    Error unread;
    size_t size = 0;
    char *file = file_read(job->name, IMAGE_MAX_FILE_BYTES, &size, &unread);
    static Sink sink;
    if (file && elf_file_recognise(file, size) &&
        elf_file_parse(&sink, job->name, file, size, &unread) && sink.end > BOARD_FLASH_BYTES &&
        sink.end <= SYMBOLS_FLASH_BYTES) {
        job->target.image.size = sink.end;
        job->symbols = symbols_open(&job->target.image, file, size);
    }
    free(file);
    return job->symbols;
}

static bool load(void *context, Error *error) // NOLINT(misc-no-recursion)
{
    Job *job = context;
    if (!job->name)
        return FAIL(error, "profile needs a GAME or a FILE.elf, as in: tinyjoypad profile skyfall");
    if (!target_find(&job->target, job->name, error)) {
        Error unopened;
        if (!game_folder_open(&job->folder, job->name, &unopened))
            return load_oversized(job);
        if (!game_build_was_too_large(&job->folder))
            return false;
        job->name = job->folder.elf;
        return load(job, error);
    }
    job->image = target_image(&job->target, error);
    if (!job->image)
        return false;
    job->symbols = target_symbols(&job->target, job->name);
    if (!job->symbols->has_names) {
        return FAIL(error,
                    "%s: it has no symbols; profile the .elf that the linker made, unstripped",
                    job->name);
    }
    const GameEntry *game = job->target.game;
    return !game || job->scripted || catalogue_demo(game, &job->script, error);
}

static bool run_to(Job *job, uint64_t until, Error *error)
{
    while (machine_time(job->machine) < until) {
        if (profiler_run(job->profiler, until, error) == MACHINE_CRASHED)
            return false;
    }
    return true;
}

static MachineStop run_to_marker(Job *job, MachineStop wanted, Error *error)
{
    Machine *machine = job->machine;
    const uint64_t limit = machine_time(machine) + MARKER_PATIENCE * BOARD_TICK_CYCLES;
    MachineStop stop;
    do {
        stop = profiler_run(job->profiler, machine_time(machine) + BOARD_TICK_CYCLES, error);
    } while (stop != wanted && stop != MACHINE_CRASHED && !machine_powered_down(machine) &&
             machine_time(machine) < limit);
    return stop;
}

/* As in `capture`, a game's ticks follow its markers, and a file's the clock. */
static bool run_tick(Job *job, uint32_t tick, Error *error)
{
    machine_set_switches(job->machine, buttons_on_board(script_buttons(&job->script, tick)));
    if (!job->target.game)
        return run_to(job, (tick + 1ULL) * BOARD_TICK_CYCLES, error);
    MachineStop stop = run_to_marker(job, MACHINE_INPUT_LATCHED, error);
    if (stop == MACHINE_INPUT_LATCHED && tick + 1 == job->ticks)
        stop = run_to_marker(job, MACHINE_FRAME_SENT, error);
    if (stop != MACHINE_REACHED_TIME || machine_powered_down(job->machine))
        return stop != MACHINE_CRASHED;
    return FAIL(error, "the firmware stopped ticking; the worst tick shows where");
}

static Status run(Job *job)
{
    if (!job->ticks)
        job->ticks = script_length(&job->script) ? script_length(&job->script) : USUAL_TICKS;
    Error error;
    if (job->from >= job->ticks) {
        error_set(&error, "--from %u is past the end of the run, which has %u ticks", job->from,
                  job->ticks);
        return command_report(&error, STATUS_BAD_INPUT);
    }
    fitting_complete(&job->config, job->image);
    job->machine = machine_create(job->image, &job->config);
    if (job->save.exists)
        memcpy(machine_eeprom(job->machine), job->save.bytes, BOARD_EEPROM_BYTES);
    job->profiler = profiler_open(job->machine, job->symbols, stamp_read(job->image).tag != 0);

    Progress progress = progress_start();
    bool running = true;
    uint32_t tick = 0;
    for (; tick < job->ticks && running; tick++) {
        if (tick == job->from)
            profiler_forget_worst(job->profiler);
        running = run_tick(job, tick, &error);
        progress_update(&progress, tick, job->ticks);
    }
    progress_finish(&progress);
    printf("%s: %u ticks, %.2f s\n\n", job->name, tick,
           (double)machine_time(job->machine) / BOARD_CLOCK_HZ);
    profile_report(profiler_finish(job->profiler), job->symbols, job->all);
    if (!job->symbols->has_source)
        puts("\nInlined functions count as their callers. To see them, build with -gdwarf-2.");
    fflush(stdout);
    return running ? STATUS_DONE : command_report(&error, STATUS_FAILED);
}

static bool fits(const Symbols *symbols)
{
    return symbols->program_bytes <= BOARD_FLASH_BYTES && symbols->variables_end <= RAM_END;
}

static Status report_excess(const Job *job)
{
    const int32_t flash = (int32_t)job->symbols->program_bytes - BOARD_FLASH_BYTES;
    printf("%s: sizes only\n", job->name);
    profile_report_sizes(job->symbols, job->all);
    fflush(stdout);
    Error error;
    error_set(&error, "%s: %d bytes too large for the %s, so it was not run", job->name,
              flash > 0 ? flash : job->symbols->variables_end - RAM_END,
              flash > 0 ? "flash" : "RAM");
    return command_report(&error, STATUS_FAILED);
}

Status command_profile(int argc, char **argv)
{
    static const Syntax SYNTAX = {USAGE, OPTIONS, take, load};
    static Job job;
    Status status;
    if (options_read(&SYNTAX, &job, argc, argv, &status))
        status = fits(job.symbols) ? run(&job) : report_excess(&job);
    profiler_close(job.profiler);
    machine_destroy(job.machine);
    symbols_close(job.symbols);
    script_free(&job.script);
    game_folder_close(&job.folder);
    return status;
}
