#include "emulator/support/path.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "emulator/support/memory.h"

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static const char *extension_of(const char *path)
{
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : path + strlen(path);
}

char *path_stem(const char *path)
{
    const char *name = path_name(path);
    return memory_format("%.*s", (int)(extension_of(path) - name), name);
}

char *path_beside(const char *path, const char *name)
{
    return memory_format("%.*s%s", (int)(path_name(path) - path), path, name);
}

bool path_has_extension(const char *path, const char *extension)
{
    return strcasecmp(extension_of(path), extension) == 0;
}

static bool same_node(const char *one, const char *other, struct stat *status)
{
    struct stat second;
    return stat(one, status) == 0 && stat(other, &second) == 0 && status->st_dev == second.st_dev &&
           status->st_ino == second.st_ino;
}

bool path_same_file(const char *one, const char *other)
{
    struct stat status;
    if (same_node(one, other, &status))
        return S_ISREG(status.st_mode);
    char *folder = path_beside(one, "."), *other_folder = path_beside(other, ".");
    const bool same =
        strcmp(path_name(one), path_name(other)) == 0 && same_node(folder, other_folder, &status);
    free(folder);
    free(other_folder);
    return same;
}
