#include "host/system/loopback.h"

#include <errno.h>
#include <winsock2.h>

static const int ON = 1;

/* Its clients inherit that it never waits. */
int loopback_listen(uint16_t *port)
{
    WSADATA unused;
    WSAStartup(MAKEWORD(2, 2), &unused);
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(*port)};
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    int size = sizeof address;
    const SOCKET listener =
        WSASocketW(AF_INET, SOCK_STREAM, 0, NULL, 0, WSA_FLAG_NO_HANDLE_INHERIT);
    if (listener == INVALID_SOCKET || ioctlsocket(listener, (long)FIONBIO, &(u_long){1}) != 0 ||
        bind(listener, (struct sockaddr *)&address, size) != 0 || listen(listener, 1) != 0 ||
        getsockname(listener, (struct sockaddr *)&address, &size) != 0) {
        /* This C library has no words for EADDRINUSE. */
        errno = WSAGetLastError() == WSAEADDRINUSE ? EBUSY : EACCES;
        closesocket(listener);
        return -1;
    }
    *port = ntohs(address.sin_port);
    return (int)listener;
}

int loopback_accept(int listener)
{
    const SOCKET client = accept((SOCKET)listener, NULL, NULL);
    setsockopt(client, IPPROTO_TCP, TCP_NODELAY, (const char *)&ON, sizeof ON);
    return (int)client;
}

bool loopback_wait(int socket, int32_t wait_ms)
{
    return WSAPoll(&(WSAPOLLFD){(SOCKET)socket, POLLIN, 0}, 1, wait_ms) > 0;
}

size_t loopback_receive(int socket, char *bytes, size_t room)
{
    const int count = recv((SOCKET)socket, bytes, (int)room, 0);
    return count > 0 ? (size_t)count : 0;
}

void loopback_send(int socket, const char *bytes, size_t count)
{
    if (send((SOCKET)socket, bytes, (int)count, 0) != (int)count)
        shutdown((SOCKET)socket, SD_BOTH);
}

void loopback_close(int socket)
{
    closesocket((SOCKET)socket);
}
