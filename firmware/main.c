/* The loop that every game runs in. */
#include <avr/io.h>

#include "firmware/clock.h"
#include "firmware/panel.h"
#include "firmware/stick.h"
#include "gameworld/machineDependent.h"
#include "hw/board.h"

static void draw(uint8_t pages)
{
    uint8_t page = 0;
    do {
        if (pages & 1) {
            runtime_draw(page);
            panel_send_page(page, page_columns);
        }
        page++;
    } while (pages >>= 1);
}

static void rest(void)
{
    GTCCR = 0; /* takes the timer off the piezo */
    panel_off();
    clock_power_down();
    panel_on();
}

__attribute__((OS_main)) int main(void)
{
    ACSR = _BV(ACD);
    panel_start();
    runtime_start();
    clock_start();
    uint8_t pages = 0;
    for (;;) {
        clock_await_tick();
        /* Only an emulator sets this, when it is about to leave. */
        if (bit_is_set(GPIOR2, 0)) {
            runtime_finish_save();
            GPIOR2 = 0;
        }
        const uint8_t buttons = stick_read();
        if (!buttons && runtime_is_idle())
            rest();
        GPIOR0 = BOARD_MARK_INPUT_LATCHED;
        pages |= runtime_update(buttons);
        /* When behind, updates catch up first, so a game's speed never depends on the bus. */
        if (clock_tick_is_due())
            continue;
        draw(pages);
        pages = 0;
        GPIOR0 = BOARD_MARK_FRAME_SENT;
    }
}
