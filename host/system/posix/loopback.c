#include "host/system/loopback.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

static const int ON = 1;

int loopback_listen(uint16_t *port)
{
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(*port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (listener < 0)
        return -1;
    if (fcntl(listener, F_SETFD, FD_CLOEXEC) != 0 || fcntl(listener, F_SETFL, O_NONBLOCK) != 0 ||
        setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &ON, sizeof ON) != 0 ||
        bind(listener, (struct sockaddr *)&address, size) != 0 || listen(listener, 1) != 0 ||
        getsockname(listener, (struct sockaddr *)&address, &size) != 0) {
        const int cause = errno;
        close(listener);
        errno = cause;
        return -1;
    }
    *port = ntohs(address.sin_port);
    return listener;
}

int loopback_accept(int listener)
{
    const int client = accept(listener, NULL, NULL);
    if (client >= 0) {
        fcntl(client, F_SETFD, FD_CLOEXEC);
        setsockopt(client, IPPROTO_TCP, TCP_NODELAY, &ON, sizeof ON);
    }
    return client;
}

bool loopback_wait(int socket, int32_t wait_ms)
{
    return poll(&(struct pollfd){socket, POLLIN, 0}, 1, wait_ms) > 0;
}

size_t loopback_receive(int socket, char *bytes, size_t room)
{
    const ssize_t count = read(socket, bytes, room);
    return count > 0 ? (size_t)count : 0;
}

void loopback_send(int socket, const char *bytes, size_t count)
{
    if (send(socket, bytes, count, MSG_NOSIGNAL | MSG_DONTWAIT) != (ssize_t)count)
        shutdown(socket, SHUT_RDWR);
}

void loopback_close(int socket)
{
    close(socket);
}
