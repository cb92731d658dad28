#include "ports/desktop/own_game.h"

#include <string.h>

#include "host/image/about_file.h"

static void describe(Desktop *desktop, const Image *image, About *about)
{
    about_file(about, rebuilder_folder(desktop->rebuilder)->elf, image);
    about_set(desktop->app->help, about->help);
}

bool own_game_launch(Desktop *desktop, const char *path, Error *error)
{
    desktop->rebuilder = rebuilder_open(path, error);
    if (!desktop->rebuilder)
        return false;
    const GameFolder *folder = rebuilder_folder(desktop->rebuilder);
    Target target = {0};
    About about;
    const bool built = rebuilder_build_now(desktop->rebuilder, &target.image, error);
    if (!built && !desktop->options.watch)
        return FAIL(error, "nothing to play; with --watch the window waits for a remedy");
    if (built)
        describe(desktop, &target.image, &about);
    else
        desktop->app->build_failure = *error;
    desktop->app->direct = true;
    return desktop_launch(desktop, &target, built ? about.title : folder->id, folder->elf, true,
                          error);
}

bool own_game_follow(Desktop *desktop)
{
    App *app = desktop->app;
    const char *path = app->session->path;
    if (!desktop->rebuilder || !path ||
        strcmp(path, rebuilder_folder(desktop->rebuilder)->elf) != 0)
        return false;
    Image image;
    Error error;
    const RebuildNews news = rebuilder_poll(desktop->rebuilder, &image, &error);
    if (news == REBUILD_STARTED) {
        notice_say(&app->notice, "Building");
    } else if (news == REBUILD_FAILED) {
        app->build_failure = error;
        app->notice.ticks_left = 0;
        app->scene_stale = true;
    } else if (news == REBUILD_DONE) {
        app->build_failure.text[0] = '\0';
        About about;
        describe(desktop, &image, &about);
        desktop_reload(desktop, &image);
    }
    return true;
}
