#include "host/media/recorder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/memory.h"
#include "base/path.h"
#include "host/files/file.h"
#include "host/files/folder.h"
#include "host/media/picture.h"
#include "host/system/destination.h"

/* A larger GIF could not be packed as fast as the game runs. */
enum { PLAIN_GIF_SCALE = 4, MOST_GIF_SCALE = 8 };

static char *new_path(const Recorder *recorder, const char *suffix, Error *error)
{
    char *captures = folder_within(recorder->folder, "captures", error);
    if (!captures)
        return NULL;
    char date[32];
    struct tm parts;
    const time_t now = time(NULL);
    strftime(date, sizeof date, "%Y%m%d-%H%M%S", localtime_r(&now, &parts));
    char *stem = memory_format("%s%.100s-%s", captures, recorder->name, date);
    path_flatten(stem + strlen(captures), DESTINATION_FORBIDS);
    char *path = folder_unused_path(stem, suffix);
    free(stem);
    free(captures);
    return path;
}

/* Frees `path`. */
static void announce(const Recorder *recorder, bool written, char *path, const Error *error)
{
    if (written) {
        notice_say(recorder->notice, "Saved %s", path);
        puts(path);
        fflush(stdout);
    } else {
        notice_report(recorder->notice, error);
    }
    free(path);
}

static void conclude(const Recorder *recorder, bool written, char *path, const Error *error)
{
    announce(recorder, written, path, error);
    recorder->notice->work_lost |= !written;
}

void recorder_screenshot(Recorder *recorder, const Frame *frame)
{
    Error error;
    char *path = new_path(recorder, "png", &error);
    conclude(recorder, path && picture_save(frame, path, &error), path, &error);
}

void recorder_screenshot_as_seen(Recorder *recorder, const Light *light, Framing framing)
{
    Error error;
    char *path = new_path(recorder, "png", &error);
    conclude(recorder, path && camera_save_picture(light, framing, path, &error), path, &error);
}

void recorder_start_gif(Recorder *recorder, Framing framing)
{
    Error error;
    const char *path = recorder->gif_path = new_path(recorder, "gif", &error);
    framing.scale = smaller(framing.scale, MOST_GIF_SCALE);
    if (path) {
        recorder->gif = framing.scale ? gif_open_as_seen(path, framing, &error)
                                      : gif_open(path, PLAIN_GIF_SCALE, &error);
    }
    if (!recorder->gif)
        conclude(recorder, false, recorder->gif_path, &error);
}

void recorder_add_frame(Recorder *recorder, const Frame *frame)
{
    if (recorder->gif && !gif_add(recorder->gif, frame))
        recorder_finish_gif(recorder);
}

void recorder_finish_gif(Recorder *recorder)
{
    Error error;
    if (recorder->gif)
        conclude(recorder, gif_close(recorder->gif, &error), recorder->gif_path, &error);
    recorder->gif = NULL;
}

bool recorder_save_script(Recorder *recorder, const Buffer *text)
{
    Error error;
    char *path = new_path(recorder, "txt", &error);
    const bool written = path && file_replace(path, text->bytes, text->size, &error);
    announce(recorder, written, path, &error);
    return written;
}
