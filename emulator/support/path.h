/* The parts of a file's path. */
#ifndef EMULATOR_SUPPORT_PATH_H
#define EMULATOR_SUPPORT_PATH_H

#include <stdbool.h>

/* What follows the last slash, within `path`. */
const char *path_name(const char *path);
/* The name without its extension, for the caller to free. */
char *path_stem(const char *path);
/* `name` in the folder that holds `path`, for the caller to free. */
char *path_beside(const char *path, const char *name);
/* `extension` includes its dot, and matches in any letter case. */
bool path_has_extension(const char *path, const char *extension);
/* Whether writing one would replace the other. Neither need exist, and devices may be shared. */
bool path_same_file(const char *one, const char *other);

#endif
