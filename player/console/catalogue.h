/* The games built into this program, in the alphabetical order of their titles. */
#ifndef PLAYER_CONSOLE_CATALOGUE_H
#define PLAYER_CONSOLE_CATALOGUE_H

#include <stddef.h>
#include <stdint.h>

#include "emulator/image/image.h"
#include "player/console/script.h"

typedef struct GameEntry {
    const char *id;
    const char *title;
    const char *classics; /* the titles of the games that it follows, with ; between them */
    const char *credit;   /* such as "After TINY PACMAN, by Daniel C." */
    const char *help;     /* the controls, in one line */
    const char *kind;     /* such as "puzzle", or "" */
    const char *demo;     /* an input script that starts from a blank EEPROM */
    const struct Game *native;
    /* Only of a game that was built in a folder of its own. */
    const Image *image;
    const char *hex_path, *elf_path;
} GameEntry;

extern const GameEntry CATALOGUE[];
extern const size_t CATALOGUE_SIZE;
/* No game: it has only an id, by which its firmware is found. */
extern const GameEntry CATALOGUE_SELFTEST;

/* By id, title or classic title, in any letter case. The error offers the nearest names. */
const GameEntry *catalogue_find(const char *name, Error *error);
/* The best result in this EEPROM; 0 without a save. */
uint32_t catalogue_best(const GameEntry *game, const uint8_t *eeprom);
bool catalogue_demo(const GameEntry *game, Script *demo, Error *error);

#endif
