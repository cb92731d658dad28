/* Which board to emulate. */
#ifndef EMULATOR_CONFIG_H
#define EMULATOR_CONFIG_H

#include "emulator/board/panel.h"
#include "emulator/board/stick.h"

/* All zeros is the standard board. */
typedef struct MachineConfig {
    uint8_t clock_mhz; /* 1, 8 or 16; 0 is what the image asks for */
    PanelKind panel;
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
