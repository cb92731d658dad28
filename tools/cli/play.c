/* tinyjoypad [GAME | FILE | FOLDER]: the window. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "base/path.h"
#include "host/flash/arguments.h"
#include "ports/desktop/launchers.h"
#include "ports/desktop/user_folder.h"
#include "tools/cli/command.h"
#include "tools/cli/play_request.h"

/* A launcher's name picks the game; what it holds does not matter. */
static bool find_target(const PlayRequest *request, Target *target, Error *error)
{
    const bool launcher = !request->names_game && path_has_extension(request->name, ".joy");
    if (!launcher && !request->names_game)
        return target_find(target, request->name, error);
    char *title = launcher ? path_stem(request->name) : memory_format("%s", request->name);
    target->game = catalogue_find(title, error);
    free(title);
    return target->game != NULL;
}

static bool names_folder(const PlayRequest *request)
{
    Error no_game;
    struct stat status;
    const char *name = request->name;
    return !request->names_game && stat(name, &status) == 0 && S_ISDIR(status.st_mode) &&
           (strpbrk(name, "/.") || !catalogue_find(name, &no_game));
}

static bool start(App *app, const PlayRequest *request, Error *error)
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
static Status suggest_capture(const App *app, const char *program, const Error *reason)
{
    const Session *session = app->session;
    const char *name = CATALOGUE[0].id;
    if (session)
        name = session->path ? session->path : session->target.game->id;
    const char *const words[] = {program, "capture", name, "--seconds", "5", "--gif", "out.gif"};
    Arguments command = {0};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        arguments_add(&command, words[i]);
    fprintf(stderr, "tinyjoypad: %s. This needs none:\n  ", reason->text);
    arguments_print(&command, stderr);
    arguments_free(&command);
    return STATUS_BAD_INPUT;
}

/* SDL takes SIGTERM as a request to quit, which finishes saves and recordings. */
static void quit_on_hang_up(int number)
{
    (void)number;
    raise(SIGTERM);
}

static Status play(const PlayRequest *request)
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

static Status play_inspected(PlayRequest *request)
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

static Status write_lists(const PlayRequest *request)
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
    PlayRequest request;
    if (!play_request_parse(&request, argc, argv, &error)) {
        if (request.name)
            command_suggest(&error);
        return command_report(&error, STATUS_BAD_INPUT);
    }
    if (request.help) {
        fputs(PLAY_HELP, stdout);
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
