#include "host/image/image_source.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/path.h"
#include "emulator/image/image.h"
#include "host/files/file.h"

enum { MOST_LISTED_BYTES = 600 };

bool image_source_list(Zip *zip, const char *path, Error *error)
{
    if (!zip_list(zip, path, error))
        return false;
    return zip->images || FAIL(error, "%s: no .hex or .elf file in this zip%s", path,
                               zip->holds_zips ? ", but other zips; unpack it first" : "");
}

static bool starts_with(const char *name, const char *start, char next)
{
    return strncasecmp(name, start, strlen(start)) == 0 &&
           (name[strlen(start)] == next || !name[strlen(start)]);
}

/* By its folder, or by its file's name with or without the extensions. */
static bool answers_to(const ZipMember *member, const char *wanted)
{
    return member->is_image && (!*wanted || starts_with(member->name, wanted, '/') ||
                                starts_with(member->name, wanted, '.') ||
                                starts_with(path_name(member->name), wanted, '.'));
}

static void offer_members(const Zip *zip, const char *wanted, size_t matches, Error *error)
{
    Buffer names = {0};
    const char *example = NULL;
    size_t unlisted = 0;
    for (const ZipMember *member = zip->members; member < zip->members + zip->count; member++) {
        if (!answers_to(member, matches ? wanted : ""))
            continue;
        if (names.size < MOST_LISTED_BYTES)
            buffer_format(&names, "%s%s", example ? ", " : "", member->name);
        else
            unlisted++;
        example = example ? example : member->name;
    }
    if (unlisted)
        buffer_format(&names, " and %zu more", unlisted);
    if (matches) {
        error_set(error, "%s holds %zu images; name one, as in '%s/%s'. They are: %s", zip->path,
                  matches, zip->path, example, names.bytes);
    } else {
        error_set(error, "%s holds no image called '%s'. It has: %s", zip->path, wanted,
                  names.bytes);
    }
    buffer_free(&names);
}

static const ZipMember *find_member(const Zip *zip, const char *wanted, Error *error)
{
    const ZipMember *const end = zip->members + zip->count, *found = NULL;
    for (const ZipMember *member = zip->members + zip_seek(zip, wanted);
         member < end && strcasecmp(member->name, wanted) == 0; member++) {
        if (strcmp(member->name, wanted) == 0)
            return member;
    }
    size_t matches = 0;
    for (const ZipMember *member = zip->members; member < end; member++) {
        if (answers_to(member, wanted)) {
            found = member;
            matches++;
        }
    }
    if (matches == 1)
        return found;
    offer_members(zip, wanted, matches, error);
    return NULL;
}

bool image_source_find(ImageSource *source, Zip *zip, const char *path, Error *error)
{
    char *holder = path_holder(path);
    const bool zipped = zip_is_at(holder);
    *source = (ImageSource){.zip = zipped ? zip : NULL};
    if (zipped && image_source_list(zip, holder, error)) {
        const char *wanted = path + strlen(holder);
        source->member = find_member(zip, wanted + strspn(wanted, "/"), error);
    }
    source->path = source->member ? memory_format("%s/%s", holder, source->member->name)
                                  : memory_format("%s", path);
    free(holder);
    return !zipped || source->member;
}

char *image_source_read(const ImageSource *source, size_t *size, Error *error)
{
    return source->zip ? zip_read(source->zip, source->member, IMAGE_MAX_FILE_BYTES, size, error)
                       : file_read(source->path, IMAGE_MAX_FILE_BYTES, size, error);
}
