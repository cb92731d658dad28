#include "emulator/image/sink.h"

#include <string.h>

void sink_clear(Sink *sink)
{
    *sink = (Sink){0};
    memset(sink->bytes, 0xff, sizeof sink->bytes);
    memset(sink->eeprom, 0xff, sizeof sink->eeprom);
    sink->low_fuse = 0xff;
}

static void put_elsewhere(Sink *sink, uint64_t address, const uint8_t *bytes, size_t size)
{
    sink->other_space += (uint32_t)size;
    if (address == SINK_FUSES && size)
        sink->low_fuse = bytes[0];
    if (address < SINK_EEPROM || address >= SINK_FUSES || !size)
        return;
    const uint32_t start = (uint32_t)(address - SINK_EEPROM), end = start + (uint32_t)size;
    if (end <= sizeof sink->eeprom)
        memcpy(sink->eeprom + start, bytes, size);
    if (end > sink->eeprom_end)
        sink->eeprom_end = end;
}

bool sink_put(Sink *sink, uint64_t address, const uint8_t *bytes, size_t size)
{
    if (address >= SINK_SPACE_BYTES) {
        put_elsewhere(sink, address, bytes, size);
        return true;
    }
    for (size_t i = 0; i < size && address + i < sizeof sink->bytes; i++) {
        if (sink->given[address + i] && sink->bytes[address + i] != bytes[i])
            return false;
        sink->given[address + i] = true;
        sink->bytes[address + i] = bytes[i];
    }
    sink->count += (uint32_t)size;
    if (size && address + size > sink->end)
        sink->end = (uint32_t)(address + size);
    return true;
}
