/* The stick's two resistor ladders, and the button. */
#ifndef FIRMWARE_STICK_H
#define FIRMWARE_STICK_H

#include <stdint.h>

/* A set of BOARD_SWITCH_ bits, or BOARD_GESTURE_PAUSE alone. Leaves the ADC off. */
uint8_t stick_read(void);

#endif
