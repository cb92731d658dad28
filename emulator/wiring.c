#include "emulator/wiring.h"

enum { SUPPLY_UV = BOARD_SUPPLY_MV * 1000 };

/* An output overpowers the panel's acknowledge, but not a button. */
static inline uint8_t next_levels(const Pulls *pulls, uint8_t acknowledge, uint8_t before,
                                  Drive drive)
{
    uint8_t pulled =
        (uint8_t)((pulls->up & ~acknowledge) | ((before | drive.high) & pulls->floating));
    uint8_t levels = (drive.outputs & drive.high) | (~drive.outputs & pulled);
    return (uint8_t)((levels & ~pulls->grounded) | pulls->supplied);
}

static inline uint8_t wire_levels(const BoardState *board, Drive drive)
{
    return next_levels(&board->pulls, board->bus.acknowledging ? board->sda : 0, board->levels,
                       drive);
}

static void feed_panel(Machine *machine, BusEvent event, uint64_t time)
{
    BoardState *board = &machine->board;
    if (event == BUS_SELECTED) {
        panel_start(&board->panel);
    } else {
        glass_watch(&machine->glass, &board->panel, time);
        panel_write(&board->panel, board->bus.byte, time);
    }
}

/* Runs for every edge on the bus. */
__attribute__((always_inline)) static inline uint8_t drive_wires(Machine *machine, uint64_t time,
                                                                 Drive drive, bool monitored)
{
    BoardState *board = &machine->board;
    time = wiring_board_time(board, time);
    board->drive = drive;
    bool acknowledging = board->bus.acknowledging;
    uint8_t levels = wire_levels(board, drive);
    BusEvent event = bus_update(&board->bus, time, levels & board->scl, levels & board->sda);
    if (event != BUS_NOTHING)
        feed_panel(machine, event, time);
    if (board->bus.acknowledging != acknowledging) {
        levels = wire_levels(board, drive);
        board->bus.sda = levels & board->sda;
    }
    uint8_t changed = levels ^ board->levels;
    board->levels = levels;
    /* Nothing prints in the middle of a byte on the bus, so those edges need not be looked at. */
    if (monitored && board->bus.bits < 2)
        serial_watch(&machine->serial, time, wiring_serial_low(machine), changed & board->scl);
    if ((changed & board->piezo) && machine->config.sound)
        piezo_edge(&machine->piezo, time, levels & board->piezo);
    if (machine->pin_watcher && changed)
        machine->pin_watcher(machine->pin_context, time, levels);
    return levels;
}

static uint8_t on_drive(void *context, uint64_t time, Drive drive)
{
    Machine *machine = context;
    machine->traces.driven |= drive.outputs;
    return drive_wires(machine, time, drive, true);
}

static bool moves_scl(const BoardState *board, const TimedDrive *series, uint32_t count)
{
    for (const TimedDrive *change = series; change < series + count; change++) {
        if ((wire_levels(board, change->drive) ^ board->levels) & board->scl)
            return true;
    }
    return false;
}

/* Takes the changes that only shift bits into the bus, on copies that can stay in the host's
 * registers. Returns the first that does more. */
static const TimedDrive *shift_bits(BoardState *board, const TimedDrive *change,
                                    const TimedDrive *end)
{
    const Pulls pulls = board->pulls;
    const uint8_t scl = board->scl, sda = board->sda;
    const uint8_t acknowledge = board->bus.acknowledging ? sda : 0;
    Bus bus = board->bus;
    uint8_t before = board->levels;
    Drive drive = board->drive;
    for (; change < end; change++) {
        const uint8_t levels = next_levels(&pulls, acknowledge, before, change->drive);
        if (((levels ^ before) & board->piezo) ||
            !bus_only_shifts(&bus, levels & scl, levels & sda))
            break;
        bus_shift(&bus, wiring_board_time(board, change->time), levels & scl, levels & sda);
        before = levels;
        drive = change->drive;
    }
    board->bus = bus;
    board->levels = before;
    board->drive = drive;
    return change;
}

static uint8_t on_drive_series(void *context, const TimedDrive *series, uint32_t count)
{
    Machine *machine = context;
    if (!moves_scl(&machine->board, series, count)) {
        for (const TimedDrive *change = series; change < series + count; change++)
            on_drive(machine, change->time, change->drive);
        return machine->board.levels;
    }
    /* Bus traffic, whose edges the serial monitor need not see. */
    for (const TimedDrive *change = series, *end = series + count; change < end; change++) {
        if (!machine->pin_watcher && machine->board.bus.phase != BUS_IDLE)
            change = shift_bits(&machine->board, change, end);
        if (change == end)
            break;
        drive_wires(machine, change->time, change->drive, false);
    }
    serial_watch(&machine->serial, 0, wiring_serial_low(machine), true);
    return machine->board.levels;
}

/* Within a byte, or until the panel has woken, the answers depend on more. */
static uint64_t on_temper(void *context)
{
    const Machine *machine = context;
    const BoardState *board = &machine->board;
    const Bus *bus = &board->bus;
    if ((bus->bits && bus->bits < BUS_BYTE_BITS) || (bus->bits && bus->scl) ||
        wiring_board_time(board, chip_time(&machine->chip)) < bus->listens_from)
        return 0;
    const uint8_t pins[] = {board->pulls.up,
                            board->pulls.floating,
                            board->pulls.grounded,
                            board->pulls.supplied,
                            board->levels,
                            board->sda,
                            board->scl};
    uint64_t temper = 1;
    for (size_t i = 0; i < sizeof pins; i++)
        temper = temper << BOARD_PINS | (pins[i] & ALL_PINS);
    return temper << 16 | (uint64_t)(bus->address << 8 | (int32_t)bus->phase << 5 | bus->bits << 1 |
                                     bus->acknowledging);
}

uint32_t wiring_microvolts(const Machine *machine, uint64_t time, uint8_t pin)
{
    const BoardState *board = &machine->board;
    const uint8_t input = pin & (uint8_t)~board->drive.outputs;
    if (input & board->pulls.ladders)
        return stick_microvolts(&board->stick, &machine->config.stick, pin == PB5 ? AXIS_X : AXIS_Y,
                                board->drive.high & pin, time);
    if (input & board->pulls.analogue) {
        const uint64_t middle = 2ULL * board->switches.readings[__builtin_ctz(pin)] + 1;
        return (uint32_t)(middle * SUPPLY_UV / (2ULL * (BOARD_FULL_READING + 1)));
    }
    return board->levels & pin ? SUPPLY_UV : 0;
}

static uint32_t on_microvolts(void *context, uint64_t time, uint8_t pin)
{
    Machine *machine = context;
    machine->traces.samples[__builtin_ctz(pin)]++;
    return wiring_microvolts(machine, wiring_board_time(&machine->board, time), pin);
}

static int32_t on_noise(void *context)
{
    Machine *machine = context;
    int32_t reach = machine->config.adc_noise;
    machine->board.random = machine->board.random * 1664525 + 1013904223;
    return (int32_t)(machine->board.random >> 16) % (2 * reach + 1) - reach;
}

static bool on_signal(void *context, uint8_t address, uint8_t value)
{
    Machine *machine = context;
    if (address == GPIOR1 && machine->printer)
        machine->printer(machine->printer_context, value);
    if (address != GPIOR0 || !machine->stop_at_markers ||
        (value != BOARD_MARK_INPUT_LATCHED && value != BOARD_MARK_FRAME_SENT))
        return false;
    machine->marker = value == BOARD_MARK_FRAME_SENT ? MACHINE_FRAME_SENT : MACHINE_INPUT_LATCHED;
    return true;
}

void wiring_settle(BoardState *board)
{
    board->pulls = switches_pulls(&board->switches, &board->plan);
    board->sda = board_pin_bit(board->plan.sda);
    board->scl = board_pin_bit(board->plan.scl);
    board->piezo = board_pin_bit(board->plan.piezo);
}

Wiring wiring_connect(Machine *machine)
{
    const MachineConfig *config = &machine->config;
    BoardState *board = &machine->board;
    bus_init(&board->bus, config->panel_address ? config->panel_address : BOARD_PANEL_ADDRESS,
             config->no_panel ? NEVER : config->panel_deaf_ms * (uint64_t)(BOARD_CLOCK_HZ / 1000));
    board->switches = switches_at_rest(&board->plan);
    wiring_settle(board);
    panel_reset(&board->panel, board->plan.panel);
    if (config->panel_scrambled)
        panel_scramble(&board->panel, config->seed);
    if (config->glass)
        glass_start(&machine->glass, &board->panel, 0);
    board->random = config->seed;
    return (Wiring){machine,   &board->sda,   on_drive, on_drive_series,
                    on_temper, on_microvolts, on_noise, on_signal};
}
