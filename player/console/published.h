/* Facts about other people's published firmware, which is known by its bytes. */
#ifndef PLAYER_CONSOLE_PUBLISHED_H
#define PLAYER_CONSOLE_PUBLISHED_H

#include <stdint.h>

typedef struct Published {
    const char *image_name; /* as save_image_name gives it */
    const char *title, *kind, *author;
    uint8_t turns; /* quarter turns clockwise that bring its picture upright */
} Published;

/* NULL for any other image. */
const Published *published_find(const char *image_name);
/* 0 for any other image. */
uint8_t published_turns(const char *image_name);

#endif
