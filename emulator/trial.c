#include "emulator/trial.h"

#include <string.h>

#include "emulator/board/board_list.h"
#include "emulator/board/panel_scan.h"
#include "emulator/wiring.h"

/* Trials run at 16 MHz, so firmware for 8 gets twice these times. */
enum {
    STEP = BOARD_TICK_CYCLES / 4,
    STEPS_A_SECOND = BOARD_CLOCK_HZ / STEP,
    BUS_STEPS = STEPS_A_SECOND * 2,
    WATCH_STEPS = STEPS_A_SECOND * 8,
    QUIET_STEPS = STEPS_A_SECOND / 2, /* buttons that are held at power-on mean other things */
    PRESS_STEPS = STEPS_A_SECOND / 8,
    LINGER_STEPS = STEPS_A_SECOND / 4, /* for a second channel to show itself */
    POLLED_SAMPLES = 6,                /* fewer are a seed for random numbers */
    BUS_PINS = BOARD_RESET_PIN,
};

typedef struct Listener {
    Bus buses[BUS_PINS][BUS_PINS]; /* by SDA and SCL */
    Habits *habits;
    bool found;
} Listener;

static void listen(void *context, uint64_t time, uint8_t levels)
{
    Listener *listener = context;
    for (uint8_t sda = 0; sda < BUS_PINS && !listener->found; sda++) {
        for (uint8_t scl = 0; scl < BUS_PINS && !listener->found; scl++) {
            Bus *bus = &listener->buses[sda][scl];
            bus_update(bus, time, levels >> scl & 1, levels >> sda & 1);
            if (bus->answered || bus->unanswered == BOARD_PANEL_ALTERNATE_ADDRESS + 1) {
                listener->found = true;
                listener->habits->sda = sda;
                listener->habits->scl = scl;
            }
        }
    }
}

/* Returns false once it has crashed. */
static bool run_step(Machine *machine, uint32_t step, Habits *habits)
{
    const uint32_t turn = step / PRESS_STEPS;
    const bool pressing = step >= QUIET_STEPS && turn % 2;
    machine_set_switches(machine, (uint8_t)(pressing ? 1U << turn / 2 % BOARD_BUTTONS : 0));
    const bool running = machine_run(machine, (step + 1ULL) * STEP, false) != MACHINE_CRASHED;
    const Drive drive = machine->board.drive;
    habits->driven |= drive.outputs;
    habits->pulled_up |= drive.high & (uint8_t)~drive.outputs;
    return running;
}

/* Arduino cores count milliseconds with Timer0, and at start-up divide the ADC's clock to 125 kHz.
 */
static BoardClock arduino_clock(const Machine *machine)
{
    static const BoardClock BY_PRESCALER[ADPS + 1] = {
        [3] = CLOCK_1_MHZ, [6] = CLOCK_8_MHZ, [7] = CLOCK_16_MHZ};
    return machine_peek(machine, TIMSK) & TOV0 ? BY_PRESCALER[machine_peek(machine, ADCSRA) & ADPS]
                                               : CLOCK_UNSAID;
}

static Machine *start(const Image *image, const Board *board)
{
    return machine_create(image, &(MachineConfig){.board = *board, .clock = CLOCK_16_MHZ});
}

static bool listen_on(const Image *image, const Board *board, Habits *habits, bool *asleep)
{
    Listener listener = {.habits = habits};
    for (uint32_t sda = 0; sda < BUS_PINS; sda++) {
        for (uint32_t scl = 0; scl < BUS_PINS; scl++)
            bus_init(&listener.buses[sda][scl], BOARD_PANEL_ADDRESS, 0);
    }
    *habits = (Habits){.rows = FRAME_HEIGHT};
    Machine *machine = start(image, board);
    machine_watch_pins(machine, listen, &listener);
    for (uint32_t step = 0; step < BUS_STEPS && !listener.found && run_step(machine, step, habits);)
        step++;
    habits->clock = arduino_clock(machine);
    *asleep = machine_powered_down(machine);
    machine_destroy(machine);
    return listener.found;
}

/* Every pin has a pull-up, as any of them may be an open-drain bus. */
static Board open_board(void)
{
    Board board = board_at(BOARD_TINYJOYPAD);
    board.piezo = BOARD_NO_PIN;
    board.buttons[0] = (BoardButton){WIRED_LOW, BOARD_PIN_PIEZO, 0};
    return board;
}

bool trial_find_bus(const Image *image, Habits *habits)
{
    Board board = open_board();
    bool asleep = false, found = listen_on(image, &board, habits, &asleep);
    /* It may be waiting for a button that only its own board has. */
    const bool waits = asleep;
    for (size_t i = BOARD_TINYJOYPAD + 1; i < BOARD_COUNT && waits && !found; i++) {
        board = board_at(i);
        found = listen_on(image, &board, habits, &asleep);
    }
    return found;
}

/* IN from ADCL or ADCH. */
static bool reads_adc(const Image *image)
{
    for (uint32_t at = 0; at < image->size; at += 2) {
        if ((image->flash[at + 1] & 0xfe) == 0xb0 && (image->flash[at] & 0x0e) == 0x04)
            return true;
    }
    return false;
}

static uint8_t polled_pins(const uint32_t samples[BOARD_PINS])
{
    uint8_t pins = 0;
    for (uint8_t pin = 0; pin < BOARD_PINS; pin++)
        pins |= samples[pin] >= POLLED_SAMPLES ? board_pin_bit(pin) : 0;
    return pins;
}

void trial_watch(const Image *image, const Board *board, uint8_t telling, Habits *habits)
{
    if (habits->driven & telling)
        return;
    const bool analogue = reads_adc(image);
    Machine *machine = start(image, board);
    const Panel *panel = &machine->board.panel;
    const uint32_t *samples = machine->traces.samples;
    uint32_t end = WATCH_STEPS, before[BOARD_PINS] = {0}, idle_samples[BOARD_PINS] = {0};
    for (uint32_t step = 0;
         step < end && run_step(machine, step, habits) && !(habits->driven & telling); step++) {
        const bool idle = !machine->board.switches.held && step % PRESS_STEPS;
        for (uint8_t pin = 0; pin < BOARD_PINS && idle; pin++)
            idle_samples[pin] += samples[pin] - before[pin];
        memcpy(before, samples, sizeof before);
        const bool seen = panel->on && panel->data_bytes && (!analogue || polled_pins(samples));
        if (seen && step + LINGER_STEPS < end)
            end = step + LINGER_STEPS;
    }
    habits->polled = polled_pins(samples);
    habits->polled_idly = polled_pins(idle_samples);
    if (panel->rows == FRAME_HEIGHT / 2 && !(panel->com_pins & PANEL_COM_ALTERNATE))
        habits->rows = panel->rows;
    machine_destroy(machine);
}
