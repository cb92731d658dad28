#include "host/sdk/game_module.h"

#include <dlfcn.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "host/image/image_file.h"
#include "host/sdk/game_build.h"

typedef struct Module {
    GameEntry entry;
    GameFolder folder;
    Image image;
    struct Module *earlier;
} Module;

/* The chip survives a division by zero and a wild index, so they come as a surprise here. */
static void report_crash(int number)
{
    static const char TEXT[] = "tinyjoypad: the game crashed natively, as by dividing by zero or "
                               "indexing past an array; `tinyjoypad test` looks for the line\n";
    (void)number;
    (void)!write(STDERR_FILENO, TEXT, sizeof TEXT - 1);
    _exit(1);
}

static bool load_entry(Module *module, Error *error)
{
    const GameFolder *folder = &module->folder;
    char *path = memory_format("%s/build/%s.so", folder->path, folder->id);
    void *library = dlopen(path, RTLD_NOW);
    free(path);
    const GameEntry *entry = library ? dlsym(library, "CATALOGUE") : NULL;
    if (!entry)
        return FAIL(error, "%s", dlerror());
    module->entry = *entry;
    module->entry.image = &module->image;
    module->entry.hex_path = folder->hex;
    module->entry.elf_path = folder->elf;
    signal(SIGFPE, report_crash);
    signal(SIGSEGV, report_crash);
    return true;
}

const GameEntry *game_module_load(const char *path, Error *error)
{
    static Module *latest;
    Module *module = memory_zeroed(sizeof *module);
    module->earlier = latest;
    latest = module;
    const bool loaded = game_folder_open(&module->folder, path, error) &&
                        game_build(&module->folder, "all", error) &&
                        image_load(&module->image, module->folder.hex, error) &&
                        load_entry(module, error);
    return loaded ? &module->entry : NULL;
}
