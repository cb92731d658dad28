/* The sound and the light that a machine is part way through making. Loading a state starts them
 * afresh; loading these after it lets them go on unbroken. They are for this program only. */
#ifndef EMULATOR_MACHINE_SENSES_H
#define EMULATOR_MACHINE_SENSES_H

#include "emulator/machine.h"

size_t machine_senses_size(const Machine *machine);
/* Take the machine's samples first. */
void machine_save_senses(const Machine *machine, void *senses);
void machine_load_senses(Machine *machine, const void *senses);

#endif
