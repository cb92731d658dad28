/* What instruments on the board would show. */
#ifndef EMULATOR_READINGS_H
#define EMULATOR_READINGS_H

#include "emulator/board/stick.h"

typedef struct MachineStats {
    uint64_t time;
    uint64_t time_awake;
    uint64_t panel_data_bytes;
    uint32_t spare_ram;                     /* the longest run of SRAM never written */
    uint32_t scl_high, scl_low, scl_period; /* the shortest seen; 0 without traffic */
} MachineStats;

/* A bit for each pin of port B. */
typedef struct DebugPins {
    uint8_t levels;
    uint8_t outputs;
    uint32_t stick_microvolts[AXIS_COUNT];
    uint16_t adc_result; /* of the last conversion */
} DebugPins;

/* `levels` has a bit for each pin of port B, as the wires show them. */
typedef void (*MachinePinWatcher)(void *context, uint64_t time, uint8_t levels);

#endif
