/* Preloaded into the real program: plugs in a virtual gamepad, and taps a button for each letter on
 * the standard input. */
#include <dlfcn.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "tests/ports/desktop/virtual_pad.h"

static void move_thumbs(void)
{
    static const char LETTERS[] = "abxysudlrn";
    static const uint8_t PRESSED[] = {A, B, X, Y, START, UP, DOWN, LEFT, RIGHT, RIGHT_SHOULDER};
    static SDL_Joystick *pad;
    static const char *held;
    char letter = 0;
    if (!pad) {
        pad = plug_in();
    } else if (held) {
        SDL_SetJoystickVirtualButton(pad, PRESSED[held - LETTERS], false);
        held = NULL;
    } else if (poll(&(struct pollfd){.events = POLLIN}, 1, 0) > 0 && read(0, &letter, 1) == 1) {
        held = strchr(LETTERS, letter);
        if (held)
            SDL_SetJoystickVirtualButton(pad, PRESSED[held - LETTERS], true);
    }
}

__typeof__(SDL_PollEvent(NULL)) SDL_PollEvent(SDL_Event *event)
{
    __typeof__(SDL_PollEvent) *real = dlsym(RTLD_NEXT, "SDL_PollEvent");
    if (real(event))
        return true;
    move_thumbs();
    return false;
}
