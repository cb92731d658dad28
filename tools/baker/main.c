#include <string.h>

#include "host/files/file.h"
#include "host/terminal.h"
#include "tools/baker/baker.h"

static const char USAGE[] = "usage: baker assets OUT.h GAME_ID|- FILE.txt...\n"
                            "       baker catalogue OUT.c IMAGE_FOLDER|- GAME_FOLDER...\n";

int main(int argc, char **argv)
{
    const bool assets = argc >= 4 && strcmp(argv[1], "assets") == 0;
    if (!assets && (argc < 4 || strcmp(argv[1], "catalogue") != 0)) {
        fputs(USAGE, stderr);
        return 2;
    }
    terminal_report_exhaustion();
    const char *optional = strcmp(argv[3], "-") == 0 ? NULL : argv[3];
    OutputFile output;
    Error error;
    if (output_open(&output, argv[2], &error) &&
        (assets ? bake_assets : bake_catalogue)(output.stream, optional, argv + 4, (size_t)argc - 4,
                                                &error) &&
        output_commit(&output, &error))
        return 0;
    output_discard(&output);
    fprintf(stderr, "%s\n", error.text);
    return 2;
}
