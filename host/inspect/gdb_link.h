/* The socket and the packets of gdb's remote protocol. It listens on 127.0.0.1 and nowhere else,
 * for one client at a time. */
#ifndef HOST_INSPECT_GDB_LINK_H
#define HOST_INSPECT_GDB_LINK_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum { GDB_PACKET_BYTES = 0x1000 };

typedef enum GdbEvent { GDB_NOTHING, GDB_ARRIVED, GDB_LEFT, GDB_BREAK, GDB_PACKET } GdbEvent;

typedef struct GdbLink {
    int listener, client; /* -1 for none */
    uint16_t port;
    size_t received_count;
    char received[2 * GDB_PACKET_BYTES];
    char packet[2 * GDB_PACKET_BYTES];
} GdbLink;

/* Port 0 takes any that is free. */
bool gdb_link_open(GdbLink *link, uint16_t port, Error *error);
/* After GDB_PACKET, `packet` holds its text. */
GdbEvent gdb_link_next(GdbLink *link, int32_t wait_ms);
void gdb_link_send(GdbLink *link, const char *text);
void gdb_link_hang_up(GdbLink *link);
void gdb_link_close(GdbLink *link);

#endif
