/* The machine within a console, for the two that must see all of it: debuggers and save states. */
#ifndef PLAYER_CONSOLE_EMULATED_CONSOLE_H
#define PLAYER_CONSOLE_EMULATED_CONSOLE_H

#include "emulator/machine.h"
#include "player/console/console.h"

/* The console must have a chip. */
Machine *emulated_machine(Console *console);

#endif
