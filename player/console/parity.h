/* Runs a game natively and as firmware on the same input, and compares them on every tick. */
#ifndef PLAYER_CONSOLE_PARITY_H
#define PLAYER_CONSOLE_PARITY_H

#include "player/console/console.h"
#include "player/console/script.h"

typedef struct ParityRun {
    uint32_t ticks, frames, missed_ticks;
    uint32_t worst_tick, worst_tick_time;
    uint64_t time_awake; /* from the first frame on */
    MachineStats stats;
    bool pictures_differ;
    Frame native_frame, firmware_frame;
} ParityRun;

/* Fails at the first difference, naming its tick. `eeprom` may be NULL for a blank one. */
bool parity_run(ParityRun *run, const GameEntry *game, const Script *script, const uint8_t *eeprom,
                Error *error);
/* Fails on the first budget that the run broke. */
bool parity_check_budgets(const ParityRun *run, Error *error);
/* From 0 to 100. */
double parity_percent_awake(const ParityRun *run);

#endif
