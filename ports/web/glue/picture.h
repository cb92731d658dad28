/* Pixels as a canvas takes them: red, green, blue and alpha bytes. */
#ifndef PORTS_WEB_GLUE_PICTURE_H
#define PORTS_WEB_GLUE_PICTURE_H

#include "hw/frame.h"

/* White, one to each of the panel's pixels, and valid until the next call. */
const uint8_t *picture_of_light(const Light *light);
const uint8_t *picture_of_frame(const Frame *frame);

/* Takes the game's latest picture, to be shown with the user's colour and effect. */
void picture_show(const Light *light);

#endif
