#include "emulator/board/bus.h"

enum { READ_BIT = 1 };

/* An edge so long ago that no interval from it is the least. */
#define LONG_AGO (UINT64_C(1) << 63)

void bus_init(Bus *bus, uint8_t address, uint64_t listens_from)
{
    bus->address = address;
    bus->listens_from = listens_from;
    bus->least_high = bus->least_low = bus->least_period = UINT32_MAX;
    bus->scl = bus->sda = true;
}

/* The panel acknowledges a read too, but has nothing to send. */
static BusEvent take_address(Bus *bus, uint64_t time)
{
    uint8_t address = bus->byte >> 1;
    bus->acknowledging = address == bus->address && time >= bus->listens_from;
    bus->answered |= bus->acknowledging;
    if (!bus->acknowledging)
        bus->unanswered = address + 1;
    bus->phase = bus->acknowledging && !(bus->byte & READ_BIT) ? BUS_WRITING : BUS_IGNORING;
    return bus->phase == BUS_WRITING ? BUS_SELECTED : BUS_NOTHING;
}

BusEvent bus_end_byte(Bus *bus, uint64_t time)
{
    if (bus->bits > BUS_BYTE_BITS) {
        bus->bits = 0;
        bus->acknowledging = false;
        return BUS_NOTHING;
    }
    if (bus->phase == BUS_ADDRESS)
        return take_address(bus, time);
    bus->acknowledging = bus->phase == BUS_WRITING;
    return bus->acknowledging ? BUS_BYTE : BUS_NOTHING;
}

void bus_start_or_stop(Bus *bus)
{
    bus->phase = bus->sda ? BUS_IDLE : BUS_ADDRESS;
    bus->bits = 0;
    bus->acknowledging = false;
    bus->rose = LONG_AGO;
}
