#include "host/inspect/gdb_link.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "host/system/loopback.h"

enum { CONTROL_C = 3, TRAILER_BYTES = 3 };

bool gdb_link_open(GdbLink *link, uint16_t port, Error *error)
{
    *link = (GdbLink){.client = -1, .port = port};
    link->listener = loopback_listen(&link->port);
    return link->listener >= 0 ||
           FAIL(error, "cannot listen on 127.0.0.1:%u: %s; --gdb 0 takes a free port", port,
                strerror(errno));
}

/* If the client is cut off, the next read says that it has left. */
static void send_bytes(GdbLink *link, const char *bytes, size_t count)
{
    if (link->client >= 0)
        loopback_send(link->client, bytes, count);
}

static uint8_t checksum(const char *bytes, size_t count)
{
    uint8_t sum = 0;
    for (size_t i = 0; i < count; i++)
        sum = (uint8_t)(sum + bytes[i]);
    return sum;
}

void gdb_link_send(GdbLink *link, const char *text)
{
    char frame[GDB_PACKET_BYTES + 8];
    snprintf(frame, sizeof frame, "$%.*s#%02x", GDB_PACKET_BYTES, text,
             checksum(text, strlen(text)));
    send_bytes(link, frame, strlen(frame));
}

static void consume(GdbLink *link, size_t count)
{
    link->received_count -= count;
    memmove(link->received, link->received + count, link->received_count);
}

/* `length` counts up to the '#'. */
static bool take_packet(GdbLink *link, size_t length)
{
    const char digits[] = {link->received[length + 1], link->received[length + 2], '\0'};
    memcpy(link->packet, link->received + 1, length - 1);
    link->packet[length - 1] = '\0';
    consume(link, length + TRAILER_BYTES);
    const bool whole = strtoul(digits, NULL, 16) == checksum(link->packet, length - 1);
    send_bytes(link, whole ? "+" : "-", 1);
    return whole;
}

static GdbEvent take_event(GdbLink *link)
{
    while (link->received_count) {
        const char first = link->received[0];
        if (first != '$') {
            consume(link, 1);
            if (first == CONTROL_C)
                return GDB_BREAK;
            continue;
        }
        const char *end = memchr(link->received, '#', link->received_count);
        if (!end || end + TRAILER_BYTES > link->received + link->received_count)
            break;
        if (take_packet(link, (size_t)(end - link->received)))
            return GDB_PACKET;
    }
    return GDB_NOTHING;
}

GdbEvent gdb_link_next(GdbLink *link, int32_t wait_ms)
{
    const GdbEvent waiting = take_event(link);
    if (waiting != GDB_NOTHING ||
        !loopback_wait(link->client < 0 ? link->listener : link->client, wait_ms))
        return waiting;
    if (link->client < 0) {
        link->client = loopback_accept(link->listener);
        return link->client < 0 ? GDB_NOTHING : GDB_ARRIVED;
    }
    /* A packet that fills the buffer reads as nothing, like a closed connection. */
    const size_t count = loopback_receive(link->client, link->received + link->received_count,
                                          sizeof link->received - link->received_count);
    if (!count) {
        gdb_link_hang_up(link);
        return GDB_LEFT;
    }
    link->received_count += count;
    return take_event(link);
}

void gdb_link_hang_up(GdbLink *link)
{
    if (link->client >= 0)
        loopback_close(link->client);
    link->client = -1;
    link->received_count = 0;
}

void gdb_link_close(GdbLink *link)
{
    gdb_link_hang_up(link);
    if (link->listener >= 0)
        loopback_close(link->listener);
    link->listener = -1;
}
