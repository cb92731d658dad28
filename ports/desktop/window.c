#include "ports/desktop/window.h"

#include <time.h>

#include "host/uptime.h"
#include "player/session/pace.h"
#include "ports/desktop/event.h"
#include "ports/desktop/speaker.h"

enum { USUAL_WIDTH = 1024, USUAL_HEIGHT = 576 };

typedef struct Loop {
    Desktop *desktop;
    App *app;
    Display *display;
    Speaker *speaker;
    bool uncapped;
    Box windowed; /* the last size when not fullscreen, in points */
    uint64_t next_tick_us, count_start_us;
    uint32_t frames;
} Loop;

static void sleep_until(uint64_t wake_us)
{
    const uint64_t now = uptime_us();
    if (wake_us > now)
        nanosleep(&(struct timespec){.tv_nsec = (long)(wake_us - now) * 1000}, NULL);
}

static void take_event(void *context, const Event *event)
{
    const Loop *loop = context;
    const Box points = display_points(loop->display), pixels = loop->app->canvas.whole;
    Event scaled = *event;
    scaled.x = event->x * pixels.w / larger(points.w, 1);
    scaled.y = event->y * pixels.h / larger(points.h, 1);
    desktop_event(loop->desktop, &scaled);
}

static void tick(Loop *loop)
{
    const int16_t *samples = NULL;
    desktop_tick(loop->desktop);
    const size_t count = app_sound(loop->app, &samples);
    speaker_play(loop->speaker, samples, count, app_volume(loop->app));
}

static void show(Loop *loop)
{
    App *app = loop->app;
    char title[256];
    app_title(app, title, sizeof title);
    display_set(loop->display, title, app->preferences.fullscreen, app->canvas.pointing);
    const Box size = display_size(loop->display);
    if (size.w != app->canvas.whole.w || size.h != app->canvas.whole.h) {
        app_resize(app, size.w, size.h);
        if (!app->preferences.fullscreen)
            loop->windowed = display_points(loop->display);
    }
    if (loop->uncapped)
        canvas_damage_pixels(&app->canvas, size);
    app_draw(app);
    display_present(loop->display, &app->canvas);
    app->canvas.damage_count = 0;
}

static void count_frame(Loop *loop)
{
    const uint64_t elapsed = uptime_us() - loop->count_start_us;
    loop->frames++;
    if (elapsed < SECOND_US)
        return;
    loop->app->frames_a_second =
        (uint32_t)(((uint64_t)loop->frames * SECOND_US + elapsed / 2) / elapsed);
    loop->count_start_us += elapsed;
    loop->frames = 0;
}

static void await_tick(Loop *loop)
{
    while (uptime_us() < loop->next_tick_us && app_work(loop->app))
        continue;
    sleep_until(loop->next_tick_us);
}

static void run_loop(Loop *loop)
{
    loop->next_tick_us = loop->count_start_us = uptime_us();
    for (;;) {
        events_poll(take_event, loop);
        if (loop->app->done)
            return;
        for (uint32_t due = pace_ticks_due(&loop->next_tick_us, uptime_us()); due > 0; due--)
            tick(loop);
        show(loop);
        count_frame(loop);
        if (loop->uncapped)
            app_work(loop->app);
        else
            await_tick(loop);
    }
}

Box window_size(const WindowOptions *options, Box usual)
{
    const int32_t width = options->width, height = options->height;
    if (!width && !height)
        return usual;
    return (Box){0, 0, width ? width : smaller(height * 16 / 9, DISPLAY_MOST_PIXELS),
                 height ? height : width * 9 / 16};
}

static Box remembered_size(const Settings *settings)
{
    return (Box){
        0, 0, settings_number(settings, "width", FRAME_WIDTH, DISPLAY_MOST_PIXELS, USUAL_WIDTH),
        settings_number(settings, "height", FRAME_HEIGHT, DISPLAY_MOST_PIXELS, USUAL_HEIGHT)};
}

static void remember_size(App *app, Box size)
{
    Error error;
    Settings *settings = &app->preferences.settings;
    if (!settings_set_number(settings, "width", size.w, &error) ||
        !settings_set_number(settings, "height", size.h, &error))
        notice_report(&app->notice, &error);
}

bool window_run(Desktop *desktop, const WindowOptions *options, Error *error)
{
    App *app = desktop->app;
    const Box size = window_size(options, remembered_size(&app->preferences.settings));
    app->preferences.fullscreen |= options->fullscreen;
    const DisplayOptions display = {size.w, size.h, app->preferences.fullscreen, options->software,
                                    .vsync = !options->uncapped};
    Loop loop = {desktop, app, display_open(&display, error), .uncapped = options->uncapped,
                 .windowed = size};
    if (!loop.display)
        return false;
    tick(&loop);
    show(&loop);
    events_start_gamepads();
    loop.speaker = options->silent ? NULL : speaker_open();
    run_loop(&loop);
    if (loop.windowed.w != size.w || loop.windowed.h != size.h)
        remember_size(app, loop.windowed);
    speaker_close(loop.speaker);
    display_close(loop.display);
    return true;
}
