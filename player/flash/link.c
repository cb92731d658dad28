#include "player/flash/link.h"

#include <string.h>

/* An Uno blinks, gives its bootloader a second, and spends half a second in the sketch's setup.
 * Bytes sent meanwhile could keep a bootloader running. */
enum { BOOT_MS = 2500, FLUSH_MS = 200, REPLY_MS = 1000 };
enum { FRAME_BYTES = 2, LONGEST_REQUEST = 70 };

/* Should a request to write a fuse have been cut short, the sketch takes this for its value. In
 * any fuse it leaves RESET, ISP and a clock; STK_END would not. */
enum { HARMLESS_FUSE = 0xd1 };

static void wait_in(Link *link, LinkPhase phase, uint32_t ms)
{
    link->phase = phase;
    link->left_ms = ms;
    link->clock_started = false;
}

void link_find(Link *link, uint8_t tries)
{
    *link = (Link){.tries_left = tries};
    wait_in(link, LINK_BOOTING, BOOT_MS);
}

void link_ask(Link *link, const LinkRequest *request)
{
    memcpy(link->out, request->bytes, request->size);
    link->out[request->size] = STK_END;
    link->out_size = request->size + 1;
    link->in_size = 0;
    link->expected = request->reply_bytes + FRAME_BYTES;
    link->rest_ms = request->rest_ms;
    wait_in(link, LINK_ASKING, REPLY_MS + request->busy_ms);
}

const uint8_t *link_data(const Link *link)
{
    return link->in + 1;
}

/* The sketch waits for ever for the rest of a request, and refuses each STK_END after that. */
static void flush(Link *link)
{
    memset(link->out, STK_END, LONGEST_REQUEST);
    link->out[0] = link->out[1] = HARMLESS_FUSE;
    link->out_size = LONGEST_REQUEST;
    wait_in(link, LINK_FLUSHING, FLUSH_MS);
}

/* A bootloader speaks STK500 too, and would write the game over the sketch. */
static void identify(Link *link)
{
    static const uint8_t QUESTION[] = {STK_GET_PARAMETER, STK_PROGRAMMER_TYPE};
    link_ask(link, &(LinkRequest){.bytes = QUESTION, .size = sizeof QUESTION, .reply_bytes = 1});
    link->phase = LINK_IDENTIFYING;
}

static LinkNews finish(Link *link, LinkNews news)
{
    link->phase = LINK_IDLE;
    return news;
}

static LinkNews go_astray(Link *link)
{
    if (link->phase == LINK_ASKING)
        return finish(link, LINK_ASTRAY);
    if (--link->tries_left == 0)
        return finish(link, link->heard ? LINK_GARBLED : LINK_SILENT);
    wait_in(link, LINK_BOOTING, BOOT_MS);
    return LINK_NO_NEWS;
}

size_t link_output(Link *link, uint8_t bytes[STK500_MAX_MESSAGE])
{
    const size_t size = link->out_size;
    memcpy(bytes, link->out, size);
    link->out_size = 0;
    return size;
}

LinkNews link_input(Link *link, uint8_t byte)
{
    link->heard |= link->phase != LINK_BOOTING;
    if (link->out_size || (link->phase != LINK_ASKING && link->phase != LINK_IDENTIFYING))
        return LINK_NO_NEWS;
    link->in[link->in_size++] = byte;
    if (link->in[0] != STK_IN_SYNC)
        return go_astray(link);
    if (link->in_size < link->expected)
        return LINK_NO_NEWS;
    if (byte != STK_OK)
        return go_astray(link);
    if (link->phase == LINK_IDENTIFYING)
        return *link_data(link) == 'S' ? finish(link, LINK_FOUND) : go_astray(link);
    if (!link->rest_ms)
        return finish(link, LINK_ANSWERED);
    wait_in(link, LINK_RESTING, link->rest_ms);
    return LINK_NO_NEWS;
}

LinkNews link_elapse(Link *link, uint32_t ms)
{
    if (link->phase == LINK_IDLE || link->out_size)
        return LINK_NO_NEWS;
    /* Any part of the first interval may lie before the wait began. */
    const uint32_t counted = link->clock_started ? ms : 0;
    link->clock_started = true;
    if (counted < link->left_ms) {
        link->left_ms -= counted;
        return LINK_NO_NEWS;
    }
    if (link->phase == LINK_RESTING)
        return finish(link, LINK_ANSWERED);
    if (link->phase == LINK_BOOTING)
        flush(link);
    else if (link->phase == LINK_FLUSHING)
        identify(link);
    else
        return go_astray(link);
    return LINK_NO_NEWS;
}
