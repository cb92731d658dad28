/* All that a platform with only a pad needs: the launcher, the game that was chosen there, and its
 * save. It links no emulator unless `power_on` does. */
#ifndef PLAYER_LAUNCHER_CABINET_H
#define PLAYER_LAUNCHER_CABINET_H

#include "player/launcher/launcher.h"
#include "player/session/notice.h"
#include "player/session/run.h"
#include "player/store/keeper.h"

/* A button beside the board's: it pauses, and when held it goes back to the launcher. */
enum { CABINET_LEAVE = 0x80, CABINET_LEAVE_TICKS = 45 };

typedef struct CabinetPad {
    uint8_t hidden; /* buttons still held from the screen before */
    uint8_t pause_ticks, leave_ticks;
} CabinetPad;

typedef struct Cabinet Cabinet;
/* All zeros, with a store, is ready for cabinet_open. */
struct Cabinet {
    const Store *store;
    /* Fills in `run`, for the keeper's owner. Without this, games run natively and make tones but
     * no samples. */
    void (*power_on)(Cabinet *cabinet, const ConsoleOptions *options);
    bool one_game; /* there is no launcher to go back to */
    Notice notice;

    Launcher launcher;
    CabinetPad pad;
    Run run; /* has no console while the launcher shows */
    Keeper keeper;
    bool unkept; /* the run has moved since its save was last kept */

    const GameEntry *scored; /* whose `best` is; NULL when it must be looked up again */
    uint32_t best;
};

/* Shows the launcher, at the game that was last played. */
void cabinet_open(Cabinet *cabinet);
/* Switches a game on, from its save. */
void cabinet_play(Cabinet *cabinet, const Owner *owner);
/* `buttons` is a set of BOARD_SWITCH_ bits, BOARD_GESTURE_PAUSE and CABINET_LEAVE. */
void cabinet_tick(Cabinet *cabinet, uint8_t buttons);
/* Pauses a game that knows how, from its next tick. */
void cabinet_pause(Cabinet *cabinet);
/* Ticks do this too. Call it before the platform sleeps or ends. */
void cabinet_keep_save(Cabinet *cabinet);
/* Keeps the save and switches the game off, if one is on. */
void cabinet_leave(Cabinet *cabinet);
/* Trouble that lasts is told again only once its message has gone. */
void cabinet_report(Cabinet *cabinet, const Error *error);
/* The best result of the launcher's selected game. */
uint32_t cabinet_best(Cabinet *cabinet);

static inline bool cabinet_playing(const Cabinet *cabinet)
{
    return cabinet->run.console != NULL;
}

#endif
