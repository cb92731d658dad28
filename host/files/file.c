#include "host/files/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/path.h"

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

bool output_open(OutputFile *output, const char *path, Error *error)
{
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    const bool direct = exists && !S_ISREG(status.st_mode);
    /* Renaming onto a symbolic link would replace the link, not the file behind it. */
    char *target = exists && !direct ? realpath(path, NULL) : NULL;
    *output = (OutputFile){.path = target ? target : memory_format("%s", path)};
    if (!direct)
        output->temporary = memory_format("%s.%ld.part", output->path, (long)getpid());
    if (!exists || access(path, W_OK) == 0)
        output->stream = fopen(direct ? path : output->temporary, "wb");
    if (!output->stream) {
        error_set(error, "%s: cannot write: %s", path, strerror(errno));
        output_discard(output);
        return false;
    }
    if (exists && !direct)
        fchmod(fileno(output->stream), status.st_mode & 0777);
    return true;
}

/* EINVAL is from a device, or a file system, that has nothing to wait for. */
bool file_sync(int descriptor)
{
    return fsync(descriptor) == 0 || errno == EINVAL;
}

bool output_commit(OutputFile *output, Error *error)
{
    bool done = !ferror(output->stream);
    if (done && output->durable)
        done = fflush(output->stream) == 0 && file_sync(fileno(output->stream));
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

static bool same_node(const char *one, const char *other, struct stat *status)
{
    struct stat second;
    return stat(one, status) == 0 && stat(other, &second) == 0 && status->st_dev == second.st_dev &&
           status->st_ino == second.st_ino;
}

bool path_same_file(const char *one, const char *other)
{
    struct stat status;
    if (same_node(one, other, &status))
        return S_ISREG(status.st_mode);
    char *folder = path_beside(one, "."), *other_folder = path_beside(other, ".");
    const bool same =
        strcmp(path_name(one), path_name(other)) == 0 && same_node(folder, other_folder, &status);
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
