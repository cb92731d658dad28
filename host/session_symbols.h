/* The names within the firmware that a session is running. Its console must have a chip. */
#ifndef HOST_SESSION_SYMBOLS_H
#define HOST_SESSION_SYMBOLS_H

#include "host/inspect/inspector.h"
#include "player/session/session.h"

void session_inspect(const Session *session, Inspector *inspector);
/* `variables` must be empty, and is then the caller's to free. */
void session_read_variables(const Session *session, Variables *variables);

#endif
