#include "host/flash/commands.h"

#include <stdlib.h>

#include "base/memory.h"

#define BYTEWISE_PART "t85-bytewise"
#define BYTEWISE_EEPROM "usersig"

#define EEPROM_READ                                                                                \
    "read = \"1 0 1 0 0 0 0 0 0 0 0 x x x x a8 a7 a6 a5 a4 a3 a2 a1 a0 o o o o o o o o\";\n"

/* The sketch counts the address of an EEPROM page in words. avrdude's `stk500v1` sends words in
 * 6.3 but bytes from 7.1, which scrambles a save. So the EEPROM is read as a single page, whose
 * address is 0 either way. For writing it is described again, under a name that the ATtiny85 does
 * not use and for which no version sends pages. Each then sends the chip's own instructions, after
 * which the sketch does not sleep. */
const char COMMANDS_PART_TEXT[] =
    "part parent \"" AVRDUDE_PART "\" id = \"" BYTEWISE_PART "\";\n"
    "memory \"eeprom\" size = 512; page_size = 512;\n" EEPROM_READ ";\n"
    "memory \"" BYTEWISE_EEPROM "\" size = 512; readback_p1 = 0xff; readback_p2 = 0xff;\n"
    "min_write_delay = 4000; max_write_delay = 4500;\n" EEPROM_READ
    "write = \"1 1 0 0 0 0 0 0 0 0 0 x x x x a8 a7 a6 a5 a4 a3 a2 a1 a0 i i i i i i i i\";\n"
    "; ;\n";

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
    add_work_file(arguments, commands, "eeprom", 'r', COMMANDS_OLD_EEPROM);
    add_work_file(arguments, commands, "flash", 'r', COMMANDS_OLD_FLASH);
    add_work_file(arguments, commands, "eeprom", 'v', COMMANDS_OLD_EEPROM);
}

static void add_writes(Arguments *arguments, const Commands *commands)
{
    arguments_add(arguments, "-e");
    if (commands->eeprom_changes)
        avrdude_add_update(arguments, BYTEWISE_EEPROM, 'w', commands->eeprom_changes, 'i');
    if (commands->eeprom) {
        const bool bytewise = commands->programmer.is_arduino && !commands->only_changes;
        avrdude_add_update(arguments, bytewise ? BYTEWISE_EEPROM : "eeprom",
                           commands->only_changes ? 'v' : 'w', commands->eeprom,
                           commands->eeprom_format);
    }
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
                      "# Read the EEPROM as one page, and write it bytewise as " BYTEWISE_EEPROM
                      ", which suits the sketch\n"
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
