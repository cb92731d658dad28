#include "emulator/wiring.h"

enum { SUPPLY_UV = BOARD_SUPPLY_MV * 1000 };

/* Runs for every edge on the bus. */
static uint8_t on_drive(void *context, uint64_t time, Drive drive)
{
    Machine *machine = context;
    BoardState *board = &machine->board;
    const uint8_t before = board->levels;
    time = wiring_board_time(board, time);
    machine->traces.driven |= drive.outputs;
    const BusEvent event = wiring_move_wires(board, time, drive);
    if (event != BUS_NOTHING)
        wiring_feed_panel(machine, event, board->bus.byte, time);
    const uint8_t levels = board->levels, changed = levels ^ before;
    if (wiring_serial_listens(board))
        serial_watch(&machine->serial, time, wiring_serial_low(machine, board),
                     changed & board->scl);
    if ((changed & board->piezo) && machine->config.sound)
        piezo_edge(&machine->piezo, time, levels & board->piezo);
    if (machine->pin_watcher && changed)
        machine->pin_watcher(machine->pin_context, time, levels);
    return levels;
}

static void on_drive_series(void *context, uint64_t start, const DriveSeries *series)
{
    if (passage_make(context, series, start))
        return;
    for (const TimedDrive *change = series->changes; change < series->changes + series->count;
         change++)
        on_drive(context, start + ((uint64_t)change->cycles << series->shift), change->drive);
}

/* Until the panel has woken, the answers depend on the time. */
static Temper on_temper(void *context)
{
    const Machine *machine = context;
    const BoardState *board = &machine->board;
    const Pulls *pulls = &board->pulls;
    const Bus *bus = &board->bus;
    const bool deaf = bus->listens_from == NEVER;
    if (!deaf && wiring_board_time(board, chip_time(&machine->chip)) < bus->listens_from)
        return (Temper){0};
    const bool in_byte = bus->bits < BUS_BYTE_BITS + bus->scl;
    const uint8_t so_far = in_byte ? (uint8_t)(bus->byte & ((1 << bus->bits) - 1)) : 0;
    return (Temper){
        pack_bytes((uint8_t[]){pulls->up, pulls->floating, pulls->grounded, pulls->supplied,
                               board->levels, board->sda, board->scl, true}),
        pack_bytes((uint8_t[]){bus->bits, bus->scl, bus->sda, bus->acknowledging, bus->address,
                               (uint8_t)bus->phase, so_far, deaf})};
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
    return (Wiring){machine,       on_drive, on_drive_series, on_temper,
                    on_microvolts, on_noise, on_signal};
}
