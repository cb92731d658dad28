#include "host/inspect/gdb_memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "emulator/chip/registers.h"
#include "emulator/debug.h"

/* Where avr-gdb has the registers after r31. The PC takes four bytes. */
enum { AT_SREG = 32, AT_SP = 33, AT_PC = 35, REGISTER_BYTES = 39 };
enum { MOST_BYTES = GDB_PACKET_BYTES / 2 };

const char *gdb_read_span(const char *text, uint32_t *address, uint32_t *length)
{
    char *end = NULL;
    const unsigned long first = strtoul(text, &end, 16);
    if (end == text || *end != ',')
        return NULL;
    const unsigned long second = strtoul(end + 1, &end, 16);
    *address = (uint32_t)first;
    *length = (uint32_t)second;
    return first <= INT32_MAX && second <= INT32_MAX ? end : NULL;
}

static void to_hex(char *text, const uint8_t *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        snprintf(text + 2 * i, 3, "%02x", bytes[i]);
}

static bool from_hex(uint8_t *bytes, const char *text, size_t count)
{
    if (strlen(text) != 2 * count || strspn(text, TEXT_HEX_DIGITS) != 2 * count)
        return false;
    for (size_t i = 0; i < count; i++)
        bytes[i] = (uint8_t)strtoul((char[]){text[2 * i], text[2 * i + 1], '\0'}, NULL, 16);
    return true;
}

static bool read_registers(const Machine *machine, char *reply)
{
    const DebugCpu cpu = debug_cpu(machine);
    uint8_t bytes[REGISTER_BYTES] = {[AT_SREG] = cpu.sreg,
                                     [AT_SP] = (uint8_t)cpu.sp,
                                     (uint8_t)(cpu.sp >> 8),
                                     [AT_PC] = (uint8_t)cpu.pc,
                                     (uint8_t)(cpu.pc >> 8)};
    memcpy(bytes, cpu.registers, sizeof cpu.registers);
    to_hex(reply, bytes, sizeof bytes);
    return true;
}

static bool write_registers(Machine *machine, const char *text)
{
    uint8_t bytes[REGISTER_BYTES];
    if (!from_hex(bytes, text, sizeof bytes))
        return false;
    DebugCpu cpu = {.sreg = bytes[AT_SREG],
                    .sp = (uint16_t)(bytes[AT_SP] | bytes[AT_SP + 1] << 8),
                    .pc = (uint16_t)(bytes[AT_PC] | bytes[AT_PC + 1] << 8)};
    memcpy(cpu.registers, bytes, sizeof cpu.registers);
    debug_set_cpu(machine, &cpu);
    return true;
}

/* From this address to the end of its memory. A backtrace looks for the caller of main() just
 * past the end of RAM, and reads zeros there. */
static uint32_t bytes_left(uint32_t address)
{
    const uint32_t end = address >= GDB_EEPROM ? GDB_EEPROM + BOARD_EEPROM_BYTES
                         : address >= GDB_DATA ? GDB_DATA + RAM_END + 2
                                               : BOARD_FLASH_BYTES;
    return address < end ? end - address : 0;
}

static uint8_t read_byte(Machine *machine, uint32_t address)
{
    if (address >= GDB_EEPROM)
        return machine_eeprom(machine)[address - GDB_EEPROM];
    return address >= GDB_DATA ? debug_read_data(machine, (uint16_t)address)
                               : debug_read_flash(machine, (uint16_t)address);
}

static void write_byte(Machine *machine, uint32_t address, uint8_t value)
{
    if (address >= GDB_EEPROM)
        machine_eeprom(machine)[address - GDB_EEPROM] = value;
    else if (address >= GDB_DATA)
        debug_write_data(machine, (uint16_t)address, value);
    else if (value != read_byte(machine, address))
        debug_write_flash(machine, (uint16_t)address, value);
}

/* The protocol allows a short answer. */
static bool read_memory(Machine *machine, const char *text, char *reply)
{
    uint8_t bytes[MOST_BYTES];
    uint32_t address = 0, length = 0, count = 0;
    if (!gdb_read_span(text, &address, &length))
        return false;
    for (; count < length && count < bytes_left(address) && count < MOST_BYTES; count++)
        bytes[count] = read_byte(machine, address + count);
    to_hex(reply, bytes, count);
    return count > 0;
}

static bool write_memory(Machine *machine, const char *text)
{
    uint8_t bytes[MOST_BYTES];
    uint32_t address = 0, length = 0;
    const char *rest = gdb_read_span(text, &address, &length);
    if (!rest || *rest != ':' || length > MOST_BYTES || length > bytes_left(address) ||
        !from_hex(bytes, rest + 1, length))
        return false;
    for (uint32_t i = 0; i < length; i++)
        write_byte(machine, address + i, bytes[i]);
    return true;
}

bool gdb_answer_memory(Machine *machine, const char *packet, char *reply)
{
    memcpy(reply, "OK", sizeof "OK");
    switch (packet[0]) {
    case 'g':
        return read_registers(machine, reply);
    case 'G':
        return write_registers(machine, packet + 1);
    case 'm':
        return read_memory(machine, packet + 1, reply);
    default:
        return write_memory(machine, packet + 1);
    }
}
