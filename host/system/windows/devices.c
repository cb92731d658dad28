#include "host/system/devices.h"

#include <string.h>
#include <windows.h>

#include "base/text.h"

enum { MOST_PORTS = 256 };

const Advice ADVICE = {
    .install_avrdude = "install the Arduino IDE, which has it, or add its folder to the PATH",
    .usual_ports = "such as COM3; Device Manager shows it",
    .serial_permission = "close any program that has it open",
    .usb_permission = "install the libusbK driver",
    .usb_details = "Zadig does that",
    .usb_missing = "plug it in, install its driver (Zadig does that)",
};

/* 0 unless it is COMn, in any letter case. avrdude itself adds the \\.\ that COM10 needs. */
static int64_t number_of(const char *port)
{
    int64_t number = 0;
    return _strnicmp(port, "COM", 3) == 0 && text_number(port + 3, 1, MOST_PORTS, &number) ? number
                                                                                           : 0;
}

static void find_ports(bool present[MOST_PORTS + 1])
{
    HKEY key;
    if (RegOpenKeyExA(HKEY_LOCAL_MACHINE, "HARDWARE\\DEVICEMAP\\SERIALCOMM", 0, KEY_READ, &key))
        return;
    for (DWORD i = 0; i < MOST_PORTS; i++) {
        char driver[MAX_PATH], port[MAX_PATH] = "";
        DWORD driver_size = sizeof driver, port_size = sizeof port - 1;
        if (RegEnumValueA(key, i, driver, &driver_size, NULL, NULL, (BYTE *)port, &port_size))
            break;
        present[number_of(port)] = true;
    }
    RegCloseKey(key);
}

/* A computer's own ports have the lowest numbers, and the newest device has the highest. */
void devices_list_ports(Buffer *ports)
{
    bool present[MOST_PORTS + 1] = {0};
    find_ports(present);
    for (int32_t number = MOST_PORTS; number > 0; number--) {
        if (present[number])
            buffer_format(ports, "COM%d%c", number, '\0');
    }
}

bool devices_port_is_gone(const char *port)
{
    bool present[MOST_PORTS + 1] = {0};
    find_ports(present);
    return number_of(port) && !present[number_of(port)];
}
