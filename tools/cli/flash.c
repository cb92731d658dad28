/* `tinyjoypad flash GAME|FILE`: puts an image on a real chip. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/path.h"
#include "host/files/folder_store.h"
#include "host/flash/flash.h"
#include "host/system/endings.h"
#include "host/terminal.h"
#include "player/flash/arguments.h"
#include "ports/desktop/user_folder.h"
#include "tools/cli/command.h"
#include "tools/cli/flash_order.h"

enum { POLL_MS = 200, BAR_WIDTH = 25 };

/* The commands need a file, and only `export` can make one of a patched image or of a zip's. */
static char *describe_image(const Order *order, const Preparation *ready)
{
    const GameEntry *game = order->target.game;
    const bool zipped =
        !game && (path_has_extension(order->name, ".zip") || access(order->name, F_OK) != 0);
    if (!*ready->patch && !zipped)
        return game && !game->hex_path ? memory_format("build/firmware/%s.hex", game->id)
                                       : memory_format("%s", game ? game->hex_path : order->name);
    char *path = memory_format("new-flash.hex");
    Arguments words = {0};
    Buffer line = {0};
    PanelFit fit;
    arguments_add_option(&words, "tinyjoypad", "export");
    arguments_add_option(&words, order->name, path);
    if (panel_lists_read(&ready->image, &fit)) {
        arguments_add_option(&words, "--panel", board_panel_name(fit.kind));
        arguments_add(&words, fit.upside_down ? "--upside-down" : "--upright");
    }
    arguments_print(&words, &line);
    printf("# Make the image\n%s\n", line.bytes);
    arguments_free(&words);
    buffer_free(&line);
    return path;
}

static Status describe(const Order *order, const Preparation *ready)
{
    Error error;
    if (*ready->danger)
        terminal_report(ready->danger);
    if (*ready->caveat)
        terminal_report(ready->caveat);
    char *path = describe_image(order, ready);
    const bool described = flash_describe(&order->request, path, order->eeprom_path,
                                          order->eeprom.format, stdout, &error);
    free(path);
    return described ? STATUS_DONE : command_report(&error, STATUS_BAD_INPUT);
}

static Status ask_about_wiring(const Preparation *ready)
{
    Error error;
    char answer[16];
    if (!isatty(STDIN_FILENO)) {
        const bool known = strcmp(ready->meant.name, "unknown") != 0;
        error_set(&error,
                  "%s If the chip is for that wiring, give --board %s. Nothing was written.",
                  ready->danger, known ? ready->meant.name : "FILE, describing your board");
        return command_report(&error, STATUS_BAD_INPUT);
    }
    fprintf(stderr, "%s\nWrite it anyway? [y/N] ", ready->danger);
    if (fgets(answer, sizeof answer, stdin) && tolower((unsigned char)*answer) == 'y')
        return STATUS_DONE;
    error_set(&error, "nothing was written");
    return command_report(&error, STATUS_FAILED);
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
        printf("%3u%% %s%s%s\n", now->percent, now->step, *now->caveat ? ". " : "", now->caveat);
    fflush(stdout);
}

static Status run(const Order *order, const Store *store)
{
    Error error;
    /* Dying at once would leave the chip held in reset. */
    endings_defer(true);
    FlashJob *job = flash_start(&order->request, &error);
    if (!job)
        return command_report(&error, STATUS_BAD_INPUT);
    if (!my_board_remember(&order->mine, store, &error))
        terminal_report(error.text);
    FlashProgress progress = {0};
    for (size_t notes_shown = 0; progress.state == FLASH_RUNNING;) {
        const char *last_step = progress.step;
        if (endings_noted())
            flash_cancel(job);
        progress = flash_poll(job, last_step ? POLL_MS : 0);
        show(&progress, last_step, &notes_shown);
    }
    error_set(&error, "%s", progress.explanation);
    const Status failure = flash_was_refused(job) ? STATUS_BAD_INPUT : STATUS_FAILED;
    flash_close(job);
    if (endings_noted())
        endings_obey();
    return progress.state == FLASH_DONE ? STATUS_DONE : command_report(&error, failure);
}

static Status write_game(Order *order, const Store *store)
{
    Preparation ready;
    MyBoard mine = order->mine;
    FlashOrder *plan = &order->request.order;
    Error error;
    if (!my_board_recall(&mine, store, &error))
        terminal_report(error.text);
    preparation_make(&ready, plan->image, &mine);
    *plan = preparation_order(&ready, plan->task);
    plan->eeprom = order->eeprom_path ? order->eeprom.bytes : NULL;
    if (order->dry_run)
        return describe(order, &ready);
    const Status consent = *ready.danger ? ask_about_wiring(&ready) : STATUS_DONE;
    if (consent != STATUS_DONE)
        return consent;
    if (*ready.patch)
        puts(ready.patch);
    if (*ready.caveat)
        puts(ready.caveat);
    fflush(stdout);
    return run(order, store);
}

Status command_flash(int argc, char **argv)
{
    Order order = {0};
    Status status;
    if (!flash_order_read(&order, argc, argv, &status))
        return status;
    Error error;
    char *folder = user_folder(&error);
    if (!folder)
        return command_report(&error, STATUS_BAD_INPUT);
    const Store store = folder_store(order.request.folder = folder);
    status = order.request.order.task == FLASH_FETCH_SAVE ? run(&order, &store)
                                                          : write_game(&order, &store);
    free(folder);
    return status;
}
