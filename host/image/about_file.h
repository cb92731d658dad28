/* The about.txt beside an image, in a folder or in a zip. */
#ifndef HOST_IMAGE_ABOUT_FILE_H
#define HOST_IMAGE_ABOUT_FILE_H

#include "host/image/image_source.h"
#include "player/console/about.h"

/* All that is known of `image`, which came from `source`. */
void about_source(About *about, const ImageSource *source, const Image *image);
/* The same for the path that it was loaded from. */
void about_file(About *about, const char *path, const Image *image);

#endif
