/* The quick state: plain copies, with no pointer that is not made again on loading. */
#include "player/hosted/hosted_state.h"

#include <string.h>

#include "emulator/board/board_list.h"
#include "emulator/machine_senses.h"
#include "player/console/emulated_console.h"

/* The save RAM follows it; then, of a game, the console's copy and its senses. */
typedef struct Head {
    Launcher launcher;
    CabinetPad pad;
    bool playing, unkept;
    Keeper keeper;
    ConsoleKind kind;
    uint32_t ticks;
    Image image;
} Head;

static const char NO_ROOM[] = "The front end gave too little room for a state";

bool hosted_save_copy(Hosted *hosted, void *bytes, size_t size, Error *error)
{
    const Cabinet *cabinet = &hosted->cabinet;
    const Run *run = &cabinet->run;
    hosted_start(hosted);
    if (run->game || run_replaying(run))
        return FAIL(error, "This game cannot run ahead now");
    const size_t ram_size = hosted_save_ram_size(hosted);
    Machine *machine = run->console ? emulated_machine(run->console) : NULL;
    if (sizeof(Head) + ram_size +
            (machine ? console_copy_size(run->console) + machine_senses_size(machine) : 0) >
        size)
        return FAIL(error, NO_ROOM);
    const Head head = {cabinet->launcher, cabinet->pad,
                       machine != NULL,   cabinet->unkept,
                       cabinet->keeper,   machine ? console_kind(run->console) : CONSOLE_IMAGE,
                       run->ticks,        run->image};
    uint8_t *out = memcpy(bytes, &head, sizeof head);
    out = memcpy(out + sizeof head, &hosted->ram, ram_size);
    if (machine) {
        console_save_copy(run->console, out + ram_size);
        machine_save_senses(machine, out + ram_size + console_copy_size(run->console));
    }
    return true;
}

static void open_console(Hosted *hosted, const Head *head)
{
    Run *run = &hosted->cabinet.run;
    ConsoleOptions options = hosted_console_options(hosted, NULL);
    /* The copy brings its own board, so there is none to find. */
    options.machine.board = board_at(BOARD_TINYJOYPAD);
    run->console = head->kind == CONSOLE_FIRMWARE ? console_open_firmware(&head->image, &options)
                                                  : console_open_image(&head->image, &options);
    run->tag = head->keeper.owner.tag;
    run->has_image = true;
    run->image = head->image;
}

bool hosted_load_copy(Hosted *hosted, const void *bytes, size_t size, Error *error)
{
    if (size < HOSTED_STATE_BYTES)
        return FAIL(error, NO_ROOM);
    Cabinet *cabinet = &hosted->cabinet;
    Run *run = &cabinet->run;
    Head head;
    memcpy(&head, bytes, sizeof head);
    const uint8_t *ram = (const uint8_t *)bytes + sizeof head;
    memcpy(&hosted->ram, ram, hosted_save_ram_size(hosted));
    cabinet->launcher = head.launcher;
    cabinet->pad = head.pad;
    cabinet->unkept = head.unkept;
    cabinet->scored = NULL;
    hosted->begun = true;
    if (!head.playing || !hosted_runs(hosted, head.kind, &head.image))
        run_stop(run);
    if (!head.playing)
        return true;
    if (!run->console)
        open_console(hosted, &head);
    cabinet->keeper = head.keeper;
    cabinet->keeper.store = cabinet->store;
    cabinet->keeper.owner.game = run->tag ? owner_of_tag(run->tag).game : NULL;
    run->ticks = head.ticks;
    const uint8_t *copy = ram + hosted_save_ram_size(hosted);
    console_load_copy(run->console, copy);
    machine_load_senses(emulated_machine(run->console), copy + console_copy_size(run->console));
    return true;
}
