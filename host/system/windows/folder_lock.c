#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <windows.h>

#include "base/memory.h"
#include "host/files/folder.h"

enum { RETRY_MS = 2 };

/* The lock is a file that is open and shared with nobody. */
int folder_lock(const char *folder, bool wait)
{
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    char *path = memory_format("%s.lock", folder);
    HANDLE file;
    int cause;
    for (;; Sleep(RETRY_MS)) {
        file = CreateFileA(path, GENERIC_READ, 0, &inherited, OPEN_ALWAYS, FILE_ATTRIBUTE_HIDDEN,
                           NULL);
        cause = file == INVALID_HANDLE_VALUE ? windows_errno() : 0;
        if (cause != EBUSY || !wait)
            break;
    }
    free(path);
    errno = cause == EBUSY ? EWOULDBLOCK : cause;
    return cause ? -1 : _open_osfhandle((intptr_t)file, _O_RDONLY);
}
