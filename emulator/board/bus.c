#include "emulator/board/bus.h"

enum { BYTE_BITS = 8, READ_BIT = 1 };

/* An edge so long ago that no interval from it is the least. */
#define LONG_AGO (UINT64_C(1) << 63)

void bus_init(Bus *bus, uint8_t address, uint64_t listens_from)
{
    bus->address = address;
    bus->listens_from = listens_from;
    bus->least_high = bus->least_low = bus->least_period = UINT32_MAX;
    bus->scl = bus->sda = true;
}

static void keep_least(uint64_t *least, uint64_t interval)
{
    if (interval < *least)
        *least = interval;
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

static BusEvent clock_fell(Bus *bus, uint64_t time)
{
    keep_least(&bus->least_high, time - bus->rose);
    bus->fell = time;
    if (bus->bits < BYTE_BITS)
        return BUS_NOTHING;
    if (bus->bits > BYTE_BITS) {
        bus->bits = 0;
        bus->acknowledging = false;
        return BUS_NOTHING;
    }
    if (bus->phase == BUS_ADDRESS)
        return take_address(bus, time);
    bus->acknowledging = bus->phase == BUS_WRITING;
    return bus->acknowledging ? BUS_BYTE : BUS_NOTHING;
}

static void clock_rose(Bus *bus, uint64_t time)
{
    keep_least(&bus->least_low, time - bus->fell);
    keep_least(&bus->least_period, time - bus->rose);
    bus->rose = time;
    bus->byte = (uint8_t)(bus->byte << 1 | bus->sda);
    bus->bits++;
}

BusEvent bus_update(Bus *bus, uint64_t time, bool scl, bool sda)
{
    bool clocked = scl != bus->scl, start_or_stop = !clocked && scl && sda != bus->sda;
    bus->scl = scl;
    bus->sda = sda;
    if (start_or_stop) {
        bus->phase = sda ? BUS_IDLE : BUS_ADDRESS;
        bus->bits = 0;
        bus->acknowledging = false;
        bus->rose = LONG_AGO;
    } else if (clocked && bus->phase != BUS_IDLE) {
        if (!scl)
            return clock_fell(bus, time);
        clock_rose(bus, time);
    }
    return BUS_NOTHING;
}
