/* Any bytes are either steps in rising order, or refused by name. */
#include <string.h>

#include "player/console/script.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Script script;
    Error error = {""};
    if (!script_parse(&script, "input", (const char *)data, size, &error))
        REQUIRE(strncmp(error.text, "input:", strlen("input:")) == 0);
    for (size_t i = 0; i < script.count; i++) {
        REQUIRE(i == 0 || script.steps[i - 1].tick < script.steps[i].tick);
        REQUIRE(script_buttons(&script, script.steps[i].tick) == script.steps[i].buttons);
    }
    script_free(&script);
    return 0;
}
