/* The display. */
#ifndef FIRMWARE_PANEL_H
#define FIRMWARE_PANEL_H

#include <stdint.h>

/* Sets the pins' directions, finds the panel and switches it on. */
void panel_start(void);
void panel_on(void);
void panel_off(void);
/* Shows 128 columns, and clears them. */
void panel_send_page(uint8_t page, uint8_t *columns);

#endif
