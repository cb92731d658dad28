/* The parts of the Playdate's port. */
#ifndef PORTS_PLAYDATE_PORT_H
#define PORTS_PLAYDATE_PORT_H

#include <pd_api.h>

#include "player/launcher/cabinet.h"

extern PlaydateAPI *pd;

/* The game's folder in Data/. */
extern const Store DATA_STORE;

void display_open(void);
void display_show(Cabinet *cabinet);
void display_close(void);

void speaker_open(void);
/* Queues one tick of a tone, given as console_tone gives it. */
void speaker_queue(uint32_t half_period);

#endif
