/* Which programmer to use, and where it is plugged in. */
#ifndef HOST_FLASH_PROGRAMMER_H
#define HOST_FLASH_PROGRAMMER_H

#include "host/flash/flash.h"

enum { PROGRAMMER_PORT_BYTES = 512 };

typedef struct Programmer {
    const char *name; /* avrdude's too */
    const char *title;
    const char *usb_id;               /* NULL for one on a serial port */
    char port[PROGRAMMER_PORT_BYTES]; /* empty: avrdude finds it */
} Programmer;

/* Fills in what the request leaves open from the settings. */
bool programmer_choose(Programmer *programmer, const FlashRequest *request, Error *error);
bool programmer_remember(const Programmer *programmer, const char *folder, Error *error);

#endif
