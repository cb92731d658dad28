#include "tools/cli/play_request.h"

#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "tools/cli/options.h"

const char PLAY_HELP[] =
    "Usage: tinyjoypad [GAME | NAME.joy | FILE... | FOLDER...] [OPTION...]\n"
    "       tinyjoypad COMMAND [ARGUMENT...]\n"
    "\n"
    "Plays a game or any TinyJoypad firmware. With no argument it opens the menu. A\n"
    "game's folder is built and played, and a FILE is a .hex, an .elf or a zip.\n"
    "Any other folder, several files or a zip of several images join the menu for good;\n"
    "GAMES.zip/NAME plays one of a zip's. In the window, F1 lists the keys.\n"
    "\n"
    "Options, with one dash or two:\n"
    "  -g TITLE                start this game\n"
    "  --emulated              run our games as firmware, on the emulator\n"
    "  --watch                 reload a file that is rebuilt; rebuild a game's folder\n"
    "  --inside                start with the view of the chip's variables and memories\n"
    "  --show NAMES            the same, keeping these in sight, as in score,ship.x\n"
    "  -w N, -h N              the window's width and height\n"
    "  -f                      fullscreen\n"
    "  -ns                     no sound\n"
    "  -fps                    show the frames drawn each second\n"
    "  -nd                     draw as fast as possible; games keep their speed\n"
    "  -s                      draw without the graphics card\n" BOARD_OPTIONS_HELP
    "  --programmer, --port    what the menu writes a chip with, as for "
    "flash\n" INSPECTOR_OPTIONS_HELP "  -list                   print the numbered titles\n"
    "  -ms                     write TITLE.bmp for each game, and menu.bmp\n"
    "  -joy                    write TITLE.joy for each game\n"
    "  --help, --version\n"
    "\n"
    "Commands:\n";

enum {
    OPTION_GAME = OPTION_OWN,
    OPTION_WIDTH,
    OPTION_HEIGHT,
    OPTION_PROGRAMMER,
    OPTION_PORT,
    OPTION_INSIDE,
    OPTION_SHOW,
    OPTION_EMULATED,
    OPTION_WATCH,
    OPTION_FULLSCREEN,
    OPTION_SILENT,
    OPTION_RATE,
    OPTION_UNCAPPED,
    OPTION_SOFTWARE,
    OPTION_LIST,
    OPTION_SCREENSHOTS,
    OPTION_LAUNCHERS,
    OPTION_VERSION,
};

static const struct option OPTIONS[] = {
    {"g", required_argument, NULL, OPTION_GAME},
    {"w", required_argument, NULL, OPTION_WIDTH},
    {"h", required_argument, NULL, OPTION_HEIGHT},
    {"programmer", required_argument, NULL, OPTION_PROGRAMMER},
    {"port", required_argument, NULL, OPTION_PORT},
    {"emulated", no_argument, NULL, OPTION_EMULATED},
    {"watch", no_argument, NULL, OPTION_WATCH},
    {"inside", no_argument, NULL, OPTION_INSIDE},
    {"show", required_argument, NULL, OPTION_SHOW},
    {"f", no_argument, NULL, OPTION_FULLSCREEN},
    {"ns", no_argument, NULL, OPTION_SILENT},
    {"fps", no_argument, NULL, OPTION_RATE},
    {"nd", no_argument, NULL, OPTION_UNCAPPED},
    {"s", no_argument, NULL, OPTION_SOFTWARE},
    {"list", no_argument, NULL, OPTION_LIST},
    {"ms", no_argument, NULL, OPTION_SCREENSHOTS},
    {"joy", no_argument, NULL, OPTION_LAUNCHERS},
    {"version", no_argument, NULL, OPTION_VERSION},
    BOARD_OPTIONS,
    INSPECTOR_OPTIONS,
    LAST_OPTIONS,
};

static bool read_side(int32_t *side, const char *flag, int32_t least, const char *value,
                      Error *error)
{
    int64_t pixels;
    if (!text_number(value, least, DISPLAY_MOST_PIXELS, &pixels)) {
        return FAIL(error, "%s is a number of pixels from %d to %d, not '%s'", flag, least,
                    DISPLAY_MOST_PIXELS, value);
    }
    *side = (int32_t)pixels;
    return true;
}

static bool names_path(const char *name)
{
    return strpbrk(name, "/.") || access(name, F_OK) == 0;
}

/* Files and folders may come several at once, and games may not. */
static bool read_name(PlayRequest *request, const char *name, bool of_game, Error *error)
{
    if (!request->name) {
        request->name = name;
        request->names_game = of_game;
        return true;
    }
    if (of_game || request->names_game || !names_path(request->name) || !names_path(name)) {
        return FAIL(error,
                    "both '%s' and '%s' were named; give one game, or files and folders, "
                    "each in quotes if it has spaces",
                    request->name, name);
    }
    if (!request->paths.size)
        buffer_add_string(&request->paths, request->name);
    buffer_add_string(&request->paths, name);
    return true;
}

static bool take(void *context, int option, const char *value, Error *error)
{
    PlayRequest *request = context;
    bool *const flags[] = {&request->desktop.app.emulated,
                           &request->desktop.watch,
                           &request->window.fullscreen,
                           &request->window.silent,
                           &request->desktop.app.show_rate,
                           &request->window.uncapped,
                           &request->window.software,
                           &request->list,
                           &request->screenshots,
                           &request->launchers,
                           &request->version};
    _Static_assert(COUNT_OF(flags) == OPTION_VERSION - OPTION_EMULATED + 1, "one for each option");
    switch (option) {
    case OPTION_WORD:
    case OPTION_GAME:
        return read_name(request, value, option == OPTION_GAME, error);
    case OPTION_PROGRAMMER:
        request->desktop.programmer = value;
        return true;
    case OPTION_PORT:
        request->desktop.port = value;
        return true;
    case OPTION_INSIDE:
    case OPTION_SHOW:
        if (option == OPTION_SHOW || !request->desktop.inside)
            request->desktop.inside = option == OPTION_SHOW ? value : "";
        request->desktop.app.emulated = true;
        return true;
    case OPTION_STRICT:
    case OPTION_GDB:
        request->desktop.app.emulated = true;
        return options_read_inspector(&request->inspector, option, value, error);
    case OPTION_WIDTH:
        return read_side(&request->window.width, "-w", FRAME_WIDTH, value, error);
    case OPTION_HEIGHT:
        return read_side(&request->window.height, "-h", FRAME_HEIGHT, value, error);
    default:
        if (option < OPTION_OWN) {
            request->names_board = true;
            request->names_wiring |= option == OPTION_BOARD;
            return options_read_board(&request->desktop.app.machine, option, value, error);
        }
        *flags[option - OPTION_EMULATED] = true;
        return true;
    }
}

bool play_request_parse(PlayRequest *request, int argc, char **argv, Error *error)
{
    static const Syntax SYNTAX = {PLAY_HELP, OPTIONS, take, NULL};
    *request = (PlayRequest){.program = argv[0]};
    return options_parse(&SYNTAX, request, argc, argv, &request->help, error);
}
