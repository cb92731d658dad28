#include "host/flash/serial_ports.h"

#include <glob.h>
#include <stdbool.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"

void serial_ports_list(const char *known, Buffer *ports)
{
    static const char *const PATTERNS[] = {"/dev/ttyACM*", "/dev/ttyUSB*", "/dev/cu.*usb*"};
    bool listed = false;
    for (size_t i = 0; i < COUNT_OF(PATTERNS); i++) {
        glob_t found = {0};
        glob(PATTERNS[i], 0, NULL, &found);
        for (size_t j = 0; j < found.gl_pathc; j++) {
            buffer_add(ports, found.gl_pathv[j], strlen(found.gl_pathv[j]) + 1);
            listed |= strcmp(found.gl_pathv[j], known) == 0;
        }
        globfree(&found);
    }
    /* Only avrdude can judge a port that is not a path. */
    if (!listed && *known && (*known != '/' || access(known, F_OK) == 0))
        buffer_add(ports, known, strlen(known) + 1);
}
