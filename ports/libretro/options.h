/* The core options. Front ends store these keys and values, so they never change. */
#ifndef PORTS_LIBRETRO_OPTIONS_H
#define PORTS_LIBRETRO_OPTIONS_H

#include <libretro.h>

#include "player/hosted/hosted.h"

void options_declare(retro_environment_t environment);
HostedOptions options_read(retro_environment_t environment);

#endif
