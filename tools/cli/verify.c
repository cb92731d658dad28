/* tinyjoypad verify: native against firmware, and the budgets, as a table. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/path.h"
#include "host/image/eeprom_file.h"
#include "host/media/picture.h"
#include "host/script_file.h"
#include "host/sdk/game_folder.h"
#include "host/sdk/game_module.h"
#include "host/system/workers.h"
#include "player/console/bundle.h"
#include "player/console/parity.h"
#include "tools/cli/command.h"
#include "tools/cli/my_board_options.h"

enum { OPTION_INPUT = OPTION_AFTER_MY_BOARD, OPTION_EEPROM, MOST_MEAN_PERCENT_AWAKE = 50 };

static const char USAGE[] =
    "usage: tinyjoypad verify [GAME|FOLDER...] [--input SCRIPT] [--eeprom FILE]\n"
    "Plays each game natively and as firmware, compares every tick, and checks the budgets.\n"
    "  --input SCRIPT  the presses, up to the script's last line (the game's demo)\n"
    "  --eeprom FILE   the save to start from, which is only read (a blank one)\n"
    "  --panel ssd1306|sh1106, --upside-down, --upright\n"
    "                  patch each image as `flash` would, and run it on that display\n";

typedef struct Request {
    const GameEntry **games;
    size_t count;
    bool scripted;
    Script script;
    EepromFile save;
    MyBoard mine;
} Request;

static bool take(void *context, int option, const char *value, Error *error)
{
    Request *request = context;
    switch (option) {
    case OPTION_WORD:
        if (game_folder_at(value) && (strpbrk(value, "/.") || !catalogue_find(value, error)))
            return (request->games[request->count++] = game_module_load(value, error));
        if (strchr(value, '/') || path_has_extension(value, ".hex") ||
            path_has_extension(value, ".elf"))
            return FAIL(error,
                        "%s: verify takes only the games that `list` shows, and a game's folder; "
                        "test a file with `capture --expect`",
                        value);
        return (request->games[request->count++] = catalogue_find(value, error));
    case OPTION_INPUT:
        request->scripted = true;
        script_free(&request->script);
        return script_load(&request->script, value, error) &&
               (script_length(&request->script) ||
                FAIL(error, "%s: it lasts no ticks; end it with a line such as '600 -'", value));
    case OPTION_EEPROM:
        return eeprom_file_require(&request->save, value, error);
    default:
        return my_board_read_option(&request->mine, option, value, error);
    }
}

static bool finish(void *context, Error *error)
{
    const Request *request = context;
    return (request->count && request->games[0]->image) || bundle_image(&CATALOGUE_SELFTEST) ||
           FAIL(error, "this build has no firmware; build with -DTINYJOYPAD_FIRMWARE=ON");
}

static Status save_pictures(const GameEntry *game, const ParityRun *run)
{
    char *native = memory_format("%s-native.png", game->id);
    char *firmware = memory_format("%s-firmware.png", game->id);
    char *difference = memory_format("%s-difference.png", game->id);
    Error error;
    const bool saved =
        picture_save(&run->native_frame, native, &error) &&
        picture_save(&run->firmware_frame, firmware, &error) &&
        picture_save_difference(&run->native_frame, &run->firmware_frame, difference, &error);
    if (saved)
        error_set(&error, "wrote %s, %s and %s", native, firmware, difference);
    free(native);
    free(firmware);
    free(difference);
    return command_report(&error, saved ? STATUS_FAILED : STATUS_BAD_INPUT);
}

typedef struct Verdict {
    ParityRun run;
    Error error;
    bool passed;
} Verdict;

typedef struct Tally {
    const Request *request;
    Status status;
    double percent_awake; /* summed */
} Tally;

static const GameEntry *game_at(const Request *request, size_t index)
{
    return request->count ? request->games[index] : &CATALOGUE[index];
}

static void play_game(void *context, size_t index, void *result)
{
    const Request *request = ((const Tally *)context)->request;
    const GameEntry *game = game_at(request, index);
    const Image *image = bundle_image(game);
    if (!image)
        return;
    Preparation ready;
    GameEntry patched = *game;
    preparation_make(&ready, image, &request->mine);
    patched.image = &ready.image;
    Script demo = {0};
    Verdict *verdict = result;
    Error *error = &verdict->error;
    verdict->passed =
        (!*ready.caveat || FAIL(error, "%s", ready.caveat)) &&
        (request->scripted || catalogue_demo(game, &demo, error)) &&
        parity_run(&verdict->run, &patched, request->scripted ? &request->script : &demo,
                   request->save.exists ? request->save.bytes : NULL, error) &&
        parity_check_budgets(&verdict->run, error);
    script_free(&demo);
}

static Status report_game(const GameEntry *game, const Verdict *verdict)
{
    const Image *image = bundle_image(game);
    if (!image || !verdict) {
        printf("%-14s FAILED: %s\n", game->id,
               image ? "its run crashed or could not start" : "it was too large for the chip");
        return STATUS_FAILED;
    }
    const ParityRun *run = &verdict->run;
    printf("%-14s %6u %6u %6u %5u %9u %9.0f%% %4.0f%% %4u/%u/%-3u %s\n", game->id, run->ticks,
           run->frames, run->missed_ticks, image->size, run->stats.spare_ram,
           100.0 * run->worst_tick_time / BOARD_TICK_CYCLES, parity_percent_awake(run),
           run->stats.scl_high, run->stats.scl_low, run->stats.scl_period,
           verdict->passed ? "identical" : "FAILED");
    fflush(stdout);
    if (!verdict->passed)
        fprintf(stderr, "tinyjoypad: %s: %s\n", game->id, verdict->error.text);
    if (run->pictures_differ)
        return save_pictures(game, run);
    return verdict->passed ? STATUS_DONE : STATUS_FAILED;
}

static void take_verdict(void *context, size_t index, const void *result)
{
    Tally *tally = context;
    const Verdict *verdict = result;
    tally->status =
        command_worse(tally->status, report_game(game_at(tally->request, index), verdict));
    tally->percent_awake += verdict ? parity_percent_awake(&verdict->run) : 0;
}

static Status verify_games(const Request *request)
{
    const size_t count = request->count ? request->count : CATALOGUE_SIZE;
    Tally tally = {request, STATUS_DONE, 0};
    puts("game            ticks frames missed flash spare RAM worst tick awake  SCL h/l/p result");
    workers_run(&(Jobs){count, sizeof(Verdict), play_game, take_verdict, &tally});
    const double mean_awake = tally.percent_awake / (double)count;
    Status status = tally.status;
    /* This budget is for the collection, not for any one game. */
    if (!request->count) {
        printf("awake %.1f%% in the mean; the budget is %d%%\n", mean_awake,
               MOST_MEAN_PERCENT_AWAKE);
        if (mean_awake > MOST_MEAN_PERCENT_AWAKE)
            status = command_worse(status, STATUS_FAILED);
    }
    return status;
}

Status command_verify(int argc, char **argv)
{
    static const struct option OPTIONS[] = {{"input", required_argument, NULL, OPTION_INPUT},
                                            {"eeprom", required_argument, NULL, OPTION_EEPROM},
                                            PANEL_OPTIONS,
                                            LAST_OPTIONS};
    static const Syntax SYNTAX = {USAGE, OPTIONS, take, finish};
    Request request = {.games = memory_zeroed((size_t)argc * sizeof(void *))};
    Status status;
    if (options_read(&SYNTAX, &request, argc, argv, &status))
        status = verify_games(&request);
    script_free(&request.script);
    free(request.games);
    return status;
}
