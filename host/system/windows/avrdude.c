/* Finds avrdude. It reads its arguments in the local code page, which may lack the letters of the
 * user's name; so it runs in the work folder, and is given only files that are there. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include "base/memory.h"
#include "base/path.h"
#include "host/files/file.h"
#include "host/system/startup.h"
#include "host/system/windows/child.h"
#include "player/flash/arguments.h"

enum { LONGEST_PATH = 3 * MAX_PATH, MOST_CONFIGURATION_BYTES = 16 << 20 };
static const char CONFIGURATION[] = "avrdude.conf";

/* Frees a path that leads nowhere. */
static char *if_there(char *path)
{
    if (access(path, F_OK) == 0)
        return startup_adopt_path(path);
    free(path);
    return NULL;
}

static char *under(const char *variable, const char *inner)
{
    const char *folder = getenv(variable);
    return folder ? if_there(memory_format("%s/%s", folder, inner)) : NULL;
}

/* Not a .bat, which would need a shell; and not in the current folder. */
static char *on_the_path(void)
{
    char found[LONGEST_PATH];
    const char *path = getenv("PATH");
    const DWORD size = path ? SearchPathA(path, "avrdude.exe", NULL, sizeof found, found, NULL) : 0;
    return size && size < sizeof found ? if_there(memory_format("%s", found)) : NULL;
}

/* The Boards Manager, of either IDE, keeps a folder for each version. */
static char *newest_of_boards_manager(void)
{
    char *tools = under("LOCALAPPDATA", "Arduino15/packages/arduino/tools/avrdude"), *best = NULL;
    DIR *versions = tools ? opendir(tools) : NULL;
    long newest = -1;
    for (const struct dirent *item; versions && (item = readdir(versions));) {
        char *minor;
        const long major = strtol(item->d_name, &minor, 10);
        const long version = major * 100 + strtol(minor + (*minor == '.'), NULL, 10);
        char *path = memory_format("%s/%s/bin/avrdude.exe", tools, item->d_name);
        if (version > newest && access(path, F_OK) == 0) {
            free(best);
            best = memory_format("%s", path);
            newest = version;
        }
        free(path);
    }
    if (versions)
        closedir(versions);
    free(tools);
    return best;
}

static char *find_avrdude(void)
{
    static const char IN_IDE_1[] = "Arduino/hardware/tools/avr/bin/avrdude.exe";
    char *found = on_the_path();
    found = found ? found : newest_of_boards_manager();
    found = found ? found : under("ProgramFiles(x86)", IN_IDE_1);
    return found ? found : under("ProgramFiles", IN_IDE_1);
}

/* avrdude's own releases have it beside the program, and Arduino's in etc. Returns an errno. */
static int add_configuration(Arguments *words, const char *work)
{
    char *source = if_there(path_beside(words->items[0], CONFIGURATION));
    source = source ? source : if_there(path_beside(words->items[0], "../etc/avrdude.conf"));
    if (!source)
        return 0;
    Error unused;
    size_t size = 0;
    char *text = file_read(source, MOST_CONFIGURATION_BYTES, &size, &unused);
    char *copy = memory_format("%s%s", work, CONFIGURATION);
    const int failure = text && file_replace(copy, text, size, &unused) ? 0 : EIO;
    arguments_add_option(words, "-C", CONFIGURATION);
    free(copy);
    free(text);
    free(source);
    return failure;
}

int child_start_avrdude(Process *process, char *const *arguments, const char *work)
{
    Arguments words = {.items = {find_avrdude()}, .count = 1};
    if (!words.items[0])
        return ENOENT;
    int failure = add_configuration(&words, work);
    for (char *const *word = arguments + 1; *word; word++) {
        arguments_add(&words, *word);
        char *folder = strstr(words.items[words.count - 1], work);
        if (folder)
            memmove(folder, folder + strlen(work), strlen(folder + strlen(work)) + 1);
    }
    failure = failure ? failure : child_start_in(process, words.items, work);
    arguments_free(&words);
    return failure;
}
