/* An Uno with the sketch, on a cable, in simulated time. */
#ifndef TESTS_PLAYER_FLASH_UNO_H
#define TESTS_PLAYER_FLASH_UNO_H

#include <string.h>

#include "emulator/isp/stk500.h"
#include "player/flash/flasher.h"
#include "tests/support/check.h"

enum { UNO_TICK_MS = 16, UNO_BOOTLOADER_MS = 1400, UNO_DEADLINE_MS = 300000 };

typedef struct Uno Uno;
struct Uno {
    Stk500 sketch;
    uint32_t now_ms, busy_until_ms;
    /* Until then a bootloader answers, and each byte that it gets prolongs its stay. */
    uint32_t bootloader_until_ms;
    size_t bootloader_request_size;
    uint8_t bootloader_command;
    bool cut, rests_chip;
    uint32_t chip_written_ms;
    /* The bytes that have crossed the cable, either way. `mishap` comes before the one numbered. */
    size_t bytes, mishap_at, eeprom_bytes_written;
    void (*mishap)(Uno *uno, Flasher *flasher, uint8_t *byte);
    uint8_t reply[4 * STK500_MAX_MESSAGE];
    size_t reply_size;
};

static inline void uno_reset(Uno *uno)
{
    stk500_restart(&uno->sketch);
    uno->bootloader_until_ms = uno->now_ms + UNO_BOOTLOADER_MS;
}

static inline bool uno_carries(Uno *uno, Flasher *flasher, uint8_t *byte)
{
    if (uno->bytes++ == uno->mishap_at && uno->mishap)
        uno->mishap(uno, flasher, byte);
    return !uno->cut;
}

/* Like Optiboot, it agrees to everything, and gives 3 for a parameter that it does not know. */
static inline size_t uno_bootloader(Uno *uno, uint8_t byte, uint8_t *reply)
{
    uno->bootloader_until_ms = uno->now_ms + UNO_BOOTLOADER_MS;
    if (!uno->bootloader_request_size++)
        uno->bootloader_command = byte;
    if (byte != STK_END)
        return 0;
    uno->bootloader_request_size = 0;
    const bool asked = uno->bootloader_command == STK_GET_PARAMETER;
    memcpy(reply, (uint8_t[]){STK_IN_SYNC, asked ? 3 : STK_OK, STK_OK}, 3);
    return asked ? 3 : 2;
}

static inline void uno_receive(Uno *uno, uint8_t byte)
{
    uint8_t *reply = uno->reply + uno->reply_size;
    if (uno->now_ms < uno->bootloader_until_ms) {
        uno->reply_size += uno_bootloader(uno, byte, reply);
        return;
    }
    /* An erase takes 9 ms, for which the sketch does not wait. */
    assert_false(uno->rests_chip && byte != STK_END &&
                 uno->now_ms - uno->chip_written_ms < UNO_TICK_MS + 9);
    const size_t size = stk500_receive(&uno->sketch, byte, reply);
    const uint8_t *request = uno->sketch.request;
    uno->reply_size += size;
    uno->rests_chip =
        size == 3 && request[0] == STK_UNIVERSAL && request[1] == ISP_CONTROL && !uno->mishap;
    uno->chip_written_ms = uno->now_ms;
    if (size == 2 && request[0] == STK_WRITE_BLOCK && request[3] == 'E') {
        uno->eeprom_bytes_written += request[2];
        uno->busy_until_ms = uno->now_ms + request[2] * 45U;
    }
}

/* Returns whether anything crossed the cable. */
static inline bool uno_exchange(Uno *uno, Flasher *flasher)
{
    uint8_t bytes[STK500_MAX_MESSAGE];
    const size_t size = flasher_output(flasher, bytes);
    for (size_t i = 0; i < size; i++) {
        if (uno_carries(uno, flasher, &bytes[i]))
            uno_receive(uno, bytes[i]);
    }
    if (uno->now_ms < uno->busy_until_ms)
        return false;
    for (size_t i = 0; i < uno->reply_size; i++) {
        if (uno_carries(uno, flasher, &uno->reply[i]))
            flasher_input(flasher, &uno->reply[i], 1);
    }
    const bool replied = uno->reply_size;
    uno->reply_size = 0;
    return size || replied;
}

static inline FlashProgress uno_serve(Uno *uno, Flasher *flasher)
{
    const uint32_t deadline = uno->now_ms + UNO_DEADLINE_MS;
    FlashProgress progress = flasher_progress(flasher);
    while (progress.state == FLASH_RUNNING) {
        if (!uno_exchange(uno, flasher)) {
            uno->now_ms += UNO_TICK_MS;
            flasher_elapse(flasher, UNO_TICK_MS);
        }
        const uint8_t before = progress.percent;
        progress = flasher_progress(flasher);
        assert_in_range(progress.percent, before, 100);
        assert_in_range(strlen(progress.step), 1, 20);
        assert_in_range(strlen(progress.cause), progress.state == FLASH_FAILED, 20);
        assert_true(uno->now_ms < deadline);
    }
    return progress;
}

#endif
