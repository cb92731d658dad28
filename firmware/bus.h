/* I2C, bit-banged at the official driver's speed: 13 cycles a bit. */
#ifndef FIRMWARE_BUS_H
#define FIRMWARE_BUS_H

/* A list of bytes ends with one of these: to go on sending, or for STOP. */
#define BUS_LIST_PAUSE 0xfe
#define BUS_LIST_STOP 0xff

#ifndef __ASSEMBLER__
#include <stdint.h>

extern uint8_t bus_address_byte;

/* START and the address byte. This and bus_send() return 0 if the byte was acknowledged. */
uint8_t bus_start(void);
uint8_t bus_send(uint8_t byte);
/* START, the address byte and a list. */
void bus_send_list(const __flash uint8_t *list);
/* Sends one byte or more, leaves zeros in their place, and ends with STOP. */
void bus_send_page(uint8_t *columns, uint8_t count);
/* Hands back its argument, so that a caller need not save an answer across the call. */
uint8_t bus_stop(uint8_t answer);
#endif

#endif
