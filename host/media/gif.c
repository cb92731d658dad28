/* A picture is written when the next one replaces it, since only then is its duration known.
 * Each holds only the rectangle that changed. */
#include "host/media/gif.h"

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "host/files/file.h"
#include "hw/board.h"

/* In hundredths of a second. Browsers stretch a shorter delay to a tenth of a second. */
enum { SHORTEST_DELAY = 2, LONGEST_DELAY = 60000 };

struct GifWriter {
    OutputFile output;
    GifFileType *gif;
    int32_t scale;
    Camera *camera; /* NULL for plain pictures */
    uint64_t ticks;
    uint64_t waiting_since; /* in hundredths; 0 until a picture has been written */
    Frame written, waiting;
};

typedef struct Edges {
    int32_t left, top, right, bottom;
} Edges;

static int write_bytes(GifFileType *gif, const GifByteType *bytes, int size)
{
    /* Failures stay in the stream, for output_commit to report. */
    fwrite(bytes, 1, (size_t)size, gif->UserData);
    return size;
}

static void write_header(GifWriter *writer)
{
    static const char LOOP_NAME[] = "NETSCAPE2.0";
    static const uint8_t LOOP_FOREVER[] = {1, 0, 0};
    const Camera *camera = writer->camera;
    GifColorType colours[CAMERA_PALETTE_SIZE] = {{0, 0, 0}, {255, 255, 255}};
    for (size_t i = 0; camera && i < CAMERA_PALETTE_SIZE; i++) {
        const Colour colour = camera->palette[i];
        colours[i] =
            (GifColorType){(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour};
    }
    const int bits = camera ? 8 : 1;
    const ColorMapObject palette = {
        .ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = colours};
    const Box size = camera ? camera->canvas.whole
                            : box_scaled((Box){0, 0, FRAME_WIDTH, FRAME_HEIGHT}, writer->scale);
    EGifSetGifVersion(writer->gif, true);
    EGifPutScreenDesc(writer->gif, size.w, size.h, bits, 0, &palette);
    EGifPutExtensionLeader(writer->gif, APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(writer->gif, sizeof LOOP_NAME - 1, LOOP_NAME);
    EGifPutExtensionBlock(writer->gif, sizeof LOOP_FOREVER, LOOP_FOREVER);
    EGifPutExtensionTrailer(writer->gif);
}

static GifWriter *open_writer(const char *path, int32_t scale, Camera *camera, Error *error)
{
    GifWriter *writer = memory_zeroed(sizeof *writer);
    writer->scale = scale;
    writer->camera = camera;
    if (output_open(&writer->output, path, error)) {
        int code = 0;
        writer->gif = EGifOpen(writer->output.stream, write_bytes, &code);
        if (!writer->gif)
            error_set(error, "%s: cannot write: %s", path, GifErrorString(code));
    }
    if (!writer->gif) {
        gif_discard(writer);
        return NULL;
    }
    write_header(writer);
    return writer;
}

GifWriter *gif_open(const char *path, uint32_t scale, Error *error)
{
    return open_writer(path, (int32_t)scale, NULL, error);
}

GifWriter *gif_open_as_seen(const char *path, Framing framing, Error *error)
{
    return open_writer(path, framing.scale, camera_open(framing), error);
}

static Edges changed_box(const Frame *before, const Frame *after)
{
    Edges box = {FRAME_WIDTH, 0, 0, 0};
    uint64_t rows = 0;
    for (int32_t page = 0; page < FRAME_PAGES; page++) {
        if (memcmp(before->pages[page], after->pages[page], FRAME_WIDTH) == 0)
            continue;
        for (int32_t x = 0; x < FRAME_WIDTH; x++) {
            const uint64_t changed = before->pages[page][x] ^ after->pages[page][x];
            rows |= changed << page * 8;
            box.left = changed && x < box.left ? x : box.left;
            box.right = changed && x >= box.right ? x + 1 : box.right;
        }
    }
    if (!rows)
        return (Edges){0, 0, 1, 1};
    box.top = __builtin_ctzll(rows);
    box.bottom = FRAME_HEIGHT - __builtin_clzll(rows);
    return box;
}

static void write_pixels(GifWriter *writer, Edges box)
{
    const int32_t scale = writer->scale;
    const int32_t width = (box.right - box.left) * scale;
    EGifPutImageDesc(writer->gif, box.left * scale, box.top * scale, width,
                     (box.bottom - box.top) * scale, false, NULL);
    for (int32_t y = box.top; y < box.bottom; y++) {
        GifPixelType row[FRAME_WIDTH], enlarged[FRAME_WIDTH * GIF_MAX_SCALE];
        for (int32_t x = 0; x < FRAME_WIDTH; x++)
            row[x] = frame_pixel(&writer->waiting, x, y);
        for (int32_t x = box.left; scale > 1 && x < box.right; x++)
            memset(enlarged + (x - box.left) * scale, row[x], (size_t)scale);
        for (int32_t copy = 0; copy < scale; copy++)
            EGifPutLine(writer->gif, scale > 1 ? enlarged : row + box.left, width);
    }
}

static void write_as_seen(GifWriter *writer)
{
    Light light;
    frame_light(&writer->waiting, &light);
    const Box changed = camera_shoot(writer->camera, &light);
    const Box box = box_empty(changed) ? (Box){0, 0, 1, 1} : changed;
    EGifPutImageDesc(writer->gif, box.x, box.y, box.w, box.h, false, NULL);
    for (int32_t y = box.y; y < box.y + box.h; y++) {
        GifPixelType row[FRAME_WIDTH * CAMERA_MOST_SCALE];
        camera_index_row(writer->camera, box, y, row);
        EGifPutLine(writer->gif, row, box.w);
    }
}

static void write_waiting(GifWriter *writer, uint64_t delay)
{
    const GraphicsControlBlock control = {
        .DisposalMode = DISPOSE_DO_NOT,
        .DelayTime = (int)delay,
        .TransparentColor = NO_TRANSPARENT_COLOR,
    };
    GifByteType extension[4];
    EGifPutExtension(writer->gif, GRAPHICS_EXT_FUNC_CODE,
                     (int)EGifGCBToExtension(&control, extension), extension);
    if (writer->camera)
        write_as_seen(writer);
    else
        write_pixels(writer, writer->waiting_since ? changed_box(&writer->written, &writer->waiting)
                                                   : (Edges){0, 0, FRAME_WIDTH, FRAME_HEIGHT});
    writer->written = writer->waiting;
    writer->waiting_since += delay;
}

static uint64_t waited(const GifWriter *writer)
{
    return writer->ticks * BOARD_TICK_CYCLES / (BOARD_CLOCK_HZ / 100) - writer->waiting_since;
}

bool gif_add(GifWriter *writer, const Frame *frame)
{
    const bool changed = memcmp(frame, &writer->waiting, sizeof *frame) != 0;
    if (waited(writer) >= (changed ? SHORTEST_DELAY : LONGEST_DELAY))
        write_waiting(writer, waited(writer));
    if (changed)
        writer->waiting = *frame;
    writer->ticks++;
    return !ferror(writer->output.stream);
}

bool gif_close(GifWriter *writer, Error *error)
{
    write_waiting(writer, waited(writer) > SHORTEST_DELAY ? waited(writer) : SHORTEST_DELAY);
    EGifCloseFile(writer->gif, NULL);
    const bool written = output_commit(&writer->output, error);
    camera_close(writer->camera);
    free(writer);
    return written;
}

void gif_discard(GifWriter *writer)
{
    if (!writer)
        return;
    if (writer->gif)
        EGifCloseFile(writer->gif, NULL);
    output_discard(&writer->output);
    camera_close(writer->camera);
    free(writer);
}
