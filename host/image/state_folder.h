/* A chip's memories as files: flash.hex, eeprom.bin and fuses.txt. */
#ifndef HOST_IMAGE_STATE_FOLDER_H
#define HOST_IMAGE_STATE_FOLDER_H

#include "base/error.h"
#include "emulator/isp/isp_chip.h"

/* What has no file is factory-fresh. */
bool state_folder_load(IspMemory *memory, const char *folder, Error *error);
/* Writes the memories that differ from `before`, or all of them if that is NULL. */
bool state_folder_save(const IspMemory *memory, const IspMemory *before, const char *folder,
                       Error *error);
/* The empty file in-reset is there while the programmer keeps the chip from running. */
bool state_folder_mark_reset(bool held, const char *folder, Error *error);
/* seconds.txt has the time that a real programmer would have taken so far. */
bool state_folder_note_time(uint64_t us, const char *folder, Error *error);

#endif
