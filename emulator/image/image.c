#include "emulator/image/image.h"

#include <string.h>

#include "emulator/image/hex.h"

enum { JUMP_BYTES = 4, ATMEGA328_VECTORS = 26, ATMEGA32U4_VECTORS = 43 };

/* Chips with more than 8 KB start with a table of JMP, an instruction that the ATtiny85 lacks. */
static size_t count_long_vectors(const Sink *sink)
{
    size_t at = 0;
    while (at < sizeof sink->bytes && sink->bytes[at] == 0x0c && sink->bytes[at + 1] == 0x94)
        at += JUMP_BYTES;
    return at / JUMP_BYTES;
}

static const char *other_chip(const Sink *sink)
{
    const size_t vectors = count_long_vectors(sink);
    if (vectors == ATMEGA32U4_VECTORS)
        return "an ATmega32U4 (Arduboy, Leonardo)";
    if (vectors == ATMEGA328_VECTORS)
        return "an ATmega328P (Uno, Nano)";
    return vectors > 1 ? "a larger AVR, such as an Arduboy's" : NULL;
}

static bool check_chip(const Sink *sink, const char *name, Error *error)
{
    if (!sink->count) {
        return FAIL(error, "%s: holds no AVR program%s", name,
                    sink->other_space ? "; it is for another memory or another kind of chip" : "");
    }
    if (other_chip(sink)) {
        return FAIL(error,
                    "%s: %u bytes, probably built for %s; use the build for the TinyJoypad's "
                    "ATtiny85, which holds %u",
                    name, sink->count, other_chip(sink), BOARD_FLASH_BYTES);
    }
    if (sink->end > BOARD_FLASH_BYTES) {
        return FAIL(error,
                    "%s: %u bytes, reaching address %u, but the ATtiny85 holds %u; it was "
                    "probably built for a larger chip",
                    name, sink->count, sink->end - 1, BOARD_FLASH_BYTES);
    }
    return true;
}

bool image_from_sink(Image *image, const Sink *sink, const char *name, Error *error)
{
    if (!check_chip(sink, name, error))
        return false;
    *image = (Image){.size = sink->end};
    memcpy(image->flash, sink->bytes, sizeof image->flash);
    return true;
}

bool image_parse(Image *image, const char *name, char *bytes, size_t size, Error *error)
{
    if (memchr(bytes, '\0', size)) {
        return FAIL(
            error,
            "%s: neither Intel HEX nor ELF; unpack an archive first, and save UTF-16 text as UTF-8",
            name);
    }
    Sink sink;
    return hex_parse(&sink, name, bytes, size, error) && image_from_sink(image, &sink, name, error);
}

bool bytes_are_blank(const uint8_t *bytes, size_t size)
{
    return bytes[0] == 0xff && memcmp(bytes, bytes + 1, size - 1) == 0;
}
