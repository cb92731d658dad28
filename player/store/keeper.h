/* Keeps a running game's save in a Store.
 *
 * What was last played and saved is what the next launch gets. A run that went back in time, or
 * was overtaken by another window, has branched from the save: it displaces nothing until it saves,
 * and what it then displaces goes into the history. The games of this toolkit keep the higher best.
 * A recording starts blank, so it displaces a save only by beating its best. */
#ifndef PLAYER_STORE_KEEPER_H
#define PLAYER_STORE_KEEPER_H

#include "player/store/owner.h"

typedef struct Keeper {
    const Store *store;
    Owner owner;
    bool has_save;
    bool blocked;    /* an unreadable save is in the way */
    bool unwritten;  /* writing `kept` has failed, and is tried again with each offer */
    bool branched;   /* the run does not descend from `kept` */
    bool from_blank; /* it began as a recording, and has not yet become the save */
    bool refused;    /* `seen` is something that the run saved, and is kept nowhere yet */
    uint8_t kept[BOARD_EEPROM_BYTES];   /* the save */
    uint8_t stored[BOARD_EEPROM_BYTES]; /* the store's, when it was last read or written */
    uint8_t seen[BOARD_EEPROM_BYTES];   /* the run's, when it was last offered */
} Keeper;

/* After a failure the keeper is still usable. */
bool keeper_open(Keeper *keeper, const Store *store, const Owner *owner, Error *error);
/* What a run should start from, with what other windows have saved meanwhile; NULL without a save.
 */
const uint8_t *keeper_latest(Keeper *keeper);
/* A run begins, from that save or as a recording. */
void keeper_start(Keeper *keeper, const uint8_t *eeprom, bool from_blank);
/* The run has jumped to another moment, which has this EEPROM. */
void keeper_jump(Keeper *keeper, const uint8_t *eeprom, bool from_blank);
/* Takes the run's EEPROM, and writes it if it has changed. */
bool keeper_offer(Keeper *keeper, const uint8_t *eeprom, Error *error);
/* Takes a save that the player has brought, as if a run from the past had saved it. */
bool keeper_import(Keeper *keeper, const uint8_t *eeprom, Error *error);
/* Call when a run ends or jumps: what it saved in vain goes into the history. */
bool keeper_leave(Keeper *keeper, Error *error);

#endif
