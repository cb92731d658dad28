/* Input scripts as files. */
#ifndef HOST_SCRIPT_FILE_H
#define HOST_SCRIPT_FILE_H

#include "player/console/script.h"

bool script_load(Script *script, const char *path, Error *error);
bool script_save(const Script *script, const char *path, Error *error);

#endif
