/* Whole-file reads with a size limit, and writes that replace a file whole or not at all. */
#ifndef HOST_FILES_FILE_H
#define HOST_FILES_FILE_H

#include <stddef.h>
#include <stdio.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/text.h"

/* Returns the contents with a NUL after them, for the caller to free, or NULL. */
char *file_read(const char *path, size_t limit, size_t *size, Error *error);
/* Opens a file of up to `limit` bytes. Returns its text, to be freed after reading, or NULL. */
char *text_load(TextReader *reader, const char *path, size_t limit, Error *error);
/* The file, such as a zip, that `path` leads into as if it were a folder; or else `path` itself.
 * For the caller to free. */
char *path_holder(const char *path);
/* Whether writing one would replace the other. Neither need exist, and devices may be shared. */
bool path_same_file(const char *one, const char *other);

/* The extension of a file until it is whole. Only a kill leaves one behind. */
#define OUTPUT_UNFINISHED ".part"

/* A file being written beside its destination, which links lead to. Devices, pipes and open
 * descriptors, such as /dev/stdout, are written directly. */
typedef struct OutputFile {
    FILE *stream;
    char *path;
    char *temporary;
    int64_t start; /* of what is written; -1 if there is no going back to it */
    bool durable;  /* set it for what cannot be made again: a power cut then leaves the old or the
                      new */
} OutputFile;

bool output_open(OutputFile *output, const char *path, Error *error);
/* Overwrites the first bytes that were written. Fails on a pipe, or a file being appended to. */
bool output_amend_start(OutputFile *output, const void *bytes, size_t size);
/* Closes the stream and, if every write succeeded, puts the file in place. */
bool output_commit(OutputFile *output, Error *error);
void output_discard(OutputFile *output);
/* Whether `path` could be written later. Changes nothing. */
bool output_try(const char *path, Error *error);

bool file_replace(const char *path, const void *bytes, size_t size, Error *error);
/* The same, and frees the buffer. */
bool file_replace_from(const char *path, Buffer *contents, Error *error);
/* As file_replace, but durable, which waits for the disk. */
bool file_replace_durably(const char *path, const void *bytes, size_t size, Error *error);

#endif
