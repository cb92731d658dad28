#include "player/flash/flasher.h"

#include <stdlib.h>

#include "base/memory.h"
#include "player/flash/stages.h"
#include "player/flash/trouble.h"

enum { FIRST_TRIES = 4, LATER_TRIES = 2, MAX_RECOVERIES = 3 };

struct Flasher {
    FlashPlan plan;
    Link link;
    Stages stages;
    bool connected; /* from then on the programmer may be holding the chip in reset */
    bool finished;  /* the plan ends first; the programmer then has to let go */
    uint8_t recoveries, percent;
};

Flasher *flasher_start(const Store *store, const FlashOrder *order)
{
    Flasher *flasher = memory_zeroed(sizeof *flasher);
    plan_start(&flasher->plan, store, order);
    flasher->finished = flasher->plan.state != FLASH_RUNNING;
    if (!flasher->finished)
        link_find(&flasher->link, FIRST_TRIES);
    return flasher;
}

/* The first cause stands, and a chip that is written and verified stays so. */
static void fail(Flasher *flasher, const char *(*trouble)(Error *error))
{
    if (flasher->plan.state == FLASH_RUNNING)
        plan_fail(&flasher->plan, trouble(&flasher->plan.error));
}

static void give_up(Flasher *flasher, const char *(*trouble)(Error *error))
{
    fail(flasher, trouble);
    flasher->link = (Link){0};
    flasher->finished = true;
}

static void take_news(Flasher *flasher, LinkNews news)
{
    switch (news) {
    case LINK_NO_NEWS:
        return;
    case LINK_FOUND:
        flasher->connected = true;
        stages_start(&flasher->stages, &flasher->plan, &flasher->link);
        return;
    case LINK_ANSWERED:
        flasher->finished = !stages_continue(&flasher->stages);
        if (stages_percent(&flasher->stages) > flasher->percent)
            flasher->percent = stages_percent(&flasher->stages);
        return;
    case LINK_ASTRAY:
        if (flasher->recoveries++ < MAX_RECOVERIES)
            link_find(&flasher->link, LATER_TRIES);
        else
            give_up(flasher, trouble_garbled_arduino);
        return;
    case LINK_SILENT:
        give_up(flasher, trouble_silent_arduino);
        return;
    case LINK_GARBLED:
        give_up(flasher, trouble_garbled_arduino);
        return;
    }
}

size_t flasher_output(Flasher *flasher, uint8_t bytes[STK500_MAX_MESSAGE])
{
    return link_output(&flasher->link, bytes);
}

void flasher_input(Flasher *flasher, const uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        take_news(flasher, link_input(&flasher->link, bytes[i]));
}

void flasher_elapse(Flasher *flasher, uint32_t ms)
{
    take_news(flasher, link_elapse(&flasher->link, ms));
}

void flasher_cancel(Flasher *flasher)
{
    (flasher->connected ? fail : give_up)(flasher, trouble_stopped);
}

static const char *trouble_unplugged(Error *error)
{
    error_set(error, "the Arduino was unplugged, or its port was closed; plug it in and try again");
    return "Unplugged";
}

void flasher_unplugged(Flasher *flasher)
{
    give_up(flasher, trouble_unplugged);
}

FlashProgress flasher_progress(const Flasher *flasher)
{
    FlashProgress progress = plan_progress(&flasher->plan, flasher->percent, !flasher->finished);
    if (!flasher->connected)
        progress.step = "Finding the Arduino";
    return progress;
}

void flasher_free(Flasher *flasher)
{
    if (flasher)
        plan_free(&flasher->plan);
    free(flasher);
}
