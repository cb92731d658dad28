#include "emulator/isp/stk500.h"

enum {
    REPLY_OK = 0x10,
    REPLY_FAILED = 0x11,
    REPLY_UNKNOWN = 0x12,
    REPLY_IN_SYNC = 0x14,
    REPLY_NO_SYNC = 0x15,
    END_OF_REQUEST = 0x20,
};

enum {
    GET_SYNC = 0x30,
    SET_PARAMETER = 0x40,
    GET_PARAMETER = 0x41,
    SET_DEVICE = 0x42,
    SET_DEVICE_EXTENDED = 0x45,
    ENTER_PROGRAMMING = 0x50,
    LEAVE_PROGRAMMING = 0x51,
    LOAD_ADDRESS = 0x55,
    UNIVERSAL = 0x56,
    WRITE_BLOCK = 0x64,
    READ_BLOCK = 0x74,
    READ_SIGNATURE = 0x75,
};

enum { HARDWARE_VERSION = 0x80, MAJOR_VERSION = 0x81, MINOR_VERSION = 0x82, SCK_DURATION = 0x89 };

enum { SKETCH_SCK_HZ = 1000000 / 6, STK500_SCK_HZ = 7372800 / 8 };

static uint16_t big_endian(const uint8_t *bytes)
{
    return (uint16_t)(bytes[0] << 8 | bytes[1]);
}

/* As far as the bytes received so far can tell. */
static size_t argument_count(const uint8_t *request, size_t received)
{
    switch (request[0]) {
    case GET_PARAMETER:
        return 1;
    case SET_PARAMETER:
    case LOAD_ADDRESS:
        return 2;
    case READ_BLOCK:
        return 3;
    case UNIVERSAL:
        return 4;
    case SET_DEVICE:
        return 20;
    case SET_DEVICE_EXTENDED:
        return received > 1 ? request[1] : 1;
    case WRITE_BLOCK:
        return received > 2 ? 3U + big_endian(request + 1) : 3;
    default:
        return 0;
    }
}

static uint8_t shift(Stk500 *programmer, uint8_t code, uint32_t address, uint8_t data)
{
    const uint32_t sck_hz =
        programmer->sck_duration ? STK500_SCK_HZ / programmer->sck_duration : SKETCH_SCK_HZ;
    return isp_chip_execute(&programmer->chip, sck_hz, code, (uint16_t)address, data);
}

static uint8_t parameter(const Stk500 *programmer, uint8_t which)
{
    switch (which) {
    case HARDWARE_VERSION:
        return 2;
    case MAJOR_VERSION:
        return 1;
    case MINOR_VERSION:
        return 18;
    case SCK_DURATION:
        return programmer->sck_duration;
    default:
        return 0;
    }
}

static uint32_t eeprom_address(const Stk500 *programmer)
{
    return programmer->address * (programmer->eeprom_in_words ? 2U : 1U);
}

static void write_block(Stk500 *programmer, bool flash, const uint8_t *bytes, uint32_t size)
{
    for (uint32_t i = 0; i < size; i++) {
        const uint32_t byte_address = programmer->address * 2U + i;
        if (!flash) {
            shift(programmer, ISP_WRITE_EEPROM, eeprom_address(programmer) + i, bytes[i]);
            continue;
        }
        shift(programmer, i & 1 ? ISP_LOAD_FLASH_HIGH : ISP_LOAD_FLASH_LOW, byte_address / 2,
              bytes[i]);
        if (i + 1 == size || (byte_address + 1) % ISP_FLASH_PAGE_BYTES == 0)
            shift(programmer, ISP_WRITE_FLASH_PAGE, byte_address / 2, 0);
    }
}

static void read_block(Stk500 *programmer, bool flash, uint8_t *bytes, uint32_t size)
{
    for (uint32_t i = 0; i < size; i++) {
        const uint8_t code = i & 1 ? ISP_READ_FLASH_HIGH : ISP_READ_FLASH_LOW;
        bytes[i] = flash ? shift(programmer, code, programmer->address + i / 2, 0)
                         : shift(programmer, ISP_READ_EEPROM, eeprom_address(programmer) + i, 0);
    }
}

/* Each of these writes the reply's data and status at `out`, and returns their end. */

static uint8_t *transfer_block(Stk500 *programmer, uint8_t *out)
{
    const uint8_t *request = programmer->request;
    const uint16_t size = big_endian(request + 1);
    const bool flash = request[3] == 'F';
    if (size > STK500_MAX_BLOCK || (!flash && request[3] != 'E')) {
        *out++ = REPLY_FAILED;
        return out;
    }
    if (request[0] == WRITE_BLOCK) {
        write_block(programmer, flash, request + 4, size);
    } else {
        read_block(programmer, flash, out, size);
        out += size;
    }
    *out++ = REPLY_OK;
    return out;
}

static uint8_t *answer(Stk500 *programmer, uint8_t *out)
{
    const uint8_t *arguments = programmer->request + 1;
    switch (programmer->request[0]) {
    case SET_DEVICE:
    case SET_DEVICE_EXTENDED:
        break;
    case GET_SYNC:
        programmer->eeprom_in_words = false;
        break;
    case SET_PARAMETER:
        if (arguments[0] == SCK_DURATION)
            programmer->sck_duration = arguments[1];
        break;
    case GET_PARAMETER:
        *out++ = parameter(programmer, arguments[0]);
        break;
    case ENTER_PROGRAMMING:
        /* Like the sketch, it reports success whether or not the chip answered. */
        isp_chip_reset(&programmer->chip);
        shift(programmer, ISP_CONTROL, ISP_ENABLE << 8, 0);
        break;
    case LEAVE_PROGRAMMING:
        isp_chip_reset(&programmer->chip);
        break;
    case LOAD_ADDRESS:
        programmer->address = (uint16_t)(arguments[1] << 8 | arguments[0]);
        break;
    case UNIVERSAL:
        *out++ = shift(programmer, arguments[0], big_endian(arguments + 1), arguments[3]);
        break;
    case READ_SIGNATURE:
        programmer->eeprom_in_words = true;
        for (uint32_t i = 0; i < 3; i++)
            *out++ = shift(programmer, ISP_READ_SIGNATURE, i, 0);
        break;
    case WRITE_BLOCK:
    case READ_BLOCK:
        return transfer_block(programmer, out);
    default:
        *out++ = REPLY_UNKNOWN;
        return out;
    }
    *out++ = REPLY_OK;
    return out;
}

bool stk500_starts_session(const Stk500 *programmer, uint8_t byte)
{
    return programmer->request_size == 0 && byte == ENTER_PROGRAMMING;
}

size_t stk500_receive(Stk500 *programmer, uint8_t byte, uint8_t reply[STK500_MAX_MESSAGE])
{
    programmer->request[programmer->request_size++] = byte;
    const size_t whole = argument_count(programmer->request, programmer->request_size) + 2;
    /* A stray end marker is refused at once, which is how a client regains sync. */
    const bool usable = whole <= STK500_MAX_MESSAGE && programmer->request[0] != END_OF_REQUEST;
    if (usable && programmer->request_size < whole)
        return 0;
    programmer->request_size = 0;
    if (!usable || byte != END_OF_REQUEST) {
        reply[0] = REPLY_NO_SYNC;
        return 1;
    }
    reply[0] = REPLY_IN_SYNC;
    return (size_t)(answer(programmer, reply + 1) - reply);
}
