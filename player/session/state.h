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

#endif
