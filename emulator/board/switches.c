#include "emulator/board/switches.h"

#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "hw/board.h"

/* A dial goes from end to end in a second. */
#define DIAL_PERIODS_PER_COUNT (BOARD_CLOCK_HZ / (BOARD_FULL_READING + 1))

static bool is_held(uint8_t held, uint32_t button)
{
    return held >> button & 1;
}

Switches switches_at_rest(const Board *board)
{
    Switches switches = {0};
    memcpy(switches.readings, board->rests, sizeof switches.readings);
    return switches;
}

static void turn_dials(Switches *switches, const Board *board, uint64_t time)
{
    const uint64_t counts =
        time / DIAL_PERIODS_PER_COUNT - switches->set_at / DIAL_PERIODS_PER_COUNT;
    const int32_t reach = counts < BOARD_FULL_READING ? (int32_t)counts : BOARD_FULL_READING;
    for (uint32_t i = 0; i < BOARD_BUTTONS; i++) {
        const BoardButton *button = &board->buttons[i];
        uint16_t *reading = &switches->readings[button->pin];
        if (button->wired == WIRED_DIAL && is_held(switches->held, i))
            *reading = (uint16_t)clamped(button->reading, *reading - reach, *reading + reach);
    }
}

/* Of several buttons on one pin, the one that moves it furthest wins. */
static uint16_t reading_of(const Board *board, uint8_t pin, uint8_t held)
{
    const int32_t rest = board->rests[pin];
    int32_t reading = rest;
    for (uint32_t i = 0; i < BOARD_BUTTONS; i++) {
        const BoardButton *button = &board->buttons[i];
        if (button->wired == WIRED_READING && button->pin == pin && is_held(held, i) &&
            abs(button->reading - rest) > abs(reading - rest))
            reading = button->reading;
    }
    return (uint16_t)reading;
}

bool switches_set(Switches *switches, const Board *board, uint8_t held, uint64_t time)
{
    const Switches before = *switches;
    turn_dials(switches, board, time);
    for (uint32_t i = 0; i < BOARD_BUTTONS; i++) {
        const BoardButton *button = &board->buttons[i];
        if (button->wired == WIRED_READING)
            switches->readings[button->pin] = reading_of(board, button->pin, held);
    }
    const bool changed = held != before.held ||
                         memcmp(before.readings, switches->readings, sizeof before.readings) != 0;
    switches->held = held;
    switches->set_at = time;
    return changed;
}

/* The ladders never fall to a logic low, and RESET has a pull-up of its own. */
Pulls switches_pulls(const Switches *switches, const Board *board)
{
    Pulls pulls = {.up = board_pin_bit(board->sda) | board_pin_bit(board->scl) |
                         board_pin_bit(BOARD_RESET_PIN)};
    uint8_t wired = pulls.up;
    for (uint32_t i = 0; i < BOARD_BUTTONS; i++) {
        const BoardButton *button = &board->buttons[i];
        const uint8_t pin = button->wired == WIRED_NOWHERE ? 0 : board_pin_bit(button->pin);
        const uint8_t closed = is_held(switches->held, i) ? pin : 0;
        wired |= pin;
        if (button->wired == WIRED_HIGH) {
            pulls.supplied |= closed;
        } else if (button->wired == WIRED_LOW) {
            pulls.up |= pin;
            pulls.grounded |= closed;
        } else if (button->wired == WIRED_LADDER) {
            pulls.up |= pin;
            pulls.ladders |= pin;
        } else {
            pulls.up |= switches->readings[button->pin] > BOARD_FULL_READING / 2 ? pin : 0;
            pulls.analogue |= pin;
        }
    }
    pulls.floating = (uint8_t)(~wired & ((1U << BOARD_PINS) - 1));
    return pulls;
}

uint8_t switches_on_ladders(const Switches *switches, const Board *board)
{
    uint8_t ladders = 0;
    for (uint32_t i = 0; i < BOARD_BUTTONS; i++)
        ladders |= (uint8_t)((board->buttons[i].wired == WIRED_LADDER) << i);
    return switches->held & ladders;
}
