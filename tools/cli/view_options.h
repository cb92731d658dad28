/* The options that make a capture look as it does in the window. */
#ifndef TOOLS_CLI_VIEW_OPTIONS_H
#define TOOLS_CLI_VIEW_OPTIONS_H

#include "base/error.h"
#include "host/media/camera.h"

typedef enum ViewOption { VIEW_SCALE, VIEW_COLOUR, VIEW_EFFECT, VIEW_ROTATE } ViewOption;

/* A framing of all zeros is the plain picture. Any option gives it a scale. */
bool view_read_option(Framing *framing, ViewOption option, const char *value, Error *error);

#endif
