/* Streams a frame a tick into a looping GIF that plays in real time. */
#ifndef HOST_MEDIA_GIF_H
#define HOST_MEDIA_GIF_H

#include "base/error.h"
#include "host/media/camera.h"

typedef struct GifWriter GifWriter;

enum { GIF_MAX_SCALE = 16 };

/* Each pixel becomes a square of `scale`, from 1 to GIF_MAX_SCALE. Returns NULL on failure. */
GifWriter *gif_open(const char *path, uint32_t scale, Error *error);
GifWriter *gif_open_as_seen(const char *path, Framing framing, Error *error);
/* Returns false once a write has failed; gif_close says why. */
bool gif_add(GifWriter *writer, const Frame *frame);
/* Puts the file in place and frees the writer. */
bool gif_close(GifWriter *writer, Error *error);
/* Frees the writer, which may be NULL, and leaves the destination as it was. */
void gif_discard(GifWriter *writer);

#endif
