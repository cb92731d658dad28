/* `tinyjoypad programmer FOLDER`: an emulated chip behind Arduino as ISP, on a pseudo-terminal. */
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "emulator/isp/stk500.h"
#include "host/files/folder.h"
#include "host/image/state_folder.h"
#include "host/uptime.h"
#include "tools/cli/command.h"
#include "tools/cli/options.h"

/* A client that stops for this long in the middle of a request has gone. */
enum { ABANDONED_MS = 200 };
/* An Uno's bootloader waits for a second, after blinking its lamp. */
enum { BOOT_MS = 1500, CLOSED_POLL_MS = 5 };
enum { OPTION_RESETS = OPTION_OWN };

static const char USAGE[] =
    "usage: tinyjoypad programmer FOLDER [--resets]\n"
    "Emulates an ATtiny85 behind Arduino as ISP, and prints the port to give to avrdude or\n"
    "`tinyjoypad flash`. FOLDER holds the chip: flash.hex, eeprom.bin and fuses.txt.\n"
    "  --resets  hear nothing for 1.5 s after the port opens, like an Uno without its capacitor\n";

typedef struct Bench {
    const char *folder;
    bool resets;
    int port;
    uint64_t deaf_until_us;
    Stk500 programmer;
} Bench;

/* The line hangs up between clients, unless their end stays open here too. */
static bool open_port(Bench *bench, Error *error)
{
    struct termios settings;
    const int port = bench->port = posix_openpt(O_RDWR | O_NOCTTY);
    const char *path = port >= 0 && !grantpt(port) && !unlockpt(port) ? ptsname(port) : NULL;
    const int client = path ? open(path, O_RDWR | O_NOCTTY) : -1;
    if (client < 0 || tcgetattr(client, &settings) != 0)
        return FAIL(error, "cannot open a pseudo-terminal: %s", strerror(errno));
    settings.c_iflag = settings.c_oflag = settings.c_lflag = 0;
    return (tcsetattr(client, TCSANOW, &settings) == 0 && (!bench->resets || close(client) == 0) &&
            puts(path) >= 0 && fflush(stdout) == 0) ||
           FAIL(error, "cannot offer %s: %s", path, strerror(errno));
}

/* Ctrl-C is how the programmer ends, so it must wait until no file is half written. */
static bool store(const IspMemory *memory, const IspMemory *before, const char *folder,
                  Error *error)
{
    sigset_t all, usual;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &usual);
    const bool saved = state_folder_save(memory, before, folder, error);
    sigprocmask(SIG_SETMASK, &usual, NULL);
    return saved;
}

/* The files are current before each reply, so the programmer may be killed at any time. They are
 * read again between sessions, so the chip can be played meanwhile. */
static bool take_byte(Bench *bench, uint8_t byte, Error *error)
{
    Stk500 *programmer = &bench->programmer;
    IspMemory *memory = &programmer->chip.memory;
    if (stk500_starts_session(programmer, byte) && !state_folder_load(memory, bench->folder, error))
        return false;
    const IspMemory before = *memory;
    const bool held = programmer->holds_reset;
    uint8_t reply[STK500_MAX_MESSAGE];
    const size_t size = stk500_receive(programmer, byte, reply);
    if (!size)
        return true;
    return store(memory, &before, bench->folder, error) &&
           (held == programmer->holds_reset ||
            (state_folder_note_time(programmer->busy_us, bench->folder, error) &&
             state_folder_mark_reset(!held, bench->folder, error))) &&
           (write(bench->port, reply, size) == (ssize_t)size ||
            FAIL(error, "cannot reply: %s", strerror(errno)));
}

static bool restart_when_opened(Bench *bench, Error *error)
{
    struct pollfd line = {.fd = bench->port};
    while (poll(&line, 1, 0) > 0)
        poll(NULL, 0, CLOSED_POLL_MS);
    stk500_restart(&bench->programmer);
    bench->deaf_until_us = uptime_us() + (uint64_t)BOOT_MS * MILLISECOND_US;
    return state_folder_mark_reset(false, bench->folder, error);
}

static bool serve(Bench *bench, Error *error)
{
    struct pollfd waiting = {.fd = bench->port, .events = POLLIN};
    if (bench->programmer.request_size && poll(&waiting, 1, ABANDONED_MS) == 0)
        bench->programmer.request_size = 0;
    uint8_t bytes[STK500_MAX_MESSAGE];
    const ssize_t size = read(bench->port, bytes, sizeof bytes);
    if (size <= 0 && bench->resets)
        return restart_when_opened(bench, error);
    if (size <= 0)
        return FAIL(error, "cannot read the pseudo-terminal: %s", strerror(errno));
    for (ssize_t i = 0; i < size && uptime_us() >= bench->deaf_until_us; i++) {
        if (!take_byte(bench, bytes[i], error))
            return false;
    }
    return true;
}

static bool take(void *context, int option, const char *value, Error *error)
{
    Bench *bench = context;
    bench->resets |= option == OPTION_RESETS;
    return option == OPTION_RESETS || options_read_word(&bench->folder, value, error);
}

static bool finish(void *context, Error *error)
{
    const Bench *bench = context;
    return (bench->folder && *bench->folder) ||
           FAIL(error, "which folder?\n%.*s", (int)strlen(USAGE) - 1, USAGE);
}

Status command_programmer(int argc, char **argv)
{
    Bench bench = {0};
    static const struct option OPTIONS[] = {{"resets", no_argument, NULL, OPTION_RESETS},
                                            LAST_OPTIONS};
    static const Syntax SYNTAX = {USAGE, OPTIONS, take, finish};
    Status status;
    if (!options_read(&SYNTAX, &bench, argc, argv, &status))
        return status;
    Error error;
    IspMemory *memory = &bench.programmer.chip.memory;
    char *created = folder_within("", bench.folder, &error);
    bool serving = created && state_folder_load(memory, bench.folder, &error) &&
                   store(memory, NULL, bench.folder, &error) &&
                   state_folder_mark_reset(false, bench.folder, &error) &&
                   open_port(&bench, &error) &&
                   (!bench.resets || restart_when_opened(&bench, &error));
    while (serving)
        serving = serve(&bench, &error);
    free(created);
    return command_report(&error, STATUS_BAD_INPUT);
}
