/* Each file in outputs/ is all that an avrdude printed, as CASE-VERSION.txt, when it tried to read
 * a chip through a faulty stand-in for an Arduino. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "host/files/file.h"
#include "host/flash/diagnosis.h"
#include "tests/support/check.h"

TEST(real_output_gets_the_right_cause)
{
    static const char *const VERSIONS[] = {"6.3", "7.1", "8.2"};
    static const char *const CASES[][2] = {
        {"attiny45", "Not an ATtiny85"},
        {"deaf-then-mismatch", "Verification failed"},
        {"deaf-then-no-chip", "Check the wiring"},
        {"garbled-early", "Arduino out of step"},
        {"garbled-late", "Arduino out of step"},
        {"missing-port", "No programmer"},
        {"no-chip", "Check the wiring"},
        {"no-permission", "No permission"},
        {"not-a-port", "No programmer"},
        {"other-sketch", "Arduino out of step"},
        {"silent", "Programmer is silent"},
        {"stale-replies", "Arduino out of step"},
        {"unknown-programmer", "Unknown programmer"},
    };
    Error error;
    Programmer programmer;
    assert_true(programmer_named(&programmer, "arduino", "./ttyACM0", &error));
    for (size_t i = 0; i < COUNT_OF(CASES) * COUNT_OF(VERSIONS); i++) {
        const char *const *expected = CASES[i / COUNT_OF(VERSIONS)];
        size_t size;
        char *path = memory_format("%s/tests/host/flash/outputs/%s-%s.txt", SOURCE_FOLDER,
                                   expected[0], VERSIONS[i % COUNT_OF(VERSIONS)]);
        char *output = file_read(path, PROCESS_OUTPUT_BYTES, &size, &error);
        assert_non_null(output);
        if (strcmp(diagnose_output(output, &programmer, &error), expected[1]) != 0)
            fail_msg("%s: %s", path, error.text);
        free(output);
        free(path);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(real_output_gets_the_right_cause)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
