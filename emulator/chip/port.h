/* Port B, its alternate functions, and the pin interrupts (9.2, 10). */
#ifndef EMULATOR_CHIP_PORT_H
#define EMULATOR_CHIP_PORT_H

#include "emulator/chip/access.h"

/* For an input, its bit in `high` means that the pull-up is on. */
typedef struct Drive {
    uint8_t outputs;
    uint8_t high;
} Drive;

/* How peripherals take over the pins that are outputs. */
typedef struct Override {
    uint8_t pins;
    uint8_t high;
    uint8_t open_drain;
} Override;

typedef struct Port {
    uint64_t changed_at; /* a cycle */
    Drive drive;
    Override override;
    uint8_t levels;
    uint8_t earlier_levels; /* what PINB shows until the synchroniser catches up */
    uint8_t no_pull_up;
    uint8_t watched; /* the pins whose changes matter to a peripheral */
} Port;

typedef struct TimedDrive {
    uint64_t time;
    Drive drive;
} TimedDrive;

enum { MAX_PORT_WRITES = 48 };

typedef struct PortWrite {
    uint8_t delay; /* in cycles since the last */
    uint8_t portb, ddrb;
} PortWrite;

/* Call after PORTB or DDRB changes. */
void port_update(Chip *chip, uint64_t cycle);
/* Call after a peripheral changes what it drives or watches. */
void port_configure(Chip *chip, uint64_t cycle);
/* Call after the board changes a level. */
void port_sense(Chip *chip, uint64_t cycle);
/* Makes a series of writes that starts at the cycle. No pin that they move may be watched. */
void port_replay(Chip *chip, const PortWrite *writes, uint32_t count, uint64_t cycle);

uint8_t port_read_pins(Chip *chip, uint64_t cycle);
void port_write_pins(Chip *chip, Write write);
/* MCUCR, PCMSK and GIMSK. */
void port_write_control(Chip *chip, Write write);
void port_write_flags(Chip *chip, Write write);

#endif
