/* The parts of a file's path. */
#ifndef BASE_PATH_H
#define BASE_PATH_H

#include <stdbool.h>

/* What follows the last slash, within `path`. */
const char *path_name(const char *path);
/* The name without its extension, for the caller to free. */
char *path_stem(const char *path);
/* `name` in the folder that holds `path`, for the caller to free. */
char *path_beside(const char *path, const char *name);
/* Makes a title fit to be a file's name: it loses its slashes, and what is `forbidden`. */
void path_flatten(char *title, const char *forbidden);
/* `extension` includes its dot, and matches in any letter case. */
bool path_has_extension(const char *path, const char *extension);
/* Whether `path` lies in a folder or a zip. */
bool path_within(const char *path, const char *folder);

#endif
