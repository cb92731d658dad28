#include "host/flash/plan.h"

#include "base/memory.h"
#include "emulator/image/stamp.h"

/* The high fuse goes first: it protects the EEPROM. */
#define FUSES(low)                                                                                 \
    {                                                                                              \
        {"hfuse", BOARD_FUSE_HIGH, 0xff}, {"efuse", BOARD_FUSE_EXTENDED, 0x01},                    \
        {                                                                                          \
            "lfuse", (low), 0xff                                                                   \
        }                                                                                          \
    }

_Static_assert((BOARD_FUSE_HIGH & 0xe0) == 0xc0, "RESET and ISP must stay enabled");
_Static_assert((BOARD_FUSE_LOW & 0x0f) == 1 && (BOARD_FUSE_LOW_8_MHZ & 0x0f) == 2,
               "the board has no external clock");

/* SCK's period in microseconds. A factory-fresh chip runs at 1 MHz and needs more than 4. */
static const char SLOW_CLOCK[] = "8", FAST_CLOCK[] = "2";

const PlanFuse *plan_fuses(const Image *image)
{
    static const PlanFuse FAST[] = FUSES(BOARD_FUSE_LOW), SLOW[] = FUSES(BOARD_FUSE_LOW_8_MHZ);
    return stamp_read(image).clock_mhz == 8 ? SLOW : FAST;
}

static void add_option(Arguments *arguments, const char *option, const char *value)
{
    arguments_add(arguments, option);
    arguments_add(arguments, value);
}

/* The format always follows, so avrdude takes any colons in the path as part of it. */
static void add_update(Arguments *arguments, const char *memory, char action, const char *folder,
                       const char *file, char format)
{
    arguments_add(arguments, "-U");
    arguments->items[arguments->count++] =
        memory_format("%s:%c:%s%s:%c", memory, action, folder, file, format);
}

static void add_reads(Arguments *arguments, const Plan *plan)
{
    const char *work = plan->work;
    for (size_t i = 0; i < PLAN_FUSE_COUNT; i++)
        add_update(arguments, plan->fuses[i].name, 'r', work, plan->fuses[i].name, 'r');
    add_update(arguments, "lock", 'r', work, PLAN_LOCK, 'r');
    add_update(arguments, "eeprom", 'r', work, PLAN_OLD_EEPROM, 'r');
    add_update(arguments, "flash", 'r', work, PLAN_OLD_FLASH, 'r');
    /* ISP has no checksum, and this copy is about to be the only one. */
    add_update(arguments, "eeprom", 'v', work, PLAN_OLD_EEPROM, 'r');
}

static void add_fuses(Arguments *arguments, const Plan *plan)
{
    for (size_t i = 0; i < PLAN_FUSE_COUNT; i++) {
        char value[sizeof "0x00"];
        snprintf(value, sizeof value, "0x%02x", plan->fuses[i].value);
        add_update(arguments, plan->fuses[i].name, 'w', "", value, 'm');
    }
}

/* In this order, wherever it is cut short, no game is left on the chip with another's save. */
static void add_writes(Arguments *arguments, const Plan *plan)
{
    arguments_add(arguments, "-e");
    if (plan->eeprom)
        add_update(arguments, "eeprom", 'w', "", plan->eeprom, plan->eeprom_format);
    add_update(arguments, "flash", 'w', "", plan->image, 'a');
}

Arguments plan_arguments(const Plan *plan, Step step)
{
    const Programmer *programmer = &plan->programmer;
    Arguments arguments = {0};
    arguments_add(&arguments, "avrdude");
    add_option(&arguments, "-p", "t85");
    add_option(&arguments, "-c", programmer->name);
    if (*programmer->port)
        add_option(&arguments, "-P", programmer->port);
    /* The Arduino sketch has one clock, which is slow enough. */
    if (programmer->usb_id)
        add_option(&arguments, "-B", step == STEP_WRITE ? FAST_CLOCK : SLOW_CLOCK);
    else
        add_option(&arguments, "-b", "19200");
    if (step == STEP_READ)
        add_reads(&arguments, plan);
    else if (step == STEP_FUSES)
        add_fuses(&arguments, plan);
    else
        add_writes(&arguments, plan);
    return arguments;
}
