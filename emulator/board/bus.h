/* The panel's end of the I2C bus: it sees only the levels of SCL and SDA, and their times. */
#ifndef EMULATOR_BOARD_BUS_H
#define EMULATOR_BOARD_BUS_H

#include <stdbool.h>
#include <stdint.h>

enum { BUS_BYTE_BITS = 8 };

typedef enum BusPhase { BUS_IDLE, BUS_ADDRESS, BUS_WRITING, BUS_IGNORING } BusPhase;
typedef enum BusEvent { BUS_NOTHING, BUS_SELECTED, BUS_BYTE } BusEvent;

typedef struct Bus {
    uint64_t listens_from;
    uint64_t rose, fell;
    uint64_t least_high, least_low, least_period; /* of SCL, between a start and a stop */
    BusPhase phase;
    uint8_t address;
    uint8_t unanswered; /* the last address that nobody acknowledged, plus 1 */
    uint8_t byte;
    uint8_t bits;
    bool scl, sda;
    bool acknowledging; /* the panel pulls SDA low */
    bool answered;
} Bus;

/* The panel answers at a seven-bit `address` from the time `listens_from` on. */
void bus_init(Bus *bus, uint8_t address, uint64_t listens_from);

/* The rare parts of bus_update. */
BusEvent bus_end_byte(Bus *bus, uint64_t time);
void bus_start_or_stop(Bus *bus);

static inline void bus_keep_least(uint64_t *least, uint64_t interval)
{
    if (interval < *least)
        *least = interval;
}

/* Whether these levels neither start nor stop a transfer, nor end a byte. */
static inline bool bus_only_shifts(const Bus *bus, bool scl, bool sda)
{
    return bus->scl ? (scl ? sda == bus->sda : bus->bits < BUS_BYTE_BITS) : true;
}

/* bus_update for such levels, in a transfer. */
static inline void bus_shift(Bus *bus, uint64_t time, bool scl, bool sda)
{
    if (scl && !bus->scl) {
        bus_keep_least(&bus->least_low, time - bus->fell);
        bus_keep_least(&bus->least_period, time - bus->rose);
        bus->rose = time;
        bus->byte = (uint8_t)(bus->byte << 1 | sda);
        bus->bits++;
    } else if (!scl && bus->scl) {
        bus_keep_least(&bus->least_high, time - bus->rose);
        bus->fell = time;
    }
    bus->scl = scl;
    bus->sda = sda;
}

/* `sda` is the level on the wire. After BUS_BYTE, `bus->byte` is for the panel. */
static inline BusEvent bus_update(Bus *bus, uint64_t time, bool scl, bool sda)
{
    const bool only_shifts = bus_only_shifts(bus, scl, sda), idle = bus->phase == BUS_IDLE;
    if (idle) {
        bus->scl = scl;
        bus->sda = sda;
    } else {
        bus_shift(bus, time, scl, sda);
    }
    if (only_shifts)
        return BUS_NOTHING;
    if (scl)
        bus_start_or_stop(bus);
    return scl || idle ? BUS_NOTHING : bus_end_byte(bus, time);
}

#endif
