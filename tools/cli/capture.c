/* `tinyjoypad capture`: plays without a window. Every file is read, or tried for writing, before
 * the first tick, so that a mistake costs no time and changes nothing. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/path.h"
#include "host/image/eeprom_file.h"
#include "host/media/picture.h"
#include "host/media/streams.h"
#include "host/script_file.h"
#include "host/system/endings.h"
#include "host/target_lookup.h"
#include "host/terminal.h"
#include "player/console/script.h"
#include "tools/cli/capture_request.h"
#include "tools/cli/command.h"
#include "tools/cli/progress.h"

enum { TICKS_PER_PROGRESS_UPDATE = 64 };

typedef struct Capture {
    CaptureRequest request;
    Target target;
    Script script;
    Frame expected;
    EepromFile eeprom;
    Console *console;
    Inspector *inspector;
    Streams streams;
    uint32_t ticks_played;
    double seconds_taken;
    Status status;
} Capture;

static void report(Capture *capture, const Error *error, Status status)
{
    capture->status = command_worse(capture->status, command_report(error, status));
}

static bool read_inputs(Capture *capture, Error *error)
{
    const char *const *paths = capture->request.paths;
    return target_find(&capture->target, paths[CAPTURE_TARGET], error) &&
           (!paths[CAPTURE_INPUT] || script_load(&capture->script, paths[CAPTURE_INPUT], error)) &&
           (!paths[CAPTURE_EXPECT] ||
            picture_load(&capture->expected, paths[CAPTURE_EXPECT], error)) &&
           (!paths[CAPTURE_EEPROM] ||
            eeprom_file_load(&capture->eeprom, paths[CAPTURE_EEPROM], error));
}

static bool connect_tools(Capture *capture, Error *error)
{
    const CaptureRequest *request = &capture->request;
    if (!request->inspector.strict && !request->inspector.gdb)
        return true;
    capture->inspector = inspector_open(&request->inspector, error);
    if (capture->inspector) {
        target_inspect(&capture->target, request->paths[CAPTURE_TARGET], capture->console,
                       capture->inspector);
    }
    return capture->inspector != NULL;
}

static bool prepare(Capture *capture, Error *error)
{
    const CaptureRequest *request = &capture->request;
    const char *const *paths = request->paths;
    if (!read_inputs(capture, error))
        return false;
    /* Dying at once would leave half-written files behind. */
    endings_defer(false);
    if ((paths[CAPTURE_PNG] && !output_try(paths[CAPTURE_PNG], error)) ||
        (paths[CAPTURE_EEPROM] && !output_try(paths[CAPTURE_EEPROM], error)))
        return false;
    const ConsoleOptions options = {capture->eeprom.exists ? capture->eeprom.bytes : NULL,
                                    request->machine, terminal_print_line};
    capture->console = target_open(&capture->target, request->emulated, &options, error);
    Error news;
    if (capture->console && console_board_news(capture->console, &news))
        report(capture, &news, STATUS_DONE);
    return capture->console && connect_tools(capture, error) &&
           streams_open(&capture->streams, capture->console, paths[CAPTURE_GIF], request->framing,
                        paths[CAPTURE_WAV], paths[CAPTURE_VCD], error);
}

static void play(Capture *capture)
{
    Error error;
    Progress progress = progress_start();
    bool running = true, writing = true;
    uint32_t tick = 0;
    for (; tick < capture->request.ticks && running && writing && !endings_noted(); tick++) {
        do {
            running =
                console_tick(capture->console, script_buttons(&capture->script, tick), &error);
        } while (console_halted(capture->console) && !endings_noted());
        writing = streams_add_tick(&capture->streams);
        if (tick % TICKS_PER_PROGRESS_UPDATE == 0)
            progress_update(&progress, tick, capture->request.ticks);
    }
    capture->seconds_taken = progress_finish(&progress);
    capture->ticks_played = tick;
    if (!running) {
        const Error cause = error;
        error_set(&error, "%s: on tick %u %s", capture->request.paths[CAPTURE_TARGET], tick - 1,
                  cause.text);
        report(capture, &error, STATUS_FAILED);
    }
}

static void print_stats(const Capture *capture)
{
    const uint64_t time = console_time(capture->console);
    const double seconds = (double)time / BOARD_CLOCK_HZ;
    printf("ticks=%u\nseconds=%.3f\nrealtime=%.2f\n", capture->ticks_played, seconds,
           seconds / capture->seconds_taken);
    if (!console_has_chip(capture->console) || !time)
        return;
    const MachineStats stats = console_readings(capture->console).stats;
    printf("cycles=%" PRIu64 "\nscreens_per_second=%.1f\nawake=%.3f\nspare_ram=%u\n", stats.time,
           (double)stats.panel_data_bytes / sizeof(Frame) / seconds,
           (double)stats.time_awake / (double)time, stats.spare_ram);
    printf("scl_high=%u\nscl_low=%u\nscl_period=%u\n", stats.scl_high, stats.scl_low,
           stats.scl_period);
}

static uint32_t count_differences(const Frame *one, const Frame *other)
{
    uint32_t count = 0;
    for (int32_t page = 0; page < FRAME_PAGES; page++) {
        for (int32_t x = 0; x < FRAME_WIDTH; x++)
            count += (uint32_t)__builtin_popcount(one->pages[page][x] ^ other->pages[page][x]);
    }
    return count;
}

/* The difference goes in the working folder, not among the golden frames. */
static void compare(Capture *capture, const Frame *frame, const char *path)
{
    const uint32_t count = count_differences(&capture->expected, frame);
    if (!count)
        return;
    char *stem = path_stem(path), *picture = memory_format("%s.diff.png", stem);
    free(stem);
    Error error;
    error_set(&error, "%s: the last frame differs in %u pixel%s", path, count,
              count > 1 ? "s" : "");
    report(capture, &error, STATUS_FAILED);
    const bool saved = picture_save_difference(&capture->expected, frame, picture, &error);
    if (saved)
        error_set(&error, "%s shows missing pixels in orange and extra ones in blue", picture);
    report(capture, &error, saved ? STATUS_FAILED : STATUS_BAD_INPUT);
    free(picture);
}

static bool save_picture(const Frame *frame, Framing framing, const char *path, Error *error)
{
    Light light;
    frame_light(frame, &light);
    return framing.scale ? camera_save_picture(&light, framing, path, error)
                         : picture_save(frame, path, error);
}

static void write_results(Capture *capture)
{
    const char *const *paths = capture->request.paths;
    Error error;
    Frame frame;
    console_frame(capture->console, &frame);
    if (console_stays_dark(capture->console, &error))
        report(capture, &error, STATUS_DONE);
    if (paths[CAPTURE_PNG] &&
        !save_picture(&frame, capture->request.framing, paths[CAPTURE_PNG], &error))
        report(capture, &error, STATUS_BAD_INPUT);
    if (paths[CAPTURE_EXPECT])
        compare(capture, &frame, paths[CAPTURE_EXPECT]);
    if (capture->request.stats)
        print_stats(capture);
    if (!paths[CAPTURE_EEPROM])
        return;
    uint8_t eeprom[BOARD_EEPROM_BYTES];
    console_finished_eeprom(capture->console, eeprom);
    if (!eeprom_file_update(&capture->eeprom, eeprom, paths[CAPTURE_EEPROM], &error))
        report(capture, &error, STATUS_BAD_INPUT);
}

/* A run that is cut short by a signal or a failed write has no results; a crash is a result. */
static void finish(Capture *capture)
{
    Error error;
    const bool whole = capture->ticks_played == capture->request.ticks || capture->status;
    if (endings_noted()) {
        streams_discard(&capture->streams);
        endings_obey();
        return;
    }
    if (!streams_close(&capture->streams, &error))
        report(capture, &error, STATUS_BAD_INPUT);
    if (whole)
        write_results(capture);
}

Status command_capture(int argc, char **argv)
{
    static Capture capture;
    Error error;
    if (!capture_request_read(&capture.request, argc, argv, &capture.status))
        return capture.status;
    if (prepare(&capture, &error)) {
        play(&capture);
        finish(&capture);
    } else {
        report(&capture, &error, STATUS_BAD_INPUT);
    }
    console_close(capture.console);
    inspector_close(capture.inspector);
    script_free(&capture.script);
    return capture.status;
}
