#include "emulator/isp/stk500.h"

enum { SKETCH_SCK_HZ = 1000000 / 6, STK500_SCK_HZ = 7372800 / 8 };
/* A byte on the line is ten bits. An instruction is 32, and an Uno rounds SCK down to 125 kHz. */
enum { LINE_BYTE_US = 10 * 1000000 / STK_BAUD, INSTRUCTION_US = 32 * 8, MILLISECOND_US = 1000 };

static void sleep_for(Stk500 *programmer, uint32_t ms)
{
    programmer->busy_us += (uint64_t)ms * MILLISECOND_US;
}

static uint16_t big_endian(const uint8_t *bytes)
{
    return (uint16_t)(bytes[0] << 8 | bytes[1]);
}

/* As far as the bytes received so far can tell. */
static size_t argument_count(const uint8_t *request, size_t received)
{
    switch (request[0]) {
    case STK_GET_PARAMETER:
        return 1;
    case STK_SET_PARAMETER:
    case STK_LOAD_ADDRESS:
        return 2;
    case STK_READ_BLOCK:
        return 3;
    case STK_UNIVERSAL:
        return 4;
    case STK_SET_DEVICE:
        return STK_DEVICE_BYTES;
    case STK_SET_DEVICE_EXTENDED:
        return 5;
    case STK_WRITE_BLOCK:
        return received > 2 ? 3U + big_endian(request + 1) : 3;
    default:
        return 0;
    }
}

static uint8_t shift(Stk500 *programmer, uint8_t code, uint32_t address, uint8_t data)
{
    const uint32_t sck_hz =
        programmer->sck_duration ? STK500_SCK_HZ / programmer->sck_duration : SKETCH_SCK_HZ;
    /* The line is slower than the chip, and busy while a block is read. */
    if (programmer->request[0] != STK_READ_BLOCK)
        programmer->busy_us += INSTRUCTION_US;
    return isp_chip_execute(&programmer->chip, sck_hz, code, (uint16_t)address, data);
}

static uint8_t parameter(const Stk500 *programmer, uint8_t which)
{
    switch (which) {
    case STK_HARDWARE_VERSION:
        return 2;
    case STK_MAJOR_VERSION:
        return 1;
    case STK_MINOR_VERSION:
        return 18;
    case STK_SCK_DURATION:
        return programmer->sck_duration;
    case STK_PROGRAMMER_TYPE:
        return 'S';
    default:
        return 0;
    }
}

static void write_flash(Stk500 *programmer, const uint8_t *bytes, uint32_t size)
{
    const uint32_t page_words = programmer->page_bytes < 2 ? 1 : programmer->page_bytes / 2U;
    for (uint32_t i = 0; i + 1 < size; i += 2) {
        const uint32_t word = programmer->address++;
        shift(programmer, ISP_LOAD_FLASH_LOW, word, bytes[i]);
        shift(programmer, ISP_LOAD_FLASH_HIGH, word, bytes[i + 1]);
        if (i + 3 >= size || (word + 1) % page_words == 0) {
            shift(programmer, ISP_WRITE_FLASH_PAGE, word - word % page_words, 0);
            sleep_for(programmer, STK_FLASH_PAGE_MS);
        }
    }
}

static void read_flash(Stk500 *programmer, uint8_t *bytes, uint32_t size)
{
    for (uint32_t i = 0; i < size; i++)
        bytes[i] = i & 1 ? shift(programmer, ISP_READ_FLASH_HIGH, programmer->address++, 0)
                         : shift(programmer, ISP_READ_FLASH_LOW, programmer->address, 0);
}

static void write_eeprom(Stk500 *programmer, const uint8_t *bytes, uint32_t size)
{
    for (uint32_t i = 0; i < size; i++)
        shift(programmer, ISP_WRITE_EEPROM, programmer->address * 2U + i, bytes[i]);
    sleep_for(programmer, size * STK_EEPROM_BYTE_MS);
}

static void read_eeprom(Stk500 *programmer, uint8_t *bytes, uint32_t size)
{
    for (uint32_t i = 0; i < size; i++)
        bytes[i] = shift(programmer, ISP_READ_EEPROM, programmer->address * 2U + i, 0);
}

/* It reports success whether or not the chip answered. */
static void enter_programming(Stk500 *programmer)
{
    if (programmer->holds_reset)
        return;
    programmer->holds_reset = true;
    sleep_for(programmer, STK_ENTER_MS);
    isp_chip_reset(&programmer->chip);
    shift(programmer, ISP_CONTROL, ISP_ENABLE << 8, 0);
}

static void leave_programming(Stk500 *programmer)
{
    programmer->holds_reset = false;
    isp_chip_reset(&programmer->chip);
    programmer->chip.fastest_sck_hz = 0;
}

/* Each of these writes the reply's data and status at `out`, and returns their end. */

static uint8_t *transfer_block(Stk500 *programmer, uint8_t *out)
{
    const uint8_t *request = programmer->request;
    const uint16_t size = big_endian(request + 1);
    const bool flash = request[3] == 'F', writing = request[0] == STK_WRITE_BLOCK;
    if (size > (writing ? STK500_MAX_BLOCK : STK500_MAX_READ) ||
        (!flash && (request[3] != 'E' || (writing && size > programmer->eeprom_bytes)))) {
        *out++ = STK_FAILED;
        return out;
    }
    if (writing) {
        (flash ? write_flash : write_eeprom)(programmer, request + 4, size);
    } else {
        (flash ? read_flash : read_eeprom)(programmer, out, size);
        out += size;
    }
    *out++ = STK_OK;
    return out;
}

static uint8_t *answer(Stk500 *programmer, uint8_t *out)
{
    const uint8_t *arguments = programmer->request + 1;
    switch (programmer->request[0]) {
    case STK_GET_SYNC:
    case STK_SET_DEVICE_EXTENDED:
        break;
    case STK_SET_DEVICE:
        programmer->page_bytes = big_endian(arguments + STK_DEVICE_PAGE);
        programmer->eeprom_bytes = big_endian(arguments + STK_DEVICE_EEPROM);
        break;
    case STK_SET_PARAMETER:
        if (arguments[0] == STK_SCK_DURATION)
            programmer->sck_duration = arguments[1];
        break;
    case STK_GET_PARAMETER:
        *out++ = parameter(programmer, arguments[0]);
        break;
    case STK_ENTER_PROGRAMMING:
        enter_programming(programmer);
        break;
    case STK_LEAVE_PROGRAMMING:
        leave_programming(programmer);
        break;
    case STK_LOAD_ADDRESS:
        programmer->address = (uint16_t)(arguments[1] << 8 | arguments[0]);
        break;
    case STK_UNIVERSAL:
        *out++ = shift(programmer, arguments[0], big_endian(arguments + 1), arguments[3]);
        break;
    case STK_READ_SIGNATURE:
        for (uint32_t i = 0; i < 3; i++)
            *out++ = shift(programmer, ISP_READ_SIGNATURE, i, 0);
        break;
    case STK_WRITE_BLOCK:
    case STK_READ_BLOCK:
        return transfer_block(programmer, out);
    default: /* alone, in place of STK_IN_SYNC */
        out[-1] = STK_UNKNOWN;
        return out;
    }
    *out++ = STK_OK;
    return out;
}

void stk500_restart(Stk500 *programmer)
{
    leave_programming(programmer);
    *programmer = (Stk500){.chip = programmer->chip, .busy_us = programmer->busy_us};
}

bool stk500_starts_session(const Stk500 *programmer, uint8_t byte)
{
    return !programmer->holds_reset && programmer->request_size == 0 &&
           byte == STK_ENTER_PROGRAMMING;
}

static size_t take_byte(Stk500 *programmer, uint8_t byte, uint8_t reply[STK500_MAX_MESSAGE])
{
    programmer->request[programmer->request_size++] = byte;
    const size_t whole = argument_count(programmer->request, programmer->request_size) + 2;
    /* A stray end marker is refused at once, which is how a client regains sync. */
    const bool usable = whole <= STK500_MAX_MESSAGE && programmer->request[0] != STK_END;
    if (usable && programmer->request_size < whole)
        return 0;
    programmer->request_size = 0;
    if (!usable || byte != STK_END) {
        reply[0] = STK_NO_SYNC;
        return 1;
    }
    reply[0] = STK_IN_SYNC;
    return (size_t)(answer(programmer, reply + 1) - reply);
}

size_t stk500_receive(Stk500 *programmer, uint8_t byte, uint8_t reply[STK500_MAX_MESSAGE])
{
    const size_t size = take_byte(programmer, byte, reply);
    programmer->busy_us += (1 + size) * LINE_BYTE_US;
    return size;
}
