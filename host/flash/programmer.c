#include "host/flash/programmer.h"

#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "host/files/folder_store.h"
#include "player/store/settings.h"

static const char NAME_KEY[] = "programmer", PORT_KEY[] = "programmer-port";

static const Programmer USBASP = {"usbasp", "USBasp", "16c0:05dc", ""};
static const Programmer USBTINY = {"usbtiny", "USBtinyISP", "1781:0c9f", ""};
/* The sketch counts EEPROM addresses in words. So does avrdude's `arduino`, but its `stk500v1`
 * counts bytes and would scramble a save, so every name for the sketch leads here. */
static const Programmer ARDUINO = {"arduino", "Arduino as ISP", NULL, ""};

static const Programmer *find(const char *name)
{
    static const struct {
        const char *name;
        const Programmer *programmer;
    } NAMES[] = {
        {"usbasp", &USBASP},          {"usbtiny", &USBTINY},        {"usbtinyisp", &USBTINY},
        {"arduino", &ARDUINO},        {"stk500v1", &ARDUINO},       {"avrisp", &ARDUINO},
        {"arduino_as_isp", &ARDUINO}, {"arduino-as-isp", &ARDUINO}, {"arduino as isp", &ARDUINO},
    };
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        if (strcasecmp(name, NAMES[i].name) == 0)
            return NAMES[i].programmer;
    }
    return NULL;
}

static bool choose(Programmer *programmer, const FlashRequest *request, const Settings *settings,
                   Error *error)
{
    const char *name = request->programmer, *port = request->port;
    /* avrdude's USB ports are "usb" or "usb:...". */
    if (!name && port && strncmp(port, "usb", strlen("usb")) != 0)
        name = ARDUINO.name;
    if (!name)
        name = settings_text(settings, NAME_KEY, USBASP.name);
    const Programmer *kind = find(name);
    if (!kind)
        return FAIL(error, "unknown programmer '%s'; give --programmer usbasp, usbtiny or arduino",
                    name);
    if (!port)
        port = kind->usb_id ? "" : settings_text(settings, PORT_KEY, "");
    if (!kind->usb_id && !*port)
        return FAIL(error, "%s needs its serial port, such as --port /dev/ttyACM0", kind->title);
    if (strlen(port) >= sizeof programmer->port)
        return FAIL(error, "the port's name is longer than %zu bytes", sizeof programmer->port - 1);
    *programmer = *kind;
    memcpy(programmer->port, port, strlen(port) + 1);
    return true;
}

bool programmer_choose(Programmer *programmer, const FlashRequest *request, Error *error)
{
    Settings settings;
    const Store store = folder_store(request->folder);
    const bool chosen =
        settings_load(&settings, &store, error) && choose(programmer, request, &settings, error);
    settings_free(&settings);
    return chosen;
}

/* A USB port's number changes with each plugging-in, so only a serial port is remembered. */
bool programmer_remember(const Programmer *programmer, const char *folder, Error *error)
{
    Settings settings;
    const Store store = folder_store(folder);
    const bool written =
        settings_load(&settings, &store, error) &&
        settings_set(&settings, NAME_KEY, programmer->name, error) &&
        (programmer->usb_id || settings_set(&settings, PORT_KEY, programmer->port, error));
    settings_free(&settings);
    return written;
}
