#include "emulator/chip/port.h"

#include "emulator/chip/chip.h"
#include "emulator/chip/interrupts.h"

enum { SENSE_LOW, SENSE_CHANGE, SENSE_FALL, SENSE_RISE };

/* The fuses keep PB5 as RESET, which takes its digital functions away (10.3.1). */
enum { DIGITAL_PINS = ALL_PINS & ~PB5 };

static void notify_peripherals(Chip *chip, uint8_t changed, uint64_t cycle)
{
    const uint8_t *io = chip->core.data;
    bool rose = chip->state.port.levels & PB2;
    uint8_t sense = io[MCUCR] & ISC0;
    if (changed & io[PCMSK])
        interrupts_raise(chip, GIFR, PCIF, cycle);
    if (changed & PB2) {
        if (sense == SENSE_CHANGE || sense == (rose ? SENSE_RISE : SENSE_FALL))
            interrupts_raise(chip, GIFR, INTF0, cycle);
        timer0_pin_edge(chip, rose, cycle);
    }
    usi_pins_changed(chip, changed, cycle);
    interrupts_check(chip);
}

static inline void apply(Chip *chip, Drive drive, uint64_t cycle)
{
    Port *port = &chip->state.port;
    port->drive = drive;
    /* A timer's edge may fall within an instruction that has already moved a pin. */
    if (cycle > port->changed_at) {
        port->earlier_levels = port->levels;
        port->changed_at = cycle;
    }
    uint64_t time = clock_time(&chip->state.clock, port->changed_at);
    uint8_t levels = chip->wiring.drive(chip->wiring.board, time, drive) & DIGITAL_PINS;
    uint8_t changed = levels ^ port->levels;
    port->levels = levels;
    if (changed & port->watched)
        notify_peripherals(chip, changed, port->changed_at);
}

static inline Drive drive_of(const Port *port, uint8_t portb, uint8_t ddrb)
{
    uint8_t high = (portb & ~port->override.pins) | port->override.high;
    uint8_t outputs = ddrb & DIGITAL_PINS & ~(port->override.open_drain & high);
    return (Drive){outputs, (uint8_t)((high & outputs) | (portb & ~outputs & ~port->no_pull_up))};
}

static bool differ(Drive one, Drive other)
{
    return (one.outputs ^ other.outputs) | (one.high ^ other.high);
}

void port_sense(Chip *chip, uint64_t cycle)
{
    apply(chip, chip->state.port.drive, cycle);
}

void port_update(Chip *chip, uint64_t cycle)
{
    Drive drive = drive_of(&chip->state.port, chip->core.data[PORTB], chip->core.data[DDRB]);
    if (differ(drive, chip->state.port.drive))
        apply(chip, drive, cycle);
}

uint8_t port_alarms(const Chip *chip)
{
    const uint8_t *io = chip->core.data;
    const bool watch_pb2 = (io[MCUCR] & ISC0) || (io[GIMSK] & INTF0) || timer0_counts_pin(chip);
    return io[PCMSK] | (watch_pb2 ? PB2 : 0);
}

void port_configure(Chip *chip, uint64_t cycle)
{
    Port *port = &chip->state.port;
    const uint8_t *io = chip->core.data;
    port->override = (Override){0};
    timer0_override(chip, &port->override);
    timer1_override(chip, &port->override);
    usi_override(chip, &port->override);
    port->no_pull_up = io[MCUCR] & PUD ? ALL_PINS : port->override.open_drain | PB5;
    port->watched = port_alarms(chip) | (io[USICR] ? PB0 | PB2 : 0);
    port_update(chip, cycle);
}

uint8_t port_read_pins(Chip *chip, uint64_t cycle)
{
    const Port *port = &chip->state.port;
    uint8_t levels = cycle > port->changed_at ? port->levels : port->earlier_levels;
    chip->input_read_at = (uint16_t)core_pc(&chip->core);
    return levels & ~chip->core.data[DIDR0];
}

void port_write_pins(Chip *chip, Write write)
{
    chip->core.data[PORTB] ^= write.ones & ALL_PINS;
    port_update(chip, write.cycle);
}

void port_write_control(Chip *chip, Write write)
{
    uint8_t *io = chip->core.data;
    io[write.address] = write.value;
    if ((io[MCUCR] & ISC0) == SENSE_LOW)
        io[GIFR] &= PCIF;
    port_configure(chip, write.cycle);
}

void port_write_flags(Chip *chip, Write write)
{
    chip->core.data[GIFR] &= (uint8_t)~write.ones;
}
