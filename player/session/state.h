/* Save states: a run as bytes that open in every later release, on every port.
 * docs/architecture.md has the format. */
#ifndef PLAYER_SESSION_STATE_H
#define PLAYER_SESSION_STATE_H

#include "player/session/run.h"
#include "player/session/state_file.h"

bool state_write(const Run *run, StateLabel label, Buffer *out, Error *error);
/* Starts a new run from a state of `owner`'s game. Of the options it takes the printing, and
 * whether there is sound and glass. If a native game has changed since the state was made, the run
 * is on the image that the state carries, and has yet to replay. `name` is for messages. */
bool state_read(Run *run, const Owner *owner, const ConsoleOptions *options, const char *name,
                const void *bytes, size_t size, Error *error);

/* The same in steps, since a native state is replayed, and an hour of that can take a quarter of a
 * second. */
typedef struct StateReader {
    const char *name;
    const GameEntry *game;
    StateFile file;
    Console *replay; /* silent; NULL if there is nothing to replay natively */
    uint32_t ticks;
    uint64_t trail;
} StateReader;

/* `name` must outlast the reader. So must `bytes`, unless there is a replay. */
bool state_reader_open(StateReader *reader, const Owner *owner, const char *name, const void *bytes,
                       size_t size, Error *error);
/* True once there is no more to replay. */
bool state_reader_replay(StateReader *reader, uint32_t most_ticks);
/* One of these two ends a reader that has opened. */
bool state_reader_finish(StateReader *reader, Run *run, const ConsoleOptions *options,
                         Error *error);
void state_reader_abandon(StateReader *reader);

#endif
