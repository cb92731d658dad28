/* Where an image's bytes are: in a file, or in a zip. A path leads into a zip as into a folder,
 * as in games.zip/tris/tris.hex, and may stop once only one image can be meant. */
#ifndef HOST_IMAGE_IMAGE_SOURCE_H
#define HOST_IMAGE_IMAGE_SOURCE_H

#include "host/image/zip_file.h"

typedef struct ImageSource {
    char *path;              /* in a zip, the whole of it */
    const Zip *zip;          /* NULL for a file */
    const ZipMember *member; /* the same */
} ImageSource;

/* `zip` keeps the list of the last zip, for the next call. Free `source->path`, even on failure. */
bool image_source_find(ImageSource *source, Zip *zip, const char *path, Error *error);
/* As file_read. */
char *image_source_read(const ImageSource *source, size_t *size, Error *error);
/* Lists a zip, and fails if it holds no image. */
bool image_source_list(Zip *zip, const char *path, Error *error);

#endif
