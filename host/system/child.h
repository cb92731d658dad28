/* The system calls behind a Process. */
#ifndef HOST_SYSTEM_CHILD_H
#define HOST_SYSTEM_CHILD_H

#include <sys/types.h>

#include "host/flash/process.h"

/* Each sets `pid` and `pipe`, and returns 0 or an errno value. */
int child_start(Process *process, char *const *arguments);
/* The files that the arguments name are in the folder `work`. */
int child_start_avrdude(Process *process, char *const *arguments, const char *work);
/* Reads what it has printed. 0 is the end, and -1 is nothing within `wait_ms`. */
ssize_t child_read(const Process *process, char *bytes, size_t room, int32_t wait_ms);
void child_kill(const Process *process);
/* Waits for the end, and sets `succeeded` and `killed`. */
void child_reap(Process *process);

#endif
