#include "emulator/chip/io.h"

#include <stddef.h>

#include "emulator/chip/chip.h"
#include "emulator/chip/interrupts.h"

typedef struct Register {
    uint8_t bits; /* those that can be written; the rest read as 0 */
    void (*write)(Chip *chip, Write write);
    uint8_t (*read)(Chip *chip, uint64_t cycle);
} Register;

static void store(Chip *chip, Write write)
{
    chip->core.data[write.address] = write.value;
}

static void write_port(Chip *chip, Write write)
{
    store(chip, write);
    port_update(chip, write.cycle);
}

static void write_signal(Chip *chip, Write write)
{
    store(chip, write);
    if (chip->wiring.signal(chip->wiring.board, write.address, write.value)) {
        chip->stop_wanted = true;
        core_end_batch(&chip->core);
    }
}

static const Register registers[RAM_START] = {
    [ADCSRB] = {0xe7, timers_write_setting, NULL},
    [ADCL] = {0, NULL, adc_read_low},
    [ADCH] = {0, NULL, adc_read_high},
    [ADCSRA] = {0xff, adc_write_control, NULL},
    [ADMUX] = {0xff, adc_write_selection, NULL},
    [ACSR] = {0xcb, store, NULL},
    [USICR] = {0xff, usi_write_control, NULL},
    [USISR] = {0xef, usi_write_status, usi_read_status},
    [USIDR] = {0xff, usi_write_data, NULL},
    [GPIOR0] = {0xff, write_signal, NULL},
    [GPIOR1] = {0xff, write_signal, NULL},
    [GPIOR2] = {0xff, store, NULL},
    [DIDR0] = {ALL_PINS, store, NULL},
    [PCMSK] = {ALL_PINS, port_write_control, NULL},
    [PINB] = {ALL_PINS, port_write_pins, port_read_pins},
    [DDRB] = {ALL_PINS, write_port, NULL},
    [PORTB] = {ALL_PINS, write_port, NULL},
    [EECR] = {0x3f, eeprom_write_control, eeprom_read_control},
    [EEDR] = {0xff, store, NULL},
    [EEARL] = {0xff, eeprom_write_address, NULL},
    [EEARH] = {0x01, eeprom_write_address, NULL},
    [PRR] = {0x0f, timers_write_setting, NULL},
    [WDTCR] = {0xff, watchdog_write_control, watchdog_read_control},
    [DTPS1] = {0x03, store, NULL},
    [DT1B] = {0xff, store, NULL},
    [DT1A] = {0xff, store, NULL},
    [CLKPR] = {0xff, clock_write_prescaler, clock_read_prescaler},
    [PLLCSR] = {0x86, clock_write_pll, clock_read_pll},
    [OCR0B] = {0xff, timer0_write, NULL},
    [OCR0A] = {0xff, timer0_write, NULL},
    [TCCR0A] = {0xf3, timer0_write, NULL},
    [OCR1B] = {0xff, timer1_write, NULL},
    [GTCCR] = {0xff, timer1_write, NULL},
    [OCR1C] = {0xff, timer1_write, NULL},
    [OCR1A] = {0xff, timer1_write, NULL},
    [TCNT1] = {0xff, timer1_write, timer1_read_count},
    [TCCR1] = {0xff, timer1_write, NULL},
    [OSCCAL] = {0xff, store, NULL},
    [TCNT0] = {0xff, timer0_write, timer0_read_count},
    [TCCR0B] = {0xcf, timer0_write, NULL},
    [MCUSR] = {0x0f, watchdog_write_reset_flags, NULL},
    [MCUCR] = {0x7b, port_write_control, NULL},
    [TIFR] = {0x7e, timers_write_flags, timers_read_flags},
    [TIMSK] = {0x7e, timers_write_setting, NULL},
    [GIFR] = {0x60, port_write_flags, NULL},
    [GIMSK] = {0x60, port_write_control, NULL},
};

static void dispatch(Chip *chip, uint8_t address, uint8_t value, uint8_t written, uint64_t cycle)
{
    value &= registers[address].bits;
    registers[address].write(chip, (Write){cycle, address, value, value & written});
}

static void on_write(Engine *engine, uint16_t address, uint8_t value, void *context)
{
    (void)engine;
    Chip *chip = context;
    dispatch(chip, (uint8_t)address, value, core_written_bits(&chip->core),
             core_write_cycle(&chip->core));
    chip->disturbed = true;
    interrupts_check(chip);
}

/* The bus is bit-banged through these, so they take the shortest way. */
static void on_port_write(Engine *engine, uint16_t address, uint8_t value, void *context)
{
    (void)engine;
    Chip *chip = context;
    value &= ALL_PINS;
    if (chip->core.data[address] == value)
        return;
    chip->disturbed = true;
    write_port(chip, (Write){core_write_cycle(&chip->core), (uint8_t)address, value, value});
}

static uint8_t on_read(Engine *engine, uint16_t address, void *context)
{
    (void)engine;
    Chip *chip = context;
    chip->disturbed |= address != PINB && address != EECR && address != USISR;
    return registers[address].read(chip, core_read_cycle(&chip->core));
}

bool io_settled(const Chip *chip, uint64_t cycle)
{
    return cycle > chip->state.port.changed_at && cycle >= chip->state.eeprom.locks_at;
}

void io_attach(Chip *chip)
{
    for (uint32_t address = IO_START; address < RAM_START; address++) {
        const Register *entry = &registers[address];
        if (entry->write)
            core_hook_write(&chip->core, (uint8_t)address,
                            entry->write == write_port ? on_port_write : on_write, chip);
        if (entry->read)
            core_hook_read(&chip->core, (uint8_t)address, on_read, chip);
    }
}

uint8_t io_peek(Chip *chip, uint8_t address)
{
    if (address == SREG)
        return core_sreg(&chip->core);
    if (!registers[address].read)
        return chip->core.data[address];
    bool locked = chip->state.adc.result_locked;
    uint8_t value = registers[address].read(chip, chip_cycle(chip));
    chip->state.adc.result_locked = locked;
    return value;
}

void io_poke(Chip *chip, uint8_t address, uint8_t value)
{
    if (address == SREG)
        core_set_sreg(&chip->core, value);
    else if (address < IO_START || address >= SPL)
        chip->core.data[address] = value;
    else if (registers[address].write)
        dispatch(chip, address, value, 0xff, chip_cycle(chip));
}
