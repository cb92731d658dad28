/* Notices when a file has been rewritten. */
#ifndef HOST_FILES_WATCH_H
#define HOST_FILES_WATCH_H

#include <stdbool.h>
#include <stdint.h>

typedef struct Watch {
    uint64_t taken, seen;
} Watch;

/* Changes with the file. 0 for one that is missing or empty, as it is for a moment during a build.
 */
uint64_t watch_stamp(const char *path);
void watch_start(Watch *watch, const char *path);
/* True once for each change, when the file is there and has not changed since the last call. */
bool watch_changed(Watch *watch, const char *path);

#endif
