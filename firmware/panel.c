#include "firmware/panel.h"

#include <avr/io.h>
#include <util/delay_basic.h>

#include "firmware/bus.h"
#include "gameworld/machineDependent.h"
#include "hw/board.h"

enum { COMMANDS_FOLLOW = 0x00, ONE_COMMAND_FOLLOWS = 0x80, DATA_FOLLOWS = 0x40 };
enum {
    SET_COLUMN_LOW = 0x00,
    SET_COLUMN_HIGH = 0x10,
    SET_ADDRESSING = 0x20,
    SET_COLUMN_WINDOW = 0x21,
    SET_PAGE_WINDOW = 0x22,
    STOP_SCROLLING = 0x2e,
    SET_START_LINE = 0x40,
    SET_CONTRAST = 0x81,
    SET_CHARGE_PUMP = 0x8d,
    SET_COLUMN_ORDER = 0xa0,
    SET_SCROLL_AREA = 0xa3,
    SHOW_RAM = 0xa4,
    SHOW_POSITIVE = 0xa6,
    SET_LAST_ROW = 0xa8,
    SET_SH1106_CONVERTER = 0xad,
    DISPLAY_OFF = 0xae,
    DISPLAY_ON = 0xaf,
    SET_PAGE = 0xb0,
    SET_ROW_ORDER = 0xc0,
    SET_OFFSET = 0xd3,
    SET_CLOCK = 0xd5,
    SET_PRECHARGE = 0xd9,
    SET_COM_PINS = 0xda,
    SET_VCOMH = 0xdb,
    NO_OPERATION = 0xe3,
};
enum { ADDRESS_CHOICE = (BOARD_PANEL_ADDRESS ^ BOARD_PANEL_ALTERNATE_ADDRESS) << 1 };
/* Every 2 ms for half a second; a loop takes four cycles. */
enum { PROBES = 252, PROBE_INTERVAL_LOOPS = F_CPU / 500 / 4 };

#ifdef PANEL_UPSIDE_DOWN
#define ORIENTATION SET_COLUMN_ORDER, SET_ROW_ORDER
#else
#define ORIENTATION SET_COLUMN_ORDER | 1, SET_ROW_ORDER | 8
#endif

#ifdef PANEL_SH1106
#define FIRST_COLUMN 2
#define ADDRESSING
#define SUPPLY(on) SET_SH1106_CONVERTER, 0x8a | (on)
#else
#define FIRST_COLUMN 0
#define ADDRESSING                                                                                 \
    STOP_SCROLLING, SET_SCROLL_AREA, 0, 64, SET_COLUMN_WINDOW, 0, 127, SET_PAGE_WINDOW, 0, 7,      \
        SET_ADDRESSING, 2,
#define SUPPLY(on) SET_CHARGE_PUMP, 0x10 | (on) << 2
#endif

/* A reset of the chip leaves the panel as it was, so every register is set. The first six
 * commands complete any command that was left waiting for arguments.
 * emulator/image/panel_lists.c finds these three lists by their bytes, and patches them. */
// clang-format off
static const __flash uint8_t SWITCH_ON[] = {
    COMMANDS_FOLLOW,
    NO_OPERATION, NO_OPERATION, NO_OPERATION, NO_OPERATION, NO_OPERATION, NO_OPERATION,
    ADDRESSING
    ORIENTATION,
    SET_CLOCK, 0x80,
    SET_LAST_ROW, 63,
    SET_OFFSET, 0,
    SET_START_LINE,
    SET_COM_PINS, 0x12,
    SET_CONTRAST, 0xcf,
    SET_PRECHARGE, 0xf1,
    SET_VCOMH, 0x30,
    SHOW_RAM,
    SHOW_POSITIVE,
    SUPPLY(1),
    DISPLAY_ON,
    BUS_LIST_STOP,
};
static const __flash uint8_t BEGIN_PAGE[] = {
    ONE_COMMAND_FOLLOWS, SET_COLUMN_LOW | FIRST_COLUMN,
    ONE_COMMAND_FOLLOWS, SET_COLUMN_HIGH,
    ONE_COMMAND_FOLLOWS, BUS_LIST_PAUSE,
};
// clang-format on
static const __flash uint8_t SWITCH_OFF[] = {COMMANDS_FOLLOW, DISPLAY_OFF, SUPPLY(0),
                                             BUS_LIST_STOP};

void panel_on(void)
{
    bus_send_list(SWITCH_ON);
}

void panel_off(void)
{
    bus_send_list(SWITCH_OFF);
}

void panel_start(void)
{
    PORTB = _BV(BOARD_PIN_SDA) | _BV(BOARD_PIN_SCL) | _BV(BOARD_PIN_FIRE);
    DDRB = _BV(BOARD_PIN_SDA) | _BV(BOARD_PIN_SCL) | _BV(BOARD_PIN_PIEZO);
    /* The two addresses take two turns each. The first and last probes are of the usual one. */
    uint8_t probes = PROBES, unanswered;
    do {
        _delay_loop_2(PROBE_INTERVAL_LOOPS);
        bus_address_byte = BOARD_PANEL_ADDRESS << 1 | (probes & ADDRESS_CHOICE);
        unanswered = bus_stop(bus_start());
    } while (unanswered && --probes);
    panel_on();
}

/* Columns at the right that are dark, and were dark before, need not be sent. */
static uint8_t columns_to_send(uint8_t page, const uint8_t *columns)
{
    /* None at power-on, when the panel may hold anything. */
    static uint8_t dark_before[SCREEN_PAGES];
    const uint8_t *end = columns + SCREEN_WIDTH;
    uint8_t dark = 0;
    while (!*--end && ++dark != SCREEN_WIDTH - 1) {
    }
    const uint8_t before = dark_before[page];
    dark_before[page] = dark;
    return SCREEN_WIDTH - (before < dark ? before : dark);
}

void panel_send_page(uint8_t page, uint8_t *columns)
{
    bus_send_list(BEGIN_PAGE);
    bus_send(SET_PAGE | page);
    bus_send(DATA_FOLLOWS);
    bus_send_page(columns, columns_to_send(page, columns));
}
