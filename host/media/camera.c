#include "host/media/camera.h"

#include <stdlib.h>

#include "base/memory.h"
#include "host/media/picture.h"

/* Each of the panel's two zones has half the palette, which reaches past the brightest glow. */
enum { ZONE_SIZE = CAMERA_PALETTE_SIZE / 2, SHADE_STEP = 3 };

/* Black marks an empty slot, and is index 0. */
static size_t slot_of(const Camera *camera, Colour colour)
{
    size_t slot = (uint32_t)(colour * 2654435761U) >> 20;
    while (camera->colours[slot] && camera->colours[slot] != colour)
        slot = (slot + 1) % CAMERA_SLOTS;
    return slot;
}

static void assign(Camera *camera, Colour colour, int32_t index)
{
    const size_t slot = slot_of(camera, colour);
    camera->colours[slot] = colour;
    camera->indexes[slot] = (uint8_t)index;
}

static void mix_palette(Camera *camera)
{
    for (int32_t zone = 0; zone < 2; zone++) {
        const Colour *shades = camera->screen.shades[zone];
        for (int32_t shade = 0; shade < SCREEN_SHADES; shade++) {
            const int32_t nearest = smaller((shade + 1) / SHADE_STEP, ZONE_SIZE - 1);
            if (shades[shade])
                assign(camera, shades[shade], zone * ZONE_SIZE + nearest);
        }
        for (int32_t i = 0; i < ZONE_SIZE; i++)
            camera->palette[zone * ZONE_SIZE + i] = shades[i * SHADE_STEP];
    }
}

Camera *camera_open(Framing framing)
{
    Camera *camera = memory_zeroed(sizeof *camera);
    const bool sideways = framing.look.turns & 1;
    canvas_resize(&camera->canvas, (sideways ? FRAME_HEIGHT : FRAME_WIDTH) * framing.scale,
                  (sideways ? FRAME_WIDTH : FRAME_HEIGHT) * framing.scale);
    screen_arrange(&camera->screen, &camera->canvas, camera->canvas.whole, framing.look);
    mix_palette(camera);
    return camera;
}

Box camera_shoot(Camera *camera, const Light *light)
{
    return screen_refresh(&camera->screen, &camera->canvas, light);
}

void camera_index_row(const Camera *camera, Box box, int32_t y, uint8_t *indexes)
{
    const Colour *row = camera->canvas.pixels + y * camera->canvas.whole.w + box.x;
    for (int32_t x = 0; x < box.w; x++)
        indexes[x] = row[x] ? camera->indexes[slot_of(camera, row[x])] : 0;
}

void camera_close(Camera *camera)
{
    if (camera)
        canvas_free(&camera->canvas);
    free(camera);
}

bool camera_save_picture(const Light *light, Framing framing, const char *path, Error *error)
{
    Camera *camera = camera_open(framing);
    const Canvas *canvas = &camera->canvas;
    const size_t width = (size_t)canvas->whole.w, height = (size_t)canvas->whole.h;
    uint8_t *bytes = memory_zeroed(3 * width * height);
    camera_shoot(camera, light);
    for (size_t i = 0; i < 3 * width * height; i++)
        bytes[i] = (uint8_t)(canvas->pixels[i / 3] >> (16 - i % 3 * 8));
    const bool saved = picture_save_rgb(bytes, width, height, path, error);
    free(bytes);
    camera_close(camera);
    return saved;
}
