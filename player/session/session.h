/* One game being played: its console, its save, its past and its recordings. */
#ifndef PLAYER_SESSION_SESSION_H
#define PLAYER_SESSION_SESSION_H

#include "host/files/watch.h"
#include "host/inspect/inspector.h"
#include "host/media/recorder.h"
#include "player/session/keeper.h"
#include "player/session/rewind.h"

typedef struct SessionPlan {
    const Target *target;
    const char *title;
    const char *path; /* of a file; otherwise NULL */
    bool emulated;
    MachineConfig machine;
    const char *folder;   /* the user folder, which must outlast the session */
    Inspector *inspector; /* may be NULL */
} SessionPlan;

typedef struct Session {
    Target target;
    char *title, *path;
    bool emulated;
    MachineConfig machine;
    Notice *notice;
    Inspector *inspector;
    Console *console;
    uint32_t ticks;
    bool jumped; /* no tick has run since a state was restored */
    bool crashed;
    Error fault;
    Keeper keeper;
    History history;
    Recorder recorder;
    Watch watch;
} Session;

/* Later trouble goes to `notice`. Returns NULL on failure. */
Session *session_open(const SessionPlan *plan, Notice *notice, Error *error);
/* Finishes the save and the recordings. */
void session_close(Session *session);

/* The only place where the console advances. Does nothing after a crash. */
void session_tick(Session *session, uint8_t buttons);
void session_screenshot(Session *session);
void session_start_gif(Session *session);
void session_light(Session *session, Light *light);
/* Puts the save on disk if it has changed, with whatever our games have yet to write.
 * False if the save is not on the disk; the player has then been told. */
bool session_keep_save(Session *session);

void session_restart(Session *session);
/* Restarts with a blank EEPROM, which is how `capture` will replay it. */
void session_record_input(Session *session);
void session_rewind(Session *session);
void session_save_state(Session *session, size_t slot);
void session_load_state(Session *session, size_t slot);
/* Restarts if the file has been rebuilt. The EEPROM carries over, as it does on the chip. */
void session_follow_file(Session *session);

#endif
