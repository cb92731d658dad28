#include <stdlib.h>

#include "host/files/file.h"
#include "host/terminal.h"
#include "tools/compactor/program.h"

enum { MAX_FILE_BYTES = 16 << 20, LARGE_SAVING_WORDS = 6, ROOMY_BYTES = 7168 };

static uint32_t size_of(const Program *program)
{
    uint32_t bytes = program->data_bytes;
    FOR_EACH_INSTRUCTION(at, program)
        bytes += 2 * operation_words(&at->operation);
    return bytes;
}

static void compact(Program *program)
{
    find_hot_loops(program);
    /* This hides locals from the debugger, so a program with room to spare is let off. */
    const bool crowded = size_of(program) > ROOMY_BYTES;
    if (crowded)
        optimise_across_calls(program);
    share_register_saves(program);
    tidy_and_shorten(program);
    /* The best runs go first, since a base pointer would make their copies differ. */
    share_sequences(program, LARGE_SAVING_WORDS);
    use_base_pointers(program);
    share_sequences(program, 1);
    tidy_and_shorten(program);
    if (crowded) {
        place_code(program);
        tidy_and_shorten(program);
    }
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
