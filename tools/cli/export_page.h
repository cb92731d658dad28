/* Puts a game into the page that `tools/build web` makes for the purpose. */
#ifndef TOOLS_CLI_EXPORT_PAGE_H
#define TOOLS_CLI_EXPORT_PAGE_H

#include "emulator/image/image.h"

/* An image that is none of the catalogue's games takes its title from `source_path`. */
bool export_page(const Image *image, const char *source_path, const char *path, Error *error);

#endif
