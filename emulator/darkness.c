#include "emulator/darkness.h"

#include <inttypes.h>

#include "emulator/trial.h"
#include "emulator/wiring.h"

bool darkness_unanswered(const Machine *machine, Error *advice)
{
    uint8_t address = 0;
    if (!machine_unanswered_address(machine, &address))
        return false;
    error_set(advice, "the firmware talks to I2C address 0x%02x, where nothing answers", address);
    if (address == BOARD_PANEL_ADDRESS || address == BOARD_PANEL_ALTERNATE_ADDRESS) {
        const Error finding = *advice;
        error_set(advice, "%s; put the display there with --address 0x%02x", finding.text, address);
    }
    return true;
}

static void explain_panel(const Panel *panel, Buffer *text)
{
    if (!panel->on)
        buffer_format(text, "it talks to the display, but leaves it switched off (command AFh)");
    else if (!panel->pump)
        buffer_format(text, "it switches the display on, but not its charge pump (8Dh 14h), as "
                            "firmware for an SH1106 panel would");
    else if (!panel->data_bytes)
        buffer_format(text, "it switches the display on, but sends it no picture");
    else
        buffer_format(text, "it has sent the display %" PRIu64 " bytes, which light nothing",
                      panel->data_bytes);
}

static void list_pins(const char *opening, uint8_t pins, Buffer *text)
{
    for (uint8_t pin = 0; pin < BOARD_PINS; pin++) {
        if (pins >> pin & 1) {
            buffer_format(text, "%sPB%u", opening, pin);
            opening = pins >> pin >> 1 & ((pins >> pin >> 1) - 1) ? ", " : " and ";
        }
    }
}

static void explain_silence(const Machine *machine, Buffer *text)
{
    uint8_t sampled = 0;
    for (uint8_t pin = 0; pin < BOARD_PINS; pin++)
        sampled |= machine->traces.samples[pin] ? board_pin_bit(pin) : 0;
    const uint8_t driven = machine->traces.driven;
    buffer_format(text, "it has addressed no I2C display%s", driven ? "" : "; it drives no pin");
    list_pins("; it drives ", driven, text);
    list_pins("; it measures ", sampled, text);
    if (machine->chip.state.sleep.mode != AWAKE)
        buffer_format(text, "; it is %s",
                      machine_powered_down(machine) ? "powered down" : "asleep");
    else
        buffer_format(text, "; it is running at PC 0x%04x", debug_pc(machine));
}

static bool explain_wiring(const Board *board, const Image *image, Buffer *text)
{
    Habits fit;
    if (!trial_find_bus(image, &fit) || (fit.sda == board->sda && fit.scl == board->scl))
        return false;
    buffer_format(text,
                  "it has SDA on PB%u and SCL on PB%u, and board %s has them on PB%u and PB%u; "
                  "set the board to auto",
                  fit.sda, fit.scl, board->name, board->sda, board->scl);
    return true;
}

void darkness_explain(const Machine *machine, const Image *image, Error *advice)
{
    const Board *board = machine_board(machine);
    Buffer text = {0};
    Error unanswered;
    if (machine->board.bus.answered) {
        explain_panel(&machine->board.panel, &text);
    } else if (!explain_wiring(board, image, &text)) {
        if (darkness_unanswered(machine, &unanswered))
            buffer_format(&text, "%s", unanswered.text);
        else
            explain_silence(machine, &text);
    }
    error_set(advice, "the firmware has drawn nothing: %s", text.bytes);
    buffer_free(&text);
}
