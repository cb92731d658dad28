#include "emulator/chip/shortcuts/usi_memo.h"

#include "emulator/chip/chip.h"

static const uint8_t changing[USI_MEMO_REGISTERS] = {USICR, USISR, USIDR, USIBR, PORTB, DDRB, PINB};

/* Stands between the chip and the board. */
typedef struct Tap {
    const Chip *chip;
    UsiMemo *memo;
    Wiring wiring;
    uint64_t start;
    bool spoiled;
} Tap;

static uint64_t pack(const uint8_t bytes[8])
{
    uint64_t packed = 0;
#pragma GCC unroll 8
    for (uint32_t index = 0; index < sizeof packed; index++)
        packed |= (uint64_t)bytes[index] << 8 * index;
    return packed;
}

bool usi_memo_key(const Chip *chip, UsiKey *key)
{
    const uint8_t *io = chip->core.data;
    const Port *port = &chip->state.port;
    const Usi *usi = &chip->state.usi;
    const bool lags = chip_cycle(chip) == port->changed_at;
    key->board = chip->wiring.temper(chip->wiring.board);
    key->port = pack((uint8_t[]){port->drive.outputs, port->drive.high, port->override.pins,
                                 port->override.high, port->override.open_drain, port->levels,
                                 lags ? port->earlier_levels : port->levels, port->no_pull_up});
    key->registers = pack(
        (uint8_t[]){io[USICR], io[USISR], io[USIDR], io[PINB], io[DIDR0], io[PRR], port->watched,
                    (uint8_t)((io[PCMSK] << 2) | usi->latch | usi->start_hold << 1)});
    return key->board && chip_cycle(chip) >= port->changed_at &&
           (io[USICR] & (USISIF | USIOIF | USIWM1 | USICS1)) == (USIWM1 | USICS1) &&
           !(io[USISR] & USIOIF) && !(io[PCMSK] & (PB0 | PB2)) && !(io[MCUCR] & ISC0) &&
           !(io[GIMSK] & INTF0) && !timer0_counts_pin(chip);
}

static uint8_t on_drive(void *context, uint64_t time, Drive drive)
{
    Tap *tap = context;
    UsiMemo *memo = tap->memo;
    const Port *port = &tap->chip->state.port;
    tap->spoiled |= memo->drive_count == USI_MEMO_DRIVES;
    if (!tap->spoiled) {
        memo->drives[memo->drive_count].cycle = (uint16_t)(port->changed_at - tap->start);
        memo->drives[memo->drive_count++].drive = drive;
    }
    return tap->wiring.drive(tap->wiring.board, time, drive);
}

bool usi_memo_record(Chip *chip, UsiMemo *memo, bool (*run)(void *context), void *context)
{
    Tap tap = {chip, memo, chip->wiring, chip_cycle(chip), false};
    chip->wiring.board = &tap;
    chip->wiring.drive = on_drive;
    const bool ran = run(context);
    chip->wiring = tap.wiring;
    memo->port = chip->state.port;
    memo->port.changed_at -= tap.start;
    memo->usi = chip->state.usi;
    for (uint32_t index = 0; index < USI_MEMO_REGISTERS; index++)
        memo->registers[index] = chip->core.data[changing[index]];
    /* The overflow fills USIBR, which is why the key can leave it out. */
    return ran && !tap.spoiled && memo->drive_count && (chip->core.data[USISR] & USIOIF);
}

void usi_memo_replay(Chip *chip, const UsiMemo *memo)
{
    const uint64_t start = chip_cycle(chip);
    TimedDrive series[USI_MEMO_DRIVES];
    for (uint32_t index = 0; index < memo->drive_count; index++)
        series[index] =
            (TimedDrive){clock_time(&chip->state.clock, start + memo->drives[index].cycle),
                         memo->drives[index].drive};
    chip->wiring.drive_series(chip->wiring.board, series, memo->drive_count);
    chip->state.port = memo->port;
    chip->state.port.changed_at += start;
    chip->state.usi = memo->usi;
    for (uint32_t index = 0; index < USI_MEMO_REGISTERS; index++)
        chip->core.data[changing[index]] = memo->registers[index];
}
