/* The command line of the window. */
#ifndef TOOLS_CLI_PLAY_REQUEST_H
#define TOOLS_CLI_PLAY_REQUEST_H

#include "ports/desktop/window.h"

typedef struct PlayRequest {
    const char *program;
    const char *name; /* of a game, a file or a folder */
    Buffer paths;     /* strings: that name and those after it, if there are several */
    bool names_game, names_board, names_wiring;
    DesktopOptions desktop;
    WindowOptions window;
    InspectorOptions inspector;
    bool list, screenshots, launchers, help, version;
} PlayRequest;

extern const char PLAY_HELP[];

bool play_request_parse(PlayRequest *request, int argc, char **argv, Error *error);

#endif
