/* SDL's virtual gamepad, in either version. */
#ifndef TESTS_PORTS_DESKTOP_VIRTUAL_PAD_H
#define TESTS_PORTS_DESKTOP_VIRTUAL_PAD_H

#include "ports/desktop/sdl_version.h"

enum {
    A,
    B,
    X,
    Y,
    BACK,
    START = 6,
    LEFT_SHOULDER = 9,
    RIGHT_SHOULDER,
    UP,
    DOWN,
    LEFT,
    RIGHT,
    BUTTONS = 15
};
enum { STICK_X, AXES = 6 };

#ifdef TINYJOYPAD_SDL3
static inline SDL_Joystick *plug_in(void)
{
    SDL_VirtualJoystickDesc pad;
    SDL_INIT_INTERFACE(&pad);
    pad.type = SDL_JOYSTICK_TYPE_GAMEPAD;
    pad.naxes = AXES;
    pad.nbuttons = BUTTONS;
    return SDL_OpenJoystick(SDL_AttachVirtualJoystick(&pad));
}
#define unplug(pad) SDL_DetachVirtualJoystick(SDL_GetJoystickID(pad))
#define dropped(path) (path)
#else
static int32_t pad_index;

static inline SDL_Joystick *plug_in(void)
{
    pad_index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, AXES, BUTTONS, 0);
    return SDL_JoystickOpen(pad_index);
}
#define unplug(pad) SDL_JoystickDetachVirtual(pad_index)
#define dropped SDL_strdup
#define SDL_SetJoystickVirtualButton SDL_JoystickSetVirtualButton
#define SDL_SetJoystickVirtualAxis SDL_JoystickSetVirtualAxis
#endif

#endif
