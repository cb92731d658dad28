#include <stdlib.h>

#include "host/files/file.h"
#include "host/terminal.h"
#include "tools/compactor/program.h"

enum { MAX_FILE_BYTES = 16 << 20, LARGE_SAVING_WORDS = 6 };

static void compact(Program *program)
{
    find_hot_loops(program);
    share_register_saves(program);
    tidy(program);
    /* The best runs go first, since a base pointer would make their copies differ. */
    share_sequences(program, LARGE_SAVING_WORDS);
    use_base_pointers(program);
    share_sequences(program, 1);
    tidy(program);
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: compactor IN.s OUT.s\n", stderr);
        return 2;
    }
    terminal_report_exhaustion();
    static Program program;
    TextReader reader;
    OutputFile output = {0};
    Error error;
    char *text = text_load(&reader, argv[1], MAX_FILE_BYTES, &error);
    bool done = text && output_open(&output, argv[2], &error);
    if (done) {
        program_read(&program, &reader);
        compact(&program);
        program_write(&program, output.stream);
        done = output_commit(&output, &error);
    }
    free(text);
    if (!done)
        fprintf(stderr, "%s\n", error.text);
    return done ? 0 : 2;
}
