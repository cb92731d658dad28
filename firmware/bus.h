/* I2C, bit-banged at the official driver's speed: 13 cycles a bit. */
#ifndef FIRMWARE_BUS_H
#define FIRMWARE_BUS_H

#include <stdint.h>

/* START and the address byte. This and bus_send() return 0 if the byte was acknowledged. */
uint8_t bus_start(uint8_t address_byte);
uint8_t bus_send(uint8_t byte);
/* Sends 128 bytes, leaves zeros in their place, and ends with STOP. */
void bus_send_page(uint8_t *columns);
void bus_stop(void);

#endif
