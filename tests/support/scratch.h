/* cmocka group fixtures that run a program's tests inside a new, temporary folder. */
#ifndef TESTS_SUPPORT_SCRATCH_H
#define TESTS_SUPPORT_SCRATCH_H

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static inline int scratch_enter(void **fixture)
{
    static char folder[] = "/tmp/tinyjoypad-test-XXXXXX";
    *fixture = mkdtemp(folder);
    return *fixture ? chdir(folder) : -1;
}

static inline int scratch_remove(const char *path, const struct stat *status, int type,
                                 struct FTW *place)
{
    (void)status;
    (void)type;
    (void)place;
    return remove(path);
}

static inline int scratch_leave(void **fixture)
{
    enum { OPEN_FOLDERS = 8 };
    return nftw(*fixture, scratch_remove, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

#endif
