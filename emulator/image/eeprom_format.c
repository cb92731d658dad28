#include "emulator/image/eeprom_format.h"

#include <string.h>

#include "base/path.h"
#include "base/text.h"
#include "emulator/image/hex.h"

EepromFormat eeprom_format_for(const char *name)
{
    return path_has_extension(name, ".eep") || path_has_extension(name, ".hex") ? EEPROM_HEX
                                                                                : EEPROM_RAW;
}

static bool parse_hex(uint8_t *eeprom, const char *name, char *text, size_t size, Error *error)
{
    Sink sink;
    if (!hex_parse(&sink, name, text, size, error))
        return false;
    if (sink.other_space) {
        return FAIL(error,
                    "%s: its addresses must start at 0; give avr-objcopy "
                    "--change-section-lma .eeprom=0",
                    name);
    }
    if (sink.end > BOARD_EEPROM_BYTES) {
        return FAIL(error, "%s: %u bytes, but the EEPROM holds %u; is it a program?", name,
                    sink.end, BOARD_EEPROM_BYTES);
    }
    memcpy(eeprom, sink.bytes, BOARD_EEPROM_BYTES);
    return true;
}

bool eeprom_parse(uint8_t eeprom[BOARD_EEPROM_BYTES], EepromFormat *format, const char *name,
                  char *bytes, size_t size, Error *error)
{
    /* A raw table of 16-bit scores can look like UTF-16, but not like a record in it. */
    const bool utf16 =
        text_is_utf16(bytes, size) && (size != BOARD_EEPROM_BYTES || memchr(bytes, ':', 4));
    const bool text = utf16 || hex_recognise(bytes);
    if (!text && size == BOARD_EEPROM_BYTES) {
        memcpy(eeprom, bytes, size);
        *format = EEPROM_RAW;
        return true;
    }
    if (!text && (eeprom_format_for(name) == EEPROM_RAW || memchr(bytes, '\0', size))) {
        return FAIL(error, "%s: %zu bytes, but an EEPROM file is %u raw bytes or Intel HEX", name,
                    size, BOARD_EEPROM_BYTES);
    }
    if (!parse_hex(eeprom, name, bytes, size, error))
        return false;
    *format = EEPROM_HEX;
    return true;
}

void eeprom_write(Buffer *contents, const uint8_t eeprom[BOARD_EEPROM_BYTES], EepromFormat format)
{
    if (format == EEPROM_HEX)
        hex_write(contents, eeprom, BOARD_EEPROM_BYTES);
    else
        buffer_add(contents, eeprom, BOARD_EEPROM_BYTES);
}
