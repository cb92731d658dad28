/* Finds the images in a folder or a zip, by their names alone. */
#ifndef HOST_IMAGE_IMAGE_SEARCH_H
#define HOST_IMAGE_IMAGE_SEARCH_H

#include "base/buffer.h"
#include "base/error.h"

enum { SEARCH_MOST_IMAGES = 100000 };

/* Adds whole paths to `found`, as strings. The first is that of `path` itself. The rest are of a
 * file whatever its name, or of every .hex and .elf in a zip, or under a folder and in its zips.
 * Finding none is a failure. */
bool image_search(const char *path, size_t most_names, Buffer *found, Error *error);

#endif
