#include "host/system/places.h"

#include <dirent.h>
#include <stdlib.h>

#include "base/memory.h"

enum { MOST_DRIVES = 20 };

void places_at_home(Buffer *places)
{
    static const char *const AT_HOME[] = {"Downloads", "Desktop", "Documents"};
    const char *home = getenv("HOME");
    if (!home)
        return;
    for (size_t i = 0; i < COUNT_OF(AT_HOME); i++)
        buffer_format(places, "%s%c%s/%s%c", AT_HOME[i], '\0', home, AT_HOME[i], '\0');
    buffer_format(places, "Home%c%s%c", '\0', home, '\0');
}

static void add_mounts(Buffer *places, const char *mounts, const char *user)
{
    char *folder = memory_format("%s/%s", mounts, user);
    DIR *listing = opendir(folder);
    const struct dirent *item;
    for (size_t left = MOST_DRIVES; listing && left && (item = readdir(listing));) {
        if (item->d_name[0] == '.')
            continue;
        buffer_format(places, "%s%c%s/%s%c", item->d_name, '\0', folder, item->d_name, '\0');
        left--;
    }
    if (listing)
        closedir(listing);
    free(folder);
}

void places_on_drives(Buffer *places)
{
    const char *user = getenv("USER");
    if (user) {
        add_mounts(places, "/media", user);
        add_mounts(places, "/run/media", user);
    }
    buffer_format(places, "Computer%c/%c", '\0', '\0');
}
