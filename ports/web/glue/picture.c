#include "ports/web/glue/picture.h"

#include "base/memory.h"
#include "ports/web/glue/page.h"
#include "ports/web/glue/user.h"

static Light latest;
static Screen screen;
static Canvas canvas;
static uint32_t *pixels;
static Box changed;

/* WebAssembly is always little-endian. */
static uint32_t rgba(Colour colour)
{
    return 0xff000000 | (colour & 0xff) << 16 | (colour & 0xff00) | colour >> 16;
}

const uint8_t *picture_of_light(const Light *light)
{
    static uint32_t plain[FRAME_HEIGHT][FRAME_WIDTH];
    for (size_t y = 0; y < FRAME_HEIGHT; y++) {
        for (size_t x = 0; x < FRAME_WIDTH; x++)
            plain[y][x] = 0xff000000 | light->rows[y][x] * 0x010101U;
    }
    return (const uint8_t *)plain;
}

const uint8_t *picture_of_frame(const Frame *frame)
{
    Light light;
    frame_light(frame, &light);
    return picture_of_light(&light);
}

void picture_show(const Light *light)
{
    latest = *light;
}

/* A number that changes with the look. */
EXPORT(uint32_t, picture_look, (void))
{
    const Look look = user_preferences.look;
    return (look.turns * TINT_COUNT + look.tint) * EFFECT_COUNT + look.effect;
}

EXPORT(bool, picture_turned, (void))
{
    return user_preferences.look.turns & 1;
}

EXPORT(bool, picture_has_effect, (void))
{
    return user_preferences.look.effect != EFFECT_NONE;
}

EXPORT(void, picture_arrange, (int32_t width, int32_t height))
{
    canvas_resize(&canvas, width, height);
    pixels = memory_resize(pixels, (size_t)(width * height) * sizeof *pixels);
    screen_arrange(&screen, &canvas, canvas.whole, user_preferences.look);
}

/* Returns how many rows of picture_pixels have changed, from picture_top. */
EXPORT(int32_t, picture_update, (void))
{
    changed = screen_refresh(&screen, &canvas, &latest);
    for (int32_t y = changed.y; y < changed.y + changed.h; y++) {
        const int32_t left = y * canvas.whole.w + changed.x;
        for (int32_t at = left; at < left + changed.w; at++)
            pixels[at] = rgba(canvas.pixels[at]);
    }
    return changed.h;
}

EXPORT(int32_t, picture_top, (void))
{
    return changed.y;
}

EXPORT(const uint32_t *, picture_pixels, (void))
{
    return pixels;
}
