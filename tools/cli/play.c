/* tinyjoypad [GAME | FILE... | FOLDER...]: the window. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "base/path.h"
#include "host/image/about_file.h"
#include "host/image/local_disk.h"
#include "host/system/endings.h"
#include "host/target_lookup.h"
#include "host/terminal.h"
#include "player/flash/arguments.h"
#include "player/store/setup.h"
#include "ports/desktop/launchers.h"
#include "ports/desktop/own_game.h"
#include "ports/desktop/user_folder.h"
#include "tools/cli/command.h"
#include "tools/cli/play_request.h"
#include "tools/cli/subcommands.h"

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

static bool names_zip_of_several(const PlayRequest *request)
{
    Error unused;
    Zip zip = {0};
    const bool several = !request->names_game && strpbrk(request->name, "/.") &&
                         zip_is_at(request->name) && zip_list(&zip, request->name, &unused) &&
                         zip.images > 1;
    zip_free(&zip);
    return several;
}

static bool names_collection(const PlayRequest *request)
{
    return request->paths.size || (names_folder(request) && !game_folder_at(request->name)) ||
           names_zip_of_several(request);
}

/* Of several, such as *.zip gives, a bad one is reported and the rest are added. */
static bool add_to_menu(Menu *menu, const PlayRequest *request, Error *error)
{
    const Disk *disk = menu->library.disk;
    Additions additions = {0};
    if (request->paths.size)
        buffer_add(&additions.asked, request->paths.bytes, request->paths.size);
    else
        additions_ask(&additions, request->name);
    while (!additions_search(&additions, disk))
        continue;
    const bool added = menu_add(menu, &additions) > 0;
    error_set(error, "none of those could be added");
    for (const char *text = NULL; (text = buffer_next_string(&additions.failures, text));) {
        if (request->paths.size)
            terminal_report(text);
        else
            error_set(error, "%s", text);
    }
    additions_free(&additions, disk);
    return added;
}

/* A file with no better title goes by its whole name. */
static bool launch_file(Desktop *desktop, const Target *target, const char *path, Error *error)
{
    About about, bare;
    about_file(&about, path, &target->image);
    about_name(&bare, path);
    const char *title = strcmp(about.title, bare.title) == 0 ? path_name(path) : about.title;
    about_set(desktop->app->help, about.help);
    return desktop_launch(desktop, target, title, path, true, error);
}

static void remember_board(App *app, const Target *target)
{
    Error error;
    const Owner owner = target_owner(target);
    if (!setup_choose_board(&app->preferences.settings, &owner, &app->options.machine.board,
                            &error))
        notice_report(&app->notice, &error);
}

static bool start(Desktop *desktop, const PlayRequest *request, Error *error)
{
    Target target;
    if (!request->name)
        return true;
    if (names_collection(request))
        return add_to_menu(&desktop->app->menu, request, error);
    if (names_folder(request))
        return own_game_launch(desktop, request->name, error);
    if (!find_target(request, &target, error)) {
        if (!request->names_game && !strpbrk(request->name, "/."))
            subcommands_suggest(error);
        return false;
    }
    if (target.game && request->desktop.watch)
        return FAIL(error, "--watch needs a game's folder or a file, such as build/firmware/%s.hex",
                    target.game->id);
    if (request->names_wiring && !target.game)
        remember_board(desktop->app, &target);
    desktop->app->direct = true;
    char *whole = target.game ? NULL : realpath(request->name, NULL);
    menu_note_played(&desktop->app->menu, target.game ? target.game->id : whole ? whole : "");
    free(whole);
    if (!target.game)
        return launch_file(desktop, &target, request->name, error);
    return desktop_launch(desktop, &target, target.game->title, NULL,
                          request->desktop.app.emulated || request->names_board, error);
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
    Buffer line = {0};
    arguments_print(&command, &line);
    fprintf(stderr, "%s\n", line.bytes);
    buffer_free(&line);
    arguments_free(&command);
    return STATUS_BAD_INPUT;
}

static Status play(const PlayRequest *request)
{
    Error error;
    char *folder = user_folder(&error);
    if (!folder)
        return command_report(&error, STATUS_BAD_INPUT);
    /* Quitting finishes saves and recordings. */
    endings_ask_to_quit();
    Desktop *desktop = desktop_open(&request->desktop, folder);
    const App *app = desktop->app;
    free(folder);
    Status status = STATUS_DONE;
    if (!start(desktop, request, &error)) {
        status = command_report(&error, STATUS_BAD_INPUT);
    } else if (!window_run(desktop, &request->window, &error)) {
        status = suggest_capture(app, request->program, &error);
    } else if (app->session && app->session->crashed) {
        status = STATUS_FAILED;
    }
    return desktop_close(desktop) ? status : STATUS_BAD_INPUT;
}

static Status play_inspected(PlayRequest *request)
{
    Error error;
    if (request->inspector.gdb && (!request->name || names_collection(request))) {
        error_set(&error, "--gdb needs a game or a file, as in: tinyjoypad skyfall --gdb 1234");
        return command_report(&error, STATUS_BAD_INPUT);
    }
    request->desktop.inspector = inspector_open(&request->inspector, &error);
    if (!request->desktop.inspector)
        return command_report(&error, STATUS_BAD_INPUT);
    const Status status = play(request);
    inspector_close(request->desktop.inspector);
    return status;
}

/* A file or a folder joins the games, as it does in the menu. */
static bool fill_menu(Menu *menu, const PlayRequest *request, Error *error)
{
    Target target;
    if (!request->name)
        return true;
    if (!names_folder(request) && !names_collection(request)) {
        if (!find_target(request, &target, error))
            return false;
        if (target.game)
            return true;
    }
    if (request->launchers)
        return FAIL(error, "%s: a .joy file can start only the built-in games; leave it out",
                    request->name);
    return add_to_menu(menu, request, error);
}

static Status write_lists(const PlayRequest *request)
{
    static Menu menu;
    Error error;
    const Box size = window_size(&request->window, (Box){0, 0, 640, 360});
    Disk disk = local_disk_open();
    menu_open(&menu, NULL, &disk, NULL);
    bool done = fill_menu(&menu, request, &error);
    const Bookmark bookmark = menu_bookmark(&menu);
    library_read_new(&menu.library, SIZE_MAX);
    menu_return_to(&menu, bookmark);
    for (size_t i = 0; done && request->list && i < menu.count; i++)
        printf("%zu. %s\n", i + 1, menu.all[i].entry->title);
    done = done && (!request->launchers || launchers_write(&error)) &&
           (!request->screenshots || launchers_write_screenshots(&menu, size, &error));
    menu_close(&menu);
    local_disk_close(&disk);
    return done ? STATUS_DONE : command_report(&error, STATUS_BAD_INPUT);
}

Status command_play(int argc, char **argv)
{
    Error error;
    PlayRequest request;
    if (!play_request_parse(&request, argc, argv, &error)) {
        if (request.name)
            subcommands_suggest(&error);
        return command_report(&error, STATUS_BAD_INPUT);
    }
    if (request.help) {
        fputs(PLAY_HELP, stdout);
        subcommands_print();
        return STATUS_DONE;
    }
    if (request.version) {
        puts("tinyjoypad " TINYJOYPAD_VERSION);
        return STATUS_DONE;
    }
    request.desktop.app.runs_unfocused = request.desktop.watch || request.inspector.gdb;
    const bool lists = request.list || request.launchers || request.screenshots;
    if (!lists && (request.inspector.strict || request.inspector.gdb))
        return play_inspected(&request);
    return lists ? write_lists(&request) : play(&request);
}
