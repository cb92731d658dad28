/* Joins the core's flasher to the serial port that the script holds. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "emulator/image/hex.h"
#include "player/flash/avrdude.h"
#include "player/flash/flasher.h"
#include "player/flash/preparation.h"
#include "player/flash/transfer.h"
#include "player/store/setup.h"
#include "ports/web/glue/item.h"
#include "ports/web/glue/page.h"
#include "ports/web/glue/user.h"

static Flasher *flasher;
static Preparation ready;
static PanelChoice chosen; /* on this visit; it holds even if the storage is full */

/* A file's chip gets the clock that it plays at. */
static BoardClock clock_of(const Item *item)
{
    Error ignored;
    MachineConfig machine = {0};
    if (!item->target.game)
        setup_recall(&user_preferences.settings, &item->owner, &machine, &ignored);
    return machine.clock;
}

/* Readies the image for the rest of these. Replies with the panel, its mounting, the caveat, the
 * danger, and "yes" if there is a save to send. */
EXPORT(void, serial_prepare, (const Item *item))
{
    Error error;
    uint8_t eeprom[BOARD_EEPROM_BYTES];
    MyBoard mine = {.panel = chosen, .clock = clock_of(item)};
    const Image *image = target_image(&item->target, &error);
    if (!image) {
        page_fail(error.text);
        return;
    }
    my_board_recall(&mine, &USER_STORE, &(Error){0});
    preparation_make(&ready, image, &mine);
    const char *const texts[] = {
        board_panel_name(ready.panel.kind), ready.panel.upside_down ? "upside-down" : "upright",
        ready.caveat, ready.danger,
        transfer_load(&USER_STORE, &item->owner, eeprom, &error) ? "yes" : ""};
    page_reply_texts(texts, COUNT_OF(texts));
}

/* When it cannot be remembered, the script has told the player. */
EXPORT(void, serial_choose_panel, (const char *name, bool upside_down))
{
    Error told;
    chosen = (PanelChoice){board_panel_named(name),
                           upside_down ? MOUNTING_UPSIDE_DOWN : MOUNTING_UPRIGHT};
    panel_choice_remember(chosen, &USER_STORE, &told);
}

EXPORT(void, serial_hex, (void))
{
    Buffer text = {0};
    hex_write(&text, ready.image.flash, ready.image.size);
    page_reply(text.bytes, text.size);
    buffer_free(&text);
}

EXPORT(void, serial_avrdude_line, (const char *hex_name))
{
    Error never;
    Programmer programmer;
    if (!programmer_named(&programmer, "usbasp", "", &never))
        return;
    char *line = avrdude_line(&programmer, &ready.image, ready.clock_mhz, hex_name);
    page_reply_text(line);
    free(line);
}

EXPORT(uint32_t, serial_baud, (void))
{
    return STK_BAUD;
}

/* `task` is "write", "send" or "fetch". */
EXPORT(void, serial_start, (const char *task))
{
    const FlashOrder order =
        strcmp(task, "fetch") == 0
            ? (FlashOrder){.task = FLASH_FETCH_SAVE}
            : preparation_order(&ready, strcmp(task, "send") == 0 ? FLASH_SEND_SAVE : FLASH_WRITE);
    flasher_free(flasher);
    flasher = flasher_start(&USER_STORE, &order);
}

/* Takes what has arrived and the time that has passed, and replies with what to send. */
EXPORT(void, serial_exchange, (const uint8_t *received, size_t size, uint32_t ms))
{
    uint8_t output[STK500_MAX_MESSAGE];
    flasher_input(flasher, received, size);
    flasher_elapse(flasher, ms);
    page_reply(output, flasher_output(flasher, output));
}

EXPORT(void, serial_cancel, (void))
{
    flasher_cancel(flasher);
}

EXPORT(void, serial_unplugged, (void))
{
    flasher_unplugged(flasher);
}

/* Returns the percentage. */
EXPORT(uint32_t, serial_progress, (void))
{
    static const char *const STATES[] = {
        [FLASH_RUNNING] = "running", [FLASH_DONE] = "done", [FLASH_FAILED] = "failed"};
    const FlashProgress progress = flasher_progress(flasher);
    const char *const texts[] = {STATES[progress.state], progress.step, progress.notes,
                                 progress.explanation, progress.caveat};
    page_reply_texts(texts, COUNT_OF(texts));
    return progress.percent;
}
