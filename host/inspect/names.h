/* Names from an ELF file, as their author wrote them. */
#ifndef HOST_INSPECT_NAMES_H
#define HOST_INSPECT_NAMES_H

#include <stddef.h>

/* Demangles C++, names interrupt handlers, and drops suffixes such as ".constprop.4".
 * The caller frees the result. */
char *name_readable(const char *name);
/* Copies the last part of `path`, which may be NULL. */
void name_of_file(char *name, size_t size, const char *path);

#endif
