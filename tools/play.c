/* tinyjoypad [GAME | FILE | FOLDER]: the window. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "desktop/flash/arguments.h"
#include "desktop/window/export.h"
#include "desktop/window/sdl/user_folder.h"
#include "desktop/window/window.h"
#include "emulator/support/memory.h"
#include "emulator/support/path.h"
#include "emulator/support/text.h"
#include "tools/command.h"
#include "tools/options.h"

static const char USAGE[] =
    "Usage: tinyjoypad [GAME | FILE.hex | FILE.elf | NAME.joy | FOLDER] [OPTION...]\n"
    "       tinyjoypad COMMAND [ARGUMENT...]\n"
    "\n"
    "Plays a game or any TinyJoypad firmware. With no argument it opens the menu, and a\n"
    "folder adds its images to the menu. In the window, F1 lists the keys.\n"
    "\n"
    "Options, with one dash or two:\n"
    "  -g TITLE                start this game\n"
    "  --emulated              run our games as firmware, on the emulator\n"
    "  --watch                 reload the file whenever it is rebuilt\n"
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
    OPTION_HELP,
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
    {"f", no_argument, NULL, OPTION_FULLSCREEN},
    {"ns", no_argument, NULL, OPTION_SILENT},
    {"fps", no_argument, NULL, OPTION_RATE},
    {"nd", no_argument, NULL, OPTION_UNCAPPED},
    {"s", no_argument, NULL, OPTION_SOFTWARE},
    {"list", no_argument, NULL, OPTION_LIST},
    {"ms", no_argument, NULL, OPTION_SCREENSHOTS},
    {"joy", no_argument, NULL, OPTION_LAUNCHERS},
    {"help", no_argument, NULL, OPTION_HELP},
    {"version", no_argument, NULL, OPTION_VERSION},
    BOARD_OPTIONS,
    INSPECTOR_OPTIONS,
    {0},
};

typedef struct Request {
    char *program;
    const char *name; /* of a game, a file or a folder */
    bool names_game, names_board;
    AppOptions app;
    WindowOptions window;
    InspectorOptions inspector;
    bool list, screenshots, launchers, help, version;
} Request;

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

static bool read_option(Request *request, int option, const char *value, Error *error)
{
    bool *const flags[] = {
        &request->app.emulated,    &request->app.watch,     &request->window.fullscreen,
        &request->window.silent,   &request->app.show_rate, &request->window.uncapped,
        &request->window.software, &request->list,          &request->screenshots,
        &request->launchers,       &request->help,          &request->version};
    _Static_assert(COUNT_OF(flags) == OPTION_VERSION - OPTION_EMULATED + 1, "one for each option");
    switch (option) {
    case OPTION_BAD:
        return false;
    case OPTION_WORD:
    case OPTION_GAME:
        if (request->name) {
            return FAIL(error,
                        "both '%s' and '%s' were named; give one game, file or folder, "
                        "in quotes if it has spaces",
                        request->name, value);
        }
        request->name = value;
        request->names_game = option == OPTION_GAME;
        return true;
    case OPTION_PROGRAMMER:
        request->app.programmer = value;
        return true;
    case OPTION_PORT:
        request->app.port = value;
        return true;
    case OPTION_STRICT:
    case OPTION_GDB:
        request->app.emulated = true;
        return options_read_inspector(&request->inspector, option, value, error);
    case OPTION_WIDTH:
        return read_side(&request->window.width, "-w", FRAME_WIDTH, value, error);
    case OPTION_HEIGHT:
        return read_side(&request->window.height, "-h", FRAME_HEIGHT, value, error);
    default:
        if (option < OPTION_OWN) {
            request->names_board = true;
            return options_read_board(&request->app.machine, option, value, error);
        }
        *flags[option - OPTION_EMULATED] = true;
        return true;
    }
}

static bool read_request(Request *request, int argc, char **argv, Error *error)
{
    const char *value;
    for (int option; (option = options_next(argc, argv, OPTIONS, &value, error)) != OPTION_END;) {
        if (!read_option(request, option, value, error))
            return false;
    }
    return true;
}

/* A launcher's name picks the game; what it holds does not matter. */
static bool find_target(const Request *request, Target *target, Error *error)
{
    const bool launcher = !request->names_game && path_has_extension(request->name, ".joy");
    if (!launcher && !request->names_game)
        return target_find(target, request->name, error);
    char *title = launcher ? path_stem(request->name) : memory_format("%s", request->name);
    target->game = catalogue_find(title, error);
    free(title);
    return target->game != NULL;
}

static bool names_folder(const Request *request)
{
    Error no_game;
    struct stat status;
    const char *name = request->name;
    return !request->names_game && stat(name, &status) == 0 && S_ISDIR(status.st_mode) &&
           (strpbrk(name, "/.") || !catalogue_find(name, &no_game));
}

static bool start(App *app, const Request *request, Error *error)
{
    size_t found;
    Target target;
    if (!request->name)
        return true;
    if (names_folder(request))
        return menu_add(&app->menu, request->name, &found, error);
    if (!find_target(request, &target, error)) {
        if (!request->names_game && !strpbrk(request->name, "/."))
            command_suggest(error);
        return false;
    }
    if (target.game && request->app.watch)
        return FAIL(error, "--watch needs a file, such as build/firmware/%s.hex", target.game->id);
    app->direct = true;
    return app_launch(app, &target, target.game ? target.game->title : path_name(request->name),
                      target.game ? NULL : request->name,
                      request->app.emulated || request->names_board, error);
}

/* The command is ready to paste, however the program was started. */
static Status suggest_capture(const App *app, char *program, const Error *reason)
{
    const Session *session = app->session;
    char *name = memory_format("%s", !session        ? CATALOGUE[0].id
                                     : session->path ? session->path
                                                     : session->target.game->id);
    const Arguments command = {{program, "capture", name, "--seconds", "5", "--gif", "out.gif"}, 7};
    fprintf(stderr, "tinyjoypad: %s. This needs none:\n  ", reason->text);
    arguments_print(&command, stderr);
    free(name);
    return STATUS_BAD_INPUT;
}

/* SDL takes SIGTERM as a request to quit, which finishes saves and recordings. */
static void quit_on_hang_up(int number)
{
    (void)number;
    raise(SIGTERM);
}

static Status play(const Request *request)
{
    Error error;
    char *folder = user_folder(&error);
    if (!folder)
        return command_report(&error, STATUS_BAD_INPUT);
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN)
        sigaction(SIGHUP, &(struct sigaction){.sa_handler = quit_on_hang_up}, NULL);
    signal(SIGPIPE, SIG_IGN);
    App *app = app_open(&request->app, folder);
    free(folder);
    Status status = STATUS_DONE;
    if (!start(app, request, &error)) {
        status = command_report(&error, STATUS_BAD_INPUT);
    } else if (!window_run(app, &request->window, &error)) {
        status = suggest_capture(app, request->program, &error);
    } else if (app->session && app->session->crashed) {
        status = STATUS_FAILED;
    }
    return app_close(app) ? status : STATUS_BAD_INPUT;
}

static Status play_inspected(Request *request)
{
    Error error;
    if (request->inspector.gdb && (!request->name || names_folder(request))) {
        error_set(&error, "--gdb needs a game or a file, as in: tinyjoypad skyfall --gdb 1234");
        return command_report(&error, STATUS_BAD_INPUT);
    }
    request->app.debugged = request->inspector.gdb;
    request->app.inspector = inspector_open(&request->inspector, &error);
    if (!request->app.inspector)
        return command_report(&error, STATUS_BAD_INPUT);
    const Status status = play(request);
    inspector_close(request->app.inspector);
    return status;
}

static Status write_lists(const Request *request)
{
    Error error;
    const Box size = window_size(&request->window, (Box){0, 0, 640, 360});
    for (size_t i = 0; request->list && i < CATALOGUE_SIZE; i++)
        printf("%zu. %s\n", i + 1, CATALOGUE[i].title);
    if ((request->launchers && !export_launchers(&error)) ||
        (request->screenshots && !export_screenshots(size, &error)))
        return command_report(&error, STATUS_BAD_INPUT);
    return STATUS_DONE;
}

Status command_play(int argc, char **argv)
{
    Error error;
    Request request = {.program = argv[0]};
    if (!read_request(&request, argc, argv, &error)) {
        if (request.name)
            command_suggest(&error);
        return command_report(&error, STATUS_BAD_INPUT);
    }
    if (request.help) {
        fputs(USAGE, stdout);
        command_print_summaries();
        return STATUS_DONE;
    }
    if (request.version) {
        puts("tinyjoypad " TINYJOYPAD_VERSION);
        return STATUS_DONE;
    }
    const bool lists = request.list || request.launchers || request.screenshots;
    if (!lists && (request.inspector.strict || request.inspector.gdb))
        return play_inspected(&request);
    return lists ? write_lists(&request) : play(&request);
}
