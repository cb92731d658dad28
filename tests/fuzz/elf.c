/* Any bytes are either refused, or a program whose variables all lie in RAM and can be shown. */
#include "emulator/image/panel_lists.h"
#include "host/image/image_file.h"
#include "host/inspect/symbols.h"
#include "player/ui/inside/readout.h"
#include "tests/fuzz/fuzz.h"

static void show(const Variables *variables, const uint8_t *ram)
{
    for (int32_t index = 0; index < variables->count; index++) {
        const Variable *variable = &variables->list[index];
        char text[VARIABLE_TEXT_BYTES];
        REQUIRE(variable->address >= READOUT_RAM_START &&
                variable->address + variable->size <= READOUT_RAM_END);
        REQUIRE(variables_at(variables, variable->address) != VARIABLE_NONE);
        variables_value(variables, index, ram, text);
        if (index % 16 == 0) {
            variables_path(variables, index, text);
            variables_find(variables, text);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Image image;
    static uint8_t ram[READOUT_RAM_END];
    Error error;
    PanelFit fit;
    char *bytes = fuzz_text(data, size);
    if (image_decode(&image, "input", bytes, size, &error)) {
        Symbols *symbols = symbols_open(&image, (const char *)data, size);
        show(&symbols->variables, memcpy(ram, image.flash, sizeof ram));
        symbols_close(symbols);
        if (panel_lists_read(&image, &fit))
            panel_lists_patch(&image, (PanelFit){PANEL_SH1106, !fit.upside_down});
    }
    free(bytes);
    return 0;
}
