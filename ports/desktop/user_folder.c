#include "ports/desktop/user_folder.h"

#include "base/memory.h"
#include "ports/desktop/sdl_version.h"

char *user_folder(Error *error)
{
    char *found = SDL_GetPrefPath("", "tinyjoypad");
    if (!found) {
        error_set(error, "no folder for saves and settings: %s", SDL_GetError());
        return NULL;
    }
    char *folder = memory_format("%s", found);
    SDL_free(found);
    return folder;
}
