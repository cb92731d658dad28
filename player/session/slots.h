/* A session's save states in its store: four slots that the player fills, and two that fill
 * themselves if the session keeps its place. */
#ifndef PLAYER_SESSION_SLOTS_H
#define PLAYER_SESSION_SLOTS_H

#include "player/session/session.h"

enum {
    SESSION_SLOTS = 4,
    SLOT_PLACE = SESSION_SLOTS, /* where the game was last left */
    SLOT_UNDO,                  /* the run or the state that was last replaced */
    SLOT_COUNT
};

typedef struct SlotSummary {
    bool filled;
    bool damaged; /* it holds something that does not read as a state */
    Frame picture;
    uint64_t time; /* in seconds since 1970, UTC; 0 if it is not known */
    uint32_t ticks;
    bool same_program; /* it runs as the session does: natively, or this firmware on this board */
    bool same_version; /* it carries the firmware that the game has now */
    bool same_save;    /* the game's save has not changed since */
} SlotSummary;

typedef enum PlaceOffer {
    OFFER_NONE,
    OFFER_CONTINUE,
    OFFER_BEHIND_SAVE, /* going on from it would send a later save to the history */
    OFFER_OLD_VERSION, /* it may have to be replayed, and then go on in that version */
} PlaceOffer;

/* Slots count from 0. Both tell the player what happened. A long native state goes on loading
 * in session_replay; until then the present run stands still, and restarting or rewinding keeps it.
 */
bool session_save_state(Session *session, size_t slot);
bool session_load_state(Session *session, size_t slot);
void session_read_slot(const Session *session, size_t slot, SlotSummary *summary);
/* Whether the slot holds a state, and what the screen then showed. */
bool session_peek_state(const Session *session, size_t slot, Frame *picture);
/* "State 1", "Left off" or "Undo". */
const char *slot_title(size_t slot);

/* What to offer a player who has just opened the session; `summary` is the place's. */
PlaceOffer session_offer_place(const Session *session, SlotSummary *summary);
/* Whether ending the run now would lose play that no slot holds. */
bool session_has_unkept_play(const Session *session);
bool session_would_keep_place(const Session *session);

/* The session calls these itself: as it closes, and before it replaces its run. */
void session_keep_place(Session *session);
void session_keep_undo(Session *session);
/* And these, while it has a `loading`. */
void session_go_on_loading(Session *session);
void session_stop_loading(Session *session);

#endif
