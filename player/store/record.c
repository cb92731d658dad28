#include "player/store/record.h"

#include <stddef.h>

#include "base/little_endian.h"
#include "gameworld/runtime/maths.h"
#include "hw/board.h"

enum { AT_TAG, AT_VERSION = 2, AT_CHECK, AT_SEQUENCE = 5, AT_BEST = 7, HEADER_BYTES = 9 };
enum { COPY_BYTES = BOARD_EEPROM_BYTES / 2 };

static uint16_t word_at(const uint8_t *bytes)
{
    return (uint16_t)little_endian_get(bytes, 2);
}

static uint16_t check_of(const uint8_t *copy, uint16_t start, size_t length)
{
    while (length-- > AT_SEQUENCE)
        start = scramble(start ^ copy[length]);
    return start;
}

static bool has_length(const uint8_t *copy, uint16_t tag, size_t length)
{
    return word_at(copy + AT_TAG) == tag && word_at(copy + AT_CHECK) == check_of(copy, tag, length);
}

/* A record does not give its length, but only the true one fits its check. 0 if none does. */
static size_t length_of(const uint8_t *copy, uint16_t tag)
{
    for (size_t length = HEADER_BYTES; tag && length < COPY_BYTES; length++) {
        if (has_length(copy, tag, length))
            return length;
    }
    return 0;
}

bool record_exists(const uint8_t *eeprom, uint16_t tag)
{
    return length_of(eeprom, tag) || length_of(eeprom + COPY_BYTES, tag);
}

uint16_t record_tag(const uint8_t *eeprom)
{
    for (const uint8_t *copy = eeprom; copy < eeprom + BOARD_EEPROM_BYTES; copy += COPY_BYTES) {
        if (length_of(copy, word_at(copy + AT_TAG)))
            return word_at(copy + AT_TAG);
    }
    return 0;
}

uint16_t record_best(const uint8_t *eeprom, uint16_t tag)
{
    uint16_t best = 0;
    for (const uint8_t *copy = eeprom; copy < eeprom + BOARD_EEPROM_BYTES; copy += COPY_BYTES) {
        if (word_at(copy + AT_BEST) > best && length_of(copy, tag))
            best = word_at(copy + AT_BEST);
    }
    return best;
}

void record_raise_best(uint8_t *eeprom, uint16_t tag, uint16_t best)
{
    if (record_best(eeprom, tag) >= best)
        return;
    for (uint8_t *copy = eeprom; copy < eeprom + BOARD_EEPROM_BYTES; copy += COPY_BYTES) {
        const size_t length = length_of(copy, tag);
        if (length) {
            little_endian_put(copy + AT_BEST, 2, best);
            little_endian_put(copy + AT_CHECK, 2, check_of(copy, tag, length));
        }
    }
}

static bool holds_layout(const uint8_t *eeprom, uint16_t tag, uint8_t version, size_t length)
{
    for (const uint8_t *copy = eeprom; copy < eeprom + BOARD_EEPROM_BYTES; copy += COPY_BYTES) {
        if (copy[AT_VERSION] == version && has_length(copy, tag, length))
            return true;
    }
    return false;
}

bool record_layout_changed(const uint8_t *before, const uint8_t *after, uint16_t tag)
{
    for (const uint8_t *copy = after; copy < after + BOARD_EEPROM_BYTES; copy += COPY_BYTES) {
        const size_t length = length_of(copy, tag);
        if (length && !holds_layout(before, tag, copy[AT_VERSION], length))
            return true;
    }
    return false;
}
