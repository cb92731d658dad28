/* Which board to emulate. */
#ifndef EMULATOR_CONFIG_H
#define EMULATOR_CONFIG_H

#include "emulator/board/panel.h"
#include "emulator/board/stick.h"

/* All zeros is the TinyJoypad. */
typedef struct MachineConfig {
    Board board;      /* without one, consoles find what fits their image; see fitting.h */
    BoardClock clock; /* unless this says, the image does, or else the board */
    PanelKind panel;  /* unless this says, the board does */
    uint8_t panel_address;
    bool sound; /* synthesise samples */
    bool glass; /* integrate light over time */

    /* Real parts, for tests of firmware. */
    StickParts stick;
    uint8_t adc_noise;      /* each conversion is off by up to this many counts */
    uint32_t panel_deaf_ms; /* it ignores the bus for so long after power-up */
    bool no_panel;          /* nothing ever answers */
    bool panel_scrambled;   /* its RAM and settings start at random */
    uint32_t seed;          /* for the noise and the scrambling */
} MachineConfig;

#endif
