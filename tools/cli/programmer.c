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
#include "tools/cli/command.h"
#include "tools/cli/options.h"

/* A client that stops for this long in the middle of a request has gone. */
enum { ABANDONED_MS = 200 };

static const char USAGE[] =
    "usage: tinyjoypad programmer FOLDER\n"
    "Emulates an ATtiny85 behind Arduino as ISP, and prints the port to give to avrdude or\n"
    "`tinyjoypad flash`. FOLDER holds the chip: flash.hex, eeprom.bin and fuses.txt.";

/* The client's end stays open here too, or the line would hang up between clients. */
static bool open_port(int *port, Error *error)
{
    struct termios settings;
    *port = posix_openpt(O_RDWR | O_NOCTTY);
    const char *path = *port >= 0 && !grantpt(*port) && !unlockpt(*port) ? ptsname(*port) : NULL;
    const int client = path ? open(path, O_RDWR | O_NOCTTY) : -1;
    if (client < 0 || tcgetattr(client, &settings) != 0)
        return FAIL(error, "cannot open a pseudo-terminal: %s", strerror(errno));
    settings.c_iflag = settings.c_oflag = settings.c_lflag = 0;
    return (tcsetattr(client, TCSANOW, &settings) == 0 && puts(path) >= 0 && fflush(stdout) == 0) ||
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
static bool take_byte(Stk500 *programmer, uint8_t byte, int port, const char *folder, Error *error)
{
    IspMemory *memory = &programmer->chip.memory;
    if (stk500_starts_session(programmer, byte) && !state_folder_load(memory, folder, error))
        return false;
    const IspMemory before = *memory;
    uint8_t reply[STK500_MAX_MESSAGE];
    const size_t size = stk500_receive(programmer, byte, reply);
    if (!size)
        return true;
    return store(memory, &before, folder, error) &&
           (write(port, reply, size) == (ssize_t)size ||
            FAIL(error, "cannot reply: %s", strerror(errno)));
}

static void serve(Stk500 *programmer, int port, const char *folder, Error *error)
{
    for (;;) {
        struct pollfd waiting = {.fd = port, .events = POLLIN};
        if (programmer->request_size && poll(&waiting, 1, ABANDONED_MS) == 0)
            programmer->request_size = 0;
        uint8_t bytes[STK500_MAX_MESSAGE];
        const ssize_t size = read(port, bytes, sizeof bytes);
        if (size <= 0) {
            error_set(error, "cannot read the pseudo-terminal: %s", strerror(errno));
            return;
        }
        for (ssize_t i = 0; i < size; i++) {
            if (!take_byte(programmer, bytes[i], port, folder, error))
                return;
        }
    }
}

static bool read_options(const char **folder, bool *help, int argc, char **argv, Error *error)
{
    static const struct option OPTIONS[] = {{"help", no_argument, NULL, OPTION_OWN}, {0}};
    const char *value = NULL;
    for (int option; (option = options_next(argc, argv, OPTIONS, &value, error)) != OPTION_END;) {
        if (option == OPTION_OWN)
            *help = true;
        else if (option == OPTION_BAD || !options_read_word(folder, value, error))
            return false;
    }
    return (*folder && **folder) || *help || FAIL(error, "which folder?\n%s", USAGE);
}

Status command_programmer(int argc, char **argv)
{
    Error error;
    const char *folder = NULL;
    bool help = false;
    if (!read_options(&folder, &help, argc, argv, &error))
        return command_report(&error, STATUS_BAD_INPUT);
    if (help) {
        puts(USAGE);
        return STATUS_DONE;
    }
    Stk500 programmer = {0};
    IspMemory *memory = &programmer.chip.memory;
    int port;
    char *created = folder_within("", folder, &error);
    if (created && state_folder_load(memory, folder, &error) &&
        store(memory, NULL, folder, &error) && open_port(&port, &error))
        serve(&programmer, port, folder, &error);
    free(created);
    return command_report(&error, STATUS_BAD_INPUT);
}
