/* Save records, made without a game. */
#ifndef TESTS_PLAYER_FLASH_RECORDS_H
#define TESTS_PLAYER_FLASH_RECORDS_H

#include <string.h>

#include "gameworld/runtime/maths.h"

enum { AT_BEST = 7 };

/* Each version of the game has a longer record. */
static inline void put_record(uint8_t *copy, uint16_t tag, uint8_t version, uint8_t points)
{
    const size_t length = 8U + version;
    memset(copy, 0, length);
    memcpy(copy, (uint8_t[]){(uint8_t)tag, (uint8_t)(tag >> 8), version}, 3);
    copy[AT_BEST] = points;
    uint16_t check = tag;
    for (size_t i = length; i-- > 5;)
        check = scramble(check ^ copy[i]);
    memcpy(copy + 3, (uint8_t[]){(uint8_t)check, (uint8_t)(check >> 8)}, 2);
}

#endif
