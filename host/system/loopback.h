/* TCP on 127.0.0.1. A socket is -1 on failure. */
#ifndef HOST_SYSTEM_LOOPBACK_H
#define HOST_SYSTEM_LOOPBACK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Port 0 takes a free one, and becomes it. Failure comes with errno. */
int loopback_listen(uint16_t *port);
int loopback_accept(int listener);
/* Whether a client, bytes or their end arrive within `wait_ms`. */
bool loopback_wait(int socket, int32_t wait_ms);
/* 0 is the end. */
size_t loopback_receive(int socket, char *bytes, size_t room);
/* Never waits: a client that has stopped reading is cut off. */
void loopback_send(int socket, const char *bytes, size_t count);
void loopback_close(int socket);

#endif
