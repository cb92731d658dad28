/* What differs between systems when a file is written. */
#ifndef HOST_SYSTEM_DESTINATION_H
#define HOST_SYSTEM_DESTINATION_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* What no file's name may hold, besides the separator. */
extern const char DESTINATION_FORBIDS[];

/* Where its links lead, for the caller to free. Unlike realpath, it needs no file there, and stops
 * at a descriptor such as /dev/stdout. */
char *destination_of(const char *path);
/* The descriptor that the path names, if that is open for writing; otherwise -1. */
int destination_descriptor(const char *path);
/* Whether one folder could not hold both. */
bool destination_names_clash(const char *one, const char *other);
/* Gives the stream's file the permissions of the one at `path`, if there is one. */
void destination_inherit(FILE *stream, const char *path);
/* Where the next byte will go; -1 if there will be no going back to it. */
int64_t destination_position(FILE *stream);
/* The stream has been flushed, and stays where it is. */
bool destination_overwrite(FILE *stream, const void *bytes, size_t size, int64_t position);
/* Waits until it is on the disk. */
bool destination_sync(int descriptor);
/* The same for a folder's list of names. Failure comes with errno. */
bool destination_sync_folder(const char *folder);

#endif
