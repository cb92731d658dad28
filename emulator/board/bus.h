/* The panel's end of the I2C bus: it sees only the levels of SCL and SDA, and their times. */
#ifndef EMULATOR_BOARD_BUS_H
#define EMULATOR_BOARD_BUS_H

#include <stdbool.h>
#include <stdint.h>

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
/* `sda` is the level on the wire. After BUS_BYTE, `bus->byte` is for the panel. */
BusEvent bus_update(Bus *bus, uint64_t time, bool scl, bool sda);

#endif
