/* Runs an image for a moment, on a machine that is thrown away, to see how it uses the pins. */
#ifndef EMULATOR_TRIAL_H
#define EMULATOR_TRIAL_H

#include "emulator/image/image.h"
#include "hw/boards.h"

typedef struct Habits {
    uint8_t sda, scl;
    /* Bits of port B: outputs, inputs with the pull-up on, and what the ADC reads again and again.
     */
    uint8_t driven, pulled_up, polled;
    uint8_t polled_idly; /* even while no button is held */
    uint8_t rows;        /* of the panel that it sets up: 32 or 64 */
    BoardClock clock;    /* what an Arduino core was compiled for; otherwise unsaid */
} Habits;

/* Whether it addresses a display on any two pins. Runs only until it has. */
bool trial_find_bus(const Image *image, Habits *habits);
/* Adds what it does on a board with that bus, while the buttons are pressed in turn. Stops as soon
 * as it has driven one of the `telling` pins. */
void trial_watch(const Image *image, const Board *board, uint8_t telling, Habits *habits);

#endif
