/* Finds the images in a folder or a zip, by their names alone, a few files at a time. It finds a
 * file whatever its name, or every .hex and .elf in a zip, or under a folder and in its zips.
 * disk.h says how these three are used. */
#ifndef HOST_IMAGE_IMAGE_SEARCH_H
#define HOST_IMAGE_IMAGE_SEARCH_H

#include "player/ui/library/disk.h"

Search *image_search_start(const char *path, size_t most_names);
bool image_search_on(Search *search);
bool image_search_end(Search *search, Buffer *found, Error *error);

#endif
