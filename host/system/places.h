/* Where people keep files. Each adds pairs of a name and a path, which need not exist. */
#ifndef HOST_SYSTEM_PLACES_H
#define HOST_SYSTEM_PLACES_H

#include "base/buffer.h"

void places_at_home(Buffer *places);
void places_on_drives(Buffer *places);

#endif
