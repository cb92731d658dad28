/* Any bytes are either a zip whose members can be found and described, or refused by name. */
#include <stdio.h>
#include <string.h>

#include "host/image/about_file.h"
#include "tests/fuzz/fuzz.h"

static const char PATH[] = "input.zip";

static void try_member(Zip *zip, const char *name)
{
    static const Image BLANK;
    Error error;
    About about;
    ImageSource source;
    char path[2 * ZIP_MOST_NAME_BYTES];
    size_t size = 0;
    snprintf(path, sizeof path, "%s/%s", PATH, name);
    if (image_source_find(&source, zip, path, &error)) {
        free(image_source_read(&source, &size, &error));
        about_source(&about, &source, &BLANK);
    }
    free(source.path);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Error error;
    Zip zip = {0};
    fuzz_write_file(PATH, data, size);
    if (!image_source_list(&zip, PATH, &error))
        REQUIRE(strncmp(error.text, PATH, strlen(PATH)) == 0);
    for (size_t i = 0; i < zip.count; i++)
        try_member(&zip, zip.members[i].name);
    try_member(&zip, "");
    zip_free(&zip);
    return 0;
}
