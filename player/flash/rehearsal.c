#include "player/flash/rehearsal.h"

#include <string.h>

#include "emulator/machine.h"

enum { LOOKS_A_SECOND = 8, LOOKS_COMPARED = 2 * LOOKS_A_SECOND, SH1106_MARGIN = 2 };

/* Returns whether anything is lit. */
static bool look(Machine *machine, uint32_t number, Frame *frame)
{
    machine_run(machine, (uint64_t)number * BOARD_CLOCK_HZ / LOOKS_A_SECOND, false);
    machine_frame(machine, frame);
    return memcmp(frame, &(Frame){0}, sizeof *frame) != 0;
}

static Picture compare(const Frame *seen, const Frame *meant)
{
    if (memcmp(seen, meant, sizeof *seen) == 0)
        return PICTURE_RIGHT;
    for (size_t page = 0; page < FRAME_PAGES; page++) {
        if (memcmp(seen->pages[page], meant->pages[page] + SH1106_MARGIN,
                   FRAME_WIDTH - SH1106_MARGIN) != 0)
            return PICTURE_WRONG;
    }
    return PICTURE_SHIFTED;
}

/* `model` is NULL if there is nothing to compare with. */
static Picture watch(Machine *machine, Machine *model)
{
    Picture worst = PICTURE_RIGHT;
    uint32_t lit_looks = 0;
    for (uint32_t i = 1; i <= REHEARSAL_SECONDS * LOOKS_A_SECOND; i++) {
        Frame seen, meant;
        lit_looks += look(machine, i, &seen);
        const Picture now = model && look(model, i, &meant) ? compare(&seen, &meant) : worst;
        worst = now > worst ? now : worst;
        if (lit_looks >= (model ? LOOKS_COMPARED : 1))
            break;
    }
    return lit_looks ? worst : PICTURE_DARK;
}

Picture rehearse(const Image *image, MachineConfig config, PanelKind meant)
{
    MachineConfig as_meant = config;
    as_meant.panel = meant;
    Machine *machine = machine_create(image, &config);
    Machine *model = config.panel == meant ? NULL : machine_create(image, &as_meant);
    const Picture picture = watch(machine, model);
    uint8_t address;
    /* A module can be set to either address. */
    const bool elsewhere = !config.panel_address && machine_unanswered_address(machine, &address) &&
                           address == BOARD_PANEL_ALTERNATE_ADDRESS;
    machine_destroy(machine);
    machine_destroy(model);
    config.panel_address = BOARD_PANEL_ALTERNATE_ADDRESS;
    return elsewhere ? rehearse(image, config, meant) : picture;
}
