#include "emulator/chip/shortcuts/pin_memo.h"

#include <string.h>

#include "emulator/chip/chip.h"

static const uint8_t changing[PIN_REGISTERS] = {USISR, USIDR, USIBR, DDRB, PORTB};

/* Stands between the chip and the board. */
typedef struct Tap {
    const Chip *chip;
    PinMemo *memo;
    TimedDrive *drives;
    Wiring wiring;
    uint64_t start;
    bool overflowed;
} Tap;

bool pin_memo_covers(uint32_t address)
{
    return (address >= USICR && address <= USIBR) || (address >= PINB && address <= PORTB);
}

bool pin_memo_key(const Chip *chip, PinKey *key)
{
    const uint8_t *io = chip->core.data;
    const Port *port = &chip->state.port;
    const Usi *usi = &chip->state.usi;
    const bool lags = chip_cycle(chip) == port->changed_at;
    const Temper temper = chip->wiring.temper(chip->wiring.board);
    const uint8_t others = (uint8_t)(usi->latch | usi->start_hold << 1 | (io[PRR] & PRUSI) << 1 |
                                     chip->state.clock.shift << 3);
    *key = (PinKey){
        {temper.wires, temper.bus,
         pack_bytes((uint8_t[]){port->drive.outputs, port->drive.high, port->override.pins,
                                port->override.high, port->override.open_drain, port->levels,
                                lags ? port->earlier_levels : port->levels, port->no_pull_up}),
         pack_bytes((uint8_t[]){io[USICR], io[USISR], io[USIDR], io[USIBR], io[DDRB], io[PORTB],
                                io[DIDR0], others})}};
    return temper.wires && chip_cycle(chip) >= port->changed_at &&
           !(io[USICR] && ((io[USICR] & (USISIE | USIOIE)) || usi_follows_timer(chip)));
}

static uint8_t on_drive(void *context, uint64_t time, Drive drive)
{
    Tap *tap = context;
    PinMemo *memo = tap->memo;
    const Port *port = &tap->chip->state.port;
    const uint8_t levels = tap->wiring.drive(tap->wiring.board, time, drive);
    memo->moved |= (levels ^ port->levels) & (uint8_t)~PB5;
    tap->overflowed |= memo->series.count == MOST_DRIVES;
    if (!tap->overflowed)
        tap->drives[memo->series.count++] =
            (TimedDrive){(uint16_t)(port->changed_at - tap->start), drive};
    return levels;
}

bool pin_memo_record(Chip *chip, PinMemo *memo, TimedDrive drives[MOST_DRIVES],
                     bool (*run)(void *context), void *context)
{
    Tap tap = {chip, memo, drives, chip->wiring, chip_cycle(chip), false};
    const uint16_t read_at = chip->input_read_at;
    chip->input_read_at = UINT16_MAX;
    chip->wiring.board = &tap;
    chip->wiring.drive = on_drive;
    const bool ran = run(context);
    chip->wiring = tap.wiring;
    memo->reads = chip->input_read_at != UINT16_MAX;
    memo->read_at = chip->input_read_at = memo->reads ? chip->input_read_at : read_at;
    memo->series.changes = drives;
    memo->series.shift = chip->state.clock.shift;
    memo->port = chip->state.port;
    memo->port.changed_at -= tap.start;
    memo->usi = chip->state.usi;
    for (uint32_t index = 0; index < PIN_REGISTERS; index++)
        memo->registers[index] = chip->core.data[changing[index]];
    return ran && !tap.overflowed && !pin_memo_is_watched(chip, memo);
}

bool pin_memo_is_watched(const Chip *chip, const PinMemo *memo)
{
    return (memo->moved & chip->state.port.watched) && (memo->moved & port_alarms(chip));
}

void pin_memo_replay(Chip *chip, const PinMemo *memo)
{
    Port *port = &chip->state.port;
    if (memo->series.count) {
        const uint8_t watched = port->watched;
        chip->wiring.drive_series(chip->wiring.board, chip_time(chip), &memo->series);
        *port = memo->port;
        port->changed_at += chip_cycle(chip);
        port->watched = watched;
    }
    port->override = memo->port.override;
    chip->state.usi = memo->usi;
#pragma GCC unroll 8
    for (uint32_t index = 0; index < PIN_REGISTERS; index++)
        chip->core.data[changing[index]] = memo->registers[index];
    if (memo->reads)
        chip->input_read_at = memo->read_at;
}
