#include "ports/desktop/user_folder.h"

#include "base/memory.h"
#include "host/system/startup.h"
#include "ports/desktop/sdl_version.h"

char *user_folder(Error *error)
{
    char *found = SDL_GetPrefPath("", "tinyjoypad");
    if (!found) {
        error_set(error, "no folder for saves and settings: %s", SDL_GetError());
        return NULL;
    }
    char *folder = startup_adopt_path(memory_format("%s", found));
    SDL_free(found);
    return folder;
}

char *program_folder(void)
{
    /* SDL2 makes a copy for the caller and SDL3 does not, so one is kept for good. */
    static const char *found;
    if (!found)
        found = SDL_GetBasePath();
    return found ? startup_adopt_path(memory_format("%s", found)) : NULL;
}
