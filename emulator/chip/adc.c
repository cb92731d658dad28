#include "emulator/chip/adc.h"

#include "emulator/chip/chip.h"

enum { SUPPLY_UV = BOARD_SUPPLY_MV * 1000, BANDGAP_UV = 1100000, HIGH_REFERENCE_UV = 2560000 };
/* 300 counts of the 1.1 V reference: 25 degrees Celsius (Table 17-2). */
enum { TEMPERATURE_UV = 322800 };
enum { FIRST_PAIR = 4, MUX_BANDGAP = 12, MUX_TEMPERATURE = 15, FULL_SCALE = 1024 };
enum { TRIGGER_CYCLES = 3 };

/* In halves of an ADC clock (Table 17-1). */
typedef struct Timing {
    uint8_t sample, end;
} Timing;

static const Timing first_timing = {27, 50}, normal_timing = {3, 26}, triggered_timing = {4, 27};

static uint32_t divisor(const uint8_t *io)
{
    return io[ADCSRA] & ADPS ? 1U << (io[ADCSRA] & ADPS) : 2;
}

static bool can_start(const uint8_t *io)
{
    return (io[ADCSRA] & (ADEN | ADSC)) == ADEN && !(io[PRR] & PRADC);
}

static void begin(Chip *chip, uint64_t cycle, Timing timing)
{
    Adc *adc = &chip->state.adc;
    uint8_t *io = chip->core.data;
    uint64_t half_clock = divisor(io) / 2;
    if (!adc->warm)
        timing = first_timing;
    io[ADCSRA] |= ADSC;
    adc->warm = true;
    adc->sampled = false;
    adc->selection = io[ADMUX];
    adc->begins_at = cycle;
    adc->ends_at = cycle + timing.end * half_clock;
    chip_schedule(chip, EVENT_ADC, cycle + timing.sample * half_clock);
}

void adc_start(Chip *chip, uint64_t cycle)
{
    const uint8_t *io = chip->core.data;
    if (can_start(io))
        begin(chip, cycle + divisor(io) - (cycle - chip->state.adc.enabled_at) % divisor(io),
              normal_timing);
}

uint8_t adc_trigger_flag(const Chip *chip, uint8_t address)
{
    static const uint8_t timer_flags[8] = {[3] = OCF0A, [4] = TOV0, [5] = OCF0B};
    static const uint8_t pin_flags[8] = {[2] = INTF0, [6] = PCIF};
    const uint8_t *io = chip->core.data;
    if (!(io[ADCSRA] & ADATE))
        return 0;
    return (address == TIFR ? timer_flags : pin_flags)[io[ADCSRB] & ADTS];
}

void adc_trigger(Chip *chip, uint64_t cycle)
{
    if (can_start(chip->core.data)) {
        chip->state.adc.enabled_at = cycle; /* a trigger resets the prescaler */
        begin(chip, cycle + TRIGGER_CYCLES, triggered_timing);
    }
}

static int64_t pin_microvolts(Chip *chip, uint8_t pin, uint64_t cycle)
{
    return chip->wiring.microvolts(chip->wiring.board, clock_time(&chip->state.clock, cycle), pin);
}

static int64_t reference_microvolts(Chip *chip, uint64_t cycle)
{
    uint8_t selection = chip->state.adc.selection;
    if (selection & REFS1)
        return selection & REFS2 ? HIGH_REFERENCE_UV : BANDGAP_UV;
    return selection & REFS0 ? pin_microvolts(chip, PB0, cycle) : SUPPLY_UV;
}

/* Table 17-4. */
static int64_t input_microvolts(Chip *chip, uint8_t input, uint64_t cycle)
{
    static const uint8_t pins[] = {PB5, PB2, PB4, PB3};
    static const uint8_t pairs[][2] = {{PB4, PB4}, {PB4, PB3}, {PB5, PB5}, {PB5, PB2}};
    if (input < FIRST_PAIR)
        return pin_microvolts(chip, pins[input], cycle);
    if (input >= MUX_BANDGAP)
        return input == MUX_BANDGAP ? BANDGAP_UV : input == MUX_TEMPERATURE ? TEMPERATURE_UV : 0;
    const uint8_t *pair = pairs[(input - FIRST_PAIR) / 2];
    int64_t difference =
        pin_microvolts(chip, pair[0], cycle) - pin_microvolts(chip, pair[1], cycle);
    return difference * (input & 1 ? 20 : 1) * (chip->core.data[ADCSRB] & IPR ? -1 : 1);
}

static uint16_t convert(Chip *chip, uint64_t cycle)
{
    uint8_t input = chip->state.adc.selection & MUX;
    bool bipolar = input >= FIRST_PAIR && input < MUX_BANDGAP && (chip->core.data[ADCSRB] & BIN);
    int64_t scale = bipolar ? FULL_SCALE / 2 : FULL_SCALE, lowest = bipolar ? -scale : 0;
    int64_t reference = reference_microvolts(chip, cycle);
    int64_t count = input_microvolts(chip, input, cycle) * scale / (reference ? reference : 1);
    count += chip->wiring.noise(chip->wiring.board);
    count = count < lowest ? lowest : count >= scale ? scale - 1 : count;
    return (uint16_t)count % FULL_SCALE;
}

void adc_event(Chip *chip, uint64_t cycle)
{
    Adc *adc = &chip->state.adc;
    uint8_t *io = chip->core.data;
    if (!adc->sampled) {
        adc->sample = convert(chip, cycle);
        adc->sampled = true;
        chip_schedule(chip, EVENT_ADC, adc->ends_at);
        return;
    }
    if (!adc->result_locked)
        adc->result = adc->sample;
    io[ADCSRA] = (io[ADCSRA] & (uint8_t)~ADSC) | ADIF;
    if ((io[ADCSRA] & ADATE) && !(io[ADCSRB] & ADTS))
        begin(chip, cycle, normal_timing);
    else
        chip_schedule(chip, EVENT_ADC, NEVER);
}

void adc_write_control(Chip *chip, Write write)
{
    Adc *adc = &chip->state.adc;
    uint8_t *io = chip->core.data, before = io[ADCSRA];
    bool timers_affected = (before ^ write.value) & ADATE;
    if (timers_affected)
        timers_sync(chip, write.cycle);
    uint8_t kept = io[ADCSRA] & (write.ones & ADIF ? ADSC : ADSC | ADIF);
    io[ADCSRA] = (write.value & (ADEN | ADATE | ADIE | ADPS)) | kept;
    if (!(write.value & ADEN)) {
        io[ADCSRA] &= (uint8_t)~ADSC;
        adc->warm = false;
        chip_schedule(chip, EVENT_ADC, NEVER);
    } else if (!(before & ADEN)) {
        adc->enabled_at = write.cycle;
    }
    if (write.ones & ADSC)
        adc_start(chip, write.cycle);
    if (timers_affected)
        timers_schedule(chip);
}

void adc_write_selection(Chip *chip, Write write)
{
    chip->core.data[ADMUX] = write.value;
    if (write.cycle < chip->state.adc.begins_at)
        chip->state.adc.selection = write.value;
}

static uint16_t adjusted_result(const Chip *chip)
{
    return (uint16_t)(chip->state.adc.result << (chip->core.data[ADMUX] & ADLAR ? 6 : 0));
}

uint8_t adc_read_low(Chip *chip, uint64_t cycle)
{
    (void)cycle;
    chip->state.adc.result_locked = true;
    return (uint8_t)adjusted_result(chip);
}

uint8_t adc_read_high(Chip *chip, uint64_t cycle)
{
    (void)cycle;
    chip->state.adc.result_locked = false;
    chip->input_read_at = (uint16_t)core_pc(&chip->core);
    return (uint8_t)(adjusted_result(chip) >> 8);
}
