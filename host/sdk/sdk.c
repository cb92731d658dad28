#include "host/sdk/sdk.h"

#include <stdlib.h>

#include "base/memory.h"
#include "host/files/folder.h"

char *(*sdk_program_folder)(void);

/* The full path of `folder` and `place`, if the package is there. */
static char *package_at(const char *folder, const char *place)
{
    char *package = memory_format("%s%s", folder, place);
    char *file = memory_format("%s/TinyJoypadConfig.cmake", package);
    char *found = folder_has(file) ? realpath(package, NULL) : NULL;
    free(file);
    free(package);
    return found;
}

const Sdk *sdk_find(Error *error)
{
    static Sdk sdk;
    char *folder = !sdk.package && sdk_program_folder ? sdk_program_folder() : NULL;
    if (folder) {
        char *built = package_at(folder, ".");
        sdk.package = built ? built : package_at(folder, SDK_INSTALLED_FOLDER);
        if (sdk.package) {
            sdk.source = memory_format("%s", built ? SDK_CHECKOUT : sdk.package);
            sdk.program = memory_format("%stinyjoypad", folder);
        }
        free(folder);
    }
    if (!sdk.package)
        error_set(error, "this copy of the program has no SDK beside it; install the whole "
                         "package, or run the one in a checkout's build folder");
    return sdk.package ? &sdk : NULL;
}
