/* Keeps a running game's save on disk.
 *
 * A run that goes back in time, starts blank for a recording, or is overtaken by another window,
 * has branched from that save and could write a poorer one. It replaces the save only if its best
 * score is as good; whichever of the two loses is kept as NAME.other. */
#ifndef PLAYER_SESSION_KEEPER_H
#define PLAYER_SESSION_KEEPER_H

#include "host/target.h"
#include "player/store/save.h"

typedef enum Branch { BRANCH_NONE, BRANCH_OLDER, BRANCH_BLANK } Branch;

typedef struct Keeper {
    const char *folder;
    char name[SAVE_NAME_BYTES];
    const GameEntry *game; /* also for a file that holds one of our games */
    bool blocked;
    bool unwritten; /* writing `kept` has failed, and is tried again with each offer */
    Branch branch;
    uint8_t kept[BOARD_EEPROM_BYTES];   /* the save */
    uint8_t stored[BOARD_EEPROM_BYTES]; /* the file, when it was last read or written */
    uint8_t seen[BOARD_EEPROM_BYTES];   /* what was last offered */
} Keeper;

/* Reads the save into `kept`. After a failure the keeper is still usable. */
bool keeper_open(Keeper *keeper, const char *folder, const Target *target, Error *error);
/* The run now goes on from `eeprom`. */
void keeper_branch(Keeper *keeper, const uint8_t *eeprom, Branch branch);
/* Takes into `kept` what another window has saved meanwhile. */
void keeper_refresh(Keeper *keeper);
/* Whether `eeprom` needs no writing. */
bool keeper_is_current(const Keeper *keeper, const uint8_t *eeprom);
/* Writes `eeprom` if it has changed. False comes with something that the player must be told. */
bool keeper_offer(Keeper *keeper, const uint8_t *eeprom, Error *error);

#endif
