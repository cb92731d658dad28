#include "emulator/chip/usi.h"

#include "emulator/chip/chip.h"

enum { DATA_IN = PB0, DATA_OUT = PB1, CLOCK = PB2 };

void usi_override(const Chip *chip, Override *override)
{
    const uint8_t *io = chip->core.data;
    const Usi *usi = &chip->state.usi;
    if (io[USICR] & USIWM1) {
        bool overflow_hold = (io[USICR] & USIWM0) && (io[USISR] & USIOIF);
        override->open_drain = DATA_IN | CLOCK;
        override->high &= (uint8_t)~DATA_IN;
        override->pins = (override->pins & (uint8_t)~DATA_IN) | (usi->latch ? 0 : DATA_IN) |
                         (usi->start_hold || overflow_hold ? CLOCK : 0);
    } else if (io[USICR] & USIWM0) {
        timer_connect(override, DATA_OUT, usi->latch);
    }
}

bool usi_follows_timer(const Chip *chip)
{
    return (chip->core.data[USICR] & (USICS1 | USICS0)) == USICS0;
}

/* Whether the clock pin is past the edge that samples. */
static bool in_second_half(const Chip *chip)
{
    return !(chip->state.port.levels & CLOCK) != !(chip->core.data[USICR] & USICS0);
}

/* With an external clock the latch is open only in the first half of a period. */
static bool update_latch(Chip *chip)
{
    const uint8_t *io = chip->core.data;
    bool before = chip->state.usi.latch;
    if (!(io[USICR] & USICS1) || !in_second_half(chip))
        chip->state.usi.latch = io[USIDR] >> 7;
    return chip->state.usi.latch != before;
}

static void shift(Chip *chip)
{
    uint8_t *io = chip->core.data;
    io[USIDR] = (uint8_t)(io[USIDR] << 1 | (chip->state.port.levels & DATA_IN));
}

/* Returns whether it overflowed. */
static bool count(Chip *chip)
{
    uint8_t *io = chip->core.data, counter = (io[USISR] + 1) & USICNT;
    io[USISR] = (io[USISR] & (uint8_t)~USICNT) | (counter ? counter : USIOIF);
    if (!counter)
        io[USIBR] = io[USIDR];
    return !counter;
}

void usi_strobe(Chip *chip, uint64_t cycle)
{
    if (chip->core.data[PRR] & PRUSI)
        return;
    shift(chip);
    count(chip);
    update_latch(chip);
    port_configure(chip, cycle);
}

void usi_pins_changed(Chip *chip, uint8_t changed, uint64_t cycle)
{
    uint8_t *io = chip->core.data, levels = chip->state.port.levels;
    bool two_wire = io[USICR] & USIWM1, moved = false;
    if (!io[USICR] || (io[PRR] & PRUSI))
        return;
    if (!(changed & CLOCK)) {
        if (two_wire && (changed & DATA_IN) && (levels & CLOCK))
            io[USISR] |= levels & DATA_IN ? USIPF : USISIF;
        return;
    }
    if (two_wire && !(levels & CLOCK) && (io[USISR] & USISIF))
        moved = chip->state.usi.start_hold = true;
    if (io[USICR] & USICS1) {
        if (in_second_half(chip))
            shift(chip);
        if (!(io[USICR] & USICLK)) {
            moved |= count(chip);
            io[USISR] |= two_wire ? 0 : USISIF;
        }
    }
    if (update_latch(chip) || moved)
        port_configure(chip, cycle);
}

void usi_write_control(Chip *chip, Write write)
{
    uint8_t *io = chip->core.data;
    bool external = write.value & USICS1;
    /* With an external clock USICLK selects the counter's source; otherwise it is a strobe. */
    uint8_t control = write.value & (uint8_t) ~(external ? USITC : USITC | USICLK);
    if (control != io[USICR]) {
        timer_sync(chip, TIMER0, write.cycle);
        io[USICR] = control;
        update_latch(chip);
        port_configure(chip, write.cycle);
        timer_schedule(chip, TIMER0);
    }
    if ((write.ones & USICLK) && !(control & (USICS1 | USICS0)))
        usi_strobe(chip, write.cycle);
    if (write.ones & USITC) {
        io[PORTB] ^= CLOCK;
        port_update(chip, write.cycle);
        if ((control & USICLK) && count(chip))
            port_configure(chip, write.cycle);
    }
}

void usi_write_status(Chip *chip, Write write)
{
    uint8_t *io = chip->core.data;
    io[USISR] = (io[USISR] & ~write.ones & (USISIF | USIOIF | USIPF)) | (write.value & USICNT);
    if (!(io[USISR] & USISIF))
        chip->state.usi.start_hold = false;
    port_configure(chip, write.cycle);
}

uint8_t usi_read_status(Chip *chip, uint64_t cycle)
{
    (void)cycle;
    const uint8_t *io = chip->core.data;
    bool collides = (io[USICR] & USIWM1) && io[USIDR] >> 7 != (chip->state.port.levels & DATA_IN);
    return (io[USISR] & (uint8_t)~USIDC) | (collides ? USIDC : 0);
}

void usi_write_data(Chip *chip, Write write)
{
    chip->core.data[USIDR] = write.value;
    if (update_latch(chip))
        port_configure(chip, write.cycle);
}
