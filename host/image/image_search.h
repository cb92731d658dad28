/* Finds the images in a folder, by their names alone. */
#ifndef HOST_IMAGE_IMAGE_SEARCH_H
#define HOST_IMAGE_IMAGE_SEARCH_H

#include "base/buffer.h"
#include "base/error.h"

enum { SEARCH_MOST_IMAGES = 100000, SEARCH_MOST_NAMES = 1000000 };

/* Adds whole paths to `found`, as strings: of a file whatever its name, or of every .hex and .elf
 * under a folder. Finding none is a failure. */
bool image_search(const char *path, Buffer *found, Error *error);

#endif
