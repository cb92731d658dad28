/* Which programmer avrdude is to use, and where it is plugged in. */
#ifndef PLAYER_FLASH_PROGRAMMER_H
#define PLAYER_FLASH_PROGRAMMER_H

#include "player/store/store.h"

enum { PROGRAMMER_NAME_BYTES = 64, PROGRAMMER_PORT_BYTES = 512 };

#define PROGRAMMER_HINT                                                                            \
    "give --programmer usbasp, usbtiny or arduino, or an ISP programmer that `avrdude -c ?` lists"

typedef struct Programmer {
    char name[PROGRAMMER_NAME_BYTES]; /* avrdude's too, unless it is an Arduino */
    char title[PROGRAMMER_NAME_BYTES];
    bool is_arduino;
    const char *usb_id;               /* NULL unless it is known */
    char port[PROGRAMMER_PORT_BYTES]; /* empty: avrdude finds it */
} Programmer;

/* A name that is not known here is left for avrdude to judge. `port` may be empty. */
bool programmer_named(Programmer *programmer, const char *name, const char *port, Error *error);
/* The same, but the settings fill in a NULL `name` or `port`. */
bool programmer_choose(Programmer *programmer, const char *name, const char *port,
                       const Store *store, Error *error);
/* The same, but an Arduino may be left without a port, for the user to choose one. */
bool programmer_recall(Programmer *programmer, const char *name, const char *port,
                       const Store *store, Error *error);
bool programmer_remember(const Programmer *programmer, const Store *store, Error *error);
bool programmer_is_serial(const Programmer *programmer);

#endif
