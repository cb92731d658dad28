/* What can go wrong between a programmer and a chip, whatever drives them.
 * Each returns the cause in a few words, and explains it in `error` with its remedy. */
#ifndef PLAYER_FLASH_TROUBLE_H
#define PLAYER_FLASH_TROUBLE_H

#include <stdint.h>

#include "base/error.h"

/* NULL for an ATtiny85's. */
const char *trouble_signature(uint32_t signature, Error *error);
const char *trouble_no_chip(Error *error);
const char *trouble_silent_arduino(Error *error);
/* Something answers, but not as the sketch does. */
const char *trouble_garbled_arduino(Error *error);
const char *trouble_mismatch(Error *error);
const char *trouble_stopped(Error *error);

#endif
