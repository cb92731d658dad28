/* The stick's two resistor ladders, solved as dividers. */
#ifndef EMULATOR_BOARD_STICK_H
#define EMULATOR_BOARD_STICK_H

#include <stdbool.h>
#include <stdint.h>

typedef enum Axis { AXIS_X, AXIS_Y, AXIS_COUNT } Axis;

/* A zero is the standard part. */
typedef struct StickParts {
    uint32_t pull_up_ohms;
    uint32_t left_down_ohms;
    uint32_t right_up_ohms;
    uint32_t reset_pull_up_ohms; /* inside the chip, on the X axis; 30,000 to 60,000 */
    uint32_t settle_us;          /* how long the voltage takes to climb after a release */
} StickParts;

/* All zeros is a stick at rest. */
typedef struct Stick {
    uint64_t moved_at[AXIS_COUNT];
    uint8_t held[AXIS_COUNT], held_before[AXIS_COUNT];
} Stick;

/* `switches` is a set of BOARD_SWITCH_ bits. Time is counted in periods of BOARD_CLOCK_HZ. */
void stick_move(Stick *stick, uint64_t time, uint8_t switches);
/* `pulled_up` says whether firmware has turned on the pin's own pull-up. */
uint32_t stick_microvolts(const Stick *stick, const StickParts *parts, Axis axis, bool pulled_up,
                          uint64_t time);

#endif
