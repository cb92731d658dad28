/* Screenshots, GIFs and input scripts, written to captures/ in the user folder.
 * The path of each goes to standard output. */
#ifndef HOST_MEDIA_RECORDER_H
#define HOST_MEDIA_RECORDER_H

#include "base/buffer.h"
#include "host/media/gif.h"
#include "player/session/notice.h"

typedef struct Recorder {
    const char *folder;
    const char *name; /* what the files' names start with */
    Notice *notice;
    GifWriter *gif;
    char *gif_path;
} Recorder;

void recorder_screenshot(Recorder *recorder, const Frame *frame);
void recorder_screenshot_as_seen(Recorder *recorder, const Light *light, Framing framing);
/* A plain one, if the framing has no scale. */
void recorder_start_gif(Recorder *recorder, Framing framing);
/* Adds a picture to the GIF, if there is one. */
void recorder_add_frame(Recorder *recorder, const Frame *frame);
/* Does nothing unless there is one. */
void recorder_finish_gif(Recorder *recorder);
/* A failure is not yet lost work, since the caller may try again. */
bool recorder_save_script(Recorder *recorder, const Buffer *text);

#endif
