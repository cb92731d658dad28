#include "host/flash/diagnosis.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "host/system/devices.h"
#include "player/flash/trouble.h"

const char DIAGNOSIS_UNKNOWN_PROGRAMMER[] = "Unknown programmer";

enum { SIGNATURE_DIGITS = 6, QUOTED_BYTES = 500 };
enum { MAX_COMPLAINTS = 3, MAX_SILENT_SECONDS = 30 };

/* `output` is in lower case here: avrdude's versions differ in their capitals. */
#define SAYS(output, ...) says_any((output), (const char *const[]){__VA_ARGS__, NULL})

static bool says_any(const char *output, const char *const *phrases)
{
    while (*phrases && !strstr(output, *phrases))
        phrases++;
    return *phrases;
}

/* Printed as 0x1e930b or as 1e 93 0b. -1 if there is none. */
static long last_signature(const char *output)
{
    static const char LEAD[] = "device signature = ";
    long signature = -1;
    while ((output = strstr(output, LEAD))) {
        output += strlen(LEAD);
        output += strncmp(output, "0x", 2) == 0 ? 2 : 0;
        char digits[SIGNATURE_DIGITS + 1] = "";
        for (size_t count = 0; count < SIGNATURE_DIGITS && isxdigit((unsigned char)*output);) {
            digits[count++] = *output++;
            output += *output == ' ';
        }
        signature = strtol(digits, NULL, 16);
    }
    return signature;
}

static const char *no_permission(const Programmer *programmer, Error *error)
{
    if (programmer_is_serial(programmer))
        error_set(error, "no permission to open %s; %s", programmer->port,
                  ADVICE.serial_permission);
    else
        error_set(error,
                  "no permission to use the %s; %s for USB device %s (%s) and plug it in again",
                  programmer->title, ADVICE.usb_permission,
                  programmer->usb_id ? programmer->usb_id : "as in `lsusb`", ADVICE.usb_details);
    return "No permission";
}

static const char *no_programmer(const Programmer *programmer, Error *error)
{
    if (programmer_is_serial(programmer))
        error_set(error,
                  "no programmer: cannot open %s as a serial port; plug the %s in, close any "
                  "serial monitor, and give its --port (%s)",
                  programmer->port, programmer->is_arduino ? "Arduino" : programmer->title,
                  ADVICE.usual_ports);
    else
        error_set(error,
                  "no programmer: cannot find a %s; %s, give its --port if it is serial, "
                  "or choose another with --programmer usbasp, usbtiny or arduino",
                  programmer->title, ADVICE.usb_missing);
    return "No programmer";
}

static const char *silent_programmer(const Programmer *programmer, Error *error)
{
    if (programmer->is_arduino)
        return trouble_silent_arduino(error);
    error_set(error, "the %s does not answer properly; check its cable", programmer->title);
    return "Programmer is silent";
}

static const char *garbled_programmer(const Programmer *programmer, Error *error)
{
    return programmer->is_arduino ? trouble_garbled_arduino(error)
                                  : silent_programmer(programmer, error);
}

/* An Arduino that resets misses the first attempts to get in step, which is no fault. */
static const char *after_last_attempt(const char *output)
{
    for (const char *at; (at = strstr(output, "not in sync"));)
        output = at + 1;
    return output;
}

/* avrdude follows a first complaint with vaguer ones, such as "unable to open" or "double check
 * connections", so the order matters. */
static const char *blame_programmer(const char *output, const Programmer *programmer, Error *error)
{
    if (SAYS(output, "find programmer id", "not unique", "modes in common", "common programming")) {
        error_set(error, "avrdude knows no ISP programmer '%s'; " PROGRAMMER_HINT,
                  programmer->title);
        return DIAGNOSIS_UNKNOWN_PROGRAMMER;
    }
    if (SAYS(output, "attempt 10 of 10"))
        return SAYS(output, "not responding") ? silent_programmer(programmer, error)
                                              : garbled_programmer(programmer, error);
    output = after_last_attempt(output);
    if (SAYS(output, "not responding", "timeout communicating", "input/output error",
             "no such device"))
        return silent_programmer(programmer, error);
    if (SAYS(output, "protocol error", "protocol expects", "out of sync", "get into sync",
             "communicate with device"))
        return garbled_programmer(programmer, error);
    if (SAYS(output, "reading", "writing"))
        return NULL;
    if (SAYS(output, "permission denied", "operation not permitted", "access denied"))
        return no_permission(programmer, error);
    if (SAYS(output, "find usb", "find any usb", "find pickit", "open port", "open device",
             "set attributes", "unable to open programmer"))
        return no_programmer(programmer, error);
    return NULL;
}

static const char *blame_chip(const char *output, Error *error)
{
    if (SAYS(output, "not answer", "doesn't answer", "initialization failed"))
        return trouble_no_chip(error);
    const long signature = last_signature(output);
    const char *cause = signature < 0 ? NULL : trouble_signature((uint32_t)signature, error);
    return cause || !SAYS(output, "mismatch") ? cause : trouble_mismatch(error);
}

const char *diagnose_output(const char *output, const Programmer *programmer, Error *error)
{
    char *lower = memory_format("%s", output);
    for (char *at = lower; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    const char *cause = blame_programmer(lower, programmer, error);
    if (!cause)
        cause = blame_chip(lower, error);
    free(lower);
    if (cause)
        return cause;
    size_t end = strlen(output);
    while (end && isspace((unsigned char)output[end - 1]))
        end--;
    const size_t start = end > QUOTED_BYTES ? end - QUOTED_BYTES : 0;
    error_set(error, "avrdude failed%s%.*s", end ? ", saying:\n" : "", (int)(end - start),
              output + start);
    return "avrdude failed";
}

const char *diagnose_death(const Process *avrdude, const Programmer *programmer, Error *error)
{
    return avrdude->size == PROCESS_OUTPUT_BYTES
               ? diagnose_output(avrdude->output, programmer, error)
               : trouble_stopped(error);
}

const char *diagnose_start(int error_number, Error *error)
{
    if (error_number == ENOENT)
        error_set(error, "avrdude is not installed, or not on the PATH; %s",
                  ADVICE.install_avrdude);
    else
        error_set(error, "cannot run avrdude: %s", strerror(error_number));
    return "No avrdude";
}

const char *diagnose_stall(const Process *avrdude, const Programmer *programmer, Error *error)
{
    size_t complaints = 0;
    for (const char *at = avrdude->output; (at = strstr(at, "not responding")); at++)
        complaints++;
    const int64_t silence = process_silent_seconds(avrdude);
    const bool unplugged = silence > 1 && devices_port_is_gone(programmer->port);
    if (unplugged)
        return no_programmer(programmer, error);
    return complaints >= MAX_COMPLAINTS || silence > MAX_SILENT_SECONDS
               ? silent_programmer(programmer, error)
               : NULL;
}
