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
    uint16_t cycles; /* from the start of its series */
    Drive drive;
} TimedDrive;

typedef struct DriveSeries {
    uint64_t id; /* never 0. It stands for the changes and for the temper that they start from */
    const TimedDrive *changes;
    uint8_t count;
    uint8_t shift; /* from cycles to time */
} DriveSeries;

/* While the board's is the same, so are its answers to the same series. All zeros means unknown. */
typedef struct Temper {
    uint64_t wires, bus;
} Temper;

/* Call after PORTB or DDRB changes. */
void port_update(Chip *chip, uint64_t cycle);
/* Call after a peripheral changes what it drives or watches. */
void port_configure(Chip *chip, uint64_t cycle);
/* Call after the board changes a level. */
void port_sense(Chip *chip, uint64_t cycle);
/* The pins whose changes matter to a peripheral other than the USI. */
uint8_t port_alarms(const Chip *chip);

uint8_t port_read_pins(Chip *chip, uint64_t cycle);
void port_write_pins(Chip *chip, Write write);
/* MCUCR, PCMSK and GIMSK. */
void port_write_control(Chip *chip, Write write);
void port_write_flags(Chip *chip, Write write);

#endif
