/* Notices when a file has been rewritten. */
#ifndef HOST_FILES_WATCH_H
#define HOST_FILES_WATCH_H

#include <stdbool.h>
#include <stdint.h>

typedef struct Watch {
    uint64_t taken, seen;
} Watch;

void watch_start(Watch *watch, const char *path);
/* True once for each change, when the file is there and has not changed since the last call. */
bool watch_changed(Watch *watch, const char *path);

#endif
