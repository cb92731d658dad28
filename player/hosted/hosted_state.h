/* States of a fixed size, in two forms. docs/libretro.md has the format of the lasting one. */
#ifndef PLAYER_HOSTED_HOSTED_STATE_H
#define PLAYER_HOSTED_HOSTED_STATE_H

#include "player/hosted/hosted.h"

enum { HOSTED_STATE_BYTES = 128 << 10 };

/* Opens in every later release, on any machine. It leaves out the save RAM, so going back to it
 * never undoes another game's save, nor a best score. */
bool hosted_write_state(Hosted *hosted, void *bytes, size_t size, Error *error);
/* Also takes a state of the desktop program or the web player. A refusal changes nothing. */
bool hosted_read_state(Hosted *hosted, const void *bytes, size_t size, Error *error);

/* For running ahead: only for this very program, but at any address, and exact to the last sample,
 * shade and saved byte. The bytes are trusted. */
bool hosted_save_copy(Hosted *hosted, void *bytes, size_t size, Error *error);
bool hosted_load_copy(Hosted *hosted, const void *bytes, size_t size, Error *error);

#endif
