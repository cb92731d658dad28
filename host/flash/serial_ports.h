/* The serial ports that a programmer could be on. */
#ifndef HOST_FLASH_SERIAL_PORTS_H
#define HOST_FLASH_SERIAL_PORTS_H

#include "base/buffer.h"

/* Adds each USB serial port's path and a NUL; also `known`, if it is there but is not one. */
void serial_ports_list(const char *known, Buffer *ports);

#endif
