#include <string.h>

#include "base/memory.h"
#include "host/files/file.h"
#include "host/terminal.h"
#include "tools/baker/baker.h"

static const char USAGE[] = "usage: baker assets OUT.h GAME_ID|- FILE.txt...\n"
                            "       baker catalogue OUT.c GAME_FOLDER...\n"
                            "       baker check OUT.c GAME.i\n"
                            "       baker images OUT.c ID.bin...\n"
                            "       baker symbols OUT.c ID.symbols...\n";

typedef bool (*Bake)(FILE *out, char **words, size_t count, Error *error);

static const struct {
    const char *name;
    Bake bake;
} JOBS[] = {{"assets", bake_assets},
            {"catalogue", bake_catalogue},
            {"check", bake_check},
            {"images", bake_images},
            {"symbols", bake_symbols}};

static int run(Bake bake, const char *path, char **words, size_t count)
{
    OutputFile output;
    Error error;
    if (output_open(&output, path, &error) && bake(output.stream, words, count, &error) &&
        output_commit(&output, &error))
        return 0;
    output_discard(&output);
    fprintf(stderr, "%s\n", error.text);
    return 2;
}

int main(int argc, char **argv)
{
    terminal_report_exhaustion();
    for (size_t i = 0; argc >= 3 && i < COUNT_OF(JOBS); i++) {
        if (strcmp(argv[1], JOBS[i].name) == 0)
            return run(JOBS[i].bake, argv[2], argv + 3, (size_t)argc - 3);
    }
    fputs(USAGE, stderr);
    return 2;
}
