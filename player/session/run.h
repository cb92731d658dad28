/* A console since it was switched on, with all that it takes to make it again. */
#ifndef PLAYER_SESSION_RUN_H
#define PLAYER_SESSION_RUN_H

#include "player/console/script.h"
#include "player/console/target.h"

/* All zeros is no run. */
typedef struct Run {
    Console *console;
    const GameEntry *game; /* only if it runs natively */
    uint16_t tag;          /* of its save records, or 0 */
    bool has_image;        /* a native game in a build without firmware has none */
    Image image;
    bool recorded;  /* it began blank, for a recording */
    uint64_t setup; /* run_setup of the machine that it began on */
    uint8_t first_eeprom[BOARD_EEPROM_BYTES];
    Script presses; /* may go on past `ticks` */
    uint32_t ticks;
    uint64_t trail;        /* of a native game: run_add_to_trail, over all those ticks */
    uint32_t replay_until; /* before this tick, the buttons come from `presses` */
} Run;

/* A hash of what the player chose of the machine; 0 if nothing. */
uint64_t run_setup(const MachineConfig *machine);
bool run_start(Run *run, const Target *target, bool emulated, const ConsoleOptions *options,
               Error *error);
/* Hashes the note of the tick that has just run, and every two seconds its picture. A trail starts
 * as HASH_START. States hold it, so it can never change. */
uint64_t run_add_to_trail(uint64_t trail, Console *console, uint32_t tick);
/* A trail, ended with the last picture and EEPROM. */
uint64_t run_outcome(uint64_t trail, Console *console);
/* Both fail when the firmware has crashed. */
bool run_tick(Run *run, uint8_t buttons, Error *error);
bool run_replay(Run *run, uint32_t most_ticks, Error *error);
/* Dark before the first tick, when a game has nothing to draw from. */
void run_frame(const Run *run, Frame *frame);
void run_stop(Run *run);

static inline bool run_replaying(const Run *run)
{
    return run->ticks < run->replay_until;
}

#endif
