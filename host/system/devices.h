/* Serial ports, and what to tell someone whose programmer cannot be reached. */
#ifndef HOST_SYSTEM_DEVICES_H
#define HOST_SYSTEM_DEVICES_H

#include <stdbool.h>

#include "base/buffer.h"

typedef struct Advice {
    const char *install_avrdude, *usual_ports, *serial_permission;
    const char *usb_permission, *usb_details; /* a device's id goes between them */
    const char *usb_missing;
} Advice;

extern const Advice ADVICE;

/* Adds each port that a programmer could be on, and a NUL; the likeliest first. */
void devices_list_ports(Buffer *ports);
/* False also for a name that only avrdude can judge. */
bool devices_port_is_gone(const char *port);

#endif
