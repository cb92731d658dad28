/* How an ATtiny85 handheld is wired. boards/ holds the built-in ones as text. */
#ifndef HW_BOARDS_H
#define HW_BOARDS_H

#include <stdbool.h>
#include <stdint.h>

enum { BOARD_PINS = 6, BOARD_NO_PIN = BOARD_PINS, BOARD_RESET_PIN = 5, BOARD_FULL_READING = 1023 };

/* In the order of the BOARD_SWITCH_ bits: left, right, up, down and fire. */
enum { BOARD_BUTTONS = 5 };

typedef enum BoardClock {
    CLOCK_UNSAID,
    CLOCK_1_MHZ = 1,
    CLOCK_8_MHZ = 8,
    CLOCK_16_MHZ = 16,
    CLOCK_16_5_MHZ, /* the fuses for 16, with the oscillator tuned upwards as on a Digispark */
} BoardClock;

typedef enum PanelKind {
    PANEL_UNSAID,
    PANEL_SSD1306,
    PANEL_SH1106,
    PANEL_SSD1306_128X32
} PanelKind;

typedef enum Wired {
    WIRED_NOWHERE,
    WIRED_LOW,     /* grounds a pin that is otherwise pulled up */
    WIRED_HIGH,    /* the other way round */
    WIRED_READING, /* gives the ADC `reading` while it is held */
    WIRED_DIAL,    /* turns a dial toward `reading` while it is held */
    WIRED_LADDER,  /* a direction of the TinyJoypad's stick, with its resistors */
} Wired;

typedef struct BoardButton {
    Wired wired;
    uint8_t pin;
    uint16_t reading;
} BoardButton;

/* Pins are bit numbers in port B. All zeros is no board. */
typedef struct Board {
    char name[40], title[80];
    uint8_t sda, scl, piezo;
    BoardClock clock;
    PanelKind panel;
    uint8_t turns; /* quarters, clockwise, that make the picture upright as the board is held */
    BoardButton buttons[BOARD_BUTTONS];
    uint16_t rests[BOARD_PINS]; /* what the ADC reads with nothing held, and where a dial starts */
} Board;

static inline bool board_is_given(const Board *board)
{
    return board->name[0] != '\0';
}

/* The pin's bit in port B; 0 for BOARD_NO_PIN. */
static inline uint8_t board_pin_bit(uint8_t pin)
{
    return (uint8_t)(1U << pin & ((1U << BOARD_PINS) - 1));
}

static inline bool board_button_is_analogue(const BoardButton *button)
{
    return button->wired >= WIRED_READING;
}

/* What the fuses must give, in MHz. */
static inline uint8_t board_fused_mhz(BoardClock clock)
{
    return (uint8_t)(clock == CLOCK_16_5_MHZ ? CLOCK_16_MHZ : clock);
}

/* These are what board files, options and settings say. The unsaid value has "". */
const char *board_clock_name(BoardClock clock);
const char *board_panel_name(PanelKind panel);
const char *board_button_name(uint32_t button);
/* Each returns the unsaid value for a name that it does not know. */
BoardClock board_clock_named(const char *name);
PanelKind board_panel_named(const char *name);

/* What is on a pin: "SDA", "SCL", "Piezo", a button such as "Left", or "". A pin that the ADC reads
 * for several buttons is "X" or "Y" in the TinyJoypad's stick, and otherwise "Keys" or "Dial". */
const char *board_pin_label(const Board *board, uint8_t pin);

#endif
