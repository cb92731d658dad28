#include "host/system/places.h"

#include <shlobj.h>

#include "host/system/startup.h"

/* OneDrive moves these, so only the system knows where they are. */
static void add_known(Buffer *places, const char *name, const KNOWNFOLDERID *id)
{
    wchar_t *wide = NULL;
    char path[3 * MAX_PATH];
    if (SUCCEEDED(SHGetKnownFolderPath(id, 0, NULL, &wide)) &&
        WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, sizeof path, NULL, NULL))
        buffer_format(places, "%s%c%s%c", name, '\0', startup_adopt_path(path), '\0');
    CoTaskMemFree(wide);
}

void places_at_home(Buffer *places)
{
    add_known(places, "Downloads", &FOLDERID_Downloads);
    add_known(places, "Desktop", &FOLDERID_Desktop);
    add_known(places, "Documents", &FOLDERID_Documents);
    add_known(places, "Home", &FOLDERID_Profile);
}

void places_on_drives(Buffer *places)
{
    DWORD drives = GetLogicalDrives();
    for (char letter = 'A'; drives; letter++, drives >>= 1) {
        if (drives & 1)
            buffer_format(places, "Drive %c:%c%c:/%c", letter, '\0', letter, '\0');
    }
}
