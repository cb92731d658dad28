#include "host/flash/flash.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "emulator/image/hex.h"
#include "host/files/file.h"
#include "host/files/folder.h"
#include "host/files/folder_store.h"
#include "host/flash/diagnosis.h"
#include "host/flash/process.h"
#include "host/flash/readout.h"
#include "host/image/image_file.h"
#include "host/uptime.h"
#include "player/flash/trouble.h"

enum { MARKS_IN_A_BAR = 50, MAX_BARS = 4, RELEASE_SECONDS = 5, CLOSING_POLL_MS = 100 };

/* avrdude draws a bar of # for each transfer. These are the job's progress at the start of a step
 * and after each bar, from the EEPROM's on: only some versions draw the small ones before it. */
static const uint8_t PERCENTS[FLASH_STEP_COUNT][MAX_BARS + 1] = {
    {0, 3, 24, 27, 27}, {28, 28, 28, 28, 28}, {29, 31, 33, 77, 99}};

struct FlashJob {
    char *folder, *work, *image_path, *eeprom_path, *changes_path;
    Store store;
    int lock; /* avrdude inherits it, so it is held until both programs have gone */
    FlashPlan plan;
    Commands commands;
    Process avrdude; /* running after the plan has ended, it only releases the chip */
    uint64_t release_by_us;
    uint8_t percent;
};

static int run(FlashJob *job, Arguments arguments)
{
    const int failure = process_start_avrdude(&job->avrdude, arguments.items, job->work);
    arguments_free(&arguments);
    return failure;
}

static void begin_step(FlashJob *job)
{
    FlashPlan *plan = &job->plan;
    if (plan->state != FLASH_RUNNING)
        return;
    const int failure = run(job, commands_for_step(&job->commands, plan->step));
    if (failure)
        plan_fail(plan, diagnose_start(failure, &plan->error));
}

static bool write_eeprom_files(FlashJob *job, const IspMemory *chip)
{
    FlashPlan *plan = &job->plan;
    Buffer changes = {0};
    job->commands.only_changes = job->commands.programmer.is_arduino;
    if (job->commands.only_changes &&
        hex_write_changes(&changes, chip->eeprom, plan->eeprom, sizeof plan->eeprom))
        job->commands.eeprom_changes = job->changes_path;
    const bool written =
        file_replace(job->eeprom_path, plan->eeprom, sizeof plan->eeprom, &plan->error) &&
        (!job->commands.eeprom_changes ||
         file_replace(job->changes_path, changes.bytes, changes.size, &plan->error));
    buffer_free(&changes);
    return written;
}

static void take_readout(FlashJob *job)
{
    FlashPlan *plan = &job->plan;
    IspMemory chip;
    if (!programmer_remember(&job->commands.programmer, &job->store, &plan->error))
        buffer_format(&plan->notes, "%s\n", plan->error.text);
    if (!readout_load(&chip, &job->commands, &plan->error)) {
        plan_fail(plan, "Cannot read the chip");
        return;
    }
    plan_chip_read(plan, &chip);
    if (plan->state == FLASH_RUNNING && !write_eeprom_files(job, &chip)) {
        plan->step = FLASH_STEP_READ;
        plan_fail(plan, "Cannot keep the save");
    }
}

static void fail_and_release(FlashJob *job, const char *cause)
{
    process_stop(&job->avrdude);
    plan_fail(&job->plan, cause);
    job->release_by_us = uptime_us() + (uint64_t)RELEASE_SECONDS * SECOND_US;
    run(job, commands_release(&job->commands));
}

static void end_step(FlashJob *job)
{
    FlashPlan *plan = &job->plan;
    const Process *avrdude = &job->avrdude;
    if (avrdude->killed)
        fail_and_release(job, diagnose_death(avrdude, &job->commands.programmer, &plan->error));
    else if (!avrdude->succeeded)
        plan_fail(plan, diagnose_output(avrdude->output, &job->commands.programmer, &plan->error));
    else if (plan->step == FLASH_STEP_READ)
        take_readout(job);
    else
        plan_step_done(plan);
    begin_step(job);
}

static bool open_work_folder(FlashJob *job, Error *error)
{
    char *chips = folder_within(job->folder, CHIP_STORE_FOLDER, error);
    if (!chips)
        return false;
    job->lock = folder_lock(chips, false);
    if (job->lock >= 0)
        job->work = folder_within(chips, "work", error);
    else if (errno == EWOULDBLOCK)
        error_set(error, "another flash is running; wait for it to end");
    else
        error_set(error, "%s: cannot open: %s", chips, strerror(errno));
    free(chips);
    return job->work;
}

static bool write_work_files(FlashJob *job, Error *error)
{
    Commands *commands = &job->commands;
    commands->work = job->work;
    commands->image = job->image_path = memory_format("%snew-flash.hex", job->work);
    commands->eeprom = job->eeprom_path = memory_format("%snew-eeprom.bin", job->work);
    job->changes_path = memory_format("%schanges.hex", job->work);
    commands->eeprom_format = 'r';
    commands->clock_mhz = job->plan.clock_mhz;
    char *part = memory_format("%s%s", job->work, COMMANDS_PART_FILE);
    const bool written =
        readout_clear(commands, error) &&
        file_replace(part, COMMANDS_PART_TEXT, strlen(COMMANDS_PART_TEXT), error) &&
        image_save_hex(&job->plan.image, job->image_path, error);
    free(part);
    return written;
}

FlashJob *flash_start(const FlashRequest *request, Error *error)
{
    FlashJob *job = memory_zeroed(sizeof *job);
    job->folder = memory_format("%s", request->folder);
    job->store = folder_store(job->folder);
    job->lock = -1;
    plan_start(&job->plan, &job->store, &request->order);
    *error = job->plan.error;
    if (job->plan.state != FLASH_RUNNING ||
        !programmer_choose(&job->commands.programmer, request->programmer, request->port,
                           &job->store, error) ||
        !open_work_folder(job, error) || !write_work_files(job, error)) {
        flash_close(job);
        return NULL;
    }
    begin_step(job);
    return job;
}

static uint8_t percent(const FlashJob *job)
{
    /* Changes are written under another name, so that bar is not seen. */
    int32_t marks = job->commands.only_changes ? MARKS_IN_A_BAR : 0;
    const char *at = strstr(job->avrdude.output, "eeprom");
    for (; at && *at; at++)
        marks += *at == '#' && marks < MAX_BARS * MARKS_IN_A_BAR - 1;
    const uint8_t *bar = PERCENTS[job->plan.step] + marks / MARKS_IN_A_BAR;
    return (uint8_t)(bar[0] + (bar[1] - bar[0]) * (marks % MARKS_IN_A_BAR) / MARKS_IN_A_BAR);
}

static void watch_step(FlashJob *job)
{
    job->percent = percent(job);
    if (!job->avrdude.pid) {
        end_step(job);
        return;
    }
    const char *cause = diagnose_stall(&job->avrdude, &job->commands.programmer, &job->plan.error);
    if (cause) {
        process_stop(&job->avrdude);
        plan_fail(&job->plan, cause);
    }
}

FlashProgress flash_poll(FlashJob *job, int32_t wait_ms)
{
    process_poll(&job->avrdude, wait_ms);
    if (job->plan.state == FLASH_RUNNING)
        watch_step(job);
    else if (uptime_us() > job->release_by_us)
        process_stop(&job->avrdude);
    return plan_progress(&job->plan, job->percent, job->avrdude.pid != 0);
}

void flash_cancel(FlashJob *job)
{
    if (job->avrdude.pid && job->plan.state == FLASH_RUNNING)
        fail_and_release(job, trouble_stopped(&job->plan.error));
}

bool flash_was_refused(const FlashJob *job)
{
    return job->plan.cause == DIAGNOSIS_UNKNOWN_PROGRAMMER;
}

void flash_close(FlashJob *job)
{
    if (!job)
        return;
    flash_cancel(job);
    while (job->avrdude.pid)
        flash_poll(job, CLOSING_POLL_MS);
    folder_unlock(job->lock);
    plan_free(&job->plan);
    free(job->folder);
    free(job->work);
    free(job->image_path);
    free(job->eeprom_path);
    free(job->changes_path);
    free(job);
}

bool flash_describe(const FlashRequest *request, const char *image_path, const char *eeprom_path,
                    EepromFormat format, FILE *out, Error *error)
{
    const Store store = folder_store(request->folder);
    Commands commands = {.clock_mhz =
                             fuses_clock_mhz(request->order.image, request->order.clock_mhz),
                         .work = "",
                         .image = image_path,
                         .eeprom = eeprom_path,
                         .eeprom_format = format == EEPROM_HEX ? 'i' : 'r'};
    if (!programmer_choose(&commands.programmer, request->programmer, request->port, &store, error))
        return false;
    Buffer script = {0};
    commands_describe(&commands, &script);
    fputs(script.bytes, out);
    buffer_free(&script);
    return true;
}
