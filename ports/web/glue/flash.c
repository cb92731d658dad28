/* Joins the core's flasher to the serial port that the script holds. */
#include <stdlib.h>

#include "base/memory.h"
#include "player/flash/avrdude.h"
#include "player/flash/flasher.h"
#include "ports/web/glue/item.h"
#include "ports/web/glue/page.h"
#include "ports/web/glue/user.h"

static Flasher *flasher;

static const Image *image_of(const Item *item)
{
    Error error;
    const Image *image = target_image(&item->target, &error);
    if (!image)
        page_fail(error.text);
    return image;
}

EXPORT(void, serial_avrdude_line, (const Item *item, const char *hex_name))
{
    Error never;
    Programmer programmer;
    const Image *image = image_of(item);
    if (!image || !programmer_named(&programmer, "usbasp", "", &never))
        return;
    char *line = avrdude_line(&programmer, image, 0, hex_name);
    page_reply_text(line);
    free(line);
}

EXPORT(uint32_t, serial_baud, (void))
{
    return STK_BAUD;
}

EXPORT(void, serial_start, (const Item *item))
{
    const FlashOrder order = {.image = image_of(item)};
    flasher_free(flasher);
    flasher = order.image ? flasher_start(&USER_STORE, &order) : NULL;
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
                                 progress.explanation};
    page_reply_texts(texts, COUNT_OF(texts));
    return progress.percent;
}
