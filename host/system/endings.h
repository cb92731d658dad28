/* Ctrl+C, a closed terminal and the like. */
#ifndef HOST_SYSTEM_ENDINGS_H
#define HOST_SYSTEM_ENDINGS_H

#include <stdbool.h>

/* From now on they are only noted. A broken pipe is one too, or else just fails the write. */
void endings_defer(bool broken_pipe_ends);
bool endings_noted(void);
/* Ends the program as the one that was noted would have. */
void endings_obey(void);
/* From now on each is a SIGTERM, which SDL takes as a request to quit. */
void endings_ask_to_quit(void);

#endif
