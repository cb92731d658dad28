/* The two forms of a picture: exact bits, and the light that an eye would see. */
#ifndef HW_FRAME_H
#define HW_FRAME_H

#include <stdbool.h>
#include <stdint.h>

enum { FRAME_WIDTH = 128, FRAME_HEIGHT = 64, FRAME_PAGES = 8 };

/* Upright. Each byte is eight pixels of a column, bit 0 on top. */
typedef struct Frame {
    uint8_t pages[FRAME_PAGES][FRAME_WIDTH];
} Frame;

/* 0 is dark and 255 fully lit. */
typedef struct Light {
    uint8_t rows[FRAME_HEIGHT][FRAME_WIDTH];
} Light;

static inline bool frame_pixel(const Frame *frame, int32_t x, int32_t y)
{
    return frame->pages[y >> 3][x] >> (y & 7) & 1;
}

/* A frame at full brightness. */
void frame_light(const Frame *frame, Light *light);

#endif
