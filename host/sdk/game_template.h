/* Starts a game's folder from one of the SDK's. */
#ifndef HOST_SDK_GAME_TEMPLATE_H
#define HOST_SDK_GAME_TEMPLATE_H

#include "base/error.h"

/* Makes `parent`/`id`, and `parent` too if need be. Overwrites nothing. */
bool game_template_copy(const char *id, const char *parent, Error *error);

#endif
