/* Turns avrdude's complaints into a cause and a remedy. */
#ifndef HOST_FLASH_DIAGNOSIS_H
#define HOST_FLASH_DIAGNOSIS_H

#include "host/flash/process.h"
#include "player/flash/programmer.h"

/* The one cause that lies in the request. */
extern const char DIAGNOSIS_UNKNOWN_PROGRAMMER[];

/* Each returns the cause in a few words, and explains it in `error`. */
const char *diagnose_start(int error_number, Error *error);
const char *diagnose_output(const char *output, const Programmer *programmer, Error *error);
/* For an avrdude that a signal ended. */
const char *diagnose_death(const Process *avrdude, const Programmer *programmer, Error *error);
/* NULL unless a running avrdude has lost its programmer. It would then retry for minutes or, on a
 * serial port that has gone, for ever. */
const char *diagnose_stall(const Process *avrdude, const Programmer *programmer, Error *error);

#endif
