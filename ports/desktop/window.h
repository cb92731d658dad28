/* Runs an app in a window until the player quits. */
#ifndef PORTS_DESKTOP_WINDOW_H
#define PORTS_DESKTOP_WINDOW_H

#include "ports/desktop/desktop.h"
#include "ports/desktop/display.h"

typedef struct WindowOptions {
    int32_t width, height; /* 0: to suit the other, or else as last time */
    bool fullscreen;
    bool software;
    bool silent;
    bool uncapped; /* draws whole frames as fast as it can; ticks keep their pace */
} WindowOptions;

/* Fails only if there can be no window. */
bool window_run(Desktop *desktop, const WindowOptions *options, Error *error);
/* The size asked for, at 16:9 if only one side was; `usual` if neither. */
Box window_size(const WindowOptions *options, Box usual);

#endif
