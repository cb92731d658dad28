/* Programs as files: Intel HEX or ELF, loose or in a zip. */
#ifndef HOST_IMAGE_IMAGE_FILE_H
#define HOST_IMAGE_IMAGE_FILE_H

#include "emulator/image/image.h"
#include "host/image/zip_file.h"

/* Whether a file of this name is worth listing as an image. */
bool image_is_named(const char *path);
/* The contents decide the format, not the name. */
bool image_load(Image *image, const char *path, Error *error);
/* The bytes that image_load decodes, as file_read gives them. */
char *image_read_bytes(const char *path, size_t *size, Error *error);
/* As image_load for a file's bytes, which have a NUL after them and are overwritten. */
bool image_decode(Image *image, const char *name, char *bytes, size_t size, Error *error);
/* Whether `path` is X.hex, and X.elf beside it is the same program with its symbols. `zip` lists
 * the zip that holds it, or is NULL. */
bool image_repeats_elf(Zip *zip, const char *path);
bool image_save_hex(const Image *image, const char *path, Error *error);
bool hex_save(const uint8_t *bytes, size_t size, const char *path, Error *error);

#endif
