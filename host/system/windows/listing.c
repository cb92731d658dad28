/* opendir and its kin. A name in UTF-8 can be too long for FindFirstFileA, which then stops. */
#include <errno.h>
#include <stdbool.h>
#include <stdlib.h>
#include <windows.h>

#include "base/memory.h"
#include "host/system/windows/posix.h"

struct WindowsListing {
    HANDLE search;
    bool more;
    WIN32_FIND_DATAW next;
    struct windows_dirent item;
};

WindowsListing *windows_opendir(const char *path)
{
    char *pattern = memory_format("%s/*", path);
    const size_t room = strlen(pattern) + 1;
    wchar_t *wide = memory_zeroed(room * sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, pattern, -1, wide, (int)room);
    WindowsListing *listing = memory_zeroed(sizeof *listing);
    listing->search = FindFirstFileW(wide, &listing->next);
    listing->more = listing->search != INVALID_HANDLE_VALUE;
    /* An empty drive lacks even "." */
    const int cause = listing->more || GetLastError() == ERROR_FILE_NOT_FOUND ? 0 : windows_errno();
    free(wide);
    free(pattern);
    if (!cause)
        return listing;
    free(listing);
    errno = cause;
    return NULL;
}

struct windows_dirent *windows_readdir(WindowsListing *listing)
{
    for (bool shown = false; !shown;) {
        if (!listing->more)
            return NULL;
        shown = !(listing->next.dwFileAttributes & FILE_ATTRIBUTE_HIDDEN) &&
                WideCharToMultiByte(CP_UTF8, 0, listing->next.cFileName, -1, listing->item.d_name,
                                    sizeof listing->item.d_name, NULL, NULL);
        listing->more = FindNextFileW(listing->search, &listing->next);
    }
    return &listing->item;
}

void windows_closedir(WindowsListing *listing)
{
    FindClose(listing->search);
    free(listing);
}
