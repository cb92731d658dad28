/* `tinyjoypad programmer FOLDER`: an emulated chip behind Arduino as ISP, on a pseudo-terminal. */
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

#include "emulator/isp/state_folder.h"
#include "emulator/isp/stk500.h"
#include "tools/command.h"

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
    return state_folder_save(memory, &before, folder, error) &&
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

Status command_programmer(int argc, char **argv)
{
    if (argc == 2 && (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0)) {
        puts(USAGE);
        return STATUS_DONE;
    }
    Error error;
    Stk500 programmer = {0};
    IspMemory *memory = &programmer.chip.memory;
    const char *folder = argv[1];
    int port;
    if (argc != 2 || folder[0] == '-')
        error_set(&error, "%s", USAGE);
    else if (mkdir(folder, 0777) != 0 && errno != EEXIST)
        error_set(&error, "%s: cannot create: %s", folder, strerror(errno));
    else if (state_folder_load(memory, folder, &error) &&
             state_folder_save(memory, NULL, folder, &error) && open_port(&port, &error))
        serve(&programmer, port, folder, &error);
    return command_report(&error, STATUS_BAD_INPUT);
}
