#include "ports/desktop/desktop.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "host/files/folder_store.h"
#include "host/flash/serial_ports.h"
#include "host/image/image_file.h"
#include "host/image/local_disk.h"
#include "host/session_symbols.h"
#include "host/terminal.h"
#include "ports/desktop/calendar.h"
#include "ports/desktop/own_game.h"

enum { WATCH_TICKS = 15 };

static void follow_console(void *context, Session *session)
{
    Desktop *desktop = context;
    inside_forget(&desktop->app->inside);
    if (desktop->options.inspector && console_has_chip(session->run.console))
        session_inspect(session, desktop->options.inspector);
}

static void film(void *context, Session *session)
{
    Recorder *recorder = &((Desktop *)context)->recorder;
    if (!recorder->gif)
        return;
    Frame frame;
    run_frame(&session->run, &frame);
    recorder_add_frame(recorder, &frame);
}

Desktop *desktop_open(const DesktopOptions *options, const char *folder)
{
    Desktop *desktop = memory_zeroed(sizeof *desktop);
    desktop->options = *options;
    desktop->folder = memory_format("%s", folder);
    desktop->store = folder_store(desktop->folder);
    AppOptions app = options->app;
    app.store = &desktop->store;
    desktop->disk = local_disk_open();
    app.disk = &desktop->disk;
    app.log = terminal_report;
    app.hooks = (SessionHooks){desktop, follow_console, film, terminal_print_line, calendar_now};
    app.name_time = calendar_name;
    desktop->app = app_open(&app);
    desktop->app->flash = (FlashSetup){.store = &desktop->store,
                                       .list_ports = serial_ports_list,
                                       .given_programmer = options->programmer,
                                       .given_port = options->port,
                                       .given_panel = app.machine.panel};
    desktop->app->inside.read_variables = session_read_variables;
    if (options->inside)
        inside_choose(&desktop->app->inside, options->inside);
    return desktop;
}

static void follow_session(Desktop *desktop)
{
    const Session *session = desktop->app->session;
    const GameEntry *game = session->target.game;
    desktop->recorder = (Recorder){.folder = desktop->folder,
                                   .name = game ? game->id : session->title,
                                   .notice = &desktop->app->notice};
    if (session->path)
        watch_start(&desktop->watch, session->path);
}

bool desktop_launch(Desktop *desktop, const Target *target, const char *title, const char *path,
                    bool emulated, Error *error)
{
    if (!app_launch(desktop->app, target, title, path, emulated, error))
        return false;
    follow_session(desktop);
    return true;
}

/* If the script cannot be written, the recording goes on. */
static void end_recording(Desktop *desktop)
{
    Session *session = desktop->app->session;
    if (!session->recording)
        return;
    Buffer text = {0};
    session_write_recording(session, &text);
    session->recording = !recorder_save_script(&desktop->recorder, &text);
    buffer_free(&text);
}

static void end_recording_for_good(Desktop *desktop)
{
    end_recording(desktop);
    desktop->app->notice.work_lost |= desktop->app->session->recording;
    desktop->app->session->recording = false;
}

void desktop_leave_game(Desktop *desktop)
{
    recorder_finish_gif(&desktop->recorder);
    end_recording_for_good(desktop);
    app_leave_game(desktop->app);
}

bool desktop_close(Desktop *desktop)
{
    if (desktop->app->session)
        desktop_leave_game(desktop);
    flash_close(desktop->flash);
    rebuilder_close(desktop->rebuilder);
    const bool kept = app_close(desktop->app);
    local_disk_close(&desktop->disk);
    free(desktop->folder);
    free(desktop);
    return kept;
}

/* As the game fills the window when nothing lies over it. Plain captures have no scale. */
static Framing framing_of(const App *app)
{
    const Look look = app_look(app);
    const Box room = app->canvas.whole;
    const int32_t scale = look.turns & 1 ? smaller(room.w / FRAME_HEIGHT, room.h / FRAME_WIDTH)
                                         : smaller(room.w / FRAME_WIDTH, room.h / FRAME_HEIGHT);
    return (Framing){look,
                     app->preferences.captures_as_seen ? clamped(scale, 1, CAMERA_MOST_SCALE) : 0};
}

static void take_screenshot(Desktop *desktop)
{
    const App *app = desktop->app;
    const Framing framing = framing_of(app);
    Frame frame;
    Light light;
    run_frame(&app->session->run, &frame);
    frame_light(&frame, &light);
    /* Only what was drawn knows how bright each pixel is. */
    const bool drawn = app->dialog == DIALOG_NONE && !app->light_stale;
    if (framing.scale)
        recorder_screenshot_as_seen(&desktop->recorder, drawn ? &app->light : &light, framing);
    else
        recorder_screenshot(&desktop->recorder, &frame);
}

static void toggle_gif(Desktop *desktop)
{
    if (desktop->recorder.gif) {
        recorder_finish_gif(&desktop->recorder);
    } else {
        recorder_start_gif(&desktop->recorder, framing_of(desktop->app));
        film(desktop, desktop->app->session);
    }
}

static void follow_flash(Desktop *desktop)
{
    const FlashProgress progress = flash_poll(desktop->flash, 0);
    app_show_flashing(desktop->app, &progress);
}

static void start_flash(Desktop *desktop)
{
    App *app = desktop->app;
    Error error;
    const FlashSetup *setup = &app->flash;
    const FlashRequest request = {.folder = desktop->folder,
                                  .order = flash_setup_order(setup),
                                  .programmer = setup->programmer.name,
                                  .port = setup->programmer.port};
    if (!my_board_remember(&setup->mine, &desktop->store, &error))
        notice_report(&app->notice, &error);
    desktop->flash = flash_start(&request, &error);
    if (desktop->flash)
        follow_flash(desktop);
    else
        notice_report(&app->notice, &error);
}

void desktop_event(Desktop *desktop, const Event *event)
{
    switch (app_event(desktop->app, event)) {
    case REQUEST_NONE:
        break;
    case REQUEST_PLAY:
        follow_session(desktop);
        break;
    case REQUEST_LEAVE:
        desktop_leave_game(desktop);
        break;
    case REQUEST_SCREENSHOT:
        take_screenshot(desktop);
        break;
    case REQUEST_TOGGLE_GIF:
        toggle_gif(desktop);
        break;
    case REQUEST_END_RECORDING:
        end_recording(desktop);
        break;
    case REQUEST_FLASH:
        start_flash(desktop);
        break;
    case REQUEST_STOP_FLASH:
        flash_cancel(desktop->flash);
        break;
    case REQUEST_END_FLASH:
        flash_close(desktop->flash);
        desktop->flash = NULL;
        break;
    }
    desktop->app->filming = desktop->recorder.gif != NULL;
}

void desktop_reload(Desktop *desktop, const Image *image)
{
    Session *session = desktop->app->session;
    notice_say(session->notice, "Reloaded %s: %u bytes", session->title, image->size);
    end_recording_for_good(desktop);
    session_replace_image(session, image);
    desktop->app->scene_stale = true;
}

static void follow_file(Desktop *desktop, Session *session)
{
    if (!session->path || !watch_changed(&desktop->watch, session->path))
        return;
    Error error;
    Image image;
    if (image_load(&image, session->path, &error))
        desktop_reload(desktop, &image);
    else
        notice_report(session->notice, &error);
}

static void report_crash(const Session *session)
{
    char *text = memory_format("%s: %s", session->title, session->fault.text);
    terminal_report(text);
    free(text);
}

void desktop_tick(Desktop *desktop)
{
    App *app = desktop->app;
    Session *session = app->session;
    app_tick(app);
    app->filming = desktop->recorder.gif != NULL;
    if (desktop->flash && app->progress.state == FLASH_RUNNING)
        follow_flash(desktop);
    if (app->dialog == DIALOG_ASK_FLASH && app->ticks % WATCH_TICKS == 0)
        app->scene_stale |= flash_setup_find_port(&app->flash);
    if (session && session->crashed && !desktop->crash_reported)
        report_crash(session);
    desktop->crash_reported = session && session->crashed;
    if (!session)
        return;
    if (desktop->options.inspector && console_has_chip(session->run.console) && !app->ticked)
        inspector_idle(desktop->options.inspector);
    if (desktop->options.watch && !own_game_follow(desktop) && app->ticks % WATCH_TICKS == 0)
        follow_file(desktop, session);
}
