#include "host/flash/flash.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "host/files/file.h"
#include "host/files/folder.h"
#include "host/flash/diagnosis.h"
#include "host/flash/plan.h"
#include "host/flash/process.h"
#include "host/flash/readout.h"
#include "host/image/image_file.h"

enum { NOTES_BYTES = 1 << 13, MARKS_IN_A_BAR = 50, MAX_BARS = 4 };

/* avrdude draws a bar of # for each transfer. `percents` has the job's progress at the start of
 * the step and after each bar. */
static const struct {
    const char *name;
    const char *comment;
    uint8_t percents[MAX_BARS + 1];
} STEPS[STEP_COUNT] = {
    {"Reading the chip", "Check the signature; keep the old game's save", {0, 3, 32, 35, 35}},
    {"Setting the fuses",
     "Only if they differ: the fuses for the clock, and to keep the EEPROM",
     {36, 36, 36, 36, 36}},
    {"Writing the game", "Erase, write and verify", {38, 48, 51, 77, 99}},
};

struct FlashJob {
    char *folder, *work, *image_path, *eeprom_path;
    Image image;
    uint8_t eeprom[BOARD_EEPROM_BYTES];
    bool eeprom_given;
    Plan plan;
    Vault vault;
    Step step;
    Process avrdude;
    FlashState state;
    const char *cause;
    Error error;
    FILE *notes;
    char notes_text[NOTES_BYTES + 1];
};

static void fail(FlashJob *job, const char *cause)
{
    job->state = FLASH_FAILED;
    job->cause = cause;
    fputs(job->step == STEP_WRITE ? "No save is lost, but the chip needs flashing again\n"
                                  : "The chip's game and save are as they were\n",
          job->notes);
}

static void begin(FlashJob *job, Step step)
{
    job->step = step;
    Arguments arguments = plan_arguments(&job->plan, step);
    const int failure = process_start(&job->avrdude, arguments.items);
    arguments_free(&arguments);
    if (failure)
        fail(job, diagnose_start(failure, &job->error));
}

static bool exchange_saves(FlashJob *job, const ChipContents *chip)
{
    return vault_deposit(&job->vault, chip, &job->error) &&
           (job->eeprom_given ||
            vault_withdraw(&job->vault, chip, &job->image, job->eeprom, &job->error)) &&
           file_replace(job->eeprom_path, job->eeprom, sizeof job->eeprom, &job->error);
}

static void after_reading(FlashJob *job)
{
    Readout readout;
    if (!programmer_remember(&job->plan.programmer, job->folder, &job->error))
        fprintf(job->notes, "%s\n", job->error.text);
    if (!readout_load(&readout, &job->plan, &job->error)) {
        fail(job, "Cannot read the chip");
    } else if (readout.locked) {
        error_set(&job->error,
                  "the chip's lock bits are set, to protect what is on it. To give "
                  "that up, save included, erase it with avrdude's -e and flash again");
        fail(job, "The chip is locked");
    } else if (!exchange_saves(job, &readout.chip)) {
        fail(job, "Cannot keep the save");
    } else {
        begin(job, readout.fuses_right ? STEP_WRITE : STEP_FUSES);
    }
}

static void after_step(FlashJob *job)
{
    if (!job->avrdude.succeeded) {
        fail(job, diagnose_output(job->avrdude.output, &job->plan.programmer, &job->error));
    } else if (job->step == STEP_READ) {
        after_reading(job);
    } else if (job->step == STEP_FUSES) {
        begin(job, STEP_WRITE);
    } else {
        job->state = FLASH_DONE;
        if (!vault_note_flashed(&job->vault, &job->image, &job->error))
            fprintf(job->notes, "%s\n", job->error.text);
    }
}

static bool prepare(FlashJob *job, const FlashRequest *request, Error *error)
{
    job->notes = fmemopen(job->notes_text, NOTES_BYTES, "w");
    if (!job->notes)
        return FAIL(error, "cannot start: %s", strerror(errno));
    if (!programmer_choose(&job->plan.programmer, request, error) ||
        !vault_open(&job->vault, request->folder, job->notes, error))
        return false;
    job->plan.work = job->work = folder_within(job->vault.folder, "work", error);
    if (!job->work)
        return false;
    job->plan.image = job->image_path = memory_format("%snew-flash.hex", job->work);
    job->plan.eeprom = job->eeprom_path = memory_format("%snew-eeprom.bin", job->work);
    job->plan.eeprom_format = 'r';
    job->plan.fuses = plan_fuses(&job->image);
    return readout_clear(&job->plan, error) && image_save_hex(&job->image, job->image_path, error);
}

FlashJob *flash_start(const FlashRequest *request, Error *error)
{
    FlashJob *job = memory_zeroed(sizeof *job);
    job->folder = memory_format("%s", request->folder);
    job->image = *request->image;
    job->eeprom_given = request->eeprom;
    if (request->eeprom)
        memcpy(job->eeprom, request->eeprom, sizeof job->eeprom);
    if (!prepare(job, request, error)) {
        flash_close(job);
        return NULL;
    }
    begin(job, STEP_READ);
    return job;
}

static uint8_t percent(const FlashJob *job)
{
    int32_t marks = 0;
    for (const char *at = job->avrdude.output; *at; at++)
        marks += *at == '#' && marks < MAX_BARS * MARKS_IN_A_BAR - 1;
    const uint8_t *bar = STEPS[job->step].percents + marks / MARKS_IN_A_BAR;
    return (uint8_t)(bar[0] + (bar[1] - bar[0]) * (marks % MARKS_IN_A_BAR) / MARKS_IN_A_BAR);
}

static void advance(FlashJob *job, int32_t wait_ms)
{
    process_poll(&job->avrdude, wait_ms);
    if (!job->avrdude.pid) {
        after_step(job);
        return;
    }
    const char *cause = diagnose_stall(&job->avrdude, &job->plan.programmer, &job->error);
    if (cause) {
        process_stop(&job->avrdude);
        fail(job, cause);
    }
}

FlashProgress flash_poll(FlashJob *job, int32_t wait_ms)
{
    if (job->state == FLASH_RUNNING)
        advance(job, wait_ms);
    fflush(job->notes);
    const bool done = job->state == FLASH_DONE, failed = job->state == FLASH_FAILED;
    return (FlashProgress){
        .state = job->state,
        .percent = done ? 100 : percent(job),
        .step = done ? "Written and verified" : STEPS[job->step].name,
        .notes = job->notes_text,
        .cause = failed ? job->cause : "",
        .explanation = failed ? job->error.text : "",
    };
}

void flash_close(FlashJob *job)
{
    if (!job)
        return;
    process_stop(&job->avrdude);
    vault_close(&job->vault);
    if (job->notes)
        fclose(job->notes);
    free(job->folder);
    free(job->work);
    free(job->image_path);
    free(job->eeprom_path);
    free(job);
}

bool flash_describe(const FlashRequest *request, const char *image_path, const char *eeprom_path,
                    FILE *out, Error *error)
{
    Plan plan = {.fuses = plan_fuses(request->image),
                 .work = "",
                 .image = image_path,
                 .eeprom = eeprom_path,
                 .eeprom_format = 'a'};
    if (!programmer_choose(&plan.programmer, request, error))
        return false;
    for (Step step = 0; step < STEP_COUNT; step++) {
        Arguments arguments = plan_arguments(&plan, step);
        fprintf(out, "# %s\n", STEPS[step].comment);
        arguments_print(&arguments, out);
        arguments_free(&arguments);
    }
    if (!eeprom_path)
        fputs("# Without --dry-run, that step also writes the game's kept save, or a blank one\n",
              out);
    return true;
}
