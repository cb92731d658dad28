/* Comes before each file outside the core, in place of the POSIX calls that Windows' C library
 * lacks or gives another meaning: its stat tells no two files apart, its rename replaces nothing,
 * and its isatty takes NUL for a terminal. Paths are UTF-8, as the manifest asks. */
#ifndef HOST_SYSTEM_WINDOWS_POSIX_H
#define HOST_SYSTEM_WINDOWS_POSIX_H

#include <direct.h>
#include <dirent.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/printf_like.h"

struct windows_stat {
    uint64_t st_dev, st_ino;
    uint32_t st_mode;
    int64_t st_size;
    time_t st_ctime;
    struct timespec st_ctim;
};

struct windows_dirent {
    char d_name[3 * FILENAME_MAX];
};

typedef struct WindowsListing WindowsListing;

int windows_stat(const char *path, struct windows_stat *status);
FILE *windows_fopen(const char *path, const char *mode);
int windows_rename(const char *from, const char *to);
/* The result has forward slashes, and is for the caller to free. */
char *windows_realpath(const char *path);
int windows_isatty(int descriptor);
void windows_nanosleep(const struct timespec *time, void *unused);
void windows_fprintf(FILE *stream, const char *format, ...) PRINTF_LIKE(2, 3);
/* Hidden files are left out, as ones that start with a dot are elsewhere. */
WindowsListing *windows_opendir(const char *path);
struct windows_dirent *windows_readdir(WindowsListing *listing);
void windows_closedir(WindowsListing *listing);
/* Sets errno from GetLastError, and returns it. */
int windows_errno(void);

#define stat windows_stat
#define lstat windows_stat
#define fopen windows_fopen
#define rename windows_rename
#define realpath(path, unused) windows_realpath(path)
#define mkdir(path, unused) _mkdir(path)
#define isatty windows_isatty
#define fprintf windows_fprintf
#define printf(...) windows_fprintf(stdout, __VA_ARGS__)
#define nanosleep windows_nanosleep
#define DIR WindowsListing
#define dirent windows_dirent
#define opendir windows_opendir
#define readdir windows_readdir
#define closedir windows_closedir

#endif
