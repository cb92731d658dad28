#include "host/flash/diagnosis.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"

enum { SIGNATURE_DIGITS = 6, ATTINY85_SIGNATURE = 0x1e930b, QUOTED_BYTES = 500 };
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
    if (programmer->usb_id)
        error_set(error,
                  "no permission to use the %s; add a udev rule for USB device %s "
                  "(docs/flashing.md has one) and plug it in again",
                  programmer->title, programmer->usb_id);
    else
        error_set(error,
                  "no permission to open %s; join the group that owns it (usually `sudo usermod "
                  "-aG dialout $USER`) and log in again",
                  programmer->port);
    return "No permission";
}

static const char *no_programmer(const Programmer *programmer, Error *error)
{
    if (programmer->usb_id)
        error_set(error,
                  "no programmer: cannot find a %s; plug it in, or choose another with "
                  "--programmer usbasp, usbtiny or arduino",
                  programmer->title);
    else
        error_set(error,
                  "no programmer: cannot open %s as a serial port; plug the Arduino in, close any "
                  "serial monitor, and give its --port (often /dev/ttyACM0 or /dev/ttyUSB0)",
                  programmer->port);
    return "No programmer";
}

static const char *silent_programmer(const Programmer *programmer, Error *error)
{
    error_set(error, "the %s does not answer; check its cable%s", programmer->title,
              programmer->usb_id ? ""
                                 : ", that it runs the ArduinoISP sketch, and that 10 uF joins its "
                                   "own RESET to GND");
    return "Programmer is silent";
}

static const char *no_chip(Error *error)
{
    error_set(error, "the chip does not answer, or its signature reads as zero. Check the power "
                     "and the wiring of all six ISP pins. The button and the display panel share "
                     "those pins: let go of the button, and try with the panel unplugged. An old "
                     "USBasp needs its slow-clock jumper for a new chip");
    return "Check the wiring";
}

static const char *wrong_chip(long signature, Error *error)
{
    error_set(error,
              "the chip's signature is %06lX, but an ATtiny85's is %06X. Check which chip is "
              "fitted, and the wiring; an Arduino without 10 uF from its RESET to GND can give its "
              "own signature",
              signature, ATTINY85_SIGNATURE);
    return "Not an ATtiny85";
}

static const char *recognise(const char *output, const Programmer *programmer, Error *error)
{
    const long signature = last_signature(output);
    if (SAYS(output, "permission denied", "operation not permitted", "access denied") &&
        signature < 0)
        return no_permission(programmer, error);
    if (SAYS(output, "find usb", "open port", "open device", "unable to open programmer"))
        return no_programmer(programmer, error);
    if (SAYS(output, "not responding", "not in sync", "input/output error", "no such device"))
        return silent_programmer(programmer, error);
    if (signature == 0 || signature == 0xffffff ||
        SAYS(output, "not answer", "doesn't answer", "initialization failed"))
        return no_chip(error);
    if (signature > 0 && signature != ATTINY85_SIGNATURE)
        return wrong_chip(signature, error);
    if (!SAYS(output, "mismatch"))
        return NULL;
    error_set(error, "verification failed: the chip reads back differently. Check the wiring and "
                     "the supply, keep off the button, and try again");
    return "Verification failed";
}

const char *diagnose_output(const char *output, const Programmer *programmer, Error *error)
{
    char *lower = memory_format("%s", output);
    for (char *at = lower; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    const char *cause = recognise(lower, programmer, error);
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

const char *diagnose_start(int error_number, Error *error)
{
    if (error_number == ENOENT)
        error_set(error, "avrdude is not installed, or not on the PATH; on Debian or Ubuntu, run "
                         "`sudo apt install avrdude`");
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
    const bool unplugged =
        silence > 1 && programmer->port[0] == '/' && access(programmer->port, F_OK) != 0;
    if (unplugged)
        return no_programmer(programmer, error);
    return complaints >= MAX_COMPLAINTS || silence > MAX_SILENT_SECONDS
               ? silent_programmer(programmer, error)
               : NULL;
}
