#include "emulator/image/image.h"

#include <string.h>

#include "base/memory.h"
#include "base/path.h"
#include "base/text.h"
#include "emulator/image/hex.h"
#include "emulator/image/program.h"
#include "emulator/image/stamp.h"

enum { JUMP_BYTES = 4, ATMEGA328_VECTORS = 26, ATMEGA32U4_VECTORS = 43 };
/* The low fuse (Table 20-5). A cleared CKDIV8 divides the clock. */
enum { CKDIV8 = 0x80, CKSEL = 0x0f, CKSEL_PLL = 1, CKSEL_RC = 2 };

static const char SAVE_ADVICE[] = "give a save with --eeprom, beside its game";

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
    if (!sink->count && (sink->eeprom_end || path_has_extension(name, ".eep")))
        return FAIL(error, "%s: EEPROM data, not a program; %s", name, SAVE_ADVICE);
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

static bool check_contents(const Sink *sink, const char *name, Error *error)
{
    if (sink->eeprom_end > BOARD_EEPROM_BYTES) {
        return FAIL(error, "%s: %u bytes of EEPROM data, but the ATtiny85 holds %u", name,
                    sink->eeprom_end, BOARD_EEPROM_BYTES);
    }
    if (sink->linked)
        return true;
    if (path_has_extension(name, ".eep") ||
        (sink->end <= BOARD_EEPROM_BYTES && !program_recognise(sink))) {
        return FAIL(error, "%s: %u byte%s of EEPROM data, it seems, not a program; %s", name,
                    sink->count, sink->count > 1 ? "s" : "", SAVE_ADVICE);
    }
    return !bytes_are_blank(sink->bytes, sizeof sink->bytes) ||
           FAIL(error, "%s: blank, not a program; was it read from an erased chip?", name);
}

/* The board has no crystal, so other sources say nothing that it could follow. */
static uint8_t mhz_of(uint8_t low_fuse)
{
    if ((low_fuse & CKSEL) == CKSEL_RC)
        return low_fuse & CKDIV8 ? 8 : 1;
    return (low_fuse & CKSEL) == CKSEL_PLL ? 16 : 0;
}

bool image_from_sink(Image *image, const Sink *sink, const char *name, Error *error)
{
    if (!check_chip(sink, name, error) || !check_contents(sink, name, error))
        return false;
    *image = (Image){
        .size = sink->end, .fused_mhz = mhz_of(sink->low_fuse), .has_eeprom = sink->eeprom_end};
    memcpy(image->flash, sink->bytes, sizeof image->flash);
    if (image->has_eeprom)
        memcpy(image->eeprom, sink->eeprom, sizeof image->eeprom);
    return true;
}

static bool is_binary(const char *bytes, size_t size)
{
    if (hex_recognise(bytes) || text_is_utf16(bytes, size))
        return false;
    for (size_t i = 0; i < size; i++) {
        if ((uint8_t)bytes[i] < '\t' || (uint8_t)bytes[i] == 0xff)
            return true;
    }
    return false;
}

static bool refuse_binary(const char *name, const char *bytes, size_t size, Error *error)
{
    static const char *const ARCHIVES[] = {"PK\3\4", "\x1f\x8b\x08", "7z\xbc\xaf", "Rar!"};
    for (size_t i = 0; i < COUNT_OF(ARCHIVES); i++) {
        if (strncmp(bytes, ARCHIVES[i], strlen(ARCHIVES[i])) == 0)
            return FAIL(error, "%s: not a program; unpack an archive first", name);
    }
    if (strncmp(bytes, "\177ELF", 4) == 0)
        return FAIL(error, "%s: an ELF file; give the .hex of the same build", name);
    if (size == BOARD_EEPROM_BYTES)
        return FAIL(error, "%s: %zu raw bytes, as in a save; %s", name, size, SAVE_ADVICE);
    return FAIL(error,
                "%s: a raw binary file, not Intel HEX; if it is a program for the ATtiny85, "
                "convert it with: avr-objcopy -I binary -O ihex FILE.bin FILE.hex",
                name);
}

bool image_parse(Image *image, const char *name, char *bytes, size_t size, Error *error)
{
    if (is_binary(bytes, size))
        return refuse_binary(name, bytes, size, error);
    Sink sink;
    return hex_parse(&sink, name, bytes, size, error) && image_from_sink(image, &sink, name, error);
}

uint8_t image_clock_mhz(const Image *image)
{
    if (image->fused_mhz)
        return image->fused_mhz;
    return stamp_read(image).clock_mhz == 8 ? 8 : 16;
}

bool bytes_are_blank(const uint8_t *bytes, size_t size)
{
    return bytes[0] == 0xff && memcmp(bytes, bytes + 1, size - 1) == 0;
}
