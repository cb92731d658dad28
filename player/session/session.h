/* One game being played: its run, its save and its past. slots.h has its save states. */
#ifndef PLAYER_SESSION_SESSION_H
#define PLAYER_SESSION_SESSION_H

#include "player/session/notice.h"
#include "player/session/rewind.h"
#include "player/session/run.h"
#include "player/store/keeper.h"

/* Call session_keep_save this often, paused or not, and before the port may be put to sleep. */
enum { SESSION_KEEP_TICKS = 15 };

typedef struct Session Session;
typedef struct Loading Loading;

/* Each may be NULL. */
typedef struct SessionHooks {
    void *context;
    void (*new_console)(void *context, Session *session);
    void (*moved)(void *context, Session *session); /* by a tick or a jump */
    void (*print)(const char *line);
    uint64_t (*now)(void); /* in seconds since 1970, UTC */
} SessionHooks;

typedef struct SessionPlan {
    const Target *target;
    const char *title;
    const char *path; /* of a file; otherwise NULL */
    bool emulated;
    MachineConfig machine;
    const Store *store; /* must outlast the session */
    SessionHooks hooks;
    bool keeps_place; /* fills the place and the undo slot */
} SessionPlan;

struct Session {
    Target target;
    char *title, *path;
    bool emulated;
    MachineConfig machine;
    SessionHooks hooks;
    Notice *notice;

    Run run;
    bool recording;
    bool jumped; /* no tick has run since the run began, or went to another moment */
    bool crashed;
    Error fault;

    bool keeps_place;
    bool touched;         /* the player has pressed a button, restarted or loaded a state */
    bool unkept;          /* a button has been pressed since the run began, or was in a slot */
    uint64_t place_taken; /* a hash of the place that the player went on from */

    Keeper keeper;
    Rewind past;
    Loading *loading; /* a state that is not yet ready to replace the run; or NULL */
};

/* Later trouble goes to `notice`. Returns NULL on failure. */
Session *session_open(const SessionPlan *plan, Notice *notice, Error *error);
/* Keeps the save and the place. Take any recording first. */
void session_close(Session *session);

/* The only place where the console advances. Does nothing after a crash. */
void session_tick(Session *session, uint8_t buttons);
/* Replays a little more of a state, natively or on its own firmware, as each tick does. False if
 * there is no such replay. */
bool session_replay(Session *session);
/* For how many ticks a press must be held, for this game to see it. */
uint8_t session_least_press(const Session *session);
void session_light(Session *session, Light *light);
/* The last tick's samples. */
size_t session_sound(Session *session, const int16_t **samples);

/* Stores the save if it has changed, with whatever our games have yet to write.
 * False if that failed; the player has then been told. */
bool session_keep_save(Session *session);
/* Makes `eeprom` the save, and restarts from it. The one that it displaces joins the history. */
bool session_import_save(Session *session, const uint8_t *eeprom);
/* What leaving now would do to the player's results, in a sentence. */
const char *session_leaving_advice(const Session *session);

/* Takes effect at the next restart. One of our games must have firmware to be `emulated`. */
void session_change_machine(Session *session, const MachineConfig *machine, bool emulated);
/* The `setup` of a run that began now. */
uint64_t session_setup(const Session *session);
/* From the stored save; while recording, blank. */
void session_restart(Session *session);
/* Restarts with another build. The EEPROM carries over, as it does on the chip. */
void session_replace_image(Session *session, const Image *image);
void session_rewind(Session *session);
/* Goes on with `run`, which came from a state, and takes it for its own. */
void session_resume(Session *session, const Run *run);

/* Restarts with a blank EEPROM, which is how `capture` will replay it. */
void session_start_recording(Session *session);
/* Adds the script so far to `text`. Clear `recording` once that is safe. */
void session_write_recording(Session *session, Buffer *text);

#endif
