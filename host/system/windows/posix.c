#include "host/system/windows/posix.h"

#include <errno.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include "base/memory.h"
#include "host/system/startup.h"

#undef fopen

enum { LONGEST_PATH = 1 << 15, BUSY_TRIES = 200, BUSY_MS = 10, TIME_UNITS_A_SECOND = 10000000 };

int windows_errno(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_NOT_READY:
        return errno = ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
        return errno = EACCES;
    case ERROR_SHARING_VIOLATION:
        return errno = EBUSY;
    case ERROR_DISK_FULL:
        return errno = ENOSPC;
    case ERROR_DIRECTORY:
        return errno = ENOTDIR;
    case ERROR_FILENAME_EXCED_RANGE:
        return errno = ENAMETOOLONG;
    case ERROR_BAD_EXE_FORMAT:
        return errno = ENOEXEC;
    default:
        return errno = EIO;
    }
}

/* Asking for no access, it keeps nobody from the file. NULL comes with errno. */
static HANDLE look_at(const char *path)
{
    HANDLE file = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file != INVALID_HANDLE_VALUE)
        return file;
    windows_errno();
    return NULL;
}

static uint64_t joined(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

int windows_stat(const char *path, struct windows_stat *status)
{
    BY_HANDLE_FILE_INFORMATION about;
    HANDLE file = look_at(path);
    if (!file)
        return -1;
    *status = (struct windows_stat){.st_mode = S_IFCHR};
    if (GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &about)) {
        const uint64_t written =
            joined(about.ftLastWriteTime.dwHighDateTime, about.ftLastWriteTime.dwLowDateTime);
        status->st_dev = about.dwVolumeSerialNumber;
        status->st_ino = joined(about.nFileIndexHigh, about.nFileIndexLow);
        status->st_mode = about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? S_IFDIR : S_IFREG;
        status->st_size = (int64_t)joined(about.nFileSizeHigh, about.nFileSizeLow);
        /* Times are only ever compared, so they keep Windows' epoch. */
        status->st_ctime = status->st_ctim.tv_sec = (time_t)(written / TIME_UNITS_A_SECOND);
        status->st_ctim.tv_nsec = (long)(written % TIME_UNITS_A_SECOND * 100);
    }
    CloseHandle(file);
    return 0;
}

static bool is_folder(const char *path)
{
    struct windows_stat status;
    return windows_stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

/* Another window, or a virus scanner, has a file to itself for a moment: so this and rename wait.
 * N keeps it from avrdude, which would otherwise hold it open. */
FILE *windows_fopen(const char *path, const char *mode)
{
    char private_mode[8];
    snprintf(private_mode, sizeof private_mode, "%sN", mode);
    FILE *stream = NULL;
    for (int32_t left = BUSY_TRIES; !(stream = fopen(path, private_mode)); left--) {
        if (!left || GetLastError() != ERROR_SHARING_VIOLATION) {
            const int cause = windows_errno();
            errno = is_folder(path) ? EISDIR : cause;
            break;
        }
        Sleep(BUSY_MS);
    }
    return stream;
}

int windows_rename(const char *from, const char *to)
{
    for (int32_t left = BUSY_TRIES;
         !MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH); left--) {
        const int cause = windows_errno();
        if (!left || (cause != EBUSY && cause != EACCES))
            return -1;
        Sleep(BUSY_MS);
    }
    return 0;
}

/* The system's answer is \\?\C:\PATH or \\?\UNC\SERVER\PATH. Some virtual drives give none. */
char *windows_realpath(const char *path)
{
    static const char LOCAL[] = "\\\\?\\", REMOTE[] = "\\\\?\\UNC\\";
    char whole[LONGEST_PATH] = "";
    HANDLE file = look_at(path);
    if (!file)
        return NULL;
    const bool final = GetFinalPathNameByHandleA(file, whole, sizeof whole, 0);
    CloseHandle(file);
    if (!final && !GetFullPathNameA(path, sizeof whole, whole, NULL))
        return NULL;
    if (strncmp(whole, REMOTE, strlen(REMOTE)) == 0)
        return startup_adopt_path(memory_format("//%s", whole + strlen(REMOTE)));
    return startup_adopt_path(memory_format("%s", whole + (final ? strlen(LOCAL) : 0)));
}

int windows_isatty(int descriptor)
{
    DWORD mode;
    return GetConsoleMode((HANDLE)_get_osfhandle(descriptor), &mode);
}

/* MinGW's sends a console one byte at a time, which breaks up the letters of other scripts. */
void windows_fprintf(FILE *stream, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = NULL;
    if ((stream != stdout && stream != stderr) || !windows_isatty(fileno(stream))) {
        vfprintf(stream, format, arguments);
    } else if (__mingw_vasprintf(&text, format, arguments) >= 0) {
        fflush(stream);
        write(fileno(stream), text, (unsigned)strlen(text));
        free(text);
    }
    va_end(arguments);
}

/* MinGW's rounds down to a millisecond, and the window would spin through the rest. */
void windows_nanosleep(const struct timespec *time, void *unused)
{
    (void)unused;
    Sleep((DWORD)(time->tv_sec * 1000 + (time->tv_nsec + 999999) / 1000000));
}
