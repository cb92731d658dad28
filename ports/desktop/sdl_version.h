/* All that differs between SDL2 and SDL3. The other files are written in SDL3's names. */
#ifndef PORTS_DESKTOP_SDL_VERSION_H
#define PORTS_DESKTOP_SDL_VERSION_H

#include <stdbool.h>
#include <stdint.h>

#ifdef TINYJOYPAD_SDL3
#include <SDL3/SDL.h>

#define SDL_SUCCEEDED(call) (call)
#define SDL_KEY_CODE(event) ((int32_t)(event)->key.key)
#define SDL_KEY_POSITION(event) ((event)->key.scancode)
#define SDL_KEY_MODIFIERS(event) ((event)->key.mod)
#define SDL_DROPPED_PATH(event) ((event)->drop.data)
#define SDL_RELEASE_DROP(event) ((void)(event))
#define SDL_EVENT_KIND(event) ((event)->type)
#define SDL_WHEEL_STEPS(event) ((int32_t)(event)->wheel.y)

typedef SDL_AudioStream *SoundQueue;

/* A window's own surface has all of its pixels. */
static inline SDL_Renderer *sdl_dense_renderer(SDL_Window *window)
{
    (void)window;
    return NULL;
}

static inline void sdl_wait_for_vsync(SDL_Window *window, bool wait)
{
    if (SDL_GetWindowSurface(window))
        SDL_SetWindowSurfaceVSync(window, wait);
}

static inline SoundQueue sdl_open_sound(int32_t rate)
{
    const SDL_AudioSpec format = {.format = SDL_AUDIO_S16, .channels = 1, .freq = rate};
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_SAMPLE_FRAMES, "512");
    SoundQueue queue =
        SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &format, NULL, NULL);
    SDL_ResumeAudioStreamDevice(queue);
    return queue;
}

#else
#include <SDL.h>

#define SDL_SUCCEEDED(call) ((call) == 0)
#define SDL_KEY_CODE(event) ((event)->key.keysym.sym)
#define SDL_KEY_POSITION(event) ((event)->key.keysym.scancode)
#define SDL_KEY_MODIFIERS(event) ((event)->key.keysym.mod)
#define SDL_DROPPED_PATH(event) ((event)->drop.file)
#define SDL_RELEASE_DROP(event) SDL_free((event)->drop.file)
/* SDL2's window events are kinds of one type; here they take types that nothing else has. */
#define SDL_EVENT_KIND(event)                                                                      \
    ((event)->type == SDL_WINDOWEVENT ? SDL_LASTEVENT + (uint32_t)(event)->window.event            \
                                      : (event)->type)
#define SDL_EVENT_WINDOW_EXPOSED (SDL_LASTEVENT + SDL_WINDOWEVENT_EXPOSED)
#define SDL_EVENT_WINDOW_FOCUS_GAINED (SDL_LASTEVENT + SDL_WINDOWEVENT_FOCUS_GAINED)
#define SDL_EVENT_WINDOW_FOCUS_LOST (SDL_LASTEVENT + SDL_WINDOWEVENT_FOCUS_LOST)
#define SDL_EVENT_QUIT SDL_QUIT
#define SDL_EVENT_KEY_DOWN SDL_KEYDOWN
#define SDL_EVENT_KEY_UP SDL_KEYUP
#define SDL_EVENT_MOUSE_MOTION SDL_MOUSEMOTION
#define SDL_EVENT_MOUSE_BUTTON_DOWN SDL_MOUSEBUTTONDOWN
#define SDL_EVENT_MOUSE_BUTTON_UP SDL_MOUSEBUTTONUP
#define SDL_EVENT_MOUSE_WHEEL SDL_MOUSEWHEEL
#define SDL_WHEEL_STEPS(event) ((event)->wheel.y)
#define SDL_EVENT_DROP_FILE SDL_DROPFILE
#define SDL_EVENT_GAMEPAD_ADDED SDL_CONTROLLERDEVICEADDED
#define SDL_EVENT_GAMEPAD_REMOVED SDL_CONTROLLERDEVICEREMOVED
#define SDL_EVENT_GAMEPAD_BUTTON_DOWN SDL_CONTROLLERBUTTONDOWN
#define SDL_EVENT_GAMEPAD_BUTTON_UP SDL_CONTROLLERBUTTONUP
#define SDL_EVENT_GAMEPAD_AXIS_MOTION SDL_CONTROLLERAXISMOTION
#define gdevice cdevice
#define gbutton cbutton
#define gaxis caxis
#define SDL_KMOD_ALT KMOD_ALT
#define SDL_KMOD_GUI KMOD_GUI

#define SDL_INIT_GAMEPAD SDL_INIT_GAMECONTROLLER
#define SDL_OpenGamepad SDL_GameControllerOpen
#define SDL_CloseGamepad SDL_GameControllerClose
#define SDL_GetGamepadFromID SDL_GameControllerFromInstanceID

#define SDL_CreateWindow(title, w, h, flags)                                                       \
    SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, w, h, flags)
#define SDL_WINDOW_HIGH_PIXEL_DENSITY SDL_WINDOW_ALLOW_HIGHDPI
#define SDL_WINDOW_FULLSCREEN SDL_WINDOW_FULLSCREEN_DESKTOP
#define SDL_SetWindowFullscreen(window, on)                                                        \
    SDL_SetWindowFullscreen(window, (on) ? SDL_WINDOW_FULLSCREEN : 0)
#define SDL_HideCursor() (SDL_ShowCursor)(SDL_DISABLE)
#define SDL_ShowCursor() SDL_ShowCursor(SDL_ENABLE)
#define SDL_StopTextInput(window) SDL_StopTextInput()
#define SDL_CreateSurfaceFrom(w, h, format, pixels, pitch)                                         \
    SDL_CreateRGBSurfaceWithFormatFrom(pixels, w, h, 32, pitch, format)
#define SDL_GetRenderOutputSize SDL_GetRendererOutputSize
#define SDL_RenderTexture SDL_RenderCopy
#define SDL_DestroySurface SDL_FreeSurface
#define SDL_IOFromMem(bytes, size) SDL_RWFromMem(bytes, (int)(size))
#define SDL_IOStream SDL_RWops
#define SDL_SaveBMP_IO SDL_SaveBMP_RW
#define SDL_TellIO SDL_RWtell
#define SDL_CloseIO SDL_RWclose
#define SDL_HINT_VIDEO_DRIVER "SDL_VIDEODRIVER" /* unnamed before 2.0.22 */

#define SDL_GetAudioStreamQueued SDL_GetQueuedAudioSize
#define SDL_PutAudioStreamData SDL_QueueAudio

typedef SDL_AudioDeviceID SoundQueue;

/* A window's own surface has one pixel for each point, and is stretched on a dense display. */
static inline SDL_Renderer *sdl_dense_renderer(SDL_Window *window)
{
    return SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED);
}

static inline void sdl_wait_for_vsync(SDL_Window *window, bool wait)
{
    (void)window;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, wait ? "1" : "0");
}

static inline SoundQueue sdl_open_sound(int32_t rate)
{
    const SDL_AudioSpec format = {
        .format = AUDIO_S16SYS, .channels = 1, .freq = rate, .samples = 512};
    const SoundQueue queue = SDL_OpenAudioDevice(NULL, 0, &format, NULL, 0);
    SDL_PauseAudioDevice(queue, 0);
    return queue;
}

#endif
#endif
