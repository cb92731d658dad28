/* The probe game's firmware on the emulator, beside the same game run natively. */
#ifndef TESTS_FIRMWARE_RIG_H
#define TESTS_FIRMWARE_RIG_H

#include "emulator/machine.h"
#include "player/native/native.h"

enum { RIG_MILLISECOND = BOARD_CLOCK_HZ / 1000 };

typedef struct Rig {
    Machine *machine;
    Native native;
    bool unchecked; /* if not, each frame sent must be the native one */
    uint32_t frames;
    Frame frame; /* the last one sent */
} Rig;

/* `name` is a file in one of the builds that tests.cmake lists. */
Machine *rig_machine(const char *build, const char *name, const MachineConfig *config);
/* `eeprom` may be NULL. */
void rig_start(Rig *rig, const char *build, const MachineConfig *config, const uint8_t *eeprom);
void rig_stop(Rig *rig);
/* Holds the switches until the firmware has latched them `ticks` times. */
void rig_hold(Rig *rig, uint8_t switches, uint32_t ticks);
/* From the title card to the play card. */
void rig_begin_play(Rig *rig);

#endif
