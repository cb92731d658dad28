#include "ports/desktop/display.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "host/files/file.h"
#include "ports/desktop/sdl_version.h"

struct Display {
    SDL_Window *window;
    SDL_Renderer *renderer; /* NULL: the window's own surface is drawn on */
    SDL_Texture *texture;
    Box texture_size;
    bool fullscreen, pointer_hidden;
};

/* With no display, SDL settles for a driver that shows nothing. */
static bool start_video(Error *error)
{
    /* Otherwise Windows stretches the window, and blurs it. */
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    /* By default, quick clicks on two neighbouring rows make a double click. */
    SDL_SetHint(SDL_HINT_MOUSE_DOUBLE_CLICK_RADIUS, "4");
    if (!SDL_SUCCEEDED(SDL_Init(SDL_INIT_VIDEO)))
        return FAIL(error, "no display to open a window on (%s)", SDL_GetError());
    const char *driver = SDL_GetCurrentVideoDriver();
    const bool blind = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0 ||
                       strcmp(driver, "evdev") == 0;
    return !blind || SDL_GetHint(SDL_HINT_VIDEO_DRIVER) ||
           FAIL(error, "no display to open a window on");
}

static bool create_window(Display *display, const DisplayOptions *options, Error *error)
{
    if (options->software) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    }
    SDL_Window *window = SDL_CreateWindow("TinyJoypad", options->width, options->height,
                                          SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY |
                                              (options->fullscreen ? SDL_WINDOW_FULLSCREEN : 0));
    if (window)
        sdl_wait_for_vsync(window, options->vsync);
    display->window = window;
    display->renderer = window && !options->software ? sdl_dense_renderer(window) : NULL;
    if (!window || !(display->renderer || SDL_GetWindowSurface(window)))
        return FAIL(error, "cannot open a window: %s", SDL_GetError());
    /* Otherwise an input method would take the letters that play the game. */
    SDL_StopTextInput(window);
    return true;
}

Display *display_open(const DisplayOptions *options, Error *error)
{
    Display *display = memory_zeroed(sizeof *display);
    if (start_video(error) && create_window(display, options, error))
        return display;
    SDL_Quit();
    free(display);
    return NULL;
}

void display_close(Display *display)
{
    if (display->renderer)
        SDL_DestroyRenderer(display->renderer);
    SDL_DestroyWindow(display->window);
    SDL_Quit();
    free(display);
}

Box display_size(Display *display)
{
    if (display->renderer) {
        int width = 1, height = 1;
        SDL_GetRenderOutputSize(display->renderer, &width, &height);
        return (Box){0, 0, larger(width, 1), larger(height, 1)};
    }
    const SDL_Surface *surface = SDL_GetWindowSurface(display->window);
    return surface ? (Box){0, 0, surface->w, surface->h} : (Box){0, 0, 1, 1};
}

Box display_points(Display *display)
{
    int width = 0, height = 0;
    SDL_GetWindowSize(display->window, &width, &height);
    return (Box){0, 0, width, height};
}

void display_set(Display *display, const char *title, bool fullscreen, bool pointing)
{
    const bool hide = fullscreen && !pointing;
    if (strcmp(SDL_GetWindowTitle(display->window), title) != 0)
        SDL_SetWindowTitle(display->window, title);
    if (fullscreen != display->fullscreen)
        SDL_SetWindowFullscreen(display->window, fullscreen);
    if (hide && !display->pointer_hidden)
        SDL_HideCursor();
    else if (!hide && display->pointer_hidden)
        SDL_ShowCursor();
    display->fullscreen = fullscreen;
    display->pointer_hidden = hide;
}

static SDL_Surface *surface_of(const Canvas *canvas)
{
    return SDL_CreateSurfaceFrom(canvas->whole.w, canvas->whole.h, SDL_PIXELFORMAT_XRGB8888,
                                 canvas->pixels, canvas->whole.w * (int32_t)sizeof(Colour));
}

/* A canvas that has changed its size is damaged all over. */
static void present_texture(Display *display, const Canvas *canvas)
{
    const Box size = canvas->whole;
    if (size.w != display->texture_size.w || size.h != display->texture_size.h) {
        if (display->texture)
            SDL_DestroyTexture(display->texture);
        display->texture = SDL_CreateTexture(display->renderer, SDL_PIXELFORMAT_XRGB8888,
                                             SDL_TEXTUREACCESS_STREAMING, size.w, size.h);
        display->texture_size = size;
    }
    for (const Box *box = canvas->damage; box < canvas->damage + canvas->damage_count; box++)
        SDL_UpdateTexture(display->texture, &(SDL_Rect){box->x, box->y, box->w, box->h},
                          canvas->pixels + box->y * size.w + box->x,
                          size.w * (int32_t)sizeof(Colour));
    SDL_RenderTexture(display->renderer, display->texture, NULL, NULL);
    SDL_RenderPresent(display->renderer);
}

static void present_surface(Display *display, const Canvas *canvas)
{
    SDL_Surface *from = surface_of(canvas), *to = SDL_GetWindowSurface(display->window);
    SDL_Rect parts[CANVAS_MAX_DAMAGE];
    for (size_t i = 0; i < canvas->damage_count; i++) {
        const Box box = canvas->damage[i];
        SDL_Rect part = parts[i] = (SDL_Rect){box.x, box.y, box.w, box.h};
        SDL_BlitSurface(from, &parts[i], to, &part);
    }
    SDL_UpdateWindowSurfaceRects(display->window, parts, (int32_t)canvas->damage_count);
    SDL_DestroySurface(from);
}

void display_present(Display *display, const Canvas *canvas)
{
    if (canvas->damage_count && display->renderer)
        present_texture(display, canvas);
    else if (canvas->damage_count)
        present_surface(display, canvas);
}

bool display_save_bmp(const Canvas *canvas, const char *path, Error *error)
{
    enum { MOST_HEADER_BYTES = 256 };
    const size_t room =
        (size_t)canvas->whole.w * (size_t)canvas->whole.h * sizeof(Colour) + MOST_HEADER_BYTES;
    void *bytes = memory_resize(NULL, room);
    SDL_Surface *surface = surface_of(canvas);
    SDL_IOStream *stream = SDL_IOFromMem(bytes, room);
    const bool saved = SDL_SUCCEEDED(SDL_SaveBMP_IO(surface, stream, false))
                           ? file_replace(path, bytes, (size_t)SDL_TellIO(stream), error)
                           : FAIL(error, "%s: cannot write: %s", path, SDL_GetError());
    SDL_CloseIO(stream);
    SDL_DestroySurface(surface);
    free(bytes);
    return saved;
}
