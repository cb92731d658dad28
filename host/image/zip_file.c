#include "host/image/zip_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unzip.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "base/path.h"
#include "host/image/image_file.h"

#define DAMAGED "this zip is damaged or cut short; download it again"

enum { MAGIC_BYTES = 4, FLAG_LOCKED = 1, STORED = 0 };

static bool recognise(const char *bytes, size_t size)
{
    return size >= MAGIC_BYTES &&
           (memcmp(bytes, "PK\3\4", MAGIC_BYTES) == 0 || memcmp(bytes, "PK\5\6", MAGIC_BYTES) == 0);
}

bool zip_is_at(const char *path)
{
    struct stat status;
    char start[MAGIC_BYTES];
    FILE *stream = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
    if (!stream)
        return false;
    const size_t size = fread(start, 1, sizeof start, stream);
    fclose(stream);
    return recognise(start, size);
}

/* Old Windows programs write backslashes. NULL for a hidden name, such as those that a Mac adds. */
static const char *tidy_name(char *name)
{
    for (char *slash = name; (slash = strchr(slash, '\\'));)
        *slash = '/';
    while (name[0] == '/' || strncmp(name, "./", 2) == 0)
        name++;
    return name[0] == '.' || strstr(name, "/.") ? NULL : name;
}

static bool take_member(Zip *zip, unzFile file)
{
    char stored[ZIP_MOST_NAME_BYTES + 1] = "";
    unz_file_info64 info;
    unz64_file_pos place;
    if (unzGetCurrentFileInfo64(file, &info, stored, ZIP_MOST_NAME_BYTES, NULL, 0, NULL, 0) ||
        unzGetFilePos64(file, &place))
        return false;
    const char *name = info.size_filename <= ZIP_MOST_NAME_BYTES ? tidy_name(stored) : NULL;
    if (!name)
        return true;
    const bool is_image = image_is_named(name);
    zip->holds_zips |= path_has_extension(name, ".zip");
    zip->images += is_image;
    if (is_image || strcasecmp(path_name(name), "about.txt") == 0) {
        zip->members[zip->count++] = (ZipMember){memory_format("%s", name), is_image,
                                                 place.pos_in_zip_directory, place.num_of_file};
    }
    return true;
}

static int by_name(const void *first, const void *second)
{
    const ZipMember *a = first, *b = second;
    const int order = strcasecmp(a->name, b->name);
    return order ? order : a->number < b->number ? -1 : 1;
}

static bool take_members(Zip *zip, unzFile file, Error *error)
{
    unz_global_info64 whole;
    if (!file || unzGetGlobalInfo64(file, &whole))
        return FAIL(error, "%s: " DAMAGED, zip->path);
    if (whole.number_entry > ZIP_MOST_FILES) {
        return FAIL(error, "%s: a zip may hold %d files, and this holds more; unpack it", zip->path,
                    ZIP_MOST_FILES);
    }
    zip->members = memory_zeroed(((size_t)whole.number_entry + 1) * sizeof(ZipMember));
    for (size_t i = 0; i < whole.number_entry; i++) {
        if ((i ? unzGoToNextFile(file) : unzGoToFirstFile(file)) || !take_member(zip, file))
            return FAIL(error, "%s: " DAMAGED, zip->path);
    }
    qsort(zip->members, zip->count, sizeof(ZipMember), by_name);
    return true;
}

static bool lists_already(const Zip *zip, const char *path, const struct stat *status)
{
    return zip->path && strcmp(zip->path, path) == 0 && zip->status.st_ino == status->st_ino &&
           zip->status.st_size == status->st_size && zip->status.st_ctime == status->st_ctime;
}

bool zip_list(Zip *zip, const char *path, Error *error)
{
    enum { EMPTY_ZIP_BYTES = 22 };
    struct stat status;
    if (stat(path, &status) != 0)
        return FAIL(error, "%s: cannot read: %s", path, strerror(errno));
    if (lists_already(zip, path, &status))
        return true;
    zip_free(zip);
    if (status.st_size > (int64_t)ZIP_MOST_MIB << 20)
        return FAIL(error, "%s: a zip may be %d MiB, and this is more; unpack it", path,
                    ZIP_MOST_MIB);
    zip->path = memory_format("%s", path);
    zip->status = status;
    /* minizip takes a zip with nothing in it for a damaged one. */
    if (status.st_size == EMPTY_ZIP_BYTES)
        return true;
    unzFile file = unzOpen64(path);
    const bool listed = take_members(zip, file, error);
    unzClose(file);
    if (!listed)
        zip_free(zip);
    return listed;
}

size_t zip_seek(const Zip *zip, const char *name)
{
    size_t low = 0, high = zip->count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (strcasecmp(zip->members[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The directory's size is not relied on, since minizip 1.1 misreads that of a Zip64 entry. Stops
 * soon after `limit`. */
static bool inflate_member(unzFile file, const unz_file_info64 *info, size_t limit, Buffer *bytes)
{
    char part[1 << 15];
    int size = unzOpenCurrentFile(file) == UNZ_OK ? 1 : -1;
    while (size > 0 && bytes->size <= limit) {
        size = unzReadCurrentFile(file, part, sizeof part);
        buffer_add(bytes, part, size > 0 ? (size_t)size : 0);
    }
    return size == 0 && crc32(0, (const Bytef *)bytes->bytes, (uInt)bytes->size) == info->crc;
}

static bool unpack(unzFile file, const char *name, size_t limit, Buffer *bytes, Error *error)
{
    unz_file_info64 info;
    if (unzGetCurrentFileInfo64(file, &info, NULL, 0, NULL, 0, NULL, 0) != UNZ_OK)
        return FAIL(error, "%s: " DAMAGED, name);
    if (info.flag & FLAG_LOCKED)
        return FAIL(error, "%s: locked with a password; unpack the zip first", name);
    if (info.compression_method != STORED && info.compression_method != Z_DEFLATED)
        return FAIL(error, "%s: packed by a method other than Deflate; unpack the zip first", name);
    const bool whole = inflate_member(file, &info, limit, bytes);
    if (bytes->size > limit)
        return FAIL(error, "%s: larger than the limit of %zu bytes; is it the right file?", name,
                    limit);
    return whole || FAIL(error, "%s: " DAMAGED, name);
}

char *zip_read(const Zip *zip, const ZipMember *member, size_t limit, size_t *size, Error *error)
{
    char *name = memory_format("%s/%s", zip->path, member->name);
    const unz64_file_pos place = {member->offset, member->number};
    Buffer bytes = {0};
    unzFile file = unzOpen64(zip->path);
    const bool found =
        (file && unzGoToFilePos64(file, &place) == UNZ_OK) || FAIL(error, "%s: " DAMAGED, name);
    if (!found || !unpack(file, name, limit, &bytes, error))
        buffer_free(&bytes);
    unzClose(file);
    free(name);
    *size = bytes.size;
    return bytes.bytes;
}

void zip_free(Zip *zip)
{
    for (size_t i = 0; i < zip->count; i++)
        free(zip->members[i].name);
    free(zip->members);
    free(zip->path);
    memset(zip, 0, sizeof *zip);
}
