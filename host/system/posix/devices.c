#include "host/system/devices.h"

#include <glob.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"

const Advice ADVICE = {
    .install_avrdude = "on Debian or Ubuntu, run `sudo apt install avrdude`",
    .usual_ports = "often /dev/ttyACM0 or /dev/ttyUSB0",
    .serial_permission =
        "join the group that owns it (usually `sudo usermod -aG dialout $USER`) and log in again",
    .usb_permission = "add a udev rule",
    .usb_details = "docs/flashing.md has one",
    .usb_missing = "plug it in",
};

void devices_list_ports(Buffer *ports)
{
    static const char *const PATTERNS[] = {"/dev/ttyACM*", "/dev/ttyUSB*", "/dev/cu.*usb*"};
    for (size_t i = 0; i < COUNT_OF(PATTERNS); i++) {
        glob_t found = {0};
        glob(PATTERNS[i], 0, NULL, &found);
        for (size_t j = 0; j < found.gl_pathc; j++)
            buffer_add_string(ports, found.gl_pathv[j]);
        globfree(&found);
    }
}

bool devices_port_is_gone(const char *port)
{
    return *port == '/' && access(port, F_OK) != 0;
}
