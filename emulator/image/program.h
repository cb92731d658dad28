/* Tells a program from a save, since Intel HEX does not say which memory it is for. */
#ifndef EMULATOR_IMAGE_PROGRAM_H
#define EMULATOR_IMAGE_PROGRAM_H

#include "emulator/image/sink.h"

/* For a sink whose bytes would also fit the EEPROM. */
bool program_recognise(const Sink *sink);

#endif
