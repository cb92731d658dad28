/* Whose a save is. A game made with this toolkit is the same game in every build, native or
 * firmware and by any file name; anybody else's firmware is known by its bytes. */
#ifndef PLAYER_STORE_OWNER_H
#define PLAYER_STORE_OWNER_H

#include "player/console/catalogue.h"
#include "player/store/save.h"

typedef struct Owner {
    char name[SAVE_NAME_BYTES];       /* a bundled game's id, "stamp-TAG" or "image-HASH" */
    char image_name[SAVE_NAME_BYTES]; /* the last of those; empty without an image */
    uint16_t tag;                     /* of its records; 0 for anybody else's firmware */
    const GameEntry *game;            /* NULL unless it is bundled */
} Owner;

Owner owner_of_game(const GameEntry *game);
/* The tag must not be 0. */
Owner owner_of_tag(uint16_t tag);
Owner owner_of_image(const Image *image);
const char *owner_title(const Owner *owner);

/* As save_read, but it first gathers what the game has saved under other names. */
SaveState owner_read_save(const Store *store, const Owner *owner,
                          uint8_t eeprom[BOARD_EEPROM_BYTES], Error *error);

#endif
