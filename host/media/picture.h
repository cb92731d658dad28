/* Frames as PNG files: lit pixels white. */
#ifndef HOST_MEDIA_PICTURE_H
#define HOST_MEDIA_PICTURE_H

#include <stddef.h>

#include "base/error.h"
#include "hw/frame.h"

bool picture_save(const Frame *frame, const char *path, Error *error);
bool picture_save_rgb(const uint8_t *bytes, size_t width, size_t height, const char *path,
                      Error *error);
/* Takes any PNG of 128x64, or of a whole multiple of that. Bright pixels are lit. */
bool picture_load(Frame *frame, const char *path, Error *error);
/* Orange pixels are lit only in `expected`, blue only in `actual`, and grey in both. */
bool picture_save_difference(const Frame *expected, const Frame *actual, const char *path,
                             Error *error);
/* A contact sheet: frames in rows of `columns`, enlarged `scale` times, with grey gutters. */
bool picture_save_sheet(const Frame *frames, size_t count, size_t columns, size_t scale,
                        const char *path, Error *error);

#endif
