/* The images and about.txt files in a zip, which is read in place and never unpacked to disk. */
#ifndef HOST_IMAGE_ZIP_FILE_H
#define HOST_IMAGE_ZIP_FILE_H

#include <stddef.h>
#include <stdint.h>
#include <sys/stat.h>

#include "base/error.h"

enum { ZIP_MOST_MIB = 1024, ZIP_MOST_FILES = 20000, ZIP_MOST_NAME_BYTES = 1024 };

typedef struct ZipMember {
    char *name; /* its path within the zip */
    bool is_image;
    uint64_t offset, number; /* of its entry in the zip's directory */
} ZipMember;

/* All zeros is none. It keeps no file open. */
typedef struct Zip {
    char *path;
    struct stat status;
    ZipMember *members; /* by name, whatever the letter case */
    size_t count, images;
    bool holds_zips;
} Zip;

/* By its first bytes. */
bool zip_is_at(const char *path);
/* Costs little if `zip` already lists that file as it now is. */
bool zip_list(Zip *zip, const char *path, Error *error);
/* The index of the first member whose name does not sort before `name`. */
size_t zip_seek(const Zip *zip, const char *name);
/* As file_read. */
char *zip_read(const Zip *zip, const ZipMember *member, size_t limit, size_t *size, Error *error);
void zip_free(Zip *zip);

#endif
