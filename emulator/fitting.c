#include "emulator/fitting.h"

#include <stdio.h>
#include <string.h>

#include "emulator/board/board_list.h"
#include "emulator/board/board_text.h"
#include "emulator/image/stamp.h"
#include "emulator/trial.h"

enum { CLEAR_SIGN = 2, SIGN = 1, HALF_HEIGHT = FRAME_HEIGHT / 2 };

/* The pins of a board's buttons, by how they are wired. */
typedef struct ButtonPins {
    uint8_t all, analogue, low, dials;
} ButtonPins;

static ButtonPins button_pins(const Board *board)
{
    ButtonPins pins = {0};
    for (uint32_t i = 0; i < BOARD_BUTTONS; i++) {
        const BoardButton *button = &board->buttons[i];
        const uint8_t pin = button->wired == WIRED_NOWHERE ? 0 : board_pin_bit(button->pin);
        pins.all |= pin;
        pins.analogue |= board_button_is_analogue(button) ? pin : 0;
        pins.dials |= button->wired == WIRED_DIAL ? pin : 0;
        pins.low |= button->wired == WIRED_LOW ? pin : 0;
    }
    return pins;
}

static int32_t count(uint32_t pins)
{
    return __builtin_popcount(pins);
}

static int32_t score(const Board *board, const Habits *habits)
{
    const ButtonPins buttons = button_pins(board);
    const int32_t clear = count(habits->polled & buttons.analogue) -
                          count(habits->polled & ~(uint32_t)buttons.analogue) -
                          count(habits->driven & buttons.all);
    const int32_t slight = count(habits->driven & board_pin_bit(board->piezo)) +
                           count(habits->pulled_up & buttons.low) -
                           count(buttons.dials & ~(uint32_t)habits->polled_idly);
    return CLEAR_SIGN * clear + SIGN * slight;
}

static bool has_bus(const Board *board, const Habits *habits)
{
    return board->sda == habits->sda && board->scl == habits->scl;
}

static bool could_fit(const Board *board, const Habits *habits)
{
    return has_bus(board, habits) &&
           (board->panel != PANEL_SSD1306_128X32 || habits->rows == HALF_HEIGHT);
}

/* The first with that bus, or else a board with nothing but the bus. */
static Board board_with_bus(const Habits *habits)
{
    for (size_t i = 0; i < BOARD_COUNT; i++) {
        const Board board = board_at(i);
        if (has_bus(&board, habits))
            return board;
    }
    Board board = board_at(BOARD_TINYJOYPAD);
    memset(board.buttons, 0, sizeof board.buttons);
    memset(board.name, 0, sizeof board.name);
    memset(board.title, 0, sizeof board.title);
    board.sda = habits->sda;
    board.scl = habits->scl;
    board.piezo = BOARD_NO_PIN;
    snprintf(board.name, sizeof board.name, "unknown");
    snprintf(board.title, sizeof board.title, "SDA on PB%u and SCL on PB%u, with no buttons",
             board.sda, board.scl);
    return board;
}

static Board best_board(Board best, const Habits *habits)
{
    for (size_t i = 0; i < BOARD_COUNT; i++) {
        const Board board = board_at(i);
        if (could_fit(&board, habits) && score(&board, habits) > score(&best, habits))
            best = board;
    }
    return best;
}

/* Such firmware is shown as a TinyJoypad would show it, even if it sets up another panel. */
static bool uses_tinyjoypad(const Board *board, const Habits *habits)
{
    return fitting_is_plain(board) &&
           (habits->rows != HALF_HEIGHT || habits->polled & button_pins(board).analogue);
}

static Board fit(const Image *image, Habits *habits)
{
    const Board usual = board_at(BOARD_TINYJOYPAD);
    if (stamp_read(image).clock_mhz || !trial_find_bus(image, habits))
        return usual;
    Board board = board_with_bus(habits);
    /* Most of the TinyJoypad's games give themselves away at once, by driving its piezo. */
    const uint8_t telling = has_bus(&usual, habits) ? board_pin_bit(usual.piezo) : 0;
    trial_watch(image, &board, telling, habits);
    if (habits->driven & telling)
        return usual;
    board = best_board(board, habits);
    if (uses_tinyjoypad(&board, habits))
        return usual;
    board.panel = habits->rows == HALF_HEIGHT ? PANEL_SSD1306_128X32 : PANEL_SSD1306;
    if (habits->clock)
        board.clock = habits->clock;
    return board;
}

Board fitting_board(const Image *image)
{
    return fit(image, &(Habits){0});
}

Findings fitting_complete(MachineConfig *config, const Image *image)
{
    if (board_is_given(&config->board))
        return (Findings){0};
    Habits habits = {0};
    config->board = fit(image, &habits);
    return (Findings){!fitting_is_plain(&config->board),
                      config->clock ? CLOCK_UNSAID : habits.clock};
}

bool fitting_is_plain(const Board *board)
{
    const Board usual = board_at(BOARD_TINYJOYPAD);
    return board_same_wiring(board, &usual) && board->clock == usual.clock &&
           board->panel == usual.panel;
}
