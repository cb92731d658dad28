#include "hw/frame.h"

void frame_light(const Frame *frame, Light *light)
{
    for (int32_t y = 0; y < FRAME_HEIGHT; y++) {
        for (int32_t x = 0; x < FRAME_WIDTH; x++)
            light->rows[y][x] = frame_pixel(frame, x, y) ? UINT8_MAX : 0;
    }
}
