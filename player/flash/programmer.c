#include "player/flash/programmer.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "player/store/settings.h"

static const char NAME_KEY[] = "programmer", PORT_KEY[] = "programmer-port";

static const Programmer USBASP = {"usbasp", "USBasp", false, "16c0:05dc", ""};
static const Programmer USBTINY = {"usbtiny", "USBtinyISP", false, "1781:0c9f", ""};
static const Programmer ARDUINO = {"arduino", "Arduino as ISP", true, NULL, ""};

static bool find(Programmer *programmer, const char *name, Error *error)
{
    static const struct {
        const char *name;
        const Programmer *programmer;
    } NAMES[] = {
        {"usbasp", &USBASP},          {"usbtiny", &USBTINY},        {"usbtinyisp", &USBTINY},
        {"arduino", &ARDUINO},        {"stk500v1", &ARDUINO},       {"avrisp", &ARDUINO},
        {"arduino_as_isp", &ARDUINO}, {"arduino-as-isp", &ARDUINO}, {"arduino as isp", &ARDUINO},
    };
    /* avrdude takes its names in any letter case. */
    *programmer = (Programmer){0};
    for (size_t i = 0; name[i] && i + 1 < sizeof programmer->name; i++)
        programmer->name[i] = (char)tolower((unsigned char)name[i]);
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        if (strcmp(programmer->name, NAMES[i].name) == 0) {
            *programmer = *NAMES[i].programmer;
            return true;
        }
    }
    snprintf(programmer->title, sizeof programmer->title, "%s", name);
    return (isalnum((unsigned char)*name) &&
            !name[strspn(programmer->name, "abcdefghijklmnopqrstuvwxyz0123456789_-.+")]) ||
           FAIL(error, "unknown programmer '%s'; " PROGRAMMER_HINT, name);
}

static bool has_port(const Programmer *programmer, Error *error)
{
    return !programmer->is_arduino || *programmer->port ||
           FAIL(error, "%s needs its serial port, such as --port /dev/ttyACM0 or COM3",
                programmer->title);
}

static bool set_port(Programmer *programmer, const char *port, Error *error)
{
    if (strlen(port) >= sizeof programmer->port)
        return FAIL(error, "the port's name is longer than %zu bytes", sizeof programmer->port - 1);
    memcpy(programmer->port, port, strlen(port) + 1);
    return true;
}

bool programmer_named(Programmer *programmer, const char *name, const char *port, Error *error)
{
    return find(programmer, name, error) && set_port(programmer, port, error) &&
           has_port(programmer, error);
}

/* avrdude's USB ports are "usb" or "usb:...". */
static bool is_serial(const char *port)
{
    return *port && strncmp(port, "usb", strlen("usb")) != 0;
}

bool programmer_is_serial(const Programmer *programmer)
{
    return !programmer->usb_id && is_serial(programmer->port);
}

/* Each programmer has a port of its own. For the caller to free. */
static char *port_key(const Programmer *programmer)
{
    return programmer->is_arduino ? memory_format("%s", PORT_KEY)
                                  : memory_format("%s-%s", PORT_KEY, programmer->name);
}

bool programmer_recall(Programmer *programmer, const char *name, const char *port,
                       const Store *store, Error *error)
{
    if (!name && port && is_serial(port))
        name = ARDUINO.name;
    Settings settings;
    bool chosen =
        settings_load(&settings, store, error) &&
        find(programmer, name ? name : settings_text(&settings, NAME_KEY, USBASP.name), error);
    if (chosen) {
        char *key = port_key(programmer);
        chosen = set_port(programmer, port ? port : settings_text(&settings, key, ""), error);
        free(key);
    }
    settings_free(&settings);
    return chosen;
}

bool programmer_choose(Programmer *programmer, const char *name, const char *port,
                       const Store *store, Error *error)
{
    return programmer_recall(programmer, name, port, store, error) && has_port(programmer, error);
}

/* A USB port's number changes with each plugging-in, so only a serial port is remembered. */
bool programmer_remember(const Programmer *programmer, const Store *store, Error *error)
{
    Settings settings;
    char *key = port_key(programmer);
    const bool written = settings_load(&settings, store, error) &&
                         settings_set(&settings, NAME_KEY, programmer->name, error) &&
                         (!programmer_is_serial(programmer) ||
                          settings_set(&settings, key, programmer->port, error));
    settings_free(&settings);
    free(key);
    return written;
}
