#include "base/path.h"

#include <string.h>
#include <strings.h>

#include "base/memory.h"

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

void path_flatten(char *title, const char *forbidden)
{
    for (; *title; title++) {
        if (*title == '/' || *title == '\\' || strchr(forbidden, *title))
            *title = '-';
    }
}

bool path_has_extension(const char *path, const char *extension)
{
    return strcasecmp(extension_of(path), extension) == 0;
}

bool path_within(const char *path, const char *folder)
{
    const size_t length = strlen(folder);
    return length && strncmp(path, folder, length) == 0 &&
           (path[length] == '/' || folder[length - 1] == '/');
}
