/* Screenshots, GIFs and input scripts, written to captures/ in the user folder.
 * The path of each goes to standard output. */
#ifndef HOST_MEDIA_RECORDER_H
#define HOST_MEDIA_RECORDER_H

#include "host/media/gif.h"
#include "player/console/script.h"
#include "player/session/notice.h"

typedef struct Recorder {
    const char *folder;
    const char *name; /* what the files' names start with */
    Notice *notice;
    GifWriter *gif;
    char *gif_path;
    bool taking_input;
    Script input;
} Recorder;

void recorder_screenshot(Recorder *recorder, const Frame *frame);
void recorder_start_gif(Recorder *recorder);
/* Adds a picture to the GIF, if there is one. */
void recorder_add_frame(Recorder *recorder, const Frame *frame);
/* Each does nothing unless that recording is under way. */
void recorder_finish_gif(Recorder *recorder);
void recorder_finish_input(Recorder *recorder, uint32_t ticks);
/* As recorder_finish_input, but if the script cannot be written the recording goes on. */
void recorder_stop_input(Recorder *recorder, uint32_t ticks);

#endif
