/* Follows a console, tick by tick, into a GIF, a WAV and a VCD file. */
#ifndef HOST_MEDIA_STREAMS_H
#define HOST_MEDIA_STREAMS_H

#include "host/media/gif.h"
#include "host/media/vcd.h"
#include "host/media/wav.h"
#include "player/console/console.h"

typedef struct Streams {
    Console *console;
    GifWriter *gif;
    WavWriter wav;
    VcdWriter vcd;
    bool gif_failed, wav_failed, vcd_failed;
} Streams;

/* A path that is NULL is left out, and a framing without a scale is plain. The WAV needs a console
 * with sound; the VCD, an emulated one. */
bool streams_open(Streams *streams, Console *console, const char *gif, Framing framing,
                  const char *wav, const char *vcd, Error *error);
/* Returns false once a write has failed; streams_close says why. */
bool streams_add_tick(Streams *streams);
/* After a failed tick no file is put in place, since all are cut short. */
bool streams_close(Streams *streams, Error *error);
/* Leaves the destinations as they were. */
void streams_discard(Streams *streams);

#endif
