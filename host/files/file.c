#include "host/files/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/path.h"
#include "host/system/destination.h"

enum { FIRST_CAPACITY = 1 << 15 };

static char *read_stream(FILE *stream, size_t limit, size_t *size)
{
    char *bytes = NULL;
    size_t capacity = 0;
    *size = 0;
    while (*size == capacity && *size <= limit) {
        capacity = capacity ? capacity * 2 : FIRST_CAPACITY;
        bytes = memory_resize(bytes, capacity + 1);
        *size += fread(bytes + *size, 1, capacity - *size, stream);
        bytes[*size] = '\0';
    }
    return bytes;
}

char *file_read(const char *path, size_t limit, size_t *size, Error *error)
{
    struct stat status;
    FILE *stream = stat(path, &status) == 0 ? fopen(path, "rb") : NULL;
    if (!stream) {
        error_set(error, "%s: cannot read: %s", path, strerror(errno));
        return NULL;
    }
    *size = (size_t)status.st_size;
    char *bytes =
        *size > limit && S_ISREG(status.st_mode) ? NULL : read_stream(stream, limit, size);
    const bool failed = ferror(stream) || *size > limit;
    if (ferror(stream))
        error_set(error, "%s: cannot read: %s", path, strerror(errno));
    else if (failed)
        error_set(error, "%s: larger than the limit of %zu bytes; is it the right file?", path,
                  limit);
    fclose(stream);
    if (failed) {
        free(bytes);
        return NULL;
    }
    return bytes;
}

char *path_holder(const char *path)
{
    struct stat status;
    char *holder = memory_format("%s", path), *slash = NULL;
    bool there = stat(holder, &status) == 0;
    while (!there && (slash = strrchr(holder, '/'))) {
        *slash = '\0';
        there = stat(holder, &status) == 0;
    }
    if (!there || !S_ISREG(status.st_mode))
        memcpy(holder, path, strlen(path) + 1);
    return holder;
}

static bool same_node(const char *one, const char *other, struct stat *status)
{
    struct stat second;
    char *holders[] = {path_holder(one), path_holder(other)};
    const bool there = stat(holders[0], status) == 0 && stat(holders[1], &second) == 0;
    free(holders[0]);
    free(holders[1]);
    return there && status->st_dev == second.st_dev && status->st_ino == second.st_ino;
}

static FILE *open_by_name(OutputFile *output, const char *path)
{
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT)
        return NULL;
    if (exists && !S_ISREG(status.st_mode))
        return fopen(path, "wb");
    output->temporary = memory_format("%s.%ld" OUTPUT_UNFINISHED, output->path, (long)getpid());
    FILE *stream = fopen(output->temporary, "wb");
    if (stream)
        destination_inherit(stream, path);
    return stream;
}

/* Renaming onto a link would replace the link, and opening a descriptor's file afresh would lose
 * what the shell's >> was to keep. */
bool output_open(OutputFile *output, const char *path, Error *error)
{
    const char *forbidden = strpbrk(path_name(path), DESTINATION_FORBIDS);
    *output = (OutputFile){0};
    if (forbidden)
        return FAIL(error, "%s: cannot write: a file's name may not have a %c", path, *forbidden);
    output->path = destination_of(path);
    const int descriptor = destination_descriptor(output->path);
    output->stream = descriptor < 0 ? open_by_name(output, path) : fdopen(dup(descriptor), "wb");
    if (!output->stream) {
        error_set(error, "%s: cannot write: %s", path, strerror(errno));
        output_discard(output);
        return false;
    }
    output->start = destination_position(output->stream);
    return true;
}

bool output_amend_start(OutputFile *output, const void *bytes, size_t size)
{
    return output->start >= 0 && fflush(output->stream) == 0 &&
           destination_overwrite(output->stream, bytes, size, output->start);
}

bool output_commit(OutputFile *output, Error *error)
{
    bool done = !ferror(output->stream);
    if (done && output->durable)
        done = fflush(output->stream) == 0 && destination_sync(fileno(output->stream));
    done = fclose(output->stream) == 0 && done;
    output->stream = NULL;
    done = done && (!output->temporary || rename(output->temporary, output->path) == 0);
    if (!done)
        error_set(error, "%s: cannot write: %s", output->path, strerror(errno));
    output_discard(output);
    return done;
}

void output_discard(OutputFile *output)
{
    if (output->stream)
        fclose(output->stream);
    if (output->temporary)
        unlink(output->temporary);
    free(output->temporary);
    free(output->path);
    *output = (OutputFile){0};
}

bool output_try(const char *path, Error *error)
{
    struct stat status;
    /* Closing a pipe would tell its reader that nothing is coming. */
    if (stat(path, &status) == 0 && S_ISFIFO(status.st_mode))
        return true;
    OutputFile output;
    const bool opened = output_open(&output, path, error);
    output_discard(&output);
    return opened;
}

static bool replace(const char *path, const void *bytes, size_t size, bool durable, Error *error)
{
    OutputFile output;
    if (!output_open(&output, path, error))
        return false;
    output.durable = durable;
    fwrite(bytes, 1, size, output.stream);
    return output_commit(&output, error);
}

bool file_replace(const char *path, const void *bytes, size_t size, Error *error)
{
    return replace(path, bytes, size, false, error);
}

bool file_replace_durably(const char *path, const void *bytes, size_t size, Error *error)
{
    return replace(path, bytes, size, true, error);
}

char *text_load(TextReader *reader, const char *path, size_t limit, Error *error)
{
    size_t size = 0;
    char *text = file_read(path, limit, &size, error);
    if (text && text_open(reader, path, text, size, error))
        return text;
    free(text);
    return NULL;
}

bool path_same_file(const char *one, const char *other)
{
    struct stat status;
    if (same_node(one, other, &status))
        return S_ISREG(status.st_mode);
    char *end = destination_of(one), *other_end = destination_of(other);
    char *folder = path_beside(end, "."), *other_folder = path_beside(other_end, ".");
    const bool same = destination_names_clash(path_name(end), path_name(other_end)) &&
                      same_node(folder, other_folder, &status);
    free(end);
    free(other_end);
    free(folder);
    free(other_folder);
    return same;
}

bool file_replace_from(const char *path, Buffer *contents, Error *error)
{
    const bool written = file_replace(path, contents->bytes, contents->size, error);
    buffer_free(contents);
    return written;
}
