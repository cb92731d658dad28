/* Any bytes are either a program that fits the chip, or refused by name. */
#include <string.h>

#include "emulator/image/image.h"
#include "host/image/image_file.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Image image;
    Error error = {""};
    char *text = fuzz_text(data, size);
    if (image_decode(&image, "input", text, size, &error))
        REQUIRE(image.size > 0 && image.size <= BOARD_FLASH_BYTES);
    else
        REQUIRE(strncmp(error.text, "input:", strlen("input:")) == 0);
    free(text);
    return 0;
}
