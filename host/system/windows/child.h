#ifndef HOST_SYSTEM_WINDOWS_CHILD_H
#define HOST_SYSTEM_WINDOWS_CHILD_H

#include "host/system/child.h"

/* As child_start, in `folder`. The first argument is the program's whole path. */
int child_start_in(Process *process, char *const *arguments, const char *folder);

#endif
