#include "host/media/streams.h"

static void add_pins(void *writer, uint64_t time, uint8_t levels)
{
    vcd_add(writer, time, levels);
}

bool streams_open(Streams *streams, Console *console, const char *gif, Framing framing,
                  const char *wav, const char *vcd, Error *error)
{
    *streams = (Streams){.console = console};
    if (gif)
        streams->gif =
            framing.scale ? gif_open_as_seen(gif, framing, error) : gif_open(gif, 1, error);
    if ((gif && !streams->gif) || (wav && !wav_open(&streams->wav, wav, error)) ||
        (vcd && !vcd_open(&streams->vcd, vcd, console_board(console), error))) {
        streams_discard(streams);
        return false;
    }
    if (vcd)
        console_watch_pins(console, add_pins, &streams->vcd);
    return true;
}

bool streams_add_tick(Streams *streams)
{
    if (streams->gif) {
        Frame frame;
        console_frame(streams->console, &frame);
        streams->gif_failed = !gif_add(streams->gif, &frame);
    }
    if (streams->wav.output.stream) {
        const int16_t *samples = NULL;
        const size_t count = console_sound(streams->console, &samples);
        streams->wav_failed = !wav_add(&streams->wav, samples, count);
    }
    streams->vcd_failed = streams->vcd.output.stream && ferror(streams->vcd.output.stream);
    return !streams->gif_failed && !streams->wav_failed && !streams->vcd_failed;
}

bool streams_close(Streams *streams, Error *error)
{
    const bool whole = !streams->gif_failed && !streams->wav_failed && !streams->vcd_failed;
    bool written = true;
    if (streams->gif && (whole || streams->gif_failed)) {
        written = gif_close(streams->gif, error);
        streams->gif = NULL;
    }
    if (streams->wav.output.stream && (whole || streams->wav_failed))
        written &= wav_close(&streams->wav, error);
    if (streams->vcd.output.stream && (whole || streams->vcd_failed))
        written &= vcd_close(&streams->vcd, console_time(streams->console), error);
    streams_discard(streams);
    return written;
}

void streams_discard(Streams *streams)
{
    console_watch_pins(streams->console, NULL, NULL);
    gif_discard(streams->gif);
    output_discard(&streams->wav.output);
    output_discard(&streams->vcd.output);
}
