/* What a player waits for in the window, in CPU time, without a display. tools/benchmark-commands
 * runs it in an empty folder, which becomes the user folder.
 * usage: library FOLDER | drop FILE... | states MINUTES GAME|FILE... | changed MINUTES GAME */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

#include "base/memory.h"
#include "base/path.h"
#include "host/target_lookup.h"
#include "player/session/pace.h"
#include "player/session/slots.h"
#include "player/session/state_file.h"
#include "ports/desktop/desktop.h"
#include "tests/ports/expect.h"
#include "tests/support/random.h"

enum { MINUTE_TICKS = 3606, TICKS_A_PRESS = 10, SCROLL_FRAMES = 600 };

static Desktop *desktop;
static Error error;
static double started, frame_started, longest_frame, time_taken;

static double cpu_ms(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static void start_timing(void)
{
    started = frame_started = cpu_ms();
    longest_frame = time_taken = 0;
}

/* As the window's loop does it. All that was done since the last frame counts in this one. */
static void frame(void)
{
    desktop_tick(desktop);
    app_draw(desktop->app);
    desktop->app->canvas.damage_count = 0;
    const double least = PACE_TICK_US / 1000.0;
    while (cpu_ms() - frame_started < least && app_work(desktop->app))
        continue;
    const double now = cpu_ms(), length = now - frame_started;
    longest_frame = length > longest_frame ? length : longest_frame;
    time_taken += length > least ? length : least;
    frame_started = now;
}

static void report(const char *subject, const char *deed)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("%-22s %-22s %8.2f s %8.0f ms of CPU, longest frame %5.0f ms %4ld MB\n", subject, deed,
           time_taken / 1000, cpu_ms() - started, longest_frame, usage.ru_maxrss / 1024);
    start_timing();
}

static void open_window(void)
{
    desktop = desktop_open(&(DesktopOptions){0}, "./");
    app_resize(desktop->app, 1024, 576);
}

static void set_key(Key key, bool down)
{
    desktop_event(desktop, &(Event){.kind = EVENT_KEY, .key = key, .on = down});
}

static void type(const char *keys)
{
    for (; *keys; keys++) {
        set_key((Key)*keys, true);
        set_key((Key)*keys, false);
        frame();
    }
}

static void drop(const char *path)
{
    desktop_event(desktop, &(Event){.kind = EVENT_DROP, .path = path});
}

static void until_listed(void)
{
    do
        frame();
    while (desktop->app->menu.count == CATALOGUE_SIZE);
}

static void until_idle(void)
{
    do
        frame();
    while (!library_idle(&desktop->app->menu.library));
}

static void time_library(const char *folder)
{
    char subject[32];
    open_window();
    drop(folder);
    until_listed();
    snprintf(subject, sizeof subject, "folder of %zu", desktop->app->menu.count - CATALOGUE_SIZE);
    report(subject, "list what is dropped");
    until_idle();
    report(subject, "read every title");
    desktop_close(desktop);

    start_timing();
    open_window();
    frame();
    report(subject, "open again");
    until_idle();
    report(subject, "look for changes");
    type("/tiny dug\b\b\b\b\b\b\b\b\033");
    report(subject, "search, 18 keys");
    set_key(KEY_DOWN, true);
    for (int32_t i = 0; i < SCROLL_FRAMES; i++)
        frame();
    set_key(KEY_DOWN, false);
    report(subject, "scroll");
    type("vt\r");
    report(subject, "star, sort and play");
}

static void time_drops(char **paths, int count)
{
    char subject[32];
    snprintf(subject, sizeof subject, "%d files", count);
    open_window();
    for (int i = 0; i < count; i++)
        drop(paths[i]);
    until_listed();
    report(subject, "list what is dropped");
}

static void launch(const char *name)
{
    Target target;
    EXPECT(target_find(&target, name, &error));
    EXPECT(desktop_launch(desktop, &target, name, target.game ? NULL : name, false, &error));
}

static void play(uint32_t minutes)
{
    uint64_t seed = 1;
    uint8_t buttons = 0;
    for (uint32_t tick = 0; tick < minutes * MINUTE_TICKS; tick++) {
        if (tick % TICKS_A_PRESS == 0)
            buttons = (uint8_t)(1 << random_below(&seed, 6)) & (BOARD_GESTURE_PAUSE - 1);
        session_tick(desktop->app->session, buttons);
    }
    start_timing();
}

static void load(size_t slot)
{
    EXPECT(session_load_state(desktop->app->session, slot));
    app_show_dialog(desktop->app, DIALOG_NONE);
    do
        frame();
    while (desktop->app->session->loading || run_replaying(&desktop->app->session->run));
}

/* Ends with the game closed. */
static void time_states(const char *name, const char *subject)
{
    const uint32_t ticks = desktop->app->session->run.ticks;
    EXPECT(session_save_state(desktop->app->session, 0));
    frame();
    report(subject, "save a state");
    load(0);
    report(subject, "load it");
    desktop_leave_game(desktop);
    frame();
    report(subject, "leave");
    launch(name);
    frame();
    load(SLOT_PLACE);
    report(subject, "continue");
    EXPECT(desktop->app->session->run.ticks >= ticks);
    desktop_leave_game(desktop);
}

static void time_session(const char *name, uint32_t minutes)
{
    char subject[32];
    snprintf(subject, sizeof subject, "%.13s, %u min", path_name(name), minutes);
    launch(name);
    play(minutes);
    time_states(name, subject);
}

/* To the reader, a state with another outcome is one of another version of the game. */
static void spoil_outcome(const char *id)
{
    const Store *store = &desktop->store;
    char *name = memory_format("states/%s-1.state", id);
    Buffer old = {0}, spoiled = {0};
    StateFile file;
    EXPECT(store->read(store, name, STATE_MAX_BYTES, &old, &error) == STORE_FOUND);
    EXPECT(state_file_read(&file, name, old.bytes, old.size, &error));
    file.outcome++;
    state_file_write(&file, &spoiled);
    EXPECT(store->write(store, name, spoiled.bytes, spoiled.size, &error));
    script_free(&file.presses);
    buffer_free(&old);
    buffer_free(&spoiled);
    free(name);
}

static void time_changed_game(const char *id, uint32_t minutes)
{
    char subject[32];
    snprintf(subject, sizeof subject, "changed, %u min", minutes);
    launch(id);
    play(minutes);
    EXPECT(session_save_state(desktop->app->session, 0));
    spoil_outcome(id);
    start_timing();
    load(0);
    EXPECT(console_has_chip(desktop->app->session->run.console));
    report(subject, "replay on its image");
    snprintf(subject, sizeof subject, "firmware, %u min", minutes);
    time_states(id, subject);
}

int main(int argc, char **argv)
{
    EXPECT(argc >= 3);
    start_timing();
    if (strcmp(argv[1], "library") == 0) {
        time_library(argv[2]);
    } else if (strcmp(argv[1], "drop") == 0) {
        time_drops(argv + 2, argc - 2);
    } else {
        void (*const time_one)(const char *, uint32_t) =
            strcmp(argv[1], "changed") == 0 ? time_changed_game : time_session;
        open_window();
        for (int i = 3; i < argc; i++)
            time_one(argv[i], (uint32_t)strtoul(argv[2], NULL, 10));
    }
    return !desktop_close(desktop);
}
