#include "host/flash/commands.h"

#include <stdlib.h>

#include "base/memory.h"

#define BYTEWISE_PART "t85-bytewise"
#define BYTEWISE_EEPROM "usersig"

/* The sketch counts the address of an EEPROM page in words. avrdude's `stk500v1` sends words in
 * 6.3 but bytes from 7.1, which scrambles a save. So the EEPROM is described
 * again under a name that the ATtiny85 does not use, for which no version sends pages. Each then
 * sends the chip's own instructions, and writes only the bytes that differ. */
const char COMMANDS_PART_TEXT[] =
    "part parent \"" AVRDUDE_PART "\" id = \"" BYTEWISE_PART "\";\n"
    "memory \"" BYTEWISE_EEPROM "\" size = 512; readback_p1 = 0xff; readback_p2 = 0xff;\n"
    "min_write_delay = 4000; max_write_delay = 4500;\n"
    "read = \"1 0 1 0 0 0 0 0 0 0 0 x x x x a8 a7 a6 a5 a4 a3 a2 a1 a0 o o o o o o o o\";\n"
    "write = \"1 1 0 0 0 0 0 0 0 0 0 x x x x a8 a7 a6 a5 a4 a3 a2 a1 a0 i i i i i i i i\";\n"
    "; ;\n";

const char *commands_eeprom_name(const Commands *commands)
{
    return commands->programmer.is_arduino ? BYTEWISE_EEPROM : "eeprom";
}

static Arguments begin(const Commands *commands, uint8_t chip_mhz)
{
    if (!commands->programmer.is_arduino)
        return avrdude_begin(&commands->programmer, AVRDUDE_PART, chip_mhz);
    Arguments arguments = avrdude_begin(&commands->programmer, BYTEWISE_PART, chip_mhz);
    char *file = memory_format("+%s%s", commands->work, COMMANDS_PART_FILE);
    arguments_add_option(&arguments, "-C", file);
    free(file);
    return arguments;
}

static void add_work_file(Arguments *arguments, const Commands *commands, const char *memory,
                          char action, const char *name)
{
    char *path = memory_format("%s%s", commands->work, name);
    avrdude_add_update(arguments, memory, action, path, 'r');
    free(path);
}

static void add_reads(Arguments *arguments, const Commands *commands)
{
    for (size_t i = 0; i < FUSES_WRITTEN; i++) {
        const char *fuse = fuses_setting(commands->clock_mhz, i).name;
        add_work_file(arguments, commands, fuse, 'r', fuse);
    }
    add_work_file(arguments, commands, "lock", 'r', COMMANDS_LOCK);
    add_work_file(arguments, commands, commands_eeprom_name(commands), 'r', COMMANDS_OLD_EEPROM);
    add_work_file(arguments, commands, "flash", 'r', COMMANDS_OLD_FLASH);
    add_work_file(arguments, commands, commands_eeprom_name(commands), 'v', COMMANDS_OLD_EEPROM);
}

static void add_writes(Arguments *arguments, const Commands *commands)
{
    arguments_add(arguments, "-e");
    if (commands->eeprom)
        avrdude_add_update(arguments, commands_eeprom_name(commands), 'w', commands->eeprom,
                           commands->eeprom_format);
    avrdude_add_update(arguments, "flash", 'w', commands->image, 'a');
}

Arguments commands_for_step(const Commands *commands, FlashStep step)
{
    Arguments arguments = begin(commands, step == FLASH_STEP_WRITE ? commands->clock_mhz : 1);
    if (step == FLASH_STEP_READ)
        add_reads(&arguments, commands);
    else if (step == FLASH_STEP_FUSES)
        avrdude_add_fuses(&arguments, commands->clock_mhz);
    else
        add_writes(&arguments, commands);
    return arguments;
}

Arguments commands_release(const Commands *commands)
{
    return avrdude_begin(&commands->programmer, AVRDUDE_PART, 1);
}

void commands_describe(const Commands *commands, Buffer *script)
{
    static const char *const COMMENTS[FLASH_STEP_COUNT] = {
        "Check the signature; keep the old game's save",
        "Only if they differ: the fuses for the clock, and to keep the EEPROM",
        "Erase, write and verify",
    };
    if (commands->programmer.is_arduino)
        buffer_format(script,
                      "# Reach the EEPROM as " BYTEWISE_EEPROM
                      ", bytewise, which suits the sketch\n"
                      "printf %%s '%s' >%s\n",
                      COMMANDS_PART_TEXT, COMMANDS_PART_FILE);
    for (FlashStep step = 0; step < FLASH_STEP_COUNT; step++) {
        Arguments arguments = commands_for_step(commands, step);
        buffer_format(script, "# %s\n", COMMENTS[step]);
        arguments_print(&arguments, script);
        buffer_format(script, "\n");
        arguments_free(&arguments);
    }
    if (!commands->eeprom)
        buffer_format(script, "# Without --dry-run, that step also writes the game's kept save, "
                              "or a blank one\n");
}
