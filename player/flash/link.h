/* One request at a time to the ArduinoISP sketch, over a serial line that the port owns. */
#ifndef PLAYER_FLASH_LINK_H
#define PLAYER_FLASH_LINK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "emulator/isp/stk500_protocol.h"

/* What became of the last link_find or link_ask. Each comes once. */
typedef enum LinkNews {
    LINK_NO_NEWS,
    LINK_FOUND,
    LINK_ANSWERED, /* link_data has the reply */
    LINK_ASTRAY,   /* a wrong reply or none; link_find may mend that */
    LINK_SILENT,   /* link_find heard nothing */
    LINK_GARBLED,  /* link_find heard something other than the sketch */
} LinkNews;

typedef enum LinkPhase {
    LINK_IDLE,
    LINK_BOOTING,
    LINK_FLUSHING,
    LINK_IDENTIFYING,
    LINK_ASKING,
    LINK_RESTING,
} LinkPhase;

typedef struct Link {
    LinkPhase phase;
    uint8_t out[STK500_MAX_MESSAGE], in[STK500_MAX_MESSAGE];
    size_t out_size, in_size, expected;
    uint32_t left_ms, rest_ms;
    bool clock_started, heard;
    uint8_t tries_left;
} Link;

typedef struct LinkRequest {
    const uint8_t *bytes; /* without STK_END */
    size_t size;
    size_t reply_bytes; /* of data */
    uint32_t busy_ms;   /* how long the sketch works on it */
    uint32_t rest_ms;   /* how long the chip then does; the answer is held back for this long */
} LinkRequest;

/* Waits out an Arduino's reset and bootloader, then gets in step with the sketch. */
void link_find(Link *link, uint8_t tries);
void link_ask(Link *link, const LinkRequest *request);
const uint8_t *link_data(const Link *link);

/* Takes what is waiting to be sent, and returns its size. */
size_t link_output(Link *link, uint8_t bytes[STK500_MAX_MESSAGE]);
LinkNews link_input(Link *link, uint8_t byte);
LinkNews link_elapse(Link *link, uint32_t ms);

#endif
