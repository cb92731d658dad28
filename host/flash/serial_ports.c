#include "host/flash/serial_ports.h"

#include <stdbool.h>
#include <string.h>

#include "host/system/devices.h"

void serial_ports_list(const char *known, Buffer *ports)
{
    bool listed = false;
    devices_list_ports(ports);
    for (const char *port = NULL; (port = buffer_next_string(ports, port));)
        listed |= strcmp(port, known) == 0;
    if (!listed && *known && !devices_port_is_gone(known))
        buffer_add(ports, known, strlen(known) + 1);
}
