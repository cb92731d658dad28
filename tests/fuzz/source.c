/* Any bytes as a game's preprocessed source, as its about.txt, and as the log of its build. */
#include "host/sdk/build_log.h"
#include "tests/fuzz/fuzz.h"
#include "tools/baker/baker.h"

static void try_as_log(const uint8_t *data, size_t size)
{
    Buffer shortened = {0};
    char *log = fuzz_text(data, size);
    build_log_shorten(log, "/game", &shortened);
    REQUIRE(shortened.size <= size);
    build_log_print(memcpy(log, data, size));
    buffer_free(&shortened);
    free(log);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static char path[] = "input.txt";
    Error error = {""};
    FILE *out = fopen("/dev/null", "w");
    fuzz_write_file(path, data, size);
    REQUIRE(bake_check(out, &(char *){path}, 1, &error) || *error.text);
    REQUIRE(bake_lesson(out, path, &error) || strncmp(error.text, path, strlen(path)) == 0);
    fclose(out);
    try_as_log(data, size);
    return 0;
}
