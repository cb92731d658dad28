/* Files in the user folder. A `folder` argument always ends in a separator. */
#ifndef HOST_FILES_FOLDER_H
#define HOST_FILES_FOLDER_H

#include "base/error.h"

/* Creates `folder`/`name` if need be. Returns its path, ending in a separator, for the caller to
 * free; or NULL. */
char *folder_within(const char *folder, const char *name, Error *error);
/* True unless `path` is known not to exist. */
bool folder_has(const char *path);
/* "STEM.SUFFIX", or the first of "STEM-2.SUFFIX", ... that is free. For the caller to free. */
char *folder_unused_path(const char *stem, const char *suffix);
/* Waits until the folder's new names are on the disk. */
bool folder_sync(const char *folder, Error *error);
/* Keeps other processes from taking the lock until folder_unlock. -1 comes with errno, which is
 * EWOULDBLOCK if one has it and `wait` is false. Programs that are started meanwhile inherit it, so
 * an avrdude that outlives us still holds it. */
int folder_lock(const char *folder, bool wait);
void folder_unlock(int lock);

#endif
