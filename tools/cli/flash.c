/* `tinyjoypad flash GAME|FILE`: puts an image on a real chip. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "host/flash/flash.h"
#include "host/image/eeprom_file.h"
#include "host/target_lookup.h"
#include "player/flash/fuses.h"
#include "ports/desktop/user_folder.h"
#include "tools/cli/command.h"
#include "tools/cli/options.h"

enum { OPTION_PROGRAMMER = OPTION_OWN, OPTION_PORT, OPTION_EEPROM, OPTION_DRY_RUN, OPTION_HELP };
enum { POLL_MS = 200, BAR_WIDTH = 25 };

static const char USAGE[] =
    "usage: tinyjoypad flash GAME|FILE|selftest [OPTION...]\n"
    "Writes the image to an ATtiny85 with avrdude, keeping the save of the game it replaces.\n"
    "  --programmer NAME  usbasp, usbtiny, arduino, or another ISP programmer that avrdude knows\n"
    "                     (the one that last worked; at first, usbasp)\n"
    "  --port PORT        the programmer's serial port (the one that last worked)\n"
    "  --clock 1|8|16     the chip's clock in MHz (what the image declares, or else 16)\n"
    "  --eeprom FILE      put this save on the chip in place of the kept one\n"
    "  --dry-run          only print the avrdude commands";

typedef struct Order {
    FlashRequest request;
    const char *name, *eeprom_path;
    bool dry_run, help;
    Target target;
    EepromFile eeprom;
} Order;

/* A program for 16.5 MHz starts at 16 and tunes the oscillator itself. */
static bool read_clock(uint8_t *mhz, const char *value, Error *error)
{
    int64_t number = FUSES_USUAL_MHZ;
    if ((strcmp(value, "16.5") != 0 && !text_number(value, 1, UINT8_MAX, &number)) ||
        !fuses_can_give((uint8_t)number))
        return FAIL(error, "--clock is 1, 8 or 16 (MHz), not '%s'", value);
    *mhz = (uint8_t)number;
    return true;
}

static bool read_options(Order *order, int argc, char **argv, Error *error)
{
    static const struct option TABLE[] = {
        {"programmer", required_argument, NULL, OPTION_PROGRAMMER},
        {"port", required_argument, NULL, OPTION_PORT},
        {"eeprom", required_argument, NULL, OPTION_EEPROM},
        {"clock", required_argument, NULL, OPTION_CLOCK},
        {"dry-run", no_argument, NULL, OPTION_DRY_RUN},
        {"help", no_argument, NULL, OPTION_HELP},
        {0},
    };
    const char *value;
    for (int option; (option = options_next(argc, argv, TABLE, &value, error)) != OPTION_END;) {
        if (option == OPTION_CLOCK) {
            if (!read_clock(&order->request.order.clock_mhz, value, error))
                return false;
        } else if (option == OPTION_PROGRAMMER)
            order->request.programmer = value;
        else if (option == OPTION_PORT)
            order->request.port = value;
        else if (option == OPTION_EEPROM)
            order->eeprom_path = value;
        else if (option == OPTION_DRY_RUN)
            order->dry_run = true;
        else if (option == OPTION_HELP)
            order->help = true;
        else if (option == OPTION_BAD)
            return false;
        else if (order->name)
            return FAIL(error, "a chip holds one game, but '%s' follows '%s'", value, order->name);
        else
            order->name = value;
    }
    return order->name || order->help || FAIL(error, "which game?\n%s", USAGE);
}

static bool load_inputs(Order *order, Error *error)
{
    if (strcasecmp(order->name, CATALOGUE_SELFTEST.id) == 0)
        order->target.game = &CATALOGUE_SELFTEST;
    else if (!target_find(&order->target, order->name, error))
        return false;
    order->request.order.image = target_image(&order->target, error);
    if (!order->request.order.image || !order->eeprom_path)
        return order->request.order.image;
    order->request.order.eeprom = order->eeprom.bytes;
    return eeprom_file_require(&order->eeprom, order->eeprom_path, error);
}

static Status describe(const Order *order)
{
    Error error;
    const GameEntry *game = order->target.game;
    char *path = game && !game->hex_path ? memory_format("build/firmware/%s.hex", game->id)
                                         : memory_format("%s", game ? game->hex_path : order->name);
    const bool described = flash_describe(&order->request, path, order->eeprom_path,
                                          order->eeprom.format, stdout, &error);
    free(path);
    return described ? STATUS_DONE : command_report(&error, STATUS_BAD_INPUT);
}

/* A terminal gets one bar that is redrawn; a log gets a line for each step. */
static void show(const FlashProgress *now, const char *last_step, size_t *notes_shown)
{
    static const char BAR[BAR_WIDTH + 1] = "#########################";
    const bool terminal = isatty(STDOUT_FILENO);
    printf("%s%s", terminal ? "\r\033[K" : "", now->notes + *notes_shown);
    *notes_shown = strlen(now->notes);
    if (terminal && now->state == FLASH_RUNNING)
        printf("[%-*.*s] %3u%% %s", BAR_WIDTH, now->percent * BAR_WIDTH / 100, BAR, now->percent,
               now->step);
    else if (now->state != FLASH_FAILED && now->step != last_step)
        printf("%3u%% %s\n", now->percent, now->step);
    fflush(stdout);
}

static volatile sig_atomic_t ending;

static void note_ending(int number)
{
    ending = number;
}

/* Dying at once would leave the chip held in reset. */
static void catch_endings(void)
{
    static const int ENDINGS[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        if (signal(ENDINGS[i], SIG_IGN) != SIG_IGN)
            sigaction(ENDINGS[i], &(struct sigaction){.sa_handler = note_ending}, NULL);
    }
}

static Status run(const FlashRequest *request)
{
    Error error;
    catch_endings();
    FlashJob *job = flash_start(request, &error);
    if (!job)
        return command_report(&error, STATUS_BAD_INPUT);
    FlashProgress progress = {0};
    for (size_t notes_shown = 0; progress.state == FLASH_RUNNING;) {
        const char *last_step = progress.step;
        if (ending)
            flash_cancel(job);
        progress = flash_poll(job, last_step ? POLL_MS : 0);
        show(&progress, last_step, &notes_shown);
    }
    error_set(&error, "%s", progress.explanation);
    const Status failure = flash_was_refused(job) ? STATUS_BAD_INPUT : STATUS_FAILED;
    flash_close(job);
    if (ending) {
        signal(ending, SIG_DFL);
        raise(ending);
    }
    return progress.state == FLASH_DONE ? STATUS_DONE : command_report(&error, failure);
}

Status command_flash(int argc, char **argv)
{
    Error error;
    Order order = {0};
    if (!read_options(&order, argc, argv, &error))
        return command_report(&error, STATUS_BAD_INPUT);
    if (order.help) {
        puts(USAGE);
        return STATUS_DONE;
    }
    char *folder = load_inputs(&order, &error) ? user_folder(&error) : NULL;
    if (!folder)
        return command_report(&error, STATUS_BAD_INPUT);
    order.request.folder = folder;
    const Status status = order.dry_run ? describe(&order) : run(&order.request);
    free(folder);
    return status;
}
