/* An image for a board that was just soldered. It uses the drivers that the games use. */
#include <avr/io.h>

#include "firmware/clock.h"
#include "firmware/panel.h"
#include "firmware/selftest/checks.h"
#include "firmware/selftest/screens.h"
#include "firmware/stick.h"
#include "gameworld/runtime/game.h"
#include "hw/board.h"

enum { NOTE_TICKS = 12, SCALE_TICKS = SCALE_NOTES * NOTE_TICKS };

Runtime runtime;
static Readings readings;
static Screen screen;
static uint8_t scale_ticks;

static void play_scale(void)
{
    static ROM const uint8_t SEMITONES[SCALE_NOTES] = {0, 2, 4, 5, 7, 9, 11, 12};
    readings.note = scale_ticks / NOTE_TICKS;
    if (scale_ticks < SCALE_TICKS) {
        sound_note(NOTE_C5 + SEMITONES[readings.note], 1);
        scale_ticks++;
    }
    sound_step();
}

static void update(void)
{
    const uint8_t before = readings.buttons;
    input_latch(stick_read());
    readings.buttons = held(BUTTON_PAUSE) ? BUTTON_UP | BUTTON_DOWN : runtime.held;
    /* On release, so that the button can be seen lit. */
    if (before & ~readings.buttons & BUTTON_FIRE && ++screen == SCREEN_COUNT) {
        screen = SCREEN_READINGS;
        scale_ticks = 0;
    }
    play_scale();
}

__attribute__((OS_main)) int main(void)
{
    readings.clock_mhz = check_clock_mhz();
    panel_start();
    readings.eeprom_works = check_eeprom();
    clock_start();
    for (;;) {
        do {
            clock_await_tick();
            update();
        } while (clock_tick_is_due());
        readings.x = check_adc(BOARD_ADC_STICK_X);
        readings.y = check_adc(BOARD_ADC_STICK_Y);
        for (uint8_t page = 0; page < SCREEN_PAGES; page++) {
            screen_draw(screen, &readings, page);
            panel_send_page(page, page_columns);
        }
        GPIOR0 = BOARD_MARK_FRAME_SENT;
    }
}
