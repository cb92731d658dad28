#include "player/flash/trouble.h"

#include <inttypes.h>
#include <stddef.h>

enum { ATTINY85_SIGNATURE = 0x1e930b, FLOATING_SIGNATURE = 0xffffff };

const char *trouble_signature(uint32_t signature, Error *error)
{
    if (signature == ATTINY85_SIGNATURE)
        return NULL;
    if (signature == 0 || signature == FLOATING_SIGNATURE)
        return trouble_no_chip(error);
    error_set(error,
              "the chip's signature is %06" PRIX32 ", but an ATtiny85's is %06X. Check which chip "
              "is fitted, and the wiring; an Arduino without 10 uF from its RESET to GND can give "
              "its own signature",
              signature, ATTINY85_SIGNATURE);
    return "Not an ATtiny85";
}

const char *trouble_no_chip(Error *error)
{
    error_set(error, "the chip does not answer, or its signature reads as zero. Check the power "
                     "and the wiring of all six ISP pins. The button and the display panel share "
                     "those pins: let go of the button, and try with the panel unplugged. An old "
                     "USBasp needs its slow-clock jumper for a new chip");
    return "Check the wiring";
}

const char *trouble_silent_arduino(Error *error)
{
    error_set(error, "the Arduino as ISP does not answer; check its cable, that it runs the "
                     "ArduinoISP sketch, and that 10 uF joins its own RESET to GND");
    return "Programmer is silent";
}

const char *trouble_garbled_arduino(Error *error)
{
    error_set(error, "the Arduino's answers make no sense. Check that it runs the ArduinoISP "
                     "sketch at 19200 baud, close any serial monitor, and put 10 uF from its own "
                     "RESET to GND so that it does not restart");
    return "Arduino out of step";
}

const char *trouble_mismatch(Error *error)
{
    error_set(error, "verification failed: the chip reads back differently. Check the wiring and "
                     "the supply, keep off the button, and try again");
    return "Verification failed";
}

const char *trouble_stopped(Error *error)
{
    error_set(error, "flashing was stopped");
    return "Stopped";
}
